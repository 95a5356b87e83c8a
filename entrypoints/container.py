"""The composition root: the one place that picks adapters. Each home gets its own instance."""

import os
from pathlib import Path

from dependency_injector import containers, providers

from ..adapters.clock import SystemClock
from ..adapters.exports.files import ExportFiles
from ..adapters.keystores.home import HomeKeyStore
from ..adapters.lexicon_files import load_lexicon
from ..adapters.sources.address_books import FindBroker, OnlineAddressBooks
from ..adapters.sources.files import ContactFile, contact_files_in
from ..adapters.surfaces.json_lines import JsonSurface
from ..adapters.surfaces.terminal import PlainSurface, TerminalSurface
from ..adapters.vault.copies import SealedCopies
from ..adapters.vault.store import SealedStore
from ..adapters.vault.vault import SealedVault
from ..services.backups import Backups
from ..services.conversation import Conversation
from ..services.exporting import Exporting
from ..services.importing import Importing
from ..services.keys import Keys
from ..services.syncing import Syncing
from ..services.upkeep import Upkeep
from ..services.work import Work


class Container(containers.DeclarativeContainer):
    home = providers.Dependency(instance_of=Path)

    clock = providers.Factory(SystemClock)
    lexicon = providers.ThreadSafeSingleton(load_lexicon)
    keystore = providers.Factory(HomeKeyStore, home)
    store = providers.ThreadSafeSingleton(SealedStore, home, keystore)
    vault = providers.Factory(SealedVault, store)
    copies = providers.Factory(SealedCopies, store)

    # Inside Hermes these two are overridden with its own.
    setting = providers.Object(lambda name: os.environ.get(name, ""))
    find_broker = providers.Object[FindBroker](lambda: None)

    address_books = providers.Factory(OnlineAddressBooks, setting, find_broker)
    folder_listing = providers.Callable(contact_files_in)
    contact_file = providers.Factory(ContactFile)
    exports = providers.Factory(ExportFiles)
    json_surface = providers.Factory(JsonSurface)
    plain_surface = providers.Factory(PlainSurface)
    terminal_surface = providers.Factory(TerminalSurface)

    work = providers.Factory(Work, store, clock, lexicon)
    syncing = providers.Factory(Syncing, work, vault, address_books)
    conversation = providers.ThreadSafeSingleton(Conversation, work, vault, syncing)
    importing = providers.Factory(Importing, work, vault)
    exporting = providers.Factory(Exporting, store, vault, exports, clock)
    upkeep = providers.Factory(Upkeep, store, vault, copies, clock)
    keys = providers.Factory(Keys, vault, keystore, clock)
    backups = providers.Factory(Backups, vault, copies, clock)
