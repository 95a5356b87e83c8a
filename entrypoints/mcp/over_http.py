"""Many clients over Streamable HTTP, each known by the token on each request."""

import asyncio
import socket
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from ipaddress import ip_address
from typing import cast

import uvicorn
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.requests import Request

from ...domain.actions.outcome import Kind
from ...domain.admin.admission import ClientId
from ...domain.model.limits import REQUEST_BYTES
from ...domain.replies.reply import GAP, Reply, Row, Style
from ..container import Container
from ..listening import LOOPBACK, listen
from .certificate import certified_names
from .gate import PATH, Gate, bearer_of
from .options import OverHttp
from .server import tool_server


def serve_http(container: Container, options: OverHttp, show: Callable[[Reply], object]) -> None:
    files = options.certificate_and_key
    names = certified_names(*files, container.clock().now()) if files else ()
    agents = container.agents()
    agents.client(ClientId.bearing(""))  # opens the vault, or says why it cannot
    # With no sessions, there is none for another client to take over, and a restart cuts nobody off.
    manager = StreamableHTTPSessionManager(
        tool_server(agents, lambda context: bearer_of(cast("Request", context.request).headers)),
        stateless=True,
        json_response=True,
        max_request_body_size=REQUEST_BYTES,
    )
    config = uvicorn.Config(
        Gate(manager.handle_request, agents, {*names, options.host, LOOPBACK, "::1", "localhost"}, time.monotonic),
        ssl_certfile=files[0] if files else None,
        ssl_keyfile=files[1] if files else None,
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_config=None,
        headers=[("Cache-Control", "no-store")],
        # Longer than clients keep an idle connection, or a call could be sent on one as it closes.
        timeout_keep_alive=120,
        timeout_graceful_shutdown=2,
    )
    with listen(options.port, options.host) as listener, suppress(KeyboardInterrupt):
        address = f"{_name_to_use(options.host, names)}:{listener.getsockname()[1]}"
        show(_opened(f"{'https' if files else 'http'}://{address}{PATH}", container.program()))
        asyncio.run(_run(manager, config, listener))


async def _run(manager: StreamableHTTPSessionManager, config: uvicorn.Config, listener: socket.socket) -> None:
    async with manager.run():
        await uvicorn.Server(config).serve([listener])


def _name_to_use(host: str, certified: Sequence[str]) -> str:
    """One that a client will find in the certificate."""
    name = host if host in certified else next((name for name in certified if "*" not in name), host)
    if name == host and ip_address(host).is_unspecified:
        name = "localhost"
    return f"[{name}]" if ":" in name else name


def _opened(url: str, program: str) -> Reply:
    rows = (
        Row(Style.PLAIN, "Agents with a token can reach your notebook here until you stop this, with Ctrl-C:"),
        GAP,
        Row(Style.PLAIN, url, "    "),
        GAP,
        Row(Style.HINT, f"“{program} clients add NAME read” makes a token, and “{program} clients” lists who has one."),
    )
    return Reply(Kind.DONE, rows, extra={"url": url})
