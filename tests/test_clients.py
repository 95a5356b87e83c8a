"""Granting and withdrawing an MCP client's access, on a real vault."""

import pytest
from myfolks.domain.admin.admission import ClientId
from support.command import reply_to
from support.vaults import Answers, Owner, damage


@pytest.fixture
def owner(home):
    owner = Owner(home).add("Mel Okafor", "is vegan").set_up()
    yield owner
    owner.close()


def add(owner, name, *tags, may_add=False, code=None):
    return owner.container.clients().add(name, tags, Answers(code or owner.code), may_add=may_add)


def recall(owner, client):
    return owner.container.agents().call_as(client, "recall", {"question": "Mel diet"})


def test_a_client_is_served_only_between_its_grant_and_its_removal(owner, home):
    server, named = Owner(home), ClientId.named("Codex")
    assert "myfolks clients add codex read" in recall(server, named)["message"]
    assert add(owner, "codex", code="not the code").kind == "error"
    bearing = ClientId.bearing(add(owner, "codex").extra["token"])
    assert [recall(server, one)["kind"] for one in (named, bearing, ClientId.bearing(""), ClientId.named(""))] == [
        "answer",
        "answer",
        "error",
        "error",
    ]
    assert owner.container.clients().remove("codex").kind == "done"
    assert [recall(server, one)["kind"] for one in (named, bearing)] == ["error", "error"]
    assert owner.container.clients().remove("codex").kind == "error"
    server.close()


def test_only_a_hash_of_the_token_is_kept_and_adding_again_replaces_it(owner):
    first, second = add(owner, "codex"), add(owner, "codex", "choir", may_add=True)
    assert "Its earlier token no longer works. Nobody is tagged “choir” yet." in second.text
    assert owner.container.agents().client(ClientId.bearing(first.extra["token"])) is None
    (client,) = owner.container.vault().clients()
    assert second.extra["token"] not in client.token_hash + str(owner.container.clients().show().to_dict())
    assert "codex" in owner.status().text


def test_a_restore_neither_brings_back_nor_takes_away_a_grant(owner, tmp_path):
    add(owner, "gone")
    owner.back_up(tmp_path / "old.mfbk")
    owner.container.clients().remove("gone")
    add(owner, "kept")
    assert owner.restore(tmp_path / "old.mfbk", "correct horse stäple", owner.code, "REPLACE").kind == "done"
    assert [recall(owner, ClientId.named(name))["kind"] for name in ("gone", "kept")] == ["error", "answer"]


def test_a_client_is_not_told_where_a_damaged_vault_is(owner, home):
    add(owner, "codex")
    owner.close()
    damage(home / "vault.db", "snapshot")
    result = recall(owner, ClientId.named("codex"))
    assert (result["kind"], str(home) in result["message"]) == ("error", False)


def test_with_no_vault_none_is_made(home):
    owner = Owner(home)
    assert "not set up" in recall(owner, ClientId.named("codex"))["message"]
    assert (owner.container.proposing().capture(["Mel is vegan."]), home.exists()) == (0, False)


def test_the_commands(owner, home):
    code = f"{owner.code}\n".encode()
    added = reply_to(home, "clients", "add", "Sams-laptop", "add", "--tag", "book club", "--tag=choir", stdin=code)
    assert added["token"] in added["text"]
    (client,) = reply_to(home, "clients")["clients"]
    assert (client["name"], client["access"], client["tags"]) == ("sams-laptop", "add", ["book club", "choir"])
    for words in (["add", "x", "write"], ["add", "a b", "read"], ["add", "x", "read", "--tag"]):
        assert reply_to(home, "clients", *words, stdin=code)["kind"] == "error"
    assert reply_to(home, "clients", "remove", "sams-laptop")["kind"] == "done"
    assert reply_to(home, "clients")["clients"] == []
