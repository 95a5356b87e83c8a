from collections.abc import Callable, Iterator

from ...domain.replies.reply import Reply


class ChatSurface:
    """Plain text through a send function, in pieces that fit the app's limit."""

    def __init__(self, send: Callable[[str], None], limit: int) -> None:
        self._send, self._limit = send, limit

    def deliver(self, reply: Reply) -> None:
        for piece in _pieces(reply.text, self._limit):
            if piece.strip():
                self._send(piece)


def _pieces(text: str, limit: int) -> Iterator[str]:
    """Cuts at a line break, else at a space. Chat apps count a character outside the basic plane twice."""
    while text:
        piece = text[:limit].encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")
        if len(piece) < len(text):
            cut = next((cut for mark in "\n " if (cut := piece.rfind(mark, len(piece) // 2)) > 0), len(piece) - 1)
            piece = piece[: cut + 1]
        yield piece
        text = text[len(piece) :]
