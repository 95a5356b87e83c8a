"""What myfolks needs from the outside world, with the types that it names: all that a plug-in imports.

Each port has a contract suite in `contract_tests`.
"""

from typing import TYPE_CHECKING

from ..domain.admin.admission import Chats, Client
from ..domain.admin.recovery import Copy, Holdings, Inspected, RecoveryCode, Restored, Setup
from ..domain.imports.accounts import Account, Connections
from ..domain.imports.copies import ConflictedCopy, OpenedCopy
from ..domain.model.archive import Archive, Exported, Format, LastIds, Tally
from ..domain.model.changes import Action, Change, Edit, Entry
from ..domain.model.contacts import Contact, Contacts, Detail, Field, Skipped, date_text
from ..domain.model.errors import MyfolksError, SourceError, StaleChangeError, VaultError, WrongCodeError
from ..domain.model.records import Card, Line, Link, Origin, Pair, Person, Proposal, State, Visibility
from ..domain.notebook.notebook import Nearness, Notebook
from ..domain.proposals.passage import Passage
from ..domain.replies.reply import Reply
from .address_books import AddressBooks
from .clock import Clock
from .conflicted_copies import ConflictedCopies
from .contact_source import ContactSource
from .copies import Copies
from .exports import Calendars, Exports, IncomingFile
from .keystore import KeyStore, MovableKeyStore
from .meaning import Meaning
from .passage_source import PassageSource
from .store import Store, Unit
from .surface import Surface
from .vault import Vault

if TYPE_CHECKING:
    from ..domain.exports.calendar import Event
    from ..domain.exports.profiles import Profile
else:

    def __getattr__(name: str) -> type:
        """These come with rules that only an export needs, so they are imported on first use."""
        if name not in ("Event", "Profile"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from ..domain.exports.calendar import Event
        from ..domain.exports.profiles import Profile

        return {"Event": Event, "Profile": Profile}[name]


__all__ = [
    "Account",
    "Action",
    "AddressBooks",
    "Archive",
    "Calendars",
    "Card",
    "Change",
    "Chats",
    "Client",
    "Clock",
    "ConflictedCopies",
    "ConflictedCopy",
    "Connections",
    "Contact",
    "ContactSource",
    "Contacts",
    "Copies",
    "Copy",
    "Detail",
    "Edit",
    "Entry",
    "Event",
    "Exported",
    "Exports",
    "Field",
    "Format",
    "Holdings",
    "IncomingFile",
    "Inspected",
    "KeyStore",
    "LastIds",
    "Line",
    "Link",
    "Meaning",
    "MovableKeyStore",
    "MyfolksError",
    "Nearness",
    "Notebook",
    "OpenedCopy",
    "Origin",
    "Pair",
    "Passage",
    "PassageSource",
    "Person",
    "Profile",
    "Proposal",
    "RecoveryCode",
    "Reply",
    "Restored",
    "Setup",
    "Skipped",
    "SourceError",
    "StaleChangeError",
    "State",
    "Store",
    "Surface",
    "Tally",
    "Unit",
    "Vault",
    "VaultError",
    "Visibility",
    "WrongCodeError",
    "date_text",
]
