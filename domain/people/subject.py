"""Decides who a free sentence is about. Names can be words, so place in the sentence counts before anything else."""

from collections.abc import Iterator
from enum import Enum, auto

from ..language.topics import Topic, Trait
from ..model.access import Right
from ..model.records import Person
from ..notebook.turn import Turn
from ..reading.name_keys import name_words
from ..reading.question_variants import without_an_aside
from ..reading.reader import Reading
from .doubts import checked_for_surname, close_at, unknown_at
from .who import Match, Mention, called, forgotten_people, mention_at, quoted_at

_MOST_GUESSES, _LONGEST_SUBJECT, _MOST_ADVERBS = 4, 5, 3


class Place(Enum):
    FIRST = auto()
    SUBJECT = auto()
    """After "does" or "is", or with 's."""
    ELSEWHERE = auto()


def asks_about_anyone(turn: Turn, first: int) -> bool:
    return turn.language.naming.asks_about_anyone.match(turn.message.key(first)) is not None


def place_of(turn: Turn, mention_first: int, first: int) -> Place:
    word, before, grammar = turn.message[mention_first], turn.message[mention_first - 1], turn.language.grammar
    is_contraction = before.possessive and before.key in grammar.question_words
    follows_a_verb = is_contraction or before.key in turn.language.naming.leads_to_a_subject
    if word.possessive or (mention_first > first and follows_a_verb):
        return Place.SUBJECT
    return Place.FIRST if mention_first == first else Place.ELSEWHERE


def known_names(turn: Turn, first: int) -> Iterator[Mention]:
    """Each known name from `first` on that is used as a name. `me` is left out."""
    return _known_from(turn, first) if first else iter(turn.once(_all_known))


def _all_known(turn: Turn) -> list[Mention]:
    return list(_known_from(turn, 0))


def _known_from(turn: Turn, first: int) -> Iterator[Mention]:
    index, count = first, len(turn.message)
    while index < count:
        mention = mention_at(turn, index, leading=index == first) if _may_start_a_name(turn, index, first) else None
        if mention and mention.match is not Match.OWNER and _is_used_as_name(turn, mention, first):
            yield mention
            index = mention.last
        else:
            index += 1


def others_in(turn: Turn, line: Reading, holder: Person) -> Iterator[str]:
    """The words of a line that name someone else with a card. Not a place or a medicine, whoever is called so too."""
    text, language = line.message, turn.language
    for at, word in enumerate(text.words):
        is_a_name = (word.capitalised and at > 0) or not language.knows(word.key)
        if not is_a_name or not word.key.isalpha() or text[at - 1].key in language.statements.only_before_a_place:
            continue
        is_a_thing = not language.topics_of([word.key]).isdisjoint({Topic.PLACE, Trait.BODILY})
        if not is_a_thing and word.key not in name_words(holder) and called(turn, word.key):
            yield word.key


def verb_after(turn: Turn, name: Mention) -> int | None:
    """Where the verb stands whose subject this is, or whose subject is theirs: "Mel still skis", "Mel's dog is"."""
    message, language = turn.message, turn.language
    for index in range(
        name.last, min(name.last + (_LONGEST_SUBJECT if name.possessive else _MOST_ADVERBS), len(message))
    ):
        word = message[index]
        if index > name.last and word.gap.strip(" -'’"):
            break
        may_be_next = language.naming.follows_is.match if name.possessive else language.is_past_form
        if language.is_finite_verb(word.key) or (index == name.last and may_be_next(word.key)):
            return index
        is_after_several = name.possessive and language.relation_at(message.keys, name.last) == index
        if is_after_several and language.is_plural(message.keys[index - 1]) and language.is_verb(word.key):
            return index if is_a_plural_verb(turn, index) else None
        if index == name.last and name.possessive and _is_under_way(turn, index):
            return index
        if not name.possessive and word.key not in language.naming.before_a_verb:
            break
    return None


def is_a_plural_verb(turn: Turn, at: int) -> bool:
    """As in "parents live in Hull" and "kids love Lego". Most plain verbs are nouns too: "kids travel plans"."""
    message, language, key = turn.message, turn.language, turn.message[at].key
    is_placed = message.past(at + 1, language.typing.places_several) > at + 1
    is_a_taste = not language.topics_of([key]).isdisjoint({Topic.LIKE, Topic.DISLIKE})
    rest = message.keys[at + 1 :]
    may_ask = any(map(language.is_detail, rest[-1:])) or not language.typing.asks_after_a_verb.isdisjoint(rest)
    has_an_object = rest and not may_ask
    return is_placed or bool(has_an_object and (is_a_taste or key in language.typing.said_of_several))


def _is_under_way(turn: Turn, at: int) -> bool:
    """As in "Mel's living in Madrid", but not in "Mel's living room"."""
    language, key = turn.language, turn.message.keys[at]
    is_a_state = language.is_gerund(key) and language.has_a_form_in(language.statements.asserting, key)
    return is_a_state and turn.message[at + 1].key in language.asking.leads_to_a_place and at + 2 < len(turn.message)


def subject_of(turn: Turn, first: int) -> Mention | None:
    """Who a question is about, or None if it names nobody."""
    elsewhere = None
    for mention in known_names(turn, first):
        if mention.possessive or place_of(turn, mention.first, first) is not Place.ELSEWHERE:
            return _stranger_before(turn, mention, first) or checked_for_surname(turn, mention)
        elsewhere = elsewhere or mention
    doubtful = [index for index in range(first, len(turn.message)) if _could_be_a_name(turn, index)][:_MOST_GUESSES]
    anyone = asks_about_anyone(turn, first)
    for index in () if elsewhere and _is_plainly_meant(turn, elsewhere, doubtful) else doubtful:
        if place_of(turn, index, first) is Place.SUBJECT and (found := _stranger(turn, index, first, anyone=anyone)):
            return found
    if elsewhere:
        return checked_for_surname(turn, elsewhere)
    if anyone:
        return None
    if turn.message[first].key in turn.language.grammar.mine:
        return _speaker(turn, first)
    guess = _guess(turn, doubtful, first) or _short_form(turn, first)
    return guess or _asked_about(turn, doubtful) or _speaker(turn, first)


def _stranger_before(turn: Turn, name: Mention, first: int) -> Mention | None:
    """In "Kaet's allergies and Lucy's", the known name must not hide the other."""
    is_second = turn.message[name.first - 1].key in turn.language.naming.joins_names
    owners = (at for at in range(first, name.first) if turn.message[at].possessive and _could_be_a_name(turn, at))
    index = next(owners, None) if is_second else None
    return None if index is None else _stranger(turn, index, first, anyone=False)


def _asked_about(turn: Turn, doubtful: list[int]) -> Mention | None:
    """As the last words of "what do I know about mateo?" and "phone number for Jo Lee" are."""
    message, last = turn.message, len(turn.message) - 1
    for index in doubtful:
        is_whose = message[index - 1].key in turn.language.asking.leads_to_whose
        is_of_a_detail = any(
            turn.language.is_detail_phrase(message.keys, at) for at in (index - 2, index - 3) if at >= 0
        )
        if is_whose and is_of_a_detail and (name := unknown_at(turn, index)).last == len(message):
            return name
    is_led = message[last - 1].key in turn.language.naming.leads_to_the_speaker
    is_all = all(map(turn.language.is_light, message.keys[:last]))
    if last in doubtful and is_led and is_all:
        return unknown_at(turn, last)
    known = next((at for at in doubtful if message.key(max(at - 2, 0), at) in turn.language.naming.knows_someone), None)
    return None if known is None else unknown_at(turn, known)


def _short_form(turn: Turn, first: int) -> Mention | None:
    """In lower case, "chris" and "bill" are ordinary words too, and so count only where a card's name is close."""
    for index in range(first, min(len(turn.message), first + _MOST_GUESSES)):
        key, language = turn.message[index].key, turn.language
        is_a_name = language.is_listed_name(key) and not language.is_small(key) and not language.relation_at([key], 0)
        if is_a_name and place_of(turn, index, first) is not Place.ELSEWHERE and index + 1 < len(turn.message):
            return close_at(turn, index, leading=False)
    return None


def _is_plainly_meant(turn: Turn, name: Mention, doubtful: list[int]) -> bool:
    """In "is aloo gobi ok for Mel?" the unknown words are nobody's name."""
    message = turn.message
    is_the_only_capital = message[name.first].capitalised and not any(
        message[x].capitalised for x in doubtful if x < name.first
    )
    return is_the_only_capital or message.key(max(name.first - 2, 0), name.first) in turn.language.naming.suits_a_person


def _may_start_a_name(turn: Turn, index: int, first: int) -> bool:
    word, grammar, is_last = turn.message[index], turn.language.grammar, index == len(turn.message) - 1
    if word.key not in grammar.small_words or (is_last and word.key in grammar.names_among_small_words):
        return True
    if word.key in grammar.names_among_small_words and called(turn, turn.message.key(index, index + 2)):
        return True  # "had coffee w will turner"
    return word.capitalised or place_of(turn, index, first) is not Place.ELSEWHERE


def _is_used_as_name(turn: Turn, mention: Mention, first: int) -> bool:
    message, language, naming = turn.message, turn.language, turn.language.naming
    if mention.is_marked or mention.last > mention.first + 1 or not language.knows(message[mention.first].key):
        return True
    word, before, after = message[mention.first], message[mention.first - 1], message[mention.last]
    if word.key in language.typing.own_relatives and mention.people:
        return True
    if word.possessive:
        return word.key not in language.grammar.question_words
    is_dated = before.key in naming.leads_to_a_month or before.key[:1].isdigit() or after.key[:1].isdigit()
    if word.key in turn.language.dates.months and is_dated:
        return False
    if mention.first == first:
        # In "will Mark eat fish?", "will" is followed by whoever will.
        is_a_verb = language.is_small(word.key)
        return not (is_a_verb and (after.key in naming.pronouns or mention_at(turn, mention.last, leading=False)))
    if mention.possessive or (word.capitalised and not message.text.isupper()):
        return True
    if place_of(turn, mention.first, first) is Place.SUBJECT:
        # "Who is young?" is not about Young.
        describes_anyone = before.key in language.grammar.be and asks_about_anyone(turn, first)
        return language.is_name_like(word.key) or not describes_anyone
    has_a_verb = language.is_finite_verb(after.key) and before.key not in language.grammar.articles
    # "Max is allergic to eggs and lily to bees"
    is_paired = before.key in naming.joins_names and after.key in language.grammar.prepositions & {
        *message.keys[: mention.first]
    }
    is_led = not naming.leads_to_a_person.isdisjoint(
        {before.key, message.key(max(mention.first - 2, 0), mention.first)}
    )
    return (has_a_verb or is_paired or is_led) and language.is_name_like(word.key)


def _could_be_a_name(turn: Turn, index: int) -> bool:
    word, language = turn.message[index], turn.language
    if not word.key[:1].isalpha() or language.is_small(word.key) or word.unspaced:
        return False
    before = turn.message[index - 1]
    is_a_contraction = before.key in language.grammar.question_words
    if ((before.possessive and not is_a_contraction) or before.key in language.grammar.possessives) and language.knows(
        word.key
    ):
        return False
    if word.capitalised and not word.text.isupper():
        return not language.is_detail(word.key) and (index > 0 or language.is_name_like(word.key))
    return not language.knows(word.key) or (word.possessive and language.is_name_like(word.key))


def _stranger(turn: Turn, index: int, first: int, *, anyone: bool) -> Mention | None:
    """A name in the subject's place that is misspelt, or nobody's."""
    word, unknown, naming = turn.message[index], unknown_at(turn, index), turn.language.naming
    if anyone and not word.possessive:
        following = turn.message.keys[unknown.last :]
        is_last = not following or (len(following) > 1 and following[-1] in turn.language.grammar.prepositions)
        is_who_is = is_last and word.capitalised and turn.message[first].key not in turn.language.asking.asks_whose
        is_who_is = is_who_is and turn.message[index - 1].key not in turn.language.grammar.have  # "who has Netflix?"
        is_who_does = turn.message[index - 1].key in naming.needs_a_subject
        if not (is_who_is or is_who_does) or turn.language.knows(word.key):
            return None
    return close_at(turn, index, leading=False) or unknown


def _guess(turn: Turn, doubtful: list[int], first: int) -> Mention | None:
    if quoted := quoted_at(turn, first):
        return quoted
    for index in doubtful:
        if not turn.message[index].capitalised and turn.language.slip_for_detail(turn.message[index].key):
            continue
        if close := close_at(turn, index, leading=index == first):
            return close
    if not turn.message[first].capitalised:
        after = turn.message[first + 1].key
        has_a_verb = turn.language.is_finite_verb(after) or turn.language.is_gerund(after)  # "lotte coming for tea"
        return unknown_at(turn, first) if first in doubtful and has_a_verb and _has_an_aside(turn) else None
    unknown = unknown_at(turn, first)
    # "Gone Guy" opens with an ordinary word, but is a name to the owner who forgot that card.
    may_be_forgotten = unknown.last > first + 1 and turn.caller.may(Right.MANAGE)
    return unknown if first in doubtful or (may_be_forgotten and forgotten_people(turn, unknown.typed)) else None


def _has_an_aside(turn: Turn) -> bool:
    return without_an_aside((), turn.message.words, turn.language) is not None


def _speaker(turn: Turn, first: int) -> Mention | None:
    keys, naming = turn.message.keys, turn.language.naming
    for index in range(first, len(keys)):
        may_be_an_object = index == first or keys[index - 1] in naming.leads_to_the_speaker
        is_the_speaker = keys[index] in turn.language.grammar.first_person
        if is_the_speaker and (may_be_an_object or keys[index] not in naming.speaker_as_object):
            return mention_at(turn, index, leading=False)
    return None
