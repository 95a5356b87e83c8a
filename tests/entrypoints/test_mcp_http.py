"""`myfolks mcp --http`: several clients on one vault, and what stands between the network and it."""

import asyncio
import json
import socket
import ssl
from contextlib import closing

import httpx2
import pytest
from mcp import MCPError
from myfolks.adapters.clock import SystemClock
from myfolks.domain.model.errors import MyfolksError
from myfolks.entrypoints.container import Container
from myfolks.entrypoints.mcp.certificate import certified_names
from myfolks.entrypoints.mcp.gate import REQUEST_BYTES, Gate
from myfolks.entrypoints.mcp.options import OverHttp, read_options
from myfolks.entrypoints.mcp.pace import Pace
from starlette.responses import Response
from support.command import reply_to
from support.fake_model import PATIENCE
from support.mcp_hosts import Owner, bearing, http_server, made_up_certificate, over_http

pytestmark = pytest.mark.anyio

_ALLERGY = {"name": "recall", "arguments": {"question": "Divya allergy"}}
_CALL = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": _ALLERGY})


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
def owner(tmp_path_factory):
    owner = Owner(tmp_path_factory.mktemp("shared") / "home")
    owner.say(
        "remember Divya Sharma is allergic to walnuts",
        "new person Mel Okafor: runs the night shift",
        "tag Mel Okafor work",
        "link Mel Okafor sister Divya Sharma",
    )
    return owner


@pytest.fixture(scope="module")
def token(owner):
    return owner.grant("partner", "add")


@pytest.fixture(scope="module")
def url(owner):
    """Whatever the tests send, the server writes its one reply and no more, and Ctrl-C ends it cleanly."""
    with http_server(owner.home) as server:
        yield server.url
    assert server.process.returncode == 0
    assert len(server.log.read_text().splitlines()) == 1


def post(url, headers, content=_CALL, method="POST", verify=False):
    usual = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    with httpx2.Client(trust_env=False, verify=verify, timeout=PATIENCE) as http:
        return http.request(method, url, headers=usual | headers, content=content)


async def test_two_clients_share_one_vault_each_within_its_grant(owner, url, token):
    async with (
        over_http(url, token) as partner,
        over_http(url, owner.grant("team", "add", "--tag", "work"), mode="legacy") as team,
    ):
        await asyncio.gather(
            partner.call("remember", person="Mel", text="plays the oboe"),
            team.call("remember", person="Mel", text="keeps bees"),
        )
        for reader, words, author in [(partner, "bees", "team"), (team, "oboe", "partner")]:
            [line] = (await reader.call("recall", question=f"Mel {words}"))["lines"]
            assert words in line["text"]
            assert author in json.dumps(line)

        probes = [
            ("facts_about", {"person": "Mel"}),
            ("facts_about", {"person": "Divya"}),
            ("recall", {"question": "who is Mel's sister?"}),
            ("search", {"words": "allergic"}),
        ]
        for tool, arguments in probes:
            assert "Sharma" in json.dumps(await partner.call(tool, **arguments))
            seen = json.dumps(await team.call(tool, **arguments))
            assert "Sharma" not in seen
            assert "walnuts" not in seen
        assert [(await agent.call("stats"))["counts"]["people"] for agent in (partner, team)] == [2, 1]

        owner.remove("team")
        with pytest.raises(MCPError, match="clients add"):
            await team.call("facts_about", person="Mel")
        assert await partner.texts("recall", question="Divya allergy") == ["is allergic to walnuts"]


@pytest.mark.parametrize("method", ["POST", "GET", "DELETE"])
@pytest.mark.parametrize("sent", [None, "Bearer", "Bearer partner", "Bearer {}x", "Basic {}", "{}"])
def test_without_a_good_token_the_answer_is_401(url, token, sent, method):
    refused = post(url, {"Authorization": sent.format(token)} if sent else {}, method=method)
    assert refused.status_code == 401
    assert refused.headers["WWW-Authenticate"].startswith("Bearer ")
    assert token not in refused.text


def test_there_is_no_session_to_borrow(url, token):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    greeted = post(
        url, bearing(token), json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello})
    )
    assert greeted.json()["result"]["serverInfo"]["name"] == "myfolks"
    assert "Mcp-Session-Id" not in greeted.headers
    assert post(url, {"Mcp-Session-Id": "1"}).status_code == 401
    with httpx2.Client(trust_env=False, timeout=PATIENCE) as one_connection:
        assert one_connection.get(url, headers=bearing(token)).status_code == 405
        assert one_connection.get(url).status_code == 401


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:9000"}, 200),
        ({"Host": "[::1]:9000", "Origin": "http://[::1]:9000"}, 200),
        ({"Host": "example.org"}, 421),
        ({"Host": "localhost.example.org", "Origin": "http://localhost.example.org"}, 421),
        ({"Host": "example.org@localhost"}, 421),
        ({"Origin": "https://example.org"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_its_own_names_are_served_and_no_other_origin(url, token, headers, status):
    response = post(url, bearing(token) | headers)
    assert (response.status_code, "walnuts" in response.text) == (status, status == 200)
    assert response.headers["Cache-Control"] == "no-store"


def test_a_request_is_limited_in_size_whether_or_not_it_says_how_long_it_is(url, token):
    assert post(url, bearing(token), _CALL.ljust(REQUEST_BYTES)).status_code == 200
    refused = post(url, bearing(token), _CALL.ljust(REQUEST_BYTES + 1))
    assert (refused.status_code, "256,000" in refused.text) == (413, True)
    assert post(url, bearing(token), iter([_CALL.encode(), b" " * REQUEST_BYTES])).status_code == 413


@pytest.mark.parametrize("body", [b"walnuts {", b'["walnuts"]', b"\xff", b"[" * 50_000], ids=range(4))
def test_garbage_is_a_400(url, token, body):
    assert post(url, bearing(token), body).status_code == 400


def test_another_path_is_told_the_right_one(url, token):
    refused = post(url.removesuffix("mcp"), bearing(token))
    assert (refused.status_code, "/mcp" in refused.text) == (404, True)


async def test_a_flood_from_one_client_gets_429_and_leaves_the_others_alone(owner, token):
    """The real gate and vault, with the clock stopped: a slow machine could not outrun the limit."""
    container, flooding = Container(home=owner.home), bearing(owner.grant("flood", "read"))
    gate = Gate(Response(), container.agents(), {"localhost"}, clock=lambda: 0)
    with closing(container.store()):
        async with httpx2.AsyncClient(transport=httpx2.ASGITransport(gate), base_url="http://localhost") as http:
            responses = await asyncio.gather(*(http.post("/mcp", headers=flooding) for _ in range(2110)))
            another = bearing(token)
            assert (await http.post("/mcp", headers=another)).status_code == 200
    assert [response.status_code for response in responses[:2099]] == [200] * 2099
    assert (responses[-1].status_code, responses[-1].headers["Retry-After"]) == (429, "1")


def test_a_busy_sender_waits_its_turn_and_a_rested_one_has_its_burst_again():
    now = 0
    pace = Pace(per_second=2, burst=3, patience=1, clock=lambda: now)
    assert [pace.wait_for("busy") for _ in range(7)] == [0, 0, 0, 0.5, 1, 1.5, 1.5]
    assert pace.wait_for("other") == 0
    now = 60
    assert [pace.wait_for("busy") for _ in range(4)] == [0, 0, 0, 0.5]


def test_bad_tokens_get_429_a_good_one_still_works_and_a_lost_vault_is_a_503(home):
    token = Owner(home).grant("partner", "read")
    with http_server(home) as server, httpx2.Client(trust_env=False, timeout=PATIENCE) as http:
        tries = [http.post(server.url, headers=bearing("guess")) for _ in range(120)]
        assert {response.status_code for response in tries[:60]} == {401}
        assert {response.headers["Retry-After"] for response in tries if response.status_code == 429} == {"1"}
        assert post(server.url, bearing(token)).status_code == 200

        (home / "vault.db").write_bytes(b"damaged")
        refused = post(server.url, bearing(token))
        assert (refused.status_code, str(home) in refused.text) == (503, False)
    assert reply_to(home, "mcp", "--http", "--port", "0")["kind"] == "error"


async def test_with_a_certificate_it_speaks_tls_under_the_certificates_names(home, tmp_path):
    certificate, key = made_up_certificate(tmp_path, "desk.example", "*.home.example", "127.0.0.1")
    token = Owner(home).grant("partner", "add")
    with http_server(home, "--host", "127.0.0.1", "--cert", certificate, "--key", key) as server:
        assert server.url.startswith("https://127.0.0.1:")
        async with over_http(server.url, token, trusted=certificate) as agent:
            assert (await agent.call("stats"))["counts"]["people"] == 0
        trust = ssl.create_default_context(cafile=certificate)
        for host, status in {"desk.example": 200, "a.home.example:443": 200, "a.b.home.example": 421}.items():
            assert post(server.url, bearing(token) | {"Host": host}, verify=trust).status_code == status
        with pytest.raises(httpx2.TransportError):
            post(server.url.replace("https", "http"), {})
    assert (server.process.returncode, len(server.log.read_text().splitlines())) == (0, 1)


def test_a_certificate_that_cannot_be_served_is_explained(tmp_path):
    certificate, key = made_up_certificate(tmp_path, "desk.example")
    cases = {
        "cannot be read": (tmp_path / "missing.pem", key),
        "not a certificate": (key, certificate),
        "not that certificate’s private key": (certificate, made_up_certificate(tmp_path / "b", "desk.example")[1]),
        "expired on": made_up_certificate(tmp_path / "c", "desk.example", days=-1),
        "has a password": made_up_certificate(tmp_path / "d", "desk.example", password=b"open"),
    }
    for said, files in cases.items():
        with pytest.raises(MyfolksError, match=said):
            certified_names(*files, SystemClock().now())


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("", "mcp --client NAME"),
        ("--client a --client b", "mcp --client NAME"),
        ("--client a --http", "mcp --client NAME"),
        ("--client a --port 1", "mcp --client NAME"),
        ("--http --port", "mcp --client NAME"),
        ("--http --port 65536", "up to 65535"),
        ("--http --host 0.0.0.0", "in clear"),
        ("--http --host ::", "in clear"),
        ("--http --host desk.example --cert c --key k", "an IP address"),
        ("--http --cert c", "both --cert and --key"),
    ],
)
def test_bad_options_are_explained(words, said):
    with pytest.raises(MyfolksError, match=said):
        read_options(words.split())


def test_it_listens_on_loopback_unless_given_a_host_and_a_certificate():
    assert read_options(["--http"]) == OverHttp("127.0.0.1", 7414, None)
    assert read_options("--cert=c --key k --http".split()).host == "127.0.0.1"
    assert read_options("--http --host 192.0.2.1 --cert c --key k".split()).host == "192.0.2.1"


def test_a_port_in_use_is_an_error_and_not_another_port(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        reply = reply_to(home, "mcp", "--http", "--port", str(taken.getsockname()[1]))
    assert (reply["kind"], "cannot be used" in reply["text"]) == ("error", True)
