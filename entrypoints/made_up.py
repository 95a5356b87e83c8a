"""A notebook of made-up people who read like real ones, for `demo`, screenshots and timings."""

import random
from datetime import datetime, timedelta
from pathlib import Path

from ..adapters.sources.files import ContactFile
from ..domain.actions.outcome import Kind
from ..domain.model.access import Caller, Role
from ..domain.model.errors import MyfolksError
from ..domain.replies.reply import Reply
from .container import Container

_GIVEN = (
    "Aisha Alejandro Amara Anders Beatriz Bilal Camille Chidi Dmitri Eamon Elif Esperanza Farouk Freya Giulia Hamish "
    "Hana Ingrid Isaac Jorge Kenji Kwame Lakshmi Leopold Lucía Marek Mei Nadia Niamh Noor Olu Oskar Priya Rafael "
    "Rosa Saoirse Søren Tariq Thandiwe Tomasz Uma Viktor Wanjiru Ximena Yusuf Zoë"
).split()
_FAMILY = (
    "Abara Andersson Bianchi Brennan Castillo Chen Costa Demir Dubois Eze Fischer García Gupta Haddad Hughes Ibrahim "
    "Ito Jansen Kim Kowalski Lindqvist Mensah Moreau Müller Nakamura Nguyen Novak O’Connor Okafor Park Petrov Quinn "
    "Rahman Rossi Santos Silva Tanaka Ueda Varga Walsh Yilmaz Zhang"
).split()
_OTHER_SCRIPTS = ("ليلى حداد", "נועה לוי", "王小明", "Олена Коваль")
_NOTES = (
    "is vegetarian|is vegan|plays the cello|is training for a half marathon|keeps bees|takes coffee black|"
    "met at the allotment|is allergic to shellfish|supports Arsenal|is learning Portuguese|lent me a ladder|"
    "makes very good sourdough|used to live in Lisbon|collects old maps|can’t eat gluten"
).split("|")
_COMPANIES = ("Northgate Clinic", "Harbour Books", "Fern & Co", "City Library", "Kestrel Cycles")
_TAGS = ("", "", "", "work", "choir", "neighbours", "school")
# Days ago, the app, and the words.
_STORY = (
    (300, "terminal", "new person Divya Sharma: mobile 07700 900481"),
    (290, "telegram", "remember Divya Sharma is allergic to walnuts and sesame"),
    (250, "telegram", "remember Divya Sharma works at Harbour Books"),
    (240, "terminal", "link Divya Sharma husband new person Arjun Sharma"),
    (240, "terminal", "link Divya Sharma mum new person Meena Iyer"),
    (240, "terminal", "link Divya Sharma daughter new person Tara Sharma"),
    (239, "terminal", "link Divya Sharma sister new person Kavya Iyer"),
    (200, "telegram", "remember Divya Sharma’s dog is called Waffle"),
    (190, "page", "tag Divya Sharma book club, family"),
    (190, "page", "alias Divya Sharma as Div"),
    (150, "terminal", "keep in touch with Meena Iyer every month"),
    (120, "signal", "remember Divya Sharma takes her tea with oat milk, no sugar"),
    (61, "page", "fix Divya Sharma 3: runs the poetry shelf at Harbour Books"),
    (20, "telegram", "remember Divya Sharma’s birthday is {birthday}"),
    (19, "telegram", "remember privately Divya Sharma would love a pasta machine for her birthday"),
    (12, "terminal", "link Kavya Iyer son new person Nikhil Iyer"),
    (12, "telegram", "remember Kavya Iyer is coeliac"),
    (12, "page", "tag Kavya Iyer and Arjun Sharma family"),
    (11, "telegram", "remember Arjun Sharma address 14 Orchard Row, Leeds"),
    (10, "telegram", "remember Divya Sharma: had lunch together today"),
    (9, "telegram", "remind me to send Kavya Iyer the photos in a week"),
    (3, "telegram", "remind me to ask Arjun Sharma about the tickets in 3 days"),
    (3, "telegram", "remember Divya Sharma borrowed my tent"),
    (2, "telegram", "remember Divya Sharma is learning to sail"),
)


class _Clock:
    def __init__(self) -> None:
        self.at = self.today = datetime.now().astimezone()

    def now(self) -> datetime:
        return self.at


def address_book(people: int, today: datetime) -> str:
    chance = random.Random(7)  # noqa: S311 - the same people each time
    names = [f"{given} {family}" for given in _GIVEN for family in _FAMILY]
    chance.shuffle(names)
    longer = (f"{name}-{family}" for family in _FAMILY for name in names)
    chosen = [*_OTHER_SCRIPTS, *names[:3], *names, *longer][:people]
    return "".join(_card(number, name, chance, today) for number, name in enumerate(chosen))


def fill(container: Container, people: int) -> str:
    """Gives the recovery code, and leaves the container's clock stopped. Three names come twice, for `review`."""
    clock = _Clock()
    container.clock.override(clock)
    clock.at -= timedelta(days=330)
    setup = _done(container.upkeep().setup(Caller(Role.OWNER, "terminal"), container.voice()))
    code = str(setup.extra["recovery_code"])
    _done(container.upkeep().confirm(code, container.voice()))
    book = ContactFile(Path("contacts.vcf"), content=address_book(people, clock.today).encode())
    _done(container.importing().run([book], container.voice()))
    birthday = f"{clock.today + timedelta(2):%d %B} 1988".lstrip("0")
    for step, (days, app, said) in enumerate(_STORY):
        words = said.format(birthday=birthday)
        clock.at = (clock.today - timedelta(days)).replace(hour=8 + step % 13, minute=step * 17 % 60)
        _done(container.conversation().say(words, Caller(Role.OWNER, app), container.voice()))
    container.store().close()
    return code


def _done(reply: Reply) -> Reply:
    if reply.kind is not Kind.DONE:
        raise MyfolksError(reply.text)
    return reply


def _card(number: int, name: str, chance: random.Random, today: datetime) -> str:
    born = today - timedelta(days=chance.randrange(20 * 365, 80 * 365))
    fields = {
        "UID": f"made-up-person-{number:08}",
        "FN": name,
        "NOTE": chance.choice(_NOTES) if chance.random() < 0.7 else "",
        "ORG": chance.choice(_COMPANIES) if chance.random() < 0.4 else "",
        "TEL;TYPE=CELL": f"+44 7700 9{number:05}",
        "EMAIL": f"person{number}@example.org",
        "BDAY": f"{born:%Y-%m-%d}" if chance.random() < 0.3 else "",
        "CATEGORIES": chance.choice(_TAGS),
    }
    lines = "".join(f"{name}:{value}\r\n" for name, value in fields.items() if value)
    return f"BEGIN:VCARD\r\nVERSION:3.0\r\n{lines}END:VCARD\r\n"
