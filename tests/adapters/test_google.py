"""The Google source, against a fake that is held to Google's discovery document."""

import json
import logging
import time
from email.utils import formatdate

import pytest
from hypothesis import given
from hypothesis import strategies as st
from myfolks.adapters.sources import google as adapter
from myfolks.adapters.sources.google import GooglePeople, Response
from myfolks.adapters.sources.google_person import PERSON_FIELDS
from myfolks.contract_tests.contact_source import PEOPLE, ContactSourceContract
from myfolks.domain.model.errors import SourceError
from support.fake_google import FakeGoogle, refusal

LIST = "https://people.googleapis.com/v1/people/me/connections"


def names(contacts):
    return [contact.name for contact in contacts.found]


def replying(reply):
    """For replies that Google's document does not allow."""
    body = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
    return GooglePeople(lambda _url, _timeout: Response(200, {}, body))


def only(**fields):
    google = FakeGoogle()
    google.add(**fields)
    (contact,) = GooglePeople(google).read().found
    return contact


class TestGooglePeople(ContactSourceContract):
    @pytest.fixture
    def source_of(self):
        return lambda people: GooglePeople(FakeGoogle(people, page_size=2))

    @pytest.fixture
    def broken_source(self):
        google = FakeGoogle(PEOPLE, page_size=2)
        google.script = [None, refusal(401)]
        return GooglePeople(google)


@pytest.mark.parametrize(
    ("url", "complaint"),
    [
        ("https://example.invalid/v1/contactGroups", "unknown host"),
        (f"{LIST}s?personFields=names", "unknown path"),
        (LIST, "no personFields"),
        (f"{LIST}?personFields=names,phones", "bad personFields"),
        (f"{LIST}?personFields=names&page_size=5", "unknown parameter"),
        (f"{LIST}?personFields=names&pageSize=1001", "bad pageSize"),
        (f"{LIST}?personFields=names&sources=CONTACT", "bad sources"),
        (f"{LIST}?personFields=names&requestSyncToken=True", "bad requestSyncToken"),
    ],
)
def test_the_fake_refuses_a_request_that_google_does_not_describe(url, complaint):
    with pytest.raises(AssertionError, match=complaint):
        FakeGoogle()(url, 1)


@pytest.mark.parametrize(
    "fields",
    [{"names": [{"fullName": "A"}]}, {"events": [{"date": {"day": "1"}}]}, {"biographies": [{"contentType": "HTML"}]}],
)
def test_the_fake_refuses_a_reply_that_google_does_not_describe(fields):
    with pytest.raises(AssertionError, match=r"reply\.connections\."):
        only(**fields)


def test_everything_worth_keeping_is_kept():
    contact = only(
        names=[
            {"displayName": "A. B."},
            {"displayName": "Dr Ada Byrne", "givenName": "Ada", "familyName": "Byrne", "metadata": {"primary": True}},
        ],
        nicknames=[{"value": "Addy"}],
        phoneNumbers=[{"value": "020 7946 0101", "canonicalForm": "+442079460101", "type": "workFax"}],
        emailAddresses=[{"value": "ada@example.org", "type": "home", "formattedType": "Privat"}],
        addresses=[{"formattedValue": "1 Mill Lane\nLeeds", "type": "work"}, {"city": "Cork", "country": "Ireland"}],
        birthdays=[{"date": {"year": 1990, "month": 3, "day": 4}, "text": "3/4/90"}],
        events=[{"date": {"month": 6, "day": 1}, "type": "anniversary"}],
        organizations=[{"name": "Acme", "department": "Sales", "title": "Buyer"}],
        relations=[{"person": "Sam", "type": "domesticPartner"}],
        urls=[{"value": "https://example.org", "type": "homePage"}],
        imClients=[{"username": "ada.b", "protocol": "skype"}],
        userDefined=[{"key": "shoeSize", "value": "38"}],
        biographies=[{"value": "Likes <b> & tea\nand jam", "contentType": "TEXT_PLAIN"}],
        groups=["Book club", "starred", "friends"],
    )
    assert (contact.name, contact.name_parts, contact.nicknames) == ("Dr Ada Byrne", ("Ada", "Byrne"), ("Addy",))
    assert (contact.groups, contact.record_id) == (("Book club", "starred"), "people/c1")
    assert [detail.line for detail in contact.details] == [
        "work fax 020 7946 0101",
        "home email ada@example.org",
        "work address 1 Mill Lane, Leeds",
        "address Cork, Ireland",
        "birthday 1990-03-04",
        "anniversary 1 June",
        "works at Acme",
        "department Sales",
        "job title Buyer",
        "domestic partner Sam",
        "website https://example.org",
        "skype ada.b",
        "shoeSize 38",
        "Likes <b> & tea\nand jam",
    ]


@pytest.mark.parametrize("past", [{"current": False}, {"endDate": {"year": 2019}}])
def test_a_past_employer_does_not_read_as_the_present_one(past):
    contact = only(
        names=[{"displayName": "Ada Byrne"}],
        organizations=[{"name": "Acme", "title": "Buyer", **past}, {"name": "Bolt", "current": True}],
    )
    assert [detail.line for detail in contact.details] == ["used to work at Acme as Buyer", "works at Bolt"]


@pytest.mark.parametrize(
    ("birthday", "values"),
    [
        ({"date": {"year": 0, "month": 2, "day": 29}}, ["--02-29"]),
        ({"text": "3/4"}, ["3/4"]),
        ({"date": {"year": 1990, "month": 3}}, ["1990-03"]),
        ({"date": {"year": 1990}}, ["1990"]),
        ({"date": {}}, []),
    ],
)
def test_no_part_of_a_date_is_invented(birthday, values):
    assert [detail.value for detail in only(birthdays=[birthday]).details] == values


def test_an_html_biography_is_plain_text():
    markup = "<style>p {}</style><P>Tea &amp;\n <b>jam</b></P>1 < 2<br/>&lt;b&gt;<!-- x -->"
    (note,) = only(biographies=[{"value": markup, "contentType": "TEXT_HTML"}]).details
    assert note.value == "Tea & jam\n1 < 2\n<b>"


def test_a_bookmark_gives_only_changes_and_no_deleted_people():
    google = FakeGoogle({"Same": "1"}, page_size=1)
    edited, deleted, linked = google.add("Edited"), google.add("Deleted"), google.add("Linked")
    first = GooglePeople(google).read()
    google.change(edited, phone="2")
    google.delete(deleted)
    new = google.relink(linked)
    second = GooglePeople(google).read(first.bookmark)
    assert [(c.name, c.record_id, c.former_ids) for c in second.found] == [
        ("Edited", edited, ()),
        ("Linked", new, (linked,)),
    ]
    assert (second.source, second.origin) == ("google", "google")
    google.requests.clear()
    assert not GooglePeople(google).read(second.bookmark).found
    ((_, query),) = google.requests
    assert query["sources"] == "READ_SOURCE_TYPE_CONTACT"


@pytest.mark.parametrize("script", [[], [refusal(410)], [refusal(400)]])
def test_an_expired_or_corrupt_sync_token_starts_over(script):
    google = FakeGoogle(PEOPLE)
    bookmark = GooglePeople(google).read().bookmark
    google.expire_sync_tokens()
    google.script = list(script)
    again = GooglePeople(google).read(bookmark)
    assert names(again) == list(PEOPLE)
    assert not GooglePeople(google).read(again.bookmark).found


def test_a_bookmark_for_other_fields_is_not_sent(monkeypatch):
    google = FakeGoogle(PEOPLE)
    with monkeypatch.context() as earlier:
        earlier.setitem(adapter._QUERY, "personFields", "names")  # noqa: SLF001 - stands for an earlier release
        bookmark = GooglePeople(google).read().bookmark
    assert names(GooglePeople(google).read(bookmark)) == list(PEOPLE)
    assert not any("syncToken" in query for _, query in google.requests)


def test_pages_without_connections_and_people_without_names_are_no_failure():
    assert not GooglePeople(FakeGoogle()).read().found
    google = FakeGoogle({"": "1", "Ada": ""}, page_size=1)
    google.add("Bo", groups=["Choir"])
    google.empty_pages = True
    contacts = GooglePeople(google).read()
    assert (names(contacts), contacts.found[2].groups) == (["", "Ada", "Bo"], ("Choir",))


def test_one_bad_record_is_skipped_and_half_a_character_is_replaced():
    contacts = replying({"connections": [7, {"names": [{"displayName": "Ada\ud83d"}]}]}).read()
    assert (names(contacts), [skipped.which for skipped in contacts.skipped]) == (["Ada?"], ["contact 1"])


_KEYS = st.sampled_from("value type date year month day text metadata contentType contactGroupMembership".split())
_ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5) | st.just("TEXT_HTML"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=4),
    max_leaves=8,
)


@given(st.dictionaries(st.sampled_from(PERSON_FIELDS.split(",")), _ANYTHING, max_size=4))
def test_a_person_of_any_shape_is_read(person):
    (contact,) = replying({"connections": [person]}).read().found
    assert all(isinstance(detail.value, str) and detail.value for detail in contact.details)


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (b"<html>", "could not be read"),
        (b"[" * 100_000, "could not be read"),
        ([], "could not be read"),
        ({"connections": "many"}, "could not be read"),
        ({"nextPageToken": "same"}, "did not come to an end"),
        ({"totalItems": 200_001}, "200,000"),
        ({"connections": [{}] * 200_001}, "200,000"),
    ],
    ids=range(7),
)
def test_a_senseless_or_endless_reply_is_refused(reply, words):
    with pytest.raises(SourceError, match=words):
        replying(reply).read()


def test_a_reply_over_the_limit_is_refused():
    with pytest.raises(SourceError, match="50 MB"):
        replying(b"{}" + b" " * 50_000_000).read()


def test_a_busy_google_is_waited_for():
    google, waits = FakeGoogle(PEOPLE), []
    google.script = [
        refusal(429),
        Response(502, {"Retry-After": "soon"}, b"<html>"),
        refusal(429, headers={"retry-after": "20"}),
        refusal(503, headers={"Retry-After": formatdate(time.time() + 50, usegmt=True)}),
    ]
    assert names(GooglePeople(google, sleep=waits.append).read()) == list(PEOPLE)
    assert waits == [1, 2, 20, pytest.approx(50, abs=5)]


@pytest.mark.parametrize(
    ("seconds", "headers", "expected"),
    [(None, {}, [1, 2, 4, 8, 16, 32]), (6, {}, [1, 2]), (None, {"Retry-After": "3600"}, [])],
)
def test_waiting_has_an_end(seconds, headers, expected):
    google, waits = FakeGoogle(), []
    google.script = [refusal(429, headers=headers)] * 20
    with pytest.raises(SourceError, match="quota"):
        GooglePeople(google, seconds, waits.append).read()
    assert waits == expected


def test_the_time_limit_covers_all_pages():
    google = FakeGoogle(PEOPLE, page_size=1)

    def slow(url, timeout):
        assert timeout <= 0.1
        time.sleep(0.06)
        return google(url, timeout)

    with pytest.raises(SourceError, match="too long"):
        GooglePeople(slow, 0.1).read()


@pytest.mark.parametrize(
    ("status", "reason", "words"),
    [
        (403, "SERVICE_DISABLED", "not enabled.*Enable it"),
        (403, "ACCESS_TOKEN_SCOPE_INSUFFICIENT", "lacks permission.*connect google"),
        (403, "RATE_LIMIT_EXCEEDED", "quota"),
        (403, "Ada Byrne", "administrator"),
        (401, "", "revoked.*connect google"),
        (500, "", "trouble.*Try again"),
        (302, "", "unexpected.*302"),
    ],
)
def test_a_refusal_gives_its_cause_and_nothing_private(status, reason, words, caplog):
    caplog.set_level(logging.DEBUG)
    google = FakeGoogle(PEOPLE)
    source = GooglePeople(google, sleep=lambda _: None)
    bookmark = source.read().bookmark
    google.script = [refusal(status, reason, message="About Ada Byrne")] * 7
    with pytest.raises(SourceError, match=words) as failure:
        source.read(bookmark)
    assert "syncToken" in google.requests[-1][1]
    assert f"answered {status} {reason if reason.isupper() else ''}" in caplog.text
    assert not any(private in caplog.text + str(failure.value) for private in ("Ada", "mark"))


def test_a_custom_field_that_holds_a_secret_is_left_out():
    contact = only(names=[{"displayName": "Ada"}], userDefined=[{"key": "Wifi password", "value": "x9f3"}])
    assert contact.details == ()
