"""Several details of one person, as in "Tom's birthday and address". Each is asked by itself."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..language.grammar import POSSESSIVE_PRONOUNS
from ..language.language import Language
from ..model.records import Person
from ..notebook.turn import Turn
from ..reading.question import Question, read_question
from ..replies.phrases import listed
from ..text.words import Word
from .answer import answer_about, topic_of
from .outcome import Kind, Outcome, Section

_MOST_DETAILS, _MOST_WORDS = 6, 20
_ALSO_DETAILS = frozenset({"phone", "work", "car", "school", "like", "dislike", "contact details"})


def answer_each_detail(turn: Turn, person: Person, before: Sequence[Word], after: Sequence[Word]) -> Outcome | None:
    """None unless the words list details. "Fish and chips" is one thing."""
    if not 1 < len(after) <= _MOST_WORDS or not any(map(_starts_a_part, after[1:])):
        return None
    parts = _in_full(turn, _parts(after))
    questions = [read_question(before, part, turn.language, turn.today) for part in parts]
    if not 1 < len(parts) <= _MOST_DETAILS or not all(_is_a_detail(one, turn.language) for one in questions):
        return None
    outcomes = [answer_about(turn, person, before, part) for part in parts]
    found = [outcome for outcome in outcomes if outcome.kind is Kind.ANSWER]
    if not found:
        return None
    sections = joined(section for outcome in found for section in outcome.sections)
    choices = list(dict.fromkeys(choice for outcome in outcomes for choice in outcome.choices))
    missing = [
        f"“{topic_of(question)}”"
        for question, outcome in zip(questions, outcomes, strict=True)
        if outcome.kind is not Kind.ANSWER
    ]
    if missing:
        lead = f"Nothing saved clearly answers {listed(missing, 'or')}. This answers the rest:"
        return Outcome(Kind.UNSURE, lead, sections, choices)
    return Outcome(Kind.ANSWER, sections=sections, choices=choices)


def joined(sections: Iterable[Section]) -> list[Section]:
    """One for each person, with nothing in it twice."""
    by_person: dict[int, Section] = {}
    for section in sections:
        first = by_person.setdefault(section.person.id, section)
        by_person[section.person.id] = replace(
            first,
            lines=list(dict.fromkeys([*first.lines, *section.lines])),
            relations=list(dict.fromkeys([*first.relations, *section.relations])),
            note=first.note or section.note,
        )
    return list(by_person.values())


def _starts_a_part(word: Word) -> bool:
    return word.key == "and" or "," in word.gap or "&" in word.gap


def _parts(words: Sequence[Word]) -> list[list[Word]]:
    parts: list[list[Word]] = [[]]
    for word in words:
        if _starts_a_part(word) and parts[-1]:
            parts.append([])
        if word.key != "and":
            parts[-1].append(word)
    return list(filter(None, parts))


def _in_full(turn: Turn, parts: list[list[Word]]) -> list[list[Word]]:
    """What is said once holds for all, as in "husband's phone and email" and "home and work phone"."""
    full: list[list[Word]] = []
    whose: list[Word] = []
    for part in parts:
        is_pointing = part[0].key in POSSESSIVE_PRONOUNS
        if whose and is_pointing:
            return []  # "her" may be either of them
        detail = part[is_pointing:]
        if about := read_question((), detail, turn.language, turn.today).about:
            whose, detail = detail[: about[-1].last], detail[about[-1].last :]
        if len(detail) == 1 and _is_a_scope(turn, detail[0]) and len(parts[-1]) > 1 and _is_a_scope(turn, parts[-1][0]):
            detail = [*detail, *parts[-1][1:]]
        full.append([*whose, *detail])
    return full


def _is_a_scope(turn: Turn, word: Word) -> bool:
    return word.key == "mobile" or "!scope" in turn.language.topics_of([word.key])


def _is_a_detail(question: Question, language: Language) -> bool:
    """Every word must be a topic, or one could be someone else's name."""
    needs = question.needs
    if not 0 < len(needs) <= 2 or not all(need.names for need in needs) or question.is_polar:
        return False
    if any(word.possessive and word.capitalised for word in question.words[needs[0].first :]):
        return False
    is_a_detail = language.topics.has_a_detail(needs[-1].names) or not _ALSO_DETAILS.isdisjoint(needs[-1].topics)
    return is_a_detail and (len(needs) == 1 or needs[0].head is needs[1])
