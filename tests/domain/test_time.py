"""Today is Wednesday 4 March 2026."""

from datetime import UTC, datetime, timedelta, timezone

import pytest
from myfolks.domain.replies.phrases import stamp
from support.exports import bring_in, export
from support.folks import AT_PROMPT, Folks, labels, texts


@pytest.mark.parametrize(
    ("text", "valid_from", "valid_until", "state"),
    [
        ("lives at 4 Oak St", None, None, "current"),
        ("lives at 4 Oak St since March 2024", "2024-03-01", None, "current"),
        ("vegan since June", "2025-06-01", None, "current"),
        ("moved to Leeds in 2021", "2021-01-01", None, "current"),
        ("lived at 12 Elm Rd from 2019 until 2022", "2019-01-01", "2022-12-31", "earlier"),
        ("worked at Monzo 2018-2020", "2018-01-01", "2020-12-31", "earlier"),
        ("is in Spain until June", None, "2026-06-30", "current"),
        ("is away until Friday", None, "2026-03-06", "current"),
        ("is away until the day after tomorrow", None, "2026-03-06", "current"),
        ("is away until the 5th of June", None, "2026-06-05", "current"),
        ("is away from the 5th of June to the 9th of June", "2026-06-05", "2026-06-09", "current"),
        ("has the photos from the 2019 trip", None, None, "current"),
        ("is in hospital since last night", "2026-03-03", None, "current"),
        ("lives in Leeds since 2024-05", "2024-05-01", None, "current"),
        ("used to live in Leeds", None, None, "earlier"),
        ("has lived in Leeds for years", None, None, "current"),
        ("didn't swim until 2019", None, None, "current"),
        ("gate code 2019", None, None, "current"),
    ],
)
def test_validity_comes_from_the_lines_own_words(folks, text, valid_from, valid_until, state):
    line = folks.add("Mel", text).say("Mel").lines[0]
    assert (line.valid_from, line.valid_until, line.state) == (valid_from, valid_until, state)


def test_the_past_is_answered_from_what_was_valid_then(folks):
    oak, elm = "lives at 4 Oak St since March 2024", "lived at 12 Elm Rd from 2019 until February 2024"
    folks.add("Mel", oak, elm)
    assert folks.lines("Mel address") == [oak, elm]
    assert folks.lines("where did Mel live in 2022?") == folks.lines("Mel's old address") == [elm]
    assert folks.lines("Mel address as of 2025-01-15") == folks.lines("Mel address last year") == [oak]
    assert folks.say("Mel address in 2010").kind != "answer"


def test_a_replaced_line_answers_only_for_the_time_that_it_held(folks):
    folks.add("Mel", "lives at 12 Elm Rd")
    folks.clock.advance(days=700)
    folks.do("remember Mel moved to 4 Oak St", "yes")
    assert folks.lines("Mel address") == folks.lines("Mel") == ["moved to 4 Oak St"]
    assert folks.lines("Mel address in 2027") == folks.lines("where did Mel live before?") == ["lives at 12 Elm Rd"]
    assert folks.say("who lives on Elm Rd?").lines == ()


@pytest.mark.parametrize(
    ("old", "new", "is_offered"),
    [
        ("address 12 Elm Rd", "moved to 4 Oak St", True),
        ("works at Monzo", "got a new job at Wise", True),
        ("is a nurse", "is a midwife", True),
        ("mobile 07700 900111", "new number 07700 900222", True),
        ("drives a Skoda", "drives a Volvo", True),
        ("shoe size 6", "shoe size 7", True),
        ("was born on 1 January 1990", "birthday is 5 May", True),
        ("lives in Leeds since 2024", "lives in York since 2019", False),
        ("weekday gym is Elm Gym", "weekday gym is Riverside", True),
        ("weekday gym is Elm Gym", "weekend gym is Riverside", False),
        ("home address 9 Hill Rd", "work address 1 Bank St", False),
        ("mobile 07700 900111", "work phone 020 7946 0000", False),
        ("lives at 9 Hill Rd", "mum lives at 1 Bank St", False),
        ("lives at 9 Hill Rd", "lived at 1 Bank St until 2020", False),
        ("gate code 1234", "alarm code 9999", False),
        ("is allergic to nuts", "is allergic to kiwi", False),
        ("son is 5", "son is 9", False),
    ],
)
def test_replacing_is_offered_for_a_second_of_the_same_scope(folks, old, new, is_offered):
    reply = folks.add("Mel", old).say(f"remember Mel {new}")
    assert labels(reply) == [f"Replace “{old}”"] * is_offered
    assert folks.lines("Mel") == [old, new]


@pytest.mark.parametrize(
    ("text", "taken"),
    [
        ("has surgery next Tuesday", "Tue 10 Mar 2026"),
        ("has an exam on Friday", "Fri 6 Mar 2026"),
        ("flew home on Friday", "Fri 27 Feb 2026"),
        ("moves tomorrow", "Thu 5 Mar 2026"),
        ("is back in two weeks", "Wed 18 Mar 2026"),
        ("started 3 days ago", "Sun 1 Mar 2026"),
        ("is away next week", "Mon 9 Mar 2026 to Sun 15 Mar 2026"),
        ("retires next month", "April 2026"),
    ],
)
def test_a_relative_date_is_read_from_the_day_of_saving(folks, text, taken):
    folks.add("Mel")
    assert f" is {taken}" in folks.do(f"remember Mel {text}").text
    folks.clock.advance(days=400)
    assert f" is {taken}" in folks.say("Mel").text


@pytest.mark.parametrize(
    ("text", "birthday"),
    [
        ("birthday 14 March", "--03-14"),
        ("b'day is the 2nd of June", "--06-02"),
        ("born March 3rd, 1988", "1988-03-03"),
        ("was born in Leeds on 3 May 1990", "1990-05-03"),
        ("DOB 25/12/1979", "1979-12-25"),
        ("birthday 12/25", "--12-25"),
        ("turns 40 on 6 December", "--12-06"),
        ("birthday is tomorrow", "--03-05"),
        ("birthday 03/04", None),
        ("birthday 31 February", None),
        ("birthday party on 3 May", None),
        ("daughter's birthday is 8 March", None),
        ("has a son, born 3 May 2019", None),
    ],
)
def test_a_birthday_however_it_was_typed(folks, text, birthday):
    assert folks.add("Mel", text).say("Mel").people[0].birthday == birthday


def test_a_date_that_reads_two_ways_is_kept_and_both_are_offered(folks):
    reply = folks.add("Di").say("remember Di birthday 03/04, likes cake")
    assert (texts(reply), labels(reply)) == (["birthday 03/04, likes cake"], ["It means 3 April", "It means 4 March"])
    assert folks.say("1").people[0].birthday == "--04-03"


def test_29_february_shows_on_the_28th_in_other_years(folks):
    folks.add("Leap", "born 29 February 2000")
    folks.clock.at = datetime(2027, 2, 28, tzinfo=UTC)
    assert "Leap (today, turns 27)" in folks.say("birthdays").text
    folks.clock.at = datetime(2028, 2, 28, tzinfo=UTC)
    assert "Leap (tomorrow, turns 28)" in folks.say("birthdays").text


def test_today_is_the_owners_today(folks):
    folks.add("Ana", "birthday 4 March")
    folks.clock.at = datetime(2026, 3, 4, 23, tzinfo=timezone(timedelta(hours=-8)))
    assert "Ana (today)" in folks.say("birthdays").text


def test_someone_who_has_died_has_no_age_and_no_reminder(folks):
    folks.add("Len", "born 9 March 1930", "died in 2021").add(
        "Ana", "born 9 March 1990", "cat died last year", "is dead funny", "passed on the offer"
    )
    assert [person.name for person in folks.say("birthdays").people] == ["Ana"]
    assert "Len (Mon 9 Mar 2026; has died)" in folks.say("birthdays in March").text
    assert "age" not in folks.say("how old is Len?").text
    assert "Ana (age 35)" in folks.say("how old is Ana?").text


def test_last_seen_is_the_latest_meeting_whatever_the_order_of_saving(folks):
    folks.add(
        "Tom",
        "rang him yesterday",
        "met at uni in 2009",
        "saw Hamilton today",
        "dog is called Rex",
        "met Tom's wife today",
    )
    folks.do("remember I saw Tom on 3 January", "remember Tom: seeing him next Friday")
    assert folks.lines("when did I last see Tom?") == ["rang him yesterday"]
    assert folks.add("Sam", "likes tea").say("when did I last speak to Sam").kind == "nothing"


def test_a_birthday_may_be_written_as_a_vcard_writes_it(folks):
    assert folks.add("Mel", "birthday --03-09").say("Mel").people[0].birthday == "--03-09"


@pytest.mark.parametrize(
    ("words", "names"),
    [("birthdays next week", {"Sam"}), ("birthdays this week", {"Mel"}), ("anniversaries", {"Ada"})],
)
def test_the_calendar_keeps_to_the_days_and_the_kind_asked_for(folks, words, names):
    folks.add("Mel", "birthday 6 March").add("Sam", "birthday 11 March").add("Ada", "wedding anniversary 20 March")
    assert {person.name for person in folks.say(words).people} == names


def test_what_is_over_holds_only_for_the_time_that_it_names(folks):
    folks.add("Mel", "used to live in Leeds")
    assert folks.say("where did Mel live in 2010?").kind != "answer"


@pytest.mark.parametrize("day", ["1990-03-14", "2000-02-29", "1991-02-29", "2027-05-03", "1604-13-01"])
def test_a_birthday_as_an_import_writes_it_is_read_like_any_other(folks, day):
    folks.add("Mel", f"birthday {day}").add("Sam", f"Birthday {day}")
    assert folks.say("Mel").people[0].birthday == folks.say("Sam").people[0].birthday


def test_the_first_day_of_the_calendar_can_be_asked_about(folks):
    assert [folks.say(f"{words} 0001-01-01").kind for words in ("birthdays", "what is coming up")] == ["list"] * 2


@pytest.mark.parametrize("start", ["since 0001-01-01", "since 1885", "from 3500-01-01"])
def test_a_line_that_hands_over_to_a_far_date_still_comes_back_from_an_export(folks, tmp_path, start):
    folks.add("Kit Wu", "lives in Leeds", f"lives in York {start}").do("replace Kit 1 with 2")
    assert bring_in(Folks(), export(folks, tmp_path / "all.json")).kind == "done"


@pytest.mark.parametrize(
    ("words", "lead", "names"),
    [
        ("birthdays on Friday", "on Fri 6 Mar 2026", ["Kit Wu"]),
        ("birthdays next Friday", "next friday", ["Lou Ray"]),
        ("birthdays in the next 1 week", "in the next 7 days", ["Kit Wu"]),
        ("birthdays over the next week", "in the next 7 days", ["Kit Wu"]),
        ("birthdays in February or March", "from Mon 1 Feb 2027 to Wed 31 Mar 2027", ["Kit Wu", "Lou Ray"]),
        ("birthdays between 10 March and 2 April", "from Tue 10 Mar 2026 to Thu 2 Apr 2026", ["Lou Ray"]),
    ],
)
def test_birthdays_of_a_weekday_or_a_week(folks, words, lead, names):
    reply = folks.add("Kit Wu", "birthday 6 March").add("Lou Ray", "birthday 13 March").say(words)
    assert reply.text.startswith(f"Birthdays and anniversaries {lead}:")
    assert [person.name for person in reply.people] == names


@pytest.mark.parametrize(
    ("line", "detail"), [("phone 0161 496 2019", "phone"), ("email mel.2019@example.org", "email")]
)
def test_the_figures_in_a_way_to_reach_someone_are_no_year(folks, line, detail):
    folks.add("Mel", line)
    assert texts(folks.say(f"Mel {detail}")) == [line]
    assert folks.say(f"Mel {detail} in 2019").kind != "answer"


def test_one_moment_reads_as_each_clock_had_it():
    here = datetime(2026, 3, 4, 9, 12, tzinfo=UTC)
    there = here.astimezone(timezone(timedelta(hours=2)))
    assert [stamp(AT_PROMPT, at, "page").split(", ")[1] for at in (here, there)] == ["09:12", "11:12"]


def test_birthdays_of_a_year(folks):
    folks.add("Mel", "birthday 3 May").add("Tom", "birthday 1 January")
    reply = folks.say("birthdays in 2027")
    assert ("in 2027:" in reply.text, [line.person for line in reply.lines]) == (True, ["Tom", "Mel"])
