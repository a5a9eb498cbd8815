"""The server that offers the tools. It needs the `mcp` extra."""

from __future__ import annotations

import functools
import importlib.metadata
import inspect
from collections.abc import Awaitable, Callable, Collection, Iterable
from typing import Any

import anyio
from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, InputRequiredResult, Tool, ToolAnnotations

from plyboard.apps.mcp.tools import Tools
from plyboard.core import checks
from plyboard.errors import PlyboardError

_INSTRUCTIONS = (
    "Board games with exact rules. Call new_game, then pass its game_id to the other tools. "
    "Read game_rules for a game's move syntax, or copy a move from legal_moves."
)

_READS = ToolAnnotations(read_only_hint=True, open_world_hint=False)
_ADDS = ToolAnnotations(
    read_only_hint=False, destructive_hint=False, idempotent_hint=False, open_world_hint=False
)
_MAY_REMOVE = _ADDS.model_copy(update={"destructive_hint": True})
_ANNOTATIONS = {
    "list_games": _READS,
    "game_rules": _READS,
    "view": _READS,
    "legal_moves": _READS,
    "best_move": _READS,
    "analyse": _READS,
    "save": _READS,
    "play": _ADDS,
    "undo": _MAY_REMOVE,
    # Past `MAX_GAMES`, these two make the server forget a game.
    "new_game": _MAY_REMOVE,
    "load": _MAY_REMOVE,
}


def build_server() -> MCPServer[Any]:
    """A server with one tool for each public method of `Tools`."""
    server = _StrictServer(
        "plyboard",
        version=importlib.metadata.version("plyboard"),
        instructions=_INSTRUCTIONS,
        log_level="WARNING",
    )
    lock = anyio.Lock()
    for name, method in inspect.getmembers(Tools(), inspect.ismethod):
        if not name.startswith("_"):
            server.add_tool(
                _guarded(method, lock), annotations=_ANNOTATIONS[name], structured_output=False
            )
    return server


def _guarded(tool: Callable[..., Any], lock: anyio.Lock) -> Callable[..., Awaitable[Any]]:
    """A tool that waits for its turn, and whose refusals reach the model.

    A call that is cancelled while it waits never runs. A plain function that has begun runs to its
    end, so that no game is left half changed.
    """

    @functools.wraps(tool)
    async def call(**arguments: Any) -> Any:
        try:
            async with lock:
                if inspect.iscoroutinefunction(tool):
                    return await tool(**arguments)
                return await anyio.to_thread.run_sync(functools.partial(tool, **arguments))
        except PlyboardError as error:
            raise ToolError(str(error)) from None

    return call


class _StrictServer(MCPServer[Any]):
    """A server that refuses the arguments that a tool does not have, which the SDK would drop."""

    async def list_tools(self) -> list[Tool]:
        tools = await super().list_tools()
        for tool in tools:
            tool.input_schema = tool.input_schema | {"additionalProperties": False}
        return tools

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[Any, Any] | None = None
    ) -> CallToolResult | InputRequiredResult:
        for tool in await self.list_tools():
            if tool.name == name:
                _check_arguments(name, arguments, known=tool.input_schema["properties"])
        return await super().call_tool(name, arguments, context)


def _check_arguments(tool_name: str, given: Iterable[str], known: Collection[str]) -> None:
    """Refuse the first unknown argument, in words that let the model correct its call."""
    for name in given:
        if name not in known:
            takes = checks.listed(known) if known else "none"
            hint = "; a game's options go inside options" if "options" in known else ""
            message = f"{tool_name} has no argument {checks.brief(name)}; it takes {takes}{hint}"
            raise ToolError(message)
