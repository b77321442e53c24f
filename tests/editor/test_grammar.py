"""The TextMate grammars keep in step with the language's words."""

import json
import re

import pytest

from rulewright.paths import data_dir
from rulewright.syntax import keywords


def grammar(name):
    return json.loads((data_dir("grammar") / f"{name}.tmLanguage.json").read_text("utf-8"))


def words_of(*rules):
    """The words in the longest list of alternatives of each rule."""
    found = set()
    for rule in rules:
        lists = re.findall(
            r"[a-z][a-z +]*(?:\|[a-z +]+)+", grammar("rules")["repository"][rule]["match"]
        )
        found |= set(max(lists, key=len).replace(" +", " ").split("|"))
    return found


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (["keyword", "constant"], keywords.HARD_KEYWORDS),
        (["declaration"], keywords.DECLARATION_KEYWORDS),
        (["statement"], keywords.STATEMENT_KEYWORDS),
        (["note"], keywords.NOTE_KEYWORDS),
        (["clause"], keywords.CLAUSE_KEYWORDS),
        (["phrase"], keywords.KEYWORD_PHRASES),
    ],
)
def test_the_grammar_has_exactly_the_keywords(rules, words):
    assert words_of(*rules) == set(words)


def test_every_rule_is_used_and_every_include_is_there():
    rules = grammar("rules")
    assert set(re.findall(r'"include": "#(\w+)"', json.dumps(rules))) == set(rules["repository"])
    (block,) = grammar("rules-in-yaml")["patterns"]
    assert block["patterns"] == [{"include": rules["scopeName"]}]


@pytest.mark.parametrize("opening", ["  rules: |", "  add: |2-", "  examples: | # note"])
def test_a_block_in_yaml_lasts_while_it_is_indented(opening):
    (block,) = grammar("rules-in-yaml")["patterns"]
    begin, going_on = (block[key].replace("\\G", "^") for key in ("begin", "while"))
    found = re.match(begin, opening)
    going_on = re.sub(r"\\(\d)", lambda number: found[int(number[1])] or "", going_on)
    lines = ["    draw", "", "  text: a", "title: b"]
    assert [bool(re.match(going_on, line)) for line in lines] == [True, True, False, False]
