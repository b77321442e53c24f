"""Takes one YAML file, and gives nodes that know their place, or reports why it cannot.

It works from the parser's events, which keep what loading would lose: spelling, position, repeated
keys and anchors. Wherever YAML would quietly mean something that the author did not, it reports.
"""

import re
from itertools import pairwise
from textwrap import dedent
from typing import Any, NoReturn

import yaml

from rulewright.diagnostics import Diagnostic, Excerpt, Related, Report, Source, Span
from rulewright.packs import aliases, limits, quoting, yaml_errors
from rulewright.packs.decoding import FORBIDDEN, character_name, span_at
from rulewright.packs.nodes import Items, Mapping, Node, Scalar, key_of, shown

_ODD_SPACE = r"[\xa0\u1680\u2000-\u200b\u202f\u205f\u2060\u3000]"
_TAB_INDENT = re.compile(r"^ *(\t)[ \t]*[^\s#]", re.MULTILINE)
# Within a sentence an odd space is only typography. These are the places where YAML needs a space.
_ODD_SPACE_IN_LAYOUT = re.compile(rf"^ *+(?:- ++)*+(?:-|[\w &'-]++:)?({_ODD_SPACE})", re.MULTILINE)
_CUT_BY_COMMENT = re.compile(r" +#[^\s#]")
# Sentences may wrap, and so may whatever is in brackets. Anywhere else, a second line is a wrong
# indent, unless the first was full, which is when a dumper starts one.
_FULL_LINE = 60
_RULE_AFTER_COMMENT = re.compile(r"#.*\n +(modify \S+ (by|to) |(before|after|grant|deny) [A-Z])")
_RULE_KEYS = ("rules", "examples", "add")
_PROSE_KEYS = frozenset(
    {"text", "title", "credits", "license", "source", "ruling", "assumption", "textonly"}
)


class _Unreadable(Exception):
    """A mistake has been reported, and reading on would only find what follows from it."""


def read_yaml(source: Source, report: Report) -> Node | None:
    """The file's content, or None if it has mistakes. An empty file is an empty mapping."""
    if not (_spacing_is_plain(source, report) and aliases.fits_one_file(source, report)):
        return None
    text = source.text.replace("\t", " ")
    found = Report()
    node = None
    try:
        node = _Reader(source, text, found).document()
    except _Unreadable:
        pass
    except aliases.Misused as misused:
        found.add(yaml_errors.symbol_error(aliases.span_of(misused.event, source)))
    except yaml.MarkedYAMLError as error:
        # What looked odd on the way to a broken line is usually that same mistake.
        if not any(earlier.code == "smart-quotes" for earlier in found.diagnostics):
            found = Report()
            found.add(yaml_errors.explain(error, source, text))
    for diagnostic in found.diagnostics:
        report.add(diagnostic)
    return None if found.failed else node


def _spacing_is_plain(source: Source, report: Report) -> bool:
    is_json = source.text.lstrip().startswith("{")
    if found := None if is_json else _TAB_INDENT.search(source.text):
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
        self.events = aliases.written_out(quoting.events_of(text))
        self.brackets = 0  # how many are open
        self.colons_missing = 0

    def document(self) -> Node:
        root: Node | None = None
        for event in self.events:
            if not isinstance(event, yaml.DocumentStartEvent):
                continue
            first = next(self.events)
            if isinstance(first, yaml.ScalarEvent) and not first.value:
                continue  # A `---` with nothing after it.
            if root is not None:
                message = "`---` starts a second document, and a pack file holds only one"
                hint = "delete this line, or put `#` before it"
                self.report.error("yaml-second-document", message, self.span(event), hint)
                raise _Unreadable
            root = self.node(first, 0, "")
        return root or Mapping(Span(self.source))

    def span(self, event: Any) -> Span:
        return aliases.span_of(event, self.source)

    def after(self, span: Span, length: int = 80) -> str:
        return self.lines[span.end_line - 1][span.end_column - 1 : span.end_column - 1 + length]

    def node(self, event: Any, depth: int, parent_key: str) -> Node:
        span = self.span(event)
        if self.colons_missing > limits.MESSAGES:
            raise _Unreadable
        if event.tag:
            self.refuse(yaml_errors.symbol_error(span))
        if isinstance(event, yaml.ScalarEvent):
            return self.scalar(event, span, parent_key)
        if depth >= limits.NESTING:
            self.refuse(yaml_errors.depth_error(span))
        self.brackets += (bracketed := bool(event.flow_style))
        node: Node
        if isinstance(event, yaml.SequenceStartEvent):
            node = self.items(span, bracketed, depth + 1, parent_key)
        else:
            node = self.mapping(span, bracketed, depth + 1)
        self.brackets -= bracketed
        return node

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
        return Items(self.extent(start, items[-1].span if items else start, event), items)

    def mapping(self, start: Span, bracketed: bool, depth: int) -> Mapping:
        pairs: dict[str, tuple[Scalar, Node]] = {}
        last, broken = start, False
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.key(event, depth)
            folded = key_of(key.text)
            value = self.node(next(self.events), depth, folded)
            last = value.span
            if bracketed and not self.has_colon(key):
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
        return Mapping(self.extent(start, last, event), pairs)

    def extent(self, start: Span, last: Span, closer: Any) -> Span:
        """A last item that is an alias is written further up."""
        end = self.span(closer)
        return start.through(end if self.brackets or last[1:3] < start[1:3] else last)

    def has_colon(self, key: Scalar) -> bool:
        """A dumper puts `?` before a long key, and then its colon may be on the next line."""
        rest = self.after(key.span).strip() or self.lines[key.span.end_line].lstrip()
        return rest.startswith(":")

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
        if event.style == "|":
            return Scalar(self.without_blank_end(span), text, True, self.excerpt(text, span))
        if event.style == ">":
            span = self.without_blank_end(span)
            return Scalar(span, text, True, self.dumped_rules(event, span, parent_key))
        if not event.style:
            self.check_plain(text, span, parent_key)
        elif found := FORBIDDEN.search(text):
            self.report.error(
                "bad-character",
                f"a `\\` in this text makes an invisible character ({character_name(found[0])})",
                span,
                "for a backslash itself, write `\\\\` or use single quotes",
            )
        block, padded = self.dumped_rules(event, span, parent_key), text != text.strip()
        return Scalar(span, text.strip(), bool(event.style), block, text if padded else None)

    def dumped_rules(self, event: Any, span: Span, parent_key: str) -> Excerpt | None:
        """Lines that a person meant to keep apart would be joined here, so those are left out."""
        if parent_key not in _RULE_KEYS:
            return None
        text, style = dedent(event.value), event.style or ""
        if span.text in (text, style + text + style) or not text.strip():
            return None
        if style == ">" and not self.is_dumped(span._replace(line=span.line + 1)):
            return None
        if style == ">" and _RULE_AFTER_COMMENT.search(span.text):
            return None
        if style in ("'", '"') and "\n" not in text and not self.is_dumped(span):
            return None
        return Excerpt(quoting.decoded(text, span, style), text)

    def is_dumped(self, span: Span) -> bool:
        """Whether each line that runs on into the next is full."""
        lines = self.lines[span.line - 1 : span.end_line]
        least = min((_indent(line) for line in lines[1:] if line.strip()), default=0)
        return bool(self.brackets) or all(
            len(line) + len(rest.split()[0]) >= _FULL_LINE
            for line, rest in pairwise(lines)
            if line.strip() and rest.strip() and max(_indent(line), _indent(rest)) <= least
        )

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
        in_list = self.lines[span.line - 1][: span.column - 1].strip() == "-"
        for number in range(span.line + 1, span.end_line + 1):
            line = self.lines[number - 1]
            words = line.strip()
            is_full = self.is_dumped(Span(self.source, number - 1, 1, number))
            is_item = words.startswith("- ") and (in_list or not is_full)
            if words and (is_item or not (is_full or parent_key in _PROSE_KEYS)):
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


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
