"""What `zipfile` leaves to its caller: names as they were meant, and a limit on their number."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rulewright.packs import limits

_UTF_8_FLAG = 1 << 11
_LONGEST_LISTING = 300 * limits.LISTED_FILES  # bytes


class TooManyMembers(Exception):
    pass


class _Bounded(io.BufferedReader):
    """`zipfile` reads the list of members in one piece, and then spends seconds on a long one."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > _LONGEST_LISTING:
            raise TooManyMembers
        return super().read(size)


@contextmanager
def opened(path: Path) -> Iterator[zipfile.ZipFile]:
    with _Bounded(io.FileIO(path)) as file, zipfile.ZipFile(file) as archive:
        yield archive


def name_of(member: zipfile.ZipInfo) -> str:
    """With `/` between its folders. Without the flag, a name is in whatever its computer used."""
    name = member.orig_filename
    if not name or "\0" in name:
        raise zipfile.BadZipFile
    if not member.flag_bits & _UTF_8_FLAG:
        with suppress(UnicodeError):  # as on macOS and Linux
            return name.encode("cp437").decode().replace("\\", "/")
        # In East Asian code pages, the second byte of a letter can be that of a backslash.
        name = re.sub(r"(?<=[^\0-\x7f])\\(?=\.[^_][^\\/]*$)", "_", name)
    return name.replace("\\", "/")
