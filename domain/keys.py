from enum import StrEnum


class KeyPlace(StrEnum):
    FILE = "file"
    KEYCHAIN = "keychain"
