"""The real `myfolks mcp`, reached through the official client."""

import json
import os
import ssl
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import httpx2
import jsonschema
import myfolks
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from mcp import Client, StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client

from .command import COMMAND, reply_to
from .fake_model import PATIENCE
from .page_servers import Server, _running


class Owner:
    def __init__(self, home):
        self.home = home
        self.code = reply_to(home, "setup")["recovery_code"]

    def say(self, *messages):
        with myfolks.open(self.home) as folks:
            for words in messages:
                reply = folks.say(words)
                assert reply.kind != "error", reply.text
        return reply

    def grant(self, *words):
        reply = reply_to(self.home, "clients", "add", *words, stdin=f"{self.code}\n".encode())
        assert reply["kind"] == "done", reply["text"]
        return reply["token"]

    def remove(self, name):
        assert reply_to(self.home, "clients", "remove", name)["kind"] == "done"


class Agent:
    """Holds every result to its schema, errors too, which the client itself lets pass."""

    def __init__(self, client, tools):
        self.client, self.tools = client, {tool.name: tool for tool in tools}

    async def call(self, tool, **arguments):
        called = await self.client.call_tool(tool, arguments)
        result, [text] = called.structured_content, called.content
        jsonschema.validate(result, self.tools[tool].output_schema)
        assert json.loads(text.text) == result
        assert called.is_error == (result["kind"] == "error")
        assert result["kind"] == "error" or len(text.text) <= arguments.get("char_budget", len(text.text))
        return result

    async def texts(self, tool, **arguments):
        return [line["text"] for line in (await self.call(tool, **arguments))["lines"]]


@asynccontextmanager
async def over_stdio(home, name, mode="auto", program=COMMAND):
    """Its standard error goes to `stdio_log(home)`."""
    command = StdioServerParameters(
        command=str(program), args=["--home", str(home), "mcp", "--client", name], env=dict(os.environ)
    )
    with stdio_log(home).open("a") as log:
        async with _connected(stdio_client(command, log), mode) as agent:
            yield agent


def stdio_log(home):
    return home.with_name("stdio-errors.txt")


@asynccontextmanager
async def over_http(url, token, mode="auto", trusted=None):
    verify = ssl.create_default_context(cafile=trusted) if trusted else False
    async with (
        httpx2.AsyncClient(headers=bearing(token), verify=verify, trust_env=False, timeout=PATIENCE) as http,
        _connected(streamable_http_client(url, http_client=http), mode) as agent,
    ):
        yield agent


def bearing(token):
    return {"Authorization": f"Bearer {token}"}


@contextmanager
def http_server(home, *options, program=COMMAND):
    command = [program, "--home", home, "--json", "mcp", "--http", "--port", "0", *options]
    with _running(command, home.with_name("http-output.txt"), r"(?m)^(\{.*\})\n") as (process, log, reply):
        yield Server(process, log, json.loads(reply)["url"])


def made_up_certificate(folder, *names, days=1, password=None):
    """Gives the certificate's file and the key's."""
    folder.mkdir(exist_ok=True)
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "myfolks")])
    others = [x509.IPAddress(ip_address(name)) if name[0].isdigit() else x509.DNSName(name) for name in names]
    certificate = (
        x509.CertificateBuilder(subject, subject, key.public_key(), 1, now - timedelta(9), now + timedelta(days))
        .add_extension(x509.SubjectAlternativeName(others), critical=False)
        .sign(key, hashes.SHA256())
    )
    lock = serialization.BestAvailableEncryption(password) if password else serialization.NoEncryption()
    pem = serialization.Encoding.PEM
    (folder / "cert.pem").write_bytes(certificate.public_bytes(pem))
    (folder / "key.pem").write_bytes(key.private_bytes(pem, serialization.PrivateFormat.PKCS8, lock))
    return folder / "cert.pem", folder / "key.pem"


@asynccontextmanager
async def _connected(transport, mode):
    async with Client(transport, mode=mode, read_timeout_seconds=PATIENCE) as client:
        yield Agent(client, (await client.list_tools()).tools)
