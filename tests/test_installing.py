"""A wheel and a git URL each install into an empty environment outside the checkout, bare and with each extra."""

import asyncio
import json
import shutil
import subprocess
import sys
import tomllib
import zipfile
from contextlib import contextmanager

import httpx
import pytest
from support.command import ROOT, UV, commit_checkout, vcards
from support.keychain import secret_service
from support.mcp_hosts import Owner, bearing, http_server, over_http, over_stdio, stdio_log
from support.plug_ins import LDIF

pytestmark = pytest.mark.installs

PACKAGE_FOLDERS = ("adapters", "contract_tests", "domain", "entrypoints", "ports", "services")


class Environment:
    def __init__(self, folder, source):
        self.folder, self.source, self.python = folder, source, folder / "env/bin/python"
        self.program = self.python.with_name("myfolks")
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "env"], check=True)

    def install(self, extra=None, *others):
        """With uv, whatever an earlier extra brought is taken out. With pip, extras add up."""
        wanted = [f"myfolks{f'[{extra}]' if extra else ''} @ {self.source}", *others]
        with_uv = [UV, "pip", "install", "--exact", "--python", self.python, *wanted]
        if not UV or subprocess.run(with_uv, capture_output=True, cwd=self.folder, check=False).returncode:
            self.run(sys.executable, "-m", "pip", "--python", self.python, "install", *wanted)

    def run(self, *command):
        done = subprocess.run(command, capture_output=True, text=True, cwd=self.folder, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    @contextmanager
    def started(self, home, *words, env=None):
        command, pipe = [self.program, "--home", home, "--json", *words], subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=self.folder, env=env) as process:
            try:
                yield process
            finally:
                process.kill()

    def say(self, home, *words, typed="", env=None):
        with self.started(home, *words, env=env) as process:
            return json.loads(process.communicate(typed, timeout=120)[0])

    def do_the_main_job(self, home):
        self.say(home, "remember Divya is allergic to walnuts")
        assert [line["text"] for line in self.say(home, "Divya allergy")["lines"]] == ["is allergic to walnuts"]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return commit_checkout(tmp_path_factory.mktemp("repository"))


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, repository]
    subprocess.run(build, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module", params=["wheel", "git"])
def environment(request, repository, wheel, tmp_path_factory):
    """The tests below share it in turn, the bare one first."""
    source = wheel.as_uri() if request.param == "wheel" else f"git+{repository.as_uri()}"
    return Environment(tmp_path_factory.mktemp(request.param), source)


def test_the_wheel_holds_every_module_and_data_file(repository, wheel):
    listing = ["git", "ls-files", "__init__.py", "py.typed", "plugin.yaml", *PACKAGE_FOLDERS]
    wanted = {f"myfolks/{name}" for name in subprocess.check_output(listing, cwd=repository, text=True).split()}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info" not in name} == wanted


def test_with_no_extra(environment, home, tmp_path):
    environment.install()
    environment.do_the_main_job(home)
    environment.say(home, "import", vcards(tmp_path / "phone.vcf", "FN:Ada Byrne\nBDAY:1988-03-14"))
    assert environment.say(home, "Ada birthday")["people"][0]["birthday"] == "1988-03-14"
    assert "Waffle" in environment.say(home, "demo", typed='{"say": "Divya dog"}')["text"]

    code = environment.say(home, "setup")["recovery_code"]
    commands = {"web": "web", "keyring": "move-key keychain", "mcp": "mcp --http", "meaning": "meaning on"}
    for extra, words in commands.items():
        reply = environment.say(home, *words.split(), typed=code)
        assert (reply["kind"], f"extra “{extra}”" in reply["text"]) == ("error", True)


def test_with_web(environment, home):
    environment.install("web")
    environment.do_the_main_job(home)
    with environment.started(home, "web", "--port", "0") as server:
        origin, _, token = json.loads(server.stdout.readline())["url"].partition("/#token=")
        with httpx.Client(trust_env=False, timeout=60, headers={"Authorization": f"Bearer {token}"}) as client:
            assert client.get(f"{origin}/page.js").status_code == 200
            assert "walnuts" in client.post(f"{origin}/api/say", json={"words": "Divya allergy"}).text


def test_with_keyring(environment, home):
    environment.install("keyring")
    with secret_service() as service:
        environment.say(home, "remember Divya is allergic to walnuts", env=service.env)
        assert len(service.secrets()) == 1
        assert environment.say(home, "Divya allergy", env=service.env)["kind"] == "answer"


def test_with_mcp(environment, home):
    environment.install("mcp")
    environment.do_the_main_job(home)
    asyncio.run(use_the_tools(environment.program, home))


def test_with_the_oldest_mcp_that_we_allow(wheel, home, tmp_path):
    """Hermes pins it."""
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["optional-dependencies"]
    assert extras["mcp"] == ["mcp>=2,<3"]
    environment = Environment(tmp_path, wheel.as_uri())
    environment.install("mcp", "mcp==2.0.0")
    environment.do_the_main_job(home)
    asyncio.run(use_the_tools(environment.program, home))


async def use_the_tools(program, home):
    """Over both transports, with today's handshake and the earlier one."""
    token = Owner(home).grant("editor", "add")
    with http_server(home, program=program) as server:
        connections = {
            "plays chess": over_stdio(home, "editor", program=program),
            "keeps bees": over_stdio(home, "editor", "legacy", program=program),
            "grows roses": over_http(server.url, token),
            "speaks Welsh": over_http(server.url, token, "legacy"),
        }
        for text, connection in connections.items():
            async with connection as agent:
                assert await agent.texts("remember", person="Divya", text=text) == [text]
                assert await agent.texts("recall", question="Divya allergy") == ["is allergic to walnuts"]
                assert (await agent.call("recall", question=7))["kind"] == "error"
        with httpx.stream("GET", server.url, headers=bearing(token), trust_env=False, timeout=60) as listening:
            assert listening.status_code == 405
    assert (stdio_log(home).read_text(), len(server.log.read_text().splitlines())) == ("", 1)


def test_the_example_source_plugs_in_and_keeps_the_contract(environment, repository, home, tmp_path):
    example = shutil.copytree(repository / "examples/myfolks-ldif", tmp_path / "example")
    environment.install(None, example, "pytest")
    (tmp_path / "book.ldif").write_text(LDIF)
    assert environment.say(home, "import", tmp_path / "book.ldif")["counts"]["added"] == 1
    assert "07700 900123" in environment.say(home, "Ada mobile")["text"]
    tests = shutil.copy(example / "test_ldif.py", environment.folder)  # away from the source, so the installed one runs
    assert "test_a_failure_is_a_source_error PASSED" in environment.run(environment.python, "-m", "pytest", "-v", tests)
