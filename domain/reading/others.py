"""What may be said of someone else in a line, and so not of the line's own person.

"Helps a mate move to Bristol" and "works with a guy from Cork" have the words of a move and of a home town. Word order
cannot always tell whose they are, so such a fact gets an owner that is in doubt.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..language.language import Language
from ..language.topics import Topic, Trait
from ..text.message import Message
from ..text.shapes import CURRENCY_SIGNS
from .facts import Fact, Holder
from .name_keys import past_a_list_with
from .pronouns import is_someone
from .terms import Mark, Term
from .verbs import is_a_main_verb

_REACH = 12
_OF_A_LIFE = frozenset({
    Topic.HEALTH, Topic.DIET, Topic.TEETOTAL, Topic.PREGNANCY, Topic.OCCUPATION, Topic.JOB, Topic.HOME, Topic.ORIGIN,
    Topic.DRIVING, Topic.FOLLOWING, Topic.SPEAKING,
})  # fmt: skip
_OF_A_SUBJECT = _OF_A_LIFE | {Topic.ALLERGY, Topic.AGE, Topic.TURNING}
_OF_THE_WRITER = _OF_A_SUBJECT | {Topic.LIKE, Topic.DISLIKE, Topic.CAR, Topic.SPORT}
_OF_A_PERSON = frozenset({Topic.ALLERGY, Topic.DIET, Topic.DIABETES, Topic.PREGNANCY})
_NO_OTHER = frozenset({Trait.BODILY, Topic.TIME_WORD, Topic.OCCUPATION, Topic.DWELLING, Topic.RELATION})


class _Other(NamedTuple):
    first: int
    last: int
    """Past any name that follows."""
    is_indefinite: bool
    """As "a friend" is. What follows may say which one, as it need not after "her sister"."""
    is_company: bool
    """The person is with them, and so shares where they are and what they do."""


class Others:
    """`clause` is always the index at which the term's clause starts."""

    def __init__(
        self, text: Message, term_at: Mapping[int, Term], marks: Iterable[Mark], holder: Holder, language: Language
    ) -> None:
        self._marked = {at for mark in marks for at in range(mark.first, mark.last)}
        self._text, self._term_at, self._holder, self._language = text, term_at, holder, language
        self._lists, self._grammar = language.statements, language.grammar
        self._first = past_a_list_with(holder.names, text, language)  # "Mel and the kids" share what follows
        self._people = {at: last for at in range(self._first, len(text)) if (last := self._past_someone(at))}
        self._may_be_of_anyone = any(not x.topics.isdisjoint(_OF_THE_WRITER) for x in term_at.values() if x.first)
        self._pointing_back = self._grammar.third_person | holder.names

    def doubtful_owner(self, term: Term, clause: int) -> Fact | None:
        if not (self._people or self._may_be_of_anyone) or is_someone(term) or Topic.TIME_WORD in term.topics:
            return None
        ways = (self._described, self._treated, self._spoken_of_as_they, self._writer, self._other_subject)
        first = next((at for way in ways if (at := way(term, max(clause, term.first - _REACH))) is not None), None)
        return None if first is None else Fact(first, self._people.get(first, first + 1), is_doubted=True)

    def one_before(self, who: int, clause: int) -> Fact | None:
        """The client in "has a client who lives in Rome". In "is a nurse who lives in Rome" there is nobody else."""
        text, language = self._text, self._language
        before, someone = (
            text.keys[clause:who],
            next((x for x in (who - 1, who - 2) if self._people.get(x) == who), None),
        )
        if someone is not None and self._brought_in(someone, clause):
            return Fact(someone, who)
        is_doing = any(map(language.is_gerund, before[1:2]))  # "is bringing someone who"
        has_a_verb = any(language.is_verb(key) or key in self._grammar.auxiliaries for key in before[:2])
        is_another = (is_doing or self._lists.becoming.isdisjoint(before)) and self._holder.names.isdisjoint(
            before[-2:]
        )
        return Fact(who - 1, who) if has_a_verb and is_another else None

    def _past_someone(self, at: int) -> int:
        """The index past the word for a person that stands here, with their name. Otherwise 0."""
        text, term, word = self._text, self._term_at.get(at), self._text.words[at]
        if term is None or word.key in self._holder.names:
            is_the_writer = word.key in self._lists.writer_as_an_object and not self._holder.is_the_owner
            return at + 1 if is_the_writer or word.key in self._lists.anyone else 0
        is_a_noun = term.names and (is_someone(term) or Topic.OCCUPATION in term.topics)
        is_a_noun = is_a_noun or self._language.has_a_form_in(self._lists.may_be_people, word.key)
        may_be_a_name = word.capitalised and not (term.topics or text[at - 1].key in self._lists.only_before_a_place)
        is_a_name = word.key in self._holder.others or (may_be_a_name and self._language.sex_by_name(word.key))
        if not (is_a_noun or is_a_name or Topic.GIVING_BIRTH in term.topics) or text[term.last - 1].possessive:
            return 0
        name = self._term_at.get(term.last)
        is_named = name and not name.topics and text[term.last].capitalised and text[term.last].gap == " "
        return term.last + bool(is_named)

    # Each way gives the index of the other person.

    def _described(self, term: Term, clause: int) -> int | None:
        """The nearest one before it, unless the line has since turned back to its person or on to something else."""
        text, lists = self._text, self._lists
        if text[clause].key in lists.opens_an_apposition:  # "her mother, aged 94"
            clause = max(term.first - _REACH, 0)
        for at in range(term.first - 1, clause - 1, -1):
            if text.keys[at] in lists.turns_away or text.keys[at] in self._holder.names:
                break
            if at in self._people and self._people[at] <= term.first:
                other = self._brought_in(at, clause)
                return at if other and self._is_said_of(other, term) else None
        return None

    def _treated(self, term: Term, _clause: int) -> int | None:
        """The grandson of "keeps an inhaler for her grandson"."""
        text, lists = self._text, self._lists
        if Topic.MEDICINE not in term.topics or text[term.first - 1].key in lists.leads_to_a_remedy:
            return None
        for at in range(term.last, min(term.last + _REACH, len(text))):
            if text[at].follows_a_break or text.keys[at] in lists.joiners:
                break
            one = self._term_at.get(text.past(at + 1, lists.before_a_noun))
            if text.keys[at] in lists.leads_to_a_patient and one and one.names and is_someone(one):
                return one.first
        return None

    def _spoken_of_as_they(self, term: Term, clause: int) -> int | None:
        """The parents of "saw her parents, they live in Hull". After one other person, "they" means both."""
        text = self._text
        if text[text.past(clause, self._lists.joiners)].key not in self._lists.several:
            return None
        at = max((at for at in self._people if at < clause), default=None)
        is_plural = at is not None and len(self._language.plain_forms(text.keys[self._people[at] - 1])) > 1
        return at if is_plural and self._holder.names.isdisjoint(text.keys[: term.first]) else None

    def _other_subject(self, term: Term, clause: int) -> int | None:
        """Whatever "has covid", "lives in Hull" or "is 40 years old" is not the person, if a noun stands before it."""
        text, lists = self._text, self._lists
        verbs = (at for at in range(term.first, clause, -1) if is_a_main_verb(text, at, self._language))
        verb = next(verbs, clause)
        while verb > clause and text.keys[verb - 1] in lists.before_its_verb:
            verb -= 1
        told = [one for at in range(verb, term.last) if (one := self._term_at.get(at))][:2]
        is_had = self._language.has_a_form_in(lists.has_or_takes, text.keys[verb])
        if verb == clause or not any(_tells_of_a_life(one, is_had=is_had) for one in told):
            return None
        if text[verb].gap != " " or not self._pointing_back.isdisjoint(text.keys[verb : term.first]):
            return None
        first = verb
        while first > max(clause, self._first) and text.keys[first - 1] not in lists.before_a_subject:
            first -= 1
            if text[first].follows_a_break:
                break
        nouns = [one for at in range(first, verb) if (one := self._term_at.get(at))]
        if text.keys[verb - 1] in lists.anyone:
            return verb - 1
        has_a_verb = any(is_a_main_verb(text, at, self._language) for at in range(first, verb))
        is_a_subject = nouns and nouns[-1].last == verb and not has_a_verb and all(map(self._may_be_another, nouns))
        sets_the_scene = not self._grammar.prepositions.isdisjoint((text[first - 1].key, text[first].key))
        return nouns[-1].first if is_a_subject and not sets_the_scene else None

    def _writer(self, term: Term, clause: int) -> int | None:
        """The "I" of "swapped plates as I'm allergic". One that opens a line may be the person's own words."""
        text, lists = self._text, self._lists
        if self._holder.is_the_owner or term.topics.isdisjoint(_OF_THE_WRITER):
            return None
        for at in range(term.first - 1, max(clause, self._first, 1) - 1, -1):
            if text[at + 1].follows_a_break or text.keys[at] in self._pointing_back:
                break
            if text.keys[at] in lists.speaker_as_a_subject:
                return None if lists.only_reports.match(text.key(at + 1)) else at
        return None

    def _may_be_another(self, noun: Term) -> bool:
        """It is no label, part of the body or time, nor what a terse note calls the person: "nurse lives in Ware"."""
        language, key = self._language, self._text.keys[noun.first]
        is_theirs = language.topics.has_a_detail(noun.names) or not noun.topics.isdisjoint(_NO_OTHER)
        is_no_noun = not key.isalpha() or self._lists.before_a_verb.match(key) or noun.first in self._marked
        return not (is_theirs or is_no_noun or key in self._holder.names)

    def _brought_in(self, first: int, clause: int) -> _Other | None:
        """By a verb or a preposition. Nobody is in "is a lovely guy", and whoever is told only hears the news."""
        text, lists, last = self._text, self._lists, self._people[first]
        for lead in range(first - (last == first + 1), clause - 1, -1):  # "had a baby boy" is one phrase
            if self._leads_to_a_noun(lead):
                key, between = text.keys[lead], text.keys[lead + 1 : first + 1]
                if key in lists.leads_to_nobody_else or self._language.has_a_form_in(lists.addressing, key):
                    break
                return _Other(first, last, self._is_indefinite(between or [key]), key in lists.keeps_company)
            if text[lead + 1].follows_a_break:
                break
        return None

    def _is_indefinite(self, noun: Sequence[str]) -> bool:
        is_bare = self._lists.determiners.isdisjoint(noun) and len(self._language.plain_forms(noun[-1])) > 1
        return is_bare or not self._lists.one_of_many.isdisjoint(noun)

    def _leads_to_a_noun(self, at: int) -> bool:
        word, grammar = self._text[at], self._grammar
        is_a_verb = self._language.is_verb(word.key) and self._text[at - 1].key not in self._lists.before_a_noun
        is_small = word.key in grammar.prepositions or word.key in self._lists.is_or_has
        return is_small or word.key in self._lists.leads_to_nobody_else or is_a_verb

    def _is_said_of(self, other: _Other, term: Term) -> bool:
        text, lists, noun = self._text, self._lists, self._term_at.get(other.first)
        link = text[text.past(other.last, self._grammar.adverbs)].key
        is_of_a_life = not term.topics.isdisjoint(_OF_A_LIFE)
        is_a_name = text.keys[other.first] in self._holder.others
        if noun and Topic.OCCUPATION in noun.topics and Trait.BODILY in term.topics and not is_a_name:
            return False  # one sees a doctor about one's own health
        if any(word.follows_a_break for word in text.words[other.last + 1 : term.first + 1]):
            return False
        is_a_figure = link[:1].isdigit() and not text[other.last].gap.rstrip().endswith(CURRENCY_SIGNS)
        if is_a_figure and not other.is_company and term.first == other.last:  # an age or a phone
            return True
        if text[other.last].follows_a_break:
            return is_of_a_life or link in lists.opens_an_apposition
        if other.is_company:
            return other.is_indefinite and (link in lists.says_which_one or self._language.is_gerund(link))
        return is_of_a_life or other.is_indefinite or self._has_its_own_verb(other)

    def _has_its_own_verb(self, other: _Other) -> bool:
        """As in "watched her son run" and "paid for her son to take"."""
        word = self._text[self._text.past(other.last, self._lists.leads_to_a_purpose)]
        return self._language.is_verb(word.key) and not word.capitalised


def _tells_of_a_life(term: Term, *, is_had: bool) -> bool:
    """In "the tremor is Parkinson's" and "the chemist delivers warfarin", both are the person's after all."""
    if Topic.HEALTH in term.topics and not is_had:
        return not term.topics.isdisjoint(_OF_A_PERSON)
    return not term.topics.isdisjoint(_OF_A_SUBJECT)
