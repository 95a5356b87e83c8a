"""`myfolks mcp --client NAME`, and the files that tell a host to run it."""

import json
import signal
import subprocess
from datetime import datetime, timedelta
from importlib.metadata import PackageNotFoundError

import jsonschema
import myfolks
import pytest
from mcp import Client, MCPError
from myfolks.domain.admin.admission import ClientId
from myfolks.domain.model.errors import MyfolksError
from myfolks.entrypoints.container import Container
from myfolks.entrypoints.mcp.options import OverStdio, read_options
from myfolks.entrypoints.mcp.server import tool_server
from myfolks.entrypoints.mcp.serving import serve
from support.command import COMMAND, ROOT, run
from support.fake_model import PATIENCE
from support.mcp_hosts import Owner, over_stdio, stdio_log

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def owner(home):
    owner = Owner(home)
    owner.say("remember Divya Sharma is allergic to walnuts")
    return owner


async def test_new_office_days_replace_the_old_once_the_owner_accepts_them(owner, home):
    today = datetime.now().astimezone().date()
    long_ago, last_month = str(today - timedelta(400)), str(today - timedelta(31))
    old, new, other = (f"is in the office on {days}" for days in ("Mondays", "Tuesdays and Thursdays", "Fridays"))
    owner.grant("claude", "add")
    async with over_stdio(home, "claude") as agent:
        await agent.call("remember", person="Divya", text=old, scope="London", valid_from=long_ago)
        await agent.call("remember", person="Divya", text=other, scope="Leeds", valid_from=long_ago)
        assert await agent.texts("remember", person="Divya", text=new, scope="London") == [new]
        assert {old, new, other} <= set(await agent.texts("facts_about", person="Divya"))

    [replace] = [choice for choice in owner.say("review").choices if choice.label.startswith("Replace")]
    assert owner.say(replace.say).kind == "done"

    async with over_stdio(home, "claude") as agent:
        question = "when is Divya in the office?"
        assert set(await agent.texts("recall", question=question)) == {new, other}
        assert set(await agent.texts("recall", question=question, as_of=last_month)) == {old, other}
        assert set(await agent.texts("facts_about", person="Divya")) == {new, other, "is allergic to walnuts"}


async def test_a_line_saved_from_one_host_is_there_at_once_in_another(owner, home):
    text = 'keeps bees in 東京, and calls them "the <b>girls</b>" 🐝'
    owner.grant("claude", "add")
    owner.grant("codex", "read")
    async with over_stdio(home, "claude") as claude, over_stdio(home, "codex", mode="legacy") as codex:
        assert await codex.texts("search", words="bees") == []
        assert await claude.texts("remember", person="Divya", text=text) == [text]
        [line] = (await codex.call("search", words="bees"))["lines"]
        assert line["text"] == text
        assert "claude" in json.dumps(line)
        assert (await codex.call("remember", person="Divya", text="plays the oboe"))["kind"] == "error"
    assert stdio_log(home).read_text() == ""


async def test_a_grant_takes_effect_and_ends_without_a_restart(owner, home):
    async with over_stdio(home, "claude") as agent:
        for tool, arguments in [("recall", {"question": "Divya allergy"}), ("stats", {})]:
            refused = await agent.call(tool, **arguments)
            assert (refused["kind"], refused["lines"]) == ("error", [])
            assert "clients add" in refused["message"]
        assert "clients add" in stdio_log(home).read_text()
        owner.grant("claude", "read")
        assert await agent.texts("recall", question="Divya allergy") == ["is allergic to walnuts"]
        owner.remove("claude")
        assert await agent.call("stats") == refused


async def test_every_tool_is_described_and_every_kind_of_result_fits_its_schema(owner, home):
    soon = datetime.now().astimezone() + timedelta(3)
    owner.say(
        f"remember Divya's birthday is {soon.day} {soon:%B}",
        "new person Tom Baker: plays the cello",
        "new person Tom Walsh: is vegan",
        "link Divya husband Tom Baker",
        *(f"remember Divya has read volume {number} of the long saga" for number in range(12)),
    )
    owner.grant("claude", "add")
    calls = [
        ("recall", {"question": "what is Divya allergic to?"}, "answer"),
        ("recall", {"question": "who is Divya's husband?"}, "answer"),
        ("recall", {"question": "what car does Zebedee drive?"}, "nothing"),
        ("recall", {"question": "what does Tom play?"}, "question"),
        ("recall", {}, "error"),
        ("recall", {"question": 7, "as_of": "soon"}, "error"),
        ("search", {"words": "saga", "char_budget": 1200}, "list"),
        ("facts_about", {"person": "Divya"}, "card"),
        ("remember", {"person": "Tom", "text": "keeps bees"}, "question"),
        ("remember", {"person": "Tom Walsh", "text": "keeps bees"}, "done"),
        ("remember", {"person": "Tom Walsh", "text": "keeps bees"}, "done"),
        ("upcoming", {"days": 7}, "list"),
        ("brief", {"person": "Divya"}, "card"),
        ("stats", {}, "list"),
    ]
    async with over_stdio(home, "claude") as agent:
        assert [(await agent.call(tool, **arguments))["kind"] for tool, arguments, _ in calls] == [
            kind for *_, kind in calls
        ]
        assert await agent.texts("search", words="bees") == ["keeps bees"], "as its idempotent hint promises"
        assert agent.client.instructions
        with pytest.raises(MCPError, match=r"no such tool.*recall"):
            await agent.client.call_tool("erase", {})
    assert set(agent.tools) == {tool for tool, *_ in calls}
    for tool in agent.tools.values():
        jsonschema.Draft202012Validator.check_schema(tool.input_schema)
        assert tool.title
        assert tool.description
        hints = tool.annotations
        assert hints.read_only_hint is (tool.name != "remember")
        assert (hints.destructive_hint, hints.open_world_hint) == (False, False)


def test_garbage_is_survived_and_kept_out_of_the_log_and_only_protocol_is_written(owner, home):
    owner.grant("claude", "read")
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": "walnuts", "method": ["walnuts"]},
        {"id": 2, "method": "tools/call", "params": {"name": "recall", "arguments": "walnuts"}},
        {"id": 3, "method": "tools/call", "params": {"name": "recall", "arguments": {"question": "Divya allergy"}}},
    ]
    lines = [json.dumps({"jsonrpc": "2.0", **message}).encode() for message in messages]
    with _started(home) as server:
        server.stdin.write(b"\n".join([*lines[:2], b"walnuts \xff {", *lines[2:], b""]))
        replies = {}
        while not {2, 3} <= replies.keys():
            reply = json.loads(server.stdout.readline())
            replies[reply["id"]] = reply
        assert server.communicate(timeout=PATIENCE) == (b"", b"")
    assert server.returncode == 0
    assert "error" in replies[2]
    assert replies[3]["result"]["structuredContent"]["kind"] == "answer"


def test_ctrl_c_stops_it_quietly_and_a_missing_vault_is_not_made(home):
    with _started(home) as server:
        server.stdin.write(b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n')
        assert json.loads(server.stdout.readline())["id"] == 1
        server.send_signal(signal.SIGINT)
        server.wait(PATIENCE)
        assert b"Traceback" not in server.stderr.read()
    assert not (home / "vault.db").exists()


async def test_a_fault_of_ours_is_an_error_that_quotes_nobody(mocker):
    agents = mocker.Mock(**{"call_as.side_effect": KeyError("walnuts")})
    async with Client(tool_server(agents, lambda _: ClientId.named("claude"))) as client:
        result = await client.call_tool("stats", {})
    assert result.is_error
    assert "KeyError" in result.content[0].text
    assert "walnuts" not in result.content[0].text


@pytest.mark.parametrize(("found", "said"), [("1.26.0", "has 1.26.0"), (PackageNotFoundError(), "has none")])
def test_a_missing_or_older_sdk_is_named_with_the_way_out(home, mocker, found, said):
    mocker.patch("myfolks.entrypoints.mcp.serving.version", side_effect=[found])
    with pytest.raises(MyfolksError, match=said) as refusal:
        serve(Container(home=home), ["--client", "claude"], print)
    assert f"{ROOT}[mcp]" in str(refusal.value)
    assert f"--home {home}" in str(refusal.value)


def test_a_failure_to_start_goes_to_the_hosts_log(home):
    done = run(home, "mcp", "--client")
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"mcp --client NAME" in done.stderr


def test_the_portable_plugin_is_this_version_and_starts_the_server():
    plugin, servers = (json.loads((ROOT / name).read_text()) for name in ("plugin.json", "mcp.json"))
    assert (plugin["name"], plugin["version"]) == ("myfolks", myfolks.__version__)
    [server] = servers["mcpServers"].values()
    assert [server["command"], server["args"][0]] == ["myfolks", "mcp"]
    assert read_options(server["args"][1:]) == OverStdio("plugin")
    assert "clients add plugin read" in plugin["description"]


def _started(home):
    command, pipe = [COMMAND, "--home", home, "mcp", "--client", "claude"], subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0)
