"""A picture of the cross, with each player's name and standing in the corner at their left hand."""

from plyboard.drawing import Grid, Look, element, label
from plyboard.fairy_chess.drawing import board_grid
from plyboard.four_player_chess.position import FourPlayerChessPosition
from plyboard.four_player_chess.variants import FFA, TEAMS

_CORNERS = ((12, 1), (1, 1), (1, 12), (12, 12))
_WIDTH, _HEIGHT = 252, 190


def draw(position: FourPlayerChessPosition, look: Look) -> str:
    """The board, its pieces and the four cards."""
    grid = board_grid(position, look)
    for seat in position._tables.seats:
        _card(grid, position, seat)
    for coord, code in zip(position._tables.layout.coords, position._board, strict=True):
        if (man := position._tables.men.get(code)) and man.letter == "D":
            x, y = grid.center(coord)  # A promoted queen is worth one point, and says so.
            grid.overlay.append(
                element("circle", cx=x + 30, cy=y + 28, r=16, fill=grid.colors["ink"])
            )
            grid.overlay.append(
                label("1", x + 30, y + 28, 24, grid.colors["white"], font_weight=700)
            )
    return grid.svg(f"Four-player chess position, {position.turn} to play: {position.to_text()}")


def _card(grid: Grid, position: FourPlayerChessPosition, seat: int) -> None:
    player, (x, y) = position.players[seat], grid.point(*_CORNERS[seat])
    is_alive = position.is_alive(player)
    has_turn = seat == position._seat and not position.status().is_over
    color = grid.colors[player if is_alive or has_turn else "dead"]
    ink = grid.colors["label"]
    if has_turn:
        ink = grid.colors["ink" if player == "yellow" else "white"]
    standing = "to play" if has_turn else "" if is_alive else "out"
    lines = [(player.capitalize(), 44)]
    if position.variant == FFA:
        lines.append((str(position.points[player]), 60))
    if position.variant == TEAMS:
        lines.append((f"with {position.players[seat - 2]}", 30))
    if standing := "king walks" if position.is_walking(player) else standing:
        lines.append((standing, 30))
    box = {"x": x - _WIDTH / 2, "y": y - _HEIGHT / 2, "width": _WIDTH, "height": _HEIGHT, "rx": 18}
    fill = {"fill": color, "fill_opacity": 1 if has_turn else 0.14}
    grid.ground.append(element("rect", stroke=color, stroke_width=6, **box, **fill))
    top = y - sum(size + 8 for _, size in lines) / 2
    for text, size in lines:
        grid.ground.append(label(text, x, top + size / 2 + 4, size, ink, font_weight=600))
        top += size + 8
