"""A question with no name searches everyone, and lists each match with its person."""

from collections.abc import Sequence
from dataclasses import replace

from ..language.grammar import SMALL_WORDS
from ..language.stems import stem
from ..model.access import Right
from ..model.records import Line, Person, Relation, State
from ..notebook.turn import Turn
from ..people.doubts import checked_for_surname
from ..people.kin import is_called
from ..people.mention import Match, Mention
from ..people.subject import known_names
from ..reading.question import Question
from ..recall import everyone
from ..recall.answers import questions
from ..recall.everyone import Gathered, Hit
from ..replies.phrases import excerpt
from ..text.shapes import emails, phone_numbers
from ..text.words import key_of
from .answer import topic_of
from .outcome import Choice, Kind, Outcome, Section
from .paging import paged

_MOST_WORDS = 20
_ANYONE = frozenset("who whos people friends anyone anybody everyone someone contacts".split())


def search(turn: Turn, at: int) -> Outcome:
    if not turn.caller.may(Right.SEARCH):
        return Outcome(Kind.NOTHING, f"Ask about someone by name, as in {turn.example('NAME birthday')}.")
    if numbers := phone_numbers(turn.message.from_word(at)):
        hits = everyone.with_phone(turn, numbers[0])
        return _listed(turn, Kind.ANSWER, hits) if hits else Outcome(Kind.NOTHING, "Nobody has that number saved.")
    if addresses := emails(turn.message.text):
        hits = everyone.with_email(turn, addresses[0])
        return _listed(turn, Kind.ANSWER, hits) if hits else Outcome(Kind.NOTHING, "Nobody has that email saved.")
    words = turn.message.words[at:]
    opening = max((index + 1 for index, word in enumerate(words[:4]) if word.key in _ANYONE), default=0)
    first: Question | None = None
    mentions: Sequence[Hit] = ()
    for asked in questions((), words[opening:], (), turn.language, turn.today):
        question = _about_anyone(asked, turn.message.keys[at:])
        first = first or question
        found = everyone.search(turn, question)
        if (relations := _linked(turn, question)) or found.hits:
            return replace(_listed(turn, Kind.ANSWER, found.hits, relations), is_cut_short=found.is_cut_short)
        if found.is_cut_short:
            return Outcome(Kind.NOTHING, is_cut_short=True)
        mentions = mentions or found.mentions
    turn.met_a_stranger |= (
        not opening and bool(words) and words[0].key.isalpha() and turn.language.is_name_like(words[0].key)
    )
    if mentions:
        return replace(
            _listed(turn, Kind.UNSURE, mentions), lead="Nothing saved clearly answers that. These mention it:"
        )
    hint = f"Ask by name, or see what you can say with {turn.example('help')}."
    lead = (
        f"Nothing saved about “{topic_of(first)}” for anyone." if first and first.terms else "That asks about nobody."
    )
    return Outcome(Kind.NOTHING, lead, hint=hint)


def find(turn: Turn, at: int) -> Outcome:
    """Every line that has all the words, whoever it is about."""
    at = turn.message.skip(at, "for")
    found = _with_every_word(turn, turn.message.keys[at : at + _MOST_WORDS])
    if found.hits or (found := _on_a_named_card(turn, at)).hits:
        return replace(_listed(turn, Kind.LIST, found.hits), is_cut_short=found.is_cut_short)
    return search(turn, at)


def search_choice(turn: Turn, stranger: Mention) -> list[Choice]:
    """A name with no card may still be in someone's lines. They are offered, not shown."""
    if turn.caller.may(Right.SEARCH) and _with_every_word(turn, key_of(stranger.typed).split()).hits:
        return [Choice(f"Search everyone’s lines for “{excerpt(stranger.typed)}”", f"search {stranger.typed}")]
    return []


def _on_a_named_card(turn: Turn, at: int) -> Gathered:
    """A line seldom holds its own person's name, so in "search Mel walnuts" the name only narrows."""
    if (name := next(known_names(turn, at), None)) is None:
        return Gathered()
    name, keys = checked_for_surname(turn, name), turn.message.keys
    others = [*keys[at : name.first], *keys[name.last :]][:_MOST_WORDS]
    return _with_every_word(turn, others, name.people) if name.match is Match.EXACT else Gathered()


def _with_every_word(turn: Turn, keys: Sequence[str], among: Sequence[Person] = ()) -> Gathered:
    terms = [{stem(key)} for key in keys if key not in SMALL_WORDS]
    return everyone.gather(
        turn, terms, lambda person, line: line.state is State.CURRENT and (not among or person in among)
    )


def _about_anyone(question: Question, keys: Sequence[str]) -> Question:
    """In "whose son plays chess?" the son is the subject. In "who is a dad?" and "dog" he is what is looked for."""
    is_past_tense = not {"did", "was", "lived", "worked", "went"}.isdisjoint(keys[:3])
    if "whose" in keys[:1] and len(question.needs) > 1 and "relation" in question.needs[0].topics:
        return replace(question, about=question.needs[:1], needs=question.needs[1:], is_past_tense=is_past_tense)
    return replace(
        question,
        about=(),
        needs=[n for n in question.terms if "how we met" not in n.names or len(question.terms) == 1],
        wants_name=False,
        is_past_tense=is_past_tense,
    )


def _linked(turn: Turn, question: Question) -> list[Relation]:
    if len(question.terms) != 1 or "relation" not in question.terms[0].topics or question.is_negated:
        return []
    links = [
        link
        for link in turn.view.links()
        if link.line_id is None and is_called(link.relation, question.terms[0], turn.language)
    ]
    ends = ((link, turn.view.person(link.person_id), turn.view.person(link.other_id)) for link in links)
    return [Relation(link, person, other) for link, person, other in ends if person and other]


def _listed(turn: Turn, kind: Kind, hits: Sequence[Hit], relations: Sequence[Relation] = ()) -> Outcome:
    found: dict[Person, tuple[list[Line], list[Relation]]] = {}
    for person, line in reversed(hits):
        found.setdefault(person, ([], []))[0].append(line)
    for relation in relations:
        found.setdefault(relation.person, ([], []))[1].append(relation)
    page, more = paged(turn, turn.message.text.strip(), found.items())
    return Outcome(kind, sections=[Section(person, lines, links) for person, (lines, links) in page], choices=more)
