import os
import signal
import subprocess

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("support")

from myfolks.adapters.vault.store import SealedStore  # noqa: E402
from support.command import commit_checkout  # noqa: E402 - after the line above, so that asserts explain themselves
from support.fake_services import FakeServices  # noqa: E402
from support.folks import Folks  # noqa: E402
from support.hermes import Hermes  # noqa: E402
from support.keychain import NO_KEYCHAIN, OWN_BUS  # noqa: E402

LONGEST = (
    "test_conflicted_copies_property.py",
    "test_evidence.py",
    "real_hermes/",
    "page/",
    "test_state_machine.py",
    "test_promises.py",
    "test_benchmark.py",
)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would every program that a test starts and then interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def with_a_log(monkeypatch):
    """A small vault is written whole at each change. With this it keeps a log, as a large one does."""
    monkeypatch.setattr(SealedStore, "bytes_for_a_record", 1)


def pytest_addoption(parser):
    parser.addoption("--rewrite", action="store_true", help="write what myfolks says now into transcripts and docs")


def pytest_configure(config):
    """Keeps every test from the developer's keychain, also in a process whose environment is built from nothing."""
    start = subprocess.Popen.__init__

    def start_without_keychain(self, *arguments, env=None, **options):
        if env is not None and OWN_BUS not in env:
            env = {**env, **NO_KEYCHAIN}
        start(self, *arguments, env=env, **options)

    patch = pytest.MonkeyPatch()
    config.add_cleanup(patch.undo)
    patch.setattr(subprocess.Popen, "__init__", start_without_keychain)
    patch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)
    for name, value in NO_KEYCHAIN.items():
        patch.setenv(name, value)


def pytest_collection_modifyitems(items):
    """The long files start first, so that neither worker is left with one at the end. The rest keep their order."""

    def place(item):
        return next((at for at, start in enumerate(LONGEST) if item.nodeid.startswith(f"tests/{start}")), len(LONGEST))

    items.sort(key=place)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome, report.longrepr = "failed", f"no test may skip in CI: {report.longrepr}"
    return report


@pytest.fixture
def folks():
    return Folks()


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture(scope="session")
def python():
    if not (python := os.environ.get("HERMES_PYTHON")):
        pytest.skip("needs Hermes: run scripts/test with a Python from 3.11 to 3.13 on the path, or set HERMES_PYTHON")
    return python


@pytest.fixture(scope="session")
def plugin(python, tmp_path_factory):
    """The checkout, as Hermes installs it."""
    with FakeServices() as services:
        hermes = Hermes(python, tmp_path_factory.mktemp("installer"), services)
        done = hermes.run("plugins", "install", commit_checkout(tmp_path_factory.mktemp("git")).as_uri(), "--enable")
        assert done.returncode == 0, done.stdout + done.stderr
        assert "usage: hermes myfolks" in hermes.run("myfolks", "--help").stdout
    return hermes.home / "plugins/myfolks"
