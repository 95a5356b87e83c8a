from enum import StrEnum


class KeyPlace(StrEnum):
    """Where myfolks itself can keep the key. Any other place is the name of a plug-in's keystore."""

    FILE = "file"
    KEYCHAIN = "keychain"
