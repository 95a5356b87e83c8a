"""Runs under Hermes's Python: its real adapters and their SDKs, against one loopback fake of every app.

Reads one request a line, and writes one answer a line.
"""

# ruff: noqa: SLF001 - connecting for real would need the apps' own servers

import asyncio
import importlib
import importlib.util
import itertools
import json
import logging
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import discord
import httpx
import telegram
from aiohttp import web
from gateway.authz_mixin import GatewayAuthorizationMixin
from gateway.config import Platform, PlatformConfig
from gateway.platforms import whatsapp_cloud
from gateway.platforms.signal import SignalAdapter
from gateway.session import SessionSource
from plugins.platforms.discord.adapter import DiscordAdapter
from plugins.platforms.irc.adapter import IRCAdapter
from plugins.platforms.slack.adapter import SlackAdapter
from plugins.platforms.telegram.adapter import TelegramAdapter
from plugins.platforms.whatsapp.adapter import WhatsAppAdapter
from slack_bolt.async_app import AsyncApp
from slack_sdk.web.async_client import AsyncWebClient

DISCORD_BOT = {"id": "9", "username": "bot", "discriminator": "0", "avatar": None}
DISCORD_APPLICATION = {"id": "9", "name": "", "description": "", "icon": None, "owner": DISCORD_BOT, "verify_key": ""}
FIXED = {
    "getMe": {"ok": True, "result": {"id": 9, "is_bot": True, "first_name": "Bot", "username": "test_bot"}},
    "users/@me": DISCORD_BOT,
    "applications/@me": DISCORD_APPLICATION | {"bot_public": False, "bot_require_code_grant": False},
    "conversations.replies": {"ok": True, "messages": [{"ts": "1.0", "user": "U1", "text": "earlier"}]},
}
FILE = "the file's own words"


def plugin_module(name):
    """As Hermes loads a plugin: by path, under a name of its own."""
    if "plugin" not in sys.modules:
        spec = importlib.util.spec_from_file_location("plugin", Path(__file__).parents[2] / "__init__.py")
        sys.modules["plugin"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules["plugin"])
    return importlib.import_module(f"plugin.{name}")


def answer(body, status=200):
    headers = {"Content-Type": "application/json", "Retry-After": "0", "Via": "fake"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class Apps(GatewayAuthorizationMixin):
    """The fake services, and as much of a gateway as finds an adapter."""

    def __init__(self):
        self.adapters, self.posts, self.script, self.events, self.ids = {}, [], [], [], itertools.count(101)

    async def serve(self, request):
        if fixed := next((body for end, body in FIXED.items() if request.path.endswith(end)), None):
            return answer(fixed)
        if request.path == "/file":
            return web.Response(text=FILE)
        body = await request.json() if request.content_type == "application/json" else dict(await request.post())
        if body.get("method") == "getAttachment":
            return answer({"result": {"data": body["params"]["id"]}})
        is_send = request.path.endswith(("sendMessage", "/messages", "postMessage", "/send"))
        if not is_send and body.get("method") != "send":
            return answer({"ok": True, "result": []})
        self.posts.append({"path": request.path, "body": body})
        if self.script and (scripted := self.script.pop(0)):
            return answer(scripted[1], scripted[0])
        number = next(self.ids)
        result = {"message_id": number, "date": 1, "chat": {"id": 1, "type": "private"}, "timestamp": number}
        ids = dict.fromkeys(("id", "ts", "messageId"), str(number))
        return answer({"ok": True, "result": result, "messages": [ids], **ids})

    async def serve_irc(self, reader, writer):
        writer.write(b":server 001 bot :hello\r\n")
        async for line in reader:
            if line.startswith(b"PRIVMSG"):
                self.posts.append({"path": "irc", "body": line.decode()})

    async def start(self):
        runner = web.ServerRunner(web.Server(self.serve, access_log=None))
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        port = runner.addresses[0][1]
        self.url = url = f"http://127.0.0.1:{port}"
        irc = await asyncio.start_server(self.serve_irc, "127.0.0.1", 0)
        discord.http.Route.BASE = whatsapp_cloud.GRAPH_API_BASE = url

        adapter = self.add(TelegramAdapter)
        adapter._bot = telegram.Bot("1:fake", base_url=f"{url}/bot", base_file_url=f"{url}/file")
        await adapter._bot.initialize()
        adapter = self.add(DiscordAdapter)
        adapter._client = discord.Client(intents=discord.Intents.default())
        await adapter._client.login("fake")
        adapter = self.add(SlackAdapter)
        adapter._app = AsyncApp(client=AsyncWebClient("xoxb-fake", base_url=f"{url}/"), signing_secret="fake")
        adapter._bot_user_id = "UBOT"
        adapter = self.add(WhatsAppAdapter, bridge_port=port, group_policy="open")
        adapter._http_session, adapter._running = aiohttp.ClientSession(), True
        adapter = self.add(
            whatsapp_cloud.WhatsAppCloudAdapter, phone_number_id="7", access_token="x", allow_from="1555"
        )
        adapter._http_client = httpx.AsyncClient()
        self.add(SignalAdapter, http_url=url, account="+15550000000").client = httpx.AsyncClient()
        address = {"server": "127.0.0.1", "port": irc.sockets[0].getsockname()[1], "use_tls": False}
        assert await self.add(IRCAdapter, channel="#a", nickname="bot", **address).connect()

    def add(self, kind, **extra):
        async def take(event):
            self.events.append(event)

        adapter = kind(PlatformConfig(enabled=True, extra=extra))
        adapter.handle_message, adapter._enqueue_text_event = take, self.events.append
        self.adapters[adapter.platform] = adapter
        return adapter

    async def send(self, app, text, source, script=(), changed=None):
        """`changed` sets attributes of the adapter meanwhile, to stand for another Hermes or a service that is down."""
        sending, reply = plugin_module("entrypoints.hermes.sending"), plugin_module("domain.replies.reply")
        self.posts, self.script, outcome = [], list(script), {}
        attributes = vars(self.adapters[Platform(app)])
        before = dict(attributes)
        attributes.update(changed or {})
        try:
            outcome["ids"] = await sending.deliver(self, SessionSource(Platform(app), **source), reply.Reply.done(text))
        except (sending.NotSentError, sending.MaybeSentError) as error:
            outcome = {"error": type(error).__name__, "ids": getattr(error, "message_ids", [])}
            outcome["said"] = [*error.args, *filter(None, [error.__context__ and repr(error.__context__)])]
        outcome["inexact"] = sending.inexact_platforms(self)
        for name in changed or ():
            del attributes[name]
        attributes.update(before)
        return outcome | {"posts": self.posts}

    async def answer_slack_command(self, key, source, script):
        """With the command's context under the key that some release of Hermes gives it."""
        contexts = self.adapters[Platform.SLACK]._slash_command_contexts
        contexts.clear()
        contexts[tuple(key)] = {"response_url": self.url, "ts": time.monotonic()}
        return await self.send("slack", "a", source, script) | {"contexts": list(contexts)}

    async def send_publicly(self, app, **request):
        """As on a Hermes that has renamed everything private."""
        adapter = self.adapters[Platform(app)]
        self.adapters[Platform(app)] = SimpleNamespace(send=adapter.send)
        try:
            return await self.send(app, **request)
        finally:
            self.adapters[Platform(app)] = adapter

    async def receive(self, app, payload):
        """What myfolks reads in the event that the adapter makes of the app's own payload."""
        self.events.clear()
        await getattr(self, f"from_{app}")(self.adapters[Platform(app)], payload)
        reading = plugin_module("entrypoints.hermes.reading")
        return [
            {
                "typed": reading.typed_text(event),
                "second_hand": reading.is_second_hand(event),
                "private": reading.is_private(event.source),
                "may_continue": reading.may_continue(event),
                "reply_to": event.reply_to_message_id,
            }
            for event in self.events
        ]

    async def from_telegram(self, adapter, payload):
        update = telegram.Update.de_json({"update_id": 1, **payload}, adapter._bot)
        await adapter._handle_text_message(update, None)

    async def from_discord(self, adapter, payload):
        state = adapter._client._connection
        kind = discord.GroupChannel if payload.get("in_group") else discord.DMChannel
        channel = kind(me=state.user, state=state, data={"id": "5", "recipients": [payload["author"]]})
        if "slash" in payload:
            user = discord.User(state=state, data=payload["author"])
            interaction = SimpleNamespace(channel=channel, channel_id=5, user=user)
            self.events.append(adapter._build_slash_event(interaction, payload["slash"]))
            return
        for attachment in payload["attachments"]:
            attachment["url"] = attachment["proxy_url"] = f"{self.url}/file"
        await adapter._handle_message(discord.Message(state=state, channel=channel, data=payload))

    async def from_slack(self, adapter, payload):
        if "command" in payload:
            await adapter._handle_slash_command(payload)
        else:
            await adapter._handle_slack_message({"ts": f"{next(self.ids)}.0", **payload})

    async def from_whatsapp(self, adapter, payload):
        self.events.append(await adapter._build_message_event(payload))

    async def from_whatsapp_cloud(self, adapter, payload):
        self.events.append(await adapter._build_message_event_from_cloud(payload, {}, {}))

    async def from_signal(self, adapter, payload):
        await adapter._handle_envelope({"envelope": payload})


async def main():
    answers, sys.stdout = sys.stdout, sys.stderr
    logging.basicConfig(filename="adapters.log", level=logging.INFO)
    apps = Apps()
    await apps.start()
    while line := await asyncio.to_thread(sys.stdin.readline):
        request = json.loads(line)
        answers.write(json.dumps(await getattr(apps, request.pop("do"))(**request)) + "\n")
        answers.flush()


if __name__ == "__main__":
    asyncio.run(main())
