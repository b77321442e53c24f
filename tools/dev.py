"""Sets up a private environment in .venv, then runs something in it. It needs only Python 3.11+.

python3 tools/dev.py demo    two bots play a game to its end
python3 tools/dev.py test    the tests; further arguments go to pytest
python3 tools/dev.py lint    ruff, mypy and import-linter
python3 tools/dev.py setup   only installs what those two need
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")

# Each task: what to install, and its commands.
TASKS = {
    "demo": (".", [["rulewright", "play", "mercs-2", "--players", "smart,smart"]]),
    "setup": (".[dev]", []),
    "test": (".[dev]", [["pytest", "-q", "-n", "auto", "--dist", "worksteal"]]),
    "lint": (
        ".[dev]",
        [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]],
    ),
}


def run(program: str, *arguments: str) -> None:
    status = subprocess.run([PROGRAMS / program, *arguments], cwd=ROOT, check=False).returncode
    if status:
        sys.exit(status)


def install(target: str) -> None:
    """Installs the project, unless this version of its requirements is there already."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + target.encode()).hexdigest()
    stamp = ENVIRONMENT / f"installed-{wanted[:16]}"
    if not stamp.exists():
        print("Setting up .venv ...", flush=True)
        venv.create(ENVIRONMENT, with_pip=True)
        run(
            "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target
        )
        stamp.touch()


def main(task: str = "", *extra: str) -> None:
    if task not in TASKS:
        sys.exit(__doc__)
    if sys.version_info < (3, 11):  # noqa: UP036 - this is what an older Python gets to see
        sys.exit("Rulewright needs Python 3.11 or later.")
    target, commands = TASKS[task]
    install(target)
    for command in commands:
        run(*command, *extra)


if __name__ == "__main__":
    main(*sys.argv[1:])
