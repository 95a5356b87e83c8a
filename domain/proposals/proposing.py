"""Turns the facts that were found into proposals, leaving out whatever the notebook has met before."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from ..actions.commands import Review
from ..actions.outcome import Choice, Kind, Outcome, Said
from ..model.access import Caller, Role, hosts_agent
from ..model.changes import Action
from ..model.records import OWNER, Card, Person, Proposal
from ..notebook.erasure import Erased
from ..notebook.turn import Turn
from ..reading.name_keys import after_own_name, gist
from .passage import Passage
from .picker import Picker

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
    draft = turn.new_draft()
    new = [draft.adopt(proposal) for proposal in _never_met(turn, found)]
    counts = {"read": read, "proposed": len(new), "known": len(found) - len(new)}
    if not new:
        hint = Said("propose.all_known", count=len(found)) if found else Said("propose.needs_cards")
        return Outcome(Kind.DONE, Said("propose.nothing", read=read), hint=hint, counts=counts)
    lead = Said("propose.found", read=read, count=len(new))
    choice = Choice(Said("propose.review", count=len(new)), Review("proposals"))
    return Outcome(Kind.DONE, lead, choices=[choice], counts=counts, change=draft.finish(Action.PROPOSE))


def _never_met(turn: Turn, found: Sequence[Proposal]) -> Iterator[Proposal]:
    """A line that was hidden, replaced, forgotten or erased counts as met."""
    erased, met = Erased(turn.everything), dict[int, set[str]]()
    for proposal in sorted(found, key=lambda one: (one.person_id, one.said_at)):
        if (person := turn.view.person(proposal.person_id)) is None:
            continue
        if person.id not in met:
            texts = [line.text for line in (turn.everything.card(person.id) or Card(person)).lines]
            texts += [earlier.text for earlier in turn.everything.proposals(person.id)]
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
