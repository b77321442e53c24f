"""Each mistake gets one message, at its place. In these texts `»` marks that place."""

import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulewright import syntax
from rulewright.syntax import tree as t

MANUAL = (Path(__file__).parents[2] / "docs/language.md").read_text(encoding="utf-8")
SAMPLES = [text.replace("...", "stop") for text in re.findall(r"```\n(.*?)```", MANUAL, re.S)]

MISTAKES = [
    ("»modfy x by 1", "unknown-word", "did you mean `modify`?"),
    ("»befor Hit:\n  cancel", "unknown-word", "did you mean `before`?"),
    ("before Hit, »onse per Game: cancel", "unknown-word", "did you mean `once`?"),
    ("»After Hit: cancel", "unknown-word", "did you mean `after`?"),
    ("»when Hit: cancel", "unknown-word", "did you mean `after`?"),
    ("modify x by 1\n  »when y", "unknown-word", "did you mean `if`?"),
    ("rule r:\n  if a: stop\n  »esle: stop", "unknown-word", "did you mean `else`?"),
    ("rule r:\n  if a: stop\n  »elif b: stop", "unknown-word", "did you mean `else if`?"),
    ("before »Hit\n  cancel", "missing-colon", "after `Hit`"),
    ("before »Hit", "missing-colon", "after `Hit`"),
    ('before »Hit\n  if x: cancel\n  say "a"', "missing-colon", "after `Hit`"),
    ("event X:\n  step »a\n    if c:\n      stop\n    stop", "missing-colon", "after `a`"),
    ("kind A:\n  »armor Number", "missing-colon", "after `armor`"),
    ("rule r: if »a do Y", "missing-colon", "after `a`"),
    ("before Hit »once per Game: cancel", "missing-comma", "before `once`"),
    ('value x = ["a"\n  »"b"]', "missing-comma", "before quoted text"),
    ("after »[A, B]: stop", "unexpected-word", "a rule for each"),
    ("event X:\n  step a»:\n  step b: stop", "empty-block", "nothing follows"),
    ("  »value x = 1", "bad-indent", "no line above"),
    ("event X:\n  if a: stop\n    »else: stop", "bad-indent", "indented further"),
    ("event X:\n    stop\n  »stop", "bad-indent", "2 to the right"),
    ("event X:\n»\tstop", "tab", "spaces"),
    ("event X:\n  stop\n  »else: stop", "stray-else", "no `if`"),
    ("event X:\n  »x = 3", "unknown-line", "set x to 3"),
    ("event X:\n  »Attack(a)", "unknown-line", "do Attack"),
    ("kind A:\n  »next: A", "reserved-word", "`next`"),
    ("value x(»from: A) = 1", "reserved-word", "`from`"),
    ("value x = a »== 2", "unknown-operator", "one `=`"),
    ("value x = a »&& b", "stray-character", "write `and`"),
    ("value x = A »& b", "stray-character", "write `and`"),
    ("value x = »target's", "stray-character", "apostrophe"),
    ("value x =»\u00a01", "stray-character", "no-break space"),
    ("value x = »\u201ca\u201d", "curly-quote", "straight"),
    ('value x = »"a\n  + 1', "unclosed-quote", "same line"),
    ('value x = 4»"', "unclosed-quote", "`4in`"),
    ("event X:\n  do Y»(a\n  do Z(b)", "unclosed-bracket", "add the `)`"),
    ("value x = »[1)", "unclosed-bracket", "add the `]`"),
    ("value x = 1»)", "unopened-bracket", "no opening"),
    ('value x = "a »{b"', "bad-braces", "never closed"),
    ('value x = "a »{}"', "bad-braces", "nothing to show"),
    ('value x = "a»\\n"', "unknown-escape", "backslash"),
    ('value x = "{b +»}"', "unexpected-word", "expected a value"),
    ("value x = »2d6", "unknown-unit", "roll_pool(d6, 2)"),
    ("value x = »" + "9" * 5000, "number-too-long", "15 digits"),
    ("value x = 30 »mm", "unexpected-word", "no space"),
    ("value x = 1 < 2 »< 3", "unexpected-word", "two things at a time"),
    ("value x = Above »the Law", "unexpected-word", "give it a capital"),
    ("kind »figure", "unexpected-word", "write `Figure`"),
    ("track x: »number", "unexpected-word", "write `Number`"),
    ("modify x »+1", "unexpected-word", "`at least`, `at most`, `by`, `times` or `to`"),
    ("modify x »by", "unexpected-word", "ends too soon"),
    ("value x = »" + " + ".join(["1"] * 1000), "too-deep", "60 levels"),
    ("value x = »" + "[" * 1000 + "]" * 1000, "too-deep", "60 levels"),
    ("if a: " * 13 + "»" + "if a: " * 1000 + "stop", "too-deep", "12 deep"),
    ("if a: stop" + "\nelse if a: stop" * 60 + "\n»else if a: stop", "too-deep", "`else if`"),
]


@pytest.mark.parametrize(("marked", "code", "words"), MISTAKES, ids=[m[0][:40] for m in MISTAKES])
def test_a_mistake_gets_one_message_at_its_place(read, marked, code, words):
    before = marked.partition("»")[0].split("\n")
    nodes, (found,) = read(marked.replace("»", "") + "\nvalue fine = 1")
    assert (found.code, found.line, found.column) == (code, len(before), len(before[-1]) + 1)
    assert words in f"{found.message} {found.hint}"
    assert [type(node) for node in nodes] == [t.Unreadable, t.Value]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("valeu reach(a: A) = 1", ["reach"]),
        ("scale Big Size: small, large,\n  huge $", ["Big Size", "small", "large", "huge"]),
        (
            "kind A on B as owner:\n  x: $\n  track y = 1\n  action Go On(z: A): let w = 1",
            ["A", "owner", "x", "y", "Go On"],
        ),
        ('event E:\n  source: "a: b"\n  step one: $', ["E", "one"]),
        ("modify reach by $", []),
    ],
)
def test_a_broken_declaration_keeps_the_names_it_seems_to_declare(read, text, names):
    (node,), _ = read(text)
    assert node.names == names


def test_every_dropped_colon_in_the_manual_is_reported_on_its_line(read):
    for sample in SAMPLES:
        for colon in re.finditer(r":(?=\n )", sample):
            _, (found,) = read(sample[: colon.start()] + sample[colon.end() :])
            line = sample.count("\n", 0, colon.start()) + 1
            assert (found.code, found.line) == ("missing-colon", line)


def check_survives(read, text):
    nodes, diagnostics = read(text)
    assert len(diagnostics) == sum(isinstance(node, t.Unreadable) for node in nodes)
    for found in diagnostics:
        assert 1 <= found.line <= text.count("\n") + 1
        assert 1 <= found.column <= len(found.span.source.line(found.line)) + 1
        assert not re.search(r"_NL|DENT|\$END|expected(,|$)|``", found.message.replace("```", ""))


PIECES = [
    *sorted(syntax.HARD_KEYWORDS | syntax.SOFT_KEYWORDS),
    *"()[]{}\"':,.=<+-&#\\\t\r\f\u2028\u00b2",
    *["\n", "\n  ", "\n    ", ":\n  ", "x", "X", "1", "2nd", '"{x}"', ""] * 5,
]


def test_mangled_rules_never_give_a_traceback(read):
    chance = random.Random(1)
    for _ in range(400):
        words = re.findall(r"\w+|\s+|.", chance.choice(SAMPLES))
        for _ in range(chance.randint(1, 4)):
            words[chance.randrange(len(words))] = chance.choice(PIECES)
        check_survives(read, "".join(words))


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map(" ".join))
def test_no_text_gives_a_traceback(read, text):
    check_survives(read, text)
