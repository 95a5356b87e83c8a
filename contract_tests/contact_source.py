import pytest

from ..domain.errors import SourceError

PEOPLE = {"Ada Byrne": "020 7946 0101", "Łukasz O'Neil, Jr.": "+48 22 555 0102", "王伟": "010 5550 0103"}


class ContactSourceContract:
    """Needs two fixtures.

    `source_of` makes a source from a mapping of names to phone numbers. `broken_source` is one that cannot be read.
    """

    def test_every_contact_arrives_as_written(self, source_of):
        contacts = source_of(PEOPLE).read()
        assert [contact.name for contact in contacts.found] == list(PEOPLE)
        for contact in contacts.found:
            assert any(line.endswith(PEOPLE[contact.name]) for line in contact.lines)
        assert not contacts.skipped

    def test_it_names_itself(self, source_of):
        assert source_of(PEOPLE).read().source

    def test_reading_again_gives_the_same(self, source_of):
        source = source_of(PEOPLE)
        assert source.read() == source.read()

    def test_a_failure_is_a_source_error(self, broken_source):
        with pytest.raises(SourceError):
            broken_source.read()
