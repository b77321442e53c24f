"""Lark's cache saves work, and one that is stale or damaged is made again."""

import pytest
from lark.parsers.lalr_analysis import LALR_Analyzer

from rulewright.syntax.grammar import grammar

RULE, TREE = "value a = b + 2 * c", "Value(a (b + (2 * c)))"


@pytest.fixture
def start(tmp_path, monkeypatch, sketch, capsys):
    """Parses as a new process would, and says whether Lark had to work out its table."""
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    built, compute = [], LALR_Analyzer.compute_lalr
    monkeypatch.setattr(LALR_Analyzer, "compute_lalr", lambda it: built.append(compute(it)))

    def start():
        built.clear()
        grammar.cache_clear()
        assert sketch(RULE) == TREE
        assert capsys.readouterr().err == ""
        return bool(built)

    return start


def test_the_table_is_worked_out_once(start):
    assert [start(), start()] == [True, False]


@pytest.mark.parametrize(
    "damage",
    [lambda content: content[:5000], lambda content: content[:5000] + content[6000:]],
    ids=["cut short", "with a hole"],
)
def test_a_damaged_cache_is_made_again(start, tmp_path, damage):
    start()
    (file,) = tmp_path.glob("cache/parser.pickle")
    file.write_bytes(damage(file.read_bytes()))
    assert [start(), start()] == [True, False]


def test_the_cache_of_another_lark_is_not_used(start, monkeypatch):
    start()
    monkeypatch.setattr("lark.__version__", "0.0")
    assert start()


def test_a_cache_that_cannot_be_written_is_done_without(start, tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    assert [start(), start()] == [True, True]
