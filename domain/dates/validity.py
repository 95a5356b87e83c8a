"""When a line is true."""

from datetime import date

from ..records import Line, State


def validity(line: Line) -> tuple[date | None, date | None]:
    return None, line.ended_at.date() if line.state is State.REPLACED and line.ended_at else None


def has_ended(line: Line, _today: date) -> bool:
    return line.state is State.REPLACED
