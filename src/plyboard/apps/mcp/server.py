"""The server that offers the tools. It needs the `mcp` extra."""

from __future__ import annotations

import functools
import inspect
import threading
from collections.abc import Callable
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

from plyboard.apps.mcp.tools import Tools
from plyboard.errors import PlyboardError

_INSTRUCTIONS = (
    "Board games with exact rules. Call new_game, then pass its game_id to the other tools. "
    "Read game_rules for a game's move syntax, or copy a move from legal_moves."
)


def build_server() -> MCPServer[Any]:
    """A server with one tool for each public method of `Tools`."""
    server: MCPServer[Any] = MCPServer("plyboard", instructions=_INSTRUCTIONS, log_level="WARNING")
    lock = threading.Lock()  # The SDK runs tools in threads.

    def guarded(tool: Callable[..., str]) -> Callable[..., str]:
        @functools.wraps(tool)
        def call(**arguments: Any) -> str:
            try:
                with lock:
                    return tool(**arguments)
            except PlyboardError as error:
                raise ToolError(str(error)) from None

        return call

    for name, method in inspect.getmembers(Tools(), inspect.ismethod):
        if not name.startswith("_"):
            server.tool(structured_output=False)(guarded(method))
    return server
