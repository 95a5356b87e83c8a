"""Several names in a row: Mel and Sam, or Mel, Sam and Tom."""

from dataclasses import replace

from ..notebook.turn import Turn
from .doubts import checked_for_surname, close_at, surname_end
from .mention import Match, Mention, mention_at, quoted_at, spanning

_MOST_NAMES = 20


def names_joined_to(turn: Turn, mention: Mention) -> list[Mention]:
    """The list that starts with this name. Commas alone make no list, as in "Mel, Sam's sister"."""
    message, names, closed = turn.message, [mention], 1
    while not names[-1].possessive and len(names) < _MOST_NAMES and names[-1].last < len(message):
        index = names[-1].last
        gap = message.text[names[-1].end : message[index].start].strip(' "“')
        is_word = message[index].key in turn.language.naming.joins_names and gap in ("", ",")
        if not is_word and gap not in (",", "&", "+"):
            break
        if (following := _name_in_list(turn, index + is_word)) is None:
            break
        names.append(following)
        closed = len(names) if is_word or gap != "," else closed
    return names[:closed]


def new_person_at(turn: Turn, index: int) -> Mention | None:
    """How a choice names someone who is to get a card: `new person "Kit"`."""
    first = turn.message.past(index, turn.language.naming.marks_someone_new)
    if first == index or (quotation := turn.message.quoted(first)) is None:
        return None
    last, end = quotation
    typed = turn.message.text[turn.message[first].start : end - 1]
    return replace(spanning(turn, index, last, Match.NEW), end=end, typed=typed, is_marked=True, possessive=False)


def sentence_from(turn: Turn, first: int) -> str:
    """The words as typed, without the quotation marks that only mark someone's name."""
    message = turn.message
    text = message.from_word(first)
    start = len(message.text.rstrip()) - len(text)
    for index in reversed(range(first, len(message))):
        name = quoted_at(turn, index)
        if name and name.start >= start and (name.people or _is_in_the_opening_list(turn, first, index)):
            opening, closing = name.start - start, (message.quoted(index) or (0, 0))[1] - 1 - start
            text = text[:opening] + text[opening + 1 : closing] + text[closing + 1 :]
    return text


def _is_in_the_opening_list(turn: Turn, first: int, index: int) -> bool:
    opener = mention_at(turn, first, leading=True) or quoted_at(turn, first)
    names = names_joined_to(turn, opener) if opener else []
    return len(names) > 1 and any(name.first == index for name in names)


def _name_in_list(turn: Turn, index: int) -> Mention | None:
    word = turn.message[index]
    if word.key in turn.language.grammar.first_person and word.key not in turn.language.naming.speaker_in_a_list:
        return None
    if mention := new_person_at(turn, index) or mention_at(turn, index, leading=False):
        return checked_for_surname(turn, mention, saving=True)
    if not word.capitalised or not turn.language.is_name_like(word.key):
        return None
    return close_at(turn, index, leading=False) or spanning(turn, index, surname_end(turn, index + 1), Match.UNKNOWN)
