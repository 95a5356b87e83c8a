"""Which words are verbs, and whether they tell of what is done or to come. That also shows which way a date points."""

from collections.abc import Sequence
from enum import Enum, auto
from string import digits

from ..language.language import Language
from ..text.message import Message
from .dates import ahead_from, is_replanned

_OPENING, _LONGEST_SENTENCE = 5, 40


class Stage(Enum):
    DONE = auto()
    NOT_YET = auto()
    """It is under way, planned or still to do."""


def is_a_verb(text: Message, at: int, language: Language) -> bool:
    """By its form and its place. It is in "plays", "to swim" and "counts the", but not in "two plays" or "a swim"."""
    word, after, lists = text[at], text[at + 1], language.statements
    before = "" if word.follows_a_break else text[at - 1].key
    is_counted = before.isdigit() or language.grammar.numbers.get(before, 0) > 1
    if before in lists.before_a_noun or is_counted or word.possessive or (before and word.capitalised):
        return False
    if language.is_finite_verb(word.key):
        return True
    if language.is_gerund(word.key):
        return not before or language.is_small(before) or language.is_verb(before)  # not in "the royal wedding"
    if language.is_past_form(word.key):
        return after.gap != " " or language.is_small(after.key)  # not in "iced latte"
    has_an_object = not before and after.gap == " " and after.key in lists.at_hand
    if language.is_verb(word.key):
        is_a_participle = word.key in lists.like_their_plain_form and before in language.grammar.auxiliaries
        is_helped = before in lists.before_a_plain_verb or is_a_participle
        return has_an_object or is_helped or _follows_its_doer(text, at, language)
    return has_an_object and language.is_s_form(word.key) and not language.names_in([word.key])


def is_a_main_verb(text: Message, at: int, language: Language) -> bool:
    """One that makes a statement of the words before it: "Ada plays", but not "Ada, two plays"."""
    return language.is_finite_verb(text[at].key) and is_a_verb(text, at, language)


def starts_afresh(text: Message, at: int, language: Language) -> bool:
    """It opens the next statement of someone in a hurry: "no longer vegan eats fish", but not "hymn books"."""
    return is_a_main_verb(text, at, language) and not language.is_small(text[at - 1].key) and at + 1 < len(text)


def may_be_a_verb(text: Message, at: int, language: Language) -> bool:
    """After a noun. Less will do than for `is_a_verb`: "dog barks at", "has a van ask him"."""
    key, after = text[at].key, text[at + 1]
    is_inflected = (language.is_s_form(key) or language.is_past_form(key)) and language.is_small(after.key)
    has_an_object = language.is_verb(key) and after.key in language.statements.at_hand
    is_led_on = after.gap == " " and (is_inflected or has_an_object)
    return is_led_on or language.is_gerund(key) or starts_afresh(text, at, language)


def follows_its_subject(text: Message, at: int, language: Language) -> bool:
    """There an unknown word is a verb by its ending alone, unless the real verb is next: "retries is 3"."""
    word, auxiliaries = text[at], language.grammar.auxiliaries
    if language.is_verb(word.key) or word.key in auxiliaries:
        return True
    has_an_ending = language.is_s_form(word.key) or language.is_past_form(word.key)
    return has_an_ending and not (word.possessive or word.capitalised or text[at + 1].key in auxiliaries)


def _follows_its_doer(text: Message, at: int, language: Language) -> bool:
    """As in "helped Jo move"."""
    doer = text[at - 1]
    return doer.capitalised and not doer.possessive and text[at].gap == " " and is_a_main_verb(text, at - 2, language)


def stage_asked(text: Message, language: Language) -> tuple[str, Stage | None]:
    """A question's first verb, or the one that it leads to in "needs to pay". The plain present has no stage."""
    lists, keys = language.statements, text.keys
    for at, key in enumerate(keys):
        is_a_verb = language.is_verb(key) and not language.is_small(key) and text[at - 1].key not in lists.before_a_noun
        is_had = key in lists.having_had and not language.is_past_form(text[at + 1].key)
        leads_on = text[at + 1].key in lists.leads_to_a_purpose and lists.still_to_do.search(text.key(at, at + 2))
        if text[at].capitalised or not (is_a_verb or is_had) or (leads_on and language.is_verb(text[at + 2].key)):
            continue
        if language.is_gerund(key):
            return key, Stage.NOT_YET if lists.helps_the_past.isdisjoint(keys[:at]) else None
        if lists.still_to_do.search(text.key(0, at)):
            return key, Stage.NOT_YET
        is_done = language.is_past_form(key) or is_had or not lists.asks_what_was_done.isdisjoint(keys[:at])
        return key, Stage.DONE if is_done and key not in lists.got else None
    return "", None


def stage_told(text: Message, at: int, language: Language, *, is_ahead: bool) -> Stage | None:
    """Of the verb at this word. `is_ahead` if the line has a day that is still to come."""
    lists, key = language.statements, text.keys[at]
    first = next((x for x in range(at, max(at - _OPENING, 0), -1) if text[x].follows_a_break), max(at - _OPENING, 0))
    lead = text.keys[first:at]
    if lists.still_to_do.search(" ".join(lead)):
        return Stage.NOT_YET
    if language.is_gerund(key):
        is_going_on = not lead or lead[-1] in lists.becoming or lead[-1] in language.grammar.adverbs
        return Stage.NOT_YET if is_going_on and lists.of_a_time_before.isdisjoint(lead) else None
    if language.is_past_form(key):
        goes_on = not language.grammar.have.isdisjoint(lead) and not lists.goes_on_still.isdisjoint(text.keys[first:])
        return None if is_ahead or goes_on or not lists.becoming.isdisjoint(lead[-1:]) else Stage.DONE
    return Stage.NOT_YET if is_ahead and language.is_finite_verb(key) else None


def is_past_tense(keys: Sequence[str], language: Language) -> bool:
    """By its opening words."""
    is_present = not language.dates.present_tense.isdisjoint(keys[: _OPENING - 1])
    return not is_present and any(_is_past(keys, at, language) for at in range(min(len(keys), _OPENING)))


def looks_back(text: Message, first: int, language: Language, *, by_tense: bool = True) -> bool:
    """Of the date that starts at this word. The words before it count for more than the tense."""
    lists, before = language.dates, text[first - 1].key
    if before in lists.looks_back:
        return True
    is_led_on = lists.steps.get(before, 0) > 0 or before in lists.leads_to_a_deadline
    if not by_tense or is_led_on or is_replanned(text, first, lists):
        return False
    return _is_told_as_past(text, first, language) and ahead_from(text, lists) >= first


def _is_told_as_past(text: Message, first: int, language: Language) -> bool:
    """By this word's own clause, where that shows a tense: "rang, she's coming on Friday" tells of a plan.

    Otherwise by how the line opens.
    """
    lists, keys = language.dates, text.keys
    earlier = range(first - 1, max(first - _LONGEST_SENTENCE, -1), -1)
    start = next((at for at in earlier if at and _opens_a_clause(text, at, language)), 0)
    end = next((at for at in range(first + 1, first + _OPENING) if text[at].follows_a_break), first + _OPENING)
    is_followed_by_a_past = not lists.tells_how_it_went.isdisjoint(keys[first:end])
    if start and is_followed_by_a_past:
        return True
    if not is_followed_by_a_past and any(_speaks_of_now(text, at, first, language) for at in earlier):
        return False
    if not start and not is_followed_by_a_past and keys[0] in lists.opens_a_stay & lists.announces:
        return False  # "away 14-21 April, asked us to feed the cat"
    if start and _opens_in_the_present(text, start, language):
        return False
    # "Is off work, signed off until Friday" has a past form, but no past.
    if start and keys[first - 1] not in lists.leads_on and is_past_tense(keys[start:first], language):
        return True
    is_past_by_its_place = lists.past_by_its_place.search(text.key(start, first)) is not None
    return is_past_by_its_place or is_past_tense(keys, language) or is_past_tense(keys[:end], language)


def _opens_a_clause(text: Message, at: int, language: Language) -> bool:
    """After "and" it needs a subject, a helping verb or a word like "visiting", which "tea and drinks" lacks."""
    lists, key = language.dates, text.keys[at]
    is_a_verb = key in language.grammar.have or key in lists.opens_a_stay or key in lists.comes_and_goes
    opens = key in lists.subjects or is_a_verb
    is_joined = text.keys[at - 1] in lists.joins_clauses and opens
    return is_joined or text[at].follows_a_break


def _speaks_of_now(text: Message, at: int, last: int, language: Language) -> bool:
    """As "is" does in "said her op is on Friday", but not in "met Jo, who is a vet, on Friday"."""
    lists, word = language.dates, text[at]
    is_contracted = (word.possessive or not word.text.isalpha()) and word.key in lists.contracted
    past = at + 1 if is_contracted else text.past(at, lists.of_the_present)
    if past == at or text[at - 1].key in lists.opens_an_aside:
        return False
    # In "told me she's pregnant on Monday", the day is that of the telling.
    is_reported = at > 0 and (word.key in lists.contracted or text[at - 1].key in lists.subjects)
    if is_reported and not text[at].follows_a_break and not _leads_to_a_plan(text[past].key, language):
        return False
    rest = range(past + (word.key in language.grammar.be), last)
    return not any(_is_past(text.keys, one, language) or text.keys[one] in lists.leads_back for one in rest)


def _leads_to_a_plan(key: str, language: Language) -> bool:
    return language.is_gerund(key) or language.is_small(key) or key in language.dates.announces or language.is_verb(key)


def _opens_in_the_present(text: Message, first: int, language: Language) -> bool:
    """As "wants to meet", "they start" and "flying back" do, and "op" with no verb."""
    at = text.past(first, language.dates.subjects)
    word, key = text[at], text[at].key
    if word.capitalised or key in language.grammar.auxiliaries or key in language.vocabulary.past_like_present:
        return False
    is_a_verb = language.is_finite_verb(key) or (at > first and language.is_verb(key))
    return (is_a_verb or key in language.dates.announces) and not _is_past([key], 0, language)


def _is_past(keys: Sequence[str], at: int, language: Language) -> bool:
    key, lists = keys[at], language.dates
    ends_a_stay = at > 1 and key in lists.doubtful_weekdays and keys[at - 2] in lists.weekdays  # "thurs to sat"
    is_a_day = ends_a_stay or _is_a_day(keys[at : at + 3], language)
    is_to_come = at > 0 and keys[at - 1] in lists.before_no_past
    describes = at > 0 and keys[at - 1] in language.statements.before_an_adjective  # "deaf in left ear"
    is_a_state = key in lists.not_past_tense and not _has_a_name_for_its_object(keys, at, language)
    return language.is_past_form(key) and not (is_a_state or is_a_day or is_to_come or describes)


def _has_a_name_for_its_object(keys: Sequence[str], at: int, language: Language) -> bool:
    """As in "married Tom", where it is no state."""
    return keys[at] in language.dates.done_to_someone and any(map(language.sex_by_name, keys[at + 1 : at + 2]))


def _is_a_day(keys: Sequence[str], language: Language) -> bool:
    """As "sat" is in "swimming sat 9am" and "sat 9 May", but not in "sat 3 exams"."""
    lists, (key, *after) = language.dates, keys
    if key not in lists.doubtful_weekdays:
        return False
    letters = [word.lstrip(digits) for word in after]
    is_a_clock = (
        bool(after)
        and after[0][0].isdigit()
        and (bool(letters[0]) or all(not x or x in lists.after_an_hour for x in letters))
    )
    is_a_date = not lists.months.keys().isdisjoint(after[: 1 + bool(after and after[0].isdigit())])
    return not after or is_a_clock or is_a_date or after[0] in lists.parts_of_a_day
