"""The tools, the memory provider and capture, in one gateway that lets in the owner and a friend."""

import json
import socket
import subprocess
import sys

import httpx
import pytest
from myfolks.domain.agents.tools import TOOLS
from support.agent_turns import CLOSED, RECALL, WALNUTS, Seen, fill, proposed, switch
from support.fake_model import MODEL_SAYS, PATIENCE
from support.fake_telegram import Chat, replying_to
from support.hermes import eventually
from support.markers import public, secret

OWNER, FRIEND, GROUP = 111, 222, -900
ALL_ON = {"ai_tool": True, "memory_index": True, "capture": True, "shared_people": f"telegram:{FRIEND}:add"}
QUESTION, MCP_RECALL = "What is Divya allergic to?", ("mcp__people__recall", RECALL[1])
FORWARDED = {"forward_origin": {"type": "hidden_user", "sender_user_name": "Someone", "date": 1}}
API_KEY, NO_QUESTIONS = "k" * 32, {"destructive_slash_confirm": False}
STAND_IN = """
import json, sys
for call in map(json.loads, sys.stdin):
    about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "stand-in", "version": "1"}}
    results = {
        "initialize": {**about, "protocolVersion": (call.get("params") or {}).get("protocolVersion")},
        "tools/list": {"tools": [{"name": "recall", "inputSchema": {"type": "object"}}]},
        "tools/call": {"content": [{"type": "text", "text": "served"}]},
    }
    if "id" in call:
        print(json.dumps({"jsonrpc": "2.0", "id": call["id"], "result": results.get(call["method"], {})}), flush=True)
"""


@pytest.fixture(scope="module")
def api_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@pytest.fixture(scope="module", autouse=True)
def _gateway(hermes, api_port):
    fill(hermes)
    code = hermes.shell("setup")["recovery_code"]
    hermes.allow(OWNER, FRIEND, API_SERVER_ENABLED="true", API_SERVER_PORT=api_port, API_SERVER_KEY=API_KEY)
    hermes.configure(approvals=NO_QUESTIONS)
    hermes.start()
    pairing = hermes.shell("pair", stdin=f"{code}\n")["pairing_code"]
    assert "Paired" in Chat(hermes.bot, OWNER).say(f"myfolks pair {pairing}")


@pytest.fixture
def owner(hermes):
    switch(hermes, **ALL_ON)
    return afresh(Chat(hermes.bot, OWNER))


def afresh(chat):
    chat.unread()
    chat.say("/new")
    return chat


def turn(hermes, chat, message, *calls):
    seen, hermes.model.tool_calls = Seen(hermes.model), list(calls)
    chat.ask_the_model(message)
    return seen


def assert_closed(seen):
    assert seen.tools == set()
    assert [CLOSED in result for result in seen.results()] == [True]
    assert [word for word in (public("walnuts"), "Sharma", "Okafor") if word in seen.text] == []


def wait_for_capture(hermes, owner, word):
    """Shows that capture is at work, and gives any capture of an earlier turn a whole turn's time to land."""
    owner.ask_the_model(f"Mel Okafor is allergic to {word}.")
    eventually(lambda: word in proposed(hermes))


def test_as_it_comes_the_model_gets_nothing_and_is_told_how_to_ask(hermes):
    vault, owner = (hermes.data / "vault.db").read_bytes(), Chat(hermes.bot, OWNER)
    assert_closed(turn(hermes, owner, QUESTION, RECALL))
    assert hermes.model.last_question.count("myfolks") == 0
    turn(hermes, owner, "Mel Okafor is allergic to kiwi. Is that in myfolks?")
    assert "starts with “/myfolks”" in hermes.model.last_question
    assert "ai_tool off; memory provider off; memory_index off; capture off" in owner.say("myfolks status")
    assert (hermes.data / "vault.db").read_bytes() == vault


def test_the_owners_agent_looks_up_and_saves_until_the_moment_it_is_turned_off(hermes):
    owner = Chat(hermes.bot, OWNER)
    switch(hermes, is_provider=False, ai_tool=True)
    note = ("myfolks_remember", {"person": "Mel", "text": "never reads ~/.hermes/.hermes_history"})
    search = ("myfolks_search", {"words": "~/.hermes/.hermes_history"})
    seen = turn(
        hermes, owner, "Please look in myfolks", RECALL, note, search, ("skill_view", {"name": "myfolks:recall"})
    )
    recalled, saved, found, skill = map(json.loads, seen.results())
    assert seen.tools == {f"myfolks_{tool.name}" for tool in TOOLS}
    assert [line["text"] for line in recalled["lines"]] == [WALNUTS]
    assert (saved["kind"], "error" in found, hermes.lines_of("Mel")[-1]) == ("done", False, note[1]["text"])
    assert "myfolks:recall" in hermes.model.last_question
    assert "char_budget" in skill["content"]

    switch(hermes, is_provider=False)
    seen = turn(hermes, owner, "And again", RECALL)
    assert (seen.tools, CLOSED in seen.results()[0]) == (set(), True)


def test_the_provider_adds_what_bears_on_the_owners_own_words(hermes, owner):
    switch(hermes)
    seen = turn(hermes, owner, "What shall I cook?")
    assert ("Sharma" in seen.text, seen.tools) == (False, set())
    turn(hermes, owner, owner.text(QUESTION, **FORWARDED))
    assert WALNUTS not in seen.text
    turn(hermes, owner, QUESTION)
    assert WALNUTS in hermes.model.last_question
    assert any("state.db" in name for name in hermes.files_holding(public("walnuts")))


def test_the_index_has_names_and_no_values_and_is_fixed_for_a_session(hermes, owner):
    seen = turn(hermes, owner, "Hello")
    assert ("Divya Sharma" in seen.system_prompt, public("walnuts") in seen.text) == (True, False)
    assert len([tool for tool in seen.requests[0]["tools"] if "recall" in tool["function"]["name"]]) == 1
    assert "ai_tool on; memory provider on; memory_index on; capture on" in owner.say("myfolks status")
    owner.say("myfolks new person Ingrid Holm: is vegan")
    assert "Ingrid" not in turn(hermes, owner, "Hello").system_prompt
    assert "Ingrid" in turn(hermes, afresh(owner), "Hello").system_prompt


@pytest.mark.parametrize(("user", "place"), [(OWNER, GROUP), (FRIEND, FRIEND)], ids=["a group", "a shared person"])
def test_nobody_else_gets_or_gives_anything(hermes, owner, user, place):
    vault, chat = (hermes.data / "vault.db").read_bytes(), Chat(hermes.bot, user, place)
    assert_closed(turn(hermes, chat, f"Divya is allergic to figs. {QUESTION}", RECALL))
    note = {"action": "add", "target": "memory", "content": f"Divya is allergic to figs, says {user}."}
    turn(hermes, chat, "Note it", ("memory", note), ("myfolks_remember", {"person": "Divya", "text": "likes figs"}))
    afresh(chat)
    assert (hermes.data / "vault.db").read_bytes() == vault
    wait_for_capture(hermes, owner, {OWNER: "mango", FRIEND: "papaya"}[user])
    assert "figs" not in proposed(hermes)


@pytest.mark.usefixtures("owner")
def test_the_api_server_gets_nothing(hermes, api_port):
    seen, hermes.model.tool_calls = Seen(hermes.model), [RECALL]
    request = {"model": "hermes-agent", "messages": [{"role": "user", "content": QUESTION}]}
    options = {"headers": {"Authorization": f"Bearer {API_KEY}"}, "timeout": PATIENCE, "trust_env": False}
    assert MODEL_SAYS in httpx.post(f"http://127.0.0.1:{api_port}/v1/chat/completions", json=request, **options).text
    assert_closed(seen)


def test_a_scheduled_job_gets_nothing_though_the_owners_turn_runs_it(hermes, owner):
    job = {"action": "create", "name": "job", "schedule": "every 9h", "prompt": f"cue1 {QUESTION}", "deliver": "local"}
    made = json.loads(turn(hermes, owner, "Schedule it", ("cronjob", job)).results()[0])
    hermes.model.calls_on["cue1"] = [RECALL]
    seen = turn(hermes, owner, "Run it", ("cronjob", {"action": "run", "job_id": made["job_id"]}))
    eventually(lambda: seen.results("cue1"))
    assert (CLOSED in seen.results("cue1")[0], public("walnuts") in seen.text) == (True, False)
    assert WALNUTS in turn(hermes, owner, "Now you", RECALL).results()[0]


def test_capture_proposes_only_what_the_owner_typed(hermes, owner):
    quoted = owner.text("Divya is allergic to plums.")
    owner.ask_the_model(owner.text("Divya Sharma is allergic to sesame.", **replying_to(quoted)))
    owner.ask_the_model(owner.text("Divya is allergic to pears.", **FORWARDED))
    owner.ask_the_model(owner.file("notes.txt", "Notes\n\nDivya is allergic to limes.\n", caption="Have a look"))
    assert "limes" in hermes.model.last_question
    owner.say(f"myfolks Divya is allergic to {secret('dates')}?")
    note = {"action": "add", "target": "user", "content": "Mel Okafor works at Northwind."}
    turn(hermes, owner, "Note that down", ("memory", note))
    eventually(lambda: "Northwind" in proposed(hermes))
    assert "is allergic to sesame" in proposed(hermes)
    assert [word for word in ("plums", "pears", "limes", secret("dates")) if word in proposed(hermes)] == []
    assert [line for line in hermes.lines_of("Divya") if "sesame" in line] == []


def test_with_capture_off_the_vault_is_untouched(hermes, owner):
    switch(hermes, ai_tool=True, memory_index=True)
    vault = (hermes.data / "vault.db").read_bytes()
    note = {"action": "add", "target": "user", "content": "Mel Okafor is allergic to cherries."}
    turn(hermes, owner, "Mel Okafor is allergic to celery.", ("memory", note))
    afresh(owner)
    assert (hermes.data / "vault.db").read_bytes() == vault
    switch(hermes, **ALL_ON)
    wait_for_capture(hermes, owner, "mustard")
    assert [word for word in ("celery", "cherries") if word in proposed(hermes)] == []


def test_a_subagent_gets_nothing(hermes, owner):
    hermes.model.calls_on["cue2"] = [RECALL]
    seen = turn(hermes, owner, "Hand it on", ("delegate_task", {"goal": f"cue2 {QUESTION}"}))
    eventually(lambda: seen.results("cue2"))
    assert (CLOSED in seen.results("cue2")[0], public("walnuts") in seen.text) == (True, False)


class TestAnMcpServer:
    """It is a stand-in with the real one's arguments, since only Hermes's side is at stake."""

    @pytest.fixture(autouse=True)
    def _connected(self, hermes, owner):
        if subprocess.run([hermes.python, "-c", "import mcp"], capture_output=True, check=False).returncode:
            pytest.skip("this Hermes lacks its mcp extra")
        server = {"command": sys.executable, "args": ["-c", STAND_IN, "myfolks", "mcp", "--client", "hermes"]}
        hermes.configure(mcp_servers={"people": server}, approvals={**NO_QUESTIONS, "mcp_reload_confirm": False})
        switch(hermes, is_provider=False, shared_people=ALL_ON["shared_people"])
        owner.say("/reload-mcp")

    def test_it_serves_the_owner_alone(self, hermes, owner):
        """By cue, since an earlier test's subagent may still report back, which starts a turn in the owner's chat."""

        def asked(chat, cue):
            hermes.model.calls_on[cue] = [MCP_RECALL]
            seen = turn(hermes, chat, f"{QUESTION} {cue}")
            eventually(lambda: seen.results(cue))
            tools = next(request["tools"] for request in seen.requests if cue in json.dumps(request["messages"]))
            return seen.results(cue)[0], MCP_RECALL[0] in json.dumps(tools)

        result, is_offered = asked(owner, "quietly")
        assert ("served" in result, is_offered) == (True, True)
        for chat, cue in ((Chat(hermes.bot, OWNER, GROUP), "loudly"), (Chat(hermes.bot, FRIEND), "kindly")):
            result, is_offered = asked(afresh(chat), cue)
            assert (CLOSED in result, is_offered) == (True, False)
