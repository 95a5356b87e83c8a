"""The composition root: the one place that picks adapters. Each home gets its own instance."""

import os
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dependency_injector import containers, providers

from ..adapters.clock import SystemClock
from ..adapters.data_files import load_sentences
from ..adapters.keystores.home import HomeKeyStore
from ..adapters.language_files import load_language
from ..adapters.meaning.search import LocalMeaning
from ..adapters.surfaces.terminal import PlainSurface, TerminalSurface
from ..adapters.vault.conflicted import ConflictedFiles
from ..adapters.vault.store import SealedStore
from ..adapters.vault.vault import SealedVault
from ..domain.model.voice import Voice
from ..services.conflicts import Conflicts
from ..services.conversation import Conversation
from ..services.upkeep import HostFacts, Upkeep
from ..services.work import Work

if TYPE_CHECKING:
    from ..adapters.exports.files import ExportFiles
    from ..adapters.passages.files import PassageFile
    from ..adapters.sources.address_books import FindBroker, OnlineAddressBooks
    from ..adapters.sources.files import ContactFile
    from ..adapters.sources.outside import OutsideFile
    from ..adapters.surfaces.json_lines import JsonSurface
    from ..adapters.vault.copies import SealedCopies
    from ..ports import ContactSource
    from ..services.agents import Agents
    from ..services.backups import Backups
    from ..services.browsing import Browsing
    from ..services.chatting import Chatting
    from ..services.clients import Clients
    from ..services.exporting import Exporting
    from ..services.importing import Importing
    from ..services.keys import Keys
    from ..services.meaning import MeaningSwitch
    from ..services.pairing import Pairings
    from ..services.proposing import Proposing
    from ..services.reminding import Reminding
    from ..services.syncing import Syncing


def _later(module: str, name: str) -> Callable[..., Any]:
    """Imports on first use what most commands never need."""

    def make(*arguments: object, **options: object) -> object:
        return getattr(import_module(f"..{module}", __package__), name)(*arguments, **options)

    return make


class Container(containers.DeclarativeContainer):
    home = providers.Dependency(instance_of=Path)

    clock = providers.Factory(SystemClock)
    language = providers.ThreadSafeSingleton(load_language)
    sentences = providers.ThreadSafeSingleton(load_sentences)
    keystore = providers.Factory(HomeKeyStore, home)
    store = providers.ThreadSafeSingleton(SealedStore, home, keystore, language=language)
    vault = providers.Factory(SealedVault, store)
    copies: "providers.Factory[SealedCopies]" = providers.Factory(
        _later("adapters.vault.copies", "SealedCopies"), store
    )
    conflicted_copies = providers.ThreadSafeSingleton(ConflictedFiles, home, keystore)

    # Inside Hermes these are overridden with its own.
    setting = providers.Object(lambda name: os.getenv(name, ""))
    find_broker: "providers.Object[FindBroker]" = providers.Object(lambda: None)
    program = providers.Object("myfolks")
    host_facts = providers.Object[HostFacts](dict)

    voice = providers.Factory(Voice, sentences, program=program)
    address_books: "providers.Factory[OnlineAddressBooks]" = providers.Factory(
        _later("adapters.sources.address_books", "OnlineAddressBooks"), setting, find_broker
    )
    sources_in: "providers.Callable[Sequence[ContactSource]]" = providers.Callable(
        _later("adapters.sources.files", "sources_in")
    )
    contact_file: "providers.Factory[ContactFile]" = providers.Factory(_later("adapters.sources.files", "ContactFile"))
    passage_file: "providers.Factory[PassageFile]" = providers.Factory(
        _later("adapters.passages.files", "PassageFile"), language=language
    )
    named_file: "providers.Callable[ContactFile | OutsideFile]" = providers.Callable(
        _later("adapters.sources.outside", "named_file")
    )
    exports: "providers.Factory[ExportFiles]" = providers.Factory(_later("adapters.exports.files", "ExportFiles"))
    json_surface: "providers.Factory[JsonSurface]" = providers.Factory(
        _later("adapters.surfaces.json_lines", "JsonSurface")
    )
    plain_surface = providers.Factory(PlainSurface)
    terminal_surface = providers.Factory(TerminalSurface)

    meaning = providers.ThreadSafeSingleton(LocalMeaning, home, store)
    meaning_switch: "providers.Factory[MeaningSwitch]" = providers.Factory(
        _later("services.meaning", "MeaningSwitch"), meaning, store
    )
    work = providers.Factory(Work, store, clock, language, meaning)
    syncing: "providers.Factory[Syncing]" = providers.Factory(
        _later("services.syncing", "Syncing"), work, vault, address_books
    )
    reminding: "providers.ThreadSafeSingleton[Reminding]" = providers.ThreadSafeSingleton(
        _later("services.reminding", "Reminding"), work, vault
    )
    conflicts = providers.Factory(Conflicts, work, conflicted_copies)
    conversation = providers.ThreadSafeSingleton(
        Conversation, work, vault, syncing.provider, reminding.provider, conflicts
    )
    importing: "providers.Factory[Importing]" = providers.Factory(
        _later("services.importing", "Importing"), work, vault, conflicts
    )
    browsing: "providers.Factory[Browsing]" = providers.Factory(
        _later("services.browsing", "Browsing"), work, vault, conversation, program, conflicts, sentences
    )
    pairings: "providers.Factory[Pairings]" = providers.Factory(
        _later("services.pairing", "Pairings"), store, vault, clock, os.urandom, voice
    )
    chatting: "providers.Factory[Chatting]" = providers.Factory(
        _later("services.chatting", "Chatting"), vault, pairings, importing
    )
    upkeep = providers.ThreadSafeSingleton(Upkeep, store, vault, copies.provider, clock, host_facts, conflicts, meaning)
    exporting: "providers.Factory[Exporting]" = providers.Factory(
        _later("services.exporting", "Exporting"), store, vault, exports, clock, language, exports
    )
    keys: "providers.Factory[Keys]" = providers.Factory(_later("services.keys", "Keys"), vault, keystore, clock, voice)
    backups: "providers.Factory[Backups]" = providers.Factory(
        _later("services.backups", "Backups"), vault, copies, clock
    )
    agents: "providers.Factory[Agents]" = providers.Factory(
        _later("services.agents", "Agents"), work, vault, copies, program, sentences
    )
    clients: "providers.Factory[Clients]" = providers.Factory(
        _later("services.clients", "Clients"), store, vault, clock, os.urandom, voice
    )
    proposing: "providers.Factory[Proposing]" = providers.Factory(
        _later("services.proposing", "Proposing"), work, vault, sentences
    )
