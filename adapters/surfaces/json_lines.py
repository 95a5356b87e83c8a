import json
from typing import TextIO

from ...domain.replies.reply import Reply

_as_json = json.JSONEncoder(check_circular=False).encode


class JsonSurface:
    """One reply a line. The output is ASCII, so it survives any encoding and holds no terminal escape."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def deliver(self, reply: Reply) -> None:
        self._stream.write(_as_json(reply.to_dict()) + "\n")
        self._stream.flush()
