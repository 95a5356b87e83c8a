"""Pins what is public. A release may add a row to public.txt, with `--rewrite`, and may never take one away."""

import dataclasses
import enum
import inspect
import json
import re
import tomllib
from pathlib import Path

import myfolks
from myfolks import ports
from myfolks.domain.actions.outcome import Kind
from myfolks.domain.agents.tools import TOOLS
from myfolks.domain.replies import reply
from myfolks.domain.replies.help import COMMANDS
from myfolks.entrypoints.library import Folks
from myfolks.entrypoints.web.router import _BODIES
from support.command import ROOT
from support.folks import language

PINNED = Path(__file__).with_name("public.txt")
SHOWN = {
    "people": reply.ShownPerson,
    "lines": reply.ShownLine,
    "links": reply.ShownLink,
    "changes": reply.ShownChange,
    "proposals": reply.ShownProposal,
    "choices": reply.ShownChoice,
}


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    return (
        "("
        + ", ".join(one.name + "=" * (one.default is not one.empty) for one in parameters if one.name != "self")
        + ")"
    )


def members(name, thing):
    if inspect.isfunction(thing):
        yield name + signature(thing)
    elif inspect.isclass(thing) and issubclass(thing, enum.Enum):
        yield from (f"{name}.{member.name}" for member in thing)
    elif dataclasses.is_dataclass(thing) or hasattr(thing, "_fields"):
        yield name + (signature(thing) if thing is not reply.Reply else "")
    else:
        yield name
        own = vars(thing).items() if inspect.isclass(thing) else ()
        for member, value in ((member, value) for member, value in own if not member.startswith("_")):
            yield f"{name}.{member}{signature(value) if inspect.isfunction(value) else ''}"


def public():
    yield from (f"python {row}" for name in myfolks.__all__ for row in members(name, getattr(myfolks, name)))
    yield from (f"python open(){row}" for row in members("", Folks) if row)
    yield from (f"port {row}" for name in ports.__all__ for row in members(name, getattr(ports, name)))
    yield from (f"contract {path.stem}" for path in ROOT.glob("contract_tests/[a-z]*.py"))
    yield from (f"command {command.usage}" for command in COMMANDS)
    yield from (f"word {words}" for words in language().commands.verbs)
    yield from (f"reply {name}" for name in reply.Reply.done("").to_dict())
    yield from (f"reply kind={kind}" for kind in Kind)
    yield from (f"reply {name}.{field.name}" for name, shown in SHOWN.items() for field in dataclasses.fields(shown))
    yield from (f"route /{name} {field}" for name, body in _BODIES.items() for field in body.model_fields)
    for tool in TOOLS:
        yield f"tool {tool.name}({', '.join(tool.input_schema.get('required', ()))})"
        yield from (f"tool {tool.name} takes {name}" for name in tool.input_schema["properties"])
    result = TOOLS[-1].output_schema["properties"]
    yield from (f"result {name}" for name in result)
    yield from (
        f"result {name}.{field}"
        for name, part in result.items()
        for field in part.get("items", part).get("properties", ())
    )
    settings = (
        (ROOT / "plugin.yaml").read_text(encoding="utf-8").partition("config_schema:")[2].partition("optional_env:")[0]
    )
    yield from (f"setting {name}" for name in re.findall(r"^  (\w+):", settings, re.MULTILINE))


def calls_that_still_work(row):
    """A function may gain optional parameters at its end."""
    yield row
    while (shorter := re.sub(r"(?:, )?\w+=\)$", ")", row)) != row:
        yield (row := shorter)


def test_nothing_public_is_lost_or_added_unawares(request):
    pinned, now = set(PINNED.read_text(encoding="utf-8").splitlines()), set(public())
    assert pinned - {call for row in now for call in calls_that_still_work(row)} == set(), "this was promised"
    if request.config.getoption("--rewrite"):
        PINNED.write_text("".join(f"{row}\n" for row in sorted(now | pinned)), encoding="utf-8")
    else:
        assert now - pinned == set(), "document this and pin it, or make it private"


def test_every_manifest_has_the_packages_version():
    versions = [
        json.loads((ROOT / name).read_bytes())["version"] for name in ("plugin.json", "dashboard/manifest.json")
    ]
    versions += re.findall(r"^version: (.*)", (ROOT / "plugin.yaml").read_text(encoding="utf-8"), re.MULTILINE)
    versions.append(tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"])
    assert versions == [myfolks.__version__] * 4
