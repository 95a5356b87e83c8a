"""Whom "she" and "his" mean, where a line tells of someone besides its own person.

The person's sex is not known, so the line must show it. What follows a pronoun that could mean either gets an owner
that is in doubt, so the line is shown beside an answer and is never a part of one.
"""

from ..language.language import Language
from ..language.topics import SEXES, Topic, Trait
from ..text.message import Message
from ..text.words import Word
from .facts import Fact, Holder
from .terms import Term

_PEOPLE = frozenset({Topic.RELATION, Topic.STRANGER, Topic.CLIENT, Topic.PUPIL})


class Pronouns:
    """It is told each fact in turn, and so knows who has been mentioned so far."""

    def __init__(self, text: Message, holder: Holder, language: Language) -> None:
        self._text, self._holder, self._language, self._lists = text, holder, language, language.statements
        self.sexes = {at: sex for at, key in enumerate(text.keys) if (sex := self._sex_of(key))}
        """Of each "she", "his" and the like, by its index."""
        self._are_needed = bool(self.sexes) or not self._lists.relatives.isdisjoint(text.keys)
        self._others: dict[Fact, Trait | None] = {}
        """Each with their sex, where that is known."""
        self._holders_sex: Trait | None = None

    @property
    def latest(self) -> Fact | None:
        """Whom a "who" would mean."""
        return next(reversed(self._others), None)

    def is_a_given_name(self, at: int) -> bool:
        """Of someone else."""
        return self._text[at].capitalised and self._sex_by_name(at) is not None

    def note(self, fact: Fact, *, is_subject: bool) -> None:
        """A pet, and the Dave of "met at Dave's party, he is a nurse", count only as a subject."""
        if not self._are_needed or fact.is_role or self._is_a_go_between(fact) or self._is_only_told(fact):
            return
        if self._text.keys[fact.first] in self._holder.names:
            self._others.clear()
        elif is_someone(fact):
            if is_subject or self._is_another(fact):
                self._others[fact] = next(map(Trait, fact.topics & SEXES), None)
        elif self._is_a_name(fact) and (is_subject or not self._text[fact.first].possessive):
            self._note_a_name(fact)
        elif is_subject and fact.topics.isdisjoint({Trait.HOLDER, Topic.WORKPLACE_KIND}):
            self._others[fact] = None

    def whose_from(self, at: int, owner: Fact | None) -> Fact | None:
        """Whose the facts are from this pronoun on. None for the holder."""
        sex, key, lists = self.sexes[at], self._text.keys[at], self._lists
        alike = self._latest_of(sex, at)
        if key in lists.objects:  # "him" starts no fact, but may show whose sex it is
            self._holders_sex = self._holders_sex or (None if alike else sex)
            return owner if owner and self._others.get(owner) in (None, sex) else None
        if self._holders_sex not in (None, sex):
            if other := alike or self._latest_of(None, at):
                self._others[other] = sex
            return other or owner or Fact(at, at + 1, is_doubted=True)
        is_a_subject = key not in lists.theirs
        other = alike or self._may_be_meant(at, owner, is_a_subject=is_a_subject)
        if other is None or not (is_a_subject or owner or self._holders_sex is None):
            self._holders_sex = sex
            return None
        if other is owner and is_a_subject and not self._lists.having.isdisjoint(self._text.keys[: other.first]):
            goes_on = self._text[at - 1].key in lists.returns  # "has a daughter so she works part time"
            return None if goes_on else Fact(other.first, other.last, is_doubted=True)
        stays = owner is not None and (other is owner or not is_a_subject)
        return owner if stays else Fact(at, at + 1, is_doubted=True)

    def _is_only_told(self, hearer: Fact) -> bool:
        """In "told her boss she's ill" it is the teller's own news. Family are told about themselves as often."""
        text, lists, pronoun = self._text, self._lists, hearer.last
        verb = hearer.first - 1 - (text[hearer.first - 1].key in lists.determiners)
        is_told = text[pronoun].gap == " " and pronoun in self.sexes and Topic.FAMILY not in hearer.topics
        is_news = is_told and text.past(pronoun + 1, lists.advises) == pronoun + 1
        return is_news and self._language.has_a_form_in(lists.addressing, text[verb].key)

    def _latest_of(self, sex: Trait | None, pronoun: int) -> Fact | None:
        is_reported = self._text[pronoun - 1].key in self._lists.saying  # "doctor says she has asthma"
        is_a_subject = self._text.keys[pronoun] not in self._lists.theirs
        alike = (one for one, theirs in reversed(self._others.items()) if theirs is sex)
        others = (one for one in alike if not (is_a_subject and self._are_several(one)))
        return next((one for one in others if not (is_reported and Topic.OCCUPATION in one.topics)), None)

    def _are_several(self, other: Fact) -> bool:
        """Then no "she" means them, unless one is picked out: "one of her girls", "twins, Amy and Ben"."""
        is_picked = self._text[other.last].capitalised or self._text[other.first - 2].key in self._lists.picks_one
        return is_someone(other) and names_several(self._text[other.last - 1], self._language) and not is_picked

    def _may_be_meant(self, pronoun: int, owner: Fact | None, *, is_a_subject: bool) -> Fact | None:
        """Someone of unknown sex. Not the landlord, in "her landlord sold up so she moved"."""
        other = self._latest_of(None, pronoun)
        if other is owner:
            return None if self._text[pronoun - 1].key in self._lists.carries_on else other
        return other if is_a_subject and self._holders_sex is None else None

    def _is_another(self, someone: Fact) -> bool:
        """There is nobody else in "mother of twins" or "the guy next door"."""
        before = self._text.keys[: someone.first]
        leads = self._lists.leads_past | self._lists.theirs | self._lists.ours | self._lists.having
        is_brought_in = any(key in leads or self._language.is_verb(key) for key in before)
        is_a_description = self._text.keys[someone.last - 1] in self._language.grammar.prepositions
        return is_brought_in and not is_a_description and Topic.PET not in someone.topics

    def _note_a_name(self, name: Fact) -> None:
        """It is that of someone already mentioned in "friend Tom" and "carer is Grace"."""
        latest, lists = self.latest, self._lists
        is_theirs = latest and self._text.past(latest.last, lists.announces_a_name | lists.is_) == name.first
        other = latest if latest and is_theirs else name
        self._others[other] = self._others.get(other) or self._sex_by_name(name.first)

    def _is_a_go_between(self, name: Fact) -> bool:
        """As Anna is in "met through Anna, she's a nurse"."""
        around = self._text.key(max(name.first - 2, 0), name.first), self._text[name.last].key
        is_a_name = self._text[name.first].capitalised and not name.topics
        return is_a_name and any(map(self._lists.beside_a_go_between.search, around))

    def _is_a_name(self, fact: Fact) -> bool:
        word, before = self._text[fact.first], self._text[fact.first - 1].key
        if word.key in self._holder.others:
            return True
        is_a_word = bool(fact.topics) or (not word.capitalised and self._language.knows(word.key))
        if is_a_word or before in self._lists.only_before_a_place:
            return False
        is_brought_in = before in self._lists.brings_someone_in or before in self._language.grammar.titles
        return self._sex_by_name(fact.first) is not None or (word.capitalised and is_brought_in)

    def _sex_of(self, pronoun: str) -> Trait | None:
        lists = self._lists
        return Trait.FEMALE if pronoun in lists.of_a_woman else Trait.MALE if pronoun in lists.of_a_man else None

    def _sex_by_name(self, at: int) -> Trait | None:
        key = self._text[at].key
        return None if key in self._holder.names else self._language.sex_by_name(key)


def names_several(noun: Word, language: Language) -> bool:
    return not noun.possessive and language.knows(noun.key) and language.is_plural(noun.key)


def is_someone(term: Term | Fact) -> bool:
    return not _PEOPLE.isdisjoint(term.topics)
