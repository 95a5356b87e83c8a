"""The page's routes inside Hermes's dashboard, which Hermes Desktop uses too. Hermes checks the session's token."""

from typing import TYPE_CHECKING

from fastapi import APIRouter, Request

from ...domain.model.errors import MyfolksError
from ..web.router import page_router
from . import host
from .plugin import Plugin

if TYPE_CHECKING:
    from ..container import Container


def dashboard_router() -> APIRouter:
    notebooks = Plugin().notebooks

    def container_for(request: Request) -> "Container":
        _check_profile(request.query_params.get("profile", ""))
        return notebooks.container(host.home())

    return page_router(container_for)


def _check_profile(chosen: str) -> None:
    """In Hermes 0.19, the dashboard's profile switch does not reach a plugin, which would show the wrong people."""
    try:
        is_ours = not chosen or host.profile_folder(chosen).resolve() == host.profile_folder().resolve()
    except (MyfolksError, ValueError, OSError):
        is_ours = False
    if not is_ours:
        raise MyfolksError(
            "This dashboard can show only the people of the profile that it was started in. "
            "Switch back, or run “hermes -p PROFILE myfolks web” in a terminal."
        )
