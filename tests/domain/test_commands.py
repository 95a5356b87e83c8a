"""A command is printed as a choice's `say`, and those words must parse back to the very same command."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from myfolks.domain.actions import commands as c
from myfolks.domain.actions.outcome import Interrupt
from myfolks.domain.conversation.dialogue import parse
from myfolks.domain.conversation.privacy import without_requests
from myfolks.domain.conversation.saving import read_save
from myfolks.domain.conversation.verbs import HANDLERS
from myfolks.domain.model.records import Visibility
from myfolks.domain.model.reminders import Wish
from myfolks.domain.people.who import Found, Match, Me, New, Several
from myfolks.domain.replies.wording import Wording
from myfolks.domain.tidy.findings import Untidy
from myfolks.services import work
from support.folks import AT_PROMPT, HELP, OWNER, Folks, language
from support.transcripts import replayed

PAGED = replace(AT_PROMPT, page_size=10)
TRANSCRIPTS = sorted(Path(__file__).parents[1].glob("transcripts/*.txt"))

AWKWARD = ["to", "to say", "page 2", "private", "with", "and", "as", "line", "2", "007", "#2", "Sam", "me", "Zoë", "李"]
AWKWARD += ['"so"', "“hi”", "it's", "a:", ":", ",", "-", "(x)", "{it}", "«a»", "?", "for good", "new person", "tea."]


def phrases(words, gaps=(" ",), most=4):
    pairs = st.lists(st.tuples(st.sampled_from(words), st.sampled_from(gaps)), min_size=1, max_size=most)
    return pairs.map(lambda some: "".join(word + gap for word, gap in some).strip())


ANY_TEXT = phrases(AWKWARD, (" ", " ", "\n", ": ", "  "))
# A request for privacy is taken out of a line as it is read, so no command holds one.
TEXTS = ANY_TEXT.filter(lambda text: without_requests(language(), text) == (text, False))
# Words that describe a line. Bare numbers would name it, and a closing mark is no part of them.
WORDS = TEXTS.map("tea {} jam".format)
NAMES = phrases(["Kit", "St. John", "O'Neil", '"Red"', "Jr.", "Bob.", "to", "As", "2nd", "Likes", "a:b", "page 2"]).map(
    "{} Ray".format
) | st.sampled_from(['"Red"', "Kit Ray.", "Kit Ray Jr.", "Kit 07700 900123", "Kit likes tea", "李"])
TAGS = st.lists(
    st.sampled_from(["family", "book club", "as one", "and co", "Sam", "2024", "a: b", "etc."]),
    min_size=1,
    max_size=3,
    unique=True,
).map(tuple)
RELATIONS = st.sampled_from(["sister", "best friend", "ex", "other half", "married to", "with child", "mother-in-law"])

NUMBER = st.integers(1, 99)
NUMBERS = st.lists(NUMBER, min_size=1, max_size=3, unique=True).map(tuple)
MAYBE_NUMBERS = NUMBERS | st.just(())
CARD = st.builds(Found, st.integers(1, 4), st.none())
FOUND = CARD | st.builds(Found, st.integers(1, 4), NUMBER)
# Where a command names two, one may still be in doubt while the other is asked about.
ANYONE = FOUND | st.builds(Several, st.just("Mel"), st.just(Match.EXACT), st.just((1, 2))) | st.builds(Me)
NEW = st.builds(New, NAMES)
# In a list of names, a quotation mark ends one.
LISTED = NEW.filter(lambda new: '"' not in new.name)
PEOPLE = st.lists(ANYONE, min_size=1, max_size=3).map(tuple)
RUNS = st.lists(st.integers(1, 12), min_size=1, max_size=6).map(c.runs_of)
SETTINGS = st.sampled_from(Visibility)
QUESTIONS = WORDS.map("what does Mel think of {}".format)


def saves(people, text, is_private):
    return c.Save(tuple(c.Part(who, text) for who in people), is_private)


COMMANDS = {
    c.Ask: st.builds(c.Ask, QUESTIONS, st.sampled_from([(), (Found(1),), (Found(2), Found(3))]), st.booleans()),
    # These words are parsed to the `Save` that they stand for, so they have a test of their own.
    c.SaveWords: None,
    c.Jot: st.builds(c.Jot, WORDS, st.booleans(), st.lists(CARD | LISTED, max_size=2, unique=True).map(tuple)),
    c.ShowCard: st.builds(c.ShowCard, CARD, st.sampled_from([(), (1,), (2, 1)])),
    c.Search: st.builds(c.Search, ANY_TEXT.filter(lambda text: any(map(str.isalnum, text)))),
    c.ListPeople: st.builds(c.ListPeople, st.sampled_from(["", "family", "in laws", "who knows", "page 2"])),
    c.History: st.builds(c.History, CARD),
    c.ShowCalendar: st.builds(c.ShowCalendar, st.sampled_from(["birthdays", "anniversaries in May"]), st.none())
    | st.builds(c.ShowCalendar, st.just("coming up"), CARD),
    c.SetReminders: st.builds(
        c.SetReminders,
        st.sampled_from([Wish(), Wish(is_on=False)])
        | st.builds(Wish, st.just(True), st.none() | st.integers(0, 60), st.none() | st.integers(0, 23)),
    ),
    c.Save: st.builds(
        saves, st.tuples(NEW) | st.lists(CARD | LISTED, min_size=1, max_size=3, unique=True), TEXTS, st.booleans()
    ),
    c.TagWhoFit: st.builds(
        c.TagWhoFit,
        st.sampled_from(["at Acme", "who works as a nurse", "in Leeds or York"]),
        TAGS.map(min),
        st.booleans(),
        st.none() | NUMBER,
    ),
    c.Brief: st.builds(c.Brief, st.lists(CARD, min_size=1, max_size=3, unique=True).map(tuple)),
    c.Done: st.builds(c.Done, FOUND, NUMBERS),
    c.DoneLike: st.builds(c.DoneLike, st.sampled_from(["", "the ladder", "bought the stamps"])),
    c.PutOff: st.builds(c.PutOff, st.sampled_from(["", "Mel until Friday", "push the rent to the 8th"])),
    c.AddPerson: st.builds(c.AddPerson, NAMES),
    c.Fix: st.builds(c.Fix, FOUND, NUMBER, TEXTS | st.just(""), st.booleans()),
    c.FixLike: st.builds(c.FixLike, FOUND, WORDS | st.just(""), st.booleans()),
    c.Replace: st.builds(c.Replace, FOUND, NUMBERS, st.none() | NUMBER),
    c.Forget: st.builds(c.Forget, FOUND, MAYBE_NUMBERS),
    c.ForgetLike: st.builds(c.ForgetLike, FOUND, WORDS | st.just("2")),
    c.BringBack: st.builds(c.BringBack, FOUND, MAYBE_NUMBERS),
    c.Erase: st.builds(c.Erase, FOUND, MAYBE_NUMBERS),
    c.EraseLike: st.builds(c.EraseLike, FOUND, WORDS | st.just("0412 555")),
    c.EraseProposal: st.builds(c.EraseProposal, NUMBER, st.booleans()),
    c.SetVisibility: st.builds(c.SetVisibility, FOUND, NUMBERS, SETTINGS),
    c.SetVisibilityLike: st.builds(c.SetVisibilityLike, FOUND, WORDS, SETTINGS),
    c.Share: st.builds(c.Share, FOUND, MAYBE_NUMBERS)
    | st.builds(c.Share, FOUND, words=phrases(["address", "2", "page 2", "private", "dog's"])),
    c.AddLink: st.builds(c.AddLink, ANYONE, RELATIONS, ANYONE | NEW),
    c.Unlink: st.builds(c.Unlink, ANYONE, ANYONE, st.sampled_from(["", "sister"]))
    | st.builds(c.Unlink, st.just(Found(3)), st.none() | CARD, st.just("sparring partner")),
    c.Merge: st.builds(c.Merge, ANYONE, ANYONE, st.booleans()),
    c.Move: st.builds(c.Move, ANYONE, NUMBERS, ANYONE),
    c.Alias: st.builds(c.Alias, FOUND, NAMES),
    c.Unalias: st.builds(c.Unalias, FOUND, NAMES),
    c.Rename: st.builds(c.Rename, FOUND, NAMES),
    c.Tag: st.builds(c.Tag, PEOPLE, TAGS),
    c.Untag: st.builds(c.Untag, PEOPLE, TAGS),
    c.Undo: st.builds(c.Undo, st.none() | NUMBER),
    c.Redo: st.builds(c.Redo),
    c.ListChanges: st.builds(c.ListChanges),
    c.Sync: st.builds(c.Sync, st.booleans()),
    c.Help: st.builds(c.Help, st.sampled_from(["", "page 2", *HELP])),
    c.Review: st.builds(c.Review, st.sampled_from(["", "corrections", "proposals", "duplicates"])),
    c.KeepApart: st.builds(c.KeepApart, FOUND, ANYONE),
    c.KeepLines: st.builds(c.KeepLines, FOUND, NUMBERS),
    c.SaveProposals: st.builds(c.SaveProposals, RUNS),
    c.SkipProposals: st.builds(c.SkipProposals, RUNS),
    c.Tidy: st.builds(c.Tidy, st.sampled_from(["", *Untidy])),
    c.MergeAll: st.builds(c.MergeAll, NUMBER, st.text("0123456789abcdef", min_size=6, max_size=12)),
    c.LinkLine: st.builds(c.LinkLine, FOUND, NUMBER, st.none() | ANYONE),
    c.LeaveLines: st.builds(c.LeaveLines, FOUND, NUMBERS),
}
TIDIED = (c.Merge, c.KeepApart, c.KeepLines, c.Forget, c.Replace)
LISTS = (c.Ask, c.Search, c.ListPeople, c.History, c.ShowCalendar, c.ListChanges, c.Tidy)
COMMANDS[c.ThenTidy] = st.builds(c.ThenTidy, st.one_of([COMMANDS[kind] for kind in TIDIED]))
COMMANDS[c.Page] = st.builds(
    c.Page, st.one_of([COMMANDS[kind] for kind in LISTS]) | st.builds(c.ShowCard, CARD), st.integers(2, 99)
)


def kinds_of(base):
    return {kind for sub in base.__subclasses__() for kind in kinds_of(sub) or {sub}}


@pytest.fixture(scope="module")
def turn():
    folks = Folks()
    for name in ("Mel Jones", "Mel Park", "Sam Lee", "Asha Rao"):
        folks.add(name, "likes jazz", "plays chess")
    folks.do("link Sam sparring partner Asha")
    working = folks.container.work()
    with working.store.unit() as unit:
        yield working.turn(unit, OWNER, PAGED)


def said(turn, command):
    return Wording(turn).say(command)


def parsed(turn, words):
    try:
        return parse(turn.saying(words))
    except Interrupt:
        return None


def test_every_command_has_a_strategy_and_a_handler():
    assert kinds_of(c.Command) == set(COMMANDS) == set(HANDLERS)


@pytest.mark.parametrize("kind", [kind for kind in COMMANDS if kind is not c.SaveWords], ids=lambda kind: kind.__name__)
@settings(max_examples=60)
@given(data=st.data())
def test_a_command_parses_back_from_its_words(turn, kind, data):
    command = data.draw(COMMANDS[kind])
    assert parsed(turn, said(turn, command)) == command, said(turn, command)


@given(data=st.data())
def test_words_to_save_parse_back_to_the_save_that_they_stand_for(turn, data):
    command = data.draw(st.builds(c.SaveWords, WORDS.map("Mel likes {}".format), st.booleans()))
    assume("\nSam" not in command.words)  # that row would go on Sam's card
    assert parsed(turn, said(turn, command)) == read_save(turn, command)


@settings(max_examples=600)
@example("remember", "Sam:", "private\nprivate\nlikes tea")
@example("forget", "Sam:", "2")
@given(st.sampled_from(list(HELP)), st.sampled_from(["", "Sam", "#1", "Sam 2", "Sam:", "Sam to Asha"]), ANY_TEXT)
def test_whatever_is_parsed_about_known_people_is_printed_faithfully(turn, verb, name, text):
    command = parsed(turn, f"{verb} {name} {text}")
    assume(command and not any(doubt in repr(command) for doubt in ("Several(", "Nobody(")))
    assert parsed(turn, said(turn, command)) == command, said(turn, command)


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_every_choice_in_a_transcript_parses_back_to_its_command(path, monkeypatch):
    present = work.present

    def checking(outcome, turn):
        for command in (choice.command for choice in outcome.choices):
            if isinstance(command, c.SaveWords):
                assert parsed(turn, said(turn, command)) == parsed(turn, f"remember {command.words}")
            else:
                assert parsed(turn, said(turn, command)) == command
        return present(outcome, turn)

    monkeypatch.setattr(work, "present", checking)
    replayed(path.read_text(encoding="utf-8"))
