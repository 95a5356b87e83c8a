import pytest

from ..domain.model.errors import MyfolksError


class ConflictedCopiesContract:
    """Needs three fixtures.

    `conflicted` is the adapter. `save` makes a change to the vault, and gives its `Archive` afterwards. `leave_a_copy`
    puts a copy of the vault beside it, always in the same place, and gives that place.
    """

    def test_a_vault_alone_has_none(self, conflicted, save):
        assert not conflicted.beside()
        save()
        assert not conflicted.beside()
        assert not conflicted.of_versions()

    def test_a_copy_is_found_and_opens_as_it_was(self, conflicted, save, leave_a_copy):
        archive, place = save(), leave_a_copy()
        save()
        (found,), opened = conflicted.beside(), conflicted.open(place)
        assert conflicted.is_a_vault(place)
        assert (found.place, found.stamp, opened.archive) == (place, opened.stamp, archive)
        assert conflicted.beside() == [found]

    def test_other_content_has_another_stamp(self, conflicted, save, leave_a_copy):
        stamps = set()
        for _ in range(2):
            save()
            leave_a_copy()
            stamps.add(conflicted.beside()[0].stamp)
        assert len(stamps - {""}) == 2

    def test_what_is_not_there_is_refused(self, conflicted, save, leave_a_copy):
        save()
        with pytest.raises(MyfolksError):
            conflicted.open(leave_a_copy() + " that is not there")
