"""What a mod's own repository needs."""

import json
import os
import subprocess
from pathlib import Path

import pytest
import yaml

from rulewright.analysis.starter import workflow

REFUSING = """\
before Muster if games > 0: refuse "The season is over."
situation late:
  let first_player = first(players)
  refuse "Too late."
example "it":
"""


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ('set games to 1; do Setup; expect refused_with("season is over")', None),
        ('given late; expect refused_with("late")', None),
        ('do Setup; expect not refused_with("season")', None),
        ('do Setup; expect refused_with("season")', "unmet-expectation"),
        ('set games to 1; do Setup; expect refused_with("winter")', "example-refused"),
        ("set games to 1; do Setup; expect games = 1", "example-refused"),
        ("given late; expect first_player.wins = 0", "example-refused"),
    ],
)
def test_an_example_can_expect_a_refusal(run, mod, body, code):
    rules = REFUSING + "".join(f"  {line}\n" for line in body.split("; "))
    printed = run("test", mod(rules), "--json")[1]
    (example,) = json.JSONDecoder().raw_decode(printed)[0]["examples"]
    assert example.get("failure", {}).get("code") == code


def test_a_bundle_tests_each_of_its_packs_without_the_mods_above_it(run, mod):
    base = (
        'value prize = 1\nexample "base":\n  expect prize = 1\nexample "bad":\n  expect prize = 5'
    )
    mod(base, "base")
    mod('modify prize to 2\nexample "top":\n  expect prize = 2', "top", "base")
    assert run("bundle", "top.yaml", "-o", "all.zip")[0] == 0
    status, printed = run("test", "all.zip", "--json")
    results = {each["title"]: each["passed"] for each in json.loads(printed)["examples"]}
    assert (status, results) == (1, {"top": True, "base": True, "bad": False})


def test_alternative_mods_are_checked_one_at_a_time(run, mod):
    for cost, name in enumerate(["cheap", "dear"]):
        patch = f"patch: {{cards: {{Giant: {{cost: {cost}}}}}}}\n"
        mod(f'example "{name}":\n  expect Giant.cost = {cost}', name, more=patch)
    Path("README.md").write_text("Our mods.")
    Path("ann.yaml").write_text("name: Ann\nteam: Reds\n")
    status, printed = run("check", "cheap.yaml", "dear.yaml")
    assert status == 1 and "add --each" in printed
    assert run("check", "--each", *sorted(Path().iterdir()))[0] == 0
    assert run("check", *sorted(Path().iterdir())) == run("check", ".")
    assert run("check", ".") == (0, "No mistakes found in cheap.yaml, dear.yaml, ladder.yaml.\n")
    assert run("test", ".") == (0, "2 passed, 0 failed\n")
    mod("after Gaol: draw", "broken")
    assert run("check", ".")[0] == run("check", "--each", "cheap.yaml", "broken.yaml")[0] == 1


def steps_of(repository):
    return yaml.safe_load((repository / workflow.WORKFLOW).read_text())["jobs"]["check"]["steps"]


@pytest.mark.parametrize(("name", "top"), [("duel", "duel"), ("mods/duel.yaml", "mods")])
def test_the_commands_of_a_new_workflow_pass(run, monkeypatch, name, top):
    assert run("new", name, "--workflow")[0] == 0
    monkeypatch.chdir(top)
    commands = [step["run"].split() for step in steps_of(Path())[-2:]]
    assert [(words[1], run(*words[1:])[0]) for words in commands] == [("check", 0), ("test", 0)]
    workflow.WORKFLOW.write_text("mine")
    assert "left as it is" in run("new", ".", "--workflow")[1]
    assert workflow.WORKFLOW.read_text() == "mine"


@pytest.mark.skipif(os.name != "posix", reason="the workflow runs on Linux")
def test_a_workflow_never_installs_by_a_bare_name(run):
    run("new", ".", "--workflow")
    script = 'python() { echo "$@"; }\n' + steps_of(Path())[2]["run"]

    def install(source):
        environment = {**os.environ, "SOURCE": source}
        done = subprocess.run(
            ["sh", "-ec", script], env=environment, capture_output=True, text=True
        )
        return done.stdout.split()[-1] if done.returncode == 0 else None

    address = "git+https://example.org/club/rulewright@abc"
    assert [*map(install, ["", "rulewright", address])] == [None, None, address]
    Path(".github/rulewright-0.1.0-py3-none-any.whl").touch()
    assert install("") == ".github/rulewright-0.1.0-py3-none-any.whl"


@pytest.mark.parametrize(
    ("address", "source"),
    [
        ("https://example.org/club/rulewright", "git+https://example.org/club/rulewright@abc"),
        ("https://me:secret@example.org/club/rulewright", None),
        ("file:///home/me/rulewright", None),
    ],
)
def test_a_workflow_pins_a_public_source(monkeypatch, address, source):
    origin = {"url": address, "vcs_info": {"vcs": "git", "commit_id": "abc"}}
    monkeypatch.setattr(
        "importlib.metadata.PathDistribution.read_text", lambda *_: json.dumps(origin)
    )
    assert workflow.own_source() == source
