"""One gateway that lets in several people on Telegram, and one nick on IRC."""

import pytest
from support.fake_irc import BOT, CHANNEL, FakeIrc
from support.fake_model import MODEL_SAYS
from support.fake_telegram import Chat
from support.markers import public, secret, secrets_in

OWNER, FRIEND, STRANGER, GROUP = 111, 222, 999, -900
BEES, DEBT = f"keeps {secret('bees')}", f"is in {secret('debt')}"
REFUSED = "answers only its owner"


@pytest.fixture(scope="module")
def code(hermes):
    for words in (f"remember Kwame {BEES}", f"remember Kwame {DEBT}", "private Kwame 2"):
        assert hermes.shell(words)["kind"] == "done"
    return hermes.shell("setup")["recovery_code"]


@pytest.fixture(scope="module")
def irc():
    with FakeIrc() as server:
        yield server


@pytest.fixture(scope="module", autouse=True)
def reply_without_a_package(hermes, irc, code):  # noqa: ARG001 - the vault must be there
    """Runs the gateway, which lacks a package until its first reply."""
    hermes.allow(OWNER, FRIEND, IRC_HOME_CHANNEL=CHANNEL, **irc.settings)
    chat = Chat(hermes.bot, OWNER)
    with hermes.without_a_package():
        hermes.start()
        reply = chat.say(f"myfolks remember Kwame likes {secret('plums')}")
    yield reply
    hermes.stop_and_search(chat)


@pytest.fixture
def owner(hermes):
    yield Chat(hermes.bot, OWNER)
    hermes.shell("unpair")


@pytest.fixture
def friend(hermes):
    yield Chat(hermes.bot, FRIEND)
    hermes.set()


def test_a_missing_package_gives_the_command_that_installs_it(hermes, reply_without_a_package):
    assert f"-m pip install {hermes.home}/plugins/myfolks" in reply_without_a_package


def test_nobody_is_taken_for_the_owner(hermes, owner, friend):
    for chat in (owner, friend):
        for words in ("myfolks Kwame", f"/myfolks remember Kwame likes {secret('pears')}"):
            assert "hermes myfolks pair" in chat.say(words)
    assert hermes.lines_of("Kwame") == [BEES, DEBT]


def test_a_stranger_is_told_nothing(hermes, owner):
    stranger = Chat(hermes.bot, STRANGER)
    stranger.send(f"myfolks remember Kwame likes {secret('limes')}", "/myfolks Kwame")
    assert REFUSED in owner.say("myfolks Kwame")
    assert stranger.unread() == []
    assert hermes.lines_of("Kwame") == [BEES, DEBT]


class TestPairing:
    @pytest.fixture
    def pair(self, hermes, code):
        return f"/myfolks pair {hermes.shell('pair', stdin=code)['pairing_code']}"

    def test_it_takes_the_recovery_code(self, hermes, owner, code):
        assert hermes.shell("pair", stdin="a guess\n")["kind"] == "error"
        assert "Paired" in owner.say(f"/myfolks pair {hermes.myfolks('pair', stdin=code)['pairing_code']}")
        assert DEBT in owner.say("myfolks Kwame")

    def test_a_code_works_once(self, owner, friend, pair):
        assert "Paired" in owner.say(pair)
        assert "wrong, used or too old" in friend.say(pair)
        assert REFUSED in friend.say("myfolks Kwame")

    @pytest.mark.parametrize(("tries", "answer"), [(4, "Paired"), (5, "wrong, used or too old")])
    def test_a_code_survives_few_wrong_tries(self, owner, friend, pair, tries, answer):
        for _ in range(tries):
            assert "wrong" in friend.say("myfolks pair 1")
        assert answer in owner.say(pair)

    def test_a_code_that_a_group_saw_is_spent(self, hermes, owner, pair):
        assert "in a private chat" in Chat(hermes.bot, OWNER, GROUP).say(pair)
        assert "wrong, used or too old" in owner.say(pair)

    def test_the_paired_owner_is_refused_in_a_group(self, hermes, owner, pair):
        assert "Paired" in owner.say(pair)
        assert "in a private chat" in Chat(hermes.bot, OWNER, GROUP).say("myfolks Kwame")

    def test_it_can_be_undone(self, hermes, owner, pair):
        assert "Paired" in owner.say(pair)
        assert f"Unpaired telegram:{OWNER}" in hermes.myfolks("unpair")["text"]
        assert REFUSED in owner.say("myfolks Kwame")


class TestSharing:
    def test_a_reader_sees_ordinary_lines_and_saves_nothing(self, hermes, friend):
        hermes.set(shared_people=f"telegram:{FRIEND}:read")
        assert secrets_in(friend.say("myfolks Kwame")) == [secret("bees")]
        assert "Kwame" not in friend.say("myfolks people")
        friend.say(f"myfolks remember Kwame likes {secret('kiwis')}")
        assert hermes.lines_of("Kwame") == [BEES, DEBT]

    def test_one_who_may_add_saves_and_undoes(self, hermes, friend):
        hermes.set(shared_people=f"telegram:{FRIEND}:add")
        friend.say(f"myfolks remember Kwame likes {secret('dates')}")
        assert hermes.lines_of("Kwame") == [BEES, DEBT, f"likes {secret('dates')}"]
        friend.say("myfolks undo")
        assert hermes.lines_of("Kwame") == [BEES, DEBT]

    @pytest.mark.parametrize("then", ["", f"telegram:{FRIEND}:everything"], ids=["removed", "bad"])
    def test_a_grant_ends_at_once(self, hermes, friend, then):
        hermes.set(shared_people=f"telegram:{FRIEND}:read")
        assert BEES in friend.say("myfolks Kwame")
        hermes.set(shared_people=then)
        assert REFUSED in friend.say("myfolks Kwame")

    def test_a_grant_does_not_hold_in_a_group(self, hermes, friend):
        hermes.set(shared_people=f"telegram:{FRIEND}:read")
        assert "in a private chat" in Chat(friend.bot, FRIEND, GROUP).say("myfolks Kwame")


class TestIrc:
    @pytest.mark.parametrize("start", ["myfolks", "/myfolks"])
    def test_a_nick_proves_nothing(self, hermes, irc, start):
        assert "cannot prove who is speaking" in irc.say(f"{start} remember Kwame likes {secret('yams')}")
        assert hermes.lines_of("Kwame") == [BEES, DEBT]

    def test_a_channel_is_refused(self, irc):
        assert "in a private chat" in irc.say(f"{BOT}: myfolks Kwame {secret('bees')}", to=CHANNEL)

    def test_a_busy_chat_leaks_nothing(self, hermes, irc):
        with hermes.model.thinking_about(lambda: irc.send(public("ponder"))):
            assert "cannot prove who is speaking" in irc.say(f"myfolks remember Kwame likes {secret('okra')}")
        irc.until(MODEL_SAYS)
        assert public("ponder") in hermes.model.last_question
