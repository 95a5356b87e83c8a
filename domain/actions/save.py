"""`remember` and `new person`."""

import re
from dataclasses import replace

from ..language.grammar import QUESTION_WORDS
from ..model.access import Right
from ..model.changes import Action
from ..model.records import Line, Person, Visibility
from ..notebook.turn import Turn
from ..people.doubts import surname_end
from ..people.mention import called, mention_at
from ..people.newcomers import check_new_name, tidied_name
from ..replies.phrases import listed
from ..text.message import Message
from ..text.shapes import has_email, phone_numbers
from ..text.words import key_of
from .ask import ask
from .offers import link_from_line, offers_for
from .outcome import Choice, Kind, Outcome, Section, refusal
from .privacy import PRIVATELY, before_request, opening_request, without_requests, word_past_request
from .save_targets import Saving, read_saving
from .visibility import set_visibility

_WAY_TO_REACH = re.compile(r"(?<=[^\W\d]),? ((?:(?:mobile|phone|tel|cell|email) )?(?:[+(]?\d|\S{1,64}@).*)", re.DOTALL)


def remember(turn: Turn, at: int) -> Outcome:
    first, is_private = _without_privacy(turn, at)
    if not is_private and _is_question(turn, first):
        return ask(turn, first)
    return _save(turn, read_saving(turn, first, is_private=is_private))


def _without_privacy(turn: Turn, at: int) -> tuple[int, bool]:
    """Where the rest starts, and whether it is to be private. A request at the end is cut off the message."""
    message = turn.message
    first = max(message.skip(at, *PRIVATELY), word_past_request(message, at))
    if first == at and message[at].key == "private" and not mention_at(turn, at, leading=False):
        first += message[at + 1].capitalised and mention_at(turn, at + 1, leading=False) is not None
    shorter = Message(before_request(message.text))
    if is_cut := first < len(shorter) < len(message):
        turn.message = shorter
    return first, is_cut or first > at or opening_request(message) > 0


def new_person(turn: Turn, at: int) -> Outcome:
    at, is_private = _without_privacy(turn, at)
    name, text = _name_and_line(turn, at)
    check_new_name(turn, name, "new person NAME")
    namesakes = called(turn, key_of(name))
    person = turn.draft.add_person(name)
    if text.strip():
        return _save(turn, Saving([person], text.strip(), Visibility.PRIVATE if is_private else Visibility.ORDINARY))
    if is_private:
        raise refusal(
            "A name is private only while private lines are all that name them, so no card was started. "
            f"Give it one, as in {turn.example('privately new person NAME: …')}."
        )
    lead = f"Started a card for {name}."
    if any(other.name == name for other in namesakes):
        lead += f" Someone else has that name too, so this one is #{person.id}."
    hint = f"Add to it with {turn.example(f'remember {turn.friendly_reference(person)} …')}."
    section = Section(person, note=f"#{person.id}")
    return Outcome(Kind.DONE, lead, [section], hint=hint, change=turn.draft.finish(Action.ADD_PERSON))


def _is_question(turn: Turn, first: int) -> bool:
    """As in "remember when Mel's birthday is?" and "remember Mel's birthday?"."""
    message, is_verb = turn.message, turn.language.is_finite_verb
    if message[first - 1].key != "remember" or ":" in message.text or message.quoted(first):
        return False
    has_question_mark = message.text.rstrip().endswith("?")
    if message[first].key in QUESTION_WORDS | {"if", "whether"}:
        return has_question_mark or message[first].key not in ("if", "when") or is_verb(message.keys[-1])
    return has_question_mark and len(message) - first <= 4 and not any(map(is_verb, message.keys[first:]))


def _name_and_line(turn: Turn, at: int) -> tuple[str, str]:
    """A colon ends the name. So does a verb in lower case after capitalised words: "Tom Cruise likes tea"."""
    message, last = turn.message, surname_end(turn, at + 1)
    verb = message[last]
    is_sentence = verb.gap == " " and not verb.capitalised and turn.language.is_finite_verb(verb.key)
    if is_sentence and message[at].capitalised and last + 1 < len(message) and not message.quoted(at):
        return message.typed(at, last), message.from_word(last)
    name, _, text = message.from_word(at).partition(":")
    if not text and (detail := _WAY_TO_REACH.search(name)) and (phone_numbers(detail[1]) or has_email(detail[1])):
        name, text = name[: detail.start()], detail[1]
    return tidied_name(name), text


def _save(turn: Turn, saving: Saving) -> Outcome:
    if (fact := without_requests(saving.text))[1]:
        saving = Saving(saving.people, fact[0], Visibility.PRIVATE)
    if saving.visibility is not Visibility.ORDINARY and not turn.caller.may(Right.MANAGE):
        raise refusal("Only the owner can save a private line. Leave that word out to save an ordinary one.")
    sections: list[Section] = []
    choices: list[Choice] = []
    notes: list[str] = []
    for person in saving.people:
        if same := _same_line(turn, person, saving.text):
            if saving.visibility > same.visibility:
                set_visibility(turn, person, [same.number], saving.visibility)
                same = replace(same, visibility=saving.visibility)
            sections.append(Section(person, [same]))
            continue
        line = turn.draft.add_line(person.id, saving.text, saving.visibility)
        linking = link_from_line(turn, person, line)
        sections.append(Section(person, [line], linking.relations))
        choices += [*offers_for(turn, person, line), *linking.choices]
        notes += linking.notes
    change = turn.draft.finish(Action.SAVE)
    new = [person.name for person in saving.people if turn.notebook.person(person.id) is None]
    lead = f"Started a card for {listed(new)}, and saved this." if new else "Saved." if change else "Already saved."
    return Outcome(Kind.DONE, " ".join([lead, *notes]), sections, choices, change=change)


def _same_line(turn: Turn, person: Person, text: str) -> Line | None:
    lines = (line for line in turn.view.card(person).current if not line.valid_until)
    return next((line for line in lines if says_the_same(line.text, text)), None)


def says_the_same(one: str, other: str) -> bool:
    """A phone's first capital or closing full stop makes no new line. Anything else might: it could be a password."""

    def plain(words: str) -> str:
        return (words[:1].lower() + words[1:]).removesuffix(".") if " " in words else words

    return plain(one) == plain(other)
