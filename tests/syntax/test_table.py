"""The stored parse table saves work, and changes nothing."""

import json
import shutil

import lark
import pytest

from rulewright.diagnostics import Excerpt, Source
from rulewright.paths import data_dir
from rulewright.syntax import grammar, outline, table
from rulewright.syntax.parser import parse_declaration

FOLDER = data_dir("grammar")


def is_stored(parser):
    return parser.source_path == "<deserialized>"


def test_the_stored_table_is_that_of_the_grammar():
    stored = json.loads((FOLDER / table.TABLE_FILE).read_bytes())
    assert stored["grammar"] == table.fingerprint(FOLDER), "run `python tools/make_table.py`"
    assert is_stored(table.load(FOLDER)) == (stored["lark"] == lark.__version__)


def test_the_table_of_another_grammar_is_not_used(tmp_path):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    file = tmp_path / table.GRAMMAR_FILE
    file.write_text(file.read_text("utf-8").replace('"cancel"', '"abort"'), "utf-8")
    assert table.load(tmp_path).get_terminal("ABORT")


@pytest.fixture
def trees(monkeypatch):
    """Parses a whole game's rules with the given parser."""

    def trees(parser):
        replaced = grammar.grammar()._replace(lark=parser)
        monkeypatch.setattr("rulewright.syntax.parser.grammar", lambda: replaced)
        return [
            repr(parse_declaration(declaration).nodes)
            for file in sorted((data_dir("content") / "night-market").rglob("*.rules"))
            for source in [Source(file.name, file.read_text("utf-8"))]
            for declaration in outline.declarations(Excerpt(source, source.text))
        ]

    return trees


def test_another_lark_works_out_its_own_table_and_gives_the_same_trees(trees, monkeypatch):
    expected = trees(table.load(FOLDER))
    monkeypatch.setattr(lark, "__version__", "0.0")
    parser = table.load(FOLDER)
    assert not is_stored(parser)
    assert trees(parser) == expected
    assert len(expected) > 20 and "None" not in expected
