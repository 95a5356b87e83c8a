"""A real CardDAV server on loopback."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import httpx

_NEW_BOOK = (
    '<mkcol xmlns="DAV:" xmlns:c="urn:ietf:params:xml:ns:carddav"><set><prop>'
    "<resourcetype><collection/><c:addressbook/></resourcetype></prop></set></mkcol>"
)


class Radicale:
    user = "ann"
    password = "pw-of-ann"

    def __init__(self, url, client):
        self.url = url
        self._client = client
        self._books = set()

    def put(self, name, vcard_text, book="contacts"):
        """Radicale refuses a card without a UID."""
        if book not in self._books:
            made = self._client.request("MKCOL", self._book(book), content=_NEW_BOOK)
            assert made.status_code in (201, 405), made.text  # 405 if the folder was used before
            self._books.add(book)
        headers = {"Content-Type": "text/vcard; charset=utf-8"}
        self._client.put(self._card(name, book), content=vcard_text.encode(), headers=headers).raise_for_status()

    def delete(self, name, book="contacts"):
        self._client.delete(self._card(name, book)).raise_for_status()

    def _book(self, book):
        return f"{self.url}/{self.user}/{quote(book)}/"

    def _card(self, name, book):
        return f"{self._book(book)}{quote(name.removesuffix('.vcf'))}.vcf"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def radicale(folder):
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "users").write_text(f"{Radicale.user}:{Radicale.password}\n")
    port = free_port()
    options = {
        "config": "",
        "server-hosts": f"127.0.0.1:{port}",
        "storage-filesystem-folder": folder / "storage",
        "auth-type": "htpasswd",
        "auth-htpasswd-filename": folder / "users",
        "auth-htpasswd-encryption": "plain",
        "auth-delay": 0,
    }
    command = [sys.executable, "-m", "radicale", *(f"--{name}={value}" for name, value in options.items())]
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log) as process,
    ):
        try:
            _wait_for(process, port, folder / "log")
            with httpx.Client(auth=(Radicale.user, Radicale.password), trust_env=False, timeout=30) as client:
                yield Radicale(f"http://127.0.0.1:{port}", client)
        finally:
            process.kill()


def _wait_for(process, port, log):
    deadline = time.monotonic() + 60
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    raise AssertionError(f"Radicale did not start:\n{log.read_text()}")
