"""Saving lines and starting cards, with the offers to replace an older line or to settle a date."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ..language.topics import Topic
from ..model.access import Right
from ..model.changes import Action
from ..model.records import Line, Person, Relation, Visibility, grouped
from ..notebook.draft import Draft
from ..notebook.turn import Turn
from ..people.newcomers import needs_asking
from ..people.who import Found, Match, New, Nobody, Several, Who, called, forgotten_people, found
from ..reading.affairs import Matter, affair_of, deeds_in
from ..reading.dates import in_words
from ..reading.endings import leaves, what_remains
from ..reading.events import day_of_meeting
from ..reading.gist import Fit
from ..reading.plans import changes_a_plan, plans_in, replanned
from ..recall.later import ends_a_link
from ..recall.open_things import things
from ..recall.rivals import rivals
from ..text.words import key_of, says_the_same
from .choosing import one_or_new, the_one
from .closing import after_saving, as_private_as_its_thing
from .commands import AddPerson, BringBack, Fix, Part, Replace, Save, SetVisibility, Unlink, Untag
from .completing import joined
from .lines import put_visibility
from .links import link_from_line
from .outcome import Choice, Errand, Interrupt, Kind, Outcome, Said, Section, refusal

_MOST_RIVALS, _MOST_LINKS = 3, 20


def save(turn: Turn, command: Save) -> Outcome:
    if not command.parts:
        raise refusal(Said("save.no_words"))
    if command.is_private and not turn.caller.may(Right.MANAGE):
        raise refusal(Said("save.only_the_owner"))
    visibility, draft = Visibility.PRIVATE if command.is_private else Visibility.ORDINARY, turn.new_draft()
    visibility = Visibility.HIDDEN if command.is_private and command.is_hidden else visibility
    cards = {who: _card_for(turn, draft, command, who) for who in _each_once(command.parts)}
    parts = dict.fromkeys((cards[part.who], part.text) for part in command.parts if part.text)
    sections, choices, notes = list[Section](), list[Choice](), list[Said]()
    for person, text in parts:
        alike = (line for line in turn.view.card(person).current if says_the_same(line.text, text))
        if same := next((line for line in alike if _still_says_so(turn, person, line)), None):
            if visibility > same.visibility:
                put_visibility(turn, draft, person, [same.number], visibility)
                same = replace(same, visibility=visibility)
            sections.append(Section(person, [same]))
            continue
        line = draft.add_line(person.id, text, visibility)
        line = as_private_as_its_thing(turn, draft, person, line) if len(parts) == 1 else line
        notes += [Said("save.as_its_thing")] if line.visibility > visibility else []
        linking = link_from_line(turn, draft, person, line)
        sections.append(Section(person, [line], linking.relations))
        told, to_close = after_saving(turn, draft, person, line) if turn.caller.may(Right.MANAGE) else ([], [])
        choices += [*to_close, *offers_for(turn, draft, person, line, names_the_card=len(cards) > 1), *linking.choices]
        notes += [*told, *linking.notes]
    for part in (part for part in command.parts if part.tie):
        sections += _introduced(turn, draft, part, cards, sections if command.is_private else ())
    sections, change = joined(sections), draft.finish(Action.SAVE)
    lead = saved_for(turn, [one.person for one in sections]) if change else Said("save.already")
    notes += [Said("save.as_private")] if command.is_private else []
    is_a_stranger = any(isinstance(part.who, Nobody) for part in command.parts)
    choices = list({choice.command: choice for choice in choices}.values())
    affairs = (affair_of(turn.read(line)) for section in sections for line in section.lines)
    is_a_reminder = turn.caller.may(Right.MANAGE) and any(one and one.matter is Matter.REMINDER for one in affairs)
    outcome = Outcome(Kind.DONE, [lead, *notes], sections, choices, change=change, meets_a_stranger=is_a_stranger)
    return replace(outcome, errand=Errand.SAY_IF_REMINDERS_ARE_OFF) if is_a_reminder else outcome


def _still_says_so(turn: Turn, person: Person, line: Line) -> bool:
    """Said again on another day, "rang Mel today" is news. So is "owes me £5", once the last was paid.

    So are a plan that was called off since, and "cancelled dinner" after another dinner was planned.
    """
    reading = turn.read(line)
    is_of_its_day = bool(reading.timing.relative) or bool(deeds_in(reading) and day_of_meeting(reading) == line.day)
    if line.valid_until or (is_of_its_day and line.day != turn.today):
        return False
    if affair_of(reading):
        return not any(one.line == line and one.closed_by for one in things(turn, among=[person]))
    later = [one for one in turn.view.card(person).current if one.id > line.id]
    if changes_a_plan(reading) or any(plans_in(reading)):
        fits = (fit for one in map(turn.read, later) for fit in (replanned(reading, one), replanned(one, reading)))
        return all(fit is Fit.NOT for fit in fits)
    return not (deeds_in(reading) and any(affair_of(turn.read(one)) for one in later))


def _each_once(parts: Sequence[Part]) -> Iterable[Who]:
    return dict.fromkeys(who for part in parts for who in ((part.tie[0], part.who) if part.tie else (part.who,)))


def _introduced(
    turn: Turn, draft: Draft, part: Part, cards: Mapping[Who, Person], private: Sequence[Section]
) -> list[Section]:
    """The link of a private line stands on that line, and so is as private."""
    whose, relation = part.tie or (part.who, "")
    person, other = cards[whose], cards[part.who]
    if person == other or any(link.far_end(person.id) == other.id for link in turn.view.card(person).links):
        return [Section(other)]
    line_id = next((one.lines[0].id for one in private if one.person == other), None)
    return [Section(other, relations=[Relation(draft.add_link(person.id, relation, other.id, line_id), person, other)])]


def add_person(turn: Turn, command: AddPerson) -> Outcome:
    draft = turn.new_draft()
    person = one_or_new(turn, draft, command, New(command.name))
    lead = [Said("save.card_started", person=person)]
    if any(other.name == person.name for other in called(turn, key_of(person.name))):
        lead.append(Said("save.namesake", person=person))
    section, hint = Section(person, note=Said("card.number", person=person)), Said("save.add_to_it", person=person)
    return Outcome(Kind.DONE, lead, [section], hint=hint, change=draft.finish(Action.ADD_PERSON))


def saved_for(turn: Turn, people: Sequence[Person]) -> Said:
    new = tuple(person for person in people if turn.view.person(person.id) is None and not person.is_owner)
    return Said("save.on_a_new_card", people=new, count=len(new)) if new else Said("save.done")


def offer_a_card(turn: Turn, name: str, cards: Sequence[Choice], otherwise: Sequence[Choice] = ()) -> Interrupt:
    back = [Choice(Said("save.bring_back", person=one), BringBack(found(one))) for one in forgotten_people(turn, name)]
    lead = Said("save.start_a_card", name=name)
    return Interrupt(Outcome(Kind.QUESTION, lead, choices=[*cards, *back, *otherwise], meets_a_stranger=True))


def offer_privacy(turn: Turn) -> Outcome:
    """For "keep this private" with nothing else said."""
    if not turn.caller.may(Right.MANAGE):
        return Outcome(Kind.ERROR, Said("save.only_the_owner_keeps_back"))
    if not (saved := turn.view.just_saved()):
        return Outcome(Kind.NOTHING, Said("save.nothing_to_keep_back"), hint=Said("save.how_to_keep_back"))
    ordinary = grouped((line.text, (person, line)) for person, line in saved if line.visibility is Visibility.ORDINARY)
    choices = []
    for (person, line), *_twins in ordinary.values():  # they follow it
        command = SetVisibility(found(person, turn.view.last_change), (line.number,), Visibility.PRIVATE)
        choices.append(Choice(Said("save.keep_back", person=person, line=line), command))
    if not choices:
        return Outcome(Kind.DONE, Said("save.kept_back"), [Section(person, [line]) for person, line in saved])
    lead = Said("save.keep_back_which", count=len(choices))
    return Outcome(Kind.QUESTION, lead, choices=choices, hint=Said("save.how_to_keep_back"))


def _card_for(turn: Turn, draft: Draft, command: Save, who: Who) -> Person:
    """An unknown name gets a card unasked only if it stands alone, and no contact or forgotten card may have it."""
    if turn.caller.may(Right.MANAGE):
        match who:
            case Several(name, match) if match is not Match.EXACT:
                return the_one(turn, command, who, _without_a_known_card(command, who, name))
            case Nobody(name) if not name.startswith("#"):
                if len(command.parts) > 1 or needs_asking(turn, name):
                    raise offer_a_card(turn, name, _without_a_known_card(command, who, name))
                who = New(name)
    return one_or_new(turn, draft, command, who)


def _without_a_known_card(command: Save, who: Who, name: str) -> list[Choice]:
    choices = [Choice(Said("save.new", name=name), command.meaning(who, New(name)))]
    if others := tuple(part for part in command.parts if part.who is not who):
        choices.append(Choice(Said("save.without_a_card", name=name), replace(command, parts=others)))
    return choices


# Offers that follow a new line


def offers_for(turn: Turn, draft: Draft, person: Person, line: Line, *, names_the_card: bool = False) -> list[Choice]:
    if not turn.caller.may(Right.MANAGE):
        return []
    # The save itself will be the card's latest change.
    card, who = turn.view.card(person), found(person, draft.change_id)
    older = [old for old in rivals(turn, card, line) if not affair_of(turn.read(old))][-_MOST_RIVALS:]
    older = [] if affair_of(turn.read(line)) else older
    key, choices = "offer.replace_for" if names_the_card else "offer.replace", list[Choice]()
    for old in reversed(older):
        if rest := what_remains(turn.read(old), turn.read(line)):
            choices.append(Choice(Said("offer.replace_in_part", line=old, rest=rest), Fix(who, old.number, rest)))
        else:
            choices.append(Choice(Said(key, line=old, person=person), Replace(who, (old.number,))))
    left = (tag for tag in person.tags if leaves(turn.read(line), tag))
    choices += [Choice(Said("offer.untag", tag=tag), Untag((found(person),), (tag,))) for tag in left]
    return [*choices, *_ended_links(turn, person, line, older), *_date_readings(turn, line, who)]


def _ended_links(turn: Turn, person: Person, line: Line, offered: Sequence[Line]) -> list[Choice]:
    """After a divorce, but not a death, since a late father is still one's father.

    A link that stands on a line which is offered already would go with it.
    """
    relations = [one for one in turn.relations(person) if one.link.line_id not in {old.id for old in offered}]
    return [
        Choice(Said("offer.unlink", it=one), Unlink(found(one.person), found(one.other), one.link.relation))
        for one in relations[:_MOST_LINKS]
        if Topic.DIED not in turn.read(line).topics and ends_a_link(turn, person, one, line)
    ]


def _date_readings(turn: Turn, line: Line, who: Found) -> list[Choice]:
    reading = turn.read(line)
    words = reading.words
    for written in reading.two_ways:
        before, after = line.text[: words[written.first].start], line.text[words[written.last - 1].end :]
        spelt = [in_words(one, turn.language) for one in written.readings]
        return [Choice(Said("offer.date", date=day), Fix(who, line.number, before + day + after)) for day in spelt]
    return []
