"""`scripts/read`, which shows a contributor what the reader makes of a sentence."""

import re
import subprocess

from support.command import ROOT


def read(*arguments):
    return subprocess.run([ROOT / "scripts/read", *arguments], capture_output=True, text=True, check=False, timeout=300)


def test_the_example_in_the_docs_is_real():
    page = (ROOT / "docs/language.md").read_text(encoding="utf-8")
    sentence, shown = re.search(
        r'^scripts/read "([^"]*)"\n```\n\n```text\n(.*?)```', page, re.DOTALL | re.MULTILINE
    ).groups()
    assert read(sentence).stdout == shown


def test_it_takes_a_name_a_day_and_any_sentences():
    sentences = ["Mel stopped smoking", "maybe in Lisbon till Friday", "dog is called Juno", "born 3 May", "", "花生"]
    done = read("--name", "Mel Jones", "--day", "2025-06-11", *sentences)
    assert (done.returncode, done.stderr) == (0, "")
    ended, doubted, tie, born, empty, unknown = done.stdout.split("\n\n")
    assert re.search(r"the person +smoking +smoking +denied, ended\n", ended)
    assert ended.endswith("left over: nothing")
    assert "doubted" in doubted
    assert "until 2025-06-13" in doubted
    assert "tie: dog Juno" in tie
    assert "birthday: 3 May" in born
    assert empty.endswith("left over: nothing")
    assert unknown.endswith("left over: 花, 生\n")


def test_without_a_sentence_it_says_how_it_is_used():
    done = read()
    assert done.returncode == 2
    assert done.stderr.startswith("usage: scripts/read")
