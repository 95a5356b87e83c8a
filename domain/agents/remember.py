"""The one tool that writes. It adds a line, and leaves any replacing to the owner."""

from dataclasses import replace

from ..actions.outcome import Interrupt, Kind, Outcome, Section, refusal
from ..actions.save import says_the_same
from ..language.grammar import SMALL_WORDS
from ..model.access import Right
from ..model.changes import Action
from ..model.records import Line, Person
from ..notebook.turn import Turn
from ..people.choosing import choose, choose_or_make_owner, forgotten_people, nobody
from ..people.mention import Match, Mention, mention_at, spanning
from ..people.newcomers import check_new_name, tidied_name
from ..reading.name_keys import Key, given_name, name_key
from ..recall.answers import Recall
from ..recall.rivals import corrected_by
from ..replies.phrases import counted, excerpt
from ..text.message import Message
from ..text.spelling import within
from ..text.words import key_of
from .arguments import Call

_MOST_DOUBTS, _MOST_WORDS = 5, 4
_NOBODY = frozenset("user owner unknown none null person".split())


def remember(turn: Turn, call: Call) -> Outcome:
    if not turn.caller.may(Right.SAVE):
        raise refusal("This client may only read, so nothing was saved. The owner can add it again with “add”.")
    first = call.valid_from.first if call.valid_from else None
    last = call.valid_until.last if call.valid_until else None
    if first and last and first > last:
        raise refusal("valid_from is after valid_until, so nothing was saved.")
    if not call.scope.isprintable():
        raise refusal("scope must be a few words on one line, so nothing was saved.")
    turn.message = Message(call.person)
    person = _person(turn, whole_name(turn), is_new=call.is_new)
    card = turn.view.card(person)
    for line in card.current:
        has_its_dates = first in (None, line.valid_from) and last == line.valid_until
        if says_the_same(line.text, call.text) and key_of(line.scope) == key_of(call.scope) and has_its_dates:
            return Outcome(Kind.DONE, "Already saved.", [Section(person, [line])])
    plain = turn.draft.add_line(person.id, call.text)
    line = replace(plain, scope=call.scope, valid_from=first, valid_until=last)
    older = corrected_by(card, line, Recall(card, turn.language, turn.today), turn.today)
    line = turn.draft.put(plain, replace(line, may_replace=tuple(old.id for old in older)))
    return Outcome(
        Kind.DONE, _lead(turn, person, older), [Section(person, [line])], change=turn.draft.finish(Action.SAVE)
    )


def whole_name(turn: Turn) -> Mention:
    """All the words must be the name: Mel Okafr is not Mel."""
    mention, last = mention_at(turn, 0, leading=True), len(turn.message)
    if not last:
        raise Interrupt(Outcome(Kind.ERROR, "person must be a name."))
    return mention if mention and mention.last == last else spanning(turn, 0, last, Match.UNKNOWN)


def one_person(turn: Turn, mention: Mention) -> Person:
    if not mention.people:
        raise Interrupt(nobody(turn, mention))
    return choose(turn, mention)


def _lead(turn: Turn, person: Person, older: list[Line]) -> str:
    if turn.notebook.person(person.id) is None:
        return f"Started a card for {person.name}, and saved this."
    if not older:
        return "Saved."
    return f"Saved beside {counted(len(older), 'older line')} that it may replace. The owner decides that in “review”."


def _person(turn: Turn, mention: Mention, *, is_new: bool) -> Person:
    """A caller who is limited to tags starts no card, since that person may be among those kept from them."""
    if mention.match is Match.OWNER:
        return choose_or_make_owner(turn, mention)
    name, words = tidied_name(turn.message.text), key_of(turn.message.text)
    if mention.people and not (is_new and all(words not in map(key_of, one.names) for one in mention.people)):
        return one_person(turn, mention)
    unknown = f"Nobody is called {excerpt(name)}, so nothing was saved."
    if turn.caller.tags or words in SMALL_WORDS or words.startswith(("#", "my ")):
        raise Interrupt(Outcome(Kind.NOTHING, f"{unknown} Only the owner can start that card."))
    check_new_name(turn, name, "Mel Okafor")
    alike = [*mention.people, *_alike(turn, words)]
    if not is_new and (alike or not _is_plainly_someone_new(turn, name)):
        how = "Check the name with the user. If this is someone new, call again with is_new."
        raise Interrupt(Outcome(Kind.NOTHING, f"{unknown} {how}"))
    person = turn.draft.add_person(name)
    for other in list(dict.fromkeys(alike))[:_MOST_DOUBTS]:
        turn.draft.add_pair(other.id, person.id, "nearly the same name")
    return person


def _is_plainly_someone_new(turn: Turn, name: str) -> bool:
    """Not "Mel and Sam", "Ms Okafor" or "The user"; and once contacts are in, not anyone, as for the owner."""
    words, language = turn.message.words, turn.language
    if len(words) > _MOST_WORDS or forgotten_people(turn, name) or turn.notebook.people_with(Key.IMPORTED, 1):
        return False
    return language.is_name_like(words[0].key) and not any(
        word.possessive
        or word.text[0].islower()
        or (len(word.key) == 1 and not word.unspaced)
        or word.gap not in ("", " ", "-")
        or turn.view.people_with(Key.SURNAME + word.key, 1)
        or (len(words) == 1 and word.key in _NOBODY)
        for word in words
    )


def _alike(turn: Turn, words: str) -> list[Person]:
    """Those who may be meant: by a close spelling, or by the given name. They are never named to the agent."""
    given = given_name(words)
    names = [key[len(Key.ONE_WORD) :] for key in turn.notebook.keys_starting(Key.ONE_WORD)]
    namesakes = [person for name in within(given, names, 1) for person in turn.view.people_with(name_key(name))]
    return [person for person in namesakes if any(_is_near(words, key_of(name)) for name in person.names)]


def _is_near(one: str, other: str) -> bool:
    shorter, longer = sorted((one.split(), other.split()), key=len)
    return len(shorter) == 1 or set(shorter) <= set(longer) or bool(within(one, [other], 2))
