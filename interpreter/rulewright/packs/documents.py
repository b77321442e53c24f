"""Reads a YAML file that is no pack, such as a team or a campaign, with a pack's care."""

from collections.abc import Sequence
from pathlib import Path

from rulewright.diagnostics import Report
from rulewright.names import suggest
from rulewright.packs import limits
from rulewright.packs.decoding import decode, whole_file
from rulewright.packs.nodes import Mapping, Node, Scalar, describe, is_blank, key_of, members
from rulewright.packs.yaml_reader import read_yaml


def read_document(path: Path, report: Report) -> Node | None:
    with path.open("rb") as file:
        content = file.read(limits.FILE_BYTES + 1)
    return parse_document(str(path), content, report)


def parse_document(name: str, content: bytes, report: Report) -> Node | None:
    if len(content) > limits.FILE_BYTES:
        message = f"a file may have {limits.FILE_BYTES // limits.MEGABYTE} MB"
        report.error("too-big", message, whole_file(name))
        return None
    source = decode(name, content, report)
    return read_yaml(source, report) if source else None


class Form:
    """Reports the nodes that have the wrong shape, under one code, and takes them for empty."""

    def __init__(self, code: str, report: Report) -> None:
        self.code, self.report = code, report

    def error(self, message: str, node: Node, hint: str | None = None) -> None:
        self.report.error(self.code, message, node.span, hint)

    def pairs(self, node: Node | None, known: Sequence[str] = ()) -> list[tuple[Scalar, Node]]:
        """If the keys are `known`, any other is a mistake."""
        if not isinstance(node, Mapping):
            if node is not None and not is_blank(node):
                self.error(f"`key: value` pairs belong here, but this is {describe(node)}", node)
            return []
        for key, _ in node.pairs.values() if known else ():
            if key_of(key.text) not in map(key_of, known):
                self.error(f"there is no key called `{key.text}`", key, suggest(key.text, known))
        return [*node.pairs.values()]

    def words(self, node: Node | None) -> list[Scalar]:
        """A list of plain values, or one by itself."""
        for item in members(node):
            if not isinstance(item, Scalar):
                self.error(f"one name or value belongs here, but this is {describe(item)}", item)
        return [item for item in members(node) if isinstance(item, Scalar)]

    def word(self, node: Node | None) -> str:
        if isinstance(node, Scalar):
            return "" if node.is_null else node.text
        if node is not None:
            self.error(f"one name or value belongs here, but this is {describe(node)}", node)
        return ""
