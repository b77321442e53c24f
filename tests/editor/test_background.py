"""The server goes on answering while a check runs, and never publishes a stale one."""

import asyncio
import threading

import pytest

from rulewright.editor.meanings import meaning_at
from rulewright.editor.server import Server
from rulewright.editor.workspace import Cursor, Workspace, real

PACK = "format: 1\nname: slow\nrules: |\n  value one = 1\n  value two = one + 1\n"
PATIENCE = 60  # seconds


@pytest.fixture
def path(tmp_path):
    (tmp_path / "slow.yaml").write_text(PACK)
    return real(tmp_path / "slow.yaml")


def test_an_edit_is_taken_during_a_check_and_only_its_own_result_is_published(path, monkeypatch):
    began, may_end, diagnostics = threading.Event(), threading.Event(), Workspace.diagnostics

    def held_up(workspace):
        began.set()
        assert may_end.wait(PATIENCE)
        return diagnostics(workspace)

    async def edit_twice():
        server, published = Server(), asyncio.Queue()
        server.publish = published.put_nowait
        server.packs.edit(path, PACK + "  value three = stale\n")
        server.check_soon(path)
        await asyncio.to_thread(began.wait, PATIENCE)
        server.packs.edit(path, PACK + "  value three = fresh\n")
        server.check_soon(path)
        may_end.set()
        return await asyncio.wait_for(published.get(), PATIENCE)

    monkeypatch.setattr(Workspace, "diagnostics", held_up)
    assert [x.span.text for x in asyncio.run(edit_twice())[path]] == ["fresh"]


def test_hover_only_waits_for_a_line_that_has_changed(path):
    workspace = Workspace()
    workspace.edit(path, PACK)
    first = workspace.analysis(path)
    workspace.edit(path, PACK + "  value three = two + 1\n")
    old, new = (meaning_at(workspace, Cursor(path, n, 17), at_once=True) for n in (5, 6))
    assert (old.symbol.name, new.symbol.name) == ("one", "two")
    assert old.analysis is first
    assert new.analysis is not first
