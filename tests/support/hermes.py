"""A real Hermes in a scratch folder, between a fake Telegram and a fake model."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cached_property

from .command import reply_to
from .fake_model import PATIENCE
from .markers import public, secrets_in, texts_under

# As it stops, Hermes logs every process on the machine, other tests' too. Its own follow this part, and are searched.
# The headings open a line, since the list includes the very script that prints them.
_ALL_PROCESSES = re.compile(r"^--- ps auxf.*?(?=^--- pstree of self|\Z)", re.DOTALL | re.MULTILINE)

_LOOPBACK_ONLY = """
import sys

def guard(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in (None, "127.0.0.1", b"127.0.0.1", "::1", "localhost"):
        raise OSError("the tests stay on loopback")

sys.addaudithook(guard)
"""
_WITHOUT_A_PACKAGE = """
import os

class Missing:
    def find_spec(self, name, *_):
        if name == "Stemmer" and os.path.exists(os.path.join(os.path.dirname(__file__), "missing")):
            raise ModuleNotFoundError(name=name)

sys.meta_path.insert(0, Missing())
"""


class Profile:
    def __init__(self, home, services, plugin):
        self.home, self.data, self.services = home, home / "plugin-data/myfolks", services
        self._config = _config(services.url)
        home.mkdir(parents=True)
        if plugin:
            shutil.copytree(plugin, home / "plugins/myfolks")
        self.configure(plugins={"enabled": ["myfolks"] if plugin else []})

    @cached_property
    def bot(self):
        return self.services.new_bot()

    def configure(self, **sections):
        self._config |= sections
        (self.home / "draft").write_text(json.dumps(self._config))
        (self.home / "draft").replace(self.home / "config.yaml")

    def set(self, **settings):
        self.configure(plugins={"enabled": ["myfolks"], "entries": {"myfolks": {"settings": settings}}})

    def allow(self, *users, **more):
        values = {
            "TELEGRAM_BOT_TOKEN": self.bot.token,
            "TELEGRAM_ALLOWED_USERS": ",".join(map(str, users)),
            "TELEGRAM_HOME_CHANNEL": "1",
        }
        (self.home / ".env").write_text("".join(f"{name}={value}\n" for name, value in (values | more).items()))

    def shell(self, *words, stdin=""):
        """The standalone command, which starts much sooner than Hermes."""
        return reply_to(self.data, *words, stdin=stdin.encode())

    def lines_of(self, name):
        return [line["text"] for line in self.shell(name)["lines"]]


class Hermes(Profile):
    def __init__(self, python, folder, services, plugin=None):
        super().__init__(folder / ".hermes", services, plugin)
        self.python, self.command = python, [python, "-m", "hermes_cli.main"]
        self.folder, self._gateway = folder, None
        (folder / "site").mkdir()
        (folder / "site/sitecustomize.py").write_text(_LOOPBACK_ONLY + _WITHOUT_A_PACKAGE)
        # In this time zone it is about noon, so no run crosses midnight.
        hours_ahead = 12 - datetime.now(UTC).hour
        self.today = (datetime.now(UTC) + timedelta(hours=hours_ahead)).date()
        self.env = {
            "HOME": str(folder),
            "HERMES_HOME": str(self.home),
            "TMPDIR": str(folder),
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(folder / "site"),
            "LANG": "C.UTF-8",
            "GIT_ALLOW_PROTOCOL": "file",
            "HERMES_DISABLE_LAZY_INSTALLS": "1",
            "HERMES_TELEGRAM_DISABLE_FALLBACK_IPS": "1",
            "HERMES_TIMEZONE": f"Etc/GMT{-hours_ahead:+}",
        }

    @property
    def model(self):
        return self.services.model

    def new_profile(self, name):
        return Profile(self.home / "profiles" / name, self.services, self.home / "plugins/myfolks")

    def run(self, *arguments, stdin=""):
        command, options = [*self.command, *arguments], {"env": self.env, "cwd": self.folder, "timeout": 2 * PATIENCE}
        return subprocess.run(command, input=stdin, capture_output=True, text=True, check=False, **options)

    def myfolks(self, *words, stdin=""):
        return json.loads(self.run("myfolks", "--json", *words, stdin=stdin).stdout)

    @contextmanager
    def without_a_package(self):
        (self.folder / "site/missing").touch()
        try:
            yield
        finally:
            (self.folder / "site/missing").unlink()

    def start(self):
        log = self.folder / "gateway-output.txt"
        with log.open("a") as output:
            streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
            self._gateway = subprocess.Popen(
                [*self.command, "gateway", "run"], env=self.env, cwd=self.folder, **streams
            )
        eventually(lambda: self.bot.is_polled.is_set() or self._gateway.poll() is not None)
        assert self.bot.is_polled.is_set(), log.read_text()

    def stop(self):
        if self._gateway:
            with self._gateway as process:
                process.send_signal(signal.SIGINT)
                try:
                    process.wait(PATIENCE)
                finally:
                    process.kill()
        for bot in self.services.bots.values():
            bot.end_poll()

    def stop_and_search(self, chat):
        """A last turn takes the chat's whole history to the model, and shows that the search finds what is there."""
        control = public(f"control{len(self.model.requests)}")
        chat.ask_the_model(control)
        while_running = self.leaks()
        self.stop()
        holding = self.files_holding(control)
        assert control in self.model.requests[-1]
        assert any("state.db" in name for name in holding)
        assert any(name.endswith(".log") for name in holding)
        assert while_running | self.leaks() == {}

    def files_holding(self, word):
        return [name for name, text in texts_under(self.folder) if word.lower() in text.lower()]

    def leaks(self):
        """The secrets that each file holds, and those that reached the model."""
        places = [*texts_under(self.folder), ("the model", "".join(self.model.requests))]
        return {name: found for name, text in places if (found := secrets_in(_ALL_PROCESSES.sub("", text)))}


def eventually(is_so):
    """For what gives no signal."""
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def _config(url):
    addresses = {"base_url": f"{url}/bots/", "base_file_url": f"{url}/files/"}
    return {
        "model": {
            "provider": "custom",
            "base_url": f"{url}/v1",
            "default": "fake",
            "api_key": "x",
            "context_length": 128_000,
        },
        "platforms": {"telegram": {"enabled": True, "extra": addresses, "gateway_restart_notification": False}},
        "display": {"tool_progress": "off"},
        # Each of these would have Hermes reach out, or call the model, unasked.
        "agent": {"environment_probe": False},
        "auxiliary": {"title_generation": {"enabled": False}},
        "memory": {"nudge_interval": 0},
        "model_catalog": {"enabled": False},
        "security": {"allow_lazy_installs": False, "tirith_enabled": False},
        "skills": {"creation_nudge_interval": 0},
    }
