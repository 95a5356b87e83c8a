"""Who does something to whom. "Gave Mel a scarf" has every word of "what did Mel give me?", and is no answer to it."""

from collections.abc import Collection, Iterator, Sequence
from enum import Flag, auto
from itertools import takewhile
from typing import NamedTuple

from ..language.language import Language
from ..text.message import Message
from ..text.words import Word
from .reader import Reading

_LONGEST_OBJECT = 10
_THE_NAME = Word("NAME", "NAME", 0, 0, " ", possessive=False)


class Party(Flag):
    """Where words could mean either of two, they are both."""

    SPEAKER = auto()
    HOLDER = auto()
    """The person whose card it is."""
    OTHER = auto()


_NOBODY, _NOT_THE_SPEAKER = Party(0), Party.HOLDER | Party.OTHER
_ANYONE = Party.SPEAKER | _NOT_THE_SPEAKER


class Dealing(NamedTuple):
    stem: str
    doer: Party
    other: Party
    is_mutual: bool = False
    is_direct: bool = True
    """No preposition leads to the other."""

    @property
    def is_between_the_two(self) -> bool:
        """The speaker and the holder."""
        return self.agrees_with(self._replace(doer=Party.SPEAKER, other=Party.HOLDER, is_mutual=True))

    def agrees_with(self, told: "Dealing") -> bool:
        # "Recommended Dave" does not say to whom.
        other = _ANYONE if told.is_direct and not self.is_direct and told.other is Party.OTHER else told.other
        is_turned = (self.is_mutual or told.is_mutual) and self.doer & other and self.other & told.doer
        return bool(is_turned or (self.doer & told.doer and self.other & other))


def dealing_asked(before: Sequence[Word], after: Sequence[Word], language: Language) -> Dealing | None:
    """None unless a verb has both its people. `before` and `after` are the words on either side of the name."""
    text = Message.of([*before, _THE_NAME, *after] if before else after)
    reader = _PartyReader(text, {_THE_NAME.key}, language, is_asked=True)
    return next(filter(None, map(reader.dealing_at, range(1, len(text)))), None)


def is_told_otherwise(asked: Dealing, line: Reading) -> bool:
    """The line has that verb, and each time it is between other people, or the other way round."""
    reader = _PartyReader(line.message, line.holder.names, line.language, is_asked=False)
    told = [reader.dealing_at(at) for at, key in enumerate(line.message.keys) if line.language.stem(key) == asked.stem]
    return bool(told) and not line.holder.is_the_owner and all(one and not asked.agrees_with(one) for one in told)


class _PartyReader:
    def __init__(self, text: Message, names: Collection[str], language: Language, *, is_asked: bool) -> None:
        self._text, self._names, self._language, self._is_asked = text, names, language, is_asked
        self._lists, self._grammar = language.statements, language.grammar

    def dealing_at(self, verb: int) -> Dealing | None:
        key, language, lists = self._text.keys[verb], self._language, self._lists
        if language.is_small(key) or not (objects := list(self._objects(verb))):
            return None
        other, link = _NOBODY, objects[0][0]
        for _, party in objects:
            other |= party
        if not (doer := self._doer(verb, other)):
            return None
        doer, other = (other, doer) if link in lists.leads_to_a_giver else (doer, other)
        is_mutual = link in lists.leads_to_company or language.has_a_form_in(lists.done_together, key)
        return Dealing(language.stem(key), doer, other, is_mutual, is_direct=not link)

    def _objects(self, verb: int) -> Iterator[tuple[str, Party]]:
        """Each with the preposition that leads to it."""
        text, lists = self._text, self._lists
        after = range(verb + 1, min(verb + _LONGEST_OBJECT, len(text)))
        rest = list(takewhile(lambda at: not text[at].follows_a_break, after))
        for at in rest:
            link = text.keys[at - 1] if text.keys[at - 1] in lists.leads_to_a_party else ""
            is_listed = text.keys[at - 1] in self._language.naming.joins_names and at > verb + 2
            if (link or is_listed or at == verb + 1) and (party := self._object_at(at)):
                yield link, party
        if self._is_asked and text[0].key in self._language.naming.anyone and text[1].key in self._grammar.auxiliaries:
            last = text.keys[-1]  # "who do I work with?"
            if self._subject_at(2) and (last in lists.leads_to_a_party or not any(map(self._object_at, rest))):
                yield last if last in lists.leads_to_a_party else "", _ANYONE

    def _object_at(self, at: int) -> Party:
        text, lists, key = self._text, self._lists, self._text[at].key
        is_a_name = key in self._names
        if (key in lists.theirs or (is_a_name and (text[at].possessive or self._is_asked))) and self._is_a_role(at + 1):
            return Party.OTHER
        if text[at].possessive:
            return _NOBODY
        if is_a_name or key in lists.speaker_as_an_object:
            return Party.HOLDER if is_a_name else Party.SPEAKER
        stands_alone = text[at + 1].gap != " " or self._language.is_small(text[at + 1].key)
        if key in lists.objects or (key in lists.object_or_possessive and stands_alone):
            return _NOT_THE_SPEAKER
        return self._someone_at(at + (key in lists.mine))

    def _doer(self, verb: int, other: Party) -> Party:
        """Nobody, if the verb is passive."""
        text, grammar = self._text, self._grammar
        helpers = grammar.auxiliaries | grammar.adverbs | grammar.negations | self._language.questions.latest
        first = verb
        while first and not text[first].follows_a_break and text.keys[first - 1] in helpers:
            first -= 1
        if not grammar.be.isdisjoint(text.keys[first:verb]) and not self._language.is_gerund(text.keys[verb]):
            return _NOBODY
        if first and not text[first].follows_a_break:
            return self._subject_at(first - 1) or (_NOBODY if self._is_asked else _ANYONE)
        if self._is_asked or first:
            return _NOBODY if self._is_asked else _ANYONE
        # A line that opens with its verb has lost the holder's name, unless they stand later in it.
        if other is Party.HOLDER:
            return Party.SPEAKER
        is_named = bool(other & Party.HOLDER) or any(key in self._names for key in text.keys)
        return Party.HOLDER | Party.SPEAKER if is_named else Party.HOLDER

    def _subject_at(self, at: int) -> Party:
        text, lists, key = self._text, self._lists, self._text[at].key
        if text[at - 1].key in self._language.naming.joins_names and at > 1 and self._subject_at(at - 2):
            return _ANYONE  # "Mel and I"
        if key in lists.speaker_as_a_subject:
            return Party.SPEAKER if key in self._grammar.first_person else Party.SPEAKER | Party.HOLDER
        if key in self._names:
            return Party.HOLDER
        if key in self._language.naming.anyone:
            return _ANYONE
        is_theirs = at > 0 and (text.keys[at - 1] in lists.theirs or text.keys[at - 1] in self._names)
        if is_theirs and self._is_a_role(at):
            return Party.OTHER
        return _NOT_THE_SPEAKER if key in self._grammar.third_person else self._someone_at(at)

    def _someone_at(self, at: int) -> Party:
        """A question about everyone may name the holder of any line, and "mum" may be the holder too."""
        word, language = self._text[at], self._language
        if word.key and word.capitalised and language.is_name_like(word.key) and not word.possessive:
            return _NOT_THE_SPEAKER if self._is_asked else Party.OTHER
        return _NOT_THE_SPEAKER if self._is_a_role(at) and not word.possessive else _NOBODY

    def _is_a_role(self, at: int) -> bool:
        keys, language = self._text.keys, self._language
        return at < len(keys) and bool(language.relation_at(keys, at))
