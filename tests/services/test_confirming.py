"""A recovery code counts as issued once it is confirmed. Each `Owner` stands for a process of its own."""

import threading
from contextlib import closing

import pytest
from myfolks.adapters.vault.store import SealedStore
from myfolks.adapters.vault.vault import SealedVault
from myfolks.domain.model.errors import VaultError
from support.folks import AT_PROMPT, OWNER, START
from support.vaults import PASSPHRASE, Owner, damage


@pytest.fixture
def other(home):
    with closing(Owner(home)) as other:
        yield other


def offer(owner):
    return owner.container.upkeep().setup(OWNER, AT_PROMPT)


def code_of(reply):
    return reply.extra["recovery_code"]


def confirm(owner, reply):
    return owner.container.upkeep().confirm(code_of(reply), AT_PROMPT)


def handed_over(owner, reply):
    shown = []
    assert [owner.container.upkeep().hand_over(reply, shown.append, AT_PROMPT)] == shown
    return shown[0]


def test_until_it_is_confirmed_nothing_says_that_the_vault_is_set_up(newcomer):
    def signs():
        status, browsing = newcomer.status(), newcomer.container.browsing()
        return {
            "never confirmed" not in status.text,
            status.extra["set_up_at"] is not None,
            "Set up" in newcomer.say("").text,
            not newcomer.container.vault().needs_setup(),
            browsing.look(browsing.overview).is_set_up,
        }

    reply = offer(newcomer)
    assert (signs(), code_of(offer(newcomer))) == ({False}, code_of(reply))
    assert confirm(newcomer, reply).kind == "done"
    assert (signs(), offer(newcomer).kind) == ({True}, "error")


def test_a_dead_code_confirms_nothing_and_is_not_offered_again(newcomer, other):
    first, second = offer(newcomer), offer(other)
    assert "get another" in confirm(newcomer, first).text
    third = offer(newcomer)
    assert code_of(third) not in (code_of(first), code_of(second))
    assert confirm(newcomer, third).kind == "done"
    assert "Keep that one" in confirm(other, second).text
    assert (offer(other).kind, other.recover(code_of(third)).kind) == ("error", "done")


def test_confirming_makes_no_vault(newcomer, home):
    assert (newcomer.container.upkeep().confirm("x", AT_PROMPT).kind, home.exists()) == ("error", False)


@pytest.mark.parametrize("issuer", ["setup", "new-code", "restore"])
def test_a_program_is_never_handed_a_dead_code(newcomer, other, tmp_path, issuer):
    if issuer == "setup":
        reply = offer(newcomer)
    elif issuer == "new-code":
        reply = newcomer.new_code(newcomer.set_up().code)
    else:
        with closing(Owner(tmp_path / "old")) as old:
            old.set_up().back_up(tmp_path / "old.mfbk")
        reply = newcomer.restore(tmp_path / "old.mfbk", PASSPHRASE)
    live = offer(other)
    shown = handed_over(newcomer, reply)
    assert (shown.kind, shown.extra, code_of(reply) in shown.text) == ("error", {}, False)
    assert "never confirmed" in newcomer.status().text
    assert confirm(other, live).kind == "done"


def test_no_process_can_issue_between_the_check_and_the_confirmation(newcomer, home):
    def issue_elsewhere(_):
        with closing(SealedStore(home, newcomer.container.keystore(), 0.05)) as store, pytest.raises(VaultError):
            SealedVault(store).issue_recovery_code(START, "elsewhere")

    reply = newcomer.container.upkeep().hand_over(offer(newcomer), issue_elsewhere, AT_PROMPT)
    assert (newcomer.recover(code_of(reply)).kind, offer(newcomer).kind) == ("done", "error")


def test_a_thread_that_asks_meanwhile_waits_and_is_refused(newcomer):
    replies = []
    thread = threading.Thread(target=lambda: replies.append(offer(newcomer)))
    newcomer.container.upkeep().hand_over(offer(newcomer), lambda _: (thread.start(), thread.join(0.3)), AT_PROMPT)
    thread.join(30)
    assert [reply.kind for reply in replies] == ["error"]


@pytest.mark.parametrize("step", ["check_code", "confirm_recovery_code"])
def test_a_vault_that_fails_then_still_shows_the_code_once(newcomer, mocker, step):
    reply = newcomer.new_code(newcomer.set_up().code)
    mocker.patch.object(SealedVault, step, side_effect=VaultError("The disk is full."))
    shown = handed_over(newcomer, reply)
    mocker.stopall()
    assert ("could not note" in shown.text) == (step == "check_code")
    assert (newcomer.recover(code_of(shown)).kind, offer(newcomer).kind) == ("done", "done")


def test_an_abandoned_code_and_an_old_copy_do_not_open_what_comes_later(newcomer, other):
    def data_key():
        with newcomer.container.store().locked() as loaded:
            return loaded.header.keys.data_key

    offer(newcomer.add("Mel", "likes tea"))
    before = data_key()
    offer(other)
    assert (data_key() != before, [version["state"] for version in other.versions()]) == (True, ["sound"])


def test_a_code_stays_confirmed_when_a_version_from_before_is_put_back(owner, home):
    number = owner.versions()[0]["number"]
    owner.close()
    damage(home / "vault.db", "file")
    assert owner.restore(number, owner.code, "REPLACE").kind == "done"
    assert (offer(owner).kind, owner.recover(owner.code).kind) == ("error", "done")
