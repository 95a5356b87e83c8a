"""The one table of verbs. It feeds the parser, `help` and the reference page."""

from collections.abc import Callable
from dataclasses import dataclass

from ..access import Right
from ..replies.outcome import Kind, Outcome
from ..turn import Turn
from . import asking, browsing, fixing, forgetting, linking, saving, stepping_back


@dataclass(frozen=True, slots=True)
class Verb:
    words: tuple[str, ...]
    """What may open the message. The first is its name."""
    right: Right
    handle: Callable[[Turn, int], Outcome]
    """Given the index of the word after the verb."""
    usage: str
    summary: str
    stands_alone: bool = False
    """With more words after it, the message is a question."""
    is_paged: bool = False


def _help(turn: Turn, at: int) -> Outcome:
    verbs = [verb for verb in (ASK, *VERBS) if turn.caller.may(verb.right)]
    wanted = turn.message.key(at)
    if chosen := [verb for verb in verbs if wanted in verb.words]:
        verb = chosen[0]
        also = f"\nAlso: {', '.join(verb.words[1:])}." if verb.words[1:] else ""
        return Outcome(Kind.LIST, f"{verb.summary}\n{turn.voice.prefix}{verb.usage}{also}")
    rows = "\n".join(f"{verb.usage}\n   {verb.summary}" for verb in verbs if verb.handle is not _help)
    opening = f"Start with “{turn.voice.prefix.strip()}”, then say" if turn.voice.prefix else "Say"
    return Outcome(Kind.LIST, f"{opening} any of these:\n\n{rows}")


ASK = Verb(
    ("ask",),
    Right.LOOK_UP,
    asking.ask,
    "NAME, or a question",
    "Shows a person’s card, or the lines that answer.",
    is_paged=True,
)

VERBS = (
    Verb(
        ("remember", "save", "note", "add", "keep", "dont forget", "note down", "make a note", "keep in mind"),
        Right.SAVE,
        saving.remember,
        "remember NAME …",
        "Saves a line, exactly as typed.",
    ),
    Verb(
        ("new person", "add person", "add new person", "add a new person", "new contact", "new card"),
        Right.MANAGE,
        saving.new_person,
        "new person NAME",
        "Starts a card, even for a namesake. Add “: …” to save a first line.",
    ),
    Verb(
        ("fix", "change", "edit", "correct", "update"),
        Right.MANAGE,
        fixing.fix,
        "fix NAME 2 …",
        "Gives a line new words. The old ones stay in history.",
    ),
    Verb(
        ("forget", "delete", "remove"),
        Right.MANAGE,
        forgetting.forget,
        "forget NAME 2",
        "Forgets a line or, with no number, the person.",
    ),
    Verb(
        ("bring back", "unforget"),
        Right.MANAGE,
        forgetting.bring_back,
        "bring back NAME",
        "Brings back a forgotten person or, with a number, a line.",
    ),
    Verb(("undo",), Right.UNDO_OWN, stepping_back.undo, "undo", "Takes back your last change, further each time."),
    Verb(("redo",), Right.UNDO_OWN, stepping_back.redo, "redo", "Repeats what you just undid."),
    Verb(("link",), Right.MANAGE, linking.link, "link NAME sister NAME", "Joins two people, or a person and a pet."),
    Verb(("unlink",), Right.MANAGE, linking.unlink, "unlink NAME NAME", "Takes a link away."),
    Verb(
        ("people", "everyone", "list people", "list", "contacts"),
        Right.MANAGE,
        browsing.people,
        "people",
        "Lists every card.",
        stands_alone=True,
        is_paged=True,
    ),
    Verb(
        ("history",),
        Right.MANAGE,
        browsing.history,
        "history NAME",
        "Shows every line a person ever had.",
        is_paged=True,
    ),
    Verb(
        ("changes", "recent changes"),
        Right.MANAGE,
        stepping_back.changes,
        "changes",
        "Lists changes, with numbers that undo takes.",
        stands_alone=True,
        is_paged=True,
    ),
    Verb(("help",), Right.LOOK_UP, _help, "help", "Lists what you can say."),
)
