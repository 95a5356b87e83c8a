"""The verbs that are aimed at lines: `fix`, `forget`, `bring back`, `hide` and `share`. History keeps what was."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ..model.changes import Action, Change
from ..model.limits import MESSAGE_PEOPLE
from ..model.records import Card, Line, Person, Relation, State, Visibility
from ..notebook.draft import Draft
from ..notebook.turn import Turn
from ..people.who import Found, found
from ..reading.name_keys import Key
from ..reading.question_reader import read_question
from ..reading.ties import ties_in
from ..recall.answers import Recall
from ..text.words import key_of
from . import commands as c
from .cards import show_card
from .choosing import current, even_if_forgotten, matching, numbered, the_card, the_one, whole_card
from .links import link_from_line
from .outcome import Choice, Kind, Outcome, Said, Section, refusal

_MOST_OFFERED = 20
_MOST_LINES_WITH_TWINS = 3


def fix(turn: Turn, command: c.Fix) -> Outcome:
    person = the_one(turn, command, command.who)
    card, draft = turn.view.card(person), turn.new_draft()
    line, text = current(card, command.number), command.text
    if command.line_id not in (None, line.id):
        raise refusal(Said("fix.changed"))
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
    twins = _same_for_twins(turn, [line], lambda who, number: replace(command, who=who, number=number, line_id=None))
    lead, sections = [Said("fix.done", line=old), *linking.notes], [Section(person, [new], linking.relations)]
    return Outcome(Kind.DONE, lead, sections, [*twins, *linking.choices], change=draft.finish(Action.FIX))


def fix_like(turn: Turn, command: c.FixLike) -> Outcome:
    person, words = the_one(turn, command, command.who), command.words
    card = turn.view.card(person)
    if not words:
        shown = show_card(turn, c.ShowCard(found(person)))
        return replace(shown, hint=_how_to_fix(person, card.current[0].number)) if card.current else shown
    lines = matching(turn, card, words)
    as_it_stands = found(person, card.revision)
    choices = [
        Choice(Said("fix.line", line=x), c.Fix(as_it_stands, x.number, words, command.is_private)) for x in lines
    ]
    choices.append(Choice(Said("fix.as_new"), c.Save((c.Part(found(person), words),), command.is_private)))
    lead = Said("fix.which" if lines else "line.none_like", person=person, words=words)
    hint = _how_to_fix(person, lines[0].number if lines else 1)
    return Outcome(Kind.QUESTION, lead, choices=choices, hint=hint, proposes_first=len(lines) == 1)


def _how_to_fix(person: Person, number: int) -> Said:
    return Said("fix.how", person=person, number=number)


def _names(text: str, person: Person) -> bool:
    return not {key_of(name).partition(" ")[0] for name in person.names}.isdisjoint(key_of(text).split())


def _carry_link(turn: Turn, draft: Draft, relation: Relation, new: Line) -> None:
    """It goes with the new words, which may also say anew what the other is."""
    link = replace(relation.link, line_id=new.id)
    if tie := next((one for one in ties_in(turn.read(new)) if _names(one.name, relation.other)), None):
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


# Forgetting


def forget(turn: Turn, command: c.Forget) -> Outcome:
    card, draft = the_card(turn, command), turn.new_draft()
    if not command.numbers:
        return _forget_person(draft, card, is_confirmed=command.as_of is not None)
    lines = [numbered(card, number) for number in command.numbers]
    gone = [line if line.state is State.FORGOTTEN else draft.end(line, State.FORGOTTEN) for line in lines]
    change, twins = draft.finish(Action.FORGET_LINE), _same_for_twins(turn, lines, lambda who, n: c.Forget(who, (n,)))
    lead, hint = (Said("forget.done"), Said("undo.hint")) if change else (Said("forget.already"), ())
    return Outcome(Kind.DONE, lead, [Section(card.person, gone)], twins, hint, change=change)


def forget_like(turn: Turn, command: c.ForgetLike) -> Outcome:
    person = the_one(turn, command, command.who)
    card = turn.view.card(person)
    if not (lines := matching(turn, card, command.words)):
        lead = Said("line.none_like", person=person, words=command.words)
        return Outcome(Kind.NOTHING, lead, hint=Said("forget.see_lines", person=person))
    choices = [Choice(Said("forget.line", line=x), c.Forget(found(person, card.revision), (x.number,))) for x in lines]
    return Outcome(Kind.QUESTION, Said("forget.which", count=len(lines), person=person), choices=choices)


def bring_back(turn: Turn, command: c.BringBack) -> Outcome:
    person = (the_one if command.numbers else even_if_forgotten)(turn, command, command.who)
    card, draft = turn.view.card(person), turn.new_draft()
    if person.forgotten:
        return _bring_back_person(turn, card)
    if not command.numbers:
        return _offer_to_bring_back(card)
    back = [draft.put(line, _as_it_was(line)) for line in [numbered(card, number) for number in command.numbers]]
    change = draft.finish(Action.BRING_BACK)
    return Outcome(Kind.DONE, Said("back.done" if change else "back.already"), [Section(person, back)], change=change)


def _forget_person(draft: Draft, card: Card, *, is_confirmed: bool) -> Outcome:
    person = card.person
    if not is_confirmed:
        key = "forget.ask_with_links" if card.links else "forget.ask"
        lead = Said(key, person=person, lines=len(card.current), links=len(card.links))
        choice = Choice(Said("forget.person", person=person), c.Forget(found(person, card.revision)))
        return Outcome(Kind.QUESTION, lead, choices=[choice])
    draft.put(person, replace(person, forgotten=True))
    lead, hint = Said("forget.forgot", person=person), Said("forget.way_back", person=person)
    return Outcome(Kind.DONE, lead, hint=hint, change=draft.finish(Action.FORGET_PERSON))


def _offer_to_bring_back(card: Card) -> Outcome:
    gone = [line for line in card.lines if line.state is State.FORGOTTEN and card.numbered(line.number) == line]
    if not gone:
        return Outcome(Kind.DONE, Said("back.nothing", person=card.person))
    choices = [Choice(Said("back.line", line=x), c.BringBack(found(card.person), (x.number,))) for x in gone]
    return Outcome(Kind.QUESTION, Said("back.which", person=card.person), choices=choices[-_MOST_OFFERED:])


def _as_it_was(line: Line) -> Line:
    """One that was replaced, or is about to be, loses the end that this gave it."""
    until = line.valid_until if line.state is State.FORGOTTEN else None
    return replace(line, state=State.CURRENT, ended_at=None, valid_until=until)


def _bring_back_person(turn: Turn, card: Card) -> Outcome:
    person, draft = card.person, turn.new_draft()
    # The owner may have started a new card of their own meanwhile, and there is only one "me".
    is_owner = person.is_owner and not turn.view.people_with(Key.OWNER, 1)
    back = draft.put(person, replace(person, forgotten=False, is_owner=is_owner))
    sections = [Section(back, note=Said("card.number", person=back))]
    lead = Said("back.person", person=back, lines=len(card.current))
    return Outcome(Kind.DONE, lead, sections, change=draft.finish(Action.BRING_BACK))


# Who sees a line


def set_visibility(turn: Turn, command: c.SetVisibility) -> Outcome:
    person, numbers, visibility = the_one(turn, command, command.who), command.numbers, command.visibility
    # In a chat, a hidden line can be unhidden by its number, but its text is not shown.
    card = whole_card(turn, person) if visibility is Visibility.ORDINARY else turn.view.card(person)
    lines, draft = [numbered(card, number) for number in numbers], turn.new_draft()
    put_visibility(turn, draft, person, numbers, visibility)
    after = (replace(line, visibility=visibility) for line in lines if turn.caller.sees(line))
    shown = list(filter(turn.caller.sees, after))
    lead = Said(f"visibility.{visibility.name.lower()}", person=person, numbers=numbers, count=len(numbers))
    # The same words on another card would give it away. A program is offered them, as it is for any other change.
    kept_back = [hit for hit in twins_of(turn, lines) if visibility > hit[1].visibility] if turn.voice.autosave else []
    for other, twin in kept_back:
        put_visibility(turn, draft, other, [twin.number], visibility)
    too = [Said("visibility.twins", people=tuple(dict(kept_back)))] if kept_back else []
    offers = [] if kept_back else _same_for_twins(turn, lines, lambda who, n: c.SetVisibility(who, (n,), visibility))
    sections, change = [Section(person, shown)] if shown else [], draft.finish(Action.VISIBILITY)
    return Outcome(Kind.DONE, [lead, *too], sections, offers, change=change, about=person)


def set_visibility_like(turn: Turn, command: c.SetVisibilityLike) -> Outcome:
    person, visibility = the_one(turn, command, command.who), command.visibility
    if not (lines := matching(turn, turn.view.card(person), command.words)):
        raise refusal(Said(f"visibility.how_{visibility.name.lower()}", person=person))
    who = found(person)
    choices = [Choice(Said("line.quoted", line=x), c.SetVisibility(who, (x.number,), visibility)) for x in lines]
    return Outcome(Kind.QUESTION, Said("line.which", person=person), choices=choices)


def share(turn: Turn, command: c.Share) -> Outcome:
    person = the_one(turn, command, command.who)
    card = turn.view.card(person)
    ordinary = (line for line in card.current if line.visibility is Visibility.ORDINARY)
    lines = [line for line in ordinary if not turn.validity(line).has_ended(turn.today)]
    question = read_question((), turn.words_of(command.words).words, turn.language, turn.today)
    if command.numbers:
        lines = [line for line in lines if line.number in command.numbers]
    elif question.terms:
        lines = Recall(turn, replace(card, lines=tuple(lines))).answers(question)
    if not lines:
        key = "share.none_like" if command.numbers or question.terms else "share.none"
        return Outcome(Kind.NOTHING, Said(key, person=person), about=person)
    return Outcome(Kind.CARD, sections=[Section(person, lines)], is_for_forwarding=True)


def put_visibility(turn: Turn, draft: Draft, person: Person, numbers: Sequence[int], visibility: Visibility) -> None:
    """Of earlier wordings and forgotten copies too, or history would give the line away."""
    lines = whole_card(turn, person).lines
    wordings = {line.text for line in lines if line.number in numbers}
    for line in lines:
        is_a_copy = line.text in wordings and line.state is not State.CURRENT and visibility > line.visibility
        if line.number in numbers or is_a_copy:
            draft.put(line, replace(line, visibility=visibility))


def lines_edited(change: Change | None) -> list[tuple[Line, Line]]:
    """Each before and after."""
    edits = change.edits if change else ()
    return [(x.before, x.after) for x in edits if isinstance(x.before, Line) and isinstance(x.after, Line)]


def kept_back_note(turn: Turn, change: Change | None) -> list[Said]:
    """For a change that brought the same words together. It counts only lines that the caller could see before."""
    raised = [before for before, after in lines_edited(change) if after.visibility > before.visibility]
    count = sum(line.state is State.CURRENT and turn.caller.sees(line) for line in raised)
    return [Said("visibility.kept_back", count=count)] if count else []


# Twins


def _same_for_twins(turn: Turn, lines: Sequence[Line], command: Callable[[Found, int], c.Command]) -> list[Choice]:
    """`command` is given a twin's card and number."""
    return [
        Choice(Said("line.same_for", person=person), command(found(person, turn.view.card(person).revision), x.number))
        for person, x in twins_of(turn, lines)
    ]


def twins_of(turn: Turn, lines: Sequence[Line]) -> Iterator[tuple[Person, Line]]:
    """What one save put on other cards too. It hands out neighbouring ids, so that is where a twin is."""
    for line in lines[:_MOST_LINES_WITH_TWINS]:
        for line_id in range(line.id - MESSAGE_PEOPLE, line.id + MESSAGE_PEOPLE):
            twin = turn.everything.line(line_id)
            if twin is None or twin.person_id == line.person_id or twin.state is not State.CURRENT:
                continue
            is_twin = (twin.text, twin.saved_at, twin.visibility) == (line.text, line.saved_at, line.visibility)
            if is_twin and not _was_imported(turn, twin) and (seen := turn.view.with_its_person(twin)):
                yield seen


def _was_imported(turn: Turn, line: Line) -> bool:
    """Two contacts in one file may both work at Acme, and those are two facts."""
    return any(line.id in origin.line_ids for origin in turn.everything.origins_of(line.person_id))
