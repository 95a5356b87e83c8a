from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime, timedelta, timezone

import pytest

from ..domain.model.archive import LastIds
from ..domain.model.changes import Action, Change, Edit, Entry
from ..domain.model.errors import StaleChangeError
from ..domain.model.records import Card, Line, Link, Origin, Pair, Person, Proposal, State, Visibility

NOW = datetime(2026, 3, 4, 9, 12, tzinfo=timezone(timedelta(hours=5, minutes=30)))
ADA, BEN = Person(1, "Ada Byrne"), Person(2, "Ben Ito")
TEA = Line(1, ADA.id, 1, "likes green tea", NOW, "terminal")
CHESS = Line(2, BEN.id, 1, "likes chess", NOW, "terminal")
FRIEND = Link(1, ADA.id, "friend", BEN.id, NOW, "terminal")


def change_after(notebook, *edits):
    return Change(Entry(notebook.last_ids().change + 1, Action.SAVE, NOW, "terminal", "owner"), edits)


def commit(store, *edits):
    with store.unit(exclusive=True) as unit:
        change = change_after(unit.notebook, *edits)
        unit.commit(change)
    return change


def add(store, *records):
    return commit(store, *(Edit(None, record) for record in records))


class StoreContract:
    """Needs the fixture `store`, at first empty."""

    def test_an_empty_store_has_nothing(self, store):
        with store.unit() as unit:
            notebook = unit.notebook
            assert notebook.last_ids() == LastIds()
            assert [notebook.person(1), notebook.card(1), notebook.line(1), notebook.link(1)] == [None] * 4
            assert not [*notebook.people(), *notebook.entries(), *notebook.keys_starting("")]
            assert notebook.change(1) is None

    def test_every_field_comes_back(self, store):
        person = Person(1, "Zoë", ("Z",), ("Zoë Old",), ("family",), is_owner=True, forgotten=True, imported=True)
        text = "a\0b\r\n\t“c” 🙂 '; drop table lines; --"
        line = Line(1, 1, 7, text, NOW, "a.vcf", "telegram:5", Visibility.HIDDEN, State.REPLACED, NOW + timedelta(1))
        link = replace(FRIEND, line_id=1)
        change = add(store, person, BEN, line, link)
        store.close()
        with store.unit() as unit:
            assert unit.notebook.card(1) == Card(person, (line,), (link,), last_number=7, revision=1)
            assert unit.notebook.line(1).saved_at.utcoffset() == NOW.utcoffset()
            assert unit.notebook.change(1) == change

    @pytest.mark.parametrize("purges", [True, False])
    def test_a_rewrite_takes_the_place_of_everything(self, store, purges):
        add(store, ADA, TEA)
        add(store, BEN, CHESS)
        with store.unit() as unit:
            old = unit.notebook.archive()
            new = replace(
                old,
                people=[BEN],
                lines=[CHESS],
                tallies=old.tallies[1:],
                changes=old.changes[1:],
                hash_key=bytes(32),
                erased=frozenset({"0a"}),
            )
            unit.rewrite(new, NOW, purges=purges)
        store.close()
        with store.unit() as unit:
            assert unit.notebook.archive() == new
            assert [entry.id for entry in unit.notebook.entries()] == [2]
            assert unit.notebook.lines_with([{"tea", "chess"}]) == [CHESS]

    def test_the_hash_key_that_the_first_change_was_planned_with_stays(self, store):
        with store.unit() as unit:
            key = unit.notebook.hash_key()
            unit.commit(change_after(unit.notebook, Edit(None, ADA)))
        store.close()
        with store.unit() as unit:
            assert unit.notebook.hash_key() == key

    def test_people_come_in_order_of_key_a_page_at_a_time(self, store):
        add(store, replace(ADA, name="Zoë"), BEN, Person(3, "Ben Ito"), Person(4, "Al", forgotten=True))
        with store.unit() as unit:
            pages = [unit.notebook.people_with_keys_starting("a:", 2, offset) for offset in (0, 2)]
            assert [[person.id for person in page] for page in pages] == [[2, 3], [1]]
            assert [unit.notebook.count_keys_starting(prefix) for prefix in ("a:", "a:b", "a:c")] == [3, 2, 0]

    def test_a_search_and_a_change_can_be_sized_up_without_being_read(self, store):
        add(store, ADA, BEN, TEA, CHESS)
        with store.unit() as unit:
            assert unit.notebook.ids_with([{"tea", "chess"}]) == [(TEA.id, ADA.id), (CHESS.id, BEN.id)]
            assert unit.notebook.people_touched(1) == 2

    def test_a_commit_is_seen_at_once(self, store):
        with store.unit() as unit:
            unit.commit(change_after(unit.notebook, Edit(None, ADA)))
            assert unit.notebook.people() == [ADA]

    def test_a_link_is_on_both_cards(self, store):
        add(store, ADA, BEN, FRIEND)
        with store.unit() as unit:
            assert unit.notebook.card(1).links == unit.notebook.card(2).links == (FRIEND,)
            assert unit.notebook.links() == [FRIEND]

    def test_work_aside_is_on_the_same_notebook(self, store):
        add(store, ADA)
        with store.aside() as aside:
            add(aside, BEN)
        with store.unit() as unit:
            assert unit.notebook.people() == [ADA, BEN]

    def test_what_was_read_before_a_change_is_not_given_after_it(self, store):
        add(store, ADA, TEA)
        renamed, hidden = replace(ADA, name="Ada Roy"), replace(TEA, visibility=Visibility.HIDDEN)
        for person, line in ((ADA, hidden), (renamed, hidden), (renamed, TEA)):
            with store.unit() as unit:
                read = unit.notebook.person(ADA.id), unit.notebook.line(TEA.id)
                assert unit.notebook.card(ADA.id).lines == read[1:]
            commit(store, *(Edit(old, new) for old, new in zip(read, (person, line), strict=True) if old != new))
            with store.unit() as unit:
                card = unit.notebook.card(ADA.id)
                assert (unit.notebook.person(ADA.id), unit.notebook.line(TEA.id)) == (person, line)
                assert (card.person, card.lines) == (person, (line,))

    def test_a_card_keeps_a_field_that_alone_is_unusual(self, store):
        unusual = {"author": "telegram:5", "visibility": Visibility.PRIVATE, "state": State.FORGOTTEN, "ended_at": NOW}
        unusual |= {"scope": "work", "may_replace": (1,)} | dict.fromkeys(
            ("said_on", "valid_from", "valid_until"), NOW.date()
        )
        lines = [TEA, *(replace(TEA, id=n, number=n, **{name: unusual[name]}) for n, name in enumerate(unusual, 2))]
        add(store, ADA, *lines)
        with store.unit() as unit:
            assert list(unit.notebook.card(ADA.id).lines) == lines

    def test_proposals_and_counts_of_lines(self, store):
        proposal = Proposal(1, BEN.id, "Ben rows.", TEA.saved_at, "notes.txt", "agent:hermes")
        day = TEA.saved_at.date()
        rare = replace(
            TEA,
            id=2,
            number=2,
            visibility=Visibility.HIDDEN,
            said_on=day,
            scope="work",
            valid_from=day,
            valid_until=day,
            may_replace=(1,),
        )
        add(store, ADA, BEN, TEA, rare, proposal)
        with store.unit() as unit:
            notebook = unit.notebook
            assert (notebook.proposals(), notebook.proposals(BEN.id), notebook.proposals(ADA.id)) == (
                [proposal],
                [proposal],
                [],
            )
            assert notebook.line(2) == rare
            assert sorted(notebook.line_counts()) == [
                (ADA.id, seen, State.CURRENT, 1) for seen in (Visibility.ORDINARY, Visibility.HIDDEN)
            ]

    def test_origins_and_pairs(self, store):
        origin, pair = Origin(1, ADA.id, "files", "u1", "a.vcf", ("p01", "e02"), (1, 2)), Pair(1, 1, 2, "the same name")
        add(store, ADA, BEN, origin, pair)
        with store.unit() as unit:
            notebook = unit.notebook
            assert notebook.origins_of(1) == notebook.origins_with("files", "u1") == [origin]
            assert notebook.origins_of(2) == notebook.origins_with("google", "u1") == notebook.pairs(3) == []
            assert notebook.pairs() == notebook.pairs(2) == [pair]
            assert (notebook.record(replace(pair, kept=True)), notebook.record(TEA)) == (pair, None)

    def test_an_edit_leaves_other_records_alone(self, store):
        add(store, ADA, BEN, TEA, CHESS)
        commit(store, Edit(TEA, replace(TEA, state=State.FORGOTTEN)))
        with store.unit() as unit:
            assert unit.notebook.line(1).state is State.FORGOTTEN
            assert unit.notebook.card(2) == Card(BEN, (CHESS,), last_number=1, revision=1)
            assert unit.notebook.card(1).revision == 2

    def test_ids_and_numbers_do_not_fall_when_records_go(self, store):
        add(store, ADA, BEN, TEA, FRIEND)
        commit(store, Edit(TEA, None), Edit(FRIEND, None), Edit(BEN, None))
        with store.unit() as unit:
            assert unit.notebook.last_ids() == LastIds(person=2, line=1, link=1, change=2)
            assert unit.notebook.card(1) == Card(ADA, last_number=1, revision=2)

    def test_name_keys_follow_the_person(self, store):
        namesake = Person(3, "Ada Cole")
        add(store, ADA, namesake)
        with store.unit() as unit:
            assert unit.notebook.people_with("1:ada") == [ADA, namesake]
            assert unit.notebook.people_with("1:ada", 1) == [ADA]
            assert unit.notebook.keys_starting("n:ada ") == ["n:ada byrne", "n:ada cole"]
            assert unit.notebook.keys_starting("1:") == ["1:ada"]
        commit(store, Edit(ADA, replace(ADA, name="Eve Byrne")))
        with store.unit() as unit:
            assert unit.notebook.people_with("1:ada") == [namesake]

    def test_lines_are_found_by_one_term_of_every_group(self, store):
        add(store, ADA, BEN, TEA, CHESS)
        with store.unit() as unit:
            assert unit.notebook.lines_with([{"like"}]) == [TEA, CHESS]
            assert unit.notebook.lines_with([{"like"}, {"tea", "coffe"}]) == [TEA]
            assert unit.notebook.lines_with([{"tea"}, {"chess"}]) == []
            assert unit.notebook.lines_with([{'" OR "tea', "NOT"}]) == []
            assert unit.notebook.lines_with([]) == unit.notebook.lines_with([set()]) == []

    def test_a_line_that_goes_and_returns_is_found_once(self, store):
        add(store, ADA, TEA)
        commit(store, Edit(TEA, None))
        with store.unit() as unit:
            assert unit.notebook.lines_with([{"tea"}]) == []
        add(store, TEA)
        with store.unit() as unit:
            assert unit.notebook.lines_with([{"tea"}]) == [TEA]

    def test_entries_come_newest_first(self, store):
        for number in range(1, 251):
            add(store, Person(number, f"Person {number}"))
        with store.unit() as unit:
            assert [entry.id for entry in unit.notebook.entries()] == list(range(250, 0, -1))

    def test_a_stale_change_is_refused_whole(self, store):
        with store.unit() as unit:
            planned = change_after(unit.notebook, Edit(None, BEN))
        add(store, ADA)
        with store.unit() as unit, pytest.raises(StaleChangeError):
            unit.commit(planned)
        with store.unit() as unit:
            assert unit.notebook.people() == [ADA]

    def test_a_change_that_fails_half_way_leaves_nothing(self, store):
        add(store, ADA)
        with pytest.raises(Exception):  # noqa: B017, PT011 - a store may raise what it likes for a broken change
            add(store, BEN, replace(TEA, text="not UTF-8 \ud800"))
        with store.unit() as unit:
            assert unit.notebook.people() == [ADA]
            assert unit.notebook.last_ids() == LastIds(person=1, change=1)

    def test_threads_lose_nothing(self, store):
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda number: add(store, Person(number, "Ada")), range(1, 41)))
        with store.unit() as unit:
            assert len(unit.notebook.people()) == unit.notebook.last_ids().change == 40
