"""Who may do and see what."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from myfolks.domain.model.access import Caller, Role
from myfolks.domain.model.records import State, Visibility
from support.folks import AT_PROMPT, IN_CHAT, Folks, labels

READER = Caller(Role.READER, "telegram", "telegram:2")
ADDER = Caller(Role.ADDER, "telegram", "telegram:3")
AGENT = Caller(Role.AGENT, "mcp", "agent")


@pytest.mark.parametrize("words", ["#1", "Divia", "Divya Patel", "who is vegan?", "my diet", "what's coming up?"])
def test_a_shared_caller_finds_nobody_without_the_right_name(folks, words):
    folks.add("Divya Sharma", "is vegan", "birthday 9 March").do("remember I am vegan")
    reply = folks.say(words, READER)
    assert (reply.kind, reply.lines, reply.choices, "Sharma" in reply.text) == ("nothing", (), (), False)


def test_a_shared_caller_is_offered_namesakes_by_name_alone(folks):
    folks.add("Sam", "mobile 07700 900123").add("Sam Lee", "likes tea").do('tag "Sam" choir')
    reply = folks.say("Sam", READER)
    assert [(choice.label, choice.say) for choice in reply.choices] == [("Sam", '"Sam"'), ("Sam Lee", '"Sam Lee"')]
    assert folks.say("1", READER).text.startswith("Sam\n1. mobile")


def test_each_caller_undoes_only_their_own_and_answers_only_their_own_question(folks):
    folks.add("Mel", "likes tea")
    assert "by telegram:3" in folks.say("remember Mel plays chess", ADDER).text
    folks.do("undo")
    assert folks.lines("Mel") == ["plays chess"]
    folks.say("forget Mel")
    assert folks.say("yes", ADDER).kind == "nothing"
    assert folks.say("undo 1", ADDER).kind == "error"
    assert [folks.say("undo", ADDER).kind for _ in range(2)] == ["done", "nothing"]
    assert folks.say("redo", IN_CHAT).kind == "done"
    assert folks.lines("Mel") == ["likes tea"]


@pytest.mark.parametrize("caller", [READER, ADDER], ids=["reader", "adder"])
def test_a_shared_caller_gets_no_replaced_line_even_by_asking_about_the_past(folks, caller):
    folks.add("Mel", "lives at 4 Oak St")
    folks.clock.advance(days=400)
    folks.do("replace Mel 1")
    assert folks.lines("Mel address in 2026", AGENT) == ["lives at 4 Oak St"]
    assert "Oak" not in folks.say("Mel address in 2026", caller).text


@pytest.mark.parametrize("role", Role)
def test_only_the_owner_sees_a_forgotten_line(role):
    assert Caller(role, "test").sees_lines(Visibility.ORDINARY, State.FORGOTTEN) == role.startswith("owner")


def test_a_shared_caller_is_not_told_how_many_people_there_are(folks):
    folks.add("Mel").add("Sam")
    assert ["2 people" in folks.say("", caller).text for caller in (IN_CHAT, READER)] == [True, False]


def test_only_the_owner_saves_a_private_line(folks):
    reply = folks.add("Mel").say("remember privately Mel likes tea", ADDER)
    assert (reply.kind, "Only the owner" in reply.text, folks.lines("Mel")) == ("error", True, [])


def test_saving_a_line_again_privately_makes_it_private_and_never_the_other_way(folks):
    folks.add("Mel", "likes tea").do("remember privately Mel likes tea", "remember Mel likes tea")
    assert (folks.lines("Mel"), folks.lines("Mel", READER)) == (["likes tea"], [])


def test_a_private_line_offers_no_link_that_others_would_see(folks):
    folks.add("Mel").add("Ada Byrne").add("Sam")
    assert labels(folks.do("remember privately Mel sister is Ada")) == []
    assert labels(folks.do("remember Sam sister is Ada"))[0] == "Link Ada Byrne as sister"


@pytest.mark.parametrize(("caller", "words"), [(READER, "send Mel the photos"), (ADDER, "book a table")])
def test_no_save_is_offered_that_the_caller_could_not_make(folks, caller, words):
    reply = folks.add("Mel").say(words, caller)
    assert (reply.kind, reply.choices, "cannot send messages" in reply.text) == ("error", (), True)


def test_a_hidden_line_is_in_no_chat_reply(folks):
    folks.add("Mel", "locker code is quince1", "likes tea").add("Sam")
    folks.do("fix Mel 1 locker code is quince2", "hide Mel 1")
    messages = [
        *(
            "Mel",
            "Mel locker",
            "who has a locker?",
            "search locker",
            "history Mel",
            "changes",
            "share Mel",
            "fix Mel 1",
        ),
        *("forget Mel 1", "forget Mel locker", "move Mel 1 to Sam", "private Mel 1", "undo 2", "undo", "redo"),
        *("merge Sam and Mel", "changes", "unhide Sam 1", "undo"),
    ]
    for words in messages:
        assert "quince" not in str(folks.say(words, IN_CHAT).to_dict()), words
    assert "locker code is quince2" in folks.lines("Sam")
    folks.say("unhide Sam 1", IN_CHAT)
    assert "locker code is quince2" in folks.lines("Sam", IN_CHAT)


@pytest.mark.parametrize(
    "steps",
    [
        ["remember Mel has quince", "remember Sam has quince", "merge Mel and Sam", "hide Mel 1"],
        ["remember Mel has quince", "forget Mel 1", "remember Mel has quince", "hide Mel 2"],
        ["remember Mel has quince", "undo", "remember Mel has quince", "hide Mel 2"],
        ["remember Mel has tea", "fix Mel 1 has quince", "undo", "hide Mel 1", "move Mel 1 to Sam"],
        ["remember Mel's boyfriend is called Quince", "hide Mel 1", "unlink Mel Quince"],
    ],
)
def test_no_copy_of_a_hidden_line_reaches_a_chat(folks, steps):
    folks.add("Mel").add("Sam").do(*steps)
    for words in ("history Mel", "changes", "Mel in 2026"):
        assert "quince" not in folks.say(words, IN_CHAT).text.lower()


def test_a_chat_gets_a_long_card_a_page_at_a_time(folks):
    folks.add("Mel", *(f"item {number}" for number in range(5)))
    pages = [folks.say(words, IN_CHAT, replace(AT_PROMPT, page_size=2)) for words in ("Mel", "yes", "yes")]
    assert [[line.number for line in page.lines] for page in pages] == [[1, 2], [3, 4], [5]]
    assert labels(pages[-1]) == []


ORDINARY = ["likes tea", "is allergic to walnuts", "lives at 4 Oak St", "birthday 9 March", "sister is a nurse"]
KEPT_BACK = [
    *ORDINARY,
    *("is allergic to kiwi", "moved to 9 Quay St", "born 12 March 1980", "mobile 07700 900123", "dog is Rex"),
    *("died in 2020", "saw her yesterday", "Patel is her maiden name", "sourdough starter is Bob", "is away tomorrow"),
]
MESSAGES = [
    *("Mel", "Rex", "Sam", "mel allergy", "Mel address", "Mel address in 2026", "how old is Mel?", "Mel dog"),
    *("whose dog is Rex?", "Mel Patel", "mel sourdogh starter", "when did I last see Mel?", "who likes tea?"),
    *("who is 07700 900123?", "search kiwi", "Quay", "birthdays", "what's coming up?", "people", "history Mel", ""),
    *("remember Mel is allergic to kiwi", "remember Mel lives at 1 Bank St", "remember Sam dog is Rex", "yes", "1"),
    *("forget Mel", "forget Mel kiwi", "share Mel", "fix Mel", "Mel Lee", "and her address?"),
]


def without_numbers(reply):
    """Ids, line numbers and revisions may differ."""
    rows = [(row.text, row.aside) for row in reply.rows]
    lines = [(line.person, line.text, line.state) for line in reply.lines]
    return (
        reply.kind,
        [row for row in rows if "“fix " not in row[0]],
        lines,
        reply.people,
        reply.links,
        labels(reply),
        reply.counts,
    )


@settings(max_examples=150)
@given(
    ordinary=st.lists(st.sampled_from(ORDINARY), unique=True),
    kept_back=st.lists(
        st.tuples(st.sampled_from(KEPT_BACK), st.sampled_from(["hide", "private", "forget"])), max_size=5
    ),
    caller=st.sampled_from([READER, ADDER, AGENT, IN_CHAT]),
    messages=st.lists(st.sampled_from(MESSAGES), min_size=4, max_size=10),
)
def test_no_reply_depends_on_a_line_that_the_caller_may_not_see(ordinary, kept_back, caller, messages):
    with_secrets, without = Folks(), Folks()
    for folks in (with_secrets, without):
        folks.add("Mel Okafor").add("Sam").add("Rex")
    for text, verb in kept_back:
        number = with_secrets.do(f"remember #1: {text}").lines[0].number
        with_secrets.do(f"{'hide' if caller is IN_CHAT else verb} #1 {number}")
    for text in ordinary:
        for folks in (with_secrets, without):
            assert folks.say(f"remember Mel Okafor {text}", ADDER).text.startswith("Saved")
    for words in messages:
        assert without_numbers(with_secrets.say(words, caller)) == without_numbers(without.say(words, caller)), words
