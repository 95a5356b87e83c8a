"""The plugin in a real Hermes 0.19.0. A gateway is slow to start, so each file's tests share one."""

import os

import pytest
from support.command import commit_checkout
from support.fake_services import FakeServices
from support.hermes import Hermes
from support.markers import secrets_in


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


@pytest.fixture(scope="module")
def hermes(python, plugin, tmp_path_factory):
    with FakeServices() as services:
        hermes = Hermes(python, tmp_path_factory.mktemp("hermes"), services, plugin)
        yield hermes
        hermes.stop()


@pytest.fixture(autouse=True)
def _keeps_secrets_from_the_model(hermes):
    """Names the test that leaked, which the search at the end cannot."""
    known = secrets_in("".join(hermes.model.requests))
    yield
    assert secrets_in("".join(hermes.model.requests)) == known
