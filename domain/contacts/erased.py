"""Keyed hashes of what was erased, by which an import knows to leave it out."""

from collections.abc import Iterable, Iterator

from ..hashing import keyed_hash
from ..notebook import Notebook
from ..text.words import key_of
from .contact import is_unique_id
from .reach import Reach


class Erased:
    """A hash covers a name too, so the same words about someone else, or a namesake with another phone, come in."""

    def __init__(self, notebook: Notebook) -> None:
        self._key, self._hashes = notebook.hash_key(), notebook.erased()

    def __bool__(self) -> bool:
        return bool(self._hashes)

    def has_line(self, names: Iterable[str], text: str) -> bool:
        return bool(self) and not self._hashes.isdisjoint(self.of_line(names, text))

    def has_person(self, names: Iterable[str], texts: Iterable[str], records: Iterable[tuple[str, str]]) -> bool:
        return bool(self) and not self._hashes.isdisjoint(self.of_person(names, texts, records))

    def of_line(self, names: Iterable[str], text: str) -> Iterator[str]:
        """A phone or an email is known however it is written."""
        things = [text, *Reach.of([text], [text]).terms]
        return (self._hash("line", key_of(name), thing) for name in names for thing in things)

    def of_person(
        self, names: Iterable[str], texts: Iterable[str], records: Iterable[tuple[str, str]]
    ) -> Iterator[str]:
        """`texts` are what is said about them, and `records` their origins and record ids."""
        keys, texts = [key_of(name) for name in names], list(texts)
        for origin, record_id in records:
            for key in [""] if is_unique_id(origin, record_id) else keys:
                yield self._hash("record", key, origin, record_id)
        for term in Reach.of(texts, texts).terms:
            yield from (self._hash("person", key, term) for key in keys)

    def _hash(self, *parts: str) -> str:
        return keyed_hash(self._key, "\n".join(parts))
