"""Failures that the user is told about. Their text names the cause and the way out, and holds no saved words."""


class MyfolksError(Exception):
    """Refused or failed, with nothing changed."""


class VaultError(MyfolksError):
    """The vault or its key could not be read or written."""


class DamagedVaultError(VaultError):
    """The vault is not what was last written."""


class StaleChangeError(VaultError):
    """Another change was committed after this one was planned."""

    def __init__(self) -> None:
        super().__init__("The notebook changed while this was being saved. Try again.")


class SourceError(MyfolksError):
    """A source's contacts could not be read."""
