"""Prints what the reader makes of each sentence: its clauses, its facts, when it holds and the words left over."""

import argparse
from collections.abc import Iterator
from datetime import UTC, date, datetime

from myfolks.adapters.language_files import load_language
from myfolks.domain.reading.affairs import affair_of
from myfolks.domain.reading.events import day_of_meeting, occasions_in, tells_of_death
from myfolks.domain.reading.facts import Fact, Holder
from myfolks.domain.reading.reader import Reading
from myfolks.domain.reading.ties import tie_in
from myfolks.domain.text.message import Message

HEADINGS = ("whose", "topic", "value", "")


def report(reading: Reading) -> Iterator[str]:
    for number, clause in enumerate(reading.clauses):
        marks = f"  ({', '.join(sorted(clause.effects))})" if clause.effects else ""
        words = reading.message.span(clause.first, clause.last) if clause.last else ""
        yield f"clause {number + 1}: {words}{marks}"
        yield from table(reading, [fact for fact in reading.facts if fact.clause == number and fact.topics])
    yield f"holds: {validity(reading)}"
    yield from events(reading)
    yield f"left over: {', '.join(word.text for word in reading.unread) or 'nothing'}"


def table(reading: Reading, facts: list[Fact]) -> Iterator[str]:
    """A row for each written fact. What a line only implies is gathered by whose it is and how it stands."""
    rows, implied = [HEADINGS], dict[tuple[str, str], list[str]]()
    for fact in facts:
        topics = sorted(fact.names | fact.signs)
        if fact in reading.written:
            rows.append((whose(reading, fact), ", ".join(topics), reading.value_of(fact), standing(reading, fact)))
        else:
            implied.setdefault((whose(reading, fact), standing(reading, fact)), []).extend(topics)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows if len(rows) > 1 else ():
        yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()
    for (owner, how), topics in implied.items():
        yield f"  implied of {owner}: {', '.join(dict.fromkeys(topics))}" + (f"  ({how})" if how else "")


def whose(reading: Reading, fact: Fact) -> str:
    return words_of(reading, fact.owner) if fact.owner else fact.belongs_to or "the person"


def standing(reading: Reading, fact: Fact) -> str:
    flags = {"denied": fact.is_denied, "doubted": fact.is_doubted, "ended": fact.is_ended, "a role": fact.is_role}
    stance = [f"object of “{words_of(reading, fact.stance)}”"] if fact.stance else []
    return ", ".join([*(name for name, holds in flags.items() if holds), *stance])


def words_of(reading: Reading, fact: Fact) -> str:
    return reading.message.span(fact.first, fact.last)


def validity(reading: Reading) -> str:
    timing = reading.timing
    if timing.is_over:
        return "no longer"
    return f"from {timing.start or 'when it is saved'} until {timing.end or 'it is replaced'}"


def events(reading: Reading) -> Iterator[str]:
    for period in reading.timing.dates:
        yield f"date: {period.first}" + (f" to {period.last}" if period.last != period.first else "")
    for one in occasions_in(reading):
        written = reading.message.span(one.date.first, one.date.last)
        yield f"{one.kind}: {written}" + ("" if one.is_own else " (someone else's)")
    if tie := tie_in(reading):
        yield f"tie: {tie.relation} {tie.name}"
    if met := day_of_meeting(reading):
        yield f"meeting: {'before any other' if met == date.min else met}"
    if affair := affair_of(reading):
        yield f"open: {affair.matter.replace('_', ' ')}" + (f", due {affair.when.day}" if affair.when.day else "")
    if tells_of_death(reading):
        yield "death: the person's"


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/read", description=__doc__)
    parser.add_argument("sentences", nargs="+", metavar="SENTENCE", help="a made-up line, in quotes")
    parser.add_argument("--name", default="", help="of the person on whose card it is")
    parser.add_argument("--day", type=date.fromisoformat, help="on which it is saved, as 2025-06-11; today if left out")
    given = parser.parse_args()
    language, holder = load_language(), Holder(frozenset(Message(given.name).keys))
    day = given.day or datetime.now(UTC).astimezone().date()
    print("\n\n".join("\n".join(report(Reading(text, language, holder, day))) for text in given.sentences))


if __name__ == "__main__":
    main()
