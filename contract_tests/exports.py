from datetime import UTC, date, datetime

import pytest

from ..domain.exports.calendar import Event
from ..domain.exports.profiles import Profile, Written
from ..domain.model.archive import Archive, Format, LastIds
from ..domain.model.errors import MyfolksError
from ..domain.model.periods import Period
from ..domain.model.records import Person

EMPTY = Archive([], [], [], [], [], [], [], [], LastIds(), bytes(range(32)), frozenset({"0123456789abcdef0123"}))
PROFILE = Profile("myfolks-1-0123456789abcdef0123", Person(1, "王伟"), [Written("likes crème brûlée", None)])


@pytest.mark.parametrize("chosen", [Format.VCARD, Format.CSV])
class ExportsContract:
    """Needs three fixtures.

    `exports` is the adapter, and `wanted` makes a free place from a name. `incoming` gives that place's `IncomingFile`.
    """

    def test_profiles_can_be_read_back(self, exports, wanted, incoming, chosen):
        place = wanted(f"people{chosen}")
        assert exports.write_profiles(place, chosen, [PROFILE]) > 0
        (contact,) = incoming(place).read_any().found
        assert (contact.name, contact.record_id) == ("王伟", PROFILE.uid)
        assert "likes crème brûlée" in contact.details[0].value

    def test_nothing_is_written_over(self, exports, wanted, incoming, chosen):
        place = wanted("people.json")
        assert "people.json" in exports.place_for(place)
        exports.write_archive(place, EMPTY)
        with pytest.raises(MyfolksError):
            exports.place_for(place)
        with pytest.raises(MyfolksError):
            exports.write_profiles(place, chosen, [PROFILE])
        assert incoming(place).read_any().archive == EMPTY

    def test_a_failure_halfway_leaves_nothing(self, exports, wanted, incoming, chosen):
        def failing():
            yield PROFILE
            raise MyfolksError("stopped")

        place = wanted(f"people{chosen}")
        with pytest.raises(MyfolksError, match="stopped"):
            exports.write_profiles(place, chosen, failing())
        with pytest.raises(MyfolksError):
            incoming(place).read_any()
        assert exports.place_for(place)


class CalendarsContract:
    """Needs `calendars`, the adapter, and `wanted` as above. `titles` reads the titles of the events in a place."""

    def test_events_can_be_read_back_and_are_never_written_over(self, calendars, wanted, titles):
        place, day = wanted("agenda.ics"), date(2027, 1, 8)
        event = Event("0123", "王伟: ring; then, write\nsoon", Period(day, day))
        assert calendars.write_events(place, [event], datetime(2027, 1, 1, tzinfo=UTC)) > 0
        with pytest.raises(MyfolksError):
            calendars.write_events(place, [], datetime(2027, 1, 1, tzinfo=UTC))
        assert titles(place) == [event.title]
