"""What stays open between the owner and someone, such as a promise or a loan, and the deeds that close it."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum, auto
from itertools import takewhile

from ..model.value import Value
from .appointed import When, when_of
from .gist import Fit, Gist, gist_of, task_verb_in
from .outline import NAME, NAMES, SUM, Part, is_a_name, outline_of
from .reader import Reading
from .terms import Effect
from .verbs import is_past_tense


class Matter(StrEnum):
    """Each has its wordings in the language under its own name. The first that fits counts."""

    REMINDER = auto()
    IN_TOUCH = auto()
    FOLLOW_UP = auto()
    PROMISE = auto()
    THEIR_PROMISE = auto()
    OWED = auto()
    OWING = auto()
    LENT = auto()
    BORROWED = auto()
    GIFT_IDEA = auto()
    TASK = auto()


TO_DO = frozenset({Matter.REMINDER, Matter.FOLLOW_UP, Matter.PROMISE, Matter.TASK})
DEBTS, LOANS = frozenset({Matter.OWED, Matter.OWING}), frozenset({Matter.LENT, Matter.BORROWED})


class Doing(StrEnum):
    """The same for deeds."""

    PAID_THEM = auto()
    PAID_ME = auto()
    SETTLED = auto()
    GIVEN_BACK = auto()
    GIFT_GIVEN = auto()
    BOUGHT_FOR = auto()


_PRESENTS = frozenset({Doing.GIFT_GIVEN, Doing.BOUGHT_FOR})


class Affair(Value):
    matter: Matter
    gist: Gist
    when: When
    is_money: bool = False
    hints_at_a_time: bool = False
    may_be_a_thing: bool = False
    """As what is owed in "owes me the report" is, though not in "owes me the fare"."""
    has_several_sums: bool = False

    @property
    def is_for_the_agenda(self) -> bool:
        when = self.when
        return self.matter in TO_DO or self.matter is Matter.IN_TOUCH or bool(when.day or when.unread)


class Deed(Value):
    doing: Doing | None
    gist: Gist
    is_mine: bool
    is_theirs: bool
    """Both are false where the words leave it open."""
    says_done: bool
    is_whole: bool | None
    """For a payment, if the words say."""
    hands_over: bool
    is_for_something: bool
    may_fall_short: bool
    """As "rang but no answer" does."""
    names_a_party: bool
    """As "paid me" and "paid Mel" do. With none, the line may tell of what they did on their own."""
    is_of_my_thing: bool
    is_of_their_thing: bool
    """As "gave Mel her book back" is."""


def matter_in(reading: Reading) -> tuple[Matter, Part] | None:
    lists = reading.language.keeping
    found = ((matter, part) for part in outline_of(reading) for matter in Matter if part.fits(getattr(lists, matter)))
    return next(found, None)


def affair_of(reading: Reading) -> Affair | None:
    return reading.language.remembered(_affair, reading)


def deeds_in(reading: Reading) -> list[Deed]:
    return reading.language.remembered(_deeds, reading)


def may_be_a_deed(reading: Reading) -> bool:
    return any(_is_done(reading, part) for part in outline_of(reading))


def fit(affair: Affair, deed: Deed) -> Fit:
    return min(_fit(affair, deed), Fit.IN_PART if deed.may_fall_short else Fit.PLAINLY)


def _fit(affair: Affair, deed: Deed) -> Fit:
    ours, theirs = affair.gist, deed.gist
    if ours.references and theirs.references and ours.references.isdisjoint(theirs.references):
        return Fit.NOT
    if affair.matter in DEBTS and affair.is_money:
        return _as_a_payment(affair, deed)
    if affair.matter in LOANS:
        is_the_other_way = deed.is_of_their_thing if affair.matter is Matter.LENT else deed.is_of_my_thing
        return min(_as_a_return(ours, deed), Fit.MAYBE if is_the_other_way else Fit.PLAINLY)
    if affair.matter is Matter.GIFT_IDEA:
        return min(ours.told_in(theirs), Fit.PLAINLY if deed.doing in _PRESENTS else Fit.MAYBE)
    is_the_owners = affair.matter not in (Matter.THEIR_PROMISE, Matter.OWED)
    if affair.when.repeat or affair.matter is Matter.IN_TOUCH or (deed.is_theirs if is_the_owners else deed.is_mine):
        return Fit.NOT
    is_by_either = is_the_owners and not (deed.names_a_party or deed.says_done)  # "Mel asked about my knee"
    # A reminder is on one card, however many it names.
    leaves_someone_out = affair.matter is Matter.REMINDER and not ours.company <= theirs.company
    return min(
        _as_a_task(ours, deed), Fit.MAYBE if is_by_either else Fit.IN_PART if leaves_someone_out else Fit.PLAINLY
    )


def _as_a_return(loan: Gist, deed: Deed) -> Fit:
    is_back = deed.doing is Doing.GIVEN_BACK
    if is_back and not deed.gist.nouns:
        return Fit.BARELY
    named = max(loan.told_in(deed.gist), Fit.MAYBE if is_back else Fit.NOT)  # "my book" may be the copy of Emma
    return min(named, Fit.PLAINLY if is_back or deed.says_done else Fit.MAYBE)


def _as_a_task(task: Gist, deed: Deed) -> Fit:
    """With no verb, as in "promised Mel a reference", it is to hand the thing over."""
    told, named = deed.gist, task.told_in(deed.gist)
    is_alike = not set(task.acts).isdisjoint(told.acts) if task.acts else deed.hands_over
    if named is not Fit.NOT:
        return min(named, Fit.PLAINLY if is_alike or deed.says_done else Fit.MAYBE)
    if not task.acts or task.acts[0] not in {*told.acts, *told.things}:
        return Fit.NOT
    is_bare = task.acts[0] in told.acts and not (task.objects or told.objects or (task.nouns and told.nouns))
    return Fit.BARELY if is_bare else Fit.MAYBE


def _as_a_payment(debt: Affair, deed: Deed) -> Fit:
    """Money is never added up, so two parts that make the whole leave it open."""
    ways = (Doing.PAID_ME if debt.matter is Matter.OWED else Doing.PAID_THEM, Doing.SETTLED)
    owed, paid, named = debt.gist.amount, deed.gist.amount, debt.gist.told_in(deed.gist)
    if deed.doing not in ways:
        is_by_the_debtor = not deed.is_mine if debt.matter is Matter.OWED else deed.is_mine
        is_handed_over = debt.may_be_a_thing and deed.hands_over and is_by_the_debtor
        return named if deed.says_done or is_handed_over else Fit.NOT
    is_less = (owed and paid and paid < owed) or (debt.has_several_sums and (paid or deed.gist.nouns))
    if deed.is_whole is False or (is_less and not deed.is_whole):
        return Fit.IN_PART
    if named is Fit.PLAINLY or deed.doing is Doing.SETTLED or (deed.is_whole and not paid and not deed.gist.nouns):
        return Fit.PLAINLY
    if deed.is_for_something and not deed.names_a_party:
        return Fit.MAYBE  # "paid £20 for a haircut"
    if owed and owed == paid:
        return Fit.PLAINLY
    is_another = deed.gist.references or deed.gist.objects or (deed.gist.nouns and debt.gist.nouns)  # "paid a visit"
    return Fit.MAYBE if is_another else Fit.BARELY


def _affair(reading: Reading) -> Affair | None:
    text, lists = reading.message, reading.language.keeping
    if (found := matter_in(reading) or _errand_in(reading)) is None:
        return None
    matter, part = found
    when = when_of(reading, 0 if matter is Matter.REMINDER else part.first)
    has_a_deadline = not reading.language.dates.leads_to_a_return.isdisjoint(text.keys)
    if matter is Matter.GIFT_IDEA or (matter in DEBTS | LOANS and not has_a_deadline):
        when = When()
    is_money = matter in DEBTS and not lists.owes_a_thing.search(part.said)
    is_timed = lists.hints_at_a_time.search(part.said) is not None
    may_be_a_thing = part.amount is None and lists.may_owe_a_thing.search(part.said) is not None
    sums = sum(one.said.split().count(SUM) for one in outline_of(reading))
    is_a_thing = is_money or matter in {*LOANS, Matter.GIFT_IDEA}  # so "chairs" and "skates" are no verbs
    said = _announced_by(reading, part)
    words = range((said if matter is Matter.GIFT_IDEA else part).first, len(text))
    gist = gist_of(
        reading, words, None if is_a_thing else task_verb_in(reading, words), _end_of_its_list(reading, said)
    )
    return Affair(matter, replace(gist, amount=part.amount), when, is_money, is_timed, may_be_a_thing, sums > 1)


def _announced_by(reading: Reading, part: Part) -> Part:
    """The skates of "gift idea for Mel: skates". With no colon, the part itself."""
    after = (one for one in outline_of(reading) if one.first == part.last and ":" in reading.message[one.first].gap)
    return next(after, part)


def _end_of_its_list(reading: Reading, part: Part) -> int:
    """Past the parts that "and" adds, and that open with no subject or deed of their own."""
    keys, language = reading.message.keys, reading.language

    def is_listed(one: Part) -> bool:
        opening = keys[one.first : one.first + 1]
        is_a_clause = is_past_tense(opening, language) or not language.keeping.lead_in.isdisjoint(opening)
        return keys[one.first - 1] in language.naming.joins_names and not (is_a_clause or is_a_name(reading, one.first))

    later = (one for one in outline_of(reading) if one.first > part.first)
    return [part, *takewhile(is_listed, later)][-1].last


def _errand_in(reading: Reading) -> tuple[Matter, Part] | None:
    """As "send the figures by Monday" and "to ring on Friday" are: the plain form of a verb, and a day to come."""
    text, language = reading.message, reading.language
    at = text.past(0, language.statements.leads_to_a_purpose)
    key, parts = text[at].key, outline_of(reading)
    is_an_order = key in language.keeping.acts and not language.is_finite_verb(key) and not language.is_detail(key)
    is_an_order = is_an_order and text[language.phrase_at(text.keys, at)[0]].key not in language.grammar.be  # book club
    is_to_come = is_an_order and (at or any(one.period.first >= reading.day for one in reading.periods))
    is_a_meeting = bool(parts) and not at and parts[0].fits(language.keeping.may_be_contact)  # "call with Mel"
    return (Matter.TASK, parts[0]) if parts and is_to_come and not is_a_meeting else None


def _deeds(reading: Reading) -> list[Deed]:
    return list(_each_deed(reading))


def _each_deed(reading: Reading) -> Iterator[Deed]:
    text, lists, parts = reading.message, reading.language.keeping, outline_of(reading)
    speaker, me = reading.language.statements.speaker, reading.language.statements.speaker_as_an_object
    ours = reading.language.statements.ours
    says_done = any(part.fits(lists.says_done) for part in parts if not _is_in_doubt(reading, part))
    has_a_party = any(not {NAME, NAMES, *speaker, *me}.isdisjoint(part.said.split()) for part in parts)
    for part in (part for part in parts if _is_done(reading, part) or (says_done and part is parts[0])):
        said, words = part.said.split(), text.keys[part.first :]
        first_party = next((word for word in said[1:] if word in (NAME, NAMES, *me)), "")  # "sent me his deck"
        is_mine = said[0] in speaker or first_party in (NAME, NAMES)
        told, verb = range(part.first, _end_of_its_list(reading, part)), _its_verb(reading, part)
        gist = gist_of(reading, told, task_verb_in(reading, told) if verb is None else verb)
        is_whole, is_of_my_thing = not lists.in_full.isdisjoint(words), not ours.isdisjoint(said)
        yield Deed(
            doing=next((one for one in Doing if part.fits(getattr(lists, one))), None),
            gist=replace(gist, amount=part.amount),
            is_mine=is_mine,
            is_theirs=not is_mine and not reading.holder.is_the_owner and not me.isdisjoint(said[1:]),
            says_done=says_done,
            is_whole=is_whole if is_whole or not lists.in_part.isdisjoint(words) else None,
            hands_over=not lists.handing_over.isdisjoint(gist.acts),
            is_for_something=any(noun.lead not in lists.leads_to_a_means for noun in gist.nouns),
            may_fall_short=lists.falls_short.search(text.key(part.first)) is not None,
            names_a_party=has_a_party or reading.holder.is_the_owner,
            is_of_my_thing=is_of_my_thing,
            is_of_their_thing=is_mine and not is_of_my_thing and lists.has_their_thing.search(part.said) is not None,
        )


def _its_verb(reading: Reading, part: Part) -> int | None:
    """Its first past form, as in "rang Mel" and "table booked for Mel", or else the verb that "managed to" leads to."""
    text, language, lists = reading.message, reading.language, reading.language.keeping
    for at in range(part.first, part.last):
        if (past := text.past(at, lists.leads_to_a_deed)) > at and past < part.last:
            return past
        key, before = text.keys[at], text[at - 1].key if at > part.first else ""
        if key in language.dates.present_tense or before in language.grammar.be:
            break
        is_a_noun = is_a_name(reading, at) or before in language.statements.before_a_noun
        if language.is_past_form(key) and not is_a_noun and key not in lists.lead_in:
            return None if language.statements.not_actual.search(text.key(part.first, at)) else at
    return None


def _is_done(reading: Reading, part: Part) -> bool:
    """It tells of something that has happened."""
    lists = reading.language.keeping
    if any(
        part.fits(one) for one in (lists.says_done, lists.settled, lists.paid_me, lists.paid_them, lists.given_back)
    ):
        return not _is_in_doubt(reading, part) or part.fits(lists.paid_me) or part.fits(lists.paid_them)
    is_past = _its_verb(reading, part) is not None and not any(part.fits(getattr(lists, one)) for one in Matter)
    return (is_past or part.fits(lists.contact)) and not _is_in_doubt(reading, part)


def _is_in_doubt(reading: Reading, part: Part) -> bool:
    marks = (mark for at, mark in reading.marks.items() if part.first <= at < part.last)
    return any(not mark.effects.isdisjoint({Effect.DENIAL, Effect.DOUBT}) for mark in marks)
