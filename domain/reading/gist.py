"""What a promise, a loan or a deed is about: its verb and its nouns. Two are the same only if no noun is left over."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from ..model.value import Value
from .outline import is_a_name, is_a_reference, is_named_alongside
from .reader import Reading


class Fit(IntEnum):
    """How well a deed fits something open."""

    NOT = auto()
    MAYBE = auto()
    IN_PART = auto()
    BARELY = auto()
    """Nothing speaks against it, so it closes the thing unless another fits as well."""
    PLAINLY = auto()


class Noun(NamedTuple):
    stems: tuple[str, ...]
    lead: str = ""
    """The preposition before it. An object has none."""
    how_many: int = 0

    def is_named_by(self, other: "Noun") -> bool:
        """The cot is the travel cot. The camera bag is not the camera, nor the red dress the blue dress."""
        ours, theirs = set(self.stems), set(other.stems)
        is_fewer = 0 < other.how_many < self.how_many
        return self.stems[-1] == other.stems[-1] and (ours <= theirs or theirs <= ours) and not is_fewer


class Gist(Value):
    acts: tuple[str, ...] = ()
    """What its verb does, the narrowest first."""
    nouns: tuple[Noun, ...] = ()
    amount: float | None = None
    references: frozenset[str] = frozenset()
    """The 1044 of "invoice 1044"."""
    company: frozenset[str] = frozenset()
    """The Sam of "ring Mel and Sam", on Mel's card."""

    @property
    def things(self) -> frozenset[str]:
        return frozenset(stem for noun in self.nouns for stem in noun.stems)

    @property
    def objects(self) -> list[Noun]:
        return [noun for noun in self.nouns if not noun.lead]

    def told_in(self, deed: "Gist") -> Fit:
        """By their nouns alone. The deed must name each object, and have no other thing in the place of one."""
        if self.things.isdisjoint(deed.things):
            return Fit.NOT
        missing = [one for one in self.nouns if not any(map(one.is_named_by, deed.nouns))]
        others = [one for one in deed.nouns if not any(ours.is_named_by(one) for ours in self.nouns)]
        wanted = self.objects or self.nouns[:1]
        if any(one in missing for one in wanted):
            return Fit.MAYBE if all(one in missing for one in wanted) else Fit.IN_PART
        has_another_object = any(one in others for one in deed.objects[:1])
        has_a_rival = not {one.lead for one in missing}.isdisjoint(one.lead for one in others)  # "of Porto"
        return Fit.MAYBE if has_another_object or has_a_rival else Fit.PLAINLY


def gist_of(reading: Reading, words: range, verb: int | None, aside: int | None = None) -> Gist:
    """The nouns from `aside` on are only remarks, and no objects."""
    acts, past = ((), 0) if verb is None else _act_at(reading, verb)
    told = [at for at in _telling(reading, words) if at not in range(verb or 0, past) and _names_a_thing(reading, at)]
    nouns = _nouns(reading, told, words.start, words.stop if aside is None else aside, verb)
    references = frozenset(reading.message.keys[at].lstrip("#") for at in words if is_a_reference(reading, at))
    others = (at for at in words if is_named_alongside(reading, at) and not is_a_name(reading, at))
    return Gist(acts, tuple(nouns), references=references, company=frozenset(reading.message.keys[at] for at in others))


def whole_gist_of(reading: Reading) -> Gist:
    words = range(len(reading.words))
    return gist_of(reading, words, task_verb_in(reading, words))


def task_verb_in(reading: Reading, words: range) -> int | None:
    """The first verb that is no part of a wording such as "remind me to"."""
    return next((at for at in _telling(reading, words) if _may_be_its_verb(reading, at)), None)


def _telling(reading: Reading, words: range) -> list[int]:
    """Without the days, the figures and the person."""
    dated = {at for one in reading.periods for at in range(one.first, one.last)}
    return [at for at in words if at not in dated and not _is_idle(reading, at)]


def _is_idle(reading: Reading, at: int) -> bool:
    text, language = reading.message, reading.language
    return (
        is_named_alongside(reading, at)
        or text.keys[at][0].isdigit()
        or text.keys[at] in language.keeping.currency
        or is_a_name(reading, at)
    )


def _may_be_its_verb(reading: Reading, at: int) -> bool:
    text, language, lists = reading.message, reading.language, reading.language.keeping
    key, before = text.keys[at], text[at - 1].key
    leads_on = text[at + 1].key in lists.before_a_task | language.statements.speaker_as_an_object  # "to remind me"
    if key in lists.frame and language.is_past_form(key):
        return False  # "told Mel I'd fix it"
    if _listed_acts(reading, at) or (before in lists.before_a_task and _is_a_plain_word(reading, at) and not leads_on):
        return True
    is_a_noun = before in language.statements.no_lead_in - language.grammar.adverbs or _is_a_verbal_noun(reading, at)
    return language.is_verb(key) and not is_a_noun and not language.has_a_form_in(lists.frame, key)


def _is_a_verbal_noun(reading: Reading, at: int) -> bool:
    return reading.language.is_gerund(reading.message.keys[at]) and not reading.is_a_verb(at)


def _is_a_plain_word(reading: Reading, at: int) -> bool:
    return not (reading.words[at].capitalised or reading.language.is_small(reading.words[at].key))


def _names_a_thing(reading: Reading, at: int) -> bool:
    key, language, lists = reading.message.keys[at], reading.language, reading.language.keeping
    if reading.message.key(at - 1, at + 1) in lists.measures:
        return True
    is_light = language.is_light(key) and not language.has_a_form_in(lists.also_things, key)
    is_how = key in language.grammar.numbers or language.statements.before_a_verb.match(key)
    is_a_noun = _is_a_verbal_noun(reading, at)  # "wedding" is no form of "we'd"
    return not (is_light or is_how or (language.has_a_form_in(lists.frame, key) and not is_a_noun))


def _nouns(reading: Reading, told: list[int], first: int, aside: int, verb: int | None) -> Iterator[Noun]:
    """Each run of these words is one, as "a big bunch of flowers" is."""
    text, language = reading.message, reading.language
    for start in (at for at in told if at - 1 not in told or text[at].follows_a_break):
        end = next(at for at in range(start + 1, len(text) + 1) if at not in told or text[at].follows_a_break)
        since = verb + 1 if verb is not None and verb < start else first
        figure = text[start - 1]
        count = language.grammar.numbers.get(figure.key, 0) or (figure.gap == " " and figure.number) or 0
        lead = _lead_of(reading, range(since, start)) or ("," if start >= aside else "")
        yield Noun(tuple(map(language.stem, text.keys[start:end])), lead, count)


def _lead_of(reading: Reading, words: range) -> str:
    """The last preposition, unless that only leads to the person or belongs to the verb: "for Mel", "drop off"."""
    text, language = reading.message, reading.language
    for at in reversed(words):
        if ":" in text[at + 1].gap:
            break
        is_to_them = is_a_name(reading, at + 1) and not text[at + 1].possessive
        if text.keys[at] in language.grammar.prepositions - language.statements.particles and not is_to_them:
            return text.keys[at]
    return ""


def _act_at(reading: Reading, at: int) -> tuple[tuple[str, ...], int]:
    return _listed_acts(reading, at) or ((reading.language.stem(reading.message.keys[at]),), at + 1)


def _listed_acts(reading: Reading, at: int) -> tuple[tuple[str, ...], int] | None:
    """With the index past the verb."""
    text, acts = reading.message, reading.language.keeping.acts
    if at + 1 < len(text) and (found := acts.get(text.key(at, at + 2))):
        return tuple(found.split()), at + 2
    forms = (acts[form] for form in reading.language.plain_forms(text.keys[at]) if form in acts)
    return (tuple(found.split()), at + 1) if (found := next(forms, None)) else None
