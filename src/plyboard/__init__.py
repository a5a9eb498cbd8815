"""Exact, fast rule engines for board games, with one API for all of them.

`CHANCE` is the value of `turn` when dice have to be rolled. `DIRECTIONS` has all eight directions.
`LINEAR_DIRECTIONS` has the four along rows and columns, and `ANGULAR_DIRECTIONS` the four diagonal
ones.

>>> import plyboard
>>> game = plyboard.new("chess")
>>> game.play("e4").details.kind
'double-push'
>>> plyboard.load(game.to_json()).turn
'black'
"""

import importlib as _importlib
import typing as _typing

from plyboard.core import (
    ANGULAR_DIRECTIONS,
    DIRECTIONS,
    LINEAR_DIRECTIONS,
    Board,
    Direction,
    FrozenBoard,
    Item,
    Movement,
    manhattan,
    parse_coord,
    step_coord,
    to_coord,
)
from plyboard.errors import (
    CoordError,
    EngineError,
    IllegalMoveError,
    OptionError,
    ParseError,
    PlyboardError,
)
from plyboard.game import Game, GameEntry, Ply, games, load, register
from plyboard.game.catalog import BUILT_IN as _BUILT_IN
from plyboard.new_game import new
from plyboard.rules import (
    CHANCE,
    Action,
    NextCoords,
    Position,
    RandomSource,
    Status,
    perft,
    perft_divide,
)
from plyboard.rules.levels import Level

if _typing.TYPE_CHECKING:
    from plyboard import backgammon as backgammon
    from plyboard import checkers as checkers
    from plyboard import chess as chess
    from plyboard import chess_football as chess_football
    from plyboard import drawing as drawing
    from plyboard import fairy_chess as fairy_chess
    from plyboard import four_player_chess as four_player_chess
    from plyboard import go as go
    from plyboard import match3 as match3
    from plyboard import testing as testing
    from plyboard.apps.arena import MatchGame, MatchResult, match
    from plyboard.apps.export import export
    from plyboard.apps.learning import env
    from plyboard.apps.notebook import widget
    from plyboard.apps.shared.engine_client import Engine
    from plyboard.apps.web.host import BoardHost
    from plyboard.apps.web.live_host import LiveHost
    from plyboard.core.markings import Arrow, Mark
    from plyboard.game.analysis import Analysis, Candidate
    from plyboard.game.text_format import TextFormat
    from plyboard.game.view import GameView
    from plyboard.live import LiveEvent, LiveGame, LiveView
    from plyboard.records import Node, Record, read, write
    from plyboard.records.notes import Evaluation
    from plyboard.search import Effort, Exhausted
    from plyboard.study import Review, ReviewedPly, review
    from plyboard.study.book import Book, BookMove
    from plyboard.study.tables import position_key, tabulate

    __version__: str

__all__ = [
    "ANGULAR_DIRECTIONS",
    "CHANCE",
    "DIRECTIONS",
    "LINEAR_DIRECTIONS",
    "Action",
    "Analysis",
    "Arrow",
    "Board",
    "BoardHost",
    "Book",
    "BookMove",
    "Candidate",
    "CoordError",
    "Direction",
    "Effort",
    "Engine",
    "EngineError",
    "Evaluation",
    "Exhausted",
    "FrozenBoard",
    "Game",
    "GameEntry",
    "GameView",
    "IllegalMoveError",
    "Item",
    "Level",
    "LiveEvent",
    "LiveGame",
    "LiveHost",
    "LiveView",
    "Mark",
    "MatchGame",
    "MatchResult",
    "Movement",
    "NextCoords",
    "Node",
    "OptionError",
    "ParseError",
    "Ply",
    "PlyboardError",
    "Position",
    "RandomSource",
    "Record",
    "Review",
    "ReviewedPly",
    "Status",
    "TextFormat",
    "env",
    "export",
    "games",
    "load",
    "manhattan",
    "match",
    "new",
    "parse_coord",
    "perft",
    "perft_divide",
    "position_key",
    "read",
    "register",
    "review",
    "step_coord",
    "tabulate",
    "to_coord",
    "widget",
    "write",
]

_LAZY_MODULES = ("drawing", "testing", *(entry.name for entry in _BUILT_IN))
_LAZY_NAMES = {
    **dict.fromkeys(("Node", "Record", "read", "write"), "plyboard.records"),
    **dict.fromkeys(("MatchGame", "MatchResult", "match"), "plyboard.apps.arena"),
    **dict.fromkeys(("Effort", "Exhausted"), "plyboard.search"),
    **dict.fromkeys(("Analysis", "Candidate"), "plyboard.game.analysis"),
    **dict.fromkeys(("Review", "ReviewedPly", "review"), "plyboard.study"),
    **dict.fromkeys(("Arrow", "Mark"), "plyboard.core.markings"),
    "Evaluation": "plyboard.records.notes",
    **dict.fromkeys(("Book", "BookMove"), "plyboard.study.book"),
    **dict.fromkeys(("position_key", "tabulate"), "plyboard.study.tables"),
    **dict.fromkeys(("LiveEvent", "LiveGame", "LiveView"), "plyboard.live"),
    "BoardHost": "plyboard.apps.web.host",
    "Engine": "plyboard.apps.shared.engine_client",
    "GameView": "plyboard.game.view",
    "LiveHost": "plyboard.apps.web.live_host",
    "TextFormat": "plyboard.game.text_format",
    "env": "plyboard.apps.learning",
    "export": "plyboard.apps.export",
    "widget": "plyboard.apps.notebook",
}

if not _typing.TYPE_CHECKING:  # A type checker would take any misspelled name as served by this.

    def __getattr__(name: str) -> object:
        """Import games and records on first touch, so that `import plyboard` stays quick."""
        if name in _LAZY_MODULES:
            return _importlib.import_module(f"plyboard.{name}")
        if name in _LAZY_NAMES:
            return getattr(_importlib.import_module(_LAZY_NAMES[name]), name)
        if name == "__version__":
            return _importlib.import_module("importlib.metadata").version("plyboard")
        raise AttributeError(f"module 'plyboard' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, *_LAZY_MODULES]
