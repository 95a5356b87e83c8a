"""How much the texts of a column read like people's names, in any script or letter case."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum

from ..language_files import load_language
from .csv_words import HONORIFICS, folded
from .given_names import GIVEN_NAMES

_LONGEST, _MOST_WORDS, _MOST_PARTS, _LONGEST_UNSPACED = 200, 12, 5, 8
_ASIDE = re.compile(r'\([^()]*\)|"[^"]*"|“[^”]*”|\+ ?\d\b| (?:from|at|next door)\b.*')
_CODE_OR_ADDRESS = re.compile(r"[=;{}<>`\\$]|\w_\w|://|\w\(|[a-z0-9]{2}\.[a-z]{2}|^'.*'$|^(?:[-*#>]+|//) ")
_BETWEEN_WORDS = re.compile(r"[\s,.&+/・·]+")
_WITHIN_A_WORD = "-'’ʼ‐\u200c\u200d\ufffd"
_END_OF_A_SENTENCE = re.compile(r"(?:[^\W\d_]{5}\.|[:!。！])$")
_UNSPACED = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")
_LINKING = frozenset({"and", "und", "et", "y", "e", "en", "do", "das", "los", "las", "ten", "family"})
# The language's words are English and about people, so they lack these.
_OF_FIRMS_AND_PLACES = frozenset(
    "inc ltd llc plc gmbh ag bv sarl srl corp co group bistro brasserie chez trattoria osteria pizzeria ristorante "
    "restaurante taqueria taverna cantina caffe casa musee museo museu parc parque plaza piazza platz palace palais "
    "palacio palazzo tower torre bridge square cathedral basilica mercado mount inn grill saint san santa".split()
)


class Likeness(IntEnum):
    NONE = 0
    """Code, an address, a number or a sentence."""
    LABEL = 1
    """It could head an entry in a phone book, as "Pizza place" could."""
    WORD = 2
    """One word that is no ordinary one: a rare name, or a brand."""
    NAME = 3
    """Several such words, or a script in which ordinary words are not known."""
    FAMILIAR = 4


class Names:
    def __init__(self) -> None:
        self._language = load_language()
        self._grammar = grammar = self._language.grammar
        self._titles = grammar.titles | grammar.family_titles | HONORIFICS
        self._linking = grammar.name_particles | grammar.name_suffixes | _LINKING

    def likeness(self, text: str) -> Likeness:
        if not could_be_a_label(text):
            return Likeness.NONE
        bare = "".join(c for c in folded(_ASIDE.sub(" ", text)) if unicodedata.category(c)[0] not in "SM" or c == "+")
        words = [word for word in _BETWEEN_WORDS.split(bare.rstrip("?* ")) if word]
        parts = [word for word in words if word not in self._linking and word not in self._titles] or words
        if not 0 < len(parts) <= _MOST_PARTS or not all(map(_is_spelt_like_a_name, parts)):
            return Likeness.LABEL
        ordinary = sum(map(self._is_ordinary, parts))
        given = [parts[0], parts[-1]] if "," in bare else [parts[0]]
        if words[0] in self._titles or any(word.partition("-")[0] in GIVEN_NAMES for word in given):
            # A surname may be any word, as in Ann Church.
            is_owned = parts[0].endswith(("'s", "’s"))
            return Likeness.FAMILIAR if ordinary <= 1 and not is_owned else Likeness.LABEL
        if _is_cased_as_a_sentence(text, self._linking):
            return Likeness.LABEL
        if ordinary:
            is_possible = len(parts) == 2 and text.istitle() and self._language.is_listed_name(parts[0])  # Ruby Wall
            return Likeness.WORD if is_possible else Likeness.LABEL
        if any(part in GIVEN_NAMES for part in parts) and words[0] not in self._linking:
            return Likeness.FAMILIAR
        is_latin = unicodedata.name(parts[0][0], "").startswith("LATIN")
        return Likeness.WORD if len(parts) == 1 and is_latin else Likeness.NAME

    def could_be_someone(self, text: str) -> bool:
        """As "Mum" and "Ruby Wall" could, but not "Work" or "Buy cake for Tom"."""
        keys = folded(text).split()
        is_kin = self._language.relation_at(keys, 0) == len(keys)
        return is_kin or self.likeness(text) >= Likeness.WORD or (len(keys) == 2 and text.istitle())

    def of_column(self, texts: Sequence[str]) -> Likeness:
        """What most of them reach. Familiar names vouch for the rare ones among them."""
        counts = Counter(map(self.likeness, texts))

        def share(least: Likeness) -> float:
            return sum(count for likeness, count in counts.items() if likeness >= least) / max(len(texts), 1)

        familiar, unusual = share(Likeness.FAMILIAR), share(Likeness.WORD)
        if familiar >= 1 / 2 or (familiar >= 1 / 8 and unusual >= 2 / 3):
            return Likeness.FAMILIAR
        if unusual >= 2 / 3:
            return Likeness.NAME if share(Likeness.NAME) >= 2 / 3 else Likeness.WORD
        return Likeness.LABEL if share(Likeness.LABEL) >= 1 / 2 else Likeness.NONE

    def _is_ordinary(self, word: str) -> bool:
        if len(word) == 1 or word in GIVEN_NAMES or word in self._grammar.names_among_small_words:
            return False
        return word in _OF_FIRMS_AND_PLACES or word.endswith(("'s", "’s")) or not self._language.is_name_like(word)


def could_be_a_label(text: str) -> bool:
    if len(text) > _LONGEST or len(words := text.split()) > _MOST_WORDS or not any(map(str.isalpha, text)):
        return False
    return not _CODE_OR_ADDRESS.search(text) and not (len(words) > 3 and _END_OF_A_SENTENCE.search(text))


def _is_cased_as_a_sentence(text: str, linking: frozenset[str]) -> bool:
    """Tells a phrase from a name in languages whose words are not known."""
    return text[0].isupper() and any(word.islower() and word not in linking for word in _ASIDE.sub("", text).split())


def _is_spelt_like_a_name(word: str) -> bool:
    is_a_phrase = len(_UNSPACED.findall(word)) > _LONGEST_UNSPACED
    return word[0].isalpha() and all(c.isalpha() or c in _WITHIN_A_WORD for c in word) and not is_a_phrase
