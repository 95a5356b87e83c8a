"""Days, times and repeats as people say them, against fixed clocks and with no vault. The rows are model-labelled."""

from datetime import date, datetime
from itertools import islice

import pytest
from myfolks.domain.reading.appointed import when_of
from myfolks.domain.reading.plans import plans_in
from myfolks.domain.reading.reader import Reading
from support.folks import language

# When it is said, the words after "remind me", and when it is then due.
DUE = {
    "2026-03-04 14:00": [  # a Wednesday
        ("tomorrow", "2026-03-05"),
        ("on friday", "2026-03-06"),
        ("friday to ring", "2026-03-06"),
        ("on wednesday", "2026-03-11"),
        ("by wednesday", "2026-03-04"),
        ("by eod monday", "2026-03-09"),
        ("on sat", "2026-03-07"),
        ("on tues", "2026-03-10"),
        ("next friday", "2026-03-13"),
        ("tuesday next week", "2026-03-10"),
        ("next week on thursday", "2026-03-12"),
        ("next week", "2026-03-09"),
        ("by next week", "2026-03-15"),
        ("at the weekend", "2026-03-07"),
        ("a week on friday", "2026-03-13"),
        ("two weeks from now", "2026-03-18"),
        ("in 3 days", "2026-03-07"),
        ("in a couple of weeks", "2026-03-18"),
        ("in twenty one days", "2026-03-25"),
        ("on the 8th", "2026-03-08"),
        ("on the second", "2026-04-02"),
        ("on friday the 20th", "2026-03-20"),
        ("on march twenty five", "2026-03-25"),
        ("on the twenty-first of june", "2026-06-21"),
        ("on 1 february", "2027-02-01"),
        ("at the end of the week", "2026-03-06"),
        ("at the end of june", "2026-06-30"),
        ("at the start of next month", "2026-04-01"),
        ("on christmas eve", "2026-12-24"),
        ("two days before the party on 20 march", "2026-03-18"),
        ("to book the table for friday tomorrow", "2026-03-05"),
        ("first monday in april", "2026-04-06"),
        ("2nd sat in may", "2026-05-09"),
        ("last friday in march", "2026-03-27"),
        ("first thursday of next month", "2026-04-02"),
        ("the last weekend in may", "2026-05-30"),
        ("in the second week of april", "2026-04-08"),
        ("mid april", "2026-04-11"),
        ("by early may", "2026-05-10"),
        ("mid next week", "2026-03-11"),
        ("the tuesday after the 15th", "2026-03-17"),
        ("the monday before 20 april", "2026-04-13"),
        ("2 days after 10 april", "2026-04-12"),
        ("after the 20th", "2026-03-21"),
        ("friday in 2 weeks", "2026-03-20"),
        ("monday the week after next", "2026-03-16"),
        ("on 15 april next year", "2027-04-15"),
        ("next year in june", "2027-06-01"),
        ("this time next year", "2027-03-04"),
        ("tomorrow week", "2026-03-12"),
        ("every monday until june", "2026-03-09"),
        ("every monday in april", "2026-04-06"),
        ("every day this week", "2026-03-04"),
        ("tomorrow at 6pm", "2026-03-05 18:00"),
        ("tomorrow at seven a m", "2026-03-05 07:00"),
        ("tomorrow at 3", "2026-03-05 15:00"),
        ("tomorrow evening at 8", "2026-03-05 20:00"),
        ("on tuesday ten thirty", "2026-03-10 10:30"),
        ("on friday at quarter to five", "2026-03-06 16:45"),
        ("on friday at 12.15am", "2026-03-06 00:15"),
        ("tonight", "2026-03-04 19:00"),
        ("at noon", "2026-03-05 12:00"),
        ("at 17:30", "2026-03-04 17:30"),
        ("in half an hour", "2026-03-04 14:30"),
        ("in 11 hours", "2026-03-05 01:00"),
    ],
    "2026-01-31 09:00": [
        ("in a month", "2026-02-28"),
        ("on the 30th", "2026-03-30"),
        ("on the 31st", "2026-01-31"),
        ("on the 31st of next month", "2026-02-28"),
        ("at the end of next month", "2026-02-28"),
    ],
    "2028-02-28 09:00": [("tomorrow", "2028-02-29"), ("by the end of the month", "2028-02-29")],
    "2028-02-29 09:00": [("in a year", "2029-02-28"), ("on the 29th", "2028-02-29")],
    "2026-12-30 23:50": [
        ("on monday", "2027-01-04"),
        ("on the 2nd", "2027-01-02"),
        ("on jan 15", "2027-01-15"),
        ("next month", "2027-01-01"),
        ("in 20 minutes", "2026-12-31 00:10"),
    ],
    # The clocks go forward that night in Europe. A time is by the wall clock.
    "2026-03-28 22:00": [("tomorrow at 9am", "2026-03-29 09:00"), ("in 2 days", "2026-03-30")],
}


def when(words, said):
    return when_of(Reading(words, language(), day=said.date()))


@pytest.mark.parametrize(("said", "words", "due"), [(said, *row) for said, rows in DUE.items() for row in rows])
def test_when_it_is_due(said, words, due):
    said = datetime.fromisoformat(said)
    day, at = when(f"remind me {words}", said).first(said)
    assert (f"{day} {at:%H:%M}" if at else f"{day}") == due


@pytest.mark.parametrize(
    ("words", "days"),
    [
        ("every tuesday", "02-03 02-10 02-17"),
        ("on mondays and thursdays", "02-02 02-05 02-09"),
        ("every other friday", "02-06 02-20 03-06"),
        ("every weekday", "02-02 02-03 02-04"),
        ("daily", "01-31 02-01 02-02"),
        ("every 2 weeks", "01-31 02-14 02-28"),
        ("monthly", "01-31 02-28 03-31"),
        ("on the 30th of every month", "02-28 03-30 04-30"),
        ("on the first monday of every month", "02-02 03-02 04-06"),
        ("every last friday", "02-27 03-27 04-24"),
        ("every 3rd week", "01-31 02-21 03-14"),
        ("every day except sunday and monday", "01-31 02-03 02-04"),
        ("every weekday but not tuesdays", "02-02 02-04 02-05"),
        ("every day for 2 days", "01-31 02-01"),
        ("every monday until 10 feb", "02-02 02-09"),
    ],
)
def test_how_it_repeats(words, days):
    repeat = when(f"remind me {words}", datetime(2026, 1, 31)).repeat  # noqa: DTZ001 - by the wall clock
    assert " ".join(f"{day:%m-%d}" for day in islice(repeat.days(date(2026, 1, 31)), 3)) == days


@pytest.mark.parametrize(
    ("line", "day"),
    [
        ("promised her an intro by tuesday", "2026-03-10"),
        ("told him id ring on monday", "2026-03-09"),
        ("rang him on monday", "2026-03-02"),
        ("saw her monday", "2026-03-02"),
        ("had the scan on the 20th", "2026-02-20"),
        ("board meeting on the 20th", "2026-03-20"),
        ("got a hospital appt on the 20th", "2026-03-20"),
        ("dentist friday at 3", "2026-03-06"),
        # Each clause has its own tense.
        ("rang, she's coming on Friday", "2026-03-06"),
        ("rang, they can't do Sunday", "2026-03-08"),
        ("said she's coming Friday", "2026-03-06"),
        ("told me her op is on Friday", "2026-03-06"),
        ("texted, wants to meet Thursday", "2026-03-05"),
        ("broke her wrist, op on Friday", "2026-03-06"),
        ("good chat, he has a hearing on 24 March", "2026-03-24"),
        ("asked if we're free Sunday", "2026-03-08"),
        ("is back from Spain, landed on Sunday", "2026-03-01"),
        ("is fine and had her scan on Tuesday", "2026-03-03"),
        ("is happy, interview on Monday went well", "2026-03-02"),
        # These have no clause of their own, or none that shows a tense.
        ("had tea and drinks on Friday", "2026-02-27"),
        ("had dinner with Sam, Jo and Kim on Friday", "2026-02-27"),
        ("met her brother, who is a vet, on Monday", "2026-03-02"),
        ("fell, breaking her wrist, on Monday", "2026-03-02"),
        ("told me she's pregnant on Monday", "2026-03-02"),
        ("scan on Monday, went well", "2026-03-02"),
        ("is taking amoxicillin, prescribed until Friday", "2026-03-06"),
        ("is in hospital, had her op, home on Friday", "2026-03-06"),
        # These only look like a past.
        ("teeth out on Friday", "2026-03-06"),
        ("getting a new bed on Friday", "2026-03-06"),
        ("bought tickets for 20 June", "2026-06-20"),
        ("is coming on Friday 13th", "2026-03-13"),
        ("party Sat 21st", "2026-03-21"),
        ("party on Friday 10th", "2026-04-10"),
        ("lunch on Monday 2nd", "2026-03-02"),
        ("exam on Friday 3rd period", "2026-03-06"),
        ("surgery is Monday", "2026-03-09"),
        ("Sat, March 14: pie contest", "2026-03-14"),
        ("budget gets approved on 2 April", "2026-04-02"),
        ("said hi, off to Wales on Sunday", "2026-03-08"),
        ("called this past Monday", "2026-03-02"),
        ("texted yday", "2026-03-03"),
        ("in NYC next wk", "2026-03-09"),
        ("exam is a week tomorrow", "2026-03-12"),
        ("started physio two weeks ago today", "2026-02-18"),
        ("is away for a week from Monday", "2026-03-09"),
        ("op is scheduled for two weeks from today", "2026-03-18"),
        ("kitchen is fitted the week after next", "2026-03-16"),
    ],
)
def test_the_sentence_says_whether_a_day_lies_ahead(line, day):
    assert [str(one.first) for one in Reading(line, language(), day=date(2026, 3, 4)).timing.dates] == [day]


@pytest.mark.parametrize(
    "line",
    [
        "lives on the 8th floor",
        "teaches sunday school",
        "works monday to friday",
        "bin day is tuesday",
        "swims every friday",
        "may one day move",
        "came in the top ten",
        "was in the sun",
        "lunar birthday 15 January",
        "birthday 31 February",
        "lives at 14 May Street",
        "is 7, May is the eldest",
    ],
)
def test_what_names_no_day(line):
    assert Reading(line, language(), day=date(2026, 3, 4)).timing.dates == ()


@pytest.mark.parametrize(
    ("line", "plans"),
    [
        ("is away 16-18 April", "04-16..04-18"),
        ("is away from the 5th to the 7th of April", "04-05..04-07"),
        ("is away between 5 and 7 April", "04-05..04-07"),
        ("is away April 5-7", "04-05..04-07"),
        ("is away 30th to 2nd April", "03-30..04-02"),
        ("is away 28 March - 2 April", "03-28..04-02"),
        ("is away 1-6 March", "03-01..03-06"),
        ("has exams on 5th and 19th May", "05-05 05-19"),
        ("has chemo on the 3rd and 24th March", "03-24"),
        ("is off from Monday until 27 March, op on 10 March", "03-09..03-27 03-10"),
        ("changed the party from 20th to 12th April", "04-12"),
        ("party for her 30th - 12th April", "04-12"),
        ("party April 5 - 7pm", "04-05"),
        ("is 5 - 12 March", "03-12"),
    ],
)
def test_two_days_may_share_a_month_and_be_the_ends_of_one_plan(line, plans):
    found = plans_in(Reading(line, language(), day=date(2026, 3, 4)))
    assert " ".join("..".join(f"{day:%m-%d}" for day in sorted({x.first, x.last})) for x in found) == plans


@pytest.mark.parametrize(
    ("line", "end"),
    [
        ("takes amoxicillin 1-7 February 2026", date(2026, 2, 7)),
        ("visited 20-22 February, allergic to cats", None),
        ("got married 12-14 June 2025", None),
    ],
)
def test_a_few_days_end_a_line_only_if_it_tells_of_nothing_else(line, end):
    assert Reading(line, language(), day=date(2026, 3, 4)).timing.end == end


@pytest.mark.parametrize(
    ("line", "days"),
    [
        ("lands 3 April and leaves on the 18th", ["04-03", "04-18"]),
        ("lands 28 April, back on the 3rd", ["04-28", "05-03"]),
        ("is away Tuesday to Thursday", ["03-10", "03-12"]),
        ("away 14-21 April, asked us to feed the cat", ["04-14", "04-21"]),
        ("can't do Monday, coming Friday 13th instead", ["03-09", "03-13"]),
        ("is visiting the weekend of the 21st", ["03-21"]),
        ("cancelled Saturday", ["03-07"]),
        ("cancelled Monday because she was ill", ["03-02"]),
        ("flight got cancelled Tuesday", ["03-03"]),
        ("is back Monday. Evenings are best to call", ["03-09"]),
        # A nearer day does not count from the first.
        ("op is 20 April and pre-op on Friday", ["04-20", "03-06"]),
        ("wedding is 20 June, need to RSVP Friday", ["06-20", "03-06"]),
        ("starts new job 1 April, leaves on the 20th", ["04-01", "03-20"]),
        # These are habits.
        ("does Brownies on Monday evenings", []),
        ("is going to the gym Monday to Friday", []),
        ("works away Monday to Thursday", []),
    ],
)
def test_a_day_is_read_beside_the_others_in_its_line(line, days):
    assert [str(one.first)[5:] for one in Reading(line, language(), day=date(2026, 3, 4)).timing.dates] == days


@pytest.mark.parametrize(
    ("line", "hour"),
    [
        ("party on Friday 2-4pm", "14:00"),
        ("party on Friday 11 to 1pm", "11:00"),
        ("dinner on Friday 7:30-9:30", "19:30"),
        ("flight on Friday 06:30 - 21:15", "06:30"),
        ("dinner on Friday moved from 7 to 8pm", "20:00"),
        ("appointment on Friday, put back from 2 to 4pm", "16:00"),
        ("appointment on Friday in room 4 - 2pm", "14:00"),
    ],
)
def test_a_stretch_of_hours_gives_its_start(line, hour):
    assert str(when_of(Reading(line, language(), day=date(2026, 3, 4))).at)[:5] == hour


@pytest.mark.parametrize(
    ("words", "unread"),
    [
        ("on a monday in april", "monday in april"),
        ("in a week and a half", "in a week and a half"),
        ("in 2 weeks and 3 days", "in 2 weeks and 3 days"),
    ],
)
def test_a_date_that_is_only_half_read_gives_no_day(words, unread):
    read = when(f"remind me {words}", datetime(2026, 3, 4))  # noqa: DTZ001 - by the wall clock
    assert (read.day, read.unread) == (None, unread)


@pytest.mark.parametrize(
    ("line", "days"),
    [
        ("works Mon to Wed", []),
        ("carpool Mon and Wed", []),
        ("plays poker last Friday of the month", []),
        ("is in Paris Fri to Sun", ["2026-03-06", "2026-03-08"]),
        ("is in the office Mon to Wed", []),
        ("away Fri to Sun", ["2026-03-06", "2026-03-08"]),
        ("saw her Friday and sat outside", ["2026-02-27"]),
    ],
)
def test_days_of_a_habit_are_no_dates(line, days):
    assert [str(one.period.first) for one in Reading(line, language(), day=date(2026, 3, 4)).periods] == days
