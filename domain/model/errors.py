"""Failures that the user is told about. Their text names the cause and the way out, and holds no saved words."""


class MyfolksError(Exception):
    """Refused or failed, with nothing changed."""


class VaultError(MyfolksError):
    """The vault or its key could not be read or written."""


class DamagedVaultError(VaultError):
    """The vault is not what was last written."""


class LockedVaultError(VaultError):
    """No key on this computer opens it."""


class WrongCodeError(LockedVaultError):
    def __init__(self) -> None:
        super().__init__(
            "That is a recovery code, typed correctly, but not this vault’s: it is another vault’s, or one that "
            "“new-code” or a later “setup” replaced. Nothing was changed."
        )


class NoCodeError(VaultError):
    def __init__(self) -> None:
        super().__init__("That needs the recovery code, and this vault has none yet. Get it with the command “setup”.")


class NoVaultError(VaultError):
    def __init__(self, place: str) -> None:
        super().__init__(
            f"There is no vault at {place}. Save something first, put back a backup with the command “restore”, "
            "or name another folder with --home."
        )


class StaleChangeError(VaultError):
    """Another change was committed after this one was planned."""

    def __init__(self) -> None:
        super().__init__("The notebook changed while this was being saved. Try again.")


class SourceError(MyfolksError):
    """A source's contacts could not be read."""


class UnclearSourceError(SourceError):
    """The source can be read once the owner has answered this."""
