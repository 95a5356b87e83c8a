"""A question about someone whom the owner knows by a role: "dentist's number", "call my accountant"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..model.access import Right
from ..model.records import OWNER, Line, Person, State
from ..notebook.turn import Turn
from ..people.mention import Match, spanning
from ..people.who import who_is
from ..reading.name_keys import Key, gist
from ..recall.everyone import gather
from ..text.words import Word
from .answer import answer, joined
from .choosing import the_one
from .commands import Ask
from .outcome import Interrupt, Kind, Outcome
from .search import ask_everyone


@dataclass(frozen=True, slots=True)
class Role:
    """It is the words from `first` to `last` of the turn's message."""

    first: int
    last: int
    before: Sequence[Word]
    detail: Sequence[Word]


def role_in(turn: Turn) -> Role | None:
    """Either "the dentist's number" or "the number for the dentist"."""
    message, words = turn.message, turn.language.asking
    if not turn.caller.me_is_the_owner or not turn.caller.may(Right.SEARCH):
        return None
    start = message.past(0, words.opens_a_role)
    before, first = message.words[:start], message.past(start, words.points_to_one)
    if last := _role_end(turn, first):
        return Role(first, last, before, message.words[last:])
    joint = next((index for index in (first + 1, first + 2) if message[index].key in words.leads_to_whose), None)
    if joint is None or not turn.language.is_detail_phrase(message.keys, first):
        return None
    at_role = message.past(joint + 1, words.points_to_one)
    if at_role == joint + 1 or _role_end(turn, at_role) != len(message):
        return None
    return Role(at_role, len(message), before, message.words[first:joint])


def _role_end(turn: Turn, first: int) -> int | None:
    keys = turn.message.keys
    return turn.language.occupation_at(keys, first) or turn.language.relation_at(keys, first)


def ask_by_role(turn: Turn, command: Ask, role: Role) -> Outcome | None:
    """Without "my" the question names nobody, so what other cards say follows."""
    message, words = turn.message, turn.language.asking
    is_mine = message[role.first - 1].key in words.mine
    if not is_mine and (turn.page > 1 or not (role.detail or message[0].key in words.reaches)):
        return None
    found = _from_the_owners_card(turn, command, role) or _from_their_card(turn, command, role)
    if found is None or is_mine or command.chosen or (others := ask_everyone(turn, command)).kind is not Kind.ANSWER:
        return found
    sections = joined([*found.sections, *others.sections])
    return replace(found, sections=sections, choices=others.choices, is_cut_short=others.is_cut_short)


def _from_the_owners_card(turn: Turn, command: Ask, role: Role) -> Outcome | None:
    after = [*turn.message.words[role.first : role.last], *role.detail]
    outcomes = (answer(turn, command, owner, role.before, after) for owner in turn.view.people_with(Key.OWNER))
    return next((outcome for outcome in outcomes if outcome.kind is Kind.ANSWER), None)


def _from_their_card(turn: Turn, command: Ask, role: Role) -> Outcome | None:
    """A card may say "is my dentist", and have no link."""
    if role.detail and not turn.message[role.last - 1].possessive and not turn.language.is_detail(role.detail[0].key):
        return None  # "my dentist appointment" is the owner's
    if not (people := holders_of(turn, role)):
        return None
    who = command.among(who_is(spanning(turn, role.first, role.last, Match.EXACT, people)))
    outcome = answer(turn, command, the_one(turn, command, who), role.before, role.detail)
    return outcome if command.chosen or outcome.kind in (Kind.ANSWER, Kind.CARD) else None


def holders_of(turn: Turn, role: Role) -> list[Person]:
    """Only as the owner saved it: "my" in anyone else's line is someone else."""
    name, language = turn.message.key(role.first, role.last), turn.language
    sayings = {f"{words} {name}" for words in language.asking.before_my_role}

    def says_so(person: Person, line: Line) -> bool:
        is_the_owners = line.state is State.CURRENT and line.author == OWNER and not line.valid_until
        return is_the_owners and gist(person, line.text) in sayings

    found = gather(turn, [{language.stem(turn.message[role.first].key)}], says_so)
    if found.is_cut_short:
        raise Interrupt(Outcome(Kind.NOTHING, is_cut_short=True))
    return [person for person, _ in found.hits]
