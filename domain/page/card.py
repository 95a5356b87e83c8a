"""One card. Words that end in a space open a message, which a program completes."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from ..actions import commands as c
from ..actions.brief import outdated_among
from ..actions.keeping_up import gifts_to
from ..actions.outcome import Choice, Said
from ..language.topics import HEALTH_MATTERS
from ..model.contacts import Field
from ..model.errors import MyfolksError
from ..model.records import Card, Line, Person, Visibility
from ..notebook.turn import Turn
from ..people.who import Nobody, found
from ..reading.affairs import Matter
from ..reading.details import detail_of
from ..reading.events import occasions_in
from ..recall import health
from ..recall.lives import last_contact
from ..recall.open_things import Thing, things
from ..replies.phrases import day
from ..replies.present import details_of, outdated_by
from ..replies.wording import Wording
from . import shown
from .family import inferred_family, linked_family
from .history import history_of_lines
from .shown import named, offer

PAGE_SIZE = 100

_REACHABLE = (Field.PHONE, Field.EMAIL, Field.ADDRESS, Field.WEBSITE)


def person_with(turn: Turn, person_id: int) -> Person:
    if (person := turn.everything.person(person_id)) is None:
        raise MyfolksError("This card is no longer here. It was merged into another, undone or erased.")
    return person


def shown_card(turn: Turn, person_id: int, pages: int) -> shown.Card:
    """Of a long card, the newest lines, and every line of health or that is still open."""
    person, words = person_with(turn, person_id), Wording(turn)
    card, who, say = turn.view.card(person), found(person), words.say
    newest, theirs = card.current[-pages * PAGE_SIZE :], things(turn, among=[person])
    groups = _groups(turn, card, theirs)
    lines = sorted({*newest, *groups}, key=lambda line: line.number)
    later = outdated_among(turn, [line for line in lines if groups.get(line) == "health"])
    later |= {one.line: one.closed_by for one in theirs if one.closed_by}
    last = last_contact(turn, person)
    return {
        **named(person),
        "revision": card.revision,
        "is_owner": person.is_owner,
        "is_forgotten": person.forgotten,
        "last_contact": day(turn.voice, last[0]) if last and last[0] > date.min else None,
        "aliases": [{"text": name, "remove": say(c.Unalias(who, name))} for name in person.aliases],
        "former_names": [{"text": name, "remove": say(c.Unalias(who, name))} for name in person.former_names],
        # An imported tag may hold a comma, which would make it two.
        "tags": [{"text": tag, "remove": say(c.Untag((who,), (tag.replace(",", " "),)))} for tag in person.tags],
        "lines": [_line(turn, card, line, groups.get(line, ""), later.get(line)) for line in lines],
        "has_more_lines": len(card.current) > len(lines),
        "family": linked_family(turn, person),
        "inferred": inferred_family(turn, person),
        **history_of_lines(turn, card, pages),
        "say": _words_for(turn, card),
    }


def _groups(turn: Turn, card: Card, theirs: Sequence[Thing]) -> dict[Line, str]:
    """The groups that the index knows. A later one here wins."""
    groups = {line: "gifts" for _, line in gifts_to(turn, [card.person])[:PAGE_SIZE]}
    groups |= {x.line: "gifts" if x.affair.matter is Matter.GIFT_IDEA else "open" for x in theirs if not x.closed_by}
    return groups | dict.fromkeys(health.telling_lines(turn, card, HEALTH_MATTERS, ()), "health")


def _line(turn: Turn, card: Card, line: Line, group: str, later: Line | None) -> shown.Line:
    who, numbers, words = found(card.person, card.revision), (line.number,), Wording(turn)
    others = [one for one in (Visibility.PRIVATE, Visibility.HIDDEN, Visibility.ORDINARY) if one != line.visibility]
    actions = [
        *([Choice(Said("today.done"), c.Done(who, numbers))] if group == "open" else ()),
        *(Choice(Said(f"on_a_card.make_{one.name.lower()}"), c.SetVisibility(who, numbers, one)) for one in others),
        Choice(Said("on_a_card.replace"), c.Replace(who, numbers)),
        Choice(Said("on_a_card.forget"), c.Forget(who, numbers)),
        Choice(Said("on_a_card.erase"), c.Erase(found(card.person), numbers)),
    ]
    detail = detail_of(line.text, turn.language)
    reach = detail if detail and detail.field in _REACHABLE else None
    details = [*outdated_by(turn, line, later), *details_of(replace(line, visibility=Visibility.ORDINARY), turn)]
    return {
        "id": line.id,
        "number": line.number,
        "text": line.text,
        "details": [*details, words(Said("on_a_card.line", number=line.number))],
        "visibility": line.visibility.name.lower(),
        "group": group or ("contact" if reach else "dates" if occasions_in(turn.read(line)) else ""),
        "is_outdated": later is not None,
        "reach": {"kind": reach.field.name.lower(), "value": reach.value} if reach else None,
        "fix": words.say(c.Fix(who, line.number, "")) + " ",
        "actions": [offer(words, one) for one in actions],
    }


def _words_for(turn: Turn, card: Card) -> dict[str, str]:
    words, who, as_it_stands = Wording(turn), found(card.person), found(card.person, card.revision)
    openings = {
        "add": c.Save((c.Part(who, ""),)),
        "add_privately": c.Save((c.Part(who, ""),), is_private=True),
        "tag": c.Tag((who,), ()),
        "alias": c.Alias(who, ""),
        "rename": c.Rename(as_it_stands, ""),
        "merge": c.Merge(as_it_stands, Nobody("")),
    }
    whole = {"share": c.Share(who), "forget": c.Forget(who), "bring_back": c.BringBack(who), "erase": c.Erase(who)}
    return {
        **{name: words.say(command) + " " for name, command in openings.items()},
        **{name: words.say(command) for name, command in whole.items()},
        "link": words(Said("on_a_card.to_link", who=who)),
    }
