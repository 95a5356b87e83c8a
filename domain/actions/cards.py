"""Looking things over: a card, `people` and `history`."""

from dataclasses import replace

from ..model.access import Right
from ..model.records import Person, State
from ..notebook.turn import Turn
from ..people.choosing import choose, person_at
from ..people.mention import mention_at
from ..reading.name_keys import Key, tag_order
from ..replies.phrases import counted, excerpt, listed
from .forget import forgotten_at
from .outcome import Kind, Outcome, Section
from .paging import paged

_MOST_TAGS = 20


def show_card(turn: Turn, person: Person) -> Outcome:
    lines, more = paged(turn, turn.message.text.strip(), turn.view.card(person).current)
    relations = turn.relations(person)
    section = Section(person, lines, relations if turn.page == 1 else (), card_note(turn, person))
    hint = ""
    if not lines and not relations:
        hint = "Nothing is saved yet."
        if turn.caller.may(Right.SAVE):
            hint += f" Add a line with {turn.example(f'remember {turn.friendly_reference(person)} …')}."
    return Outcome(Kind.CARD, sections=[section], choices=more, hint=hint)


def people(turn: Turn, at: int) -> Outcome:
    tag = turn.message.key(turn.message.skip(at, "tagged as", "tagged", "in"))
    prefix, size = tag_order(tag) if tag else Key.ORDER, turn.voice.page_size
    count = turn.notebook.count_keys_starting(prefix)
    tags = listed([key[len(Key.TAG) :] for key in turn.notebook.keys_starting(Key.TAG, _MOST_TAGS)])
    if not count and tag:
        hint = f"Your tags are {tags}." if tags else f"Tag someone with {turn.example('tag NAME family')}."
        return Outcome(Kind.NOTHING, f"Nobody is tagged “{excerpt(tag)}”.", hint=hint)
    if not count:
        return Outcome(Kind.LIST, "Nobody is here yet.", hint=f"Start with {turn.example('remember NAME …')}.")
    page, more = paged(
        turn,
        turn.message.text.strip(),
        turn.notebook.people_with_keys_starting(prefix, turn.page * size + 1 if size else count),
    )
    sections = [Section(person, note=f"#{person.id}") for person in page]
    lead = counted(count, "person") + (f" tagged “{tag}”:" if tag else ":")
    hint = f"Tags: {tags}." if tags and not tag else ""
    return Outcome(Kind.LIST, lead, sections, more, hint, counts={"people": count})


def history(turn: Turn, at: int) -> Outcome:
    at = turn.message.skip(at, "of", "for")
    forgotten, living = forgotten_at(turn, at), mention_at(turn, at, leading=True)
    if forgotten and not (living and living.people and living.last >= forgotten.last):
        person = choose(turn, forgotten)
    else:
        person = person_at(turn, at, "history NAME")[0]
    lines = sorted(turn.view.card(person).lines, key=lambda line: -line.id)
    if person.forgotten:
        lines = [replace(line, state=State.FORGOTTEN) if line.state is State.CURRENT else line for line in lines]
    page, more = paged(turn, turn.message.text.strip(), lines)
    lead = "Everything ever saved, newest first:" if lines else "Nothing was ever saved."
    note = f"#{person.id}, forgotten" if person.forgotten else f"#{person.id}"
    return Outcome(Kind.LIST, lead, [Section(person, page, note=note)], more)


def card_note(turn: Turn, person: Person) -> str:
    """The card's number, other names and tags, which are for the owner alone."""
    if not turn.caller.may(Right.MANAGE):
        return ""
    lists = (("also", person.aliases), ("formerly", person.former_names), ("tagged", person.tags))
    return "; ".join([f"#{person.id}", *(f"{label} {', '.join(names)}" for label, names in lists if names)])
