"""`fix` gives a line new words, and `replace` ends one that is no longer true. The old words stay in history."""

from dataclasses import replace

from ..model.changes import Action
from ..model.records import Card, Line, Person, Relation, State, Visibility
from ..notebook.draft import Draft
from ..notebook.turn import Turn
from ..people.who import found
from ..reading.ties import tie_in
from ..text.words import key_of
from .cards import show_card
from .choosing import the_one
from .commands import Fix, FixLike, Part, Replace, Save, ShowCard
from .lines import current, matching, same_for_twins
from .offers import link_from_line
from .outcome import Choice, Kind, Outcome, Said, Section, refusal
from .review import hand_over
from .visibility import put_visibility


def fix(turn: Turn, command: Fix) -> Outcome:
    person = the_one(turn, command, command.who)
    card, draft = turn.view.card(person), turn.new_draft()
    line, text = current(card, command.number), command.text
    if not text:
        return Outcome(Kind.CARD, sections=[Section(person, [line])], hint=_how_to_fix(person, line.number))
    old = line
    if command.is_private and old.visibility is Visibility.ORDINARY:
        put_visibility(turn, draft, person, [old.number], Visibility.PRIVATE)
        old = replace(old, visibility=Visibility.PRIVATE)
    if text == old.text:
        return Outcome(Kind.DONE, Said("fix.already"), [Section(person, [old])], change=draft.finish(Action.VISIBILITY))
    new = _reworded(turn, draft, card, old, text)
    for relation in turn.relations(person):
        if relation.link.line_id == old.id and _names(text, relation.other):
            _carry_link(turn, draft, relation, new)
    linking = link_from_line(turn, draft, person, new)
    twins = same_for_twins(turn, [line], lambda who, number: replace(command, who=who, number=number))
    lead, sections = [Said("fix.done", line=old), *linking.notes], [Section(person, [new], linking.relations)]
    return Outcome(Kind.DONE, lead, sections, [*twins, *linking.choices], change=draft.finish(Action.FIX))


def fix_like(turn: Turn, command: FixLike) -> Outcome:
    person, words = the_one(turn, command, command.who), command.words
    card = turn.view.card(person)
    if not words:
        shown = show_card(turn, ShowCard(found(person)))
        return replace(shown, hint=_how_to_fix(person, card.current[0].number)) if card.current else shown
    lines = matching(turn, card, words)
    as_it_stands = found(person, card.revision)
    choices = [Choice(Said("fix.line", line=x), Fix(as_it_stands, x.number, words, command.is_private)) for x in lines]
    choices.append(Choice(Said("fix.as_new"), Save((Part(found(person), words),), command.is_private)))
    lead = Said("fix.which" if lines else "line.none_like", person=person, words=words)
    hint = _how_to_fix(person, lines[0].number if lines else 1)
    return Outcome(Kind.QUESTION, lead, choices=choices, hint=hint, proposes_first=len(lines) == 1)


def replace_lines(turn: Turn, command: Replace) -> Outcome:
    card = turn.view.card(the_one(turn, command, command.who))
    lines = [current(card, number) for number in command.numbers]
    if command.successor in command.numbers:
        raise refusal(Said("replace.one_other"))
    if command.successor is not None:
        return hand_over(turn, card.person, lines, current(card, command.successor))
    draft = turn.new_draft()
    ended = [draft.end(line, State.REPLACED) for line in lines]
    return Outcome(Kind.DONE, Said("replace.done"), [Section(card.person, ended)], change=draft.finish(Action.REPLACE))


def _how_to_fix(person: Person, number: int) -> Said:
    return Said("fix.how", person=person, number=number)


def _names(text: str, person: Person) -> bool:
    return not {key_of(name).partition(" ")[0] for name in person.names}.isdisjoint(key_of(text).split())


def _carry_link(turn: Turn, draft: Draft, relation: Relation, new: Line) -> None:
    """It goes with the new words, which may also say anew what the other is."""
    link = replace(relation.link, line_id=new.id)
    if (tie := tie_in(turn.read(new))) and _names(tie.name, relation.other):
        link = replace(link, relation=tie.relation)
    draft.put(relation.link, link)


def _reworded(turn: Turn, draft: Draft, card: Card, old: Line, text: str) -> Line:
    """It keeps its scope and its place in `review`, and its dates unless the new words give their own."""
    plain = draft.rewrite(old, text)
    new, said = replace(plain, scope=old.scope, may_replace=old.may_replace), turn.read(plain).timing
    if not (said.start or said.end):
        new = replace(new, valid_from=old.valid_from, valid_until=old.valid_until)
    for line in (line for line in card.current if old.id in line.may_replace):
        draft.put(line, replace(line, may_replace=tuple(new.id if id_ == old.id else id_ for id_ in line.may_replace)))
    return draft.put(plain, new)
