"""`merge` and `move`. Both carry whole lines, with their history and what the caller may not see."""

from dataclasses import replace

from ..model.changes import Action
from ..model.records import Line, Person, State
from ..notebook.merge import carry, merge_groups, relink, with_names
from ..notebook.turn import Turn
from ..notebook.visibility import keep_the_stricter
from ..people.subject import known_names
from ..people.who import found, narrowed
from .cards import card_note
from .choosing import current, one_or_new, the_one, whole_card
from .commands import Fix, Merge, Move
from .lines import kept_back_note
from .outcome import Choice, Kind, Outcome, Said, Section, refusal
from .review import next_after_pair


def merge(turn: Turn, command: Merge) -> Outcome:
    in_order = -1 if command.names_other_first else 1
    one, two = (command.kept, command.other)[::in_order]
    first = the_one(turn, command, one)
    # The second name does not mean the first person, if it could mean someone else.
    besides = narrowed(two, lambda id_: id_ != first.id)
    kept, other = (first, the_one(turn, command.meaning(two, besides), besides))[::in_order]
    if other.id == kept.id:
        raise refusal(Said("merge.one_person", person=kept))
    draft = turn.new_draft()
    (merged,) = merge_groups(turn, draft, [(kept, other)])
    if command.keeps_name and merged.name != kept.name:
        aliases = with_names((), (merged.name, *merged.aliases), but=[kept.name])
        merged = draft.put(merged, replace(merged, name=kept.name, aliases=aliases))
    change, sections = draft.finish(Action.MERGE), [Section(merged, note=card_note(turn, merged))]
    renamed = [Said("merge.fuller_name", person=merged)] * (merged.name != kept.name)
    lead = [Said("merge.done", kept=kept, other=other), *renamed, *kept_back_note(turn, change)]
    return Outcome(Kind.DONE, lead, sections, next_after_pair(turn, kept, other), Said("undo.hint"), change=change)


def move(turn: Turn, command: Move) -> Outcome:
    person, draft = the_one(turn, command, command.who), turn.new_draft()
    for number in command.numbers:
        current(turn.view.card(person), number)
    besides = narrowed(command.target, lambda id_: id_ != person.id)
    target = one_or_new(turn, draft, replace(command, target=besides), besides)
    if target.id == person.id:
        raise refusal(Said("move.already", person=person))
    card = whole_card(turn, person)
    moved = carry(draft, [line for line in card.lines if line.number in command.numbers], target)
    links = [link for link in card.links if link.line_id in {line.id for line in moved}]
    relink(draft, links, {person.id: target.id}, whole_card(turn, target).links)
    keep_the_stricter(turn, draft)
    now = filter(None, map(draft.as_drafted, moved))
    section = Section(target, [line for line in now if line.state is State.CURRENT and turn.caller.sees(line)])
    change = draft.finish(Action.MOVE)
    lead = [Said("move.done", person=person), *kept_back_note(turn, change)]
    offers = [offer for line in section.lines if (offer := _with_the_new_name(turn, line, person, target))]
    return Outcome(Kind.DONE, lead, [section], offers, change=change)


def _with_the_new_name(turn: Turn, line: Line, old: Person, new: Person) -> Choice | None:
    """Moving never alters the words, so "ring Mel" would stand on Sam's card."""
    names = list(known_names(turn.saying(line.text), 0))
    if any(new in one.people for one in names) or not (name := next((x for x in names if old in x.people), None)):
        return None
    text = line.text[: name.start] + new.name + line.text[name.start + len(name.typed) :]
    return Choice(Said("statement.fix", text=text), Fix(found(new), line.number, text))
