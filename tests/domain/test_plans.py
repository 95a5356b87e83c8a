"""A plan that a later line moves or calls off leaves the agenda. The clock stands at Wednesday 4 March 2026."""

import pytest
from support.folks import labels

APPOINTMENT = "has a cardiology appointment on 14 March at 10:30"


def coming(folks):
    return [line.text for line in folks.say("what's coming up?").lines]


@pytest.mark.parametrize(
    ("later", "when"),
    [
        ("cardiology appointment has been moved to 21 March at 2pm", "Sat 21 Mar 2026 at 14:00"),
        ("cardiology appointment is now on 21 March", "Sat 21 Mar 2026"),
        ("appointment was put back to the 21st", "Sat 21 Mar 2026"),
        ("appointment rescheduled for Friday", "Fri 6 Mar 2026"),
        ("can't do 14 March, going on 21 March", "Sat 21 Mar 2026"),
    ],
)
def test_a_plan_that_was_moved_is_on_its_new_day_alone(folks, later, when):
    folks.add("John Ellis", APPOINTMENT)
    assert labels(folks.say(f"remember John: {later}")) == [f"Replace “{APPOINTMENT}”"]
    assert coming(folks) == [later]
    assert f"John Ellis ({when})" in folks.say("what's coming up?").text


@pytest.mark.parametrize("later", ["cancelled the appointment", "cardiology is off", "called off his appointment"])
def test_a_plan_that_was_called_off_is_not_coming_up(folks, later):
    folks.add("John Ellis", APPOINTMENT, later)
    assert coming(folks) == []
    assert folks.lines("when is John's cardiology appointment?")[0] == later


def test_a_plan_may_be_moved_twice(folks):
    folks.add("John Ellis", APPOINTMENT, "appointment moved to 21 March", "appointment is now on 28 March")
    assert coming(folks) == ["appointment is now on 28 March"]


@pytest.mark.parametrize(
    "later",
    ["might cancel the appointment", "cancelled", "appointment is not cancelled", "cancelled his dentist appointment"],
)
def test_a_line_that_may_have_ended_it_is_shown_beside_it(folks, later):
    reply = folks.add("John Ellis", APPOINTMENT, later).say("what's coming up?")
    assert ([line.text for line in reply.lines], [line.text for line in reply.also]) == ([APPOINTMENT], [later])


@pytest.mark.parametrize(
    "later", ["cancelled his gym membership", "appointment on 20 March is cancelled", "now has physio on 16 March"]
)
def test_news_of_something_else_leaves_it(folks, later):
    reply = folks.add("John Ellis", APPOINTMENT, later).say("what's coming up?")
    assert (reply.lines[0].text, reply.also) == (APPOINTMENT, ())


def test_a_line_that_fits_two_plans_ends_neither(folks):
    folks.add("Aisha", "dinner on 10 March", "dinner on 17 March", "cancelled dinner")
    assert coming(folks) == ["dinner on 10 March", "dinner on 17 March"]


def test_a_reminder_to_cancel_has_cancelled_nothing(folks):
    folks.add("Aisha", "dinner on 10 March").do("remind me tomorrow to cancel dinner with Aisha")
    assert "dinner on 10 March" in coming(folks)


@pytest.mark.parametrize(
    ("words", "when"),
    [
        ("dinner w aisha next weds 7.30", "Wed 11 Mar 2026 at 19:30"),
        ("drinks w aisha fri 8pm", "Fri 6 Mar 2026 at 20:00"),
        ("coffee with aisha on friday at 8", "Fri 6 Mar 2026 at 08:00"),
        ("remind me at 8 tomorrow to book dinner", "tomorrow at 08:00"),
        ("remind me to ring aisha sun", "Sun 8 Mar 2026"),
    ],
)
def test_a_day_and_an_hour_are_read_as_they_were_meant(folks, words, when):
    folks.add("Aisha").do(words if words.startswith("remind") else f"remember {words}")
    assert f"({when})" in folks.say("what's coming up?").text


@pytest.mark.parametrize(
    ("words", "when"),
    [
        ("remind me to call aisha sat 8pm", "Sat 7 Mar 2026 at 20:00"),
        ("remember aisha party sun at 2pm", "Sun 8 Mar 2026 at 14:00"),
        ("remember aisha swimming sat morning", "Sat 7 Mar 2026 at 09:00"),
        ("remember aisha dentist is now weds 4pm", "Wed 11 Mar 2026 at 16:00"),
    ],
)
def test_a_day_that_is_also_a_word_is_known_by_its_time(folks, words, when):
    folks.add("Aisha", "sat 2 exams").do(words)
    assert (len(coming(folks)), f"({when})" in folks.say("what's coming up?").text) == (1, True)


def test_one_guest_can_move_a_dinner_for_all_but_drops_out_alone(folks):
    dinner, moved = "Dinner with Marcus and Priya on 22 March", "can't make it, so we have moved dinner to the 29th"
    folks.add("Marcus").add("Priya").do(f"remember {dinner}", "remember Marcus can't make dinner")
    assert [(line.person, line.text) for line in folks.say("what's coming up?").lines] == [("Priya", dinner)]
    folks.do(f"remember Marcus {moved}")
    assert coming(folks) == [moved]
    folks.do("replace Marcus 1")
    assert coming(folks) == [moved]
