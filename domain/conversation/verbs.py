"""The one table of verbs: what parses each, and what carries it out. Their words are in the language."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ..actions import (
    calendar,
    cards,
    closing,
    erase,
    lines,
    links,
    merge,
    names_and_tags,
    review,
    save,
    search,
    undo,
)
from ..actions import commands as c
from ..actions.brief import brief
from ..actions.outcome import Errand, Kind, Outcome, Said
from ..model.access import Right
from ..model.records import Visibility
from ..notebook.turn import Turn
from ..replies.help import COMMANDS, VERB_GROUPS, help_on
from ..text.words import key_of
from ..tidy import handlers as tidying
from . import asking, changing, keeping_up, naming, saving
from .dispatch import ASK, Verb, carry_out
from .targets import names_lines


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


def _read_and_save(turn: Turn, words: c.InWords) -> Outcome:
    return carry_out(turn, saving.read_save(turn, words))


def _setting(name: str, level: Visibility) -> Verb:
    parse = partial(changing.set_visibility, level, Said(f"usage.{name}"))
    exactly, like = lines.set_visibility, lines.set_visibility_like
    return Verb(name, parse, {c.SetVisibility: exactly, c.SetVisibilityLike: like})


_listing = partial(Verb, is_paged=True, only_reads=True)

_TABLE = (
    ASK,
    _listing("search", asking.search, {c.Search: search.search}),
    Verb("remember", saving.remember, {c.Save: save.save, c.SaveWords: _read_and_save, c.Jot: _read_and_save}),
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
    Verb("alias", partial(naming.other_name, c.Alias, Said("usage.alias")), {c.Alias: names_and_tags.alias}),
    Verb("unalias", partial(naming.other_name, c.Unalias, Said("usage.unalias")), {c.Unalias: names_and_tags.unalias}),
    Verb("rename", partial(naming.other_name, c.Rename, Said("usage.new_name")), {c.Rename: names_and_tags.rename}),
    Verb("merge", naming.merge, {c.Merge: merge.merge}),
    Verb("move", naming.move, {c.Move: merge.move}),
    Verb(
        "tag",
        partial(naming.tags, c.Tag, Said("usage.tag")),
        {c.Tag: names_and_tags.tag, c.TagWhoFit: names_and_tags.tag_who_fit},
    ),
    Verb("untag", partial(naming.tags, c.Untag, Said("usage.untag")), {c.Untag: names_and_tags.untag}),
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
    Verb(
        "put off",
        keeping_up.put_off,
        {c.PutOff: lambda turn, it: carry_out(turn, closing.put_off(turn, it))},
    ),
    Verb("done", keeping_up.done, {c.Done: closing.done, c.DoneLike: closing.done_like}),
    Verb("remind me", keeping_up.remind, {}),
    Verb("brief", keeping_up.brief, {c.Brief: brief}, only_reads=True),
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
HANDLERS: dict[type[c.Command], Callable[[Turn, Any], Outcome]] = {
    c.ShowCard: cards.show_card,
    c.ShowCalendar: calendar.show_calendar,
    c.Page: lambda turn, page: carry_out(replace(turn, page=page.number), page.command),
    **{command: handler for verb in _TABLE for command, handler in verb.handlers.items()},
}
