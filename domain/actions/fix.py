"""`fix`: new words for a line. The old ones stay in history."""

from dataclasses import replace

from ..conversation.privacy import without_requests
from ..model.changes import Action
from ..model.records import Card, Line, Person, Relation, State, Visibility
from ..notebook.turn import Turn
from ..people.choosing import person_at
from ..people.mention import Mention
from ..people.who import found
from ..reading.timing import timing
from ..replies.phrases import excerpt
from ..text.words import key_of
from .cards import show_card
from .commands import ShowCard
from .lines import current, matching, numbers_at, same_for_twins
from .offers import link_from_line, named_relation
from .outcome import Choice, Kind, Outcome, Said, Section, refusal
from .review import hand_over
from .visibility import set_visibility


def fix(turn: Turn, at: int) -> Outcome:
    message = turn.message
    person, mention = person_at(turn, at, "fix NAME 2 …")
    card, at_number = turn.view.card(person), message.skip(mention.last, "line")
    number = message[at_number].number
    if number is not None and message.text[message[at_number].end :][:1].strip() in ("", ":", ",", "."):
        line, text = current(turn, card, number), _new_words(turn, at, at_number)
        if text:
            return _rewrite(turn, card, line, text)
        return Outcome(Kind.CARD, sections=[Section(person, [line])], hint=_how_to_fix(turn, card, number))
    if text := message.after(mention.end):
        return _offer(turn, card, _without_to(turn, mention, text))
    shown = show_card(turn, ShowCard(found(person)))
    return replace(shown, hint=_how_to_fix(turn, card, card.current[0].number)) if card.current else shown


def _without_to(turn: Turn, mention: Mention, text: str) -> str:
    """The "to" of "change Mel's address to 7 Park Rd" is no part of the line."""
    message = turn.message
    at_to = next((index for index in range(mention.last + 1, mention.last + 4) if message[index].key == "to"), None)
    if at_to is None or at_to + 1 == len(message):
        return text
    topics = turn.language.names_in(message.keys[mention.last : at_to])
    if (
        not turn.language.topics.has_a_detail(topics)
        or "allergy" in topics
        or turn.language.is_finite_verb(message[mention.last].key)
    ):
        return text
    return f"{message.typed(mention.last, at_to)} {message.from_word(at_to + 1)}"


def _new_words(turn: Turn, at: int, at_number: int) -> str:
    """The "to" of "change Mel 2 to ..." is not one of them. After "fix" it may be: "fix Mel 2 to visit Rome"."""
    message, past = turn.message, at_number + 1
    if message[past].gap == " ":
        is_joiner = message[at - 1].key in ("change", "correct") or ":" in message[past + 1].gap
        past = message.skip(past, "to say", "to read", *["to"] * is_joiner)
    return message.from_word(past)


def replace_line(turn: Turn, at: int) -> Outcome:
    """Ends a line that is no longer true. It still answers questions about the past."""
    message, usage = turn.message, "replace NAME 2"
    person, mention = person_at(turn, at, usage)
    card = turn.view.card(person)
    at_with = message.keys.index("with", mention.last) if "with" in message.keys[mention.last :] else None
    if not (numbers := numbers_at(turn, mention.last, at_with)):
        raise refusal(f"Give the number of the line that is no longer true, as in {turn.example(usage)}.")
    lines = [current(turn, card, number) for number in numbers]
    if at_with:
        return _replace_with(turn, card, lines, at_with + 1)
    ended = [turn.draft.end(line, State.REPLACED) for line in lines]
    lead = "Replaced. This now shows only in history, and in questions about the past."
    return Outcome(Kind.DONE, lead, [Section(person, ended)], change=turn.draft.finish(Action.REPLACE))


def _replace_with(turn: Turn, card: Card, lines: list[Line], first: int) -> Outcome:
    """With another line, by its number, or with new words."""
    if newer := numbers_at(turn, first):
        if len(newer) > 1 or any(line.number == newer[0] for line in lines):
            raise refusal(f"Give one other line that takes its place, as in {turn.example('replace NAME 2 with 5')}.")
        return hand_over(turn, card.person, lines, current(turn, card, newer[0]))
    usage = turn.example("replace NAME 2 with …")
    if not (text := turn.message.from_word(first)):
        raise refusal(f"Say what takes its place, as in {usage}.")
    if len(lines) > 1:
        raise refusal(f"New words go to one line at a time, as in {usage}.")
    return _rewrite(turn, card, lines[0], text)


def _how_to_fix(turn: Turn, card: Card, number: int) -> str:
    words = f"fix {turn.friendly_reference(card.person)} {number} …"
    return f"Give the line’s number and its new words: {turn.example(words)}."


def _offer(turn: Turn, card: Card, text: str) -> Outcome:
    reference = turn.reference_as_it_stands(card)
    lines = matching(turn, card, text)
    choices = [Choice(f"Replace “{excerpt(line.text)}”", f"fix {reference} {line.number}: {text}") for line in lines]
    choices.append(Choice("Save it as a new line", f"remember #{card.person.id}: {text}"))
    lead = f"Which of {card.person.name}’s lines should say “{excerpt(text)}”?"
    if not lines:
        lead = f"None of {card.person.name}’s lines is like “{excerpt(text)}”."
    hint = _how_to_fix(turn, card, lines[0].number if lines else 1)
    return Outcome(Kind.QUESTION, lead, choices=choices, hint=hint, proposes_first=len(lines) == 1)


def _rewrite(turn: Turn, card: Card, old: Line, text: str) -> Outcome:
    person, typed = card.person, text
    text, is_private = without_requests(turn.language, typed)
    if is_private and old.visibility is Visibility.ORDINARY:
        set_visibility(turn, turn.draft, person, [old.number], Visibility.PRIVATE)
        old = replace(old, visibility=Visibility.PRIVATE)
    if text == old.text:
        change = turn.draft.finish(Action.VISIBILITY)
        return Outcome(Kind.DONE, "It says that already.", [Section(person, [old])], change=change)
    new = _reworded(turn, card, old, text)
    for relation in turn.relations(person):
        if relation.link.line_id == old.id and _names(text, relation.other):
            _carry_link(turn, relation, new)
    linking = link_from_line(turn, turn.draft, person, new)
    lead = [Said("fix.done", line=old), *linking.notes]
    section = Section(person, [new], linking.relations)
    return Outcome(
        Kind.DONE,
        lead,
        [section],
        [*same_for_twins(turn, [turn.notebook.line(old.id) or old], "fix", f": {typed}"), *linking.choices],
        change=turn.draft.finish(Action.FIX),
    )


def _names(text: str, person: Person) -> bool:
    return not {key_of(name).partition(" ")[0] for name in person.names}.isdisjoint(key_of(text).split())


def _carry_link(turn: Turn, relation: Relation, new: Line) -> None:
    """It goes with the new words, which may also say anew what the other is."""
    link = replace(relation.link, line_id=new.id)
    if (named := named_relation(new.text, turn.language)) and _names(named[1], relation.other):
        link = replace(link, relation=named[0])
    turn.draft.put(relation.link, link)


def _reworded(turn: Turn, card: Card, old: Line, text: str) -> Line:
    """It keeps its scope and its place in `review`, and its dates unless the new words give their own."""
    plain = turn.draft.rewrite(old, text)
    new, said = replace(plain, scope=old.scope, may_replace=old.may_replace), timing(plain)
    if not (said.start or said.end):
        new = replace(new, valid_from=old.valid_from, valid_until=old.valid_until)
    for line in (line for line in card.current if old.id in line.may_replace):
        turn.draft.put(
            line, replace(line, may_replace=tuple(new.id if id_ == old.id else id_ for id_ in line.may_replace))
        )
    return turn.draft.put(plain, new)
