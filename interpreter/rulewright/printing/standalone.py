"""The frame of a page that needs nothing from outside itself."""

from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path

from rulewright.paths import write_whole


def standalone(title: str, style: str, body: str, script: str = "") -> str:
    """Its policy lets only this very style and script run, and lets nothing be fetched."""
    scripts = f"; script-src {_digest(script)}" if script else ""
    policy = f"default-src 'none'; img-src data:; style-src {_digest(style)}{scripts}"
    module = f'<script type="module">{script}</script>\n' if script else ""
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<title>{escape(title)}</title>\n<link rel="icon" href="data:,">\n'
        f"<style>{style}</style>\n</head>\n<body>\n{body}\n{module}</body>\n</html>\n"
    )


def write_text(path: Path, page: str) -> None:
    write_whole(path, page.encode(errors="replace"))


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
