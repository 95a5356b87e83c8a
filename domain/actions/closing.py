"""`done` and `put off`, and what a save says of the things that it opens or closes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime

from ..language.topics import Shape
from ..model.access import Right
from ..model.changes import Action
from ..model.periods import Unit, shifted
from ..model.records import OWNER, Line, Person, State
from ..notebook.draft import Draft
from ..notebook.turn import Turn
from ..people.subject import known_names
from ..people.who import found
from ..reading.affairs import TO_DO, Matter, deeds_in, fit
from ..reading.appointed import When, has_an_unread_end, time_not_taken, when_of
from ..reading.dates import no_such_days
from ..reading.facts import Holder
from ..reading.gist import Fit, whole_gist_of
from ..reading.name_keys import name_words
from ..reading.outline import outline_of
from ..reading.reader import Reading
from ..reading.relative_dates import length_at
from ..reading.repeats import repeat_in
from ..reading.terms import Effect
from ..recall.agenda import what_is_due
from ..recall.open_things import Thing, due, followed, goes_on, lines_fitted, open_things, thing_of, things
from .choosing import current, the_card
from .commands import Command, Done, DoneLike, Fix, Forget, Jot, Part, PutOff, Save
from .lines import forget
from .outcome import Choice, Interrupt, Kind, Outcome, Said, Section, refusal

_MOST_OFFERED = 10
_CLOSABLE = frozenset(Matter) - {Matter.GIFT_IDEA}


def done(turn: Turn, command: Done) -> Outcome:
    """What repeats goes on. Having been in touch is a line of its own, from which the next time is counted."""
    card, draft = the_card(turn, command), turn.new_draft()
    person, lines, lead = card.person, list[Line](), [Said("done.closed")]
    for line in (current(card, number) for number in command.numbers):
        if (thing := thing_of(turn, person, line)) and thing.affair.matter is Matter.IN_TOUCH:
            lines.append(draft.add_line(person.id, turn.language.keeping.was_in_touch))
            lead = [Said("done.in_touch")]
        elif thing and goes_on(turn, thing):
            lines.append(line)
            lead = [Said("done.repeats", person=person, number=line.number)]
        else:
            lines.append(draft.end(line, State.REPLACED))
    change = draft.finish(Action.REPLACE if any(one.state is State.REPLACED for one in lines) else Action.SAVE)
    return Outcome(Kind.DONE, lead, [Section(person, lines)], hint=Said("undo.hint") if change else (), change=change)


def done_like(turn: Turn, command: DoneLike) -> Outcome:
    """To cancel something is to forget it, which ends a repeat too."""
    turn = turn.saying(command.words)
    kind = Forget if turn.message[0].key in turn.language.keeping.cancels else Done

    def closing(thing: Thing) -> Done | Forget:
        return kind(found(thing.person, turn.view.card(thing.person).revision), (thing.line.number,))

    meant = closing(_the_thing(turn, closing, is_in_doubt=kind is Done and _says_more_than_done(turn)))
    return done(turn, meant) if isinstance(meant, Done) else forget(turn, meant)


def _says_more_than_done(turn: Turn) -> bool:
    """As "done, not yet", "done £20" and "done, again next week" do."""
    reading = Reading(turn.message.text, turn.language, day=turn.today)
    is_ahead = any(one.period.first > turn.today for one in reading.periods)
    return is_ahead or reading.has(Effect.DENIAL) or any(one.shape is Shape.MONEY for one in reading.values)


def put_off(turn: Turn, command: PutOff) -> Fix | Save:
    """The new day takes the place of the old in the line, in the words that were just typed.

    What repeats stays as it is, and the one time that is put off becomes a line of its own.
    """
    turn, lists = turn.saying(command.words), turn.language.keeping
    message, first = turn.message, _start_of_the_new_time(turn)
    typed = message.from_word(first) if first < len(message) else lists.by_default
    ways = ((words, _ahead(turn, words)[0]) for words in (typed, f"{lists.from_today} {typed}"))
    words, when = next((way for way in ways if way[1].first(turn.now.replace(tzinfo=None))), (typed, None))
    if when is None:
        raise refusal(Said("done.no_new_day", words=words))
    if any(name.first >= first and name.people for name in known_names(turn, 0)):
        raise refusal(Said("done.one_at_a_time"))

    def reworded(thing: Thing) -> Fix | Save:
        fix = postponed(turn, thing, _counted_from_its_day(turn, thing, typed) or words)
        is_one_of_many = goes_on(turn, thing) and thing.affair.matter is not Matter.IN_TOUCH and not when.repeat
        return Save((Part(fix.who, fix.text),), bool(thing.line.visibility)) if is_one_of_many else fix

    return reworded(_the_thing(turn.saying(message.span(0, first)), reworded))


def _counted_from_its_day(turn: Turn, thing: Thing, typed: str) -> str:
    """To put off by a week what is due next month does not bring it forward, nor does "until 8pm".

    Empty if the words give a day of their own.
    """
    text, lists = turn.words_of(typed), turn.language.keeping
    first, (day, at) = text.past(0, lists.before_a_delay), due(turn, thing, turn.today) or (turn.today, None)
    if (new := _ahead(turn, typed)[0]).at and not new.day_words and day > turn.today:
        return f"{day} {new.at:%H:%M}"
    wait = _ahead(turn, f"{lists.from_today} {text.from_word(first)}")[0].after
    if wait and at and datetime.combine(day, at) > turn.now.replace(tzinfo=None):
        return f"{datetime.combine(day, at) + wait:%Y-%m-%d %H:%M}"
    is_unsaid = typed == lists.by_default and turn.message.keys[-1:] != [typed]  # a bare "snooze"
    length = (1, Unit.DAY, len(text)) if is_unsaid else length_at(text, first, turn.language)
    return (
        shifted(day, length[1], length[0]).isoformat() if length and length[2] == len(text) and day > turn.today else ""
    )


def postponed(turn: Turn, thing: Thing, words: str) -> Fix:
    """Keeping in touch goes on as often as before, from that day."""
    old, new = thing.affair.when, _ahead(turn, words)[0]
    reading = turn.read(thing.line)
    if thing.affair.matter is Matter.IN_TOUCH and old.repeat and not new.repeat:
        old = replace(old, day_words=tuple(set(old.day_words) - set(repeat_in(reading)[1])))
    text = _without_its_time(reading, old, keeps_the_hour=not (new.at or new.after))
    return Fix(found(thing.person), thing.line.number, f"{text}, {words}", line_id=thing.line.id)


def things_meant(turn: Turn) -> list[Thing]:
    """By the name, the number and the words in the turn's message. With none of those, what is due now."""
    language, message, name = turn.language, turn.message, next(known_names(turn, 0), None)
    some = open_things(turn, _CLOSABLE, name.people if name else None)
    if name and (numbered := [one for one in some if one.line.number == message[name.last].number]):
        return numbered
    names = frozenset(message.keys[name.first : name.last]) if name else frozenset()
    idle = language.keeping.says_nothing_of_which | names
    said = whole_gist_of(Reading(" ".join(key for key in message.keys if key not in idle), language, Holder(names)))
    wanted = {*said.things, *said.acts[:1]}
    if not wanted:
        return some if name or not language.keeping.all_things.isdisjoint(message.keys) else _at_hand(turn, some)
    scores = [len(wanted & {*one.affair.gist.things, *one.affair.gist.acts}) for one in some]
    return [one for one, score in zip(some, scores, strict=True) if score == max(scores) and 2 * score >= len(wanted)]


def as_a_deed(turn: Turn, *, is_private: bool) -> Jot | Save | DoneLike | None:
    """Words that fit something open are surely a note: "slides sent to Mel".

    "Bought the stamps" only closes its thing, since it has no name and says nothing more that could be lost.
    """
    words, name = turn.message.text, next(known_names(turn, 0), None)
    person = name.people[0] if name and len(name.people) == 1 else None
    reading = Reading(
        words, turn.language, Holder(name_words(person)) if person else Holder(is_the_owner=True), turn.today
    )
    if not (deeds := deeds_in(reading)):
        return None
    if name and person:
        note = Save((Part(found(person), words),), is_private) if name.first else Jot(words, is_private)
        return note if any(lines_fitted(turn, person, deeds)) else None
    some = things_meant(turn)
    if len(some) != 1 or (how := max(fit(some[0].affair, deed) for deed in deeds)) is Fit.NOT:
        return None
    is_ahead = any(one.period.first > turn.today for one in reading.periods)
    has_another_noun = any(not deed.gist.things <= some[0].affair.gist.things for deed in deeds)
    has_more = is_ahead or has_another_noun or reading.values or len(outline_of(reading)) > 1
    if how is Fit.PLAINLY and not has_more:
        return DoneLike(words)
    return Save((Part(found(some[0].person), words),), is_private) if some[0].person.is_owner else None


def as_private_as_its_thing(turn: Turn, draft: Draft, person: Person, line: Line) -> Line:
    """To a person who types "Sam paid me back", that must not give away a private debt. Other news stays as typed."""
    if not (turn.voice.autosave and turn.caller.may(Right.MANAGE)) or len(outline_of(turn.read(line))) != 1:
        return line
    strictest = max([line.visibility, *(one.line.visibility for one in turn.once(_met_by, person, line))])
    return draft.put(line, replace(line, visibility=strictest)) if strictest > line.visibility else line


def _met_by(turn: Turn, person: Person, line: Line) -> list[Thing]:
    """The open things that a new line closes, or may close."""
    if line.author != OWNER or not any(lines_fitted(turn, person, deeds_in(turn.read(line)))):
        return []
    earlier = [one for one in things(turn, among=[person]) if not one.closed_by]
    return [one for one in followed(turn, earlier, [line]) if one.closed_by or line in one.since]


def after_saving(turn: Turn, draft: Draft, person: Person, line: Line) -> tuple[list[Said], list[Choice]]:
    """What the owner must be told of a new line: a day that was not read, and what it closes or may close."""
    reading, thing = turn.read(line), thing_of(turn, person, line)
    days = no_such_days(reading.words, turn.language)
    notes = [Said("save.no_such_day", words=reading.message.span(one.first, one.last)) for one in days[:1]]
    if thing and not (days or reading.two_ways) and due(turn, thing, turn.today) is None:
        is_expected = thing.affair.matter in (Matter.REMINDER, Matter.IN_TOUCH) or thing.affair.hints_at_a_time
        notes += [Said("save.no_day")] if is_expected and thing.affair.is_for_the_agenda else []
    if thing and thing.affair.matter is Matter.REMINDER:
        span = time_not_taken(reading, thing.affair.when)
        notes += [Said("save.not_taken", words=reading.message.span(*span))] if span else []
        notes += [Said("save.no_end")] if has_an_unread_end(reading, thing.affair.when) else []
    choices = _in_its_place(turn, person, thing) if thing and thing.affair.matter in TO_DO else []
    for one in turn.once(_met_by, person, line):
        if one.closed_by:
            notes.append(Said("done.by_a_line", line=one.line))
        else:
            choices.append(
                Choice(Said("done.close", line=one.line), Done(found(person, draft.change_id), (one.line.number,)))
            )
    return notes, choices[-_MOST_OFFERED:]


def _in_its_place(turn: Turn, person: Person, new: Thing) -> list[Choice]:
    """After "remind me to ring Mel on Monday instead", the reminder for Friday may go."""
    if turn.language.keeping.takes_its_place.isdisjoint(turn.read(new.line).message.keys):
        return []
    alike = (x for x in open_things(turn, TO_DO, [person]) if x.affair.gist.acts == new.affair.gist.acts)
    return [Choice(Said("forget.line", line=one.line), Forget(found(person), (one.line.number,))) for one in alike]


def _the_thing(turn: Turn, command_for: Callable[[Thing], Command], *, is_in_doubt: bool = False) -> Thing:
    some = things_meant(turn)
    _check_nothing_follows_its_number(turn, some)
    if len(some) == 1 and not (is_in_doubt or _may_be_of_the_last_save(turn, some[0])):
        return some[0]
    if not some:
        raise Interrupt(Outcome(Kind.NOTHING, Said("done.none_like"), hint=Said("done.see_them")))
    choices = [
        Choice(Said("done.which_one", person=x.person, line=x.line), command_for(x)) for x in some[-_MOST_OFFERED:]
    ]
    raise Interrupt(Outcome(Kind.QUESTION, Said("done.which", count=len(some)), choices=choices))


def _may_be_of_the_last_save(turn: Turn, thing: Thing) -> bool:
    """Straight after a note on something else, a bare "done" may only say that the notes are done."""
    saved = [] if turn.has_moved_on else [line for _, line in turn.just_saved()]
    is_bare = all(map(turn.language.is_small, turn.message.keys))
    return is_bare and bool(saved) and thing.line not in saved


def _check_nothing_follows_its_number(turn: Turn, some: Sequence[Thing]) -> None:
    """As "and Sam 1" or "she's moving to York" may. It would be passed over."""
    message, language, name = turn.message, turn.language, next(known_names(turn, 0), None)
    if name and any(one.line.number == message[name.last].number for one in some):
        first = message.past(name.last + 1, language.commands.closing_courtesies)
        if not all(
            language.is_light(key) or key in language.keeping.says_nothing_of_which for key in message.keys[first:]
        ):
            raise refusal(Said("done.more_words", words=message.from_word(first)))


def _at_hand(turn: Turn, some: Sequence[Thing]) -> list[Thing]:
    """What was just saved or shown, or else what is due by now."""
    saved = {line.id for _, line in turn.just_saved()}
    now = {item.line.id for item in what_is_due(turn, turn.today) if item.day <= turn.today and not item.is_doubtful}
    shown = [one for one in some if one.person.id in turn.just_shown]
    due_now = [one for one in some if one.line.id in now]
    return [one for one in some if one.line.id in saved and not due_now] or due_now or shown or list(some)


def _ahead(turn: Turn, words: str) -> tuple[When, int]:
    """With how many words were put before them, to make their days lie ahead."""
    lead = turn.language.keeping.reminds
    return when_of(Reading(f"{lead} {words}", turn.language, day=turn.today)), len(lead.split())


def _start_of_the_new_time(turn: Turn) -> int:
    """After the last "to" or "until" that a time follows, or else at the first time."""
    message, language, (when, offset) = turn.message, turn.language, _ahead(turn, turn.message.text)
    leads = [at + 1 for at in range(len(message) - 1) if message.keys[at] in language.keeping.leads_to_a_new_day]
    starts = [first - offset for first, _ in (*when.day_words, *when.time_words)]
    starts = [at - (message[at - 1].key in language.dates.leads_to_a_time) for at in starts]
    timed = [at for at in leads if at in starts or length_at(message, at, language)]
    timed = timed or [at for at in leads if _opens_with_a_day(turn, at)]
    counted = [at for at in range(len(message) - 1) if message[at].number or length_at(message, at, language)]
    starts = starts or ([] if leads else counted[-1:])  # "snooze 10 minutes"
    return timed[-1] if timed else min(starts, default=leads[-1] if leads else len(message))


def _opens_with_a_day(turn: Turn, at: int) -> bool:
    """By themselves, since "from Friday to Monday" would be read as one stretch."""
    when, offset = _ahead(turn, turn.message.from_word(at))
    return any(first == offset for first, _ in when.day_words)


def _without_its_time(reading: Reading, when: When, *, keeps_the_hour: bool) -> str:
    message, text, dates = reading.message, reading.text, reading.language.dates
    leads = dates.leads_to_a_day | dates.leads_to_a_time
    spans = [*when.day_words, *(() if keeps_the_hour and when.at else when.time_words)]
    for first, last in sorted(spans, reverse=True):
        start = first - (message[first - 1].key in leads)
        text = f"{text[: message[start].start].rstrip(', ')} {text[message[last - 1].end :].lstrip()}"
    return text.strip().rstrip(".,")
