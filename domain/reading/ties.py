"""The ways in which a line opens by tying its person to someone: "dog is", "has a dog called", "is married to"."""

from dataclasses import replace
from itertools import pairwise

from ..language.language import Language
from ..language.topics import Shape, Topic
from ..model.limits import NAME_CHARACTERS
from ..model.value import Value
from ..text.message import Message
from ..text.shapes import phone_numbers
from .names import relative_at, surname_end
from .reader import Reading

_LONGEST_OWNER, _MOST_LISTED = 3, 8
_OF_ONE_KIND = frozenset({Topic.PARENT, Topic.CHILD, Topic.PET})
ONE_OF_MANY = frozenset({Topic.FRIEND, Topic.COLLEAGUE, Topic.NEIGHBOUR, Topic.COUSIN, Topic.CLASSMATE})
"""Someone has many of each of these."""


class Tie(Value):
    relation: str
    name: str
    is_newborn: bool = False
    """Then no card from before can be theirs."""


class Role(Value):
    """What the card's own person is to someone else."""

    relation: str
    names: tuple[str, ...]
    """The ways to read whose they are: "james" may lack only its apostrophe. None for the owner."""


class _Opening(Value):
    relation: str
    at_name: int
    naming: str = ""
    """The words that announce the name, if any do."""
    is_newborn: bool = False


def tie_in(reading: Reading) -> Tie | None:
    """If the line opens by naming a relative, friend or pet."""
    opening = _opening(reading.message, reading.language)
    return _named(reading.message, opening, reading.language) if opening else None


def ties_in(reading: Reading) -> list[Tie]:
    """The same, or each of several: "kids are Alfie and Rosie", "Mel and Sam have two cats, Salt and Pepper"."""
    if tie := tie_in(reading):
        return [tie]
    return [one for one in ties_in_a_list(reading) if one.name[0].isupper()] or _ties_in_a_pair(reading)


def _ties_in_a_pair(reading: Reading) -> list[Tie]:
    """For "son is Ben and daughter is Ada". After "his", or in "son Ben and wife Ada", the second is in doubt."""
    text, language = reading.message, reading.language
    if not 0 < (joint := text.find(language.naming.joins_names, 0)) < len(text) - 1:
        return []
    parts = (text.span(0, joint), text.span(joint + 1, len(text)))
    first, second = (tie_in(Reading(part, language, reading.holder)) for part in parts)
    if first is None or second is None:
        return []
    topics = [language.topics_of(one.relation.split()) for one in (first, second)]
    are_alike = not _OF_ONE_KIND.isdisjoint(topics[0] & topics[1])
    return [first, second] if are_alike and text.keys[joint + 1] not in language.grammar.possessives else [first]


def ties_in_a_list(reading: Reading) -> list[Tie]:
    """In any letter case. None unless the names run to the end of the line."""
    text, language, lists = reading.message, reading.language, reading.language.statements
    start = text.past(reading.past_its_subjects, lists.before_several_relatives)
    start += text[start].key in language.grammar.numbers or text[start].number is not None
    start, end = _relation(text, start, language)
    if end is None or text[end - 1].possessive or not (singular := language.plain_forms(text.keys[end - 1])[1:]):
        return []
    first = text.past(end, lists.announces_several_names)
    names = [at for at in range(first, len(text)) if text.keys[at] not in language.naming.joins_names]
    is_announced = text[first - 1].key in lists.calling
    are_names = all(
        word.key.isalpha() and (language.is_name_like(word.key) or (is_announced and word.capitalised))
        for word in map(text.__getitem__, names)
    )
    are_apart = all(at > before + 1 or text[at].gap.strip() in (",", "&") for before, at in pairwise(names))
    if not (1 < len(names) <= _MOST_LISTED and are_names and are_apart) or text[names[-1]].possessive:
        return []
    topics = language.topics_of(text.keys[start:end])
    forms = (" ".join([*text.keys[start : end - 1], form]) for form in singular)
    alike = (form for form in forms if language.topics_of(form.split()) == topics)
    # One of somebody's twins is their child, and not their twin.
    relation = next(alike, None) or language.statements.one_of_several.get(text.keys[end - 1], singular[0])
    return list(dict.fromkeys(Tie(relation, text.typed(at, at + 1)) for at in names))


def tie_in_lower_case(reading: Reading) -> Tie | None:
    """For "husband is tom parker". Only a card of that name can show that the last words are one."""
    text, opening = reading.message, _opening(reading.message, reading.language)
    if opening is None or not 0 < len(text) - opening.at_name <= _LONGEST_OWNER:
        return None
    return Tie(opening.relation, text.typed(opening.at_name, len(text)))


def _tie_in_passing(reading: Reading) -> Tie | None:
    """For "met at the gate, her daughter Anika is shy". Once anyone else has come up, "her" may be theirs."""
    text, language = reading.message, reading.language
    for at in range(0 if reading.marks else _first_of_anyone_else(reading)):
        opens_a_part = at == 0 or text[at].follows_a_break
        is_theirs = opens_a_part and text.keys[at] in language.statements.theirs
        start, end = _relation(text, at + 1, language) if is_theirs else (at, None)
        if end and text[end].capitalised and not text[end - 1].possessive and language.is_name_like(text[end].key):
            opening = _Opening(text.relation(start, end), end)
            last = _name_end(text, opening, language)
            return None if text[last - 1].possessive else Tie(opening.relation, text.typed(end, last))
    return None


def likeliest_tie(reading: Reading) -> Tie | None:
    """In any of these ways."""
    return tie_in(reading) or tie_in_lower_case(reading) or _tie_in_passing(reading) or _tie_of_a_pair(reading)


def _tie_of_a_pair(reading: Reading) -> Tie | None:
    """For "Tom and Anna are married", on either card."""
    text, language, last = reading.message, reading.language, reading.past_its_subjects
    relation = language.statements.pairs.get(text.key(last)) if last else None
    joint = text.find(language.naming.joins_names, 0)
    others = [x for x in ((0, joint), (joint + 1, last)) if reading.holder.names.isdisjoint(text.keys[slice(*x)])]
    is_a_pair = relation and joint < last and not any(word.follows_a_break for word in text.words[:last])
    return Tie(relation, text.typed(*others[0])) if relation and is_a_pair and len(others) == 1 else None


def _first_of_anyone_else(reading: Reading) -> int:
    """Where the first name, relative or job stands that is not the holder's. 0 if there is none."""
    named = (x.first for x in reading.values if x.shape is Shape.PERSON and x.first)
    others = [at for at in named if reading.message.keys[at] not in reading.holder.names]
    others += [term.first for term in reading.terms if not term.topics.isdisjoint({Topic.RELATION, Topic.OCCUPATION})]
    return min(others, default=0)


def role_in(reading: Reading) -> Role | None:
    """For "is my mum", "my daughter, born in May", "is Mel's husband" and "moved in, she's my new housemate"."""
    text, lists = reading.message, reading.language.statements
    first = text.past(reading.past_its_subjects, lists.may_open_a_role | lists.opens_a_shared_role)
    first = text.past(first, lists.opens_news)
    if role := _role_at(reading, first) or _role_of(reading, first) or _bare_role(reading):
        return role
    at = text.find(lists.may_open_a_role - lists.is_, 1)
    is_still_of_them = at < len(text) and "," in text[at].gap and at <= _first_of_anyone_else(reading)
    return _role_at(reading, at + 1) if is_still_of_them else None


def _bare_role(reading: Reading) -> Role | None:
    """By itself, "flatmate" or "friend from school" says what they are to the owner. "Wife" or "twins" does not."""
    text, language = reading.message, reading.language
    end = language.relation_at(text.keys, 0)
    if (
        end is None
        or {*ONE_OF_MANY, Topic.HOUSEMATE}.isdisjoint(language.topics_of(text.keys[:end]))
        or reading.holder.is_the_owner
    ):
        return None
    final, after = text[end - 1], text[end]
    is_all = (
        not after.key
        or (after.follows_a_break and not after.capitalised)
        or after.key in language.statements.follows_a_bare_role
    )
    return (
        Role(text.relation(0, end), ()) if is_all and not (final.possessive or language.is_s_form(final.key)) else None
    )


def _role_at(reading: Reading, first: int) -> Role | None:
    text, language, lists = reading.message, reading.language, reading.language.statements
    for start in range(first + 1, first + 1 + _LONGEST_OWNER):
        at, end = _relation(text, start, language)
        if end is None or text[end - 1].possessive or not language.names_in(text.keys[at:end]):
            continue
        if text[end].key and not text[end].gap.strip() and text[end].key not in lists.follows_a_role:
            return None
        whose, relation = text.key(first, start), text.relation(at, end)
        relation = language.plain_forms(relation)[-1] if reading.past_its_subjects else relation
        if whose in language.grammar.mine:
            return Role(relation, ())
        bare = whose if text[start - 1].possessive else whose.removesuffix(language.naming.bare_possessive)
        is_possessive = text[start - 1].possessive or bare != whose
        return Role(relation, (bare, whose)) if is_possessive and not language.is_small(text.keys[first]) else None
    return None


def _role_of(reading: Reading, first: int) -> Role | None:
    """For "is the sister of Tom" and "is friends with Sam", with no more said."""
    text, language = reading.message, reading.language
    start = text.past(first, language.grammar.articles)
    end = language.relation_at(text.keys[: len(text) - 2], start)
    if not first or end is None or text[end].key not in language.statements.leads_to_whose_role:
        return None
    names = text.words[end + 1 :]
    is_a_name = len(names) <= 2 and all(x.capitalised and language.is_name_like(x.key) for x in names)
    relation = language.plain_forms(text.relation(start, end))[-1]
    return Role(relation, (text.key(end + 1),)) if is_a_name and not names[-1].possessive else None


def professional_in(reading: Reading) -> Tie | None:
    """For "dentist is Dr Patel"."""
    text, language = reading.message, reading.language
    start = text.past(0, language.statements.new)
    end = language.occupation_at(text.keys, start)
    opening = _after_its_word(text, start, end, language) if end and text[end].key in language.statements.is_ else None
    if opening:
        opening = replace(opening, at_name=text.past(opening.at_name, language.statements.opens_news))
    return _named(text, opening, language) if opening else None


def _opening(text: Message, language: Language) -> _Opening | None:
    lists = language.statements
    verb = text.past(0, lists.female | lists.male)
    if (first := text.past(verb, lists.has_a)) > verb:
        return _had(text, first, language)
    if (born := text.past(verb, lists.gave_birth_to)) > verb:
        baby = _had(text, born - 1, language)
        return baby and replace(baby, relation=lists.grows_into.get(baby.relation, baby.relation), is_newborn=True)
    first = text.past(verb, lists.is_)
    if (at_name := text.past(first, lists.couples)) > first:
        return _Opening(lists.couples[text.key(first, at_name)], at_name)
    start, end = _relation(text, text.past(0, language.grammar.possessives), language)
    opening = _after_its_word(text, start, end, language) if end else None
    if opening and opening.naming in lists.also_a_verb:
        return None if language.topics_of(text.keys[start:end]).isdisjoint({Topic.PET, Topic.CHILD}) else opening
    return opening


def _relation(text: Message, start: int, language: Language) -> tuple[int, int | None]:
    role = relative_at(text, start, language)
    return (role.first, role.last) if role else (start, None)


def _after_its_word(text: Message, start: int, end: int, language: Language) -> _Opening | None:
    relation, at_name = text.relation(start, end), text.past(end, language.statements.announces_a_name)
    if at_name > end:
        return _Opening(relation, at_name, text.key(end, at_name))
    return None if text[end - 1].possessive else _Opening(relation, text.past(end, language.statements.is_))


def _had(text: Message, first: int, language: Language) -> _Opening | None:
    start, end = _relation(text, first, language)
    if end is None or text[end - 1].possessive:
        return None
    relation = text.relation(start, end)
    if text[end].key in language.statements.calling:
        return _Opening(relation, end + 1, min(language.statements.surely_announces))
    return _Opening(relation, end) if text[end].gap in (", ", ": ") else None


def _named(text: Message, opening: _Opening, language: Language) -> Tie | None:
    first, last = opening.at_name, _name_end(text, opening, language)
    if last == first or text[last - 1].possessive or len(name := text.typed(first, last)) > NAME_CHARACTERS:
        return None
    ends_there = last == len(text) or text[last].follows_a_break or text[last].gap in (",", ".")
    ends_there = ends_there or _is_a_phone(text.from_word(last))
    is_named = ends_there and _is_a_name(text, opening, last, language)
    return Tie(opening.relation, name, opening.is_newborn) if is_named else None


def _is_a_phone(words: str) -> bool:
    return bool(phone_numbers(words)) and not any(map(str.isalpha, words))


def _is_a_name(text: Message, opening: _Opening, last: int, language: Language) -> bool:
    lists, words = language.statements, text.words[opening.at_name : last]
    needs_a_capital = opening.naming in lists.naming - lists.calling or opening.naming in lists.also_a_verb
    if any(language.is_name_like(x.key) and not x.text.isupper() for x in words) and (
        words[0].capitalised or not needs_a_capital
    ):
        return True
    is_a_time = Topic.TIME_WORD in language.topics_of([word.key for word in words])
    if not opening.naming or is_a_time or all(word.text.isupper() for word in words):
        return False
    # Anything can be a pet's name, but "name is unknown" gives none.
    is_common = language.has_a_form_in(language.vocabulary.common, words[0].key)
    return words[0].capitalised or (opening.naming in lists.surely_announces and not is_common)


def _name_end(text: Message, opening: _Opening, language: Language) -> int:
    first = opening.at_name
    if not text[first].capitalised:
        is_announced = opening.naming and text[first].key[:1].isalpha() and not language.is_small(text[first].key)
        return first + 1 if is_announced else first
    return surname_end(text, first + 1, language)
