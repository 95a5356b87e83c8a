"""A server on loopback that lets through to Radicale only those who prove the password by Digest."""

import hashlib
import re
import secrets
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx

_REALM, _USES_OF_A_NONCE = "contacts", 2


class _Door(HTTPServer):
    def __init__(self, behind, algorithm):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.behind, self.algorithm, self.url = behind, algorithm, f"http://127.0.0.1:{self.server_port}"
        self.nonces_spent, self._nonce, self._counts = 0, secrets.token_hex(8), set()

    def challenge(self):
        return f'Digest realm="{_REALM}", nonce="{self._nonce}", qop="auth", algorithm={self.algorithm}'

    def admits(self, method, target, authorization):
        """As RFC 7616 has it. A count is good once, and a nonce soon goes stale."""
        told = dict(re.findall(r'(\w+)="?([^",]*)', authorization))
        count, secret = told.get("nc", ""), self._hash(self.behind.user, _REALM, self.behind.password)
        proof = self._hash(secret, self._nonce, count, told.get("cnonce", ""), "auth", self._hash(method, target))
        claim = (told.get("username"), told.get("uri"), told.get("response"))
        if claim != (self.behind.user, target, proof) or count in self._counts:
            return False
        self._counts.add(count)
        if len(self._counts) == _USES_OF_A_NONCE:
            self.nonces_spent, self._nonce, self._counts = self.nonces_spent + 1, secrets.token_hex(8), set()
        return True

    def _hash(self, *parts):
        return hashlib.new(self.algorithm.replace("-", "").lower(), ":".join(parts).encode()).hexdigest()


class _Handler(BaseHTTPRequestHandler):
    def _answer(self):
        door, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        if door.admits(self.command, self.path, self.headers.get("Authorization", "")):
            with httpx.Client(auth=(door.behind.user, door.behind.password), trust_env=False, verify=False) as client:
                depth = {"Depth": self.headers["Depth"]}
                reply = client.request(self.command, door.behind.url + self.path, content=body, headers=depth)
        else:
            reply = httpx.Response(401, headers={"WWW-Authenticate": door.challenge()})
        self.send_response(reply.status_code)
        for name in {"content-type", "location", "www-authenticate"} & reply.headers.keys():
            self.send_header(name, reply.headers[name])
        self.end_headers()
        self.wfile.write(reply.content)

    do_PROPFIND = do_REPORT = _answer  # noqa: N815 - the names that the base class looks for

    def log_message(self, *_):
        pass


@contextmanager
def behind_digest(radicale, algorithm):
    with _Door(radicale, algorithm) as door:
        thread = threading.Thread(target=door.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield door
        finally:
            door.shutdown()
            thread.join()
