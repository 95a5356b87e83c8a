"""Sending and reading where the app, or this Hermes, is not one that myfolks knows."""

import asyncio
from enum import Enum
from types import SimpleNamespace

import pytest
from myfolks.domain.replies.reply import Reply
from myfolks.entrypoints.hermes.reading import is_private, may_continue, typed_text
from myfolks.entrypoints.hermes.sending import MaybeSentError, NotSentError, deliver, inexact_platforms

APPS = ["telegram", "discord", "slack", "whatsapp", "whatsapp_cloud", "signal", "irc", "matrix", "line"]
Platform = Enum("Platform", {app: app for app in APPS})


def source(app, chat="1", **more):
    fields = {"chat_id": chat, "user_id": "1", "chat_type": "dm", "thread_id": None, "profile": None}
    return SimpleNamespace(platform=Platform(app), **fields | more)


class PublicAdapter:
    def __init__(self, app, *failures):
        self.supports_code_blocks, self.failures, self.sent = app == "matrix", list(failures), []
        self.gateway = SimpleNamespace(adapters={Platform(app): self})

    async def send(self, chat_id, content, metadata=None):
        self.sent.append((chat_id, content, metadata))
        if self.failures:
            return SimpleNamespace(success=False, **self.failures.pop(0))
        return SimpleNamespace(success=True, message_id=None if len(self.sent) > 1 else "m")

    def deliver(self, to, text="a"):
        return asyncio.run(deliver(self.gateway, to, Reply.done(text)))


@pytest.mark.parametrize("app", APPS)
def test_the_public_send_gets_the_safest_form(app):
    adapter, text = PublicAdapter(app), "*a* <!here>"
    forms = {"slack": "```\n*a* &lt;!here&gt;\n```", "irc": text, "line": text}
    assert adapter.deliver(source(app, thread_id="7"), text) == ["m"]
    assert adapter.sent == [("1", forms.get(app, f"```\n{text}\n```"), {"thread_id": "7", "notify": True})]
    assert inexact_platforms(adapter.gateway) == ([] if app in ("matrix", "line") else [app])


@pytest.mark.parametrize(("error", "raised"), [("Not connected", NotSentError), ("timed out", MaybeSentError)])
def test_the_public_sends_failure_is_raised(error, raised):
    with pytest.raises(raised):
        PublicAdapter("line", {"error": error}).deliver(source("line"))


def test_the_public_send_is_repeated_after_a_flood_limit():
    adapter = PublicAdapter("line", {"retry_after": 0})
    assert (adapter.deliver(source("line")), len(adapter.sent)) == ([], 2)


def test_another_profile_never_answers_through_the_default_bot():
    with pytest.raises(NotSentError):
        PublicAdapter("line").deliver(source("line", profile="work"))


@pytest.mark.parametrize("app", APPS)
@pytest.mark.parametrize("raw", [None, {}, object(), "text"])
def test_a_message_of_an_unknown_shape_is_read_from_hermess_text(app, raw):
    assert typed_text(SimpleNamespace(source=source(app), raw_message=raw, text="myfolks a")) == "myfolks a"


@pytest.mark.parametrize(
    ("app", "raw"),
    [
        ("telegram", SimpleNamespace(text=None, caption="myfolks import")),
        ("whatsapp", {"body": "myfolks import"}),
        ("whatsapp_cloud", {"type": "document", "document": {"caption": "myfolks import"}}),
        ("slack", {"text": "myfolks import", "files": [{}]}),
    ],
)
def test_a_caption_is_read_without_the_files_content(app, raw):
    event = SimpleNamespace(source=source(app), raw_message=raw, text="[Content of a.csv]:\nb\n\nmyfolks import")
    assert typed_text(event) == "myfolks import"


@pytest.mark.parametrize(
    "chat",
    [
        source("whatsapp", "status@broadcast"),
        source("whatsapp", "123@broadcast"),
        source("whatsapp", "123@newsletter"),
        source("whatsapp", "123@g.us"),
        source("signal", "group:a"),
        source("telegram", "-100123"),
        source("discord", guild_id="2"),
        source("slack", "C1"),
        source("matrix", chat_type="group"),
    ],
)
def test_a_chat_that_is_not_one_to_one_is_not_private(chat):
    assert not is_private(chat)


@pytest.mark.parametrize(("app", "cut"), [("discord", "a" * 1990), ("slack", "a" * 3900), ("irc", "é" * 200)], ids=len)
def test_a_message_near_its_apps_limit_may_continue(app, cut):
    assert may_continue(SimpleNamespace(source=source(app), text=cut))
    assert not may_continue(SimpleNamespace(source=source(app), text=cut[: len(cut) // 2]))
