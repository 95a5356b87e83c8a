"""Which card a contact belongs to. Candidates come from keyed look-ups, so no two contacts are compared for nothing."""

from collections import defaultdict

from ..language.language import Language
from ..model.contacts import Contact, Field
from ..model.records import Person, Resemblance
from ..model.value import Value
from ..notebook.notebook import Notebook
from ..reading.full_names import as_spoken
from ..reading.name_keys import Key, given_name, is_whole_name, name_key, name_words
from ..text.shapes import Reach
from ..text.words import key_of

MOST_DOUBTS = 3
_MOST_LOOKED_AT = 50


class Identity(Value):
    """What a contact is matched by."""

    name: str
    given: str
    reach: Reach

    @classmethod
    def of(cls, contact: Contact, language: Language) -> "Identity":
        name = key_of(contact.name)
        given = _given(contact.name, language)
        return cls(name, given, Reach.of(contact.values(Field.PHONE), contact.values(Field.EMAIL)))


def _given(name: str, language: Language) -> str:
    return given_name(key_of(as_spoken(name, language)), language)


class Matcher:
    """Knows the notebook as it was, and the contacts brought in since."""

    def __init__(self, notebook: Notebook, language: Language) -> None:
        self._language = language
        self._notebook, self._was_empty = notebook, not notebook.last_ids().person
        # By given name, so that a switchboard number shared by thousands costs no more than any other.
        self._holders: dict[tuple[str, str], list[tuple[Person, Reach]]] = defaultdict(list)
        self._looked_up: set[str] = set()
        self._held: set[str] = set()
        self._new_by_name: dict[str, list[Person]] = defaultdict(list)

    def note(self, person: Person, identity: Identity, *, is_new: bool) -> None:
        for term in identity.reach.terms:
            self._holders[term, identity.given].append((person, identity.reach))
            self._held.add(term)
        if is_new:
            self._new_by_name[identity.name].append(person)

    def same_people(self, identity: Identity) -> list[Person]:
        """Those with the same name and a phone or an email in common. Forgotten people count."""
        sharing = self._sharing(identity, identity.given)
        return [person for person, _ in sharing.values() if is_whole_name(person, identity.name)]

    def doubts(self, identity: Identity) -> list[tuple[Person, str]]:
        """Those whom the contact may be, each with the reason. Parents who share a landline are not among them."""
        likely = {}
        for person, shared in self._sharing(identity, identity.given).values():
            is_whole = is_whole_name(person, identity.name)
            reason = Resemblance.NAME_AND_DETAIL if is_whole else Resemblance.GIVEN_NAME_AND_DETAIL
            likely[person.id] = person, reason.format(shared)
        if not self._held.isdisjoint(identity.reach.terms):
            # Chris may be Christopher, and "Carter Ben" may be Ben Carter.
            for given in sorted(self._language.other_forms_of_a_name(identity.given)):
                for person, shared in self._sharing(identity, given).values():
                    likely.setdefault(person.id, (person, Resemblance.DETAIL.format(shared)))
            for person, shared in self._sharing(identity, identity.name.rpartition(" ")[2]).values():
                if name_words(person) == set(identity.name.split()):
                    likely.setdefault(person.id, (person, Resemblance.NAME_AND_DETAIL.format(shared)))
        found = {person.id: (person, Resemblance.NAME.value) for person in self._namesakes(identity)} | likely
        for email in identity.reach.emails:
            # One of the two has only the email for a name.
            for person, shared in self._sharing(identity, given_name(key_of(email), self._language)).values():
                found.setdefault(person.id, (person, Resemblance.DETAIL.format(shared)))
        likeliest_first = sorted(found.values(), key=lambda doubt: doubt[0].id not in likely)
        return [doubt for doubt in likeliest_first if not doubt[0].forgotten][:MOST_DOUBTS]

    def _namesakes(self, identity: Identity) -> list[Person]:
        new = self._new_by_name[identity.name][:1]
        if self._was_empty or not identity.name:
            return new
        people = self._notebook.people_with(name_key(identity.name), _MOST_LOOKED_AT)
        # The owner's card that says only "Mel" may be this Mel Okafor.
        short = self._notebook.people_with(Key.SHORT + identity.given, MOST_DOUBTS)
        return [*(person for person in people if is_whole_name(person, identity.name)), *short, *new]

    def _sharing(self, identity: Identity, given: str) -> dict[int, tuple[Person, str]]:
        found = {}
        for term in identity.reach.terms:
            self._look_up(term)
            for person, reach in self._holders.get((term, given), ())[-_MOST_LOOKED_AT:]:
                if shared := identity.reach.shared_with(reach):
                    found[person.id] = person, shared
        return found

    def _look_up(self, term: str) -> None:
        if self._was_empty or term in self._looked_up:
            return
        self._looked_up.add(term)
        for line in self._notebook.lines_with([{term}]):
            if person := self._notebook.person(line.person_id):
                holder = person, Reach.of([line.text], [line.text])
                for given in {_given(name, self._language) for name in person.names}:
                    self._holders[term, given].append(holder)
                    self._held.add(term)
