"""A real Secret Service on a bus of its own, and a keychain in memory for faults that a real one will not show."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

NO_KEYCHAIN = {"PYTHON_KEYRING_BACKEND": "keyring.backends.null.Keyring"}
OWN_BUS = "MYFOLKS_TESTS_OWN_BUS"  # marks the only environments in which a keychain may be looked for

# With no service folders the bus starts nothing, so no prompt can reach a screen.
_BUS = """<busconfig>
  <type>session</type><listen>unix:path={folder}/bus</listen><auth>EXTERNAL</auth>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""
# The daemon aborts if a client's first request overtakes its own note of that client, which takes two threads running
# at once. So it gets one core, on which a thread that wakes must wait its turn.
_DAEMON = (
    "printf password | taskset --cpu-list {core} chrt --batch 0 "
    "gnome-keyring-daemon --foreground --unlock --components=secrets"
)
_LOGIN = "/org/freedesktop/secrets/collection/login"


class SecretService:
    def __init__(self, folder):
        self.folder, self.address = folder, f"unix:path={folder}/bus"
        folders = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR")
        self.env = dict.fromkeys(folders, str(folder)) | {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": self.address,
            OWN_BUS: "1",
        }

    def secrets(self):
        """By service and account."""
        with self._login() as login:
            items = [(item.get_attributes(), item.get_secret().decode()) for item in login.get_all_items()]
        return {(names["service"], names["username"]): secret for names, secret in items}

    def empty(self):
        with self._login() as login:
            for item in login.get_all_items():
                item.delete()

    def lock(self):
        with self._login() as login:
            login.lock()

    @contextmanager
    def unanswered_prompts(self):
        from jeepney.bus_messages import message_bus

        with self._connect() as connection:
            connection.send_and_get_reply(message_bus.RequestName("org.gnome.keyring.SystemPrompter"))
            yield

    def is_ready(self):
        from secretstorage.exceptions import SecretStorageException

        with suppress(OSError, SecretStorageException), self._login() as login:
            return not login.is_locked()
        return False

    def _connect(self):
        from jeepney.io.blocking import open_dbus_connection

        return closing(open_dbus_connection(self.address))

    @contextmanager
    def _login(self):
        from secretstorage import Collection

        with self._connect() as connection:
            yield Collection(connection, _LOGIN)


@contextmanager
def secret_service():
    if sys.platform != "linux" or not all(map(shutil.which, ("dbus-run-session", "gnome-keyring-daemon"))):
        pytest.skip("needs Linux with gnome-keyring and dbus")
    # Not under pytest's folder, as a socket's path must be short.
    with tempfile.TemporaryDirectory() as name:
        service = SecretService(folder := Path(name))
        (folder / "bus.conf").write_text(_BUS.format(folder=folder))
        daemon = _DAEMON.format(core=min(os.sched_getaffinity(0)))
        command = ["dbus-run-session", f"--config-file={folder}/bus.conf", "--", "sh", "-c", daemon]
        with (
            (folder / "log").open("w") as log,
            subprocess.Popen(command, env=service.env, stdout=log, stderr=log, start_new_session=True) as session,
        ):
            try:
                deadline = time.monotonic() + 30
                while not ((folder / "bus").exists() and service.is_ready()):
                    assert session.poll() is None, (folder / "log").read_text()
                    assert time.monotonic() < deadline, (folder / "log").read_text()
                    time.sleep(0.05)
                yield service
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(session.pid, signal.SIGKILL)


class MemoryKeychain:
    """`before` is called ahead of each request, with its name."""

    def __init__(self):
        self.secrets, self.before = {}, lambda _: None

    def get(self, service, account):
        self.before("get")
        return self.secrets.get((service, account))

    def put(self, service, account, secret):
        self.before("put")
        self.secrets[service, account] = secret

    def delete(self, service, account):
        self.before("delete")
        self.secrets.pop((service, account), None)
