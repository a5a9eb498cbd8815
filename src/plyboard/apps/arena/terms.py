"""The terms of a match, and how one game is played under them."""

from __future__ import annotations

import json
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from plyboard.apps.arena.standings import MatchGame
from plyboard.apps.shared import players
from plyboard.apps.shared.loading import GameSource, create_seeded, game_class
from plyboard.apps.shared.players import Player
from plyboard.errors import EngineError, IllegalMoveError
from plyboard.game import Game
from plyboard.game.options import options_json
from plyboard.rules import CHANCE
from plyboard.rules.randomness import Seed


@dataclass(frozen=True)
class Terms:
    """All that a worker needs to play any game of a match."""

    game: GameSource
    a: Player
    b: Player
    seed: Seed
    seconds: float | None
    max_plies: int
    opening_plies: int
    options: dict[str, Any]

    def new_game(self, round_number: int) -> Game[Any]:
        """A game of one round. In a round `a` takes each seat once, always with the same dice."""
        return create_seeded(game_class(self.game), f"{self.seed} {round_number}", self.options)

    def summary(self) -> dict[str, Any]:
        """The terms as JSON data. A log holds them, so that it is never continued under others."""
        names = {
            "game": game_class(self.game).name,
            "a": players.name_of(self.a),
            "b": players.name_of(self.b),
        }
        return dict(json.loads(options_json(vars(self) | names)))


def play_game(terms: Terms, number: int) -> MatchGame:
    """Play one game of a match. Its number decides the seats and the seeds."""
    seats = terms.new_game(0).players
    round_number, seat_number = divmod(number, len(seats))
    game, seat_of_a = terms.new_game(round_number), seats[seat_number]
    with ExitStack() as cleanup:
        a, b = (
            players.seat(player, game, cleanup, terms.seconds, f"{terms.seed} {number}")
            for player in (terms.a, terms.b)
        )
        for made in range(terms.max_plies):
            if game.status().is_over:
                break
            if made < terms.opening_plies or game.turn == CHANCE:
                game.play(game.best_move("random", seed=f"{terms.seed} {round_number} {made}"))
                continue
            choose = a if game.turn == seat_of_a else b
            try:
                players.carry_out(game, choose(game.copy()))
            except (IllegalMoveError, EngineError) as error:
                return _forfeited(game, number, seat_of_a, error)
    return _finished(game, number, seat_of_a)


def _forfeited(game: Game[Any], number: int, seat_of_a: str, error: Exception) -> MatchGame:
    """The result of a game that the player to move loses, and that all other seats win."""
    score = 0.0 if game.turn == seat_of_a else 1.0
    fault = f"{game.turn} forfeits: {error}"
    par = 1 - 1 / len(game.players)
    return MatchGame(number, seat_of_a, score, "forfeit", game.to_dict(), fault, par)


def _finished(game: Game[Any], number: int, seat_of_a: str) -> MatchGame:
    """The result of a game that is over or has reached the ply limit."""
    status = game.status()
    if status.winners:
        score = 1.0 if seat_of_a in status.winners else 0.0
        par = len(status.winners) / len(game.players)
    else:
        score = par = 0.5
    reason = (status.reason or status.state) if status.is_over else "ply-limit"
    return MatchGame(number, seat_of_a, score, reason, game.to_dict(), None, par)
