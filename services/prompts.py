"""What a use case asks of the owner before it takes data out or replaces it."""

from typing import Protocol

from ..domain.admin.recovery import RecoveryCode
from ..domain.model.errors import MyfolksError
from ..ports import Vault


class Prompts(Protocol):
    """Each gives the empty string where there is no answer."""

    def secret(self, prompt: str) -> str: ...

    def new_secret(self, prompt: str) -> str:
        """Asked twice where it is typed unseen. Raises `MyfolksError` if the two differ."""

    def word(self, prompt: str) -> str: ...


def ask_for_code(prompts: Prompts) -> RecoveryCode:
    return RecoveryCode.read(prompts.secret("Recovery code: "))


def require_code(vault: Vault, prompts: Prompts) -> RecoveryCode:
    """Raises `MyfolksError` unless the vault opens, has a code, and that code is given."""
    vault.require_setup()
    code = ask_for_code(prompts)
    vault.check_code(code)
    return code


def require_word(prompts: Prompts, word: str, warning: str) -> None:
    if prompts.word(f"{warning}\nType {word} to go on: ").strip() != word:
        raise MyfolksError(f"Nothing was done, because the word {word} was not typed, in capitals.")
