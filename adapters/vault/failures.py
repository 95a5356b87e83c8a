"""Says what went wrong with the vault, and what to do about it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from ...domain.errors import DamagedVaultError, VaultError
from ...ports import KeyStore
from .file import VaultFile
from .header import WrongKeyError
from .sealing import BrokenSealError


@contextmanager
def explained(file: VaultFile, keystore: KeyStore) -> Iterator[None]:
    try:
        yield
    except WrongKeyError:
        raise VaultError(
            f"The key in {keystore.place} does not open {file.path}: it is another vault's key, or one of the two is "
            "damaged. Both were left as they are. Put back a copy of the home folder."
        ) from None
    except (BrokenSealError, UnicodeDecodeError):  # SQLite quotes a damaged schema in its error
        raise _damaged(file) from None
    except sqlite3.Error as error:
        raise _from_sqlite(file, getattr(error, "sqlite_errorcode", 0) & 0xFF) from None
    except OSError as error:
        raise VaultError(
            f"The home {file.path.parent} cannot be used: {error.strerror}. "
            "Check that it is a folder you can write to, or choose another with --home."
        ) from None


def _from_sqlite(file: VaultFile, code: int) -> VaultError:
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
            return _damaged(file)
    return VaultError(text)


def _damaged(file: VaultFile) -> VaultError:
    return DamagedVaultError(f"The vault {file.path} is damaged, and was left as it is. Put back a copy of that file.")
