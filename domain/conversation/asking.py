"""Parses questions, and the verbs that only show something. Each is given the index of the word after the verb."""

import re

from ..actions.ask import holders_of, role_in
from ..actions.commands import Ask, Command, History, ListPeople, Search, SetReminders, ShowCalendar, ShowCard
from ..actions.outcome import Said, refusal
from ..model.access import Right
from ..model.reminders import Wish
from ..notebook.turn import Turn
from ..people.circles import Circle, circle_in
from ..people.doubts import name_at
from ..people.newcomers import names_joined_to
from ..people.subject import known_names, subject_of
from ..people.who import Match, Mention, found, mention_at, who_is
from ..reading.name_keys import Key
from ..reading.reader import Reading
from ..text.words import tag_key
from .privacy import past_an_opening_request
from .targets import forgotten_at, lines_after, needed_name_at

_MOST_DAYS_AHEAD, _LONGEST_QUESTION = 60, 14


def question(turn: Turn, at: int) -> Command:
    if asks_for_dates(turn, at) and turn.caller.may(Right.SEARCH):
        return calendar(turn, at)
    is_private = turn.once(past_an_opening_request) > 0
    return (
        _card(turn, at)
        or _with_a_choice(turn, at, is_private=is_private)
        or Ask(turn.message.from_word(at), (), is_private)
    )


def _card(turn: Turn, at: int) -> ShowCard | None:
    """As "#12" and "Mel 3" are. In "Mel 2023" the number is no line's, and so is a year."""
    message = turn.message
    if message[len(message) - 1].number is None:
        name = mention_at(turn, at, leading=True) if message[at].key.startswith("#") or message.quoted(at) else None
        return ShowCard(who_is(name)) if name and name.people and name.last == len(message) else None
    name = subject_of(turn, at)
    if name is None or name.first != at or not (numbers := lines_after(turn, name)):
        return None
    is_a_line = any(line.number in numbers for person in name.people for line in turn.view.card(person).current)
    return ShowCard(who_is(name), tuple(numbers)) if is_a_line else None


def _with_a_choice(turn: Turn, at: int, *, is_private: bool) -> Ask | None:
    """In "ask #1: kiwi makes mike swell up", card 1 is whom the doubtful name means. "ask #1: address" has none."""
    message, language = turn.message, turn.language
    opener = mention_at(turn, at, leading=True) if message[at - 1].key in language.asking.opens_a_choice else None
    names = names_joined_to(turn, opener) if opener and opener.is_marked else []
    if not names or not all(name.is_marked and len(name.people) == 1 for name in names):
        return None
    if not message.text.startswith(":", names[-1].end):
        return None
    asked, people = turn.saying(message.after(names[-1].end)), [name.people[0] for name in names]
    is_named_again = (
        subject_of(asked, 0)
        or not language.grammar.third_person.isdisjoint(asked.message.keys)
        or asked.message.past(0, language.asking.follows_up)
        or ((role := role_in(asked)) and people[0] in holders_of(asked, role))
    )
    return Ask(asked.message.text, tuple(map(found, people)), is_private) if is_named_again else None


def search(turn: Turn, at: int) -> Search:
    return Search(turn.message.from_word(turn.message.past(at, turn.language.asking.before_what_to_search)))


def people(turn: Turn, at: int) -> ListPeople | Ask:
    """The tag of "people Christmas list" may lack the last word. "Everyone in Leeds or York" is a question."""
    message, first = turn.message, turn.message.past(at, turn.language.asking.before_a_tag)
    tag = message.tag(first) or tag_key(message.from_word(first))
    if turn.view.people_with(Key.TAG + tag, 1):
        return ListPeople(tag)
    if message[at].key in turn.language.asking.leads_to_a_place:
        return Ask(message.text)
    is_a_list = len(message) > first + 1 and message.keys[-1] in turn.language.typing.names_a_list
    return ListPeople(message.tag(first, -1 if is_a_list else None))


def history(turn: Turn, at: int) -> History:
    at = turn.message.past(at, turn.language.asking.leads_to_whose)
    forgotten, living = forgotten_at(turn, at), mention_at(turn, at, leading=True)
    if forgotten and not (living and living.people and living.last >= forgotten.last):
        return History(who_is(forgotten))
    return History(who_is(needed_name_at(turn, at, Said("usage.history"))))


def asks_for_dates(turn: Turn, at: int) -> bool:
    """As "what's coming up?", "whose birthday is in May?" and "upcoming birthdays" do, and "May birthday" does not."""
    keys, words = turn.message.keys[at:], turn.language.asking
    names_a_kind = not (words.birthdays.isdisjoint(keys) and words.anniversaries.isdisjoint(keys))
    if not names_a_kind and _asks_for_the_agenda(turn, at):
        return True
    if not names_a_kind and words.soon.isdisjoint(keys):
        return False
    content = [key for key in keys if not turn.language.is_small(key) or key in turn.language.dates.months]
    # "Who is coming on Friday?" asks about lines, and not for the dates of that day.
    fitting = {
        *words.goes_with_dates,
        *turn.language.dates.months,
        *(turn.language.dates.weekdays if names_a_kind else ()),
    }
    if any(key not in fitting and not key[0].isdigit() for key in content):
        return _whose_dates(turn) is not None
    if not words.of_one_person.isdisjoint(keys) or (
        words.needs_a_month & {*keys} and turn.language.dates.months.keys().isdisjoint(keys)
    ):
        return False
    if not words.of_many_people.isdisjoint(keys):
        return True
    return (len(content) > 1 or not words.upcoming.isdisjoint(keys)) and not next(known_names(turn, at), None)


def _asks_for_the_agenda(turn: Turn, at: int) -> bool:
    """As "what's due?" and "what have I got on tomorrow?" do. They hold nothing else but a day."""
    message, language, lists = turn.message, turn.language, turn.language.keeping
    names_it = not lists.agenda.isdisjoint(message.keys) or not language.asking.soon.isdisjoint(message.keys)
    if len(message) > _LONGEST_QUESTION or not (names_it or lists.with_a_day & {*message.keys}):
        return False
    if names_it and _whose_dates(turn):
        return True
    periods = Reading(message.text, language, day=turn.today).periods
    dated = {index for one in periods for index in range(one.first, one.last)}
    rest = [key for index, key in enumerate(message.keys[at:], at) if index not in dated and not key.isdigit()]
    fitting = {*lists.agenda, *lists.with_a_day, *language.asking.goes_with_dates, *language.dates.spelt}
    is_of_someone = not (language.grammar.third_person | language.naming.anyone).isdisjoint(rest)
    is_only_that = all(key in fitting or language.is_small(key) for key in rest) and not is_of_someone
    return is_only_that and (bool(periods) or not (lists.agenda | language.asking.upcoming).isdisjoint(rest))


def _whose_dates(turn: Turn) -> Mention | Circle | None:
    """As in "what's coming up for Mel?" and "what's coming up for the choir in May?"."""
    message, language, words = turn.message, turn.language, turn.language.asking
    at = message.find(words.before_whose_dates, 0) + 1
    if at >= len(message) or not any(message.past(index, words.coming_up) > index for index in range(at)):
        return None
    from ..reading.days_asked import days_named

    name = name_at(turn, at)
    if name.match is Match.EXACT and name.last == len(message):
        return name  # even if she is called April
    is_a_name = name.people or (message[at].capitalised and language.is_name_like(message.keys[at]))
    who = circle_in(turn, or_a_relation=True) or (name if is_a_name else None)
    days = {index for one in days_named(message, turn.today, language) for index in range(one.first, one.last)}
    left = [x for x in range(at, len(message)) if x not in days and not language.is_small(message.keys[x])]
    return who if who and left and left[-1] < who.last else None


def calendar(turn: Turn, at: int) -> ShowCalendar:
    message = turn.message
    if isinstance(name := _whose_dates(turn), Mention):
        rest = message.span(name.last, len(message)) if name.last < len(message) else ""
        return ShowCalendar(f"{message.typed(at, name.first - 1)} {rest}".strip(), who_is(name))
    return ShowCalendar(message.from_word(at))


def reminders(turn: Turn, at: int) -> SetReminders:
    text, words = turn.message.key(at), turn.language.asking
    if not text or text in words.reminders_off:
        return SetReminders(Wish(is_on=False) if text else Wish())
    days = 0 if words.on_the_day.search(text) else None
    if ahead := words.days_ahead.search(text := words.on_the_day.compiled.sub("", text, count=1)):
        days = int(ahead[1] or 1) * words.days_in[ahead[2]]
    hour = _hour(time) if (time := words.at_an_hour.search(text)) else None
    rest = words.at_an_hour.compiled.sub("", words.days_ahead.compiled.sub("", text, count=1), count=1).strip()
    if (rest and rest not in words.reminders_on) or (days or 0) > _MOST_DAYS_AHEAD or (hour or 0) > 23:
        raise refusal(Said("reminders.usage", most=_MOST_DAYS_AHEAD))
    return SetReminders(Wish(is_on=True, days_ahead=days, hour=hour))


def _hour(time: re.Match[str]) -> int:
    hour, before_noon, after_noon = int(time[1]), time[2], time[3]
    if hour > 12 or not (before_noon or after_noon):
        return hour
    return hour % 12 + (12 if after_noon else 0)
