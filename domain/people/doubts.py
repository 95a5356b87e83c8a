"""Names that are nearly known, and so lead to a question: a close spelling, or a given name with another surname."""

from collections.abc import Sequence
from dataclasses import replace

from ..language.topics import Topic
from ..model.access import Right
from ..model.records import Person
from ..notebook.turn import Turn
from ..reading.name_keys import Key, is_whole_name, name_key
from ..reading.names import is_a_title, role_phrase_at, surname_end
from ..text.words import key_of, within
from .who import MOST_CANDIDATES, Match, Mention, called, mention_at, quoted_at, spanning


def name_at(turn: Turn, index: int, *, surnames: bool = True) -> Mention:
    """The mention at a place where a verb needs a name."""
    if mention := mention_at(turn, index, leading=True):
        return checked_for_surname(turn, mention) if surnames else mention
    return quoted_at(turn, index) or close_at(turn, index, leading=True) or unknown_at(turn, index)


def unknown_at(turn: Turn, index: int) -> Mention:
    return spanning(turn, index, surname_end(turn.message, index + 1, turn.language), Match.UNKNOWN)


def close_at(turn: Turn, index: int, *, leading: bool) -> Mention | None:
    """Only the owner is offered guesses, since a guess gives names away."""
    message, word = turn.message, turn.message[index]
    if not turn.caller.may(Right.MANAGE) or len(word.key) < 2 or not word.key[0].isalpha():
        return None
    if is_a_title(word.key, turn.language) and (named := mention_at(turn, index + 1, leading=True)) and named.people:
        return spanning(
            turn, index, max(named.last, surname_end(turn.message, index + 1, turn.language)), Match.CLOSE, named.people
        )
    if message[index + 1].gap == "-" and (
        people := _close_to_hyphenated(turn, index, leading=leading or message[index + 1].possessive)
    ):
        return spanning(turn, index, surname_end(turn.message, index + 2, turn.language), Match.CLOSE, people)
    given_names = _close_given_names(turn, word.key)
    whole_names = [name for given in given_names for name in _close_whole_names(turn, given, message[index + 1].key)]
    if whole_names and (people := _people(turn, whole_names)):
        return spanning(turn, index, index + 2, Match.CLOSE, people)
    people, last = (
        _people(turn, [name_key(name) for name in given_names]),
        surname_end(turn.message, index + 1, turn.language),
    )
    if last > index + 1:
        # Tim Jones is not close to Tom Becker, but may be the card that says only "Tom".
        people = [person for person in people if " " not in person.name and not is_a_title(word.key, turn.language)]
    elif not people and (leading or word.possessive):
        surnames = turn.everything.keys_starting(Key.SURNAME + word.key[0])
        people = _people(turn, within(Key.SURNAME + word.key, surnames, _slips(word.key)))
    elif not people and message[index - 1].key in turn.language.naming.leads_to_a_subject:
        people = _people(turn, [Key.SURNAME + word.key])  # "where does Berg live?"
    return spanning(turn, index, last, Match.CLOSE, people) if people else None


def checked_for_surname(turn: Turn, mention: Mention, *, saving: bool = False) -> Mention:
    """The mention, or a doubt that takes in the surname which follows it."""
    message = turn.message
    if mention.match is not Match.EXACT or mention.is_marked or mention.possessive or message[mention.first].unspaced:
        return mention
    following, words = message[mention.last], message.key(mention.first, mention.last)
    if following.gap not in (" ", "-") or not following.key[:1].isalpha():
        return mention
    if (
        len(following.key) == 1
        and not turn.language.knows(following.key)
        and following.key not in turn.language.statements.keeps_company
    ):
        fitting = [one for one in mention.people if any(x[0] == following.key for x in key_of(one.name).split()[1:])]
        if fitting:  # "Tom B"
            return spanning(turn, mention.first, mention.last + 1, Match.EXACT, fitting)
    is_whole = " " in words and any(is_whole_name(person, words) for person in mention.people)
    if is_whole and following.gap == " " and following.key not in turn.language.naming.marks_a_namesake:
        return mention
    if not saving and len(mention.people) == 1 and following.key in _words_on_card(turn, mention.people[0]):
        return mention
    last = surname_end(turn.message, mention.last, turn.language)
    may_be_misspelt = last > mention.last or not turn.language.knows(following.key)
    if may_be_misspelt and (close := _close_whole_names(turn, words, following.key)):
        doubt = spanning(turn, mention.first, mention.last + 1, Match.CLOSE, _people(turn, close))
    elif last > mention.last or _reads_as_lower_case_surname(turn, mention, saving=saving):
        doubt = spanning(turn, mention.first, max(last, mention.last + 1), Match.OTHER_SURNAME, mention.people)
    else:
        return mention
    return doubt if turn.caller.may(Right.MANAGE) else replace(doubt, match=Match.UNKNOWN, people=())


def may_be_a_namesake(turn: Turn, name: Mention) -> bool:
    """As "Sam from the gym" and "Ben (Kate's son)" may, unless the card has such a word.

    Nor need a Scott be Anna Scott.
    """
    message, language = turn.message, turn.language
    if name.match is not Match.EXACT or name.is_marked or name.last > name.first + 1 or len(name.people) != 1:
        return False
    key, after, person = message.keys[name.first], message[name.last], name.people[0]
    if language.sex_by_name(key) and person not in called(turn, key):
        return True
    is_someones = after.possessive and after.capitalised and after.gap.strip() in ("(", ",")
    is_described = is_someones or (after.gap.strip() in ("", "(") and after.key in language.naming.says_which)
    if not is_described or name.possessive:
        return False
    verb = next((at for at in range(name.last, len(message)) if language.is_finite_verb(message.keys[at])), name.last)
    words = {key for key in message.keys[name.last : verb] if not language.is_small(key) and key.isalpha()}
    if not words or any(Topic.TIME_WORD in language.topics_of([key]) or key in language.dates.units for key in words):
        return False
    return words.isdisjoint(_words_about(turn, person))


def may_be_another_in_that_role(turn: Turn, name: Mention, my: int) -> bool:
    """The Dave of "my dentist Dave" or "my old friend Dave" need not be the one whose card lacks that word."""
    message = turn.message
    role = role_phrase_at(message, my + 1, turn.language)
    is_short = name.match is Match.EXACT and not name.is_marked and name.last == name.first + 1
    if role is None or not is_short or len(name.people) != 1:
        return False
    is_described = role.first > my + 1
    return (role.is_a_job or is_described) and message.keys[role.last - 1] not in _words_about(turn, name.people[0])


def _words_about(turn: Turn, person: Person) -> set[str]:
    """Those of their lines, their tags and their links."""
    labels = (*person.tags, *(one.link.relation for one in turn.relations(person)))
    return {*_words_on_card(turn, person), *(key for label in labels for key in key_of(label).split())}


def _reads_as_lower_case_surname(turn: Turn, mention: Mention, *, saving: bool) -> bool:
    """As in "divya shah likes tea". Someone who capitalises the given name would capitalise the surname too."""
    message, language, auxiliaries = turn.message, turn.language, turn.language.grammar.auxiliaries
    word, after = message[mention.last], message[mention.last + 1]
    if message[mention.first].capitalised or not word.key.isalpha() or not language.is_name_like(word.key):
        return False
    is_a_verb = not saving and not after.key and message[mention.first - 1].key in auxiliaries
    if is_a_verb or (word.key.isascii() and set(language.naming.vowels).isdisjoint(word.key) and len(word.key) > 2):
        return False
    if language.is_detail_phrase(message.keys, mention.last) or language.slip_for_detail(word.key):
        return False
    if language.relation_at(message.keys, mention.last):
        return False
    if saving:
        is_joined = after.key in language.naming.joins_names and language.is_name_like(message[mention.last + 2].key)
        opens_a_list = is_joined and mention_at(turn, mention.last, leading=False) is None
        is_subject = (
            word.possessive or language.is_finite_verb(after.key) or language.is_detail(after.key) or opens_a_list
        )
        return is_subject and "," not in after.gap and word.key not in auxiliaries
    is_ordinary = language.is_small(word.key) or Topic.TIME_WORD in language.topics_of([word.key])
    is_plain = is_ordinary or (language.knows(word.key) and bool(after.key) and not language.is_detail(after.key))
    return not is_plain and not _is_a_slip(turn, mention, word.key)


def _is_a_slip(turn: Turn, mention: Mention, key: str) -> bool:
    """For a word on the card, as in "pete dats team", or for a long ordinary word."""
    if len(key) > 6 and not turn.language.knows(key) and turn.language.slips_for(key):
        return True
    return len(mention.people) == 1 and bool(within(key, _words_on_card(turn, mention.people[0]), _slips(key)))


def _words_on_card(turn: Turn, person: Person) -> list[str]:
    keys = (key for line in turn.view.card(person).current for key in key_of(line.text).split())
    return [key for key in keys if not turn.language.is_small(key)]


def _close_given_names(turn: Turn, key: str) -> list[str]:
    names, typed = turn.everything.keys_starting(Key.ONE_WORD), Key.ONE_WORD + key
    forms = sorted({typed, typed.removesuffix(turn.language.naming.bare_possessive)})
    close = [name for one in forms for name in within(one, names, _slips(key))]
    if len(key) == 6:
        close += [name for name in within(typed, names, 2) if len(name) > len(typed) and name.startswith(typed[:-5])]
    if len(key) >= 3:  # Mel may be short for Melanie
        close += turn.everything.keys_starting(typed, MOST_CANDIDATES + 1)
    close += [name for name in within(typed, names, 2) if _sounds_alike(turn, name, typed)]
    close += sorted({Key.ONE_WORD + name for name in turn.language.other_forms_of_a_name(key)}.intersection(names))
    found = (name[len(Key.ONE_WORD) :] for name in dict.fromkeys(close))
    return [name for name in found if name not in turn.language.grammar.first_person]  # Mel is no slip for "Me"


def _sounds_alike(turn: Turn, one: str, other: str) -> bool:
    """As Hannah and Hana do, or Dyvia and Divya, whose letters have only changed places."""

    def sound(name: str) -> str:
        for letters, instead in turn.language.naming.sounds:
            name = letters.sub("".join(instead), name)
        return name

    is_shuffled = len(one) > len(Key.ONE_WORD) + 4 and sorted(one) == sorted(other) and one[:3] == other[:3]
    return is_shuffled or sound(one) == sound(other)


def _close_to_hyphenated(turn: Turn, index: int, *, leading: bool) -> list[Person]:
    """Jean-Baptise is one name with one slip, and not a Jean with another surname."""
    typed, kinds = turn.message.key(index, index + 2), [Key.WORDS, *([Key.SURNAME] if leading else [])]
    known = [key for kind in kinds for key in turn.everything.keys_starting(kind + typed[0])]
    return _people(turn, [key for kind in kinds for key in within(kind + typed, known, _slips(typed))])


def _close_whole_names(turn: Turn, given: str, surname: str) -> Sequence[str]:
    """Their keys."""
    start = f"{Key.WORDS}{given} "
    return within(start + surname, turn.everything.keys_starting(start), _slips(surname)) if surname else []


def _slips(word: str) -> int:
    return 0 if len(word) < 3 else 1 if len(word) < 7 else 2


def _people(turn: Turn, keys: Sequence[str]) -> list[Person]:
    return [one for key in keys[: MOST_CANDIDATES + 1] for one in turn.view.people_with(key, MOST_CANDIDATES + 1)]
