"""A sentence about several people that leaves words out: "Max is allergic to eggs and Lily to bees".

It is saved whole on each card. Before it is read there, it is put as it would be said of that person alone.
"""

from typing import NamedTuple

from ..language.language import Language
from ..language.topics import Topic, Trait
from ..text.message import Message
from .terms import Term, terms_in

_LONGEST_SENTENCE, _LONGEST_REST, _LONGEST_LEAD = 40, 8, 3
_NO_KIND = frozenset({Topic.RELATION, Topic.TIME_WORD, *Trait})


class Elided(NamedTuple):
    """One later person's part of the sentence."""

    first: int
    """At the words that join it on."""
    name: int
    said: str
    """In full, as a line of their own."""
    has_its_own_words: bool
    """It has in "Lily to bees", but not in "Lily too"."""


def as_said_of(names: frozenset[str], text: str, language: Language) -> str:
    """`names` are those words of the holder's names that the text has. Any other line comes back as it is."""
    if not names or not (parts := ellipses_in(message := language.message(text, names.__contains__), language)):
        return text

    def is_theirs(at: int) -> bool:
        return not names.isdisjoint({message.keys[at], message.keys[at].removesuffix(language.naming.bare_possessive)})

    if not is_theirs(opener := _opener(message, language)):
        return next((one.said for one in parts if is_theirs(one.name)), text)
    # What is cut off is out of sight, so it must surely be another's. It is not in "nuts and quorn to a degree".
    words = [message[one.name] for one in parts]
    are_names = all(x.capitalised >= message[opener].capitalised or language.sex_by_name(x.key) for x in words)
    first = next(at for at in range(opener, len(message)) if at == parts[0].first - 1 or not is_theirs(at))
    return message.span(first, parts[0].first) if are_names and any(x.has_its_own_words for x in parts) else text


def ends_in_another_pronoun(text: Message, language: Language) -> bool:
    """As "son is coeliac and so is she" and "son has asthma, she does too" do."""
    lists, last = language.statements, len(text) - 1
    is_an_echo = text[last - 2].key in lists.echoes and text[last].key in lists.is_contracted
    is_likewise = text[last - 2].key in lists.is_contracted and text[last].key in lists.likewise
    return last > 2 and text[last - 1].key in language.grammar.auxiliaries and (is_an_echo or is_likewise)


def _opener(text: Message, language: Language) -> int:
    return text.past(text.past(0, language.typing.fillers), language.typing.introduces)


def ellipses_in(text: Message, language: Language) -> list[Elided]:
    """Only where the sentence opens with a name, and they run on to its end."""
    if len(text) > _LONGEST_SENTENCE or not _may_be_a_name(text, _opener(text, language), language):
        return []
    starts, last = list[tuple[int, int, int]](), len(text)
    for name in range(len(text) - 1, 1, -1):
        first = _start_before(text, name, language) if name < last and _may_be_a_name(text, name, language) else None
        if first and _Gap(text, first, language).filled(first, name, last):
            starts, last = [(first, name, last), *starts], first
    gap = _Gap(text, last, language)
    return [one for start in starts if (one := gap.filled(*start))]


def _may_be_a_name(text: Message, at: int, language: Language) -> bool:
    word = text[at]
    key = word.key if language.is_name_like(word.key) else word.key.removesuffix(language.naming.bare_possessive)
    return key.isalpha() and language.is_name_like(key) and (word.capitalised or not language.is_small(key))


def _start_before(text: Message, name: int, language: Language) -> int | None:
    """Of the "and", "and so is" or "same for" before a name, or else of the name if a comma sets it off."""
    lists, first = language.statements, name
    if text[name - 1].key in language.grammar.auxiliaries and text[name - 2].key in lists.echoes:
        first = name - 2
    for at in range(max(name - _LONGEST_LEAD, 0), name):
        first = at if text.key(at, name) in lists.the_same_for else first
    if text[first - 1].key in lists.joins_people:
        return first - 1
    return first if text[first].follows_a_break and "\n" not in text[first].gap else None


class _Gap:
    """The first person's part, which ends at `last`, lends the words that the others lack."""

    def __init__(self, text: Message, last: int, language: Language) -> None:
        self._text, self._last, self._language = text, last, language
        self._lists, self._grammar = language.statements, language.grammar
        self._opener = _opener(text, language)
        verbs = [
            at
            for at in range(self._opener + 1, last)
            if language.is_finite_verb(text.keys[at]) and not text[at].capitalised
        ]
        opening = [at for at in verbs if at == verbs[0] or text[at].follows_a_break or self._is_joined_on(at)]
        self._verb = opening[-1] if opening else self._past_a_name(self._opener, last)
        """Of its last clause. With none, as in "Mel's allergic to eggs", the word after the name."""

    def _is_joined_on(self, at: int) -> bool:
        return self._text[at - 1].key in self._lists.joins_people

    def filled(self, first: int, name: int, last: int) -> Elided | None:
        text, rest = self._text, self._past_a_name(name, last)
        if self._verb >= self._last or last - rest > _LONGEST_REST:
            return None
        is_led = name > first + (text.keys[first] in self._lists.joins_people)
        if is_led or self._only_echoes(rest, last):
            said = self._echoed(name, rest, last, is_led=is_led)
            if said and self._is_possessive(rest - 1) and (is_led or self._label):  # "and so is Sam's"
                said = self._label and f"{self._label} {said}"
            return Elided(first, name, said, has_its_own_words=False) if said else None
        ways = (self._of_the_same_thing, self._after_a_preposition, self._with_its_object, self._of_the_same_kind)
        said = next(filter(None, (way(rest, last) for way in ways)), "") if rest < last else ""
        return Elided(first, name, said, has_its_own_words=True) if said else None

    def _past_a_name(self, name: int, last: int) -> int:
        """A last word is no surname: "Mel takes warfarin and Sam Eliquis"."""
        after = self._text[name + 1]
        is_next = after.gap == " " and not self._text[name].possessive and name + 2 < last
        return name + 1 + (is_next and after.capitalised and self._language.is_name_like(after.key))

    def _only_echoes(self, rest: int, last: int) -> bool:
        at = self._text.past(self._past_helpers(rest), self._lists.likewise)
        return rest < at == last

    def _past_helpers(self, at: int) -> int:
        at += self._text[at].key in self._grammar.auxiliaries
        return at + (self._text[at].key in self._grammar.negations - self._grammar.auxiliaries)

    def _echoed(self, name: int, rest: int, last: int, *, is_led: bool) -> str:
        """For "so is Sam" and "Sam too". In "but Sam isn't", their own helping verb takes the place of the first."""
        text, past = self._text, min(self._past_helpers(rest), last)
        if past == rest:
            is_all = text.past(rest, self._lists.likewise) == last
            is_alike = not self._kinds(name, rest).isdisjoint(
                self._kinds(self._last - 1, self._last)
            )  # "May and June too"
            is_one_more = not is_led and (is_alike or self._ends_in_someone())
            return text.span(self._verb, self._last) if is_all and not is_one_more else ""
        stays = text.keys[self._verb] in self._grammar.have and text.keys[rest] not in self._grammar.have
        said = self._span(self._verb if stays else self._past_helpers(self._verb), self._last)
        return f"{text.span(rest, past)} {said}".strip()

    def _ends_in_someone(self) -> bool:
        """The next name may then be one more of them: "Mel invited Tom and Sam too"."""
        key = self._text[self._last - 1].key
        return key in self._lists.objects | self._grammar.first_person or self._language.sex_by_name(key) is not None

    def _of_the_same_thing(self, rest: int, last: int) -> str:
        """For "Mel's birthday is 3 May and Sam's is 19 October"."""
        text, verb = self._text, self._text.span(self._verb, self._verb + 1)
        if not (self._label and self._is_possessive(rest - 1) and text.keys[self._verb] in self._grammar.be):
            return ""
        if text.keys[rest] in self._grammar.be:
            return f"{self._label} {text.span(rest, last)}"
        return f"{self._label} {verb} {text.span(rest, last)}" if text.keys[rest][0].isdigit() else ""

    @property
    def _label(self) -> str:
        """The dog of "Mel's dog is a lab"."""
        first = next((at + 1 for at in range(self._opener, self._verb) if self._is_possessive(at)), self._verb)
        return self._span(first, self._verb)

    def _is_possessive(self, at: int) -> bool:
        word, language = self._text[at], self._language
        is_a_word = language.is_listed_name(word.key) or language.knows(word.key)
        return word.possessive or (
            word.key.endswith(language.naming.bare_possessive) and not (word.capitalised or is_a_word)
        )

    def _after_a_preposition(self, rest: int, last: int) -> str:
        text, key = self._text, self._text.keys[rest]
        at = text.find([key], self._verb) if key in self._grammar.prepositions else self._last
        has_a_verb = any(map(self._language.is_finite_verb, text.keys[rest : last - 1]))
        is_alike = at < self._last and not has_a_verb and not (self._ends_in_someone() and at < self._last - 2)
        return f"{text.span(self._verb, at)} {text.span(rest, last)}" if is_alike else ""

    def _with_its_object(self, rest: int, last: int) -> str:
        """For "Mel loves sushi but Sam hates it". In "Mel is vegan and Sam hates it", he hates no one thing."""
        text, end = self._text, last - (self._text.keys[last - 1] in self._lists.likewise)
        if text.keys[end - 1] not in self._lists.stands_for_an_object or end - rest > _LONGEST_LEAD + 1:
            return ""
        ours, theirs = self._terms(self._verb, self._last), self._terms(rest, end)
        are_stances = len(ours) > 1 and len(theirs) == 1 and all(Trait.STANCE in x[0].topics for x in (ours, theirs))
        return f"{text.span(rest, end - 1)} {text.span(self._verb + ours[1].first, self._last)}" if are_stances else ""

    def _of_the_same_kind(self, rest: int, last: int) -> str:
        """For "Mel is 40 and Sam 42" and "Mel takes warfarin, Sam metformin"."""
        text, theirs = self._text, self._kinds(rest, rest + 1)
        is_a_name = self._language.sex_by_name(text.keys[rest - 1]) is not None
        is_a_name = is_a_name or (text[rest - 1].capitalised and not self._kinds(rest - 1, rest))  # not "Apixaban 5mg"
        if not is_a_name or text[rest].gap.strip(" £$€") or any(map(self._language.is_small, text.keys[rest:last])):
            return ""
        alike = (at for at in range(self._verb + 1, self._last) if not theirs.isdisjoint(self._kinds(at, at + 1)))
        if (at := next(alike, None)) is None:
            return ""
        if any(x.follows_a_break or self._language.is_name_like(x.key) for x in text.words[self._verb + 1 : at]):
            return ""  # "has two kids, Sam 7 and Jo 5"
        return text.text[text[self._verb].start : text[at - 1].end] + text.text[text[rest - 1].end : text[last - 1].end]

    def _terms(self, first: int, last: int) -> list[Term]:
        return terms_in(self._text.words[first:last], self._text.keys[first:last], self._language, asking=False)

    def _kinds(self, first: int, last: int) -> frozenset[str]:
        if self._text.keys[first][0].isdigit():
            return frozenset({Topic.QUANTITY})
        if self._text.keys[first] in self._language.dates.months:
            return frozenset({Topic.MONTH})
        return frozenset().union(*(x.topics for x in self._terms(first, last) if x.names)) - _NO_KIND

    def _span(self, first: int, last: int) -> str:
        return self._text.span(first, last) if first < last else ""
