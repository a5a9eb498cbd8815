"""Setting up a position of four-player chess."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from plyboard.drawing import Look
from plyboard.errors import IllegalMoveError
from plyboard.fairy_chess.engine.state import has_royal, squares_of
from plyboard.fairy_chess.formats.drafting import BaseDrafter
from plyboard.four_player_chess.drawing import draw
from plyboard.four_player_chess.engine.state import Ledger, State
from plyboard.four_player_chess.notation import positions
from plyboard.four_player_chess.position import FourPlayerChessPosition
from plyboard.four_player_chess.variants import FFA, PLAYERS, VORTEX
from plyboard.game import Game
from plyboard.game.drafts import Draft, Field, key_of
from plyboard.rules.library import state_of


class FourPlayerChessDrafter(BaseDrafter[FourPlayerChessPosition]):
    """A player who has no pieces is out of the game."""

    kept_options = ("variant", "scoring")
    has_walls = True

    def __init__(self, game: Game[FourPlayerChessPosition]) -> None:
        super().__init__(game)
        self.notation = "FEN" if self.position.variant == VORTEX else "FEN4"

    def draft(self) -> Draft:
        points = self.position.points
        return super().draft().with_values({key_of("score", who): points[who] for who in PLAYERS})

    def sketch(self, text: str) -> Draft:
        """The board is the first field of a FEN, and the last of a FEN4."""
        if self.position.variant == VORTEX:
            placement, turn, *_ = *text.split(), "", ""
        else:
            turn, placement = text[:1].lower(), text.rpartition("-")[2]
        pieces = self.pieces_of(self.tables.placement.read(placement, walls=True))
        return Draft(pieces, next((who for who in PLAYERS if who[0] == turn), PLAYERS[0]))

    def fields(self, draft: Draft) -> Sequence[Field]:
        scorers = PLAYERS if self.position.variant == FFA else ()
        points = (Field("score", 0, player) for player in scorers)
        rights = self.castling_fields(draft, [True] * 2 * len(PLAYERS))
        return (*rights, *points, Field("halfmove-clock", 0))

    def fault(self, draft: Draft) -> IllegalMoveError | None:
        """The game would take the pieces of a player without a king off, and say nothing."""
        state = self._with_points(draft)
        for seat, player in enumerate(PLAYERS):
            is_in_play = player == draft.turn or squares_of(state, seat)
            if is_in_play and not has_royal(state, seat):
                return IllegalMoveError(f"{player} has no king")
        return None

    def write(self, draft: Draft) -> str:
        return positions.write(self._with_points(draft))

    def draw(self, draft: Draft, look: Look) -> str:
        return draw(self._with_points(draft), look)

    def _with_points(self, draft: Draft) -> State:
        points = tuple(draft.count("score", player) for player in PLAYERS)
        state: State = self.state_of(draft)
        return replace(state, ledger=Ledger(state_of(self.position).ledger.scoring, points))
