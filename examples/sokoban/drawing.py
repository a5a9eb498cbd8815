"""The picture of a warehouse."""

from collections.abc import Collection

from plyboard import FrozenBoard, Item
from plyboard.drawing import Grid, Look, Markup, describe_board, element

THEMES = {
    "light": {"wall": "#a8624a", "mortar": "#7c4534", "box": "#dba552"},
    "dark": {"wall": "#465466", "mortar": "#2c3643", "box": "#dba552"},
}


def draw(board: FrozenBoard[Item], goals: Collection[str], look: Look) -> str:
    """Brick walls, ringed goals, crates that turn green on a goal, and the player."""
    grid = Grid(board, {"labels": False, **look}, themes=THEMES)
    colors = grid.colors
    grid.squares(lambda row, col: "light")
    for coord in sorted(goals):
        x, y = grid.center(coord)
        ring = {"fill": "none", "stroke": colors["red"], "stroke_width": 7}
        grid.ground.append(element("circle", cx=x, cy=y, r=20, **ring))
    for coord, item in board.items():
        if item.name == "wall":
            grid.place(
                coord, grid.shape("bricks", BRICKS, fill=colors["wall"], stroke=colors["mortar"])
            )
        elif item.name == "box":
            fill = colors["green" if coord in goals else "box"]
            grid.place(coord, grid.shape("crate", CRATE, fill=fill))
        elif item.name == "player":
            grid.place(coord, *keeper(colors["red" if coord in goals else "blue"]))
    return grid.svg(describe_board(board, "Sokoban"))


BRICKS = element("path", d="M-50-50h100v100h-100zM-50 0h100M-25-50v50M25 0v50", stroke_width=3)
CRATE = element(
    "g",
    element("rect", x=-42, y=-42, width=84, height=84, rx=7),
    element("path", d="M-29-29h58v58h-58zl58 58m0-58l-58 58", fill="none"),
    stroke="#0008",
    stroke_width=4,
    stroke_linejoin="round",
)


def keeper(shirt: str) -> list[Markup]:
    """The player, in a hard hat."""
    pen = {"stroke": "#2b2622", "stroke_width": 3, "stroke_linejoin": "round"}
    return [
        element("path", d="M-30 41q0-36 30-36t30 36z", fill=shirt, **pen),
        element("circle", cy=-10, r=21, fill="#f3cfa6", **pen),
        element("path", d="M-27-16h5a22 24 0 0 1 44 0h5z", fill="#edb92e", **pen),
        element(
            "path", d="M-8-7v2M8-7v2", stroke="#2b2622", stroke_width=5, stroke_linecap="round"
        ),
    ]
