"""Waits on loopback for the browser to come back from Google's consent page."""

import socketserver
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from queue import SimpleQueue
from urllib.parse import parse_qsl

Answers = SimpleQueue[dict[str, str]]


class _Server(socketserver.ThreadingTCPServer):
    # Browsers open spare connections and leave them idle, which must not hold up the one that matters.
    daemon_threads = True

    def handle_error(self, *_: object) -> None:
        """A dropped connection is not worth a traceback on the terminal."""


@contextmanager
def listening(state: str) -> Iterator[tuple[str, Answers]]:
    """Gives the address to come back to, and a queue of the queries that bear this state.

    google-auth-oauthlib's own listener prints, logs the code, and gives up after any one request, even for an icon.
    """
    answers: Answers = SimpleQueue()

    class Handler(BaseHTTPRequestHandler):
        timeout = 10

        def do_GET(self) -> None:
            query = dict(parse_qsl(self.path.partition("?")[2]))
            if query.get("state") != state:
                self.send_error(404)
                return
            try:
                self.send_response(200)
                self.send_header("Content-Type", "text/plain; charset=utf-8")
                self.end_headers()
                self.wfile.write(b"You can close this page and go back to myfolks.")
            finally:
                answers.put(query)

        def log_message(self, *_: object) -> None:
            """The request line holds the code."""

    with _Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}/", answers
        finally:
            server.shutdown()
