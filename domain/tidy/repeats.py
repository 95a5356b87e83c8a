"""Lines that say the same thing twice, and cards that say nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..actions.commands import Forget, ThenTidy
from ..actions.outcome import Choice, Said
from ..actions.review import waiting_proposals
from ..model.records import Line, Person
from ..notebook.merge import footing
from ..notebook.turn import Turn
from ..reading.name_keys import after_own_name
from .findings import Finding, Survey, Untidy


def plainly(text: str) -> str:
    """Only capitals, spacing and a closing stop are ignored: “C++” is not “C#”."""
    return " ".join(text.casefold().split()).rstrip(".!")


def repeats(survey: Survey) -> Iterator[Finding]:
    for person in survey.people:
        for lines in _alike(survey.turn, person, survey.lines(person)):
            # A link falls with its line, so such a line stays. Otherwise the first does.
            linking = {link.line_id for link in survey.whole(person).links}
            spare = [line for line in lines if line.id not in linking]
            if spare := spare if len(spare) < len(lines) else spare[1:]:
                yield _repeat(survey, person, lines, spare)


def empty_cards(survey: Survey) -> Iterator[Finding]:
    awaited = {person.id for person, _ in waiting_proposals(survey.turn)}
    for person in survey.people:
        card = survey.whole(person)
        if not (card.current or card.links or person.is_owner or person.id in awaited):
            forget = Choice(Said("tidy.forget_card", person=person), ThenTidy(Forget(survey.as_it_stands(person))))
            yield Finding(Untidy.EMPTY, Said("tidy.is_empty"), [(person, ())], [forget])


def _alike(turn: Turn, person: Person, lines: Sequence[Line]) -> Iterator[list[Line]]:
    """“Rang today” on two days is two facts."""
    by_words: dict[object, list[Line]] = defaultdict(list)
    for line in lines:
        by_words[plainly(after_own_name(person, line.text)), footing(line)].append(line)
    for same in (same for same in by_words.values() if len(same) > 1):
        by_days: dict[object, list[Line]] = defaultdict(list)
        for line in same:
            by_days[tuple(period for _, period in turn.read(line).timing.relative)].append(line)
        yield from (found for found in by_days.values() if len(found) > 1)


def _repeat(survey: Survey, person: Person, lines: Sequence[Line], spare: Sequence[Line]) -> Finding:
    label = Said("tidy.forget_repeats", count=len(spare), person=person, line=lines[0])
    forget = ThenTidy(Forget(survey.as_it_stands(person), tuple(line.number for line in spare)))
    return Finding(Untidy.REPEATS, Said("tidy.is_repeated"), [(person, lines)], [Choice(label, forget)])
