"""Serves the table over HTTP, to this computer's browser and to no other site open in it."""

import json
import re
import socket
from collections.abc import Awaitable, Callable

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from rulewright.engine.errors import Refused
from rulewright.web.host import NOT_UNDERSTOOD, Host
from rulewright.web.pages import STATIC
from rulewright.web.picture import Json

LOOPBACK = "127.0.0.1"
_LARGEST_REQUEST = 80 * 1024 * 1024  # the largest save, once it is quoted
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
}


def listen(port: int, *, or_any: bool = False) -> socket.socket:
    """Port 0 takes any free one."""
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError:
        if or_any:
            return listen(0)
        raise Refused(f"port {port} is taken or not allowed: choose another with --port") from None


def make_server(host: Host, port: int) -> uvicorn.Server:
    """Run it on the socket from `listen`."""
    names = [name if port == 80 else f"{name}:{port}" for name in (LOOPBACK, "localhost")]
    files = {path.name: path for path in STATIC.iterdir() if path.suffix in _TYPES}

    async def guard(request: Request, serve: Callable[[Request], Awaitable[Response]]) -> Response:
        # Another site can lend its own name this address, or have the browser send a request here.
        name = request.headers.get("host")
        if name not in names or request.headers.get("origin") not in (None, f"http://{name}"):
            return PlainTextResponse("This table answers only its own page.", 403, _HEADERS)
        response = await serve(request)
        response.headers.update(_HEADERS)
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

    async def post(request: Request) -> Response:
        if (sent := await _body(request)) is None:
            return _reply({"error": NOT_UNDERSTOOD}, 400)
        return _reply(await run_in_threadpool(host.handle, request.path_params["name"], sent))

    routes = [
        Route("/", static),
        Route("/static/{name}", static),
        Route("/api/state", lambda _: _reply(host.state())),
        Route("/api/menu", lambda _: _reply(host.menu())),
        Route("/api/save", save),
        Route("/api/{name}", post, methods=["POST"]),
    ]
    app = Starlette(routes=routes, middleware=[Middleware(BaseHTTPMiddleware, dispatch=guard)])
    return uvicorn.Server(uvicorn.Config(app, log_level="error", lifespan="off", ws="none"))


def _reply(document: Json, status: int = 200) -> Response:
    return Response(json.dumps(document), status, media_type="application/json")


async def _body(request: Request) -> Json | None:
    if request.headers.get("content-type") != "application/json":
        return None
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > _LARGEST_REQUEST:
            return None
    try:
        sent = json.loads(content)
    except (ValueError, RecursionError):
        return None
    return sent if isinstance(sent, dict) else None
