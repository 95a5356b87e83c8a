"""The ways to read a question: with its days, without an aside, with a slip mended, or as several details."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from ..language.language import Language
from ..language.topics import Topic, Trait
from ..model.periods import Period
from ..model.records import Line
from ..text.message import Message, word_at
from ..text.words import Word, within
from .dates import written_dates
from .question import Question
from .question_reader import read_question, unplaced
from .timing import periods_in
from .verbs import is_past_tense

_WEEK, _SOON = 7, 30
_MOST_SPELLINGS, _MOST_WORDS, _SHORTEST_ASIDE = 6, 60, 3
_MOST_DETAILS, _LONGEST_LIST = 6, 20
_ALSO_DETAILS = {Topic.PHONE, Topic.WORK, Topic.CAR, Topic.SCHOOL, Topic.LIKE, Topic.DISLIKE, Topic.CONTACT_DETAILS}


def questions(
    before: Sequence[Word], after: Sequence[Word], lines: Sequence[Line], language: Language, today: date
) -> Iterator[Question]:
    """With its owners first, as it stands, without an aside, and with one unknown word taken for a slip."""
    before, after = before[-_MOST_WORDS:], after[:_MOST_WORDS]
    if turned := _with_owners_first(before, after, language):
        yield from _with_its_days(*turned, language, today)
    yield from (typed := _with_its_days(before, after, language, today))
    if (kept := without_an_aside(before, after, language)) is not None:
        before, after = kept
        yield from (one for one in _with_its_days(before, after, language, today) if not _splits_an_idiom(one, typed))
    for words in _other_spellings([*before, *after], lines, language):
        yield read_question(words[: len(before)], words[len(before) :], language, today)


def _splits_an_idiom(part: Question, typed: Sequence[Question]) -> bool:
    """No address is asked for in "how do I address her?"."""
    idioms = {need.stems for one in typed for need in one.needs if need.is_idiom}
    return any(need.stems in idioms and not need.is_idiom for need in part.needs)


def without_an_aside(
    before: Sequence[Word], after: Sequence[Word], language: Language
) -> tuple[Sequence[Word], Sequence[Word]] | None:
    """The question in "babysitting tonight, what is Ada allergic to?". An aside that brings in someone else stays."""
    words, grammar = [*before, *after], language.grammar
    starts = [0, *(index for index, word in enumerate(words) if index and word.follows_a_break)]
    if not starts[1:] and (midway := language.typing.asks_midway.search(said := " ".join(word.key for word in words))):
        starts += filter(None, [word_at(said, midway.start())])
    openers = grammar.question_words | grammar.auxiliaries | language.typing.opens_a_request
    asking = [
        (first, last)
        for first, last in pairwise([*starts, len(words)])
        if last > first + 1 and words[first].key in openers
    ]
    if len(starts) == 1 or not asking:
        return None
    first, last = next((one for one in asking if one[0] < len(before) <= one[1]), asking[-1])
    aside = [word.key for word in (*words[:first], *words[last:])]
    is_a_list = last < len(words) and len(words) - last < _SHORTEST_ASIDE
    if is_a_list or any(language.relation_at(aside, index) for index in range(len(aside))):
        return None
    kept = [word for word in words[first:last] if first <= len(before) or word.key not in grammar.third_person]
    at_name = len(before) - first if first <= len(before) else len(kept)
    return kept[:at_name], kept[at_name:]


def _with_owners_first(
    before: Sequence[Word], after: Sequence[Word], language: Language
) -> tuple[Sequence[Word], Sequence[Word]] | None:
    """Reads "the phone of the daughter of Mel" as "Mel's daughter's phone". Spanish has no other way to say it."""
    if after and not (language.is_small(after[0].key) or language.is_verb(after[0].key)):
        return None  # "the name of Mel's dog"
    owned = list[Word]()
    while before and before[-1].key in language.questions.leads_to_an_owner:
        article = max((at for at, word in enumerate(before[:-1]) if language.is_small(word.key)), default=0)
        if before[article].key not in language.statements.definite or not (noun := before[article + 1 : -1]):
            break
        before, owned = before[:article], [*owned, *noun]
    return (before, [*owned, *after]) if owned else None


def _other_spellings(words: Sequence[Word], lines: Sequence[Line], language: Language) -> Iterator[Sequence[Word]]:
    unknown = [index for index, word in enumerate(words) if _may_be_a_slip(word, language)]
    on_card = sorted({word.key for line in lines for word in language.message(line.text).words}) if unknown else []
    for index in [index for index in unknown if words[index].key not in on_card][:2]:
        key = words[index].key
        # A word must not be corrected away, or a stranger's name could be: "stuart" is no slip for "start".
        found = [word for word in within(key, on_card, 2) if _is_one_slip(key, word) and not language.is_small(word)]
        found += [
            x for x in language.slips_for(key) if not language.is_light(x) or x in language.grammar.question_words
        ]
        for spelling in list(dict.fromkeys(found))[:_MOST_SPELLINGS]:
            yield [*words[:index], words[index]._replace(key=spelling), *words[index + 1 :]]


def _is_one_slip(typed: str, word: str) -> bool:
    """Of two words at most two edits apart. A letter out of place, or two edits in a long word, count as one."""
    is_long = len(typed) > 8 or (len(typed) > 6 and typed[:4] == word[:4])
    if is_long or (len(typed) > 4 and sorted(typed) == sorted(word)):
        return True
    return (len(typed) > 4 or word[0] == typed[0]) and bool(within(typed, [word], 1))


def _may_be_a_slip(word: Word, language: Language) -> bool:
    """A short word with a capital is a name: Owen is no slip for "own"."""
    is_a_name = word.capitalised and len(word.key) < 7
    return len(word.key) >= 3 and word.key.isalpha() and not is_a_name and not language.knows(word.key)


# Days


def _with_its_days(before: Sequence[Word], after: Sequence[Word], language: Language, today: date) -> list[Question]:
    """Days to come are read as days, and only then as words.

    A bare weekday may be a habit's, and "this year" takes in what is past, so these are words first.
    """
    return language.remembered(_each_way, unplaced(before), unplaced(after), language, today)


def _each_way(before: Sequence[Word], after: Sequence[Word], language: Language, today: date) -> list[Question]:
    typed = read_question(before, after, language, today)
    if (dated := _about_days_ahead(before, after, language, today)) is None:
        is_of_any_plan = after[1:] and language.keeping.has_on.issuperset(word.key for word in after)  # "got on"
        soon = Question(planned_for=Period(today, today + timedelta(_SOON)), words=typed.words)
        return [soon, typed] if is_of_any_plan and not typed.is_past_tense else [typed]
    is_under_way = dated.planned_for is not None and dated.planned_for.first < today
    if after[-1].key in language.dates.weekdays or (is_under_way and dated.needs):
        return [typed, dated]
    is_only_of_time = dated.needs and all(Topic.TIME_WORD in need.topics for need in typed.needs)
    return [dated] if is_only_of_time else [dated, typed]


def _about_days_ahead(
    before: Sequence[Word], after: Sequence[Word], language: Language, today: date
) -> Question | None:
    """To "who is away next week?", a line answers that gives those days in any words."""
    text = Message.of(after)
    placed = next(iter(periods_in(text, written_dates(after, language), today, language, by_tense=False)), None)
    if placed is None or placed.period.last < today:
        return None
    first = placed.first - (text[placed.first - 1].key in language.dates.leads_to_a_period)
    question = read_question(before, [*after[:first], *after[placed.last :]], language, today)
    # What someone is doing in May need not be a plan for one of its days.
    is_short = (placed.period.last - placed.period.first).days < _WEEK
    of_any_plan = language.keeping.has_on.union(language.keeping.does if is_short else ())
    keys = [word.key for word in question.words]
    if question.is_past_tense or is_past_tense([key for key in keys if key not in of_any_plan], language):
        return None
    if not of_any_plan.isdisjoint(text.keys[:first]) and all(keys[one.first] in of_any_plan for one in question.terms):
        return Question(planned_for=placed.period, words=question.words)  # "what has Mel got on in May?"
    return replace(question, planned_for=placed.period) if question.needs else None


# Several details


def details_asked(
    before: Sequence[Word], after: Sequence[Word], language: Language, today: date
) -> list[tuple[list[Word], Question]]:
    """None unless the words list details. "Fish and chips" is one thing."""
    parts = _parts(after, language) if len(after) <= _LONGEST_LIST else []
    if not 1 < len(parts) <= _MOST_DETAILS:
        return []
    details = [(part, read_question(before, part, language, today)) for part in _in_full(parts, language, today)]
    return details if all(_is_a_detail(question, language) for _, question in details) else []


def _parts(words: Sequence[Word], language: Language) -> list[list[Word]]:
    parts: list[list[Word]] = [[]]
    for word in words:
        is_a_joint = word.key in language.asking.joins_details
        if is_a_joint or "," in word.gap or "&" in word.gap:
            parts.append([])
        if not is_a_joint:
            parts[-1].append(word)
    return list(filter(None, parts))


def _in_full(parts: list[list[Word]], language: Language, today: date) -> list[list[Word]]:
    """What is said once holds for all, as in "husband's phone and email" and "home and work phone"."""
    final = parts[-1]
    full: list[list[Word]] = []
    whose: list[Word] = []
    for part in parts:
        is_pointing = part[0].key in language.grammar.possessives
        if whose and is_pointing:
            return []  # "her" may be either of them
        detail = part[1:] if is_pointing else part
        if about := read_question((), detail, language, today).about:
            whose, detail = detail[: about[-1].last], detail[about[-1].last :]
        if len(detail) == 1 and _is_a_scope(detail[0], language) and _is_a_scope(final[0], language):
            detail = [*detail, *final[1:]]
        full.append([*whose, *detail])
    return full


def _is_a_scope(word: Word, language: Language) -> bool:
    return word.key in language.asking.also_a_scope or Trait.SCOPE in language.topics_of([word.key])


def _is_a_detail(question: Question, language: Language) -> bool:
    """Every word must be a topic, or one could be someone else's name."""
    needs = question.needs
    if not 0 < len(needs) <= 2 or not all(need.names for need in needs) or question.is_polar:
        return False
    if any(word.possessive and word.capitalised for word in question.words[needs[0].first :]):
        return False
    is_a_detail = language.topics.has_a_detail(needs[-1].names) or not _ALSO_DETAILS.isdisjoint(needs[-1].topics)
    return is_a_detail and (len(needs) == 1 or needs[0].describes_the_next)
