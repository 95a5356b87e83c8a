"""A fact counts wherever it was written: on his mother's card, or on that of whoever made the introduction."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, groupby
from typing import NamedTuple

from ..language.topics import Shape, Topic
from ..model.records import OWNER, Line, Person, State
from ..notebook.indexing import LOST_SOMEONE, MAY_BE_HEALTH, card_term, topic_term
from ..notebook.turn import Turn
from ..notebook.view import Hit
from ..people.kin import Kin
from ..people.written_ties import name_terms, only_one_called, share_a_surname
from ..reading.affairs import affair_of
from ..reading.events import relatives_who_died
from ..reading.facts import Fact, Holder
from ..reading.name_keys import name_words
from ..reading.news import Subject, is_news, whose
from ..reading.outline import part_at
from ..reading.question import Question
from ..reading.reader import Reading
from ..reading.understanding import is_bodily
from ..text.message import Message
from ..text.words import key_of
from .answers import search_terms
from .likeness import strength
from .matching import Match

_MOST_READ, _MOST_LATER = 60, 3
_ADDRESSES = frozenset({Shape.EMAIL, Shape.URL})
_MUTUAL = frozenset({Topic.HOW_WE_MET, Topic.HOME, Topic.JOB, Topic.EMPLOYER, Topic.WORK})


class Elsewhere(NamedTuple):
    answers: Sequence[Hit] = ()
    may_matter: Sequence[Hit] = ()
    """For health: lines that name them, and have a word for the body or for food."""
    doubtful: Sequence[Hit] = ()
    """They would answer, but the name may be a namesake's."""
    mentions: Sequence[Hit] = ()
    """They name the person, and then what is asked about: "helped Sam move to Leeds"."""


def on_other_cards(turn: Turn, person: Person, question: Question) -> Elsewhere:
    if person.is_owner or not question.needs or question.about or question.period:
        return Elsewhere()
    linked = {link.far_end(person.id) for link in turn.view.card(person).links}
    naming = _naming(turn, _terms_for(turn, person, linked), question)
    found = _sorted_out(turn, person, question, naming, linked) if naming else Elsewhere()
    by_relation = _as_the_owners(turn, person) if linked and question.concerns else ()
    return found._replace(may_matter=[*found.may_matter, *by_relation]) if by_relation else found


def _as_the_owners(turn: Turn, person: Person) -> list[Hit]:
    """In "put dad's dose up" on the doctor's card, it may be the owner's dad who is meant."""
    language, relations = turn.language, (x for x in turn.relations(person) if x.person.is_owner)
    names = {name for one in relations for name in language.names_in(key_of(one.link.relation).split())}
    words = {word for word in language.typing.own_relatives if not names.isdisjoint(language.names_in([word]))}

    def is_named_so(text: Message) -> bool:
        before = (text[at - 1].key for at, key in enumerate(text.keys) if key in words and text[at].gap == " ")
        leading = language.grammar.mine | language.naming.leads_to_a_person
        return any(key in leading or (language.is_finite_verb(key) and not language.is_small(key)) for key in before)

    hits = turn.view.lines_with([set(map(language.stem, words)), {MAY_BE_HEALTH}])[-_MOST_READ:]
    current = (hit for hit in hits if hit[0] != person and hit[1].state is State.CURRENT and hit[1].author == OWNER)
    return [hit for hit in current if is_bodily(reading := turn.read(hit[1])) and is_named_so(reading.message)]


def _sorted_out(turn: Turn, person: Person, question: Question, naming: Sequence[Hit], linked: set[int]) -> Elsewhere:
    answers, may_matter, doubtful, mentions, names = (
        list[Hit](),
        list[Hit](),
        list[Hit](),
        list[Hit](),
        name_words(person),
    )
    own = {line.text for line in turn.view.card(person).lines}
    for holder, line in naming:
        if holder == person or line.text in own or not names.isdisjoint(name_words(holder) - {*_surname(holder)}):
            continue
        reading = turn.read(line)
        for first, last in _places_of(reading, names):
            words = reading.message.key(first, last)
            if reading.message.keys[last - 1] not in names:
                words = words.removesuffix(turn.language.naming.bare_possessive)
            is_the_only_one = only_one_called(turn, words) == person
            is_plain = " " in words or share_a_surname(holder, person) or not _is_introduced(reading, first)
            is_sure = holder.id in linked or (is_the_only_one and is_plain)
            if _says(reading, first, last, question, names):
                if is_sure:
                    answers.append((holder, line))
                elif is_the_only_one:
                    doubtful.append((holder, line))
            elif is_sure and question.concerns and _may_be_theirs(reading, first):
                may_matter.append((holder, line))
            elif is_sure and _goes_on_to(reading, first, question):
                mentions.append((holder, line))
    return Elsewhere(*(list(dict.fromkeys(some)) for some in (answers, may_matter, doubtful, mentions)))


def later_on_other_cards(turn: Turn, person: Person, matches: Mapping[Line, Match]) -> list[Hit]:
    """What may change these lines of theirs: "dad passed away", "is dating Mel", or a partner's "moved to Bath"."""
    card, oldest = turn.view.card(person), min((line.id for line in matches), default=None)
    linked = {link.far_end(person.id) for link in card.links}
    sources = {*map(card_term, linked), *(() if person.is_owner else _terms_for(turn, person, linked)[-1])}
    if oldest is None or not any(
        x > oldest and holder != person.id for x, holder in turn.everything.ids_with([sources])
    ):
        return []
    terms = {LOST_SOMEONE, topic_term(Topic.DIED)}
    terms.update(*({*map(topic_term, one.subject.topics), *one.subject.stems} for one in matches.values()))
    own, news = {line.text for line in card.lines}, _News(turn, person, linked)
    hits = (hit for hit in turn.view.lines_with([sources, terms]) if hit[1].id > oldest and hit[0] != person)
    current = [hit for hit in hits if hit[1].state is State.CURRENT and hit[1].text not in own][-_MOST_READ:]
    return [hit for hit in current if news.may_change(hit, matches)][-_MOST_LATER:]


class _News:
    """What a line on another card tells of this person."""

    def __init__(self, turn: Turn, person: Person, linked: set[int]) -> None:
        self._turn, self._person, self._linked, self._kin = turn, person, linked, Kin(turn)

    def may_change(self, hit: Hit, matches: Mapping[Line, Match]) -> bool:
        holder, line = hit
        new = self._turn.read(line)
        if affair_of(new):
            return False
        roles = [fact for fact in new.written if self._is_their_role(holder, new, fact)]
        if roles and not set(roles).isdisjoint(relatives_who_died(new)):
            return True
        words = [*roles, *self._names_in(holder, new)]
        told = [x for x in new.facts if any(x.clause == word.clause and x is not word for word in words)]
        subjects = [match.subject for old, match in matches.items() if old.id < line.id]
        return any(one.may_be_changed_by(new, told or self._shared(holder, new, one)) for one in subjects)

    def _is_their_role(self, holder: Person, new: Reading, fact: Fact) -> bool:
        is_one = holder.id in self._linked and not is_another_one(new, fact)
        return is_one and self._person in self._kin.meant_by(holder, fact)

    def _names_in(self, holder: Person, new: Reading) -> list[Fact]:
        """Only in news, or where it tells whom someone is with: "lives near Mel" changes nothing."""
        if not is_news(new) and Topic.PARTNER not in new.topics:
            return []
        places = _places_of(new, name_words(self._person) - name_words(holder))
        theirs = {first for first, last in places if holder.id in self._linked or self._is_sure(new, first, last)}
        return [fact for fact in new.written if fact.first in theirs]

    def _is_sure(self, new: Reading, first: int, last: int) -> bool:
        is_the_only_one = only_one_called(self._turn, new.message.key(first, last)) == self._person
        return is_the_only_one and not _is_introduced(new, first)

    def _shared(self, holder: Person, new: Reading, subject: Subject) -> list[Fact]:
        """A partner's own news of a home, a wedding or a baby is news of both."""
        is_shared = subject.is_shared_with_a_partner() and is_news(new) and self._kin.are_partners(self._person, holder)
        return [x for x in new.facts if not whose(x) or Topic.CHILD in whose(x)] if is_shared else []


def is_another_one(reading: Reading, relative: Fact) -> bool:
    """Than the one who is linked: "first husband", "other sister"."""
    language, before = reading.language, reading.message[relative.first - 1].key
    return before in language.vocabulary.ends_a_relation or before in language.typing.marks_another


def about_a_stranger(turn: Turn, keys: Sequence[str], question: Question) -> Elsewhere:
    """For someone with no card. With nothing asked, or only how they are known, every line that names them answers."""
    answers, may_matter, names = list[Hit](), list[Hit](), frozenset(keys)
    question = Question() if all(Topic.HOW_WE_MET in need.names for need in question.needs) else question
    for holder, line in _naming(turn, [{turn.language.stem(keys[0])}], question):
        reading = turn.read(line)
        for first, last in _places_of_a_stranger(reading, keys):
            if not question.needs or _says(reading, first, last, question, names):
                answers.append((holder, line))
            elif question.concerns and _may_be_theirs(reading, first):
                may_matter.append((holder, line))
    return Elsewhere(list(dict.fromkeys(answers)), list(dict.fromkeys(may_matter)))


def _terms_for(turn: Turn, person: Person, linked: set[int]) -> list[set[str]]:
    """A given name that others have too counts only with its surname, or on the card of someone linked."""
    if any(only_one_called(turn, key_of(name).partition(" ")[0]) for name in person.names):
        return [name_terms(turn, person)]
    return [name_terms(turn, person), {*map(turn.language.stem, _surname(person)), *map(card_term, linked)}]


def _surname(person: Person) -> list[str]:
    return key_of(person.name).split()[1:]


def _naming(turn: Turn, terms: Sequence[set[str]], question: Question) -> list[Hit]:
    """The newest lines that have the name and could bear on the question."""
    needs = [search_terms(need, turn.language) for need in question.needs]
    wanted = [] if not needs else [{MAY_BE_HEALTH}] if question.concerns else [set().union(*needs)]
    return [hit for hit in turn.view.lines_with([*terms, *wanted])[-_MOST_READ:] if hit[1].state is State.CURRENT]


def _places_of(reading: Reading, names: frozenset[str]) -> Iterator[tuple[int, int]]:
    ending = reading.language.naming.bare_possessive
    is_theirs = [key in names or key.removesuffix(ending) in names for key in reading.message.keys]
    breaks = list(accumulate(word.follows_a_break for word in reading.words))  # "and Leo. Leo is"
    for (does, _), run in groupby(range(len(is_theirs)), lambda at: (is_theirs[at], breaks[at])):
        first, *rest = run
        if does and _is_a_whole_name(reading, first, first + 1 + len(rest)):
            yield first, first + 1 + len(rest)


def _places_of_a_stranger(reading: Reading, keys: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Nobody has a card by that given name, so any surname may follow it."""
    text, names = reading.message, frozenset(keys)
    yield from ((first, last) for first, last in _places_of(reading, names) if last - first == len(keys))
    for at in (at for at, key in enumerate(text.keys) if [key] == keys and text[at].capitalised):
        if _has_a_surname(reading, at + 1) and text[at - 1].key not in reading.language.naming.leads_to_a_place:
            yield at, at + 2


def _has_a_surname(reading: Reading, past: int) -> bool:
    after = reading.message[past]
    is_next = after.capitalised and after.gap == " " and not reading.message[past - 1].possessive
    return is_next and reading.language.is_name_like(after.key)


def _is_a_whole_name(reading: Reading, first: int, last: int) -> bool:
    """An ordinary word is one only with a capital, and never with another surname after it."""
    text, language = reading.message, reading.language
    is_a_name = text[first].capitalised or last > first + 1 or not language.knows(text.keys[first])
    is_in_an_address = any(x.first <= first < x.last for x in reading.values if x.shape in _ADDRESSES)
    return is_a_name and not _has_a_surname(reading, last) and not is_in_an_address


def _says(reading: Reading, first: int, last: int, question: Question, names: frozenset[str]) -> bool:
    """Whether the clause answers whose subject they are, or in which they keep company."""
    text, language = reading.message, reading.language
    start = text.past(last, language.statements.relatives)
    is_company = _is_company(reading, first) and start == last
    if start == len(text) and not is_company:
        return False
    clause = next(one for one in reading.clauses if (first if is_company else start) < one.last)
    lacks_its_apostrophe = text.keys[last - 1] in {name + language.naming.bare_possessive for name in names} - names
    is_possessive = text[last - 1].possessive or lacks_its_apostrophe
    if is_company and not is_possessive:
        is_mutual = not question.topics.isdisjoint(_MUTUAL) or question.value == Topic.WHO
        question = replace(question, value="" if question.value == Topic.WHO else question.value)
        whole = Reading(text.span(clause.first, clause.last), language, Holder(names), reading.day)
        return is_mutual and Match(question, whole).answers
    has_a_verb = language.is_finite_verb(text[text.past(last, language.grammar.adverbs)].key)
    has_a_verb = has_a_verb or last == reading.past_its_subjects
    shapes = {one.shape for one in reading.values if one.first == last}
    if question.asks_for_age and Shape.AGE in shapes:
        return True  # "Evie (7)"
    has_a_detail = not shapes.isdisjoint({Shape.PHONE, Shape.EMAIL})
    is_subject = is_possessive or start > last or has_a_verb or has_a_detail
    # "From Mel's choir" and "a friend of Mel's, lives in Hull" say nothing of Mel.
    is_led_to = is_possessive and (
        text[first - 1].key in language.statements.leads_to_an_origin or text[last].follows_a_break
    )
    if not is_subject or is_led_to or start >= clause.last:
        return False
    theirs = Reading(text.span(start, clause.last), language, Holder(names), reading.day)
    return not theirs.timing.is_over and Match(question, theirs).answers


def _goes_on_to(reading: Reading, name: int, question: Question) -> bool:
    """Straight after a verb, and before any "and" or comma, so that it may well be said of them."""
    text, language = reading.message, reading.language
    if not language.is_verb(text[name - 1].key) or _is_company(reading, name):
        return False
    end = min(part_at(reading, name).stop, text.find(language.statements.joiners, name))
    later = [fact for fact in reading.facts if name < fact.first < end]
    return any(strength(need, fact, reading.language) for need in question.needs for fact in later)


def _is_introduced(reading: Reading, first: int) -> bool:
    """As in "son Max" or "has a dog called Max", who need not be the Max that has a card."""
    return any(fact.last <= first for fact in reading.about(Topic.RELATION) if fact.names and not fact.is_role)


def _is_company(reading: Reading, first: int) -> bool:
    return reading.message[first - 1].key in reading.language.statements.keeps_company


def _may_be_theirs(reading: Reading, first: int) -> bool:
    return is_bodily(reading) and not _is_company(reading, first)
