"""JSON exports that contradict themselves, and those that join a notebook a second time."""

import json

import pytest
from support.exports import bring_in, cards, export
from support.folks import Folks


@pytest.fixture
def file(tmp_path):
    return tmp_path / "all.json"


@pytest.mark.parametrize(
    ("edit", "named"),
    [
        (lambda export: export["pairs"][0].update(person_id=1, other_id=1), "names one person twice"),
        (lambda export: export["cards"][0].update(revision=99), "the card of person 1 is past"),
        (lambda export: export["changes"][1].update(target=1), "only an undo or a redo"),
        (lambda export: (edits := export["changes"][0]["edits"]).extend(edits[:1]), "edits one record twice"),
        (lambda export: export["changes"][1]["edits"][0]["after"].update(person_id=77), "no entry in “cards”"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_contradiction_is_named_and_nothing_comes_in(folks, file, edit, named):
    theirs = Folks().add("Ada Byrne", "likes tea").add("Ada Burns")
    theirs.do("keep both #1 and #2")
    document = json.loads(export(theirs, file).read_text(encoding="utf-8"))
    edit(document)
    file.write_text(json.dumps(document), encoding="utf-8")
    reply = bring_in(folks, file)
    assert (reply.kind, folks.changes()) == ("error", 0)
    assert named in reply.text


def test_a_later_export_adds_only_what_is_new(folks, file):
    theirs = Folks().add("Ada Byrne", "likes tea").add("Hugo Lindt", "rows")
    bring_in(folks.add("Mel"), export(theirs, file))
    theirs.clock.advance(days=1)
    theirs.do("remember Hugo keeps bees", "link Ada brother Hugo")
    assert bring_in(folks, export(theirs, file)).counts["merged"] == 2
    assert cards(folks) == [("Ada Byrne", ["likes tea"]), ("Hugo Lindt", ["keeps bees", "rows"]), ("Mel", [])]
    assert [link.relation for link in folks.say("Ada").links] == ["brother"]


def test_a_proposal_that_was_skipped_there_stays_skipped_here(folks, file):
    theirs = Folks().add("Ada Byrne", "likes tea")
    assert theirs.container.proposing().capture(["Ada is vegan.", "Ada is allergic to eggs."]) == 2
    theirs.do("skip proposal 1")
    folks.add("Mel")
    for _ in range(2):
        bring_in(folks, export(theirs, file))
        assert [one.text for one in folks.say("review").proposals] == ["Ada is allergic to eggs."]
    assert folks.container.proposing().capture(["Ada is vegan."]) == 0
