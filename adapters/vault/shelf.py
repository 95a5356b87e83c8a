"""The folder `versions`. Each version is a whole vault file, written only under the vault's write lock."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from ...domain.admin import recovery
from ...domain.admin.recovery import Flaw, Holdings, Inspected, Reason, Version
from ...domain.model.errors import DamagedVaultError, LockedVaultError
from ..private_files import ABANDONED_AFTER_SECONDS, draft_of, keep_private, remove_drafts, replaced_file
from . import contents
from .contents import Contents
from .failures import explained
from .file import VaultFile
from .header import Header, LockedHeader
from .image import Image
from .keys import Opener

FOLDER = "versions"

_TIME = "%Y-%m-%dT%H%M%z"
_NAME = re.compile(r"([0-9]{1,9})_([-+0-9T]+)_(daily|replaced|damaged)(?:\.db)?")


class Shelf:
    """The kept versions: lists, reads, writes and drops them. `domain/admin/recovery.py` says which are kept."""

    def __init__(self, home: Path) -> None:
        self.folder = home / FOLDER

    def versions(self) -> list[Version]:
        """Newest first."""
        return sorted(filter(None, (_version_called(path.name) for path in self._paths())), reverse=True)

    def path(self, version: Version) -> Path:
        # `hermes backup` leaves out a *.db that is not sound SQLite.
        ending = "" if version.reason is Reason.DAMAGED else ".db"
        return self.folder / f"{version.number}_{version.at.strftime(_TIME)}_{version.reason}{ending}"

    def next(self, at: datetime, reason: Reason, first_number: int) -> Version:
        number = max([first_number, 1, *(version.number + 1 for version in self.versions())])
        return Version(number, at.replace(second=0, microsecond=0), reason)

    def read(self, version: Version, opener: Opener) -> Contents:
        with self._opened(version) as file:
            return contents.read(file, opener)

    def read_header(self, version: Version) -> LockedHeader:
        with self._opened(version) as file:
            return contents.read_header(file)

    def inspect(self, version: Version, opener: Opener) -> Inspected:
        try:
            return version, Holdings.of(self.read(version, opener).image)
        except LockedVaultError:
            return version, Flaw.DAMAGED if version.reason is Reason.DAMAGED else Flaw.LOCKED
        except DamagedVaultError:
            return version, Flaw.DAMAGED

    def sound(self, opener: Opener) -> Iterator[tuple[Version, Contents]]:
        for version in self.versions():
            try:
                found = self.read(version, opener)
            except (DamagedVaultError, LockedVaultError):
                continue
            yield version, found

    def add(self, version: Version, header: Header, image: Image) -> None:
        remove_drafts(self.folder, older_than_seconds=ABANDONED_AFTER_SECONDS)
        with replaced_file(self.path(version)) as draft:
            contents.fill(draft, header.for_a_version(), image)

    def mark_as_replaced(self, version: Version) -> Version:
        marked = version._replace(reason=Reason.REPLACED)
        self.path(version).replace(self.path(marked))
        return marked

    @contextmanager
    def staging(self, version: Version, header: Header, image: Image) -> Iterator[None]:
        """It is written before the block, and appears after it. The block commits, so nothing after it may fail."""
        self.folder.mkdir(mode=0o700, exist_ok=True)
        with draft_of(path := self.path(version)) as draft:
            contents.fill(draft, header.for_a_version(), image)
            yield
            with suppress(OSError):
                draft.replace(path)

    @contextmanager
    def resealing(self, header: Header, opener: Opener) -> Iterator[None]:
        """For a change of keys that may yet fail: the versions get them only if the block succeeds."""
        remove_drafts(self.folder, older_than_seconds=ABANDONED_AFTER_SECONDS)
        with ExitStack() as drafts:
            for version, image in self._under_other_keys(header, opener):
                drafts.enter_context(self.staging(version, header, image))
            yield

    def reseal(self, header: Header, opener: Opener) -> None:
        """For keys that are settled: each version gets them at once."""
        for version, image in self._under_other_keys(header, opener):
            self.add(version, header, image)

    def drop_outdated(self) -> None:
        for version in recovery.outdated(self.versions()):
            with suppress(OSError):
                self.path(version).unlink()

    def drop_before(self, number: int, only_of: str | None = None) -> None:
        """With their journals and drafts. `only_of` spares the versions of any vault with another id."""
        for path in self._paths():
            if (name := _NAME.match(path.name)) and int(name[1]) < number and not self._is_foreign(path, only_of):
                path.unlink(missing_ok=True)

    def keep_private(self) -> None:
        keep_private(self.folder, *(path for path in self._paths() if _NAME.match(path.name)))

    def _under_other_keys(self, header: Header, opener: Opener) -> Iterator[tuple[Version, Image]]:
        """The versions that open, and lack the keys of this header."""
        for version in self.versions():
            with suppress(DamagedVaultError, LockedVaultError):
                if self.read_header(version).slots != header.keys.slots:
                    yield version, self.read(version, opener).image

    def _is_foreign(self, path: Path, vault_id: str | None) -> bool:
        with suppress(DamagedVaultError):
            if vault_id and (version := _version_called(path.name)):
                return self.read_header(version).slots.vault_id != vault_id
        return False

    def _paths(self) -> list[Path]:
        try:
            return list(self.folder.iterdir())
        except (FileNotFoundError, NotADirectoryError):
            return []

    @contextmanager
    def _opened(self, version: Version) -> Iterator[VaultFile]:
        with (
            closing(VaultFile(self.path(version))) as file,
            explained(file, lambda: "Choose another version."),
            file.transaction(write=False),
        ):
            yield file


def _version_called(name: str) -> Version | None:
    with suppress(ValueError):
        if parts := _NAME.fullmatch(name):
            return Version(int(parts[1]), datetime.strptime(parts[2], _TIME), Reason(parts[3]))  # noqa: DTZ007 - it has one
    return None
