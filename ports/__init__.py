"""What myfolks needs from the outside world. Each port has a contract suite in `contract_tests`."""

from .address_books import AddressBooks
from .clock import Clock
from .contact_source import ContactSource
from .copies import Copies
from .exports import Exports, IncomingFile
from .keystore import KeyStore, MovableKeyStore
from .passage_source import PassageSource
from .store import Store, Unit
from .surface import Surface
from .vault import Vault

__all__ = [
    "AddressBooks",
    "Clock",
    "ContactSource",
    "Copies",
    "Exports",
    "IncomingFile",
    "KeyStore",
    "MovableKeyStore",
    "PassageSource",
    "Store",
    "Surface",
    "Unit",
    "Vault",
]
