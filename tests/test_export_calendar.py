"""`export FILE.ics`, read back by a second library and by a real CalDAV server. Today is 4 March 2026."""

from datetime import date, datetime, timedelta
from pathlib import Path

import httpx
import icalendar
import pytest
import recurring_ical_events
from myfolks.adapters.exports.files import ExportFiles
from myfolks.contract_tests.exports import CalendarsContract
from support.command import reply_to
from support.exports import export
from support.radicale import radicale


def read(path):
    return icalendar.Calendar.from_ical(Path(path).read_bytes())


class TestExportFiles(CalendarsContract):
    @pytest.fixture
    def calendars(self):
        return ExportFiles()

    @pytest.fixture
    def wanted(self, tmp_path):
        return lambda name: str(tmp_path / name)

    @pytest.fixture
    def titles(self):
        return lambda place: [str(event["summary"]) for event in read(place).walk("vevent")]


@pytest.fixture
def busy(folks):
    folks.add("Mel", "born 29 February 2000", "has an exam on Friday").add("Sam", "wedding anniversary 7 May")
    folks.do("remind me to ring Mel every other Tuesday at 6pm", "remind me to pay the rent on the 31st of every month")
    folks.do("remind me to post Sam's book on 12 June", "keep in touch with Sam every month")
    return folks


def days_of(path, words, years=3):
    events = recurring_ical_events.of(read(path)).between(date(2026, 3, 4), date(2026 + years, 3, 4))
    return sorted(event.start for event in events if words in event["summary"])


def test_a_second_library_finds_the_same_days(busy, tmp_path):
    path = export(busy, tmp_path / "agenda.ics")
    assert days_of(path, "born") == [date(2027, 2, 28), date(2028, 2, 29), date(2029, 2, 28)]
    assert days_of(path, "rent")[:3] == [date(2026, 3, 31), date(2026, 4, 30), date(2026, 5, 31)]
    first = datetime.fromisoformat("2026-03-10 18:00")
    assert days_of(path, "ring")[:3] == [first, first + timedelta(14), first + timedelta(28)]
    for day in (date(2026, 3, 5) + timedelta(ahead) for ahead in range(100)):
        theirs = {str(event["summary"]).rpartition(": ")[2] for event in recurring_ical_events.of(read(path)).at(day)}
        assert theirs == set(busy.lines(f"what's on {day}?")), day


def test_what_is_due_has_an_alarm_and_ids_outlast_a_change(busy, tmp_path):
    before = {str(one["summary"]): one for one in read(export(busy, tmp_path / "one.ics")).walk("vevent")}
    assert [title for title, event in before.items() if not event.walk("valarm")] == ["Mel: has an exam on Friday"]
    busy.do("put off the book until 20 June", "rename Mel to Mel Park")
    after = read(export(busy, tmp_path / "two.ics")).walk("vevent")
    assert {event["uid"] for event in after} == {event["uid"] for event in before.values()}


def test_private_hidden_and_closed_lines_are_left_out(busy, tmp_path):
    busy.do("remember privately Mel has MARK surgery on Monday", "remember Sam has a MARK on 9 May", "hide Sam 4")
    busy.do("remind me to buy MARK stamps tomorrow", "done with the stamps")
    assert "MARK" not in export(busy, tmp_path / "agenda.ics").read_text()


def test_radicale_accepts_every_event(busy, tmp_path):
    path = export(busy, tmp_path / "agenda.ics")
    with (
        radicale(tmp_path / "dav") as server,
        httpx.Client(auth=(server.user, server.password), trust_env=False) as dav,
    ):
        place = f"{server.url}/{server.user}/agenda/"
        dav.put(place, content=path.read_bytes(), headers={"Content-Type": "text/calendar"}).raise_for_status()
        stored = icalendar.Calendar.from_ical(dav.get(place).content).walk("vevent")
    assert sorted(event["uid"] for event in stored) == sorted(event["uid"] for event in read(path).walk("vevent"))
    assert len(stored) == 7


def test_the_command_writes_it(home, tmp_path):
    code = reply_to(home, "setup")["recovery_code"]
    reply_to(home, "remind me to buy stamps tomorrow")
    reply = reply_to(home, "export", str(tmp_path / "agenda.ics"), stdin=f"{code}\nEXPORT\n".encode())
    assert (reply["counts"], len(read(tmp_path / "agenda.ics").walk("vevent"))) == ({"events": 1, "left_out": 0}, 1)


def test_each_plan_of_one_line_is_an_event(folks, tmp_path):
    path = export(folks.add("Mel", "dentist 26 March 3.40 and optician 28 March 10am"), tmp_path / "agenda.ics")
    assert [(day.day, day.hour) for day in days_of(path, "dentist")] == [(26, 15), (28, 10)]


@pytest.mark.parametrize(
    ("words", "days"),
    [
        ("every day for 3 days at 6pm", ["2026-03-04", "2026-03-05", "2026-03-06"]),
        ("on the last friday of every month until may", ["2026-03-27", "2026-04-24", "2026-05-29"]),
    ],
)
def test_a_repeat_ends_where_its_words_say(folks, tmp_path, words, days):
    folks.do(f"remind me to water the plants {words}")
    export(folks, path := tmp_path / "agenda.ics")
    assert [str(day)[:10] for day in days_of(path, "water")] == days
