"""Why the rules forbid a move, in words."""

from plyboard.errors import IllegalMoveError
from plyboard.go.engine.move import GoMove
from plyboard.go.engine.state import State, is_over, occupied_points


def game_over() -> IllegalMoveError:
    """The refusal of anything after both players have accepted the score."""
    return IllegalMoveError("the game is over", "game-over")


def of_move(state: State, move: GoMove) -> IllegalMoveError:
    """The refusal of a move for which `make` gives no state."""
    if is_over(state):
        return game_over()
    if state.scoring:
        return IllegalMoveError("the game is being scored; accept or resume", "scoring")
    if not move.bit:
        return IllegalMoveError(f"{move} needs two passes first", "not-scoring")
    point = state.layout.coords(move.bit)
    if move.bit & occupied_points(state):
        return IllegalMoveError(f"{move} is occupied", "occupied", target=point, blocker=point)
    if move is state.ko:
        return IllegalMoveError(f"{move} retakes the ko; play elsewhere first", "ko", target=point)
    return IllegalMoveError(f"{move} is suicide: it would have no liberty", "suicide", target=point)
