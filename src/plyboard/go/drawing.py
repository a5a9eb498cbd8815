"""A picture of a Go board, under a line with the captures or the score."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from plyboard.core import checks
from plyboard.drawing import CELL, Grid, Look, Markup, element, label
from plyboard.drawing.picture import seat
from plyboard.go.actions import FORCE, forced_move
from plyboard.go.layout import LETTERS, handicap_points, most_handicap
from plyboard.go.position import GoPosition
from plyboard.go.variants import BLACK, PLAYERS, WHITE, opponent

if TYPE_CHECKING:
    from plyboard.game import Ply

_LAST_NUMBERS = {"last_on_black": "#ff9b85", "last_on_white": "#d0241e"}
_THEMES = {
    "light": {"wood": "#e2b769", "line": "#4f3a1c", "black": "#232120", **_LAST_NUMBERS},
    "dark": {"wood": "#a98a56", "line": "#2c2213", "black": "#1b1a19", **_LAST_NUMBERS},
}
_MOST_NUMBER = 999_999


class GoLook(Look, total=False):
    """The keywords of a Go picture."""

    numbers: bool | Mapping[str, int]
    """Numbers to write on stones, by point. For a game, `True` gives the move numbers."""
    territory: bool
    """Whether territory is marked; by default it is from the scoring phase on."""


def history_look(plies: Sequence[Ply[GoPosition]], look: GoLook) -> GoLook:
    """The look with what only a game knows filled in: the last stone and the move numbers."""
    made: list[str | None] = []  # The point of each move, or `None` for a pass.
    for ply in plies:
        if ply.action and ply.action.name == FORCE:
            made.append(forced_move(ply.before, ply.action).target)
        elif ply.move and not ply.before._review:
            made.append(ply.move.target)
    look.setdefault("last_move", [at for at in made[-1:] if at])
    if look.get("numbers") is True:
        look["numbers"] = {at: number for number, at in enumerate(made, 1) if at}
    return look


def draw(position: GoPosition, look: GoLook) -> str:
    """The board with its stones and marks."""
    board, size = position.to_board(), position.size
    text_size = min(4.4 * size, 24 + 2.2 * size)
    last = set(map(position.from_square, checks.collection("last_move", look.get("last_move", ()))))
    plain = look.copy()
    plain["last_move"] = ()  # It is marked on the stone, not under it.
    grid = Grid(
        board,
        plain,
        turns=2 * seat(look, PLAYERS),
        margin=(3 * text_size, 0, 0, 0),
        themes=_THEMES,
        extra_options=GoLook.__annotations__,
        to_coord=position.from_square,
    )
    _ground(grid, size)
    numbers, dead = _numbers(position, look), set(position.dead_stones)
    for coord, item in board.items():
        owner = str(item.owner)
        stone = _stone(grid, owner, opacity=0.45 if coord in dead else None)
        ink = grid.colors[opponent(owner)]
        if coord in dead:
            marks = [
                element(
                    "path",
                    d="M-24-24L24 24M24-24L-24 24",
                    stroke=grid.colors["alert"],
                    stroke_width=9,
                    stroke_linecap="round",
                )
            ]
        elif (text := numbers.get(coord)) is not None:
            fill = grid.colors[f"last_on_{owner}"] if coord in last else ink
            marks = [label(text, 0, 0, min(50, 118 / len(text)), fill, font_weight=600)]
        else:
            marks = [element("circle", r=23, fill="none", stroke=ink, stroke_width=7)] * (
                coord in last
            )
        grid.place(coord, stone, *marks)
    if checks.flag("territory", look.get("territory", position._review is not None)):
        for owner, coords in position.score().territory.items():
            grid.overlay += [_flag(grid, coord, owner) for coord in coords if coord not in dead]
    _heading(grid, position, text_size)
    return grid.svg(f"Go position, {position.turn} to play: {position.to_text()}", round_marks=True)


def _numbers(position: GoPosition, look: GoLook) -> dict[str, str]:
    given = look.get("numbers", False)
    return {
        position.from_square(point): str(
            checks.whole_number("a stone's number", number, 0, _MOST_NUMBER)
        )
        for point, number in ({} if given is False else checks.mapping("numbers", given)).items()
    }


def _ground(grid: Grid, size: int) -> None:
    side, ink = size * CELL, grid.colors["line"]
    wood = {"rx": 10, "fill": grid.colors["wood"]}
    grid.ground.append(element("rect", x=grid.left, y=grid.top, width=side, height=side, **wood))
    grid.lines()
    x, y, inner = grid.left + CELL / 2, grid.top + CELL / 2, side - CELL
    pen = {"fill": "none", "stroke": ink, "stroke_width": 6}
    grid.ground.append(element("rect", x=x, y=y, width=inner, height=inner, **pen))
    if most := most_handicap(size):
        stars = handicap_points(size, min(most, 9 if size >= 15 else 5))
    else:
        stars = (f"{size // 2}|{size // 2}",) * (size == 5)
    for x, y in map(grid.center, stars):
        grid.ground.append(element("circle", cx=x, cy=y, r=10, fill=ink))
    grid.label(LETTERS[:size], [str(rank) for rank in range(size, 0, -1)])


def _stone(grid: Grid, owner: str, **attributes: object) -> Markup:
    gleam = {"cx": -13, "cy": -15, "fill": "#fff", "stroke": "none", "opacity": 0.035}
    shape = element(
        "g",
        element("circle", cx=2, cy=4, r=47, fill="#000", stroke="none", opacity=0.28),
        element("circle", r=47, stroke_width=1.5),
        *(element("circle", r=r, **gleam) for r in range(26, 3, -4)),
    )
    paint = {"fill": grid.colors[owner], "stroke": grid.colors[f"{owner}_edge"]}
    return grid.shape("go-stone", shape, **paint, **attributes)


def _flag(grid: Grid, coord: str, owner: str) -> Markup:
    x, y = grid.center(coord)
    paint = {
        "fill": grid.colors[owner],
        "stroke": grid.colors[f"{owner}_edge"],
        "stroke_width": 1.5,
    }
    return element("rect", x=x - 16, y=y - 16, width=32, height=32, rx=4, **paint)


def _heading(grid: Grid, position: GoPosition, size: float) -> None:
    """Each side's stone with its captures or its total; between them the news, or the komi."""
    rules, ink, y = position._rules, grid.colors["label"], grid.top / 2
    news = f"komi {rules.komi + rules.compensation:g}"
    notes = [f"{count} taken" for count in position._taken]
    if position._review:
        score = position.score()
        notes = [f"{score.black:g}", f"{score.white:g}"]
        news = str(score) if score.winner else "tie"
    elif position._passes:
        news = f"{opponent(position.turn)} passed"
    is_over = position._review and position._review.accepted == 2
    left, right = grid.left, grid.left + position.size * CELL
    for owner, note, edge, way in zip((BLACK, WHITE), notes, (left, right), (1, -1), strict=True):
        x = edge + way * 0.8 * size
        if owner == position.turn and not is_over:
            ring = {"fill": "none", "stroke": grid.colors["selected"], "stroke_width": size / 7}
            grid.ground.append(element("circle", cx=x, cy=y, r=0.8 * size, **ring))
        paint = {"fill": grid.colors[owner], "stroke": ink, "stroke_width": size / 20}
        grid.ground.append(element("circle", cx=x, cy=y, r=0.6 * size, **paint))
        anchor = "start" if way > 0 else "end"
        grid.ground.append(
            label(note, x + way * 1.2 * size, y, 0.8 * size, ink, text_anchor=anchor)
        )
    grid.ground.append(label(news, (left + right) / 2, y, 0.8 * size, ink, font_weight=600))
