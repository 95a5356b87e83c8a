"""Reads who a clause is about. A name counts only if it is exact, and just one person could be meant."""

from dataclasses import dataclass, replace

from ..language.topics import Topic
from ..model.records import Person
from ..notebook.turn import Turn
from ..people.mention import Match, called, linked_to_owner, mention_at
from ..reading.name_keys import Key, is_whole_name, name_words

_ONE_OF_MANY = frozenset({Topic.FRIEND, Topic.COLLEAGUE, Topic.NEIGHBOUR, Topic.COUSIN, Topic.CLASSMATE})
_ROLES = frozenset({Topic.RELATION, Topic.OCCUPATION, Topic.CLIENT})
_LONGEST_LIST = 6


@dataclass(frozen=True, slots=True)
class Named:
    """Words that stand for somebody, known or not."""

    last: int
    person: Person | None = None
    possessive: bool = False
    bare_name: str = ""
    """The key of a name of one word with nothing to confirm it, which might be a product's or another person's."""


class Subjects:
    """Reads `turn.message`."""

    def __init__(self, turn: Turn, *, is_agents_wording: bool) -> None:
        self._turn, self._message, self._is_agents_wording = turn, turn.message, is_agents_wording
        self._language, self._grammar, self._prose = turn.language, turn.language.grammar, turn.language.prose

    def listed_at(self, first: int) -> list[Named]:
        """One subject, or those of "Mel, Tom and my sister"."""
        found, is_last = list[Named](), False
        while len(found) < _LONGEST_LIST and (named := self.one_at(first) or self._stranger_at(first)):
            found.append(named)
            if is_last:
                return found
            first, gap = self._message.past(named.last, self._prose.adds), self._message[named.last].gap
            is_last = first > named.last or "&" in gap
            if named.possessive or not (is_last or "," in gap):
                break
        return found[:1]

    def one_at(self, first: int) -> Named | None:
        if (role := self._past_my(first)) == first:
            return self.name_at(first)
        if (last := self.past_role(role)) is None:
            return None
        message, language, linked = self._message, self._language, self._linked(role, last)
        head = message[last - 1]
        may_be_named = not head.possessive and message[last].gap.strip(" \n*_") in ("", ",", "(")
        if may_be_named and (named := self.name_at(last, among=linked) or self._stranger_at(last)):
            return replace(named, bare_name="")
        is_plural = head.key[-1] in self._grammar.plural_letters and len(language.plain_forms(head.key)) > 1
        is_plain = language.relation_at(message.keys[:last], role) == last and not is_plural
        is_one = len(linked) == 1 and is_plain and _ONE_OF_MANY.isdisjoint(language.topics_of(message.keys[role:last]))
        return Named(last, linked[0] if is_one else None, head.possessive)

    def name_at(self, first: int, among: tuple[Person, ...] = ()) -> Named | None:
        message, word, grammar = self._message, self._message[first], self._grammar
        if word.key in grammar.small_words and not (word.key in grammar.names_among_small_words and word.capitalised):
            return None
        mention = mention_at(self._turn, first, leading=True)
        is_one_word = mention is None or mention.last == first + 1
        is_title = word.key in grammar.family_titles and not word.possessive and message[first + 1].gap == " "
        if is_title and is_one_word and (titled := self.name_at(first + 1)):
            return titled
        if mention is None or mention.match is not Match.EXACT or mention.is_marked:
            return None
        if is_one_word and not word.capitalised and not self._language.is_name_like(word.key):
            return None
        if not mention.possessive and (message[mention.last].gap == "-" or self._is_a_surname(mention.last)):
            return None
        people = [person for person in mention.people if person in among] or mention.people
        person = people[0] if len(people) == 1 and not people[0].is_owner else None
        if person and self._is_only_a_surname(message.key(first, mention.last), person):
            return None
        return Named(mention.last, person, mention.possessive, word.key if is_one_word else "")

    def past_role(self, first: int) -> int | None:
        """The index past "sister", "best friend" or "dentist"."""
        keys, language = self._message.keys, self._language
        for index, key in enumerate(keys[first : first + 3], first):
            last, phrase = language.phrase_at(keys, index)
            if phrase and not phrase.names:  # "manager is" is a phrase too, but no name for anything
                last, phrase = language.phrase_at(keys[: last - 1], index)
            describes = key in self._prose.describes_a_role or key in language.vocabulary.describes_a_relation
            if phrase and not _ROLES.isdisjoint(language.topics.closure(phrase.names)):
                return (describes and self.past_role(last)) or last
            if not describes:
                break
        return None

    def _past_my(self, first: int) -> int:
        message, prose = self._message, self._prose
        if not self._is_agents_wording:
            return message.past(first, prose.the_owners)
        at = message.past(first, self._grammar.articles)
        names = prose.the_user.union(*map(name_words, self._turn.view.people_with(Key.OWNER)))
        return at + 1 if message[at].possessive and message[at].key in names else message.past(first, prose.the_users)

    def _linked(self, first: int, last: int) -> tuple[Person, ...]:
        is_relation = self._language.names_in(self._message.keys[first:last])
        if is_relation and (mention := linked_to_owner(self._turn, first, last)):
            return mention.people
        # An address book often has a card that is simply called "Mum".
        words = self._message.key(first, last)
        return tuple(person for person in called(self._turn, words) if is_whole_name(person, words))

    def _stranger_at(self, first: int) -> Named | None:
        word, language = self._message[first], self._language
        if not word.capitalised or language.is_small(word.key) or not language.is_name_like(word.key):
            return None
        last = first + 2 if not word.possessive and self._is_a_surname(first + 1) else first + 1
        return None if word.key in self._prose.the_user else Named(last, None, self._message[last - 1].possessive)

    def _is_a_surname(self, index: int) -> bool:
        word = self._message[index]
        return (
            word.gap.isspace() and word.capitalised and not (self._language.is_small(word.key) or word.text.isupper())
        )

    def _is_only_a_surname(self, key: str, person: Person) -> bool:
        """As in "Parkinson's runs in the family"."""
        return person in self._turn.view.people_with(Key.SURNAME + key) and person not in called(self._turn, key)
