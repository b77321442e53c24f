"""Rewrites docs/builtins.md from the table of built-ins and the prelude."""

from pathlib import Path

from rulewright.engine.library import BUILTINS, TOPICS

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs" / "builtins.md"
PRELUDE = ROOT / "interpreter" / "rulewright" / "compiler" / "prelude.rules"

OPENING = """\
# Built-ins

What every game has. `python tools/reference.py` writes this page from the source.

In a signature, `T` is any one type, `N` is numbers, lengths or one scale, and `S` is any one kind
of `Solid`. A game's own value takes the place of a function of the same name. `base`, `explain`,
`cards`, `refusal` and `arguments` are in the [language reference](language.md#expressions), and
the finer points of sight and movement in [Geometry](geometry.md).
"""


def page() -> str:
    sections = [OPENING]
    for topic in TOPICS:
        functions = [each for each in BUILTINS.values() if each.function in vars(topic).values()]
        rows = "".join(f"| `{x.signature}` | {x.text} |\n" for x in functions)
        title = topic.__name__.rpartition(".")[2].capitalize()
        sections.append(f"## {title}\n\n| Function | Gives |\n|---|---|\n{rows}")
    sections.append(f"## Kinds, tracks and values\n\n```\n{PRELUDE.read_text('utf-8')}```\n")
    return "\n".join(sections)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
