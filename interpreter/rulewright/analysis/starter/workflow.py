"""Writes a GitHub workflow that checks and tests the pack, or the packs, of its repository."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path

WORKFLOW = Path(".github", "workflows", "rulewright.yml")
_PUBLIC = re.compile(r"(git\+)?https://[\w.-]+/[\w./~+%-]+(@\w+)?")  # so with no password in it


def own_source() -> str | None:
    """The address that this very copy was installed from, if a runner could use it too."""
    origin = json.loads(distribution("rulewright").read_text("direct_url.json") or "{}")
    address = origin.get("url", "")
    if checkout := origin.get("vcs_info"):
        address = f"{checkout['vcs']}+{address}@{checkout['commit_id']}"
    return address if _PUBLIC.fullmatch(address) else None


def workflow_text(source: str | None) -> str:
    template = Path(__file__).with_name("workflow.yml.in").read_text("utf-8")
    return template.replace("@FALLBACK@", f" || '{source}'" if source else "")
