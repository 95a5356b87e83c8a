"""Random conversations with the real vault, beside a plain model whose undo is a stack of copies."""

import copy
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from support.folks import Folks

NAMES = st.sampled_from(["Ada Byrne", "Hugo Lindt", "Mei Tanaka"])
TEXTS = st.sampled_from(["likes tea", "plays chess", "keeps bees\nand hens", "wifi a_b*c — “Café”"])
NUMBERS = st.integers(1, 4)


@dataclass
class Model:
    lines: dict = field(default_factory=dict)  # name, then number, then text
    forgotten_lines: dict = field(default_factory=dict)
    forgotten_people: set = field(default_factory=set)
    links: set = field(default_factory=set)

    def has(self, name):
        return name in self.lines and name not in self.forgotten_people


class Notebook(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home = Path(tempfile.mkdtemp())
        self.folks = Folks(self.home)
        self.model, self.past, self.future = Model(), [], []
        self.last_numbers = {}

    def change(self, words):
        self.folks.do(words)
        self.past.append(copy.deepcopy(self.model))
        self.future.clear()

    def no_change(self, words):
        before = self.folks.changes()
        self.folks.say(words)
        assert self.folks.changes() == before

    @rule(name=NAMES, text=TEXTS)
    def save(self, name, text):
        words = f"remember {name} {text}"
        if name in self.model.forgotten_people or text in self.model.lines.get(name, {}).values():
            self.no_change(words)
            return
        self.change(words)
        # A number is never used twice on one card, even after an undo. A card made anew starts again.
        number = self.last_numbers[name] + 1 if name in self.model.lines else 1
        self.last_numbers[name] = number
        self.model.lines.setdefault(name, {})[number] = text

    @rule(name=NAMES, number=NUMBERS, text=TEXTS)
    def fix(self, name, number, text):
        words = f"fix {name} {number} {text}"
        if self.model.has(name) and self.model.lines[name].get(number, text) != text:
            self.change(words)
            self.model.lines[name][number] = text
        else:
            self.no_change(words)

    @rule(name=NAMES, number=NUMBERS)
    def forget_or_bring_back_line(self, name, number):
        if self.model.has(name) and number in self.model.lines[name]:
            self.change(f"forget {name} {number}")
            self.model.forgotten_lines[name, number] = self.model.lines[name].pop(number)
        elif self.model.has(name) and (name, number) in self.model.forgotten_lines:
            self.change(f"bring back {name} {number}")
            self.model.lines[name][number] = self.model.forgotten_lines.pop((name, number))
        else:
            self.no_change(f"forget {name} {number}")

    @rule(name=NAMES)
    def forget_or_bring_back_person(self, name):
        if self.model.has(name):
            self.no_change(f"forget {name}")
            self.change("yes")
            self.model.forgotten_people.add(name)
        elif name in self.model.forgotten_people:
            self.change(f"bring back {name}")
            self.model.forgotten_people.remove(name)

    @rule(name=NAMES, other=NAMES)
    def link_or_unlink(self, name, other):
        if not (self.model.has(name) and self.model.has(other)):
            return
        if name == other:
            self.no_change(f"link {name} friend {other}")
        elif (pair := frozenset({name, other})) in self.model.links:
            self.change(f"unlink {name} {other}")
            self.model.links.remove(pair)
        else:
            self.change(f"link {name} friend {other}")
            self.model.links.add(pair)

    @rule()
    def undo(self):
        self.step("undo", self.past, self.future)

    @rule()
    def redo(self):
        self.step("redo", self.future, self.past)

    def step(self, words, source, destination):
        assert self.folks.say(words).kind == ("done" if source else "nothing")
        if source:
            destination.append(self.model)
            self.model = source.pop()

    @precondition(lambda self: self.past)
    @rule()
    def reopen(self):
        self.folks.close()
        self.folks = Folks(self.home)

    @invariant()
    def agrees_with_the_model(self):
        present = sorted(filter(self.model.has, self.model.lines))
        assert self.folks.names() == present
        for name in present:
            card = self.folks.say(name)
            assert {line.number: line.text for line in card.lines} == self.model.lines[name]
            links = {pair for pair in self.model.links if name in pair and pair <= set(present)}
            assert {frozenset({link.person, link.other}) for link in card.links} == links

    def teardown(self):
        try:
            for _ in self.past:
                self.folks.do("undo")
            assert self.folks.say("undo").kind == "nothing"
            with self.folks.container.store().unit() as unit:
                assert not unit.notebook.people()
        finally:
            self.folks.close()
            shutil.rmtree(self.home)


TestNotebook = Notebook.TestCase
TestNotebook.settings = settings(max_examples=60, stateful_step_count=40)
