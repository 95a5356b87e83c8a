"""The plugin in a real Hermes 0.19.0. A gateway is slow to start, so each file's tests share one."""

import pytest
from support.fake_services import FakeServices
from support.hermes import Hermes
from support.markers import secrets_in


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
