"""A question that names days to come, which a line may give in other words."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from ..language.language import Language
from ..language.topics import Topic
from ..model.periods import Period
from ..text.message import Message
from ..text.words import Word
from .dates import written_dates
from .question import Question
from .question_reader import read_question, unplaced
from .tense import is_past_tense
from .timing import periods_in

_WEEK, _SOON = 7, 30


def with_its_days(before: Sequence[Word], after: Sequence[Word], language: Language, today: date) -> list[Question]:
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
