"""Reminders on a real vault, on 4 March 2026 at 09:12."""

import pytest
from myfolks.domain.model.access import Caller, Chat, Role, agent
from myfolks.domain.model.records import Line
from myfolks.domain.notebook.turn import Turn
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


def sent(owner, **later):
    owner.clock.advance(**later)
    reminder = claim(owner)
    return [line.text for line in reminder.reply.lines] if reminder else []


@pytest.fixture
def on(owner):
    owner.say("reminders on", HERE)
    claim(owner)
    return owner


def test_what_is_due_comes_at_its_time_once_and_again_when_it_is_put_off(on):
    assert "nothing will be sent" not in on.say("remind me to ring Mel at 10:30", HERE).text
    assert [sent(on, minutes=40) for _ in range(3)] == [[], ["remind me to ring Mel at 10:30"], []]
    on.do("snooze for an hour")
    assert [sent(on, minutes=40) for _ in range(3)] == [[], ["remind me to ring Mel, in an hour"], []]
    on.do("done")
    assert on.lines("what's open?") == []


def test_a_clock_that_goes_back_repeats_none_and_one_that_skips_its_time_loses_none(on):
    on.do("remind me to ring Mel tomorrow at 1:30am", "remind me to ring Sam on friday at 2:30am")
    assert sent(on, hours=16, minutes=30) == ["remind me to ring Mel tomorrow at 1:30am"]
    assert [sent(on, hours=-1), sent(on, hours=1), sent(on, hours=24)] == [[], [], []]
    assert sent(on, hours=1, minutes=30) == ["remind me to ring Sam on friday at 2:30am"]


def test_one_that_was_missed_comes_late_and_a_repeat_comes_each_time(on):
    on.do("remind me to ring Mel tomorrow", "remind me to water the ferns every friday", "forget Sam 1")
    on.close()
    assert sent(on, days=2) == ["remind me to ring Mel tomorrow", "remind me to water the ferns every friday"]
    assert [sent(on, days=1), sent(on, days=6)] == [[], ["remind me to water the ferns every friday"]]


def test_none_comes_that_is_closed_or_hidden_or_an_agents(on):
    on.do("remind me to ring Mel tomorrow", "remember rang Mel", "remind me to ring Sam tomorrow", "hide Sam 2")
    assert on.say("remember Mel: remind me to pay up tomorrow", agent("x", may_add=True)).kind == "done"
    assert sent(on, days=1) == []


def test_a_look_reads_no_line_while_nothing_is_due(on, mocker):
    on.do("remind me to ring Mel at 6pm", "keep in touch with Sam every month")
    claim(on)
    reads = [mocker.spy(Turn, "read"), mocker.spy(Line, "__init__")]
    assert [sent(on, minutes=30) for _ in range(10)] == [[]] * 10
    assert [spy.call_count for spy in reads] == [0, 0]
    assert sent(on, hours=4) == ["remind me to ring Mel at 6pm"]
