"""What the two MCP benchmarks share."""

import json
import statistics
import subprocess
import sys
from pathlib import Path

QUESTIONS = (
    "what is Divya Sharma allergic to?",
    "when is Divya Sharma's birthday?",
    "how does Divya Sharma take her tea?",
    "what is Divya Sharma's dog called?",
    "what is Kwame Mensah's phone number?",
    "Priya Gupta email",
)


def command(home: Path, *words: str) -> list[str]:
    return [str(Path(sys.executable).with_name("myfolks")), "--home", str(home), "--json", *words]


def grant(home: Path, code: str, name: str) -> str:
    """Gives the token."""
    reply = subprocess.check_output(command(home, "clients", "add", name, "add"), input=f"{code}\n", text=True)  # noqa: S603
    return str(json.loads(reply)["token"])


def row(label: str, seconds: list[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    figures = {"median": cuts[49], "p95": cuts[94], "p99": cuts[98], "worst": max(seconds)}
    shown = "  ".join(f"{name} {1000 * value:6.2f}" for name, value in figures.items())
    return f"{label:40} {len(seconds):6,} calls  {shown} ms"
