"""Reads who a clause is about. A name counts only if it is exact, and just one person could be meant."""

from dataclasses import dataclass

from ..language.grammar import FAMILY_TITLES, NAMES_AMONG_SMALL_WORDS, SMALL_WORDS
from ..model.records import Person
from ..notebook.turn import Turn
from ..people.mention import Match, called, linked_to_owner, mention_at
from ..reading.name_keys import Key, is_whole_name, name_words
from .sieve import Sieve

_DESCRIBES = frozenset("best good close old dear oldest former ex next door twin lovely work".split())
_ONE_OF_MANY = frozenset({"friend", "colleague", "neighbour", "cousin", "classmate"})
_ROLES = frozenset({"relation", "occupation", "client"})
_LONGEST_LIST = 6


@dataclass(frozen=True, slots=True)
class Named:
    """Words that stand for somebody, known or not."""

    last: int
    person: Person | None
    bare_name: str = ""
    """The key of a name of one word with nothing to confirm it, which might be a product's or another person's."""


class Subjects:
    """Reads `turn.message`."""

    def __init__(self, turn: Turn, sieve: Sieve, *, is_agents_wording: bool) -> None:
        self._sieve = sieve
        self._turn, self._message, self._is_agents_wording = turn, turn.message, is_agents_wording

    def listed_at(self, first: int) -> list[Named]:
        """One subject, or those of "Mel, Tom and my sister"."""
        message, found = self._message, list[Named]()
        is_last = False
        while len(found) < _LONGEST_LIST and (named := self.one_at(first) or self._stranger_at(first)):
            found.append(named)
            if is_last:
                return found
            after = message[named.last]
            is_last = after.key == "and" or "&" in after.gap
            if message[named.last - 1].possessive or not (is_last or "," in after.gap):
                break
            first = named.last + (after.key == "and")
        return found[:1]

    def one_at(self, first: int) -> Named | None:
        if (role := self.past_my(first)) is None:
            return self.name_at(first)
        if (last := self.past_role(role)) is None:
            return None
        message = self._message
        linked = self._linked(role, last)
        if not message[last - 1].possessive and message[last].gap.strip(" \n*_") in ("", ",", "("):
            if named := self.name_at(last, among=linked):
                return Named(named.last, named.person)
            if stranger := self._stranger_at(last):
                return stranger
        topics = self._turn.language.topics_of(message.keys[role:last])
        head = message[last - 1].key
        is_plain = self._turn.language.relation_at(message.keys[:last], role) == last and not head.endswith("s")
        is_one = len(linked) == 1 and (is_plain or head == "boss") and topics.isdisjoint(_ONE_OF_MANY)
        return Named(last, linked[0] if is_one else None)

    def name_at(self, first: int, among: tuple[Person, ...] = ()) -> Named | None:
        message, word = self._message, self._message[first]
        if word.key in SMALL_WORDS and not (word.key in NAMES_AMONG_SMALL_WORDS and word.capitalised):
            return None
        if word.key in FAMILY_TITLES and (titled := self._after_a_title(first)):
            return titled
        mention = mention_at(self._turn, first, leading=True) if self._sieve.has(word.key) else None
        if mention is None or mention.match is not Match.EXACT or mention.is_marked:
            return None
        is_one_word = mention.last == first + 1
        if is_one_word and not word.capitalised and not self._turn.language.is_name_like(word.key):
            return None
        message[mention.last - 1].possessive = mention.possessive  # "Mels dog" lacks only the apostrophe
        after = message[mention.last]
        if not mention.possessive and (after.gap == "-" or self._is_a_surname(mention.last)):
            return None
        people = [person for person in mention.people if person in among] or mention.people
        person = people[0] if len(people) == 1 and not people[0].is_owner else None
        if person and self._is_only_a_surname(message.key(first, mention.last), person):
            return None
        return Named(mention.last, person, word.key if is_one_word else "")

    def past_my(self, first: int) -> int | None:
        message = self._message
        if not self._is_agents_wording:
            return first + 1 if message[first].key in ("my", "our") else None
        first += message[first].key == "the"
        word = message[first]
        is_owners = word.possessive and (word.key in ("user", "owner") or self._is_owners_name(word.key))
        return first + 1 if is_owners or word.key in ("users", "my") else None

    def past_role(self, first: int) -> int | None:
        """The index past "sister", "best friend" or "dentist"."""
        message, language = self._message, self._turn.language
        for index in range(first, first + 3):
            key = message[index].key
            last, phrase = language.phrase_at(message.keys, index)
            if phrase and not phrase.names:  # "manager is" is a phrase too, but no name for anything
                last, phrase = language.phrase_at(message.keys[: last - 1], index)
            describes = key in _DESCRIBES or language.has_a_form_in(language.vocabulary.describes_a_relation, key)
            if phrase and not _ROLES.isdisjoint(language.topics.closure(phrase.names)):
                return (describes and self.past_role(last)) or last
            if not describes:
                break
        return None

    def _linked(self, first: int, last: int) -> tuple[Person, ...]:
        is_relation = self._turn.language.names_in(self._message.keys[first:last])
        mention = linked_to_owner(self._turn, first, last) if is_relation else None
        if mention:
            return mention.people
        # An address book often has a card that is simply called "Mum".
        words = self._message.key(first, last)
        return tuple(person for person in called(self._turn, words) if is_whole_name(person, words))

    def _after_a_title(self, first: int) -> Named | None:
        whole = mention_at(self._turn, first, leading=False)
        if (whole and whole.last > first + 1) or self._message[first].possessive or self._message[first + 1].gap != " ":
            return None
        return None if self._message[first + 1].key in FAMILY_TITLES else self.name_at(first + 1)

    def _stranger_at(self, first: int) -> Named | None:
        if not self._looks_like_a_name(first):
            return None
        return Named(first + 1 + (not self._message[first].possessive and self._is_a_surname(first + 1)), None)

    def _is_a_surname(self, index: int) -> bool:
        word = self._message[index]
        return word.gap.isspace() and word.capitalised and word.key not in SMALL_WORDS and not word.text.isupper()

    def _looks_like_a_name(self, index: int) -> bool:
        word = self._message[index]
        return (
            word.capitalised and word.key not in SMALL_WORDS | {"user"} and self._turn.language.is_name_like(word.key)
        )

    def _is_only_a_surname(self, key: str, person: Person) -> bool:
        """As in "Parkinson's runs in the family"."""
        return person in self._turn.notebook.people_with(Key.SURNAME + key) and person not in called(self._turn, key)

    def _is_owners_name(self, key: str) -> bool:
        return any(key in name_words(owner) for owner in self._turn.notebook.people_with(Key.OWNER))
