"""Those who fit several conditions, on one line or more: "nurses in Exeter", "vegan but not coeliac"."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from ..language.language import Language
from ..language.topics import Topic, Trait
from ..model.access import Right
from ..model.records import Person
from ..model.value import Value
from ..notebook.turn import Turn
from ..reading.name_keys import Key
from ..reading.question import Question
from ..reading.question_reader import read_question
from ..reading.reader import ANY_DAY
from ..text.message import Message
from ..text.words import Word
from . import everyone
from .answers import search_terms
from .everyone import Gathered

_MOST_CONDITIONS, _LONGEST_PLACE = 6, 3


class Condition(Value):
    words: Sequence[Word]
    is_an_alternative: bool = False
    """To the one before."""
    is_excluded: bool = False


def conditions_in(words: Sequence[Word], language: Language, *, follows_people: bool = False) -> list[Condition]:
    """With `follows_people`, even the first may only rule some of them out."""
    lists, text, found = language.asking, Message.of(words), list[Condition]()
    starts = [at for at in range(1, len(words)) if _starts_one(text, at, language)]
    for first, last in pairwise([0, *starts, len(words)]):
        start = text.past(first, lists.joins_conditions | lists.gives_an_alternative)
        past_denial = text.past(start, lists.excludes)
        is_denied = text[start].key in language.grammar.negations
        if (found or follows_people) and is_denied and _is_single(words[start + 1 : last], language):
            past_denial = start + 1  # whoever "doesn't live in Leeds" lives somewhere else
        own = words[past_denial:last]
        if any(not language.is_light(word.key) for word in own):
            is_bare = bool(found) and start > first and _is_only_a_value(own, language)
            own = [*_without_its_value(found[-1].words, language), *own] if is_bare else own
            is_an_alternative = text[first].key in lists.gives_an_alternative
            if is_an_alternative and found and (shared := _said_of_both(found[-1].words, own, language)):
                found[-1] = replace(found[-1], words=[*found[-1].words, *shared])
            if is_an_alternative and found and (denial := _denial_of_both(found[-1].words, own, language)):
                # Whoever doesn't drink or smoke does neither, but a cook must know of each who can't eat something.
                own, is_an_alternative = [*denial, *own], len(found[-1].words) > len(denial) + 1
            found.append(Condition(own, is_an_alternative, past_denial > start))
    return found[: _MOST_CONDITIONS + 1]


def who_fit(
    turn: Turn, conditions: Sequence[Condition], among: Collection[Person] | None = None, *, is_strict: bool = False
) -> tuple[list[Person], Gathered]:
    """The index says who may meet them all, and each condition is then tried only on those who are left."""
    turn = replace(turn, voice=replace(turn.voice, page_size=None))
    groups: list[list[Condition]] = []
    for condition in conditions:
        if not (condition.is_an_alternative and groups):
            groups.append([])
        groups[-1].append(condition)
    wanted = [group for group in groups if not group[0].is_excluded]
    if among is None and len(wanted) > 1:
        ids = set.intersection(*(set().union(*(_may_meet(turn, one) for one in group)) for group in wanted))
        among = list(filter(None, map(turn.view.person, sorted(ids))))
    left, parts = None if among is None else dict.fromkeys(among), list[Gathered]()
    for group in sorted(groups, key=lambda some: some[0].is_excluded):
        if left is None and group[0].is_excluded:
            return [], Gathered()
        found = [_meeting(turn, condition, left, is_strict=is_strict) for condition in group]
        people = dict.fromkeys(person for theirs, _ in found for person in theirs)
        if left is not None and group[0].is_excluded:
            left = {person: None for person in left if person not in people}
        else:
            left, parts = people, [*parts, *(part for _, part in found)]
    return list(left or ()), _joined(parts, left or {})


def question_for_anyone(words: Sequence[Word], turn: Turn) -> Question:
    question = read_question((), words, turn.language, turn.today)
    return replace(question, about=(), needs=question.terms, wants_name=False)


def _may_meet(turn: Turn, condition: Condition) -> set[int]:
    terms = [search_terms(need, turn.language) for need in question_for_anyone(condition.words, turn).terms]
    return {*(id_ for _, id_ in turn.everything.ids_with(terms)), *(one.id for one in _tagged(turn, condition))}


def _meeting(
    turn: Turn, condition: Condition, among: Collection[Person] | None, *, is_strict: bool
) -> tuple[list[Person], Gathered]:
    found = everyone.search(turn, question_for_anyone(condition.words, turn), among, is_strict=is_strict)
    tagged = (person for person in _tagged(turn, condition) if among is None or person in among)
    return [*(person for person, _ in found.hits), *tagged], found


def _tagged(turn: Turn, condition: Condition) -> Sequence[Person]:
    """Whoever has its words for a tag meets it too."""
    words = (word.key for word in condition.words if not turn.language.is_small(word.key))
    return turn.view.people_with(Key.TAG + " ".join(words)) if turn.caller.may(Right.SEARCH) else ()


def _joined(parts: Sequence[Gathered], people: Collection[Person]) -> Gathered:
    hits = dict.fromkeys(hit for part in parts for hit in part.hits if hit[0] in people)
    later = (item for part in parts for item in part.sequels.items())
    sequels = {person: one for person, one in later if person in people or len(parts) == 1}
    may_matter = [hit for part in parts for hit in part.may_matter]
    unread = [hit for part in parts for hit in part.unread]
    return Gathered(
        list(hits),
        (),
        any(part.is_cut_short for part in parts),
        sequels,
        may_matter,
        unread,
        any(x.is_by_kind for x in parts),
    )


def _starts_one(text: Message, at: int, language: Language) -> bool:
    """After "and", "or" or "but", and at the place in "nurses in Exeter"."""
    lists, key, before = language.asking, text.keys[at], text.keys[at - 1]
    if key in lists.joins_conditions or key in lists.gives_an_alternative:
        return before not in lists.joins_conditions and not _is_inside_a_phrase(text, at, language)
    if key in lists.leads_to_a_place and not _is_inside_a_phrase(text, at, language):
        return not language.topics_of(text.keys[max(at - 2, 0) : at]).isdisjoint({Topic.OCCUPATION, Topic.DIET})
    is_a_denying_verb = key in language.grammar.negations and key in language.grammar.auxiliaries
    is_denied = is_a_denying_verb or text.past(at, lists.excludes) > at
    is_in_a_verb = before in lists.joins_conditions or language.is_small(before)
    is_a_verb = (language.is_verb(key) or key in language.grammar.auxiliaries) and not language.is_detail(key)
    follows_a_role = (
        Topic.OCCUPATION in language.topics_of(text.keys[max(at - 3, 0) : at]) and not text[at - 1].possessive
    )
    follows_a_place = text.keys[0] in lists.leads_to_a_place and 1 < at <= _LONGEST_PLACE
    goes_on = language.is_verb(key) and at + 1 < len(text)  # "teachers live in Norwich", but not "dentist address"
    opens_a_statement = is_a_verb or language.is_finite_verb(key)
    is_after_a_place = follows_a_place and (
        opens_a_statement or language.is_verb(key) or key in language.grammar.articles
    )
    return "," in text[at].gap or (
        not is_in_a_verb and (is_denied or is_after_a_place or (follows_a_role and (opens_a_statement or goes_on)))
    )


def _is_single(words: Sequence[Word], language: Language) -> bool:
    """With its value, so that there are others to have. Whoever "doesn't have a car" has no other car."""
    question = read_question((), words, language, ANY_DAY)
    return question.is_single and len(question.needs) > 1


def _is_inside_a_phrase(text: Message, at: int, language: Language) -> bool:
    return language.phrase_at(text.keys, at - 1)[0] > at + 1


def _is_only_a_value(words: Sequence[Word], language: Language) -> bool:
    """As "eggs" is in "allergic to nuts or eggs". "Vegan" and "in Leeds" say what they are."""
    keys = [word.key for word in words]
    topics = frozenset().union(*(language.topics_of([key]) for key in keys))
    is_a_food = len(keys) == 1 and Topic.FOOD in topics  # "fish" is a verb too
    is_a_statement = not is_a_food and any(language.is_verb(key) or language.is_small(key) for key in keys[:1])
    return not is_a_statement and topics.isdisjoint({Topic.OCCUPATION, Topic.DIET, Trait.STANCE})


def _said_of_both(before: Sequence[Word], words: Sequence[Word], language: Language) -> Sequence[Word]:
    """As "is ill" is in "mum or dad is ill"."""
    keys = [word.key for word in before]
    first = Message.of(before).past(0, language.asking.asks_whose)
    is_a_relative = language.relation_at(keys, first) == len(keys)
    past = language.relation_at([word.key for word in words], 0)
    return words[past:] if is_a_relative and past else ()


def _denial_of_both(before: Sequence[Word], words: Sequence[Word], language: Language) -> Sequence[Word]:
    """As in "doesn't drink or smoke"."""
    denials, verb = language.grammar.negations, words[0].key
    is_plain = language.is_verb(verb) and not language.is_finite_verb(verb) and verb not in denials
    return before[: next((at + 1 for at, word in enumerate(before[:2]) if word.key in denials and is_plain), 0)]


def _without_its_value(words: Sequence[Word], language: Language) -> Sequence[Word]:
    small = language.grammar.prepositions | language.grammar.auxiliaries
    leads_on = (language.is_verb(word.key) or word.key in small for word in words[:-1])
    verbs = [at for at, does in enumerate(leads_on) if does]
    return words[: verbs[-1] + 1] if verbs else ()
