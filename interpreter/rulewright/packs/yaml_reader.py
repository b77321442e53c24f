"""Takes one YAML file, and gives nodes that know their place, or reports why it cannot.

It works from the parser's events, which keep what loading would lose: spelling, position, repeated
keys and anchors. Wherever YAML would quietly mean something that the author did not, it reports.
"""

import re
from collections.abc import Iterator
from typing import Any, NoReturn

import yaml

from rulewright.diagnostics import Diagnostic, Excerpt, Related, Report, Source, Span
from rulewright.packs import limits, yaml_errors
from rulewright.packs.decoding import FORBIDDEN, character_name, span_at
from rulewright.packs.nodes import Items, Mapping, Node, Scalar, key_of, shown

_ODD_SPACE = r"[\xa0\u1680\u2000-\u200b\u202f\u205f\u2060\u3000]"
_TAB_INDENT = re.compile(r"^ *(\t)[ \t]*[^\s#]", re.MULTILINE)
# Within a sentence an odd space is only typography. These are the places where YAML needs a space.
_ODD_SPACE_IN_LAYOUT = re.compile(rf"^ *+(?:- ++)*+(?:-|[\w &'-]++:)?({_ODD_SPACE})", re.MULTILINE)
_CUT_BY_COMMENT = re.compile(r" +#[^\s#]")
# Only sentences may wrap. Anywhere else, a second line is a wrong indent or a lost comma.
_PROSE_KEYS = frozenset(
    {"text", "title", "credits", "license", "source", "ruling", "assumption", "textonly"}
)


class _Unreadable(Exception):
    """A mistake has been reported, and reading on would only find what follows from it."""


def read_yaml(source: Source, report: Report) -> Node | None:
    """The file's content, or None if it has mistakes. An empty file is an empty mapping."""
    if not _spacing_is_plain(source, report):
        return None
    # A tab between words can only mean a space.
    text = source.text.replace("\t", " ")
    found = Report()
    node = None
    try:
        node = _Reader(source, text, found).document()
    except _Unreadable:
        pass
    except yaml.MarkedYAMLError as error:
        # What looked odd on the way to a broken line is usually that same mistake.
        if not any(earlier.code == "smart-quotes" for earlier in found.diagnostics):
            found = Report()
            found.add(yaml_errors.explain(error, source, text))
    for diagnostic in found.diagnostics:
        report.add(diagnostic)
    return None if found.failed else node


def _spacing_is_plain(source: Source, report: Report) -> bool:
    if found := _TAB_INDENT.search(source.text):
        message = "this line is indented with a tab, and YAML allows only spaces"
        hint = "replace the tabs in this file with spaces"
        report.error("yaml-tab", message, span_at(source, found.start(1)), hint)
    elif found := _ODD_SPACE_IN_LAYOUT.search(source.text):
        message = f"this is not an ordinary space ({character_name(found[1])})"
        hint = "type it again with the space bar; such spaces come with text copied from web pages"
        report.error("bad-character", message, span_at(source, found.start(1)), hint)
    return found is None


class _Reader:
    def __init__(self, source: Source, text: str, report: Report) -> None:
        self.source = source
        self.lines = [*text.split("\n"), ""]
        self.report = report
        if not yaml.__with_libyaml__:  # PyYAML's other parser reads some files differently.
            raise OSError("this PyYAML was built without libyaml: install one of its wheels")
        self.events: Iterator[Any] = yaml.parse(text, yaml.CSafeLoader)
        self.colons_missing = 0

    def document(self) -> Node:
        root: Node | None = None
        for event in self.events:
            if not isinstance(event, yaml.DocumentStartEvent):
                continue
            if root is not None:
                message = "`---` starts a second document, and a pack file holds only one"
                hint = "delete this line, or put `#` before it"
                self.report.error("yaml-second-document", message, self.span(event), hint)
                raise _Unreadable
            root = self.node(next(self.events), 0, "")
        if root is None or (isinstance(root, Scalar) and not root.text):
            return Mapping(Span(self.source))
        return root

    def span(self, event: Any) -> Span:
        start, end = event.start_mark, event.end_mark
        return Span(self.source, start.line + 1, start.column + 1, end.line + 1, end.column + 1)

    def after(self, span: Span, length: int = 80) -> str:
        return self.lines[span.end_line - 1][span.end_column - 1 : span.end_column - 1 + length]

    def node(self, event: Any, depth: int, parent_key: str) -> Node:
        span = self.span(event)
        if self.colons_missing > limits.MESSAGES:
            raise _Unreadable
        if isinstance(event, yaml.AliasEvent) or event.anchor or event.tag:
            self.refuse(yaml_errors.symbol_error(span))
        if isinstance(event, yaml.ScalarEvent):
            return self.scalar(event, span, parent_key)
        if depth >= limits.NESTING:
            self.refuse(yaml_errors.depth_error(span))
        if isinstance(event, yaml.SequenceStartEvent):
            return self.items(span, bool(event.flow_style), depth + 1, parent_key)
        return self.mapping(span, bool(event.flow_style), depth + 1)

    def items(self, start: Span, bracketed: bool, depth: int, parent_key: str) -> Items:
        items: list[Node] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            item = self.node(event, depth, parent_key)
            if isinstance(item, Scalar) and not item.text and not item.quoted:
                self.report.error(
                    "empty-item",
                    "this `-` starts a list item, but nothing follows it",
                    item.span._replace(column=max(item.span.column - 1, 1)),
                    'delete it; for a dash as on a card, write "-" in quotes',
                )
            items.append(item)
        return Items(start.through(self.span(event) if bracketed else items[-1].span), items)

    def mapping(self, start: Span, bracketed: bool, depth: int) -> Mapping:
        pairs: dict[str, tuple[Scalar, Node]] = {}
        last, broken = start, False
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.key(event, depth)
            folded = key_of(key.text)
            value = self.node(next(self.events), depth, folded)
            last = value.span
            if bracketed and not self.after(key.span).lstrip().startswith(":"):
                # A text cut at its commas falls into several pieces, for one reason.
                if not broken:
                    self.report_no_colon(key.span, in_braces=True)
                broken = True
            elif not key.quoted and re.match(r"[\w -]+ [\[{]", key.text):
                self.report_no_colon(key.span)
            elif folded in pairs:
                self.report_repeat(key, pairs[folded][0])
            else:
                pairs[folded] = (key, value)
        return Mapping(start.through(self.span(event) if bracketed else last), pairs)

    def key(self, event: Any, depth: int) -> Scalar:
        key = self.node(event, depth, "")
        if not isinstance(key, Scalar) or not key.text:
            message = "a key must be a name, followed by `:` and its value"
            hint = "look for doubled brackets; text that starts with `{` or `[` needs quotes"
            self.report.error("yaml-syntax", message, key.span, hint)
            raise _Unreadable
        if key.text == "<<" and not key.quoted:
            self.refuse(yaml_errors.symbol_error(key.span))
        return key

    def refuse(self, error: Diagnostic) -> NoReturn:
        self.report.add(error)
        raise _Unreadable

    def report_no_colon(self, span: Span, in_braces: bool = False) -> None:
        self.colons_missing += 1
        self.report.add(yaml_errors.colon_error(span, in_braces))

    def report_repeat(self, key: Scalar, first: Scalar) -> None:
        message = f"{shown(key.text)} is given twice; it is also on line {first.span.line}"
        hint = "keep one of them; if a new list item starts here, put `- ` before it"
        related = [Related(first.span, "first given here")]
        self.report.error("duplicate-key", message, key.span, hint, related)

    def scalar(self, event: Any, span: Span, parent_key: str) -> Scalar:
        text: str = event.value
        if event.style in ("|", ">"):
            block = self.excerpt(text, span) if event.style == "|" else None
            return Scalar(self.without_blank_end(span), text, True, block)
        if not event.style:
            self.check_plain(text, span, parent_key)
        elif found := FORBIDDEN.search(text):
            self.report.error(
                "bad-character",
                f"a `\\` in this text makes an invisible character ({character_name(found[0])})",
                span,
                "for a backslash itself, write `\\\\` or use single quotes",
            )
        return Scalar(span, text.strip(), bool(event.style))

    def excerpt(self, text: str, span: Span) -> Excerpt:
        for index, line in enumerate(text.split("\n"), span.line):
            if line.strip():
                return Excerpt(self.source, text, span.line + 1, len(self.lines[index]) - len(line))
        return Excerpt(self.source, text, span.line + 1)

    def without_blank_end(self, span: Span) -> Span:
        line, column = span.end_line, span.end_column
        while line > span.line and not self.lines[line - 1][: column - 1].strip():
            line -= 1
            column = len(self.lines[line - 1]) + 1
        return span._replace(end_line=line, end_column=column)

    def check_plain(self, text: str, span: Span, parent_key: str) -> None:
        if span.end_line > span.line:
            self.check_wrapped(span, parent_key)
        if text and text[0] in yaml_errors.CURLY_QUOTES:
            # A sentence may open with a quotation, which then closes before the end.
            closes_within = any(letter in yaml_errors.CURLY_QUOTES for letter in text[1:-1])
            if parent_key not in _PROSE_KEYS or not closes_within:
                self.report.add(yaml_errors.quotes_error(span))
        if _CUT_BY_COMMENT.match(self.after(span)):
            message = "`#` starts a comment, so the rest of this line is ignored"
            hint = "put the whole text in quotes; if it is a comment, put a space after the `#`"
            self.report.warning("hash-in-text", message, span, hint)

    def check_wrapped(self, span: Span, parent_key: str) -> None:
        for number in range(span.line + 1, span.end_line + 1):
            line = self.lines[number - 1]
            words = line.strip()
            if words and (parent_key not in _PROSE_KEYS or words.startswith("- ")):
                column = len(line) - len(line.lstrip()) + 1
                rest = Span(self.source, number, column, number, len(line) + 1)
                self.report_run_on(span, rest, parent_key)
                return

    def report_run_on(self, whole: Span, rest: Span, parent_key: str) -> None:
        before = self.lines[whole.line - 1][: whole.column - 1]
        if parent_key in ("rules", "examples"):
            message = f"`{parent_key}` that take several lines are written as a `|` block"
            hint = "put `|` after the colon, and the rules on indented lines below it"
            self.report.error("rules-not-block", message, whole, hint)
        elif not before.strip():
            self.report_no_colon(whole)
        else:
            message = "this line is read as more of the value on the line before it"
            hint = "line it up with its neighbours, or end the line before with a comma in brackets"
            related = [Related(whole, "the value starts here")]
            self.report.error("yaml-run-on", message, rest, hint, related)
