"""What myfolks needs from the outside world. Each port has a contract suite in `contract_tests`."""

from .clock import Clock
from .contact_source import ContactSource
from .keystore import KeyStore
from .store import Store, Unit
from .surface import Surface
from .vault import Vault

__all__ = ["Clock", "ContactSource", "KeyStore", "Store", "Surface", "Unit", "Vault"]
