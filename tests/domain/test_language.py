"""The data files follow docs/language.md."""

from configparser import ConfigParser
from functools import cached_property

import pytest
from myfolks.adapters.language_files import language_files, read_entries
from myfolks.domain.language.language import Language
from myfolks.domain.language.topics import Shape, Topic, items
from myfolks.domain.language.word_lists import WordLists
from myfolks.domain.text.words import key_of
from support.folks import language


def every_topic():
    kinds = {
        name for phrase in map(language().book.get, language().book) for name in phrase.names | phrase.proper_names
    }
    return {*language().topics, *kinds, *Shape}


def test_the_hierarchy_holds_no_words_and_a_language_no_hierarchy():
    hierarchy, words = (read_entries(language_files(), folder, "topics") for folder in ("", "en/"))
    assert {field for entry in hierarchy.values() for field in entry} <= {
        "is",
        "traits",
        "when",
        "needs",
        "unless",
        "near",
        "opposite",
        "ended by",
        "later",
        "through",
        "covers",
        "has",
    }
    assert {field for entry in words.values() for field in entry} <= {
        "words",
        "kinds",
        "signs",
        "denied by",
        "asks",
        "questions",
        "found in",
    }
    assert words.keys() <= hierarchy.keys()


def test_every_topic_that_is_named_exists():
    topics = language().topics
    named = {
        name
        for t in map(topics.__getitem__, topics)
        for name in (*t.parents, *t.needs, *t.near, *t.ended_by, *t.later, t.opposite)
        if name
    }
    named |= {name for rules in topics.rules.values() for rule in rules for name in (*rule.present, *rule.absent)}
    covered = (
        x.get(field, "") for x in read_entries(language_files(), "", "topics").values() for field in ("covers", "has")
    )
    named.update(*map(items, covered), language().vocabulary.hints_at.values())
    assert named.union(Topic) - every_topic() == set()


def test_every_phrase_is_written_as_it_is_looked_up():
    assert [words for words in language().book if key_of(words) != words or len(words.split()) > 8] == []


def test_no_topic_is_a_kind_of_itself():
    for name in (topics := language().topics):
        assert name not in topics.closure(frozenset(topics[name].parents))


@pytest.mark.parametrize(("narrow", "broad"), [("labrador", "dog"), ("walnuts", "nut"), ("mum", "parent")])
def test_links_run_one_way(narrow, broad):
    narrow_names, broad_names = language().names_in([narrow]), language().names_in([broad])
    assert broad_names <= language().topics.closure(narrow_names)
    assert narrow_names.isdisjoint(language().topics.closure(broad_names))


@pytest.mark.parametrize("name", "Ada Ben Divya Emma James Mel Mia Noah Olivia Priya Rose Sam Sophie Tom Will".split())
def test_common_names_still_look_like_names(name):
    assert language().is_name_like(name.lower())


@pytest.mark.parametrize("name", [x for x, kind in vars(Language).items() if isinstance(kind, cached_property)])
def test_every_word_list_is_there_and_can_be_read(name):
    """They are made on first use, so a slip in one would otherwise show only in some rare message."""
    lists = getattr(language(), name)
    fields = type(lists).__annotations__ if isinstance(lists, WordLists) else ()
    assert [field for field in fields if not getattr(lists, field)] == []


def test_each_file_reads_as_configparser_reads_it():
    """Which also refuses a name that is given twice, and a row that is no row."""
    for path, text in language_files().items():
        parser = ConfigParser(interpolation=None, delimiters=(":",))
        parser.read_string(text, path)
        assert read_entries({path: text}, "", path) == {name: dict(parser[name]) for name in parser.sections()}, path
