"""`ChessFootballGame`: a match, from its options."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any, Unpack

from plyboard.chess_football import engine, notation, snapshot
from plyboard.chess_football.engine import Rules
from plyboard.chess_football.move import MOVES, ChessFootballMove
from plyboard.chess_football.pitch import PLAYERS
from plyboard.chess_football.position import ChessFootballPosition
from plyboard.core import checks
from plyboard.game.library import LibraryGame
from plyboard.game.options import start_position

if TYPE_CHECKING:
    from plyboard.drawing import Look
    from plyboard.search import Effort


class ChessFootballGame(LibraryGame[ChessFootballPosition]):
    """A match of chess-football.

    By default a turn has 5 `action_points`, 3 `goals` win, there is no `offside`, and the `setup`
    is `classic`. `start` is a position, its text, or a JSON state of chess-football-engine;
    without one, `kickoff` names the side that begins.

    >>> game = ChessFootballGame()
    >>> game.play("E6>E9").details.kind, game.turn
    ('interception', 'black')
    """

    name = "chess_football"

    def __init__(
        self,
        *,
        action_points: int | None = None,
        goals: int | None = None,
        offside: bool | None = None,
        setup: str | None = None,
        kickoff: str = "white",
        start: ChessFootballPosition | str | Mapping[str, Any] | None = None,
    ) -> None:
        named = {"action_points": action_points, "goals": goals, "offside": offside, "setup": setup}
        given: dict[str, Any] = {name: value for name, value in named.items() if value is not None}
        rules = Rules(**given)
        checks.one_of("kickoff", kickoff, PLAYERS)
        if isinstance(start, Mapping):
            self._first = snapshot.read(start, given).counted()
        elif start is None:
            self._first = snapshot.Snapshot.of(engine.kick_off(kickoff, rules))
        else:
            state = start_position(
                start,
                ChessFootballPosition,
                lambda text: ChessFootballPosition.from_text(text, **given),
            )._state
            state = notation.checked(state._replace(rules=replace(state.rules, **given)))
            self._first = snapshot.Snapshot.of(state)
        position = ChessFootballPosition(self._first.state)
        saved = self._first.to_dict() if isinstance(start, Mapping) else position.to_text()
        super().__init__(position, **asdict(self._first.state.rules), kickoff=kickoff, start=saved)

    def svg(self, **look: Unpack[Look]) -> str:
        from plyboard.chess_football.drawing import draw

        ply = self.last_ply
        return draw(self._timeline.position, look, ply.details if ply else None)

    def think(self, moves: Sequence[ChessFootballMove], effort: Effort) -> ChessFootballMove:
        from plyboard.chess_football.bot import Search

        return MOVES[Search(effort).best(self._timeline.position._state)]
