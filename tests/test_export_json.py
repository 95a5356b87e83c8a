import json
from datetime import timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.command import vcards
from support.exports import archive_of, bring_in, cards, export
from support.folks import Folks
from support.two_computers import tell

LOOKS = ("changes", "people", "review", "birthdays", "history #1", "history #2", "#1", "#2", "search tea", "me")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "all.json"


def later(days=1):
    folks = Folks()
    folks.clock.advance(days=days)
    return folks


def restored(path):
    folks = later()
    assert "history came too" in bring_in(folks, path).text
    return folks


def lived_in(tmp_path):
    folks = Folks()
    folks.clock.at = folks.clock.at.astimezone(timezone(timedelta(hours=5, minutes=45)))
    folks.add("Ada Byrne", "likes tea", "plays chess", "keeps bees\nand hens").add("Hugo Lindt", "secret word")
    bring_in(folks, vcards(tmp_path / "in.vcf", "FN:Hugo Lindt\nTEL:020 7946 0101\nUID:1"))
    folks.do("fix #1 2 plays go", "hide #2 1", "link #1 brother #2", "tag #1 as chess", "alias #1 as Addy")
    return folks.do("remember I like jam", "forget #1 1", "undo") and folks


PEOPLE, NUMBERS = st.sampled_from(["#1", "#2", "#3", "#4"]), st.sampled_from("123")
TEXTS = st.sampled_from(["likes tea", "phone 020 7946 0101", "sister is Mei Tanaka"]) | st.text(
    st.characters(exclude_categories=["Cs"]), min_size=1, max_size=12
)
STEPS = st.one_of(
    st.builds("remember {} {}".format, PEOPLE | st.just("me"), TEXTS),
    st.builds("fix {} {} {}".format, PEOPLE, NUMBERS, TEXTS),
    st.builds("{} {} {}".format, st.sampled_from(["forget", "bring back", "hide", "erase"]), PEOPLE, NUMBERS),
    st.builds("{} {}".format, st.sampled_from(["forget", "bring back", "erase"]), PEOPLE),
    st.builds(str.format, st.sampled_from(["merge {} and {}", "link {} friend {}", "move {} 1 to {}"]), PEOPLE, PEOPLE),
    st.builds("rename {} to Kim Oh".format, PEOPLE),
    st.builds("undo {}".format, st.integers(1, 20)),
    st.sampled_from(["undo", "redo", "new person Ada Byrne", "keep both #2 and #3"]),
)


@settings(max_examples=30)
@given(st.lists(STEPS, min_size=5, max_size=25))
def test_any_notebook_comes_back_exactly(tmp_path, steps):
    folks, path = lived_in(tmp_path), tmp_path / "all.json"
    for words in steps:
        folks.clock.advance(minutes=1)
        if folks.say(words).kind == "question":
            folks.say("yes")
    written, copy = export(folks, path).read_bytes(), Folks()
    assert (reply := bring_in(copy, path)).kind == "done", reply.text
    assert archive_of(copy) == archive_of(folks)
    assert export(copy, tmp_path / "again.json").read_bytes() == written

    bring_in(folks, path)
    assert archive_of(folks) == archive_of(copy)

    other = later().add("Zoe Quill", "likes figs")
    bring_in(other, path)
    assert cards(other) == sorted([*cards(folks), ("Zoe Quill", ["likes figs"])])
    joined = archive_of(other)
    bring_in(other, path)
    assert archive_of(other) == joined
    assert archive_of(restored(export(other, path))) == joined

    copy.clock.at = folks.clock.at
    for words in ("redo", "undo", "undo"):
        assert copy.say(words).text == folks.say(words).text


def test_the_documented_example_is_format_1(file, request):
    example = (request.config.rootpath / "docs/export.md").read_text().split("```json\n")[1].split("```")[0]
    file.write_text(example)
    folks = restored(file)
    assert cards(folks) == [("Ada Byrne", ["likes tea"])]
    assert json.loads(export(folks, file).read_text()) == json.loads(example)


def test_a_trial_changes_nothing(tmp_path, file, folks):
    reply = bring_in(folks, export(lived_in(tmp_path), file), is_trial=True)
    assert (reply.kind, reply.counts["added"], folks.changes()) == ("list", 4, 0)


def test_a_join_is_one_change_that_keeps_what_lines_were(tmp_path, file):
    theirs, ours = lived_in(tmp_path), later().add("Ada Byrne", "likes tea")
    ours.do("remember I like figs")
    before = archive_of(ours)
    reply = bring_in(ours, export(theirs, file))
    assert "stayed behind" in reply.text
    assert (reply.counts["added"], reply.counts["review"]) == (4, 2)
    after = archive_of(ours)

    def facts(lines):
        return sorted((x.text, x.saved_at.isoformat(), x.source, x.state, x.visibility, x.number) for x in lines)

    assert facts(after.lines[2:]) == facts(archive_of(theirs).lines)
    assert [(link.person_id, link.other_id) for link in after.links] == [(3, 4)]
    assert sum(person.is_owner for person in after.people) == 1
    assert {(pair.person_id, pair.other_id) for pair in after.pairs} == {(1, 3), (2, 6), (4, 5)}
    ours.do("undo")
    assert archive_of(ours).records == before.records


def test_a_name_with_a_line_of_the_same_text_and_time_is_one_person(file):
    theirs, ours = Folks().add("Ada Byrne", "likes tea", "plays go"), Folks().add("Ada Byrne", "likes tea")
    assert bring_in(ours, export(theirs, file)).counts["merged"] == 1
    assert cards(ours) == cards(theirs)


def test_copies_that_gave_one_id_to_two_people_keep_them_apart(folks, file):
    copy = restored(export(folks.add("Ada Byrne"), file)).add("Sam Hill", "is a vet")
    folks.add("Sam Hill", "is a baker").do("remember Ada likes tea")
    counts = bring_in(copy, export(folks, file)).counts
    assert (counts["merged"], counts["review"]) == (1, 1)
    assert cards(copy) == [("Ada Byrne", ["likes tea"]), ("Sam Hill", ["is a baker"]), ("Sam Hill", ["is a vet"])]


def test_an_erase_here_does_not_keep_out_a_later_person_with_that_id(folks, file):
    copy = restored(export(folks.add("Ada Byrne"), file)).add("Sam Hill")
    copy.say("erase Sam")
    copy.do("yes")
    folks.clock.advance(days=2)
    bring_in(copy, export(folks.add("Tom Reed"), file))
    assert copy.names() == ["Ada Byrne", "Tom Reed"]


@pytest.mark.parametrize("is_its_own", [True, False])
@pytest.mark.parametrize(
    "words",
    [
        "erase Ada",
        "erase Ada 2",
        "forget Ada",
        "forget Ada 1",
        "fix Ada 1 likes coffee",
        "move Ada 1 to Me",
        "merge Me and Ada",
        "rename Ada to Kim Oh",
        "unalias Ada as Addy",
        "untag Ada chess",
        "unlink Ada Hugo",
    ],
)
def test_an_old_export_takes_nothing_back(tmp_path, file, words, is_its_own):
    folks = lived_in(tmp_path)
    export(folks, file)
    if not is_its_own:
        folks = later().add("Zoe Quill")
        bring_in(folks, file)
    changes = folks.changes()
    if folks.say(words).kind == "question":
        folks.say("yes")
    before = archive_of(folks)
    assert before.last_ids.change == changes + 1
    assert bring_in(folks, file).kind == "done"
    assert archive_of(folks) == before


def put(document, place, value):
    for step in place[:-1]:
        document = document[step]
    document[place[-1]] = value


@pytest.mark.parametrize(
    ("place", "value", "named"),
    [
        (["version"], 2, "export format 2"),
        (["version"], "1", "version must be"),
        (["people"], {}, "people must be a list"),
        (["people", 0, "name"], " ", "people[0].name"),
        (["people", 0, "secret word"], 1, "people[0] may hold only"),
        (["people", 1, "id"], 1, "person 1 is there twice"),
        (["people", 0, "is_owner"], True, "owner’s card is there twice"),
        (["lines", 0, "id"], 2**70, "lines[0].id"),
        (["lines", 0, "id"], True, "lines[0].id"),
        (["lines", 0, "text"], "secret word \ud800", "lines[0].text"),
        (["lines", 0, "text"], "secret word", "line 1 is not as change"),
        (["lines", 0, "state"], "secret word", "lines[0].state"),
        (["lines", 0, "saved_at"], "2026-03-04T09:12:00", "lines[0].saved_at"),
        (["lines", 0, "saved_at"], "2026-02-30T09:12:00Z", "lines[0].saved_at"),
        (["lines", 0, "saved_at"], "0001-01-01T00:00:00+05:00", "lines[0].saved_at"),
        (["lines", 0, "person_id"], 77, "line 1 names person 77"),
        (["lines", 0, "number"], 3, "current number 3 of person 1"),
        (["links", 0, "line_id"], 77, "link 1 names line 77"),
        (["cards"], [], "person 1 has no entry"),
        (["cards", 0, "last_number"], 1, "last_number"),
        (["last_ids", "line"], 1, "last_ids"),
        (["last_ids", "change"], 99, "last_ids"),
        (["hash_key"], "00", "hash_key"),
        (["changes", 0, "edits"], [], "change 1 has no edits"),
        (["changes", 0, "action"], "merge", "change 1 is a merge"),
        (["changes", 0, "edits", 0, "after", "name"], 5, "changes[0].edits[0].after.name"),
        (["changes", -1, "target"], 99, "“target”"),
    ],
)
def test_an_edited_file_is_refused_by_place(tmp_path, file, folks, place, value, named):
    document = json.loads(export(lived_in(tmp_path), file).read_text())
    put(document, place, value)
    file.write_text(json.dumps(document))
    reply = bring_in(folks, file)
    assert (reply.kind, folks.changes()) == ("error", 0)
    assert named in reply.text
    assert "secret word" not in reply.text


@pytest.mark.parametrize(
    ("rest", "named"),
    [
        (b'"people": [{"id": 1, "na', "cut short"),
        (b'"people": ' + b"[" * 200_000, "nested too deeply"),
        (b'"version": ' + b"9" * 5000 + b"}", "thousands of digits"),
        (b'"people": "\xff"}', "row 1 is not UTF-8"),
        (b'"lines": [], "lines": []}', "one field twice"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_broken_json_is_refused(file, folks, rest, named):
    file.write_bytes(b'{"format": "myfolks", ' + rest)
    assert named in bring_in(folks, file).text


def test_an_edited_file_joins_once_its_history_is_emptied(file, folks):
    document = json.loads(export(Folks().add("Ada Byrne", "likes tea"), file).read_text())
    document["lines"][0]["text"], document["changes"] = "likes figs", []
    file.write_text(json.dumps(document))
    bring_in(folks, file)
    assert (cards(folks), folks.changes()) == ([("Ada Byrne", ["likes figs"])], 1)


def places_in(value, place=()):
    steps = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, inner in steps:
        yield (*place, step), inner
        yield from places_in(inner, (*place, step))


@settings(max_examples=50)
@given(st.randoms(use_true_random=True))
def test_nothing_that_is_accepted_crashes_later(tmp_path, random):
    """History from before an erase cannot be played back, so that is where a forged file has most room."""
    folks = lived_in(tmp_path)
    folks.do("merge #2 and #3", "undo", "redo", "move #1 1 to #2")
    folks.say("erase #1 3")
    folks.do("yes")
    file = export(folks, tmp_path / "all.json")
    document = json.loads(file.read_text())
    for _ in range(random.randint(1, 2)):
        places = list(places_in(document))
        place, _ = random.choice(places)
        alike = [value for other, value in places if other[-1] == place[-1]]
        put(document, place, json.loads(json.dumps(random.choice([*alike, *alike, None, "\0", 999_999_999]))))
    file.write_text(json.dumps(document))
    for target in (Folks(), folks):
        before = archive_of(target)
        if bring_in(target, file).kind == "error":
            assert archive_of(target) == before
            continue
        undos = [f"undo {random.randint(1, 20)}" for _ in range(6)]
        for words in (*LOOKS, *undos, "redo", *LOOKS, "erase #1 1", "yes", "erase #2", "yes", "undo 1", *LOOKS):
            target.say(words)


@pytest.mark.parametrize("is_trial", [False, True])
def test_the_reply_names_who_is_new_and_who_is_joined(file, is_trial):
    theirs, ours = Folks().add("Ada Byrne", "likes tea"), later().add("Hugo Lindt", "plays go")
    assert "\nNew: Ada Byrne.\n" in bring_in(later(), export(theirs, file), is_trial=is_trial).text
    bring_in(ours, file)
    theirs.add("Kim Oh", "rows").add("Tom Reed", "sails").do("remember Ada keeps bees", "rename Ada to Ada Quinn")
    tell(theirs, "forget Tom Reed")
    text = bring_in(ours, export(theirs, file), is_trial=is_trial).text
    assert "\nNew: Kim Oh and Tom Reed (forgotten).\nJoined: Ada Byrne (“Ada Quinn” there).\n" in text


def test_a_tag_that_tells_a_private_line_is_left_out_unless_the_file_has_both(file):
    theirs = Folks().add("Kit Marlowe", "likes tea")
    ours = restored(export(theirs, file))
    ours.do("remember privately Kit is in Alcoholics Anonymous")
    theirs.do("tag Kit as Alcoholics Anonymous", "remember privately Kit has epilepsy", "tag Kit as epilepsy")
    text = bring_in(ours, export(theirs, file)).text
    assert "Left out 1 tag or alias" in text
    assert [person.tags for person in archive_of(ours).people] == [("epilepsy",)]


@pytest.mark.parametrize("is_hidden_here", [True, False])
def test_a_line_that_moved_to_a_new_card_there_is_kept_back_on_both_cards(file, is_hidden_here):
    theirs = Folks().add("Kit Marlowe", "has epilepsy")
    ours = restored(export(theirs, file))
    (ours if is_hidden_here else theirs).do("hide Kit 1")
    theirs.do("new person Ben Jonson", "move Kit 1 to Ben")
    bring_in(ours, export(theirs, file))
    assert cards(ours) == [("Ben Jonson", []), ("Kit Marlowe", [])]
