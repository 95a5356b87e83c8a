"""Google and CardDAV, by account. Neither is imported until it is used."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from ...domain.imports.accounts import GOOGLE, Account
from ...domain.model.errors import SourceError

if TYPE_CHECKING:
    from ...ports import ContactSource
    from .google import Request

FindBroker = Callable[[], "Request | None"]


class OnlineAddressBooks:
    def __init__(self, setting: Callable[[str], str], find_broker: FindBroker) -> None:
        self._setting, self._find_broker = setting, find_broker

    @property
    def has_broker(self) -> bool:
        return self._find_broker() is not None

    def open(self, account: Account, seconds: float | None) -> ContactSource:
        if account.kind != GOOGLE:
            from .carddav import CardDav

            return CardDav(account.address, account.user, account.secret, seconds)
        from .google import GooglePeople
        from .google_sign_in import signed_in_request

        request = signed_in_request(account.secret) if account.secret else self._find_broker()
        if request is None:
            raise SourceError(
                "Hermes holds the sign-in for Google. Run “hermes myfolks sync”, or sign in here with "
                "“myfolks connect google”."
            )
        return GooglePeople(request, seconds)

    def sign_in(self, account: Account, show: Callable[[str], None]) -> Account:
        if account.kind != GOOGLE:
            from .carddav import CardDav

            CardDav(account.address, account.user, account.secret).check()
            return account
        from .google_sign_in import sign_in

        return account if self.has_broker else replace(account, secret=sign_in(self._setting, show))
