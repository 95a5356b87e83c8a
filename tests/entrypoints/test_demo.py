import json
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
import pytest
from myfolks.entrypoints.cli.demo import THINGS_TO_SAY, made_up_home
from support.command import COMMAND, reply_to, run, tell
from support.terminal import terminal


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    (tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    return tmp_path / "tmp"


@contextmanager
def demo(home, *words):
    command, pipe = [COMMAND, "--home", home, "--json", "demo", *words], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0) as process:
        try:
            yield process
        finally:
            process.kill()


def files_of(home):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in home.rglob("*") if path.is_file()}


def test_each_suggestion_works_and_the_real_home_is_left_alone(home, temporary):
    reply_to(home, "remember Divya keeps bees")
    before = files_of(home)
    said = "".join(json.dumps({"say": words}) + "\n" for words in THINGS_TO_SAY)
    replies = [json.loads(line) for line in run(home, "--json", "demo", stdin=said.encode()).stdout.splitlines()]
    assert [reply["kind"] for reply in replies] == ["answer", "card", "answer", "answer", "list", "done", "done"]
    assert replies[0]["lines"][0]["text"] == "is allergic to walnuts and sesame"
    assert (files_of(home), list(temporary.iterdir())) == (before, [])


def test_at_a_terminal_it_says_what_to_try(home, temporary):
    with terminal([COMMAND, "--home", home, "demo"]) as screen:
        screen.wait_for("myfolks> ")
        screen.type("remember Divya keeps bees")
        screen.wait_for("Saved.")
        screen.type("exit")
        screen.wait_until(lambda: screen.process.poll() is not None)
    assert (THINGS_TO_SAY[0] in screen.screen, "recovery code" in screen.screen) == (True, False)
    assert (screen.process.returncode, home.exists(), list(temporary.iterdir())) == (0, False, [])


def test_the_keychain_is_never_asked(mocker):
    asked = mocker.patch("myfolks.adapters.keystores.system_keychain.SystemKeychain._ask")
    with made_up_home("myfolks") as (container, _):
        assert container.keystore().load() == bytes.fromhex((container.home() / "device.key").read_text())
    asked.assert_not_called()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP])
def test_a_stopped_prompt_leaves_nothing(home, temporary, stop):
    with demo(home) as process:
        assert tell(process, "Divya")["kind"] == "card"
        assert list(temporary.glob("*/vault.db"))
        process.send_signal(stop)
        assert (process.wait(60), process.stderr.read(), list(temporary.iterdir())) == (128 + stop, b"", [])


def test_ctrl_c_while_the_people_are_made_leaves_nothing(home, temporary):
    with demo(home) as process:
        while not list(temporary.glob("*/vault.db")):
            assert process.poll() is None
            time.sleep(0.005)
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read(), list(temporary.iterdir())) == (130, b"", [])


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_page_serves_them_until_it_is_stopped(home, temporary, stop):
    with demo(home, "web", "--port", "0") as process:
        origin, _, token = json.loads(process.stdout.readline())["url"].partition("/#token=")
        with httpx.Client(trust_env=False, timeout=60, headers={"Authorization": f"Bearer {token}"}) as client:
            assert "walnuts" in client.post(f"{origin}/api/say", json={"words": "Divya allergy"}).text
        process.send_signal(stop)
        process.wait(60)
        assert (process.stderr.read(), home.exists(), list(temporary.iterdir())) == (b"", False, [])


def test_other_words_after_it_are_refused(home):
    assert "“myfolks demo web [--port N]”" in reply_to(home, "demo", "tape")["text"]


def test_ctrl_c_is_not_swallowed_by_a_finaliser():
    program = """
import sys, time
from myfolks.entrypoints.cli import main

class Interrupted:
    def __del__(self):
        raise KeyboardInterrupt

def work(_):
    try:
        Interrupted()
        for _ in range(500):
            time.sleep(0.01)
    except KeyboardInterrupt:
        return 130

main.main = work
main.run()
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, check=False)
    assert (ended.returncode, ended.stderr) == (130, b"")
