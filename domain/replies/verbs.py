"""What is said of each verb, in `help`, in completion and in docs/words.md, where the examples run as tests."""

from typing import NamedTuple


class VerbHelp(NamedTuple):
    name: str
    usage: str
    summary: str
    examples: tuple[str, ...]


# fmt: off
GROUPS = {
    "Ask": (
        VerbHelp("ask", "NAME, or a question",
                 "Shows a person’s card, or every line that answers. With no name, asks about everyone.", ("Mel",
                 "what can’t Divya eat?", "who is vegan?", "my mum’s birthday", "Mel address in 2021",
                 "what’s coming up?")),
        VerbHelp("search", "search WORDS", "Lists every line that has all the words.", ("search walnuts",)),
    ),
    "Save": (
        VerbHelp("remember", "remember NAME …", "Saves a line, exactly as typed.",
                 ("remember Sam has surgery next Tuesday", "remember privately Sam wants a watch",
                 "remember Sam’s dog is called Juno", "remember Mel moved to 9 Quay Street")),
        VerbHelp("new person", "new person NAME", "Starts a card without asking, even for a namesake.",
                 ("new person Divya Nair: likes tea",)),
    ),
    "Change": (
        VerbHelp("fix", "fix NAME 2 …", "Gives a line new words. The old ones stay in history.",
                 ("fix Divya 1 is allergic to cashews",)),
        VerbHelp("replace", "replace NAME 2",
                 "Ends a line that is no longer true. It still answers questions about the past.", ("replace Sam 1",)),
        VerbHelp("forget", "forget NAME 2", "Forgets a line or, after asking, a person. Both stay in history.",
                 ("forget Sam 1", "forget Sam")),
        VerbHelp("bring back", "bring back NAME", "Brings back a forgotten person or, by its number, a line.",
                 ("bring back Divya 2",)),
        VerbHelp("erase", "erase NAME 2",
                 "Asks, then takes a line or a person out of the vault and its history for good. Not in a chat.",
                 ("erase Sam 1", "erase Sam")),
    ),
    "Step back": (
        VerbHelp("undo", "undo", "Takes back your last change, going further each time, or any change by its number.",
                 ("undo", "undo 3")),
        VerbHelp("redo", "redo", "Repeats what you just undid.", ("redo",)),
    ),
    "Connect": (
        VerbHelp("link", "link NAME sister NAME",
                 "Joins two people, or a person and a pet. Questions follow a link both ways.",
                 ("link Divya dog Waffle",)),
        VerbHelp("unlink", "unlink NAME NAME", "Takes a link away.", ("unlink me Asha",)),
    ),
    "Repair": (
        VerbHelp("alias", "alias NAME as NICKNAME", "Gives a person another name to be found by.",
                 ("alias Sam as Sammy",)),
        VerbHelp("unalias", "unalias NAME as NICKNAME", "Drops an alias or a former name.",
                 ("unalias Mel Jones as Melly",)),
        VerbHelp("rename", "rename NAME to NAME", "Changes a name. The former one still finds the card.",
                 ("rename Mel Jones to Mel Park",)),
        VerbHelp("merge", "merge NAME and NAME",
                 "Makes two cards one, under the first name. The other’s names become aliases.", ("merge Mel and #3",)),
        VerbHelp("move", "move NAME 2 to NAME", "Moves a line to the card it was meant for.", ("move Sam 1 to Divya",)),
    ),
    "Group": (
        VerbHelp("tag", "tag NAME family", "Puts people in a group.", ("tag Sam and Divya book club",)),
        VerbHelp("untag", "untag NAME family", "Takes people out of a group.", ("untag Mel family",)),
    ),
    "Keep back": (
        VerbHelp("private", "private NAME 2", "Keeps a line for you alone.", ("private Sam 1",)),
        VerbHelp("hide", "hide NAME 2", "Keeps a line for you alone, and out of every chat.", ("hide Sam 1",)),
        VerbHelp("unhide", "unhide NAME 2", "Makes a private or hidden line ordinary again.", ("unhide Mel 3",)),
    ),
    "Review": (
        VerbHelp("review", "review",
                 "Shows what waits for you: lines that differ, proposals, and cards that may be duplicates.",
                 ("review", "review proposals")),
        VerbHelp("save proposal", "save proposal 1", "Puts proposals on their cards, as one change.",
                 ("save proposal 1",)),
        VerbHelp("skip proposal", "skip proposal 1", "Turns proposals down. They are not offered again.",
                 ("skip proposals 1-2",)),
        VerbHelp("keep both", "keep both #1 and #2",
                 "Says that two cards in review are two people, or that two lines both hold. This is remembered.",
                 ("keep both #1 and #2",)),
    ),
    "Contacts": (
        VerbHelp("sync", "sync",
                 "Reads your connected address books. From then until “sync off”, so does a name that nobody has.",
                 ("sync off",)),
    ),
    "Look over": (
        VerbHelp("people", "people", "Lists every card, or those with a tag.", ("people", "people family")),
        VerbHelp("birthdays", "birthdays", "Lists birthdays and anniversaries in the next 30 days, or in a month.",
                 ("birthdays", "birthdays in February")),
        VerbHelp("reminders", "reminders on",
                 "In a chat app, has birthdays and anniversaries sent there, on the day or some days ahead.",
                 ("reminders off",)),
        VerbHelp("history", "history NAME", "Shows every line that a person ever had.", ("history Divya",)),
        VerbHelp("changes", "changes", "Lists changes, with the numbers that undo takes.", ("changes",)),
        VerbHelp("tidy", "tidy",
                 "Lists duplicates, repeats, two addresses or jobs, links to make and empty cards, each with a fix.",
                 ("tidy", "tidy duplicates")),
        VerbHelp("share", "share NAME",
                 "Gives a person’s current, ordinary lines, ready to forward, or only those that you name.",
                 ("share Mel", "share Mel’s address")),
        VerbHelp("help", "help", "Lists what you can say, or explains one word.", ("help forget",)),
    ),
}
# fmt: on

HELP = {verb.name: verb for verbs in GROUPS.values() for verb in verbs}
