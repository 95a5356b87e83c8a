"""Parses the verbs that take two names, or a name and a tag. Each is given the index of the word after the verb."""

from dataclasses import replace

from ..actions import commands as c
from ..actions.outcome import Said, refusal
from ..language.topics import Topic
from ..language.word_lists import Words
from ..model.access import Right
from ..notebook.turn import Turn
from ..people.circles import circle_at
from ..people.doubts import checked_for_surname, name_at
from ..people.newcomers import names_joined_to, tidied_name
from ..people.who import Match, Me, Mention, New, Who, mention_at, spanning, who_is
from ..people.written_ties import has_contact_details
from ..reading.name_keys import Key, is_whole_name
from ..reading.names import Joint, list_from
from ..text.words import key_of, signs_at, tag_key
from .targets import lines_after, needed_name_at

_MOST_RELATION_WORDS = 4


def link(turn: Turn, at: int) -> c.Command:
    message = turn.message
    if len(message) < at + 3:
        raise refusal(Said("link.usage"))
    name = name_at(turn, at, surnames=turn.language.relation_at(message.keys, at + 1) is None)
    is_joined = message[name.last].key in turn.language.commands.before_whom_to_link and not message.quoted(name.last)
    relation, first, last = (_name_then_relation if is_joined else _relation_then_name)(turn, name.last)
    who, other = who_is(name), _whom_to_link(turn, relation, first, last)
    if is_joined and isinstance(other, Me) and message[last + 1].key in turn.language.grammar.mine:
        return c.AddLink(other, relation.lower(), who)  # "link Sam to me as my boss"
    return c.AddLink(who, relation.lower(), other)


def _name_then_relation(turn: Turn, start: int) -> tuple[str, int, int]:
    """Reads "to Ada as sister". Gives the relation, and where the name starts and ends."""
    message, words = turn.message, turn.language.commands
    joiner = message.find(words.before_a_role, start + 2)
    first = message.past(joiner + 1, words.opens_a_relation)
    if not 0 < len(message) - first <= _MOST_RELATION_WORDS:
        raise refusal(Said("link.usage"))
    return message.typed(first, len(message)), start + 1, joiner


def _relation_then_name(turn: Turn, start: int) -> tuple[str, int, int]:
    """The same for "sister Ada", "sister is Ada", or a relation in quotes."""
    message, language, words = turn.message, turn.language, turn.language.commands
    if (quotation := message.quoted(start)) and quotation[0] < len(message):
        return message.typed(start, quotation[0]), quotation[0], len(message)
    places = range(start + 1, min(len(message), start + _MOST_RELATION_WORDS + 1))
    marked = (
        i
        for i in places
        if message[i].capitalised or message[i].key[0] == "#" or message.past(i, language.naming.marks_someone_new) > i
    )
    known = (end for i in (start, start + 1) if (end := language.relation_at(message.keys, i)) and end < len(message))
    end = next(marked, None) or next(known, start + 1)
    first = message.past(end, words.after_a_relation)
    if end - 1 > start and message[end - 1].key in words.after_a_relation:
        end -= 1
    if first >= len(message) or message[start].key in language.grammar.small_words or message[start].key[0] == "#":
        raise refusal(Said("link.usage"))
    return message.typed(start, end), first, len(message)


def _whom_to_link(turn: Turn, relation: str, first: int, last: int) -> Who:
    message = turn.message
    if (at_name := message.past(first, turn.language.naming.marks_someone_new)) > first:
        typed = message.from_word(at_name) if last == len(message) else message.typed(at_name, last)
        return New(tidied_name(turn, typed))
    name = name_at(turn, first)
    if name.match is Match.OWNER or name.typed.startswith("#") or (name.is_marked and name.people):
        return who_is(name)
    if (
        not name.is_marked
        and turn.language.is_s_form(key_of(relation))
        and message.find(turn.language.commands.joiner, first) < last
    ):
        raise refusal(Said("verb.one_at_a_time", words=message.typed(first, last), usage=Said("usage.link")))
    if not name.people:
        return New(name.typed if name.is_marked else message.typed(first, last))
    name = spanning(turn, first, last, Match.OTHER_SURNAME if name.last < last else name.match, name.people)
    if name.match is Match.EXACT and _is_unlikely_pet(turn, relation, name):
        name = replace(name, match=Match.NAMESAKE)
    return who_is(name)


def _is_unlikely_pet(turn: Turn, relation: str, name: Mention) -> bool:
    """Mel's dog Max is not Max Weber."""
    if Topic.PET not in turn.language.topics_of(key_of(relation).split()):
        return False
    return any(not is_whole_name(one, key_of(name.typed)) or has_contact_details(turn, one) for one in name.people)


def unlink(turn: Turn, at: int) -> c.Command:
    """The relation may be any that the card has."""
    message, usage = turn.message, Said("usage.unlink")
    name = needed_name_at(turn, at, usage, surnames=False)
    first = message.past(name.last, turn.language.commands.before_whom_to_unlink)
    relations = {key_of(link.relation) for person in name.people for link in turn.view.card(person).links}
    if message.key(first) in relations:
        return c.Unlink(who_is(name), None, message.key(first))
    ends = (message.past(first, relations), turn.language.relation_at(message.keys, first) or first)
    at_other = max((end for end in ends if end < len(message)), default=first)
    return c.Unlink(who_is(name), who_is(needed_name_at(turn, at_other, usage)), message.key(first, at_other))


def merge(turn: Turn, at: int) -> c.Command:
    message, words, usage = turn.message, turn.language.commands, Said("usage.merge")
    name = needed_name_at(turn, at, usage, surnames=message.find(words.between_cards_to_merge, at) < len(message))
    if (second := message.past(name.last, words.between_cards_to_merge)) == len(message):
        raise refusal(Said("verb.needs_two_names", usage=usage))
    one, other = who_is(name), _final_name(turn, second, usage)
    if message[name.last].key in words.before_the_card_that_stays:
        return c.Merge(other, one, names_other_first=True)
    return c.Merge(one, other)


def move(turn: Turn, at: int) -> c.Command:
    message, usage = turn.message, Said("usage.move")
    name = needed_name_at(turn, at, usage)
    joiner = message.find(turn.language.commands.towards, name.last)
    if joiner + 1 >= len(message) or not (numbers := lines_after(turn, name, joiner)):
        raise refusal(Said("move.usage"))
    return c.Move(who_is(name), numbers, _final_name(turn, joiner + 1, usage))


def _final_name(turn: Turn, first: int, usage: Said) -> Who:
    name = name_at(turn, first)
    if name.people and name.last < len(turn.message):
        raise refusal(Said("verb.more_words", name=name.typed, usage=usage))
    return who_is(name)


def other_name(command: type[c.Alias | c.Unalias | c.Rename], usage: Said, turn: Turn, at: int) -> c.Command:
    message, words = turn.message, turn.language.commands
    joiners = words.before_a_tag if command is c.Unalias else words.before_a_new_name
    if len(message) < at + 2:
        raise refusal(Said("verb.needs_two_names", usage=usage))
    name = name_at(turn, at, surnames=message.find(joiners, at + 1) < len(message) - 1)
    _check_it_is_one(turn, name, text := _text_after(turn, name, joiners), usage)
    return command(who_is(name), tidied_name(turn, text))


def tags(command: type[c.Tag | c.Untag], usage: Said, turn: Turn, at: int) -> c.Command:
    message, language = turn.message, turn.language
    if message[at].key in language.commands.all_who_fit and not mention_at(turn, at, leading=True):
        return _all_who_fit(turn, at + 1, usage, is_on=command is c.Tag)
    if (circle := circle_at(turn, at)) and circle.last < len(message):
        tag = tidied_name(turn, message.from_word(message.past(circle.last, language.commands.before_a_tag)))
        return c.TagWhoFit(message.span(at, circle.last), tag, command is c.Tag, None)
    names = _whom_to_tag(turn, needed_name_at(turn, at, usage, surnames=_may_be_a_surname(turn, at + 1)))
    _check_it_is_one(turn, names[-1], text := _text_after(turn, names[-1], language.commands.before_a_tag), usage)
    typed = text.split(",")
    by_key = {tag_key(tag): tag for part in typed if key_of(tag := tidied_name(turn, part).lstrip("#"))}
    if not by_key or not all(tag.isprintable() for tag in by_key.values()):
        raise refusal(Said("tag.usage", usage=usage))
    return command(tuple(map(who_is, names)), tuple(by_key.values()))


def _all_who_fit(turn: Turn, first: int, usage: Said, *, is_on: bool) -> c.TagWhoFit:
    """With no "as", the tag is the longest at the end that exists, or else the last word."""
    message, count = turn.message, turn.message[first].number
    first += count is not None
    at_tag = message.past(first, turn.language.commands.before_a_tag | turn.language.typing.leads_off_a_list)
    if not is_on and turn.view.people_with(Key.TAG + message.tag(at_tag), 1):
        tag = tidied_name(turn, message.from_word(at_tag))  # "untag everyone from choir"
        return c.TagWhoFit(tag, tag, is_on, count)
    places = range(first + 1, len(message))
    joiners = [at for at in places if message[at].key in turn.language.commands.before_a_role and at + 1 < len(message)]
    known = (at for at in places[1:] if turn.view.people_with(Key.TAG + message.tag(at), 1))
    joiners = [at for at in joiners if message.quoted(at + 1)] or joiners
    last = joiners[-1] if joiners else next(known, len(message) - 1)
    if last <= first:
        raise refusal(Said("tag.usage", usage=usage))
    tag = tidied_name(turn, message.from_word(last + bool(joiners)))
    return c.TagWhoFit(message.span(first, last), tag, is_on, count)


def list_change(turn: Turn, verb: int) -> c.Tag | c.Untag | c.TagWhoFit | None:
    """For "add Carol and Bob to the Christmas list". Without a word such as "list", the tag must exist already."""
    message, words = turn.message, turn.language.typing
    is_added = message[verb].key in words.puts_on_a_list
    if not (is_added or message[verb].key in words.takes_off_a_list) or not turn.caller.may(Right.MANAGE):
        return None
    if circle := circle_at(turn, verb + 1):
        tag = _list_after(turn, circle.last, is_added=is_added)
        return c.TagWhoFit(message.span(verb + 1, circle.last), tag, is_added, None) if tag else None
    if (opener := mention_at(turn, verb + 1, leading=False)) is None or not opener.people:
        return None
    names = names_joined_to(turn, checked_for_surname(turn, opener), are_expected=True)
    tag = "" if names[-1].possessive else _list_after(turn, names[-1].last, is_added=is_added)
    return (c.Tag if is_added else c.Untag)(tuple(map(who_is, names)), (tag,)) if tag else None


def _list_after(turn: Turn, at: int, *, is_added: bool) -> str:
    """The tag in "to the Christmas list" or "from choir". Empty if there is none."""
    message, language, words = turn.message, turn.language, turn.language.typing
    led = message.past(at, words.leads_to_a_list if is_added else words.leads_off_a_list)
    first = message.past(led, language.statements.determiners)
    last = len(message)
    is_a_list = message[last - 1].key in words.names_a_list and last - 1 > first
    last -= is_a_list and not turn.view.people_with(Key.TAG + message.tag(first, last), 1)
    if led == at or not 0 < last - first <= _MOST_RELATION_WORDS:
        return ""
    is_a_tag = is_a_list or turn.view.people_with(Key.TAG + message.tag(first, last), 1)
    return message.span(first, last) + signs_at(message.text, message[last - 1].end) if is_a_tag else ""


def _whom_to_tag(turn: Turn, first: Mention) -> list[Mention]:
    """With nothing between them it takes three, since the second of two may open a tag: "tag Mel rose garden"."""
    message = turn.message

    def following(_name: Mention, joint: Joint) -> Mention | None:
        known = mention_at(turn, joint.next, leading=False)
        if joint.closes or (known and joint.has_a_comma):
            return name_at(turn, joint.next, surnames=known is not None and _may_be_a_surname(turn, known.last))
        is_plain = known and known.match is Match.EXACT and not known.possessive and known.last < len(message)
        return known if is_plain else None

    def is_plainly_one(names: list[Mention]) -> bool:
        return len(names) > 2 or message[names[-1].first].follows_a_break

    known = mention_at(turn, first.first, leading=False)
    run = list_from(known, message, turn.language, following, is_plainly_one) if known and known != first else []
    return run if len(run) > 2 else list_from(first, message, turn.language, following, is_plainly_one)


def _may_be_a_surname(turn: Turn, index: int) -> bool:
    """And not the tag, or its first word."""
    return index + 1 < len(turn.message) and turn.language.is_name_like(turn.message[index].key)


def _check_it_is_one(turn: Turn, name: Mention, text: str, usage: Said) -> None:
    """Nobody is to be renamed "cat to Tibbs", or tagged "family and Sam work"."""
    rest, words = turn.saying(text), turn.language.commands
    message = rest.message
    joints = (at + 1 for at, key in enumerate(message.keys) if key in words.joiner)
    has_another = any(
        (x := mention_at(rest, at, leading=False)) and x.people and x.last < len(message) for at in joints
    )
    is_of_theirs = (
        turn.message[name.last - 1].possessive
        and not name.typed.startswith("#")
        and turn.message[name.last].key not in words.names_a_name
    )
    has_a_remark = any(x.follows_a_break and x.key in turn.language.naming.pronouns for x in message.words[1:-1])
    if not message.quoted(0) and (
        has_another or has_a_remark or is_of_theirs or not words.rules_out.isdisjoint(message.keys[1:-1])
    ):
        raise refusal(Said("verb.one_at_a_time", words=text, usage=usage))


def _text_after(turn: Turn, name: Mention, joiners: Words) -> str:
    first = turn.message.past(name.last, joiners)
    return turn.message.from_word(first) if first > name.last else turn.message.after(name.end)
