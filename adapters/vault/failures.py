"""Says what went wrong with a vault file, and what to do about it."""

import errno
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ...domain.model.errors import DamagedVaultError, VaultError
from .file import VaultFile
from .header import FORMAT, NewerFormatError
from .sealing import BrokenSealError


@contextmanager
def explained(file: VaultFile, way_back: Callable[[], str] = str) -> Iterator[None]:
    """`way_back` says what a damaged file can be replaced with."""

    def damaged() -> VaultError:
        return DamagedVaultError(f"The vault {file.path} is damaged, and was left as it is. {way_back()}")

    try:
        yield
    except NewerFormatError as newer:
        text = newer_format(f"The vault {file.path}", newer.number)
        if newer.is_intact:
            raise VaultError(text) from None
        raise DamagedVaultError(f"{text} If there is no newer one, the vault is damaged. {way_back()}") from None
    except (BrokenSealError, UnicodeDecodeError):  # SQLite quotes a damaged schema in its error
        raise damaged() from None
    except sqlite3.Error as error:
        raise _from_sqlite(file, getattr(error, "sqlite_errorcode", 0) & 0xFF) or damaged() from None
    except OSError as error:
        raise _from_the_system(file, error) from None


def newer_format(what: str, number: int) -> str:
    return f"{what} has format {number}, and this myfolks reads up to format {FORMAT}. Update myfolks to open it."


def _from_the_system(file: VaultFile, error: OSError) -> VaultError:
    codes = {errno.ENOSPC: sqlite3.SQLITE_FULL, errno.EIO: sqlite3.SQLITE_IOERR}
    return _from_sqlite(file, codes.get(error.errno or 0, 0)) or VaultError(
        f"The home {file.path.parent} cannot be used: {error.strerror}. "
        "Check that it is a folder you can write to, or choose another with --home."
    )


def _from_sqlite(file: VaultFile, code: int) -> VaultError | None:
    match code:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            text = f"Another program has held {file.path} for more than {file.lock_seconds:g} seconds. Try again."
        case sqlite3.SQLITE_FULL:
            text = f"The disk that holds {file.path} is full. Free some space and try again."
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            text = f"The vault {file.path} cannot be written. Check its permissions and those of its folder."
        case sqlite3.SQLITE_IOERR:
            text = f"The disk failed while {file.path} was in use. Check the disk and its free space, and try again."
        case _:
            return None
    return VaultError(text)
