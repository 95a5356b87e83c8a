from typing import Protocol

from ..domain.replies.reply import Reply


class Surface(Protocol):
    def deliver(self, reply: Reply) -> None:
        """Shows the whole reply. Saved text arrives as typed, and never as markup or a terminal escape."""
