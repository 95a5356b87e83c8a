"""The device key in a plug-in's keystore, under an id that `device.key` names."""

import os
import re
from contextlib import suppress

from ...domain.admin.recovery import KeyPlace
from ...domain.model.errors import VaultError
from ...domain.replies.phrases import listed
from ..plug_ins import KEYSTORES, ContractError, PlugIn, find_plug_in, plug_in_names
from .key_file import KEYSTORE_NAME, OR_RECOVER, OutsideEntry, key_from


def keystore_named(name: str) -> PlugIn:
    if re.fullmatch(KEYSTORE_NAME, name) and (found := find_plug_in(KEYSTORES, name, VaultError)):
        return found
    installed = [one for one in plug_in_names(KEYSTORES, VaultError) if re.fullmatch(KEYSTORE_NAME, one)]
    places = listed([f"“{place}”" for place in dict.fromkeys([*KeyPlace, *installed])], "or")
    raise VaultError(f"No keystore of that name is installed. The key can be moved to {places}.")


def new_entry(name: str, key: bytes) -> OutsideEntry:
    """One that has given this key back. Each key gets a new id, so none that a copy of the home needs is lost."""
    plug_in, entry = keystore_named(name), OutsideEntry(name, os.urandom(16).hex())
    with plug_in.opened(entry.id) as keystore:
        keystore.keep_first(key)
    with plug_in.opened(entry.id) as keystore:
        if keystore.load() != key:
            raise ContractError("did not keep the key")
    return entry


def fetch(entry: OutsideEntry) -> bytes:
    where = f"The key is in the keystore “{entry.keystore}”"
    try:
        if plug_in := find_plug_in(KEYSTORES, entry.keystore, VaultError):
            with plug_in.opened(entry.id) as keystore:
                held = keystore.load()
    except VaultError as error:
        raise VaultError(f"{where}, which cannot be used. {error} Then try again, {OR_RECOVER}.") from None
    if plug_in is None:
        raise VaultError(f"{where}, whose plug-in this Python does not have. Install it here too, {OR_RECOVER}.")
    if not isinstance(held, bytes) or key_from(held.hex()) is None:
        raise VaultError(
            f"The key is gone from the keystore “{entry.keystore}”, or damaged (entry {entry.id}). "
            f"Put it back, {OR_RECOVER}."
        )
    return held


def place_of(entry: OutsideEntry) -> str:
    with suppress(VaultError), keystore_named(entry.keystore).opened(entry.id) as keystore:
        return str(keystore.place)
    return f"the keystore “{entry.keystore}” (entry {entry.id})"
