"""Brings in the contacts of some files, as one change."""

from collections.abc import Sequence

from ..domain.access import Caller, Role
from ..domain.contacts.contact import Contacts
from ..domain.contacts.importing import import_contacts
from ..domain.errors import MyfolksError, SourceError
from ..domain.overview import with_reminder
from ..domain.replies.reply import Reply, with_hint
from ..domain.replies.voice import Voice
from ..ports import ContactSource, Vault
from .work import Work


class Importing:
    def __init__(self, work: Work, vault: Vault) -> None:
        self._work, self._vault = work, vault

    def run(
        self,
        named: Sequence[ContactSource],
        voice: Voice,
        in_folders: Sequence[ContactSource] = (),
        *,
        is_trial: bool = False,
    ) -> Reply:
        """A file that was named must be contacts. One that was only found in a folder is passed over if it is not."""
        try:
            batches, problems = _read(named, in_folders)
            owner = Caller(Role.OWNER, batches[0].source if len(batches) == 1 else f"{len(batches)} files")
            _, reply = self._work.run(lambda turn: import_contacts(turn, batches, is_trial=is_trial), owner, voice)
        except MyfolksError as error:
            return Reply.error(str(error))
        reply = with_hint(reply, "\n".join(f"Passed over: {text}" for text in problems))
        return with_reminder(reply, owner, voice) if self._vault.exists() and not self._vault.setup() else reply


def _read(named: Sequence[ContactSource], in_folders: Sequence[ContactSource]) -> tuple[list[Contacts], list[str]]:
    batches, problems = [source.read() for source in named], []
    for source in in_folders:
        try:
            batches.append(source.read())
        except SourceError as error:
            problems.append(str(error))
    if not batches:
        raise SourceError(
            "\n".join(problems) or "That folder holds no vCard or CSV file. Name a file, or another folder."
        )
    return batches, problems
