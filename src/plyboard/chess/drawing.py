"""A picture of a chess position."""

from plyboard.chess.position import ChessPosition
from plyboard.chess.squares import COORDS, FILES, RANKS, from_square
from plyboard.drawing import Grid, Look, checkered, chessman, element
from plyboard.drawing.picture import seat


def draw(position: ChessPosition, look: Look) -> str:
    """The board with its pieces, and a glow under a king in check."""
    board = position.to_board()
    grid = Grid(board, look, turns=2 * seat(look, position.players), to_coord=from_square)
    grid.squares(checkered)
    grid.label(FILES, RANKS)
    checked = COORDS[position._king] if position.is_check() else None
    for coord, item in board.items():
        rings = (48, 41, 34) if coord == checked else ()
        glow = (element("circle", r=r, fill=grid.colors["alert"], opacity=0.35) for r in rings)
        grid.place(coord, *glow, chessman(grid, item.name, str(item.owner)))
    return grid.svg(f"Chess position, {position.turn} to play: {position.to_text()}")
