from collections.abc import Callable
from typing import Protocol

from ..domain.imports.accounts import Account
from .contact_source import ContactSource


class AddressBooks(Protocol):
    """Opens the source behind an account. Failures raise `SourceError`."""

    @property
    def has_broker(self) -> bool:
        """Whether the host signs in to Google for us."""

    def open(self, account: Account, seconds: float | None) -> ContactSource:
        """Makes no connection yet. `seconds` limits each read."""

    def sign_in(self, account: Account, show: Callable[[str], None]) -> Account:
        """Proves that the account can be read, and gives it with whatever must be kept for that.

        `show` is handed any address that the owner has to open.
        """
