"""One card, with its history. Words that end in a space open a message, which the owner’s text completes."""

from dataclasses import replace
from datetime import datetime

from ..actions import commands as c
from ..actions.outcome import Choice, Said
from ..language.topics import Topic
from ..model.errors import MyfolksError
from ..model.records import Card, Line, Person, Relation, State, Visibility
from ..notebook.turn import Turn
from ..people.who import Nobody, found
from ..replies.phrases import moment, stamp
from ..replies.present import details_of
from ..replies.wording import Wording
from ..text.words import key_of

Shown = dict[str, object]

PAGE_SIZE = 100

_MOST_RELATIVES = 60
_ELDERS = frozenset({Topic.PARENT, Topic.GRANDPARENT, Topic.PARENTS_SIBLING, Topic.OWNER})
_JUNIORS = frozenset({Topic.CHILD, Topic.GRANDCHILD, Topic.SIBLINGS_CHILD, Topic.PET})


def shown_card(turn: Turn, person_id: int, pages: int) -> Shown:
    if (person := turn.everything.person(person_id)) is None:
        raise MyfolksError("This card is no longer here. It was merged into another, undone or erased.")
    card, limit, say = turn.view.card(person), pages * PAGE_SIZE, Wording(turn).say
    who, history = found(person), _history(turn, card)
    return {
        "id": person.id,
        "name": person.name,
        "is_owner": person.is_owner,
        "is_forgotten": person.forgotten,
        "aliases": [{"text": name, "remove": say(c.Unalias(who, name))} for name in person.aliases],
        "former_names": [{"text": name, "remove": say(c.Unalias(who, name))} for name in person.former_names],
        # An imported tag may hold a comma, which would make it two.
        "tags": [{"text": tag, "remove": say(c.Untag((who,), (tag.replace(",", " "),)))} for tag in person.tags],
        "lines": [_line(turn, card, line) for line in card.current[:limit]],
        "family": [_relative(turn, person, relation) for relation in turn.relations(person)[:_MOST_RELATIVES]],
        "history": history[:limit],
        "has_more_lines": len(card.current) > limit,
        "has_more_history": len(history) > limit,
        "say": _words_for(turn, card),
    }


def _line(turn: Turn, card: Card, line: Line) -> Shown:
    who, numbers, words = found(card.person, card.revision), (line.number,), Wording(turn)
    others = [one for one in (Visibility.PRIVATE, Visibility.HIDDEN, Visibility.ORDINARY) if one != line.visibility]
    actions = [
        *(Choice(Said(f"on_a_card.make_{one.name.lower()}"), c.SetVisibility(who, numbers, one)) for one in others),
        Choice(Said("on_a_card.replace"), c.Replace(who, numbers)),
        Choice(Said("on_a_card.forget"), c.Forget(who, numbers)),
        Choice(Said("on_a_card.erase"), c.Erase(found(card.person), numbers)),
    ]
    details = details_of(replace(line, visibility=Visibility.ORDINARY), turn)
    return {
        "number": line.number,
        "text": line.text,
        "details": [*details, words(Said("on_a_card.line", number=line.number))],
        "visibility": line.visibility.name.lower(),
        "fix": words.say(c.Fix(who, line.number, "")) + " ",
        "actions": list(map(words.choice, actions)),
    }


def _relative(turn: Turn, person: Person, relation: Relation) -> Shown:
    """Someone who is neither family nor a pet stands apart."""
    words, word, is_theirs = Wording(turn), relation.link.relation, relation.person.id == person.id
    topics = turn.language.topics_of(key_of(word).split())
    generation = bool(topics & _ELDERS) - bool(topics & _JUNIORS)
    place = {1: "above", -1: "below"}.get(generation if is_theirs else -generation)
    far = relation.other if is_theirs else relation.person
    from_afar = Said("on_a_card.as_yours" if far.is_owner else "on_a_card.as_theirs", relation=word)
    return {
        "id": far.id,
        "name": far.name,
        "relation": word if is_theirs else words(from_afar),
        "place": place or ("beside" if Topic.FAMILY in topics else "apart"),
        "unlink": words.say(c.Unlink(found(person), found(far), word)),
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


def _history(turn: Turn, card: Card) -> list[Shown]:
    words, timed, seen = Wording(turn), list[tuple[tuple[datetime, int], Shown]](), set[int]()

    def add(order: tuple[datetime, int], what: str, text: str, when: str, action: Choice | None = None) -> None:
        shown = action and words.choice(action)
        timed.append((order, {"what": words(Said(what)), "text": text, "when": when, "action": shown}))

    for line in card.lines:
        what = "timeline.edited" if line.number in seen else "timeline.saved"
        seen.add(line.number)
        add((line.saved_at, line.id), what, line.text, stamp(turn.voice, line.saved_at, line.source, line.author))
        if line.ended_at and card.numbered(line.number) == line:
            what = "timeline.forgotten" if line.state is State.FORGOTTEN else "timeline.replaced"
            back = Choice(Said("timeline.bring_back"), c.BringBack(found(card.person), (line.number,)))
            add((line.ended_at, line.id + 1), what, line.text, moment(turn.voice, line.ended_at), back)
    for relation in turn.relations(card.person):
        link, text = relation.link, words(Said("timeline.link", it=relation))
        add((link.saved_at, link.line_id or 0), "timeline.linked", text, stamp(turn.voice, link.saved_at, link.source))
    return [entry for _, entry in sorted(timed, key=lambda one: one[0], reverse=True)]
