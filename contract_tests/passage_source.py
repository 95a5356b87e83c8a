import pytest

from ..domain.model.errors import SourceError

TEXTS = ["Mel Okafor is allergic to walnuts.", 'Łukasz says "no" to <b> & \\n, 100%', "王伟住在上海。🎂"]


class PassageSourceContract:
    """Needs two fixtures.

    `source_of` makes a source in which the owner wrote these texts, one passage each, with whatever else its format
    holds between them. `broken_source` is one that cannot be read.
    """

    def test_what_the_owner_wrote_arrives_as_written_in_order_and_alone(self, source_of):
        assert [passage.text for passage in source_of(TEXTS).passages()] == TEXTS

    def test_each_time_has_a_zone(self, source_of):
        offsets = [passage.said_at.utcoffset() for passage in source_of(TEXTS).passages()]
        assert len(offsets) == len(TEXTS)
        assert None not in offsets

    def test_it_names_itself(self, source_of):
        assert source_of(TEXTS).name

    def test_reading_again_gives_the_same(self, source_of):
        source = source_of(TEXTS)
        assert list(source.passages()) == list(source.passages())

    def test_it_can_be_left_part_of_the_way_through(self, source_of):
        source = source_of(TEXTS)
        assert next(source.passages()).text == TEXTS[0]
        assert len(list(source.passages())) == len(TEXTS)

    def test_a_failure_is_a_source_error_that_names_it(self, broken_source):
        with pytest.raises(SourceError) as failure:
            list(broken_source.passages())
        assert broken_source.name in str(failure.value)
