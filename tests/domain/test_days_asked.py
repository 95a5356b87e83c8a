"""A day in a question is a day, however a line words it. Today is Wednesday 4 March 2026."""

import pytest
from support.folks import Folks, texts


@pytest.fixture
def folks():
    return Folks().add("Mel Jones").add("Sam Lee")


def test_the_same_day_in_other_words_counts(folks):
    folks.do("remember Mel is coming for dinner on Sat 21 March", "remember Sam is coming to dinner on the 21st")
    assert {one.name for one in folks.say("who's coming to dinner on the 21st?").people} == {"Mel Jones", "Sam Lee"}


def test_a_word_for_a_time_is_no_answer_by_itself(folks):
    folks.do("remember Mel needs a blood test every 4 weeks")
    reply = folks.say("who's away next week?")
    assert (reply.kind, "“away” (Mon 9 Mar 2026 to Sun 15 Mar 2026)" in reply.text) == ("nothing", True)


def test_what_someone_has_on_is_their_agenda(folks):
    lines = ["has a scan on 12 April", "chiropodist is coming on 13 April at 11", "birthday is 20 April"]
    folks.do(*(f"remember Mel: {line}" for line in [*lines, "has an exam on 2 May"]), "remember Sam flies on 14 April")
    assert folks.lines("what has Mel got on in April?") == lines


@pytest.mark.parametrize("question", ["what is Mel doing on Monday?", "what is Mel doing next Monday?"])
def test_a_habit_answers_where_nothing_is_planned(folks, question):
    folks.do("remember Mel swims on Mondays")
    assert folks.lines(question) == ["swims on Mondays"]


@pytest.mark.parametrize(("question", "kind"), [("when is Mel away?", "unsure"), ("when is Mel's exam?", "nothing")])
def test_a_plan_comes_closest_only_to_a_vague_question(folks, question, kind):
    folks.do("remember my sister is Mel Jones", "remember Mel: off to Berlin on 20 March")
    reply = folks.say(question)
    assert (reply.kind, texts(reply)) == (kind, ["off to Berlin on 20 March"] * (kind == "unsure"))


def test_what_someone_is_doing_on_a_day_is_their_agenda(folks):
    folks.do("remember Mel has the dentist on 5 March", "remember Mel is doing a PhD")
    assert folks.lines("what is Mel doing tomorrow?") == ["has the dentist on 5 March"]


def test_this_year_takes_in_what_is_past(folks):
    folks.do("remember Mel had a scan in January", "remember Mel has a scan in June")
    assert len(folks.lines("any scans for Mel this year?")) == 2


def test_to_when_a_line_with_no_time_is_no_answer(folks):
    folks.do("remember Sam is our electrician")
    assert folks.say("when is the electrician coming?").kind != "answer"


def test_a_plan_that_is_found_without_a_name_comes_with_the_line_that_moves_it(folks):
    moved = "can't do Monday, coming Friday 13th instead"
    folks.do("remember Sam is coming to service the boiler on Monday", f"remember Sam {moved}")
    assert [line.text for line in folks.say("when is the boiler service?").also] == [moved]


@pytest.mark.parametrize(("verb", "people"), [("talk to", {"Mel Jones", "Sam Lee"}), ("see", {"Mel Jones"})])
def test_whom_i_was_in_touch_with_on_a_day(folks, verb, people):
    folks.add("Ann Ito", "saw Ann yesterday").do("remember had lunch with Mel today", "remember emailed Sam")
    assert {one.name for one in folks.say(f"who did I {verb} today?").people} == people


@pytest.mark.parametrize(
    ("line", "is_listed"),
    [
        ("1:1 with Mel every Monday at 9", True),
        ("I owe Mel dinner on Monday", True),
        ("booked a table for Monday, she owes me £20", True),
        ("I owe Mel £36 for Monday", False),
        ("coffee with Mel, she swims every Monday", False),
    ],
)
def test_what_is_on_that_day(folks, line, is_listed):
    folks.do(f"remember Mel: {line}")
    assert folks.lines("what's on Monday?") == [line] * is_listed


@pytest.mark.parametrize(("company", "is_off"), [("Marco", True), ("Priya", False)])
def test_a_plan_for_two_is_moved_by_a_line_that_names_the_same_two(folks, company, is_off):
    folks.do("remember Mel: dinner with Mel and Marco on 20 March")
    folks.do(f"remember Mel: dinner with Mel and {company} moved to 27 March")
    assert bool(folks.lines("what's on 20 March?")) is not is_off


def test_a_promise_whose_day_has_passed_is_overdue(folks):
    folks.do("remember I promised Mel the figures by 15 January 2026")
    assert "overdue since Thu 15 Jan 2026" in folks.say("what's overdue?").text


@pytest.fixture
def with_birthdays(folks):
    folks.add("April Ray", "birthday is 29 March")
    folks.do("remember Mel's birthday is 3 May 1990", "remember Sam's birthday is 20 March 1985", "tag Mel book club")
    return folks


@pytest.mark.parametrize(
    ("question", "people"),
    [
        ("birthdays after March", ["Mel"]),
        ("what's coming up on or before 20 March?", ["Sam"]),
        ("birthdays before May", ["Sam", "April"]),
        ("birthdays at the end of March", ["April"]),
        ("birthdays from November to April", ["Sam", "April"]),
        ("what's on the week of 16 March?", ["Sam"]),
        ("what's coming up for April?", ["April"]),
        ("what's coming up for May?", ["Mel"]),
        ("what's coming up for Sam Lee?", ["Sam"]),
        ("what's coming up for Sam in May?", []),
        ("what's coming up for the book club this year?", ["Mel"]),
        ("what's coming up for Mel and Sam this year?", ["Sam", "Mel"]),
        ("what's coming up for Zed?", []),
    ],
)
def test_the_agenda_keeps_to_the_days_and_people_asked_about(with_birthdays, question, people):
    assert [line.person.split()[0] for line in with_birthdays.say(question).lines] == people


def test_an_empty_agenda_says_whose_it_is(with_birthdays):
    assert "in May for Sam Lee" in with_birthdays.say("what's coming up for Sam in May?").text


def test_the_next_age_comes_with_its_day(with_birthdays):
    assert "turns 36 on Sun 3 May 2026" in with_birthdays.say("how old will Mel be?").text


def test_a_birthday_with_only_a_month_is_named_as_left_out(folks):
    folks.do("remember Mel's birthday is early June")
    assert "the day is missing or could be read two ways: Mel Jones" in folks.say("birthdays in June").text


@pytest.mark.parametrize(
    ("line", "days"),
    [
        ("is in Spain from Friday to Monday", "7 March"),
        ("is off work for 2 weeks from Monday", "18 March"),
        ("is getting married april next year", "April 2027"),
    ],
)
def test_a_plan_is_on_each_of_its_days(folks, line, days):
    folks.do(f"remember Mel {line}")
    assert folks.lines(f"what's on {days}?") == [line]


def test_a_month_of_another_year_is_named_with_it(folks):
    assert "2027" in folks.say("what's on in April 2027?").text


def test_what_is_over_is_not_the_next(folks):
    folks.do("remember Mel had a scan yesterday")
    assert folks.say("when is Mel's next scan?").kind == "unsure"
    folks.do("remember Mel has a scan on 20 March")
    assert folks.lines("when is Mel's next scan?") == ["has a scan on 20 March"]
