"""The manual's samples work as printed.

A page is followed from top to bottom. A comment before a block says which file it goes in, and a
`console` block gives commands with lines that they must print, in order. On the pages of recipes,
each YAML block is one file of a mod.
"""

import re
import shlex
from pathlib import Path

import pytest
from openpyxl import load_workbook
from PIL import Image

from rulewright.analysis.examples import run_example
from rulewright.analysis.mutation import mutate
from rulewright.cli import run
from rulewright.game.rules import analysed, program_of, rules_from

DOCS = Path(__file__).parents[2] / "docs"
MANIFEST = "format: 1\nname: samples\nrequires: [mercs-2]\n"
STEP = re.compile(
    r"<!-- (?P<verb>write|append) (?P<path>\S+) -->\n```\w+\n(?P<text>.*?)```"
    r"|<!-- cut (?P<cut>\S+) after (?P<last>[^\n]+) -->"
    r"|<!-- change (?P<changed>\S+) from (?P<old>[^\n]+?) to (?P<new>[^\n]+) -->"
    r"|<!-- picture (?P<picture>\S+) -->"
    r"|<!-- in (?P<book>\S+) give (?P<card>[^=\n]+) (?P<cells>\w+=[^\n]+) -->"
    r"|```console\n(?P<session>.*?)```"
    r"|```(?P<stray>yaml|rules)\n",
    re.S,
)


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


def yaml_blocks(name):
    return re.findall(r"```yaml\n(.*?)```", page(name), re.S)


def edit(path, change):
    file = Path(path)
    file.parent.mkdir(exist_ok=True)
    file.write_text(change(file.read_text("utf-8") if file.exists() else ""), "utf-8")


def follow(step, capsys):
    assert not step["stray"], "this block belongs to no file"
    if step["verb"]:
        edit(step["path"], lambda old: f"{old}\n" * (step["verb"] == "append") + step["text"])
    elif step["cut"]:
        edit(step["cut"], lambda old: old[: old.index(step["last"])] + step["last"] + "\n")
    elif step["changed"]:
        edit(
            step["changed"], lambda old: old.replace(step["old"], step["new"].replace(r"\n", "\n"))
        )
    elif step["picture"]:
        Image.new("RGB", (30, 20), "olive").save(step["picture"])
    elif step["book"]:
        book = load_workbook(step["book"])
        headings, *rows = book.active.rows
        (row,) = [row for row in rows if row[0].value == step["card"]]
        for heading, value in (pair.split("=") for pair in step["cells"].split()):
            row[[cell.value for cell in headings].index(heading)].value = value
        book.save(step["book"])
    else:
        for exchange in re.split(r"^\$ rulewright ", step["session"], flags=re.M)[1:]:
            command, *expected = exchange.splitlines()
            status = run(shlex.split(command))
            printed = capsys.readouterr().out.replace("\\", "/")
            lines = iter(printed.splitlines())
            assert [x for x in expected if x != "..." and x not in lines] == [], printed
            failure = r"^(error|UNTESTED)|[1-9] failed| is illegal"
            assert status == bool(re.search(failure, exchange, re.M))


@pytest.mark.parametrize("name", ["tutorial", "testing", "writing-a-game", "league", "scenarios"])
def test_a_page_can_be_followed(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    steps = list(STEP.finditer(page(name)))
    assert len(steps) >= 4
    for step in steps:
        follow(step, capsys)


@pytest.mark.parametrize(("name", "least"), [("cookbook", 20), ("house-rules", 4)])
def test_each_recipe_stands_alone_and_has_an_example_that_needs_it(name, least, tmp_path):
    recipes = yaml_blocks(name)
    (tmp_path / "pack.yaml").write_text(MANIFEST)
    for number, recipe in enumerate(recipes):
        (tmp_path / f"recipe-{number}.yaml").write_text(recipe, "utf-8")
    model = analysed([tmp_path])
    assert [str(found) for found in model.report.diagnostics] == []
    rules = rules_from(model)
    results = [run_example(rules, example) for example in program_of(rules).examples]
    assert [f"{x.example.title}: {x.failure}" for x in results if x.failure] == []
    assert [x.feature.name for x in mutate(model, rules, results) if not x.missed_by] == []
    files = {result.example.span.source for result in results}
    assert len(files) == len(recipes) >= least
    borrowed = [
        span.text
        for span, symbol in model.references
        if span.source in files and getattr(symbol, "span", span).source in files - {span.source}
    ]
    assert borrowed == []


def test_the_card_games_lines_are_its_own():
    files = (DOCS.parent / "content" / "night-market").rglob("*.*")
    source = "\n".join(file.read_text("utf-8") for file in files)
    code, table = re.findall(
        r"<!-- quote night-market -->\n(```.*?```|.*?\n\n)", page("writing-a-game"), re.S
    )
    quoted = [*code.strip("`").splitlines(), *re.findall(r"`(.+?)`", table)]
    assert len(quoted) > 15 and [line for line in quoted if line not in source] == []


def test_the_cookbook_indexes_every_recipe():
    headings = re.findall(r"^### (.+)", page("cookbook"), re.M)
    anchors = [re.sub(r"[^\w -]", "", x.lower()).replace(" ", "-") for x in headings]
    assert re.findall(r"\]\(#([^)]+)\)", page("cookbook")) == anchors


@pytest.mark.parametrize("sample", yaml_blocks("packs"), ids=lambda sample: sample.split(":")[0])
def test_the_mods_on_the_page_of_packs_have_no_mistakes(sample, tmp_path):
    path = tmp_path / "sample.yaml"
    path.write_text(sample if sample.startswith("format") else MANIFEST + sample, "utf-8")
    assert [str(found) for found in analysed([path]).report.diagnostics] == []
