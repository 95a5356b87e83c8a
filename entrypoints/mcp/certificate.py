"""The owner's TLS certificate: checked before serving, and read for the names that the server goes by."""

import ssl
from datetime import datetime
from pathlib import Path
from typing import NoReturn

from cryptography import x509

from ...domain.model.errors import MyfolksError


def certified_names(certificate: Path, key: Path, now: datetime) -> tuple[str, ...]:
    """Raises `MyfolksError` unless the two can be served."""
    try:
        first = x509.load_pem_x509_certificates(_read(certificate))[0]
        names = _names_in(first)
    except ValueError:
        raise MyfolksError(f"{certificate} is not a certificate in PEM form. Check --cert.") from None
    if first.not_valid_after_utc < now:
        raise MyfolksError(f"{certificate} expired on {first.not_valid_after_utc:%Y-%m-%d}. Make a new one.")
    _read(key)
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, key, _refuse_password)
    except ssl.SSLError as error:
        if error.reason in ("EE_KEY_TOO_SMALL", "CA_KEY_TOO_SMALL", "CA_MD_TOO_WEAK"):
            raise MyfolksError(f"{certificate} is too weak for TLS. Make a new one.") from None
        raise MyfolksError(f"{key} is not that certificate’s private key, in PEM form. Check --key.") from None
    return names


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(1_000_000)
    except OSError as error:
        raise MyfolksError(f"{path} cannot be read: {error.strerror}. Check --cert and --key.") from None


def _names_in(certificate: x509.Certificate) -> tuple[str, ...]:
    try:
        others = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except x509.ExtensionNotFound:
        common = certificate.subject.get_attributes_for_oid(x509.NameOID.COMMON_NAME)
        return tuple(str(name.value).lower() for name in common)
    names = (*others.get_values_for_type(x509.DNSName), *others.get_values_for_type(x509.IPAddress))
    return tuple(str(name).lower() for name in names)


def _refuse_password() -> NoReturn:
    raise MyfolksError("That key has a password. Give --key a copy without one, which only you can read.")
