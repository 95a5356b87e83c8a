"""A real Hermes in a scratch home, with the checkout installed as its plugin."""

import json
import os
import signal
import subprocess
from contextlib import contextmanager

from .command import commit_checkout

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


class Hermes:
    def __init__(self, python, folder, services):
        self.command, self.folder, self.services = [python, "-m", "hermes_cli.main"], folder, services
        self.home = folder / ".hermes"
        self.home.mkdir()
        (folder / "site").mkdir()
        (folder / "site/sitecustomize.py").write_text(_LOOPBACK_ONLY)
        (self.home / "config.yaml").write_text(json.dumps(_config(services.url)))
        self.env = {
            "HOME": str(folder),
            "HERMES_HOME": str(self.home),
            "TMPDIR": str(folder),
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(folder / "site"),
            "LANG": "C.UTF-8",
            "GIT_ALLOW_PROTOCOL": "file",
            "HERMES_DISABLE_LAZY_INSTALLS": "1",
        }

    def run(self, *arguments, **env):
        return subprocess.run(
            [*self.command, *arguments],
            env=self.env | env,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
            check=False,
        )

    def install_plugin(self, scratch):
        done = self.run("plugins", "install", commit_checkout(scratch).as_uri(), "--enable")
        assert done.returncode == 0, done.stdout + done.stderr

    def myfolks(self, *words):
        return json.loads(self.run("myfolks", "--json", *words).stdout)

    def files_holding(self, marker):
        files = (path for path in self.folder.rglob("*") if path.is_file())
        return [path.name for path in files if marker.lower().encode() in path.read_bytes().lower()]

    @contextmanager
    def gateway(self, **settings):
        telegram = {
            "TELEGRAM_BOT_TOKEN": "1:fake",
            "TELEGRAM_HOME_CHANNEL": "1",
            "HERMES_TELEGRAM_DISABLE_FALLBACK_IPS": "1",
        }
        log = self.folder / "gateway-output.txt"
        self.services.is_polled.clear()
        command, env = [*self.command, "gateway", "run"], self.env | telegram | settings
        with (
            log.open("a") as output,
            subprocess.Popen(
                command, env=env, cwd=self.folder, stdin=subprocess.DEVNULL, stdout=output, stderr=output
            ) as process,
        ):
            try:
                assert self.services.is_polled.wait(120), log.read_text()
                yield
            finally:
                process.send_signal(signal.SIGINT)
                try:
                    process.wait(20)
                finally:
                    process.kill()

    def tell(self, text, user, chat=None):
        """The bot's next message."""
        self.services.post(text, user, chat or user)
        return self.services.sent.get(timeout=60)


def _config(url):
    return {
        "model": {
            "provider": "custom",
            "base_url": f"{url}/v1",
            "default": "fake",
            "api_key": "x",
            "context_length": 128_000,
        },
        "platforms": {
            "telegram": {"enabled": True, "extra": {"base_url": f"{url}/bot"}, "gateway_restart_notification": False}
        },
        # Each of these would have Hermes reach out, or call the model, unasked.
        "agent": {"environment_probe": False},
        "auxiliary": {"title_generation": {"enabled": False}},
        "memory": {"nudge_interval": 0},
        "model_catalog": {"enabled": False},
        "security": {"allow_lazy_installs": False, "tirith_enabled": False},
        "skills": {"creation_nudge_interval": 0},
    }
