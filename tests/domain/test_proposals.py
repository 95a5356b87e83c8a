"""Proposals, from being found to being saved, skipped or erased."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

import pytest
from myfolks.domain.imports.soundness import check
from myfolks.domain.model.access import hosts_agent
from myfolks.domain.model.errors import SourceError
from myfolks.domain.proposals.passage import Passage
from support.folks import AT_PROMPT, OWNER, labels, texts

THEN = datetime(2024, 3, 3, 18, tzinfo=UTC)
WALNUTS, MONZO, VEGAN = "Mel Okafor is allergic to walnuts.", "Mel works at Monzo.", "Sam Park is vegan."


@dataclass
class Notes:
    said: tuple
    name: str = "notes.txt"

    def passages(self):
        for one in self.said:
            if isinstance(one, Exception):
                raise one
            yield one if isinstance(one, Passage) else Passage(one, THEN)


@pytest.fixture
def folks(folks):
    return folks.add("Mel Okafor").add("Sam Park")


def backfill(folks, *said):
    return folks.container.proposing().backfill([Notes(said)], OWNER, AT_PROMPT)


def choose(folks, opening):
    return folks.do(next(choice.say for choice in folks.say("review").choices if choice.label.startswith(opening)))


def waiting(folks):
    return [one.text for one in folks.say("review", voice=replace(AT_PROMPT, is_whole=True)).proposals]


def archive(folks):
    with folks.container.store().unit() as unit:
        return unit.notebook.archive()


def test_a_proposal_is_in_no_answer_until_it_is_saved_with_its_origin(folks):
    assert backfill(folks, f"It rained all day. {WALNUTS} What shall I cook?").counts["proposed"] == 1
    for words in ("Mel", "Mel allergy", "who is allergic?", "search walnuts", "history Mel", "changes", "share Mel"):
        assert "allergic to walnuts" not in folks.say(words).text
    assert "walnuts" not in str(folks.container.agents().call("facts_about", {"person": "Mel"}, hosts_agent()))
    review = folks.say("review")
    assert labels(review) == [f"Save “{WALNUTS}”", f"Skip “{WALNUTS}”"]
    assert (review.lines, "said 3 Mar 2024, in notes.txt" in review.text) == ((), True)
    choose(folks, "Save")
    (line,) = folks.say("what is Mel allergic to?").lines
    assert (line.text, line.source, line.author) == (WALNUTS, "notes.txt, said 2024-03-03", "owner")
    assert folks.lines("Mel allergy in 2025") == [WALNUTS]


@pytest.mark.parametrize(
    "then", [[], ["Save"], ["Skip"], ["Save", "forget Mel 1"], ["Save", "hide Mel 1"], ["Save", "fix Mel 1 likes tea"]]
)
def test_nothing_is_proposed_twice(folks, then):
    backfill(folks, WALNUTS, WALNUTS.lower())
    assert len(waiting(folks)) == 1
    for step in then:
        choose(folks, step) if step.istitle() else folks.do(step)
    before, again = folks.changes(), backfill(folks, WALNUTS, "Mel is allergic to walnuts!")
    assert (again.counts["proposed"], folks.changes(), "saved or proposed before" in again.text) == (0, before, True)


@pytest.mark.parametrize("then", [[], ["erase Mel 1", "yes"]])
def test_what_the_owner_typed_or_erased_is_not_proposed(folks, then):
    folks.do("remember Mel is allergic to walnuts")
    for words in then:
        folks.say(words)
    assert backfill(folks, WALNUTS).counts["proposed"] == 0


def test_a_batch_is_one_change_and_holds_only_what_was_shown(folks):
    backfill(folks, WALNUTS, MONZO, VEGAN)
    save_all = next(choice.say for choice in folks.say("review").choices if choice.label == "Save all 3")
    backfill(folks, "Sam Park lives in Leeds.")
    assert (texts(saved := folks.do(save_all)), labels(saved)) == ([WALNUTS, MONZO, VEGAN], ["Next in review"])
    assert "saved 3 proposals about Mel Okafor and Sam Park" in folks.do("undo").text
    assert (folks.lines("Mel"), len(waiting(folks))) == ([], 4)
    assert folks.do("skip proposals 1, 3 to 4").text.startswith("Skipped 3 proposals")
    assert waiting(folks) == [MONZO]


@pytest.mark.parametrize("words", ["save proposals", "save proposals all", "save proposal 9", "skip proposals 3-2"])
def test_a_proposal_must_be_named_by_its_number(folks, words):
    backfill(folks, WALNUTS, MONZO, VEGAN)
    assert (folks.say(words).kind, len(waiting(folks))) == ("error", 3)


def test_undoing_a_backfill_takes_away_what_still_waits(folks):
    change = backfill(folks, WALNUTS, MONZO).extra["change"]
    choose(folks, "Save “Mel Okafor")
    folks.do(f"undo {change}")
    assert (waiting(folks), folks.lines("Mel")) == ([], [WALNUTS])
    check(archive(folks))


def test_a_file_that_breaks_part_of_the_way_changes_nothing(folks):
    reply = backfill(folks, WALNUTS, SourceError("notes.txt is cut short."))
    assert (reply.kind, reply.text, waiting(folks)) == ("error", "notes.txt is cut short.", [])


def test_an_old_fact_neither_outranks_nor_offers_to_replace_a_newer_one(folks):
    folks.do("remember Mel lives in York")
    backfill(folks, "Mel lives in Leeds.")
    assert labels(choose(folks, "Save")) == []
    assert folks.lines("where does Mel live?") == ["lives in York", "Mel lives in Leeds."]
    folks.container.proposing().capture(["Mel lives in Hull."])
    assert "Replace “lives in York”" in labels(choose(folks, "Save"))


def test_capture_marks_an_agents_wording_and_is_passed_over_by_undo(folks):
    capture, before = folks.container.proposing().capture, folks.changes()
    assert (capture(["Good morning, what is the weather?"]), folks.changes()) == (0, before)
    folks.do("remember Sam rows")
    assert capture([WALNUTS], is_agents_wording=True) == 1
    assert "rows" in folks.do("undo").text
    assert "in Hermes memory, in the words of Hermes’s agent" in folks.say("review").text
    assert "in the words of Hermes’s agent" in choose(folks, "Save").text


def test_a_person_reviews_one_kind_at_a_time(folks):
    backfill(folks, WALNUTS)
    for text in ("lives at 4 Elm Street", "lives at 9 Quay Street"):
        folks.container.agents().call("remember", {"person": "Sam", "text": text}, hosts_agent())
    first = folks.say("review")
    assert (first.proposals, "see “review proposals”" in first.text, first.counts["review"]) == ((), True, 2)
    assert [len(folks.say("review proposals").proposals), len(waiting(folks))] == [1, 1]
    assert folks.say("review duplicates").text.startswith("No duplicates are waiting.")


def test_a_proposal_follows_a_merge_and_rests_while_its_person_is_forgotten(folks):
    backfill(folks, VEGAN)
    folks.do("merge Mel and Sam")
    assert folks.say("review").proposals[0].person == "Mel Okafor"
    folks.say("forget Mel")
    folks.do("yes")
    assert waiting(folks) == []


@pytest.mark.parametrize(
    ("settled_by", "erasing"),
    [("Save", "erase Mel 1"), ("Skip", "erase Mel"), ("Skip", "erase proposal 1"), (None, "erase proposal 1")],
)
def test_an_erase_leaves_nothing_of_a_proposal(folks, settled_by, erasing):
    backfill(folks, WALNUTS, VEGAN)
    if settled_by:
        choose(folks, settled_by)
    assert folks.say(erasing).kind == "question"
    folks.do("yes")
    check(left := archive(folks))
    assert ("walnuts" in repr(left), waiting(folks), backfill(folks, WALNUTS).counts["proposed"]) == (False, [VEGAN], 0)


def test_a_choice_can_be_taken_by_its_action_if_only_one_has_it(folks):
    backfill(folks, WALNUTS, MONZO)
    folks.say("review")
    assert (folks.say("Save").kind, len(waiting(folks))) == ("error", 2)
    folks.say("review")
    assert folks.do("skip all").text.startswith("Skipped 2 proposals")


def test_a_proposal_stops_waiting_once_the_same_is_typed_and_hidden(folks):
    backfill(folks, WALNUTS)
    folks.do("remember Mel is allergic to walnuts", "hide Mel 1")
    assert (waiting(folks), folks.say("save proposal 1").kind) == ([], "error")


@pytest.mark.parametrize(
    "sentence",
    [
        "Sam lives at 4 St. John's Road.",
        "Sam lives at 12 Main St. Apt. 4.",
        "Mel's office days are Monday and Tuesday.",
    ],
)
def test_a_sentence_is_proposed_whole(folks, sentence):
    backfill(folks, f"{sentence} Thanks for that.")
    assert waiting(folks) == [sentence]


def test_tidy_hands_an_old_job_over_to_the_one_that_was_said_later(folks):
    backfill(folks, Passage("Mel works at Stripe.", THEN.replace(year=2025)), MONZO)
    folks.do("save proposals 1-2", "remember Mel works at Stripe")
    assert folks.say("tidy").counts["repeats"] == 1
    folks.do("undo")
    folks.do(next(one.say for one in folks.say("tidy jobs").choices if "Monzo" in one.label))
    assert [folks.lines(f"Mel job as of {day}") for day in ("2024-06-01", "2025-06-01")] == [
        [MONZO],
        ["Mel works at Stripe."],
    ]


def test_cards_of_different_teams_are_not_merged_all_at_once(folks):
    folks.do("new person Sam Park", "tag #2 work", "tag #3 family")
    assert not any(label.startswith("Merge all") for label in labels(folks.say("tidy")))
