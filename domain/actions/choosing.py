"""Turns who is meant into one person, and numbers or words into their lines, or stops the command to ask.

No line is shown before the person is chosen.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from ..language.topics import Trait
from ..model.access import Right
from ..model.records import OWNER_NAME, Card, Line, Person, State
from ..notebook.draft import Draft
from ..notebook.turn import Turn
from ..people.who import MOST_CANDIDATES, Found, Match, Me, Mention, New, Nobody, Several, Who, forgotten_people, found
from ..reading.name_keys import Key
from ..reading.question_reader import read_question
from ..recall.answers import Recall
from ..text.shapes import phone_numbers
from ..text.words import key_of
from .commands import Ask, BringBack, Command, OnACard
from .outcome import Choice, Interrupt, Kind, Outcome, Said, Text, refusal

_QUESTIONS = {Match.EXACT: "who.which", Match.NAMESAKE: "who.namesake", Match.JUST_SHOWN: "name.just_shown"}
_MOST_MATCHING, _MOST_WORDS = 5, 60


def the_one(turn: Turn, command: Command, who: Who, otherwise: Sequence[Choice] = ()) -> Person:
    """`who` is a part of the command. Each choice is that command again, about one of those who may be meant."""
    match who:
        case Found(person_id, as_of) if person := turn.view.person(person_id):
            if as_of is not None and not turn.view.card(person).revision <= as_of <= turn.view.last_change:
                raise refusal(Said("who.changed", person=person))
            return person
        case Found(person_id):
            raise Interrupt(nobody(turn, f"#{person_id}"))
        case Several():
            raise Interrupt(_which(turn, command, who, otherwise))
        case Me():
            raise Interrupt(Outcome(Kind.NOTHING, Said("who.not_me_yet"), hint=Said("who.save_about_me")))
        case Nobody(name) | New(name):
            raise Interrupt(nobody(turn, name))


def settled(command: Ask, names: Sequence[Mention]) -> list[Mention]:
    """Each who was chosen settles one name, so that "Mel and Mel" can be two people."""
    unused, result = [one.person_id for one in command.chosen], []
    for name in names:
        person = next((person for id_ in unused for person in name.people if person.id == id_), None)
        result.append(replace(name, match=Match.EXACT, people=(person,)) if person else name)
        if person:
            unused.remove(person.id)
    return result


def the_card(turn: Turn, command: OnACard) -> Card:
    return turn.view.card(the_one(turn, command, command.who))


def even_if_forgotten(turn: Turn, command: Command, who: Who) -> Person:
    """As `the_one`, for the few verbs that reach a forgotten card."""
    ids = who.person_ids if isinstance(who, Several) else (who.person_id,) if isinstance(who, Found) else ()
    gone = [person for person in map(turn.everything.person, ids) if person and person.forgotten]
    if gone and isinstance(who, Several):
        choices = choices_among(turn, gone, lambda one: command.meaning(who, one))
        raise Interrupt(Outcome(Kind.QUESTION, Said("who.which", name=who.typed), choices=choices))
    return gone[0] if gone else the_one(turn, command, who)


def one_or_new(turn: Turn, draft: Draft, command: Command, who: Who, otherwise: Sequence[Choice] = ()) -> Person:
    """As `the_one`, but someone new gets a card, and so does the owner when theirs is first needed."""
    match who:
        case Me():
            return next(iter(turn.view.people_with(Key.OWNER)), None) or draft.owner_card(OWNER_NAME)
        case New(name) if turn.caller.may(Right.MANAGE):
            check_new_name(turn, name)
            return draft.add_person(name)
    return the_one(turn, command, who, otherwise)


def check_new_name(turn: Turn, name: str, usage: Text = ()) -> None:
    words, grammar, usage = key_of(name), turn.language.grammar, usage or Said("name.usage")
    if not words or words.startswith("#") or words.replace(" ", "").isdigit():
        raise refusal(Said("name.no_letter", usage=usage))
    is_pronoun = words in grammar.first_person or words in grammar.third_person
    is_small = is_pronoun or (words in grammar.small_words and not name[0].isupper())
    if is_small and words not in grammar.names_among_small_words:
        raise refusal(Said("name.too_small", name=name, usage=usage))
    if not name.replace("\u200c", "").replace("\u200d", "").replace("\u00a0", "").isprintable():
        raise refusal(Said("name.one_line"))


def nobody(turn: Turn, name: str, choices: Sequence[Choice] = ()) -> Outcome:
    is_a_number = name.startswith("#")
    lead = Said("who.no_card" if is_a_number else "who.nobody", name=name)
    if not turn.caller.may(Right.MANAGE):
        return Outcome(Kind.NOTHING, lead)
    hint: Text = Said("who.see_everyone" if is_a_number else "who.start_a_card", name=name)
    if gone := forgotten_people(turn, name):
        who = found(gone[0]) if len(gone) == 1 else Several(name, Match.EXACT, tuple(one.id for one in gone))
        lead, hint = Said("who.forgotten", name=name), ()
        choices = [Choice(Said("who.bring_back", name=name), BringBack(who)), *choices]
    return Outcome(Kind.NOTHING, lead, choices=choices, hint=hint, meets_a_stranger=not is_a_number)


def choices_among(turn: Turn, people: Sequence[Person], command: Callable[[Found], Command]) -> list[Choice]:
    return [Choice(label, command(found(one))) for one, label in zip(people, told_apart(turn, people), strict=True)]


def told_apart(turn: Turn, people: Sequence[Person]) -> list[Said]:
    """Whole names. For the owner, people whose names alone would not do are told apart further."""
    uses = Counter(key_of(person.name) for person in people)
    may_tell = len(people) > 1 and turn.caller.may(Right.MANAGE)
    return [
        _with_a_mark(turn, person)
        if may_tell and (uses[key_of(person.name)] > 1 or " " not in person.name)
        else Said("who.name", person=person)
        for person in people
    ]


def _with_a_mark(turn: Turn, person: Person) -> Said:
    for one in turn.relations(person):
        key = "who.with_theirs" if one.other != person else "who.as_yours" if one.person.is_owner else "who.as_theirs"
        return Said(key, person=person, relation=one.link.relation, near=one.person, far=one.other)
    for tag in person.tags:
        return Said("who.with_tag", person=person, tag=tag)
    for digits in (digits for line in turn.view.card(person).current for digits in phone_numbers(line.text)):
        return Said("who.with_phone", person=person, ending=digits[-3:])
    if lines := turn.view.card(person).current:
        return Said("who.with_a_day", person=person, day=max(line.day for line in lines))
    return Said("who.numbered", person=person)


def _which(turn: Turn, command: Command, doubt: Several, otherwise: Sequence[Choice]) -> Outcome:
    everyone = list(filter(None, map(turn.view.person, doubt.person_ids)))
    people = everyone[:MOST_CANDIDATES]
    return Outcome(
        Kind.QUESTION,
        Said(_QUESTIONS.get(doubt.match, "who.guess"), count=len(people), name=doubt.typed, people=tuple(people)),
        choices=[*choices_among(turn, people, lambda who: command.meaning(doubt, who)), *otherwise],
        hint=Said("who.more") if people != everyone else (),
        proposes_first=len(people) == 1,
        meets_a_stranger=doubt.match in (Match.CLOSE, Match.OTHER_SURNAME),
    )


# Which lines


def whole_card(turn: Turn, person: Person) -> Card:
    """With what the caller may not see. For edits that must not leave it behind; never for showing."""
    return turn.everything.card(person.id) or Card(person)


def numbered(card: Card, number: int) -> Line:
    if line := card.numbered(number):
        return line
    lead, hint = Said("line.none", person=card.person, number=number), Said("line.see_numbers", person=card.person)
    raise Interrupt(Outcome(Kind.NOTHING, lead, hint=hint))


def current(card: Card, number: int) -> Line:
    line = numbered(card, number)
    if line.state is State.CURRENT:
        return line
    key = "line.forgotten" if line.state is State.FORGOTTEN else "line.replaced"
    lead, hint = (Said(one, person=card.person, number=number) for one in (key, "line.way_back"))
    raise Interrupt(Outcome(Kind.NOTHING, lead, hint=hint))


def matching(turn: Turn, card: Card, text: str) -> list[Line]:
    recall = Recall(turn, card)
    question = read_question((), turn.words_of(text).words[:_MOST_WORDS], turn.language, turn.today)
    answers = [line for line in recall.answers(question) if line.state is State.CURRENT] if question.terms else []
    # That both are likes does not make "likes jam" the line meant by "likes skiing".
    things = [need for need in question.needs if Trait.STANCE not in need.topics] or question.needs
    return (answers or recall.closest(replace(question, needs=things)))[:_MOST_MATCHING]
