"""Where the bundled data and the cache are, and how a file is replaced safely."""

import errno
import os
import stat
from contextlib import suppress
from functools import partial
from pathlib import Path


def data_dir(name: str) -> Path:
    here = Path(__file__).resolve().parent
    bundled = here / "_data"
    return (bundled if bundled.is_dir() else here.parents[1]) / name


def cache_dir() -> Path:
    """The user's own cache folder, or the one that RULEWRIGHT_CACHE names."""
    if named := os.environ.get("RULEWRIGHT_CACHE"):
        return Path(named)
    from platformdirs import user_cache_path

    return user_cache_path("rulewright", appauthor=False)


def code_files() -> list[Path]:
    """The files that make up this program, in the same order wherever it is installed."""
    package = Path(__file__).resolve().parent
    own = [*package.rglob("*.py"), *(package / "compiler").glob("*.rules")]
    return [*sorted(own, key=Path.as_posix), data_dir("grammar") / "rules.lark"]


def real(path: str | Path) -> Path:
    """The path with its links followed. Unlike `Path.resolve`, this takes a loop of them."""
    return Path(os.path.realpath(path))


def is_stream(path: Path) -> bool:
    """Whether this is a pipe or a device, which can be written to but not replaced."""
    return path.is_char_device() or path.is_fifo()


def require_writable(path: Path) -> None:
    """Raises the `OSError` that writing would, before there is any work to lose."""
    with suppress(FileNotFoundError):
        path.stat()
    folder = real(path).parent
    if is_stream(path):
        return
    if not folder.is_dir():
        raise OSError(errno.ENOENT, "its folder does not exist", str(path))
    is_locked = not all(os.access(each, os.W_OK) for each in (folder, path) if each.exists())
    if path.is_dir() or is_locked:
        code = errno.EISDIR if path.is_dir() else errno.EACCES
        raise OSError(code, os.strerror(code), str(path))


def write_whole(path: Path, content: bytes) -> None:
    """The old file stays as it is until the new one, with its permissions, is safely on disk."""
    require_writable(path)
    try:
        if is_stream(path):
            path.write_bytes(content)
        else:
            _replace(real(path), content)
    except OSError as problem:
        raise OSError(problem.errno, problem.strerror, str(path)) from None


def _replace(path: Path, content: bytes) -> None:
    _sweep(path.parent)
    unfinished = path.with_name(f".rulewright-{os.getpid()}-{os.urandom(4).hex()}.part")
    mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
    opener = partial(os.open, mode=0o666 if mode is None else 0o600)
    try:
        with open(unfinished, "xb", opener=opener) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            with suppress(OSError):  # Not every disk has groups and permissions.
                if os.name == "posix":
                    os.chown(unfinished, -1, path.stat().st_gid)
            with suppress(OSError):
                unfinished.chmod(mode)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
    with suppress(OSError):  # The new name outlasts a power cut only once its folder is written.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _sweep(folder: Path) -> None:
    """Removes the unfinished files of writers that were killed."""
    for path in folder.glob(".rulewright-*-*.part"):
        with suppress(OSError, ValueError, OverflowError):
            if os.name == "posix":  # Windows itself refuses to remove a file that is open.
                with suppress(ProcessLookupError):
                    os.kill(int(path.name.split("-")[1]), 0)
                    continue
            path.unlink()
