"""A question, or a name for the card."""

from collections.abc import Sequence
from dataclasses import replace

from ..access import Right
from ..names.choosing import choose, labels, nobody, renamed
from ..names.keys import Key
from ..names.lists import names_joined_to
from ..names.mention import Match, Mention, mention_at, spanning
from ..names.subject import asks_about_anyone, subject_of
from ..recall.question import read_question
from ..recall.values import has_email, phone_numbers
from ..replies.outcome import Choice, Interrupt, Kind, Outcome, Section
from ..replies.phrases import listed
from ..text.grammar import THIRD_PERSON
from ..turn import Turn
from . import browsing
from .answering import answer_about
from .by_role import about_a_role
from .calendar import asks_for_dates, coming_up
from .line_numbers import numbers_at
from .searching import search, search_choice
from .several_details import answer_each_detail
from .statements import is_statement, may_be_a_note, offer_to_save, unmet_request, with_offer_to_save


def ask(turn: Turn, at: int) -> Outcome:
    if request := unmet_request(turn, at):
        return request
    if asks_for_dates(turn, at) and turn.caller.may(Right.SEARCH):
        return coming_up(turn, at)
    mention = subject_of(turn, at) or _just_shown(turn, at)
    is_stated = is_statement(turn, at)
    if (mention is None or mention.match is Match.OWNER) and not is_stated and (found := about_a_role(turn, at)):
        return found
    if mention is None or _asks_whose_it_is(turn, at):
        return _about_the_owner(turn, at) or _tagged(turn, at) or search(turn, at)
    if is_stated and len(mention.people) != 1 and (mention.first > at or not mention.people):
        return offer_to_save(turn, at)
    if mention.match is Match.UNKNOWN:
        return nobody(turn, mention, search_choice(turn, mention))
    outcome = _about_several(turn, at, mention) or _about(turn, at, mention)
    if outcome.kind not in (Kind.NOTHING, Kind.UNSURE):
        return outcome
    if is_stated:
        return replace(offer_to_save(turn, at), about=outcome.about)
    return _unanswered(turn, at, mention, outcome)


def _asks_whose_it_is(turn: Turn, at: int) -> bool:
    """An email address may hold a name."""
    text = turn.message.text
    return asks_about_anyone(turn, at) and bool(phone_numbers(text) or has_email(text))


def _unanswered(turn: Turn, at: int, mention: Mention, outcome: Outcome) -> Outcome:
    anyone = asks_about_anyone(turn, at)
    if anyone and _may_be_a_word(turn, mention) and (found := search(turn, at)).kind is Kind.ANSWER:
        return found
    if anyone:
        return replace(outcome, choices=[*outcome.choices, *search_choice(turn, mention)])
    return with_offer_to_save(turn, at, outcome) if may_be_a_note(turn, at, mention) else outcome


def _about(turn: Turn, at: int, mention: Mention) -> Outcome:
    person, words = choose(turn, mention), turn.message.words
    numbers = numbers_at(turn, mention.last) if mention.first == at else None
    if numbers and (lines := [line for line in turn.view.card(person).current if line.number in numbers]):
        return Outcome(Kind.CARD, sections=[Section(person, lines)])
    before, after = words[at : mention.first], words[mention.last :]
    return answer_each_detail(turn, person, before, after) or answer_about(turn, person, before, after)


def _about_several(turn: Turn, at: int, mention: Mention) -> Outcome | None:
    """One detail of each of them, as in "Mel and Sam allergies". Whoever has none saved is named."""
    names, words = names_joined_to(turn, mention), turn.message.words
    if len(names) == 1:
        return None
    before, after = words[at : mention.first], words[names[-1].last :]
    needs = read_question(before, after, turn.lexicon, turn.today).terms
    if len(needs) != 1 or not (turn.lexicon.is_detail_topic(needs[0].names) or "cannot eat" in needs[0].names):
        return None
    people = [choose(turn, name) for name in names]
    outcomes = {person: answer_about(turn, person, before, after) for person in people}
    sections = [section for found in outcomes.values() if found.kind is Kind.ANSWER for section in found.sections]
    without = [person.name for person, found in outcomes.items() if found.kind is not Kind.ANSWER]
    lead = f"Nothing saved clearly answers that for {listed(without, 'or')}." if without else ""
    return Outcome(Kind.ANSWER if sections else Kind.NOTHING, lead, sections)


def _about_the_owner(turn: Turn, at: int) -> Outcome | None:
    """The answer to "who is my dentist?" may be on the owner's card. If not, it may be on the dentist's."""
    keys = turn.message.keys
    me = mention_at(turn, keys.index("my", at), leading=False) if "my" in keys[at : at + 3] else None
    outcome = _about(turn, at, me) if me and me.people else None
    return outcome if outcome and outcome.kind is Kind.ANSWER else None


def _tagged(turn: Turn, at: int) -> Outcome | None:
    """For "who is in book club?", where that is a tag."""
    message = turn.message
    first = message.skip(at, "who is in", "whos in", "who in", "who are my", "who is tagged")
    if first == at or not turn.caller.may(Right.MANAGE):
        return None
    first = message.skip(first, "the", "my")
    return browsing.people(turn, first) if turn.view.people_with(Key.TAG + message.key(first), 1) else None


def _may_be_a_word(turn: Turn, mention: Mention) -> bool:
    """As in "who lives in Florence?"."""
    is_after_preposition = turn.message[mention.first - 1].key in ("in", "at", "from", "near")
    is_ordinary = mention.last == mention.first + 1 and turn.lexicon.knows(turn.message[mention.first].key)
    return not mention.possessive and (
        is_after_preposition or (is_ordinary and not turn.message[mention.first].capitalised)
    )


def _just_shown(turn: Turn, at: int) -> Mention | None:
    """Whom "and her address?" is about."""
    message = turn.message
    if asks_about_anyone(turn, at) and message[at + 1].key not in ("is", "are", "does", "did"):
        return None
    index = next((index for index in range(at, len(message)) if message[index].key in THIRD_PERSON), None)
    shown = turn.people_just_shown()
    if index is None:
        is_follow_up = message.skip(at, "and", "what about", "how about") > at and len(shown) == 1
        last = message.skip(at, "and what about", "and", "what about", "how about")
        return spanning(turn, at, last, Match.EXACT, shown) if is_follow_up else None
    pronoun = replace(
        spanning(turn, index, index + 1, Match.EXACT, shown), possessive=message[index].key in ("her", "his", "their")
    )
    if len(shown) == 1:
        return pronoun
    raise Interrupt(_who_is_meant(turn, pronoun, labels(turn, shown)))


def _who_is_meant(turn: Turn, pronoun: Mention, names: Sequence[str]) -> Outcome:
    if not names:
        return Outcome(Kind.NOTHING, f"Who is “{pronoun.typed}”? Ask again with the name.")
    choices = [
        Choice(name, renamed(turn, pronoun, turn.reference(person)))
        for person, name in zip(pronoun.people, names, strict=True)
    ]
    return Outcome(Kind.QUESTION, f"Who is “{pronoun.typed}”?", choices=choices)
