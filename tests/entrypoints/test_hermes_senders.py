"""Who counts as the owner, and which messages are ours, against a fake gateway."""

from enum import Enum
from types import SimpleNamespace

import pytest
from myfolks.entrypoints.hermes import host
from myfolks.entrypoints.hermes.gateway import Ingress
from myfolks.entrypoints.hermes.notebooks import Notebooks
from myfolks.entrypoints.hermes.plugin import Plugin
from myfolks.entrypoints.hermes.senders import Standing, standing_of
from myfolks.entrypoints.hermes.wake import words_for_us

Platform = Enum("Platform", {name: name for name in ("telegram", "discord", "slack", "whatsapp", "irc")})
ONLY_ONE = {"TELEGRAM_ALLOWED_USERS": "111"}


@pytest.mark.parametrize(
    ("settings", "details", "standing"),
    [
        (ONLY_ONE, {}, Standing.OWNER),
        ({"GATEWAY_ALLOWED_USERS": " 111, "}, {}, Standing.OWNER),
        ({}, {"paired": ["111"]}, Standing.OWNER),
        ({"WHATSAPP_ALLOWED_USERS": "+111"}, {"platform": "whatsapp", "user_id": "111@s.whatsapp.net"}, Standing.OWNER),
        ({"SLACK_ALLOWED_USERS": "111"}, {"platform": "slack", "chat_id": "D1"}, Standing.OWNER),
        ({"SLACK_ALLOWED_USERS": "111"}, {"platform": "slack", "chat_id": "G1"}, Standing.IN_GROUP),
        (ONLY_ONE, {"chat_type": "group"}, Standing.IN_GROUP),
        (ONLY_ONE, {"authorised": False}, Standing.STRANGER),
        (ONLY_ONE, {"user_id": None}, Standing.STRANGER),
        (ONLY_ONE, {"is_bot": True}, Standing.STRANGER),
        ({"IRC_ALLOWED_USERS": "111"}, {"platform": "irc"}, Standing.UNTRUSTED_PLATFORM),
        (ONLY_ONE, {"user_id": "222"}, Standing.ONE_OF_SEVERAL),
        (ONLY_ONE, {"paired": ["222"]}, Standing.ONE_OF_SEVERAL),
        (ONLY_ONE, {"allow_from": ["222"]}, Standing.ONE_OF_SEVERAL),
        ({"TELEGRAM_ALLOWED_USERS": "*"}, {}, Standing.ONE_OF_SEVERAL),
        (ONLY_ONE | {"GATEWAY_ALLOW_ALL_USERS": "yes"}, {}, Standing.ONE_OF_SEVERAL),
        (ONLY_ONE | {"DISCORD_ALLOWED_USERS": "333"}, {}, Standing.ONE_OF_SEVERAL),
        (ONLY_ONE | {"DISCORD_ALLOWED_ROLES": "9"}, {}, Standing.ONE_OF_SEVERAL),
    ],
)
def test_standing(mocker, settings, details, standing):
    mocker.patch.object(host, "setting", lambda name: settings.get(name, ""))
    source = SimpleNamespace(**{"user_id": "111", "chat_id": "111", "chat_type": "dm", **details})
    source.platform = Platform[details.get("platform", "telegram")]
    paired = [{"platform": "telegram", "user_id": sender} for sender in details.get("paired", [])]
    adapter = SimpleNamespace(config=SimpleNamespace(extra={"allow_from": details.get("allow_from")}))
    gateway = SimpleNamespace(
        _is_user_authorized=lambda _: details.get("authorised", True),
        pairing_store=SimpleNamespace(list_approved=lambda: paired),
        adapters={source.platform: adapter, Platform.discord: SimpleNamespace(config=None)},
    )
    assert standing_of(gateway, source) is standing


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("myfolks", ""),
        ("Myfolks.", ""),
        ("  MyFolks:  Divya\nallergy", "Divya\nallergy"),
        ("/contacts@some_bot Divya", "Divya"),
        ("myfolks's docs are short", None),
        ("myfolks.py has a bug", None),
        ("is myfolks on?", None),
        ("contacts are hard", None),
        ("/contactsbook", None),
    ],
)
def test_wake_word(text, words):
    assert words_for_us(text) == words


def test_our_message_is_withheld_even_when_it_cannot_be_taken(caplog):
    event = SimpleNamespace(text="myfolks remember Divya likes marmalade")
    assert Ingress(Notebooks()).pre_gateway_dispatch(event=event)["action"] == "skip"
    assert "could not take" in caplog.text
    assert "marmalade" not in caplog.text


def test_a_slash_command_that_bypassed_the_hook_is_refused(mocker):
    assert "cannot tell who" in Plugin().slash("people", platform="telegram")
    mocker.patch.object(host, "in_gateway", return_value=True)
    assert "cannot tell who" in Plugin().slash("people")
