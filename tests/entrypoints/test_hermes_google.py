"""Requests that Hermes signs, against a stand-in for its module."""

import inspect
import logging
import sys
from types import SimpleNamespace

import pytest
from myfolks.adapters.sources.google import GooglePeople
from myfolks.domain.model.errors import SourceError
from myfolks.entrypoints.hermes import google as broker
from support.fake_google import FakeGoogle, refusal

MODULE = "hermes_cli.plugin_provider_requests"


class NotSignedInError(RuntimeError):
    pass


class AuthError(RuntimeError):
    def __init__(self, code):
        super().__init__("hush")
        self.code = code


@pytest.fixture
def google(monkeypatch):
    google = FakeGoogle({"Ada Byrne": "1"})
    google.calls = []

    def credentialed_provider_request(provider, method, url, *, timeout=30.0):
        google.calls.append((provider, method, timeout, inspect.currentframe().f_back.f_code.co_filename))
        return SimpleNamespace(**google(url, timeout)._asdict())

    module = SimpleNamespace(
        credentialed_provider_request=credentialed_provider_request, ProviderNotSignedIn=NotSignedInError
    )
    monkeypatch.setitem(sys.modules, "hermes_cli", SimpleNamespace())
    monkeypatch.setitem(sys.modules, MODULE, module)
    return google


def test_an_older_hermes_has_no_broker(monkeypatch):
    monkeypatch.setitem(sys.modules, MODULE, None)
    assert broker.brokered_request() is None


def test_contacts_are_read_from_a_frame_of_the_plugin(google):
    waits = []
    google.script = [refusal(429, headers={"retry-after": "3"})]
    contacts = GooglePeople(broker.brokered_request(), 10, waits.append).read()
    assert ([contact.name for contact in contacts.found], waits) == (["Ada Byrne"], [3])
    assert google.calls[-1] == ("google", "GET", pytest.approx(7, abs=1), broker.__file__)


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (NotSignedInError("hush"), "not signed in.*hermes auth add myfolks:google"),
        (PermissionError("hush"), "plugins folder"),
        (ValueError("hush"), r"plugin\.yaml"),
        (AuthError("oauth_client_id_missing"), "MYFOLKS_GOOGLE_CLIENT_ID is not set"),
        (AuthError("oauth_client_secret_missing"), "MYFOLKS_GOOGLE_CLIENT_SECRET is not set"),
        (AuthError("invalid_client"), "does not accept the client"),
        (AuthError("unauthorized_client"), "does not accept the client"),
        (AuthError("invalid_scope"), "lacks permission"),
        (AuthError("oauth_refresh_failed"), "Try again later"),
        (AuthError("hush"), "could not use.*hermes auth add"),
        (TimeoutError("hush"), "network"),
    ],
)
def test_each_failure_gives_the_next_step_and_nothing_private(google, error, words, caplog):
    caplog.set_level(logging.DEBUG)
    google.script = [error]
    with pytest.raises(SourceError, match=words) as failure:
        GooglePeople(broker.brokered_request()).read()
    assert caplog.records
    assert "hush" not in caplog.text + str(failure.value)
