"""The people of `myfolks demo`, in any number and in a home that stays."""

from pathlib import Path

from myfolks.entrypoints import made_up
from myfolks.entrypoints.container import Container

address_book = made_up.address_book


def fill(home: Path, people: int) -> str:
    """Gives the recovery code."""
    return made_up.fill(Container(home=home), people)
