"""The people of `myfolks demo`, in any number and in a home that stays."""

from pathlib import Path

from myfolks.adapters.sources.files import ContactFile
from myfolks.benchmarks.speed.years import make_cards
from myfolks.entrypoints import made_up
from myfolks.entrypoints.container import Container

address_book = made_up.address_book


def fill(home: Path, people: int) -> str:
    """Gives the recovery code."""
    return made_up.fill(Container(home=home), people)


def add_years(home: Path, people: int) -> None:
    """So many more people, of 20 lines each."""
    container = Container(home=home)
    cards = "".join(card.vcard for card in make_cards(people, container.clock().now().date()))
    container.importing().run([ContactFile(Path("years.vcf"), content=cards.encode())], container.voice())
    container.store().close()
