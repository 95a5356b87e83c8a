"""Which messages are ours, the settings, who is let in, and pairing."""

from types import SimpleNamespace

import pytest
from myfolks.adapters.language_files import load_chat_lists
from myfolks.domain.chats.addressing import Addressing, ContactFiles, PairingCode, Words, route
from myfolks.domain.chats.admission import Share, Visit, read_settings
from myfolks.domain.model.access import Chat, Role, Sender
from myfolks.domain.model.errors import MyfolksError
from support.folks import AT_PROMPT, HELP, IN_CHAT
from support.vaults import Answers, Owner, damage

LISTS = load_chat_lists()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("myfolks", ""),
        ("Myfolks.", ""),
        ("  MyFolks:  Divya\nallergy", "Divya\nallergy"),
        ("/contacts@some_bot Divya", "Divya"),
        ("/r Divya likes a — b", "remember Divya likes a — b"),
        ("/R", "remember"),
        *((f"{way} Divya", "Divya") for way in ("myfolks.", "myfolks;", "myfolks!", "myfolks—", "@myfolks")),
        *((f"{way} Divya", "Divya") for way in ("Hey myfolks,", "\u200emyfolks")),
        ("My folks remember Divya likes tea", "remember Divya likes tea"),
        ("my folk’s: anything", "anything"),
        ("My folks, what can’t Divya eat", "what can’t Divya eat"),
        ("My folks Divya allergy", "Divya allergy"),
        ("My folks forget Divya 2", "forget Divya 2"),
        ("My folks who is vegan?", "who is vegan?"),
        ("My folks undo", "undo"),
        ("My folks 2", "2"),
    ],
)
def test_a_message_for_us(text, words):
    assert Addressing(LISTS, aliases={"r": "remember"}).words_for_us(text) == words


@pytest.mark.parametrize(
    "text",
    [
        *("myfolks's docs are short", "myfolks.py has a bug", "is myfolks on?", "contacts are hard", "/contactsbook"),
        *("My folks are visiting", "My folks", "My folks, bless them, are late", "My folks keep bees", "/restart"),
        *("My folks forget everything", "My folks who live in Leeds called", "My folks Tom and Sue are here"),
        *(
            "My folks help me a lot",
            "My folks move next week",
            "My folks share my car",
            "My folks remember when I was small",
        ),
    ],
)
def test_a_message_for_the_model(text):
    assert Addressing(LISTS, aliases={"r": "remember"}).words_for_us(text) is None


@pytest.mark.parametrize("example", [verb.examples[0] for verb in HELP.values()])
def test_every_verb_survives_autocorrect(example):
    assert Addressing(LISTS).words_for_us(f"My folks {example}") == example


def test_another_wake_word_takes_the_place_of_ours_and_none_leaves_the_slash():
    texts = ("Hey  C++, Divya", "myfolks Divya", "My folks remember Divya", "/myfolks Divya")
    assert [Addressing(LISTS, "hey c++").words_for_us(text) for text in texts] == ["Divya", None, None, "Divya"]
    assert [Addressing(LISTS, "").words_for_us(text) for text in texts] == [None, None, None, "Divya"]


def test_joined_messages_come_apart():
    assert Addressing(LISTS).separate("hi\nthere\nmyfolks a\nb\n/contacts c") == ("hi\nthere", ["a\nb", "c"])


def test_only_a_plain_answer_needs_no_wake_word():
    assert list(filter(Addressing(LISTS).is_a_bare_answer, ["2", " Yes. ", "no", "ok", "2 please", "2026"])) == [
        "2",
        " Yes. ",
        "no",
    ]


@pytest.mark.parametrize(
    ("value", "word", "is_reported"),
    [
        *((value, "", False) for value in ("", " ", None, False)),
        (" Ami ", "Ami", False),
        *((value, "myfolks", True) for value in (True, 12, "12", "/x", "a\nb", "x" * 41, ["a"], "...")),
    ],
)
def test_wake_word(value, word, is_reported):
    settings = read_settings({"wake_word": value})
    assert (settings.wake_word, bool(settings.problems)) == (word, is_reported)


@pytest.mark.parametrize("join", [list, ", ".join, "\n".join, str])
def test_shared_people_grants_only_what_is_well_formed(join):
    good = ["telegram:1:read", "WhatsApp:+44:ADD", "slack:U1:add", "slack:U1:read"]
    bad = ["telegram:2", "telegram:*:read", "telegram:3:owner", "irc:bob:read", "telegram::read"]
    settings = read_settings({"shared_people": join(good + bad)})
    granted = {str(sender): share.role for sender, share in settings.shared.items()}
    assert granted == {"telegram:1": Role.READER, "whatsapp:44": Role.ADDER, "slack:U1": Role.READER}
    assert [entry for entry, problem in zip(bad, settings.problems, strict=True) if entry not in problem] == []


@pytest.mark.parametrize("values", ["text", {"shared_people": True}, {"shared_people": {"telegram:1": "read"}}])
def test_a_setting_of_the_wrong_shape_is_reported(values):
    assert (read_settings(values).shared, bool(read_settings(values).problems)) == ({}, True)


@pytest.fixture
def owner(home):
    owner = Owner(home).add("Divya").set_up()
    yield owner
    owner.close()


def visit(user="1", *, platform="telegram", is_private=True, is_alone=False, shared=None):
    return Visit(Chat(platform, user, user), is_private, is_alone, shared or {})


def role_of(owner, visiting):
    try:
        return owner.container.chatting().admit(visiting, AT_PROMPT).role
    except MyfolksError:
        return None


def offer(owner):
    return owner.container.pairings().offer(Answers(owner.code)).extra["pairing_code"]


def pair(owner, visiting, code, *, is_first_hand=True):
    try:
        chatting = owner.container.chatting()
        return chatting.pair(
            visiting, route(f"pair {code}", [], LISTS).digits, AT_PROMPT, is_first_hand=is_first_hand
        ).kind
    except MyfolksError:
        return "error"


def test_someone_who_is_shared_with_is_never_taken_for_the_owner(owner):
    assert role_of(owner, visit(is_alone=True)) is Role.OWNER_IN_CHAT
    assert role_of(owner, visit(is_alone=True, shared={Sender("telegram", "1"): Share(Role.READER)})) is Role.READER


def test_a_code_pairs_one_sender_once_and_that_can_be_undone(owner):
    code = offer(owner)
    assert [pair(owner, visit(user), code) for user in "12"] == ["done", "error"]
    owner.close()
    others = (visit("2", is_alone=True), visit(platform="discord"), visit(is_private=False))
    assert [role_of(owner, one) for one in (visit(), *others)] == [Role.OWNER_IN_CHAT, None, None, None]
    assert owner.container.pairings().unpair(["discord"]).kind == "error"
    assert "Unpaired telegram:1" in owner.container.pairings().unpair([]).text
    assert role_of(owner, visit()) is None


def test_an_unpair_that_is_refused_leaves_an_open_code_open(owner):
    pair(owner, visit("1"), offer(owner))
    code = offer(owner)
    assert owner.container.pairings().unpair(["telgram"]).kind == "error"
    assert pair(owner, visit("2"), code) == "done"


def test_an_attempt_that_is_refused_costs_no_try(owner):
    code = offer(owner)
    for _ in range(5):
        pair(owner, visit(is_private=False), "1")
        pair(owner, visit(), code, is_first_hand=False)
    assert (role_of(owner, visit()), pair(owner, visit(), code)) == (None, "done")


@pytest.mark.parametrize(("wrong_tries", "minutes", "kind"), [(4, 10, "done"), (5, 0, "error"), (0, 11, "error")])
def test_a_code_lasts_ten_minutes_and_five_tries_among_everyone(owner, wrong_tries, minutes, kind):
    code = offer(owner)
    assert {pair(owner, visit(str(user + 2)), "1") for user in range(wrong_tries)} <= {"error"}
    owner.clock.advance(minutes=minutes)
    assert pair(owner, visit(), code) == kind


@pytest.mark.parametrize("place", [{"is_private": False}, {"platform": "irc"}])
def test_a_code_that_others_could_read_is_spent(owner, place):
    code = offer(owner)
    assert [pair(owner, one, code) for one in (visit(**place), visit("2"))] == ["error", "error"]


def test_pairing_wants_the_recovery_code_and_a_message_that_was_typed(owner):
    assert owner.container.pairings().offer(Answers("")).kind == "error"
    assert pair(owner, visit(), offer(owner), is_first_hand=False) == "error"


def test_a_restore_leaves_todays_pairing(owner):
    pair(owner, visit("1"), offer(owner))
    owner.clock.advance(days=1)
    owner.do("remember Divya likes tea")
    owner.container.pairings().unpair([])
    pair(owner, visit("2"), offer(owner))
    owner.restore(2, owner.code, "REPLACE")
    assert [role_of(owner, visit(user)) for user in "12"] == [None, Role.OWNER_IN_CHAT]


def test_only_the_owner_is_told_why_the_vault_does_not_open(owner, home):
    owner.close()
    damage(home / "vault.db", "file")
    for is_alone in (True, False):
        with pytest.raises(MyfolksError) as refusal:
            owner.container.chatting().admit(visit(is_alone=is_alone), AT_PROMPT)
        assert (str(home) in str(refusal.value)) == is_alone


@pytest.mark.parametrize("words", ["remember Divya likes jam", "undo", "forget Divya 1", "sync off", "reminders on"])
def test_second_hand_words_change_nothing_until_the_sender_agrees(folks, words):
    folks.add("Divya", "likes tea")
    conversation, before = folks.container.conversation(), folks.changes()
    for text in (words, "yes"):
        printed = words.replace("Divya likes", "#1: likes").replace("Divya", "#1")
        assert conversation.say(text, IN_CHAT, AT_PROMPT, is_first_hand=False).choices[0].say == printed
    assert folks.changes() == before
    assert folks.say("yes", IN_CHAT).kind != "question"
    assert conversation.say("Divya", IN_CHAT, AT_PROMPT, is_first_hand=False).kind == "card"


@pytest.mark.parametrize("wake_word", ["myfolks", "Q", "a b", "Élan", "c++", "Herbie"])
def test_the_quick_refusal_never_refuses_a_wake_word(wake_word):
    texts = [wake_word, wake_word.upper(), f"Hey {wake_word}", f"OK, {wake_word}", f" @{wake_word}"]
    assert {Addressing(LISTS, wake_word).words_for_us(f"{text} Divya") for text in texts} == {"Divya"}


def sent(*, contacts=False, replied_to=False, is_the_message=False):
    return SimpleNamespace(holds_contacts=contacts, is_only_replied_to=replied_to, is_the_message_itself=is_the_message)


def test_a_file_of_contacts_is_imported_unless_it_is_only_replied_to():
    own, quoted = sent(contacts=True), sent(contacts=True, replied_to=True)
    assert route("", [own, sent()], LISTS) == ContactFiles([own])
    assert route("Import this!", [quoted], LISTS) == ContactFiles([quoted])
    assert route("Mel", [quoted], LISTS) == Words("Mel", may_ask_for_status=False, leaves_out_a_file=False)
    assert route("Pair 12-34", [own], LISTS) == PairingCode("1234")


def test_any_other_file_is_said_to_be_left_out():
    assert route("Mel", [sent()], LISTS).leaves_out_a_file
    assert not route("Mel", [sent(is_the_message=True)], LISTS).leaves_out_a_file
