"""Just enough of Telegram's Bot API and of a model provider for a real Hermes to run against."""

import itertools
import json
import queue
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

MODEL_SAYS = "Hello from the model"
_BOT = {"id": 1, "is_bot": True, "first_name": "Test", "username": "test_bot"}


class FakeServices(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.incoming, self.sent, self.completions = queue.Queue(), queue.Queue(), []
        self.is_polled, self.ids = threading.Event(), itertools.count(1)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def message(self, chat, sender, text):
        chat = {"id": chat, "type": "private" if chat > 0 else "group"}
        return {"message_id": next(self.ids), "date": int(time.time()), "chat": chat, "from": sender, "text": text}

    def post(self, text, user, chat):
        message = self.message(chat, {"id": user, "is_bot": False, "first_name": "Someone"}, text)
        if text[0] == "/":
            message["entities"] = [{"type": "bot_command", "offset": 0, "length": len(text.split()[0])}]
        self.incoming.put({"update_id": next(self.ids), "message": message})

    def bot_call(self, method, fields):
        if method == "getUpdates":
            self.is_polled.set()
            try:
                return [self.incoming.get(timeout=0.3)]
            except queue.Empty:
                return []
        if method == "sendMessage":
            self.sent.put(fields)
            return self.message(int(fields["chat_id"]), _BOT, fields["text"])
        webhook = {"url": "", "has_custom_certificate": False, "pending_update_count": 0}
        return {"getMe": _BOT, "getWebhookInfo": webhook}.get(method, True)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        if self.path.startswith("/bot"):
            result = self.server.bot_call(self.path.split("/")[-1], dict(parse_qsl(body)))
            self._respond(200, json.dumps({"ok": True, "result": result}))
        elif self.path.endswith("/chat/completions"):
            self.server.completions.append(body)
            choice = {"index": 0, "delta": {"role": "assistant", "content": MODEL_SAYS}, "finish_reason": "stop"}
            chunk = json.dumps({"id": "1", "object": "chat.completion.chunk", "model": "fake", "choices": [choice]})
            self._respond(200, f"data: {chunk}\n\ndata: [DONE]\n\n", "text/event-stream")
        else:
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
