"""The tools, the memory provider and capture in Hermes's own chats, and where nobody is there."""

import json
import subprocess

import pytest
from support.agent_turns import CLOSED, RECALL, WALNUTS, Seen, fill, proposed, switch
from support.fake_model import MODEL_SAYS, PATIENCE
from support.markers import public
from support.terminal import terminal

QUESTION = "What is Divya allergic to?"


@pytest.fixture(scope="module", autouse=True)
def _vault(hermes):
    fill(hermes)


@pytest.fixture(autouse=True)
def _all_on(hermes):
    switch(hermes, ai_tool=True, memory_index=True, capture=True)


@pytest.fixture(scope="class")
def chat(hermes):
    switch(hermes, ai_tool=True, memory_index=True)
    with terminal([*hermes.command, "chat"], hermes.env, hermes.folder) as chat:
        chat.wait_for("❯", PATIENCE)
        yield chat


def turn(hermes, chat, message, *calls):
    seen, hermes.model.tool_calls, chat.raw = Seen(hermes.model), list(calls), b""
    chat.type(message)
    chat.wait_for(MODEL_SAYS)
    return seen


class TestChat:
    def test_the_owner_has_the_tools_the_lines_and_the_index(self, hermes, chat):
        seen = turn(hermes, chat, QUESTION, RECALL)
        assert WALNUTS in hermes.model.last_question
        assert WALNUTS in seen.results()[0]
        assert "Mel Okafor" in seen.system_prompt

    def test_what_is_typed_is_proposed_but_not_a_file_or_a_message_for_myfolks(self, hermes, chat):
        (hermes.folder / "notes.txt").write_text("Notes\n\nMel Okafor is allergic to limes.\n")
        turn(hermes, chat, f"myfolks Divya allergy. Mel Okafor is allergic to {public('dates')}.")
        assert WALNUTS not in hermes.model.last_question
        turn(hermes, chat, "Read @file:notes.txt please")
        assert "limes" in hermes.model.last_question
        turn(hermes, chat, "Mel Okafor is allergic to sesame.")
        chat.wait_until(lambda: "sesame" in proposed(hermes))
        assert [word for word in ("limes", public("dates")) if word in proposed(hermes)] == []

    def test_what_was_said_before_capture_was_on_is_proposed_when_it_is_compressed(self, hermes, chat):
        switch(hermes)
        for message in ("Mel Okafor is allergic to celery.", "Thanks"):
            turn(hermes, chat, message)
        assert "celery" not in proposed(hermes)
        switch(hermes, capture=True)
        chat.type("/compress")
        chat.wait_until(lambda: "celery" in proposed(hermes))
        assert [word for word in ("limes", public("dates")) if word in proposed(hermes)] == []


def test_the_tuis_backend_has_the_tools_and_the_lines(hermes):
    seen, hermes.model.tool_calls = Seen(hermes.model), [RECALL]
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": hermes.env, "cwd": hermes.folder}
    with subprocess.Popen([hermes.python, "-m", "tui_gateway.entry"], text=True, **options) as tui:

        def ask(method, **params):
            print(json.dumps({"jsonrpc": "2.0", "id": method, "method": method, "params": params}), file=tui.stdin)
            tui.stdin.flush()
            return next(one for one in map(json.loads, tui.stdout) if one.get("id") == method)["result"]

        try:
            ask("prompt.submit", session_id=ask("session.create")["session_id"], text=QUESTION)
            next(line for line in tui.stdout if "message.complete" in line)
        finally:
            tui.kill()
    assert WALNUTS in hermes.model.last_question
    assert WALNUTS in seen.results()[0]


def test_a_single_query_with_no_terminal_as_under_cron_gets_and_gives_nothing(hermes):
    seen, hermes.model.tool_calls, vault = Seen(hermes.model), [RECALL], (hermes.data / "vault.db").read_bytes()
    hermes.run("chat", "-q", f"Divya is allergic to figs. {QUESTION}")
    assert (seen.tools, CLOSED in seen.results()[0]) == (set(), True)
    assert (public("walnuts") in seen.text, "Sharma" in seen.text) == (False, False)
    assert (hermes.data / "vault.db").read_bytes() == vault
