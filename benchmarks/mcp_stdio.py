"""Times warm `recall` through the official client over stdio, in turns with a tool that does nothing.

Usage: python benchmarks/mcp_stdio.py [PEOPLE [ROUNDS]]
"""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from datetime import UTC, datetime
from itertools import cycle
from os import environ
from pathlib import Path
from typing import Any

from mcp import Client, StdioServerParameters, types
from myfolks.benchmarks.made_up import address_book, fill
from myfolks.benchmarks.mcp_shared import QUESTIONS, grant, row
from myfolks.domain.admin.admission import ClientId
from myfolks.entrypoints.container import Container
from myfolks.entrypoints.mcp.over_stdio import run_stdio
from myfolks.entrypoints.mcp.server import Context, tool_server

_IDLE = "do_nothing"
_ABOUT_EVERYONE = "who used to live in Lisbon?"
_FIRST_TIME = "about someone for the first time"
_WARM_UP_ROUNDS = 10


def main(people: int = 5000, rounds: int = 100) -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder, "home")
        grant(home, fill(home, people), "benchmark")
        for checks in (False, True):
            print(f"\n{people:,} people; the client {'checks' if checks else 'does not check'} results by their schema")
            _report(asyncio.run(_measure(home, _names(people), rounds, checks=checks)))


def _names(people: int) -> list[str]:
    """Those that only one person has, in no order."""
    book = address_book(people, datetime.now(UTC))
    counts = Counter(line.removeprefix("FN:") for line in book.splitlines() if line.startswith("FN:"))
    names = [name for name, count in counts.items() if count == 1]
    return random.Random(1).sample(names, len(names))  # noqa: S311 - the same people each time


async def _measure(home: Path, names: list[str], rounds: int, *, checks: bool) -> dict[str, list[float]]:
    keyring = {"PYTHON_KEYRING_BACKEND": environ.get("PYTHON_KEYRING_BACKEND", "")}
    command = StdioServerParameters(command=sys.executable, args=[__file__, "--serve", str(home)], env=keyring)
    taken, people = defaultdict(list), cycle(names)
    async with Client(command, validate_tool_results=checks) as client:
        for number in range(-_WARM_UP_ROUNDS, rounds):
            unasked = [(_FIRST_TIME, f"what is {next(people)}'s {detail}?") for detail in ("phone number", "email")]
            for name, question in (*zip(QUESTIONS, QUESTIONS, strict=True), *unasked, (_ABOUT_EVERYONE,) * 2):
                for tool, label in ((_IDLE, _IDLE), ("recall", name)):
                    start = time.perf_counter()
                    result = await client.call_tool(tool, {"question": question})
                    if number >= 0:
                        taken[label].append(time.perf_counter() - start)
                    if tool == "recall" and result.structured_content["kind"] != "answer":
                        raise ValueError(f"“{question}” got no answer.")
    return taken


def _report(taken: dict[str, list[float]]) -> None:
    idle = statistics.median(taken[_IDLE])
    taken["about someone again: the first six"] = [time for question in QUESTIONS for time in taken[question]]
    for label, times in taken.items():
        print(row(label, times), f" adds {1000 * (statistics.median(times) - idle):5.2f} ms")


def _serve(home: Path) -> None:
    """The product's server, with one more tool."""
    client = ClientId.named("benchmark")
    server = tool_server(Container(home=home).agents(), lambda _: client)
    listing, calling = (server.get_request_handler(method) for method in ("tools/list", "tools/call"))
    if not listing or not calling:
        sys.exit("The server has no tools.")

    async def list_tools(context: Context, asked: types.PaginatedRequestParams) -> types.ListToolsResult:
        tools = types.ListToolsResult.model_validate(await listing.handler(context, asked)).tools
        return types.ListToolsResult(tools=[*tools, types.Tool(name=_IDLE, input_schema={"type": "object"})])

    async def call_tool(context: Context, call: types.CallToolRequestParams) -> Any:  # noqa: ANN401
        return types.CallToolResult(content=[]) if call.name == _IDLE else await calling.handler(context, call)

    server.add_request_handler("tools/list", types.PaginatedRequestParams, list_tools)
    server.add_request_handler("tools/call", types.CallToolRequestParams, call_tool)
    run_stdio(server)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--serve"]:
        _serve(Path(sys.argv[2]))
    else:
        main(*map(int, sys.argv[1:]))
