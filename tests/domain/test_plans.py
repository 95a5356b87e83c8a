"""A plan that a later line moves or calls off leaves the agenda. The clock stands at Wednesday 4 March 2026."""

import time
from datetime import date, timedelta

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
        ("appointment moved from 14 March to 21 March", "Sat 21 Mar 2026"),
    ],
)
def test_a_plan_that_was_moved_is_on_its_new_day_alone(folks, later, when):
    folks.add("John Ellis", APPOINTMENT)
    assert labels(folks.say(f"remember John: {later}")) == [f"Replace “{APPOINTMENT}”"]
    assert coming(folks) == [later]
    assert f"John Ellis ({when})" in folks.say("what's coming up?").text


@pytest.mark.parametrize("later", ["cancelled the appointment", "appointment is off", "called off his appointment"])
def test_a_plan_that_was_called_off_is_not_coming_up(folks, later):
    folks.add("John Ellis", APPOINTMENT, later)
    reply = folks.say("what's coming up?")
    assert (reply.lines, [line.text for line in reply.also]) == ((), [later])
    assert folks.lines("when is John's cardiology appointment?")[0] == later


@pytest.mark.parametrize(
    ("line", "is_coming"),
    [
        ("wedding on 14 March is off, they've split up", False),
        ("dinner Friday cancelled", False),
        ("dinner Friday might be cancelled", True),
        ("is off on Friday", True),
        ("hip op 20 March unless cancelled", True),
        ("lunch Friday as she is off", True),
        ("dentist 14 March, last one was cancelled", True),
        ("holiday cancelled so visiting on Saturday", True),
        ("rebooked the dentist 14 March", True),
        ("surgery confirmed for Mon 16th March", True),
    ],
)
def test_a_line_may_call_off_its_own_plan(folks, line, is_coming):
    assert coming(folks.add("John Ellis", line)) == [line] * is_coming


def test_the_day_that_a_plan_has_left_says_where_it_went(folks):
    reply = folks.add("Aisha", "dinner w aisha on 10 March", "dinner moved to 12 March").say("what's on 10 March?")
    assert (reply.lines, [line.text for line in reply.also]) == ((), ["dinner moved to 12 March"])


def test_the_same_words_are_news_again_once_a_plan_has_changed(folks):
    folks.add("Aisha", "dinner on 10 March", "cancelled dinner", "dinner on 10 March")
    assert coming(folks) == ["dinner on 10 March"]
    assert folks.say("remember Aisha dinner on 10 March").text.startswith("Already saved.")
    folks.do("remember Aisha cancelled dinner")
    assert coming(folks) == []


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
        ("aisha has dinner on Saturday at 7", "Sat 7 Mar 2026 at 19:00"),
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
        ("remember aisha tennis sat 10:30", "Sat 7 Mar 2026 at 10:30"),
        ("remember aisha tennis sat 7 pm", "Sat 7 Mar 2026 at 19:00"),
        ("remember aisha swimming sat morning", "Sat 7 Mar 2026 at 09:00"),
        ("remember aisha dentist is now weds 4pm", "Wed 11 Mar 2026 at 16:00"),
    ],
)
def test_a_day_that_is_also_a_word_is_known_by_its_time(folks, words, when):
    folks.add("Aisha", "sat 2 exams").do(words)
    assert (len(coming(folks)), f"({when})" in folks.say("what's coming up?").text) == (1, True)


def test_one_guest_can_move_a_dinner_for_all_but_drops_out_alone(folks):
    dinner, moved = "Dinner with Marcus and Priya on 22 March", "can't make it, so we have moved dinner to the 29th"
    folks.add("Marcus").add("Priya").do(f"remember {dinner}", "remember Marcus cancelled dinner")
    assert [(line.person, line.text) for line in folks.say("what's coming up?").lines] == [("Priya", dinner)]
    folks.do(f"remember Marcus {moved}")
    assert coming(folks) == [moved]
    folks.do("replace Marcus 1")
    assert coming(folks) == [moved]


def test_a_visit_that_is_put_off_by_a_day_is_on_that_day(folks):
    folks.add("Kev", "coming to fix boiler mon at half 9", "cant do mon now coming tues")
    assert "Kev (Tue 10 Mar 2026)" in folks.say("what's coming up?").text
    assert coming(folks) == ["cant do mon now coming tues"]


@pytest.mark.parametrize(
    "lines",
    [
        ("dinner on 10 March and surgery on 20 March", "dinner is cancelled"),
        ("dinner on 10 March, surgery on 20 March", "dinner moved to 12 March"),
        ("surgery on 10 March", "can't do 10 March"),
        ("surgery on 10 March", "can't do 10 March, coming on 12 March"),
        ("party on 14 March", "can't come to the party until 9"),
        ("party on 14 March with a cake", "cake is cancelled"),
        ("wedding on 14 March", "I can't make the wedding"),
        ("mum's operation on 10 March", "operation moved to 20 March"),
        ("dinner on 10 March", "cancel dinner"),
        ("surgery on 10 March", "surgery won't be moved to 20 March"),
        ("surgery consultation on 10 March", "surgery postponed"),
        ("wedding rehearsal on 10 March", "wedding moved to 20 March"),
        ("dinner on 10 March", "dinner moved to 12 March", "dinner is not moved after all"),
        ("dinner on 10 March", "cancelled dinner", "dinner is back on"),
        ("dinner on 10 March", "cancelled dinner", "dinner is not cancelled after all"),
    ],
)
def test_a_plan_that_may_still_stand_stays_with_the_last_word_on_it(folks, lines):
    reply = folks.add("Al", *lines).say("what's coming up?")
    assert (lines[0] in [line.text for line in reply.lines], lines[-1] in reply.text) == (True, True)


def test_an_allergy_that_was_noted_for_a_dinner_outlasts_it(folks):
    line = "coming for dinner on 10 March with a nut allergy"
    assert labels(folks.add("Al", line).say("remember Al: dinner is cancelled")) == []
    assert folks.lines("what is Al allergic to?")[0] == line


@pytest.mark.parametrize(
    "line", ["no alcohol on 10 March, surgery on 11 March", "is moving to Leeds from 10 March, party on 20 March"]
)
def test_a_first_day_is_not_given_up_for_having_a_second(folks, line):
    assert folks.add("Al", line).lines("what's on 10 March?") == [line]


def test_a_moved_plan_leaves_an_earlier_day_of_its_line_in_the_past(folks):
    text = folks.add("Al", "had a fall on Monday, scan moved to 20 March").say("what's coming up?").text
    assert ("Al (Fri 20 Mar 2026)" in text, "“Monday” is Mon 2 Mar 2026" in text) == (True, True)


@pytest.mark.parametrize("line", ["sat 3 exams on Monday", "came back to Friday prayers"])
def test_what_is_over_is_no_plan(folks, line):
    assert coming(folks.add("Al", line)) == []


@pytest.mark.parametrize(
    ("line", "note"),
    [("buy drinks on Sunday at 9", "(Sun 8 Mar 2026 at 09:00)"), ("tickets Friday 12.50 each", "(Fri 6 Mar 2026)")],
)
def test_no_hour_is_made_up(folks, line, note):
    assert note in folks.add("Al", line).say("what's coming up?").text


def test_many_moved_plans_on_one_card_are_listed_quickly(folks):
    days = [date(2026, 3, 5) + timedelta(2 * count) for count in range(60)]
    folks.add("Al", *(line for day in days for line in (f"physio on {day}", f"physio moved to {day + timedelta(1)}")))
    started = time.process_time()
    assert coming(folks)
    assert time.process_time() - started < 2


def test_a_stay_is_on_each_of_its_days(folks):
    folks.add("Tom Hill", "is away in Leeds 9th to 20th March")
    assert "Tom Hill (Mon 9 Mar 2026 to Fri 20 Mar 2026)" in folks.say("what's on 12 March?").text


@pytest.mark.parametrize(
    ("question", "is_answered"),
    [
        ("who is away next week?", True),
        ("is Tom away on 12 March?", True),
        ("who is away tomorrow?", False),
        ("is Tom away on 26 March?", False),
    ],
)
def test_days_to_come_are_asked_about_in_any_words(folks, question, is_answered):
    folks.add("Tom Hill", "is away in Leeds 9th to 20th March")
    assert (folks.say(question).kind == "answer") is is_answered


def test_a_deadline_is_coming_up_though_it_is_worded_as_a_wish(folks):
    folks.add("Sophie Tran", "wants the logo by 22 March", "wants a new bike in March")
    assert coming(folks) == ["wants the logo by 22 March"]


def test_a_call_is_a_meeting_that_can_be_moved(folks):
    folks.add("Nadia Karim", "call with Nadia on Tuesday", "call with Nadia moved to 20 March")
    assert [line.text for line in folks.say("what's on next week?").also] == ["call with Nadia moved to 20 March"]


def test_an_appointment_that_repeats_comes_with_the_line_that_may_end_it(folks):
    folks.add("Harold Finch", "is having chemo every Tuesday", "had a cold", "has finished his chemo")
    assert [line.text for line in folks.say("what's on next week?").also] == ["has finished his chemo"]


def test_a_birthday_comes_with_a_later_line_that_gives_another_day(folks):
    folks.add("Mel Park", "birthday is 9 March", "birthday is 5 June")
    folks.add("Sam Lee", "birthday is 9 March", "was born 9 March 1990")
    assert [line.text for line in folks.say("birthdays").also] == ["birthday is 5 June"]


def headings(folks, question):
    return [row.aside.strip(" ()") for row in folks.say(question).rows if row.aside]


@pytest.mark.parametrize(
    ("line", "days"),
    [
        ("has clinic wed 18th half 9", ["Wed 18 Mar 2026 at 09:30"]),
        ("match sat 14 mar ko 10am", ["Sat 14 Mar 2026 at 10:00"]),
        ("is coming Tuesday week", ["Tue 17 Mar 2026"]),
        ("is coming Friday fortnight", ["Fri 20 Mar 2026"]),
        ("coming for dinner friday 13th at 7", ["Fri 13 Mar 2026 at 19:00"]),
        ("concert is on Friday at 7.30", ["Fri 6 Mar 2026"]),
        ("has a school concert on Friday at 9.30", ["Fri 6 Mar 2026 at 09:30"]),
        ("has the dentist on Friday at 8.15", ["Fri 6 Mar 2026 at 08:15"]),
        ("round for curry on Sunday at 8", ["Sun 8 Mar 2026"]),
        ("dentist 26 mar 3.40 and optician 28 mar 10am", ["Thu 26 Mar 2026 at 15:40", "Sat 28 Mar 2026 at 10:00"]),
        ("has physio at 2pm on 26 March and the optician on 28 March", ["Thu 26 Mar 2026 at 14:00", "Sat 28 Mar 2026"]),
        ("is off warfarin from 10 March for 5 days", ["Tue 10 Mar 2026 to Sat 14 Mar 2026"]),
        ("is off carbs until April", []),
        ("op is postponed until April", ["April 2026"]),
        ("isn't coming until next week", ["Mon 9 Mar 2026 to Sun 15 Mar 2026"]),
        ("hurt her wrist, xray 20 March", ["Fri 20 Mar 2026"]),
        ("dinner on Friday, split the bill", ["Fri 6 Mar 2026"]),
        ("has a scan on 12 March (Thursday) at 3pm", ["Thu 12 Mar 2026 at 15:00"]),
        ("has a scan on 12 March not 10 March", ["Thu 12 Mar 2026"]),
        ("has a scan on 20 March, letter came today", ["Fri 20 Mar 2026"]),
        ("has physio on 12 March and 19 March, both at 3pm", ["Thu 12 Mar 2026 at 15:00", "Thu 19 Mar 2026 at 15:00"]),
        ("is off warfarin 10-20 March, op on 15 March", ["Tue 10 Mar 2026 to Fri 20 Mar 2026", "Sun 15 Mar 2026"]),
        ("has a scan on the Friday next week", ["Fri 13 Mar 2026"]),
        ("has a scan Tuesday week after next", ["Tue 17 Mar 2026"]),
        ("quit on Monday", []),
        ("quit smoking on Monday", []),
        ("has a scan on 12 March and physio on Friday", ["Fri 6 Mar 2026", "Thu 12 Mar 2026"]),
        ("wants to quit on Monday", ["Mon 9 Mar 2026"]),
    ],
)
def test_a_plan_is_listed_on_each_of_its_days_with_an_hour_only_where_that_is_plain(folks, line, days):
    assert headings(folks.add("Brian", line), "what's coming up?") == days


@pytest.mark.parametrize(("line", "is_listed"), [("is coming on Boxing Day", True), ("works on Boxing Day", False)])
def test_a_named_day_is_a_plans_but_not_a_habits(folks, line, is_listed):
    assert folks.add("Brian", line).lines("what's on in December?") == [line] * is_listed


@pytest.mark.parametrize(
    "later", ["blood test is now 9.20", "blood test moved to 11", "blood test moved to the Friday"]
)
def test_a_new_time_with_no_day_is_shown_beside_the_plan(folks, later):
    reply = folks.add("Brian", "blood test on 24 March at 8.45am", "has the dentist on 25 March", later).say(
        "what's on 24 March?"
    )
    assert ([line.number for line in reply.lines], [line.text for line in reply.also]) == ([1], [later])
    assert folks.say("what's on 25 March?").also == ()


@pytest.mark.parametrize("question", ["when is Brian's next appointment?", "what appointments has Brian got?"])
def test_appointments_come_soonest_first_whatever_they_are_called(folks, question):
    folks.add("Brian", "has physio on 20 April", "has cardiology on 12 April", "podiatrist 19 April 2.15")
    folks.do("remember Brian is coming for dinner on 1 April", "remember Brian: wife has a scan on 2 April")
    folks.do("remember Brian starts metformin on 10 March", "remember Brian has a headache today")
    assert [line.number for line in folks.say(question).lines] == [2, 3, 1]
    assert folks.lines("when is Brian's physio appointment?") == ["has physio on 20 April"]


def test_what_someone_has_got_on_is_their_agenda(folks):
    assert folks.add("Brian", APPOINTMENT, "likes jazz").lines("what has Brian got on?") == [APPOINTMENT]


def test_a_job_interview_can_be_called_off(folks):
    assert coming(folks.add("Fergus", "has a job interview tomorrow", "interview got cancelled")) == []


@pytest.mark.parametrize(
    ("plan", "later"),
    [("is getting married on 20 March", "wedding cancelled"), ("hip op on 20 March", "surgery cancelled")],
)
def test_a_great_event_is_called_off_by_any_of_its_names(folks, plan, later):
    folks.add("Mel", plan)
    assert coming(folks) == [plan]
    folks.do(f"remember Mel: {later}")
    assert coming(folks) == []


def test_a_move_that_fell_through_comes_with_the_new_address(folks):
    reply = folks.add("Mel", "is moving to Leeds on 6 June", "move fell through").say("where does Mel live?")
    assert "move fell through" in [line.text for line in (*reply.lines, *reply.also)]
