"""After a change of wording, run `scripts/test --rewrite -k transcript` and read the difference."""

import re
from pathlib import Path

import pytest
from support.command import ROOT
from support.transcripts import replayed

TRANSCRIPTS = sorted(Path(__file__).with_name("transcripts").glob("*.txt"))


def check(path, now, request):
    if request.config.getoption("--rewrite"):
        path.write_text(now, encoding="utf-8")
    assert now == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_transcript(path, request):
    check(path, replayed(path.read_text(encoding="utf-8")), request)


def test_the_transcript_in_the_readme_is_real(request):
    path = ROOT / "README.md"
    block = re.compile(r"(?<=```text\n)> .*?(?=```)", re.DOTALL)
    now, count = block.subn(lambda match: replayed(match[0], with_kinds=False), path.read_text(encoding="utf-8"))
    assert count
    check(path, now, request)
