#!/usr/bin/env python3
"""Draw the picture on each game's page of the manual, as `docs/images/PAGE.svg`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from manual_site.arcade.pictures import PLAYED, manual_picture

from plyboard import Game
from plyboard.apps.shared.loading import start_game

ROOT = Path(__file__).resolve().parents[1]


class Scene(NamedTuple):
    """A game some moves after its start."""

    game: str
    """The name of a game or a variant, or the path of an example."""
    moves: str = ""
    """The first moves, separated by commas."""
    computer_plies: int = 0
    """How many plies the computer plays after those moves."""
    options: Mapping[str, Any] = {}
    width: int = 440


SCENES = {
    "chess": Scene("chess", "e4, d5, exd5, Qxd5, Nc3, Qe5+"),
    "checkers": Scene(
        "checkers", "32-28, 19-23, 28x19, 14x23, 37-32, 10-14, 41-37, 5-10, 34-29, 23x34, 39x30"
    ),
    "go": Scene(
        "go",
        "E5, C4, E3, D7, F7, C2, D5, C5, E8, D8, D2, C3, D6, C6, E7, C8",
        options={"size": 9},
    ),
    "backgammon": Scene("backgammon", computer_plies=10, options={"seed": 2026}, width=560),
    "fairy-chess": Scene("capablanca", "f4, f5, Nj3, Nc6, Cg3, d6, e3, Ad7, Ad3, Nh6", width=540),
    "shogi": Scene("shogi", "7g7f, 3c3d, 2g2f, 8c8d, 2f2e, 8d8e, 6i7h, 4a3b, 2e2d, 2c2d, 2h2d"),
    "xiangqi": Scene("xiangqi", "C2=5, H8+7, H2+3, R9=8, R1=2, H2+3, P7+1, P7+1, R2+6"),
    "four-player-chess": Scene(
        "four_player_chess",
        "h2h3, b7c7, g13g12, m8l8, j1i3, a5c6, e14f12, n10l9, e1f3, a10c9, j14i12, n5l6",
        options={"variant": "ffa"},
        width=520,
    ),
    "chess-football": Scene("chess_football", computer_plies=7, width=400),
    "match3": Scene("match3", computer_plies=4, options={"seed": 7, "move_limit": 20}),
    "own-game": Scene("examples/tic_tac_toe.py", "1|1, 0|1, 0|0, 2|2, 2|0", width=280),
    "reversi": Scene("examples/reversi.py", "f5, d6, c3, d3, c4, f4, f6, f3, e6, e7"),
    "hnefatafl": Scene("examples/hnefatafl.py", computer_plies=8),
    "tactics": Scene("examples/tactics.py", computer_plies=18, width=520),
    "sokoban": Scene("examples/sokoban", computer_plies=9, options={"level": 3}),
}


def played(scene: Scene) -> Game[Any]:
    source = str(ROOT / scene.game) if scene.game.startswith("examples/") else scene.game
    game = start_game(source, scene.options)
    for move in filter(None, scene.moves.split(", ")):
        game.play(move)
    for ply in range(scene.computer_plies):
        game.play(game.best_move("medium", seed=ply))
    return game


if __name__ == "__main__":
    pictures = {page: played(scene).svg(size=scene.width) for page, scene in SCENES.items()}
    pictures |= {page: manual_picture(page) for page in PLAYED}
    for page, picture in pictures.items():
        (ROOT / "docs" / "images" / f"{page}.svg").write_text(f"{picture}\n", "utf-8")
