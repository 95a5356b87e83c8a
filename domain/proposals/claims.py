"""Finds the clauses of one statement that say something lasting, and the known people whom they are about."""

import re
from collections.abc import Callable, Iterator

from ..language.grammar import SMALL_WORDS
from ..notebook.turn import Turn
from ..reading.dates import MONTHS
from ..text.words import Word
from . import wordings
from .clauses import AFTER_A_LABEL, clause_at, clause_starts, folded, verb_places
from .details import gives_a_detail
from .lasting import Lasting, how_lasting, is_of_home_life
from .nouns import topics_in
from .sieve import Sieve
from .subjects import Named, Subjects

_THEIRS_TO_NOTE = frozenset({"family", "pet"})
_TELLS_A_JOB = re.compile(r"(?:\S+ )?(?:is (?:a|an|my|our)|work(?:s|ed) (?:at|as|for)|teaches) ")
_LEADS_TO_A_PERSON = frozenset("for with to from met saw visiting seeing invited inviting hosting".split())


class Claims:
    """Reads `turn.message`."""

    def __init__(self, turn: Turn, sieve: Sieve, *, is_agents_wording: bool, is_about_code: Callable[[], bool]) -> None:
        self._is_about_code = is_about_code
        self._message, self._language = turn.message, turn.language
        self._subjects = Subjects(turn, sieve, is_agents_wording=is_agents_wording)

    def people(self) -> Iterator[Named]:
        for first in clause_starts(self._message, self._language):
            subjects = self._subjects.listed_at(first)
            yield from self._about(subjects) if subjects else self._tied_to_the_owner(first)
        for index, key in enumerate(self._message.keys):
            if key == "who" and "," in self._message[index].gap:
                yield from self._described_at(index)

    def _described_at(self, who: int) -> list[Named]:
        """As in "I'm cooking for Tom, who is vegan"."""
        for first in range(max(who - 5, 1), who):
            named = self._subjects.one_at(first) if self._message[first - 1].key in _LEADS_TO_A_PERSON else None
            if named and named.last == who and not self._message[who - 1].possessive:
                return [named] if self._lasts([named], who + 1) else []
        return []

    def _about(self, subjects: list[Named]) -> list[Named]:
        message, last = self._message, subjects[-1].last
        if message[last - 1].possessive:
            return self._about_theirs(subjects)
        if message[last].key in ("and", "i") and message[last + 1].key in ("i", "me"):
            last += 2
        elif message[last].key == "and" and message[last + 1].key in ("her", "his"):
            last = self._subjects.past_role(last + 2) or last
            if partner := self._subjects.name_at(last):
                subjects, last = [*subjects, partner], partner.last
        if last != subjects[-1].last:
            subjects = [*subjects, Named(last, None)]
        if not any(named.person for named in subjects):
            return self._others(last) if self._lasts(subjects, last) else self._given_a_role(subjects[0], last)
        for verb in verb_places(message, self._language, last):
            if self._lasts(subjects, verb):
                return [*subjects, *self._others(verb)]
        is_label = AFTER_A_LABEL.search(message[last].gap)
        if is_label and (
            self._lasts(subjects, last, after_is=True) or gives_a_detail(message, self._language, last, labelled=True)
        ):
            return subjects
        return [*subjects, *others] if (others := self._given_a_role(subjects[0], last)) else []

    def _about_theirs(self, subjects: list[Named]) -> list[Named]:
        """After "Mel's", which may also be "Mel is" or "Mel has"."""
        message, first = self._message, subjects[-1].last
        if gives_a_detail(message, self._language, first):
            return subjects
        if (last := self._subjects.past_role(first)) is None:
            is_perfect = message[first].key in ("got", "been", "lived", "worked", "always", "never")
            lasts = self._lasts(subjects, first, after_is=not is_perfect, with_has=is_perfect)
            is_thing = message[first + 1].key in ("is", "are", "was", "has")
            return [*subjects, *self._others(first)] if lasts and not is_thing else []
        is_near = not _THEIRS_TO_NOTE.isdisjoint(topics_in(message.words[first:last], self._language))
        if message[last - 1].possessive:
            return subjects if is_near and gives_a_detail(message, self._language, last) else []
        if called := self._called(last):
            return [*subjects, *self._if_a_person(called, first, last)]
        if not is_near:
            return []
        named = self._subjects.name_at(last)
        past_name = (
            named.last if named else last + (message[last].capitalised or not self._language.knows(message[last].key))
        )
        theirs = [*subjects, Named(past_name, None)]
        if any(self._lasts(theirs, verb) for verb in verb_places(message, self._language, past_name)):
            return [*subjects, *(self._if_a_person(named, first, last) if named else [])]
        return []

    def _if_a_person(self, named: Named, first: int, last: int) -> list[Named]:
        """Mel's dog Max is not the Max who has a card."""
        is_pet = "pet" in topics_in(self._message.words[first:last], self._language)
        return [] if is_pet and named.bare_name else [named]

    def _given_a_role(self, subject: Named, last: int) -> list[Named]:
        """As in "my dentist is Dr Okoye"."""
        is_role = any(self._subjects.past_role(first) == last for first in range(max(last - 3, 0), last))
        called = self._called(last) if is_role and not subject.bare_name else None
        return self._if_a_person(called, max(last - 2, 0), last) if called and called.person else []

    def _called(self, verb: int) -> Named | None:
        message = self._message
        if message[verb].key not in ("is", "are"):
            return None
        first = message.skip(verb + 1, "called", "named")
        named = self._subjects.name_at(first)
        if named is None and (first > verb + 1 or (message[first].capitalised and message[first].key not in MONTHS)):
            named = Named(first + 1, None)
        is_whole = named and not message[named.last - 1].possessive
        return named if is_whole and not wordings.PASSING.search(folded(clause_at(self._message, verb))) else None

    def _tied_to_the_owner(self, first: int) -> list[Named]:
        if not (found := wordings.FROM_THE_OWNER.match(self._message.key(first))):
            return []
        named = self._subjects.one_at(first + found[0].count(" ") + 1)
        if named is None or self._message[named.last - 1].possessive:
            return []
        return [] if wordings.PASSING.search(folded(clause_at(self._message, first))) else [named]

    def _lasts(self, subjects: list[Named], verb: int, *, after_is: bool = False, with_has: bool = False) -> bool:
        clause = clause_at(self._message, verb)
        if with_has:
            clause = [Word("has", "has", 0, 0, " ", possessive=False), *clause]
        bare_name = subjects[0].bare_name if len(subjects) == 1 else ""
        if not clause or (bare_name and not after_is and self._is_an_order(verb)):
            return False
        lasting, said = how_lasting(clause, self._language, after_is=after_is), folded(clause)
        if lasting is Lasting.NONE:
            return False
        if wordings.SOFTWARE.search(said):
            return (
                lasting is Lasting.PERSONAL
                and bare_name not in wordings.PRODUCTS
                and _TELLS_A_JOB.match(said) is not None
            )
        if bare_name in MONTHS and said.startswith("works for"):
            return False  # "May works for the wedding"
        if bare_name in wordings.ASSISTANTS:
            return is_of_home_life(clause[not after_is :], self._language)
        return lasting is Lasting.PERSONAL or not (bare_name in wordings.PRODUCTS or self._is_about_code())

    def _is_an_order(self, verb: int) -> bool:
        """A plain verb after one name is said to them, or asks: "Mel, eat something"."""
        key = self._message[verb].key
        is_plain = self._language.is_verb(key) and not self._language.is_finite_verb(key)
        return key in ("have", "are") or (is_plain and key not in SMALL_WORDS)

    def _others(self, verb: int) -> list[Named]:
        """Those to whom the clause ties its subject: "is married to Tom", "is Tom's sister"."""
        message, others = self._message, []
        for index in range(verb + 1, verb + len(clause_at(self._message, verb))):
            is_placed = message[index - 1].key in ("is", "was", "are") or self._follows_a_tie(verb, index)
            if is_placed and (named := self._subjects.one_at(index)):
                is_owner = message[named.last - 1].possessive
                if self._subjects.past_role(named.last) if is_owner else self._follows_a_tie(verb, index):
                    others.append(named)
        return others

    def _follows_a_tie(self, verb: int, index: int) -> bool:
        return any(
            wordings.TIES.fullmatch(self._message.key(first, index)) for first in range(max(verb, index - 2), index)
        )
