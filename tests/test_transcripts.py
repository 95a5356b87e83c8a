"""After a change of wording, run `scripts/test --rewrite -k transcript` and read the difference."""

from pathlib import Path

import pytest
from support.transcripts import replayed

TRANSCRIPTS = sorted(Path(__file__).with_name("transcripts").glob("*.txt"))


def check(path, now, request):
    if request.config.getoption("--rewrite"):
        path.write_text(now, encoding="utf-8")
    assert now == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_transcript(path, request):
    check(path, replayed(path.read_text(encoding="utf-8")), request)
