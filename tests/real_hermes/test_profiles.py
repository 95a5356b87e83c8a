"""Each profile has its own people, also when one gateway serves them all."""

import pytest
from support.fake_telegram import Chat
from support.hermes import eventually
from support.markers import public, secret, secrets_in

OWNER, COLLEAGUE, ROUTED = 111, 222, 333


@pytest.fixture(scope="module")
def work(hermes):
    return hermes.new_profile("work")


@pytest.fixture(scope="module")
def club(hermes):
    """It has no bot: a chat with the default profile's is routed to it."""
    club = hermes.new_profile("club")
    club.configure(platforms={})
    return club


@pytest.fixture(scope="module", autouse=True)
def first_reply(hermes, work, club):
    """Runs the gateway. A message is already waiting for the second bot."""
    for profile, word in ((hermes, "home"), (work, "work"), (club, "club")):
        profile.shell(f"remember Divya is known from {secret(word)}")
    route = {"name": "club", "platform": "telegram", "chat_id": str(ROUTED), "profile": "club"}
    hermes.configure(gateway={"multiplex_profiles": True, "profile_routes": [route]})
    # Hermes drops anyone whom the first bot does not let in, whichever bot they write to.
    hermes.allow(OWNER, COLLEAGUE, ROUTED)
    hermes.set(shared_people=f"telegram:{OWNER}:add")
    club.set(shared_people=f"telegram:{ROUTED}:read")
    work.allow(COLLEAGUE)
    work.set(wake_word="rolodex")
    chat = Chat(work.bot, COLLEAGUE)
    chat.send(f"rolodex remember Amara came {secret('first')}")
    hermes.start()
    yield chat.receive()["text"]
    hermes.stop_and_search(Chat(hermes.bot, OWNER))


def test_the_command_opens_the_profile_that_is_named(hermes):
    assert secrets_in(hermes.run("-p", "work", "myfolks", "Divya").stdout) == [secret("work")]


def test_the_first_message_to_a_second_bot_goes_to_its_profile(hermes, work, first_reply):
    assert secret("first") in first_reply
    assert work.lines_of("Amara") == [f"came {secret('first')}"]
    assert hermes.lines_of("Amara") == []


def test_each_bot_answers_from_its_own_people_to_its_own_wake_word(hermes, work):
    assert secrets_in(Chat(hermes.bot, OWNER).say("myfolks Divya")) == [secret("home")]
    assert secrets_in(Chat(work.bot, COLLEAGUE).say("rolodex Divya")) == [secret("work")]


def test_one_profiles_wake_word_means_nothing_to_another(hermes):
    Chat(hermes.bot, OWNER).ask_the_model("rolodex Divya")
    assert hermes.model.last_question.startswith("rolodex Divya")


def test_one_bots_allow_list_does_not_open_another(hermes, work):
    outsider = Chat(work.bot, OWNER)
    outsider.send("/myfolks Divya")
    assert "Divya" in Chat(work.bot, COLLEAGUE).say("/myfolks Divya")
    assert "answers only its owner" in Chat(hermes.bot, COLLEAGUE).say("/myfolks Divya")
    assert outsider.unread() == []


def test_a_routed_chat_has_the_people_and_grants_of_its_profile(hermes):
    assert secrets_in(Chat(hermes.bot, ROUTED).say("myfolks Divya")) == [secret("club")]


def test_a_busy_chat_with_the_second_bot_is_answered(hermes, work):
    chat = Chat(work.bot, COLLEAGUE)
    with hermes.model.thinking_about(lambda: chat.send("ponder")):
        chat.send(f"rolodex Divya {secret('work')}")
        chat.until(secret("work"))
    chat.until("model")


def test_the_agent_of_the_second_bot_has_its_own_profiles_switch_and_people(hermes, work):
    work.shell(f"remember Tomas plays the {public('oboe')}")
    work.set(wake_word="rolodex", ai_tool=True)
    for chat, is_shown in ((Chat(work.bot, COLLEAGUE), True), (Chat(hermes.bot, OWNER), False)):
        hermes.model.tool_calls = [("myfolks_facts_about", {"person": "Tomas"})]
        chat.ask_the_model("Look him up")
        assert (public("oboe") in hermes.model.requests[-1]) is is_shown


def test_status_knows_of_the_gateway_in_each_profile(hermes, work):
    eventually((work.data / "gateway-limits").exists)
    assert "has every protection" in hermes.run("-p", "work", "myfolks", "status").stdout
