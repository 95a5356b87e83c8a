"""Saying who is meant, or that a line is private, never alters the words."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from myfolks.domain.model.access import Caller, Role
from myfolks.domain.model.records import Visibility
from support.exports import archive_of
from support.folks import Folks, texts

PEOPLE = ("Mike Torres", "Sam Lee", "Sam Park", "Mel Jones", "Will Turner")
NAMES = st.sampled_from(
    [
        "mike",
        "Mike",
        "sam",
        "Sam",
        "Mke",
        "Mel Jonse",
        '"Mel"',
        "“Sam”",
        "Kit",
        "will",
        "her",
        "Sam and Mel",
        "Kit and Sam",
    ]
)
BEFORE = st.sampled_from(["", "", "shellfish makes ", "the spare key is with ", "coffee w ", "yesterday "])
AFTER = st.sampled_from(
    [
        " swell up, he carries an epipen",
        " zorbing is on Friday",
        " likes tea",
        "'s PIN is 4471",
        " wifi #2 is a_b*c",
        " shoe size 6",
    ]
)


def stored_by_every_choice(messages):
    """Each line, with the name on its card, that is saved at the end of each path through the choices."""
    folks = Folks()
    for name in PEOPLE:
        folks.add(name, "likes jam")
    before = len(archive_of(folks).lines)
    folks.say("who likes jam?")
    *_, reply = map(folks.say, messages)
    if reply.kind == "done" or len(messages) > 4:
        names = {person.id: person.name for person in archive_of(folks).people}
        return [(names[line.person_id], line.text) for line in archive_of(folks).lines[before:]]
    return [line for choice in reply.choices for line in stored_by_every_choice([*messages, choice.say])]


@settings(max_examples=120)
@given(st.sampled_from(["", "remember "]), BEFORE, NAMES, AFTER)
def test_every_choice_of_a_save_stores_only_the_typed_words(verb, before, name, after):
    sentence = before + name.strip('"“”') + after
    rest = after.removeprefix("'s").strip()
    for card, line in stored_by_every_choice([verb + before + name + after]):
        # A new card's name may take in more words, but then they are stored too.
        assert sentence in (line, f"{card} {line}") or (line == rest and not before)


@pytest.mark.parametrize(
    ("messages", "line"),
    [
        (["shellfish makes mike snuffle a lot", "Save"], "shellfish makes mike snuffle a lot"),
        (["shellfish makes mike swell up", "Save"], "shellfish makes mike swell up"),
        (["remember shellfish makes mike swell up"], "shellfish makes mike swell up"),
        (["remember mike zorbing is on Friday", "Mike"], "mike zorbing is on Friday"),
        (["remember Mike Peloton is broken", "Save the whole"], "Mike Peloton is broken"),
        (["remember Mike Tores likes tea", "Mike"], "likes tea"),
        (['remember "Mike" and Mel met at the quiz'], "Mike and Mel met at the quiz"),
        (["remember the key is with “Mike”’s sister"], "the key is with Mike’s sister"),
        (['remember Mike: calls her "Mel"'], 'calls her "Mel"'),
        (['remember Mike calls her "Mel"'], 'calls her "Mel"'),
    ],
)
def test_the_words_that_a_choice_saves(folks, messages, line):
    for name in PEOPLE:
        folks.add(name)
    reply = folks.say(messages[0])
    for label in messages[1:]:
        reply = folks.say(next(choice.say for choice in reply.choices if choice.label.startswith(label)))
    assert folks.lines("Mike") == [line]


@pytest.mark.parametrize(
    "words",
    [
        "remember private: Mel is ill",
        "remember (private) Mel is ill",
        "remember, privately, Mel is ill",
        "remember private Mel is ill",
        "remember Mel: private: is ill",
        "remember Mel (private): is ill",
        "remember Mel is ill (private)",
        "remember Mel is ill [PRIVATE].",
        "remember Mel is ill - private",
        "remember Mel is ill, privately",
        "remember Mel is ill. Keep this private",
        "remember Mel is ill but keep it private please",
        "remember Mel is ill\nprivate",
        "keep this private: Mel is ill",
        "keep this private Mel is ill",
        "Private: Mel is ill",
        "private: remember Mel is ill",
        "new person Mel Ng: is ill (private)",
        "fix Mel 1 is ill (private)",
    ],
)
def test_private_however_it_is_said(folks, words):
    folks.add("Mel Jones", "is well").do(words)
    line = archive_of(folks).lines[-1]
    assert (line.text, line.visibility) == ("is ill", Visibility.PRIVATE)


@pytest.mark.parametrize("words", ["Sam is ill (private)", "privately Sam is ill", "remember Sam is ill (private)"])
def test_it_stays_private_through_every_question(folks, words):
    reply = folks.add("Sam Lee").add("Sam Park").say(words)
    while reply.kind == "question":
        reply = folks.say("1")
    assert [(line.text, line.visibility) for line in archive_of(folks).lines] == [("is ill", Visibility.PRIVATE)]


@pytest.mark.parametrize(
    "line", ["goes to a private school", "school: private", "teaches privately", "is very private", "is a Private"]
)
def test_a_private_school_is_only_a_school(folks, line):
    folks.add("Mel Jones").do(f"remember Mel {line}")
    assert folks.lines("share Mel") == [line]


def test_a_request_in_the_midst_of_a_line_counts_and_stays(folks):
    line = "is ill, keep this private from Sam"
    assert texts(folks.add("Mel Jones").do(f"remember Mel {line}")) == [line]
    assert folks.say("share Mel").kind == "nothing"


def test_only_the_owner_saves_privately_and_nothing_is_saved_openly_instead(folks):
    guest = Caller(Role.ADDER, "telegram", "telegram:7")
    assert folks.add("Mel Jones").say("remember Mel is ill (private)", guest).kind == "error"
    assert folks.lines("Mel") == []


def test_the_verb_private_still_takes_a_number_and_a_bare_name_is_refused(folks):
    folks.add("Mel Jones", "is ill").do("private: Mel 1")
    assert (folks.lines("Mel"), folks.lines("share Mel")) == (["is ill"], [])
    assert folks.say("privately new person Tom Ray").kind == "error"


@pytest.mark.parametrize(
    "line",
    [
        "is on bail (private, don't share)",
        "is on bail (private do not share)",
        "is on bail, private, don't tell Sam",
        "(private, don't share) is on bail",
        "owes money. Private. He likes tea",
        "owes money (confidential) and likes tea",
        "owes money - keep this between us for now",
        "is ill and wants to keep it private",
        "is quiet, shy, private",
        "has IBS, don't tell anyone",
    ],
)
def test_a_marker_that_is_not_cleanly_at_an_end_counts_and_stays(folks, line):
    assert "It is private" in folks.add("Kit Ray").do(f"remember Kit {line}").text
    assert [(one.text, one.visibility) for one in archive_of(folks).lines] == [(line, Visibility.PRIVATE)]


@pytest.mark.parametrize("marker", [" - keep this between us", ". Keep it private, please", " (strictly confidential)"])
def test_a_marker_that_is_cleanly_at_the_end_is_dropped(folks, marker):
    folks.add("Kit Ray").do(f"remember Kit owes money{marker}")
    assert [(one.text, one.visibility) for one in archive_of(folks).lines] == [("owes money", Visibility.PRIVATE)]


@pytest.mark.parametrize(
    "line",
    [
        "is shy, private, and kind",
        "school: private. Fees are high",
        "is at Elm House (private school)",
        "teaches. Private lessons on Fridays",
        "likes to keep private life and work apart",
    ],
)
def test_the_word_in_its_everyday_sense_marks_nothing(folks, line):
    folks.add("Kit Ray").do(f"remember Kit {line}")
    assert folks.lines("share Kit") == [line]


@pytest.mark.parametrize(
    "words", ["keep this private", "make that private", "Keep that between us.", "can you keep it private please?"]
)
def test_a_request_alone_asks_about_the_line_just_saved(folks, words):
    folks.add("Kit Ray", "likes tea").do("remember Kit is on bail")
    reply = folks.say(words)
    assert (reply.kind, [choice.label for choice in reply.choices]) == (
        "question",
        ["Make “is on bail” private, on Kit Ray’s card"],
    )
    folks.do("yes")
    assert (len(folks.lines("Kit")), folks.lines("share Kit")) == (2, ["likes tea"])


@pytest.mark.parametrize("since", ["undo", "tag Kit family"])
def test_a_request_alone_says_how_when_no_line_was_just_saved(folks, since):
    folks.add("Kit Ray", "likes tea", "is on bail").do(since)
    reply = folks.say("keep this private")
    assert (reply.kind, list(reply.choices)) == ("nothing", [])
    assert "private NAME 2" in reply.text


def test_a_request_alone_is_about_the_owners_own_last_line(folks):
    guest = Caller(Role.ADDER, "telegram", "telegram:7")
    folks.add("Kit Ray").do("remember Kit is on bail")
    assert folks.say("remember Kit likes tea", guest).kind == "done"
    assert folks.say("keep this private", guest).kind == "error"
    assert "is on bail" in folks.say("keep this private").choices[0].label


def test_a_request_alone_after_a_private_save_changes_nothing(folks):
    folks.add("Kit Ray").do("remember privately Kit is on bail")
    assert folks.say("keep this private").text.startswith("That is private already.")


@pytest.mark.parametrize("line", ["is on bail (private, don't share)", "owes money. Private. He likes tea"])
def test_a_plain_statement_with_a_marker_is_offered_as_a_private_line(folks, line):
    folks.add("Kit Ray").say(f"Kit {line}")
    folks.do("yes")
    assert [(one.text, one.visibility) for one in archive_of(folks).lines] == [(line, Visibility.PRIVATE)]
