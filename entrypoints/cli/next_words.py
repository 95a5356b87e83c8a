"""What may be typed next, worked out from the tables of commands and verbs. No vault is opened for it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

from ...domain.model.voice import Voice
from ...domain.replies.help import COMMANDS, OPTIONS, help_on_verbs

ANY = "*"
_PLACEHOLDER = "[A-Z][A-Z:|]*"
_OPTION = re.compile(rf"\[?(?<![\w-])(--?[a-z][a-z-]*)(?: ({_PLACEHOLDER}))?\]?(?:\.\.\.)?")


@dataclass
class Offer:
    words: dict[str, str] = field(default_factory=dict)
    """Each with its summary, which may be empty."""
    has_files: bool = False


def after_words(voice: Voice) -> list[tuple[tuple[str, ...], Offer]]:
    """By the words so far, options left out. `ANY` is one word or more, so the first that fits is the one to take."""
    offers: dict[tuple[str, ...], Offer] = defaultdict(Offer)
    for command in COMMANDS:
        _add_command(offers, command.usage, command.summary(voice))
    for verb in help_on_verbs(voice).values():
        name = verb.name.split()
        for at, word in enumerate(name):
            offers[tuple(name[:at])].words.setdefault(word, verb.summary)
        if len(name) == 1:
            offers["help",].words[name[0]] = verb.summary
    offers[()].words |= {usage.split()[0]: voice.phrase(f"option.{usage}") for usage in OPTIONS}
    return sorted(offers.items(), key=lambda item: (-len(item[0]), item[0].count(ANY)))


def after_options() -> dict[str, Offer]:
    """Each option that takes a value."""
    found = (option for usage in (*OPTIONS, *(one.usage for one in COMMANDS)) for option in _OPTION.findall(usage))
    return {name: Offer(has_files=_is_a_path(value)) for name, value in found if value}


def _add_command(offers: dict[tuple[str, ...], Offer], usage: str, summary: str) -> None:
    parts = [part.strip("[]") for part in _OPTION.sub("", usage).split()]
    for at, part in enumerate(parts):
        for typed in _ways_to_type(parts[:at]):
            for word in filter(str.islower, part.split("|")):
                offers[typed].words.setdefault(word, "" if "|" in part else summary)
            offers[typed].has_files |= _is_a_path(part)
    for typed in _ways_to_type(parts):
        offers[typed].has_files |= parts[-1].endswith("...") and _is_a_path(parts[-1])
    last_fixed = max(at for at, part in enumerate(parts) if part.islower())
    for at in range(last_fixed + 1, len(parts) + 1):
        for typed in _ways_to_type(parts[:at]):
            offers[typed].words |= {name: "" for name, _ in _OPTION.findall(usage)}


def _ways_to_type(parts: list[str]) -> Iterator[tuple[str, ...]]:
    return product(*(dict.fromkeys(word if word.islower() else ANY for word in part.split("|")) for part in parts))


def _is_a_path(placeholder: str) -> bool:
    return "FILE" in placeholder or "DIR" in placeholder
