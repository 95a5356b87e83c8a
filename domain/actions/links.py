"""`link` and `unlink`."""

from collections.abc import Sequence
from dataclasses import replace

from ..language.grammar import SMALL_WORDS
from ..model.changes import Action
from ..model.records import Person, Relation
from ..notebook.turn import Turn
from ..people.choosing import choose, choose_or_make_owner, name_at, person_at
from ..people.mention import Match, Mention, mention_at, spanning
from ..reading.name_keys import is_whole_name
from ..replies.phrases import excerpt
from ..text.words import key_of
from .choosing import check_new_name
from .offers import has_contact_details
from .outcome import Choice, Kind, Outcome, Section, refusal

_USAGE = "link NAME sister NAME"
_MOST_RELATION_WORDS = 4


def link(turn: Turn, at: int) -> Outcome:
    message = turn.message
    if len(message) < at + 3:
        raise _how_to_link(turn)
    mention = name_at(turn, at, surnames=turn.language.relation_at(message.keys, at + 1) is None)
    person = choose_or_make_owner(turn, mention)
    relation, first, last = _relation_and_name(turn, mention.last)
    other = _other(turn, relation, first, last)
    for existing in turn.relations(person):
        if (existing.person.id, existing.other.id) == (person.id, other.id) and key_of(
            existing.link.relation
        ) == key_of(relation):
            return Outcome(Kind.DONE, "Already linked.", [Section(person, relations=[existing])])
    return linked(turn, person, relation, other)


def linked(turn: Turn, person: Person, relation: str, other: Person, line_id: int | None = None) -> Outcome:
    if other.id == person.id:
        raise refusal(f"Both names mean {person.name}, and a link joins two people.")
    made = Relation(turn.draft.add_link(person.id, relation, other.id, line_id), person, other)
    lead = "Linked." if turn.notebook.person(other.id) else f"Started a card for {other.name}, and linked it."
    return Outcome(Kind.DONE, lead, [Section(person, relations=[made])], change=turn.draft.finish(Action.LINK))


def unlink(turn: Turn, at: int) -> Outcome:
    message, usage = turn.message, "unlink NAME NAME"
    person, mention = person_at(turn, at, usage, surnames=False)
    first = message.skip(mention.last, "and", "from")
    relations = turn.relations(person)
    called = _called(relations, message.key(first))
    gone = [relation for relation in called if relation.person.id == person.id] or called
    if len(gone) != 1:
        at_name = _past_relation(turn, first, relations)
        other = _linked_person(turn, at_name, person, usage)
        between = [relation for relation in relations if relation.link.far_end(person.id) == other.id]
        if not between:
            return Outcome(Kind.NOTHING, f"{person.name} and {other.name} are not linked.")
        gone = _called(between, message.key(first, at_name)) or between
    for relation in gone:
        turn.draft.edit(relation.link, None)
    lead = "Unlinked. Both cards stay, with their lines."
    return Outcome(Kind.DONE, lead, [Section(person, relations=gone)], change=turn.draft.finish(Action.UNLINK))


def _called(relations: Sequence[Relation], words: str) -> list[Relation]:
    return [relation for relation in relations if key_of(relation.link.relation) == words]


def _past_relation(turn: Turn, first: int, relations: Sequence[Relation]) -> int:
    """Where the name starts in "sister Ada". The relation may be any that this card has."""
    message = turn.message
    ends = [message.skip(first, key_of(relation.link.relation)) for relation in relations]
    ends.append(turn.language.relation_at(message.keys, first) or first)
    return max((end for end in ends if end < len(message)), default=first)


def _linked_person(turn: Turn, first: int, person: Person, usage: str) -> Person:
    """Among namesakes, only those linked to this person could be meant."""
    mention = mention_at(turn, first, leading=True)
    ends = {link.far_end(person.id) for link in turn.view.card(person).links}
    if mention and (people := tuple(other for other in mention.people if other.id in ends)):
        return choose(turn, replace(mention, people=people))
    return person_at(turn, first, usage)[0]


def _how_to_link(turn: Turn) -> Exception:
    return refusal(f"A link needs two names and what the second is to the first, as in {turn.example(_USAGE)}.")


def _relation_and_name(turn: Turn, start: int) -> tuple[str, int, int]:
    """Reads "sister Ada", "sister is Ada" or "to Ada as sister". Gives the relation and the name's words."""
    message = turn.message
    if message[start].key in ("to", "and", "with"):
        if "as" not in message.keys[start + 2 : -1]:
            raise _how_to_link(turn)
        at_as = message.keys.index("as", start + 2)
        opening = message.skip(at_as + 1, "her", "his", "their", "my", "a")
        if opening == len(message) or len(message) - opening > _MOST_RELATION_WORDS:
            raise _how_to_link(turn)
        return message.typed(opening, len(message)).lower(), start + 1, at_as
    places = range(start + 1, min(len(message), start + _MOST_RELATION_WORDS + 1))
    marked = (
        i for i in places if message[i].capitalised or message[i].key[0] == "#" or message.skip(i, "new person") > i
    )
    known = (
        end for i in (start, start + 1) if (end := turn.language.relation_at(message.keys, i)) and end < len(message)
    )
    first = next(marked, None) or next(known, start + 1)
    end = first - (message[first - 1].key in ("is", "to", "as", "called") and first - 1 > start)
    first = message.skip(first, "is", "to", "as", "called")
    if first >= len(message) or message[start].key in SMALL_WORDS or message[start].key[0] == "#":
        raise _how_to_link(turn)
    return message.typed(start, end).lower(), first, len(message)


def _other(turn: Turn, relation: str, first: int, last: int) -> Person:
    message = turn.message
    if (at_name := message.skip(first, "new person")) > first:
        return _new(turn, message.typed(at_name, last) if at_name < last else "")
    mention = name_at(turn, first)
    if mention.match is Match.OWNER:
        return choose_or_make_owner(turn, mention)
    if mention.is_marked:
        return choose(turn, mention) if mention.people or mention.typed[0] == "#" else _new(turn, mention.typed)
    if not mention.people:
        return _new(turn, message.typed(first, last))
    whole = spanning(turn, first, last, Match.OTHER_SURNAME if mention.last < last else mention.match, mention.people)
    if whole.match is Match.EXACT and _is_unlikely_pet(turn, relation, whole):
        whole = replace(whole, match=Match.NAMESAKE)
    new = Choice(f"New card for {excerpt(whole.typed)}", message.replacing(whole.start, whole.start, "new person"))
    return choose(turn, whole, otherwise=[new])


def _is_unlikely_pet(turn: Turn, relation: str, mention: Mention) -> bool:
    """Mel's dog Max is not Max Weber."""
    if "pet" not in turn.language.topics_of(key_of(relation).split()):
        return False
    words = key_of(mention.typed)
    return any(not is_whole_name(other, words) or has_contact_details(turn, other) for other in mention.people)


def _new(turn: Turn, name: str) -> Person:
    check_new_name(turn, name, _USAGE)
    return turn.draft.add_person(name)
