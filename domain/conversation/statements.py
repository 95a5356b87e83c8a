"""Words with no verb may be a question or a statement. Here a statement changes nothing, and a save is offered."""

from dataclasses import replace

from ..actions.ask import ask_by_name, ask_by_role, ask_without_a_name, is_about_everyone, role_in, subject_in
from ..actions.commands import Ask
from ..actions.completing import owning_up
from ..actions.outcome import Choice, Kind, Outcome, Said
from ..language.topics import Topic, Trait
from ..model.access import Right
from ..notebook.turn import Turn
from ..people.circles import names_one_alone
from ..people.newcomers import is_the_owners_too, later_newcomer, names_joined_to, own_relative_in
from ..people.sentence import Sentence
from ..people.subject import known_names, subject_of
from ..people.who import Match, Me, Mention, found, who_is
from ..reading.appointed import when_of
from ..reading.news import marks_a_change
from ..reading.reader import Reading
from ..reading.relative_dates import period_asked
from ..reading.understanding import is_bodily
from ..text.words import says_the_same
from .intent import Intent, intent_of, opens_a_state
from .offers import group_in, offers_to_save, offers_with_no_one_subject, only_an_offer, with_offers
from .privacy import save_of

_LONGEST_GREETING, _LONGEST_BARE_QUESTION = 4, 5


def answer_or_offer(turn: Turn, command: Ask) -> Outcome:
    turn = turn.saying(command.words)
    if turn.message.past(0, turn.language.asking.asks_for_an_errand):
        return _for_an_errand(turn, command)
    if turn.language.typing.greets.fullmatch(turn.message.key(0, _LONGEST_GREETING)):
        return Outcome(Kind.NOTHING, Said("statement.greeting"))
    intent = intent_of(turn) if turn.caller.may(Right.SAVE) else Intent.NOT_A_STATEMENT
    if intent is Intent.SURE and not command.chosen and _has_no_one_subject(turn):
        return only_an_offer(*offers_to_save(turn, command, None))
    if intent >= Intent.LIKELY:
        return _about_one_or_anyone(turn, command, intent)
    if names_one_alone(turn):
        return owning_up(turn, _about_keeping_up(turn, command) or _about_one_or_anyone(turn, command, intent))
    from ..actions.circles import ask_a_circle, with_everyone_named, without_those_left_out

    turn, left_out = without_those_left_out(turn, command)
    outcome = _about_keeping_up(turn, command) or _or_a_note(turn, command, intent, ask_a_circle(turn, command))
    outcome = with_everyone_named(turn, outcome or _about_one_or_anyone(turn, command, intent))
    return owning_up(turn, outcome).led_by(left_out)


def _has_no_one_subject(turn: Turn) -> bool:
    from .parts import is_for_several

    return subject_of(turn, 0) is None or is_for_several(turn)


def _about_keeping_up(turn: Turn, command: Ask) -> Outcome | None:
    language, message, signs = turn.language, turn.message, turn.language.keeping.may_ask
    has_a_sign = (language.has_a_form_in(signs, x) or message.past(at, signs) > at for at, x in enumerate(message.keys))
    if not any(has_a_sign):
        return None
    from ..actions.keeping_up import ask_about_keeping_up

    return ask_about_keeping_up(turn, command)


def _or_a_note(turn: Turn, command: Ask, intent: Intent, outcome: Outcome | None) -> Outcome | None:
    """Longer words that ask nothing of a circle may be a note: "Mel and Sam round for dinner on Friday"."""
    if outcome is None or outcome.kind is not Kind.NOTHING or not outcome.asked_of:
        return outcome
    is_long = len(turn.message) > _LONGEST_BARE_QUESTION or _says_something_after_a_verb(turn)
    if intent is Intent.EITHER and is_long and not command.chosen:
        offers = offers_with_no_one_subject(turn, command) if group_in(turn) else offers_to_save(turn, command, None)
        return with_offers(outcome, offers)
    return outcome


def _says_something_after_a_verb(turn: Turn) -> bool:
    """As "Mel's family only eat halal" does."""
    language, keys = turn.language, turn.message.keys
    return any(map(language.is_verb, keys[1:-1])) and not (language.is_small(keys[-1]) or language.is_detail(keys[-1]))


def _about_one_or_anyone(turn: Turn, command: Ask, intent: Intent) -> Outcome:
    name, is_stated = subject_in(turn, command), intent >= Intent.LIKELY
    role = None if is_stated or (name and name.match is not Match.OWNER) else role_in(turn)
    if role and (outcome := ask_by_role(turn, command, role)):
        return outcome
    if name is None or is_about_everyone(turn):
        return _with_no_known_name(turn, command, intent)
    if name.match is Match.UNKNOWN and name.first == 0 and intent is Intent.EITHER:
        return _about_an_unknown_opener(turn, command, name)
    if is_stated and len(name.people) != 1 and (name.first or not name.people):
        may_be_no_name = name.match in (Match.UNKNOWN, Match.CLOSE) and not name.possessive
        as_a_plan = _as_a_plan(turn, command) if may_be_no_name else []
        return only_an_offer(*offers_to_save(turn, command, name), *as_a_plan)
    return _with_an_offer(turn, command, name, intent)


def _with_no_known_name(turn: Turn, command: Ask, intent: Intent) -> Outcome:
    outcome = ask_without_a_name(turn, command)
    if intent >= Intent.LIKELY and outcome.kind is not Kind.ANSWER:
        if _may_name_a_stranger(turn, command):
            return only_an_offer(*offers_to_save(turn, command, None), *_as_a_plan(turn, command))
        if turn.caller.may(Right.MANAGE) and (group_in(turn) or _gives_a_day(turn) or _tells_of_a_change(turn)):
            offers = offers_with_no_one_subject(turn, command)
            return with_offers(outcome, offers) if outcome.sections else only_an_offer(*offers)
    if intent is Intent.NOT_A_STATEMENT:
        return with_offers(outcome, _as_a_plan(turn, command) if _is_a_dated_task(turn, outcome) else [])
    is_unanswered_and_long = outcome.kind is Kind.NOTHING and len(turn.message) > _LONGEST_BARE_QUESTION
    names_someone = _tells_of_someone_with_no_card(turn) or (
        is_unanswered_and_long and (later_newcomer(turn, 1) or own_relative_in(turn, 1))
    )
    offers = offers_to_save(turn, command, None) if names_someone else []
    offers += _for_the_last_one(turn, command) if outcome.kind is Kind.NOTHING and not offers else ()
    offers += _as_a_plan(turn, command) if outcome.kind is not Kind.ANSWER else ()
    return with_offers(outcome, offers)


def _about_an_unknown_opener(turn: Turn, command: Ask, name: Mention) -> Outcome:
    """A phone gives any first word a capital, so "Haircut on Friday" opens as "Helen coming on Friday" does."""
    outcome, after = ask_by_name(turn, command, name), turn.message[name.last].key
    is_acting = turn.language.is_finite_verb(after) or opens_a_state(turn.language, after)
    if outcome.kind is not Kind.NOTHING or not turn.caller.may(Right.MANAGE) or len(turn.message) < name.last + 2:
        return outcome
    as_a_plan = _as_a_plan(turn, command) if name.last == 1 else []
    as_a_person = offers_to_save(turn, command, name) if is_acting else []
    is_a_thing = as_a_plan and after in turn.language.grammar.prepositions
    offers = [*as_a_plan, *as_a_person] if is_a_thing else [*as_a_person, *as_a_plan]
    return only_an_offer(*offers) if as_a_plan else with_offers(outcome, offers)


def _for_the_last_one(turn: Turn, command: Ask) -> list[Choice]:
    """Straight after a save, "folic acid on the other days" may carry on from it, and must not be lost."""
    saved = turn.just_saved() if turn.voice.autosave and not turn.has_moved_on else []
    people = list(dict.fromkeys(person for person, _ in saved))
    if (
        len(people) != 1
        or people[0].is_owner
        or len(turn.message) < 2
        or not is_bodily(Reading(turn.message.text, turn.language))
    ):
        return []
    is_private = command.is_private or any(line.visibility for _, line in saved)
    return [
        Choice(
            Said("statement.save_for", people=people),
            save_of(turn, [found(people[0])], command.words, is_private=is_private),
        )
    ]


def _as_a_plan(turn: Turn, command: Ask) -> list[Choice]:
    """Words with a day and nobody whom myfolks knows may be for the owner's own diary."""
    is_a_plan = turn.caller.may(Right.MANAGE) and not turn.language.is_listed_name(turn.message[0].key)
    return offers_with_no_one_subject(turn, command) if is_a_plan and _gives_a_day(turn) else []


def _is_a_dated_task(turn: Turn, outcome: Outcome) -> bool:
    """As "call mum on Sunday" and "interview with Mel 15 April" are. They open as requests do, and found nothing."""
    if outcome.kind is not Kind.NOTHING or turn.message.has_a_question_mark or not turn.caller.may(Right.MANAGE):
        return False
    sentence = Sentence(turn, 0)
    return sentence.is_a_request() and not sentence.is_a_question() and _gives_a_day(turn)


def _gives_a_day(turn: Turn) -> bool:
    when = when_of(Reading(turn.message.text, turn.language, day=turn.today))
    return bool(when.day or when.repeat)


def _tells_of_a_change(turn: Turn) -> bool:
    is_of_the_talk = turn.message[0].key in turn.language.typing.points_at_the_talk
    return not is_of_the_talk and marks_a_change(Reading(turn.message.text, turn.language))


def _with_an_offer(turn: Turn, command: Ask, name: Mention, intent: Intent) -> Outcome:
    outcome, is_stated = ask_by_name(turn, command, name), intent >= Intent.LIKELY
    is_unanswered = outcome.kind in (Kind.NOTHING, Kind.UNSURE) and bool(name.people)
    if is_stated and is_unanswered:
        return replace(only_an_offer(*offers_to_save(turn, command, name)), about=outcome.about)
    is_news = is_stated and outcome.kind is Kind.ANSWER and not _is_saved(turn, name, outcome)
    may_be_a_note = is_unanswered and intent is Intent.EITHER and _may_be_a_note(turn, name)
    if is_news or may_be_a_note or (name.people and _is_a_dated_task(turn, outcome)):
        return with_offers(outcome, offers_to_save(turn, command, name))
    return outcome


def _may_name_a_stranger(turn: Turn, command: Ask) -> bool:
    """As "olu is a plumber" may. After "privately", a capital is a sign of a name, even on an ordinary word."""
    message = turn.message
    word = message[message.past(0, turn.language.typing.meets)]
    return (
        is_the_owners_too(turn, 0)
        or (command.is_private and word.capitalised)
        or (word.key.isalpha() and turn.language.is_name_like(word.key))
    )


def _tells_of_someone_with_no_card(turn: Turn) -> bool:
    """As "nan in hospital" and "rosie allergic to egg" may, which have no verb."""
    message, language, key = turn.message, turn.language, turn.message[0].key
    is_someone = key in language.typing.own_relatives or (key.isalpha() and language.is_name_like(key))
    has_a_value = (
        len(message) > 2 and not language.is_small(message.keys[-1]) and not language.is_detail(message.keys[-1])
    )
    return (
        is_someone and has_a_value and (opens_a_state(language, message[1].key) or language.is_detail(message[1].key))
    )


def could_be_saved(turn: Turn, at: int) -> bool:
    return turn.caller.may(Right.SAVE) and at < len(turn.message) and not Sentence(turn, at).is_no_statement()


def _is_saved(turn: Turn, name: Mention, outcome: Outcome) -> bool:
    lines = (line for section in outcome.sections for line in section.lines)
    return any(says_the_same(line.text, turn.message.after(name.end)) for line in lines)


def _may_be_a_note(turn: Turn, name: Mention) -> bool:
    """As "Mel vegan" and "lunch with Mel tomorrow" may be, but not "Mel shoe size" or "Mel works at"."""
    language, rest = turn.language, turn.message.words[name.last :]
    if period_asked(rest, turn.today, language) or len(names_joined_to(turn, name)) > 1:
        return False
    if name.first or len(rest) > 2 or any(word.capitalised or not word.key.isalpha() for word in rest[1:]):
        return len(turn.message) > 2
    if not rest or language.is_small(last := rest[-1].key):
        return False
    if name.possessive:  # "Mel's gluten free"
        keys = [word.key for word in rest]
        return Topic.DIET in language.topics_of(keys) and not language.is_detail_phrase(keys, 0)
    is_a_habit = language.is_finite_verb(last) and Trait.STANCE not in language.topics_of([last])  # "Mel smokes"
    return language.naming.follows_is.match(last) is not None or (
        is_a_habit and not (rest[1:] or language.is_detail(last))
    )


def _for_an_errand(turn: Turn, command: Ask) -> Outcome:
    """As "send Mel the photos" is."""
    name, lead = next(known_names(turn, 0), None), Said("errand.cannot")
    if not turn.caller.may(Right.SAVE if name else Right.MANAGE):
        return Outcome(Kind.ERROR, lead)
    label = Said("errand.on_their_card", name=name.typed) if name else Said("errand.on_your_card")
    save = save_of(turn, [who_is(name) if name else Me()], command.words, is_private=command.is_private)
    return Outcome(Kind.QUESTION, [lead, Said("errand.offer")], choices=[Choice(label, save)])
