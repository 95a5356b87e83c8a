"""Takes tools out of a model request, in the shape of any provider that Hermes speaks to."""

from collections.abc import Callable, Mapping
from typing import Any

_NEEDING_TOOLS = ("tools", "tool_choice", "parallel_tool_calls")


def without_tools(request: dict[str, Any], is_withheld: Callable[[str], bool]) -> dict[str, Any]:
    """The request itself, if it offers none of them."""
    if isinstance(bedrock := request.get("toolConfig"), dict):
        if (left := without_tools(bedrock, is_withheld)) is bedrock:
            return request
        return {**request, "toolConfig": left} if "tools" in left else _lacking(request, "toolConfig")
    if not isinstance(tools := request.get("tools"), list):
        return request
    if (kept := [tool for tool in tools if not is_withheld(_name(tool))]) == tools:
        return request
    # Some providers refuse an empty list.
    return {**request, "tools": kept} if kept else _lacking(request, *_NEEDING_TOOLS)


def _name(tool: object) -> str:
    about = (tool.get("function") or tool.get("toolSpec") or tool) if isinstance(tool, Mapping) else None
    return str(about.get("name", "")) if isinstance(about, Mapping) else ""


def _lacking(request: dict[str, Any], *names: str) -> dict[str, Any]:
    return {name: value for name, value in request.items() if name not in names}
