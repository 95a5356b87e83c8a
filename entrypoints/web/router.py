"""The one router behind the page, whichever host mounts it. The host has already checked who is asking."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from typing import TYPE_CHECKING, Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import ValidationError

from ...adapters.surfaces.page import for_the_page
from ...domain.model.errors import MyfolksError
from ...domain.model.limits import REQUEST_BYTES
from ...domain.replies.reply import Reply
from ..failure import describe_fault
from . import requests
from .requests import Plain

if TYPE_CHECKING:
    from ..container import Container
    from .routes import Routes

ContainerFor = Callable[[Request], "Container"]

_BODIES: dict[str, type[Plain]] = {
    "overview": Plain,
    "coming": Plain,
    "people": requests.PeoplePage,
    "today": Plain,
    "search": requests.Lookup,
    "history": requests.CardPage,
    "group": requests.Group,
    "act": requests.Act,
    "backfill": requests.Chat,
    "card": requests.CardPage,
    "changes": requests.ChangesPage,
    "review": requests.ReviewPlace,
    "tidy": requests.TidyPage,
    "say": requests.Message,
    "setup": requests.SettingUp,
    "confirm": requests.Confirmation,
    "import": requests.Upload,
    "progress": requests.Job,
}


def page_router(container_for: ContainerFor) -> APIRouter:
    """A refusal or a failure is status 200 with `ok` false, since Hermes Desktop garbles any other."""
    router, progress = APIRouter(), dict[str, float]()
    for name in _BODIES:
        router.add_api_route(f"/{name}", _endpoint(name, container_for, progress), methods=["POST"], name=name)
    return router


def json_response(content: dict[str, Any], status: int = 200) -> Response:
    body = json.dumps(content, default=_plain, separators=(",", ":"))
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")


def refusal(text: str, status: int = 200, **more: bool) -> Response:
    return json_response({"ok": False, "error": text, **more}, status)


def _endpoint(name: str, container_for: ContainerFor, progress: dict[str, float]) -> Callable[[Request], Any]:
    limit = requests.LONGEST_UPLOAD if name in ("import", "backfill") else REQUEST_BYTES

    def answer(request: Request, raw: bytes) -> Response:
        try:
            body, container = _BODIES[name].model_validate_json(raw or b"{}"), container_for(request)
            notebook = hashlib.sha256(str(container.home()).encode(errors="replace")).hexdigest()[:16]
            if body.notebook not in (None, notebook):
                return refusal("This page was showing another profile’s people, so nothing was done.", is_stale=True)
            return json_response(
                {"ok": True, "notebook": notebook, "data": _routes(container, progress).call(name, body)}
            )
        except ValidationError as error:  # its own text quotes the input
            wrong = ", ".join(sorted({str(problem["loc"][0]) for problem in error.errors() if problem["loc"]}))
            return refusal(f"The request is not valid: check {wrong or 'that it is a JSON object in UTF-8'}.", 400)
        except MyfolksError as error:
            return refusal(str(error))
        except Exception as error:  # noqa: BLE001 - the server would log its text
            return refusal(describe_fault(error))

    async def endpoint(request: Request) -> Response:
        if (raw := await _body_within(request, limit)) is None:
            return refusal(f"The request is over the limit of {limit:,} bytes. Use a terminal for a larger file.", 413)
        return await run_in_threadpool(answer, request, raw)

    return endpoint


def _routes(container: "Container", progress: dict[str, float]) -> "Routes":
    from .routes import Routes

    return Routes(container, progress)


async def _body_within(request: Request, limit: int) -> bytes | None:
    declared, body = request.headers.get("content-length", ""), bytearray()
    if declared.isdigit() and int(declared) > limit:
        return None
    async for chunk in request.stream():
        if len(body) + len(chunk) > limit:
            return None
        body += chunk
    return bytes(body)


def _plain(value: object) -> dict[str, Any]:
    if isinstance(value, Reply):
        return for_the_page(value)
    if not is_dataclass(value):
        raise TypeError(type(value).__name__)
    return {field.name: getattr(value, field.name) for field in fields(value)}
