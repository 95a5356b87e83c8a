"""`Value` must act as a frozen dataclass does, whichever way a kind is first met."""

import copy
import dataclasses
import inspect
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from myfolks.domain.model.value import Value


@pytest.fixture
def kinds():
    class Parent(Value):
        name: str
        secret: str = dataclasses.field(default="", repr=False, compare=False)

    class Child(Parent):
        toys: tuple[str, ...] = dataclasses.field(default_factory=tuple)

    return Parent, Child


def test_it_compares_hashes_and_prints_by_its_fields(kinds):
    parent, child = kinds
    assert {child("Mel", "a"), child("Mel", "b"), child("Sam"), parent("Mel")} == {
        child("Mel"),
        child("Sam"),
        parent("Mel"),
    }
    assert parent("Mel") != child("Mel")
    assert repr(child("Mel", "a", ("kite",))).endswith("Child(name='Mel', toys=('kite',))")


def test_it_is_frozen_and_can_be_replaced_and_copied(kinds):
    mel = kinds[1]("Mel")
    with pytest.raises(dataclasses.FrozenInstanceError):
        mel.name = "Sam"
    assert dataclasses.replace(mel, name="Sam") == kinds[1]("Sam")
    assert copy.deepcopy(mel) == mel


def test_a_child_has_its_own_fields_after_its_parent_was_used(kinds):
    parent, child = kinds
    parent("Mel")
    assert [one.name for one in dataclasses.fields(child)] == ["name", "secret", "toys"]


def test_its_signature_is_known_before_any_is_made(kinds):
    assert list(inspect.signature(kinds[1]).parameters) == ["name", "secret", "toys"]


def test_a_plug_in_may_extend_it_as_a_dataclass(kinds):
    @dataclasses.dataclass(frozen=True)
    class Theirs(kinds[0]):
        age: int = 0

    assert Theirs("Mel", age=3) != Theirs("Mel", age=4)
    assert dataclasses.asdict(Theirs("Mel", age=3)) == {"name": "Mel", "secret": "", "age": 3}


def test_threads_that_meet_a_kind_together_all_get_whole_records(kinds):
    together = threading.Barrier(8)

    def make(_):
        together.wait()
        return kinds[1]("Mel", toys=("kite",))

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(make, range(8))) == {kinds[1]("Mel", toys=("kite",))}
