"""The one table of verbs. It feeds the parser, `help` and docs/words.md, whose examples run as tests."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..actions import commands as c
from ..actions.commands import Command
from ..actions.outcome import Kind, Outcome, Said
from ..model.access import Right
from ..model.records import Visibility
from ..notebook.turn import Turn
from ..text.words import key_of
from . import asking, changing, naming, saving, tidying
from .terminal import COMMANDS


def _always(_turn: Turn, _at: int) -> bool:
    return True


def _alone(turn: Turn, at: int) -> bool:
    return at == len(turn.message)


def _with_a_tag(turn: Turn, at: int) -> bool:
    return turn.message[at].key not in ("who", "with", "that", "allergic")


def _with_a_wish(turn: Turn, at: int) -> bool:
    return turn.message[at].key not in ("for", "about", "of")


def _with_a_period(turn: Turn, at: int) -> bool:
    return asking.asks_for_dates(turn, at - 1)


@dataclass(frozen=True, slots=True)
class Verb:
    words: tuple[str, ...]
    """What may open the message. The first is its name."""
    right: Right
    handle: Callable[[Turn, int], Command | Outcome | None]
    """Given the index of the word after the verb."""
    usage: str
    summary: str
    examples: tuple[str, ...]
    fits: Callable[[Turn, int], bool] = _always
    """Where the rest of the message does not fit, the whole is a question."""
    is_paged: bool = False
    whole_messages: tuple[str, ...] = ()
    """Other ways to say the bare verb. Each must be the whole message."""

    @property
    def only_reads(self) -> bool:
        return (self.is_paged and self.words[0] != "tidy") or self.words[0] in ("review", "share", "help")


def _help(turn: Turn, at: int) -> Outcome:
    groups = {title: [verb for verb in verbs if turn.caller.may(verb.right)] for title, verbs in GROUPS.items()}
    wanted = turn.message.key(at)
    for verb in (verb for verbs in groups.values() for verb in verbs if wanted in verb.words):
        also = f"\nAlso: {', '.join(verb.words[1:])}." if verb.words[1:] else ""
        examples = "\n".join(f"  {turn.voice.spell(example)}" for example in verb.examples)
        return Outcome(Kind.LIST, f"{verb.usage}\n{verb.summary}{also}\n\nFor example:\n{examples}")
    is_the_owner = turn.caller.may(MANAGE)
    if commands := [one for one in COMMANDS if is_the_owner and key_of(one.name) == wanted]:
        ways = (f"{turn.voice.program} {one.usage}\n  {one.summary}" for one in commands)
        return Outcome(Kind.LIST, "\n".join(["In a terminal:", "", *ways]))
    rows = [f"{title}: {' · '.join(verb.usage for verb in verbs)}" for title, verbs in groups.items() if verbs]
    opening = f"Start with “{turn.voice.prefix.strip()}”, then say" if turn.voice.prefix else "Say"
    hint = f"For more on one of them, say {turn.example('help ask')}."
    hint += f" For import, backup and other commands, run “{turn.voice.program} --help”." * is_the_owner
    return Outcome(Kind.LIST, "\n".join([f"{opening} any of these:", "", *rows]), hint=hint)


LOOK, SEARCH, SAVE, UNDO, MANAGE = Right.LOOK_UP, Right.SEARCH, Right.SAVE, Right.UNDO_OWN, Right.MANAGE

# fmt: off
ASK = Verb(("ask",), LOOK, asking.question, "NAME, or a question",
           "Shows a person’s card, or every line that answers. With no name, asks about everyone.",
           ("Mel", "what can’t Divya eat?", "who is vegan?", "my mum’s birthday", "Mel address in 2021",
            "what’s coming up?"), is_paged=True)

GROUPS: dict[str, tuple[Verb, ...]] = {
    "Ask": (
        ASK,
        Verb(("search", "find"), SEARCH, asking.search, "search WORDS",
             "Lists every line that has all the words.", ("search walnuts",), is_paged=True),
    ),
    "Save": (
        Verb(("remember", "save", "note", "add", "keep", "dont forget", "note down", "make a note", "keep in mind"),
             SAVE, saving.remember, "remember NAME …", "Saves a line, exactly as typed.",
             ("remember Sam has surgery next Tuesday", "remember privately Sam wants a watch",
              "remember Sam’s dog is called Juno", "remember Mel moved to 9 Quay Street")),
        Verb(("new person", "add person", "add new person", "add a new person", "new contact", "new card"),
             MANAGE, saving.new_person, "new person NAME", "Starts a card without asking, even for a namesake.",
             ("new person Divya Nair: likes tea",)),
    ),
    "Change": (
        Verb(("fix", "change", "edit", "correct", "update"), MANAGE, changing.fix, "fix NAME 2 …",
             "Gives a line new words. The old ones stay in history.", ("fix Divya 1 is allergic to cashews",)),
        Verb(("replace",), MANAGE, changing.replace_lines, "replace NAME 2",
             "Ends a line that is no longer true. It still answers questions about the past.", ("replace Sam 1",)),
        Verb(("forget", "delete", "remove"), MANAGE, changing.forget, "forget NAME 2",
             "Forgets a line or, after asking, a person. Both stay in history.", ("forget Sam 1", "forget Sam")),
        Verb(("bring back", "unforget"), MANAGE, changing.bring_back, "bring back NAME",
             "Brings back a forgotten person or, by its number, a line.", ("bring back Divya 2",)),
        Verb(("erase",), Right.ERASE, changing.erase, "erase NAME 2",
             "Asks, then takes a line or a person out of the vault and its history for good. Not in a chat.",
             ("erase Sam 1", "erase Sam")),
    ),
    "Step back": (
        Verb(("undo",), UNDO, changing.undo, "undo",
             "Takes back your last change, going further each time, or any change by its number.", ("undo", "undo 3")),
        Verb(("redo",), UNDO, changing.redo, "redo", "Repeats what you just undid.", ("redo",)),
    ),
    "Connect": (
        Verb(("link",), MANAGE, naming.link, "link NAME sister NAME",
             "Joins two people, or a person and a pet. Questions follow a link both ways.", ("link Divya dog Waffle",)),
        Verb(("unlink",), MANAGE, naming.unlink, "unlink NAME NAME", "Takes a link away.", ("unlink me Asha",)),
    ),
    "Repair": (
        Verb(("alias",), MANAGE, partial(naming.other_name, c.Alias, Said("usage.alias")),
             "alias NAME as NICKNAME",
             "Gives a person another name to be found by.", ("alias Sam as Sammy",)),
        Verb(("unalias",), MANAGE, partial(naming.other_name, c.Unalias, Said("usage.unalias")),
             "unalias NAME as NICKNAME",
             "Drops an alias or a former name.", ("unalias Mel Jones as Melly",)),
        Verb(("rename",), MANAGE, partial(naming.other_name, c.Rename, Said("usage.new_name")),
             "rename NAME to NAME",
             "Changes a name. The former one still finds the card.", ("rename Mel Jones to Mel Park",)),
        Verb(("merge",), MANAGE, naming.merge, "merge NAME and NAME",
             "Makes two cards one, under the first name. The other’s names become aliases.", ("merge Mel and #3",)),
        Verb(("move",), MANAGE, naming.move, "move NAME 2 to NAME",
             "Moves a line to the card it was meant for.", ("move Sam 1 to Divya",)),
    ),
    "Group": (
        Verb(("tag",), MANAGE, partial(naming.tags, c.Tag, Said("usage.tag")),
             "tag NAME family", "Puts people in a group.",
             ("tag Sam and Divya book club",)),
        Verb(("untag",), MANAGE, partial(naming.tags, c.Untag, Said("usage.untag")),
             "untag NAME family", "Takes people out of a group.",
             ("untag Mel family",)),
    ),
    "Keep back": (
        Verb(("private", "make private"), MANAGE,
             partial(changing.set_visibility, Visibility.PRIVATE, Said("usage.private")), "private NAME 2",
             "Keeps a line for you alone.", ("private Sam 1",)),
        Verb(("hide",), MANAGE,
             partial(changing.set_visibility, Visibility.HIDDEN, Said("usage.hide")), "hide NAME 2",
             "Keeps a line for you alone, and out of every chat.", ("hide Sam 1",)),
        Verb(("unhide",), MANAGE,
             partial(changing.set_visibility, Visibility.ORDINARY, Said("usage.unhide")), "unhide NAME 2",
             "Makes a private or hidden line ordinary again.", ("unhide Mel 3",)),
    ),
    "Review": (
        Verb(("review",), MANAGE, changing.review, "review",
             "Shows what waits for you: lines that differ, proposals, and cards that may be duplicates.",
             ("review", "review proposals")),
        Verb(("save proposal", "save proposals"), MANAGE, partial(changing.proposals, c.SaveProposals),
             "save proposal 1",
             "Puts proposals on their cards, as one change.", ("save proposal 1",)),
        Verb(("skip proposal", "skip proposals"), MANAGE, partial(changing.proposals, c.SkipProposals),
             "skip proposal 1",
             "Turns proposals down. They are not offered again.", ("skip proposals 1-2",)),
        Verb(("keep both",), MANAGE, changing.keep_both, "keep both #1 and #2",
             "Says that two cards in review are two people, or that two lines both hold. This is remembered.",
             ("keep both #1 and #2",)),
    ),
    "Contacts": (
        Verb(("sync",), MANAGE, changing.sync, "sync",
             "Reads your connected address books. From then until “sync off”, so does a name that nobody has.",
             ("sync off",)),
    ),
    "Look over": (
        Verb(("people", "everyone", "list people", "contacts"), MANAGE, asking.people, "people",
             "Lists every card, or those with a tag.", ("people", "people family"), _with_a_tag, is_paged=True,
             whole_messages=("list everyone", "show everyone", "list contacts", "show contacts", "show people",
                             "all contacts", "show all contacts", "who do i know", "how many people do i have")),
        Verb(("birthdays", "anniversaries"), MANAGE, lambda turn, at: asking.calendar(turn, at - 1), "birthdays",
             "Lists birthdays and anniversaries in the next 30 days, or in a month.",
             ("birthdays", "birthdays in February"), _with_a_period, is_paged=True),
        Verb(("reminders",), MANAGE, asking.reminders, "reminders on",
             "In a chat app, has birthdays and anniversaries sent there, on the day or some days ahead.",
             ("reminders off",), _with_a_wish),
        Verb(("history",), MANAGE, asking.history, "history NAME",
             "Shows every line that a person ever had.", ("history Divya",), is_paged=True),
        Verb(("changes", "recent changes"), MANAGE, lambda _turn, _at: c.ListChanges(), "changes",
             "Lists changes, with the numbers that undo takes.", ("changes",), _alone, is_paged=True,
             whole_messages=("what did i save", "what did i save today", "what changed")),
        Verb(("tidy",), MANAGE, tidying.tidy, "tidy",
             "Lists duplicates, repeats, two addresses or jobs, links to make and empty cards, each with a fix.",
             ("tidy", "tidy duplicates"), is_paged=True),
        Verb(("share",), MANAGE, changing.share, "share NAME",
             "Gives a person’s current, ordinary lines, ready to forward, or only those that you name.",
             ("share Mel", "share Mel’s address")),
        Verb(("help",), LOOK, _help, "help", "Lists what you can say, or explains one word.", ("help forget",),
             whole_messages=("hi", "hello", "hey", "what can you do", "what can i say", "how does this work")),
    ),
}
# fmt: on

VERBS = tuple(verb for verbs in GROUPS.values() for verb in verbs)
REMEMBER = GROUPS["Save"][0]
