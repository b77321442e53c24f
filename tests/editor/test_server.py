"""Drives `rulewright lsp` over standard input and output, with pygls as the editor."""

import asyncio
import sys

import pytest
from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

GAME = {
    "pack.yaml": """\
format: 1
name: duel
text: Two knights, one bridge.
cards:
  - name: Red Knight
    stats: {might: 3, guard: 2}
    powers: [Iron Will]
powers:
  Iron Will:
    text: Shrugs off one blow. ![x](picture.png)
    rules: |
      before Blow(target = bearer), once per Game: cancel
  Above the Fray:
    rules: |
      modify bearer.guard by +1
""",
    "core.rules": """\
scale Stance: low, high
kind Knight in cards:
  stats:
    might: Number
    guard: Number
  stance: Stance = low
  powers: list of Power = []
  track wounds = 0
kind Power on Knight in powers
# How hard a knight hits.
value force(knight: Knight, target: Knight) = knight.might - target.guard
event Blow(knight: Knight, target: Knight):
  step land: add force to target.wounds
round:
  phase Fight:
    let champion = create Red Knight
    do Blow(champion, champion)
    draw
""",
}
MOD = "format: 1\nname: mod\nrequires: [duel]\n"
POWER = MOD + "powers:\n  Fury:\n    rules: |\n      "
PATIENCE = 120  # seconds, so that a dead server fails the test


class Editor:
    def __init__(self, folder):
        self.folder, self.versions, self.published = folder, {}, {}
        self.loop = asyncio.new_event_loop()
        self.client = LanguageClient("editor", "1")
        self.news = asyncio.Event()

        @self.client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def receive(params):
            self.published[params.uri] = list(params.diagnostics)
            self.news.set()

        @self.client.feature(lsp.CLIENT_REGISTER_CAPABILITY)
        def register(params):
            for each in params.registrations:
                self.watched += [each.register_options["watchers"][0]["globPattern"]]

        self.watched = []
        watching = lsp.DidChangeWatchedFilesClientCapabilities(True, True)
        able = lsp.WorkspaceClientCapabilities(did_change_watched_files=watching)
        self.wait(self.client.start_io(sys.executable, "-m", "rulewright", "lsp", "--stdio"))
        self.ask("initialize", lsp.InitializeParams(lsp.ClientCapabilities(workspace=able)))
        self.tell("initialized", lsp.InitializedParams())

    def wait(self, work):
        return self.loop.run_until_complete(asyncio.wait_for(work, PATIENCE))

    def ask(self, method, params):
        async def request():
            return await self.client.protocol.send_request_async(method, params)

        return self.wait(request())

    def tell(self, method, params):
        async def notify():
            self.client.protocol.notify(method, params)

        self.wait(notify())

    def uri(self, name):
        return (self.folder / name).as_uri()

    def type(self, name, marked):
        """Puts this text in a file without saving it. `$` marks the cursor."""
        before, _, after = marked.partition("$")
        uri, text = self.uri(name), before + after
        version = self.versions[uri] = self.versions.get(uri, 0) + 1
        if version == 1:
            item = lsp.TextDocumentItem(uri, "rulewright", version, text)
            self.tell(lsp.TEXT_DOCUMENT_DID_OPEN, lsp.DidOpenTextDocumentParams(item))
        else:
            document = lsp.VersionedTextDocumentIdentifier(version, uri)
            changes = [lsp.TextDocumentContentChangeWholeDocument(text)]
            self.tell(
                lsp.TEXT_DOCUMENT_DID_CHANGE, lsp.DidChangeTextDocumentParams(document, changes)
            )
        units = len(before.rpartition("\n")[2].encode("utf-16-le")) // 2
        return {
            "text_document": lsp.TextDocumentIdentifier(uri),
            "position": lsp.Position(before.count("\n"), units),
        }

    def close_all(self):
        for uri in self.versions:
            params = lsp.DidCloseTextDocumentParams(lsp.TextDocumentIdentifier(uri))
            self.tell(lsp.TEXT_DOCUMENT_DID_CLOSE, params)
        self.versions.clear()

    def diagnostics(self, name, codes):
        """Waits until the file's diagnostics have these codes."""
        uri = self.uri(name)
        while uri not in self.published or [x.code for x in self.published[uri]] != codes:
            self.news.clear()
            self.wait(self.news.wait())
        return self.published[uri]

    def complete(self, text, name="mod.yaml"):
        params = lsp.CompletionParams(**self.type(name, text))
        return {item.label: item for item in self.ask(lsp.TEXT_DOCUMENT_COMPLETION, params)}

    def hover(self, text, name="mod.yaml"):
        return self.ask(lsp.TEXT_DOCUMENT_HOVER, lsp.HoverParams(**self.type(name, text)))

    def definition(self, text, name="mod.yaml"):
        params = lsp.DefinitionParams(**self.type(name, text))
        return self.places(self.ask(lsp.TEXT_DOCUMENT_DEFINITION, params))

    def places(self, locations):
        return [(x.uri.rpartition("/")[2], x.range.start.line + 1) for x in locations]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my\u00a0p\u00e4cks")
    (folder / "duel").mkdir()
    for name, text in GAME.items():
        (folder / "duel" / name).write_text(text, "utf-8")
    editor = Editor(folder)
    yield editor
    editor.ask("shutdown", None)
    editor.tell("exit", None)
    assert editor.wait(editor.client._server.wait()) == 0
    editor.wait(editor.client.stop())
    editor.loop.close()


@pytest.fixture
def editor(running):
    running.published.clear()
    yield running
    running.close_all()


def test_accents_that_stand_apart_shift_nothing(editor):
    line = 'after Blow(target = bearer): say "e\u0301e\u0301e\u0301 {target.wonds} {force}"'
    editor.type("mod.yaml", POWER + line)
    (found,) = editor.diagnostics("mod.yaml", ["unknown-name"])
    assert f"      {line}"[found.range.start.character : found.range.end.character] == "wonds"
    hover = editor.hover(POWER + line.replace("wonds", "wounds").replace("force", "forc$e"))
    assert hover.range.start.character == 7 + line.index("force")


def test_a_required_pack_is_watched_on_disk(editor):
    editor.type("mod.yaml", MOD)
    editor.diagnostics("mod.yaml", [])
    (path := editor.folder / "duel" / "more.rules").write_text("value a = nothing")
    for change, codes in (("Created", ["unknown-name"]), ("Deleted", [])):
        event = lsp.FileEvent(path.as_uri(), lsp.FileChangeType[change])
        editor.tell(
            lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, lsp.DidChangeWatchedFilesParams([event])
        )
        editor.diagnostics("duel/more.rules", codes)
        path.unlink(missing_ok=True)
    assert editor.watched[0] == "**/*"
    assert {"baseUri": editor.uri("duel"), "pattern": "**/*"} in editor.watched


def test_a_mistake_in_a_sheet_is_marked_on_its_row(editor):
    (editor.folder / "club").mkdir()
    (editor.folder / "club" / "roster.csv").write_text("Roster\nname,text\n,Nameless\n")
    editor.type("club/pack.yaml", MOD + "sheets: {cards: roster.csv}\n")
    (found,) = editor.diagnostics("club/roster.csv", ["bad-entry"])
    assert found.range.start.line == 2
    assert found.message.startswith("row 3, column A (name): this row has no name")


def test_a_requirement_that_runs_away_is_marked_and_the_server_goes_on(editor):
    slow = "any((1..9000) where count((1..9000) where it < 0) > 0)"
    editor.type("mod.yaml", f'{MOD}rules: |\n  requires slow: {slow} else "no"\n')
    editor.diagnostics("mod.yaml", ["over-budget"])
    editor.type("mod.yaml", MOD)
    editor.diagnostics("mod.yaml", [])


def test_a_loose_file_has_a_limit(editor):
    editor.type("big.rules", "value a = 1\n" * 100_000)
    editor.diagnostics("big.rules", ["too-big"])


def test_unsaved_text_is_checked_in_utf_16_columns(editor):
    line = 'after Blow(target = bearer): say "\U0001f3b2\U0001f3b2 {target.wonds}"'
    editor.type("mod.yaml", (POWER + line).replace("\n", "\r\n"))
    (found,) = editor.diagnostics("mod.yaml", ["unknown-name"])
    start = 6 + line.index("wonds") + 2
    assert found.range == lsp.Range(lsp.Position(6, start), lsp.Position(6, start + 5))
    assert "did you mean `wounds`?" in found.message
    editor.type("mod.yaml", POWER + line.replace("wonds", "wounds"))
    assert editor.diagnostics("mod.yaml", []) == []


def test_an_edit_to_a_game_shows_in_its_mod_and_goes_when_it_is_closed(editor):
    editor.type("mod.yaml", POWER + "modify bearer.wounds by +1")
    editor.type("duel/core.rules", GAME["core.rules"].replace("wounds", "cuts"))
    assert "wounds" in editor.diagnostics("mod.yaml", ["unknown-name"])[0].message
    editor.close_all()
    assert editor.diagnostics("mod.yaml", []) == []


def test_a_related_place_may_be_in_another_pack(editor):
    editor.type("mod.yaml", MOD + "rules: |\n  value force = 1\n")
    (found,) = editor.diagnostics("mod.yaml", ["same-name"])
    assert editor.places([x.location for x in found.related_information]) == [("core.rules", 11)]


def test_other_yaml_is_left_alone_and_a_stray_rule_file_is_only_parsed(editor):
    editor.type("compose.yaml", "services: [")
    editor.type("stray.rules", "value a = unknown\nvalue b = (\n")
    assert editor.complete("services:\n  $", "compose.yaml") == {}
    while not editor.published.get(editor.uri("stray.rules")):
        editor.news.clear()
        editor.wait(editor.news.wait())
    assert [x.range.start.line for x in editor.published[editor.uri("stray.rules")]] == [1]
    assert editor.diagnostics("compose.yaml", []) == []


@pytest.mark.parametrize(
    ("typed", "offered", "withheld"),
    [
        ("mod$", "modify", "bearer"),
        ("modify f$", "force", "Blow"),
        ("modify bearer.$", "guard", "bearer"),
        ("before $", "Blow", "force"),
        ("before Blow.$", "land", "Blow"),
        ("before Blow($", "target", "wounds"),
        ("before Blow(target = be$)", "bearer", "wounds"),
        ("before Blow(target = bearer), on$", "once per", "wounds"),
        ("after Blow if kn$", "knight", "might"),
        ("after Blow if target.$ > 1: stop", "wounds", "target"),
        ("after Blow if any(all Knight where it.$", "might", "it"),
        ("after Blow if target has $", "Above The Fray", "target"),
        ("after Blow if target has Iron W$", "Iron Will", "Red Knight"),
        ('after Blow: say "\U0001f3b2 {knight.$', "stance", "knight"),
        ("after Blow:\n        let spare = 1\n        add sp$\n        stop", "spare", "land"),
        ("after Blow:\n        for foe in all Knight:\n          if foe.$", "guard", "foe"),
        ("after Blow:\n        ch$", "choose", "knight"),
        ("value luck: St$", "Stance", "Blow"),
        ("after Blow if (kn$\n          and true), first:\n        stop", "knight", "might"),
    ],
)
def test_rules_are_completed_on_a_half_typed_line(editor, typed, offered, withheld):
    found = editor.complete(POWER + typed)
    assert offered in found
    assert withheld not in found


def test_a_rules_file_is_completed_too(editor):
    text = GAME["core.rules"].replace("knight.might - target.guard", "max(0, knight.mi$")
    assert "might" in editor.complete(text, "duel/core.rules")


@pytest.mark.parametrize("typed", ['after Blow: say "tar$', "# tar$", "after Blow: stop # a.$"])
def test_words_and_comments_are_not_completed(editor, typed):
    assert editor.complete(POWER + typed) == {}


@pytest.mark.parametrize(
    ("typed", "offered", "withheld"),
    [
        ("ca$", "cards", "might"),
        ("cards:\n  - name: Squire\n    st$", "stats", "might"),
        ("cards:\n  - name: Squire\n    stats: {might: 1, g$", "guard", "stance"),
        ("cards:\n  Squire:\n    stats:\n      $\n    stance: low", "might", "name"),
        ("cards:\n  - name: Squire\n    stance: $", "high", "stats"),
        ("cards:\n  - name: Squire\n    powers: [Iron Will, Ab$]", "Above the Fray", "Red Knight"),
        ("cards:\n  - name: Squire\n    powers:\n      - Ir$", "Iron Will", "might"),
        ("cards:\n  - like: $", "Red Knight", "Iron Will"),
        ("patch:\n  cards:\n    Red K$", "Red Knight", "Iron Will"),
        ("patch:\n  cards:\n    Red Knight: {powers: {add: [$", "Iron Will", "add"),
        ("disable: {powers: [$]}", "Iron Will", "Red Knight"),
    ],
)
def test_yaml_is_completed_by_the_games_kinds(editor, typed, offered, withheld):
    found = editor.complete(MOD + typed)
    assert offered in found
    assert withheld not in found


def test_a_completion_replaces_the_whole_name_and_describes_itself(editor):
    item = editor.complete(MOD + "patch:\n  powers:\n    Iron W$")["Iron Will"]
    assert (item.text_edit.range.start.character, item.text_edit.new_text) == (4, "Iron Will: ")
    assert "Shrugs off" in editor.ask(lsp.COMPLETION_ITEM_RESOLVE, item).documentation.value


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (POWER + "modify fo$rce(knight = bearer) by +1", "force(knight: Knight, target: Knight)"),
        (POWER + "modify fo$rce(knight = bearer) by +1", "How hard a knight hits."),
        (POWER + "deny Iron W$ill to bearer", "before Blow(target = bearer), once per Game"),
        (POWER + "deny Iron W$ill to bearer", r"\!\[x\]\(picture.png\)"),
        (
            POWER + "after Blow:\n        let foes = [knight]\n        remove fo$es",
            "list of Knight",
        ),
        (POWER + 'after Blow: say "\U0001f3b2\U0001f3b2 {co$unt([1])}"', "count("),
        (POWER + "after Bl$ow(target = if", "event Blow("),
        (MOD + "patch:\n  cards:\n    Red Knight: {stats: {mi$ght: 1}}", "Knight.might: Number"),
        ("format: 1\nname: mod\nrequires: [du$el]", "Two knights"),
    ],
)
def test_hover(editor, typed, expected):
    assert expected in editor.hover(typed).contents.value


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        (POWER + "after Bl$ow(target = bearer): stop", ("core.rules", 12)),
        (POWER + "after Blow.la$nd(target = bearer): stop", ("core.rules", 13)),
        (POWER + "after Blow:\n        let foe = knight\n        remove f$oe", ("mod.yaml", 8)),
        (MOD + "patch:\n  cards:\n    Red Kn$ight: {stance: high}", ("pack.yaml", 5)),
        (MOD + "patch:\n  cards:\n    Red Knight: {powers: [Above the$ Fray]}", ("pack.yaml", 13)),
    ],
)
def test_definitions_are_found_across_packs(editor, typed, place):
    assert editor.definition(typed) == [place]


def test_references(editor):
    at = editor.type("mod.yaml", POWER + "modify bearer.gu$ard by +1")
    params = lsp.ReferenceParams(lsp.ReferenceContext(include_declaration=True), **at)
    assert sorted(editor.places(editor.ask(lsp.TEXT_DOCUMENT_REFERENCES, params))) == [
        *[("core.rules", 5), ("core.rules", 11), ("mod.yaml", 7)],
        *[("pack.yaml", 6), ("pack.yaml", 15)],
    ]


def test_places_that_hold_nothing(editor):
    at = editor.type("mod.yaml", MOD) | {"position": lsp.Position(99, 99)}
    assert editor.ask(lsp.TEXT_DOCUMENT_HOVER, lsp.HoverParams(**at)) is None
    assert not editor.ask(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionParams(**at))
    at["text_document"] = lsp.TextDocumentIdentifier("untitled:new")
    assert not editor.ask(lsp.TEXT_DOCUMENT_DEFINITION, lsp.DefinitionParams(**at))
