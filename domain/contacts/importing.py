"""A contact is a record from a source. This turns a source's contacts into one change."""

from collections import Counter

from ..changes import Action
from ..limits import NAME_CHARACTERS
from ..names.keys import Key, name_key
from ..replies.outcome import Kind, Outcome
from ..replies.phrases import counted
from ..text.words import key_of
from ..turn import Turn
from .contact import Contact, Contacts


def import_contacts(turn: Turn, contacts: Contacts) -> Outcome:
    counts = Counter(read=len(contacts.found) + len(contacts.skipped), added=0, merged=0, unchanged=0, review=0)
    skipped = [f"{one.which}: {one.why}" for one in contacts.skipped]
    for contact in contacts.found:
        if not contact.name:
            skipped.append("a contact with no name")
        elif len(contact.name) > NAME_CHARACTERS:
            skipped.append(f"a contact whose name is longer than {NAME_CHARACTERS} characters")
        elif _was_imported(turn, contact):
            counts["unchanged"] += 1
        else:
            person = turn.draft.add_person(contact.name, imported=True)
            for text in dict.fromkeys(detail.line for detail in contact.details):
                turn.draft.add_line(person.id, text)
            counts["added"] += 1
    counts["skipped"] = len(skipped)
    results = ", ".join(f"{counts[name]:,} {name}" for name in ("added", "unchanged", "skipped") if counts[name])
    lead = f"Read {counted(counts['read'], 'contact')} from {contacts.source}: {results}."
    reasons = [f"Skipped {reason}." for reason in skipped[:20]]
    change = turn.draft.finish(Action.IMPORT)
    hint = f"See everyone with {turn.example('people')}, or take this back with {turn.example('undo')}."
    return Outcome(Kind.DONE, "\n".join([lead, *reasons]), hint=hint if change else "", counts=counts, change=change)


def _was_imported(turn: Turn, contact: Contact) -> bool:
    """Forgotten people and lines count, so that they do not come back."""
    words = key_of(contact.name)
    for person in (*turn.notebook.people_with(name_key(words)), *turn.notebook.people_with(Key.FORGOTTEN + words)):
        card = turn.notebook.card(person.id) if person.imported and contact.name in person.names else None
        if card and {detail.line for detail in contact.details} <= {line.text for line in card.lines}:
            return True
    return False
