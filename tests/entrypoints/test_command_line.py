import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import myfolks
import pytest
from dependency_injector import providers
from myfolks.entrypoints.cli.main import main
from myfolks.entrypoints.container import Container
from myfolks.entrypoints.home import find_home
from myfolks.services.conversation import Conversation
from support.command import COMMAND, ROOT, reply_to, run, vcards
from support.terminal import terminal

RECOVERY_CODE = re.compile(r"(?:[0-9A-Z]{4}-){7}[0-9A-Z]{4}")


def test_a_line_comes_back_in_another_process(home):
    run(home, "remember", "Divya Sharma", "is allergic to walnuts")
    reply = reply_to(home, "Divya", "allergy", env=os.environ | {"TZ": "Asia/Kolkata"})
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", reply["lines"][0].pop("saved_at"))
    assert reply.pop("text").startswith("Divya Sharma\n1. is allergic to walnuts\n   saved ")
    line = {"id": 1, "number": 1, "person_id": 1, "person": "Divya Sharma", "text": "is allergic to walnuts"}
    assert reply == {
        "kind": "answer",
        "people": [{"id": 1, "name": "Divya Sharma", "birthday": None}],
        "lines": [
            line
            | {
                "source": "terminal",
                "author": "owner",
                "state": "current",
                "scope": None,
                "valid_from": None,
                "valid_until": None,
                "outdated_by": None,
            }
        ],
        "also": [],
        "links": [],
        "changes": [],
        "proposals": [],
        "choices": [],
        "counts": {"unshown": 0},
    }


def test_exit_statuses(home):
    said = ["remember Divya likes tea", "Divya", "Divya tea", "Divya allergy", "Divia", "remember"]
    assert [run(home, words).returncode for words in said] == [0, 0, 0, 1, 1, 2]


def test_a_pipe_is_plain_and_spells_out_each_choice(home):
    run(home, "remember Divya likes tea")
    output = run(home, "Divia tea").stdout.decode()
    assert '[1] Divya\n    myfolks "ask #1: Divia tea"' in output
    assert "\x1b" not in output


def test_replies_remind_of_setup_until_it_has_run_once(home):
    assert "recovery_code" not in (saved := reply_to(home, "remember Divya likes tea"))
    assert "myfolks setup" in saved["text"]
    assert RECOVERY_CODE.fullmatch(reply_to(home, "setup")["recovery_code"])
    assert "setup" not in reply_to(home, "Divya")["text"]
    assert (again := reply_to(home, "setup"))["kind"] == "error"
    assert "recovery_code" not in again
    assert re.search("1 person in your notebook.\nSet up .*, from the terminal", reply_to(home)["text"])


def test_status_and_questions_make_no_vault(home):
    assert reply_to(home, "status")["vault"] is None
    assert reply_to(home, "Divya allergy")["kind"] == "nothing"
    assert not home.exists()
    run(home, "new person Divya")
    status = reply_to(home, "status")
    assert (status["vault"], status["counts"]) == (str(home / "vault.db"), {"people": 1, "changes": 1})


def test_import(home, tmp_path):
    run(home, "import", vcards(tmp_path / "phone.vcf", "FN:Ada Byrne\nBDAY:1960-09-10"))
    assert re.search(r"birthday 1960-09-10\n   saved .*, from phone\.vcf", run(home, "Ada birthday").stdout.decode())


def test_options_count_anywhere_until_a_double_dash(home):
    assert json.loads(run(home, "remember", "Mel", "likes", "-5", "--cold", "--json").stdout)["kind"] == "done"
    run(home, "--", "remember", "Mel", "types", "--json")
    run(home, "--json", "remember", "Mel", "says", "--json", "--help", "--home")
    saved = ["likes -5 --cold", "types --json", "says --json --help --home"]
    assert [line["text"] for line in reply_to(home, "Mel")["lines"]] == saved


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--jsno", "people"], "no option --jsno"),
        (["--home="], "needs a folder"),
        (["import"], "Name a file or a folder"),
        (["import", "~nosuchuser/x.vcf"], "cannot be read"),
        (["connect", "carddav", "https://example.org"], "--user NAME"),
        (["connect", "carddav", "https://example.org", "--user", "ann"], "No password"),
        (["disconnect"], "No address book is connected"),
        (["sync"], "No address book is connected"),
        (["import", "missing.vcf"], "missing.vcf cannot be read"),
        (["import", b"\xff.vcf"], "cannot be read"),
        (["status", "now"], "command of its own"),
        ([b"remember Mel likes \xff"], "not valid UTF-8"),
        (["remember Mel " + "x" * 16_000], "the limit is 16,000"),
        (["new person " + "x" * 201], "the limit is 200"),
    ],
)
def test_bad_input_is_an_error_that_names_the_cause(home, arguments, cause):
    reply = reply_to(home, *arguments)
    assert (reply["kind"], cause in reply["text"]) == ("error", True), reply["text"]
    assert not home.exists()


@pytest.mark.parametrize("words", ["remember Mel likes tea", "setup"])
def test_a_home_that_cannot_be_written(tmp_path, words):
    (tmp_path / "file").touch()
    (tmp_path / "dangling").symlink_to(tmp_path / "gone/away")
    for home in (tmp_path / "file", tmp_path / "file/home", tmp_path / "dangling"):
        reply = reply_to(home, words)
        assert (reply["kind"], str(home) in reply["text"], "--home" in reply["text"]) == ("error", True, True)


def test_the_json_shell_answers_every_line_and_goes_on(home):
    bad = [b"", b"{", b"[1]", b'{"say": 3}', b"\xff", b'{"say": "\\ud800"}', b"[" * 100_000, b"x" * 1_000_000]
    good = [b'{"say": "remember Mel likes tea"}', b'{"say": "status"}', b'{"say": "Mel"}']
    done = run(home, "--json", "shell", stdin=b"\n".join(bad + good))
    kinds = [json.loads(line)["kind"] for line in done.stdout.splitlines()]
    assert kinds == ["error"] * len(bad) + ["done", "list", "card"]
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_program_saves_a_plain_statement_only_if_it_asks_to(home):
    requests = [
        {"say": "new person Mel"},
        *({"say": "mel likes tea"} | x for x in ({}, {"autosave": 1}, {"autosave": True})),
    ]
    done = run(home, "--json", "shell", stdin="\n".join(map(json.dumps, requests)).encode())
    assert [json.loads(line)["kind"] for line in done.stdout.splitlines()] == ["done", "question", "error", "done"]
    assert [reply_to(home, *flag, "mel keeps bees")["kind"] for flag in ([], ["--autosave"])] == ["question", "done"]


def test_the_plain_shell_remembers_a_question(home):
    assert (
        b"1. likes tea"
        in run(home, "shell", stdin=b"remember Melissa likes tea\r\nMelisa\nyes\n").stdout.split(b"[1]")[1]
    )


def test_pipes_are_utf_8_whatever_the_code_page(home):
    as_on_windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    run(home, "shell", stdin="remember Łukasz likes żurek and crème\n".encode(), env=as_on_windows)
    assert "Łukasz (#1)\n1. likes żurek and crème\n".encode() in run(home, "Łukasz", env=as_on_windows).stdout
    assert reply_to(home, "Łukasz", env=as_on_windows)["lines"][0]["text"] == "likes żurek and crème"


def test_output_survives_a_narrow_encoding(home):
    done = run(home, "remember Mel likes 🙂", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("redirection", [">/dev/full", ">&-"])
def test_a_recovery_code_that_could_not_be_shown_is_not_spent(home, redirection):
    done = subprocess.run(
        ["sh", "-c", f'"$0" --home "$1" setup {redirection}', COMMAND, home], capture_output=True, check=False
    )
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert reply_to(home, "setup")["recovery_code"]


def test_a_package_that_is_missed_only_on_first_use_gives_the_command_that_installs_it(home, mocker, capsys):
    mocker.patch.object(Conversation, "say", side_effect=ModuleNotFoundError(name="rapidfuzz"))
    assert main(["--home", str(home), "Divya"]) == 2
    assert "-m pip install" in capsys.readouterr().out


def test_a_fault_of_ours_shows_no_traceback_and_no_words(home, mocker, capsys):
    mocker.patch.object(Conversation, "say", side_effect=KeyError("marmalade"))
    assert main(["--home", str(home), "people"]) == 2
    output = "".join(capsys.readouterr())
    assert ("KeyError" in output, "marmalade" in output) == (True, False)


def test_at_a_terminal_the_first_save_shows_the_code_and_a_question_is_asked_in_place(home):
    with terminal([COMMAND, "--home", home, "remember Divya likes tea"]) as screen:
        screen.wait_for("only this once")
        assert RECOVERY_CODE.search(screen.screen)
        assert b"\x1b[" in screen.raw
        screen.type("yes")
        screen.wait_for("is confirmed")
    with terminal([COMMAND, "--home", home, "Divia"]) as screen:
        screen.wait_for("> ")
        screen.type("yes")
        screen.wait_for("1. likes tea")
        assert screen.process.wait(30) == 0


def shown_code(screen):
    screen.wait_for("written it down?")
    return RECOVERY_CODE.search(screen.screen)[0].encode()


@pytest.mark.parametrize("answer", ["no", "", None], ids=["no", "enter", "killed"])
def test_at_a_terminal_a_code_is_offered_until_it_is_confirmed(home, answer):
    with terminal([COMMAND, "--home", home, "setup"]) as screen:
        first = shown_code(screen)
        if answer is not None:
            screen.type(answer)
            screen.wait_for("not confirmed")
    with terminal([COMMAND, "--home", home, "remember Divya likes tea"]) as screen:
        screen.wait_for("not confirmed")
        assert (screen.process.wait(30), RECOVERY_CODE.search(screen.screen)) == (0, None)
    with terminal([COMMAND, "--home", home, "setup"]) as screen:
        second = shown_code(screen)
        assert "replaces an earlier code" in screen.screen
        screen.type("yesterday we met")
        screen.wait_for("yes or no")
        screen.type("Yes")
        screen.wait_for("is confirmed")
    assert [reply_to(home, "recover", stdin=code)["kind"] for code in (first, second)] == ["error", "done"]
    assert reply_to(home, "setup")["kind"] == "error"


def test_at_a_terminal_a_code_that_was_replaced_meanwhile_is_refused(home):
    with terminal([COMMAND, "--home", home, "setup"]) as screen:
        shown_code(screen)
        code = reply_to(home, "setup")["recovery_code"]
        screen.type("yes")
        screen.wait_for("Keep that one")
    assert reply_to(home, "recover", stdin=code.encode())["kind"] == "done"


def test_at_a_terminal_new_code_is_confirmed_too(home):
    old = reply_to(home, "setup")["recovery_code"]
    with terminal(["setsid", "--ctty", "--wait", COMMAND, "--home", home, "new-code"]) as screen:
        screen.wait_for("Recovery code:")
        screen.type(old)
        shown_code(screen)
        screen.type("no")
        screen.wait_for("not confirmed")
    assert reply_to(home, "setup")["recovery_code"]


def test_programs_that_set_up_at_once_get_one_code_between_them(home):
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: reply_to(home, "setup"), range(4)))
    (code,) = (reply["recovery_code"] for reply in replies if reply["kind"] != "error")
    assert reply_to(home, "recover", stdin=code.encode())["kind"] == "done"
    assert reply_to(home, "setup")["kind"] == "error"


def test_the_shell_at_a_terminal(home):
    with terminal([COMMAND, "--home", home, "shell"]) as screen:
        screen.wait_for("myfolks> ")
        screen.type("remember Mel's gate code is 12*3")
        screen.wait_for("only this once")
        screen.type("exit")
        assert screen.process.wait(30) == 0
    with terminal([COMMAND, "--home", home, "mel hates mushrooms"]) as screen:
        screen.wait_for("Take that back")
    assert [line["text"] for line in reply_to(home, "Mel")["lines"]] == ["gate code is 12*3", "hates mushrooms"]


def test_help_and_version_import_nothing_heavy():
    code = "from myfolks.entrypoints.cli.main import main; main(['--help']); main(['--version'])"
    code += "; import sys; print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert f"myfolks {myfolks.__version__}\n" in output
    assert not {"dependency_injector", "cryptography", "rich", "vobject"} & set(output.split())
    assert f"version: {myfolks.__version__}\n" in (ROOT / "plugin.yaml").read_text()


@pytest.mark.parametrize("question", ["Mel allergy", "what is Mel allergic to?"])
def test_a_plain_question_loads_only_what_it_needs(home, question):
    reply_to(home, "remember Mel Okafor is allergic to walnuts")
    code = f"from myfolks.entrypoints.cli.main import main; main(['--home', {str(home)!r}, {question!r}])"
    output = subprocess.check_output([sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"], text=True)
    ours = {name.removeprefix("myfolks.") for name in output.split() if name.startswith("myfolks.")}
    assert "is allergic to walnuts" in output
    assert not ours & {"domain.conversation.verbs", "domain.actions.save", "ports", "entrypoints.cli.commands"}
    assert not {"fastapi", "rich", "vobject", "rapidfuzz", "httpx", "tempfile"} & set(output.split())
    assert not ours & {"domain.actions.circles", "domain.recall.agenda"}
    assert len(ours) < 185


def test_a_home_may_have_any_name(tmp_path):
    home = f"/{tmp_path}/mé 100%?mode=ro#x"
    reply_to(home, "remember Mel likes tea")
    assert [line["text"] for line in reply_to(home, "Mel")["lines"]] == ["likes tea"]
    assert (tmp_path / "mé 100%?mode=ro#x" / "vault.db").exists()


def test_python_callers_share_the_vault(home):
    with myfolks.open(home) as folks:
        assert folks.say("remember Divya likes tea").kind == "done"
        assert folks.say("Divya").to_dict() == reply_to(home, "Divya")


def test_every_provider_can_be_built(home):
    home.mkdir()
    container = Container(home=home)
    for name, provider in container.providers.items():
        argument = [sys.stdout] if name.endswith("surface") else [home] if name.endswith(("file", "sources_in")) else []
        assert isinstance(provider, providers.Provider)
        assert provider(*argument) is not None


def test_the_default_home(tmp_path, monkeypatch, mocker):
    alone, hermes = tmp_path / "data", tmp_path / ".hermes"
    mocker.patch("platformdirs.user_data_path", return_value=alone)
    monkeypatch.setenv("HERMES_HOME", str(hermes))
    monkeypatch.delenv("MYFOLKS_HOME", raising=False)
    assert find_home() == alone
    (hermes / "profiles/work").mkdir(parents=True)
    assert find_home() == hermes / "plugin-data/myfolks"
    (hermes / "active_profile").write_text("work\n")
    assert find_home() == hermes / "profiles/work/plugin-data/myfolks"
    alone.mkdir()
    (alone / "vault.db").touch()
    assert find_home() == alone
    monkeypatch.setenv("MYFOLKS_HOME", "/named")
    assert (find_home(), find_home("/chosen")) == (Path("/named"), Path("/chosen"))


@pytest.mark.parametrize(
    ("mode", "has_files", "is_told"), [(0o755, True, True), (0o755, False, False), (0o700, True, False)]
)
def test_shutting_others_out_of_a_folder_with_other_files_is_said_once(home, mode, has_files, is_told):
    home.mkdir()
    home.chmod(mode)
    if has_files:
        (home / "minutes.txt").touch()
    assert "0700" not in reply_to(home, "people")["text"]
    assert home.stat().st_mode & 0o777 == mode
    replies = run(home, "shell", stdin=b"remember Sam rows\nremember Sam sings\n").stdout
    assert (replies.count(b"only you can open that folder"), home.stat().st_mode & 0o777) == (is_told, 0o700)


def test_in_the_shell_a_command_that_ends_access_is_never_taken_for_a_search(home):
    run(home, "remember", "Sam", "rows")
    said = ("unpair telegram:111", "clients remove bob", "clients add bob read", "status of Sam")
    lines = "".join(json.dumps({"say": words}) + "\n" for words in said).encode()
    unpair, remove, add, other = map(json.loads, run(home, "--json", "shell", stdin=lines).stdout.splitlines())
    assert unpair == reply_to(home, "unpair", "telegram:111")
    assert remove["text"] == "Leave the shell, then run “myfolks clients remove” there."
    assert add["text"] == "Leave the shell, then run “myfolks clients add” there."
    assert "vault" not in other
