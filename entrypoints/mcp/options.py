"""What follows `myfolks mcp`."""

from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path

from ...domain.model.errors import MyfolksError
from ..listening import LOOPBACK, is_port

_USUAL_PORT = 7414
_USAGE = (
    "Say “mcp --client NAME” for an agent that starts myfolks itself, or “mcp --http [--port N]” for agents with a "
    "token. To reach other computers, add “--host ADDRESS --cert FILE --key FILE”."
)


@dataclass(frozen=True)
class OverStdio:
    client: str


@dataclass(frozen=True)
class OverHttp:
    host: str
    port: int
    certificate_and_key: tuple[Path, Path] | None


def read_options(words: Sequence[str]) -> OverStdio | OverHttp:
    values = _values([word for word in words if word != "--http"])
    if "--http" not in words and values.keys() == {"--client"}:
        return OverStdio(values["--client"])
    if "--http" not in words or not values.keys() <= {"--port", "--host", "--cert", "--key"}:
        raise MyfolksError(_USAGE)
    if not is_port(port := values.get("--port", str(_USUAL_PORT))):
        raise MyfolksError("--port takes a number up to 65535. Port 0 picks a free one.")
    files = _certificate_and_key(values)
    return OverHttp(_host(values.get("--host", LOOPBACK), is_encrypted=bool(files)), int(port), files)


def _values(words: Sequence[str]) -> dict[str, str]:
    parts = [part for word in words for part in (word.split("=", 1) if word.startswith("--") else [word])]
    values = dict(zip(parts[::2], parts[1::2], strict=False))
    if 2 * len(values) != len(parts) or any(not value or value.startswith("--") for value in values.values()):
        raise MyfolksError(_USAGE)
    return values


def _certificate_and_key(values: dict[str, str]) -> tuple[Path, Path] | None:
    if ("--cert" in values) != ("--key" in values):
        raise MyfolksError("Give both --cert and --key: the certificate, and its private key.")
    return (Path(values["--cert"]), Path(values["--key"])) if "--cert" in values else None


def _host(word: str, *, is_encrypted: bool) -> str:
    try:
        address = ip_address(LOOPBACK if word == "localhost" else word)
    except ValueError:
        raise MyfolksError(
            "--host takes an IP address of this computer, or 0.0.0.0 for all of them. Names go in the certificate."
        ) from None
    if not address.is_loopback and not is_encrypted:
        raise MyfolksError(
            "Beyond this computer, tokens and lines would cross the network in clear. Add “--cert FILE --key FILE”, "
            "or leave out --host."
        )
    return str(address)
