"""How words are typed and shown on one surface."""

import shlex
from collections.abc import Mapping
from dataclasses import field

from .value import Value

Sentences = Mapping[str, str]
"""All that can be said in one language, by key. They are in a folder of `replies/`."""


class Voice(Value):
    """How words are typed on a surface, so that a reply can suggest what to say next."""

    sentences: Sentences = field(repr=False, compare=False)
    prefix: str = ""
    """What comes before a message: "myfolks " in a chat, nothing at the prompt."""
    is_command: bool = False
    """The words pass through a system shell, which needs quoting."""
    can_answer: bool = True
    """Choices are still remembered when the next message comes."""
    hears_bare_answers: bool = False
    """A “2” or a “yes” needs no prefix."""
    has_buttons: bool = False
    """Choices are shown as such, and so are not in the text."""
    page_size: int | None = None
    is_whole: bool = False
    """A program reads the reply, so `review` gives every pair and not just the next."""
    program: str = "myfolks"
    """What the owner runs in a terminal."""
    reminds_of_setup: bool = True
    """False where `setup` is about to run unasked."""
    autosave: bool = False
    """A person is typing, so a plain statement of the owner's is saved at once."""
    most_beside: int = 30
    """How many of the lines that may bear on health come at once."""

    def phrase(self, key: str, /, **slots: object) -> str:
        """A small piece of wording, whose slots take text and numbers as they are."""
        return self.sentences[key].format_map(slots)

    def spell(self, words: str) -> str:
        if self.is_command and any(
            shlex.quote(word) != word for word in words.split(" ") if not word.isalnum() and word != "…"
        ):
            words = shlex.quote(words) if any(mark in words for mark in '"$`\\!') else f'"{words}"'
        return self.prefix + words

    def example(self, words: str) -> str:
        return f"“{self.spell(words)}”"
