"""Every caller against every verb. A new verb, or a new kind of caller, fails here until it has been decided."""

import pytest
from myfolks.domain.chats.admission import Visit, caller_for
from myfolks.domain.model.access import Caller, Chat, Role, Sender
from myfolks.domain.model.errors import MyfolksError
from support.folks import HELP

TABLE = """
              OWNER  OWNER_ON_PAGE  OWNER_IN_CHAT  READER  ADDER  AGENT  READING_AGENT
ask           yes    yes            yes            yes     yes    yes    yes
help          yes    yes            yes            yes     yes    yes    yes
search        yes    yes            yes            -       -      yes    yes
remember      yes    yes            yes            -       yes    yes    -
undo          yes    yes            yes            -       yes    -      -
redo          yes    yes            yes            -       yes    -      -
new_person    yes    yes            yes            -       -      -      -
fix           yes    yes            yes            -       -      -      -
replace       yes    yes            yes            -       -      -      -
forget        yes    yes            yes            -       -      -      -
bring_back    yes    yes            yes            -       -      -      -
link          yes    yes            yes            -       -      -      -
unlink        yes    yes            yes            -       -      -      -
alias         yes    yes            yes            -       -      -      -
unalias       yes    yes            yes            -       -      -      -
rename        yes    yes            yes            -       -      -      -
merge         yes    yes            yes            -       -      -      -
move          yes    yes            yes            -       -      -      -
tag           yes    yes            yes            -       -      -      -
untag         yes    yes            yes            -       -      -      -
private       yes    yes            yes            -       -      -      -
hide          yes    yes            yes            -       -      -      -
unhide        yes    yes            yes            -       -      -      -
review        yes    yes            yes            -       -      -      -
save_proposal yes    yes            yes            -       -      -      -
skip_proposal yes    yes            yes            -       -      -      -
keep_both     yes    yes            yes            -       -      -      -
sync          yes    yes            yes            -       -      -      -
people        yes    yes            yes            -       -      -      -
birthdays     yes    yes            yes            -       -      -      -
remind_me     yes    yes            yes            -       -      -      -
due           yes    yes            yes            -       -      -      -
done          yes    yes            yes            -       -      -      -
put_off       yes    yes            yes            -       -      -      -
keep_in_touch yes    yes            yes            -       -      -      -
brief         yes    yes            yes            yes     yes    yes    yes
reminders     yes    yes            yes            -       -      -      -
history       yes    yes            yes            -       -      -      -
changes       yes    yes            yes            -       -      -      -
tidy          yes    yes            yes            -       -      -      -
share         yes    yes            yes            -       -      -      -
erase         yes    yes            -              -       -      -      -
"""
ROLES, *ROWS = (row.split() for row in TABLE.strip().splitlines())
DECISIONS = {(verb.replace("_", " "), role): may for verb, *row in ROWS for role, may in zip(ROLES, row, strict=True)}


def test_every_pair_is_decided():
    assert set(DECISIONS) == {(verb.name, role.name) for verb in HELP.values() for role in Role}


@pytest.mark.parametrize("role", Role)
def test_each_verb_is_allowed_or_refused_as_decided(folks, role):
    folks.add("Mel Jones", "likes tea").add("Sam", "plays chess").add("Divya", "is vegan")
    caller, found = Caller(role, "test", "someone"), {}
    for verb in HELP.values():
        before, reply = folks.changes(), folks.say(verb.examples[0], caller)
        is_refused = reply.text.startswith(("You may not", "That is a command for a terminal"))
        found[verb.name] = "-" if is_refused and folks.changes() == before and not reply.lines else "yes"
    assert found == {verb: may for (verb, column), may in DECISIONS.items() if column == role.name}


QUESTIONS = """
                                    OWNER  OWNER_ON_PAGE  OWNER_IN_CHAT  READER  ADDER  AGENT  READING_AGENT
where do Mel and Sam live?          yes    yes            yes            yes     yes    yes    yes
where do Ada's parents live?        yes    yes            yes            yes     yes    yes    yes
where do the Parks live?            yes    yes            yes            -       -      yes    yes
choir addresses                     yes    yes            yes            -       -      yes    yes
who in the choir is vegan?          yes    yes            yes            -       -      yes    yes
where do the nurses live?           yes    yes            yes            -       -      yes    yes
is anyone in Ada's family vegan?    yes    yes            yes            yes     yes    yes    yes
tag the Parks party                 yes    yes            yes            -       -      -      -
nurses in Exeter                    yes    yes            yes            -       -      yes    yes
how many people do I know in Exeter yes    yes            yes            -       -      yes    yes
tag everyone in Exeter devon        yes    yes            yes            -       -      -      -
"""


@pytest.mark.parametrize("row", QUESTIONS.strip().splitlines()[1:])
def test_each_question_about_several_is_answered_or_not_as_decided(folks, row):
    words, *decisions = row.rsplit(maxsplit=len(ROLES))
    folks.add("Mel Park", "lives in Exeter", "is a nurse", "is vegan").add("Sam Park", "lives in Hull").add("Ada Ray")
    folks.do("tag Mel and Sam choir", "link Ada mum Mel")
    replies = [folks.say(words, Caller(Role[role], "test", "someone")) for role in ROLES]
    is_told = [bool(one.lines) or "They are Mel Park" in one.text for one in replies]
    assert ["yes" if one else "-" for one in is_told] == decisions


@pytest.mark.parametrize(("platform", "is_private"), [("telegram", False), ("irc", True), ("email", True), ("", True)])
def test_a_group_or_an_unknown_surface_is_no_caller_even_for_the_owner(platform, is_private):
    owner = Sender(platform, "1")
    with pytest.raises(MyfolksError):
        caller_for(
            Visit(Chat(platform, "1", "1"), is_private, is_the_only_one=True, shared={owner: Role.ADDER}), [owner], ""
        )


def test_an_unknown_sender_is_no_caller():
    with pytest.raises(MyfolksError):
        caller_for(Visit(Chat("telegram", "2", "2"), is_private=True, is_the_only_one=False), [], "")
