"""A note that carries on from the last one, with no name of its own: "she's vegan", "also kiwi", "so is Sam"."""

from collections.abc import Iterator

from ..actions.choosing import told_apart
from ..actions.commands import Save
from ..actions.outcome import Choice, Interrupt, Kind, Outcome, Said
from ..language.topics import SEXES, Topic, Trait
from ..model.records import Line, Person
from ..notebook.turn import Turn
from ..people.doubts import unknown_at
from ..people.kin import Kin, far_person
from ..people.sentence import Sentence
from ..people.subject import known_names, others_in
from ..people.who import Mention, New, called, found, who_is
from ..reading.facts import Fact
from ..reading.question_reader import read_question
from ..reading.reader import Reading
from ..reading.terms import Effect
from ..reading.ties import role_in
from ..reading.verbs import is_past_tense
from .privacy import save_of


def about_the_last_one(turn: Turn, person: Person, text: str, pronoun: str, *, is_private: bool) -> Save:
    """`person` was just saved about. It asks if the last line names anyone else who could be meant.

    A relative with no card is kept apart by a label, so that "she's allergic to nuts" is never read as Mel's.
    """
    language, lines, kin = turn.language, [line for _, line in turn.just_saved()], Kin(turn)
    is_private = is_private or any(line.visibility for line in lines)  # it carries on from those
    other_sex = set(SEXES - sex) if (sex := language.sex_of_a_pronoun(pronoun)) else set()
    others = [one for one in _named_in(turn, person, lines) if not other_sex & kin.likely_sex(one)] if pronoun else []
    is_theirs = pronoun in language.statements.theirs  # "her youngest" is hardly the eldest's
    relatives = (
        []
        if others or is_theirs
        else [word for line in lines for word in _relatives_in(turn, line, other_sex, pronoun)]
    )
    was_called = language.sex_of_a_pronoun(turn.read(lines[-1]).message[0].key)
    is_unlikely = bool(other_sex & (kin.likely_sex(person) | was_called))
    if is_unlikely and not others:
        others = [far_person(one, person) for one in turn.relations(person) if one.other == person]
    strangers = [name for line in lines if other_sex for name in _strangers_in(turn.saying(line.text), other_sex)]
    if not (others or relatives or strangers or is_unlikely):
        return save_of(turn, [found(person)], text, is_private=is_private)
    people = [*others, person]
    choices = [
        Choice(
            Said("save.it_for_their", person=person, relation=word),
            save_of(turn, [found(person)], f"{word}: {text}", is_private=is_private),
        )
        for word in dict.fromkeys(relatives)
    ]
    choices += [
        Choice(Said("save.it_for", who=label), save_of(turn, [found(one)], text, is_private=is_private))
        for one, label in zip(people, told_apart(turn, people), strict=True)
    ]
    choices += [
        Choice(Said("save.new", name=x), save_of(turn, [New(x)], text, is_private=is_private)) for x in strangers
    ]
    raise Interrupt(Outcome(Kind.QUESTION, Said("save.about_whom"), choices=choices, hint=Said("save.name_first")))


def check_the_echo(turn: Turn, name: Mention) -> None:
    """After "Mel is vegan", "so is Sam" offers that line for Sam. By themselves its words would say nothing."""
    saved = turn.just_saved()
    if len(saved) == 1 and saved[0][0] not in name.people and not turn.has_moved_on and _fits_anyone(turn, saved[0][1]):
        line = saved[0][1]
        save = save_of(turn, [who_is(name)], line.text, is_private=bool(line.visibility))
        choice = Choice(Said("save.the_same_for", line=line, name=name.typed), save)
        raise Interrupt(Outcome(Kind.QUESTION, Said("statement.offer"), choices=[choice]))


def _fits_anyone(turn: Turn, line: Line) -> bool:
    """It is one statement that opens with its verb, and names nobody. "Son is ill" and "rang Mel" would not do."""
    reading = turn.read(line)
    names_someone = next(known_names(turn.saying(line.text), 0), None) is not None
    return turn.language.is_finite_verb(reading.message[0].key) and len(reading.clauses) == 1 and not names_someone


def _named_in(turn: Turn, person: Person, lines: list[Line]) -> list[Person]:
    ids = {line.id for line in lines}
    linked = (one.other for one in turn.relations(person) if one.link.line_id in ids)
    readings = (one for one in map(turn.read, lines) if not role_in(one))
    named = (one for reading in readings for key in others_in(turn, reading, person) for one in called(turn, key))
    return [one for one in dict.fromkeys([*linked, *named]) if one != person and not one.is_owner]


def _strangers_in(turn: Turn, other_sex: set[Trait]) -> Iterator[str]:
    """As Omar is in "introduced me to Omar". Only a common given name shows that it is a person's."""
    for at, word in enumerate(turn.message.words):
        sex = turn.language.sex_by_name(word.key) if word.capitalised and not word.possessive else None
        is_a_place = turn.message[at - 1].key in turn.language.statements.only_before_a_place
        if (
            sex
            and sex not in other_sex
            and not is_a_place
            and not turn.message[at - 1].capitalised
            and not called(turn, word.key)
        ):
            yield unknown_at(turn, at).typed


def _relatives_in(turn: Turn, line: Line, other_sex: set[Trait], pronoun: str) -> Iterator[str]:
    """A pronoun may mean any of them. With none, the words go on about whoever the line's last fact was about."""
    reading = turn.read(line)

    def may_be_meant(fact: Fact) -> bool:
        is_its_subject = any(one.owner is fact for one in (reading.written if pronoun else reading.written[-1:]))
        is_one = not turn.language.is_plural(reading.message.keys[fact.last - 1])
        is_mentioned = (
            bool(other_sex) and is_one and Topic.FAMILY in fact.topics and not (fact.is_role or fact.is_denied)
        )
        is_its_subject = is_its_subject and (is_one or not other_sex)
        return (
            Topic.RELATION in fact.topics
            and bool(fact.names)
            and (is_its_subject or is_mentioned)
            and other_sex.isdisjoint(fact.topics)
        )

    return (reading.message.typed(one.first, one.last) for one in reading.written if may_be_meant(one))


def addition(turn: Turn) -> Save | None:
    """In "oh and kiwi", the "and" stays, since it is all that ties the line to the one before."""
    message, language, saved = turn.message, turn.language, turn.just_saved()
    first, people = message.past(0, language.typing.adds), {person for person, _ in saved}
    name = next(known_names(turn, first), None)
    is_of_another = bool(turn.just_shown) and {person.id for person in people}.isdisjoint(turn.just_shown)
    if first == len(message) or len(people) > 1 or (name and name.first == first) or is_of_another:
        return None
    reading = Reading(message.from_word(first), language)
    names_another = name is not None and people.isdisjoint(name.people)
    if message.past(first, language.typing.meets) > first or (
        names_another and is_past_tense(message.keys[first : first + 1], language)
    ):
        return None  # in "also met Kate" and "also rang Tom", it is the writer who did
    has_a_verb = (
        any(map(language.is_finite_verb, reading.message.keys))
        or message[first].key in language.statements.opens_a_statement
    )
    is_one_more = not message.has_a_question_mark and any(
        _lists_its_kind(turn.read(line), reading) for _, line in saved
    )
    if not is_one_more and _asks(turn, first, reading, has_a_verb=has_a_verb):
        return None
    start = first if has_a_verb or reading.has(Effect.ADDITION) else message.past(0, language.typing.interjections)
    pronoun = message[first].key if message[first].key in language.grammar.third_person else ""
    return about_the_last_one(turn, people.pop(), message.from_word(start), pronoun, is_private=False)


def _lists_its_kind(line: Reading, added: Reading) -> bool:
    """After "can't have eggs", "and fish" is one more food, and asks nothing about a pet."""
    is_all_food = bool(added.written) and all(Topic.FOOD in fact.topics for fact in added.written)
    return is_all_food and any(Topic.FOOD in fact.topics for fact in line.written[-1:])


def _asks(turn: Turn, first: int, reading: Reading, *, has_a_verb: bool) -> bool:
    """As "and her address" does, with or without a question mark."""
    message, language = turn.message, turn.language
    is_told = (
        message[first].key in language.grammar.auxiliaries and message[first + 1].key not in language.naming.pronouns
    )
    if message.has_a_question_mark or (Sentence(turn, first).is_no_statement() and not is_told):
        return True
    needs = read_question((), reading.words, language, turn.today).needs
    is_a_detail = bool(needs) and language.topics.has_a_detail(needs[-1].names)
    return not has_a_verb and (not needs or (is_a_detail and not reading.values))
