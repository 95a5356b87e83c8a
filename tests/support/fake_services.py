"""Serves the fake Telegram and the fake model on one loopback port."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote

from .fake_model import Model
from .fake_telegram import Bot


class FakeServices(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.model, self.bots = f"http://127.0.0.1:{self.server_port}", Model(), {}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def new_bot(self):
        bot = Bot(len(self.bots) + 1)
        self.bots[bot.token] = bot
        return bot


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode(errors="replace")
        match unquote(self.path).split("/")[1:]:
            case ["bots", token, method]:
                result = self.server.bots[token].call(method, dict(parse_qsl(body)))
                self._respond(200, json.dumps({"ok": True, "result": result}))
            case ["files", token, key]:
                self._respond(200, self.server.bots[token].files[key])
            case ["v1", "chat", "completions"]:
                self._respond(200, *self.server.model.complete(body))
            case _:
                self._respond(404, "{}")

    do_GET = do_POST  # noqa: N815 - the base class's name

    def _respond(self, status, text, kind="application/json"):
        with suppress(OSError):
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.end_headers()
            self.wfile.write(text.encode())

    def log_message(self, *_):
        pass
