"""The browser board as a notebook widget."""

from __future__ import annotations

import uuid
import weakref
from typing import Any, ClassVar

import anywidget
import traitlets
from IPython import get_ipython

from plyboard.apps.notebook.modules import modules_of, source_of
from plyboard.apps.notebook.picture import Picture
from plyboard.apps.web.host import BoardHost


class BoardWidget(anywidget.AnyWidget):
    """It redraws after every cell, so it also follows what Python does to the game.

    A kernel answers no message while a cell runs, so a change from Python is pushed to the page as
    a whole reply. It goes as state, which also reaches a board that is only drawn later.
    """

    _esm = source_of("widget-loader.js")
    _modules = traitlets.List(list(modules_of("widget.js").items())).tag(sync=True)
    _pushed = traitlets.Dict().tag(sync=True)
    _picture_class = traitlets.Unicode().tag(sync=True)

    # What any board last told of the notebook, for a new one whose page cannot be heard yet.
    _notebook_look: ClassVar[dict[str, Any]] = {"theme": "light", "flipped": False}

    def __init__(self, host: BoardHost) -> None:
        super().__init__(_picture_class=f"plyboard-{uuid.uuid4().hex}")
        self._host = host
        self._appearance: dict[str, Any] = {"look": dict(self._notebook_look)}
        self._place: object = None
        self._version_sent: int | None = None
        self._picture = Picture(self._picture_class)
        self._pictured: tuple[int, object] | None = None
        self.on_msg(self._answer)
        if shell := get_ipython():
            weak_catch_up = weakref.WeakMethod(self._catch_up)  # The shell must not keep it alive.

            def after_cell(result: object) -> None:
                if catch_up := weak_catch_up():
                    catch_up()

            shell.events.register("post_run_cell", after_cell)

    def refresh(self) -> None:
        """Show the game as it is now, as from within a loop."""
        if self._version() != self._pushed.get("version"):
            message = {"type": "show", "version": self._version_sent, "at": self._place}
            reply = self._host.handle(message | self._appearance)
            self._version_sent = self._version()
            self._pushed = {"version": self._version_sent, "reply": reply, **self._appearance}

    def _repr_mimebundle_(self, **keywords: Any) -> Any:
        """The widget's output. Its picture goes out first, as another."""
        self.refresh()
        self._picture.display(self._draw())
        forms, metadata = super()._repr_mimebundle_(**keywords) or ({}, {})
        return forms | {"text/plain": "Run the notebook to use this board."}, metadata

    def _version(self) -> int:
        return self._host.version_notice()["version"]

    def _catch_up(self) -> None:
        self.refresh()
        self._update_picture()

    def _update_picture(self) -> None:
        if self._picture.is_displayed and self._pictured != (self._version(), self._place):
            self._picture.update(self._draw())

    def _draw(self) -> str:
        """The board at the page's place. A game that is too broken to be drawn has no picture."""
        self._pictured = self._version(), self._place
        reply = self._host.handle({"type": "show", "version": self._version(), "at": self._place})
        return str(reply.get("svg", '<svg xmlns="http://www.w3.org/2000/svg"/>'))

    def _answer(self, widget: object, content: dict[str, Any], buffers: object) -> None:
        message = content["message"]
        try:
            reply = self._host.handle(message)
            self.send({"id": content["id"], "reply": reply})
        except BaseException as error:  # Such as an interrupt. The page would wait for nothing.
            self.send({"id": content["id"], "failure": repr(error)})
            raise
        if "view" in reply and "error" not in reply:
            self._remember(message, reply)
            self._update_picture()

    def _remember(self, message: dict[str, Any], reply: dict[str, Any]) -> None:
        """Note how the page shows the board, and where in the move list it is."""
        self._appearance = {key: message[key] for key in ("look", "language") if key in message}
        self._place = None if reply["is_present"] else reply["at"]
        self._version_sent = reply["version"]
        if theme := message.get("look", {}).get("theme"):
            self._notebook_look["theme"] = theme
