"""Signs in to Google where no host does it for us. The grant is text, for the caller to keep encrypted."""

import json
import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from queue import Empty
from typing import Any, NamedTuple

from ...domain.model.errors import SourceError
from ...domain.model.limits import REPLY_BYTES
from .google_calls import API, NO_NETWORK, TOO_LARGE, TOO_SLOW, UNAVAILABLE, Request, Response

SCOPE = "https://www.googleapis.com/auth/contacts.readonly"
SETTINGS = ("MYFOLKS_GOOGLE_CLIENT_ID", "MYFOLKS_GOOGLE_CLIENT_SECRET")

_GRANT_KEYS = ("client_id", "client_secret", "refresh_token")
_AGAIN = "Run `myfolks connect google` again"
_WITHHELD = f"Google was not allowed to show your contacts. {_AGAIN}, and tick the box for contacts."
_BAD_CLIENT = f"Google does not accept the client. Check {SETTINGS[0]} and {SETTINGS[1]}. {_AGAIN} after that."
_EXPLANATIONS = {
    "access_denied": (
        f"Access was refused on Google's page. {_AGAIN} and allow it. "
        "If Google blocked it, add your account as a test user of your Google Cloud project, or publish the app."
    ),
    "admin_policy_enforced": "The administrator of this Google account does not allow it. Ask them to allow the app.",
    "invalid_grant": (
        f"The Google sign-in has expired or was revoked. {_AGAIN}. "
        "A sign-in lasts only 7 days until you publish the app in Google Cloud."
    ),
    "invalid_scope": _WITHHELD,
    "invalid_client": _BAD_CLIENT,
    "deleted_client": _BAD_CLIENT,
    "unauthorized_client": _BAD_CLIENT,
}
# At the debug level, these write out addresses, headers and tokens.
_TALKATIVE = (
    "google.auth.transport.requests",
    "requests_oauthlib.oauth2_session",
    "urllib3.connectionpool",
)

_log = logging.getLogger(__name__)


class Endpoints(NamedTuple):
    authorize: str
    exchange: str
    people: str


def google_endpoints() -> Endpoints:
    """The second comes from google-auth, since Hermes warns of a plugin whose code spells it out."""
    from google.oauth2.credentials import Credentials

    blank = Credentials.from_authorized_user_info(dict.fromkeys(_GRANT_KEYS, ""))  # type: ignore[no-untyped-call]
    return Endpoints("https://accounts.google.com/o/oauth2/v2/auth", blank.token_uri, API)


def sign_in(
    setting: Callable[[str], str],
    show: Callable[[str], None],
    *,
    seconds: float = 300,
    endpoints: Endpoints | None = None,
) -> str:
    """`show` is handed the address that the user must open in a browser, within `seconds`."""
    client_id, client_secret = values = [setting(name).strip() for name in SETTINGS]
    if missing := [name for name, value in zip(SETTINGS, values, strict=True) if not value]:
        raise SourceError(
            "Signing in to Google needs a client of your own. Make a desktop client at "
            f"https://console.cloud.google.com/auth/clients and set {' and '.join(missing)}."
        )
    from google_auth_oauthlib.flow import InstalledAppFlow

    endpoints = endpoints or google_endpoints()
    client = {"client_id": client_id, "client_secret": client_secret}
    config = {"installed": {**client, "auth_uri": endpoints.authorize, "token_uri": endpoints.exchange}}
    flow = InstalledAppFlow.from_client_config(config, [SCOPE], autogenerate_code_verifier=True)
    with _unlogged(), _guarded(flow.oauth2session):
        granted = _exchange(flow, _consent(flow, show, seconds))
    if SCOPE not in granted.get("scope", [SCOPE]):
        raise SourceError(_WITHHELD)
    if not granted.get("refresh_token"):
        raise SourceError(
            f"Google gave no lasting sign-in. Remove the app at https://myaccount.google.com/connections. {_AGAIN}."
        )
    return json.dumps({**client, "refresh_token": granted["refresh_token"]})


def signed_in_request(grant: str, *, endpoints: Endpoints | None = None) -> Request:
    """Connects to nothing until it is called."""
    import requests
    from google.auth import exceptions
    from google.auth.transport import requests as transport
    from google.oauth2.credentials import Credentials

    where = endpoints or google_endpoints()
    credentials = Credentials(None, token_uri=where.exchange, **_read(grant))  # type: ignore[no-untyped-call]

    def request(url: str, timeout: float) -> Response:
        if not url.startswith(API):
            raise SourceError("The Google sign-in is only for Google's People API.")
        deadline = time.monotonic() + timeout
        try:
            with ExitStack() as stack:
                stack.enter_context(_unlogged())
                refresh = transport.Request(stack.enter_context(_guarded(requests.Session())))
                session = transport.AuthorizedSession(  # type: ignore[no-untyped-call]
                    credentials, auth_request=refresh, max_refresh_attempts=1
                )
                reply = stack.enter_context(session).get(
                    where.people + url.removeprefix(API), timeout=timeout, allow_redirects=False, stream=True
                )
                return Response(reply.status_code, dict(reply.headers), _body(stack.enter_context(reply), deadline))
        except exceptions.RefreshError as error:
            raise _refusal(next((arg.get("error") for arg in error.args if isinstance(arg, dict)), "")) from None
        except (exceptions.GoogleAuthError, OSError) as error:
            _log.warning("Google could not be reached: %s", type(error).__name__)
            raise SourceError(TOO_SLOW if time.monotonic() >= deadline else NO_NETWORK) from None
        except (ValueError, TypeError, AttributeError):  # what google-auth makes of a reply that is not a token
            raise _refusal("") from None

    return request


def _consent(flow: Any, show: Callable[[str], None], seconds: float) -> str:  # noqa: ANN401 - the library has no types
    from .google_redirect import listening

    state = secrets.token_urlsafe()
    with ExitStack() as stack:
        try:
            flow.redirect_uri, answers = stack.enter_context(listening(state))
        except OSError:
            raise SourceError(f"No local port could be opened for signing in. Check the firewall. {_AGAIN}.") from None
        # Without the prompt, Google gives a refresh token only the first time.
        show(flow.authorization_url(state=state, access_type="offline", prompt="consent")[0])
        try:
            answer = answers.get(timeout=seconds)
        except Empty:
            raise SourceError(
                f"The Google sign-in was not finished in time. {_AGAIN}, and open the address on this computer."
            ) from None
    if "code" not in answer:
        raise _refusal(answer.get("error"))
    return answer["code"]


def _exchange(flow: Any, code: str) -> dict[str, Any]:  # noqa: ANN401 - the library has no types
    try:
        return dict(flow.fetch_token(code=code, timeout=30))
    except Warning as changed:  # oauthlib raises this for any other list of scopes, even a longer one
        return dict(getattr(changed, "token", None) or {"scope": []})
    except SourceError:
        raise
    except OSError:
        raise SourceError(NO_NETWORK) from None
    except Exception as error:  # noqa: BLE001 - oauthlib raises many kinds, and their text may quote the reply
        raise _refusal(getattr(error, "error", "")) from None


def _read(grant: str) -> dict[str, str]:
    try:
        saved = json.loads(grant)
        return {key: str(saved[key]) for key in _GRANT_KEYS}
    except (ValueError, LookupError, TypeError):
        raise SourceError(f"The saved Google sign-in cannot be read. {_AGAIN}.") from None


def _body(reply: Any, deadline: float) -> bytes:  # noqa: ANN401 - requests is imported on first use
    body = bytearray()
    for piece in reply.iter_content(16_384):
        body += piece
        if len(body) > REPLY_BYTES:
            raise SourceError(TOO_LARGE)
        if time.monotonic() > deadline:
            raise SourceError(TOO_SLOW)
    return bytes(body)


def _refusal(code: object) -> SourceError:
    known = code if isinstance(code, str) and code in _EXPLANATIONS else "unknown"
    _log.warning("Google refused the sign-in: %s", known)
    return SourceError(_EXPLANATIONS.get(known, f"Google did not accept the sign-in. {_AGAIN}."))


@contextmanager
def _guarded(session: Any) -> Iterator[Any]:  # noqa: ANN401 - requests is imported on first use
    """For the token endpoint: a redirect would pass the secrets on, and google-auth's retries ignore our timeout."""

    def check(reply: Any, **_: object) -> None:  # noqa: ANN401
        if reply.is_redirect or reply.status_code in (408, 429) or reply.status_code >= 500:
            _log.warning("Google answered %d to the sign-in", reply.status_code)
            reply.close()
            raise SourceError(UNAVAILABLE)

    session.hooks["response"].append(check)
    with session:
        yield session


@contextmanager
def _unlogged() -> Iterator[None]:
    """Only in this thread, since the host may use the same libraries."""
    ours = threading.get_ident()

    def is_from_elsewhere(_: logging.LogRecord) -> bool:
        return threading.get_ident() != ours

    with ExitStack() as stack:
        for logger in map(logging.getLogger, _TALKATIVE):
            logger.addFilter(is_from_elsewhere)
            stack.callback(logger.removeFilter, is_from_elsewhere)
        yield
