"""One card, with its history. Words that end in a space open a message, which the owner’s text completes."""

from dataclasses import dataclass, replace
from datetime import datetime

from ..actions import commands as c
from ..language.topics import Topic
from ..model.errors import MyfolksError
from ..model.records import Card, Line, Person, Relation, State, Visibility
from ..notebook.turn import Turn
from ..people.who import Nobody, found
from ..replies.layout import details_of
from ..replies.phrases import moment, stamp, whose
from ..replies.reply import ShownChoice
from ..replies.wording import Wording
from ..text.words import key_of

PAGE_SIZE = 100

_MOST_RELATIVES = 60
_ELDERS = frozenset({Topic.PARENT, Topic.GRANDPARENT, Topic.PARENTS_SIBLING, Topic.OWNER})
_JUNIORS = frozenset({Topic.CHILD, Topic.GRANDCHILD, Topic.SIBLINGS_CHILD, Topic.PET})
_SETTINGS = {
    Visibility.PRIVATE: "Make private",
    Visibility.HIDDEN: "Hide from chats",
    Visibility.ORDINARY: "Make ordinary",
}


@dataclass(frozen=True, slots=True)
class Relative:
    id: int
    name: str
    relation: str
    place: str
    """`above`, `beside` or `below`, or `apart` for someone who is neither family nor a pet."""
    unlink: str


def family_of(turn: Turn, person: Person) -> list[Relative]:
    return [_relative(turn, person, relation) for relation in turn.relations(person)[:_MOST_RELATIVES]]


def _relative(turn: Turn, person: Person, relation: Relation) -> Relative:
    language, word, is_theirs = turn.language, relation.link.relation, relation.person.id == person.id
    topics = language.topics_of(key_of(word).split())
    generation = bool(topics & _ELDERS) - bool(topics & _JUNIORS)
    place = {1: "above", -1: "below"}.get(generation if is_theirs else -generation)
    far = relation.other if is_theirs else relation.person
    return Relative(
        far.id,
        far.name,
        word if is_theirs else f"as {'your' if far.is_owner else 'their'} {word}",
        place or ("beside" if Topic.FAMILY in topics else "apart"),
        _say(turn, c.Unlink(found(person), found(far), word)),
    )


@dataclass(frozen=True, slots=True)
class CardLine:
    number: int
    text: str
    details: list[str]
    visibility: str
    fix: str
    actions: list[ShownChoice]


@dataclass(frozen=True, slots=True)
class Label:
    text: str
    remove: str


@dataclass(frozen=True, slots=True)
class Moment:
    what: str
    text: str
    when: str
    action: ShownChoice | None = None


@dataclass(frozen=True, slots=True)
class ShownCard:
    id: int
    name: str
    is_owner: bool
    is_forgotten: bool
    aliases: list[Label]
    former_names: list[Label]
    tags: list[Label]
    lines: list[CardLine]
    family: list[Relative]
    history: list[Moment]
    has_more_lines: bool
    has_more_history: bool
    say: dict[str, str]


def shown_card(turn: Turn, person_id: int, pages: int) -> ShownCard:
    if (person := turn.everything.person(person_id)) is None:
        raise MyfolksError("This card is no longer here. It was merged into another, undone or erased.")
    card, limit = turn.view.card(person), pages * PAGE_SIZE
    who, history = found(person), _history(turn, card)
    return ShownCard(
        person.id,
        person.name,
        person.is_owner,
        person.forgotten,
        [Label(name, _say(turn, c.Unalias(who, name))) for name in person.aliases],
        [Label(name, _say(turn, c.Unalias(who, name))) for name in person.former_names],
        # An imported tag may hold a comma, which would make it two.
        [Label(tag, _say(turn, c.Untag((who,), (tag.replace(",", " "),)))) for tag in person.tags],
        [card_line(turn, card, line) for line in card.current[:limit]],
        family_of(turn, person),
        history[:limit],
        len(card.current) > limit,
        len(history) > limit,
        _words_for(turn, card),
    )


def card_line(turn: Turn, card: Card, line: Line) -> CardLine:
    who, numbers = found(card.person, card.revision), (line.number,)
    commands = {
        **{label: c.SetVisibility(who, numbers, one) for one, label in _SETTINGS.items() if one != line.visibility},
        "No longer true": c.Replace(who, numbers),
        "Forget": c.Forget(who, numbers),
        "Erase for good…": c.Erase(found(card.person), numbers),
    }
    actions = [ShownChoice(label, _say(turn, command)) for label, command in commands.items()]
    details = [*details_of(replace(line, visibility=Visibility.ORDINARY), turn), f"line {line.number}"]
    fix = _say(turn, c.Fix(who, line.number, "")) + " "
    return CardLine(line.number, line.text, details, line.visibility.name.lower(), fix, actions)


def _words_for(turn: Turn, card: Card) -> dict[str, str]:
    who, as_it_stands = found(card.person), found(card.person, card.revision)
    openings = {
        "add": c.Save((c.Part(who, ""),)),
        "add_privately": c.Save((c.Part(who, ""),), is_private=True),
        "tag": c.Tag((who,), ()),
        "alias": c.Alias(who, ""),
        "rename": c.Rename(as_it_stands, ""),
        "link": c.AddLink(who, "", Nobody("")),
        "merge": c.Merge(as_it_stands, Nobody("")),
    }
    whole = {"share": c.Share(who), "forget": c.Forget(who), "bring_back": c.BringBack(who), "erase": c.Erase(who)}
    return {name: _say(turn, command) + " " for name, command in openings.items()} | {
        name: _say(turn, command) for name, command in whole.items()
    }


def _say(turn: Turn, command: c.Command) -> str:
    return Wording(turn, turn.voice).say(command)


def _history(turn: Turn, card: Card) -> list[Moment]:
    timed: list[tuple[datetime, int, Moment]] = []
    reworded: set[int] = set()
    for line in card.lines:
        what = "Edited" if line.number in reworded else "Saved"
        reworded.add(line.number)
        timed.append((line.saved_at, line.id, Moment(what, line.text, stamp(line.saved_at, line.source, line.author))))
        if line.ended_at and card.numbered(line.number) == line:
            what = "Forgotten" if line.state is State.FORGOTTEN else "No longer true"
            back = ShownChoice("Bring back", _say(turn, c.BringBack(found(card.person), (line.number,))))
            timed.append((line.ended_at, line.id + 1, Moment(what, line.text, moment(line.ended_at), back)))
    for relation in turn.relations(card.person):
        link, text = relation.link, f"{relation.other.name} as {whose(relation.person)} {relation.link.relation}"
        timed.append((link.saved_at, link.line_id or 0, Moment("Linked", text, stamp(link.saved_at, link.source))))
    return [entry for *_, entry in sorted(timed, key=lambda entry: entry[:2], reverse=True)]
