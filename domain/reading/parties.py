"""Who does something to whom. "Gave Mel a scarf" has every word of "what did Mel give me?", and is no answer to it."""

from collections.abc import Collection, Iterator, Sequence
from enum import Flag, auto
from functools import reduce
from itertools import takewhile
from operator import or_
from typing import NamedTuple

from ..language.language import Language
from ..text.message import Message
from ..text.words import Word
from .reader import Reading

_LONGEST_OBJECT = 10
_THE_NAME = Word("NAME", "NAME", 0, 0, " ", possessive=False)


class Party(Flag):
    """Where words could mean several, they are all of those."""

    SPEAKER = auto()
    HOLDER = auto()
    """The person whose card it is."""
    MINE = auto()
    """Someone or something of the speaker's."""
    THEIRS = auto()


_NOBODY, _SOMEONE_ELSE = Party(0), Party.MINE | Party.THEIRS
_NOT_THE_SPEAKER = Party.HOLDER | _SOMEONE_ELSE
_ANYONE = Party.SPEAKER | _NOT_THE_SPEAKER


class Dealing(NamedTuple):
    stem: str
    doer: Party
    other: Party
    is_mutual: bool = False
    is_direct: bool = True
    """No preposition leads to the other."""
    is_from: bool = False

    @property
    def is_between_the_two(self) -> bool:
        """The speaker and the holder."""
        return self.agrees_with(self._replace(doer=Party.SPEAKER, other=Party.HOLDER, is_mutual=True))

    def agrees_with(self, told: "Dealing") -> bool:
        # "Recommended Dave" does not say to whom.
        other = _ANYONE if told.is_direct and not self.is_direct and told.other == _SOMEONE_ELSE else told.other
        is_alike, is_turned = (
            bool(self.doer & told.doer and self.other & other),
            bool(self.doer & other and self.other & told.doer),
        )
        if self.is_from != told.is_from and {self.other, other} <= {Party.SPEAKER, Party.HOLDER}:
            return is_turned  # what I "got from Mel", she "got me"
        return is_alike or (is_turned and (self.is_mutual or told.is_mutual))


def around_the_name(before: Sequence[Word], after: Sequence[Word]) -> Message:
    """A question's words, with one that stands for the holder between them."""
    return Message.of([*before, _THE_NAME, *after] if before else after)


def dealing_asked(text: Message, language: Language) -> Dealing | None:
    """Of its first verb that has a subject."""
    reader = _PartyReader(text, {_THE_NAME.key}, language, is_asked=True)
    found = next(filter(None, map(reader.asked_at, range(1, len(text)))), None)
    return None if found is None or found.doer == found.other == _ANYONE else found


def is_told_otherwise(asked: Dealing, line: Reading) -> bool:
    """The line has that verb, and each time it is between other people, or the other way round."""
    if line.holder.is_the_owner or line.message.is_glossed:
        return False
    reader = _PartyReader(line.message, line.holder.names, line.language, is_asked=False)
    told = [reader.told_at(at) for at, key in enumerate(line.message.keys) if line.language.stem(key) == asked.stem]
    return bool(told) and all(one and not asked.agrees_with(one) for one in told)


class _PartyReader:
    def __init__(self, text: Message, names: Collection[str], language: Language, *, is_asked: bool) -> None:
        self._text, self._names, self._language, self._is_asked = text, names, language, is_asked
        self._lists, self._grammar = language.statements, language.grammar

    def asked_at(self, verb: int) -> Dealing | None:
        text, first = self._text, self._first_helper(verb)
        is_no_verb = self._language.is_small(text.keys[verb]) or self._is_a_role(verb) or text[verb].capitalised
        is_no_verb = is_no_verb or text.keys[verb] in self._language.questions.latest
        if is_no_verb or not first or self._is_passive(verb) or not (doer := self._subject_at(first - 1)):
            return None
        # Whose car it is adds nothing to "did she sell her car?".
        objects = [one for one in self._objects(verb) if one[1] != Party.THEIRS | Party.HOLDER or doer != Party.HOLDER]
        is_helped = not self._language.naming.needs_a_subject.isdisjoint(text.keys)
        if not (objects or is_helped or self._language.is_verb(text.keys[verb])):
            return None
        last = text.keys[-1] if text.keys[-1] in self._lists.leads_to_a_party else ""  # "who do I work with?"
        return self._between(verb, doer, objects or [(last, _ANYONE)])

    def told_at(self, verb: int) -> Dealing | None:
        """None unless the words name someone after the verb."""
        text, objects = self._text, list(self._objects(verb))
        if by := next((at + 1 for at in self._after(verb) if text.keys[at] in self._lists.leads_to_a_doer), None):
            is_turned = self._is_passive(verb) or by == verb + 2 or text[verb - 1].key in self._lists.got
            is_turned = is_turned and not self._language.is_s_form(text.keys[verb])  # "goes by Sammy"
            if is_turned and (doer := self._object_at(by)):
                return self._between(verb, doer, [("", self._doer(verb, _NOBODY)), *objects])
        if not objects or self._is_passive(verb):
            return None
        return self._between(verb, self._doer(verb, objects[0][1]), objects)

    def _between(self, verb: int, doer: Party, objects: Sequence[tuple[str, Party]]) -> Dealing:
        key, lists, (links, parties) = self._text.keys[verb], self._lists, zip(*objects, strict=True)
        is_mutual = self._language.has_a_form_in(lists.done_together, key) or bool(lists.leads_to_company & {*links})
        is_from = links[0] in lists.leads_to_an_origin
        return Dealing(self._language.stem(key), doer, reduce(or_, parties), is_mutual, not links[0], is_from)

    def _after(self, verb: int) -> list[int]:
        words = range(verb + 1, min(verb + _LONGEST_OBJECT, len(self._text)))
        return list(takewhile(lambda at: not self._text[at].follows_a_break, words))

    def _objects(self, verb: int) -> Iterator[tuple[str, Party]]:
        """Each with the preposition that leads to it."""
        text, lists, first = self._text, self._lists, self._text.past(verb + 1, self._lists.particles)
        for at in self._after(verb):
            link = text.keys[at - 1] if text.keys[at - 1] in lists.leads_to_a_party else ""
            is_listed = text.keys[at - 1] in self._language.naming.joins_names and at > verb + 2
            if (link or is_listed or at == first) and (party := self._object_at(at)):
                yield link, party

    def _object_at(self, at: int) -> Party:
        """A thing of someone's may stand for them: to fix Mel's bike is to fix it for Mel."""
        text, lists, key = self._text, self._lists, self._text[at].key
        is_a_name, owns_someone = key in self._names, self._is_a_role(at + 1)
        stands_alone = text[at + 1].gap != " " or self._language.is_small(text[at + 1].key)
        if key in self._language.grammar.mine:
            return Party.MINE | (Party.HOLDER if owns_someone else Party.SPEAKER)  # the card may be "my mum's"
        if is_a_name and (text[at].possessive or (self._is_asked and not stands_alone)):
            return Party.THEIRS | (_NOBODY if owns_someone else Party.HOLDER)
        if is_a_name or key in lists.speaker_as_an_object:
            return Party.HOLDER if is_a_name else Party.SPEAKER
        if key in lists.objects or (key in lists.object_or_possessive and stands_alone):
            return _NOT_THE_SPEAKER
        if key in lists.theirs:
            return Party.THEIRS if owns_someone else Party.THEIRS | Party.HOLDER if self._is_asked else _NOBODY
        return self._someone_at(at)

    def _first_helper(self, verb: int) -> int:
        grammar, first = self._grammar, verb
        helpers = (
            grammar.auxiliaries,
            grammar.adverbs,
            grammar.negations,
            self._lists.got,
            self._language.questions.latest,
        )
        while first and not self._text[first].follows_a_break and any(self._text.keys[first - 1] in x for x in helpers):
            first -= 1
        return first

    def _is_passive(self, verb: int) -> bool:
        """A question has its "is" before the subject."""
        keys = self._text.keys[0 if self._is_asked else self._first_helper(verb) : verb]
        return not self._grammar.be.isdisjoint(keys) and not self._language.is_gerund(self._text.keys[verb])

    def _doer(self, verb: int, other: Party) -> Party:
        """A line that opens with its verb has lost the holder's name, unless they stand later in it."""
        text, first = self._text, self._first_helper(verb)
        if first:
            return (_NOBODY if text[first].follows_a_break else self._subject_at(first - 1)) or _ANYONE
        named = [at for at, key in enumerate(text.keys) if key in self._names]
        if named and named[0] in self._after(verb) and self._object_at(named[0]) == other:
            return Party.SPEAKER
        return Party.HOLDER | Party.SPEAKER if named or other == _NOT_THE_SPEAKER else Party.HOLDER

    def _subject_at(self, at: int) -> Party:
        text, lists, key = self._text, self._lists, self._text[at].key
        before = text.keys[at - 1] if at and not text[at].follows_a_break else ""
        if before in self._language.naming.joins_names and at > 1 and self._subject_at(at - 2):
            return _ANYONE  # "Mel and I"
        if key in lists.speaker_as_a_subject:
            return Party.SPEAKER if key in self._grammar.first_person else Party.SPEAKER | Party.HOLDER
        if before in self._grammar.prepositions:
            return _NOBODY  # "from Otley works at the mill"
        if key in self._names or key in self._language.naming.anyone:
            return Party.HOLDER if key in self._names else _ANYONE
        if self._is_a_role(at) and (before in lists.determiners or before in self._names):
            return self._object_at(at - 1) or _NOT_THE_SPEAKER
        return _NOT_THE_SPEAKER if key in self._grammar.third_person else self._someone_at(at)

    def _someone_at(self, at: int) -> Party:
        """A question about everyone may name the holder of any line, and "mum" may be the holder too."""
        word = self._text[at]
        if word.key and word.capitalised and self._language.is_name_like(word.key) and not word.possessive:
            return _NOT_THE_SPEAKER if self._is_asked else _SOMEONE_ELSE
        return _NOT_THE_SPEAKER if self._is_a_role(at) and not word.possessive else _NOBODY

    def _is_a_role(self, at: int) -> bool:
        return at < len(self._text) and bool(self._language.relation_at(self._text.keys, at))
