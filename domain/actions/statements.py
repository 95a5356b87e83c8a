"""Words that are neither a question nor a save. They change nothing, and the reply offers to save them."""

from dataclasses import replace

from ..conversation.privacy import opening_request
from ..language.grammar import AUXILIARIES, QUESTION_WORDS, SMALL_WORDS
from ..model.access import Right
from ..notebook.turn import Turn
from ..people.lists import names_joined_to, sentence_from
from ..people.mention import Mention
from ..people.subject import asks_about_anyone, known_names
from ..reading.dates import period_asked
from .outcome import Choice, Kind, Outcome

_REQUESTS = (
    "remind me to", "remind me on", "remind me in", "remind me at", "remind me tomorrow", "remind me next",
    "set a reminder", "set reminder", "schedule a", "book a", "send",
)  # fmt: skip
_ASKING = frozenset("tell show remind any list give".split())


def unmet_request(turn: Turn, at: int) -> Outcome | None:
    if turn.message.skip(at, *_REQUESTS) == at:
        return None
    lead = "myfolks cannot send messages, and sets reminders only for birthdays and anniversaries, so nothing was done."
    if not turn.caller.may(Right.SAVE):
        return Outcome(Kind.ERROR, lead)
    text = turn.message.from_word(at)
    if mention := next(known_names(turn, at), None):
        choice = Choice(f"Save it on {mention.typed}’s card", f"remember {mention.typed}: {text}")
    elif turn.caller.may(Right.MANAGE):
        choice = Choice("Save it on your own card", f"remember me: {text}")
    else:
        return Outcome(Kind.ERROR, lead)
    return Outcome(Kind.QUESTION, f"{lead} Save the words instead?", choices=[choice])


def is_statement(turn: Turn, at: int) -> bool:
    """A subject, then a verb with something after it."""
    keys = turn.message.keys[at:]
    if len(keys) < 3 or not could_be_saved(turn, at):
        return False
    verb = next((index for index in range(1, min(len(keys), 8)) if turn.language.is_finite_verb(keys[index])), None)
    return verb is not None and any(key not in SMALL_WORDS for key in keys[verb + 1 :])


def may_be_a_note(turn: Turn, at: int, mention: Mention) -> bool:
    """As "Mel shoe size 6" may be."""
    rest = turn.message.words[mention.last :]
    if period_asked(rest, turn.today) or len(names_joined_to(turn, mention)) > 1:
        return False
    has_a_value = any(word.capitalised or not word.key.isalpha() for word in rest[1:])
    return could_be_saved(turn, at) and (has_a_value or len(rest) > 2)


def offer_to_save(turn: Turn, at: int, chosen: str = "") -> Outcome:
    """`chosen` names the cards, where the owner has had to say who is meant."""
    return Outcome(Kind.QUESTION, "Nothing was changed. Save that?", choices=[_saving(turn, at, chosen)])


def with_offer_to_save(turn: Turn, at: int, outcome: Outcome, chosen: str) -> Outcome:
    return replace(outcome, choices=[*outcome.choices, _saving(turn, at, chosen)])


def _saving(turn: Turn, at: int, chosen: str) -> Choice:
    words = f"{chosen}: {sentence_from(turn, at)}" if chosen else turn.message.from_word(at)
    return Choice(
        "Save it as a new line", f"remember {'privately ' * (opening_request(turn.language, turn.message) > 0)}{words}"
    )


def could_be_saved(turn: Turn, at: int) -> bool:
    message = turn.message
    if message.text.rstrip().endswith("?") or not turn.caller.may(Right.SAVE):
        return False
    first = message[at].key
    opens_a_question = first in _ASKING or first == "and" or (first in AUXILIARIES and not _is_a_name(turn, at))
    has_a_question_word = not QUESTION_WORDS.isdisjoint(message.keys[at : at + 2] + message.keys[-1:])
    return not (opens_a_question or has_a_question_word or asks_about_anyone(turn, at))


def _is_a_name(turn: Turn, at: int) -> bool:
    mention = next(known_names(turn, at), None)
    return mention is not None and mention.first == at
