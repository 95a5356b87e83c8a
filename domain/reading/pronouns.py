"""Whom "she", "his" and "I" mean, where a line tells of someone besides its own person.

The person's sex is not known, so the line must show it. A pronoun that could mean either is taken for the other one.
The line is then shown beside an answer, where a wrong guess the other way would put it in the answer.
"""

from typing import NamedTuple

from ..language.language import Language
from ..language.topics import Topic, Trait
from ..text.message import Message
from .facts import Fact, Holder
from .terms import Term

_SEXES = frozenset({Trait.FEMALE, Trait.MALE})
_OF_A_LIFE = frozenset({
    Topic.HEALTH, Topic.DIET, Topic.TEETOTAL, Topic.PREGNANCY, Topic.OCCUPATION, Topic.JOB, Topic.HOME, Topic.ORIGIN,
    Topic.DRIVING, Topic.FOLLOWING, Topic.SPEAKING,
})  # fmt: skip


class _Other(NamedTuple):
    fact: Fact
    sex: Trait | None
    is_one: bool = True
    """Several people are no "she"."""


class Pronouns:
    """It is told each fact in turn, and so knows who has been mentioned so far."""

    def __init__(self, text: Message, holder: Holder, language: Language) -> None:
        self._text, self._holder, self._language, self._lists = text, holder, language, language.statements
        self._are_needed = not self._lists.points_at_someone.isdisjoint(text.keys)
        self._others: list[_Other] = []
        self._holders_sex: Trait | None = None

    @property
    def latest(self) -> Fact | None:
        """Whom a "who" would mean."""
        return self._others[-1].fact if self._others else None

    def is_one(self, at: int) -> bool:
        return self._sex_at(at) is not None

    def is_a_given_name(self, at: int) -> bool:
        """Of someone else."""
        return self._text[at].capitalised and self._sex_by_name(at) is not None

    def note(self, fact: Fact, *, is_subject: bool) -> None:
        """The owner of a thing, and a pet, count only as a subject: not in "met at Dave's party, he is a nurse"."""
        final = self._text[fact.last - 1]
        if not self._are_needed or fact.is_role or ((final.possessive or Topic.PET in fact.topics) and not is_subject):
            return
        if self._is_a_go_between(fact):
            return
        if is_someone(fact):
            is_several = bool(fact.names) and final.key not in self._language.plain_forms(final.key)[-1:]
            self._others.append(_Other(fact, next(map(Trait, fact.topics & _SEXES), None), not is_several))
        elif self._is_a_name(fact):
            self._note_a_name(fact)
        elif is_subject and fact.topics.isdisjoint({Trait.HOLDER, Topic.WORKPLACE_KIND}):
            self._others.append(_Other(fact, None))

    def whose_from(self, at: int, owner: Fact | None) -> Fact | None:
        """Whose the facts are from this pronoun on. None for the holder."""
        sex, key, lists = self._sex_at(at), self._text.keys[at], self._lists
        is_a_subject, others = key in lists.female or key in lists.male, [x for x in reversed(self._others) if x.is_one]
        if self._text[at - 1].key in lists.saying:  # "doctor says she has asthma"
            others = [one for one in others if Topic.OCCUPATION not in one.fact.topics]
        alike, unknown = (next((x.fact for x in others if x.sex is one), None) for one in (sex, None))
        if self._holders_sex not in (None, sex):
            return (alike or unknown or owner) if is_a_subject or key in lists.theirs else owner
        if alike is None and not (is_a_subject and unknown and (unknown is owner or self._holders_sex is None)):
            self._holders_sex = sex
            return owner if owner is unknown and not is_a_subject else None
        if is_a_subject:
            return alike or unknown
        return owner or (alike if self._holders_sex is None and key in lists.theirs else None)

    def speaker_of(self, term: Term, clause: int) -> Fact | None:
        """The "I" of "swapped plates as I'm allergic". One that opens a line may be the person's own words."""
        text, lists = self._text, self._lists
        if self._holder.is_the_owner or term.topics.isdisjoint(_OF_A_LIFE):
            return None
        for at in range(term.first - 1, max(clause, 1) - 1, -1):
            if text.keys[at] in lists.speaker_as_a_subject:
                return Fact(at, at + 1)
            if text.keys[at] not in lists.between_a_subject_and_its_fact or text[at + 1].gap != " ":
                break
        return None

    def _note_a_name(self, name: Fact) -> None:
        """It is that of someone already mentioned in "friend Tom" and "carer is Grace"."""
        sex, last = self._sex_by_name(name.first), self._others[-1] if self._others else None
        if last and self._text.past(last.fact.last, self._lists.announces_a_name | self._lists.is_) == name.first:
            self._others[-1] = last._replace(sex=last.sex or sex)
        else:
            is_the_owners = name.owner and self._text[name.first - 1].key in self._lists.leads_to_a_name
            self._others.append(_Other(name.owner if name.owner and is_the_owners else name, sex))

    def _is_a_go_between(self, name: Fact) -> bool:
        """As Anna is in "met through Anna, she's a nurse"."""
        around = self._text.key(max(name.first - 2, 0), name.first), self._text[name.last].key
        is_a_name = self._text[name.first].capitalised and not name.topics
        return is_a_name and any(map(self._lists.beside_a_go_between.search, around))

    def _is_a_name(self, fact: Fact) -> bool:
        word, before = self._text[fact.first], self._text[fact.first - 1].key
        is_a_word = bool(fact.topics) or (not word.capitalised and self._language.knows(word.key))
        is_a_place = before in self._lists.leads_to_a_place and before not in self._lists.leads_to_a_person
        if word.key in self._holder.names or is_a_word or is_a_place:
            return False
        is_brought_in = before in self._lists.brings_someone_in or before in self._language.grammar.titles
        return self._sex_by_name(fact.first) is not None or (word.capitalised and is_brought_in)

    def _sex_at(self, at: int) -> Trait | None:
        key = self._text[at].key
        return Trait.FEMALE if key in self._lists.of_a_woman else Trait.MALE if key in self._lists.of_a_man else None

    def _sex_by_name(self, at: int) -> Trait | None:
        key = self._text[at].key
        if key in self._holder.names or not self._language.is_name_like(key):
            return None
        names = self._language.given_names
        return Trait.FEMALE if key in names.women else Trait.MALE if key in names.men else None


def is_someone(term: Term | Fact) -> bool:
    return Topic.RELATION in term.topics or Topic.STRANGER in term.topics
