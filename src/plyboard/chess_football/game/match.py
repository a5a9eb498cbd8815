"""`ChessFootballGame`: a match, from its options."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any, Unpack

from plyboard.chess_football.engine.move import ChessFootballMove
from plyboard.chess_football.engine.pitch import PLAYERS
from plyboard.chess_football.engine.state import kick_off
from plyboard.chess_football.notation.snapshot import Snapshot
from plyboard.chess_football.notation.snapshot_reading import read_snapshot
from plyboard.chess_football.notation.text import parse
from plyboard.chess_football.notation.validity import checked
from plyboard.chess_football.position import ChessFootballPosition
from plyboard.chess_football.variants import read_rules
from plyboard.core import checks
from plyboard.game.library import LibraryGame
from plyboard.game.options import start_position
from plyboard.rules.library import state_of

if TYPE_CHECKING:
    from plyboard.drawing import Look
    from plyboard.search import Effort
    from plyboard.search.findings import Findings


class ChessFootballGame(LibraryGame[ChessFootballPosition]):
    """A match of chess-football.

    - `action_points` is the number of moves and passes in a turn. The default is 5.
    - `goals` is the number of goals that wins. The default is 3.
    - `offside` is off by default, and `setup` is `classic`.
    - `start` is a position, its text, or a JSON state of chess-football-engine.
    - `kickoff` is the side that begins, if there is no `start`.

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
        first = first_snapshot(
            action_points=action_points,
            goals=goals,
            offside=offside,
            setup=setup,
            kickoff=kickoff,
            start=start,
        )
        position = ChessFootballPosition(first.state)
        # A JSON state is saved as one, so that its ids and its history last.
        saved = first.to_dict() if isinstance(start, Mapping) else position.to_text()
        super().__init__(position, **asdict(first.state.rules), kickoff=kickoff, start=saved)

    def svg(self, **look: Unpack[Look]) -> str:
        from plyboard.chess_football.drawing.picture import draw

        ply = self.last_ply
        return draw(state_of(self.position), look, ply.details if ply else None)

    def _find_lines(self, moves: Sequence[ChessFootballMove], effort: Effort) -> Findings:
        from plyboard.chess_football.bot.search import Search

        return Search(state_of(self.position), effort).search(moves)


def first_snapshot(
    *,
    action_points: int | None = None,
    goals: int | None = None,
    offside: bool | None = None,
    setup: str | None = None,
    kickoff: str = "white",
    start: object = None,
) -> Snapshot:
    """Where a game with these options starts, with the ids that a JSON state gives its pieces."""
    named = {"action_points": action_points, "goals": goals, "offside": offside, "setup": setup}
    given = {name: value for name, value in named.items() if value is not None}
    rules = read_rules(given)
    checks.one_of("kickoff", kickoff, PLAYERS)
    if start is None:
        return Snapshot.of(kick_off(kickoff, rules))
    if isinstance(start, Mapping):
        return read_snapshot(start, given).with_goal_counted()
    position = start_position(
        start, ChessFootballPosition, lambda text: ChessFootballPosition(parse(text, rules))
    )
    state = state_of(position)
    return Snapshot.of(checked(replace(state, rules=read_rules(given, state.rules))))
