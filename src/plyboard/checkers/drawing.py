"""A position as text and as a picture. Both are the usual diagram, with White at the bottom."""

from itertools import pairwise

from plyboard.checkers.position import CheckersPosition
from plyboard.checkers.squares import squares_of
from plyboard.checkers.variants import PLAYERS
from plyboard.core import FrozenBoard, Item, checks
from plyboard.core.text import board_text
from plyboard.drawing import Grid, Look, Markup, checkered, disc, element, label
from plyboard.drawing.picture import seat
from plyboard.game import Ply

_CROWN = "M-16 7L-20-12L-9-3L0-18L9-3L20-12L16 7zM-16 11h32v4h-32z"
_THEMES = {
    "light": {"crown": "#e3ab24", "number": "#3d2c17"},
    "dark": {"crown": "#e3ab24", "number": "#eef3f8"},
}


def diagram(position: CheckersPosition) -> str:
    """Men are `w` and `b`, and kings `W` and `B`. Each row is labelled with its first square."""
    layout, size = position._side.layout, position.size
    last = size - 1
    turned = {at: f"{last - row}|{last - col}" for at, (row, col) in layout.places.items()}
    pieces = {turned[at]: position._item(at) for at in squares_of(position._us | position._them)}
    board, used = FrozenBoard(size, size, items=pieces), set(turned.values())
    if layout.variant.numbered:
        firsts = range(1, len(used), size // 2)
        files, ranks = [""] * size, [f"{first}-{first + size // 2 - 1}" for first in firsts]
    else:
        files, ranks = list(layout.files[::-1]), [str(size - row) for row in range(size)]
    return board_text(
        board, _letter, files=files, ranks=ranks, empty=lambda coord: "." if coord in used else " "
    )


def _letter(piece: Item) -> str:
    letter = str(piece.owner)[0]
    return letter.upper() if piece.name == "king" else letter


def draw(position: CheckersPosition, look: Look, ply: Ply[CheckersPosition] | None = None) -> str:
    """The board with its pieces and the names of its squares, and what a ply just did."""
    layout, board = position._side.layout, position.to_board()
    if ply and "last_move" not in look:
        look = {**look, "last_move": dict.fromkeys(ply.before.coords(ply.move))}
    else:
        ply = None
    clicked = list(map(layout.coord, checks.collection("clicked", look.get("clicked", ()))))
    look = {**look, "clicked": clicked}
    turns = 2 - 2 * seat(look, PLAYERS)
    grid = Grid(board, look, turns=turns, themes=_THEMES, to_coord=layout.coord)
    if layout.variant.diagonal:
        grid.squares(checkered)
    else:
        grid.squares(lambda row, col: "light", ruled=True)
    if not layout.variant.numbered:
        grid.label(layout.files, [str(row + 1) for row in range(layout.size)])
    elif grid.labelled:
        for at, name in layout.names.items():
            x, y = grid.center(layout.coords[at])
            ink = grid.colors["number"]
            grid.overlay.append(label(name, x - 48, y - 39, 19, ink, text_anchor="start"))
    if ply:
        grid.ground += [
            _ghost(grid, coord, ply.before._item(layout.find(coord))) for coord in ply.move.captured
        ]
    pieces = dict(board.items())
    for start, end in pairwise(clicked):  # A capture in the making.
        if start not in pieces or end in pieces:
            break
        pieces[end] = pieces.pop(start)
        jumped = (coord for coord in board.between(start, end) if coord in pieces)
        grid.ground += [_ghost(grid, coord, pieces.pop(coord)) for coord in jumped]
    for coord, item in pieces.items():
        grid.place(coord, _piece(grid, item))
    return grid.svg(f"Checkers position, {position.turn} to play: {position.to_text()}")


def _ghost(grid: Grid, coord: str, piece: Item) -> Markup:
    small = "translate({:g} {:g}) scale(.6)".format(*grid.center(coord))
    return element("g", _piece(grid, piece), transform=small, opacity=0.35)


def _piece(grid: Grid, piece: Item) -> Markup:
    parts = [disc(grid, str(piece.owner))]
    if piece.name == "king":
        crown = element("path", d=_CROWN, stroke_width=1.5, stroke_linejoin="round")
        edge = grid.colors[f"{piece.owner}_edge"]
        parts.append(grid.shape("checkers-crown", crown, fill=grid.colors["crown"], stroke=edge))
    return element("g", *parts, transform="scale(.94)")
