"""`merge` and `move`. Both carry whole lines, with their history and what the caller may not see."""

from dataclasses import replace

from ..model.changes import Action
from ..model.records import Person, State
from ..notebook.merge import carry, merge_groups, relink
from ..notebook.turn import Turn
from ..notebook.visibility import keep_the_stricter
from ..people.choosing import choose, choose_or_make_owner, name_at, person_at
from ..people.mention import Mention
from .cards import card_note
from .lines import current, numbers_at, whole_card
from .outcome import Kind, Outcome, Section, refusal
from .review import next_in_review
from .visibility import kept_back_note


def merge(turn: Turn, at: int) -> Outcome:
    message, usage = turn.message, "merge NAME and NAME"
    has_joiner = not {"and", "with", "into"}.isdisjoint(message.keys[at:])
    kept, mention = person_at(turn, at, usage, surnames=has_joiner)
    second = message.skip(mention.last, "and", "with", "into")
    if second == len(message):
        raise refusal(f"That needs two names, as in {turn.example(usage)}.")
    other = choose(turn, _besides(_final_name(turn, second, usage), kept))
    if other.id == kept.id:
        raise refusal(
            f"Both names mean {kept.name}. Tell two cards apart by number, as in {turn.example('merge #1 and #2')}."
        )
    if message[mention.last].key == "into":
        kept, other = other, kept
    (merged,) = merge_groups(turn, turn.draft, [(kept, other)])
    change = turn.draft.finish(Action.MERGE)
    lead = f"Merged {other.name} into {kept.name}.{kept_back_note(turn, change)}"
    hint = f"Take that back with {turn.example('undo')}."
    return Outcome(
        Kind.DONE,
        lead,
        [Section(merged, note=card_note(turn, merged))],
        next_in_review(turn, kept, other),
        hint=hint,
        change=change,
    )


def move(turn: Turn, at: int) -> Outcome:
    message, usage = turn.message, "move NAME 2 to NAME"
    person, mention = person_at(turn, at, usage)
    at_to = message.keys.index("to", mention.last) if "to" in message.keys[mention.last : -1] else 0
    if not at_to or not (numbers := numbers_at(turn, mention.last, at_to)):
        raise refusal(f"Give the line’s number and who gets it, as in {turn.example(usage)}.")
    for number in numbers:
        current(turn, turn.view.card(person), number)
    target = choose_or_make_owner(turn, _besides(_final_name(turn, at_to + 1, usage), person))
    if target.id == person.id:
        raise refusal(f"That line is on {person.name}’s card already.")
    card = whole_card(turn, person)
    moved = carry(turn.draft, [line for line in card.lines if line.number in numbers], target)
    links = [link for link in card.links if link.line_id in {line.id for line in moved}]
    relink(turn.draft, links, {person.id: target.id}, whole_card(turn, target).links)
    keep_the_stricter(turn.notebook, turn.draft)
    now = filter(None, map(turn.draft.as_drafted, moved))
    section = Section(target, [line for line in now if line.state is State.CURRENT and turn.caller.sees(line)])
    change = turn.draft.finish(Action.MOVE)
    return Outcome(Kind.DONE, f"Moved from {person.name}.{kept_back_note(turn, change)}", [section], change=change)


def _final_name(turn: Turn, first: int, usage: str) -> Mention:
    mention = name_at(turn, first)
    if mention.people and mention.last < len(turn.message):
        raise refusal(f"There are more words after “{mention.typed}”. Say it as in {turn.example(usage)}.")
    return mention


def _besides(mention: Mention, person: Person) -> Mention:
    """The second name does not mean the first person, if it could mean someone else."""
    return replace(mention, people=tuple(other for other in mention.people if other.id != person.id) or mention.people)
