"""Parses `remember` and `new person`: what is private, pasted or for several people, and what is only a question."""

import re
from dataclasses import replace

from ..actions.choosing import check_new_name
from ..actions.commands import AddPerson, Command, InWords, Jot, Part, Save, SaveWords
from ..actions.outcome import Interrupt, Said, refusal
from ..actions.save import offer_privacy
from ..language.language import Language
from ..model.access import Right
from ..model.limits import check_people
from ..notebook.turn import Turn
from ..people.doubts import close_at
from ..people.newcomers import (
    names_joined_to,
    needs_asking,
    new_person_at,
    tidied_name,
)
from ..people.subject import known_names
from ..people.who import Found, Match, Me, New, mention_at, who_is
from ..reading.names import past_a_label, surname_end
from ..text.message import Message
from ..text.shapes import has_email, phone_numbers
from .asking import question
from .parts import Choices, is_for_several, parts_of
from .privacy import before_request, is_a_label, is_only_a_request, opening_request, save_of, without_requests
from .save_reader import SaveReader
from .signatures import signature_in

_QUOTED_NAME = re.compile(r'"(.+?)"(?::|$)')
_MOST_WORDS_OF_A_DETAIL = 4


def remember(turn: Turn, at: int, *, privately: bool = False) -> Command:
    if is_only_a_request(turn.language, turn.message, at):
        raise Interrupt(offer_privacy(turn))
    kind = Jot if turn.message[0].key in turn.language.saving.jots and at else SaveWords
    turn, first, is_private = _without_privacy(turn, at)
    if with_choices := _with_choices(turn, first, kind, is_private=is_private):
        return with_choices
    if kind is Jot:
        return Jot(turn.message.from_word(first), is_private)
    if not is_private and _is_question(turn, first):
        return question(turn, first)
    message, words = turn.message, turn.language.saving
    if first < (own := message.past(first, words.to_oneself)) < len(message) and not any(known_names(turn, own)):
        return save_of(turn, [Me()], message.from_word(own), is_private=is_private or privately)
    if message.past(first, words.points_to_the_line) > first:
        first += 1
    first = message.past(first, words.opens_a_line)
    said = SaveWords(message.from_word(first), is_private or privately)
    if is_for_several(turn.saying(said.words)) or _pasted(turn.saying(said.words), said):
        return said
    return SaveReader(turn, first, is_private=said.is_private).read()


def read_save(turn: Turn, command: InWords) -> Command:
    """The `Save` that these words stand for. It may have parts that no one message could be printed for."""
    turn = turn.saying(command.words)
    fact, is_marked = without_requests(turn.language, command.words)
    turn, is_private = turn.saying(fact), command.is_private or is_marked
    if pasted := _pasted(turn, command):
        return replace(pasted, is_private=is_private)
    if parts := parts_of(turn, command):
        save = Save(parts, is_private)
    elif isinstance(one := remember(turn, 0, privately=is_private), Save):
        save = one
    else:
        return one
    return _line_by_line(save) if isinstance(command, Jot) else save


def _with_choices(turn: Turn, first: int, kind: type[InWords], *, is_private: bool) -> InWords | None:
    message = turn.message
    if (at := message.past(first, turn.language.saving.opens_a_choice)) == first:
        return None
    opener = new_person_at(turn, at) or mention_at(turn, at, leading=True)
    names = names_joined_to(turn, opener) if opener and opener.is_marked else []
    chosen = tuple(who for who in map(who_is, names) if isinstance(who, Found | New))
    if not names or len(chosen) < len(names) or not message.text.startswith(":", names[-1].end):
        return None
    return kind(message.after(names[-1].end), is_private, chosen)


def _pasted(turn: Turn, command: InWords) -> Save | None:
    """A signature's name is plain to see even in lower case, since a phone or an email ends it."""
    if not turn.caller.may(Right.MANAGE) or (signature := signature_in(turn)) is None:
        return None
    name = signature.name
    if not isinstance(command, Jot) and (name.people or name.last == name.first + 1):
        return None
    near = (
        None
        if name.people
        else mention_at(turn, name.first, leading=False) or close_at(turn, name.first, leading=False)
    )
    if near and near.people:
        name = replace(name, match=Match.CLOSE, people=near.people)
    is_plain = not name.people and not needs_asking(turn, name.typed)
    who = New(name.typed) if is_plain else Choices(turn, command).who(name)
    return Save(tuple(Part(who, line) for line in signature.lines))


def _line_by_line(save: Save) -> Save:
    """Each row is a note of its own, unless the first is a heading for the rest."""
    parts = list[Part]()
    for part in save.parts:
        rows = [row.strip() for row in part.text.split("\n") if row.strip()]
        is_whole = len(rows) < 2 or rows[0].endswith(":") or not isinstance(part.who, Found | Me | New)
        parts += [part] if is_whole else [replace(part, text=rows[0]), *(Part(part.who, row) for row in rows[1:])]
    check_people(len(parts))
    return replace(save, parts=tuple(parts))


def new_person(turn: Turn, at: int) -> Command:
    turn, at, is_private = _without_privacy(turn, at)
    if turn.message[at + 1].capitalised and not turn.message[at].capitalised and not turn.message.quoted(at):
        at = turn.message.past(at, turn.language.saving.before_a_new_name)
    name, text = _name_and_line(turn, at)
    if (
        turn.voice.autosave
        and not turn.message.quoted(at)
        and _may_be_more_than_a_name(turn.words_of(name), turn.language)
    ):
        raise refusal(Said("verb.one_at_a_time", words=name, usage=Said("usage.new person")))
    if text.strip():
        return save_of(turn, [New(name)], text.strip(), is_private=is_private)
    check_new_name(turn, name)
    if is_private:
        raise refusal(Said("save.private_name"))
    return AddPerson(name)


def _may_be_more_than_a_name(name: Message, language: Language) -> bool:
    """As "Jo and Tom", "Jo Ng, Tom Hill, Ann Wu" and "Mel's sister Kate" may."""
    has_a_joiner = not language.naming.joins_names.isdisjoint(name.keys[1:-1])
    is_someones = name[0].possessive and language.relation_at(name.keys, 1) not in (None, len(name))
    return has_a_joiner or is_someones or name.text.count(",") > 1


def _without_privacy(turn: Turn, at: int) -> tuple[Turn, int, bool]:
    """The turn without a marker at its end, where the rest starts, and whether that is to be private."""
    message, language = turn.message, turn.language
    first = opening_request(language, message, at)
    if first == at and is_a_label(language, message, at) and not mention_at(turn, at, leading=False):
        first += message[at + 1].capitalised and mention_at(turn, at + 1, leading=False) is not None
    shorter = turn.saying(before_request(language, message.text))
    if first < len(shorter.message) < len(message):
        return shorter, first, True
    return turn, first, first > at or opening_request(language, message) > 0


def _is_question(turn: Turn, first: int) -> bool:
    """As in "remember when Mel's birthday is?" and "remember Mel's birthday?"."""
    message, words, is_verb = turn.message, turn.language.saving, turn.language.is_finite_verb
    if message[first - 1].key not in words.may_ask_instead or ":" in message.text or message.quoted(first):
        return False
    has_question_mark = message.ends_in_a_question_mark
    if message[first].key in words.may_open_a_question:
        return has_question_mark or is_verb(message.keys[-1])
    if message[first].key in words.opens_a_question:
        return True
    is_short = len(message) - first <= _MOST_WORDS_OF_A_DETAIL
    return has_question_mark and is_short and not any(map(is_verb, message.keys[first:]))


def _name_and_line(turn: Turn, at: int) -> tuple[str, str]:
    """A colon ends the name. So does a phone, an email, or a verb or remark after capitals: "Al Ng, vegan"."""
    message, last = turn.message, surname_end(turn.message, at + 1, turn.language)
    if quoted := _QUOTED_NAME.match(message.from_word(at)):
        return quoted[1].strip(), quoted.string[quoted.end() :]
    verb = message[last]
    is_sentence = verb.gap == " " and turn.language.is_finite_verb(verb.key) and last + 1 < len(message)
    is_a_remark = verb.gap in (", ", " - ") and turn.language.knows(verb.key) and ":" not in message.from_word(last)
    if (is_sentence or is_a_remark) and not verb.capitalised and message[at].capitalised and not message.quoted(at):
        return message.typed(at, last), message.from_word(last)
    name, _, text = message.from_word(at).partition(":")
    if not text:
        name, text = _before_a_way_to_reach(turn, name)
    return tidied_name(turn, name), text


def _before_a_way_to_reach(turn: Turn, text: str) -> tuple[str, str]:
    """Splits "Kit Ray, mobile 07700 900123" in two."""
    message = Message(text)
    for index in range(1, len(message)):
        end = message[index - 1].end
        value = message[past_a_label(message, index, turn.language)]
        if message[index].gap.startswith((" ", ", ")) and (
            value.key[:1].isdigit() or "@" in text[value.start :].partition(" ")[0]
        ):
            detail = message.after(end)
            return (text[:end], detail) if phone_numbers(detail) or has_email(detail) else (text, "")
    return text, ""
