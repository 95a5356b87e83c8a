"""Checks a tool call against its schema. A refusal never quotes what was sent."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from ..model.errors import MyfolksError
from ..model.limits import check_message
from ..model.periods import PartialDate, Period
from ..replies.phrases import listed
from .tools import LEAST_BUDGET, MOST_BUDGET, TOOLS, USUAL_BUDGET, USUAL_DAYS, Schema, Tool

_BY_NAME = {tool.name: tool for tool in TOOLS}
_WHEN = re.compile(r"((?:19|2[0-9])[0-9]{2})(?:-([0-9]{2})(?:-([0-9]{2})(?:[T ][0-9:.]+(?:Z|[+-][0-9:]+)?)?)?)?")
_DATES = ("as_of", "valid_from", "valid_until")


@dataclass(frozen=True, slots=True)
class Call:
    tool: Tool
    question: str = ""
    words: str = ""
    person: str = ""
    text: str = ""
    scope: str = ""
    as_of: Period | None = None
    valid_from: Period | None = None
    valid_until: Period | None = None
    is_new: bool = False
    days: int = USUAL_DAYS
    char_budget: int = USUAL_BUDGET


def read_call(name: str, arguments: object) -> Call:
    """Models send null or "" for what they mean to leave out."""
    if (tool := _BY_NAME.get(name)) is None:
        raise MyfolksError(f"There is no such tool. Use {listed(list(_BY_NAME), 'or')}.")
    properties = tool.input_schema["properties"]
    if not isinstance(arguments, Mapping) or not arguments.keys() <= properties.keys():
        raise MyfolksError(f"{name} takes {f'only {listed(list(properties))}' if properties else 'no arguments'}.")
    given = {key: value for key, value in arguments.items() if value is not None and str(value).strip()}
    if missing := [key for key in tool.input_schema.get("required", ()) if key not in given]:
        raise MyfolksError(f"{name} needs {listed(missing)}.")
    values = {key: _checked(key, value, properties[key]) for key, value in given.items()}
    return Call(tool, **values)  # type: ignore[arg-type]  # each was checked against its schema


def budget_in(arguments: object) -> int:
    """Even of a call that is refused."""
    budget = arguments.get("char_budget") if isinstance(arguments, Mapping) else None
    return budget if isinstance(budget, int) and LEAST_BUDGET <= budget <= MOST_BUDGET else USUAL_BUDGET


def _checked(key: str, value: object, schema: Schema) -> object:
    if schema["type"] == "boolean":
        if not isinstance(value, bool):
            raise MyfolksError(f"{key} must be true or false.")
        return value
    if schema["type"] == "integer":
        least, most = schema["minimum"], schema["maximum"]
        if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most or value % 1:
            raise MyfolksError(f"{key} must be a whole number from {least} to {most}.")
        return int(value)
    if not isinstance(value, str) or len(value) > schema["maxLength"]:
        raise MyfolksError(f"{key} must be text of at most {schema['maxLength']:,} characters.")
    check_message(value)
    return _period(key, value.strip()) if key in _DATES else value.strip()


def _period(key: str, text: str) -> Period:
    if found := _WHEN.fullmatch(text):
        year, month, day = (None if part is None else int(part) for part in found.groups())
        with suppress(ValueError):
            first = date(year or 0, 1 if month is None else month, 1 if day is None else day)
            return Period.of(PartialDate(year, month, day), first.year)
    raise MyfolksError(f"{key} must be a date from 1900 on, such as 2026-03-04, 2026-03 or 2026.")
