"""Brings in the contacts of some files as one change, or a JSON export."""

from collections.abc import Sequence
from functools import partial

from ..domain.model.access import Caller, Role
from ..domain.model.contacts import Contacts
from ..domain.model.errors import SourceError
from ..domain.model.voice import Voice
from ..domain.replies.reply import Reply, with_hint
from ..domain.replies.vault import with_setup_notice
from ..ports import ContactSource, IncomingFile, Vault
from .conflicts import Conflicts
from .work import Plan, Work, replying_to_errors


class Importing:
    """Reads files of contacts, or an export, and commits what they add while questions go on being answered."""

    def __init__(self, work: Work, vault: Vault, conflicts: Conflicts) -> None:
        self._work, self._vault, self._conflicts = work, vault, conflicts

    @replying_to_errors
    def run(
        self,
        named: Sequence[ContactSource],
        voice: Voice,
        in_folders: Sequence[ContactSource] = (),
        *,
        is_trial: bool = False,
    ) -> Reply:
        """A file that was named must be contacts. One that was only found in a folder is passed over if it is not."""
        batches, problems = _read(named, in_folders)
        return self._contacts(batches, problems, voice, is_trial=is_trial)

    @replying_to_errors
    def run_file(self, file: IncomingFile, voice: Voice, *, is_trial: bool = False) -> Reply:
        """A file by itself may also be a JSON export."""
        from ..domain.imports.export_join import import_export

        found = file.read_any()
        if isinstance(found, Contacts):
            return self._contacts([found], [], voice, is_trial=is_trial)
        return self._commit(lambda turn: import_export(turn, found, is_trial=is_trial), found.source, [], voice)

    def _contacts(self, batches: Sequence[Contacts], problems: list[str], voice: Voice, *, is_trial: bool) -> Reply:
        from ..domain.imports.contacts import import_contacts

        source = batches[0].source if len(batches) == 1 else f"{len(batches)} files"
        return self._commit(
            partial(import_contacts, batches=batches, is_trial=is_trial, from_files=True), source, problems, voice
        )

    def _commit(self, plan: Plan, source: str, problems: list[str], voice: Voice) -> Reply:
        owner = Caller(Role.OWNER, source)
        reply = self._work.run_aside(plan, owner, voice)
        reply = with_hint(reply, "\n".join(f"Passed over: {text}" for text in problems))
        reply = with_hint(reply, self._conflicts.notice(voice))
        with self._work.store.unit():
            return with_setup_notice(reply, owner, voice) if self._vault.needs_setup() else reply


def _read(named: Sequence[ContactSource], in_folders: Sequence[ContactSource]) -> tuple[list[Contacts], list[str]]:
    batches, problems = [source.read() for source in named], []
    for source in in_folders:
        try:
            batches.append(source.read())
        except SourceError as error:
            problems.append(str(error))
    if not batches:
        raise SourceError(
            "\n".join(problems)
            or "That folder holds no vCard or CSV file, workbook or Markdown note. Name a file, or another folder."
        )
    return batches, problems
