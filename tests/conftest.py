import gc
import os
import signal
from tempfile import TemporaryDirectory

import pytest

_OBJECTS_PER_COLLECTION = 1_500_000


def pytest_configure(config):
    """Keeps the tests out of the user's own cache folder. The workers of one run share theirs."""
    if not hasattr(config, "workerinput"):
        folder = TemporaryDirectory(prefix="rulewright-tests-")
        config.add_cleanup(folder.cleanup)
        os.environ["RULEWRIGHT_CACHE"] = folder.name
    # A run in the background starts out deaf to Ctrl-C, which some tests send.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The tests keep many compiled packs alive, and each full collection goes over them all.
    gc.set_threshold(_OBJECTS_PER_COLLECTION)


@pytest.fixture
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def quick_collections():
    """Garbage is collected after each save of a watched pack. This spares it the other tests'."""
    gc.freeze()
    yield
    gc.unfreeze()


@pytest.fixture(autouse=True)
def _leaves_nothing_behind(request):
    """A game that is cut off is saved in the working folder, where Git would not show it."""
    root, not_a_cache = request.config.rootpath, "[!.]*"
    before = {*root.glob(not_a_cache)}
    yield
    assert {*root.glob(not_a_cache)} <= before, "a test that writes needs `in_an_empty_folder`"
