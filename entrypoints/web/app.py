"""The page on its own: one address on loopback, and a token that only the printed link has."""

import hmac
from importlib.resources import files
from typing import TYPE_CHECKING

from fastapi import FastAPI, Request, Response
from starlette.middleware.base import RequestResponseEndpoint

from .router import page_router, refusal

if TYPE_CHECKING:
    from ..container import Container

_FILES = {
    "/": ("index.html", "text/html"),
    "/page.js": ("page.js", "text/javascript"),
    "/page.css": ("page.css", "text/css"),
    "/icon.svg": ("icon.svg", "image/svg+xml"),
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def page_app(container: "Container", token: str, port: int) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.include_router(page_router(lambda _: container), prefix="/api")
    addresses = [f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")]

    @app.middleware("http")
    async def screening(request: Request, go_on: RequestResponseEndpoint) -> Response:
        response = _refusal(request, addresses, token) or _file(request) or await go_on(request)
        response.headers.update(_HEADERS)
        return response

    return app


def _refusal(request: Request, addresses: list[str], token: str) -> Response | None:
    """Another site's page can reach loopback, by its address or under a name of its own."""
    address = request.headers.get("host")
    if address not in addresses or request.headers.get("origin") not in (None, f"http://{address}"):
        return refusal("myfolks answers only its own page. Open the link that “myfolks web” printed.", 403)
    is_ours = hmac.compare_digest(request.headers.get("authorization", "").encode(), f"Bearer {token}".encode())
    if not is_ours and request.scope["path"] not in _FILES:
        return refusal(
            "This page has no token, or one from an earlier run. Open the link that “myfolks web” printed.", 401
        )
    return None


def _file(request: Request) -> Response | None:
    if request.method not in ("GET", "HEAD") or request.scope["path"] not in _FILES:
        return None
    name, kind = _FILES[request.scope["path"]]
    return Response((files(__package__) / "static" / name).read_bytes(), media_type=kind)
