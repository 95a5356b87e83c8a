import pytest

from ..domain.model.contacts import Field
from ..domain.model.errors import SourceError

PEOPLE = {"Ada Byrne": "020 7946 0101", "Łukasz O'Neil, Jr.": "+48 22 555 0102", "王伟": "010 5550 0103"}


class ContactSourceContract:
    """Needs two fixtures.

    `source_of` makes a source from a mapping of names to phone numbers. `broken_source` is one that cannot be read.
    """

    def test_every_contact_arrives_as_written(self, source_of):
        contacts = source_of(PEOPLE).read()
        phones = sorted((contact.name, *contact.values(Field.PHONE)) for contact in contacts.found)
        assert phones == sorted(PEOPLE.items())
        assert not contacts.skipped

    def test_it_names_itself(self, source_of):
        assert source_of(PEOPLE).read().source

    def test_reading_again_gives_the_same(self, source_of):
        source = source_of(PEOPLE)
        assert set(source.read().found) == set(source.read().found)

    def test_record_ids_tell_contacts_apart(self, source_of):
        ids = [contact.record_id for contact in source_of(PEOPLE).read().found if contact.record_id]
        assert len(ids) == len(set(ids))

    def test_a_bookmark_gives_nothing_that_was_not_there(self, source_of):
        source = source_of(PEOPLE)
        first = source.read()
        again = source.read(first.bookmark)
        assert set(again.found) <= set(first.found)
        assert (again.source, again.origin) == (first.source, first.origin)

    def test_an_unreadable_bookmark_starts_over(self, source_of):
        assert len(source_of(PEOPLE).read("not a bookmark").found) == len(PEOPLE)

    def test_a_failure_is_a_source_error(self, broken_source):
        with pytest.raises(SourceError):
            broken_source.read()
