"""Answers a question about one person, from their own card and through their links."""

from collections.abc import Sequence
from dataclasses import replace

from ..language.grammar import QUESTION_WORDS
from ..model.records import Person, Relation
from ..notebook.turn import Turn
from ..people.choosing import labels
from ..people.kin import far_person, is_called, relations_meeting
from ..reading.question import Question, read_question
from ..reading.terms import Term
from ..recall.answers import Recall, questions
from ..recall.life import age_note, last_meeting
from ..replies.phrases import excerpt, whose
from ..text.words import Word, split_words
from .cards import show_card
from .outcome import Choice, Interrupt, Kind, Outcome, Section
from .paging import paged

_MOST_RELATIONS = 4


def answer_about(turn: Turn, person: Person, before: Sequence[Word], after: Sequence[Word]) -> Outcome:
    """`before` and `after` are the question's words on either side of the name."""
    card = turn.view.card(person)
    recall = Recall(card, turn.language, turn.today)
    asked: list[Question] = []
    for question in questions(before, after, card.lines, turn.language, turn.today):
        if not question.terms and not question.period:
            return show_card(turn, person)
        if question.asks_for_last_meeting:
            line = last_meeting(card, recall, turn.today)
            sections = [Section(person, [line])] if line else []
        else:
            sections = _answers(turn, person, recall, question)
        if sections:
            choices = _elsewhere(turn, person, question) if card.links else []
            if turn.voice.page_size:
                lines, more = paged(turn, turn.message.text.strip(), sections[0].lines)
                sections[0], choices = replace(sections[0], lines=lines), [*more, *choices]
            return Outcome(Kind.ANSWER, sections=sections, choices=choices)
        asked.append(question)
    choices = [Choice(f"Show {whose(person)} card", turn.reference(person)), *_elsewhere(turn, person, asked[0])]
    if closest := next(filter(None, map(recall.closest, asked)), None):
        lead = "Nothing saved clearly answers that. This is the closest:"
        return Outcome(Kind.UNSURE, lead, [Section(person, closest)], choices)
    topic = "when you last met" if asked[0].asks_for_last_meeting else f"“{topic_of(asked[0])}”"
    return Outcome(
        Kind.NOTHING,
        f"Nothing saved about {topic} for {'you' if person.is_owner else person.name}.",
        choices=choices,
        about=person,
    )


def topic_of(question: Question) -> str:
    """What was asked, in the asker's own words. Those of "how does he take his tea?" make no phrase without him."""
    terms = question.terms
    if len(terms) == 1 and len(terms[0].names) == 1 and question.words[terms[0].first].key in QUESTION_WORDS:
        return min(terms[0].names)
    words = question.words[min(t.first for t in terms) : max(t.last for t in terms)] if terms else ()
    return excerpt(" ".join(word.text + "’s" * word.possessive for word in words)) or "that time"


def _answers(turn: Turn, person: Person, recall: Recall, question: Question) -> list[Section]:
    lines = recall.answers(question)
    relations, others = _through_links(turn, person, question)
    note = age_note(turn, person, recall) if lines and question.asks_for_age else ""
    return [Section(person, lines, relations, note), *others] if lines or relations else others


def _through_links(turn: Turn, person: Person, question: Question) -> tuple[list[Relation], list[Section]]:
    """The links that are themselves the answer, and the linked people's lines that are."""
    if (
        not turn.view.card(person).links
        or not question.terms
        or question.period
        or len(question.about) > _MOST_RELATIONS
    ):
        return [], []
    wanted, *rest = question.terms
    relations = relations_meeting(turn, person, wanted)
    if not rest and any(word.key == "whose" for word in question.words):
        return [], _whose(turn, person, wanted)
    if not rest:
        return relations if question.value in ("", "@who", "@amount") else [], []
    if not question.about:
        return [], []
    further = question.past_first_relation()
    far = {other.id: other for other in (far_person(relation, person) for relation in relations)}
    found = [
        replace(section, note=section.note or f"{whose(person)} {_typed(question)}")
        if section.person.id in far
        else section
        for other in far.values()
        for section in _answers(turn, other, Recall(turn.view.card(other), turn.language, turn.today), further)
    ]
    if found and len(far) > 1 and not question.is_plural(wanted):
        raise Interrupt(_which(turn, list(far.values()), question))
    return [], found


def _whose(turn: Turn, person: Person, wanted: Term) -> list[Section]:
    """For "whose dog is Waffle?": each link that says so, with the line that it came from."""
    return [
        Section(
            relation.person,
            [line for line in turn.view.card(relation.person).current if line.id == relation.link.line_id],
            [relation],
        )
        for relation in turn.relations(person)
        if relation.other.id == person.id and is_called(relation.link.relation, wanted, turn.language)
    ]


def _typed(question: Question) -> str:
    relation = question.about[0]
    return " ".join(word.text for word in question.words[relation.first : relation.last])


def _retold(question: Question, first: int, last: int, subject: str) -> str:
    """The question with other words for its subject."""
    texts = [word.text + "'s" * word.possessive for word in question.words]
    return " ".join([*texts[:first], subject, *texts[last:]])


def _which(turn: Turn, people: Sequence[Person], question: Question) -> Outcome:
    relation = question.about[0]
    choices = [
        Choice(label, _retold(question, relation.first, relation.last, turn.reference(person)))
        for person, label in zip(people, labels(turn, people), strict=True)
    ]
    return Outcome(Kind.QUESTION, f"Which {_typed(question)} do you mean?", choices=choices)


def _elsewhere(turn: Turn, person: Person, question: Question) -> list[Choice]:
    """Ada's allergy may be on her mother's card, as "daughter is allergic to eggs". It is offered, not shown."""
    choices = []
    for relation in turn.relations(person) if question.needs and not question.about else ():
        if relation.other.id != person.id:
            continue
        words = f"{relation.link.relation} {topic_of(question)}"
        theirs = read_question((), split_words(words), turn.language, turn.today)
        if theirs.about and Recall(turn.view.card(relation.person), turn.language, turn.today).answers(theirs):
            label = f"See what {whose(relation.person)} card says under “{relation.link.relation}”"
            choices.append(Choice(label, f"{turn.reference(relation.person)} {words}"))
    return choices
