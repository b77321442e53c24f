"""The manual's references agree with the source."""

import re
from pathlib import Path

import pytest

import reference

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text_of(folder, *patterns):
    files = (path for pattern in patterns for path in (ROOT / folder).rglob(pattern))
    return "\n".join(path.read_text("utf-8", errors="replace") for path in files)


def test_every_diagnostic_has_a_manual_entry_and_a_test():
    source = text_of("interpreter", "*.py")
    reported = set(re.findall(r'\.(?:error|warning)\(\s*"([a-z-]+)"', source))
    documented = set(re.findall(r"^\| `([a-z-]+)` \|", text_of("docs/diagnostics", "*.md"), re.M))
    tests = text_of("tests", "*.py", "*.rules", "*.yaml")
    assert reported - documented == set()
    assert {code for code in documented if f'"{code}"' not in source} == set()
    assert {code for code in documented if not re.search(rf'["\[ ]{code}\b', tests)} == set()


def test_the_page_of_built_ins_is_fresh():
    assert reference.PAGE.read_text("utf-8") == reference.page(), "run tools/reference.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#: ]+)(?:#[^)]*)?\)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_python_page_runs_and_names_the_whole_interface(capsys):
    import rulewright

    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    for sample in re.findall(r"```python\n(.*?)```", page, re.S):
        exec(sample, {})
    assert "X wins" in capsys.readouterr().out
    assert [name for name in rulewright.__all__ if f"`{name}" not in page] == []
