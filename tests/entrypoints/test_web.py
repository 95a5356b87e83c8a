"""`myfolks web` over HTTP: who is let in, and what the routes refuse."""

import base64
import json
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest
from support.command import COMMAND, reply_to

ROUTES = (
    "overview",
    "coming",
    "people",
    "search",
    "card",
    "changes",
    "review",
    "tidy",
    "say",
    "setup",
    "confirm",
    "import",
    "progress",
)


@contextmanager
def serving(home):
    command = [COMMAND, "--home", home, "--json", "web", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            address, _, token = json.loads(process.stdout.readline())["url"].partition("#token=")
            with httpx.Client(
                base_url=address, headers={"Authorization": f"Bearer {token}"}, timeout=60, trust_env=False
            ) as client:
                yield client
        finally:
            process.send_signal(signal.SIGINT)
            output = process.communicate(timeout=30)
    assert (process.returncode, output) == (0, (b"", b""))


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("web") / "home"


@pytest.fixture(scope="module")
def code(home):
    return reply_to(home, "setup")["recovery_code"]


@pytest.fixture(scope="module")
def web(home, code):  # noqa: ARG001
    with serving(home) as client:
        yield client


def call(web, route, **body):
    answer = web.post(f"/api/{route}", json=body).json()
    assert answer["ok"], answer
    return answer["data"]


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Authorization": ""}, 401),
        ({"Authorization": "Bearer wrong"}, 401),
        ({"Host": "example.org"}, 403),
        ({"Origin": "http://example.org"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_every_route_wants_the_token_and_our_own_address(web, route, headers, status):
    answer = web.post(f"/api/{route}", json={"words": "new person Intruder"}, headers=headers)
    assert (answer.status_code, answer.json()["ok"], answer.headers["cache-control"]) == (status, False, "no-store")
    assert call(web, "search", words="Intr")["people"] == []


def test_only_the_page_itself_needs_no_token_and_every_answer_has_the_policy(web):
    statuses = {
        "/": 200,
        "/page.js": 200,
        "/docs": 401,
        "/openapi.json": 401,
        "/api/people": 401,
        "/%2e%2e/app.py": 401,
    }
    for path, status in statuses.items():
        answer = web.get(path, headers={"Authorization": ""})
        policy = answer.headers["content-security-policy"]
        assert (answer.status_code, policy.startswith("default-src 'none'"), "unsafe" in policy) == (
            status,
            True,
            False,
        )


def test_it_listens_on_one_loopback_address_alone(web):
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", web.base_url.port), 5)


@pytest.mark.parametrize("content", [b"x" * 300_000, iter([b"x" * 100_000] * 3)], ids=["declared", "chunked"])
def test_a_request_over_the_limit_is_refused(web, content):
    assert web.post("/api/say", content=content).status_code == 413


@pytest.mark.parametrize(
    ("route", "content"),
    [
        ("say", b"quince"),
        ("say", b'["quince"]'),
        ("say", b'{"words": ["quince"]}'),
        ("say", b'{"words": "quince \\ud800"}'),
        ("say", b"[" * 100_000),
        ("confirm", b'{"code": ["quince"]}'),
        ("setup", b'{"will_confirm": "quince"}'),
        ("card", b'{"id": 99999999999999999999999}'),
        ("people", b'{"offset": -1}'),
        ("import", b'{"name": "quince", "content": "a"}'),
    ],
)
def test_a_malformed_request_is_refused_without_quoting_it(web, route, content):
    answer = web.post(f"/api/{route}", content=content)
    assert (answer.status_code, "quince" in answer.text) == (400, False)


def test_a_page_that_showed_another_notebook_changes_nothing(web):
    answer = web.post("/api/say", json={"words": "new person Stale", "notebook": "another"}).json()
    assert (answer["is_stale"], call(web, "search", words="Stal")["people"]) == (True, [])


def test_erase_wants_the_recovery_code(web, code):
    call(web, "say", words="remember Zed Quill hates quince")
    words = call(web, "say", words="erase Zed")["choices"][0]["say"]
    assert call(web, "say", words=words)["needs_code"]
    assert [call(web, "say", words=words, code=one)["kind"] for one in ("", code[:-1], code)] == [
        "error",
        "error",
        "done",
    ]


@pytest.mark.parametrize("words", ["backup", "export", "restore", "new-code", "pair", "recover", "move-key"])
def test_what_needs_a_terminal_says_so(web, code, words):
    assert "for a terminal" in call(web, "say", words=words, code=code)["text"]


def test_setup_gives_no_second_code(web):
    assert call(web, "setup")["kind"] == "error"


def test_programs_that_ask_at_once_get_one_code_between_them_and_it_counts_as_issued(tmp_path):
    with serving(tmp_path / "home") as web, ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: call(web, "setup"), range(6)))
        assert (call(web, "overview")["is_set_up"], call(web, "setup")["kind"]) == (True, "error")
    (code,) = {reply["recovery_code"] for reply in replies if reply["kind"] != "error"}
    assert reply_to(tmp_path / "home", "recover", stdin=code.encode())["kind"] == "done"


def test_an_offer_is_one_code_and_can_be_confirmed_after_a_restart(tmp_path):
    with serving(tmp_path / "home") as web, ThreadPoolExecutor(6) as pool:
        (code,) = set(pool.map(lambda _: call(web, "setup", will_confirm=True)["recovery_code"], range(6)))
    with serving(tmp_path / "home") as web:
        assert not call(web, "overview")["is_set_up"]
        assert [call(web, "confirm", code=one)["kind"] for one in ("", code, code)] == ["error", "done", "done"]
        assert (call(web, "overview")["is_set_up"], call(web, "setup", will_confirm=True)["kind"]) == (True, "error")


def test_a_file_is_tried_then_imported_under_its_own_name(web):
    file = {
        "name": "../x/old phone.vcf",
        "content": base64.b64encode(b"BEGIN:VCARD\nFN:Ann Bare\nNOTE:hi\nEND:VCARD").decode(),
    }
    assert call(web, "import", **file, is_trial=True)["counts"]["added"] == 1
    assert call(web, "search", words="Bare")["people"] == []
    change = call(web, "import", **file)["change"]
    assert call(web, "say", words="Ann Bare")["lines"][0]["source"] == "old phone.vcf"
    assert call(web, "say", words=f"undo {change}")["kind"] == "done"


def test_a_port_that_cannot_be_used_is_an_error(web, home):
    for words, cause in ((["--port", str(web.base_url.port)], "cannot be used"), (["--port=70000"], "65535")):
        assert cause in reply_to(home, "web", *words)["text"]
