"""The socket that the page and the MCP server each listen on."""

import socket

from ..domain.model.errors import MyfolksError

LOOPBACK = "127.0.0.1"


def is_port(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= 5 and int(word) <= 65535


def listen(port: int, host: str = LOOPBACK) -> socket.socket:
    """Port 0 picks a free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        cause = (error.strerror or "").partition(" (")[0]
        if host == LOOPBACK:
            raise MyfolksError(f"Port {port} cannot be used: {cause}. Choose another, or 0 for a free one.") from None
        raise MyfolksError(
            f"Port {port} of {host} cannot be used: {cause}. Give an address of this computer, and a free port."
        ) from None
    # Or each small reply would wait for the acknowledgement of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
