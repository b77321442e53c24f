"""The wheel carries everything that a game needs, and plays away from the checkout."""

import json
import os
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
GAME = "mercs-conflict"  # the quickest to compile of those with a starter


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("[!.]*") if path.is_file()}


def test_the_wheel_plays_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    for folder in ("content", "grammar", "schemas"):
        assert files_in(site / "rulewright" / "_data" / folder) == files_in(ROOT / folder)
    (metadata,) = site.glob("*.dist-info/METADATA")
    assert "License-File: content/europas-ruiner/LICENSE.md" in metadata.read_text("utf-8")
    with tarfile.open(*(tmp_path / "dist").glob("*.tar.gz")) as sdist:
        assert not [name for name in sdist.getnames() if "node_modules" in name]

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(site)}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    assert python("-c", "import rulewright; print(rulewright.__file__)").startswith(str(site))
    play = ["play", GAME, "--players", "random,random", "--seed", "1", "--json"]
    assert json.loads(python("-m", "rulewright", *play, "--save", "game.json"))["rounds"] > 0
    python("-m", "rulewright", "replay", "game.json", "--html", "game.html")
    python("-m", "rulewright", "new", "my-mod", "--from", GAME)
    assert "0 failed" in python("-m", "rulewright", "test", "my-mod")
