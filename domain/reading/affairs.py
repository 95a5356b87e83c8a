"""What stays open between the owner and someone, such as a promise or a loan, and the deeds that close it."""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum, StrEnum, auto
from itertools import pairwise, takewhile

from ..model.value import Value
from .appointed import When, when_of
from .outline import NAME, NAMES, Part, is_a_name, is_a_reference, outline_of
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


class Fit(IntEnum):
    """How well a deed fits something open."""

    NOT = auto()
    MAYBE = auto()
    IN_PART = auto()
    BARELY = auto()
    """Nothing speaks against it, so it closes the thing unless another fits as well."""
    PLAINLY = auto()


class Gist(Value):
    acts: tuple[str, ...] = ()
    """What its verb does, the narrowest first."""
    things: frozenset[str] = frozenset()
    """The stems of what it is about."""
    amount: float | None = None
    others: tuple[frozenset[str], ...] = ()
    """The stems of each further thing in a list: the chairs of "the table and six chairs"."""
    references: frozenset[str] = frozenset()
    """The 1044 of "invoice 1044"."""
    reaches_another: bool = False
    """Someone other than the holder is rung or met: "ring Mel's mum"."""

    @property
    def all_things(self) -> frozenset[str]:
        return self.things.union(*self.others)


class Affair(Value):
    matter: Matter
    gist: Gist
    when: When
    is_money: bool = False
    hints_at_a_time: bool = False
    may_be_a_thing: bool = False
    """As what is owed in "owes me the report" is, though not in "owes me the fare"."""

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
    may_fall_short: bool = False
    """As "rang but no answer" does."""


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


def gist_of(reading: Reading, first: int = 0, last: int | None = None, amount: float | None = None) -> Gist:
    """Its verb is the first that is no part of a wording such as "remind me to"."""
    text, language, lists = reading.message, reading.language, reading.language.keeping
    dated = {at for one in reading.periods for at in range(one.first, one.last)}
    acts, things, index = tuple[str, ...](), set[str](), first
    while index < (len(text) if last is None else last):
        key, (act, past) = text.keys[index], _act_at(reading, index)
        is_idle = index in dated or key[0].isdigit() or key in lists.currency or is_a_name(reading, index)
        is_light = language.is_light(key) and not language.has_a_form_in(lists.also_things, key)
        is_a_verb = (
            language.is_verb(key)
            and text[index - 1].key not in language.statements.no_lead_in - language.grammar.adverbs
        )
        if not acts and not is_idle and (act or (is_a_verb and not language.has_a_form_in(lists.frame, key))):
            acts = act or (language.stem(key),)
        elif not (is_idle or is_light or language.has_a_form_in(lists.frame, key)):
            things.add(language.stem(key))
        index = past
    references = frozenset(text.keys[at].lstrip("#") for at in range(first, index) if is_a_reference(reading, at))
    return Gist(acts, frozenset(things), amount, references=references)


def fit(affair: Affair, deed: Deed) -> Fit:
    return min(_fit(affair, deed), Fit.IN_PART if deed.may_fall_short else Fit.PLAINLY)


def _fit(affair: Affair, deed: Deed) -> Fit:
    ours, theirs = affair.gist, deed.gist
    if ours.references and theirs.references and ours.references.isdisjoint(theirs.references):
        return Fit.NOT
    if affair.matter in DEBTS and affair.is_money:
        return _as_a_payment(affair, deed)
    if affair.matter in LOANS:
        return _as_a_return(ours, deed)
    if affair.matter is Matter.GIFT_IDEA:
        # An idea has no verb, though "skates" or "paints" may have been taken for one.
        idea = ours.things or frozenset(ours.acts[:1])
        is_a_present = deed.doing in (Doing.GIFT_GIVEN, Doing.BOUGHT_FOR)
        is_named = 2 * len(idea & theirs.things) >= max(len(idea), 1)
        return Fit.NOT if not is_named else Fit.PLAINLY if is_a_present else Fit.MAYBE
    is_the_owners = affair.matter not in (Matter.THEIR_PROMISE, Matter.OWED)
    if affair.when.repeat or affair.matter is Matter.IN_TOUCH or (deed.is_theirs if is_the_owners else deed.is_mine):
        return Fit.NOT
    return _as_a_task(ours, deed)


def _as_a_return(loan: Gist, deed: Deed) -> Fit:
    """Of several things that were lent, each must have come back."""
    is_back, named = deed.doing is Doing.GIVEN_BACK, deed.gist.all_things
    if loan.things.isdisjoint(named) or not (is_back or deed.says_done):
        return Fit.BARELY if is_back and not deed.gist.things else Fit.NOT
    lent = [loan.things.difference(*loan.others), *loan.others]
    return Fit.IN_PART if any(one and one.isdisjoint(named) for one in lent) else Fit.PLAINLY


def _as_a_task(task: Gist, deed: Deed) -> Fit:
    shared, acts = task.things & deed.gist.things, deed.gist.acts
    is_the_same_act = bool(task.acts) and task.acts[0] in acts
    is_alike = not set(task.acts).isdisjoint(acts)
    has_more = any(one and one.isdisjoint(deed.gist.all_things) for one in task.others)
    if has_more and is_alike and not deed.says_done:
        return Fit.IN_PART  # "ring Mel and send her the photos"
    if shared and (is_alike or deed.says_done or (not task.acts and 2 * len(shared) >= len(task.things))):
        return Fit.PLAINLY
    is_another = task.reaches_another or deed.gist.reaches_another
    if is_the_same_act and not (task.things and deed.gist.things) and not is_another:
        return Fit.BARELY
    return Fit.MAYBE if shared or is_the_same_act else Fit.NOT


def _as_a_payment(debt: Affair, deed: Deed) -> Fit:
    """Money is never added up, so two parts that make the whole leave it open."""
    ways = (Doing.PAID_ME if debt.matter is Matter.OWED else Doing.PAID_THEM, Doing.SETTLED)
    owed, paid, shared = debt.gist.amount, deed.gist.amount, debt.gist.things & deed.gist.things
    if deed.doing not in ways:
        is_by_the_debtor = not deed.is_mine if debt.matter is Matter.OWED else deed.is_mine
        is_handed_over = debt.may_be_a_thing and deed.hands_over and debt.gist.things <= deed.gist.things
        return Fit.PLAINLY if shared and (deed.says_done or (is_handed_over and is_by_the_debtor)) else Fit.NOT
    if deed.is_whole is False or (not deed.is_whole and owed and paid and paid < owed):
        return Fit.IN_PART
    is_all = deed.doing is Doing.SETTLED or (deed.is_whole and not paid and not deed.gist.things)
    if shared or is_all or (owed and owed == paid):
        return Fit.PLAINLY
    return Fit.MAYBE if deed.gist.references or (deed.gist.things and debt.gist.things) else Fit.BARELY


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
    return Affair(matter, _gist_from(reading, part), when, is_money, is_timed, may_be_a_thing)


def _gist_from(reading: Reading, part: Part, last: int | None = None) -> Gist:
    gist = gist_of(reading, part.first, last, part.amount)
    is_another = bool(gist.things and reading.language.keeping.reaches_another.search(part.said))
    return replace(gist, others=_listed_after(reading, part), reaches_another=is_another)


def _listed_after(reading: Reading, part: Part) -> tuple[frozenset[str], ...]:
    """The things in the parts that "and" adds, and that open with no subject or deed of their own."""
    keys, language = reading.message.keys, reading.language

    def is_listed(one: Part) -> bool:
        opening = keys[one.first : one.first + 1]
        is_a_clause = is_past_tense(opening, language) or not language.keeping.lead_in.isdisjoint(opening)
        return keys[one.first - 1] in language.naming.joins_names and not (is_a_clause or is_a_name(reading, one.first))

    listed = takewhile(is_listed, (one for one in outline_of(reading) if one.first > part.first))
    # Each is read from the verb on, or "chairs" would be taken for one.
    so_far = (gist_of(reading, part.first, one.last).things for one in (part, *listed))
    return tuple(after - before for before, after in pairwise(so_far))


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
    says_done = any(part.fits(lists.says_done) for part in parts if not _is_in_doubt(reading, part))
    for part in (part for part in parts if _is_done(reading, part) or (says_done and part is parts[0])):
        said = part.said.split()
        is_mine = said[0] in reading.language.statements.speaker or NAME in said[1:] or NAMES in said[1:]
        is_to_me = not reading.language.statements.speaker_as_an_object.isdisjoint(said[1:])
        is_theirs = not is_mine and not reading.holder.is_the_owner and is_to_me
        words = text.keys[part.first :]
        is_whole = (
            True if not lists.in_full.isdisjoint(words) else False if not lists.in_part.isdisjoint(words) else None
        )
        doing = next((one for one in Doing if part.fits(getattr(lists, one))), None)
        gist = _gist_from(reading, part, part.last)
        may_fall_short = lists.falls_short.search(text.key(part.first + 1)) is not None
        yield Deed(
            doing, gist, is_mine, is_theirs, says_done, is_whole, lists.handing_over in gist.acts, may_fall_short
        )


def _is_done(reading: Reading, part: Part) -> bool:
    """It tells of something that has happened."""
    lists = reading.language.keeping
    verb = next((key for key in part.said.split() if key not in lists.lead_in and key not in (NAME, NAMES)), "")
    is_past = is_past_tense([verb], reading.language) and not any(part.fits(getattr(lists, one)) for one in Matter)
    if any(
        part.fits(one) for one in (lists.says_done, lists.settled, lists.paid_me, lists.paid_them, lists.given_back)
    ):
        return not _is_in_doubt(reading, part) or part.fits(lists.paid_me) or part.fits(lists.paid_them)
    return (is_past or part.fits(lists.contact)) and not _is_in_doubt(reading, part)


def _is_in_doubt(reading: Reading, part: Part) -> bool:
    marks = (mark for at, mark in reading.marks.items() if part.first <= at < part.last)
    return any(not mark.effects.isdisjoint({Effect.DENIAL, Effect.DOUBT}) for mark in marks)


def _act_at(reading: Reading, index: int) -> tuple[tuple[str, ...], int]:
    text, acts = reading.message, reading.language.keeping.acts
    if found := acts.get(text.key(index, index + 2)):
        return tuple(found.split()), index + 2 if index + 1 < len(text) else index + 1
    forms = (acts[form] for form in reading.language.plain_forms(text.keys[index]) if form in acts)
    return tuple(next(forms, "").split()), index + 1
