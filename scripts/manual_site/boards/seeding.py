"""This runs in the browser. It makes the file of a board for the seed in the page's address."""

from pathlib import Path
from typing import Any

from plyboard.apps.publish import write_board
from plyboard.apps.publish.folders import usual_computers
from plyboard.apps.shared.loading import start_game


def board_file(recipe: dict[str, Any], seed: str) -> dict[str, Any]:
    """The board of `plyboard.new(game, seed=seed)`. A seed of digits is taken as a number."""
    options = recipe["options"] | {"seed": int(seed) if seed.isdecimal() else seed}
    game = start_game(recipe["game"], options)
    return write_board(Path("seeded.json"), game, players=usual_computers(game))
