"""What each tool does. Only `remember` writes: it adds a line, and leaves any replacing to the owner."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial

from ..actions.calendar import everything_coming, note_on
from ..actions.choosing import check_new_name, one_or_new, the_one
from ..actions.commands import Brief, Search, ShowCard
from ..actions.outcome import Interrupt, Kind, Outcome, Said, Section, refusal
from ..actions.save import saved_for
from ..conversation.asking import question
from ..conversation.dispatch import carry_out
from ..model.access import Right, Role
from ..model.changes import Action
from ..model.periods import Period
from ..model.records import Line, Person, Resemblance, State
from ..notebook.draft import Draft
from ..notebook.turn import Turn
from ..notebook.view import Lens
from ..people.newcomers import tidied_name
from ..people.who import Match, Mention, forgotten_people, mention_at, spanning, who_is
from ..reading.name_keys import Key, given_name, name_key
from ..recall.rivals import corrected_by
from ..text.words import key_of, says_the_same, within
from .calls import Call

_MOST_DOUBTS, _MOST_WORDS = 5, 4


def answer(turn: Turn, call: Call) -> Outcome:
    handlers = {handler.__name__: handler for handler in (recall, search, facts_about, upcoming, brief, remember)}
    try:
        return handlers[call.tool.name](turn, call)
    except Interrupt as interrupt:
        return interrupt.outcome


def recall(turn: Turn, call: Call) -> Outcome:
    turn = looking(turn, call.question, call.as_of)
    return carry_out(turn, question(turn, 0))


def search(turn: Turn, call: Call) -> Outcome:
    return carry_out(looking(turn, ""), Search(call.words))


def facts_about(turn: Turn, call: Call) -> Outcome:
    turn = looking(turn, call.person, call.as_of)
    who = who_is(_whole_name(turn))
    person = the_one(turn, ShowCard(who), who)
    lines = sorted(turn.view.card(person).current, key=lambda line: turn.validity(line).order(turn.today), reverse=True)
    relations = turn.relations(person)
    empty = Said("agent.empty_card_then" if call.as_of else "agent.empty_card", person=person)
    return Outcome(Kind.CARD, () if lines or relations else empty, [Section(person, lines, relations)])


def upcoming(turn: Turn, call: Call) -> Outcome:
    turn = looking(turn, "")
    items = everything_coming(turn, Period(turn.today, turn.today + timedelta(call.days)))
    sections = [
        Section(item.person, [item.line], note=Said("agent.dated", day=item.day, note=note_on(turn, item)))
        for item in items
    ]
    return Outcome(Kind.LIST, () if sections else Said("agent.no_dates", days=call.days), sections)


def brief(turn: Turn, call: Call) -> Outcome:
    turn = looking(turn, call.person)
    return carry_out(turn, Brief((who_is(_whole_name(turn)),)))


def looking(turn: Turn, words: str, as_of: Period | None = None) -> Turn:
    """With no right to save, words that read like a statement are still taken for a question."""
    caller, now = replace(turn.caller, role=Role.READING_AGENT), turn.now
    lens: Lens = partial(_during, turn, as_of) if as_of else partial(_today, turn.today)
    if as_of:
        now = datetime.combine(min(as_of.last, max(as_of.first, turn.today)), now.timetz())
    return replace(turn, caller=caller, now=now, lens=lens).saying(words)


def _today(today: date, line: Line) -> Line:
    """A line whose given dates are over answers only questions about the past."""
    return replace(line, state=State.REPLACED) if line.valid_until and line.valid_until < today else line


def _during(turn: Turn, period: Period, line: Line) -> Line | None:
    """A day is taken as it ended, so a line that was replaced on it is gone."""
    is_gone = line.ended_at is not None and line.ended_at.date() <= period.first
    holds = not is_gone and turn.validity(line).holds_during(period)
    return replace(line, state=State.CURRENT, ended_at=None) if holds else None


def remember(turn: Turn, call: Call) -> Outcome:
    if not turn.caller.may(Right.SAVE):
        raise refusal(Said("tool.only_reads"))
    first = call.valid_from.first if call.valid_from else None
    last = call.valid_until.last if call.valid_until else None
    if first and last and first > last:
        raise refusal(Said("tool.dates_reversed"))
    if not call.scope.isprintable():
        raise refusal(Said("tool.bad_scope"))
    draft = turn.new_draft()
    person = _person(turn.saying(call.person), draft, is_new=call.is_new)
    card = turn.view.card(person)
    for line in card.current:
        has_its_dates = first in (None, line.valid_from) and last == line.valid_until
        if says_the_same(line.text, call.text) and key_of(line.scope) == key_of(call.scope) and has_its_dates:
            return Outcome(Kind.DONE, Said("save.already"), [Section(person, [line])])
    plain = draft.add_line(person.id, call.text)
    line = replace(plain, scope=call.scope, valid_from=first, valid_until=last)
    older = corrected_by(turn, card, line)
    line = draft.put(plain, replace(line, may_replace=tuple(old.id for old in older)))
    lead = Said("tool.saved_beside", count=len(older)) if older else saved_for(turn, [person])
    return Outcome(Kind.DONE, lead, [Section(person, [line])], change=draft.finish(Action.SAVE))


def _whole_name(turn: Turn) -> Mention:
    """All the words must be the name: Mel Okafr is not Mel."""
    mention, last = mention_at(turn, 0, leading=True), len(turn.message)
    if not last:
        raise refusal(Said("tool.no_name"))
    return mention if mention and mention.last == last else spanning(turn, 0, last, Match.UNKNOWN)


def _person(turn: Turn, draft: Draft, *, is_new: bool) -> Person:
    """A caller who is limited to tags starts no card, since that person may be among those kept from them."""
    mention, language = _whole_name(turn), turn.language
    who, name, words = who_is(mention), tidied_name(turn, turn.message.text), key_of(turn.message.text)
    is_a_namesake = is_new and all(words not in map(key_of, one.names) for one in mention.people)
    if mention.match is Match.OWNER or (mention.people and not is_a_namesake):
        return one_or_new(turn, draft, ShowCard(who), who)
    is_the_owners = turn.message[0].key in language.grammar.mine
    if turn.caller.tags or language.is_small(words) or words.startswith("#") or is_the_owners:
        raise Interrupt(Outcome(Kind.NOTHING, Said("tool.owners_card", name=name)))
    check_new_name(turn, name, Said("tool.a_name"))
    alike = [*mention.people, *_alike(turn, words)]
    if not is_new and (alike or not _is_plainly_someone_new(turn, name)):
        raise Interrupt(Outcome(Kind.NOTHING, Said("tool.check_the_name", name=name)))
    person = draft.add_person(name)
    for other in list(dict.fromkeys(alike))[:_MOST_DOUBTS]:
        draft.add_pair(other.id, person.id, Resemblance.CLOSE_NAME.value)
    return person


def _is_plainly_someone_new(turn: Turn, name: str) -> bool:
    """Not "Mel and Sam", "Ms Okafor" or "The user"; and once contacts are in, not anyone, as for the owner."""
    words, language = turn.message.words, turn.language
    if len(words) > _MOST_WORDS or forgotten_people(turn, name) or turn.view.people_with(Key.IMPORTED, 1):
        return False
    return language.is_name_like(words[0].key) and not any(
        word.possessive
        or word.text[0].islower()
        or (len(word.key) == 1 and not word.unspaced)
        or word.gap not in ("", " ", "-")
        or turn.view.people_with(Key.SURNAME + word.key, 1)
        or (len(words) == 1 and word.key in language.naming.stands_in_for_a_name)
        for word in words
    )


def _alike(turn: Turn, words: str) -> list[Person]:
    """Those who may be meant: by a close spelling, or by the given name. They are never named to the agent."""
    given = given_name(words, turn.language)
    names = [key[len(Key.ONE_WORD) :] for key in turn.everything.keys_starting(Key.ONE_WORD)]
    namesakes = [person for name in within(given, names, 1) for person in turn.view.people_with(name_key(name))]
    return [person for person in namesakes if any(_is_near(words, key_of(name)) for name in person.names)]


def _is_near(one: str, other: str) -> bool:
    shorter, longer = sorted((one.split(), other.split()), key=len)
    return len(shorter) == 1 or set(shorter) <= set(longer) or bool(within(one, [other], 2))
