"""Picks out the sentences that state a lasting fact about a known person, word for word, and proposes the new ones."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from ..actions.commands import Review
from ..actions.outcome import Choice, Kind, Outcome, Said
from ..model.access import Caller, Role, hosts_agent
from ..model.changes import Action
from ..model.limits import NAME_CHARACTERS
from ..model.records import OWNER, SENDER, Card, Person, Proposal
from ..notebook.erasure import Erased
from ..notebook.turn import Turn
from ..people.who import called
from ..reading.name_keys import Key, after_own_name, gist, is_whole_name, name_words
from ..reading.reader import Reading
from ..text.shapes import Reach
from ..text.words import key_of
from .claims import Claims, Named, SendersSubjects, Subjects
from .passage import Passage
from .prose import Excerpt, sentences_of
from .secrets import holds_a_secret
from .sincerity import is_statement, looks_like_a_statement, meant

_LONGEST_SENTENCE = 400
_CONTEXT = 2
"""How many sentences on each side show what a chat is about."""
_TWO_CAPITALISED = re.compile(r"\b(?=([^\W\d_a-z]\w{1,30}+) ([A-Z][a-z]\w{0,30}+))")
_FOLDED_LATIN_1 = b"".join(key_of(chr(byte)).encode()[:1] or b" " for byte in range(256))
_OTHER_LATIN = "Ææßþ\u0100-\u036f\u1e00-\u1eff\uff21-\uff5a"
"""Letters that a table of bytes cannot fold."""
CAPTURING = Caller(Role.OWNER_IN_CHAT, "hermes", "capture", relays_the_owner=True)
"""An author of its own, so that the owner's `undo` passes over it."""
FROM_CHAT, FROM_MEMORY = "Hermes chat", "Hermes memory"


@dataclass(frozen=True, slots=True)
class Fact:
    person: Person
    text: str
    """The whole sentence, exactly as it stands in the passage."""


class Picker:
    """Knows the names that the notebook had when it was made. Make one for many passages."""

    def __init__(self, turn: Turn) -> None:
        self._turn, self._prose, grammar = turn, turn.language.prose, turn.language.grammar
        keys = (key[2:] for kind in (Key.ONE_WORD, Key.WORDS) for key in turn.everything.keys_starting(kind))
        firsts = {key.partition(" ")[0] for key in (*keys, *_words_for_relatives(turn))}
        endings = ("", *grammar.plural_letters)
        self._names = {(key + ending).encode() for key in firsts - grammar.small_words for ending in endings}
        self._names_if_capitalised = [key.capitalize() for key in firsts & grammar.names_among_small_words]
        foreign = "".join({letter for key in firsts for letter in key if not letter.isascii()})
        self._senders: dict[str, Person | None] = {}
        self._rare_letter = re.compile(f"[{_OTHER_LATIN}{foreign}{foreign.upper()}]")

    def may_name_anyone(self, text: str) -> bool:
        """A quick test, so that most of a long history is never read."""
        # Bytes are translated and split several times faster than a pattern can find words.
        words = text.replace("’", "").encode("latin-1", "replace").translate(_FOLDED_LATIN_1, b"'").split()
        if not text.isascii() and self._rare_letter.search(text):
            words += key_of(" ".join(filter(self._rare_letter.search, text.split()))).encode().split()
        return not self._names.isdisjoint(words) or any(name in text for name in self._names_if_capitalised)

    def facts_in(self, passage: Passage) -> list[Fact]:
        if not self._may_tell(passage.text, passage):
            return []
        sentences = list(sentences_of(passage.text, self._prose))
        found = [(at, named) for at in range(len(sentences)) for named in self._named_in(sentences, at, passage)]
        if not found:
            return []
        # Few passages come this far, so only these are read from end to end.
        sincere = meant(sentences, self._prose)
        surnames: dict[str, set[str]] = {}
        for given, surname in set(_TWO_CAPITALISED.findall(passage.text)):
            if not self._turn.language.is_small(key := key_of(surname)):
                surnames.setdefault(key_of(given), set()).add(key)
        facts = (
            Fact(named.person, sentences[at].text)
            for at, named in found
            # Beside "Mel Gibson", a bare "Mel" is not surely Mel Okafor.
            if named.person and at in sincere and surnames.get(named.bare_name, set()) <= name_words(named.person)
        )
        return list(dict.fromkeys(facts))

    def _may_tell(self, text: str, passage: Passage) -> bool:
        speaks_of_themselves = passage.sender and self._prose.of_oneself.search(text) and self._card_of(passage.sender)
        return bool(speaks_of_themselves) or self.may_name_anyone(text)

    def _card_of(self, sender: str) -> Person | None:
        """A chat names a sender as the owner's address book does, or else by their number."""
        if sender not in self._senders:
            words, reach = key_of(sender), Reach.of([sender], [])
            lines = self._turn.view.lines_with([set(reach.terms)]) if reach.phones else ()
            people = {person for person, line in lines if reach.shared_with(Reach.of([line.text], []))}
            people = people or set(called(self._turn, words))
            people = {person for person in people if is_whole_name(person, words)} or people
            self._senders[sender] = people.pop() if len(people) == 1 else None
        return self._senders[sender]

    def _named_in(self, sentences: list[Excerpt], at: int, passage: Passage) -> list[Named]:
        words, prose = sentences[at].own_words, self._prose
        if len(words) > _LONGEST_SENTENCE or not self._may_tell(words, passage):
            return []
        reading, is_agents = Reading(words, self._turn.language), passage.is_agents_wording
        turn = replace(self._turn, message=reading.message)
        if not looks_like_a_statement(words, prose) or not is_statement(turn, reading, is_agents_wording=is_agents):
            return []
        subjects, speaker = Subjects(turn, is_agents_wording=is_agents), None
        if passage.sender:
            subjects = SendersSubjects(turn, speaker := self._card_of(passage.sender))
        around = sentences[max(at - _CONTEXT, 0) : at + _CONTEXT + 1]
        people = [
            named for named in Claims(reading, subjects, lambda: self._is_of_code(around)).people() if named.person
        ]
        if passage.sender and prose.of_the_reader.search(words):
            return []
        if passage.sender and prose.of_oneself.search(words):
            people = [named for named in people[:1] if named.person == speaker]  # their "my" is nobody else's
        return [] if people and holds_a_secret(sentences[at].text, prose) else people

    def _is_of_code(self, sentences: list[Excerpt]) -> bool:
        near = [sentence for sentence in sentences if len(sentence.text) <= _LONGEST_SENTENCE]
        signs = [sign for each in near for sign in self._prose.software.compiled.findall(key_of(each.own_words))]
        return len(signs) + sum("`" in each.text for each in near) > 1


def _words_for_relatives(turn: Turn) -> Iterator[str]:
    """Each way to say a relation by which the owner is linked: "mum", "mother", "mom"."""
    language = turn.language
    links = (relation.link for owner in turn.view.people_with(Key.OWNER) for relation in turn.relations(owner))
    if topics := {name for link in links for name in language.names_in(key_of(link.relation).split())}:
        yield from language.book.naming(topics)


class Found(NamedTuple):
    """What one source gave."""

    proposals: list[Proposal]
    """Each once, as it was last said. They have no ids yet."""
    passages_read: int


def found_in(turn: Turn, source: str, passages: Iterable[Passage]) -> Found:
    picker, found, read = Picker(turn), dict[tuple[int, str], Proposal](), 0
    for passage in passages:
        read += 1
        author = hosts_agent().author if passage.is_agents_wording else OWNER
        for fact in picker.facts_in(passage):
            author = SENDER + passage.sender[:NAME_CHARACTERS] if passage.sender else author
            earlier = found.get(key := (fact.person.id, gist(fact.person, fact.text)))
            if earlier is None or earlier.said_at < passage.said_at:
                said_at = _not_after(turn.now, passage.said_at)
                found[key] = Proposal(0, fact.person.id, fact.text, said_at, source, author)
    return Found(list(found.values()), read)


def propose(turn: Turn, sources: Sequence[Found]) -> Outcome:
    found, read = [one for each in sources for one in each.proposals], sum(each.passages_read for each in sources)
    draft = turn.new_draft()
    new = [draft.adopt(proposal) for proposal in _never_met(turn, found)]
    counts = {"read": read, "proposed": len(new), "known": len(found) - len(new)}
    if not new:
        hint = Said("propose.all_known", count=len(found)) if found else Said("propose.needs_cards")
        return Outcome(Kind.DONE, Said("propose.nothing", read=read), hint=hint, counts=counts)
    lead = Said("propose.found", read=read, count=len(new))
    choice = Choice(Said("propose.review", count=len(new)), Review("proposals"))
    return Outcome(Kind.DONE, lead, choices=[choice], counts=counts, change=draft.finish(Action.PROPOSE))


def _never_met(turn: Turn, found: Sequence[Proposal]) -> Iterator[Proposal]:
    """A line that was hidden, replaced, forgotten or erased counts as met."""
    erased, met = Erased(turn.everything), dict[int, set[str]]()
    for proposal in sorted(found, key=lambda one: (one.person_id, one.said_at)):
        if (person := turn.view.person(proposal.person_id)) is None:
            continue
        if person.id not in met:
            texts = [line.text for line in (turn.everything.card(person.id) or Card(person)).lines]
            texts += [earlier.text for earlier in turn.everything.proposals(person.id)]
            met[person.id] = {gist(person, text) for text in texts}
        was_erased = any(erased.has_line(person.names, text) for text in _as_typed(person, proposal.text))
        if (words := gist(person, proposal.text)) not in met[person.id] and not was_erased:
            met[person.id].add(words)
            yield proposal


def _as_typed(person: Person, sentence: str) -> Iterator[str]:
    for text in (sentence, after_own_name(person, sentence)):
        yield from (text, text.removesuffix("."))


def _not_after(now: datetime, said_at: datetime) -> datetime:
    return min(now, said_at).astimezone(now.tzinfo).replace(microsecond=0)
