import pytest

from ..domain.actions.outcome import Kind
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


class ChatSurfaceContract(SurfaceContract):
    """Needs the fixture `messages`: a function that delivers a reply and gives what each message shows.

    Its model of the app must fail on a message over the limit, and on a mention, a preview or an upload.
    """

    @pytest.fixture
    def shown(self, messages):
        return lambda reply: "\n".join(messages(reply))

    @pytest.mark.parametrize(
        "text",
        [
            "*a* _b_ ~c~ __d__ ||e|| \\*f\\* `g`h",
            "# one\n-# two\n> three\n>>> four\n- five\n* six\n1. seven\n5. *eight*\n   9. nine",
            "@everyone @here @divya_s <@123> <@&4> <#5> <!channel> <@U1|me> <t:1:R> </ban:6>",
            "https://example.com/page and www.example.com",
            "https://example.com/_a_/b*c*?d=1&e=2 [here](https://example.com) <https://example.com|there>",
            "&lt;b&gt; &amp;amp; :+1: 09:12:30",
            "MEDIA:~/notes.txt ![a](/tmp/a.png) [[audio_as_voice]]",
            "no\u00a0break, \U0001f469\u200d\U0001f4bb and a\u200bgap",
        ],
    )
    def test_saved_text_is_never_markup_a_mention_or_a_preview(self, messages, text):
        assert messages(reply_of("Divya", text, "end")) == [f"Divya\n{text}\nend"]

    def test_saved_text_cannot_end_a_code_block(self, shown):
        text = "a ``` *b* ````` _c_ ``` d"
        assert shown(reply_of(text)).replace("\u200c", "") == text

    @pytest.mark.parametrize(
        "unit", ["*a*", "\\", "<&>", "王", "e\u0301\u0323", "\U0001f469\U0001f3fd\u200d\U0001f4bb", "🇮🇳"], ids=ascii
    )
    def test_a_cut_falls_between_characters_and_outside_escapes(self, messages, unit):
        text = "x" + unit * (6000 // len(unit))
        pieces = messages(reply_of(text))
        assert len(pieces) > 1
        assert "".join(pieces) == text
        assert unit.isascii() or all(piece.startswith(unit) for piece in pieces[1:])

    def test_a_line_stays_with_its_date_and_messages_are_well_filled(self, messages):
        rows = [f"{number}. likes *tea* and <cake>\n   saved today" for number in range(1, 200)]
        pieces = messages(reply_of(*rows))
        assert 1 < len(pieces) < 10
        assert all(piece.rstrip().endswith("saved today") for piece in pieces)
        assert "\n".join(piece.rstrip() for piece in pieces) == "\n".join(rows)

    def test_no_blank_message_is_sent(self, messages):
        assert [piece.strip() for piece in messages(reply_of("a" + "\n" * 9000 + "b"))] == ["a", "b"]
