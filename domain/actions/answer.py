"""Answers a question about one person, from their own card and through their links."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..language.topics import Topic
from ..model.access import Right
from ..model.records import Line, Person, Relation, State
from ..notebook.turn import Turn
from ..people.kin import Kin, Relative, far_person, is_called, opposites_of
from ..people.who import Match, Several, found
from ..people.written_ties import only_one_called, professionals_of
from ..reading.events import is_only_in_writing
from ..reading.name_keys import name_words
from ..reading.news import is_news
from ..reading.question import Question
from ..reading.question_reader import read_question
from ..reading.question_variants import details_asked, questions
from ..reading.terms import Term
from ..recall import health
from ..recall.answers import Recall, beyond_doubt
from ..recall.elsewhere import Elsewhere, about_a_stranger, is_another_one, later_on_other_cards, on_other_cards
from ..recall.later import since_linked
from ..recall.lives import age_of, birthday_of, contacts_with
from ..text.words import Word, key_of, split_words
from .cards import show_card
from .choosing import the_one
from .commands import Ask, ShowCard
from .completing import MOST_RELATIONS, completed, counted, joined, what_counts, with_later_lines
from .outcome import Choice, Interrupt, Kind, Outcome, Said, Section, Text, Why

_MOST_LINKS, _MOST_MENTIONS = 20, 3


def answer(turn: Turn, command: Ask, person: Person, before: Sequence[Word], after: Sequence[Word]) -> Outcome:
    """`before` and `after` are the question's words on either side of the name.

    Several details, as in "Tom's birthday and address", are each asked by themselves.
    """
    details = [
        (one, _answer(turn, command, person, before, part))
        for part, one in details_asked(before, after, turn.language, turn.today)
    ]
    if all(outcome.kind is not Kind.ANSWER for _, outcome in details):
        return _answer(turn, command, person, before, after)
    sections = joined(section for _, outcome in details for section in what_counts(outcome))
    choices = list({choice.command: choice for _, outcome in details for choice in outcome.choices}.values())
    if missing := [topic_of(turn, question) for question, outcome in details if outcome.kind is not Kind.ANSWER]:
        return counted(turn, Outcome(Kind.UNSURE, Said("answer.in_part", topics=missing), sections, choices))
    return counted(turn, Outcome(Kind.ANSWER, sections=sections, choices=choices))


def card_or_mentions(turn: Turn, person: Person) -> Outcome:
    """Of someone who has no lines, all that is known may be in the lines of others."""
    card, name = show_card(turn, ShowCard(found(person))), key_of(person.name)
    if turn.view.card(person).current or not turn.caller.may(Right.SEARCH) or only_one_called(turn, name) != person:
        return card
    linked_by = {link.line_id for link in turn.view.card(person).links}
    named = [hit for hit in about_a_stranger(turn, name.split(), Question()).answers if hit[1].id not in linked_by]
    return replace(card, sections=[*card.sections, *sections_from(Elsewhere(named))], hint=()) if named else card


def topic_of(turn: Turn, question: Question) -> Said:
    words = _topic_words(turn, question)
    topic = Said("topic.as_asked", words=words) if words else Said("topic.a_time")
    return Said("topic.on_days", topic=topic, days=question.planned_for) if question.planned_for else topic


def _topic_words(turn: Turn, question: Question) -> Sequence[Word]:
    """What was asked, in the asker's own words. Those of "how does he take his tea?" make no phrase without him."""
    terms, question_words = question.terms, turn.language.grammar.question_words
    if len(terms) == 1 and len(terms[0].names) == 1 and question.words[terms[0].first].key in question_words:
        return split_words(min(terms[0].names))
    return question.words[min(t.first for t in terms) : max(t.last for t in terms)] if terms else ()


def _answer(turn: Turn, command: Ask, person: Person, before: Sequence[Word], after: Sequence[Word]) -> Outcome:
    card = turn.view.card(person)
    recall = Recall(turn, card)
    asked, in_doubt = list[Question](), list[Section]()
    for question in questions(before, after, card.lines, turn.language, turn.today):
        if question.planned_for and not question.terms:
            from .calendar import plans_of

            if (plans := plans_of(turn, person, question.planned_for)).sections:
                return counted(turn, plans)
            continue
        if not question.terms and not question.period:
            return card_or_mentions(turn, person)
        if question.asks_for_last_meeting:
            sections = _last_contact(turn, person, question)
        else:
            sections = _sections(turn, command, person, recall, question)
        others, choices = _from_other_cards(turn, person, question, on_other_cards(turn, person, question))
        if any(not section.is_only_beside for section in (*sections, *others)):
            lead = [*_lead(turn, person, question, sections), *_hedge(turn, person, question)]
            outcome = Outcome(Kind.ANSWER, lead, [*sections, *others], choices, about=person)
            return completed(turn, command, person, question, outcome)
        if turn.language.asking.asks_how_they_are.fullmatch(" ".join(word.key for word in (*before, *after))):
            return card_or_mentions(turn, person)
        asked.append(question)
        in_doubt = in_doubt or [section for section in sections if Why.UNREAD in section.also.values()]
    if turn.is_one_of_several and not (asked[0].concerns or in_doubt):
        return Outcome(Kind.NOTHING)
    return completed(turn, command, person, asked[0], _unanswered(turn, person, recall, asked, in_doubt))


def _as_the_closest(turn: Turn, person: Person, lines: Sequence[Line], question: Question) -> Section:
    recall = Recall(turn, turn.view.card(person))
    return with_later_lines(turn, Section(person, lines), question, {x: recall.match(question, x) for x in lines})


def _unanswered(
    turn: Turn, person: Person, recall: Recall, asked: Sequence[Question], in_doubt: Sequence[Section]
) -> Outcome:
    """`in_doubt` has the lines that would answer, but may only have the words."""
    named = on_other_cards(turn, person, asked[0])
    others, offers = _from_other_cards(turn, person, asked[0], named)
    mentions = named.mentions[-_MOST_MENTIONS:]
    others = joined([*others, *(Section(holder, also={line: Why.UNREAD}) for holder, line in mentions)])
    choices = [Choice(Said("card.show", person=person), ShowCard(found(person))), *offers]
    near = (way(question) for way in (recall.closest, recall.plans) for question in asked)
    closest = {one.person: [line for line, why in one.also.items() if why is Why.UNREAD] for one in in_doubt}
    if not turn.is_one_of_several and (lines := next(filter(None, near), None)):
        closest[person] = list(dict.fromkeys([*closest.get(person, ()), *lines]))
    if closest:
        sections = [_as_the_closest(turn, one, lines, asked[0]) for one, lines in closest.items()]
        return Outcome(Kind.UNSURE, Said("answer.closest"), [*sections, *others], choices)
    question = asked[0]
    if question.about and question.needs and len(far := {x.person for x in _relatives(turn, person, question)}) == 1:
        person, question = far.pop(), question.past_first_relation()
        choices.insert(0, Choice(Said("card.show", person=person), ShowCard(found(person))))
    topic = Said("topic.last_meeting") if question.asks_for_last_meeting else topic_of(turn, question)
    lead = Said("answer.nothing_for_you" if person.is_owner else "answer.nothing", topic=topic, person=person)
    return Outcome(Kind.NOTHING, lead, others, choices, about=person)


def _sections(turn: Turn, command: Ask, person: Person, recall: Recall, question: Question) -> list[Section]:
    fitting = recall.matches(question)
    matches = beyond_doubt(question, fitting, turn.today)
    relatives = _relatives(turn, person, question)
    relations, others = _through_links(turn, command, person, question, relatives)
    note = _age(turn, person, question) if matches and question.asks_for_age else ()
    followed = [one.path[0] for one in relatives if one.person in {section.person for section in others}]
    section = with_later_lines(turn, Section(person, list(matches), relations, note), question, matches, followed)
    if in_doubt := [line for line in fitting if line not in section.lines]:
        section = replace(section, also=dict.fromkeys(in_doubt, Why.UNREAD) | dict(section.also))
    later = () if question.period or question.about else later_on_other_cards(turn, person, matches)
    others += [Section(one, also={line: _why_it_is_shown(turn, question, line)}) for one, line in later]
    return [section, *others] if section.lines or section.relations or section.also else others


def _why_it_is_shown(turn: Turn, question: Question, line: Line) -> Why:
    """That "kids are allergic to sesame" changes nothing about one of them, but matters."""
    return Why.HEALTH if question.concerns and not is_news(turn.read(line)) else Why.LATER


def _age(turn: Turn, person: Person, question: Question) -> Text:
    if (age := age_of(turn, person)) is None:
        return ()
    is_of_now = turn.language.asking.asks_for_the_next_age.isdisjoint(word.key for word in question.words)
    if is_of_now or (born := birthday_of(turn, person)) is None:
        return Said("answer.age", years=age)
    return Said("answer.next_age", years=age + 1, day=born.first_day((born.year or 0) + age + 1))


def _last_contact(turn: Turn, person: Person, question: Question) -> list[Section]:
    """To have written is not to have seen someone, but is shown where it came later."""
    lines = [line for _, line in contacts_with(turn, person)]
    is_in_person = not turn.language.keeping.sees.isdisjoint(word.key for word in question.words)
    met = next((line for line in lines if not (is_in_person and is_only_in_writing(turn.read(line)))), None)
    also = {line: Why.LATER for line in lines[:1] if met not in (line, None)}
    return [Section(person, [met or lines[0]], also=also)] if lines else []


# Through links


def _relatives(turn: Turn, person: Person, question: Question) -> list[Relative]:
    """A link may have any word for its relation, but only a known relation is read from lines or inferred.

    A doctor or a carer whom a line names counts too, unless a later line may have changed that.
    """
    if not question.terms or question.period:
        return []
    may_have_one = Topic.RELATION in question.terms[0].topics or turn.view.card(person).links
    relatives = Kin(turn).relatives(person, question.terms[0]) if may_have_one else []
    if relatives or not question.about or Topic.OCCUPATION not in question.about[0].topics:
        return relatives
    theirs = (x for x in professionals_of(turn, person) if is_called(x.link.relation, question.about[0], turn.language))
    sequels = ((one, since_linked(turn, person, one)) for one in theirs)
    return [Relative(one.other, (one,)) for one, since in sequels if not (since.lines or since.later)]


def _lead(turn: Turn, person: Person, question: Question, sections: Sequence[Section]) -> list[Said]:
    """How many relatives there are, if that is asked, or those of them for whom nothing answers."""
    is_a_count = question.value == Topic.AMOUNT and len(question.terms) == 1
    if not (is_a_count or (question.about and question.needs and question.about[0].is_plural)):
        return []
    relatives = list(dict.fromkeys(one.person for one in _relatives(turn, person, question)))
    if is_a_count:
        return [Said("answer.linked", count=len(relatives))] if relatives else []
    without = [one for one in relatives if not any(x.person == one and not x.is_only_beside for x in sections)]
    return [Said("answer.not_for", people=without)] if without else []


def _hedge(turn: Turn, person: Person, question: Question) -> list[Said]:
    if not question.terms or question.period or Topic.RELATION not in (wanted := question.terms[0]).topics:
        return []
    kin, typed = Kin(turn), " ".join(word.text for word in question.words[wanted.first : wanted.last])
    relatives = dict.fromkeys(one.person for one in kin.relatives(person, wanted)[:_MOST_LINKS])
    guessed = [one for one in relatives if kin.is_only_guessed(one, wanted)]
    return [Said("answer.only_guessed", people=guessed, relation=typed)] if guessed else []


def _through_links(
    turn: Turn, command: Ask, person: Person, question: Question, relatives: Sequence[Relative]
) -> tuple[list[Relation], list[Section]]:
    """The links that are themselves the answer, and the sections of the relatives whose lines or paths are."""
    if len(question.terms) == 1 and any(word.key in turn.language.asking.asks_whose for word in question.words):
        return [], _whose(turn, person, question.terms[0])
    if len(question.terms) == 1 and question.value in ("", Topic.WHO, Topic.AMOUNT):
        inferred = [Section(one.person, path=one.path) for one in relatives if len(one.path) > 1]
        direct = [one.path[0] for one in relatives if len(one.path) == 1]
        written = (
            turn.view.with_its_person(turn.everything.line(x.link.line_id or 0)) for x in direct if not x.link.id
        )
        return direct, [*(Section(one, [line]) for one, line in filter(None, written)), *inferred]
    if len(question.terms) < 2 or not 0 < len(question.about) <= MOST_RELATIONS:
        return [], []
    wanted, far = question.terms[0], {one.person.id: one for one in reversed(relatives)}
    typed = " ".join(word.text for word in question.words[wanted.first : wanted.last])
    further = question.past_first_relation()
    sections = [
        _as_a_relative(section, far[section.person.id], person, typed) if section.person.id in far else section
        for one in reversed(far.values())
        for section in _sections(turn, command, one.person, Recall(turn, turn.view.card(one.person)), further)
    ]
    if sections and len(far) > 1 and not question.about[0].is_plural:
        # The question is then about that one alone, also where their card does not answer it.
        meant = the_one(turn, command, command.among(Several(typed, Match.EXACT, tuple(reversed(far)))))
        raise Interrupt(_answer(turn, command, meant, question.words[: wanted.first], question.words[wanted.last :]))
    return [], sections


def _as_a_relative(section: Section, relative: Relative, person: Person, typed: str) -> Section:
    """One of "my parents" is what their link says."""
    first = relative.path[0]
    is_linked_so = len(relative.path) == 1 and first.person == person
    note = Said("answer.relative", person=person, relation=first.link.relation if is_linked_so else typed)
    return replace(section, note=section.note or note, path=relative.path if relative.path[1:] else ())


def _whose(turn: Turn, person: Person, wanted: Term) -> list[Section]:
    """For "whose dog is Waffle?": each link that says so, with the line that it came from."""
    return [
        Section(one.person, [line for line in turn.view.card(one.person).current if line.id == one.link.line_id], [one])
        for one in turn.relations(person)
        if one.other.id == person.id and is_called(one.link.relation, wanted, turn.language)
    ]


# On other cards


def _from_other_cards(
    turn: Turn, person: Person, question: Question, named: Elsewhere
) -> tuple[list[Section], list[Choice]]:
    """What may be about someone else of that name or relation is offered, and not shown."""
    sections, choices = sections_from(named), []
    for holder, line in named.doubtful:
        label = Said("answer.namesake", person=holder, name=person.name.partition(" ")[0])
        choices.append(Choice(label, ShowCard(found(holder), (line.number,))))
    for one, theirs in _by_relation(turn, person, question):
        kinds = [_in_general(turn, x.link.relation) for x in turn.relations(one.person) if x.person == one.person]
        if kinds.count(_in_general(turn, one.link.relation)) == 1:
            sections.append(replace(theirs, note=Said("answer.from_another_card")))
        else:
            label = Said("answer.elsewhere", person=one.person, relation=one.link.relation)
            choices.append(Choice(label, ShowCard(found(one.person), tuple(line.number for line in theirs.lines))))
    shown = {line for section in sections for line in (*section.lines, *section.also)}
    unsure = (hit for hit in _as_their_relative(turn, person, question) if hit[1] not in shown)
    sections += [Section(holder, also={line: Why.HEALTH}) for holder, line in unsure]
    return sections, choices


def sections_from(found: Elsewhere) -> list[Section]:
    answers = (Section(one, [line], note=Said("answer.from_another_card")) for one, line in found.answers)
    return joined([*answers, *(Section(one, also={line: Why.HEALTH}) for one, line in found.may_matter)])


def _by_relation(turn: Turn, person: Person, question: Question) -> Iterator[tuple[Relation, Section]]:
    """Ada's allergy may be on her mother's card, as "daughter is allergic to eggs"."""
    for one in turn.relations(person)[:_MOST_LINKS] if question.needs and not question.about else ():
        words = [*split_words(_in_general(turn, one.link.relation)), *_topic_words(turn, question)]
        theirs = read_question((), words, turn.language, turn.today) if one.other.id == person.id else Question()
        if theirs.about and theirs.needs:
            answers = Recall(turn, turn.view.card(one.person)).matches(theirs)
            is_another = any(_names_another(turn, person, line) for line in answers)
            own = {line.text for line in turn.view.card(person).lines}  # one save may have gone on both cards
            if (lines := [x for x in answers if x.state is State.CURRENT and x.text not in own]) and not is_another:
                yield one, with_later_lines(turn, Section(one.person, lines), theirs, {x: answers[x] for x in lines})


def _in_general(turn: Turn, relation: str) -> str:
    """Her greyhound is "the dog" in her other lines."""
    language = turn.language
    broader = (one for one in sorted(language.topics_of(key_of(relation).split())) if language.names_in([one]))
    return next((one for one in broader if Topic.PET in language.topics[one].parents), relation)


def _as_their_relative(turn: Turn, person: Person, question: Question) -> Iterator[tuple[Person, Line]]:
    """After "Noah's mum is Sarah", her line about "my son" or "the kids" may be about Noah, or about his brother."""
    language = turn.language
    for one in turn.relations(person)[:_MOST_LINKS] if question.concerns and not question.about else ():
        relation, holder = one.link.relation, far_person(one, person)
        kinds = (
            opposites_of(relation, language) if one.person == person else language.names_in(key_of(relation).split())
        )
        for line in health.of_a_relative(turn, turn.view.card(holder), kinds):
            if not _names_another(turn, person, line):
                yield holder, line


def _names_another(turn: Turn, person: Person, line: Line) -> bool:
    reading = turn.read(line)
    is_another = any(is_another_one(reading, fact) for fact in reading.about(Topic.RELATION) if fact.names)
    return is_another or not name_words(person).issuperset(fact.name for fact in reading.written if fact.name)
