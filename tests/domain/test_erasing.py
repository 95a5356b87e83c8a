"""`erase`: what goes, what stays, and what cannot come back."""

import pytest
from myfolks.adapters.sources.files import ContactFile
from support.command import vcards
from support.folks import AT_PROMPT, IN_CHAT, labels


def everything(folks):
    """The database's bytes, and its history unpacked."""
    with folks.container.store().unit() as unit:
        return (unit.notebook.serialize() + repr(unit.notebook.archive()).encode()).lower()


def erase(folks, what):
    assert labels(folks.say(f"erase {what}")) == ["Erase"]
    return folks.do("yes")


def bring_in(folks, path, *cards):
    return folks.container.importing().run([ContactFile(vcards(path, *cards))], AT_PROMPT).counts


@pytest.mark.parametrize(
    ("before", "what"),
    [
        ([], "Sam 2"),
        ([], "Sam quince"),
        (["fix Sam 2 has a quince tree"], "Sam 2"),
        (["fix Sam 2 has a pear tree"], "Sam 2"),
        (["fix Sam 2 has a quince tree", "undo"], "Sam 2"),
        (["forget Sam 2"], "Sam 2"),
        (["hide Sam 2"], "Sam 2"),
        (["undo"], "Sam 2"),
        (["undo", "remember Sam hates quince"], "Sam 3"),
        (["forget Sam", "yes"], "Sam Lee 2"),
        (["move Sam 2 to Mel"], "Mel 2"),
        (["merge Mel and Sam"], "Mel 3"),
        (["merge Mel and Sam", "undo"], "Sam 2"),
    ],
)
def test_a_line_goes_from_every_byte(folks, before, what):
    folks.add("Mel Park", "plays chess").add("Sam Lee", "likes tea", "hates quince")
    for words in before:
        folks.say(words)
    assert b"quince" in everything(folks)
    assert "backups" in erase(folks, what).text
    assert b"quinc" not in everything(folks)
    assert b"likes tea" in everything(folks)


@pytest.mark.parametrize(
    ("before", "what"),
    [
        ([], "Zed"),
        (["forget Zed", "yes"], "Zed Quill"),
        (["undo", "undo", "undo"], "Zed Quill"),
        (["undo", "undo", "undo", "new person Zed Quill"], "Zed"),
        (["rename Zed to Bo Marsh"], "Bo"),
        (["new person Bo Marsh", "merge Bo and Zed"], "Bo"),
        (["merge Mel and Zed", "tag Mel choir", "untag Mel choir", "undo 5"], "Zed"),
        (["merge Zed and Mel", "undo"], "Zed"),
        (["remember Mel likes quince", "move Mel 2 to Zed"], "Zed"),
    ],
)
def test_a_person_goes_from_every_byte(folks, before, what):
    folks.do("new person Mel Park: plays chess")
    folks.add("Zed Quill", "hates quince").do("link Mel friend Zed")
    for words in before:
        assert folks.say(words).kind != "error"
    erase(folks, what)
    assert [word for word in (b"quinc", b"quill", b"'zed", b"marsh") if word in everything(folks)] == []
    assert (folks.names(), folks.lines("Mel"), folks.say("Mel").links) == (["Mel Park"], ["plays chess"], ())


@pytest.mark.parametrize(
    ("before", "what", "shown", "mel", "sam"),
    [
        (["fix Sam 1 hates sesame", "merge Mel and Sam", "undo"], "Mel 1", ["is vegan"], [], ["hates sesame"]),
        (["move Sam 1 to Mel", "remember Sam is vegan"], "Sam 2", ["is vegan"], ["is vegan"] * 2, []),
        (
            ["fix Mel 1 PIN 4417", "remember Mel is vegan", "fix Mel 2 eats fish"],
            "Mel 1",
            ["is vegan", "PIN 4417"],
            ["eats fish"],
            ["is vegan"],
        ),
        (["fix Mel 1 eats fish", "remember Mel is vegan"], "Mel 2", ["is vegan"] * 2, ["eats fish"], ["is vegan"]),
        (["fix Sam 1 PIN 4417", "undo", "move Sam 1 to Mel"], "Sam 1", ["PIN 4417"], ["is vegan"] * 2, []),
    ],
)
def test_it_takes_exactly_what_it_showed(folks, before, what, shown, mel, sam):
    folks.add("Mel Park", "is vegan").add("Sam Lee", "is vegan").do(*before)
    assert folks.lines(f"erase {what}") == shown
    folks.do("yes")
    assert (folks.lines("Mel"), folks.lines("Sam")) == (mel, sam)


def test_erasing_a_friend_leaves_other_peoples_merge(folks):
    folks.add("Mel Jones").add("Melanie Park", "has epilepsy").add("Tom Ray")
    merge = folks.do("link Melanie friend Tom", "merge Mel Jones and Melanie").extra["change"]
    erase(folks, "Tom")
    folks.do(f"undo {merge}", f"undo {merge + 2}")
    assert "Melanie Park (the card that was merged into Mel Jones)" in folks.say("erase Mel Jones").text
    folks.do("yes")
    assert b"melanie" not in everything(folks)


@pytest.mark.parametrize(
    ("after", "what"), [([], "Mel 1"), ([], "Mel"), (["unlink Mel Tom"], "Mel 1"), (["undo"], "Mel 1")]
)
def test_a_card_that_only_a_private_line_named_goes_with_it(folks, after, what):
    folks.add("Mel Jones").do("remember privately Mel boyfriend is Tom Zorander", *after)
    assert "Tom Zorander’s card goes too" in folks.say(f"erase {what}").text
    assert "with the card of Tom Zorander" in folks.do("yes").text
    assert b"zorander" not in everything(folks)


@pytest.mark.parametrize(
    "messages",
    [
        ["remember Mel boyfriend is Tom Ray"],
        ["new person Tom Ray", "remember privately Mel boyfriend is Tom Ray"],
        ["remember privately Mel boyfriend is Tom Ray", "remember privately Tom is tall"],
        ["remember privately Mel boyfriend is Tom Ray", "link me friend Tom"],
    ],
)
def test_a_card_with_anything_else_stays(folks, messages):
    folks.add("Mel Jones").do(*messages)
    erase(folks, "Mel 1")
    assert "Tom Ray" in folks.names()


def test_the_choice_is_refused_once_it_would_take_more_than_it_showed(folks):
    folks.add("Mel Jones").add("Sam").do("remember privately Mel boyfriend is Tom Ray", "link Sam friend Tom")
    (choice,) = folks.say("erase Mel 1").choices
    erase(folks, "Sam")
    assert "has changed" in folks.say(choice.say).text
    assert "Tom Ray" in folks.names()


def test_it_asks_first_and_no_leaves_everything(folks):
    folks.add("Sam", "hates quince")
    assert folks.say("erase Sam 1").kind == "question"
    folks.do("no")
    assert folks.lines("Sam") == ["hates quince"]


@pytest.mark.parametrize("what", ["Sam", "Sam 1"])
def test_the_choice_is_refused_once_the_card_has_changed(folks, what):
    folks.add("Sam", "hates quince")
    (choice,) = folks.say(f"erase {what}").choices
    folks.do("remember Sam likes tea")
    assert "has changed" in folks.say(choice.say).text
    assert len(folks.lines("Sam")) == 2


def test_namesakes_are_asked_about_and_only_one_goes(folks):
    folks.add("Sam Lee", "hates quince").add("Sam Park", "hates quince")
    assert labels(folks.say("erase Sam 1")) == ["Sam Lee", "Sam Park"]
    assert labels(folks.say("2")) == ["Erase"]
    folks.do("1")
    assert (folks.lines("Sam Lee"), folks.lines("Sam Park")) == (["hates quince"], [])


def test_a_chat_is_sent_to_a_terminal(folks):
    folks.add("Sam", "hates quince")
    (choice,) = folks.say("erase Sam").choices
    assert "myfolks erase" in folks.say(choice.say, IN_CHAT).text
    assert folks.names() == ["Sam"]


def test_it_cannot_be_undone_but_older_changes_can_and_no_number_is_used_again(folks):
    folks.add("Sam", "likes tea", "hates quince")
    erase(folks, "Sam 2")
    assert "cannot be undone" in folks.say("undo").text
    assert [change.id for change in folks.say("changes").changes] == [4, 2, 1]
    assert folks.do("remember Sam plays chess").lines[0].number == 3
    folks.do("undo 2")
    assert folks.lines("Sam") == ["plays chess"]


def test_a_line_takes_its_link_along_and_offers_its_twin(folks):
    folks.add("Sam").add("Mel").do("remember Sam’s dog is called Juno", "remember Sam and Mel hate quince")
    erase(folks, "Sam 1")
    assert folks.say("Sam").links == ()
    assert labels(erase(folks, "Sam 2")) == ["Go on to the same line on Mel’s card"]
    assert labels(folks.say("yes")) == ["Erase"]


def test_lines_elsewhere_that_name_an_erased_person_are_listed(folks):
    folks.add("Zed Quill").add("Mel", "likes tea", "owes Zed a book")
    assert "Mel 2" in erase(folks, "Zed").text


@pytest.mark.parametrize("uid", ["UID:urn:uuid:0123456789abcdef\n", "UID:1\n", ""])
def test_no_import_brings_back_what_was_erased(folks, tmp_path, uid):
    zed = f"{uid}FN:Zed Quill\nTEL:+44 7700 900123"
    mel = "FN:Mel Park\nEMAIL:mel@example.org\nTEL:+44 7700 900456\nNOTE:hates quince"
    bring_in(folks, tmp_path / "a.vcf", zed, mel, "FN:Ann Bare")
    for what in ("Zed", "Ann", "Mel quince", "Mel phone"):
        erase(folks, what)
    assert bring_in(folks, tmp_path / "a.vcf", zed, mel, "FN:Ann Bare")["unchanged"] == 3
    elsewhere = ("UID:7\nFN:Zed Quill\nTEL:07700 900123", "UID:8\n" + mel.replace("+44 ", "0") + "\nTITLE:Baker")
    bring_in(folks, tmp_path / "b.vcf", *elsewhere)
    assert (folks.names(), folks.lines("Mel")) == (["Mel Park"], ["email mel@example.org", "job title Baker"])


def test_other_people_still_come_in(folks, tmp_path):
    bring_in(folks, tmp_path / "a.vcf", "UID:1\nFN:Zed Quill\nTEL:07700 900123", "UID:2\nFN:Mel Park\nNOTE:is vegan")
    erase(folks, "Zed")
    erase(folks, "Mel 1")
    others = ("FN:Zed Quill\nTEL:07700 900999", "UID:1\nFN:Bo Quill\nTEL:07700 900123\nNOTE:is vegan")
    assert bring_in(folks, tmp_path / "b.vcf", *others)["added"] == 2
    assert folks.lines("Bo") == ["phone 07700 900123", "is vegan"]


@pytest.mark.parametrize(
    ("before", "what"),
    [
        (["remember Sam Lee hates quince", "undo", "remember Sam Lee hates quince"], "Sam 1"),
        (["remember Sam Lee: Hates Quince", "forget Sam 1", "remember Sam hates quince."], "Sam 2"),
        (["new person Sam", "remember Sam hates quince", "undo"], "Sam quince"),
        (["new person Sam", "remember Sam quince PIN 4471"], "Sam 4471"),
    ],
)
def test_copies_go_too_and_a_line_is_found_by_its_words(folks, before, what):
    folks.do(*before)
    folks.say(f"erase {what}")
    folks.do("Erase")
    assert b"quinc" not in everything(folks)


def test_a_contact_that_is_no_longer_known_comes_without_what_was_erased(folks, tmp_path):
    bring_in(folks, tmp_path / "a.vcf", "FN:Zed Quill\nNOTE:hates quince")
    erase(folks, "Zed")
    bring_in(folks, tmp_path / "a.vcf", "FN:Zed Quill\nNOTE:hates quince\nORG:Acme")
    assert folks.lines("Zed") == ["works at Acme"]


def test_an_unknown_name_does_not_read_all_of_history(folks, mocker):
    folks.do("new person Kit Ray", "undo", "new person Mel Jones")
    archive = mocker.spy(type(folks.container.store().notebook), "archive")
    assert folks.say("erase Zork").kind == "nothing"
    assert not archive.called
    assert folks.say("erase Kit Ray").text.startswith("Erase Kit Ray for good?")


@pytest.mark.parametrize("answer", ["ok?", "yes?", "1?", "erase?"])
def test_an_answer_with_a_question_mark_confirms_nothing(folks, answer):
    folks.add("Sam", "hates quince").say("erase Sam")
    reply = folks.say(answer)
    assert (reply.kind, labels(reply)) == ("question", ["Erase"])
    assert b"quince" in everything(folks)
    folks.do("yes")
    assert b"quince" not in everything(folks)
