"""Patching, replacing, removing and merging, and what two mods may not both do."""

import pytest
import yaml

from rulewright.diagnostics import Report, Source
from rulewright.packs import Items, Mapping, merge, read_yaml


def plain(node):
    if isinstance(node, Mapping):
        return {key.text: plain(value) for key, value in node.pairs.values()}
    return [plain(item) for item in node.items] if isinstance(node, Items) else node.text


def merged(*texts):
    report = Report()
    result, *changes = (read_yaml(Source(f"{n}", text), report) for n, text in enumerate(texts))
    for change in changes:
        result = merge(result, change, report)
    return plain(result), report.diagnostics


@pytest.mark.parametrize(
    "steps",
    [
        ("s: {a: 1, b: 2}", "s: {b: 3, c: 4}", "s: {a: 1, b: 3, c: 4}"),
        ("k: [A, B]", "k: [C]", "k: [C]"),
        ("k: [A, B, A]", "k: {add: [C], remove: a}", "k: [B, A, C]"),
        ("x: 1", "s: {k: {add: C}}", "{x: 1, s: {k: [C]}}"),
        ("k: A", "k: {add: [B]}", "k: [A, B]"),
        ("k: [Pierce 2, Mode (A/B)]", "k: {remove: [Pierce, Mode]}", "k: []"),
        ("k: [Gun 2, Gun]", "k: {remove: [Gun]}", "k: [Gun 2]"),
        ("k: [Pierce 2]", "k: {Pierce: Pierce 3}", "k: [Pierce 3]"),
        ("k: [Gun]", "k: {Gun: {d: 2}}", "k: [{like: Gun, d: 2}]"),
        ("k: Gun", "k: {d: 2}", "k: {like: Gun, d: 2}"),
        ("k: [{name: A, w: [X]}]", "k: {A: {w: {add: Y}}}", "k: [{name: A, w: [X, Y]}]"),
        ("k: [{name: A}]", "k: {A: {w: {add: Y}}}", "k: [{name: A, w: [Y]}]"),
        ("rules: x", "rules: {add: y}", "rules: {add: y}"),
        # The list that these edit is the inherited one, which only the compiler can look up.
        ("k: [Gun]", "k: {Gun: {w: {remove: X}}}", "k: [{like: Gun, w: {remove: X}}]"),
        (
            "k: [Gun]",
            "k: {Gun: {w: {add: [X, Y]}}}",
            "k: {Gun: {w: {add: Z, remove: [X, W]}}}",
            "k: [{like: Gun, w: {add: [Y, Z], remove: [W]}}]",
        ),
    ],
)
def test_merge(steps):
    assert merged(*steps[:-1]) == (yaml.load(steps[-1], yaml.BaseLoader), [])


@pytest.mark.parametrize(
    ("change", "hint"),
    [
        ("k: {remove: [Pistl]}", "did you mean `Pistol`?"),
        ("k: {Peirce: {a: 1}}", "did you mean `Pierce`?"),
        ("k: {ad: [X]}", "did you mean `add`?"),
        ("other: {remove: [X]}", "that list is empty; use `add:`"),
    ],
)
def test_editing_an_item_that_is_not_there(change, hint):
    [found] = merged("k: [Pistol, Pierce 2]", change)[1]
    assert (found.code, found.file, found.hint) == ("no-such-item", "1", hint)


def test_a_first_word_is_not_a_name():
    assert merged("k: [Heavy Armor]", "k: {remove: Heavy}")[1][0].code == "no-such-item"


def test_each_kind_of_change(desk):
    body = """\
        patch: {cards: {scout: {stats: {move: 2}, abilities: {add: [Sly]}}}}
        remove: {cards: [Robotöga]}
        replace: {abilities: {Lucky: {text: new}}}
        disable: {abilities: Lucky}
        """
    stack = desk.clean(desk.mod("mod", body))
    [scout], lucky = stack.sections["cards"].values(), stack.sections["abilities"]["lucky"]
    assert (scout.name, [pack.name for pack, _ in scout.layers]) == ("Scout", ["game", "mod"])
    assert (lucky.pack.name, lucky.disabled) == ("mod", True)
    assert [plain(layer) for _, layer in lucky.layers] == [{"name": "Lucky", "text": "new"}]
    assert stack.removed["cards", "robotöga"].line == 5
    assert [(c.action, c.name, c.paths) for c in stack.changes if c.pack.name == "mod"] == [
        ("removed", "Robotöga", ()),
        ("replaced", "Lucky", ()),
        ("patched", "Scout", ("stats.move", "abilities")),
        ("disabled", "Lucky", ()),
    ]


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ("cards: {Scout: {}}", "redefined-entry", "`replace:`"),
        ("patch: {cards: {Scuot: {}}}", "no-such-entry", "`Scout`?"),
        ("patch: {crads: {Scout: {}}}", "no-such-entry", "`cards`?"),
        ("patch: {Scout: {stats: {move: 1}}}", "no-such-entry", "name its section"),
        ("remove: {cards: [Lucky]}", "no-such-entry", "it is in `abilities`"),
        ("remove: {cards: [Scout]}\npatch: {cards: {Scout: {}}}", "no-such-entry", "removed"),
        ("replace: {cards: [{name: Scout}, {name: Scout}]}", "duplicate-entry", "twice"),
    ],
)
def test_changes_that_cannot_be_made(desk, body, code, words):
    found = desk.mistake(desk.mod("mod", body))
    assert (found.code, words in str(found)) == (code, True)


def patch(text):
    return "patch: {cards: {Scout: {" + text + "}}}"


@pytest.mark.parametrize(
    "bodies",
    [
        ("cards: {Spy: {}}", "cards: {spy: {}}"),
        (patch("stats: {move: 1}"), patch("Stats: {Move: 2}")),
        (patch("abilities: [A]"), patch("abilities: {add: [B]}")),
        (patch("kit: {remove: [Pistol]}"), patch("kit: {Pistol: {dice: 2}}")),
        (patch("rules: a"), patch("rules: {add: b}")),
        (patch("text: a"), "remove: {cards: [Scout]}"),
        (patch("text: a"), "replace: {cards: {Scout: {}}}"),
        ("replace: {cards: {Scout: {}}}",) * 2,
    ],
)
def test_unrelated_mods_conflict_in_either_order(desk, bodies):
    mods = [desk.mod("a", bodies[0]), desk.mod("b", bodies[1])]
    for first, second in (mods, mods[::-1]):
        found = desk.mistake(first, second)
        assert (found.code, found.file) == ("pack-conflict", second)
        assert found.related[0].span.source.name == first


@pytest.mark.parametrize(
    "bodies",
    [
        (patch("stats: {move: 1}, ruling: a"), patch("stats: {armor: 2}, ruling: b")),
        (patch("abilities: {add: [A]}"), patch("abilities: {add: [B], remove: [Lucky]}")),
        (patch("rules: {add: a}"), patch("rules: {add: b}")),
    ],
)
def test_unrelated_mods_that_get_along(desk, bodies):
    stack = desk.clean(desk.mod("a", bodies[0]), desk.mod("b", bodies[1]))
    assert len(stack.sections["cards"]["scout"].layers) == 3


def test_a_mod_overrides_one_that_it_requires(desk):
    desk.mod("a", patch("text: a"))
    stack = desk.clean(desk.mod("b", patch("text: b"), requires="a"))
    assert plain(stack.sections["cards"]["scout"].layers[-1][1]) == {"text": "b"}
