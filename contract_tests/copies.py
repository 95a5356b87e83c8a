import pytest

from ..domain.admin.recovery import Holdings, RecoveryCode, Setup
from ..domain.model.errors import MyfolksError
from .store import ADA, BEN, NOW, add

SETUP = Setup(NOW, "terminal")


class CopiesContract:
    """Needs the fixtures `copies`, `vault` and `store`, of one home that is at first empty."""

    def test_an_empty_home_has_no_copies_and_wants_no_code(self, copies):
        assert (copies.versions(), copies.newest_version(), copies.last_backup()) == ([], None, None)
        assert (copies.verify(), copies.restore_needs_code()) == (0, False)

    def test_a_backup_opens_with_its_passphrase_alone(self, copies, store, tmp_path):
        add(store, ADA)
        place = copies.place_for_backup(str(tmp_path), NOW)
        assert copies.back_up(place, "one two three", NOW) == copies.open_backup(place, "one two three").holdings
        assert copies.last_backup() == NOW
        with pytest.raises(MyfolksError):
            copies.open_backup(place, "One two three")

    def test_a_restore_keeps_what_it_replaces(self, copies, vault, store):
        add(store, ADA)
        code = RecoveryCode.read(vault.issue_recovery_code(NOW, "terminal"))
        ((first, _),) = copies.versions()
        add(store, BEN)
        old = copies.restore(copies.open_version(first.number, None), code, SETUP, replaces=True).old_vault
        with store.unit() as unit:
            assert unit.notebook.people() == [ADA]
        assert (old, Holdings(2, 2)) in copies.versions()

    @pytest.mark.parametrize("replaces", [True, False])
    def test_a_vault_is_not_replaced_without_its_code(self, copies, vault, store, replaces):
        add(store, ADA)
        vault.issue_recovery_code(NOW, "terminal")
        copy = copies.open_version(copies.versions()[0][0].number, None)
        add(store, BEN)
        for code in (None, RecoveryCode.new(bytes(28))):
            with pytest.raises(MyfolksError):
                copies.restore(copy, code, SETUP, replaces=replaces)
        with store.unit() as unit:
            assert unit.notebook.people() == [ADA, BEN]
