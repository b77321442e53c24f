"""Makes whole games of a few lines, for the tests of bots, odds and simulations."""

from textwrap import dedent

import rulewright

_ROUND = "round:\n  phase Play: draw\n"


def toy_pack(folder, rules, yaml="", name="toy"):
    pack = folder / name
    pack.mkdir()
    (pack / "pack.yaml").write_text(f"format: 1\nname: {name}\n{dedent(yaml)}", "utf-8")
    rules = dedent(rules)
    (pack / "toy.rules").write_text(rules if "round:" in rules else f"{rules}\n{_ROUND}", "utf-8")
    return str(pack)


def toy(folder, rules, yaml=""):
    return rulewright.load(toy_pack(folder, rules, yaml))
