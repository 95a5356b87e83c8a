"""Corrections that give only what changes: "no, I meant Mike", "actually it's 47 not 41", "fix Mel 2 York"."""

from collections.abc import Sequence
from operator import ne
from string import ascii_lowercase

from ..actions.commands import Command, Fix, Move
from ..actions.outcome import Choice, Interrupt, Kind, Outcome, Said
from ..language.topics import Shape, Topic, Trait
from ..model.periods import Unit
from ..model.records import Line, Person
from ..notebook.turn import Turn
from ..people.doubts import name_at
from ..people.subject import known_names
from ..people.who import Match, Mention, found, who_is
from ..reading.dates import day_in, number_at
from ..reading.facts import Holder
from ..reading.name_keys import name_words
from ..reading.reader import Reading
from ..text.words import within
from .mending import LONGEST_VALUE, is_starred, offer_to_mend

Saved = Sequence[tuple[Person, Line]]

_LETTERS_FOR_A_SLIP = 4
_NAMES = frozenset({Shape.NAME, Shape.PERSON})
_NO_NAME = frozenset({Topic.TIME_WORD, Topic.RELATION})
_ARROWS = ("->", "=>", "→", ">")


def correction(turn: Turn, saved: Saved, first: int, *, is_opened: bool) -> Command | None:
    message, words = turn.message, turn.language.typing
    start = message.past(first, words.means)
    start += start == first and message[start].possessive and message[start].key in words.before_a_value  # "he's"
    new, old = _new_and_old(turn, start)
    is_one_for_another = bool(old) and len(new) <= len(old) + 1  # not "ring her Monday not Friday"
    if not new or not (is_opened or is_one_for_another) or (old and _only_denies(turn, new, old)):
        return None
    # A bare "no nuts" may as well add to the line as mend it.
    is_a_slip = is_starred(message) or (len(new) == 1 and not words.owns_a_slip.isdisjoint(message.keys[:first]))
    is_meant = is_opened and (start > first or message[start].key[:1].isdigit())
    is_a_word = not old and any(_same_kind(turn, turn.read(line), new) for _, line in saved)  # "I meant June"
    moved = None if is_a_word and turn.language.knows(message.keys[new.start]) else _move(turn, saved, new, old)
    if moved and not old:
        _check_which_name_is_wrong(turn, saved, moved, new)
    is_in_doubt = _is_in_doubt(turn, saved, new, old, is_a_move=moved is not None)
    if not moved and not (old or is_meant or is_a_slip):
        return None
    command = moved or _fix(turn, saved, new, old, is_meant=is_meant and bool(old or not is_in_doubt))
    if command is None or not is_in_doubt:
        return command
    person, line = saved[-1]
    to_move = Said("statement.move", person=person, line=line, name=message.typed(new.start, new.stop))
    key = "statement.fix_on_a_card" if turn.has_moved_on else "statement.fix"
    label = Said(key, text=command.text, person=person) if isinstance(command, Fix) else to_move
    raise Interrupt(offer_to_mend(command, label))


def _is_in_doubt(turn: Turn, saved: Saved, new: range, old: range, *, is_a_move: bool) -> bool:
    """After a question, "I meant Friday" may be about that. So may "47 not 41", if it was about someone else."""
    if not old:
        is_absent = new.start == 1 and turn.message[1].gap == " " and turn.message[0].key in turn.language.commands.no
        return turn.has_moved_on or (is_a_move and is_absent)  # "no Sam" may say that he is not coming
    is_of_another = turn.has_moved_on and not {person.id for person, _ in saved}.issuperset(turn.just_shown)
    said = {key for _, line in saved for key in turn.read(line).message.keys} | turn.language.typing.before_a_value
    first = next((at for at in new if turn.message.keys[at] not in said), new.start)  # "he lives at 47 not 41"
    return is_of_another or not (is_a_move or _are_alike(turn, range(first, new.stop), old))


def _only_denies(turn: Turn, new: range, old: range) -> bool:
    """Nothing is swapped in "Tom is not vegan", "Tom not coming" or "probably not coming"."""
    message, language = turn.message, turn.language

    def is_a_name(at: int) -> bool:
        return language.is_name_like(message.keys[at]) and message.keys[at].isalpha()

    if new.start > old.start:
        return False
    is_left_hanging = language.is_small(message.keys[new.stop - 1])
    is_left_hanging = is_left_hanging and not all(map(language.is_small, message.keys[old.start :]))
    is_a_subject = message[new.start].capitalised or any(x.first == new.start for x in known_names(turn, 0))
    is_for_a_name = message[old.start].capitalised or is_a_name(old.start)
    is_for_a_name = is_for_a_name or any(name.first == old.start for name in known_names(turn, 0))
    return is_left_hanging or (is_a_subject and is_a_name(new.start) and not is_for_a_name)


def _are_alike(turn: Turn, new: range, old: range) -> bool:
    """Only then is one put for the other unasked: "tea not coffee", but not "kids not vegan"."""
    one, other = (Reading(turn.message.span(x.start, x.stop), turn.language) for x in (new, old))
    ours, theirs, language = _kinds_in(one), _kinds_in(other), turn.language
    is_a_slip = within(one.message.key(0), [other.message.key(0)], len(other.text) // _LETTERS_FOR_A_SLIP)
    if is_a_slip or all(language.is_small(word.key) for word in (*one.words, *other.words)):
        return True
    if len(one.terms) > max(len(other.terms), 1) and not _is_one_value(one):
        return False  # "husband sesame not nuts"
    if ours & theirs:
        return True
    if all(word.capitalised for word in (*one.words, *other.words)):
        return _NO_NAME.isdisjoint(ours | theirs)
    are_known = [language.knows(x.message.keys[-1]) for x in (one, other)]
    return not (ours or theirs) and are_known[0] == are_known[1]


def _is_one_value(reading: Reading) -> bool:
    """As a date or a phone number is, however many words it has."""
    return any(x.last - x.first == len(reading.words) and x.shape not in _NAMES for x in reading.values)


def _kinds_in(reading: Reading) -> set[str]:
    shapes = {value.shape for value in reading.values} - _NAMES
    months = {Topic.MONTH for key in reading.message.keys if key in reading.language.dates.months}
    return {topic for term in reading.terms for topic in term.topics}.difference(Trait).union(shapes, months)


def _check_which_name_is_wrong(turn: Turn, saved: Saved, move: Move, new: range) -> None:
    """After "Mel's husband is Tom", "sorry, Sam" may be for either name."""
    person, line = saved[0]
    reading, name = turn.read(line), turn.message.typed(new.start, new.stop)
    others = [x for x in known_names(turn.saying(line.text), 0) if x.people and person not in x.people]
    if len(move.numbers) == 1 and others and others[0].typed != name:
        text = _with(turn, reading, range(others[0].first, others[0].last), new)
        choices = [
            Choice(Said("statement.fix", text=text), Fix(found(person), line.number, text)),
            Choice(Said("statement.move", person=person, line=line, name=name), move),
        ]
        raise Interrupt(Outcome(Kind.QUESTION, Said("statement.which_name"), choices=choices))


def with_a_swap(turn: Turn, reading: Reading, first: int) -> str:
    """The line as "it's York not Leeds" or "Leeds to York" would leave it, if the words from `first` on are such."""
    message, words = turn.message, turn.language.typing
    new, old = _new_and_old(turn, message.past(first, words.means))
    start = message.past(first, words.before_the_old)
    joint = message.find(turn.language.commands.towards, start + 1)
    is_a_pair = all(x.capitalised or x.key[0].isdigit() for x in message.words[start:] if x is not message[joint])
    if arrow := next((at for at in range(start + 1, len(message)) if message[at].gap.strip() in _ARROWS), None):
        new, old = range(arrow, len(message)), range(start, arrow)
    elif not old and (is_a_pair or start > first):
        new, old = range(joint + 1, len(message)), range(start, joint)
    if not old or not 0 < len(new) <= len(old) + 1 <= LONGEST_VALUE:
        return ""
    places, is_repeated = _same_words(turn, reading, old), set(reading.message.keys) <= set(message.keys[first:])
    return _with(turn, reading, places[0], new) if len(places) == 1 and not is_repeated else ""


def is_a_fragment(turn: Turn, reading: Reading, first: int) -> bool:
    """The words from `first` on would not do as the whole line: "£30", "and shellfish", "remove Leeds".

    They would with a verb of their own, or if they open with what the line is about, as "phone 0113…" does.
    """
    message, language = turn.message, turn.language
    new, key = Reading(message.from_word(first), language), message[first].key
    is_an_order = key in language.commands.verbs or message.past(first, language.typing.means) > first
    if message.past(first, language.typing.adds) > first or (is_an_order and key not in language.typing.before_a_value):
        return True
    has_a_verb, had_one = (any(map(language.is_finite_verb, one.message.keys)) for one in (new, reading))
    if (has_a_verb and len(new.words) > 1) or (not had_one and len(new.words) >= len(reading.words)):
        return False
    return _opening_kinds(reading).isdisjoint(_opening_kinds(new))


def _opening_kinds(reading: Reading) -> set[str]:
    """The words of its first fact, their topics, and those just above."""
    names = [name for fact in reading.written[:1] for name in fact.names]
    parents = (parent for name in names for parent in reading.language.topics[name].parents)
    return {*(stem for fact in reading.written[:1] for stem in fact.stems), *names, *parents}


def with_a_fragment(turn: Turn, reading: Reading, first: int) -> list[str]:
    """The line with these words added, or in the place of each thing of their kind."""
    message, words = turn.message, turn.language.typing
    if message[first].key in turn.language.commands.joiner:
        return [f"{reading.text} {message.from_word(first)}"]
    if (start := message.past(first, words.puts_on_a_list)) > first or message.past(first, words.adds) > first:
        return [f"{reading.text}, {message.from_word(start)}"]
    new = range(message.past(first, words.means), len(message))
    return [_with(turn, reading, span, new) for span in _same_kind(turn, reading, new)] if new else []


def _new_and_old(turn: Turn, start: int) -> tuple[range, range]:
    """The words of each, in "47 not 41" and in "not 41, it's 47"."""
    message, words = turn.message, turn.language.typing
    joint = next((at for at in range(start, len(message)) if message.past(at, words.instead_of) > at), len(message))
    old = range(message.past(joint, words.instead_of), len(message))
    if joint > start:
        return range(start, joint), old
    end = next(
        (at for at in old[1:] if "," in message[at].gap or message[at].key in words.before_a_value), len(message)
    )
    return range(message.past(message.past(end, words.before_a_value), words.means), len(message)), range(
        old.start, end
    )


def _move(turn: Turn, saved: Saved, new: range, old: range) -> Move | None:
    message, name = turn.message, name_at(turn, new.start)
    wrong = [person for person, _ in saved if name_words(person).issuperset(message.keys[old.start : old.stop])]
    if name.last != new.stop or not wrong or not (name.people or old) or name.match is Match.OWNER:
        return None
    if not old and name.match is not Match.EXACT and turn.language.knows(message.keys[new.start]):
        return None
    moves = {person: _moving(saved, person, name) for person in wrong if (person,) != name.people}
    if len(moves) > 1:
        lines = dict(saved)
        choices = [
            Choice(Said("statement.move", person=x, line=lines[x], name=name.typed), move) for x, move in moves.items()
        ]
        raise Interrupt(Outcome(Kind.QUESTION, Said("statement.which"), choices=choices))
    return next(iter(moves.values()), None)


def _moving(saved: Saved, person: Person, name: Mention) -> Move:
    return Move(found(person), tuple(line.number for one, line in saved if one == person), who_is(name))


def _fix(turn: Turn, saved: Saved, new: range, old: range, *, is_meant: bool) -> Fix | None:
    """Unless a mend is surely meant, words that fit nothing in the line are a new message."""
    fixes = [
        (person, Fix(found(person), line.number, _with(turn, reading, span, new)))
        for person, line in saved
        for reading in [Reading(line.text, turn.language, Holder.of(person), line.day)]
        for span in (_same_words(turn, reading, old) if old else _same_kind(turn, reading, new))
    ]
    if len(fixes) > 1:
        key = "statement.fix" if len({person for person, _ in fixes}) == 1 else "statement.fix_on_a_card"
        choices = [Choice(Said(key, text=fix.text, person=person), fix) for person, fix in fixes]
        raise Interrupt(Outcome(Kind.QUESTION, Said("statement.which"), choices=choices))
    if not fixes and is_meant and not next(known_names(turn, new.start), None):
        person, line = saved[-1]
        hint = Said("statement.how_to_fix", person=person, number=line.number)
        raise Interrupt(Outcome(Kind.NOTHING, Said("statement.which_words"), hint=hint))
    return next((fix for _, fix in fixes), None)


def _same_words(turn: Turn, reading: Reading, old: range) -> list[range]:
    """The "5" of "10mg not 5" is the line's "5mg"."""
    keys, theirs = turn.message.keys[old.start : old.stop], reading.message.keys
    figures = [key.rstrip(ascii_lowercase) if key[0].isdigit() else key for key in theirs]
    places = (range(at, at + len(keys)) for at in range(len(theirs)))
    return [one for one in places if keys in (theirs[one.start : one.stop], figures[one.start : one.stop])]


def _same_kind(turn: Turn, reading: Reading, new: range) -> list[range]:
    """With "actually it's 47", a number is meant. With "it's Thursday", a day of the week."""
    said = Reading(turn.message.span(new.start, new.stop), turn.language)
    day = number_at(said.message, said.message.past(0, turn.language.statements.definite), turn.language.dates)
    if day and day.is_ordinal and day.last == len(new):
        days = ((at, number_at(reading.message, at, turn.language.dates)) for at in range(len(reading.words)))
        if ordinals := [range(at, one.last) for at, one in days if one and one.is_ordinal]:
            return ordinals
    if parts := _same_parts_of_a_date(said, reading) or _all_but_one_word(said, reading):
        return parts
    whole = [value.shape for value in said.values if (value.first, value.last) == (0, len(new))]
    if shape := next(
        (one for one in (Shape.PHONE, Shape.EMAIL, Shape.DATE, Shape.CLOCK, Shape.NUMBER) if one in whole), None
    ):
        return [range(value.first, value.last) for value in reading.values if value.shape is shape]
    topics = turn.language.topics
    kinds = {
        parent
        for term in said.terms[:1]
        if term.last == len(new)
        for name in term.names
        for parent in topics[name].parents
    }
    return [range(term.first, term.last) for term in reading.terms if term.names and not kinds.isdisjoint(term.topics)]


def _same_parts_of_a_date(said: Reading, reading: Reading) -> list[range]:
    """To mend the month or the year of "5 June 1990" leaves the rest of it."""
    joining = said.language.dates.inside_a_date
    meant = {_part_of_a_date(said, at) for at, key in enumerate(said.message.keys) if key not in joining}
    is_a_bare_number = len(said.words) == 1 and meant == {Unit.DAY} and said.message.keys[0].isdigit()
    dates = () if None in meant or is_a_bare_number else reading.dates
    found = ([at for at in range(x.first, x.last) if _part_of_a_date(reading, at) in meant] for x in dates)
    return [range(places[0], places[-1] + 1) for places in found if len(places) == len(meant) > 0]


def _all_but_one_word(said: Reading, reading: Reading) -> list[range]:
    """As "41 Elm Road" has of "14 Elm Road"."""
    ours, theirs = said.message.keys, reading.message.keys
    places = (range(at, at + len(ours)) for at in range(len(theirs) - len(ours) + 1) if len(ours) > 2)
    return [one for one in places if sum(map(ne, ours, theirs[one.start : one.stop])) == 1]


def _part_of_a_date(reading: Reading, at: int) -> Unit | None:
    key, lists = reading.message.keys[at], reading.language.dates
    if key in lists.months:
        return Unit.MONTH
    is_dated = any(one.first <= at < one.last for one in reading.dates)
    return Unit.DAY if day_in(key, lists) else Unit.YEAR if is_dated and key.isdigit() else None


def _with(turn: Turn, reading: Reading, span: range, new: range) -> str:
    """The line with the new words in place of the old. Those that only lead up to them are not said twice."""
    message, first = turn.message, new.start
    known = {
        *reading.message.keys[: span.start],
        *turn.language.statements.definite,
        *turn.language.typing.before_a_value,
        *reading.holder.names,
    }
    while first < new.stop - 1 and message.keys[first] in known and message[first + 1].gap.startswith(" "):
        first += 1
    start, end = reading.words[span.start].start, reading.words[span.stop - 1].end
    if message.key(first, new.stop).isdigit() and len(span) == 1 and reading.message.keys[span.start][0].isdigit():
        end = start + len(reading.text[start:end].rstrip(ascii_lowercase))  # it keeps its unit
    sign = message[first].gap.strip() if message[first].gap.strip() in tuple("+£$€") else ""
    return reading.text[:start].removesuffix(sign) + sign + message.span(first, new.stop) + reading.text[end:]
