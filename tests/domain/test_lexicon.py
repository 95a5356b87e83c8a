"""The data files follow docs/lexicon.md."""

import pytest
from myfolks.adapters.lexicon_files import read_entries
from myfolks.domain.recall.values import SHAPES
from myfolks.domain.text.words import key_of
from support.folks import lexicon

FIELDS = {"words", "kinds", "is", "signs", "denied by", "asks", "questions", "when", "needs", "near", "opposite"}
TRAITS = set("detail,owned,exact,holder,stance,either way,single,scope,labels,value,everyday,female,male".split(","))


def test_every_field_and_trait_is_known():
    assert {field for entry in read_entries().values() for field in entry} <= FIELDS | {"traits", "class"}
    assert {trait for topic in lexicon().topics.values() for trait in topic.traits} <= TRAITS


def test_every_topic_that_is_named_exists():
    named = {name for t in lexicon().topics.values() for name in (*t.parents, *t.needs, *t.near, t.opposite) if name}
    named |= {name for rules in lexicon().rules.values() for rule in rules for name in (*rule.present, *rule.absent)}
    assert named - lexicon().topics.keys() - SHAPES == set()


def test_every_phrase_is_written_as_it_is_looked_up():
    assert [words for words in lexicon().phrases if key_of(words) != words or len(words.split()) > 8] == []


def test_no_topic_is_a_kind_of_itself():
    for name, topic in lexicon().topics.items():
        assert name not in lexicon().closure(topic.parents)


@pytest.mark.parametrize(("narrow", "broad"), [("labrador", "dog"), ("walnuts", "nut"), ("mum", "parent")])
def test_links_run_one_way(narrow, broad):
    narrow_names, broad_names = lexicon().names_in([narrow]), lexicon().names_in([broad])
    assert broad_names <= lexicon().closure(narrow_names)
    assert narrow_names.isdisjoint(lexicon().closure(broad_names))


@pytest.mark.parametrize("name", "Ada Ben Divya Emma James Mel Mia Noah Olivia Priya Rose Sam Sophie Tom Will".split())
def test_common_names_still_look_like_names(name):
    assert lexicon().is_name_like(name.lower())
