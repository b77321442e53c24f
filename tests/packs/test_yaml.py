"""YAML keeps its spelling and its places, and each slip is one message on its own line."""

import pytest
import yaml

from rulewright.diagnostics import Report, Source
from rulewright.packs import read_yaml, rule_text


def read(text):
    report = Report()
    return read_yaml(Source("f.yaml", text), report), report.diagnostics


@pytest.mark.parametrize(
    "text",
    ["no", "010", "1:30", "1e3", "1.10", "2024-13-45", "9" * 4301, "Attack & Move", "Sick'em"],
    ids=lambda text: text[:14],
)
def test_scalars_stay_as_written(text):
    assert read(f"a: {text}")[0].get("a").text == text


def test_keys_forgive_case_and_spacing_but_are_never_truths():
    top, _ = read("Armor  Failure : 3\non: 1\nyes: 2\n'+': 4\n'*': 5")
    keys = ["armor_failure", "on", "yes", "+", "*"]
    assert [top.get(key).text for key in keys] == ["3", "1", "2", "4", "5"]


def test_what_is_null():
    top, _ = read('a:\nb: ~\nc: null\nd: "-"\ne: [-]\nf: "null"\ng: ""\nh: 0')
    nodes = [top.get(key) for key in "abcd"] + top.get("e").items + [top.get(k) for k in "fgh"]
    assert [node.is_null for node in nodes] == [True] * 5 + [False] * 3


def test_spans_cover_what_was_written():
    top, _ = read("å: [ö, {b: c}]\nd:\n  - e\n\n# note\nf: |\n  g\n\nh: 1\n")
    assert [top.get(key).span.text for key in "ådf"] == ["[ö, {b: c}]", "- e", "|\n  g"]


def test_sentences_may_wrap_open_with_a_quotation_and_hold_any_space():
    top, found = read("text: \u201cGo!\u201d he\n  said\xa0twice\nb:\t1\t\n")
    assert (top.get("text").text, top.get("b").text, found) == (
        "\u201cGo!\u201d he said\xa0twice",
        "1",
        [],
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a: |  # why\n\n    x\n      y\n", ("\nx\n  y\n", 2, 4)),
        ("a: |2-\n    x\n", ("  x", 2, 2)),
        ("\na: say 1", ("say 1", 2, 3)),
        ("a: 'if x: y'", ("if x: y", 1, 4)),
    ],
)
def test_rule_text_knows_its_line_and_column(text, expected):
    assert rule_text(read(text)[0].get("a"), Report())[1:] == expected


@pytest.mark.parametrize("text", ["a: >\n  x\n", 'a: "say \\"x\\""', "a: [x]", "a:"])
def test_rule_text_whose_columns_are_lost_is_refused(text):
    report = Report()
    assert rule_text(read(text)[0].get("a"), report) is None
    assert [found.code for found in report.diagnostics] == ["rules-not-block"]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("a: 1\nb: 2\nA: 3", "duplicate-key", 3),
        ("a: &Move now", "yaml-symbol", 1),
        ("a: 1\nb: *a", "yaml-symbol", 2),
        ("a: *Bold* words", "yaml-symbol", 1),
        ("a: !!python/object/apply:os.getcwd []", "yaml-symbol", 1),
        ("a:\n  <<: {b: 1}", "yaml-symbol", 2),
        ("a: @home", "yaml-symbol", 1),
        ("```yaml\na: 1\n```", "yaml-symbol", 1),
        ("rules: | say 1", "yaml-symbol", 1),
        ("a: 1\nb: -\nc: 2", "yaml-symbol", 2),
        ("a:\n  - x\n  -\n", "empty-item", 3),
        ("a: Unit #1", "hash-in-text", 1),
        ("a:\n  - x\n    - y\n", "yaml-run-on", 3),
        ("ruling:\n  - x\n    - y\n", "yaml-run-on", 3),
        ("rules:\n  say 1\n  say 2\n", "rules-not-block", 2),
        ('a: "x\nb: 1\nc: 2\n', "yaml-unclosed", 1),
        ('a: "x\nb: 1\nc: "y"\nd: "z"\n', "yaml-unclosed", 1),
        ("a: [x, y\nb: 1\nc: [z]\n", "yaml-unclosed", 1),
        ("a: 1\nb: {x: 1\nc: 1\n", "yaml-unclosed", 2),
        ("a: x: 1, y: 2}\n", "yaml-unclosed", 1),
        ("a: {x: 1 y: 2}", "yaml-syntax", 1),
        ("a:\n\tb: 1\n\tc: 2", "yaml-tab", 2),
        ("a: \u201cx\u201d", "smart-quotes", 1),
        ("text: \u201cx: y\u201d", "smart-quotes", 1),
        ("a:\n\xa0\xa0b: 1", "bad-character", 2),
        ("a:\xa01", "bad-character", 1),
        ('a: "\\e[2J"', "bad-character", 1),
        ('b: 1\na: "\\UFFFFFFFF"', "yaml-syntax", 2),
        ('a: "C:\\games"', "yaml-syntax", 1),
        ("a: 1\n---\nb: 2\n", "yaml-second-document", 2),
        ("a: " + "[" * 30_000, "too-deep", 1),
        ("a: 1\nb 2\nc: 3", "missing-colon", 2),
        ("a:\n  - name X\n    b: 1", "missing-colon", 2),
        ("a\n  b: 1", "missing-colon", 1),
        ("a: 1\nstats {x: 1, y: 2}", "missing-colon", 2),
        ("a: 1\nstats {x: 1}", "missing-colon", 2),
        ("a: {x 1, y: 2}", "missing-colon", 1),
        ("a:1\nb: 2", "missing-colon", 1),
        ("text: Range: short", "yaml-colon-in-text", 1),
        ("a:\n  b: 1\n   c: 2\n  d: 3", "yaml-indent", 3),
        ("a:\n   b: 1\n  c: 2\n  d: 3", "yaml-indent", 2),
        ("a:\n  b: 1\nc: 2\n  d:\n    e: 3", "yaml-indent", 3),
        ("a:\n    [1]\n  - [2]", "yaml-syntax", 2),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_slip_is_one_message_on_its_line(text, code, line):
    assert [(found.code, found.line) for found in read(text)[1]] == [(code, line)]


def test_half_a_character_is_refused():
    assert read('a: "\\ud800"')[0] is None


def test_a_repeated_key_names_both_places():
    [found] = read("på: 1\nb: 2\npa\u030a: 3")[1]
    assert (found.line, found.related[0].span.line) == (3, 1)


def test_tabs_and_question_marks_are_text_and_a_tight_colon_is_named():
    assert read("a:\t{text: Hit? Yes}\t\n")[1] == []
    [found] = read("a: {b:{c: 1}}\n")[1]
    assert (found.message, found.column) == ("a space is missing after this colon", 6)


def test_no_other_parser_stands_in_for_libyaml(monkeypatch):
    monkeypatch.setattr(yaml, "__with_libyaml__", False)
    with pytest.raises(OSError, match="without libyaml"):
        read("a: 1")
