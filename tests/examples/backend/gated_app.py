"""The backend with one more game, whose rules and computer wait for as long as a file exists."""

import os
import time
from pathlib import Path

import plyboard
from examples.backend.app import app
from examples.tic_tac_toe import TicTacToeGame

__all__ = ["app"]
FOLDER = Path(os.environ["PLYBOARD_DATABASE"]).parent


def wait_at(name):
    (FOLDER / f"reached {name}").touch()
    while (FOLDER / name).exists():
        time.sleep(0.02)


@plyboard.register
class GatedGame(TicTacToeGame):
    name = "gated"

    @classmethod
    def from_dict(cls, data):
        wait_at("replay")
        return super().from_dict(data)

    def think(self, moves, effort):
        wait_at("thought")
        return moves[0]
