"""An IRC server for one client, Hermes, on which one user talks to it."""

import queue
import threading
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

from .fake_model import PATIENCE

BOT, USER, CHANNEL = "hermes", "alice", "#room"


class FakeIrc(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Client)
        self.has_joined, self.inbox, self.client = threading.Event(), queue.Queue(), None
        self.settings = {
            "IRC_SERVER": "127.0.0.1",
            "IRC_PORT": str(self.server_address[1]),
            "IRC_USE_TLS": "false",
            "IRC_NICKNAME": BOT,
            "IRC_CHANNEL": CHANNEL,
            "IRC_ALLOWED_USERS": USER,
        }
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def send(self, text, to=BOT):
        assert self.has_joined.wait(PATIENCE)
        self.client.sendall(f":{USER}!user@host PRIVMSG {to} :{text}\r\n".encode())

    def receive(self):
        return self.inbox.get(timeout=PATIENCE)

    def say(self, text, to=BOT):
        self.send(text, to)
        return self.receive()

    def until(self, words):
        while words not in self.receive():
            pass


class _Client(StreamRequestHandler):
    def handle(self):
        self.server.client = self.connection
        with suppress(OSError):
            for line in self.rfile:
                command, _, rest = line.decode().rstrip().partition(" ")
                if command == "USER":
                    self.wfile.write(f":server 001 {BOT} :Welcome\r\n".encode())
                elif command == "JOIN":
                    self.server.has_joined.set()
                elif command == "PRIVMSG":
                    self.server.inbox.put(rest.partition(" :")[2])
