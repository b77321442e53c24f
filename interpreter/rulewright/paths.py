"""Where the grammar, the schemas and the bundled packs are, in a wheel or in a checkout."""

from pathlib import Path


def data_dir(name: str) -> Path:
    here = Path(__file__).resolve().parent
    bundled = here / "_data"
    return (bundled if bundled.is_dir() else here.parents[1]) / name
