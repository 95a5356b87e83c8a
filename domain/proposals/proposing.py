"""Turns the facts that were found into proposals, leaving out whatever the notebook has met before."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from ..actions.lines import whole_card
from ..actions.outcome import Choice, Kind, Outcome
from ..model.access import Caller, Role, hosts_agent
from ..model.changes import Action
from ..model.records import OWNER, Person, Proposal
from ..notebook.erasure import Erased
from ..notebook.turn import Turn
from ..reading.name_keys import after_own_name, gist
from ..replies.phrases import counted
from .passage import Passage
from .rule import Picker

CAPTURING = Caller(Role.OWNER_IN_CHAT, "hermes", "capture", relays_the_owner=True)
"""An author of its own, so that the owner's `undo` passes over it."""
FROM_CHAT, FROM_MEMORY = "Hermes chat", "Hermes memory"


class Found(NamedTuple):
    """What one source gave."""

    proposals: list[Proposal]
    """Each once, as it was last said. They have no ids yet."""
    passages_read: int


def found_in(turn: Turn, source: str, passages: Iterable[Passage]) -> Found:
    picker, found, read = Picker(turn), dict[tuple[int, str], Proposal](), 0
    for passage in passages:
        read += 1
        author = hosts_agent().author if passage.is_agents_wording else OWNER
        for fact in picker.facts_in(passage):
            earlier = found.get(key := (fact.person.id, gist(fact.person, fact.text)))
            if earlier is None or earlier.said_at < passage.said_at:
                said_at = _not_after(turn.now, passage.said_at)
                found[key] = Proposal(0, fact.person.id, fact.text, said_at, source, author)
    return Found(list(found.values()), read)


def propose(turn: Turn, sources: Sequence[Found]) -> Outcome:
    found, read = [one for each in sources for one in each.proposals], sum(each.passages_read for each in sources)
    new = [turn.draft.adopt(proposal) for proposal in _never_met(turn, found)]
    counts = {"read": read, "proposed": len(new), "known": len(found) - len(new)}
    lead = f"Read {counted(read, 'passage')}, and found {counted(len(new), 'sentence')} to propose."
    if new:
        choice = Choice("Review them" if len(new) > 1 else "Review it", "review proposals")
        lead += " Nothing is on a card until you save it."
        return Outcome(Kind.DONE, lead, choices=[choice], counts=counts, change=turn.draft.finish(Action.PROPOSE))
    hint = "Only facts about people who have a card are proposed, so add or import them first."
    if found:
        hint = (
            f"The {counted(len(found), 'fact')} there {'was' if len(found) == 1 else 'were'} saved or proposed before."
        )
    lead = f"Read {counted(read, 'passage')}, and found nothing new to propose."
    return Outcome(Kind.DONE, lead, hint=hint, counts=counts)


def _never_met(turn: Turn, found: Sequence[Proposal]) -> Iterator[Proposal]:
    """A line that was hidden, replaced, forgotten or erased counts as met."""
    erased, met = Erased(turn.notebook), dict[int, set[str]]()
    for proposal in sorted(found, key=lambda one: (one.person_id, one.said_at)):
        if (person := turn.view.person(proposal.person_id)) is None:
            continue
        if person.id not in met:
            texts = [line.text for line in whole_card(turn, person).lines]
            texts += [earlier.text for earlier in turn.notebook.proposals(person.id)]
            met[person.id] = {gist(person, text) for text in texts}
        was_erased = any(erased.has_line(person.names, text) for text in _as_typed(person, proposal.text))
        if (words := gist(person, proposal.text)) not in met[person.id] and not was_erased:
            met[person.id].add(words)
            yield proposal


def _as_typed(person: Person, sentence: str) -> Iterator[str]:
    for text in (sentence, after_own_name(person, sentence)):
        yield from (text, text.removesuffix("."))


def _not_after(now: datetime, said_at: datetime) -> datetime:
    return min(now, said_at).astimezone(now.tzinfo).replace(microsecond=0)
