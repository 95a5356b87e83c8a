"""A reply that cannot be printed. The exit status and standard error say whether the change was made."""

import os
import subprocess

import pytest
from support.command import COMMAND, reply_to, run, vcards


def unprinted(home, *words, stdin="", stdout=None, stderr=subprocess.PIPE):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        streams = {"stdout": stdout or full, "stderr": stderr or full}
        return subprocess.run([COMMAND, "--home", home, *words], input=stdin, text=True, check=False, **streams)


def texts(home):
    return [line["text"] for line in reply_to(home, "Mel")["lines"]]


@pytest.mark.parametrize(
    ("words", "stdin"),
    [
        (["remember Mel likes tea"], ""),
        (["--json", "remember Mel likes tea"], ""),
        (["shell"], "remember Mel likes tea\nremember Mel likes jam\n"),
        (["--json", "shell"], '{"say": "remember Mel likes tea"}\n{"say": "remember Mel likes jam"}\n'),
    ],
)
def test_a_save_is_said_to_have_been_made(home, words, stdin):
    done = unprinted(home, *words, stdin=stdin)
    assert (done.returncode, texts(home)) == (3, ["likes tea"])
    assert "was carried out all the same. It is change 1 " in done.stderr
    assert ("Mel" in done.stderr, "tea" in done.stderr) == (False, False)


def test_so_are_an_import_an_undo_and_an_erasure(home, tmp_path):
    run(home, "remember Mel likes tea")
    assert unprinted(home, "import", vcards(tmp_path / "a.vcf", "FN:Ada Byrne")).returncode == 3
    assert unprinted(home, "undo").returncode == 3
    assert unprinted(home, reply_to(home, "erase Mel")["choices"][0]["say"]).returncode == 3
    assert reply_to(home, "people")["people"] == []


def test_a_new_code_that_was_not_shown_has_a_way_out(home):
    done = unprinted(home, "new-code", stdin=reply_to(home, "setup")["recovery_code"] + "\n")
    assert (done.returncode, "run “myfolks setup”" in done.stderr) == (3, True)
    assert reply_to(home, "setup")["recovery_code"]


@pytest.mark.parametrize("words", ["Mel", "erase Mel", "undo 9", "--help"])
def test_what_changed_nothing_says_so(home, words):
    run(home, "remember Mel likes tea")
    done = unprinted(home, words)
    assert (done.returncode, done.stderr.endswith("Nothing was changed.\n")) == (2, True)


def test_a_shell_that_saved_earlier_does_not_claim_that_nothing_changed(home):
    reader, writer = os.pipe()
    command = [COMMAND, "--home", home, "--json", "shell"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=writer, stderr=subprocess.PIPE, bufsize=0) as shell:
        os.close(writer)
        shell.stdin.write(b'{"say": "remember Mel likes tea"}\n')
        with os.fdopen(reader) as replies:
            replies.readline()
        _, said = shell.communicate(b'{"say": "Mel"}\n')
    assert (shell.returncode, b"changed nothing, but earlier ones were carried out" in said) == (141, True)


@pytest.mark.parametrize(("words", "is_told"), [("remember Mel likes tea", True), ("people", False)])
def test_a_closed_pipe_is_remarked_on_only_after_a_change(home, words, is_told):
    reader, writer = os.pipe()
    os.close(reader)
    done = unprinted(home, words, stdout=writer)
    os.close(writer)
    assert (done.returncode, bool(done.stderr)) == (141, is_told)


def test_the_status_holds_when_standard_error_is_full_too(home):
    assert unprinted(home, "remember Mel likes tea", stderr=None).returncode == 3


def test_with_no_standard_output_nothing_is_tried(home):
    script = '"$0" --home "$1" remember Mel likes tea >&-'
    done = subprocess.run(["sh", "-c", script, COMMAND, home], capture_output=True, text=True, check=False)
    assert (done.returncode, "Nothing was changed" in done.stderr, texts(home)) == (2, True, [])
