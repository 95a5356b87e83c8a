"""`search`, and a question with no name. Each match is listed with its person."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import takewhile

from ..language.topics import Topic, Trait
from ..model.access import Right
from ..model.records import Line, Person, Relation, State
from ..notebook.indexing import PHONE_ENDING
from ..notebook.turn import Turn
from ..notebook.view import Hit
from ..people.doubts import checked_for_surname
from ..people.groups import past_a_kind
from ..people.kin import is_called
from ..people.subject import known_names
from ..people.who import Match, Mention
from ..reading.parties import dealing_asked
from ..reading.question import Question
from ..reading.question_variants import questions
from ..reading.terms import Effect
from ..recall import everyone
from ..recall.by_meaning import suggested
from ..recall.everyone import Gathered, gather
from ..recall.health import what_is_not_eaten
from ..recall.near_misses import MOST_BESIDE
from ..text.message import Message
from ..text.shapes import emails, phone_numbers
from ..text.words import Word, key_of
from .answer import topic_of
from .commands import Ask, Search
from .completing import joined
from .outcome import Choice, Kind, Outcome, Said, Section, Why, paged

_MOST_WORDS, _MOST_BARE_WORDS = 20, 1


def search(turn: Turn, command: Search) -> Outcome:
    """Every line that has all the words, whoever it is about. Failing that, they are taken for a question."""
    turn = turn.saying(command.words)
    found = _with_every_word(turn, turn.message.keys)
    if not found.hits and not found.is_cut_short:
        found = _on_a_named_card(turn)
    return listed(turn, command, Kind.LIST, found) or ask_everyone(turn, command)


def search_choice(turn: Turn, stranger: Mention) -> list[Choice]:
    """A name with no card may still be in someone's lines. They are offered, not shown."""
    if turn.caller.may(Right.SEARCH) and _with_every_word(turn, key_of(stranger.typed).split()).hits:
        return [Choice(Said("search.offer", words=stranger.typed), Search(stranger.typed))]
    return []


def ask_everyone(turn: Turn, command: Ask | Search) -> Outcome:
    if not turn.caller.may(Right.SEARCH):
        return Outcome(Kind.NOTHING, Said("search.only_by_name"))
    if numbers := phone_numbers(command.words):
        found, nothing = Gathered(everyone.with_phone(turn, numbers[0])), Said("search.no_number")
    elif hits := _with_a_phone_ending(turn):
        found, nothing = Gathered(hits), Said("search.no_number")
    elif addresses := emails(command.words):
        found, nothing = Gathered(everyone.with_email(turn, addresses[0])), Said("search.no_email")
    else:
        return _as_a_question(turn, command)
    return listed(turn, command, Kind.ANSWER, found) or Outcome(Kind.NOTHING, nothing)


def _with_a_phone_ending(turn: Turn) -> list[Hit]:
    """For a few digits by themselves, along with any other line that has them."""
    digits = turn.message.key(0)
    hits = everyone.with_phone_ending(turn, digits) if len(digits) >= PHONE_ENDING and digits.isdigit() else []
    return list(dict.fromkeys([*hits, *_with_every_word(turn, [digits]).hits])) if hits else []


def opening_of(turn: Turn) -> int:
    """The index past the words that stand for anyone: "who", "do I know anyone", "how many people"."""
    message, words = turn.message, turn.language.asking
    if count := words.asks_how_many.match(message.key(0)):
        return len(count[0].split())
    ends = [at + 1 for at in range(5) if message[at].key in words.stands_for_anyone and not _is_a_subject(turn, at)]
    # The "who" of "anyone in Leeds who skis" opens a second condition.
    plain = (end for end in ends if all(map(turn.language.is_small, message.keys[ends[0] : end - 1])))
    return max(plain, default=0)


def _is_a_subject(turn: Turn, at: int) -> bool:
    """As the people are in "what can't people from work eat?", which asks about each of them."""
    message, language = turn.message, turn.language
    is_asked = message[at - 2].key in language.grammar.question_words - language.naming.anyone
    return (
        is_asked
        and message[at - 1].key in language.grammar.auxiliaries
        and message[at + 1].key in language.asking.leads_to_a_place
    )


def past_the_opening(turn: Turn) -> list[Word]:
    """With what describes the people in it, set apart: "which Siemens people speak Italian?", "dentists who ski"."""
    message, language, opening = turn.message, turn.language, opening_of(turn)
    follows_a_kind = any(past_a_kind(message, at, language) == opening - 1 for at in range(opening - 1))
    is_a_noun = opening > 1 and (follows_a_kind or message[opening - 1].key not in language.naming.anyone)
    is_counted = language.asking.asks_how_many.match(message.key(0)) is not None
    before = message.words[: opening - 1] if is_a_noun and not is_counted else []

    def describes(word: Word) -> bool:
        return not language.is_light(word.key) and (language.is_gerund(word.key) or not language.is_verb(word.key))

    described = list(takewhile(describes, reversed(before)))[::-1]
    rest = message.words[opening or message.past(0, language.asking.pads_a_condition) :]  # "list the vegans"
    return [*described, *(word._replace(gap=", ") for word in rest[:1]), *rest[1:]] if described else list(rest)


def without_padding(turn: Turn, words: Sequence[Word]) -> list[Word]:
    text, kept, index = Message.of(words), [], 0
    while index < len(words):
        past = text.past(index, turn.language.asking.pads_a_condition)
        kept += [words[index]] if past == index else []
        index = max(past, index + 1)
    return kept


def _as_a_question(turn: Turn, command: Ask | Search) -> Outcome:
    message, language = turn.message, turn.language
    opening = opening_of(turn)
    tried: list[tuple[Question, Gathered]] = []
    for asked in questions((), past_the_opening(turn), (), language, turn.today):
        question = _about_anyone(turn, asked)
        found = everyone.search(turn, question, is_strict=opening > 0)
        if answered := listed(turn, command, Kind.ANSWER, found, _linked(turn, question)):
            return _with_those_passed_over(turn, answered, found)
        tried.append((question, found))
    is_bare = not opening and len(message) <= _MOST_BARE_WORDS and not any(map(language.is_small, message.keys))
    if is_bare and (every := listed(turn, command, Kind.ANSWER, _with_every_word(turn, message.keys))):
        return every
    mentions = next((found.mentions for _, found in tried if found.mentions), ())
    if unsure := listed(turn, command, Kind.UNSURE, Gathered(mentions)):
        outcome = replace(unsure, lead=Said("search.mentions"))
    elif tried and (of_all := _for_an_unknown_group(turn, command, tried[0][0])):
        return of_all
    elif tried and tried[0][0].terms:
        if any(one.outdated for one in tried[0][1].sequels.values()):
            outcome = Outcome(Kind.NOTHING, Said("search.no_longer"))
        else:
            lead = Said("search.nothing", topic=topic_of(turn, tried[0][0]))
            outcome = Outcome(Kind.NOTHING, lead, hint=Said("search.how"))
    else:
        outcome = Outcome(Kind.NOTHING, Said("search.about_nobody"), hint=Said("search.how"))
    if tried and Topic.PLACE in (topics := tried[0][0].topics) and Topic.CITY not in topics:
        outcome = replace(outcome, closing=[Said("search.other_places")])
    outcome = with_the_rest(turn, outcome, tried[0][1]) if tried else outcome
    may_be_a_name = not opening and message[0].key.isalpha() and language.is_name_like(message[0].key)
    return replace(outcome, meets_a_stranger=True) if may_be_a_name else with_suggestions(turn, outcome)


def _with_those_passed_over(turn: Turn, outcome: Outcome, found: Gathered) -> Outcome:
    """A line that has all the words may have been misread, so its person is not left out without a word."""
    seen = {*(section.person for section in outcome.sections), *(person for person, _ in found.hits)}
    undenied = (person for person, line in found.mentions if not turn.read(line).has(Effect.DENIAL))
    others = [person for person in dict.fromkeys(undenied) if person not in seen]
    said = [Said("search.passed_over", people=others, count=len(others))] if others and turn.page == 1 else []
    return replace(outcome, closing=[*said, *outcome.closing])


def _for_an_unknown_group(turn: Turn, command: Ask | Search, question: Question) -> Outcome | None:
    """If nobody is known to be one of "the kids", it does not follow that none of them has an allergy."""
    language, text = turn.language, Message.of(question.words)
    leads = language.asking.leads_to_some | language.grammar.auxiliaries | {""}
    groups = (x for x in question.needs if text[x.first - 1].key in language.statements.definite)
    group = next((x for x in groups if text[x.first - 2].key in leads and Trait.BODILY not in x.topics), None)
    if not question.concerns or group is None or group.is_capitalised or not group.topics:
        return None  # "the carters" may be strangers, who must not be shown anyone else's lines
    rest = replace(question, needs=[need for need in question.needs if Trait.BODILY in need.topics])
    of_all = what_is_not_eaten(turn) if Topic.LIMITS_FOOD in question.concerns else rest
    found = listed(turn, command, Kind.UNSURE, everyone.search(turn, of_all))
    return found and replace(found, lead=Said("search.unknown_group", words=text.words[group.first - 1 : group.last]))


def with_suggestions(turn: Turn, outcome: Outcome) -> Outcome:
    """For a question about everyone that nothing answers."""
    if turn.page > 1 or turn.most_lines_read or not (hits := suggested(turn)):
        return outcome
    sections = joined([*(Section(person, [line]) for person, line in hits), *outcome.sections])
    return replace(outcome, kind=Kind.UNSURE, lead=Said("answer.closest"), sections=sections)


def _on_a_named_card(turn: Turn) -> Gathered:
    """A line seldom holds its own person's name, so in "search Mel walnuts" the name only narrows."""
    name, keys = next(known_names(turn, 0), None), turn.message.keys
    if name is None or (name := checked_for_surname(turn, name)).match is not Match.EXACT:
        return Gathered()
    return _with_every_word(turn, [*keys[: name.first], *keys[name.last :]], name.people)


def _with_every_word(turn: Turn, keys: Sequence[str], among: Sequence[Person] = ()) -> Gathered:
    terms = [{turn.language.stem(key)} for key in keys[:_MOST_WORDS] if not turn.language.is_small(key)]
    return gather(turn, terms, lambda person, line: line.state is State.CURRENT and (not among or person in among))


def _about_anyone(turn: Turn, question: Question) -> Question:
    """In "whose son plays chess?" the son is the subject. In "who is a dad?" and "dog" he is what is looked for."""
    message, words, needs = turn.message, turn.language.asking, question.needs
    question = replace(question, dealing=dealing_asked(message, turn.language))
    is_of_a_visit = turn.language.statements.has_been_to.search(message.key(0)) is not None
    is_past_tense = is_of_a_visit or not words.asks_of_the_past.isdisjoint(message.keys[:3])
    if message[0].key in words.asks_whose and len(needs) > 1 and Topic.RELATION in needs[0].topics:
        return replace(question, about=needs[:1], needs=needs[1:], is_past_tense=is_past_tense)
    needs = [term for term in question.terms if Topic.HOW_WE_MET not in term.names or len(question.terms) == 1]
    return replace(question, about=(), needs=needs, wants_name=False, is_past_tense=is_past_tense)


def _linked(turn: Turn, question: Question) -> list[Relation]:
    """The links that were made with no line, which no search of lines could find."""
    if len(question.terms) != 1 or question.is_negated:
        return []
    if Topic.MARRIED in (wanted := question.terms[0]).names:
        wanted = replace(wanted, names=frozenset({Topic.SPOUSE}))
    elif Topic.RELATION not in wanted.topics:
        return []
    ends = (
        (link, turn.view.person(link.person_id), turn.view.person(link.other_id))
        for link in turn.view.links()
        if link.line_id is None and is_called(link.relation, wanted, turn.language)
    )
    return [Relation(link, person, other) for link, person, other in ends if person and other]


def listed(
    turn: Turn,
    command: Ask | Search,
    kind: Kind,
    found: Gathered,
    besides: Sequence[Person | Relation] = (),
) -> Outcome | None:
    """With the people and the links that fit `besides`. None if all was read, and there is nothing to list."""
    cards: dict[Person, tuple[list[Line], list[Relation]]] = {}
    for person, line in reversed(found.hits):
        cards.setdefault(person, ([], []))[0].append(line)
    for one in besides:
        if isinstance(one, Person):
            cards.setdefault(one, ([], []))
        else:
            cards.setdefault(one.person, ([], []))[1].append(one)
    if not cards:
        return Outcome(Kind.NOTHING, is_cut_short=True) if found.is_cut_short else None
    page, more = paged(turn, command, cards.items())
    sections = [Section(person, lines, links, is_listed=True) for person, (lines, links) in page]
    closing = [Said("search.other_words")] if found.is_by_kind else []
    outcome = Outcome(kind, sections=sections, choices=more, is_cut_short=found.is_cut_short, closing=closing)
    return with_the_rest(turn, outcome, found, {*cards}.difference(person for person, _ in page))


def with_the_rest(turn: Turn, outcome: Outcome, found: Gathered, on_other_pages: Collection[Person] = ()) -> Outcome:
    """Whoever was passed over for a later line is there with that line, on the first page."""
    listed, beside = {section.person for section in outcome.sections}, list[Section]()
    for person, one in found.sequels.items():
        if person in listed or (turn.page == 1 and person not in on_other_pages):
            beside.append(Section(person, also=dict.fromkeys([*one.outdated.values(), *one.later], Why.LATER)))
    if turn.page == 1:
        beside += [Section(person, also={line: Why.HEALTH}) for person, line in found.may_matter[:MOST_BESIDE]]
        beside += [Section(x, also={line: Why.UNREAD}) for x, line in found.unread[:MOST_BESIDE]]
    is_cut = found.may_matter[MOST_BESIDE:] or found.unread[MOST_BESIDE:]
    hint = Said("search.more_may_matter") if is_cut else outcome.hint
    return replace(outcome, sections=joined([*outcome.sections, *(one for one in beside if one.also)]), hint=hint)
