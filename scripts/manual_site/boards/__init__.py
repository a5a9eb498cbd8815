"""The live board that takes the place of the picture on a game's page."""

import json
import re
import shutil
from collections.abc import Mapping
from html import escape
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from manual_site import output
from manual_site.errors import BuildError
from plyboard.apps.publish import write_board
from plyboard.apps.publish.folders import usual_computers
from plyboard.apps.shared.loading import start_game

HERE = Path(__file__).parent
ROOT = HERE.parents[2]
AGAINST_THE_COMPUTER = "Play against the computer."


class Board(NamedTuple):
    game: str
    """The name of a game or a variant, or the path of an example."""
    options: Mapping[str, Any] = {}
    caption: str = AGAINST_THE_COMPUTER
    seeded: str = ""
    """What `?seed=` decides, in a game that has chance."""
    levels: int = 1
    """How many levels `?level=` chooses from, in a game that has that option."""


BOARDS = {
    "chess.md": Board("chess"),
    "checkers.md": Board("checkers"),
    "go.md": Board("go", {"size": 9}),
    "backgammon.md": Board("backgammon", seeded="the dice"),
    "fairy-chess.md": Board("capablanca", caption="Play Capablanca chess against the computer."),
    "shogi.md": Board("shogi"),
    "xiangqi.md": Board("xiangqi"),
    "four-player-chess.md": Board(
        "four_player_chess", {"variant": "ffa"}, "Play free-for-all against three computers."
    ),
    "chess-football.md": Board("chess_football"),
    # A visitor's stored game belongs to one start, so every build must deal the same gems.
    "match3.md": Board(
        "match3", {"seed": 7, "move_limit": 20}, "Score all you can in 20 swaps.", "the gems"
    ),
    "own-game.md": Board("examples/tic_tac_toe.py"),
    "examples/reversi.md": Board("examples/reversi.py"),
    "examples/hnefatafl.md": Board("examples/hnefatafl.py"),
    "examples/tactics.md": Board("examples/tactics.py"),
    "examples/sokoban.md": Board(
        "examples/sokoban",
        caption="Click the board, and then walk with the arrow keys or by clicks.",
        levels=3,
    ),
}


def rewrite(page_name: str, markdown: str, root: str) -> str:
    """A page, with its board in place of its picture."""
    if page_name not in BOARDS:
        return markdown
    name = PurePosixPath(page_name).stem
    picture = re.search(rf"!\[[^]]*\]\((\.\./)?images/{name}\.svg\)", markdown)
    if not picture:
        raise BuildError(f"docs/{page_name} lacks the picture images/{name}.svg for its board.")
    return markdown.replace(picture[0], figure(name, BOARDS[page_name], root), 1)


def figure(name: str, board: Board, root: str) -> str:
    """The HTML of a board. Its picture shows until the scripts have loaded."""
    caption, seedable = board.caption, ""
    if board.seeded:
        caption += f' Add <a href="?seed=1"><code>?seed=1</code></a> to choose {board.seeded}.'
        recipe = json.dumps({"game": board.game, "options": board.options})
        seedable = f' data-seedable="{escape(recipe)}"'
    if board.levels > 1:
        links = (f'<a href="?level={n}">{n}</a>' for n in range(1, board.levels + 1))
        caption += f" Choose a level: {', '.join(links)}."
    return f"""<div class="live-board" data-search-exclude>
<ply-board data-file="{root}boards/{name}.json" data-levels="{board.levels}"{seedable}>
<img src="{root}boards/{name}.svg" alt="The board at the start of a game">
</ply-board>
<p>{caption} The game runs <a href="{root}docs/publishing.html">in your browser</a>.</p>
<script type="module" src="{root}plyboard/manual-board.js"></script>
</div>"""


def install(site_folder: Path) -> None:
    """Write each board's file and first picture, and the scripts that show them."""
    for page_name, board in BOARDS.items():
        name = PurePosixPath(page_name).stem
        write_files(site_folder / "boards" / name, board)
        for level in range(2, board.levels + 1):
            later = board._replace(options={**board.options, "level": level})
            write_files(site_folder / "boards" / f"{name}-{level}", later)
    shutil.copy(HERE / "manual-board.js", site_folder / "plyboard")
    shutil.copy(HERE / "seeding.py", site_folder / "boards")


def write_files(stem: Path, board: Board) -> None:
    code = ROOT / board.game if board.game.startswith("examples/") else None
    game = start_game(str(code or board.game), board.options)
    write_board(stem.with_suffix(".json"), game, players=usual_computers(game), code=code)
    output.write(stem.with_suffix(".svg"), game.svg())
