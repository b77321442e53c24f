"""Serves the table over HTTP, to the browser of whoever started it and to no other site there."""

import asyncio
import json
import re
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from secrets import compare_digest
from time import monotonic

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from rulewright.engine.errors import Refused
from rulewright.printing.page import CARD_FILES
from rulewright.web.host import Host
from rulewright.web.pages import STATIC, static_text
from rulewright.web.picture import Json
from rulewright.web.requests import NOT_UNDERSTOOD
from rulewright.web.workbench.bench import Workbench

LOOPBACK = "127.0.0.1"
_LARGEST_REQUEST = 80 * 1024 * 1024  # the largest save, once it is quoted
_LONGEST_HOLD, _GLANCE = 20, 0.25  # seconds, for a request that waits for the status to change
# Not left to `mimetypes`, which on Windows may call a script plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
}
_STRANGER = "open the whole address that `rulewright serve` printed"


def listen(port: int, *, or_any: bool = False) -> socket.socket:
    """Port 0 takes any free one."""
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError:
        if or_any:
            return listen(0)
        raise Refused(f"port {port} is taken or not allowed: choose another with --port") from None


def address_of(port: int, token: str) -> str:
    return f"http://{LOOPBACK}:{port}/?token={token}"


def make_server(
    host: Host, port: int, token: str, bench: Workbench | None = None
) -> uvicorn.Server:
    """Run it on the socket from `listen`. Opening `address_of` sets the cookie that it asks for."""
    cookie = f"rulewright-{port}"  # A browser keeps one set of cookies for all ports.
    names = [name if port == 80 else f"{name}:{port}" for name in (LOOPBACK, "localhost")]
    files = {path.name: path for path in (*STATIC.iterdir(), *CARD_FILES) if path.suffix in _TYPES}
    workbench = bench or Workbench(host)

    def is_token(sent: str | None) -> bool:
        return compare_digest((sent or "").encode(errors="replace"), token.encode())

    async def guard(request: Request, serve: Callable[[Request], Awaitable[Response]]) -> Response:
        # Another site can lend its own name this address, or have the browser send a request here.
        name = request.headers.get("host")
        if name not in names or request.headers.get("origin") not in (None, f"http://{name}"):
            return PlainTextResponse("This table answers only its own page.", 403, _HEADERS)
        is_opening = request.url.path == "/" and is_token(request.query_params.get("token"))
        if not is_opening and not is_token(request.cookies.get(cookie)):
            if request.url.path.startswith("/api/"):
                return _reply({"error": _STRANGER}, 403)
            return PlainTextResponse(f"To see this table, {_STRANGER}.", 403, _HEADERS)
        response = await serve(request)
        response.headers.update(_HEADERS)
        if is_opening:
            response.set_cookie(cookie, token, httponly=True, samesite="lax")
        return response

    def static(request: Request) -> Response:
        path = files.get(request.path_params.get("name", "index.html"))
        if path is None:
            return PlainTextResponse("Not Found", 404)
        return Response(path.read_bytes(), media_type=_TYPES[path.suffix])

    def save(_: Request) -> Response:
        if (saved := host.save()) is None:
            return _reply({"error": "no game has been started"}, 404)
        stem = re.sub(r"[^A-Za-z0-9-]+", "-", saved[0])[:60]
        naming = {"Content-Disposition": f'attachment; filename="{stem}.save.json"'}
        return Response(saved[1], headers=naming, media_type="application/json")

    async def until_news(stamp: object) -> None:
        """A save wakes it at once. For all else it is soon enough to look now and then."""
        news, loop = asyncio.Event(), asyncio.get_running_loop()
        deadline = monotonic() + _LONGEST_HOLD
        with workbench.listening(lambda: loop.call_soon_threadsafe(news.set)):
            while workbench.stamp() == stamp and monotonic() < deadline and not server.should_exit:
                with suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), _GLANCE)
                news.clear()

    async def post(request: Request) -> Response:
        try:
            sent = await _body(request)
        except Refused as refusal:
            return _reply({"error": str(refusal)}, 413)
        if sent is None:
            return _reply({"error": NOT_UNDERSTOOD}, 400)
        if request.url.path == "/api/workbench/status":
            await until_news(sent.get("stamp"))
        handle = workbench.handle if request.url.path.startswith("/api/workbench/") else host.handle
        return _reply(await run_in_threadpool(handle, request.path_params["name"], sent))

    routes = [
        Route("/", static),
        Route(
            "/workbench", lambda _: Response(static_text("workbench.html"), media_type="text/html")
        ),
        Route("/static/{name}", static),
        Route("/api/state", lambda _: _reply(host.state())),
        Route("/api/menu", lambda _: _reply(host.menu())),
        Route("/api/teams", lambda _: _reply(host.teams())),
        Route("/api/save", save),
        Route("/api/workbench/sides", lambda _: PlainTextResponse(workbench.card_markup())),
        Route("/api/workbench/{name}", post, methods=["POST"]),
        Route("/api/{name}", post, methods=["POST"]),
    ]
    app = Starlette(routes=routes, middleware=[Middleware(BaseHTTPMiddleware, dispatch=guard)])
    server = uvicorn.Server(uvicorn.Config(app, log_level="error", lifespan="off", ws="none"))
    return server


def _reply(document: Json, status: int = 200) -> Response:
    return Response(json.dumps(document), status, media_type="application/json")


async def _body(request: Request) -> Json | None:
    if request.headers.get("content-type") != "application/json":
        return None
    content, promised = bytearray(), int(request.headers.get("content-length", 0))
    try:
        async for chunk in request.stream():
            content += chunk
            if max(promised, len(content)) > _LARGEST_REQUEST:
                raise Refused(f"a request may take at most {_LARGEST_REQUEST >> 20} MB")
    except ClientDisconnect:
        return None
    try:
        sent = json.loads(content)
    except (ValueError, RecursionError):
        return None
    return sent if isinstance(sent, dict) else None
