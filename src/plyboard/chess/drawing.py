"""A chess state as text and as a picture."""

from plyboard.chess.engine.attacks import is_check
from plyboard.chess.engine.board import to_board
from plyboard.chess.engine.squares import COORDS, FILES, RANKS, from_square
from plyboard.chess.engine.state import PLAYERS, State
from plyboard.chess.notation import fen
from plyboard.core.text import board_text
from plyboard.drawing import Grid, Look, checkered, chessman, element
from plyboard.drawing.picture import seat

_GLOW_RADII = (48, 41, 34)


def diagram(state: State) -> str:
    """The board in FEN's letters, with the files and ranks named."""
    return board_text(to_board(state), fen.letter, files=FILES, ranks=RANKS)


def draw(state: State, look: Look) -> str:
    """The board with its pieces, and a glow under a king in check."""
    board = to_board(state)
    grid = Grid(board, look, turns=2 * seat(look, PLAYERS), to_coord=from_square)
    grid.squares(checkered)
    grid.label(FILES, RANKS)
    checked = COORDS[state.king] if is_check(state) else None
    for coord, item in board.items():
        radii = _GLOW_RADII if coord == checked else ()
        glow = (element("circle", r=r, fill=grid.colors["alert"], opacity=0.35) for r in radii)
        grid.place(coord, *glow, chessman(grid, item.name, str(item.owner)))
    return grid.svg(f"Chess position, {state.turn} to play: {fen.write(state)}")
