"""What a reading tells of someone's life: birthdays and anniversaries, a death, a meeting."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from enum import StrEnum, auto

from ..language.topics import Topic
from ..model.periods import PartialDate
from ..model.value import Value
from .dates import WrittenDate, is_in_another_calendar
from .facts import Fact
from .outline import outline_of
from .reader import Reading
from .relative_dates import relative_dates

_MOST_BETWEEN, _LOOK_BACK = 5, 20
_STAND_IN_YEARS = (1, 1604, 1904)
"""What address books write where the year is not known."""


class Yearly(StrEnum):
    BIRTHDAY = auto()
    ANNIVERSARY = auto()


class Occasion(Value):
    kind: Yearly
    date: WrittenDate
    is_own: bool
    """False for "daughter's birthday is 8 March"."""


def occasions_in(reading: Reading) -> list[Occasion]:
    return _occasions(reading, _days_in)


def occasions_with_no_day(reading: Reading) -> list[Occasion]:
    """As that of "birthday is in early June"."""
    return _occasions(reading, lambda it: [x for x in it.dates if x.readings[0].month and not x.readings[0].day])


def _occasions(reading: Reading, dates_in: Callable[[Reading], list[WrittenDate]]) -> list[Occasion]:
    text, lists = reading.message, reading.language.dates
    labels = {at: lists.occasions[key] for at, key in enumerate(text.keys) if key in lists.occasions} or _ages_on_a_day(
        reading
    )
    dates = dates_in(reading) if labels and not is_in_another_calendar(reading.words, reading.language) else []
    return [
        Occasion(Yearly(labels[label]), _without_a_stand_in(written), _is_own(reading, label))
        for label in labels
        for written in _dates_of(reading, label, dates)
    ] + [
        Occasion(Yearly(labels[max(earlier)]), _without_a_stand_in(written), is_own=False)
        for written in dates
        if (earlier := [at for at in labels if at < written.first]) and _lacks_its_label(reading, written)
    ]


def _lacks_its_label(reading: Reading, written: WrittenDate) -> bool:
    """As the second date of "birthday is 10 March and her husband's is 25 March" does."""
    text, language = reading.message, reading.language
    verb = written.first - 1 - (text[written.first - 1].key in language.dates.leads_to_a_weekday)
    return text[verb].key in language.statements.is_ and text[verb - 1].possessive


def _ages_on_a_day(reading: Reading) -> dict[int, str]:
    """The 90 of "is 90 on 2 April" and of "will be 90 on 2 April" labels a birthday."""
    text, language = reading.message, reading.language
    ages = (one.first - 2 for one in reading.dates if text[one.first - 1].key in language.dates.leads_to_a_weekday)
    is_said_of_them = (at for at in ages if 0 < at <= 2 and text.keys[at - 1] in language.statements.becoming)
    return {at: Yearly.BIRTHDAY for at in is_said_of_them if text[at].number and text[at].gap == " "}


def birthdays_among(occasions: Sequence[Occasion], saved: date) -> Iterator[PartialDate]:
    """The holder's own, where there is no doubt. "Birthday is 3 May 2027" names the next one, and no year of birth."""
    for one in occasions:
        if one.kind is Yearly.BIRTHDAY and one.is_own and (born := one.date.certain):
            yield replace(born, year=None) if (born.year or 0) > saved.year else born


def tells_of_death(reading: Reading) -> bool:
    """True of "died in 2020", but not of "cat died", "phone died" or "died laughing"."""
    if any(part.fits(reading.language.keeping.own_death) for part in outline_of(reading)):
        return True
    return any(fact.owner is None and not _told_before(reading, fact) for fact in _deaths(reading))


def relatives_who_died(reading: Reading) -> list[Fact]:
    """The line must open so: "dad passed away", "lost her mum". In "is sad because his dad died" he may be anyone's."""
    parts = outline_of(reading)
    if not (parts and reading.written) or reading.message.keys[0] in reading.language.statements.ours:
        return []
    if parts[0].fits(reading.language.keeping.lost_someone):
        return [fact for fact in reading.written if fact.first < parts[0].last and Topic.RELATION in fact.topics][:1]
    first = reading.written[0]
    its_words = {first.first, *([first.last] if first.name else ())}
    deaths = (fact for fact in _deaths(reading) if fact.owner is first and fact.clause == 0)
    return [first] if any(its_words.issuperset(x.first for x in _told_before(reading, one)) for one in deaths) else []


def _deaths(reading: Reading) -> Iterator[Fact]:
    """Those that have happened, are meant literally, and are neither denied nor doubted."""
    text, language = reading.message, reading.language
    for fact in reading.about(Topic.DIED) if Topic.DIED in reading.possible_topics else ():
        after = text[fact.last]
        is_dated = any(one.first in (fact.last, fact.last + 1) for one in reading.about(Topic.WHEN))
        has_a_step = after.key in language.dates.steps  # "last winter"
        is_dated = is_dated or (has_a_step and any(x.first == fact.last + 1 for x in reading.about(Topic.TIME_WORD)))
        is_literal = after.gap != " " or is_dated or after.key in language.statements.after_dying
        key = text.keys[fact.first]
        is_to_come = language.is_gerund(key) or language.is_s_form(key)  # "is dying", "when she dies"
        if is_literal and not (is_to_come or fact.is_denied or fact.is_doubted):
            yield fact


def _told_before(reading: Reading, fact: Fact) -> list[Fact]:
    """In its clause, besides the holder's name."""
    before = (one for one in reading.written if one.clause == fact.clause and one.last <= fact.first)
    keyed = ((one, reading.message.keys[one.first]) for one in before)
    return [one for one, key in keyed if not (reading.language.is_small(key) or key in reading.holder.names)]


def day_of_meeting(reading: Reading) -> date | None:
    """If it says that the owner met, rang or wrote to the holder. With no date, "met at uni" came before any other."""
    lists, days = reading.language.keeping, list[date]()
    for part in outline_of(reading):
        if lists.reaches_nobody.match(reading.message.key(part.first)):
            continue
        own = [one.period.first for one in reading.periods if part.first <= one.first < part.last]
        dated = own or [one.period.first for one in reading.periods if one.period.first <= reading.day]
        if part.fits(lists.contact) or part.fits(lists.written):
            days.append(dated[0] if dated else date.min if part.fits(lists.first_meeting) else reading.day)
        elif part.fits(lists.may_be_contact) and all(one.period.first <= reading.day for one in reading.periods):
            days.append(dated[0] if dated else reading.day)
        elif part.first == 0 and part.fits(lists.bare_outing) and not (reading.holder.is_the_owner or reading.marks):
            days += own[:1]
    return max((day for day in days if day <= reading.day), default=None)


def is_only_in_writing(reading: Reading) -> bool:
    lists = reading.language.keeping
    return not any(part.fits(lists.contact) or part.fits(lists.may_be_contact) for part in outline_of(reading))


def _without_a_stand_in(written: WrittenDate) -> WrittenDate:
    readings = (replace(one, year=None) if one.year in _STAND_IN_YEARS else one for one in written.readings)
    return replace(written, readings=tuple(readings))


def _days_in(reading: Reading) -> list[WrittenDate]:
    near = relative_dates(reading.words, reading.day, reading.language)
    days = [(one, one.period.first) for one in near if one.period.first == one.period.last]
    found = [WrittenDate(one.first, one.last, (PartialDate(None, day.month, day.day),)) for one, day in days]
    written = [one for one in reading.dates if one.readings[0].day]
    return sorted([*written, *found] or _named_days(reading), key=lambda one: one.first)


def _named_days(reading: Reading) -> Iterator[WrittenDate]:
    """As that of "birthday is Christmas Day"."""
    text, lists, days = reading.message, reading.language.dates, reading.language.dates.named_days
    leads = {*reading.language.statements.is_, *lists.leads_to_a_weekday, *lists.occasions}
    for first in (at for at in range(1, len(text)) if text.keys[at - 1] in leads):
        last = text.past(first, days)
        if last > first and (last == len(text) or text[last].follows_a_break or text[last].number):
            yield WrittenDate(first, last, (PartialDate(None, *map(int, days[text.key(first, last)].split())),))


def _dates_of(reading: Reading, label: int, dates: Sequence[WrittenDate]) -> list[WrittenDate]:
    """Several in "kids' birthdays are 3rd and 20th May"."""
    if (first := _date_of(reading, label, dates)) is None:
        return []
    is_plural = reading.language.is_plural(reading.message.keys[label]) and first.first > label
    is_a_noun = reading.message.keys[label] not in reading.language.statements.gives_an_age
    return [one for one in dates if one.first >= first.first] if is_plural and is_a_noun else [first]


def _date_of(reading: Reading, label: int, dates: Sequence[WrittenDate]) -> WrittenDate | None:
    """The date that a label names. "Birthday party on 3 May" names none, but "born in Leeds on 3 May" does."""
    words, language = reading.words, reading.language
    is_a_verb, gives_an_age = (
        words[label].key in language.dates.occasion_verbs,
        words[label].key in language.statements.gives_an_age,
    )
    following = bisect(dates, label, key=lambda written: written.first)
    for written in (*dates[following : following + 1], *dates[max(following - 1, 0) : following]):
        between = words[label + 1 : written.first] if written.first > label else words[written.last : label]
        if any(word.key in reading.holder.names for word in between):  # "the birthday of Mel Okafor is"
            between = [word for word in between if word.key not in reading.holder.names]
        if len(between) <= _MOST_BETWEEN and all(
            word.key in language.dates.between_an_occasion_and_its_date
            or (is_a_verb and word.capitalised)
            or (gives_an_age and word.number is not None)
            for word in between
        ):
            return written
    return None


def _is_own(reading: Reading, label: int) -> bool:
    """A relative, or a name, may stand before it with no verb between: "twins born 3 May", "Ada birthday 3 May"."""
    if label in (0, reading.past_its_subjects):
        return True
    text, language = reading.message, reading.language
    at = bisect(reading.written, label, key=lambda fact: fact.last)
    fact = next(iter(reading.written[at : at + 1]), None)
    if text[label - 1].key in language.dates.before_no_own_occasion or (fact and (fact.owner or fact.belongs_to)):
        return False
    near = reading.written[max(at - _LOOK_BACK, 0) : at]
    earlier = [one for one in near if text.keys[one.first] not in reading.holder.names]
    if any(
        Topic.RELATION in one.topics and one.names and not one.is_role
        for one in earlier
        if fact and one.clause == fact.clause
    ):
        return False
    word = text[earlier[-1].last - 1] if earlier else text[-1]
    return not (word.possessive or (word.capitalised and not language.knows(word.key)))
