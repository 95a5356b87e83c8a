"""What every HTTP request passes before the SDK sees it: its address, its token, its rate and its size."""

import asyncio
import math
import re
from collections.abc import Callable, Collection

from mcp.types import INVALID_REQUEST
from starlette.datastructures import Headers
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from ...domain.admin.admission import ClientId
from ...domain.model.errors import VaultError
from ...domain.model.limits import REQUEST_BYTES
from ...services.agents import Agents
from .pace import Pace

PATH = "/mcp"

_HOST = re.compile(r"(?:\[(?P<address>[0-9a-f:.]+)\]|(?P<name>[a-z0-9_.-]+))(?::[0-9]+)?")


class Gate:
    def __init__(self, app: ASGIApp, agents: Agents, names: Collection[str], clock: Callable[[], float]) -> None:
        self._app, self._agents, self._names = app, agents, names
        # A busy agent is slowed, not refused. Only a flood, of a hundred requests waiting at once, is.
        self._calls = Pace(clock, per_second=200, burst=2000, patience=0.5)
        self._failures = Pace(clock, per_second=1, burst=60)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        refusal = self._misdirected(scope, headers) or await self._unwelcome(scope, headers) or _unfit(scope, headers)
        await (refusal or self._app)(scope, receive, send)

    def _misdirected(self, scope: Scope, headers: Headers) -> Response | None:
        """Another site's page can reach this server, by its address or under a name of its own."""
        host = headers.get("host", "").lower()
        name = (found["address"] or found["name"]) if (found := _HOST.fullmatch(host)) else ""
        if name not in self._names and f"*.{name.partition('.')[2]}" not in self._names:
            return _refusal(421, "myfolks does not go by that name. Use the address that it printed as it started.")
        if any(origin.lower() != f"{scope['scheme']}://{host}" for origin in headers.getlist("origin")):
            return _refusal(403, "myfolks answers agents, and no web page.")
        return None

    async def _unwelcome(self, scope: Scope, headers: Headers) -> Response | None:
        try:
            client = self._agents.client(bearer_of(headers)) if _token_in(headers) else None
        except VaultError:
            # The cause names the owner's folders, and the token could not be checked.
            return _refusal(503, "The notebook does not open. Its owner can see why with “myfolks status”.")
        if not client:
            # Counted after the check, so that a bad token cannot lock out a good one at the same address.
            wait = self._failures.wait_for((scope.get("client") or ("",))[0])
            return _too_many("requests without a good token", wait) if wait else _unauthorised(headers)
        if (wait := self._calls.wait_for(client.name)) > self._calls.patience:
            return _too_many(f"requests at once: the limit is {self._calls.per_second} a second", wait)
        if wait:
            await asyncio.sleep(wait)
        return None


def bearer_of(headers: Headers) -> ClientId:
    return ClientId.bearing(_token_in(headers))


def _token_in(headers: Headers) -> str:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _unfit(scope: Scope, headers: Headers) -> Response | None:
    if scope["path"].removesuffix("/") != PATH:
        return _refusal(404, f"myfolks serves MCP at {PATH}.")
    # The oldest SDK would answer a GET with a stream that stays open and empty for ever.
    if scope["method"] != "POST":
        return _refusal(405, "myfolks takes MCP requests by POST, and opens no stream.", {"Allow": "POST"})
    # The SDK stops a body of no stated length at the same size.
    if int(headers.get("content-length", 0)) > REQUEST_BYTES:
        return _refusal(413, f"That request is over the limit of {REQUEST_BYTES:,} bytes. Send less at once.")
    return None


def _unauthorised(headers: Headers) -> Response:
    challenge = 'Bearer realm="myfolks"' + (', error="invalid_token"' if _token_in(headers) else "")
    message = (
        "This needs the header “Authorization: Bearer TOKEN”, with a token that has not been removed. "
        "The notebook’s owner makes one with “myfolks clients add NAME read”."
    )
    return _refusal(401, message, {"WWW-Authenticate": challenge})


def _too_many(what: str, wait: float) -> Response:
    return _refusal(429, f"Too many {what}. Try again shortly.", {"Retry-After": str(math.ceil(wait))})


def _refusal(status: int, message: str, headers: dict[str, str] | None = None) -> Response:
    """As a JSON-RPC error, whose message a client can show."""
    error = {"code": INVALID_REQUEST, "message": message}
    return JSONResponse({"jsonrpc": "2.0", "id": None, "error": error}, status, headers)
