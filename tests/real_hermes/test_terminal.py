"""Hermes with no gateway: its command line, its terminal chat, the TUI's backend and its backups."""

import json
import stat
import subprocess
from pathlib import Path

import pytest
from support.fake_model import MODEL_SAYS, PATIENCE
from support.hermes import Hermes
from support.markers import public, secret, secrets_in
from support.terminal import terminal

FJORD = f"rows on the {secret('fjord')} — 2*3*4"


@pytest.fixture(scope="module", autouse=True)
def _vault(hermes):
    hermes.shell(f"remember Ingrid {FJORD}")
    hermes.configure(auxiliary={})  # as it comes, Hermes asks a model for each session's title


def files_holding(hermes, word):
    return {Path(name).name.removesuffix("-wal") for name in hermes.files_holding(secret(word))}


def test_the_command_is_the_same_program(hermes):
    assert hermes.myfolks("Ingrid")["lines"][0]["text"] == FJORD
    refused = hermes.run("myfolks", "--home", "elsewhere", "people")
    assert (refused.returncode, "active profile" in refused.stdout) == (2, True)


def test_a_missing_package_gives_the_command_that_installs_it(hermes):
    with hermes.without_a_package():
        done = hermes.run("myfolks", "Ingrid")
    assert (done.returncode, done.stderr) == (2, "")
    assert f"-m pip install {hermes.home}/plugins/myfolks" in done.stdout


def test_status_says_what_the_gateway_lacks(hermes):
    hermes.configure(plugins={"enabled": ["myfolks"], "isolation": "host"})
    status = hermes.myfolks("status")["text"]
    hermes.set()
    assert "has not run with this vault yet" in status
    assert "cannot answer in chat apps" in status


def test_the_tuis_backend_answers_the_slash_command(hermes):
    words = {"name": "myfolks", "arg": f"Ingrid {secret('fjord')}"}
    request = {"jsonrpc": "2.0", "id": 1, "method": "command.dispatch", "params": words}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [hermes.python, "-m", "tui_gateway.entry"], env=hermes.env, cwd=hermes.folder, **pipes
    ) as tui:
        print(json.dumps(request), file=tui.stdin, flush=True)
        answer = next(message for message in map(json.loads, tui.stdout) if message.get("id") == 1)
        tui.kill()
    assert f"1. {FJORD}" in answer["result"]["output"]
    assert files_holding(hermes, "fjord") == set()


@pytest.fixture(scope="class")
def chat(hermes):
    with terminal([*hermes.command, "chat"], hermes.env, hermes.folder) as chat:
        chat.wait_for("❯", PATIENCE)
        yield chat


class TestChat:
    def test_the_slash_command_is_answered_and_only_the_typed_line_is_kept(self, hermes, chat):
        chat.type(f"/myfolks remember Ingrid carves {secret('spoons')}")
        chat.wait_for(f"2. carves {secret('spoons')}")
        chat.type("/myfolks Ingrid")
        chat.wait_for(f"1. {FJORD}")
        assert hermes.model.requests == []
        assert files_holding(hermes, "spoons") == {".hermes_history"}
        assert files_holding(hermes, "fjord") == set()

    def test_a_bare_wake_word_is_withheld_from_that_turn_and_the_next(self, hermes, chat):
        for line in (f"myfolks remember Ingrid fears {secret('geese')}", public("later")):
            chat.raw = b""
            chat.type(line)
            chat.wait_for(MODEL_SAYS)
        assert "Send it again as" in hermes.model.requests[0]
        assert public("later") in hermes.model.last_question
        assert secrets_in("".join(hermes.model.requests)) == []
        assert files_holding(hermes, "geese") == {".hermes_history", "state.db", "agent.log"}

    def test_one_that_interrupts_a_turn_is_withheld(self, hermes, chat):
        with hermes.model.thinking_about(lambda: chat.type(public("ponder"))):
            asked = len(hermes.model.requests)
            chat.type(f"myfolks remember Ingrid breeds {secret('newts')}")
            chat.wait_until(lambda: len(hermes.model.requests) > asked)
        assert public("ponder") in hermes.model.last_question
        assert "Send it again as" in hermes.model.last_question


def test_a_single_query_is_withheld_from_that_turn_and_the_next(hermes):
    hermes.model.requests.clear()
    hermes.run("chat", "-q", f"/myfolks remember Ingrid hoards {secret('yarn')}")
    assert "Send it again as" in hermes.model.requests[0]
    hermes.run("chat", "--continue", "-q", public("next"))
    assert public("next") in hermes.model.last_question
    assert "was withheld" in hermes.model.requests[-1]
    assert files_holding(hermes, "yarn") == {"state.db", "agent.log"}


def test_a_backup_of_hermes_brings_the_vault_back(hermes, tmp_path):
    archive, versions = tmp_path / "hermes.zip", hermes.shell("versions")["text"]
    assert "incomplete" not in hermes.run("backup", "-o", str(archive)).stdout.lower()
    other = Hermes(hermes.python, tmp_path / "other", hermes.services)
    assert other.run("import", str(archive), "--force").returncode == 0
    status = other.myfolks("status", "--verify")
    assert status["kind"] == "list"
    assert status["counts"]["versions"] > 0
    assert other.shell("versions")["text"] == versions
    assert FJORD in other.lines_of("Ingrid")
    assert [
        path.name for path in (other.data, *other.data.rglob("*")) if stat.S_IMODE(path.stat().st_mode) & 0o077
    ] == []
