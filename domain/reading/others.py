"""What may be said of someone else in a line, and so not of the line's own person.

"Helps a mate move to Bristol" and "works with a guy from Cork" have the words of a move and of a home town. Word order
cannot always tell whose they are, so such a fact gets an owner that is in doubt.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple

from ..language.language import Language
from ..language.topics import Topic, Trait
from ..text.message import Message
from ..text.shapes import CURRENCY_SIGNS
from .facts import Fact, Holder
from .name_keys import past_a_list_with
from .pronouns import is_someone, names_several
from .terms import Mark, Term
from .verbs import is_a_main_verb

_REACH = 12
_OF_A_LIFE = frozenset({
    Topic.HEALTH, Topic.DIET, Topic.TEETOTAL, Topic.PREGNANCY, Topic.OCCUPATION, Topic.JOB, Topic.HOME, Topic.ORIGIN,
    Topic.DRIVING, Topic.FOLLOWING, Topic.SPEAKING,
})  # fmt: skip
_OF_A_SUBJECT = _OF_A_LIFE | {Topic.ALLERGY, Topic.AGE, Topic.TURNING}
_OF_THE_WRITER = _OF_A_SUBJECT | {Topic.LIKE, Topic.DISLIKE, Topic.CAR, Topic.SPORT}
_ONLY_OF_PEOPLE = frozenset({Topic.ALLERGY, Topic.DIET, Topic.DIABETES, Topic.PREGNANCY})
_NO_OTHER_SUBJECT = frozenset({Trait.BODILY, Topic.TIME_WORD, Topic.OCCUPATION, Topic.DWELLING, Topic.RELATION})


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
        self, text: Message, term_at: Mapping[int, Term], marks: Collection[Mark], holder: Holder, language: Language
    ) -> None:
        self._text, self._term_at, self._holder, self._language = text, term_at, holder, language
        self._lists, self._grammar, self._marks = language.statements, language.grammar, marks
        self._first = past_a_list_with(holder.names, text, language)  # "Mel and the kids" share what follows
        self._people = dict(self._each_person())
        self._ways: list[Callable[[Term, int], int | None]] = []
        """Those that the line has the words for. Each gives the index of the other person."""
        if self._people:
            self._ways += self._described, self._spoken_of_as_they
        if any(Topic.MEDICINE in term.topics for term in term_at.values()):
            self._ways.append(self._treated)
        if not (holder.is_the_owner or self._lists.speaker_as_a_subject.isdisjoint(text.keys[1:])):
            self._ways.append(self._writer)
        if any(not term.topics.isdisjoint(_OF_A_SUBJECT) for term in list(term_at.values())[1:]):
            self._ways.append(self._other_subject)

    def doubtful_owner(self, term: Term, clause: int) -> Fact | None:
        for way in () if is_someone(term) or Topic.TIME_WORD in term.topics else self._ways:
            if (first := way(term, max(clause, term.first - _REACH))) is not None:
                return Fact(first, self._people.get(first, first + 1), is_doubted=True)
        return None

    def one_before(self, who: int, clause: int) -> Fact | None:
        """The client in "has a client who lives in Rome". In "is a nurse who lives in Rome" there is nobody else."""
        language, before = self._language, self._text.keys[clause:who]
        for first in range(max(clause, who - _REACH), who):
            if self._people.get(first) == who and self._brought_in(first, clause):
                return Fact(first, who)
        is_doing = any(map(language.is_gerund, before[1:2]))  # "is bringing someone who"
        has_a_verb = any(language.is_verb(key) or key in self._grammar.auxiliaries for key in before[:2])
        is_another = has_a_verb and (is_doing or self._lists.becoming.isdisjoint(before))
        return Fact(who - 1, who) if is_another and self._holder.names.isdisjoint(before[-2:]) else None

    # Someone who is brought in after the verb

    def _each_person(self) -> Iterator[tuple[int, int]]:
        last = self._first
        for at in range(self._first, len(self._text)):
            if at >= last and (past := self._past_someone(at)):
                yield at, (last := past)

    def _past_someone(self, at: int) -> int:
        """The index past the word for a person that stands here, with their name. Otherwise 0."""
        text, lists, term, word = self._text, self._lists, self._term_at.get(at), self._text.words[at]
        if term is None or word.key in self._holder.names:
            is_the_writer = word.key in self._language.naming.speaker_as_object and not self._holder.is_the_owner
            return at + 1 if is_the_writer or word.key in lists.anyone else 0
        is_a_noun = term.names and (is_someone(term) or Topic.OCCUPATION in term.topics)
        is_a_noun = is_a_noun or self._language.has_a_form_in(lists.may_be_people, word.key)
        may_be_a_name = word.capitalised and not (term.topics or text[at - 1].key in lists.only_before_a_place)
        is_a_name = word.key in self._holder.others or (may_be_a_name and self._language.sex_by_name(word.key))
        if not (is_a_noun or is_a_name or Topic.GIVING_BIRTH in term.topics) or text[term.last - 1].possessive:
            return 0
        if is_a_noun and not is_a_name and self._only_describes(term):
            return 0
        first = last = text.past(term.last, lists.calling)
        while (name := self._term_at.get(last)) and not name.topics and text[last].capitalised:
            if text[last].gap != " " and (last > first or is_a_name or text[last].gap != ", "):
                break
            last += 1
        return last if last > first else term.last

    def _only_describes(self, noun: Term) -> bool:
        """There is no baby in "takes baby aspirin", but there is in "gives the baby aspirin"."""
        after = self._term_at.get(noun.last)
        is_next = after is not None and Trait.BODILY in after.topics and self._text[noun.last].gap == " "
        is_a_verb = self._language.is_verb(self._text[noun.last].key)
        return is_next and not is_a_verb and self._text[noun.first - 1].key not in self._lists.determiners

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

    def _brought_in(self, first: int, clause: int) -> _Other | None:
        """By a verb or a preposition. Nobody is in "is a lovely guy", and whoever is told only hears the news."""
        text, lists, last = self._text, self._lists, self._people[first]
        term = self._term_at.get(first)
        has_its_verb = term is not None and Topic.GIVING_BIRTH in term.topics  # "had a baby boy" is one phrase
        for lead in range(first - (not has_its_verb), clause - 1, -1):
            key, noun = text.keys[lead], text.keys[lead + 1 : first + 1]
            if key in lists.leads_to_nobody_else or self._language.has_a_form_in(lists.addressing, key):
                break
            is_a_verb = self._language.is_verb(key) and text[lead - 1].key not in lists.before_a_noun
            if is_a_verb or key in self._grammar.prepositions or key in self._grammar.have:
                is_bare = lists.determiners.isdisjoint(noun) and names_several(text[first], self._language)
                return _Other(
                    first, last, is_bare or not lists.one_of_many.isdisjoint(noun), key in lists.keeps_company
                )
            if text[lead + 1].follows_a_break:
                break
        return None

    def _is_said_of(self, other: _Other, term: Term) -> bool:
        text, lists, noun = self._text, self._lists, self._term_at.get(other.first)
        is_a_name = text.keys[other.first] in self._holder.others
        if noun and Topic.OCCUPATION in noun.topics and Trait.BODILY in term.topics and not is_a_name:
            return False  # one sees a doctor about one's own health
        if any(word.follows_a_break for word in text.words[other.last + 1 : term.first + 1]):
            return False
        after, link = text[other.last], text[text.past(other.last, self._grammar.adverbs)].key
        is_of_a_life = not term.topics.isdisjoint(_OF_A_LIFE)
        is_a_figure = after.key[:1].isdigit() and not after.gap.rstrip().endswith(CURRENCY_SIGNS)
        if is_a_figure and not other.is_company and term.first == other.last:
            return True  # an age or a phone
        if after.follows_a_break:
            return is_of_a_life or link in lists.opens_an_apposition
        if other.is_company:
            return other.is_indefinite and (link in lists.says_which_one or self._language.is_gerund(link))
        verb = text[text.past(other.last, lists.leads_to_a_purpose)]  # "watched her son run", "paid for him to take"
        return is_of_a_life or other.is_indefinite or (self._language.is_verb(verb.key) and not verb.capitalised)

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

    # Another subject

    def _spoken_of_as_they(self, term: Term, clause: int) -> int | None:
        """The parents of "saw her parents, they live in Hull". After one other person, "they" means both."""
        text = self._text
        if text[text.past(clause, self._lists.joiners)].key not in self._lists.several:
            return None
        at = next((at for at in range(clause - 1, clause - _REACH, -1) if at in self._people), None)
        are_several = at is not None and names_several(text[self._people[at] - 1], self._language)
        return at if are_several and self._holder.names.isdisjoint(text.keys[: term.first]) else None

    def _writer(self, term: Term, clause: int) -> int | None:
        """The "I" of "swapped plates as I'm allergic". One that opens a line may be the person's own words."""
        text, lists = self._text, self._lists
        for at in range(term.first - 1, max(clause, self._first, 1) - 1, -1):
            if text[at + 1].follows_a_break or self._points_back(at):
                break
            if text.keys[at] in lists.speaker_as_a_subject:
                is_only_reported = lists.only_reports.match(text.key(at + 1, at + _REACH))
                return None if is_only_reported or term.topics.isdisjoint(_OF_THE_WRITER) else at
        return None

    def _other_subject(self, term: Term, clause: int) -> int | None:
        """Whatever "has covid", "lives in Hull" or "is 40 years old" is not the person, if a noun stands before it."""
        text = self._text
        verb = next((at for at in range(term.first, clause, -1) if is_a_main_verb(text, at, self._language)), clause)
        while verb > clause and text.keys[verb - 1] in self._lists.before_its_verb:
            verb -= 1
        is_cut_off = any(self._points_back(at) or text[at + 1].follows_a_break for at in range(verb, term.first))
        if verb == clause or text[verb].gap != " " or is_cut_off:
            return None
        return self._subject_before(verb, clause) if self._tells_of_a_life(verb, term) else None

    def _tells_of_a_life(self, verb: int, term: Term) -> bool:
        """In "the tremor is Parkinson's" and "the chemist delivers warfarin", both are the person's after all."""
        is_had = self._language.has_a_form_in(self._lists.has_or_takes, self._text.keys[verb])
        told = [one.topics for one in map(self._term_at.get, range(verb, term.last)) if one][:2]
        return any(x & (_ONLY_OF_PEOPLE if Topic.HEALTH in x and not is_had else _OF_A_SUBJECT) for x in told)

    def _subject_before(self, verb: int, clause: int) -> int | None:
        text, first = self._text, verb
        if text.keys[verb - 1] in self._lists.anyone:
            return verb - 1
        while first > max(clause, self._first) and text.keys[first - 1] not in self._lists.before_a_subject:
            first -= 1
            if is_a_main_verb(text, first, self._language):
                return None  # the noun is that verb's object: "loves sushi has asthma"
            if text[first].follows_a_break:
                break
        nouns = list(filter(None, map(self._term_at.get, range(first, verb))))
        sets_the_scene = not self._lists.sets_the_scene.isdisjoint((text[first - 1].key, text[first].key))
        is_a_subject = nouns and nouns[-1].last == verb and all(map(self._may_be_another, nouns))
        return nouns[-1].first if is_a_subject and not sets_the_scene else None

    def _may_be_another(self, noun: Term) -> bool:
        """It is no label, part of the body or time, nor what a terse note calls the person: "nurse lives in Ware"."""
        key = self._text.keys[noun.first]
        is_theirs = self._language.topics.has_a_detail(noun.names) or not noun.topics.isdisjoint(_NO_OTHER_SUBJECT)
        is_a_mark = any(mark.first <= noun.first < mark.last for mark in self._marks)
        is_no_noun = is_a_mark or not key.isalpha() or self._lists.before_a_verb.match(key)
        return not (is_theirs or is_no_noun or key in self._holder.names)

    def _points_back(self, at: int) -> bool:
        return self._text.keys[at] in self._grammar.third_person or self._text.keys[at] in self._holder.names
