"""Requests to Google that Hermes signs, so that myfolks never sees a token."""

import logging

from ...adapters.sources.google_calls import NO_NETWORK, Request, Response
from ...adapters.sources.google_sign_in import SETTINGS
from ...domain.model.errors import SourceError

_SIGN_IN = "run `hermes auth add myfolks:google` in a terminal"
_BAD_CLIENT = f"Google does not accept the client. Check {SETTINGS[0]} and {SETTINGS[1]}, then {_SIGN_IN}."
_EXPLANATIONS = {
    "oauth_client_id_missing": f"{SETTINGS[0]} is not set in Hermes. Set it, then {_SIGN_IN}.",
    "oauth_client_secret_missing": f"{SETTINGS[1]} is not set in Hermes. Set it, then {_SIGN_IN}.",
    "invalid_client": _BAD_CLIENT,
    "unauthorized_client": _BAD_CLIENT,
    "invalid_scope": f"The Google sign-in lacks permission to see your contacts. Allow that when you {_SIGN_IN}.",
    "oauth_refresh_failed": f"Hermes could not renew the Google sign-in. Try again later. If it lasts, {_SIGN_IN}.",
}

_log = logging.getLogger(__name__)


def brokered_request() -> Request | None:
    """None where Hermes cannot sign requests for a plugin."""
    try:
        from hermes_cli.plugin_provider_requests import ProviderNotSignedIn, credentialed_provider_request
    except ImportError:
        return None

    # Hermes tells who is asking from the files on the stack, so the call must be made from a function of ours.
    def request(url: str, timeout: float) -> Response:
        try:
            reply = credentialed_provider_request("google", "GET", url, timeout=timeout)
        except Exception as error:  # noqa: BLE001 - the kind of a network error differs between Hermes versions
            code = getattr(error, "code", None)
            known = code if isinstance(code, str) and code in _EXPLANATIONS else ""
            _log.warning("Hermes could not ask Google: %s", known or type(error).__name__)
            if isinstance(error, ProviderNotSignedIn):
                raise SourceError(f"Hermes is not signed in to Google, or no longer. To sign in, {_SIGN_IN}.") from None
            raise SourceError(_EXPLANATIONS.get(known) or _explain(error)) from None
        return Response(reply.status, reply.headers, reply.body)

    return request


def _explain(error: Exception) -> str:
    if any(kind.__name__ == "AuthError" for kind in type(error).__mro__):
        return f"Hermes could not use the Google sign-in. To sign in again, {_SIGN_IN}."
    if isinstance(error, PermissionError):
        return (
            "Hermes signs Google requests only for a plugin in its plugins folder. "
            f"Install myfolks with `hermes plugins install`, then {_SIGN_IN}."
        )
    if isinstance(error, ValueError):
        return f"Hermes does not accept the Google entry in myfolks's plugin.yaml. Update both, then {_SIGN_IN}."
    return NO_NETWORK
