"""What the chat surfaces do beyond their contract."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from myfolks.adapters.surfaces.discord import DiscordSurface
from myfolks.adapters.surfaces.fenced import FencedSurface
from myfolks.adapters.surfaces.plain_text import PlainTextSurface
from myfolks.adapters.surfaces.signal import SignalSurface
from myfolks.adapters.surfaces.slack import SlackSurface
from myfolks.adapters.surfaces.telegram import TelegramSurface
from myfolks.adapters.surfaces.whatsapp import WhatsAppSurface
from myfolks.contract_tests.surface import reply_of
from support.chat_apps import MODELS, seen, sent

PARTS = [*"*_~`|\\<>[]()#-+:@&. \n1aé🙂", "https://a.b/", "@everyone", "&amp;", "1. ", "```"]


@pytest.mark.parametrize("surface", MODELS)
@given(parts=st.lists(st.sampled_from(PARTS), max_size=30), limit=st.sampled_from([40, None]))
def test_any_mix_of_marks_is_shown_as_typed_wherever_it_is_cut(surface, parts, limit):
    text, messages = "".join(parts), []
    surface(messages.append, limit).deliver(reply_of(text))
    shown = "".join(map(MODELS[surface], messages))
    assert "".join(shown.replace("\u200c", "").split()) == "".join(text.split())
    assert "```" in text or "\u200c" not in shown


@pytest.mark.parametrize(
    ("surface", "fits"),
    [
        (TelegramSurface, "🙂" * 2048),
        (DiscordSurface, "*" * 1000),
        (SlackSurface, "&" * 800),
        (WhatsAppSurface, "*" * 4090),
        (SignalSurface, "é" * 1000),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_the_limit_is_in_the_apps_unit_after_escaping(surface, fits):
    assert seen(surface, reply_of(fits)) == [fits]
    assert seen(surface, reply_of(fits + "a")) == [fits, "a"]


@pytest.mark.parametrize(
    ("typed", "wire"),
    [
        ("1. a_b_c, 2*3*4, 5 * 6 * 7 and ~8", "1. a_b_c, 2*3*4, 5 * 6 * 7 and ~8"),
        ("Divya\n2. wifi is *x*_y\n   saved today", "Divya\n2. ```wifi is *x*_y```\n   saved today"),
        ("`a`", "``` `a` ```"),
    ],
)
def test_whatsapp_sets_only_a_line_that_needs_it_in_monospace(typed, wire):
    assert sent(WhatsAppSurface, reply_of(typed)) == [{"text": wire}]


def test_discord_leaves_ordinary_text_and_addresses_alone():
    text = "[1] Divya (work), 09:12, divya@example.com https://example.com/a?b=1"
    assert sent(DiscordSurface, reply_of(text))[0]["content"] == text


def test_a_plain_sentence_is_not_fenced():
    assert sent(FencedSurface, reply_of("Saved. Anything else?")) == [{"text": "Saved. Anything else?"}]


def test_plain_text_cannot_carry_an_irc_command_or_colour():
    assert seen(PlainTextSurface, reply_of("a\rQUIT \x01PING\x01 \x034")) == [r"a\rQUIT \x01PING\x01 \x034"]
