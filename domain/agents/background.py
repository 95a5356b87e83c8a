"""What a memory provider shows a model unasked: a few lines before a turn, and an index that holds no values."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from ..actions.outcome import Said
from ..language.topics import Topic
from ..model.changes import Action
from ..model.records import Card, Line, Person
from ..notebook.turn import Turn
from ..people.doubts import checked_for_surname
from ..people.subject import known_names
from ..people.who import Match, Mention
from ..reading.question_reader import read_question
from ..reading.terms import terms_in
from ..recall import matching
from ..recall.answers import Recall
from ..recall.health import what_is_not_eaten
from ..recall.later import sequel
from ..replies.present import details_of
from ..replies.wording import Wording
from .calls import NOTICE
from .handlers import looking

LINES_BUDGET, INDEX_BUDGET = 1_500, 1_200

_MOST_CHARACTERS, _MOST_WORDS = 2_000, 30
_MOST_PEOPLE, _MOST_LINES_OF_EACH = 4, 5
_MOST_IN_THE_INDEX, _LATEST_CHANGES = 25, 300
_ABOUT_EATING = frozenset({Topic.FOOD, Topic.DRINK, Topic.MEAL_TIME, Topic.COOKING, Topic.RESTAURANT})
# A topic such as "medicine" tells that something is saved. One such as "insulin" would tell what.
_TOPICS = (
    Topic.ALLERGY, Topic.DIET, Topic.MEDICINE, Topic.BIRTHDAY, Topic.ANNIVERSARY, Topic.HOME, Topic.PHONE, Topic.EMAIL,
    Topic.JOB, Topic.SCHOOL, Topic.PARTNER, Topic.CHILD, Topic.PET, Topic.HOBBY, Topic.GIFT, Topic.SIZE, Topic.CAR,
)  # fmt: skip


def lines_for(turn: Turn, message: str) -> str:
    """Nothing unless the message names someone who can only be one person."""
    turn, rows = looking(turn, message[:_MOST_CHARACTERS]), list[str]()
    is_whole = True
    for person, mention in islice(_named_exactly(turn).items(), _MOST_PEOPLE):
        lines = _bearing_on(turn, person, mention)
        is_whole &= len(lines) <= _MOST_LINES_OF_EACH
        rows += [_row(turn, person, line) for line in lines[:_MOST_LINES_OF_EACH]]
    heading, more = map(Wording(turn), (Said("unasked.lines", notice=NOTICE), Said("unasked.more")))
    fitting = list(_within(rows, LINES_BUDGET - len(heading) - len(more) - 2))
    closing = [] if is_whole and fitting == rows else [more]
    return "\n".join([heading, *fitting, *closing]) if rows else ""


def index_of(turn: Turn) -> str:
    turn, heading = looking(turn, ""), Wording(turn)(Said("unasked.index"))
    rows = (f"- {_quoted(person.name)}: {_topics_of(turn, person)}" for person in _most_used(turn))
    fitting = list(_within(rows, INDEX_BUDGET - len(heading)))
    return "\n".join([heading, *fitting]) if fitting else ""


def _named_exactly(turn: Turn) -> dict[Person, Mention]:
    mentions = (checked_for_surname(turn, mention) for mention in known_names(turn, 0))
    return {one.people[0]: one for one in mentions if one.match is Match.EXACT and len(one.people) == 1}


def _bearing_on(turn: Turn, person: Person, mention: Mention) -> list[Line]:
    """What answers the message, else what answers any word of it. Wherever food comes up, what they cannot eat does."""
    card, words, language = turn.view.card(person), turn.message.words, turn.language
    recall = Recall(turn, card)
    before, after = words[: mention.first][-_MOST_WORDS:], words[mention.last :][:_MOST_WORDS]
    question = read_question(before, after, language, turn.today)
    if not question.terms:
        return list(reversed(card.current))
    found = _with_later_lines(turn, card, recall.matches(question))
    if not found:
        details = [term for term in question.terms if term.names and Topic.TIME_WORD not in term.topics]
        parts = (read_question((), question.words[term.first : term.last], language, turn.today) for term in details)
        found = [
            line
            for part in parts
            if part.terms
            for line in _with_later_lines(turn, card, recall.matches(part))
            if not turn.validity(line).has_ended(turn.today)
        ]
    terms = terms_in(question.words, [word.key for word in question.words], language, asking=False)
    if any(not _ABOUT_EATING.isdisjoint(term.topics) for term in terms):
        found = [*_with_later_lines(turn, card, recall.matches(what_is_not_eaten(turn))), *found]
    return list(dict.fromkeys(found))


def _with_later_lines(turn: Turn, card: Card, matches: Mapping[Line, matching.Match]) -> list[Line]:
    """But no others, since nobody asked."""
    found = sequel(turn, card, matches)
    return [*found.lines, *found.later]


def _most_used(turn: Turn) -> list[Person]:
    """By the lines saved about them lately, other than by an import, and then by how many they have."""
    lately, lines = Counter[int](), turn.view.line_counts()
    for entry in islice(turn.everything.entries(), _LATEST_CHANGES):
        if entry.action is Action.SAVE and (change := turn.everything.change(entry.id)):
            saved = (turn.everything.line(edit.record.id) for edit in change.edits if isinstance(edit.record, Line))
            lately.update(hit[0].id for hit in map(turn.view.with_its_person, saved) if hit)
    ranked = sorted(+lines, key=lambda id_: (-lately[id_], -lines[id_], id_))[:_MOST_IN_THE_INDEX]
    return list(filter(None, map(turn.view.person, ranked)))


def _topics_of(turn: Turn, person: Person) -> str:
    topics = {topic for line in turn.view.card(person).current for topic in turn.read(line).topics}
    return ", ".join(topic for topic in _TOPICS if topic in topics) or Wording(turn)(Said("unasked.other"))


def _row(turn: Turn, person: Person, line: Line) -> str:
    details = _quoted("; ".join(details_of(line, turn)))[1:-1]
    return f"- {_quoted(person.name)}: {_quoted(line.text)} ({details})"


def _quoted(text: str) -> str:
    """As a JSON string that can close no tag which the host puts around it."""
    return json.dumps(text, ensure_ascii=False).replace("<", "\\u003c")


def _within(rows: Iterable[str], room: int) -> Iterator[str]:
    for row in rows:
        if len(row) < room:
            room -= len(row) + 1
            yield row
