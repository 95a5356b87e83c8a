"""The composition root: the one place that picks adapters. Each home gets its own instance."""

from pathlib import Path

from dependency_injector import containers, providers

from ..adapters.clock import SystemClock
from ..adapters.keystores.file import FileKeyStore
from ..adapters.lexicon_files import load_lexicon
from ..adapters.sources.files import ContactFile
from ..adapters.surfaces.json_lines import JsonSurface
from ..adapters.surfaces.terminal import PlainSurface, TerminalSurface
from ..adapters.vault.sealed import SealedVault
from ..services.conversation import Conversation
from ..services.importing import Importing
from ..services.upkeep import Upkeep
from ..services.work import Work


class Container(containers.DeclarativeContainer):
    home = providers.Dependency(instance_of=Path)

    clock = providers.Factory(SystemClock)
    lexicon = providers.ThreadSafeSingleton(load_lexicon)
    keystore = providers.Factory(FileKeyStore, home)
    vault = providers.ThreadSafeSingleton(SealedVault, home, keystore)
    store = providers.Callable(lambda sealed: sealed, vault)

    contact_file = providers.Factory(ContactFile)
    json_surface = providers.Factory(JsonSurface)
    plain_surface = providers.Factory(PlainSurface)
    terminal_surface = providers.Factory(TerminalSurface)

    work = providers.Factory(Work, store, clock, lexicon)
    conversation = providers.ThreadSafeSingleton(Conversation, work, vault)
    importing = providers.Factory(Importing, work, vault)
    upkeep = providers.Factory(Upkeep, store, vault, clock)
