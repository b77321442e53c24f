"""Speaks the Language Server Protocol, and turns its places into ours and back."""

import asyncio
import gc
import re
from bisect import bisect_right
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from rulewright.compiler.model.symbols import Event, Field, Value
from rulewright.compiler.model.types import Kind, Scale
from rulewright.diagnostics import Diagnostic, Source, Span
from rulewright.editor.completion import Completion, complete
from rulewright.editor.meanings import Meaning, definition_of, describe, meaning_at, uses_of
from rulewright.editor.suggestions import Suggestion
from rulewright.editor.workspace import Cursor, Workspace, path_of
from rulewright.engine.library import Builtin
from rulewright.packs.decoding import normalised
from rulewright.paths import real

_AtCursor = lsp.HoverParams | lsp.DefinitionParams | lsp.ReferenceParams | lsp.CompletionParams
_PAUSE = 0.25  # seconds without typing before the packs are checked
_REST = 3  # seconds
_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}
_ICONS: dict[type, lsp.CompletionItemKind] = {
    Kind: lsp.CompletionItemKind.Class,
    Event: lsp.CompletionItemKind.Event,
    Field: lsp.CompletionItemKind.Field,
    Value: lsp.CompletionItemKind.Property,
    Scale: lsp.CompletionItemKind.Enum,
    Builtin: lsp.CompletionItemKind.Function,
}


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("rulewright", version("rulewright"), lsp.TextDocumentSyncKind.Full)
        self.packs = Workspace()
        self.uris: dict[Path, str] = {}  # as the editor spells them, which may be through a link
        self.marked: set[Path] = set()
        self.pending: asyncio.TimerHandle | None = None
        self.changed: set[Path] = set()  # since the latest check began
        self.checking: asyncio.Task[None] | None = None
        self.offered = Completion(1, [])
        self.watching = lsp.DidChangeWatchedFilesClientCapabilities()
        self.watched: set[Path] = set()
        self.is_shut_down = False

    def path(self, uri: str) -> Path | None:
        name = to_fs_path(uri) if uri.startswith("file:") else None
        return real(name) if name else None

    def uri(self, path: Path) -> str:
        return self.uris.get(path) or path.as_uri()

    def position(self, source: Source, line: int, column: int) -> lsp.Position:
        before = source.line(line)[: column - 1]
        if not before.isascii():
            typed = self.typed_line(path_of(source), line) or before
            ends = range(len(typed) + 1)
            end = bisect_right(ends, len(before), key=lambda end: len(normalised(typed[:end])))
            before = typed[: end - 1]
        return lsp.Position(line - 1, self.workspace.position_codec.client_num_units(before))

    def typed_line(self, path: Path, number: int) -> str:
        """A line as the editor has it, where an accent may be a character by itself."""
        with suppress(OSError, UnicodeError, IndexError):
            text = self.workspace.get_text_document(self.uri(path)).source
            return re.split(r"\r\n?|\n", text, maxsplit=number)[number - 1]
        return ""

    def range(self, span: Span) -> lsp.Range:
        if cell := span.cell:
            return lsp.Range(lsp.Position(cell.line - 1, 0), lsp.Position(cell.line, 0))
        start = span.line, span.column
        end = max(start, (span.end_line, span.end_column))
        return lsp.Range(self.position(span.source, *start), self.position(span.source, *end))

    def locations(self, spans: list[Span]) -> list[lsp.Location]:
        """Places inside a zip are left out, since no editor could open them."""
        placed = [(path_of(span.source), span) for span in spans]
        return [
            lsp.Location(self.uri(path), self.range(span))
            for path, span in placed
            if path in self.uris or path.is_file()
        ]

    def cursor(self, params: _AtCursor) -> Cursor | None:
        path, at = self.path(params.text_document.uri), params.position
        if path is None or path not in self.packs.texts:
            return None
        letters = units = 0
        for letter in (typed := self.typed_line(path, at.line + 1)):
            units += self.workspace.position_codec.client_num_units(letter)
            letters += units <= at.character
        return Cursor(path, at.line + 1, len(normalised(typed[:letters])) + 1)

    def meaning(self, params: _AtCursor, *, at_once: bool = False) -> Meaning | None:
        cursor = self.cursor(params)
        return meaning_at(self.packs, cursor, at_once=at_once) if cursor else None

    def check_soon(self, *changed: Path) -> None:
        self.changed.update(changed)
        if self.pending is not None:
            self.pending.cancel()
        self.pending = asyncio.get_running_loop().call_later(_PAUSE, self.check)

    def check(self) -> None:
        if self.checking is None or self.checking.done():
            self.checking = asyncio.create_task(self.check_in_thread())
        else:
            self.check_soon()

    async def check_in_thread(self) -> None:
        """Checks a copy in another thread, so that requests are answered meanwhile."""
        copy, self.changed = self.packs.copy(), set()
        found = await asyncio.to_thread(copy.diagnostics)
        self.packs.adopt(copy, self.changed)
        if not self.changed:  # Otherwise the places are out of date, and another check is due.
            self.publish(found)
            for location in self.packs.locations() - self.watched:
                self.watch(location)
            # Earlier models are full of cycles. Collecting them would hold up someone who types.
            self.pending = asyncio.get_running_loop().call_later(_REST, gc.collect)

    def watch(self, location: Path | None = None) -> None:
        """Asks to hear of changes in the editor's folders, or in a pack, which may be elsewhere."""
        if not self.watching.dynamic_registration:
            return
        pattern: str | lsp.RelativePattern = "**/*"
        if location is not None:
            if not self.watching.relative_pattern_support:
                return
            self.watched.add(location)
            folder, inner = (location, "**/*") if location.is_dir() else (location.parent, "*")
            pattern = lsp.RelativePattern(folder.as_uri(), inner)
        wish = lsp.DidChangeWatchedFilesRegistrationOptions([lsp.FileSystemWatcher(pattern)])
        named = lsp.Registration(f"watch {location}", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, wish)
        self.client_register_capability(lsp.RegistrationParams([named]))

    def publish(self, found: dict[Path, list[Diagnostic]]) -> None:
        for path in sorted({*found, *self.marked, *self.packs.texts}):
            shown = [self.diagnostic(each) for each in found.get(path, ())]
            self.text_document_publish_diagnostics(
                lsp.PublishDiagnosticsParams(self.uri(path), shown)
            )
        self.marked = set(found)

    def diagnostic(self, found: Diagnostic) -> lsp.Diagnostic:
        return lsp.Diagnostic(
            self.range(found.span),
            f"{found.placed_message}\n{found.hint}" if found.hint else found.placed_message,
            _SEVERITIES[found.severity],
            found.code,
            source="rulewright",
            related_information=[
                lsp.DiagnosticRelatedInformation(location, related.message)
                for related in found.related
                for location in self.locations([related.span])
            ],
        )


server = Server()


@server.feature(lsp.INITIALIZED)
def initialized(_: lsp.InitializedParams) -> None:
    if (able := server.client_capabilities.workspace) and able.did_change_watched_files:
        server.watching = able.did_change_watched_files
    server.watch()


@server.feature(lsp.SHUTDOWN)
def shutdown(_: None) -> None:
    server.is_shut_down = True


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
@server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
def did_change(params: lsp.DidChangeTextDocumentParams) -> None:
    uri = params.text_document.uri
    if path := server.path(uri):
        server.uris[path] = uri
        server.packs.edit(path, server.workspace.get_text_document(uri).source)
        server.check_soon(path)


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def did_close(params: lsp.DidCloseTextDocumentParams) -> None:
    if path := server.path(params.text_document.uri):
        server.packs.close(path)
        server.check_soon(path)


@server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def did_change_on_disk(params: lsp.DidChangeWatchedFilesParams) -> None:
    for change in params.changes:
        path = server.path(change.uri)
        if path is None or ".git" in path.parts or path.name.endswith((".save.json", ".part")):
            continue
        if change.type != lsp.FileChangeType.Changed:
            server.packs.forget()
        server.packs.touch(path)
        server.check_soon(path)


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
def hover(params: lsp.HoverParams) -> lsp.Hover | None:
    meaning = server.meaning(params, at_once=True)
    if meaning and (text := describe(meaning.symbol, meaning.span.text, meaning.analysis)):
        return lsp.Hover(
            lsp.MarkupContent(lsp.MarkupKind.Markdown, text), server.range(meaning.span)
        )
    return None


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def definition(params: lsp.DefinitionParams) -> list[lsp.Location]:
    meaning = server.meaning(params)
    home = definition_of(meaning) if meaning else None
    return server.locations([home] if home else [])


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
def references(params: lsp.ReferenceParams) -> list[lsp.Location]:
    meaning = server.meaning(params)
    if meaning is None:
        return []
    home = definition_of(meaning) if params.context.include_declaration else None
    return server.locations(list(dict.fromkeys(filter(None, [home, *uses_of(meaning)]))))


@server.feature(
    lsp.TEXT_DOCUMENT_COMPLETION,
    lsp.CompletionOptions(trigger_characters=["."], resolve_provider=True),
)
def completion(params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    cursor = server.cursor(params)
    if cursor is None:
        return []
    server.offered = offered = complete(server.packs, cursor)
    source = Source(str(cursor.path), server.packs.texts[cursor.path])
    word = server.range(Span(source, cursor.line, offered.start, cursor.line, cursor.column))
    colon = "" if source.line(cursor.line)[cursor.column - 1 :].lstrip().startswith(":") else ": "
    return [
        lsp.CompletionItem(
            each.text,
            kind=_icon(each),
            detail=each.detail or None,
            sort_text=f"{rank:05}",
            text_edit=lsp.TextEdit(word, each.text + colon * each.is_key),
            data=rank,
        )
        for rank, each in enumerate(offered.suggestions)
    ]


@server.feature(lsp.COMPLETION_ITEM_RESOLVE)
def describe_completion(item: lsp.CompletionItem) -> lsp.CompletionItem:
    _, suggestions, analysis = server.offered
    for rank, each in enumerate(suggestions):
        if analysis and (rank, each.text) == (item.data, item.label):
            text = describe(each.symbol, each.text, analysis)
            item.documentation = lsp.MarkupContent(lsp.MarkupKind.Markdown, text) if text else None
    return item


def _icon(suggestion: Suggestion) -> lsp.CompletionItemKind:
    if suggestion.is_key:
        return lsp.CompletionItemKind.Property
    if suggestion.is_keyword:
        return lsp.CompletionItemKind.Keyword
    return _ICONS.get(type(suggestion.symbol), lsp.CompletionItemKind.Variable)
