"""A question, or a name for the card."""

from ..names.choosing import choose
from ..names.subject import subject_of
from ..recall.ranking import closest_lines, meanings, shared
from ..replies.outcome import Choice, Kind, Outcome, Section
from ..replies.phrases import excerpt
from ..turn import Turn
from .browsing import show_card


def ask(turn: Turn, at: int) -> Outcome:
    message, lexicon = turn.message, turn.lexicon
    mention = subject_of(turn, at)
    if mention is None:
        return Outcome(
            Kind.NOTHING, "That names nobody who is here.", hint=f"See everyone with {turn.example('people')}."
        )
    person = choose(turn, mention)
    rest = " ".join([*message.keys[at : mention.first], *message.keys[mention.last :]])
    if not (wanted := meanings(rest, lexicon)):
        return show_card(turn, person)
    lines = closest_lines(rest, turn.view.card(person).current, person, lexicon)
    relations = [
        relation
        for relation in turn.relations(person)
        if relation.person == person and meanings(relation.link.relation, lexicon) == wanted
    ]
    if relations or (lines and shared(wanted, lines[0], lexicon) == len(wanted)):
        return Outcome(Kind.ANSWER, sections=[Section(person, lines, relations)])
    card = Choice(f"Show {person.name}’s card", turn.reference(person))
    if lines:
        return Outcome(Kind.UNSURE, "Nothing clearly answers that. The closest:", [Section(person, lines)], [card])
    return Outcome(Kind.NOTHING, f"Nothing is saved about “{excerpt(rest)}” for {person.name}.", choices=[card])
