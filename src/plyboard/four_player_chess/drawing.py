"""The cross as text, and as a picture with a card in the corner at each player's left hand."""

from plyboard.drawing import Grid, Look, element, label
from plyboard.drawing.markup import Words, caption, phrase
from plyboard.fairy_chess.drawing import text
from plyboard.fairy_chess.drawing.board import board_grid
from plyboard.fairy_chess.engine.state import has_royal, men_on_board
from plyboard.four_player_chess.engine.referees import referee_of
from plyboard.four_player_chess.engine.state import State, is_walking, living
from plyboard.four_player_chess.notation.positions import write
from plyboard.four_player_chess.variants import FFA, PLAYERS, PROMOTED_QUEEN, TEAMS

_CARD_CENTRES = ((12, 1), (1, 1), (1, 12), (12, 12))  # A row and a column for each seat.
_CARD_WIDTH, _CARD_HEIGHT = 252, 190
_NAME_SIZE, _POINTS_SIZE, _NOTE_SIZE = 44, 60, 30
_LINE_GAP = 8
_PARTNERS = {"red": "yellow", "blue": "green", "yellow": "red", "green": "blue"}


def diagram(state: State) -> str:
    """The board in FEN's symbols, and in free-for-all the points below it."""
    if state.variant != FFA:
        return text.diagram(state)
    totals = zip(PLAYERS, state.ledger.points, strict=True)
    points = ", ".join(f"{player} {total}" for player, total in totals)
    return f"{text.diagram(state)}\npoints: {points}"


def draw(state: State, look: Look) -> str:
    """The board, its pieces and the four cards."""
    grid = board_grid(state, look)
    for seat in state.tables.seats:
        _draw_card(grid, state, seat)
    for square, man in men_on_board(state).items():
        if man.letter == PROMOTED_QUEEN:
            _draw_one_point_badge(grid, state.tables.layout.coords[square])
    return grid.svg(f"Four-player chess position, {state.turn} to play: {write(state)}")


def _draw_one_point_badge(grid: Grid, coord: str) -> None:
    """A promoted queen is worth one point, and says so at its lower right."""
    centre_x, centre_y = grid.center(coord)
    x, y = centre_x + 30, centre_y + 28
    grid.overlay.append(element("circle", cx=x, cy=y, r=16, fill=grid.colors["ink"]))
    grid.overlay.append(label("1", x, y, 24, grid.colors["white"], font_weight=700))


def _draw_card(grid: Grid, state: State, seat: int) -> None:
    """A player's name and standing, on a card that is filled while they have the turn."""
    player = PLAYERS[seat]
    is_due = seat == state.seat and has_royal(state, seat)  # A draft may have no kings yet.
    has_turn = is_due and not referee_of(state).status(state).is_over
    color = grid.colors[player if has_turn or seat in living(state) else "dead"]
    x, y = grid.point(*_CARD_CENTRES[seat])
    left, top = x - _CARD_WIDTH / 2, y - _CARD_HEIGHT / 2
    box = {"x": left, "y": top, "width": _CARD_WIDTH, "height": _CARD_HEIGHT, "rx": 18}
    fill = {"fill": color, "fill_opacity": 1 if has_turn else 0.14}
    grid.ground.append(element("rect", stroke=color, stroke_width=6, **box, **fill))

    ink = grid.colors["label"]
    if has_turn:
        ink = grid.colors["ink" if player == "yellow" else "white"]
    lines = _card_lines(state, seat, has_turn)
    line_top = y - sum(size + _LINE_GAP for _, size in lines) / 2
    for words, size in lines:
        middle = line_top + (size + _LINE_GAP) / 2
        grid.ground.append(caption(words, x, middle, size, ink, font_weight=600))
        line_top += size + _LINE_GAP


def _card_lines(state: State, seat: int, has_turn: bool) -> list[tuple[Words, int]]:
    """The lines of a player's card, each with its font size."""
    player, partner = PLAYERS[seat], _PARTNERS[PLAYERS[seat]]
    lines = [(Words(player.capitalize(), phrase("seat", seat=player)), _NAME_SIZE)]
    if state.variant == FFA:
        lines.append((Words(str(state.ledger.points[seat])), _POINTS_SIZE))
    if state.variant == TEAMS:
        lines.append((Words(f"with {partner}", phrase("partner", seat=partner)), _NOTE_SIZE))
    if is_walking(state, seat):
        lines.append((Words("king walks", "king-walks"), _NOTE_SIZE))
    elif has_turn:
        lines.append((Words("to play", "on-turn"), _NOTE_SIZE))
    elif seat not in living(state):
        lines.append((Words("out", "out"), _NOTE_SIZE))
    return lines
