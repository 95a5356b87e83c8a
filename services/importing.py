"""Brings in a source's contacts, as one change."""

from ..domain.access import Caller, Role
from ..domain.contacts.importing import import_contacts
from ..domain.errors import MyfolksError
from ..domain.overview import with_reminder
from ..domain.replies.reply import Reply
from ..domain.replies.voice import Voice
from ..ports import ContactSource, Vault
from .work import Work


class Importing:
    def __init__(self, work: Work, vault: Vault) -> None:
        self._work, self._vault = work, vault

    def run(self, source: ContactSource, voice: Voice) -> Reply:
        try:
            contacts = source.read()
            owner = Caller(Role.OWNER, contacts.source)
            _, reply = self._work.run(lambda turn: import_contacts(turn, contacts), owner, voice)
        except MyfolksError as error:
            return Reply.error(str(error))
        return reply if self._vault.setup() else with_reminder(reply, owner, voice)
