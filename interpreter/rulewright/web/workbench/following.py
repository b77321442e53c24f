"""Notices when the files of some packs have changed, however an editor saves them."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from stat import S_ISDIR
from threading import Event
from time import monotonic

from rulewright.packs import Stack, watched_paths

# A game's autosave may land in a pack's folder, and an editor's scratch files do.
_NO_PART_OF_A_PACK = (".save.json", ".part", ".swp", ".tmp", "~")
_QUIET, _LONGEST_BURST, _PATIENCE = 30, 400, 700  # milliseconds

Stamps = dict[Path, tuple[int, ...]]


class Follower:
    def __init__(self, stack: Stack, since: int) -> None:
        """The stack was read after the time `since`, in nanoseconds."""
        self.stopping = Event()
        self._locations, self._is_broken = [*stack.locations], False
        self._looked_at = monotonic()
        stamps = self._stamps()
        is_stale = any(since <= changed for _, changed, *_ in stamps.values())
        self._seen = None if is_stale else stamps

    @property
    def is_behind(self) -> bool:
        return self._stamps() != self._seen

    @property
    def is_overtaken(self) -> bool:
        """Whether work on the packs as they were read is wasted. It is cheap to ask often."""
        if monotonic() - self._looked_at < _QUIET / 1000:
            return False
        self._looked_at = monotonic()
        return self.stopping.is_set() or self.is_behind

    def changes(self) -> Iterator[None]:
        """Yields when the packs should be read again, until it is `stopping`."""
        while not self.stopping.is_set():
            if self.is_behind:
                self._seen = self._stamps()
                yield
            else:
                self._wait()

    def has_read(self, locations: list[Path], *, is_broken: bool) -> None:
        """A broken manifest may hide what it requires, so nothing is let go until it is mended."""
        earlier = self._stamps()
        self._locations = [*dict.fromkeys([*locations, *(self._locations if is_broken else ())])]
        self._is_broken = is_broken
        if earlier == self._seen:
            self._seen = self._stamps()

    def _wait(self) -> None:
        """Folders are watched, since a save by renaming puts another file in the old one's place.

        It also looks now and then, since a network drive tells of no change.
        """
        from watchfiles import watch

        paths = [*self._paths(), *(location.absolute().parent for location in self._locations)]
        try:
            for _ in watch(
                *{path for path in paths if path.is_dir()},
                watch_filter=None,
                debounce=_LONGEST_BURST,
                step=_QUIET,
                stop_event=self.stopping,
                rust_timeout=_PATIENCE,
                yield_on_timeout=True,
                recursive=False,
            ):
                if self.is_behind:
                    return
        except OSError:  # a folder went as it was being listed, or the system watches no more
            self.stopping.wait(_PATIENCE / 1000)

    def _paths(self) -> list[Path]:
        return watched_paths(Stack(locations=self._locations))

    def _stamps(self) -> Stamps:
        stamps: Stamps = {}
        for path in self._paths():
            with suppress(OSError):
                status = path.stat()
                if not S_ISDIR(status.st_mode) and not path.name.endswith(_NO_PART_OF_A_PACK):
                    stamps[path] = status.st_size, status.st_mtime_ns, status.st_ino
        return dict.fromkeys(self._neighbours(), ()) | stamps

    def _neighbours(self) -> Iterator[Path]:
        """One of them may be the pack that a `requires` could not find."""
        for location in self._locations if self._is_broken else ():
            with suppress(OSError):
                folder = location.absolute().parent
                yield from (*folder.glob("*/pack.y*ml"), *folder.glob("*.y*ml"))
                yield from folder.glob("*.zip")
