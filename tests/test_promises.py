"""Random conversations with the real vault, in so few wordings that they collide. After each step the promises hold."""

import shutil
import tempfile
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule
from myfolks.domain.imports import soundness
from myfolks.domain.model.access import agent
from myfolks.domain.model.records import State, Visibility
from support.command import vcards
from support.exports import archive_of, bring_in, selection_of
from support.folks import Folks, labels
from support.second_reader import open_vault

AGENT = agent("reader", may_add=False)
NAMES = ("Ada Byrne", "Hugo Lindt", "Mei Tanaka")
SECRET_NAME = "Tom Zorander"
# Each fact has one word that nothing else has, and some have several layouts.
FACTS = {
    "quince": ["hates quince", "Hates quince."],
    "marmalade": ["likes marmalade"],
    "refuge": ["lives at 1 Refuge Road", "home address 1 Refuge Rd, Leeds"],
}
FIELDS = ["NOTE:hates quince", "NOTE:likes marmalade", "ADR:;;1 Refuge Rd;Leeds;;LS1 1AA;", "ORG:Acme", "ORG:Initech"]

CARDS, NUMBERS = st.integers(1, 4), st.integers(1, 3)
TEXTS = st.sampled_from([text for layouts in FACTS.values() for text in layouts])


def facts_in(lines):
    return {word for line in lines for word in FACTS if word in line.text.lower()}


def on_card(archive, card):
    return [line for line in archive.lines if line.person_id == card]


class Promises(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.home = self.folder / "home"
        self.folks = Folks(self.home)
        self.held = {}  # the text of every line that was ever saved and not erased, by its id
        self.name_was_told = False

    @initialize(texts=st.lists(TEXTS, min_size=3, max_size=3))
    def start(self, texts):
        for index, (name, text) in enumerate(zip(NAMES, texts, strict=True)):
            self.say(f"new person {name}: {text}")
            self.say(f"remember {name}: phone 07700 90010{index}")

    @rule(card=CARDS, text=TEXTS, ending=st.sampled_from(["", " (private)"]))
    def save(self, card, text, ending):
        self.say(f"remember #{card}: {text}{ending}")

    @rule(card=CARDS)
    def name_someone_privately(self, card):
        self.say(f"remember privately #{card} boyfriend is {SECRET_NAME}")

    @rule(card=CARDS, number=NUMBERS, text=TEXTS)
    def fix(self, card, number, text):
        self.say(f"fix #{card} {number}: {text}", may_end=(card, number))

    @rule(card=CARDS, number=NUMBERS)
    def forget(self, card, number):
        self.say(f"forget #{card} {number}", may_end=(card, number))

    @rule(verb=st.sampled_from(["private", "hide"]), card=CARDS, number=NUMBERS)
    def keep_back(self, verb, card, number):
        self.say(f"{verb} #{card} {number}")

    @rule(card=CARDS, other=CARDS)
    def unlink(self, card, other):
        self.say(f"unlink #{card} #{other}")

    @rule(card=CARDS, number=NUMBERS, other=CARDS)
    def move(self, card, number, other):
        self.say(f"move #{card} {number} to #{other}", brings_together=True)

    @rule(card=CARDS, other=CARDS)
    def merge(self, card, other):
        self.say(f"merge #{card} and #{other}", brings_together=True)

    @rule(index=st.integers(0, 2), field=st.sampled_from(FIELDS), file=st.sampled_from(["a.vcf", "a 2.vcf"]))
    def import_(self, index, field, file):
        path = vcards(self.folder / file, f"FN:{NAMES[index].upper()}\nTEL:07700 90010{index}\n{field}")
        before = archive_of(self.folks)
        assert bring_in(self.folks, path).kind == "done"
        after = self.check(before, brings_together=True)
        assert {(one.id, one.name) for one in before.people} <= {(one.id, one.name) for one in after.people}

    @rule(words=st.sampled_from(["undo", "redo"]) | st.builds("undo {}".format, st.integers(4, 16)))
    def step_back(self, words):
        before, reply = archive_of(self.folks), self.folks.say(words)
        after = archive_of(self.folks)
        first = after.changes[-1].entry.target if "change" in reply.extra else None
        edits = [
            edit for change in after.changes if first in (change.entry.id, change.entry.target) for edit in change.edits
        ]
        self.check(before, shown={edit.record.id for edit in edits if first and hasattr(edit.record, "number")})

    @rule(card=CARDS, number=NUMBERS | st.just(""))
    def erase(self, card, number):
        question = self.folks.say(f"erase #{card} {number}")
        if labels(question) != ["Erase"]:
            return
        before, shown = archive_of(self.folks), {line.id for line in question.lines}
        self.folks.do("yes")
        self.held = {id_: text for id_, text in self.held.items() if id_ not in shown}
        after = self.check(before, shown=shown)
        in_history = {e.record.id for change in after.changes for e in change.edits if hasattr(e.record, "number")}
        assert in_history | {line.id for line in after.lines} == self.held.keys()
        assert {one.id for one in before.people} - {one.id for one in after.people} <= {
            one.id for one in question.people
        }
        self.check_bytes(after)

    def say(self, words, may_end=None, **options):
        before = archive_of(self.folks)
        self.folks.say(words)
        self.check(before, {line.id for line in before.lines if (line.person_id, line.number) == may_end}, **options)

    def check(self, before, shown=(), *, brings_together=False):
        after = archive_of(self.folks)
        soundness.check(after)
        self.held |= {line.id: line.text for line in after.lines}
        now = {line.id: line for line in after.lines}
        for line in (line for line in before.lines if line.id not in shown):
            assert now[line.id].text == line.text
            assert now[line.id].visibility >= line.visibility
            if line.state is State.CURRENT:  # a merge ends the second of two lines that are the same
                assert line.text in [x.text for x in on_card(after, now[line.id].person_id) if x.state is State.CURRENT]
        if brings_together:
            self.check_the_stricter_is_kept(before, after)
        self.check_the_name_is_private(after)
        return after

    def check_the_stricter_is_kept(self, before, after):
        came_from = {line.id: line.person_id for line in before.lines}
        was = {line.id: line.visibility for line in before.lines}
        for line in after.lines:
            others = (x for x in on_card(after, line.person_id) if came_from.get(x.id) != came_from.get(line.id))
            for other in others:
                if facts_in([line]) & facts_in([other]):
                    assert line.visibility >= was.get(other.id, Visibility.ORDINARY)

    def check_the_name_is_private(self, archive):
        """Unless the owner has put something ordinary under it."""
        cards = [person for person in archive.people if SECRET_NAME in person.names]
        is_open = any(line.visibility is Visibility.ORDINARY for one in cards for line in on_card(archive, one.id))
        self.name_was_told |= is_open or any(one.aliases or one.name != SECRET_NAME for one in cards)
        if cards and not self.name_was_told:
            assert SECRET_NAME not in [person.name for person in selection_of(self.folks).people.values()]
            assert not self.folks.say(SECRET_NAME, AGENT).people

    def check_bytes(self, archive):
        key = self.folks.container.keystore().load()
        files = [self.home / "vault.db", *self.home.glob("versions/*")]
        plain = b"".join(part for file in files for part in open_vault(file, device_key=key).plain).lower()
        still_said = " ".join(self.held.values()).lower()
        assert [word for word in FACTS if word not in still_said and word.encode() in plain] == []
        ever = [e.record for change in archive.changes for e in change.edits if hasattr(e.record, "aliases")]
        cards = " ".join(person.name for person in (*archive.people, *ever)).lower()
        surnames = (name.split()[1].lower() for name in (*NAMES, SECRET_NAME))
        assert [word for word in surnames if word not in f"{cards} {still_said}" and word.encode() in plain] == []

    def teardown(self):
        self.folks.close()
        shutil.rmtree(self.folder)


TestPromises = Promises.TestCase
TestPromises.settings = settings(max_examples=60, stateful_step_count=30, phases=[Phase.generate])
