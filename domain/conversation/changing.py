"""Parses the verbs that change lines, step back, review or tidy, each from the index of the word after the verb."""

from dataclasses import replace
from functools import partial
from string import whitespace

from ..actions import commands as c
from ..actions.choosing import whole_card
from ..actions.erase import undone_card
from ..actions.outcome import Choice, Interrupt, Kind, Outcome, Said, refusal
from ..language.topics import Topic
from ..model.access import Right
from ..model.records import State, Visibility
from ..notebook.turn import Turn
from ..people.who import Match, Mention, mention_at, spanning, who_is
from ..reading.reader import Reading
from ..text.words import key_of
from ..tidy.findings import Untidy
from .corrections import is_a_fragment, with_a_fragment, with_a_swap
from .naming import merge
from .privacy import opening_request, without_requests
from .targets import forgotten_at, lines_after, needed_name_at, number_runs, numbers_at

_MOST_LABEL_WORDS, _MOST_WORDINGS = 3, 3
# Above this, a number that no line has is looked for in the text: it may be a PIN.
_LIKELY_A_LINE = 99


def fix(turn: Turn, at: int) -> c.Command:
    message, words = turn.message, turn.language.commands
    name = needed_name_at(turn, at, Said("usage.fix"))
    past = message.past(name.last, words.line) + 1
    number = message[past - 1].number
    if number is None or message.text[message[past - 1].end :][:1].strip() not in ("", ":", ",", "."):
        return c.FixLike(who_is(name), *_new_words(turn, _detail_without_joiner(turn, name) or message.after(name.end)))
    if message[past].gap == " ":
        # The "to" of "change Mel 2 to …" is no new word. After "fix" it may be: "fix Mel 2 to visit Rome".
        is_a_joiner = message[at - 1].key in words.verbs_that_lead_towards or ":" in message[past + 1].gap
        past = message.past(past, words.before_new_words | words.towards if is_a_joiner else words.before_new_words)
    command = c.Fix(who_is(name), number, *_new_words(turn, message.from_word(past)))
    line = turn.view.card(name.people[0]).numbered(number) if len(name.people) == 1 else None
    if line and line.state is State.CURRENT and command.text and ":" not in message[past].gap:
        _check_it_is_the_whole_line(turn, command, turn.read(line), name, past)
    return command


def _check_it_is_the_whole_line(turn: Turn, command: c.Fix, old: Reading, name: Mention, first: int) -> None:
    """A person may give only what changes, and the rest of the line must not be lost. A colon leaves no doubt."""
    meant = [swapped] if (swapped := with_a_swap(turn, old, first)) else []
    as_a_new_line = []
    is_a_count = first == name.last + 1 and turn.language.is_s_form(turn.message[first].key)  # "2 kids now"
    if not swapped and turn.voice.autosave and (is_a_fragment(turn, old, first) or (is_a_count and name.possessive)):
        note = _new_words(turn, turn.message.after(name.end))[0] if is_a_count else command.text
        meant = with_a_fragment(turn, old, first)[:_MOST_WORDINGS]
        as_a_new_line = [Choice(Said("fix.as_new"), c.Save((c.Part(command.who, note),), command.is_private))]
    if meant or as_a_new_line:
        texts = dict.fromkeys([*meant, command.text])
        choices = [Choice(Said("statement.fix", text=text), replace(command, text=text)) for text in texts]
        raise Interrupt(
            Outcome(Kind.QUESTION, Said("fix.whole_or_part", text=old.text), choices=[*choices, *as_a_new_line])
        )


def _new_words(turn: Turn, typed: str) -> tuple[str, bool]:
    """The fact alone, and whether it is to be private."""
    fact, is_marked = without_requests(turn.language, typed)
    return fact, is_marked or opening_request(turn.language, turn.message) > 0


def _detail_without_joiner(turn: Turn, name: Mention) -> str:
    """The "to" of "change Mel's address to 7 Park Rd" is no part of the line."""
    message, language = turn.message, turn.language
    joiner = message.find(language.commands.towards, name.last + 1)
    if joiner > name.last + _MOST_LABEL_WORDS or joiner + 1 >= len(message):
        return ""
    topics = language.names_in(message.keys[name.last : joiner])
    is_a_label = language.topics.has_a_detail(topics) and not language.is_finite_verb(message[name.last].key)
    if not is_a_label or Topic.ALLERGY in topics:
        return ""
    return f"{message.typed(name.last, joiner)} {message.from_word(joiner + 1)}"


def replace_lines(turn: Turn, at: int) -> c.Command:
    message, name = turn.message, needed_name_at(turn, at, Said("usage.replace"))
    joiner = message.find(turn.language.commands.before_a_successor, name.last)
    if not (numbers := lines_after(turn, name, joiner)):
        raise refusal(Said("replace.needs_a_number"))
    if len(newer := numbers_at(turn, joiner + 1)) > 1:
        raise refusal(Said("replace.one_other"))
    if newer or joiner == len(message):
        return c.Replace(who_is(name), numbers, *newer)
    if not (text := message.from_word(joiner + 1)) or len(numbers) > 1:
        raise refusal(Said("replace.one_at_a_time" if text else "replace.needs_words"))
    return c.Fix(who_is(name), numbers[0], *_new_words(turn, text))


def forget(turn: Turn, at: int) -> c.Command:
    message, words = turn.message, turn.language.commands
    at = message.past(at, words.before_whom_to_forget)
    if (at == len(message) or message[at].key in words.nobody_in_particular) and not mention_at(turn, at, leading=True):
        raise refusal(Said("forget.usage"))
    name = needed_name_at(turn, at, Said("usage.forget"))
    numbers, text = lines_after(turn, name), _words_after(turn, name)
    return c.ForgetLike(who_is(name), text) if text and not numbers else c.Forget(who_is(name), numbers)


def _words_after(turn: Turn, name: Mention) -> str:
    return turn.message.after(name.end).rstrip(".!?" + whitespace)


def bring_back(turn: Turn, at: int) -> c.Command:
    name = forgotten_at(turn, at)
    if name is None or name.last < len(turn.message):
        name = needed_name_at(turn, at, Said("usage.bring back"))
    return c.BringBack(who_is(name), lines_after(turn, name))


def erase(turn: Turn, at: int) -> c.Command:
    message, words = turn.message, turn.language.commands
    if (first := message.past(at, words.proposal)) > at and (number := message[first].number):
        return c.EraseProposal(number, is_confirmed=message.key(first + 1) in words.for_good)
    name = _name_to_erase(turn, message.past(at, words.before_whom_to_forget))
    numbers, text = lines_after(turn, name), _words_after(turn, name)
    highest = max([_LIKELY_A_LINE, *(whole_card(turn, person).last_number for person in name.people)])
    if text and not (numbers and max(numbers) <= highest):
        return c.EraseLike(who_is(name), text)
    return c.Erase(who_is(name), numbers)


def _name_to_erase(turn: Turn, at: int) -> Mention:
    """It may be of someone who was forgotten, or whose card was undone."""
    message, present, absent = turn.message, mention_at(turn, at, leading=True), forgotten_at(turn, at)
    past_present = present.last if present and present.people else at
    if not absent and past_present < len(message) and (past_present == at or not numbers_at(turn, past_present)):
        typed = message.key(at).partition("@")[0]
        if person := undone_card(turn, lambda one: typed in (key_of(one.name), f"#{one.id}")):
            absent = spanning(turn, at, len(message), Match.EXACT, [person])
    if not absent or past_present >= absent.last:
        return needed_name_at(turn, at, Said("usage.erase"))
    return replace(absent, revision=present.revision if present else None)


def set_visibility(visibility: Visibility, usage: Said, turn: Turn, at: int) -> c.Command:
    name = needed_name_at(turn, at, usage)
    if numbers := lines_after(turn, name):
        return c.SetVisibility(who_is(name), numbers, visibility)
    return c.SetVisibilityLike(who_is(name), turn.message.after(name.end), visibility)


def share(turn: Turn, at: int) -> c.Command:
    message, name = turn.message, needed_name_at(turn, at, Said("usage.share"))
    last = message.find(turn.language.commands.before_a_recipient, name.last)
    if (numbers := lines_after(turn, name, last)) or last == name.last:
        return c.Share(who_is(name), numbers)
    return c.Share(who_is(name), words=message.text[message[name.last].start : message[last - 1].end])


def undo(turn: Turn, at: int) -> c.Command:
    words = [word for word in turn.message.words[at:] if word.key not in turn.language.commands.the_last_change]
    if words and (len(words) > 1 or not words[0].number):
        raise refusal(Said("undo.no_such" if turn.caller.may(Right.MANAGE) else "undo.only_your_own"))
    return c.Undo(words[0].number if words else None)


def redo(turn: Turn, at: int) -> c.Command:
    if not turn.language.commands.the_last_change.issuperset(turn.message.keys[at:]):
        raise refusal(Said("redo.usage"))
    return c.Redo()


def review(turn: Turn, at: int) -> c.Command:
    return c.Review(turn.language.commands.kinds_of_review.get(turn.message.key(at), ""))


def _proposals(command: type[c.SaveProposals | c.SkipProposals], turn: Turn, at: int) -> c.Command:
    """Of "3, 5 and 8 to 12"."""
    runs = number_runs(turn.message.words[at:], turn.language.commands.towards)
    if not any(runs):
        raise refusal(Said("proposal.needs_numbers"))
    return command(tuple(filter(None, runs)))


save_proposals, skip_proposals = partial(_proposals, c.SaveProposals), partial(_proposals, c.SkipProposals)


def keep_both(turn: Turn, at: int) -> c.Command:
    """Two cards, or two lines of one card."""
    name = needed_name_at(turn, at, usage := Said("usage.keep both"))
    if numbers := lines_after(turn, name):
        return c.KeepLines(who_is(name), numbers)
    other = needed_name_at(turn, turn.message.past(name.last, turn.language.commands.joiner), usage)
    return c.KeepApart(who_is(name), who_is(other))


def sync(turn: Turn, at: int) -> c.Command:
    return c.Sync(turn.message.key(at) not in turn.language.commands.stops_a_sync)


def tidy(turn: Turn, at: int) -> c.Command:
    """Alone, with a kind, or with a fix."""
    message, words = turn.message, turn.language.commands
    for verb, parse in ((words.tidy_merge_all, _merge_all), (words.tidy_link, _link), (words.tidy_leave, _leave)):
        if (past := message.past(at, verb)) > at:
            return parse(turn, past)
    verbs = (words.tidy_merge, words.tidy_keep_both, words.tidy_forget, words.tidy_replace)
    for verb, parse in zip(verbs, (merge, keep_both, forget, replace_lines), strict=True):
        if (past := message.past(at, verb)) > at:
            return c.ThenTidy(parse(turn, past))
    wanted = message.key(message.past(at, words.before_what_to_tidy))
    if wanted in words.kinds_to_tidy or wanted in {"", *words.all_there_is_to_tidy}:
        return c.Tidy(words.kinds_to_tidy.get(wanted, ""))
    raise refusal(Said("tidy.usage", kinds=list(Untidy)))


def _merge_all(turn: Turn, at: int) -> c.Command:
    if at == len(turn.message):
        return c.Tidy(Untidy.DUPLICATES)
    return c.MergeAll(turn.message[at].number or 0, turn.message.key(at + 1))


def _link(turn: Turn, at: int) -> c.Command:
    message, words, usage = turn.message, turn.language.commands, Said("usage.tidy link")
    name = needed_name_at(turn, at, usage)
    number, at_other = message[name.last].number, message.past(name.last + 1, words.towards)
    if number is None or at_other == name.last + 1:
        raise refusal(Said("tidy.link_needs", usage=usage))
    is_new = message.key(at_other) in turn.language.naming.marks_someone_new
    return c.LinkLine(who_is(name), number, None if is_new else who_is(needed_name_at(turn, at_other, usage)))


def _leave(turn: Turn, at: int) -> c.Command:
    name = needed_name_at(turn, at, usage := Said("usage.tidy leave"))
    if not (numbers := lines_after(turn, name)):
        raise refusal(Said("tidy.leave_needs", usage=usage))
    return c.LeaveLines(who_is(name), numbers)
