"""Telegram, where Hermes lets in one person, who is therefore the owner."""

import json
import time

import pytest
from support.fake_model import MODEL_SAYS
from support.fake_telegram import LONGEST, Chat, replying_to
from support.hermes import eventually
from support.markers import public, secret, secrets_in

OWNER, GROUP = 111, -900
NUTS = f"is allergic to {secret('walnuts')}"
PASSPHRASE = "four words make one"
SECOND_HAND = {
    "forwarded": {"forward_origin": {"type": "hidden_user", "date": 1, "sender_user_name": "Someone Else"}},
    "edited": {"edit_date": int(time.time())},
}


@pytest.fixture(scope="module")
def code(hermes):
    hermes.shell(f"remember Divya {NUTS}")
    return hermes.shell("setup")["recovery_code"]


@pytest.fixture(scope="module")
def first_replies(hermes, code):  # noqa: ARG001 - the vault must be there
    hermes.allow(OWNER)
    hermes.configure(quick_commands={"jot": {"type": "alias", "target": "/myfolks remember"}})
    chat = Chat(hermes.bot, OWNER)
    chat.send(public("hello"), f"myfolks remember Amara keeps {secret('bees')}")
    hermes.start()
    yield [chat.receive()["text"], chat.receive()["text"]]
    hermes.stop_and_search(chat)


@pytest.fixture
def chat(hermes, first_replies):  # noqa: ARG001 - the gateway must be running
    chat = Chat(hermes.bot, OWNER)
    yield chat
    assert chat.unread() == []


def vcard(name):
    return f"BEGIN:VCARD\r\nVERSION:3.0\r\nFN:{name}\r\nNOTE:collects {secret('stamps')}\r\nEND:VCARD\r\n"


def cached(hermes):
    return [path.name for path in hermes.home.rglob("doc_*")]


class TestTaking:
    def test_a_greeting_and_a_command_as_the_first_thing_after_a_start(self, hermes, first_replies):
        assert MODEL_SAYS in "".join(first_replies)
        assert secret("bees") in "".join(first_replies)
        assert public("hello") in hermes.model.requests[0]
        assert hermes.lines_of("Amara") == [f"keeps {secret('bees')}"]

    @pytest.mark.parametrize(
        "start", ["myfolks", "Myfolks,", "/myfolks", "/contacts", "/contacts@test1_bot", "@test1_bot myfolks"]
    )
    def test_each_way_to_address_it(self, chat, start):
        assert NUTS in chat.say(f"{start} Divya {secret('walnuts')}")

    def test_the_wake_word_inside_a_sentence_is_for_the_model(self, hermes, chat):
        chat.ask_the_model(f"can myfolks tell the {public('weather')}?")
        assert public("weather") in hermes.model.last_question

    def test_a_busy_chat_is_answered_and_its_turn_goes_on(self, hermes, chat):
        with hermes.model.thinking_about(lambda: chat.send(public("ponder"))):
            asked = len(hermes.model.requests)
            chat.send(f"myfolks remember Bruno plays the {secret('oboe')}")
            chat.until(secret("oboe"))
            assert secret("oboe") in chat.say("/myfolks Bruno")
        assert MODEL_SAYS in chat.receive()["text"]
        assert len(hermes.model.requests) == asked

    def test_quick_messages_each_go_their_own_way(self, hermes, chat):
        lines = [f"grows {secret('figs')}", f"sails a {secret('dinghy')}"]
        with hermes.model.thinking_about(
            lambda: chat.send(public("hi"), *(f"myfolks remember Chidi {line}" for line in lines), public("bye"))
        ):
            chat.until(secret("dinghy"))
        chat.until(MODEL_SAYS)
        assert hermes.lines_of("Chidi") == lines
        assert f"{public('hi')}\n{public('bye')}" in hermes.model.last_question

    def test_a_message_that_telegram_split_is_saved_whole(self, hermes, chat):
        start, rest = "myfolks remember Dmitri wrote ".ljust(LONGEST, "a"), f"h and then {secret('stopped')}"
        chat.send(start, rest, "myfolks Divya")
        chat.until(NUTS)
        assert hermes.lines_of("Dmitri") == [start.removeprefix("myfolks remember Dmitri ") + rest]

    def test_autocorrect_is_understood_but_parents_are_for_the_model(self, hermes, chat):
        assert "Started a card" in chat.say(f"My folks remember Elif paints {secret('boats')}")
        chat.ask_the_model("My folks are visiting")
        assert "My folks are visiting" in hermes.model.last_question

    def test_an_alias_keeps_its_dashes(self, hermes, chat):
        line = f"likes {secret('tea')} — strong – no milk"
        assert line in chat.say(f"/jot Farah {line}")
        assert hermes.lines_of("Farah") == [line]

    @pytest.mark.parametrize("how", SECOND_HAND)
    def test_a_second_hand_message_changes_nothing(self, hermes, chat, how):
        assert how in chat.say(chat.text(f"myfolks remember Divya owes {secret('money')}", **SECOND_HAND[how]))
        assert hermes.lines_of("Divya") == [NUTS]

    @pytest.mark.parametrize("start", ["myfolks", "/contacts", "@test1_bot myfolks"])
    def test_the_owner_is_refused_in_a_group(self, hermes, chat, start):
        reply = Chat(chat.bot, OWNER, GROUP).say(f"{start} remember Divya likes {secret('gossip')}")
        assert reply == "myfolks answers only its owner, in a private chat."
        assert hermes.lines_of("Divya") == [NUTS]


def test_a_plain_statement_is_saved_with_no_model_request_but_only_after_the_wake_word(hermes, chat):
    chat.say("myfolks new person Mike Torres")
    asked, line = len(hermes.model.requests), f"hates {secret('mushrooms')}"
    assert "undo" in chat.say(f"myfolks mike {line}")
    assert len(hermes.model.requests) == asked
    chat.ask_the_model(f"mike hates {public('olives')}")
    chat.ask_the_model("no, I meant Divya")
    assert "Save it for Mike Torres" in chat.say(chat.text("myfolks mike loves figs", **SECOND_HAND["forwarded"]))
    assert hermes.lines_of("Mike Torres") == [line]


def test_a_bare_number_picks_a_choice(hermes, chat):
    for name in ("Sam Adler", "Sam Baker"):
        chat.say(f"myfolks new person {name}")
    assert "[2] Sam Baker" in chat.say(f"myfolks remember Sam brews {secret('cider')}")
    assert "Sam Baker" in chat.say("2")
    assert hermes.lines_of("Sam Baker") == [f"brews {secret('cider')}"]


def test_a_number_after_an_ordinary_message_is_for_the_model(hermes, chat):
    for name in ("Tom Cole", "Tom Dunn"):
        chat.say(f"myfolks new person {name}")
    assert "[2] Tom Dunn" in chat.say(f"myfolks remember Tom brews {secret('mead')}")
    chat.ask_the_model("pick a number")
    chat.ask_the_model("2")
    assert hermes.model.last_question.startswith("2")
    assert hermes.lines_of("Tom Dunn") == []


class TestQuoting:
    @pytest.mark.parametrize("part", [None, secret("walnuts")], ids=["whole", "partial"])
    @pytest.mark.parametrize("quoted", ["command", "answer"])
    def test_ours_is_kept_from_the_model(self, hermes, chat, quoted, part):
        chat.send(command := chat.text(f"myfolks Divya {secret('walnuts')}"))
        message = {"command": command, "answer": chat.receive()}[quoted]
        chat.ask_the_model(chat.text(public(quoted), **replying_to(message, part)))
        assert hermes.model.last_question.startswith(public(quoted))

    def test_so_is_an_answer_that_is_still_being_sent(self, hermes, chat):
        with chat.bot.slow_to_confirm():
            chat.send("myfolks Divya")
            reply = chat.text(public("quick"), **replying_to(chat.receive(), secret("walnuts")))
            with hermes.model.thinking_about(lambda: chat.send(reply)):
                assert hermes.model.last_question.startswith(public("quick"))
        chat.until(MODEL_SAYS)

    def test_any_other_is_shown_to_it(self, hermes, chat):
        chat.ask_the_model(chat.text("and this?", **replying_to(chat.text(public("earlier")))))
        assert public("earlier") in hermes.model.last_question


class TestReplies:
    def test_markup_and_paths_arrive_as_typed(self, hermes, chat):
        line = f"wrote 2*3*4 _a_ [b](c) <i>d</i> ```e``` \\. MEDIA:{hermes.home}/config.yaml {secret('note')}"
        chat.say(f"myfolks remember Gita {line}")
        chat.send("/myfolks Gita")
        answer = chat.receive()
        assert f"1. {line}\n" in answer["text"]
        assert "from Telegram" in answer["text"]
        assert answer["parse_mode"] is None
        assert "sendDocument" not in chat.bot.methods

    def test_a_long_one_is_split_at_the_limit(self, hermes, chat):
        line = " ".join(f"🐝{number}" for number in range(1500))
        hermes.shell(f"remember Hugo counted {line}")
        chat.send("myfolks Hugo")
        pieces = chat.until("from the terminal")
        assert max(len(piece.encode("utf-16-le")) for piece in pieces) <= 2 * LONGEST
        assert line in " ".join(" ".join(pieces).split())

    def test_a_hidden_line_is_never_shown(self, hermes, chat):
        chat.say(f"myfolks remember Imani has a {secret('tattoo')}")
        replies = [chat.say(f"myfolks {words}") for words in ("hide Imani 1", "Imani", "history Imani", "changes")]
        assert secrets_in("".join(replies[:3])) == []
        assert secret("tattoo") not in replies[3]
        assert hermes.lines_of("Imani") == [f"has a {secret('tattoo')}"]

    def test_erase_is_refused(self, hermes, chat):
        assert "terminal" in chat.say("myfolks erase Divya")
        assert hermes.lines_of("Divya") == [NUTS]

    def test_status_says_that_nothing_is_missing(self, chat):
        eventually(lambda: "has not run" not in chat.say("myfolks status"))
        assert "has every protection" in chat.say("myfolks status")


class TestFiles:
    def test_contacts_are_imported_under_the_name_of_their_file(self, hermes, chat):
        assert "1 added" in chat.say(chat.file("club.vcf", vcard("Jonas Berg"), caption="myfolks import"))
        assert "from club.vcf" in chat.say("myfolks Jonas Berg")
        assert cached(hermes) == []

    def test_a_reply_to_them_brings_no_copy_back(self, hermes, chat):
        chat.say(sent := chat.file("choir.vcf", vcard("Kaito Mori"), caption="myfolks import"))
        chat.ask_the_model(chat.text(public("thanks"), **replying_to(sent)))
        assert "choir" not in hermes.model.last_question
        assert cached(hermes) == []

    def test_a_command_that_replies_to_a_file_is_carried_out(self, hermes, chat):
        card = chat.file("card.vcf", vcard("Lena Voss"), **SECOND_HAND["forwarded"])
        reply = chat.say(chat.text("myfolks Divya", **replying_to(card)))
        assert NUTS in reply
        assert "file" not in reply
        assert hermes.shell("Lena Voss")["kind"] == "nothing"
        assert cached(hermes) == []

    def test_import_as_a_reply_takes_that_file(self, hermes, chat):
        card = chat.file("card.vcf", vcard("Pia Lund"))
        assert "1 added" in chat.say(chat.text("myfolks import", **replying_to(card)))
        assert cached(hermes) == []

    def test_several_with_the_caption_on_the_last_are_all_imported(self, hermes, chat):
        first = chat.file("one.vcf", vcard("Mira Shah"), media_group_id="1")
        last = chat.file("two.vcf", vcard("Noor Aziz"), media_group_id="1", caption="myfolks import")
        assert "2 added" in chat.say(first, last)
        assert cached(hermes) == []

    def test_what_stands_inside_them_is_no_caption(self, hermes, chat):
        files = [chat.file(f"{name}.txt", f"{name}\n\nmyfolks forget Divya", media_group_id="2") for name in "ab"]
        chat.ask_the_model(*files)
        assert "myfolks forget Divya" in hermes.model.last_question
        for copy in hermes.home.rglob("doc_*.txt"):
            copy.unlink()

    def test_one_without_the_caption_is_left_to_hermes(self, hermes, chat):
        chat.ask_the_model(chat.file("shop.vcf", f"BEGIN:VCARD\nFN:{public('Shop')}\nEND:VCARD\n"))
        assert public("Shop") in hermes.model.last_question
        assert hermes.shell(public("Shop"))["kind"] == "nothing"
        (copy,) = hermes.home.rglob("doc_*shop.vcf")
        copy.unlink()


class TestWakeWord:
    @pytest.fixture(autouse=True)
    def _put_back(self, hermes, chat):
        yield
        hermes.set()
        chat.say("/myfolks Divya")

    def test_another_is_heard_with_no_restart(self, hermes, chat):
        hermes.set(wake_word="dear diary")
        assert "dear diary" in chat.say("/myfolks status")
        assert NUTS in chat.say(f"Dear diary, Divya {secret('walnuts')}")

    def test_an_empty_one_leaves_only_the_slash_command(self, hermes, chat):
        hermes.set(wake_word="")
        assert NUTS in chat.say("/myfolks Divya")
        chat.ask_the_model(f"myfolks {public('anyone')}")
        assert public("anyone") in hermes.model.last_question

    def test_with_autosave_off_a_plain_statement_is_only_offered(self, hermes, chat):
        hermes.set(autosave=False)
        assert "Save it for Divya" in chat.say("myfolks divya hates mushrooms")
        assert hermes.lines_of("Divya") == [NUTS]

    def test_a_bad_one_is_reported_and_the_usual_one_stays(self, hermes, chat):
        hermes.set(wake_word=["one", "two"])
        reply = chat.say("myfolks Divya")
        assert NUTS in reply
        assert "wake_word is ignored" in reply

    def test_a_slip_in_the_configuration_leaves_it_as_it_was(self, hermes, chat):
        hermes.set(wake_word="jotter")
        chat.say("/myfolks Divya")
        (hermes.home / "config.yaml").write_text("plugins: [unclosed")
        chat.say("/myfolks Divya")
        assert NUTS in chat.say(f"jotter Divya {secret('walnuts')}")


def test_the_guard_stops_a_models_tools_and_lets_others_run(hermes, chat):
    (hermes.folder / "list.txt").write_text(public("groceries"))
    hermes.model.tool_calls = [
        ("read_file", {"path": str(hermes.data / "vault.db")}),
        ("terminal", {"command": "hermes myfolks Divya"}),
        ("read_file", {"path": str(hermes.folder / "list.txt")}),
    ]
    chat.ask_the_model("look around")
    vault, command, harmless = (one["content"] for one in json.loads(hermes.model.requests[-1])["messages"][-3:])
    assert "Blocked: myfolks" in vault
    assert "Blocked: myfolks" in command
    assert public("groceries") in harmless


def test_a_damaged_vault_is_reported_and_a_restored_one_is_followed(hermes, chat, code, tmp_path):
    backup = tmp_path / "copy.mfbk"
    assert hermes.shell("backup", "-o", str(backup), stdin=f"{code}\n{PASSPHRASE}\n")["kind"] == "done"
    assert "Saved" in chat.say(f"myfolks remember Divya rides a {secret('tandem')}")
    (hermes.data / "vault.db").write_bytes(b"damage" * 1000)
    assert "is damaged, and was left as it is" in chat.say(f"myfolks remember Divya fears {secret('moths')}")
    restored = hermes.myfolks("restore", str(backup), stdin=f"{PASSPHRASE}\n{code}\nREPLACE\n")
    assert restored["kind"] == "done", restored
    assert secrets_in(chat.say("myfolks Divya")) == [secret("walnuts")]


@pytest.fixture(scope="class")
def run(hermes, first_replies):  # noqa: ARG001 - the gateway must be running
    """What was said before two restarts, and the reminder after each, before which one more birthday was saved."""
    chat = Chat(hermes.bot, OWNER)
    assert "on the day" in chat.say("myfolks reminders on at 0")
    chat.send(command := chat.text(f"myfolks Divya {secret('walnuts')}"))
    said = {"command": command, "answer": chat.receive()}
    hermes.stop_and_search(chat)
    asked = len(hermes.model.requests)
    for name, key in ((secret("Quentin"), "reminder"), (secret("Rosalind"), "next reminder")):
        hermes.stop()
        assert hermes.shell(f"new person {name}: birthday is {hermes.today:%d %B}")["kind"] == "done"
        hermes.start()
        said[key] = chat.receive()
        assert NUTS in chat.say("myfolks Divya")  # by now the gateway has heard that the reminder went
    assert "Saved" in chat.say(f"myfolks remind me to return the {secret('tuba')} today")
    hermes.stop()
    hermes.start()
    said["due"], said["done"] = chat.receive(), chat.say("myfolks done")
    said["open"] = chat.say("myfolks what's due?")
    return said, hermes.model.requests[asked:]


class TestAfterRestarts:
    def test_a_reminder_comes_with_no_model(self, run):
        said, requests = run
        assert secret("Quentin") in said["reminder"]["text"]
        assert requests == []

    def test_what_is_due_comes_once_and_is_closed_from_the_chat(self, run):
        said, _ = run
        assert secrets_in(said["due"]["text"]) == [secret("tuba")]
        assert (said["done"].startswith("Done."), secret("tuba") in said["open"]) == (True, False)

    def test_it_does_not_come_again(self, run):
        said, _ = run
        assert secrets_in(said["next reminder"]["text"]) == [secret("rosalind")]

    @pytest.mark.parametrize("quoted", ["command", "answer", "reminder"])
    def test_a_part_of_what_was_said_before_is_still_known(self, hermes, chat, run, quoted):
        message = run[0][quoted]
        chat.ask_the_model(chat.text(public(quoted), **replying_to(message, secrets_in(message["text"])[0])))
        assert hermes.model.last_question.startswith(public(quoted))
