"""What an answer must not hide: later lines, what may bear on health, what was not understood, and how much is left."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from ..model.records import Line, Person, Relation, State
from ..notebook.indexing import DIED, card_term
from ..notebook.turn import Turn
from ..people.kin import Kin, far_person
from ..reading.question import Question
from ..recall import health
from ..recall.answers import Recall
from ..recall.by_meaning import in_order
from ..recall.later import news_of_those_named, sequel, since_linked
from ..recall.matching import Match
from ..text.message import word_at
from .commands import Command, Page
from .outcome import UNSHOWN, Choice, Kind, Outcome, Said, Section, Why, paged

MOST_RELATIONS, _MOST_RELATIVES, _MOST_CHANGES = 4, 20, 5


def with_later_lines(
    turn: Turn, section: Section, question: Question, matches: Mapping[Line, Match], followed: Sequence[Relation] = ()
) -> Section:
    """`followed` are the links that led on to other cards. What is asked of the past is not led by what came after."""
    person = section.person
    if question.period:
        return section
    sequels = [sequel(turn, turn.view.card(person), matches)]
    sequels += [since_linked(turn, person, one) for one in (*section.relations, *followed)[:_MOST_RELATIVES]]
    if not any(one.later or one.loose or one.outdated or one.lines != section.lines for one in sequels):
        return section
    later = [line for one in sequels for line in (*one.lines, *one.later)]
    is_led = not (question.wants_earlier or question.is_past_tense or followed)
    lines = list(dict.fromkeys(line for one in sequels[::-1] for line in one.lines)) if is_led else section.lines
    outdated = {old: new for one in sequels for old, new in one.outdated.items()}
    if question.wants_appointments:  # they stay in order of time
        lines = sorted(section.lines, key=outdated.__contains__)
    also = dict.fromkeys((line for line in later if line not in lines), Why.LATER)
    return replace(section, lines=lines, also=also, outdated=outdated, loose=sequels[0].loose)


def completed(turn: Turn, command: Command, person: Person, question: Question, outcome: Outcome) -> Outcome:
    is_answered = outcome.kind is Kind.ANSWER
    may_have_changed = is_answered and not question.period
    from_afar = [*_deaths(turn, outcome.sections), *_ends_of_links(turn, outcome.sections)]
    from_afar += _news_of_others(turn, outcome.sections) if may_have_changed else ()
    sections, left = {one.person: one for one in joined([*outcome.sections, *from_afar])}, 0
    for one, asked in _concerned(turn, person, question):
        section = sections.get(one) or Section(one)
        if asked.concerns:
            section, waiting = _with_health(turn, section, asked, is_answered=is_answered)
            left += waiting
        elif not is_answered:
            unread = Recall(turn, turn.view.card(one)).unread(asked, [*section.lines, *section.also])
            section = replace(section, also={**section.also, **dict.fromkeys(unread, Why.UNREAD)})
        if not is_answered and one == person and turn.page == 1 and not question.about:
            section = _ordered_by_meaning(turn, section)
        if section.lines or section.relations or section.also or section.path:
            sections[one] = section
    pages = [(section, *paged(turn, command, section.lines)) for section in sections.values()]
    shown = [section if lines == section.lines else replace(section, lines=lines) for section, lines, _ in pages]
    has_more = left or any(later for *_, later in pages)
    more = [Choice(Said("page.more"), Page(command, turn.page + 1))] if has_more else []
    warnings = [Said("also.more", count=left)] if left else []
    warnings += [Said("also.only_notes")] if question.concerns and not is_answered else []
    if outcome.kind is Kind.NOTHING and any(section.lines for section in shown):
        outcome = replace(outcome, kind=Kind.UNSURE, lead=Said("answer.closest"))
    unshown, closing = _unshown(turn, shown, [outcome.about])
    if may_have_changed and person in sections and (numbers := _unshown_changes(sections[person])):
        closing.append(Said("also.changes", count=len(numbers), person=person, numbers=" ".join(map(str, numbers))))
    counts, choices = {**outcome.counts, UNSHOWN: unshown}, [*more, *outcome.choices]
    return replace(outcome, sections=shown, choices=choices, hint=warnings, counts=counts, closing=closing)


def owning_up(turn: Turn, outcome: Outcome) -> Outcome:
    """Nothing is compared or ranked. Where a question asks for that, the reply must not pass for having done it."""
    is_answered = outcome.kind in (Kind.ANSWER, Kind.LIST) and any(x.lines or x.relations for x in outcome.sections)
    if not is_answered and outcome.kind is not Kind.NOTHING:
        return outcome
    if (found := turn.language.asking.qualifies.search(said := turn.message.key(0))) is None:
        return outcome
    first, keys = word_at(said, found.start(found.lastindex or 0)), found[found.lastindex or 0].split()
    lines = (line for section in outcome.sections for line in section.lines)
    words = turn.language.asking.qualifying_words.intersection(keys)
    if words and any(words.issubset(turn.read(line).message.keys) for line in lines):
        return outcome  # the line has it too: "first job was at Tesco"
    typed = turn.message.span(first, first + len(keys))
    if not is_answered:
        is_compared = turn.language.asking.ranks.search(said) is not None
        return replace(outcome, lead=Said("answer.cannot_work_out", words=typed)) if is_compared else outcome
    return replace(outcome, kind=Kind.UNSURE).led_by([Said("answer.not_worked_out", words=typed)])


def _unshown_changes(section: Section) -> list[int]:
    unshown = [line for line in section.loose if line not in section.also and line not in section.lines]
    return sorted(line.number for line in unshown[:_MOST_CHANGES])


def _ordered_by_meaning(turn: Turn, section: Section) -> Section:
    """No line is dropped. What may bear on health keeps the rules' order, which knows what is dangerous."""
    lines, near = in_order(turn, section.person, section.lines)
    also = [item for item in section.also.items() if item[0] not in lines]
    also.sort(key=lambda item: -near.get(item[0], 0) if item[1] is Why.UNREAD else -2)
    return replace(section, lines=lines, also=dict(also)) if near else section


def counted(turn: Turn, outcome: Outcome, asked: Sequence[Person] = ()) -> Outcome:
    unshown, closing = _unshown(turn, outcome.sections, [outcome.about, *asked])
    return replace(outcome, counts={**outcome.counts, UNSHOWN: unshown}, closing=closing)


def _unshown(turn: Turn, sections: Sequence[Section], others: Sequence[Person | None]) -> tuple[int, list[Said]]:
    """How many other lines the cards have, and the sentence for it. The view has none that the caller may not see."""
    shown = {line.id for section in sections for line in (*section.lines, *section.also)}
    people = [*(section.person for section in sections), *filter(None, others)]
    left = {one: sum(line.id not in shown for line in turn.view.card(one).current) for one in dict.fromkeys(people)}
    total, cards = sum(left.values()), [one for one, count in left.items() if count]
    key = "also.unshown" if len(cards) == 1 else "circle.unshown"
    return total, [Said(key, count=total, person=cards[0])] if cards else []


def what_counts(outcome: Outcome) -> Iterator[Section]:
    """Of one answer among several. Where it is none, only the closest lines and what may bear on health are kept."""
    for section in outcome.sections:
        if outcome.kind in (Kind.ANSWER, Kind.CARD):
            yield section
        elif Why.HEALTH in section.also.values() or outcome.hint:
            yield Section(section.person, also=dict.fromkeys([*section.lines, *section.also], Why.HEALTH))
        elif section.lines:
            yield Section(section.person, also=dict.fromkeys(section.lines, Why.UNREAD))


def joined(sections: Iterable[Section]) -> list[Section]:
    """One for each person, with nothing in it twice."""
    by_person: dict[int, Section] = {}
    for section in sections:
        if (first := by_person.setdefault(section.person.id, section)) is not section:
            lines = list(dict.fromkeys([*first.lines, *section.lines]))
            by_person[section.person.id] = replace(
                first,
                lines=lines,
                relations=list(dict.fromkeys([*first.relations, *section.relations])),
                note=first.note or section.note,
                path=first.path or section.path,
                also={line: why for line, why in {**section.also, **first.also}.items() if line not in lines},
                outdated={**section.outdated, **first.outdated},
            )
    return list(by_person.values())


def _deaths(turn: Turn, sections: Sequence[Section]) -> Iterator[Section]:
    """Whoever a link names may have died, which only their own card says."""
    linked = {far_person(one, section.person) for section in sections for one in section.relations}
    for person, line in turn.view.lines_with([{DIED}, {card_term(one.id) for one in linked}]) if linked else ():
        if line.state is State.CURRENT:
            yield Section(person, also={line: Why.LATER})


def _ends_of_links(turn: Turn, sections: Sequence[Section]) -> Iterator[Section]:
    """That a flatmate has moved out is on the flatmate's card."""
    for section in sections:
        for one in section.relations[:_MOST_RELATIVES]:
            if ending := since_linked(turn, other := far_person(one, section.person), one).lines:
                yield Section(other, also=dict.fromkeys(ending, Why.LATER))


def _news_of_others(turn: Turn, sections: Sequence[Section]) -> Iterator[Section]:
    for section in sections:
        for line in section.lines[:_MOST_RELATIVES]:
            news = news_of_those_named(turn, section.person, line)
            yield from (Section(other, also={new: Why.LATER}) for other, new in news)


def _concerned(turn: Turn, person: Person, question: Question) -> Iterator[tuple[Person, Question]]:
    """The person, and the relatives with cards of their own whom the question is about."""
    yield person, question
    if 0 < len(question.about) <= MOST_RELATIONS and question.needs:
        for relative in Kin(turn).relatives(person, question.about[0])[:_MOST_RELATIVES]:
            yield from _concerned(turn, relative.person, question.past_first_relation())


def _with_health(turn: Turn, section: Section, question: Question, *, is_answered: bool) -> tuple[Section, int]:
    """Also gives how many lines wait on later pages."""
    card, lines = turn.view.card(section.person), list(section.lines)
    size = turn.voice.most_beside if turn.page_size is None else min(turn.page_size, turn.voice.most_beside)
    if not (candidates := health.may_matter(turn, card, lines, size)):
        return section, 0
    if health.is_general(question) or not (is_answered or question.about):
        lines += health.telling_lines(turn, card, question.concerns, lines)
    later = {line: why for line, why in section.also.items() if line not in lines}
    later |= {line: Why.HEALTH for line in candidates if later.get(line) is Why.UNREAD}
    rest = [line for line in candidates if line not in lines and line not in later]
    page = health.likeliest_first(turn, question, rest[(turn.page - 1) * size : turn.page * size])
    also = {**later, **dict.fromkeys(page, Why.HEALTH)}
    return replace(section, lines=lines, also=also), max(len(rest) - turn.page * size, 0)
