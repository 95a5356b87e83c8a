import pytest

from ..domain.replies.outcome import Kind
from ..domain.replies.reply import Reply, Row, Style


def reply_of(*texts):
    return Reply(Kind.ANSWER, tuple(Row(Style.LINE, text) for text in texts))


class SurfaceContract:
    """Needs the fixture `shown`: a function that delivers a reply and gives what a reader then sees."""

    @pytest.mark.parametrize(
        "text",
        [
            "2*3*4 a_b_c **d** `e` [f](g) ~~h~~",
            "[bold red]not markup[/] :smile: <b>&amp; {braces} %s",
            "“Café” — Łukasz 王伟 राम 🙂",
            "two  spaces and a \\backslash",
            "MEDIA:/tmp/notes.txt",
        ],
    )
    def test_text_arrives_as_typed(self, shown, text):
        assert text in shown(reply_of(text))

    def test_a_long_reply_arrives_whole_and_in_order(self, shown):
        texts = [f"line {number} {'🙂' * 30}" for number in range(400)]
        assert shown(reply_of(*texts)).split() == " ".join(texts).split()

    def test_a_long_word_loses_nothing(self, shown):
        assert shown(reply_of("x" * 16_000)).count("x") == 16_000
