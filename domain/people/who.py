"""Who is meant: the known name, card number or "me" at one place in a message, and the value that stands for them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto

from ..model.access import Right
from ..model.records import Person
from ..model.value import Value
from ..notebook.turn import Turn
from ..reading.name_keys import Key, is_whole_name, name_key
from ..reading.terms import Term
from ..text.message import NO_WORD
from ..text.words import key_of
from .kin import Kin

MOST_CANDIDATES = 20
_MOST_WORDS = 100


class Match(Enum):
    EXACT = auto()
    OWNER = auto()
    """`me`, whose card may not exist yet."""
    CLOSE = auto()
    OTHER_SURNAME = auto()
    NAMESAKE = auto()
    """The name is known, but someone new may well be meant."""
    UNKNOWN = auto()
    NEW = auto()
    """Said to be someone new."""
    JUST_SHOWN = auto()
    """No name was given, but the last reply was about them."""


class Mention(Value):
    """Words of a message that name someone, and everyone they could mean."""

    match: Match
    first: int
    last: int
    start: int
    end: int
    """Past any closing quotation mark and possessive ending."""
    typed: str
    people: tuple[Person, ...] = ()
    possessive: bool = False
    is_marked: bool = False
    """In quotes or by card number, so there is no doubt where it ends."""
    revision: int | None = None


def spanning(turn: Turn, first: int, last: int, match: Match, people: Iterable[Person] = ()) -> Mention:
    message, unique = turn.message, tuple({person.id: person for person in people}.values())
    start, final = message[first].start, message[last - 1]
    return Mention(match, first, last, start, final.end, message.typed(first, last), unique, final.possessive)


def mention_at(turn: Turn, index: int, *, leading: bool) -> Mention | None:
    """A surname alone counts only in the `leading` place or with 's."""
    return turn.once(_mention_at, index, leading)


def _mention_at(turn: Turn, index: int, leading: bool) -> Mention | None:  # noqa: FBT001 - a part of a key
    word = turn.message[index]
    if not word.key:
        return None
    if word.key.startswith("#"):
        return _card_number(turn, index)
    quoted = quoted_at(turn, index)
    if quoted and quoted.people:
        return quoted
    found = _longest_run(turn, index, leading=leading)
    if word.key in turn.language.grammar.first_person and (found is None or found.last == index + 1):
        return _owner(turn, index)
    if found is None:
        return _owners_relative(turn, index, leading=leading)
    return None if quoted and found.last < quoted.last else found


def quoted_at(turn: Turn, index: int) -> Mention | None:
    """A name in quotes prefers the card with exactly that whole name."""
    message = turn.message
    if (quotation := message.quoted(index)) is None:
        return None
    last, end = quotation
    words, typed = message.key(index, last), message.text[message[index].start : end - 1].strip()
    people = called(turn, words)
    people = [p for p in people if p.name == typed] or [p for p in people if is_whole_name(p, words)] or people
    ending = turn.language.naming.bare_possessive
    possessive = message[last].key == ending and message[last].start == end + 1 and message.text[end] in "'’"
    if possessive:
        last, end = last + 1, message[last].end
    match, start = Match.EXACT if people else Match.UNKNOWN, message[index].start - 1
    return Mention(match, index, last, start, end, typed, tuple(people), possessive, is_marked=True)


def called(turn: Turn, words: str) -> list[Person]:
    """Everyone who goes by these folded words."""
    return list(turn.view.people_with(name_key(words)))


def forgotten_people(turn: Turn, name: str) -> Sequence[Person]:
    words = key_of(name)
    if words.startswith("#") and " " not in words:
        person = turn.everything.person(int(words[1:].partition("@")[0]))
        return [person] if person and person.forgotten else []
    return turn.everything.people_with(Key.FORGOTTEN + words, MOST_CANDIDATES)


def _card_number(turn: Turn, index: int) -> Mention:
    number, _, revision = turn.message[index].key[1:].partition("@")
    person = turn.view.person(int(number)) if turn.caller.may(Right.MANAGE) else None
    found = spanning(turn, index, index + 1, Match.EXACT if person else Match.UNKNOWN, [person] if person else [])
    return replace(found, typed=f"#{number}", is_marked=True, revision=int(revision) if revision else None)


def _owner(turn: Turn, index: int) -> Mention | None:
    if not turn.caller.me_is_the_owner:
        return None
    found = spanning(turn, index, index + 1, Match.OWNER, turn.view.people_with(Key.OWNER))
    return replace(found, possessive=turn.message[index].key in turn.language.grammar.mine)


def _owners_relative(turn: Turn, index: int, *, leading: bool) -> Mention | None:
    """A bare "Mum" is whoever is the owner's mum. Others, such as "Auntie", count only first or with 's."""
    word, before, language = turn.message[index], turn.message[index - 1], turn.language
    key = (
        word.key
        if word.key in language.typing.own_relatives
        else word.key.removesuffix(language.naming.bare_possessive)
    )
    is_anywhere = key in language.typing.own_relatives
    if not (is_anywhere or ((leading or word.possessive) and language.is_listed_name(word.key))):
        return None
    is_someone_elses = before.possessive and before.key not in language.grammar.question_words
    if is_someone_elses or before.key in language.statements.determiners or before.key in language.grammar.articles:
        return None
    if (
        language.relation_at(turn.message.keys, index) != index + 1
        or (mention := linked_to_owner(turn, index, index + 1)) is None
    ):
        return None
    return replace(mention, possessive=word.possessive or (is_anywhere and key != word.key))


def linked_to_owner(turn: Turn, first: int, last: int) -> Mention | None:
    """The people who are this relation of the owner."""
    owners = turn.view.people_with(Key.OWNER) if turn.caller.me_is_the_owner else ()
    names = turn.language.names_in(turn.message.keys[first:last])
    wanted = Term(first, last, names=names, topics=turn.language.topics.closure(names))
    people = [one.person for owner in owners for one in Kin(turn).relatives(owner, wanted)]
    return spanning(turn, first, last, Match.EXACT, people) if people else None


def _longest_run(turn: Turn, first: int, *, leading: bool) -> Mention | None:
    message, last = turn.message, first + 1
    may_be_a_surname = leading or message[last].possessive
    while last - first < _MOST_WORDS and _may_go_on(turn, first, last, surnames=may_be_a_surname):
        last += 1
    for end in range(last, first, -1):
        words = message.key(first, end)
        if people := _going_by(turn, words, surnames=leading or message[end - 1].possessive):
            return spanning(turn, first, end, Match.EXACT, people)
        bare = words.removesuffix(turn.language.naming.bare_possessive)
        if _may_lack_apostrophe(turn, end - 1) and (people := _going_by(turn, bare, surnames=end > first + 1)):
            return replace(spanning(turn, first, end, Match.EXACT, people), possessive=True)
    return None


def _may_go_on(turn: Turn, first: int, last: int, *, surnames: bool) -> bool:
    """Whether some name starts with these words, and has more."""
    word, starting = turn.message[last], turn.everything.keys_starting
    if word is NO_WORD or ":" in word.gap or "\n" in word.gap:
        return False
    words = turn.message.key(first, last) + " "
    return bool(starting(Key.WORDS + words, 1) or (surnames and starting(Key.SURNAME + words, 1)))


def _going_by(turn: Turn, words: str, *, surnames: bool) -> Sequence[Person]:
    people = turn.view.people_with(name_key(words), MOST_CANDIDATES + 1)
    return [*people, *turn.view.people_with(Key.SURNAME + words, MOST_CANDIDATES + 1)] if surnames else people


def _may_lack_apostrophe(turn: Turn, index: int) -> bool:
    """Whether this could be "Mels" in "Mels dog". "Andreas" is never Andrea's."""
    word, following, language = turn.message[index], turn.message[index + 1], turn.language
    bare = word.key.removesuffix(language.naming.bare_possessive)
    if len(bare) < 2 or bare == word.key or word.possessive or not following.key:
        return False
    if language.is_listed_name(word.key) or (language.knows(word.key) and not language.is_name_like(bare)):
        return False
    is_contracted = not word.capitalised and language.naming.follows_a_contraction.match(following.key)
    # "mels bday is 3 may and sams is 19 oct", "water mels plants"
    is_led_to = index > 0 and not language.knows(word.key) and language.is_s_form(following.key)
    return (
        bool(is_contracted)
        or is_led_to
        or not language.is_finite_verb(following.key)
        or language.is_detail(following.key)
    )


# As a value that a command can carry


class Found(Value):
    person_id: int
    as_of: int | None = None
    """The change after which it was offered. The command is refused once the card has changed again."""


class Several(Value):
    """Those whom the typed words may mean. It is asked about even if there is only one."""

    typed: str
    match: Match
    person_ids: tuple[int, ...]


class Nobody(Value):
    typed: str


class Me(Value):
    """The owner, who has no card yet."""


class New(Value):
    """Someone who is to get a card."""

    name: str


Who = Found | Several | Nobody | Me | New


def who_is(mention: Mention) -> Who:
    if mention.match is Match.NEW:
        return New(mention.typed)
    if not mention.people:
        return Me() if mention.match is Match.OWNER else Nobody(mention.typed)
    if mention.match in (Match.EXACT, Match.OWNER) and len(mention.people) == 1:
        return Found(mention.people[0].id, mention.revision)
    return Several(mention.typed, mention.match, tuple(person.id for person in mention.people))


def narrowed(who: Who, is_likely: Callable[[int], bool]) -> Who:
    """Of several, only those whose id is likely, if any is."""
    if not isinstance(who, Several) or not (ids := tuple(filter(is_likely, who.person_ids))):
        return who
    return Found(ids[0]) if len(ids) == 1 and who.match is Match.EXACT else replace(who, person_ids=ids)


def found(person: Person, as_of: int | None = None) -> Found:
    return Found(person.id, as_of)


def the_owner(turn: Turn) -> Found | Me:
    return next(map(found, turn.view.people_with(Key.OWNER)), Me())
