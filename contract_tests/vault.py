import pytest

from ..domain.admin.admission import Chats, Client, Offer, Pairing
from ..domain.admin.recovery import RecoveryCode, Setup
from ..domain.imports.accounts import Account, Connections
from ..domain.model.access import Chat, Sender
from ..domain.model.errors import VaultError, WrongCodeError
from ..domain.model.reminders import Reminders
from .store import ADA, NOW, add


class VaultContract:
    """Needs the fixtures `vault` and `store`, of one home that is at first empty."""

    def test_reading_makes_no_vault(self, vault, store):
        with store.unit() as unit:
            assert not unit.notebook.people()
        assert not vault.exists()

    def test_the_first_change_makes_a_vault_that_is_not_set_up(self, vault, store):
        add(store, ADA)
        assert vault.exists()
        assert vault.setup() is None

    def test_the_recovery_code_is_issued_once(self, vault):
        assert vault.issue_recovery_code(NOW, "terminal")
        vault.confirm_recovery_code()
        assert vault.issue_recovery_code(NOW, "elsewhere") is None
        assert vault.setup() == Setup(NOW, "terminal", was_shown=True)

    def test_setup_keeps_what_was_saved_and_lasts(self, vault, store):
        add(store, ADA)
        vault.issue_recovery_code(NOW, "terminal")
        store.close()
        with store.unit() as unit:
            assert unit.notebook.people() == [ADA]
        assert vault.setup() == Setup(NOW, "terminal")

    def test_a_code_that_was_never_shown_can_be_issued_anew(self, vault):
        first = vault.issue_recovery_code(NOW, "terminal")
        second = vault.issue_recovery_code(NOW, "terminal")
        assert second not in (None, first)
        vault.confirm_recovery_code()
        vault.replace_recovery_code(RecoveryCode.read(second), NOW, "terminal")
        assert vault.issue_recovery_code(NOW, "terminal")

    def test_only_the_latest_code_is_accepted(self, vault):
        with pytest.raises(VaultError):
            vault.require_setup()
        old = RecoveryCode.read(vault.issue_recovery_code(NOW, "terminal"))
        new = RecoveryCode.read(vault.replace_recovery_code(old, NOW, "terminal"))
        vault.require_setup()
        vault.check_code(new)
        assert vault.recover(new) is False
        for use in (vault.check_code, vault.recover, lambda code: vault.replace_recovery_code(code, NOW, "terminal")):
            with pytest.raises(WrongCodeError):
                use(old)

    def test_connections_last_and_are_no_change(self, vault, store):
        connections = Connections((Account("carddav", "https://example.org", "ann", "pässword", "{}", 3),), True, NOW)
        assert vault.change_connections(lambda _: connections) == Connections()
        vault.issue_recovery_code(NOW, "terminal")
        store.close()
        with store.unit() as unit:
            assert not list(unit.notebook.entries())
        assert vault.connections() == connections

    def test_chats_last(self, vault, store):
        reminders = Reminders(Chat("slack", "U1", "D1", None, "work"), 3, 8, {"mark": NOW.date()})
        chats = Chats(Pairing((Sender("telegram", "1"),), Offer("00001234", NOW, 2)), reminders)
        assert vault.change_chats(lambda _: chats) == Chats()
        store.close()
        with store.unit():
            assert vault.chats() == chats

    def test_clients_last(self, vault, store):
        clients = (Client("codex", True, ("book club", "família"), "0" * 64, NOW),)
        assert vault.change_clients(lambda _: clients) == ()
        store.close()
        with store.unit():
            assert vault.clients() == clients

    def test_it_says_where_it_and_its_key_are(self, vault):
        assert vault.place
        assert vault.key_place
