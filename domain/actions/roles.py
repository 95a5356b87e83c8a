"""A question about someone whom the owner knows by a role: "dentist's number", "call my accountant"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..language.stems import stem
from ..model.access import Right
from ..model.records import OWNER, Line, Person, State
from ..notebook.turn import Turn
from ..people.choosing import choose
from ..people.mention import Match, spanning
from ..reading.name_keys import Key, gist
from ..recall.everyone import gather
from ..text.words import Word
from .answer import answer_about
from .details import answer_each_detail, joined
from .outcome import Interrupt, Kind, Outcome
from .search import search

_OPENINGS = ("what is", "whats", "what", "when is", "whens", "when", "call", "text")


@dataclass(frozen=True, slots=True)
class _Asked:
    """The role is the words from `first` to `last`. Any "my" or "the" stands at `opener`."""

    opener: int
    first: int
    last: int
    before: Sequence[Word]
    detail: Sequence[Word]


def about_a_role(turn: Turn, at: int) -> Outcome | None:
    """Without "my" the question names nobody, so what other cards say follows."""
    asked = _read(turn, at)
    if asked is None or not turn.caller.me_is_the_owner or not turn.caller.may(Right.SEARCH):
        return None
    is_mine = turn.message[asked.opener].key == "my"
    if not is_mine and (turn.page > 1 or not (asked.detail or turn.message[at].key in ("call", "text"))):
        return None
    found = _from_the_owners_card(turn, asked) or _from_their_card(turn, asked)
    if found is None or is_mine or (others := search(turn, at)).kind is not Kind.ANSWER:
        return found
    return replace(found, sections=joined([*found.sections, *others.sections]), choices=others.choices)


def _read(turn: Turn, at: int) -> _Asked | None:
    """Either "the dentist's number" or "the number for the dentist"."""
    message, start = turn.message, turn.message.skip(at, *_OPENINGS)
    before, first = message.words[at:start], message.skip(start, "my", "the")
    if last := _role_end(turn, first):
        return _Asked(start, first, last, before, message.words[last:])
    joint = next((index for index in (first + 1, first + 2) if message[index].key in ("for", "of")), None)
    if joint is None or not turn.language.is_detail_phrase(message.keys, first):
        return None
    at_role = message.skip(joint + 1, "my", "the")
    if at_role == joint + 1 or _role_end(turn, at_role) != len(message):
        return None
    return _Asked(joint + 1, at_role, len(message), before, message.words[first:joint])


def _role_end(turn: Turn, first: int) -> int | None:
    keys = turn.message.keys
    return turn.language.occupation_at(keys, first) or turn.language.relation_at(keys, first)


def _answer(turn: Turn, person: Person, before: Sequence[Word], after: Sequence[Word]) -> Outcome:
    return answer_each_detail(turn, person, before, after) or answer_about(turn, person, before, after)


def _from_the_owners_card(turn: Turn, asked: _Asked) -> Outcome | None:
    for owner in turn.view.people_with(Key.OWNER):
        outcome = _answer(turn, owner, asked.before, [*turn.message.words[asked.first : asked.last], *asked.detail])
        if outcome.kind is Kind.ANSWER:
            return outcome
    return None


def _from_their_card(turn: Turn, asked: _Asked) -> Outcome | None:
    """A card may say "is my dentist", and have no link."""
    message = turn.message
    if asked.detail and not message[asked.last - 1].possessive and not turn.language.is_detail(asked.detail[0].key):
        return None  # "my dentist appointment" is the owner's
    if not (people := _saved_as(turn, message.key(asked.first, asked.last))):
        return None
    mention = spanning(turn, asked.opener, asked.last, Match.EXACT, people)
    person = choose(turn, replace(mention, typed=message.typed(asked.first, asked.last)))
    outcome = _answer(turn, person, asked.before, asked.detail)
    return outcome if outcome.kind in (Kind.ANSWER, Kind.CARD) else None


def _saved_as(turn: Turn, role: str) -> list[Person]:
    """Only by the owner: "my" in anyone else's line is someone else."""

    def says_so(person: Person, line: Line) -> bool:
        is_the_owners = line.state is State.CURRENT and line.author == OWNER and not line.valid_until
        return is_the_owners and gist(person, line.text) in (f"is my {role}", f"my {role}")

    found = gather(turn, [{stem(role.partition(" ")[0])}], says_so)
    if found.is_cut_short:
        raise Interrupt(Outcome(Kind.NOTHING, is_cut_short=True))
    return [person for person, _ in found.hits]
