"""The phones and emails by which two records may be known for one person."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from ..indexing import email_term, phone_term
from ..recall.values import emails, phone_numbers, same_phone


@dataclass(frozen=True, slots=True)
class Reach:
    """Tuples, since an import keeps one for each contact, and a set is four times the size."""

    phones: tuple[str, ...] = ()
    emails: tuple[str, ...] = ()

    @classmethod
    def of(cls, phone_texts: Iterable[str], email_texts: Iterable[str]) -> Self:
        return cls(
            tuple(sorted({digits for text in phone_texts for digits in phone_numbers(text)})),
            tuple(sorted({email for text in email_texts for email in emails(text)})),
        )

    @property
    def terms(self) -> list[str]:
        return sorted([*map(phone_term, self.phones), *map(email_term, self.emails)])

    def shared_with(self, other: "Reach") -> str:
        """What they have in common, in a word. Empty if nothing."""
        if not set(self.emails).isdisjoint(other.emails):
            return "email"
        return "phone" if any(same_phone(one, two) for one in self.phones for two in other.phones) else ""
