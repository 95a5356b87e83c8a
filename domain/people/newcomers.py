"""Whether the words that open a save are a name or a list of names, known or new, and where a new one ends."""

from dataclasses import replace

from ..language.topics import Trait
from ..model.value import Value
from ..notebook.turn import Turn
from ..reading.name_keys import Key
from ..reading.names import Joint, is_a_title, list_from, role_phrase_at, surname_end
from ..reading.pronouns import names_several
from ..reading.reader import Reading
from ..reading.ties import ties_in
from ..text.words import key_of
from .doubts import checked_for_surname, close_at, unknown_at
from .subject import known_names
from .who import Match, Mention, forgotten_people, linked_to_owner, mention_at, quoted_at, spanning

_MOST_PARTS, _FURTHEST = 3, 12


class Newcomer(Value):
    readings: tuple[Mention, ...]
    """Where the name may end, likeliest first."""
    is_clear: bool
    """There is no need to ask whether this is a name, or where it ends."""
    is_subject: bool
    """A verb or 's follows, so the sentence is about this person whoever else it names."""


def past_preposition(turn: Turn, first: int) -> int:
    """Skips the "to" of "to Mel:" and the "for" of "for Mel", but not the "to" of "to mark the date"."""
    message, name, words = turn.message, turn.message[first + 1], turn.language.saving
    if message[first].key not in words.leads_to_a_card:
        return first
    has_colon = any(":" in message[index].gap for index in range(first + 2, first + 6))
    is_loose = message[first].key in words.leads_loosely_to_a_card
    if mention := mention_at(turn, first + 1, leading=True):
        is_plainly_a_name = mention.is_marked or (name.capitalised and name.key not in turn.language.dates.months)
        return first + 1 if is_loose or has_colon or is_plainly_a_name else first
    return first + (name.capitalised and (has_colon or is_loose) and turn.language.is_name_like(name.key))


def past_marks_of_another(turn: Turn, first: int) -> int:
    """The index past "another", "a different" or "our new neighbour"."""
    message, language = turn.message, turn.language
    at = message.past(first, language.statements.determiners | language.grammar.articles)
    if message[at].key in language.typing.marks_a_new_role:
        return role.last if (role := role_phrase_at(message, at + 1, language)) else first
    is_a_label = language.phrase_at(message.keys, at + 1)[0] > at + 2 and not message[at + 1].capitalised  # "gift idea"
    return at + 1 if message[at].key in language.typing.marks_another and not is_a_label else first


def is_name(turn: Turn, opener: Mention) -> bool:
    """False of the first word in "hope to see Mel", "June 5 is the party" and "Baker Street is closed"."""
    message, language = turn.message, turn.language
    word, after = message[opener.first], message[opener.last]
    if opener.is_marked or opener.last > opener.first + 1 or word.possessive or not language.knows(word.key):
        return True
    if opener.possessive and language.relation_at(message.keys, opener.first):
        return True  # "dads NHS number"
    verb = _past_an_adverb(turn, opener.last)
    is_verb = language.is_finite_verb(verb) and verb not in language.naming.bare_verbs
    is_subject = is_verb or ":" in after.gap or len(names_joined_to(turn, opener)) > 1
    if is_subject or language.is_detail_phrase(message.keys, opener.last):
        return word.capitalised or language.is_name_like(word.key) or not _names_someone_later(turn, opener)
    is_a_date = word.key in language.dates.months and after.key[:1].isdigit()
    is_small = language.is_small(word.key) and not word.capitalised
    if is_a_date or is_small or after.key in language.naming.follows_a_verb:
        return False
    is_given_name = any(word.key == key_of(name).split(" ")[0] for person in opener.people for name in person.names)
    return is_given_name or not (after.capitalised or _names_someone_later(turn, opener))


def follows_a_role(turn: Turn, name: Mention, my: int) -> bool:
    """As Tom does in "my friend Tom" and "my old dentist Tom". `my` is the index of that word."""
    role = role_phrase_at(turn.message, my + 1, turn.language)
    return role is not None and role.last == name.first and not turn.message[role.last - 1].possessive


def relative_after_my(turn: Turn, me: Mention) -> Mention | None:
    """Whoever is linked as "my mum", unless the save is about who that is."""
    message = turn.message
    last = turn.language.relation_at(message.keys, me.last) if me.possessive else None
    if last is None or message[last].capitalised or names_several(message[last - 1], turn.language):
        return None
    word = message[message.past(message.past(last, turn.language.grammar.be), turn.language.statements.opens_news)]
    if word.key in turn.language.statements.naming or (word.capitalised and not message[last - 1].possessive):
        return None
    relative = linked_to_owner(turn, me.last, last)
    return replace(relative, first=me.first, start=me.start) if relative else None


def own_relative_in(turn: Turn, first: int) -> Mention | None:
    """A "nan" who has no card, and is nobody else's. What is said of her is kept on the owner's card."""
    message, language = turn.message, turn.language
    at = message.find(language.typing.own_relatives, first) if turn.caller.me_is_the_owner else len(message)
    before = message[at - 1]
    is_alone = not before.possessive and (
        language.is_verb(before.key) or before.key in language.naming.leads_to_a_person
    )
    return spanning(turn, at, at + 1, Match.OWNER) if at < len(message) and is_alone else None


def is_the_owners_too(turn: Turn, first: int) -> bool:
    """As "our anniversary" is. "Our neighbour Jane" is someone."""
    message, language = turn.message, turn.language
    is_ours = turn.caller.me_is_the_owner and message[first].key in language.naming.shared_by_the_speaker
    return is_ours and not any(language.relation_at(message.keys, at) for at in (first + 1, first + 2))


def names_our_relatives(turn: Turn, first: int) -> bool:
    """As "our kids are Ada and Ben" does. They are the owner's, and not each other's."""
    message, language = turn.message, turn.language
    is_ours = turn.caller.me_is_the_owner and message[first].key in language.naming.shared_by_the_speaker
    last = language.relation_at(message.keys, first + 1) if is_ours else None
    is_announced = last is not None and message[last].key in language.grammar.be
    return is_announced and bool(ties_in(Reading(message.from_word(first + 1), language)))


def newcomer_at(turn: Turn, first: int) -> Newcomer | None:
    word, language = turn.message[first], turn.language
    if quoted := quoted_at(turn, first):
        return Newcomer((quoted,), is_clear=True, is_subject=True)
    is_a_detail = language.is_detail_phrase(turn.message.keys, first) and not language.is_listed_name(word.key)
    last = language.phrase_at(turn.message.keys, first)[0]
    opens_a_label = last > first + 1 and not any(
        x.capitalised or language.is_verb(x.key) for x in turn.message.words[first + 1 : last]
    )
    if is_a_detail or opens_a_label or word.key in language.typing.heads_a_note or not word.key[:1].isalpha():
        return None
    if language.is_small(word.key) and not (word.capitalised and word.key in language.grammar.names_among_small_words):
        return None
    return _capitalised(turn, first) if word.capitalised else _without_capitals(turn, first)


def is_personal(turn: Turn, name: Mention) -> bool:
    """Whether what follows the name is the kind of thing that is said of a person."""
    return not Reading(turn.message.after(name.end), turn.language).topics.isdisjoint({Trait.MUNDANE, Trait.BODILY})


def is_surely_a_person(turn: Turn, name: Mention) -> bool:
    """Unless the name shows it, the rest must. "Lidl does rye bread" could be said of a person, but need not be."""
    from ..reading.lasting import Lasting, gives_a_detail, how_lasting

    language, said = turn.language, Reading(turn.message.after(name.end), turn.language)
    opener, lists = turn.message[name.first].key, language.statements
    if language.is_a_given_name(opener) or is_a_title(opener, turn.language):
        return True
    has_a_sex = not (lists.of_a_woman | lists.of_a_man).isdisjoint(said.message.keys)
    is_of_a_relative = name.possessive and language.relation_at(said.message.keys, 0) is not None
    return has_a_sex or is_of_a_relative or gives_a_detail(said) or how_lasting(said) is Lasting.PERSONAL


def needs_asking(turn: Turn, name: str) -> bool:
    """Whether a contact or a forgotten card may have this unknown name."""
    return bool(forgotten_people(turn, name) or turn.view.people_with(Key.IMPORTED, 1))


def tidied_name(turn: Turn, text: str) -> str:
    """Without quotation marks or a stray full stop. The full stop of "Jr." stays."""
    name = text.strip()
    final = name.rpartition(" ")[2]
    if final.endswith(".") and len(final) > 2 and final[:-1].casefold() not in turn.language.grammar.name_suffixes:
        name = name[:-1]
    return name[1:-1].strip() if name[:1] in ('"', "“") and name[-1:] in ('"', "”") else name


def later_newcomer(turn: Turn, first: int) -> Mention | None:
    """A capitalised name further into the sentence, as in "Met Priya at the conference"."""
    message = turn.message
    for index in range(first, min(len(message), first + _FURTHEST)):
        word = message[index]
        is_a_place = message[index - 1].key in turn.language.naming.leads_to_a_place
        if word.capitalised and not word.text.isupper() and turn.language.is_name_like(word.key) and not is_a_place:
            return unknown_at(turn, index)
    return None


def _capitalised(turn: Turn, first: int) -> Newcomer | None:
    message, language = turn.message, turn.language
    last, key = surname_end(turn.message, first + 1, turn.language), message[first].key
    is_subject = _is_subject(turn, last)
    is_labelled = is_subject or language.is_detail_phrase(message.keys, last)
    is_titled = is_a_title(key, turn.language) and last > first + 1
    looks_like_a_verb = language.naming.looks_like_a_verb.match(key) and not is_labelled
    opens_like_a_name = is_titled or (language.is_name_like(key) and not looks_like_a_verb)
    # "Yesterday Kim called" and "Met Priya" do not open with the name.
    leads_to_a_name = last > first + 1 and language.is_name_like(message[first + 1].key)
    if not opens_like_a_name and (leads_to_a_name or not is_subject):
        return None
    ends = [last]
    if not is_subject and last > first + 1 and not language.is_name_like(message[last - 1].key):
        ends.append(last - 1)  # "Priya Netflix password", or Tom Baker's
    is_clear = opens_like_a_name and len(ends) == 1 and (is_subject or not language.is_small(key))
    readings = tuple(spanning(turn, first, end, Match.UNKNOWN) for end in ends)
    return Newcomer(readings, is_clear, is_subject and opens_like_a_name)


def _without_capitals(turn: Turn, first: int) -> Newcomer | None:
    """Lower case, or a script that has no capitals."""
    message = turn.message
    language, key = turn.language, message[first].key
    if not language.is_name_like(key):
        return None
    may_be_a_verb = language.naming.unlike_a_name.match(key) and not language.is_listed_name(key)
    if may_be_a_verb and any(mention_at(turn, at, leading=False) for at in (first + 1, first + 2)):
        return None  # "hemmed Mel's trousers"
    ends: list[int] = []
    index = first
    while index < len(message) and len(ends) < _MOST_PARTS:
        index += 1
        while index < len(message) and not any(character.isspace() for character in message[index].gap):
            index += 1
        ends.append(index)
        if _is_subject(turn, index) or message[index].gap != " " or turn.language.knows(message[index].key):
            break
    if message[first].unspaced and ends[0] - first > 5:
        return None
    is_subject = _is_subject(turn, ends[-1]) and not turn.language.knows(message[first].key)
    is_clear = is_subject and len(ends) == 1 and not turn.language.is_gerund(message[first].key)
    readings = tuple(spanning(turn, first, end, Match.UNKNOWN) for end in reversed(ends))
    return Newcomer(readings, is_clear, is_subject)


def _is_subject(turn: Turn, last: int) -> bool:
    message = turn.message
    has_a_verb = turn.language.is_finite_verb(_past_an_adverb(turn, last))
    return message[last - 1].possessive or ":" in message[last].gap or has_a_verb


def _past_an_adverb(turn: Turn, at: int) -> str:
    return turn.message[turn.message.past(at, turn.language.naming.before_a_verb)].key


def _names_someone_later(turn: Turn, opener: Mention) -> bool:
    return any(found.first >= opener.last for found in known_names(turn, opener.first))


# Several names in a row


def names_joined_to(turn: Turn, mention: Mention, *, are_expected: bool = False) -> list[Mention]:
    """The list that starts with this name. Where several `are_expected`, commas between known names will do."""

    def following(name: Mention, joint: Joint) -> Mention | None:
        may_be_an_alias = turn.message[name.last].gap == "/"  # "Mel/Melanie"
        is_set_off = (joint.closes or joint.has_a_comma) and not may_be_an_alias
        is_listed = is_set_off or mention_at(turn, joint.next, leading=False)
        return _name_in_list(turn, joint.next) if is_listed and not name.possessive else None

    def is_plainly_one(names: list[Mention]) -> bool:
        return are_expected and all(name.people and not name.possessive for name in names)

    return list_from(mention, turn.message, turn.language, following, is_plainly_one)


def new_person_at(turn: Turn, index: int) -> Mention | None:
    """How a choice names someone who is to get a card: `new person "Kit"`."""
    first = turn.message.past(index, turn.language.naming.marks_someone_new)
    if first == index or (quotation := turn.message.quoted(first)) is None:
        return None
    last, end = quotation
    typed = turn.message.text[turn.message[first].start : end - 1]
    return replace(spanning(turn, index, last, Match.NEW), end=end, typed=typed, is_marked=True, possessive=False)


def sentence_from(turn: Turn, first: int) -> str:
    """The words as typed, without the quotation marks that only mark someone's name."""
    message = turn.message
    text = message.from_word(first)
    start = len(message.text.rstrip()) - len(text)
    for index in reversed(range(first, len(message))):
        name = quoted_at(turn, index)
        if name and name.start >= start and (name.people or _is_in_the_opening_list(turn, first, index)):
            opening, closing = name.start - start, (message.quoted(index) or (0, 0))[1] - 1 - start
            text = text[:opening] + text[opening + 1 : closing] + text[closing + 1 :]
    return text


def _is_in_the_opening_list(turn: Turn, first: int, index: int) -> bool:
    opener = mention_at(turn, first, leading=True) or quoted_at(turn, first)
    names = names_joined_to(turn, opener) if opener else []
    return len(names) > 1 and any(name.first == index for name in names)


def _name_in_list(turn: Turn, index: int) -> Mention | None:
    word = turn.message[index]
    if word.key in turn.language.grammar.first_person and word.key not in turn.language.naming.speaker_in_a_list:
        return None
    if mention := new_person_at(turn, index) or mention_at(turn, index, leading=False):
        return checked_for_surname(turn, mention, saving=True)
    if not word.capitalised or not turn.language.is_name_like(word.key):
        return None
    return close_at(turn, index, leading=False) or unknown_at(turn, index)
