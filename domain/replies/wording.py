"""Fills in sentences, and prints commands as the words that would be typed for them.

In a sentence, `«…»` is something to type, and the sentence `key/one` takes the place of `key` where `count` is 1.
A slot may have a form: one from the tables below; `#noun` for a count; `and`, `or`, `some 5` or a separator for a
list, and `&` for one with no commas; `reference` for words that mean a person; `exact` for a name, quoted if need be.
"""

import re
from collections.abc import Callable, Mapping
from string import Formatter
from typing import Any

from ..actions import commands as c
from ..actions.outcome import Choice, Said, Text
from ..model.access import Right
from ..model.records import Person
from ..model.voice import Voice
from ..notebook.turn import Turn
from ..people.who import Found, Me, New, Nobody, Several
from ..reading.name_keys import name_key
from ..text.words import key_of
from . import phrases
from .reply import ShownChoice

_TO_TYPE = re.compile("«(.*?)»")
_ENDS_WITH_A_NUMBER = re.compile(r" (\w+) [0-9]+\.?$")
_SEPARATORS = {",": ", ", ";": "; ", "·": " · "}
_FORMS: Mapping[str, Callable[[Voice, Any], str]] = {
    "stamp": lambda voice, event: phrases.stamp(voice, event.at, event.source),
    "whose": phrases.whose,
    "as_asked": phrases.as_asked,
    "month": phrases.month,
    "day": phrases.day,
    "moment": phrases.moment,
    "weekday": phrases.weekday,
    "stretch": phrases.stretch,
    "schedule": phrases.schedule,
    "app": phrases.app_name,
    "spelt": Voice.spell,
}
_FORMS_OF_WORDS: Mapping[str, Callable[[str], str]] = {
    "excerpt": phrases.excerpt,
    "capital": lambda text: text[:1].upper() + text[1:],
    # Without the colon, an opening mark would be dropped as a separator, and a number taken for a line's.
    "rest": lambda text: f": {text}" if text.startswith(tuple(":,：，、.)-–—&0123456789")) else f" {text}",
}


def worded(voice: Voice, text: Text) -> str:
    """For sentences that name no card and no command, and so need no notebook."""
    return _Filler(voice)(text)


class _Filler(Formatter):
    def __init__(self, voice: Voice) -> None:
        self.voice = voice

    def __call__(self, text: Text) -> str:
        """Sentences follow each other on a row, unless one opens with a line break."""
        if not isinstance(text, Said):
            return "".join(one if one.startswith("\n") else f" {one}" for one in map(self, text) if one).strip("\n ")
        sentences = self.voice.sentences
        template = (text.slots.get("count") == 1 and sentences.get(f"{text.key}/one")) or sentences[text.key]
        parts = [self.format(part, program=self.voice.program, **text.slots) for part in _TO_TYPE.split(template)]
        return "".join(self.voice.example(part) if index % 2 else part for index, part in enumerate(parts))

    def format_field(self, value: Any, format_spec: str) -> str:  # noqa: ANN401 - whatever a slot holds
        form, _, rest = format_spec.partition(" ")
        if form.startswith("#"):
            return self(Said(f"count.{format_spec[1:]}", count=value))
        if form in _FORMS:
            return _FORMS[form](self.voice, value)
        if form in _FORMS_OF_WORDS:
            return _FORMS_OF_WORDS[form](self.format_field(value, ""))
        if form in _SEPARATORS and not isinstance(value, int):
            return _SEPARATORS[form].join(self.format_field(item, rest) for item in value)
        if form in ("and", "or", "some", "&"):
            items, most = [self.format_field(item, "") for item in value], int(rest) if rest else None
            if most is not None and len(items) > most:
                items[most:] = [self.voice.phrase("list.more", count=len(items) - most)]
            joiner = self.voice.phrase("list.or" if form == "or" else "list.and")
            return f" {joiner} ".join(items) if form == "&" else phrases.listed(items, joiner)
        return self(value) if isinstance(value, Said) else format(value, format_spec)


class Wording(_Filler):
    """For one caller on one surface. In a slot, a person is their name, and a command its words."""

    def __init__(self, turn: Turn) -> None:
        super().__init__(turn.voice)
        self.turn = turn

    def choice(self, choice: Choice) -> ShownChoice:
        return ShownChoice(self(choice.label), self.say(choice.command))

    def say(self, command: c.Command) -> str:
        """A complete message that parses back to this command."""
        words = self._typed(command)
        # Where lists come in pages, a question that itself ends in "page 2" must say which page is meant.
        is_paged = self.voice.page_size and isinstance(command, c.Ask | c.Search | c.ListPeople)
        ending = _ENDS_WITH_A_NUMBER.search(words)
        if is_paged and ending and ending[1].lower() in self.turn.language.commands.page:
            return self._typed(c.Page(command, 1))
        return words

    def format_field(self, value: Any, format_spec: str) -> str:  # noqa: ANN401 - whatever a slot holds
        match value, format_spec:
            case name, "exact":
                return name if not name or self._is_plain(name) else f'"{name}"'
            case person, "reference":
                return self._friendly(person)
            case ((Person(name=name) | Several(typed=name) | Nobody(typed=name)), ""):
                return name
            case c.Command(), "":
                return self._typed(value)
            case Found(), "":
                return self._exactly(value)
            case Me(), "":
                return self.voice.phrase("typed.me")
            case New(name), "":
                return self.voice.phrase("typed.new", name=name)
        return super().format_field(value, format_spec)

    def _typed(self, command: c.Command) -> str:
        said = self._plainest_way_to_type(command)
        key = said.key
        for field, value in sorted(vars(command).items()):
            if value and f"{key}/{field}" in self.voice.sentences:
                key += f"/{field}"
        return self(Said(key, it=command, **said.slots)).strip()

    def _plainest_way_to_type(self, command: c.Command) -> Said:
        """As if none of the fields that it may do without were set."""
        key, asking = f"command.{type(command).__name__}", self.turn.language.asking
        match command:
            case c.Search(words) if key_of(words).partition(" ")[0] in asking.before_what_to_search:
                return Said("command.SearchFor")
            case c.Page() if not self.voice.page_size:
                return Said("command.PageFirst")
            case c.Save([c.Part(New(name))]):
                return Said("command.SaveNew", name=name)
            case c.Save(parts):
                return Said(key, cards=[part.who for part in parts])
            case c.AddLink(other=New()):
                return Said("command.LinkNew")
            case c.SetVisibility(visibility=visibility) | c.SetVisibilityLike(visibility=visibility):
                return Said(key, verb=Said(f"typed.{visibility.name.lower()}"))
            case c.SaveProposals(runs) | c.SkipProposals(runs):
                numbers = " ".join(str(run.start) if len(run) == 1 else f"{run.start}-{run.stop - 1}" for run in runs)
                return Said(key, numbers=numbers, count=sum(map(len, runs)))
            case c.SetReminders(wish):
                wishes = [] if wish.is_on is None else [Said("typed.on" if wish.is_on else "typed.off")]
                wishes += [] if wish.days_ahead is None else [Said("typed.days_ahead", days=wish.days_ahead)]
                wishes += [] if wish.hour is None else [Said("typed.hour", hour=wish.hour)]
                return Said(key, wishes=self(wishes))
        return Said(key)

    def _is_plain(self, name: str) -> bool:
        """Whether a parser can tell where it ends."""
        words = name.split(" ")
        if not all(re.fullmatch(r"[^\W\d](?:[-'’]?[^\W\d])*", word) for word in words):
            return False
        is_a_word_of_ours = self.turn.language.is_small(name) or name in self.turn.language.commands.verbs
        return all(word[0].isupper() for word in words) or (len(words) == 1 and not is_a_word_of_ours)

    def _exactly(self, who: Found) -> str:
        """Card numbers are the owner's alone."""
        if not self.turn.caller.may(Right.MANAGE) and (person := self.turn.view.person(who.person_id)):
            return f'"{person.name}"'
        return f"#{who.person_id}" if who.as_of is None else f"#{who.person_id}@{who.as_of}"

    def _friendly(self, person: Person) -> str:
        namesakes = self.turn.view.people_with(name_key(key_of(person.name)), 2)
        is_plain = person.name.replace(" ", "").isalpha() and all(other.id == person.id for other in namesakes)
        return person.name if is_plain else self._exactly(Found(person.id))
