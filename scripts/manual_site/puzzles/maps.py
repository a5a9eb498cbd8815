"""The boards of the puzzles, read from text, and their pictures."""

from collections.abc import Iterable, Mapping, Sequence

from plyboard import Board, Item, parse_coord, to_coord
from plyboard.drawing import Grid, Look, Markup, chessman, disc, element, label

HOLE = "_"
ITEMS = {
    "#": Item("wall"),
    "T": Item("tree"),
    "G": Item("gold"),
    "N": Item("knight", "blue"),
    "R": Item("tower", "blue"),
    "S": Item("scout", "blue"),
    "M": Item("miner", "blue"),
}
TINTS = {"light": "#3d9be0", "dark": "#ffe14d"}
PEN = {"stroke": "#2b2622", "stroke_width": 3, "stroke_linejoin": "round"}


def read_map(text: str) -> Board[Item]:
    """The board of a text that has a word for each row, and a dot for each empty square."""
    rows = text.split()
    chars = {
        to_coord(row, col): char for row, line in enumerate(rows) for col, char in enumerate(line)
    }
    holes = [coord for coord, char in chars.items() if char == HOLE]
    items = {coord: ITEMS[char] for coord, char in chars.items() if char in ITEMS}
    return Board(len(rows), len(rows[0]), holes=holes, items=items)


def picture(
    board: Board[Item],
    theme: str,
    *,
    chosen: Iterable[str] = (),
    faults: Iterable[str] = (),
    route: Sequence[str] = (),
) -> str:
    """A board with an answer on it: its squares are tinted, and the mistakes have a red ring."""
    look: Look = {
        "theme": theme,
        "highlights": {coord: TINTS[theme] for coord in chosen if coord in board},
        "marks": [(coord, "#e0312b") for coord in dict.fromkeys(faults) if coord in board],
    }
    grid = Grid(board, look)
    grid.squares(lambda row, col: "light", ruled=True)
    grid.label([str(col) for col in range(board.cols)], [str(row) for row in range(board.rows)])
    for hole in sorted(board.holes):
        grid.ground.append(label("hole", *grid.point(*parse_coord(hole)), 32, grid.colors["label"]))
    for coord, item in board.items():
        grid.place(coord, *draw_item(grid, item))
    if points := ["{},{}".format(*grid.center(coord)) for coord in route if coord in board]:
        pen: Mapping[str, object] = {"stroke_width": 12, "stroke_linejoin": "round"}
        line = element("polyline", points=" ".join(points), fill="none", stroke="#1a5fb4", **pen)
        grid.overlay.append(line)
    return grid.svg(in_words(board))


def in_words(board: Board[Item]) -> str:
    """For a screen reader: the size of the board, and what stands where."""
    things = [f"{getattr(item, 'name', 'something')} on {at}" for at, item in board.items()]
    holes = [f"hole on {at}" for at in sorted(board.holes)]
    return f"A board of {board.rows} rows and {board.cols} columns: {', '.join(things + holes)}"


def draw_item(grid: Grid, item: object) -> list[Markup]:
    """A visitor's code may put any value on the board, and that is drawn as a question mark."""
    match item:
        case Item("wall"):
            return [element("rect", x=-46, y=-46, width=92, height=92, rx=8, fill="#5b5f69", **PEN)]
        case Item("tree"):
            crown = "M0-42l24 36h-11l21 32h-27v14h-14v-14h-27l21-32h-11z"
            return [element("path", d=crown, fill="#3f8450", **PEN)]
        case Item("gold"):
            return [element("path", d="M-36 20l14-36h44l14 36z", fill=grid.colors["yellow"], **PEN)]
        case Item("knight"):
            return [chessman(grid, "knight", "blue")]
        case Item("tower"):
            return [chessman(grid, "rook", "blue")]
        case Item("scout" | "miner" as name):
            return [disc(grid, "blue"), label(name[0].upper(), 0, 0, 44, "#fff", font_weight=600)]
    return [disc(grid, "red"), label("?", 0, 0, 44, "#fff", font_weight=600)]
