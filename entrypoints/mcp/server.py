"""The domain's tools as an MCP server, the same over either transport."""

import inspect
import json
from collections.abc import Callable, Mapping
from typing import Any

from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext

from ... import __version__
from ...domain.admin.admission import ClientId
from ...domain.agents.tools import INSTRUCTIONS, TOOLS, Tool
from ...services.agents import Agents
from ..failure import describe_fault

Context = ServerRequestContext[Any]

_as_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def tool_server(agents: Agents, client_of: Callable[[Context], ClientId]) -> Server[Any]:
    """The list of tools is the same for all, since hosts keep it. The grant decides each call."""
    listing = types.ListToolsResult(tools=[_described(tool) for tool in TOOLS])
    schemas = {tool.name: tool.input_schema for tool in TOOLS}

    async def list_tools(_: Context, __: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        return listing

    async def call_tool(context: Context, call: types.CallToolRequestParams) -> types.CallToolResult:
        if call.name not in schemas:
            raise MCPError(types.INVALID_PARAMS, f"myfolks has no such tool. It has {', '.join(schemas)}.")
        try:
            # Not in a thread: the vault serves one call at a time anyway, and most take less than the hop would.
            return _result(agents.call_as(client_of(context), call.name, call.arguments or {}))
        except Exception as error:  # noqa: BLE001 - its text could hold someone's words
            return types.CallToolResult(content=[types.TextContent(text=describe_fault(error))], is_error=True)

    # The SDK has this from 2.3 on, and Hermes pins an earlier one.
    newer: dict[str, Any] = {"get_tool_input_schema": schemas.get}
    server = Server(
        "myfolks",
        version=__version__,
        instructions=INSTRUCTIONS,
        **{name: value for name, value in newer.items() if name in inspect.signature(Server).parameters},
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
    server.middleware.clear()  # the SDK's tracing
    return server


def _described(tool: Tool) -> types.Tool:
    return types.Tool(
        name=tool.name,
        title=tool.title,
        description=tool.description,
        input_schema=dict(tool.input_schema),
        output_schema=dict(tool.output_schema),
        # An agent never edits or deletes, and a line that is already there is not saved again.
        annotations=types.ToolAnnotations(
            title=tool.title,
            read_only_hint=tool.only_reads,
            destructive_hint=False,
            idempotent_hint=True,
            open_world_hint=False,
        ),
    )


def _result(result: Mapping[str, Any]) -> types.CallToolResult:
    return types.CallToolResult(
        content=[types.TextContent(text=_as_json(result))],
        structured_content=result,
        is_error=result["kind"] == "error",
    )
