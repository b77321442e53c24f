import shutil
from pathlib import Path

import pytest

from rulewright import cli


@pytest.fixture
def run(in_an_empty_folder, capsys):
    """Runs a command beside a copy of the ladder, and gives its status and all that it printed."""
    shutil.copy(Path(__file__).with_name("ladder.yaml"), "ladder.yaml")

    def run(*words):
        status = cli.run([*map(str, words)])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def mod():
    def write(rules, name="mod", requires="ladder", more=""):
        indented = "".join(f"  {line}\n" for line in rules.splitlines())
        text = f"format: 1\nname: {name}\nrequires: [{requires}]\n{more}rules: |\n{indented}"
        Path(f"{name}.yaml").write_text(text, "utf-8")
        return f"{name}.yaml"

    return write
