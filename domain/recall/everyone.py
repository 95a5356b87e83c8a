"""A question with no name. The index narrows the search, so its cost follows the matches and not the vault's size."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from ..model.records import Line, Person, State
from ..notebook.turn import Turn
from ..reading.question import Question
from ..reading.timing import Validity
from ..text.shapes import email_term, phone_numbers, phone_term, same_phone
from .answers import as_asked, search_terms
from .likeness import strength
from .matching import Match

Hit = tuple[Person, Line]

_MOST_NEEDS = 12
_MOST_CLOSEST = 5


@dataclass(frozen=True, slots=True)
class Gathered:
    hits: Sequence[Hit] = ()
    mentions: Sequence[Hit] = ()
    """Lines that have every word of a question, but tell something else."""
    is_cut_short: bool = False


def with_phone(turn: Turn, digits: str) -> list[Hit]:
    return [
        (person, line)
        for person, line in turn.view.lines_with([{phone_term(digits)}])
        if line.state is State.CURRENT and any(same_phone(digits, saved) for saved in phone_numbers(line.text))
    ]


def with_email(turn: Turn, email: str) -> list[Hit]:
    return [hit for hit in turn.view.lines_with([{email_term(email)}]) if hit[1].state is State.CURRENT]


def search(turn: Turn, question: Question) -> Gathered:
    language, mentions = turn.language, list[Hit]()
    if len(question.terms) > _MOST_NEEDS:
        return Gathered()

    def answers(person: Person, line: Line) -> bool:
        reading = turn.read(line)
        validity = Validity.of(line, reading.timing)
        if not (validity.holds_during(question.period) if question.period else _may_answer(line, question)):
            return False
        reading = turn.read(line, as_asked(line, question, language)) if line.scope else reading
        is_of_the_past = question.period or question.is_past_tense or question.wants_earlier
        if (is_of_the_past or not validity.has_ended(turn.today)) and Match(question, reading, anyone=True).answers:
            return True
        is_mentioned = (any(strength(need, fact, language) for fact in reading.facts) for need in question.terms)
        if line.state is State.CURRENT and all(is_mentioned):
            mentions.append((person, line))
        return False

    groups = [search_terms(need, language) for need in question.terms]
    found = gather(turn, groups, answers)
    return replace(found, mentions=mentions[:_MOST_CLOSEST][::-1])


def gather(turn: Turn, groups: Sequence[Collection[str]], is_wanted: Callable[[Person, Line], bool]) -> Gathered:
    """Oldest first. Where replies are paged, it finds only enough people for this page, but every line of each."""
    size, people, hits, read = turn.page_size, set[int](), list[Hit](), 0
    if not size and turn.most_lines_read is None:
        return Gathered([hit for hit in reversed(turn.view.lines_with(groups)) if is_wanted(*hit)][::-1])
    for line_id, person_id in reversed(turn.everything.ids_with(groups)):
        if size and len(people) > turn.page * size and person_id not in people:
            continue
        if read == turn.most_lines_read:
            return Gathered(hits[::-1], is_cut_short=True)
        read += 1
        if (hit := turn.view.with_its_person(turn.everything.line(line_id))) and is_wanted(*hit):
            people.add(person_id)
            hits.append(hit)
    return Gathered(hits[::-1])


def _may_answer(line: Line, question: Question) -> bool:
    return line.state is State.CURRENT or question.wants_earlier
