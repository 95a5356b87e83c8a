"""The parts of a name, as an address book wants them, and which of two names says more."""

from collections.abc import Iterator
from dataclasses import replace

from ..language.language import Language
from ..model.contacts import OTHER_NAMES, Contact, Detail, Field, Name, NamePart
from ..text.words import key_of
from .name_keys import given_name

_BETWEEN_PARTS = "; "


def parts_of_name(name: str, language: Language) -> Name:
    """A best guess. Where a source said otherwise, a line of the card has its parts."""
    grammar = language.grammar
    words, before, after = name.split(), list[str](), list[str]()
    while len(words) > 2 and key_of(words[-1]).replace(" ", "") in grammar.name_suffixes:
        after.insert(0, words.pop().rstrip(","))
        words[-1] = words[-1].rstrip(",")
    while len(words) > 1 and key_of(words[0]) in grammar.titles:
        before.append(words.pop(0))
    family, comma, given = " ".join(words).partition(", ")
    if comma and "," not in given:
        words = given.split()
    elif comma or len(words) + len(before) == 1:
        return Name(given=name)
    else:
        particles = (at for at in range(1, len(words) - 1) if words[at] in grammar.name_particles)
        start = next(particles, len(words) - 1)
        family, words = " ".join(words[start:]), words[:start]
    return Name(" ".join(before), " ".join(words[:1]), " ".join(words[1:]), family, " ".join(after))


def as_spoken(name: str, language: Language) -> str:
    """Ben Carter, for "Carter, Ben"."""
    return parts_of_name(name, language).spoken if "," in name else name


def with_every_name(contact: Contact, language: Language) -> Contact:
    """Its other names become aliases, and parts that cannot be told from its name become a line."""
    parts, details = contact.full_name, contact.details
    others = {one.label: one.value for one in details if one.label in OTHER_NAMES}
    if not others and (not parts or parts.is_plainly(contact.name) or parts == parts_of_name(contact.name, language)):
        return contact
    guess = parts_of_name(contact.name, language)
    if parts and parts != guess and not parts.is_plainly(contact.name):
        line = _BETWEEN_PARTS.join(f"{label} {part}" for label, part in zip(NamePart, parts, strict=True) if part)
        details += () if any(one.line == line for one in details) else (Detail(Field.OTHER, line),)
    aliases = (name for name in names_beside(parts or guess, others) if not _is_within(name, contact.name))
    return replace(contact, details=details, nicknames=(*contact.nicknames, *aliases))


def parts_in(line: str) -> Name | None:
    """From the line that `with_every_name` wrote."""
    found = {}
    for piece in line.split(_BETWEEN_PARTS):
        if not (label := next((one for one in NamePart if piece.startswith(f"{one} ")), None)):
            return None
        found[label] = piece.removeprefix(f"{label} ")
    # One part alone may be anything that was typed, such as "last name is hard to spell".
    return Name(*(found.get(label, "") for label in NamePart)) if len(found) > 1 else None


def names_beside(parts: Name, others: dict[str, str]) -> Iterator[str]:
    """The whole name, the one before marriage and the one that it sounds like. `others` is by `OTHER_NAMES`."""
    maiden, *sounds = (others.get(label, "") for label in OTHER_NAMES)
    before_marriage = maiden if parts.given and maiden.startswith(f"{parts.given} ") else f"{parts.given} {maiden}"
    names = (parts.spoken, before_marriage if maiden else "", " ".join(filter(None, sounds)))
    return (name.strip() for name in names if name)


def are_one_given_name(one: str, other: str, language: Language) -> bool:
    return one == other or other in language.other_forms_of_a_name(one)


def is_fuller(name: str, than: str, language: Language) -> bool:
    """As Christopher Taylor is than Chris or Chris Taylor, and Ben Carter than "Carter, Ben"."""
    ours, theirs = (key_of(as_spoken(one, language)).split() for one in (name, than))
    if ours == theirs or not theirs:
        return "," in than and "," not in name
    long, short = (given_name(" ".join(words), language) for words in (ours, theirs))
    is_the_same = long.startswith(short) or are_one_given_name(long, short, language)
    adds = len(ours) > len(theirs) or (len(ours) == len(theirs) and len(long) > len(short))
    return is_the_same and adds and set(theirs) - {short} <= set(ours)


def _is_within(alias: str, name: str) -> bool:
    return f" {key_of(alias)} " in f" {key_of(name)} "
