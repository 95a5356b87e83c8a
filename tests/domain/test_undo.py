"""Undoing out of order. Undoing in order is covered by the state machine."""

import pytest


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
