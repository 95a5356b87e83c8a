"""What a language must supply besides its topic words. Each class is a file in its folder, and each field a list there.

The code knows a list only by its name here. docs/language.md says how the files are written.
"""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import chain
from typing import Any

from .topics import Entries, items
from .wordings import Wordings

Words = frozenset[str]
"""Folded words, or phrases of them."""
Table = Mapping[str, str]
"""What each word stands for."""
Numbers = Mapping[str, int]
Regex = re.Pattern[str]
"""A regular expression, matched against text as it was typed. Its rows are joined with nothing between them."""
Rewrites = tuple[tuple[Regex, tuple[str, ...]], ...]

_BORROWED = re.compile(r"<(\w+)>")


class _List:
    """Made when it is first used, since one message needs few of them."""

    def __init__(self, name: str, kind: object) -> None:
        self._name, self._kind = name, kind

    def __get__(self, lists: "WordLists", _owner: type) -> object:
        setattr(lists, self._name, value := _READERS[self._kind](lists.texts[self._name]))
        return value


class WordLists:
    """Each annotated field is filled from the entry of that name, where `<name>` borrows an earlier one or `base`'s."""

    def __init__(self, entries: Entries, base: "WordLists | None" = None) -> None:
        self.texts: dict[str, str] = dict(base.texts) if base else {}
        self._kinds = type(self).__annotations__
        for name, text in (field for section in entries.values() for field in section.items()):
            is_a_pattern = self._kinds.get(name) == Wordings
            self.texts[name] = _BORROWED.sub(lambda found: self._borrow(found[1], inline=is_a_pattern), text)  # noqa: B023

    def __init_subclass__(cls) -> None:
        for name, kind in cls.__annotations__.items():
            setattr(cls, name, _List(name, kind))

    def _borrow(self, name: str, *, inline: bool) -> str:
        return f"(?:{_alternatives(self.texts[name])})" if inline else self.texts[name]


def _words(text: str) -> Words:
    listed = set(items(text))
    taken_out = {word for word in listed if word.startswith("-")}
    return frozenset(listed - taken_out - {word[1:] for word in taken_out})


def _table(text: str) -> dict[str, str]:
    pairs = (item.split(" = ") for item in items(text))
    return {word.strip(): meaning for meaning, words in pairs for word in words.split("/")}


def _alternatives(text: str) -> str:
    return " ".join(text.replace("|\n", "|").split()).replace(", ", "|")


def _rewrites(text: str) -> Rewrites:
    rules = (row.partition(" =") for row in text.strip().split("\n"))
    return tuple((re.compile(word), tuple(forms.split())) for word, _, forms in rules)


_READERS: dict[object, Callable[[str], Any]] = {
    str: str.strip,
    Words: _words,
    Table: _table,
    Numbers: lambda text: {word: int(number) for word, number in _table(text).items()},
    Wordings: lambda text: Wordings(_alternatives(text)),
    Regex: lambda text: re.compile(text.replace("\n", "")),
    Rewrites: _rewrites,
}


class Grammar(WordLists):
    """The closed classes of words, and the forms that a word takes. Any other file may borrow from this one."""

    stemmer: str
    stemmers_differ_on: Words
    irregular_pasts: Table
    irregular: Table
    endings: Rewrites
    plural_letters: Words
    plural: Wordings
    gerund: Wordings
    s_form: Wordings
    past_auxiliaries: Words
    regular_past: Wordings
    opens_in_other_languages: Words
    in_other_languages_too: Words
    only_english: Words
    doer_ending: str
    be: Words
    have: Words
    auxiliaries: Words
    question_words: Words
    articles: Words
    possessives: Words
    mine: Words
    first_person: Words
    third_person: Words
    third_person_plural: Words
    negations: Words
    prepositions: Words
    conjunctions: Words
    adverbs: Words
    small_words: Words
    numbers: Numbers
    titles: Words
    family_titles: Words
    name_suffixes: Words
    name_particles: Words
    opens_a_description: Words
    names_among_small_words: Words


class Vocabulary(WordLists):
    """Ordinary words that name no topic. They tell a name from a word, and a statement from a question."""

    verbs: Words
    past_like_present: Words
    common: Words
    names: Words
    names_ending_in_s: Words
    light: Words
    empty: Words
    describes_a_relation: Words
    ends_a_relation: Words
    hints_at: Table

    @cached_property
    def ordinary(self) -> Words:
        return self.verbs | self.common | self.light | self.names


class GivenNames(WordLists):
    women: Words
    men: Words
    others: Words


class Dates(WordLists):
    """Dates as they are written, and the words that say when a line holds."""

    months: Numbers
    month_names: str
    plain_date: str
    doubtful_months: Words
    leads_to_a_date: Words
    ordinal_endings: Words
    inside_a_date: Words
    spelt: Numbers
    ordinals: Numbers
    moves_a_plan: Words
    moves: Words
    cancels_a_day: Words
    reschedules: Words
    marks_a_new_day: Words
    gives_up_a_day: Wordings
    joins_two_days: Words
    leads_to_its_end: Words
    departs: Words
    arrives: Words
    says_nothing_of_a_stay: Words
    before_an_age: Words
    leads_to_a_day: Words
    week_of: Words
    follows_a_day: Words
    other_calendar: Wordings

    weekdays: Numbers
    doubtful_weekdays: Numbers
    any_weekday: Numbers
    near_days: Numbers
    steps: Numbers
    before_no_step: Words
    leads_to_a_weekday: Words
    before_no_day: Words
    appointments: Words
    looks_ahead: Wordings
    leads_to_a_deadline: Words
    starts_a_repeat: Words
    leads_to_a_return: Words
    named_days: Table
    leads_to_a_subject: Words
    the_weekend: Words
    edges: Numbers
    ends_of: Table
    looks_back: Words
    whole_units: Table
    units: Table
    after_a_weekday: Table
    rough_counts: Numbers
    ahead: Words
    ago: Words
    after_next: Words
    stays: Words
    opens_a_stay: Words
    comes_and_goes: Words
    opens_a_range: Words
    leads_to_a_length: Words
    leads_to_its_length: Words
    from_now: Words
    counts_from: Words
    before: Words
    after: Words
    onwards: Words
    the_eve: Words
    final: Words
    within: Words
    of_any_month: Words
    thirds: Numbers
    same_time: Words
    leads_into_a_year: Words
    links_dates: Words
    part_of_a_length: Words
    places_a_length: Wordings
    leads_to_a_month: Words
    leads_to_a_period: Words

    leads_to_a_time: Words
    after_an_hour: Numbers
    off_the_hour: Numbers
    parts_of_a_day: Numbers
    in_the_evening: Words
    in_the_morning: Words
    in_the: Words
    minutes_in: Numbers
    waits: Numbers
    every: Words
    usually: Words
    of_a_habit: Words
    alternate: Words
    excepts: Words
    throughout: Words
    repeats: Table
    days_of_a_week: Table

    starts: Words
    ends: Words
    no_end: Words
    joins_two_dates: Words
    joins_after_a_start: Words
    beginnings: Words
    before_the_verb: Words
    past_openings: Words
    still_going: Words

    past_by_its_place: Wordings
    done_to_someone: Words
    not_past_tense: Words
    before_no_past: Words
    present_tense: Words
    of_the_present: Words
    opens_an_aside: Words
    leads_back: Words
    contracted: Words
    announces: Words
    tells_how_it_went: Words
    leads_on: Words
    joins_clauses: Words
    subjects: Words

    occasions: Table
    occasion_verbs: Words
    between_an_occasion_and_its_date: Words
    before_no_own_occasion: Words

    @cached_property
    def times(self) -> Words:
        """A time of day or a repeat that has no figure has one of these."""
        phrases = chain(self.spelt, self.parts_of_a_day, self.minutes_in, self.every, self.repeats, self.days_of_a_week)
        plurals = (f"{day}{letter}" for day in self.days_of_a_week for letter in self.texts["plural_letters"])
        return frozenset(words.rpartition(" ")[2] for words in chain(phrases, plurals))

    @cached_property
    def relative_words(self) -> Words:
        """Every relative date has one of these."""
        days = (f"{day}{ending}" for day in range(1, 32) for ending in self.ordinal_endings)
        tables = self.near_days, self.days_of_a_week, self.units, self.whole_units, self.ordinals, self.ends_of
        last_words = (phrase.rpartition(" ")[2] for phrase in chain(*tables, days, self.named_days))
        return frozenset(chain(last_words, (phrase.partition(" ")[0] for phrase in self.edges)))


class Statements(WordLists):
    """What the reader needs to find a line's clauses, whose each fact is, and its values."""

    marks: Table
    denies_a_verb: Words
    before_a_denied_ending: Words

    opens_a_clause: Words
    opens_a_condition: Words
    echoes: Words
    the_same_for: Words
    likewise: Words
    stands_for_an_object: Words
    joins_people: Words
    joiners: Words
    relatives: Words
    carries_on: Words
    returns: Words
    leads_to_a_source: Words
    speaker: Words
    female: Words
    male: Words
    of_a_man: Words
    of_a_woman: Words
    addressing: Words
    brings_someone_in: Words
    only_before_a_place: Words
    beside_a_go_between: Wordings
    speaker_as_a_subject: Words
    opens_a_statement: Words
    opens_news: Words
    tolerates: Words
    leads_to_the_new: Words
    determiners: Words
    no_lead_in: Words
    saying: Words

    having: Words
    becoming: Words
    describes_a_role: Words
    theirs: Words
    ours: Words
    before_a_possessor: Words
    objects: Words
    speaker_as_an_object: Words
    leads_to_a_party: Words
    still_to_do: Wordings
    asks_what_was_done: Words
    having_had: Words
    of_a_time_before: Words
    owning: Words
    needing: Wordings
    leads_to_its_day: Words
    contrasts: Words
    goes_on_still: Words
    inside_a_contrast: Words
    has_been_to: Wordings
    says_the_same_as: Table
    adds_nothing: Words
    leaves_out: Wordings
    gives_another_place: Wordings
    has_one_aged: Wordings
    close_to: Words
    deals_with: Wordings
    is_only_about: Words
    particles: Words
    leads_to_a_doer: Words
    leads_to_company: Words
    done_together: Words
    object_or_possessive: Words
    leads_to_a_partner: Words
    accompanying: Words
    keeps_company: Words
    calling: Words
    naming: Words
    leads_to_a_name: Words

    streets: Words
    asserting: Words
    reaching: Words
    coming_about: Words
    only_regarding: Words
    is_contracted: Words
    indefinite: Words
    along_with: Words
    before_what_lasts: Words
    lasting: Words
    only_possible: Words
    before_a_plain_verb: Words
    leads_aside: Words

    anyone: Words
    one_of_many: Words
    several: Words
    leads_to_nobody_else: Words
    turns_away: Words
    says_which_one: Words
    opens_an_apposition: Words
    leads_to_a_patient: Words
    before_its_verb: Words
    before_a_subject: Words
    only_reports: Wordings
    has_or_takes: Words
    sets_the_scene: Words
    each_their_own: Wordings
    advises: Words
    picks_one: Words
    of_an_animal: Words
    may_be_people: Words
    describes_the_holder: Words

    plain_streets: Words
    numbered_streets: Words
    leads_to_a_person: Words
    leads_to_a_place: Words
    leads_to_an_origin: Words
    labels_a_place: Words
    inside_a_place: Words
    leads_to_an_employer: Words
    leads_to_a_spot: Words
    definite: Words
    weekly: Words
    gives_an_age: Words
    leads_to_an_age: Words
    follows_an_age: Words
    age: Wordings
    clock: Regex
    money: Regex
    dose: Regex
    drug: Regex
    leads_to_a_remedy: Words
    follows_a_remedy: Words

    leads_to_a_value: Words
    only_before_a_time: Words
    only_before_a_spot: Words
    leads_to_an_object: Words
    leads_to_a_reason: Words
    leads_to_a_purpose: Words
    leads_to_a_cause: Words
    leads_to_a_subject: Words
    parts_a_thing_from_a_name: Words

    new: Words
    leaving: Words
    comes_off: Words
    is_now: Words
    takes_off: Words
    before_an_ending: Words
    ends_a_medicine: Words
    ends_an_illness: Words
    dates_an_ending: Wordings
    consuming: Words
    ahead: Words
    tells_news: Wordings
    pointing_back: Words
    before_what_is_left: Words
    out_of_work: Words
    leads_to_a_role: Words
    gives_a_role: Words
    role_labels: Words
    unscoped: Words
    repeating: Wordings
    says_nothing_of_a_habit: Words
    working: Words

    takes_nothing_back: Wordings
    not_actual: Wordings
    opens_what_is_told: Words
    once_and_for_all: Words
    leads_to_how_it_went: Words
    leads_to_a_spell: Words
    limits: Words
    of_one_time: Words
    unable: Words
    joins_a_list: Words
    when_or_why: Wordings

    before_a_verb: Wordings
    able: Words
    helps_the_past: Words
    got: Words
    like_their_plain_form: Words
    opens_a_noun: Words
    ends_a_noun: Wordings
    tells_how_often: Wordings
    at_hand: Words
    own: Words
    keeps_a_sense: Words
    before_an_adjective: Words
    before_a_noun: Words
    leads_past: Words
    leads_to_a_setting: Words
    leads_to_a_detail: Words
    given_to: Words
    also_a_preposition: Words
    follows_a_preposition: Words
    after_dying: Words

    announces_a_name: Words
    also_a_verb: Words
    surely_announces: Words
    is_: Words
    has_a: Words
    gave_birth_to: Words
    grows_into: Table
    before_several_relatives: Words
    announces_several_names: Words
    one_of_several: Table
    couples: Table
    pairs: Table
    tie: str
    follows_a_bare_role: Words
    may_open_a_role: Words
    opens_a_shared_role: Words
    follows_a_role: Words
    leads_to_whose_role: Words

    before_a_label: Words
    places: Table
    devices: Table
    set_apart: Words
    says_nothing_of_a_kind: Words
    labels: Table
    after_a_label: Words
    inside_a_firms_name: Words
    dialled: Regex

    @cached_property
    def opens_a_mark(self) -> Words:
        return frozenset(phrase.partition(" ")[0] for phrase in self.marks)

    @cached_property
    def contrasting(self) -> Words:
        return frozenset(word for group in self.contrasts for word in group.split())


class Questions(WordLists):
    """What the reader needs to tell what a question asks for."""

    requests: Words
    takes_in_each: Words
    asks_for_a_detail: Wordings
    padding: Words
    not_padding: Words
    helping_verbs: Words
    contractions: Table
    is_contracted: Words
    what: Words
    which: Words
    kind_of: Words
    asks_whether: Words
    leads_to_an_owner: Words
    past_tense: Words
    reaching: Words

    values: Table
    asks_a_price: Wordings
    asks_how: Words
    naming: Words
    earlier: Words
    used_to: Words
    earlier_at_the_end: Words
    asks_what_about: Words
    latest: Words
    coming: Words
    appointments: Wordings
    asks_for_news: Words
    means_now: Words
    favourite: Wordings
    whole_noun: Wordings
    before_a_role: Words
    leads_to_a_role: Words
    what_might_be: Words
    may_ask_of_health: Wordings
    asks_to_take: Wordings
    asks_what_may_be_given: Wordings
    spares: Wordings
    feeds: Wordings
    looks_after: Wordings


class Naming(WordLists):
    """What tells whether a word is used as a name, and where a name ends."""

    speaker_as_object: Words
    shared_by_the_speaker: Words
    with_the_speaker: Words
    speaker_with_a_verb: Words
    speaker_as_subject: Words
    speaker_in_a_list: Words
    holder_in_a_list: Words
    leads_to_the_speaker: Words
    knows_someone: Words
    anyone: Words
    pronouns: Words
    asks_about_anyone: Wordings
    stands_in_for_a_name: Words
    leads_to_a_person: Words
    suits_a_person: Words
    leads_to_a_month: Words
    leads_to_a_place: Words
    leads_to_a_subject: Words
    needs_a_subject: Words
    marks_someone_new: Words
    joins_names: Words
    before_a_verb: Words
    follows_is: Wordings
    follows_a_verb: Words
    bare_verbs: Words
    follows_a_service: Words
    marks_a_namesake: Words
    bare_possessive: str
    follows_a_contraction: Wordings
    vowels: str
    looks_like_a_verb: Wordings
    says_which: Words
    unlike_a_name: Wordings
    sounds: Rewrites


class Saving(WordLists):
    """The words of a save that are no part of its line."""

    opens_a_line: Words
    points_to_the_line: Words
    leads_loosely_to_a_card: Words
    leads_to_a_card: Words
    may_add_a_person: Words
    into_the_notebook: Words
    opens_a_choice: Words
    jots: Words
    may_ask_instead: Words
    opens_a_question: Words
    may_open_a_question: Words
    to_oneself: Words
    privately: Words
    labels_as_private: Wordings
    asks_for_privacy: Wordings
    softens_a_request: Words
    governs_a_request: Words
    forbids_telling: Words
    tells_nobody: Wordings
    before_a_new_name: Words
    ties_to_the_speaker: Words


class Typing(WordLists):
    """What tells a statement from everything else, whose each part of it is, and a mend."""

    fillers: Words
    opens_a_request: Words
    greets: Wordings
    second_person: Words
    asks_midway: Wordings
    mistypes_a_question_word: Words
    asks_unless_denied: Words
    said_of_someone: Words
    not_of_the_past: Words
    points_at_the_talk: Words
    introduces: Words
    ends_a_statement: Words
    marks_news: Words
    announces_news: Words
    opens_a_diary: Wordings
    no_outing: Words
    tells_without_i: Words
    opens_a_task: Words
    places_several: Words
    asks_after_a_verb: Words
    said_of_several: Words
    done_without_i: Words
    speaker_and_verb: Words
    warns: Wordings
    meets: Words
    stands_for_the_last: Words
    leads_to_whom: Words
    marks_another: Words
    marks_a_new_role: Words
    signs_off: Words
    own_relatives: Words
    joins_parts: Words
    goes_on: Words
    leans_back: Words
    opens_a_mend: Words
    means: Words
    surely_means: Words
    owns_a_slip: Words
    heads_a_note: Words
    before_the_old: Words
    says_the_same: Wordings
    has_as_a_guest: Words
    takes_back: Words
    instead_of: Words
    before_a_value: Words
    adds: Words
    interjections: Words
    puts_on_a_list: Words
    adds_another: Words
    takes_off_a_list: Words
    leads_to_a_list: Words
    leads_off_a_list: Words
    names_a_list: Words


class Commands(WordLists):
    """The verbs, and the small words that go with them."""

    verbs: Table
    whole_messages: Table
    courtesies: Words
    page: Words
    describes_people: Words
    describes_reminders: Words
    yes: Words
    nods: Words
    no: Words
    picks: Table
    line: Words
    joiner: Words
    among_line_numbers: Words
    towards: Words
    verbs_that_lead_towards: Words
    before_new_words: Words
    follows_its_lines: Table
    before_lines_to_mark: Words
    before_a_successor: Words
    before_whom_to_forget: Words
    nobody_in_particular: Words
    proposal: Words
    for_good: Words
    before_a_recipient: Words
    the_last_change: Words
    before_whom_to_link: Words
    before_a_role: Words
    opens_a_relation: Words
    after_a_relation: Words
    before_whom_to_unlink: Words
    before_the_card_that_stays: Words
    between_cards_to_merge: Words
    before_a_new_name: Words
    names_a_name: Words
    rules_out: Words
    closing_courtesies: Words
    before_a_tag: Words
    all_who_fit: Words
    kinds_of_review: Table
    among_proposal_numbers: Words
    starts_a_sync: Words
    stops_a_sync: Words
    before_what_to_tidy: Words
    all_there_is_to_tidy: Words
    kinds_to_tidy: Table
    tidy_merge_all: Words
    tidy_merge: Words
    tidy_keep_both: Words
    tidy_forget: Words
    tidy_replace: Words
    tidy_link: Words
    tidy_leave: Words


class Asking(WordLists):
    """What tells the kinds of question apart, and a question from a statement."""

    opens_a_choice: Words
    follows_up: Words
    makes_who_the_object: Words
    leads_to_a_place: Words
    asks_how_they_are: Wordings
    points_to_one: Words
    opens_a_role: Words
    before_my_role: Words
    before_any_role: Words
    leads_to_whose: Words
    asks_whose: Words
    joins_details: Words
    also_a_scope: Words
    stands_for_anyone: Words
    asks_of_the_past: Words
    before_what_to_search: Words
    before_a_tag: Words
    what_is_not_eaten: str
    compares: Wordings
    ranks: Wordings
    qualifies: Wordings
    qualifying_words: Words
    asks_for_the_next_age: Words
    names_a_family: Words
    loosely_a_family: Words
    brings_along: Words
    joins_a_group: Wordings
    any_relative: str
    family_endings: Words
    marks_a_tag: Words
    follows_a_tag: Words
    leads_to_a_circle: Words
    leads_to_some: Words
    asks_how_many: Wordings
    pads_a_condition: Words
    asks_for_cards: Wordings
    leads_to_a_kind: Words
    all_of_them: Words
    joins_conditions: Words
    gives_an_alternative: Words
    excludes: Words
    leaves_out: Words
    asks_for_an_errand: Words
    birthdays: Words
    anniversaries: Words
    of_many_people: Words
    needs_a_month: Words
    upcoming: Words
    soon: Words
    goes_with_dates: Words
    asks_for_the_next: Wordings
    only_overdue: Words
    asks_what_is_due: Wordings
    of_one_person: Words
    coming_up: Words
    before_whose_dates: Words
    whole_year: Words
    days_in: Numbers
    reminders_on: Words
    reminders_off: Words
    on_the_day: Wordings
    days_ahead: Wordings
    at_an_hour: Wordings

    @cached_property
    def may_leave_out(self) -> Words:
        return frozenset(phrase.partition(" ")[0] for phrase in self.leaves_out | self.excludes)


class Keeping(WordLists):
    """The wordings of reminders, promises, loans, gifts and contact, and of the questions about them."""

    objects: Words
    owners: Words
    parts_at: Words
    currency: Words
    before_a_sum: Words
    sums: Numbers
    numbered: Words

    asks_to_be_reminded: Wordings
    reminder: Wordings
    in_touch: Wordings
    follow_up: Wordings
    promise: Wordings
    their_promise: Wordings
    task: Wordings
    owed: Wordings
    owing: Wordings
    lent: Wordings
    borrowed: Wordings
    gift_idea: Wordings
    owes_a_thing: Wordings
    may_owe_a_thing: Wordings
    hints_at_a_time: Wordings

    paid_me: Wordings
    paid_them: Wordings
    settled: Wordings
    given_back: Wordings
    has_their_thing: Wordings
    gift_given: Wordings
    bought_for: Wordings
    says_done: Wordings
    calls_off: Wordings
    calls_off_its_day: Wordings
    takes_back: Wordings
    may_change_a_plan: Wordings
    gives_a_new_time: Wordings
    befalls_a_plan: Words
    leads_to_a_deed: Words
    before_a_task: Words
    measures: Words
    leads_to_a_means: Words
    lead_in: Words
    reaches_nobody: Wordings
    falls_short: Wordings
    in_part: Words
    in_full: Words
    acts: Table
    frame: Words

    contact: Wordings
    opens_an_outing: Wordings
    bare_outing: Wordings
    may_be_contact: Wordings
    written: Wordings
    first_meeting: Wordings
    own_death: Wordings
    lost_someone: Wordings
    was_in_touch: str

    before_a_request: Words
    done: Words
    cancels: Words
    put_off: Words
    brief: Words
    reminds: str
    reaching: str
    paying: str
    handing_over: Words
    also_things: Words
    surely_reminds: Wordings
    asks_of_reminders: Wordings
    drops_a_reminder: Wordings
    puts_off: Wordings
    takes_its_place: Words
    says_nothing_of_which: Words
    leads_to_a_new_day: Words
    by_default: str
    before_a_delay: Words
    all_things: Words
    from_today: str
    asks_for_a_brief: Wordings
    before_whom_to_brief: Words
    may_be_an_errand: Wordings

    may_ask: Words
    asks_who_is_due: Wordings
    asks_who_is_quiet: Wordings
    asks_who_was_met: Wordings
    asks_for_given: Wordings
    asks_for_ideas: Wordings
    asks_for_their_promises: Wordings
    asks_for_promises: Wordings
    asks_for_follow_ups: Wordings
    asks_what_i_owe: Wordings
    asks_what_is_owed: Wordings
    asks_for_debts: Wordings
    asks_what_is_borrowed: Wordings
    asks_what_is_lent: Wordings
    asks_for_tasks: Wordings
    asks_what_is_open: Wordings
    pads_a_question: Words
    money: Wordings
    sees: Words
    a_while: Numbers
    agenda: Words
    with_a_day: Words
    has_on: Words
    does: Words


class ChatWords(WordLists):
    """What tells a chat's message for myfolks from one for the model. It stands alone, and borrows nothing."""

    before_the_wake_word: Words
    bare_answers: Words
    pair: Words
    status: Words
    asks_for_a_file: Words
    corrected_wake_word: str
    plainly_a_command: Regex


class Forms(WordLists):
    """How the words of a language with a glossary are put together."""

    endings: Rewrites
    spellings: Table
    joints: Words
    nouns_have_capitals: Words
    leads_to_a_noun: Words
    only_articles: Words
    parts_a_day_from_its_month: Words
    late_denials: Table
    late_verbs: Words
    helping_verbs: Words
    denied_from_afar: Words
    follows_a_late_word: Words
    denies_a_frame: Words
    follows_its_noun: Words
    surnames: Wordings
    names: Words


class Prose(WordLists):
    """What tells a lasting fact in an old chat from everything else there."""

    opens_a_paste: Regex
    opens_a_log_line: Regex
    of_oneself: Regex
    of_the_reader: Regex
    oneself: Words
    ones_own: Words
    speaker: Regex
    talk: Regex
    runs_on: Regex
    abbreviation: Regex
    closing_abbreviation: Regex
    part_of_a_building: Regex
    code: Regex
    names_a_secret: Regex
    names_a_phone: Regex
    lead_in: Wordings
    not_asserted: Wordings
    request: Wordings
    make_believe: Wordings
    hands_over: Wordings
    takes_back: Wordings
    exercise: Wordings
    adds: Words
    the_owners: Words
    the_user: Words
    the_users: Words
    and_the_owner: Words
    and_their: Words
    opens_an_aside: Words
    places_a_person: Words
    leads_to_a_person: Words
    equals: Words
    unspoken_verb: str
    unspoken_before: Table
    follows_a_noun: Words
    said_to_someone: Words
    ties: Wordings
    from_the_owner: Wordings
    for_now: Wordings
    of_the_moment: Words
    soon_over: Wordings
    only_a_remark: Wordings
    software: Wordings
    tells_a_job: Wordings
    suits: Wordings
    assistants: Words
    products: Words
    points: Words
    at_hand: Wordings
    habits: Wordings
    always_or_never: Words
    for_years: Wordings
    acquiring: Words
    favourite: Words
    owning: Words
    pursuing: Words
    no_new_place: Wordings
    leads_to_a_state: Words
    before_a_role: Words
    callings: Wordings
