"""One card, with its history. Words that end in a space open a message, which the owner’s text completes."""

from dataclasses import dataclass
from datetime import datetime

from ..model.errors import MyfolksError
from ..model.records import Card, Line, Person, Relation, State, Visibility
from ..notebook.turn import Turn
from ..replies.layout import details_of
from ..replies.phrases import moment, stamp, whose
from ..replies.reply import ShownChoice
from ..text.words import key_of

_MOST = 60
_ELDERS = frozenset({"parent", "grandparent", "parents sibling", "owner"})
_JUNIORS = frozenset({"child", "grandchild", "siblings child", "pet"})


@dataclass(frozen=True, slots=True)
class Relative:
    id: int
    name: str
    relation: str
    place: str
    """`above`, `beside` or `below`, or `apart` for someone who is neither family nor a pet."""
    unlink: str


def family_of(turn: Turn, person: Person) -> list[Relative]:
    return [_relative(turn, person, relation) for relation in turn.relations(person)[:_MOST]]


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
        place or ("beside" if "family" in topics else "apart"),
        f"unlink {turn.reference(person)} from {word} {turn.reference(far)}",
    )


PAGE_SIZE = 100

_SETTING = {Visibility.PRIVATE: ("Make private", "private"), Visibility.HIDDEN: ("Hide from chats", "hide")}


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
    if (person := turn.notebook.person(person_id)) is None:
        raise MyfolksError("This card is no longer here. It was merged into another, undone or erased.")
    card, limit = turn.view.card(person), pages * PAGE_SIZE
    who, history = turn.reference(person), _history(turn, card)
    return ShownCard(
        person.id,
        person.name,
        person.is_owner,
        person.forgotten,
        [Label(name, f"unalias {who} as {name}") for name in person.aliases],
        [Label(name, f"unalias {who} as {name}") for name in person.former_names],
        # An imported tag may hold a comma, which would make it two.
        [Label(tag, f"untag {who} as {tag.replace(',', ' ')}") for tag in person.tags],
        [card_line(turn, card, line) for line in card.current[:limit]],
        family_of(turn, person),
        history[:limit],
        len(card.current) > limit,
        len(history) > limit,
        _words_for(turn, card),
    )


def card_line(turn: Turn, card: Card, line: Line) -> CardLine:
    which = f"{turn.reference_as_it_stands(card)} {line.number}"
    actions = [
        ShownChoice(label, f"{verb} {which}") for level, (label, verb) in _SETTING.items() if level != line.visibility
    ]
    if line.visibility is not Visibility.ORDINARY:
        actions.append(ShownChoice("Make ordinary", f"unhide {which}"))
    actions += [ShownChoice("No longer true", f"replace {which}"), ShownChoice("Forget", f"forget {which}")]
    actions.append(ShownChoice("Erase for good…", f"erase {turn.reference(card.person)} {line.number}"))
    visibility = line.visibility.name.lower()
    details = [detail for detail in details_of(line, turn.today) if detail != visibility]
    return CardLine(line.number, line.text, [*details, f"line {line.number}"], visibility, f"fix {which}: ", actions)


def _words_for(turn: Turn, card: Card) -> dict[str, str]:
    who, as_it_stands = turn.reference(card.person), turn.reference_as_it_stands(card)
    return {
        "add": f"remember {who}: ",
        "add_privately": f"remember privately {who}: ",
        "tag": f"tag {who} as ",
        "alias": f"alias {who} as ",
        "rename": f"rename {as_it_stands} to ",
        "link": f"link {who} ",
        "merge": f"merge {as_it_stands} and ",
        "share": f"share {who}",
        "forget": f"forget {who}",
        "bring_back": f"bring back {who}",
        "erase": f"erase {who}",
    }


def _history(turn: Turn, card: Card) -> list[Moment]:
    timed: list[tuple[datetime, int, Moment]] = []
    reworded: set[int] = set()
    for line in card.lines:
        what = "Edited" if line.number in reworded else "Saved"
        reworded.add(line.number)
        timed.append((line.saved_at, line.id, Moment(what, line.text, stamp(line.saved_at, line.source, line.author))))
        if line.ended_at and card.numbered(line.number) == line:
            what = "Forgotten" if line.state is State.FORGOTTEN else "No longer true"
            back = ShownChoice("Bring back", f"bring back {turn.reference(card.person)} {line.number}")
            timed.append((line.ended_at, line.id + 1, Moment(what, line.text, moment(line.ended_at), back)))
    for relation in turn.relations(card.person):
        link, text = relation.link, f"{relation.other.name} as {whose(relation.person)} {relation.link.relation}"
        timed.append((link.saved_at, link.line_id or 0, Moment("Linked", text, stamp(link.saved_at, link.source))))
    return [entry for *_, entry in sorted(timed, key=lambda entry: entry[:2], reverse=True)]
