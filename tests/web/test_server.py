"""The server's guards, and the `serve` command."""

import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager

import httpx
import pytest

from rulewright import Game, cli

START = {"players": ["human", "human"]}


@pytest.fixture
def client(serve, duel):
    with admitted(serve(duel)[1]) as client:
        yield client


@contextmanager
def admitted(address):
    with httpx.Client(base_url=address.partition("?")[0], trust_env=False, timeout=120) as client:
        assert client.get(address).status_code == 200
        yield client


def test_only_the_printed_address_lets_anyone_in(client):
    client.post("/api/start", json=START)
    with httpx.Client(base_url=client.base_url, trust_env=False, timeout=120) as other:
        for path in (
            "/",
            "/?token=",
            "/?token=s\u00e9same",
            "/api/save",
            "/static/play.js",
            "/workbench",
        ):
            assert other.get(path).status_code == 403
        for path in ("/api/undo", "/api/workbench/status"):
            assert other.post(path, json={"revision": 1}).status_code == 403
        assert not other.cookies
        assert "HttpOnly" in other.get("/?token=sesame").headers["set-cookie"]
        assert other.get("/api/save").status_code == 200


def test_a_request_past_the_limit_is_refused(client, monkeypatch):
    monkeypatch.setattr("rulewright.web.server._LARGEST_REQUEST", 2**20)
    reply = client.post("/api/open", json={"text": "x" * 2**20})
    assert reply.json() == {"error": "a request may take at most 1 MB"}


def test_other_hosts_and_origins_are_refused(client):
    for headers in (
        {"Host": "evil.example"},
        {"Origin": "http://evil.example"},
        {"Origin": "null"},
    ):
        for path in ("/", "/api/state", "/api/save", "/api/workbench/sides"):
            assert client.get(path, headers=headers).status_code == 403
        assert client.post("/api/start", json=START, headers=headers).status_code == 403
    assert "scene" not in client.get("/api/state").json()["state"]


def test_only_json_is_taken_and_only_its_own_files_are_served(client):
    assert client.post("/api/start", data={"players": "human"}).status_code == 400
    assert client.post("/api/start", json=[]).status_code == 400
    assert client.get("/static/..%2Fserver.py").status_code == 404
    assert client.get("/static/play.js").headers["content-type"].startswith("text/javascript")
    policy = client.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


def test_the_status_is_held_back_until_it_changes(client):
    stamp = client.post("/api/workbench/status", json={}).json()["stamp"]
    with ThreadPoolExecutor() as pool:
        held = pool.submit(client.post, "/api/workbench/status", json={"stamp": stamp})
        assert not wait([held], 0.1).done
        client.post("/api/start", json=START)
        assert held.result().json()["has_game"]


def test_a_taken_port_is_explained(client, duel_path, capsys):
    assert cli.run(["serve", duel_path, "--no-browser", "--port", str(client.base_url.port)]) == 2
    assert "choose another with --port" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_stopping_the_command_saves_an_unfinished_game(duel_path, tmp_path, name):
    heed = f"import signal; signal.signal(signal.{name}, signal.SIG_DFL)" * (
        name in "SIGTERM SIGHUP"
    )
    program = f"{heed}\nfrom rulewright.cli import main; main()"  # even under `nohup`
    command = [sys.executable, "-c", program, "serve", duel_path, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            [address] = [x for x in server.stdout.readline().split() if x.startswith("http:")]
            with admitted(address) as client:
                client.post("api/start", json={"players": ["human", "random"]})
                client.post("api/answer", json={"revision": 1, "answers": [0]})
            server.send_signal(getattr(signal, name))
            assert "duel.save.json" in server.communicate(timeout=120)[0] or name == "SIGKILL"
        finally:
            server.kill()
    assert Game.open(tmp_path / "duel.save.json").question.prompt == "Shout?"
