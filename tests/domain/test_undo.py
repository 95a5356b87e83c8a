"""Undoing out of order. Undoing in order is covered by the state machine."""

import pytest
from myfolks.domain.model.access import Caller, Role

ADDER = Caller(Role.ADDER, "telegram", "telegram:3")


def test_following_the_advice_of_a_refusal_ends_in_success(folks):
    folks.do("remember Mel likes tea", "fix Mel 1 likes jam", "private Mel 1")
    for blocker in (3, 2):
        assert f"“undo {blocker}”" in folks.say("undo 1").text
        folks.do(f"undo {blocker}")
    folks.do("undo 1")
    assert folks.names() == []


@pytest.mark.parametrize(
    ("steps", "refused"),
    [
        (
            [
                "remember Mel likes tea",
                "remember Sam likes jam",
                "merge Mel and Sam",
                "undo",
                "remember Sam likes figs",
            ],
            4,
        ),
        (["remember I like tea", "forget #1@1", "remember I like jam"], 2),
        (["remember Mel likes tea", "replace Mel 1", "bring back Mel 1", "fix Mel 1 likes jam"], 2),
        (["new person Mel", "remember Mel likes tea", "undo", "undo"], 3),
    ],
    ids=["half a merge", "a second me", "two lines with one number", "a line with no card"],
)
def test_an_undo_that_would_leave_a_muddle_is_refused(folks, steps, refused):
    folks.do(*steps)
    assert folks.say(f"undo {refused}").kind == "error"
    assert folks.changes() == len(steps)


def test_a_later_tag_does_not_stand_in_the_way(folks):
    folks.do("new person Mel Jones", "rename Mel to Mel Park", "tag Mel family", "undo 2")
    assert [person.name for person in folks.say("people family").people] == ["Mel Jones"]
    assert "Kept the card of Mel Jones" in folks.say("undo 1").text


def test_there_is_only_one_me(folks):
    assert folks.say("link me sister me").kind == "error"


def test_an_undo_never_overwrites_a_later_change_to_the_same_field(folks):
    folks.do("new person Mel Jones", "rename Mel to Mel Park", "rename Mel to Mel Wu")
    reply = folks.say("undo 2")
    assert (reply.kind, "“undo 3”" in reply.text, folks.names()) == ("error", True, ["Mel Wu"])


def test_a_shared_caller_is_not_told_what_stands_in_the_way(folks):
    folks.add("Mel").say("remember Mel likes tea", ADDER)
    folks.do("fix Mel 1 likes quince")
    reply = folks.say("undo", ADDER)
    assert (reply.kind, reply.text) == (
        "error",
        "That cannot be undone, because a later change touched the same thing.",
    )


def test_a_new_change_leaves_nothing_to_redo(folks):
    assert folks.say("redo").kind == "nothing"
    folks.do("new person Mel", "undo", "new person Sam")
    assert (folks.say("redo").kind, folks.names()) == ("nothing", ["Sam"])


def test_redo_takes_no_number(folks):
    folks.do("new person Mel", "undo")
    assert (folks.say("redo 1").kind, folks.names()) == ("error", [])


def test_undoing_a_line_that_was_brought_back_forgets_it_again(folks):
    folks.add("Mel", "likes tea").do("forget Mel 1", "bring back Mel 1")
    assert "brought back a line about Mel" in folks.do("undo").text
    assert folks.lines("Mel") == []


def test_stepping_back_says_which_lines_it_lets_out(folks):
    folks.do("new person Ann Lee: has epilepsy", "private Ann 1", "new person Annie Lee: has epilepsy")
    assert "Kept back 1 line too" in folks.do("merge #1 and #2").text
    assert "\nAnnie Lee’s line 1 is now ordinary, and no longer for you alone." in folks.do("undo").text
    assert "is now" not in folks.do("redo").text


def test_a_redo_says_so_too_and_so_does_a_hidden_line_that_becomes_private(folks):
    folks.do("new person Ann Lee: has epilepsy", "remember Ann is in debt", "private Ann 1, 2", "hide Ann 1")
    assert "Ann Lee’s line 1 is now private, and no longer kept out of your chats." in folks.do("undo").text
    assert "are now" not in folks.do("unhide Ann 1, 2", "undo").text
    assert "Ann Lee’s line 1 and Ann Lee’s line 2 are now ordinary" in folks.do("redo").text
