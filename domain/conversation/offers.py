"""The choices that save a statement which was not saved at once. Each names the cards, where it can."""

from collections.abc import Sequence
from dataclasses import replace

from ..actions.choosing import settled
from ..actions.commands import Ask, Command, Jot, Part, Save
from ..actions.outcome import Choice, Interrupt, Kind, Outcome, Said
from ..model.access import Right
from ..model.records import Person
from ..notebook.turn import Turn
from ..people.circles import circle_in
from ..people.groups import Group
from ..people.newcomers import names_joined_to, sentence_from
from ..people.subject import subject_of
from ..people.who import Found, Match, Me, Mention, New, Nobody, Several, Who, found, the_owner, who_is
from ..recall.lives import the_dead
from .privacy import save_of

_MOST_CARDS = 8


def only_an_offer(*choices: Choice) -> Outcome:
    return with_offers(Outcome(Kind.QUESTION, Said("statement.offer")), choices)


def with_offers(outcome: Outcome, offers: Sequence[Choice]) -> Outcome:
    return replace(outcome, choices=[*outcome.choices, *dict.fromkeys(offers)]) if offers else outcome


def offers_to_save(turn: Turn, command: Ask, name: Mention | None) -> list[Choice]:
    if command.chosen and name:
        return [_naming_the_cards(turn, theirs := _for_the_chosen(turn, command, name), theirs)]
    from .saving import read_save

    words = Jot(command.words, command.is_private)
    try:
        save = read_save(turn, words)
    except Interrupt as interrupt:
        return _in_place_of(turn, command, interrupt.outcome) or [Choice(Said("statement.save"), words)]
    if not isinstance(save, Save):
        return [Choice(Said("statement.save"), words)]
    match save.parts:
        case [Part(Several(typed, Match.NAMESAKE, [person_id]) as who)]:  # so that one answer will do
            known = save.meaning(who, Found(person_id))
            return [
                _naming_the_cards(turn, known, known),
                Choice(Said("save.new", name=typed), save.meaning(who, New(typed))),
            ]
    has_one_text = len({x.text for x in save.parts}) == 1
    is_plain = has_one_text and all(isinstance(x.who, Found | Me) and not x.tie for x in save.parts)
    return [_naming_the_cards(turn, save, save if is_plain else words)]


def _in_place_of(turn: Turn, command: Ask, asked: Outcome) -> list[Choice]:
    """An offer must not lead to a refusal, nor to a question about whoever was just shown, who by then is not."""
    match asked.kind, asked.choices:
        case _ if not turn.caller.may(Right.MANAGE):
            return []
        case Kind.ERROR, _:
            return offers_with_no_one_subject(turn, command)
        case _, [Choice(command=Save([Part(Found(person_id))]) as save)] if person_id in turn.just_shown:
            return [_naming_the_cards(turn, save, save), *offers_with_no_one_subject(turn, command)]
        case _, choices if turn.message[0].key in turn.language.grammar.third_person:
            return list(choices)
    return []


def _naming_the_cards(turn: Turn, save: Save, command: Command) -> Choice:
    whom = dict.fromkeys(part.who for part in save.parts)
    if not all(isinstance(who, Found | New | Nobody) for who in whom):
        return Choice(Said("statement.save"), command)
    people = [
        turn.view.person(x.person_id) if isinstance(x, Found) else x.name if isinstance(x, New) else x for x in whom
    ]
    return Choice(Said("statement.save_for", people=people), command)


def _for_the_chosen(turn: Turn, command: Ask, name: Mention) -> Save:
    """A name that opens the sentence is no part of the line, unless its surname may be."""
    names, as_typed = settled(command, names_joined_to(turn, name)), subject_of(turn, 0) or name
    is_an_opener = name.first == 0 and len(names) == 1 and as_typed.match is not Match.OTHER_SURNAME
    text = turn.message.after(name.end) if is_an_opener else sentence_from(turn, 0)
    return save_of(turn, list(map(who_is, names)), text, is_private=command.is_private)


def offers_with_no_one_subject(turn: Turn, command: Ask) -> list[Choice]:
    """For "the Cohens are coming on Sunday" and "choir is on Wednesdays", which would otherwise be lost."""
    people: list[Person] = []
    if group := group_in(turn):
        dead = the_dead(turn)
        people = [person for person in group.people if person.id not in dead]
    cards: list[tuple[Said, list[Who]]] = [(Said("errand.on_your_card"), [the_owner(turn)])]
    if 0 < len(people) <= _MOST_CARDS:
        cards.insert(0, (Said("statement.save_for", people=people), list(map(found, people))))
    return [Choice(label, save_of(turn, whom, command.words, is_private=command.is_private)) for label, whom in cards]


def group_in(turn: Turn) -> Group | None:
    """A family or a tag that is all whom the words name, and that the owner may save about."""
    circle = circle_in(turn) if turn.caller.may(Right.MANAGE) else None
    group = circle.members[0] if circle and len(circle.members) == 1 else None
    return group if isinstance(group, Group) and not group.whose else None
