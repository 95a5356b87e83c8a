"""Forks a real home, lets both sides go their own ways with colliding words, and joins them again."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from myfolks.domain.imports.soundness import check
from myfolks.domain.model.records import State
from myfolks.domain.notebook.past import Past
from support.exports import archive_of
from support.two_computers import fork, join, leave_copy, tell
from support.vaults import Owner

PEOPLE, NUMBERS = st.sampled_from(["#1", "#2", "#3", "#4"]), st.sampled_from("123")
TEXTS = st.sampled_from(["likes tea", "plays go", "keeps bees", "sister is Mei Tanaka"])
NAMES = st.sampled_from(["Kim Oh", "Tom Reed"])
SAVES = st.builds("remember {} {}".format, PEOPLE | NAMES | st.just("me"), TEXTS)
ON_A_LINE = st.sampled_from(["forget", "bring back", "hide", "private", "unhide", "erase", "replace"])
ON_TWO = st.sampled_from(["merge {} and {}", "link {} friend {}", "unlink {} {}", "move {} 1 to {}", "move {} 2 to {}"])
STEPS = st.one_of(
    SAVES,
    st.builds("new person {}".format, NAMES),
    st.builds("fix {} {} {}".format, PEOPLE, NUMBERS, TEXTS),
    st.builds("{} {} {}".format, ON_A_LINE, PEOPLE, NUMBERS),
    st.builds("{} {}".format, st.sampled_from(["forget", "bring back", "erase"]), PEOPLE),
    st.builds(str.format, ON_TWO, PEOPLE, PEOPLE),
    st.builds(str.format, st.sampled_from(["rename {} to {}", "alias {} as {}"]), PEOPLE, NAMES),
    st.builds("{} {} chess".format, st.sampled_from(["tag", "untag"]), PEOPLE),
    st.sampled_from(["undo", "redo"]),
)


def live(owner, steps):
    """Each step has a time of its own, which is how this test knows a line on either side."""
    for words in steps:
        owner.clock.advance(minutes=1)
        tell(owner, words)
    return archive_of(owner)


def mark(line):
    return line.saved_at, line.text


def ever(archive):
    return set(map(mark, Past(archive).lines_ever.values()))


def cards_here(their_id, base, theirs, joined):
    """The cards that may stand for one of theirs: itself, or one merged with it on either side."""
    there, here = Past(theirs), Past(joined)
    ids = {id_ for id_ in range(1, theirs.last_ids.person + 1) if there.heir_of(id_) == their_id}
    found = {here.heir_of(id_) for id_ in ids if id_ <= base.last_ids.person}
    names = there.names(ids)
    is_owner = any(person.is_owner for person in theirs.people if person.id == their_id)
    return found, names, is_owner


@settings(max_examples=120)
@given(
    st.lists(STEPS, max_size=6), st.lists(STEPS, max_size=8), st.lists(STEPS, min_size=3, max_size=10), st.booleans()
)
def test_a_join_loses_nothing(tmp_path, shared, ours, theirs, they_go_first):
    folder = Path(tempfile.mkdtemp(dir=tmp_path))
    with closing(Owner(folder / "here")) as here:
        here.do("new person Ada Byrne: likes tea", "new person Hugo Lindt: plays go")
        live(here, ["remember #1 keeps bees"])
        base = live(here, shared)
        with closing(fork(here, folder / "there")) as there:
            (here if they_go_first else there).clock.advance(hours=1)
            before, copy = live(here, ours), live(there, theirs)
            place = leave_copy(there, here)
        here.clock.advance(days=1)
        reply = join(here, place)
        assert reply.kind == "done", reply.text
        joined = archive_of(here)
        check(joined)
        assert joined.last_ids.change - before.last_ids.change <= 1
        ours_stay(base, before, copy, joined)
        theirs_come(base, before, copy, joined, reply.text)
        assert here.status(verifies=True).kind != "error" or not joined.people

        assert join(here, place).kind == "done"
        assert archive_of(here) == joined
        if joined != before:
            here.do("undo")
            assert archive_of(here).records == before.records
            join(here, place)
            assert sorted(map(mark, archive_of(here).lines)) == sorted(map(mark, joined.lines))
    shutil.rmtree(folder)


def ours_stay(base, before, copy, joined):
    now, old, there = ({line.id: line for line in side.lines} for side in (joined, base, copy))
    for line in before.lines:
        assert mark(now[line.id]) == mark(line)
        assert now[line.id].visibility >= line.visibility
        was, twin = old.get(line.id), there.get(line.id)
        is_shared = line.id <= base.last_ids.line and twin
        if now[line.id].state is not line.state:
            assert is_shared
            assert not was or was.state is not twin.state
        if now[line.id].person_id != line.person_id:  # by itself, or with a wording that the copy moved
            assert any(old[id_].person_id != there[id_].person_id for id_ in old.keys() & there.keys()) or not was
    people = {person.id: person for person in joined.people}
    for person in before.people:
        assert person.id in people
        if person.id > base.last_ids.person:
            assert people[person.id].forgotten == person.forgotten
            assert person.name in people[person.id].names or person.is_owner
    assert not (ever(base) - ever(before)) & ever(joined), "an erased line came back"


def theirs_come(base, before, copy, joined, said):
    has_erased, old = before.erased != base.erased, {line.id: line for line in base.lines}
    people = {person.id: person for person in joined.people}
    for line in copy.lines:
        twins = [one for one in joined.lines if mark(one) == mark(line)]
        is_new, was = line.id > base.last_ids.line, old.get(line.id)
        ids, names, is_owner = cards_here(line.person_id, base, copy, joined)

        def is_theirs(person_id, ids=ids, names=names, is_owner=is_owner):
            person = people[person_id]
            is_added = person_id > before.last_ids.person and person.name in names
            return person_id in ids or is_added or (is_owner and person.is_owner)

        is_a_fix = any(x.id < line.id and (x.person_id, x.number) == (line.person_id, line.number) for x in copy.lines)
        if is_new and not twins:
            twins = [x for x in joined.lines if x.text == line.text and x.state is State.CURRENT]
            twins = [one for one in twins if is_a_fix or is_theirs(one.person_id)]
            assert twins or (has_erased and "that you erased here" in said), said
        elif is_new:
            assert is_a_fix or is_theirs(twins[0].person_id), said
            assert line.state is not State.CURRENT or twins[0].state is State.CURRENT
        if twins and (is_new or (was and line.visibility > was.visibility)):
            assert max(one.visibility for one in twins) >= line.visibility
    for person in copy.people:
        ids, _, _ = cards_here(person.id, base, copy, joined)
        was = next((one for one in base.people if one.id == person.id), None)
        gained = {*person.names, *person.tags} - ({*was.names, *was.tags} if was else set())
        cards = [one for one in joined.people if one.id in ids or one.id > base.last_ids.person or one.is_owner]
        held = [{*one.names, *one.tags} for one in cards]
        if "Merged with another card" in said:
            held.append(set().union(*held))
        assert has_erased or not gained or any(gained <= one for one in held), said
    known = {link.saved_at for link in joined.links}
    for link in copy.links:
        if link.id > base.last_ids.link and link.saved_at not in known:
            assert "Left out" in said or any(one.relation == link.relation for one in joined.links), said
