"""Questions about what is open, about gifts and about who has not been heard from."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date

from ..language.language import Language
from ..language.topics import Topic
from ..language.wordings import Wordings
from ..model.access import Right
from ..model.periods import Unit, shifted
from ..model.records import Line, Link, Person, State, grouped
from ..notebook.indexing import GIVEN, card_term, matter_term, topic_term
from ..notebook.turn import Turn
from ..notebook.view import Hit
from ..people.circles import circle_in
from ..people.who import Match, Mention, who_is
from ..reading.affairs import DEBTS, LOANS, TO_DO, Matter, affair_of, deeds_in
from ..reading.events import is_only_in_writing
from ..reading.facts import Holder
from ..reading.gist import Gist, whole_gist_of
from ..reading.outline import outline_of
from ..reading.parties import dealing_asked, is_told_otherwise
from ..reading.reader import Reading
from ..reading.relative_dates import length_at
from ..reading.verbs import is_past_tense
from ..recall.agenda import what_is_due
from ..recall.lives import contacts_during, last_contacts, the_dead
from ..recall.open_things import Thing, things
from .ask import subject_in
from .calendar import section_of
from .choosing import the_one
from .circles import members_of
from .commands import Ask
from .completing import counted, joined
from .outcome import Kind, Outcome, Said, Section, Why, paged

_MOST_WORDS, _MOST_UNREAD, _USUAL_MONTHS = 30, 5, 6
_OPEN = frozenset(Matter) - {Matter.GIFT_IDEA, Matter.IN_TOUCH}
_NEAR = {
    Matter.OWED: Topic.DEBT,
    Matter.OWING: Topic.DEBT,
    Matter.LENT: Topic.LENDING,
    Matter.BORROWED: Topic.LENDING,
    Matter.PROMISE: Topic.PROMISE,
    Matter.GIFT_IDEA: Topic.GIFT,
}
"""A line on such a topic that was not read as anything open may still be one."""


def ask_about_keeping_up(turn: Turn, command: Ask) -> Outcome | None:
    """None for any other question, and where no line was read as such a thing. The turn's message is its words."""
    if len(turn.message) > _MOST_WORDS or not turn.caller.may(Right.SEARCH):
        return None
    lists = turn.language.keeping
    name = _name_in(turn, command)
    keys = turn.message.keys[name.first : name.last] if name else []
    names = frozenset(
        key.removesuffix(turn.language.naming.bare_possessive) if name and name.possessive else key for key in keys
    )
    asked = Reading(turn.message.text, turn.language, Holder(names), turn.today)
    said = " ".join(part.said for part in outline_of(asked))
    if name is None and (lists.asks_who_is_due.search(said) or lists.asks_who_is_quiet.search(said)):
        is_of_those_due = not lists.asks_who_is_quiet.search(said)
        return (_who_is_due(turn, command) if is_of_those_due else None) or _who_is_quiet(turn, command, asked)
    if name is None and lists.asks_who_was_met.fullmatch(said) and len(asked.periods) == 1:
        return _who_was_met(turn, command, asked)
    matters = _matters_asked(turn, said)
    if not (matters or lists.asks_for_given.search(said)):
        return None
    among = _among(turn, command, name)
    if lists.asks_for_given.search(said):
        return _gifts_given(turn, command, among)
    return _what_is_open(turn, command, asked, matters, among)


def _name_in(turn: Turn, command: Ask) -> Mention | None:
    """An unknown name is left among the words, and so matches no line but those that have it."""
    name = None if circle_in(turn) else subject_in(turn, command)
    return name if name and name.people and name.match is not Match.OWNER else None


def _among(turn: Turn, command: Ask, name: Mention | None) -> list[Person] | None:
    if circle := circle_in(turn):
        return list(members_of(turn, command, circle).people)
    return [the_one(turn, command, who_is(name))] if name else None


def _matters_asked(turn: Turn, said: str) -> Collection[Matter]:
    lists = turn.language.keeping
    ways: Sequence[tuple[Wordings, Collection[Matter]]] = (
        (lists.asks_for_ideas, [Matter.GIFT_IDEA]),
        (lists.asks_for_their_promises, [Matter.THEIR_PROMISE]),
        (lists.asks_for_promises, [Matter.PROMISE]),
        (lists.asks_for_follow_ups, [Matter.FOLLOW_UP]),
        (lists.asks_what_i_owe, [Matter.OWING]),
        (lists.asks_what_is_owed, [Matter.OWED]),
        (lists.asks_for_debts, DEBTS),
        (lists.asks_what_is_borrowed, [Matter.BORROWED, Matter.OWING]),
        (lists.asks_what_is_lent, [Matter.LENT, Matter.OWED]),
        (lists.asks_for_tasks, TO_DO),
        (lists.asks_what_is_open, _OPEN),
    )
    return next((matters for wording, matters in ways if wording.search(said)), ())


def _what_is_open(
    turn: Turn, command: Ask, asked: Reading, matters: Collection[Matter], among: Sequence[Person] | None
) -> Outcome | None:
    """Asked about by name, someone's closed things are shown too, since "Sam paid me back" is then the answer."""
    may_be_a_task = Matter.FOLLOW_UP in matters or (Matter.OWING in matters and LOANS.isdisjoint(matters))
    looked_for = {*matters, *(TO_DO if may_be_a_task else ())}
    every = [one for one in things(turn, set(map(matter_term, looked_for)), among) if _is_asked(asked, matters, one)]
    if dealing := dealing_asked(asked.message, turn.language):
        every = [one for one in every if not is_told_otherwise(dealing, turn.read(one.line))]
    if not every:
        return None
    shown = [one for one in every if not one.closed_by] or (every if among and Matter.GIFT_IDEA not in matters else [])
    page, more = paged(turn, command, grouped((one.person, one) for one in shown).items())
    sections = [section_with(person, theirs) for person, theirs in page]
    unread = _not_read_as_open(turn, matters, among) if turn.page == 1 else []
    for person, line in unread:
        is_an_idea = Matter.GIFT_IDEA in matters and not is_past_tense(turn.read(line).message.keys, turn.language)
        sections.append(Section(person, [line]) if is_an_idea else Section(person, also={line: Why.UNREAD}))
    lead = () if any(not one.closed_by for one in shown) else Said("open.none")
    outcome = Outcome(Kind.ANSWER if shown else Kind.NOTHING, lead, joined(sections), more)
    return counted(turn, outcome, among) if among else outcome


def section_with(person: Person, some: Sequence[Thing]) -> Section:
    """Each with the later lines that bear on it."""
    beside = {line: Why.LATER for one in some if not one.affair.is_money for line in one.since}
    lines = (line for one in some for line in (one.closed_by, one.line, *one.since) if line and line not in beside)
    closed: Mapping[Line | Link, Line] = {one.line: one.closed_by for one in some if one.closed_by}
    return Section(person, list(dict.fromkeys(lines)), also=beside, outdated=closed)


def _is_asked(asked: Reading, matters: Collection[Matter], thing: Thing) -> bool:
    """Any word beyond the question's wording says which is meant: "who has my drill?"."""
    lists, affair, said = asked.language.keeping, thing.affair, " ".join(x.said for x in outline_of(asked))
    wanted = whole_gist_of(asked).things - set(map(asked.language.stem, lists.pads_a_question))
    if affair.matter not in matters and not _is_a_task_of(asked.language, matters, affair.gist):
        return False
    if affair.matter in DEBTS and not affair.is_money and lists.money.search(said):
        return False
    is_of_loans = matters != _OPEN and not LOANS.isdisjoint(matters)
    if is_of_loans and affair.matter in DEBTS and (affair.may_be_a_thing or not affair.is_money):
        return False  # money may have been lent, but not a report or a drink that is owed
    return not wanted or affair.matter is Matter.GIFT_IDEA or not wanted.isdisjoint(affair.gist.things)


def _is_a_task_of(language: Language, matters: Collection[Matter], task: Gist) -> bool:
    """A reminder to ring someone is a follow-up too, and one to pay a sum or an invoice is a debt."""
    lists = language.keeping
    if Matter.FOLLOW_UP in matters:
        return lists.reaching in task.acts
    is_of_money = task.amount is not None or not task.things.isdisjoint(map(language.stem, lists.numbered))
    return lists.paying in task.acts and is_of_money


def _not_read_as_open(turn: Turn, matters: Collection[Matter], among: Sequence[Person] | None) -> list[Hit]:
    topics = {_NEAR[matter] for matter in matters if matter in _NEAR}
    hits = turn.view.lines_with([*_cards(among), set(map(topic_term, topics))])[-10 * _MOST_UNREAD :] if topics else []
    readings = ((person, line, turn.read(line)) for person, line in hits if line.state is State.CURRENT)
    rest = (
        (person, line)
        for person, line, one in readings
        if not (affair_of(one) or any(deed.doing for deed in deeds_in(one))) and topics & one.topics
    )
    return list(rest)[-_MOST_UNREAD:]


def _cards(among: Iterable[Person] | None) -> list[set[str]]:
    return [] if among is None else [{card_term(person.id) for person in among}]


def gifts_to(turn: Turn, among: Sequence[Person] | None) -> list[Hit]:
    hits = reversed(turn.view.lines_with([*_cards(among), {GIVEN}]))
    return [hit for hit in hits if hit[1].state is State.CURRENT and not affair_of(turn.read(hit[1]))]


def _gifts_given(turn: Turn, command: Ask, among: Sequence[Person] | None) -> Outcome | None:
    page, more = paged(turn, command, grouped(gifts_to(turn, among)).items())
    outcome = Outcome(Kind.ANSWER, sections=[Section(person, lines) for person, lines in page], choices=more)
    if not page and among and things(turn, {matter_term(Matter.GIFT_IDEA)}, among):
        return counted(turn, Outcome(Kind.NOTHING, Said("open.no_gift_given")), among)
    return (counted(turn, outcome) if among else outcome) if page else None


# Contact


def _who_is_due(turn: Turn, command: Ask) -> Outcome | None:
    items = [
        x
        for x in what_is_due(turn, turn.today)
        if isinstance(x.what, Thing) and x.what.affair.matter is Matter.IN_TOUCH
    ]
    now = [item for item in items if item.day <= turn.today]
    page, more = paged(turn, command, now or items)
    lead = Said("contact.due" if now else "contact.none_due")
    return Outcome(Kind.LIST, lead, [section_of(turn, item) for item in page], more) if items else None


def _who_is_quiet(turn: Turn, command: Ask, asked: Reading) -> Outcome:
    since, latest, dead = _since(turn, asked), last_contacts(turn), the_dead(turn)
    circle = circle_in(turn)
    among = list(members_of(turn, command, circle).people) if circle else turn.view.people()
    living = [person for person in among if person.id not in dead and not person.is_owner]
    # "Met at the conference" gives no day, so it shows only that they had met by the day of saving.
    latest = {x: (day, line) for x, (day, line) in latest.items() if day > date.min or line.day < since}
    quiet = sorted((x for x in living if x in latest and latest[x][0] < since), key=lambda person: latest[person][0])
    page, more = paged(turn, command, quiet)
    without = sum(person not in latest for person in living)
    lead = Said("contact.quiet" if quiet else "contact.none_quiet" if latest else "contact.none", day=since)
    hint = Said("contact.without", count=without) if without and latest else ()
    sections = [Section(person, [latest[person][1]]) for person in page]
    return Outcome(Kind.ANSWER if quiet else Kind.NOTHING, lead, sections, more, hint, counts={"no_contact": without})


def _who_was_met(turn: Turn, command: Ask, asked: Reading) -> Outcome | None:
    """However each line puts it: "rang Mel" answers "who did I talk to today?"."""
    is_in_person = not turn.language.keeping.sees.isdisjoint(asked.message.keys)
    met = contacts_during(turn, asked.periods[0].period)
    hits = [(person, line) for person, line in met if not (is_in_person and is_only_in_writing(turn.read(line)))]
    page, more = paged(turn, command, grouped(hits).items())
    return Outcome(Kind.ANSWER, sections=[Section(*one) for one in page], choices=more) if page else None


def _since(turn: Turn, asked: Reading) -> date:
    text, lists = asked.message, turn.language.keeping
    if length := next(filter(None, (length_at(text, at, turn.language) for at in range(len(text)))), None):
        return shifted(turn.today, length[1], -length[0])
    if past := [one.period.first for one in asked.periods if one.period.first <= turn.today]:
        return past[0]
    months = next((lists.a_while[key] for key in text.keys if key in lists.a_while), _USUAL_MONTHS)
    return shifted(turn.today, Unit.MONTH, -months)
