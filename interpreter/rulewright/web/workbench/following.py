"""Notices when the files of some packs have changed, however an editor saves them."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from stat import S_ISDIR
from threading import Event
from time import monotonic, time_ns

from rulewright.packs import Stack, watched_paths

# A game's autosave may land in a pack's folder, and an editor's scratch files do.
_NO_PART_OF_A_PACK = (".save.json", ".part", ".swp", ".tmp", "~")
_QUIET, _LONGEST_BURST, _PATIENCE = 30, 400, 700  # milliseconds
_CLOCK_LAG = 20_000_000  # nanoseconds by which a file's time may trail the clock

Stamps = dict[Path, tuple[int, ...]]


class Follower:
    def __init__(self, stack: Stack, since: int) -> None:
        """The stack was read after the time `since`, in nanoseconds."""
        self.stopping = Event()
        self._locations, self._is_broken = [*stack.locations], False
        self._looked_at, self._read_at = monotonic(), since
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
                self._read_at, self._seen = time_ns() - _CLOCK_LAG, self._stamps()
                yield
            else:
                self._wait()

    def has_read(self, locations: list[Path], *, is_broken: bool) -> None:
        """A broken manifest may hide what it requires, so nothing is let go until it is mended."""
        kept = self._locations if is_broken else []
        watched = [*dict.fromkeys([*locations, *kept])]
        stamps, seen = _stamps(watched, is_broken), self._seen or {}
        # A file that is watched only from now on may have been written after it was looked for.
        is_late = any(stamps[path][1] >= self._read_at for path in stamps.keys() - seen.keys())
        self._seen = None if is_late or self.is_behind else stamps
        self._locations, self._is_broken = watched, is_broken

    def _wait(self) -> None:
        """Folders are watched, since a save by renaming puts another file in the old one's place.

        It also looks now and then, since a network drive tells of no change.
        """
        from watchfiles import watch

        paths = [
            *_paths(self._locations),
            *(location.absolute().parent for location in self._locations),
        ]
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

    def _stamps(self) -> Stamps:
        return _stamps(self._locations, self._is_broken)


def _paths(locations: list[Path]) -> list[Path]:
    return watched_paths(Stack(locations=locations))


def _stamps(locations: list[Path], is_broken: bool) -> Stamps:
    stamps: Stamps = {}
    for path in (*_paths(locations), *_neighbours(locations if is_broken else [])):
        with suppress(OSError):
            status = path.stat()
            if not S_ISDIR(status.st_mode) and not path.name.endswith(_NO_PART_OF_A_PACK):
                stamps[path] = status.st_size, status.st_mtime_ns, status.st_ino
    return stamps


def _neighbours(locations: list[Path]) -> Iterator[Path]:
    """One of them may be the pack that a `requires` could not find."""
    for folder in {location.absolute().parent for location in locations}:
        for pattern in ("*/pack.y*ml", "*.y*ml", "*.zip"):
            with suppress(OSError):
                yield from folder.glob(pattern)
