"""Reminders on a real vault, on 4 March 2026 at 09:12."""

import pytest
from myfolks.domain.model.access import Caller, Chat, Role
from support.folks import AT_PROMPT
from support.vaults import Owner

HERE = Caller(Role.OWNER_IN_CHAT, "telegram", chat=Chat("telegram", "1", "1"))


@pytest.fixture
def owner(home):
    owner = Owner(home).add("Mel Park", "birthday 4 March 1990").add("Sam Lee", "wedding anniversary 7 March")
    yield owner
    owner.close()


def claim(owner, caller=HERE):
    return owner.container.reminding().claim(caller, AT_PROMPT)


def reminded(owner, **later):
    owner.clock.advance(**later)
    owner.close()
    reminder = claim(owner)
    return [person.name for person in reminder.reply.people] if reminder else []


def test_they_are_off_until_asked_for_in_a_chat(owner):
    assert (reminded(owner), "are off" in owner.say("reminders", HERE).text) == ([], True)
    assert owner.say("reminders on").kind == "error"
    owner.say("reminders on", HERE)
    assert "Mel Park (today, turns 36)" in claim(owner).reply.text
    owner.do("reminders off")
    assert reminded(owner, days=3) == []


@pytest.mark.parametrize(
    ("words", "when"),
    [
        ("on", "on the day, at 09:00"),
        ("3 days ahead", "3 days ahead, at 09:00"),
        ("on a week before at 7pm", "7 days ahead, at 19:00"),
        ("the day before at 12 am", "the day before, at 00:00"),
        ("on the day at 8:00", "on the day, at 08:00"),
    ],
)
def test_when_they_come(owner, words, when):
    assert when in owner.say(f"reminders {words}", HERE).text
    assert when in owner.status().text


@pytest.mark.parametrize("words", ["61 days ahead", "at 24", "at 8:30", "maybe"])
def test_what_cannot_be_granted_is_refused(owner, words):
    assert (owner.say(f"reminders {words}", HERE).kind, reminded(owner)) == ("error", [])


def test_each_comes_once_a_year_at_its_hour_and_late_only_while_its_day_lasts(owner):
    owner.say("reminders 2 days ahead at 10", HERE)
    steps = [{}, {"hours": 1}, {"hours": 1}, {"days": 2}, {"days": 1}, {"days": 363}]
    assert [reminded(owner, **later) for later in steps] == [[], ["Mel Park"], [], ["Sam Lee"], [], ["Sam Lee"]]


@pytest.mark.parametrize(
    "since",
    [
        ["fix Mel 1 was born on 4 March 1990"],
        ["new person Melanie Park", "merge Melanie and Mel"],
        ["rename Mel to Mel Jones"],
        ["reminders off", "reminders 1 day ahead"],
    ],
)
def test_no_edit_makes_one_come_twice(owner, since):
    owner.say("reminders on", HERE)
    assert reminded(owner) == ["Mel Park"]
    assert {owner.say(words, HERE).kind for words in since} == {"done"}
    assert reminded(owner) == []


@pytest.mark.parametrize("words", ["hide Mel 1", "forget Mel 1", "remember Mel died in 2024"])
def test_none_comes_for_a_hidden_or_forgotten_line_or_for_the_dead(owner, words):
    owner.say("reminders on", HERE)
    owner.do(words)
    assert reminded(owner) == []


def test_one_that_was_surely_not_sent_comes_again_and_only_to_the_owner_who_asked(owner):
    owner.say("reminders on", HERE)
    owner.container.reminding().give_back(claim(owner))
    others = Caller(Role.READER, "telegram", "x", HERE.chat), Caller(HERE.role, "x", chat=Chat("telegram", "2", "2"))
    assert [claim(owner, other) for other in others] == [None, None]
    assert reminded(owner) == ["Mel Park"]


def test_of_two_who_would_send_one_only_the_first_does(owner, mocker):
    owner.say("reminders on", HERE)
    vault = owner.container.vault()
    seen = vault.chats()
    assert claim(owner)
    mocker.patch.object(type(vault), "chats", return_value=seen)
    assert claim(owner) is None
