"""Finds the clauses of one statement that say something lasting, and the known people whom they are about."""

import re
from collections.abc import Callable, Iterator, Sequence

from ..language.topics import Topic
from ..notebook.turn import Turn
from ..text.words import Word, split_words
from .clauses import AFTER_A_LABEL, PAUSE, clause_at, clause_starts
from .lasting import Judge, Lasting, folded
from .subjects import Named, Subjects

_CLOSES_AN_ASIDE = re.compile(r"[,)–—]")
_LONGEST_ASIDE, _LONGEST_NAME, _LONGEST_ROLE = 10, 5, 3


class Claims:
    """Reads `turn.message`."""

    def __init__(self, turn: Turn, subjects: Subjects, is_about_code: Callable[[], bool]) -> None:
        self._message, self._language, self._prose = turn.message, turn.language, turn.language.prose
        self._subjects, self._judge, self._is_about_code = subjects, Judge(turn.language), is_about_code

    def people(self) -> Iterator[Named]:
        for first in clause_starts(self._message, self._language):
            subjects = self._subjects.listed_at(first)
            yield from self._about(subjects, first) if subjects else self._tied_to_the_owner(first)
        for index, word in enumerate(self._message.words):
            if word.key in self._prose.relative_pronouns and "," in word.gap:
                yield from self._described_at(index)

    def _clause(self, first: int) -> Sequence[Word]:
        return clause_at(self._message, self._language, first)

    def _is_passing(self, first: int) -> bool:
        return self._prose.passing.search(folded(self._clause(first))) is not None

    def _described_at(self, who: int) -> Iterator[Named]:
        """As in "I'm cooking for Tom, who is vegan"."""
        for first in range(max(who - _LONGEST_NAME, 1), who):
            named = self._message[first - 1].key in self._prose.leads_to_a_person and self._subjects.one_at(first)
            if named and named.last == who and not named.possessive and self._lasts([named], who + 1):
                yield named

    def _tied_to_the_owner(self, first: int) -> list[Named]:
        """As in "I met Tom at school"."""
        found = self._prose.from_the_owner.match(self._message.key(first))
        named = found and self._subjects.one_at(first + len(found[0].split()))
        return [named] if named and not named.possessive and not self._is_passing(first) else []

    def _about(self, subjects: list[Named], first: int) -> list[Named]:
        message, prose, last = self._message, self._prose, subjects[-1].last
        if subjects[-1].possessive:
            return self._about_theirs(subjects)
        if (end := message.past(last, prose.and_the_owner)) > last:
            subjects = [*subjects, Named(end)]
        elif (role := message.past(last, prose.and_their)) > last and (end := self._subjects.past_role(role) or 0):
            subjects = [*subjects, self._subjects.name_at(end) or Named(end)]
        last = subjects[-1].last
        for verb in self._verb_places(last):
            if self._lasts(subjects, verb):
                return [*subjects, *self._others(verb)]
        is_label = AFTER_A_LABEL.search(message[last].gap)
        if is_label and (self._lasts(subjects, last, prose.unspoken_verb) or self._gives_a_detail(last, labelled=True)):
            return subjects
        # "My dentist is Dr Okoye."
        roles = (at for at in range(max(last - _LONGEST_ROLE, first), last) if self._subjects.past_role(at) == last)
        if not subjects[0].bare_name and (start := next(roles, None)) is not None:
            called = self._unless_a_pet(self._called(last), start, last)
            return [*subjects, *called] if any(named.person for named in called) else []
        return []

    def _about_theirs(self, subjects: list[Named]) -> list[Named]:
        """After "Mel's", which may also be "Mel is" or "Mel has"."""
        message, prose, first = self._message, self._prose, subjects[-1].last
        if self._gives_a_detail(first):
            return subjects
        if (last := self._subjects.past_role(first)) is None:
            lasts = self._lasts(subjects, first, prose.unspoken_before.get(message[first].key, prose.unspoken_verb))
            is_a_thing = message[first + 1].key in prose.follows_a_noun
            return [*subjects, *self._others(first)] if lasts and not is_a_thing else []
        is_near = self._judge.mentions(message.words[first:last], Topic.FAMILY, Topic.PET)
        if message[last - 1].possessive:
            return subjects if is_near and self._gives_a_detail(last) else []
        if called := self._called(last):
            return [*subjects, *self._unless_a_pet(called, first, last)]
        is_named = message[last].capitalised or not self._language.knows(message[last].key)
        theirs = self._subjects.name_at(last) or Named(last + 1 if is_named else last)
        if is_near and any(self._lasts([*subjects, theirs], verb) for verb in self._verb_places(theirs.last)):
            return [*subjects, *self._unless_a_pet(theirs, first, last)]
        return []

    def _unless_a_pet(self, named: Named | None, first: int, last: int) -> list[Named]:
        """Mel's dog Max is not the Max who has a card."""
        is_pet = self._judge.mentions(self._message.words[first:last], Topic.PET)
        return [] if named is None or (is_pet and named.bare_name) else [named]

    def _called(self, verb: int) -> Named | None:
        message = self._message
        if message[verb].key not in self._prose.equals or self._is_passing(verb):
            return None
        word = message[first := message.past(verb + 1, self._prose.calls)]
        named = self._subjects.name_at(first)
        if named is None and (first > verb + 1 or (word.capitalised and not self._prose.a_day.match(word.key))):
            named = Named(first + 1, None, word.possessive)
        return named if named and not named.possessive else None

    def _gives_a_detail(self, first: int, *, labelled: bool = False) -> bool:
        """As in "birthday is 14 March" and "new address: 4 Elm Road"."""
        message = self._message
        for start in range(first, first + _LONGEST_ROLE):
            if found := self._prose.details.match(message.key(start)):
                value = message.past(last := start + len(found[0].split()), self._prose.equals)
                is_given = value > last or labelled or ":" in message[last].gap or message[last - 1].possessive
                return is_given and self._judge.is_a_value(found[0], self._clause(value))
            if self._language.is_small(message[start].key) or message[start].possessive:
                break
        return False

    def _verb_places(self, last: int) -> Iterator[int]:
        """Straight after the subject, past an aside, or after "and"."""
        message, prose, word = self._message, self._prose, self._message[last]
        yield message.past(last, prose.relative_pronouns)
        if word.key in prose.places_a_person and not message[last + 1].capitalised:
            yield last + 2
        if self._language.is_finite_verb(word.key):
            for at in range(last + 1, last + len(self._clause(last))):
                if prose.second_verb.match(message.key(at, at + 3)) and not message[at + 1].capitalised:
                    yield at + 1
        if "(" in word.gap or (PAUSE.search(word.gap) and word.key in prose.opens_an_aside):
            closes = [at for at in range(last + 1, last + _LONGEST_ASIDE) if _CLOSES_AN_ASIDE.search(message[at].gap)]
            yield from closes[:1]

    def _lasts(self, subjects: list[Named], verb: int, unspoken: str = "") -> bool:
        prose, clause = self._prose, [*split_words(unspoken), *self._clause(verb)]
        bare_name = subjects[0].bare_name if len(subjects) == 1 else ""
        if not clause or (bare_name and self._is_an_order(clause[0].key)):
            return False
        lasting, said = self._judge.how_lasting(clause), folded(clause)
        if lasting is Lasting.NONE or prose.suits_as_a_date.match(f"{bare_name} {said}"):
            return False
        if prose.software.search(said):
            is_a_job = lasting is Lasting.PERSONAL and prose.tells_a_job.match(said) is not None
            return is_a_job and bare_name not in prose.products
        if bare_name in prose.assistants:
            return self._judge.is_of_home_life(clause[1:])
        return lasting is Lasting.PERSONAL or not (bare_name in prose.products or self._is_about_code())

    def _is_an_order(self, verb: str) -> bool:
        """A plain verb after one name is said to them, or asks: "Mel, eat something"."""
        language = self._language
        is_plain = language.is_verb(verb) and not language.is_finite_verb(verb) and not language.is_small(verb)
        return is_plain or verb in self._prose.said_to_someone

    def _others(self, verb: int) -> Iterator[Named]:
        """Those to whom the clause ties its subject: "is married to Tom", "is Tom's sister"."""
        message, prose = self._message, self._prose
        for at in range(verb + 1, verb + len(self._clause(verb))):
            is_tied = any(prose.ties.fullmatch(message.key(first, at)) for first in range(max(verb, at - 2), at))
            named = (is_tied or message[at - 1].key in prose.follows_a_noun) and self._subjects.one_at(at)
            if named and (self._subjects.past_role(named.last) if named.possessive else is_tied):
                yield named
