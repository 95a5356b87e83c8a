"""Reads vaults and backups from docs/format.md alone. It must share no code with myfolks."""

import hashlib
import json
import sqlite3
import struct
import unicodedata
import zlib
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
NONCE, TAG = 12, 16
SEALED_CHUNK = 1_048_604
COLUMNS = {
    "people": "id name aliases former_names tags is_owner forgotten imported",
    "lines": "id person_id number text saved_at saved_zone source author visibility state ended_at ended_zone "
    "said_on scope valid_from valid_until may_replace",
    "links": "id person_id relation other_id saved_at saved_zone source line_id",
    "origins": "id person_id origin record_id source marks line_ids",
    "pairs": "id person_id other_id reason kept",
    "proposals": "id person_id text said_at said_zone source author settled",
    "changes": "id action at zone source author target packed",
    "cards": "person_id last_number revision",
    "last_ids": "person line link origin pair proposal change",
    "hash_key": "key",
    "erased": "hash",
}
COUNTERS = {
    "people": "person",
    "lines": "line",
    "links": "link",
    "origins": "origin",
    "pairs": "pair",
    "proposals": "proposal",
}


class Refused(Exception):  # noqa: N818
    pass


@dataclass
class Notebook:
    tables: dict  # each a list of dicts, in order of the first column
    plain: list  # every byte string that was decrypted or decompressed
    chunks: int
    log_records: int = 0
    settings: dict | None = None


def open_vault(path, *, device_key=None, code=None):
    """Takes the 32 bytes of the device key, or else the recovery code as typed."""
    with _refusing_damage():
        with closing(sqlite3.connect(f"{Path(path).resolve().as_uri()}?mode=ro", uri=True)) as file:
            file.execute("BEGIN")
            [(body, checksum)] = file.execute("SELECT body, checksum FROM header").fetchall()
            _require(hashlib.sha256(body).digest() == checksum, "the header's checksum does not hold")
            header = json.loads(body)
            _require(header["format"] == 1, "the format is not 1")
            [(head,)] = file.execute("SELECT sealed FROM head").fetchall()
            snapshot = file.execute("SELECT position, sealed FROM snapshot ORDER BY position").fetchall()
            log = file.execute("SELECT position, sealed FROM log ORDER BY position").fetchall()

        plain = []
        data_key = _data_key(header, device_key, code, plain)
        unseal = _unsealer(data_key, header["vault_id"], plain)
        settings = json.loads(_inflate(unseal(bytes.fromhex(header["settings"]), "settings"), plain))
        generation, count, expected = struct.unpack(">QQ32s", unseal(head, "head"))
        chunks = [unseal(sealed, "snapshot", generation, position) for position, sealed in snapshot]
        records = [unseal(sealed, "log", generation, position) for position, sealed in log]
        _require(len(log) == count, "the log's count is not the head's")
        digest = hashlib.sha256(body).digest()
        for _, sealed in snapshot + log:
            digest = hashlib.sha256(digest + sealed[:NONCE] + sealed[-TAG:]).digest()
        _require(digest == expected, "the digest is not the head's")

        # Whole too, since a word may straddle two chunks.
        plain.append(image := b"".join(chunks))
        return Notebook(_tables(image, records, plain), plain, len(chunks), len(records), settings)


def open_backup(path, passphrase):
    with _refusing_damage():
        first, second, rest = Path(path).read_bytes().split(b"\n", 2)
        backup_id = hashlib.sha256(second + b"\n").hexdigest()
        _require(first == f"myfolks backup {backup_id}".encode(), "the header's checksum does not hold")
        header = json.loads(second)
        _require(header["format"] == 1, "the format is not 1")
        starts = range(NONCE + TAG, len(rest), SEALED_CHUNK)
        _require(len(starts) == header["chunks"], "the count of chunks does not hold")

        plain = []
        unseal = _unsealer(_stretch(passphrase, header["scrypt"]), backup_id, plain)
        unseal(rest[: NONCE + TAG], "passphrase")
        chunks = [unseal(rest[at : at + SEALED_CHUNK], "backup", 0, position) for position, at in enumerate(starts)]
        return Notebook(_tables(_inflate(b"".join(chunks), plain), [], plain), plain, len(chunks))


def _require(holds, otherwise):
    if not holds:
        raise Refused(otherwise)


@contextmanager
def _refusing_damage():
    try:
        yield
    except (KeyError, TypeError, ValueError, sqlite3.DatabaseError, struct.error, zlib.error) as error:
        raise Refused(f"the file is malformed: {error!r}") from error


def _unsealer(key, seal_id, plain):
    cipher = AESGCM(key)

    def unseal(sealed, part, generation=0, position=0):
        associated = f"myfolks {seal_id} {part} {generation} {position}".encode()
        try:
            plain.append(cipher.decrypt(sealed[:NONCE], sealed[NONCE:], associated))
        except InvalidTag:
            raise Refused(f"the {part} seal does not open") from None
        return plain[-1]

    return unseal


def _inflate(packed, plain):
    plain.append(zlib.decompress(packed))
    return plain[-1]


def _stretch(secret, parameters):
    n, r, p = (parameters[name] for name in "nrp")
    _require(n > 1 and n.bit_count() == 1 and r >= 8 and p >= 1 and n * r * p <= 2**23, "scrypt is out of bounds")
    scrypt = Scrypt(salt=bytes.fromhex(parameters["salt"]), length=32, n=n, r=r, p=p)
    return scrypt.derive(unicodedata.normalize("NFC", secret).encode())


def _read_code(typed):
    kept = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed)))
    code = kept.upper().translate(str.maketrans("OILU", "011V"))
    checksum = "".join(ALPHABET[byte % 32] for byte in hashlib.sha256(code[:28].encode()).digest()[:4])
    _require(code[28:] == checksum, "the code is mistyped")
    return code


def _data_key(header, device_key, code, plain):
    if device_key is not None:
        return _unsealer(device_key, header["vault_id"], plain)(bytes.fromhex(header["device"]), "device")
    _require("recovery" in header, "the vault has no recovery code")
    key = _stretch(_read_code(code), header["recovery"]["scrypt"])
    return _unsealer(key, header["vault_id"], plain)(bytes.fromhex(header["recovery"]["key"]), "recovery")


def _row(table, values):
    return dict(zip(COLUMNS[table].split(), values, strict=True))


def _tables(image, records, plain):
    tables = {}
    with closing(sqlite3.connect(":memory:")) as notebook:
        notebook.deserialize(image)
        for table, columns in COLUMNS.items():
            rows = notebook.execute(f"SELECT * FROM {table}")
            _require([column[0] for column in rows.description] == columns.split(), f"{table} has other columns")
            tables[table] = {values[0]: _row(table, values) for values in rows}
    for change in tables["changes"].values():
        _inflate(change["packed"], plain)
    for packed in records:
        _apply(tables, packed, plain)
    return {table: [rows[key] for key in sorted(rows)] for table, rows in tables.items()}


def _apply(tables, packed, plain):
    heading, edits = json.loads(_inflate(packed, plain))
    change_id = heading[0]
    [last_ids] = tables["last_ids"].values()
    for table, before, _ in edits:
        if before is not None:
            del tables[table][before[0]]
    for table, _, after in edits:
        if after is not None:
            tables[table][after[0]] = _row(table, after)
    tables["changes"][change_id] = _row("changes", [*heading, packed])
    last_ids["change"] = max(last_ids["change"], change_id)
    for table, *sides in edits:
        for row in (_row(table, side) for side in sides if side is not None):
            last_ids[COUNTERS[table]] = max(last_ids[COUNTERS[table]], row["id"])
            for person_id in _people_touched(table, row):
                card = tables["cards"].setdefault(person_id, _row("cards", [person_id, 0, 0]))
                card.update(last_number=max(card["last_number"], row.get("number", 0)), revision=change_id)


def _people_touched(table, row):
    columns = {"people": ["id"], "links": ["person_id", "other_id"], "pairs": [], "proposals": []}.get(
        table, ["person_id"]
    )
    return [row[column] for column in columns]
