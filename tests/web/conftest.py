import shutil
from contextlib import ExitStack, contextmanager, nullcontext
from functools import cache
from pathlib import Path
from threading import Thread
from time import time_ns

import pytest

from rulewright.game.rules import analysed, rules_from
from rulewright.printing.deck import Deck
from rulewright.web.host import Host
from rulewright.web.workbench.bench import Workbench

DUEL = str(Path(__file__).with_name("duel.yaml"))
PATIENCE = 180_000  # milliseconds: a wait costs nothing unless its test fails
# These halve Chromium's cost: it emulates no graphics card, and readies no toolbar or spare tab.
THRIFT = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--js-flags=--jitless",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,"
    "SpareRendererForSitePerProcess,RenderDocument,PaintHolding,Translate,MediaRouter,"
    "OptimizationHints",
]


@cache
def _deck(pack):
    table = analysed([pack], examples=False)
    return Deck(rules_from(table), table)


@pytest.fixture
def deck_of():
    return _deck


@pytest.fixture
def duel():
    return _deck(DUEL)


@pytest.fixture
def duel_path():
    return DUEL


@contextmanager
def _serving(host, packs):
    from rulewright.web.server import address_of, listen, make_server

    bench = Workbench(host, packs)
    with listen(0) as listener, bench.following(time_ns()) if packs else nullcontext():
        port = listener.getsockname()[1]
        server = make_server(host, port, "sesame", bench)
        thread = Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield address_of(port, "sesame")
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture
def serve():
    """Starts a table on a free port, and gives its host and its address.

    Given the packs that the deck was read from, it follows their files.
    """
    pytest.importorskip("uvicorn", reason="the `web` extra is not installed")
    with ExitStack() as running:
        yield lambda deck, packs=(): (
            host := Host(deck),
            running.enter_context(_serving(host, packs)),
        )


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        pytest.skip("Chromium is not on the PATH")
    with playwright.sync_playwright() as driver:
        launched = driver.chromium.launch(executable_path=program, args=THRIFT)
        yield launched
        launched.close()


@pytest.fixture
def page(browser, serve, request):
    """Fails the test if anything reaches the console, or is fetched from elsewhere.

    It depends on `serve` so that it closes first, and no late request finds the server gone.
    Tests may pass it a `device`.
    """
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE)
    is_tablet = "device" in request.fixturenames and request.getfixturevalue("device") == "touch"
    size = {"width": 768, "height": 1024} if is_tablet else {"width": 1280, "height": 720}
    page = browser.new_page(viewport=size, has_touch=is_tablet, reduced_motion="reduce")
    page.set_default_timeout(PATIENCE)
    problems, fetched = [], []
    page.on("console", lambda message: problems.append(message.text))
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("request", lambda request: fetched.append(request.url))
    yield page
    page.close()
    assert problems == []
    assert [url for url in fetched if not url.startswith(("http://127.0.0.1:", "file:"))] == []
