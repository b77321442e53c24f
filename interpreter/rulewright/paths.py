"""Where the bundled data and the cache are, and how a file is replaced safely."""

import os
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


def write_whole(path: Path, content: bytes) -> None:
    """The old file stays as it is until the new one is safely on disk."""
    path = path.resolve()
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with unfinished.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
