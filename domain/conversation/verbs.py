"""The one table of verbs, and `help`. A verb's words are in the language, and what is said of it in replies/."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..actions import commands as c
from ..actions.outcome import Kind, Outcome, Said, refusal
from ..model.access import Right
from ..model.records import Visibility
from ..notebook.turn import Turn
from ..replies.terminal import COMMANDS
from ..replies.verbs import GROUPS, HELP
from ..text.words import key_of
from . import asking, changing, naming, saving, tidying
from .targets import names_lines


@dataclass(frozen=True, slots=True)
class Verb:
    name: str
    command: type[c.Command]
    """The chief one that it makes. Whoever may not use that may not use the verb."""
    parse: Callable[[Turn, int], c.Command]
    """Given the index of the word after the verb."""
    fits: Callable[[Turn, int], bool] = lambda _turn, _at: True
    """Where the rest of the message does not fit, these words are no verb."""
    is_paged: bool = False
    only_reads: bool = False

    @property
    def right(self) -> Right:
        return self.command.right


def _is_a_kind(turn: Turn, at: int) -> bool:
    return turn.message.key(at) in {"", *turn.language.commands.kinds_of_review}


def _is_a_switch(turn: Turn, at: int) -> bool:
    return turn.message.key(at) in {"", *turn.language.commands.starts_a_sync, *turn.language.commands.stops_a_sync}


def _are_numbers(turn: Turn, at: int) -> bool:
    """Otherwise it is a save: "save proposal for Mel: …"."""
    return all(key.isdigit() or key in turn.language.commands.among_proposal_numbers for key in turn.message.keys[at:])


def _are_cards_or_lines(turn: Turn, at: int) -> bool:
    """Otherwise it is a save: "keep both keys with Mel"."""
    return turn.message[at].key.startswith("#") or names_lines(turn, at)


def _setting(name: str, visibility: Visibility) -> Verb:
    return Verb(name, c.SetVisibility, partial(changing.set_visibility, visibility, Said(f"usage.{name}")))


_listing = partial(Verb, is_paged=True, only_reads=True)

ASK, REMEMBER = _listing("ask", c.Ask, asking.question), Verb("remember", c.Save, saving.remember)
_TABLE = (
    ASK,
    _listing("search", c.Search, asking.search),
    REMEMBER,
    Verb("new person", c.AddPerson, saving.new_person),
    Verb("fix", c.Fix, changing.fix),
    Verb("replace", c.Replace, changing.replace_lines),
    Verb("forget", c.Forget, changing.forget),
    Verb("bring back", c.BringBack, changing.bring_back),
    Verb("erase", c.Erase, changing.erase),
    Verb("undo", c.Undo, changing.undo),
    Verb("redo", c.Redo, changing.redo),
    Verb("link", c.AddLink, naming.link),
    Verb("unlink", c.Unlink, naming.unlink),
    Verb("alias", c.Alias, partial(naming.other_name, c.Alias, Said("usage.alias"))),
    Verb("unalias", c.Unalias, partial(naming.other_name, c.Unalias, Said("usage.unalias"))),
    Verb("rename", c.Rename, partial(naming.other_name, c.Rename, Said("usage.new_name"))),
    Verb("merge", c.Merge, naming.merge),
    Verb("move", c.Move, naming.move),
    Verb("tag", c.Tag, partial(naming.tags, c.Tag, Said("usage.tag"))),
    Verb("untag", c.Untag, partial(naming.tags, c.Untag, Said("usage.untag"))),
    _setting("private", Visibility.PRIVATE),
    _setting("hide", Visibility.HIDDEN),
    _setting("unhide", Visibility.ORDINARY),
    Verb("review", c.Review, changing.review, _is_a_kind, only_reads=True),
    Verb("save proposal", c.SaveProposals, partial(changing.proposals, c.SaveProposals), _are_numbers),
    Verb("skip proposal", c.SkipProposals, partial(changing.proposals, c.SkipProposals), _are_numbers),
    Verb("keep both", c.KeepApart, changing.keep_both, _are_cards_or_lines),
    Verb("sync", c.Sync, changing.sync, _is_a_switch),
    _listing(
        "people",
        c.ListPeople,
        asking.people,
        lambda turn, at: turn.message[at].key not in turn.language.commands.describes_people,
    ),
    # As a verb it lists people, and so is the owner's. Others may ask the same as a question.
    _listing(
        "birthdays",
        c.ListPeople,
        lambda turn, at: asking.calendar(turn, at - 1),
        lambda turn, at: asking.asks_for_dates(turn, at - 1),
    ),
    Verb(
        "reminders",
        c.SetReminders,
        asking.reminders,
        lambda turn, at: turn.message[at].key not in turn.language.commands.describes_reminders,
    ),
    _listing("history", c.History, asking.history),
    _listing("changes", c.ListChanges, lambda _turn, _at: c.ListChanges(), lambda turn, at: at == len(turn.message)),
    Verb("tidy", c.Tidy, tidying.tidy, is_paged=True),
    Verb("share", c.Share, changing.share, only_reads=True),
    Verb("help", c.Help, lambda turn, at: c.Help(turn.message.key(at)), only_reads=True),
)
VERBS = {verb.name: verb for verb in _TABLE}


def require(turn: Turn, right: Right, verb: str = "") -> None:
    """What the owner may not do here, they may do in a terminal."""
    if not turn.caller.may(right):
        is_for_a_terminal = verb and turn.caller.may(Right.MANAGE)
        raise refusal(Said("verb.for_a_terminal" if is_for_a_terminal else "verb.not_allowed", command=verb))


def show_help(turn: Turn, command: c.Help) -> Outcome:
    allowed, verbs = {name for name, verb in VERBS.items() if turn.caller.may(verb.right)}, turn.language.commands.verbs
    if (name := verbs.get(command.word, "")) in allowed:
        _, *others = (words for words in verbs if verbs[words] == name)
        also = [Said("help.also", words=others)] if others else []
        examples = (Said("help.example", words=words) for words in HELP[name].examples)
        return Outcome(Kind.LIST, [Said("help.verb", verb=HELP[name]), *also, Said("help.examples"), *examples])
    is_the_owner = turn.caller.may(Right.MANAGE)
    ways = [Said("help.command", command=one) for one in COMMANDS if key_of(one.name) == command.word]
    if ways and is_the_owner:
        return Outcome(Kind.LIST, [Said("help.in_a_terminal"), *ways])
    groups = {title: [one.usage for one in group if one.name in allowed] for title, group in GROUPS.items()}
    rows = (Said("help.group", title=title, usages=usages) for title, usages in groups.items() if usages)
    opening = Said("help.say_after" if turn.voice.prefix else "help.say", prefix=turn.voice.prefix.strip())
    hint = [Said("help.more"), Said("help.commands")] if is_the_owner else Said("help.more")
    return Outcome(Kind.LIST, [opening, *rows], hint=hint)
