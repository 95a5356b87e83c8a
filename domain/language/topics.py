"""Topics and the one-way links between them: a labrador is a dog, and a dog is a pet. They belong to no language."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from ..model.records import grouped

Entries = Mapping[str, Mapping[str, str]]
"""A data file: the name of a section, then of a field, then the field's text."""

NO_TOPICS: frozenset[str] = frozenset()

Placing = tuple[tuple[int, int, frozenset[str]], ...]
"""For each fact of a line: its clause, a number that it shares with those of its owner and stance, and its topics."""

_DETAIL, _RULE_PASSES = "detail", 6


class Topic(StrEnum):
    """The topics that rules name. There are many more in the data."""

    AMOUNT = "@amount"
    WHEN = "@when"
    WHERE = "@where"
    WHO = "@who"
    ACCOUNT = "account"
    ADDRESS = "address"
    ADOPTION = "adoption"
    AGE = "age"
    ALCOHOL = "alcohol"
    ALLERGY = "allergy"
    ANNIVERSARY = "anniversary"
    APPEARANCE = "appearance"
    APPOINTMENT = "appointment"
    AVOIDING = "avoiding"
    BANK = "bank"
    BIRTH = "birth"
    BIRTHDAY = "birthday"
    BODY_PART = "body part"
    BOSS = "boss"
    BRIDAL_PARTY = "bridal party"
    BUSINESS = "business"
    CANNOT_EAT = "cannot eat"
    CAR = "car"
    CARING = "caring"
    CAUSING = "causing"
    CHILD = "child"
    CHILDHOOD = "childhood"
    CITY = "city"
    CLASSMATE = "classmate"
    CLIENT = "client"
    CLOTHING = "clothing"
    CODE = "code"
    COFFEE_ORDER = "coffee order"
    COLLEAGUE = "colleague"
    COMMUTE = "commute"
    CONTACT = "contact"
    CONTACT_DETAILS = "contact details"
    COOKING = "cooking"
    COUNTRY = "country"
    COUSIN = "cousin"
    DATE = "date"
    DEBT = "debt"
    DELAY = "delay"
    DIABETES = "diabetes"
    DIED = "died"
    DIET = "diet"
    DISLIKE = "dislike"
    DIVORCE = "divorce"
    DOSING = "dosing"
    DRINK = "drink"
    DRIVING = "driving"
    DWELLING = "dwelling"
    EARLIER = "earlier"
    EARLY_OR_LATE_RISER = "early or late riser"
    EATING = "eating"
    EDUCATION = "education"
    EMAIL = "email"
    EMPLOYER = "employer"
    ENGAGEMENT = "engagement"
    EXERCISE = "exercise"
    FAMILY = "family"
    FAX = "fax"
    FEAR = "fear"
    FESTIVAL = "festival"
    FLOWER = "flower"
    FOLLOWING = "following"
    FOOD = "food"
    FRIEND = "friend"
    GIFT = "gift"
    GIVING_BIRTH = "giving birth"
    GOING = "going"
    GRADUATING = "graduating"
    GRANDCHILD = "grandchild"
    GRANDPARENT = "grandparent"
    HANDEDNESS = "handedness"
    HEALTH = "health"
    HEALTH_WORKER = "health worker"
    HEARING = "hearing"
    HEIGHT = "height"
    HOBBY = "hobby"
    HOME = "home"
    HOSPITAL = "hospital"
    HOW_WE_MET = "how we met"
    IDENTITY_PAPER = "identity paper"
    INHERITING = "inheriting"
    INJURY = "injury"
    INSTRUMENT = "instrument"
    JOB = "job"
    KEPT_ANIMAL = "kept animal"
    KEY = "key"
    LANGUAGE = "language"
    LEADING = "leading"
    LEARNING = "learning"
    LENDING = "lending"
    LGBT = "lgbt"
    LIKE = "like"
    LIMITS_FOOD = "limits food"
    LIVESTOCK = "livestock"
    LOSING = "losing"
    LOSING_A_JOB = "losing a job"
    MARRIED = "married"
    MEAL_TIME = "meal time"
    MEDICAL_TEST = "medical test"
    MEAT = "meat"
    MEDICINE = "medicine"
    MEDICINE_FORM = "medicine form"
    MEMBERSHIP = "membership"
    MILITARY = "military"
    MOBILE = "mobile"
    MOBILITY = "mobility"
    MONTH = "month"
    MUSIC = "music"
    NAME_PART = "name part"
    NATIONALITY = "nationality"
    HOUSEMATE = "housemate"
    NEIGHBOUR = "neighbour"
    NEURODIVERGENCE = "neurodivergence"
    NEW_EMPLOYER = "new employer"
    NICKNAME = "nickname"
    NUMBER = "number"
    OCCUPATION = "occupation"
    ORDER = "order"
    ORIGIN = "origin"
    OTHER_ALLERGEN = "other allergen"
    OWNER = "owner"
    PARENT = "parent"
    PARENTS_SIBLING = "parents sibling"
    PARTNER = "partner"
    PERSONALITY = "personality"
    PET = "pet"
    PHONE = "phone"
    PLACE = "place"
    PLAYING = "playing"
    POLITICS = "politics"
    PREGNANCY = "pregnancy"
    PROMISE = "promise"
    PROMOTION = "promotion"
    PRONOUNS = "pronouns"
    PRONUNCIATION = "pronunciation"
    PUPIL = "pupil"
    QUANTITY = "quantity"
    REFUSAL = "refusal"
    RELATION = "relation"
    RELIGION = "religion"
    REMOTE_WORK = "remote work"
    RESTAURANT = "restaurant"
    RETIREMENT = "retirement"
    RUNNING = "running"
    SAYING = "saying"
    SCHOOL = "school"
    SCHOOL_YEAR = "school year"
    SECOND_HOME = "second home"
    SIBLING = "sibling"
    SIBLINGS_CHILD = "siblings child"
    SINGLE = "single"
    SIZE = "size"
    SMOKING = "smoking"
    SPEAKING = "speaking"
    SPORT = "sport"
    SPOUSE = "spouse"
    STAR_SIGN = "star sign"
    STOPPING = "stopping"
    STRANGER = "stranger"
    STREET = "street"
    STUDY = "study"
    SURGERY = "surgery"
    SYMPTOM = "symptom"
    TALENT = "talent"
    TEACHING = "teaching"
    TEAM = "team"
    TEA_ORDER = "tea order"
    TEETOTAL = "teetotal"
    THERAPY = "therapy"
    TIME_WORD = "time word"
    TONGUE = "tongue"
    TURNING = "turning"
    TRAVEL = "travel"
    USERNAME = "username"
    VACCINATION = "vaccination"
    VEHICLE = "vehicle"
    VENUE = "venue"
    WANT = "want"
    WEDDING = "wedding"
    WEEKDAY = "weekday"
    WEEKEND = "weekend"
    WIDOWED = "widowed"
    WORK = "work"
    WORKING_HOURS = "working hours"
    WORKPLACE_KIND = "workplace kind"


class Shape(StrEnum):
    """Topics that a value has by its shape, or by its place in the sentence."""

    NUMBER = "@number"
    DIGITS = "@digits"
    DATE = "@date"
    YEAR = "@year"
    CLOCK = "@clock"
    MONEY = "@money"
    AGE = "@age"
    PHONE = "@phone"
    EMAIL = "@email"
    URL = "@url"
    STREET = "@street"
    NAME = "@name"
    PERSON = "@person"
    SOMEWHERE = "@somewhere"
    FROM = "@from"
    SPOT = "@spot"
    PLACED = "@placed"
    ROLE = "@role"
    TOLD = "@told"
    DOSE = "@dose"
    DRUG = "@drug"
    REMEDY = "@remedy"
    EFFECT = "@effect"
    UNKNOWN = "@unknown"


class Trait(StrEnum):
    """It passes down to narrower topics, and stands among a word's topics. See docs/language.md."""

    OWNED = "!owned"
    EXACT = "!exact"
    HOLDER = "!holder"
    STANCE = "!stance"
    EITHER_WAY = "!either way"
    SINGLE = "!single"
    SCOPE = "!scope"
    LABELS = "!labels"
    VALUE = "!value"
    EVERYDAY = "!everyday"
    BODILY = "!bodily"
    MUNDANE = "!mundane"
    SAID = "!said"
    HABIT = "!habit"
    MILESTONE = "!milestone"
    NO_OBJECT = "!no object"
    FEMALE = "!female"
    MALE = "!male"


FOOD_MATTERS = frozenset({Topic.ALLERGY, Topic.LIMITS_FOOD})
"""What a cook must know."""
HEALTH_MATTERS = FOOD_MATTERS | {Topic.MEDICINE, Topic.HEALTH}
NOT_EATEN = frozenset({Topic.CANNOT_EAT, Topic.AVOIDING})
CONTACT_SHAPES = frozenset({Shape.PHONE, Shape.EMAIL, Shape.URL, Shape.STREET})
SEXES = frozenset({Trait.FEMALE, Trait.MALE})


class Place(NamedTuple):
    """Where a topic stands among the others."""

    parents: tuple[str, ...] = ()
    traits: frozenset[Trait] = frozenset()
    needs: tuple[str, ...] = ()
    """A line tells this topic only if it also has one of these."""
    unless: tuple[str, ...] = ()
    """Beside one of these in its clause, a word for it means something else."""
    near: tuple[str, ...] = ()
    opposite: str = ""
    """For a relation, what it is seen from the other end."""
    ended_by: tuple[str, ...] = ()
    """A later line on one of these topics ends it: a divorce, a marriage."""
    later: tuple[str, ...] = ()
    """A later line on one of these may change it."""
    through: tuple[tuple[str, ...], ...] = ()
    """For a relation, the ways in which it follows from others: an aunt is a parent's sibling."""


class Rule(NamedTuple):
    """A clause is about `topic` when it has all of `present` and none of `absent`."""

    topic: str
    present: tuple[str, ...]
    absent: frozenset[str]

    def holds_for(self, topics: set[str]) -> bool:
        return topics.issuperset(self.present) and topics.isdisjoint(self.absent)


class Topics:
    def __init__(self, entries: Entries) -> None:
        self._entries, self._places = entries, dict[str, Place]()
        self.rules: dict[str, list[Rule]] = defaultdict(list)
        """By their first ingredient."""
        self.details = {name for name, entry in entries.items() if _DETAIL in items(entry.get("traits", ""))}
        """Those that label a detail, as "address" does."""
        self._endable = [name for name, entry in entries.items() if "ended by" in entry]
        self._closures: dict[frozenset[str], frozenset[str]] = {}
        self._broader: dict[str, frozenset[str]] = {}
        for name, entry in entries.items():
            for rule in items(entry.get("when", "")):
                wanted, *absent = rule.split(" - ")
                present = tuple(wanted.split(" + "))
                self.rules[present[0]].append(Rule(name, present, frozenset(absent)))

    def __getitem__(self, name: str) -> Place:
        """A kind, such as "nut/walnut", has its parent in its name."""
        if "/" in name:
            return Place((name.partition("/")[0],))
        if name not in self._places:
            self._places[name] = _place(self._entries.get(name, {}))
        return self._places[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def closure(self, names: frozenset[str]) -> frozenset[str]:
        """These topics, all that they are a kind of or lie within, and their traits."""
        if (known := self._closures.get(names)) is None:
            places = [self[name] for name in names]
            above = (self.closure(frozenset(place.parents)) | place.traits for place in places)
            self._closures[names] = known = names.union(*above, *map(self._around, names))
        return known

    def _around(self, name: str) -> Iterator[str]:
        """Leeds is in England, but is no kind of country."""
        for outer in self._within.get(name, ()):
            yield from (outer, *self._around(outer))

    def broader(self, name: str) -> frozenset[str]:
        if (known := self._broader.get(name)) is None:
            self._broader[name] = known = self.closure(frozenset({name}))
        return known

    def rules_within(self, topics: frozenset[str]) -> list[Rule]:
        """Those whose ingredients are all among these topics."""
        likely = (rule for topic in sorted(topics & self.rules.keys()) for rule in self.rules[topic])
        return [rule for rule in likely if topics.issuperset(rule.present)]

    def may_imply(self, topics: frozenset[str]) -> frozenset[str]:
        """These, with all that is broader and all that a rule could conclude from them."""
        known = NO_TOPICS.union(*map(self.broader, topics))
        while new := {rule.topic for rule in self.rules_within(known)} - known:
            known = known.union(*map(self.broader, new))
        return known

    def concluded(self, shape: Placing) -> tuple[tuple[int, str], ...]:
        """Each topic that a rule adds, after the index of the fact that it stands in the place of.

        One rule's conclusion can be another's ingredient.
        """
        rules = self.rules_within(self.may_imply(NO_TOPICS.union(*(topics for *_, topics in shape))))
        implied: dict[tuple[str, int], tuple[int, str]] = {}
        waiting, fresh = list[tuple[tuple[str, int], int, Rule]](), [(at, one[2]) for at, one in enumerate(shape)]
        in_clause: dict[int, set[str]] = defaultdict(set)
        for _ in range(_RULE_PASSES if rules else 0):
            for at, topics in fresh:
                in_clause[shape[at][0]] |= topics
                waiting += [((rule.topic, shape[at][1]), at, rule) for rule in rules if rule.present[0] in topics]
            waiting = [step for step in waiting if step[0] not in implied]
            ready = [(key, at, rule) for key, at, rule in waiting if rule.holds_for(in_clause[shape[at][0]])]
            # A rule that needs something to be absent waits until the others have had their say.
            firing = {key: (at, rule.topic) for key, at, rule in [x for x in ready if not x[2].absent] or ready}
            if not firing:
                break
            fresh = [(at, self.broader(topic)) for at, topic in firing.values()]
            implied |= firing
        return tuple(implied.values())

    def has_a_detail(self, names: Iterable[str]) -> bool:
        return not self.details.isdisjoint(names)

    def later_than(self, topics: Iterable[str]) -> set[str]:
        """The topics on which a later line may change one of these."""
        places = (self[topic] for topic in topics if topic in self._entries)
        return {name for place in places for name in (*place.later, *place.ended_by)}

    def spheres_of(self, topics: Iterable[str]) -> set[str]:
        """The parts of life that cover any of these topics."""
        return {sphere for topic in topics for sphere in self._spheres.get(topic, ())}

    @cached_property
    def _spheres(self) -> dict[str, list[str]]:
        return self._listing("covers")

    @cached_property
    def _within(self) -> dict[str, list[str]]:
        return self._listing("has")

    def _listing(self, field: str) -> dict[str, list[str]]:
        """For each topic, those that list it in this field."""
        listed = ((name, items(entry[field])) for name, entry in self._entries.items() if field in entry)
        return grouped((topic, name) for name, topics in listed for topic in topics)

    def ended_by(self, topics: frozenset[str]) -> set[str]:
        """Those that a line on one of these ends."""
        return {name for name in self._endable if not topics.isdisjoint(self[name].ended_by)}

    def near(self, names: Iterable[str]) -> set[str]:
        places = [self[name] for name in names]
        places += [self[parent] for place in places for parent in place.parents]
        return {name for place in places for name in place.near}


def items(text: str) -> Iterator[str]:
    """Of a field that is a list."""
    return filter(None, map(str.strip, text.replace("\n", " ").split(",")))


def _place(entry: Mapping[str, str]) -> Place:
    def listed(name: str) -> tuple[str, ...]:
        return tuple(items(entry.get(name, "")))

    traits = listed("traits")
    passed_down = frozenset(Trait(f"!{trait}") for trait in traits if trait != _DETAIL)
    links = listed("needs"), listed("unless"), listed("near"), entry.get("opposite", "")
    ways = tuple(tuple(way.split(" > ")) for way in listed("through"))
    return Place(listed("is"), passed_down, *links, listed("ended by"), listed("later"), ways)
