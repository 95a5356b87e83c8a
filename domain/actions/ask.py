"""A question, or a name for the card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from ..language.grammar import THIRD_PERSON
from ..model.access import Right
from ..model.records import Person
from ..notebook.turn import Turn
from ..people.choosing import choose, labels, nobody, renamed
from ..people.lists import names_joined_to
from ..people.mention import Match, Mention, mention_at, spanning
from ..people.subject import asks_about_anyone, subject_of
from ..reading.name_keys import Key
from ..reading.question import read_question
from ..replies.phrases import listed
from ..text.shapes import has_email, phone_numbers
from . import cards as browsing
from .answer import answer_about
from .calendar import asks_for_dates, coming_up
from .details import answer_each_detail
from .lines import numbers_at
from .outcome import Choice, Interrupt, Kind, Outcome, Section
from .roles import about_a_role
from .search import search, search_choice
from .statements import could_be_saved, is_statement, may_be_a_note, offer_to_save, unmet_request, with_offer_to_save


def ask(turn: Turn, at: int) -> Outcome:
    if request := unmet_request(turn, at):
        return request
    if asks_for_dates(turn, at) and turn.caller.may(Right.SEARCH):
        return coming_up(turn, at)
    subject = Subject.read(turn, at)
    at = subject.first
    mention = subject_of(turn, at) or _just_shown(turn, subject)
    mention = mention and subject.settled(mention)
    is_stated = is_statement(turn, at)
    if (mention is None or mention.match is Match.OWNER) and not is_stated and (found := about_a_role(turn, at)):
        return found
    if mention is None or _asks_whose_it_is(turn, at):
        return _about_the_owner(turn, subject) or _tagged(turn, at) or search(turn, at)
    if is_stated and len(mention.people) != 1 and (mention.first > at or not mention.people):
        return offer_to_save(turn, at)
    if mention.match is Match.UNKNOWN:
        return nobody(turn, mention, search_choice(turn, mention))
    outcome = _about_several(turn, subject, mention) or _about(turn, subject, mention)
    if outcome.kind not in (Kind.NOTHING, Kind.UNSURE):
        return outcome
    if is_stated:
        return replace(offer_to_save(turn, at, subject.cards(mention)), about=outcome.about)
    return _unanswered(turn, subject, mention, outcome)


@dataclass(frozen=True, slots=True)
class Subject:
    """Who has been chosen so far. Words that may yet be saved stay as typed, so a choice is put before them.

    In "ask #1: kiwi makes mike swell up", card 1 is whom the doubtful name means.
    """

    turn: Turn
    first: int
    """Where the typed words start."""
    chosen: tuple[Person, ...] = ()

    @classmethod
    def read(cls, turn: Turn, at: int) -> "Subject":
        message = turn.message
        opener = mention_at(turn, at, leading=True) if message[at - 1].key == "ask" else None
        names = names_joined_to(turn, opener) if opener and opener.is_marked else []
        if not names or not all(name.is_marked and len(name.people) == 1 for name in names):
            return cls(turn, at)
        first = names[-1].last
        is_named_again = subject_of(turn, first) or not THIRD_PERSON.isdisjoint(message.keys[first:])
        if not (message.text.startswith(":", names[-1].end) and is_named_again):
            return cls(turn, at)
        return cls(turn, first, tuple(name.people[0] for name in names))

    def settled(self, mention: Mention) -> Mention:
        person = next((person for person in self.chosen if person in mention.people), None)
        return replace(mention, match=Match.EXACT, people=(person,)) if person else mention

    def choose(self, mention: Mention) -> Person:
        return choose(self.turn, self.settled(mention), partial(self.say, mention))

    def say(self, mention: Mention, reference: str) -> str:
        """A name that opens the sentence is no part of a line, so it can be swapped."""
        turn = self.turn
        is_alone = mention.first == self.first and len(names_joined_to(turn, mention)) == 1
        if not could_be_saved(turn, self.first) or (is_alone and mention.match is not Match.OTHER_SURNAME):
            return renamed(turn, mention, reference)
        cards = " and ".join([*map(turn.reference, self.chosen), reference])
        return f"ask {cards}: {turn.message.from_word(self.first)}"

    def cards(self, mention: Mention) -> str:
        """Words for everyone whom a save is about. Empty if the typed ones will do."""
        names = [self.settled(name) for name in names_joined_to(self.turn, mention)] if self.chosen else []
        references = (
            self.turn.reference(one.people[0]) if one.people and one.people[0] in self.chosen else one.typed
            for one in names
        )
        return " and ".join(references)


def _asks_whose_it_is(turn: Turn, at: int) -> bool:
    """An email address may hold a name."""
    text = turn.message.text
    return asks_about_anyone(turn, at) and bool(phone_numbers(text) or has_email(text))


def _unanswered(turn: Turn, subject: Subject, mention: Mention, outcome: Outcome) -> Outcome:
    at = subject.first
    anyone = asks_about_anyone(turn, at)
    if anyone and _may_be_a_word(turn, mention) and (found := search(turn, at)).kind is Kind.ANSWER:
        return found
    if anyone:
        return replace(outcome, choices=[*outcome.choices, *search_choice(turn, mention)])
    return (
        with_offer_to_save(turn, at, outcome, subject.cards(mention)) if may_be_a_note(turn, at, mention) else outcome
    )


def _about(turn: Turn, subject: Subject, mention: Mention) -> Outcome:
    person, words, at = subject.choose(mention), turn.message.words, subject.first
    numbers = numbers_at(turn, mention.last) if mention.first == at else None
    if numbers and (lines := [line for line in turn.view.card(person).current if line.number in numbers]):
        return Outcome(Kind.CARD, sections=[Section(person, lines)])
    before, after = words[at : mention.first], words[mention.last :]
    return answer_each_detail(turn, person, before, after) or answer_about(turn, person, before, after)


def _about_several(turn: Turn, subject: Subject, mention: Mention) -> Outcome | None:
    """One detail of each of them, as in "Mel and Sam allergies". Whoever has none saved is named."""
    names, words = names_joined_to(turn, mention), turn.message.words
    if len(names) == 1:
        return None
    before, after = words[subject.first : mention.first], words[names[-1].last :]
    needs = read_question(before, after, turn.language, turn.today).terms
    if len(needs) != 1 or not (turn.language.topics.has_a_detail(needs[0].names) or "cannot eat" in needs[0].names):
        return None
    people = [subject.choose(name) for name in names]
    outcomes = {person: answer_about(turn, person, before, after) for person in people}
    sections = [section for found in outcomes.values() if found.kind is Kind.ANSWER for section in found.sections]
    without = [person.name for person, found in outcomes.items() if found.kind is not Kind.ANSWER]
    lead = f"Nothing saved clearly answers that for {listed(without, 'or')}." if without else ""
    return Outcome(Kind.ANSWER if sections else Kind.NOTHING, lead, sections)


def _about_the_owner(turn: Turn, subject: Subject) -> Outcome | None:
    """The answer to "who is my dentist?" may be on the owner's card. If not, it may be on the dentist's."""
    keys, at = turn.message.keys, subject.first
    me = mention_at(turn, keys.index("my", at), leading=False) if "my" in keys[at : at + 3] else None
    outcome = _about(turn, subject, me) if me and me.people else None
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
    is_ordinary = mention.last == mention.first + 1 and turn.language.knows(turn.message[mention.first].key)
    return not mention.possessive and (
        is_after_preposition or (is_ordinary and not turn.message[mention.first].capitalised)
    )


def _just_shown(turn: Turn, subject: Subject) -> Mention | None:
    """Whom "and her address?" is about."""
    message, at = turn.message, subject.first
    if asks_about_anyone(turn, at) and message[at + 1].key not in ("is", "are", "does", "did"):
        return None
    index = next((index for index in range(at, len(message)) if message[index].key in THIRD_PERSON), None)
    shown = list(subject.chosen) or turn.people_just_shown()
    if index is None:
        is_follow_up = message.skip(at, "and", "what about", "how about") > at and len(shown) == 1
        last = message.skip(at, "and what about", "and", "what about", "how about")
        return spanning(turn, at, last, Match.EXACT, shown) if is_follow_up else None
    pronoun = replace(
        spanning(turn, index, index + 1, Match.EXACT, shown), possessive=message[index].key in ("her", "his", "their")
    )
    if len(shown) == 1:
        return pronoun
    raise Interrupt(_who_is_meant(subject, pronoun, labels(turn, shown)))


def _who_is_meant(subject: Subject, pronoun: Mention, names: Sequence[str]) -> Outcome:
    if not names:
        return Outcome(Kind.NOTHING, f"Who is “{pronoun.typed}”? Ask again with the name.")
    choices = [
        Choice(name, subject.say(pronoun, subject.turn.reference(person)))
        for person, name in zip(pronoun.people, names, strict=True)
    ]
    return Outcome(Kind.QUESTION, f"Who is “{pronoun.typed}”?", choices=choices)
