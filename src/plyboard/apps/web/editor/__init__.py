"""Setting a position up on the page of `plyboard serve`: by placing pieces, or by pasting a text.

The server keeps nothing. Each request has the game, its options and the draft so far.
"""

from plyboard.apps.web.editor.drafters import can_set_up
from plyboard.apps.web.editor.requests import routes

__all__ = ["can_set_up", "routes"]
