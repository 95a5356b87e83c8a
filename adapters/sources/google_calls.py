"""Asks the People API one thing at a time, within a time limit, and explains its refusals."""

import json
import logging
import re
import time
from collections.abc import Callable, Mapping
from email.utils import mktime_tz, parsedate_tz
from typing import NamedTuple
from urllib.parse import urlencode

from ...domain.model.errors import SourceError
from ...domain.model.limits import REPLY_BYTES
from ..incoming_files import MEGABYTE
from .google_json import Json, part, parts, text

API = "https://people.googleapis.com/"

NO_NETWORK = "Google could not be reached. Check the network connection, then try again."
TOO_SLOW = "Google took too long to answer. Try again in a few minutes."
TOO_LARGE = (
    f"A reply from Google is over the limit of {REPLY_BYTES // MEGABYTE} MB. "
    "Export your contacts as a file, and import that."
)
UNREADABLE = "Google's reply could not be read. If this network has a sign-in page or a proxy, check it and try again."
UNAVAILABLE = "Google is having trouble of its own. Try again in a few minutes."

_SIGN_IN = "`myfolks connect google`, or `hermes auth add myfolks:google` if you signed in through Hermes"
_REQUEST_SECONDS = 30.0
_WAITS = (1.0, 2.0, 4.0, 8.0, 16.0, 32.0)  # together just over a minute, which is the span of Google's quotas
_ALL_WAITS_SECONDS = 300.0
_LONGEST_WAIT_SECONDS = 120.0
_QUOTA_REASONS = ("RATE_LIMIT_EXCEEDED", "RESOURCE_EXHAUSTED")
_REASON = re.compile(r"[A-Z_]{1,63}")

_log = logging.getLogger(__name__)


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes


Request = Callable[[str, float], Response]
"""A signed-in GET of a URL, with a timeout in seconds. It raises `SourceError` for failures of its own."""


class RefusedError(SourceError):
    """Google answered, but not with what was asked for."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(_explain(status, reason))
        self.status, self.reason = status, reason


class Calls:
    """The calls of one read, which share its time limit."""

    def __init__(self, request: Request, seconds: float | None, sleep: Callable[[float], object]) -> None:
        self._request, self._sleep = request, sleep
        self._seconds = float("inf") if seconds is None else seconds
        self._started = time.monotonic()
        self._waited = 0.0

    def get(self, path: str, query: Mapping[str, str]) -> Json:
        waits = iter(_WAITS)
        while True:
            if (left := self._left()) <= 0:
                raise SourceError(TOO_SLOW)
            response = self._request(f"{API}{path}?{urlencode(query)}", min(left, _REQUEST_SECONDS))
            if len(response.body) > REPLY_BYTES:
                raise SourceError(TOO_LARGE)
            reply = _parse(response.body)
            if response.status == 200:
                if reply is None or "error" in reply:
                    raise SourceError(UNREADABLE)
                return reply
            reason = _reason(reply or {})
            _log.warning("Google answered %d %s", response.status, reason)
            passing = response.status >= 500 or _is_quota(response.status, reason)
            wait = next(waits, None) if passing else None
            if wait is None or not self._wait(max(wait, _retry_after(response.headers))):
                raise RefusedError(response.status, reason)

    def _left(self) -> float:
        return self._seconds - max(time.monotonic() - self._started, self._waited)

    def _wait(self, seconds: float) -> bool:
        """False, at once, if the wait would be too long to be of use."""
        if seconds >= self._left() or seconds > min(_LONGEST_WAIT_SECONDS, _ALL_WAITS_SECONDS - self._waited):
            return False
        self._sleep(seconds)
        self._waited += seconds
        return True


def _parse(body: bytes) -> Json | None:
    try:
        reply = json.loads(body)
    except (ValueError, RecursionError):
        return None
    return reply if isinstance(reply, dict) else None


def _reason(reply: Json) -> str:
    """Only what has the shape of a code, since it is logged and shown."""
    error = part(reply, "error")
    reasons = (*(text(detail, "reason") for detail in parts(error, "details")), text(error, "status"))
    return next((reason for reason in reasons if _REASON.fullmatch(reason)), "UNKNOWN")


def _is_quota(status: int, reason: str) -> bool:
    return status == 429 or reason in _QUOTA_REASONS


def _retry_after(headers: Mapping[str, str]) -> float:
    """The header holds either seconds or a date."""
    value = next((value.strip() for name, value in headers.items() if name.lower() == "retry-after"), "")
    try:
        if value.isdecimal():
            return float(value)
        return mktime_tz(moment) - time.time() if (moment := parsedate_tz(value)) else 0.0
    except (ValueError, OverflowError):
        return 0.0


def _explain(status: int, reason: str) -> str:
    if reason == "SERVICE_DISABLED":
        return (
            "The People API is not enabled in your Google Cloud project. Enable it at "
            "https://console.cloud.google.com/apis/library/people.googleapis.com and try again in a few minutes."
        )
    if reason == "ACCESS_TOKEN_SCOPE_INSUFFICIENT":
        return f"The Google sign-in lacks permission to see your contacts. Allow that when you run {_SIGN_IN}."
    if status == 401:
        return f"The Google sign-in has expired or was revoked. Run {_SIGN_IN}."
    if _is_quota(status, reason):
        return "Google's quota for reading contacts is used up for now. Try again in a few minutes."
    if status >= 500:
        return UNAVAILABLE
    if status == 403:
        return (
            f"Google refused access to the contacts ({status} {reason}). "
            f"For a work or school account, ask its administrator. Otherwise run {_SIGN_IN}."
        )
    return f"Google gave an unexpected answer ({status} {reason}). Try again later, or import an exported file."
