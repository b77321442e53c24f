"""Makes small mods of the toy game under tests/language/arena."""

from pathlib import Path
from textwrap import dedent

ARENA = Path(__file__).parent / "language" / "arena"
MANIFEST = "format: 1\nname: {}\nrequires: [arena]\n"


def mod(folder, rules="", *, yaml="", name="mod"):
    """The references that load the arena with this mod."""
    pack = folder / name
    pack.mkdir()
    (pack / "pack.yaml").write_text(MANIFEST.format(name))
    if yaml:
        (pack / "content.yaml").write_text(dedent(yaml))
    if rules:
        (pack / "mod.rules").write_text(dedent(rules))
    return [ARENA, pack]


def mod_from(folder, path):
    text = path.read_text()
    return mod(folder, yaml=text) if path.suffix == ".yaml" else mod(folder, text)
