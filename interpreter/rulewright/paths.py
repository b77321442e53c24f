"""Where the grammar, schemas and bundled packs are, in a wheel or a checkout; and the cache."""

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
