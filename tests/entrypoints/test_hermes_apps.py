"""Sending and reading through Hermes's real adapters and their SDKs, with a loopback fake in place of each app."""

import base64
import json
import os
import socket
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest
from myfolks.contract_tests.surface import ChatSurfaceContract
from support import chat_apps
from support.hermes import Hermes

SELF = "+15550000000"
CHATS = {
    "telegram": "111",
    "discord": "5",
    "slack": "D1",
    "whatsapp": "1555@s.whatsapp.net",
    "whatsapp_cloud": "1555",
    "signal": SELF,
    "irc": "asha",
}
OVER_HTTP = [app for app in CHATS if app != "irc"]
SECRET = "stunlawqx"
WORDS = "myfolks remember Divya 2*3*4 — a & b"


@pytest.fixture(scope="module")
def apps(tmp_path_factory):
    if not (python := os.environ.get("HERMES_PYTHON")):
        pytest.skip("needs Hermes: run scripts/test with a Python from 3.11 to 3.13 on the path, or set HERMES_PYTHON")
    hermes = Hermes(python, tmp_path_factory.mktemp("apps"), SimpleNamespace(url="http://127.0.0.1"))
    command, output = (
        [python, "-P", Path(__file__).parents[1] / "support/real_adapters.py"],
        hermes.folder / "output.txt",
    )
    env = hermes.env | {"DISCORD_AUTO_THREAD": "false", "DISCORD_HISTORY_BACKFILL": "false"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        output.open("w") as errors,
        subprocess.Popen(command, env=env, cwd=hermes.folder, stderr=errors, **pipes) as run,
    ):

        def ask(**request):
            run.stdin.write(json.dumps(request) + "\n")
            run.stdin.flush()
            line = run.stdout.readline()
            assert line, output.read_text()
            return json.loads(line)

        def send(app, text, script=(), changed=None, do="send", **source):
            source = {"chat_id": CHATS[app], "user_id": "U1", "chat_type": "dm"} | source
            return ask(do=do, app=app, text=text, source=source, script=script, changed=changed)

        try:
            yield SimpleNamespace(
                ask=ask,
                send=send,
                receive=lambda app, payload: ask(do="receive", app=app, payload=payload),
                hermes=hermes,
            )
        finally:
            run.kill()


def shown(app, body):
    match app:
        case "telegram":
            fields = {name: json.loads(body[name]) for name in ("entities", "link_preview_options") if name in body}
            return chat_apps.telegram(body | fields)
        case "whatsapp":
            heading = "⚕ *Hermes Agent*\n────────────\n"  # the bridge adds it in a chat with oneself
            assert len((heading + body["message"]).encode("utf-16-le")) <= 2 * 4096
            return chat_apps.whatsapp({"text": body["message"]})
        case "whatsapp_cloud":
            assert body["text"]["preview_url"] is False
            return chat_apps.whatsapp({"text": body["text"]["body"]})
        case "signal":
            return chat_apps.signal(body["params"])
    return getattr(chat_apps, app)(body)


class TestThroughTheRealAdapter(ChatSurfaceContract):
    @pytest.fixture(params=OVER_HTTP)
    def messages(self, apps, request):
        def deliver(reply):
            sent = apps.send(request.param, reply.text)
            assert "error" not in sent
            assert len(set(sent["ids"])) == len(sent["posts"])
            assert sent["inexact"] == []
            return [shown(request.param, post["body"]) for post in sent["posts"]]

        return deliver


def test_irc_keeps_its_stars_and_takes_no_command_from_the_text(apps):
    posts = apps.send("irc", "2*3*4 __a__ `b` [c](d)\rQUIT")["posts"]
    assert [post["body"] for post in posts] == ["PRIVMSG asha :2*3*4 __a__ `b` [c](d)\\rQUIT\r\n"]


def test_a_reply_stays_in_its_thread(apps):
    assert apps.send("telegram", "a", thread_id="7")["posts"][0]["body"]["message_thread_id"] == "7"
    assert "message_thread_id" not in apps.send("telegram", "a", thread_id="1")["posts"][0]["body"]
    assert apps.send("discord", "a", thread_id="7")["posts"][0]["path"] == "/channels/7/messages"
    assert apps.send("slack", "a", thread_id="7.0")["posts"][0]["body"]["thread_ts"] == "7.0"
    assert apps.send("signal", "a", chat_id="group:g")["posts"][0]["body"]["params"]["groupId"] == "g"
    assert apps.send("whatsapp", "a", chat_id="+1555")["posts"][0]["body"]["chatId"] == CHATS["whatsapp"]


def signal_failure(kind):
    return 200, {"error": {"code": -1, "data": {"response": {"results": [{"type": kind, "retryAfterSeconds": 0}]}}}}


def telegram_flood(seconds):
    return 429, {"ok": False, "description": SECRET, "parameters": {"retry_after": seconds}}


def refusal(app):
    body = {"ok": False, "description": SECRET, "message": SECRET, "error": SECRET}
    return {"slack": (200, body), "signal": signal_failure("UNREGISTERED_FAILURE")}.get(app, (403, body))


@pytest.mark.parametrize("app", OVER_HTTP)
def test_a_flood_limit_is_waited_out(apps, app):
    floods = {"telegram": telegram_flood(1), "signal": signal_failure("RATE_LIMIT_FAILURE")}
    sent = apps.send(app, "a", [floods.get(app, (429, {"ok": False, "retry_after": 0}))])
    assert (len(sent["posts"]), len(sent["ids"])) == (2, 1)


def test_a_second_or_a_long_flood_limit_is_not(apps):
    twice, long = apps.send("whatsapp", "a", [(429, {})] * 2), apps.send("telegram", "a", [telegram_flood(600)])
    assert [(sent["error"], len(sent["posts"])) for sent in (twice, long)] == [("NotSentError", 2), ("NotSentError", 1)]


@pytest.mark.parametrize("app", OVER_HTTP)
def test_a_refusal_is_sure_only_before_the_first_message_and_the_text_is_kept_nowhere(apps, app):
    first = apps.send(app, SECRET, [refusal(app)])
    later = apps.send(app, f"{SECRET} " * 600, [None, refusal(app)])
    assert (first["error"], first["said"]) == ("NotSentError", [])
    assert (later["error"], later["said"], len(later["ids"])) == ("MaybeSentError", [], 1)
    assert apps.hermes.files_holding(SECRET) == []


@pytest.mark.parametrize(
    ("app", "failure"),
    [
        ("telegram", (502, {})),
        ("slack", (200, {"ok": False, "error": "fatal_error"})),
        ("whatsapp", (500, {"error": "timed out"})),
        ("signal", signal_failure("NETWORK_FAILURE")),
    ],
)
def test_a_servers_failure_leaves_doubt_and_is_not_repeated(apps, app, failure):
    sent = apps.send(app, "a", [failure])
    assert (sent["error"], len(sent["posts"])) == ("MaybeSentError", 1)


def test_nothing_is_sent_when_the_service_is_down_or_the_profile_has_no_bot(apps):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        port = deaf.getsockname()[1]
        assert apps.send("whatsapp", "a", changed={"_bridge_port": port})["error"] == "NotSentError"
        assert apps.send("signal", "a", changed={"http_url": f"http://127.0.0.1:{port}"})["error"] == "NotSentError"
    assert apps.send("whatsapp", "a", [(503, {})])["error"] == "NotSentError"
    assert apps.send("discord", "a", changed={"_client": None})["error"] == "NotSentError"
    assert apps.send("telegram", "a", profile="work")["error"] == "NotSentError"


@pytest.mark.parametrize(
    ("app", "field", "text"),
    [
        ("telegram", "text", "2*3*4 **a** <!here>"),
        ("slack", "text", "2*3*4 **a** &lt;!here&gt;"),
        ("whatsapp", "message", "2*3*4 **a** <!here>"),
    ],
)
def test_without_private_names_a_code_block_survives_the_adapters_own_send(apps, app, field, text):
    sent = apps.send(app, "2*3*4 **a** <!here>", do="send_publicly")
    assert [post["body"][field] for post in sent["posts"]] == [f"```\n{text}\n```"]
    assert sent["inexact"] == [app]


def test_a_slack_command_where_the_bot_is_not_is_answered_to_its_sender(apps):
    sent = apps.send("slack", "a", [(200, {"ok": False, "error": "channel_not_found"})])
    assert [post["body"]["channel"] for post in sent["posts"]] == ["D1", "U1"]


@pytest.mark.parametrize(
    ("key", "is_this_commands"),
    [(["T1", "C1", "U1"], True), (["C1", "U1"], True), (["T2", "C1", "U1"], False), (["T1", "C1", "U2"], False)],
    ids=["with a team", "without", "another team", "another sender"],
)
def test_a_slack_command_in_a_channel_without_the_bot_is_known_by_its_context(apps, key, is_this_commands):
    source = {"chat_id": "C1", "user_id": "U1", "chat_type": "group", "scope_id": "T1"}
    script = [(200, {"ok": False, "error": "not_in_channel"})]
    sent = apps.ask(do="answer_slack_command", key=key, source=source, script=script)
    expected = (["C1", "U1"], []) if is_this_commands else (["C1"], [key])
    assert ([post["body"]["channel"] for post in sent["posts"]], sent["contexts"]) == expected


def note_to_self(text, timestamp, **more):
    message = {"destinationNumber": SELF, "timestamp": timestamp, "message": text, **more}
    return {"sourceNumber": SELF, "syncMessage": {"sentMessage": message}}


def test_a_signal_note_to_self_does_not_echo_and_a_quote_of_it_has_its_id(apps):
    (sent,) = apps.send("signal", WORDS)["ids"]
    assert apps.receive("signal", note_to_self(WORDS, int(sent))) == []
    assert apps.receive("signal", note_to_self("thanks", 1, quote={"id": int(sent)}))[0]["reply_to"] == sent


def telegram(text=WORDS, kind="message", chat=111, **more):
    user, where = {"id": 111, "is_bot": False, "first_name": "A"}, "private" if chat > 0 else "group"
    message = {"message_id": 1, "date": 1, "chat": {"id": chat, "type": where}, "from": user, "text": text}
    return "telegram", {kind: message | more}


def discord(content=WORDS, **more):
    author = {"id": "111", "username": "a", "discriminator": "0", "avatar": None}
    return "discord", {"id": "1", "type": 0, "author": author, "content": content, "attachments": []} | more


def discord_file(name):
    return [{"id": "2", "filename": name, "size": 20, "content_type": "text/plain"}]


def slack(text="myfolks remember Divya 2*3*4 — a &amp; b", **more):
    return "slack", {"user": "U1", "channel": "D1", "channel_type": "im", "text": text} | more


def slack_blocks(*elements):
    return [{"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": elements}]}]


def whatsapp(body=WORDS, **more):
    return "whatsapp", {"chatId": "1555@lid", "senderId": "1555@lid", "body": body, "botIds": ["99@lid"]} | more


def cloud(**more):
    return "whatsapp_cloud", {"from": "1555", "type": "text", "text": {"body": WORDS}} | more


SNAPSHOT = {"type": 0, "content": WORDS, "embeds": [], "attachments": [], "timestamp": None, "edited_timestamp": None}
DISCORD_FORWARD = {"message_snapshots": [{"message": SNAPSHOT}], "message_reference": {"type": 1, "channel_id": "6"}}
TELEGRAM_FORWARD = {"type": "hidden_user", "date": 1, "sender_user_name": "B"}
LONG = WORDS + " and more" * 300
SIGNAL_LONG = [{"id": base64.b64encode(LONG.encode()).decode(), "contentType": "text/x-signal-plain"}]
THUMB = {"type": "emoji", "name": "+1", "unicode": "1f44d-1f3fd", "skin_tone": 4}
INCOMING = {
    "telegram": (telegram(), {}),
    "telegram bot's name inside": (telegram("myfolks a @test_bot b"), {"typed": "myfolks a @test_bot b"}),
    "telegram group": (telegram(f"@Test_bot, {WORDS}", chat=-9), {"private": False}),
    "telegram another's name": (telegram("@asha myfolks"), {"typed": "@asha myfolks"}),
    "telegram forward": (telegram(forward_origin=TELEGRAM_FORWARD), {"second_hand": True}),
    "telegram edit": (telegram(kind="edited_message", edit_date=2), {"second_hand": True}),
    "telegram business": (
        telegram(kind="business_message", chat=222, business_connection_id="b"),
        {"private": False, "second_hand": True},
    ),
    "telegram cut": (telegram("🙂" * 2048), {"typed": "🙂" * 2048, "may_continue": True}),
    "discord": (discord(), {}),
    "discord group": (discord(f"<@9>, {WORDS}", in_group=True), {"private": False}),
    "discord caption": (discord(attachments=discord_file("a.vcf")), {}),
    "discord long": (discord("", attachments=discord_file("message.txt")), {"typed": "the file's own words"}),
    "discord forward": (discord("", **DISCORD_FORWARD), {"second_hand": True}),
    "discord edit": (discord(edited_timestamp="2026-01-01T00:00:00+00:00"), {"second_hand": True}),
    "discord slash": (discord(slash=f"/{WORDS}"), {"typed": f"/{WORDS}"}),
    "slack": (slack(blocks=slack_blocks({"type": "text", "text": WORDS})), {}),
    "slack links": (
        slack("<mailto:a@b.c|a@b.c> <http://b.c|b.c> <https://b.c?d&amp;e> <tel:12|1-2> <https://b.c|her site>"),
        {"typed": "a@b.c b.c https://b.c?d&e 1-2 her site (https://b.c)"},
    ),
    "slack codes": (slack("a <#C1|b> <!here> <@U2> &amp;lt; &lt;c&gt;"), {"typed": "a #b @here @U2 &lt; <c>"}),
    "slack emoji": (slack(":+1::skin-tone-4: :b:", blocks=slack_blocks(THUMB)), {"typed": "👍🏽 :b:"}),
    "slack thread": (slack(thread_ts="1.0", attachments=[{"title": "A page"}]), {}),
    "slack several": (
        slack("<@UBOT> myfolks", channel="G1", channel_type="mpim"),
        {"typed": "myfolks", "private": False},
    ),
    "slack another's name": (slack("<@U2> myfolks"), {"typed": "@U2 myfolks"}),
    "slack forward": (slack(attachments=[{"is_share": True, "is_msg_unfurl": True}]), {"second_hand": True}),
    "slack bang": (slack("!help me"), {"typed": "/help me"}),
    "slack slash": (
        ("slack", {"command": "/myfolks", "text": "a &amp; b", "user_id": "U1", "channel_id": "D1"}),
        {"typed": "/myfolks a & b"},
    ),
    "whatsapp": (whatsapp(), {}),
    "whatsapp group": (whatsapp(f"@99 {WORDS}", isGroup=True, chatId="1@g.us"), {"private": False}),
    "whatsapp bot's phone": (whatsapp(fromOwner=True), {"second_hand": True}),
    "cloud": (cloud(), {}),
    "cloud forward": (cloud(context={"forwarded": True}), {"second_hand": True}),
    "signal": (("signal", note_to_self(WORDS, 1)), {}),
    "signal long": (("signal", note_to_self(LONG[:2000], 1, attachments=SIGNAL_LONG)), {"typed": LONG}),
}


@pytest.mark.parametrize("case", INCOMING)
def test_an_incoming_message_is_read_as_it_was_typed(apps, case):
    message, differences = INCOMING[case]
    expected = {"typed": WORDS, "second_hand": False, "private": True, "may_continue": False} | differences
    (read,) = apps.receive(*message)
    assert {name: read[name] for name in expected} == expected
