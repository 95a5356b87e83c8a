"""One client, which started this process and speaks on its standard input and output."""

import asyncio
import signal
import sys
from typing import Any

from mcp.server import Server
from mcp.server.stdio import stdio_server

from ...domain.admin.admission import ClientId
from ..container import Container
from .server import tool_server


def serve_stdio(container: Container, name: str) -> None:
    agents, client = container.agents(), ClientId.named(name)
    # Any question shows whether there is a grant, and opens the vault, so that the first real one is quick.
    if (first := agents.call_as(client, "recall", {"question": "when is my birthday?"}))["kind"] == "error":
        _note(first["message"])
    if sys.stdin.isatty():
        _note("This is for an agent’s host to start, and now waits for MCP messages. Ctrl-C stops it.")
    run_stdio(tool_server(agents, lambda _: client))


def run_stdio(server: Server[Any]) -> None:
    async def run() -> None:
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    # The SDK reads in a thread that cannot be interrupted. Stopping dead is safe: a save is on disk before its reply.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        asyncio.run(run())
    except* BrokenPipeError:
        pass  # the host has gone


def _note(text: str) -> None:
    if sys.stderr:
        sys.stderr.write(f"myfolks: {text}\n")
