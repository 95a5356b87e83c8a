"""Holds many official clients on `myfolks mcp --http`, each calling without a pause, and then looks for every save.

Usage: python benchmarks/mcp_http.py [CLIENTS [SECONDS [PEOPLE]]]

The server is killed before the saves are looked for. The exit status is 1 if a call failed or a save was lost.
"""

import asyncio
import itertools
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

import httpx2
import myfolks
from mcp import Client, MCPError
from mcp.client.streamable_http import streamable_http_client
from myfolks.benchmarks.made_up import address_book, fill
from myfolks.benchmarks.mcp_shared import QUESTIONS, command, grant, row

_CALLS_FOR_EACH_SAVE = 5


@dataclass
class Tally:
    taken: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    saved: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    failures: Counter[str] = field(default_factory=Counter)


def main(clients: int = 20, seconds: int = 60, people: int = 5000) -> int:
    with tempfile.TemporaryDirectory() as folder:
        home, tally = Path(folder, "home"), Tally()
        code = fill(home, people)
        tokens = [grant(home, code, f"client-{number}") for number in range(clients)]
        with subprocess.Popen(command(home, "mcp", "--http", "--port", "0"), stdout=subprocess.PIPE) as server:  # noqa: S603
            try:
                url = json.loads(next(iter(server.stdout or ())))["url"]
                asyncio.run(_hold(url, tokens, seconds, tally))
            finally:
                server.kill()
        lost = _count_lost(home, tally.saved)
    calls, saves = (sum(map(len, lists.values())) for lists in (tally.taken, tally.saved))
    print(f"{clients} clients for {seconds} s on {people:,} people: {calls:,} calls, {calls / seconds:,.0f} a second")
    for tool, times in tally.taken.items():
        print(row(tool, times))
    print(f"failed calls: {tally.failures.total()} {dict(tally.failures) or ''}\nlost saves: {lost} of {saves:,}")
    return int(bool(lost or tally.failures))


async def _hold(url: str, tokens: list[str], seconds: int, tally: Tally) -> None:
    ready, numbers, names = asyncio.Barrier(len(tokens)), itertools.count(), _names()

    async def hold(token: str) -> None:
        async with (
            httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=30, trust_env=False) as http,
            Client(streamable_http_client(url, http_client=http, keep_open_on_network_error=True)) as client,
        ):
            await client.list_tools()
            await ready.wait()
            end = time.monotonic() + seconds
            while time.monotonic() < end:
                saves, rest = divmod(number := next(numbers), _CALLS_FOR_EACH_SAVE)
                if rest:
                    await _call(client, tally, "recall", "answer", question=QUESTIONS[number % len(QUESTIONS)])
                    continue
                person, text = names[saves % len(names)], f"lent me book no. {saves}"
                if await _call(client, tally, "remember", "done", person=person, text=text):
                    tally.saved[person].append(text)

    await asyncio.gather(*map(hold, tokens))


async def _call(client: Client, tally: Tally, tool: str, wanted: str, **arguments: str) -> bool:
    start = time.perf_counter()
    try:
        kind = ((await client.call_tool(tool, arguments)).structured_content or {}).get("kind")
    except MCPError as error:
        kind = error.message
    tally.taken[tool].append(time.perf_counter() - start)
    if kind != wanted:
        tally.failures[f"{tool}: {kind}"] += 1
    return kind == wanted


def _names() -> list[str]:
    """Two hundred of the made-up people, past those who are there twice."""
    cards = address_book(220, datetime.now().astimezone())
    return [line.removeprefix("FN:") for line in cards.splitlines() if line.startswith("FN:")][20:]


def _count_lost(home: Path, saved: dict[str, list[str]]) -> int:
    with myfolks.open(home) as folks:
        cards = {person: {line.text for line in folks.say(person).lines} for person in saved}
    return sum(text not in cards[person] for person, texts in saved.items() for text in texts)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
