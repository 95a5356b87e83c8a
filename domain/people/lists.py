"""Several names in a row: Mel and Sam, or Mel, Sam and Tom."""

from dataclasses import replace

from ..language.grammar import FIRST_PERSON
from ..notebook.turn import Turn
from .doubts import checked_for_surname, close_at, surname_end
from .mention import Match, Mention, mention_at, spanning

_MOST_NAMES = 20
_JOINING = ("and", "or")


def names_joined_to(turn: Turn, mention: Mention) -> list[Mention]:
    """The list that starts with this name. Commas alone make no list, as in "Mel, Sam's sister"."""
    message, names, closed = turn.message, [mention], 1
    if (after := message[mention.last]).gap == " " and after.key not in _JOINING:
        return names
    while not names[-1].possessive and len(names) < _MOST_NAMES and names[-1].last < len(message):
        index = names[-1].last
        gap = message.text[names[-1].end : message[index].start].strip(' "“')
        is_word = message[index].key in _JOINING and gap in ("", ",")
        if not is_word and gap not in (",", "&", "+"):
            break
        if (following := _name_in_list(turn, index + is_word)) is None:
            break
        names.append(following)
        closed = len(names) if is_word or gap != "," else closed
    return names[:closed]


def new_person_at(turn: Turn, index: int) -> Mention | None:
    """How a choice names someone who is to get a card: `new person "Kit"`."""
    first = turn.message.skip(index, "new person")
    if first == index or (quotation := turn.message.quoted(first)) is None:
        return None
    last, end = quotation
    typed = turn.message.text[turn.message[first].start : end - 1]
    return replace(spanning(turn, index, last, Match.NEW), end=end, typed=typed, is_marked=True, possessive=False)


def _name_in_list(turn: Turn, index: int) -> Mention | None:
    word = turn.message[index]
    if word.key in FIRST_PERSON - {"me", "i"}:
        return None
    if mention := new_person_at(turn, index) or mention_at(turn, index, leading=False):
        return checked_for_surname(turn, mention, saving=True)
    if not word.capitalised or not turn.language.is_name_like(word.key):
        return None
    return close_at(turn, index, leading=False) or spanning(turn, index, surname_end(turn, index + 1), Match.UNKNOWN)
