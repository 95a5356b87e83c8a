"""Fills in sentences, and prints commands as the words that would be typed for them."""

import re
from collections.abc import Callable, Mapping
from string import Formatter
from typing import Any

from ..actions.commands import Command
from ..actions.outcome import Choice, Said, Text
from ..model.access import Right
from ..model.records import Person
from ..model.voice import Voice
from ..notebook.turn import Turn
from ..people.who import Found, Me, New, Nobody, Several
from ..reading.name_keys import name_key
from ..text.words import key_of
from . import phrases
from .commands import template_of, with_its_page
from .reply import ShownChoice

_TO_TYPE = re.compile("«(.*?)»")
_SEPARATORS = {",": ", ", ";": "; ", "·": " · "}
_FORMS: Mapping[str, Callable[[Any], str]] = {
    "stamp": lambda event: phrases.stamp(event.at, event.source),
    "whose": phrases.whose,
    "as_asked": phrases.as_asked,
    "month": phrases.month,
    "day": phrases.day,
    "weekday": phrases.weekday,
    "stretch": phrases.stretch,
}
_FORMS_OF_WORDS: Mapping[str, Callable[[str], str]] = {
    "excerpt": phrases.excerpt,
    "capital": lambda text: text[:1].upper() + text[1:],
    # Without the colon, an opening mark would be dropped as a separator, and a number taken for a line's.
    "rest": lambda text: f": {text}" if text.startswith(tuple(":,：，、.)-–—&0123456789")) else f" {text}",
}


class Wording(Formatter):
    """For one caller on one surface.

    In a sentence, `«…»` is something to type. A slot may have a form: one from the tables above; `#noun` for a count;
    `and`, `or` or `some 5` for a list; `reference` for words that mean a person; `spelt` for words as they are typed on
    this surface; `exact` for a name, in quotes if it needs them.
    A person is their name, and a command its words.
    """

    def __init__(self, turn: Turn, voice: Voice) -> None:
        self._turn, self.voice = turn, voice

    def __call__(self, text: Text) -> str:
        """Sentences follow each other on a row, unless one opens with a line break."""
        if not isinstance(text, Said):
            return "".join(one if one.startswith("\n") else f" {one}" for one in map(self, text) if one).strip("\n ")
        sentences = self.voice.sentences
        template = (text.slots.get("count") == 1 and sentences.get(f"{text.key}/one")) or sentences[text.key]
        parts = [self.format(part, program=self.voice.program, **text.slots) for part in _TO_TYPE.split(template)]
        return "".join(self.voice.example(part) if index % 2 else part for index, part in enumerate(parts))

    def choice(self, choice: Choice) -> ShownChoice:
        return ShownChoice(self(choice.label), self.say(choice.command))

    def say(self, command: Command) -> str:
        """A complete message that parses back to this command."""
        words = self._plain(command, "")
        return with_its_page(command, words) if self.voice.page_size else words

    def format_field(self, value: Any, format_spec: str) -> str:  # noqa: ANN401 - whatever a slot holds
        form, _, most = format_spec.partition(" ")
        if format_spec.startswith("#"):
            return phrases.counted(value, format_spec[1:])
        if form in _FORMS:
            return _FORMS[form](value)
        if form in _FORMS_OF_WORDS:
            return _FORMS_OF_WORDS[form](self._plain(value, ""))
        if form == "exact":
            return value if self._is_plain(value) else f'"{value}"'
        if form == "spelt":
            return self.voice.spell(value)
        if form == "reference":
            return self._friendly(value)
        if form in ("and", "or", "some", *_SEPARATORS) and not isinstance(value, int):
            items = [self.format_field(item, most if form in _SEPARATORS else "") for item in value]
            if form in _SEPARATORS:
                return _SEPARATORS[form].join(items)
            return phrases.some_of(items, int(most)) if most else phrases.listed(items, form)
        return self._plain(value, format_spec)

    def _plain(self, value: object, format_spec: str) -> str:
        match value:
            case Person(name=name) | Several(typed=name) | Nobody(typed=name):
                return name
            case Said():
                return self(value)
            case Command():
                return self.format(template_of(value), it=value).strip()
            case Found():
                return self._exactly(value)
            case Me():
                return "me"
            case New(name):
                return f'new person "{name}"'
        return format(value, format_spec)

    def _is_plain(self, name: str) -> bool:
        """Whether a parser can tell where it ends."""
        words = name.split(" ")
        if not all(re.fullmatch(r"[^\W\d](?:[-'’]?[^\W\d])*", word) for word in words):
            return False
        return all(word[0].isupper() for word in words) or (len(words) == 1 and not self._turn.language.is_small(name))

    def _exactly(self, who: Found) -> str:
        """Card numbers are the owner's alone."""
        if not self._turn.caller.may(Right.MANAGE) and (person := self._turn.view.person(who.person_id)):
            return f'"{person.name}"'
        return f"#{who.person_id}" if who.as_of is None else f"#{who.person_id}@{who.as_of}"

    def _friendly(self, person: Person) -> str:
        namesakes = self._turn.view.people_with(name_key(key_of(person.name)), 2)
        is_plain = person.name.replace(" ", "").isalpha() and all(other.id == person.id for other in namesakes)
        return person.name if is_plain else self._exactly(Found(person.id))
