"""The one table of verbs: what parses each, and what carries it out. Their words are in the language."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ..actions import calendar, cards, circles, closing, erase, lines, links, merge, review, save, search, undo
from ..actions import commands as c
from ..actions.brief import brief
from ..actions.outcome import Errand, Interrupt, Kind, Outcome, Said, refusal
from ..model.access import Right
from ..model.records import Visibility
from ..notebook.turn import Turn
from ..replies.help import COMMANDS, VERB_GROUPS, help_on
from ..text.words import key_of
from ..tidy import handlers as tidying
from . import asking, changing, keeping_up, naming, saving
from .statements import answer_or_offer
from .targets import names_lines


@dataclass(frozen=True, slots=True)
class Verb:
    name: str
    parse: Callable[[Turn, int], c.Command]
    """Given the index of the word after the verb."""
    handlers: dict[type[c.Command], Callable[[Turn, Any], Outcome]]
    """For the commands that it makes, the chief one first. What several verbs make need only be listed once."""
    fits: Callable[[Turn, int], bool] = lambda _turn, _at: True
    """Where the rest of the message does not fit, these words are no verb."""
    is_paged: bool = False
    only_reads: bool = False
    is_worded_freely: bool = False
    """It need not open the message. `fits` finds it, and both it and `parse` are given the index of the first word."""

    @property
    def right(self) -> Right:
        """That of its chief command. A verb that lists none is the owner's."""
        return next(iter(self.handlers), c.Command).right


def carry_out(turn: Turn, command: c.Command) -> Outcome:
    try:
        require(turn, command.right)
        if type(command) not in HANDLERS:
            raise refusal(Said("verb.not_allowed", command=""))
        return HANDLERS[type(command)](turn, command)
    except Interrupt as interrupt:
        return interrupt.outcome


def require(turn: Turn, right: Right, verb: str = "") -> None:
    """What the owner may not do here, they may do in a terminal."""
    if not turn.caller.may(right):
        is_for_a_terminal = verb and turn.caller.may(Right.MANAGE)
        raise refusal(Said("verb.for_a_terminal" if is_for_a_terminal else "verb.not_allowed", command=verb))


def _help(turn: Turn, command: c.Help) -> Outcome:
    allowed, verbs = {name for name, verb in VERBS.items() if turn.caller.may(verb.right)}, turn.language.commands.verbs
    if (name := verbs.get(command.word, "")) in allowed:
        _, *others = (words for words in verbs if verbs[words] == name)
        also = [Said("help.also", words=others)] if others else []
        verb = help_on(name, turn.voice)
        examples = (Said("help.example", words=words) for words in verb.examples)
        return Outcome(Kind.LIST, [Said("help.verb", verb=verb), *also, Said("help.examples"), *examples])
    is_the_owner = turn.caller.may(Right.MANAGE)
    meant = (one for one in COMMANDS if key_of(one.name) == command.word)
    ways = [Said("help.command", command=one, summary=one.summary(turn.voice)) for one in meant]
    if ways and is_the_owner:
        return Outcome(Kind.LIST, [Said("help.in_a_terminal"), *ways])
    groups = {key: [Said(f"usage.{one}") for one in names if one in allowed] for key, names in VERB_GROUPS.items()}
    rows = (Said("help.group", title=Said(f"verb_group.{key}"), usages=some) for key, some in groups.items() if some)
    opening = Said("help.say_after" if turn.voice.prefix else "help.say", prefix=turn.voice.prefix.strip())
    hint = [Said("help.more"), Said("help.commands")] if is_the_owner else Said("help.more")
    return Outcome(Kind.LIST, [opening, *rows], hint=hint)


def _is_a_kind(turn: Turn, at: int) -> bool:
    return turn.message.key(at) in {"", *turn.language.commands.kinds_of_review}


def _is_a_switch(turn: Turn, at: int) -> bool:
    return turn.message.key(at) in {"", *turn.language.commands.starts_a_sync, *turn.language.commands.stops_a_sync}


def _are_numbers(turn: Turn, at: int) -> bool:
    """Otherwise it is a save: "save proposal for Mel: …"."""
    return all(key.isdigit() or key in turn.language.commands.among_proposal_numbers for key in turn.message.keys[at:])


def _are_cards(turn: Turn, at: int) -> bool:
    """Or lines of a card. Otherwise it is a save: "keep both keys with Mel"."""
    return turn.message[at].key.startswith("#") or names_lines(turn, at)


def _is_alone(turn: Turn, at: int) -> bool:
    return at == len(turn.message)


def _lists_people(turn: Turn, at: int) -> bool:
    return turn.message[at].key not in turn.language.commands.describes_people


def _sets_reminders(turn: Turn, at: int) -> bool:
    return turn.message[at].key not in turn.language.commands.describes_reminders


def _sync(_turn: Turn, command: c.Sync) -> Outcome:
    return Outcome(Kind.DONE, errand=Errand.SYNC if command.is_on else Errand.SYNC_OFF)


def _setting(name: str, level: Visibility) -> Verb:
    parse = partial(changing.set_visibility, level, Said(f"usage.{name}"))
    exactly, like = lines.set_visibility, lines.set_visibility_like
    return Verb(name, parse, {c.SetVisibility: exactly, c.SetVisibilityLike: like})


_listing = partial(Verb, is_paged=True, only_reads=True)
_freely = partial(Verb, is_worded_freely=True)

ASK = _listing(
    "ask",
    asking.question,
    {
        c.Ask: answer_or_offer,
        c.ShowCard: cards.show_card,
        c.ShowCalendar: calendar.show_calendar,
        c.Page: lambda turn, page: carry_out(replace(turn, page=page.number), page.command),
        c.SaveWords: lambda turn, words: carry_out(turn, saving.read_save(turn, words)),
        c.Jot: lambda turn, words: carry_out(turn, saving.read_save(turn, words)),
    },
)
REMEMBER = Verb("remember", saving.remember, {c.Save: save.save})
_TABLE = (
    ASK,
    _listing("search", asking.search, {c.Search: search.search}),
    REMEMBER,
    Verb("new person", saving.new_person, {c.AddPerson: save.add_person}),
    Verb("fix", changing.fix, {c.Fix: lines.fix, c.FixLike: lines.fix_like}),
    Verb("replace", changing.replace_lines, {c.Replace: review.replace_lines}),
    Verb("forget", changing.forget, {c.Forget: lines.forget, c.ForgetLike: lines.forget_like}),
    Verb("bring back", changing.bring_back, {c.BringBack: lines.bring_back}),
    Verb(
        "erase",
        changing.erase,
        {c.Erase: erase.erase, c.EraseLike: erase.erase_like, c.EraseProposal: erase.erase_proposal},
    ),
    Verb("undo", changing.undo, {c.Undo: undo.undo}),
    Verb("redo", changing.redo, {c.Redo: undo.redo}),
    Verb("link", naming.link, {c.AddLink: links.link}),
    Verb("unlink", naming.unlink, {c.Unlink: links.unlink}),
    Verb("alias", partial(naming.other_name, c.Alias, Said("usage.alias")), {c.Alias: cards.alias}),
    Verb("unalias", partial(naming.other_name, c.Unalias, Said("usage.unalias")), {c.Unalias: cards.unalias}),
    Verb("rename", partial(naming.other_name, c.Rename, Said("usage.new_name")), {c.Rename: cards.rename}),
    Verb("merge", naming.merge, {c.Merge: merge.merge}),
    Verb("move", naming.move, {c.Move: merge.move}),
    Verb("tag", partial(naming.tags, c.Tag, Said("usage.tag")), {c.Tag: cards.tag, c.TagWhoFit: circles.tag_who_fit}),
    Verb("untag", partial(naming.tags, c.Untag, Said("usage.untag")), {c.Untag: cards.untag}),
    _setting("private", Visibility.PRIVATE),
    _setting("hide", Visibility.HIDDEN),
    _setting("unhide", Visibility.ORDINARY),
    Verb("review", changing.review, {c.Review: review.review}, _is_a_kind, only_reads=True),
    Verb("save proposal", changing.save_proposals, {c.SaveProposals: review.save_proposals}, _are_numbers),
    Verb("skip proposal", changing.skip_proposals, {c.SkipProposals: review.skip_proposals}, _are_numbers),
    Verb("keep both", changing.keep_both, {c.KeepApart: review.keep_apart, c.KeepLines: review.keep_lines}, _are_cards),
    Verb("sync", changing.sync, {c.Sync: _sync}, _is_a_switch),
    _listing("people", asking.people, {c.ListPeople: cards.list_people}, _lists_people),
    # As a verb it lists people, and so is the owner's. Others may ask the same as a question.
    _listing(
        "birthdays",
        lambda turn, at: asking.calendar(turn, at - 1),
        {},
        lambda turn, at: asking.asks_for_dates(turn, at - 1),
    ),
    _listing(
        "due", lambda turn, at: asking.calendar(turn, at - 1), {}, lambda turn, at: asking.asks_for_dates(turn, at - 1)
    ),
    _freely(
        "put off",
        keeping_up.put_off,
        {c.PutOff: lambda turn, it: carry_out(turn, closing.put_off(turn, it))},
        keeping_up.says_put_off,
    ),
    _freely("done", keeping_up.done, {c.Done: closing.done, c.DoneLike: closing.done_like}, keeping_up.says_done),
    _freely("remind me", keeping_up.remind, {}, keeping_up.is_a_reminder),
    _freely("brief", keeping_up.brief, {c.Brief: brief}, keeping_up.asks_for_a_brief, only_reads=True),
    Verb("keep in touch", keeping_up.keep_in_touch, {}),
    Verb("reminders", asking.reminders, {c.SetReminders: calendar.set_reminders}, _sets_reminders),
    _listing("history", asking.history, {c.History: cards.history}),
    _listing("changes", lambda _turn, _at: c.ListChanges(), {c.ListChanges: undo.changes}, _is_alone),
    Verb(
        "tidy",
        changing.tidy,
        {
            c.Tidy: tidying.tidy,
            c.ThenTidy: lambda turn, wrapped: tidying.after_fix(wrapped, carry_out(turn, wrapped.command)),
            c.MergeAll: tidying.merge_all,
            c.LinkLine: tidying.link_line,
            c.LeaveLines: tidying.leave_lines,
        },
        is_paged=True,
    ),
    Verb("share", changing.share, {c.Share: lines.share}, only_reads=True),
    Verb("help", lambda turn, at: c.Help(turn.message.key(at)), {c.Help: _help}, only_reads=True),
)
VERBS = {verb.name: verb for verb in _TABLE}
HANDLERS = {command: handler for verb in _TABLE for command, handler in verb.handlers.items()}
