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
