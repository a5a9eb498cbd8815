"""Setting up a position of chess-football."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from plyboard.chess_football.drawing.picture import draw
from plyboard.chess_football.drawing.pieces import loose_ball
from plyboard.chess_football.engine.pitch import COLS, INDEX, PLAYERS, ROWS, from_square, to_square
from plyboard.chess_football.engine.state import PIECES, State, arrange
from plyboard.chess_football.notation.text import write
from plyboard.chess_football.notation.validity import letter_of
from plyboard.chess_football.position import ChessFootballPosition
from plyboard.core import FrozenBoard, Item, run_length, to_coord
from plyboard.drawing import Grid, Look
from plyboard.errors import IllegalMoveError, ParseError
from plyboard.game.drafts import Draft, Drafter, Field, Value, key_of
from plyboard.rules.library import state_of

_BALL = Item("ball")
_BY_LETTER = {
    letter_of(name, side): Item(name, side) for side in PLAYERS for name in PIECES.values()
}


class ChessFootballDrafter(Drafter[ChessFootballPosition]):
    """The ball is placed like a piece, and is held by whoever shares its square."""

    kept_options = ("action_points", "goals", "offside", "setup")

    def pieces(self) -> Sequence[Item]:
        return (*_BY_LETTER.values(), _BALL)

    def picture(self, piece: object) -> str | None:
        if piece != _BALL:
            return None
        grid = Grid(FrozenBoard(1, 1), {"labels": False, "colors": {"frame": "none"}})
        grid.overlay.append(loose_ball(grid, "0|0"))
        return grid.svg(_BALL.name)

    def draft(self) -> Draft:
        state = state_of(self.position)
        values: dict[str, Value] = {
            "ball": to_square(self.position.ball),
            "action-points": state.points_left,
        }
        values |= {key_of("score", who): state.score[seat] for seat, who in enumerate(PLAYERS)}
        return super().draft().with_values(values)

    def sketch(self, text: str) -> Draft:
        placement, turn, ball, *_ = *text.split(), "", "", ""
        ranks = [run_length.read_rank(rank) for rank in placement.split("/")]
        is_pitch = [len(rank) for rank in ranks] == [COLS] * ROWS
        if not (is_pitch and set().union(*ranks) <= {*_BY_LETTER, run_length.EMPTY}):
            raise ParseError(f"the pitch has {ROWS} ranks of {COLS} squares")
        pieces = {
            to_coord(row, col): _BY_LETTER[symbol]
            for row, rank in enumerate(ranks)
            for col, symbol in enumerate(rank)
            if symbol != run_length.EMPTY
        }
        ball = to_square(from_square(ball.rstrip("*")))
        return Draft(pieces, "black" if turn == "b" else "white", {"ball": ball})

    def fields(self, draft: Draft) -> Sequence[Field]:
        rules = state_of(self.position).rules
        return (
            Field("ball", to_square(self.position.ball), choices=(*map(to_square, self.squares),)),
            Field("action-points", rules.action_points, least=1, most=rules.action_points),
            *(Field("score", 0, player, most=rules.goals) for player in PLAYERS),
        )

    def standing(self, draft: Draft) -> Mapping[str, Item]:
        return {_ball_of(draft): _BALL, **draft.pieces}

    def placed(self, draft: Draft, coord: str, piece: object) -> Draft:
        if piece == _BALL:
            return draft.with_values({"ball": to_square(coord)})
        return super().placed(draft, coord, piece)

    def removed(self, draft: Draft, coord: str) -> Draft:
        if coord not in draft.pieces:
            raise IllegalMoveError("the ball stays on the pitch", "ball-stays", piece=coord)
        return super().removed(draft, coord)

    def moved(self, draft: Draft, origin: str, target: str) -> Draft:
        """A piece takes the ball along."""
        after = super().moved(draft, origin, target) if origin in draft.pieces else draft
        return self.placed(after, target, _BALL) if origin == _ball_of(draft) else after

    def cleared(self, draft: Draft) -> Draft:
        return replace(draft, pieces={})

    def write(self, draft: Draft) -> str:
        return write(self._state_of(draft))

    def draw(self, draft: Draft, look: Look) -> str:
        return draw(self._state_of(draft), look)

    def _state_of(self, draft: Draft) -> State:
        letters = {INDEX[at]: letter_of(each.name, each.owner) for at, each in draft.pieces.items()}
        state = arrange(letters, draft.turn, INDEX[_ball_of(draft)], state_of(self.position).rules)
        white, black = (draft.count("score", player) for player in PLAYERS)
        return replace(state, points_left=draft.count("action-points"), score=(white, black))


def _ball_of(draft: Draft) -> str:
    return from_square(draft.choice("ball"))
