"""A pack that a tool has loaded and saved again is the same pack."""

import json
from functools import partial
from textwrap import indent

import pytest
import yaml

import rulewright
import terminal
from joust import GAME, write_mod
from rulewright.packs import limits

SHARED = ["Sturdy", "Lucky", "A Long Name Of Several Words"]
RULES = """\
# It's a "comment", and long enough that any dumper will want to carry it on to another line.
after Setup: say "Caf\u00e9 \U0001f3b2{first(all Rider).kit.motto}\\\\"
modify aim by +1 if rider.wounds = 0 and foe.wounds = 0 and foe.guard - 1 - 1 - 1 - 1 - 1 - 1 > 0
extend Weapon:
  motto: Text = ""
"""
MOD = {
    "format": 1,
    "name": "mod",
    "requires": ["joust"],
    "rules": RULES,
    "patch": {"cards": {"Knight": {"abilities": SHARED, "kit": {"Lance": {"motto": " - "}}}}},
    "cards": [{"name": "Dame \U0001f451", "like": "Squire", "abilities": SHARED}],
    "abilities": {SHARED[2]: {"rules": "modify bearer.guard by 1" + " + 1 - 1" * 12}},
}


class Blocks(yaml.SafeDumper):
    """Writes several lines as a block, in the style of a person or of js-yaml."""

    style = "|"

    def represent_scalar(self, tag, value, style=None):
        return super().represent_scalar(tag, value, self.style if "\n" in value else style)

    def ignore_aliases(self, data):
        return True


class Folded(Blocks):
    style = ">"


DUMPERS = {
    "pyyaml": yaml.safe_dump,
    "unicode": partial(yaml.safe_dump, allow_unicode=True, sort_keys=False),
    "brackets": partial(yaml.safe_dump, default_flow_style=None),
    "narrow brackets": partial(yaml.safe_dump, default_flow_style=True, width=20),
    "narrow": partial(yaml.safe_dump, width=70, explicit_start=True),
    "folded": partial(yaml.dump, Dumper=Folded, allow_unicode=True),
    "trailing dashes": lambda data: yaml.safe_dump(data) + "---\n",
    "json": json.dumps,
    "json with tabs": partial(json.dumps, indent="\t"),
    "tight json": partial(json.dumps, separators=(",", ":"), ensure_ascii=False),
}


def story(folder, dump):
    (folder / "joust.yaml").write_text(dump(yaml.safe_load(GAME)), "utf-8")
    (folder / "mod.yaml").write_text(dump(MOD), "utf-8")
    game = rulewright.Game(rulewright.load(folder / "mod.yaml"), seed=1)
    game = rulewright.Game.loads(game.dumps())
    while game.question:
        game.answer(game.question.options[0])
    return game.transcript


@pytest.fixture(scope="module")
def typed(tmp_path_factory):
    by_hand = partial(yaml.dump, Dumper=Blocks, allow_unicode=True, width=999)
    told = story(tmp_path_factory.mktemp("typed"), by_hand)
    assert any(line.startswith("Caf\u00e9 \U0001f3b2 - ") for line in told)
    return told


@pytest.mark.parametrize("dumper", DUMPERS)
def test_a_dumped_pack_plays_the_same_game(dumper, typed, tmp_path):
    assert story(tmp_path, DUMPERS[dumper]) == typed


@pytest.mark.parametrize("dumper", DUMPERS)
@pytest.mark.parametrize(("right", "wrong"), [("foe.guard", "gaurd"), ("extend Weapon", "Wepon")])
def test_a_mistake_in_dumped_rules_is_underlined_in_the_file(dumper, right, wrong, tmp_path):
    write_mod(tmp_path, "")
    rules = RULES.replace(right, right.replace("guard", wrong).replace("Weapon", wrong))
    (tmp_path / "mod.yaml").write_text(DUMPERS[dumper](MOD | {"rules": rules}), "utf-8")
    found = [each for each in rulewright.check(tmp_path / "mod.yaml") if wrong in each.message]
    assert [each.span.text for each in found] == [wrong]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("rules: >\n  modify aim by +1\n  modify aim by +2", "rules-not-block"),
        (f"rules: >\n  # {'long ' * 14}\n  modify aim by +2", "rules-not-block"),
        ("rules: 'modify aim by +1\n  modify aim by +2'", "rules-not-block"),
        ("cards: {Dame: {like: Page, abilities: [Lucky\n    Jinx]}}", "unknown-name"),
        ("title: &Co", "yaml-symbol"),
        ("credits: &loop [*loop]", "yaml-symbol"),
    ],
)
def test_a_slip_that_looks_like_a_dump_is_still_reported(body, code, tmp_path):
    assert [each.code for each in rulewright.check(write_mod(tmp_path, body))] == [code]


def test_aliases_count_as_if_written_out(tmp_path):
    levels = [f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]" for n in range(12)]
    [found] = rulewright.check(write_mod(tmp_path, "\n".join(["a0: &a0 [x]", *levels])))
    assert (found.code, found.span.text[:2]) == ("too-big", "*a")


def test_aliases_count_toward_the_whole_pack(tmp_path):
    (tmp_path / "pack.yaml").write_text("format: 1\nname: big", "utf-8")
    text = f"cards: [{{name: A, ruling: [&a {'x' * 100_000}{', *a' * 8}]}}]"
    for number in range(limits.PACK_BYTES // 900_000 + 1):
        (tmp_path / f"{number}.yaml").write_text(text, "utf-8")
    assert [each.code for each in rulewright.check(tmp_path)] == ["too-big"]


@pytest.mark.parametrize("dumper", ["pyyaml", "json"])
def test_dumped_rules_are_shown_as_they_were_typed(dumper, tmp_path):
    rules = 'after Hurt(foe = bearer):\n  say "Ouch."\nmodify bearer.guard by 1\n'
    write_mod(tmp_path, "")
    mod = MOD | {"abilities": {SHARED[2]: {"rules": rules}}}
    (tmp_path / "mod.yaml").write_text(DUMPERS[dumper](mod), "utf-8")
    shown = terminal.rulewright("show", tmp_path / "mod.yaml", SHARED[2]).out
    assert f"  rules:\n{indent(rules, '    ')}  borne by" in shown
