"""The browser board as a notebook widget."""

from __future__ import annotations

import base64
import re
import weakref
from functools import cache
from typing import Any

import anywidget
from IPython import get_ipython

from plyboard.apps.web.host import BoardHost


@cache
def _bundled(name: str) -> str:
    """A module with its imports inlined as data URLs, since a widget has no folder to load from."""

    def inline(match: re.Match[str]) -> str:
        encoded = base64.b64encode(_bundled(match[1]).encode()).decode()
        return f'"data:text/javascript;base64,{encoded}"'

    return re.sub(r'"\./(\w+\.js)"', inline, (BoardHost.assets / name).read_text("utf-8"))


class BoardWidget(anywidget.AnyWidget):
    """It redraws after every cell, so it also follows what Python does to the game."""

    _esm = _bundled("widget.js")

    def __init__(self, host: BoardHost) -> None:
        super().__init__()
        self._host = host
        self.on_msg(self._answer)
        if shell := get_ipython():
            weak_refresh = weakref.WeakMethod(self.refresh)  # The shell must not keep it alive.

            def after_cell(result: object) -> None:
                if refresh := weak_refresh():
                    refresh()

            shell.events.register("post_run_cell", after_cell)

    def refresh(self) -> None:
        """Show the game as it is now, as from within a loop."""
        self.send(self._host.version_notice())

    def _answer(self, widget: object, content: dict[str, Any], buffers: object) -> None:
        self.send({"id": content["id"], "reply": self._host.handle(content["message"])})
