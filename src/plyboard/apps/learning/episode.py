"""A game played by picking one square at a time, which keeps every action space small."""

from __future__ import annotations

import operator
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from plyboard.apps.learning.planes import Planes
from plyboard.apps.shared.loading import create_seeded
from plyboard.core import checks
from plyboard.errors import IllegalMoveError, OptionError
from plyboard.game import Game
from plyboard.game.game import timeline_of
from plyboard.rules import NextCoords, Position, RandomSource
from plyboard.rules.hooks import HOOKS
from plyboard.rules.library import LibraryPosition

CHOICES = 16
"""The actions after the squares. They pick among moves that the squares do not tell apart."""

_MOST_PLIES = 10**9
_SEED_RANGE = 2**32
# The planes are learned from random games. These bound the plies in all, those plies times the
# board's squares, and the plies of one game.
_MOST_SAMPLED_PLIES = 1500
_MOST_SAMPLED_SQUARES = 120_000
_LONGEST_SAMPLE_GAME = 400


class _NextPage:
    """What the last choice stands for where there are more than fit."""

    def __str__(self) -> str:
        return "..."


class Episode:
    """Action `row * cols + col` clicks a square. Action `rows * cols + n` takes the nth choice.

    Where there are more choices than fit, the last action turns to the next of them.
    """

    def __init__(
        self,
        cls: type[Game[Any]],
        options: Mapping[str, Any],
        max_plies: int,
        kinds: Sequence[str] | None,
    ) -> None:
        if options.get("chance") == "manual":
            raise OptionError("an environment rolls its own dice, so chance cannot be manual")
        if "seed" in options:
            raise OptionError("give seed to reset; as an option it would repeat the same game")
        if kinds is not None:
            kinds = checks.collection("kinds", kinds)
        self._cls, self._options = cls, options
        self._max_plies = checks.whole_number("max_plies", max_plies, 1, _MOST_PLIES)
        self.planes = Planes(self._samples(), kinds)
        self._squares = self.planes.rows * self.planes.cols
        self.size = self._squares + CHOICES
        self._coords = {action: coord for coord, action in self.planes.squares.items()}
        self._has_own_clicks = cls.next_coords is not Game.next_coords
        self._seeds = RandomSource()
        self._page = 0
        self.reset(None)

    def reset(self, seed: int | None) -> None:
        """Start a game. After one seed, the games that follow repeat too."""
        if seed is not None:
            self._seeds = RandomSource(_whole("seed", seed))
        self.game = self._new_game(self._seeds.randrange(_SEED_RANGE))
        self._ply_count = 0
        self._begin_move()

    @property
    def truncated(self) -> bool:
        """Whether the ply limit has cut the game short."""
        return self._ply_count >= self._max_plies and not self.game.status().is_over

    def step(self, action: int) -> None:
        """Take an action that the mask allows."""
        action = _whole("an action", action)
        if not (0 <= action < self.size and self._allowed[action]):
            allowed = [each for each in range(self.size) if self._allowed[each]]
            raise IllegalMoveError(f"action {action} is masked out; take one of {allowed}")
        if action < self._squares:
            self._click(self._coords[action])
        elif isinstance(choice := self._choices[action - self._squares], _NextPage):
            self._offer(self._page + 1)
        else:
            self._play(choice)

    def waste_ply(self) -> None:
        """Count a ply towards the limit without playing one."""
        self._ply_count += 1

    def observe(self, player: str) -> dict[str, Any]:
        """The planes, and a mask that is all zeros unless it is the player's turn."""
        if player not in self._encoded:
            checks.one_of("agent", player, self.game.players)
            self._encoded[player] = self.planes.encode(self.game.position, player)
        planes = self.planes.with_clicks(self._encoded[player], self._clicked)
        return {"observation": planes, "action_mask": self.mask(player)}

    def mask(self, player: str) -> NDArray[np.int8]:
        """1 for each action that the player may take now, and 0 for the others."""
        if player != self.game.turn:
            return np.zeros(self.size, np.int8)
        return np.frombuffer(self._allowed, np.int8).copy()

    def info(self) -> dict[str, Any]:
        """What each of the choice actions stands for now."""
        return {"choices": self._choice_texts}

    def _click(self, coord: str) -> None:
        """Add a square to the move that is being made, and play the move if that settles it."""
        self._clicked += (coord,)
        self._next = self._next_coords()
        if self._next.coords or len(self._next.moves) > 1:
            self._offer(page=0)
        else:
            self._play(self._next.moves[0])

    def _play(self, move: object) -> None:
        self.game.play(move)
        self._ply_count += 1
        self._accept_score()
        self._begin_move()

    def _accept_score(self) -> None:
        """End a scoring phase, such as Go's after two passes, with the board as it stands.

        That phase is for people to agree on dead stones. An agent that is behind would resume
        play every time, until the ply limit spared it the loss.
        """
        game = self.game
        # In a user's own rules, that phase may hold real choices.
        while game.status().state == "scoring" and isinstance(game.position, LibraryPosition):
            game.play("accept")

    def _begin_move(self) -> None:
        self._clicked: tuple[str, ...] = ()
        self._encoded: dict[str, Any] = {}
        self._moves = self.game.legal_moves()
        self._next = self._next_coords()
        self._offer(page=0)

    def _next_coords(self) -> NextCoords[Any]:
        """`Game.next_coords`, without listing the moves and checking the clicks again each time."""
        if self._has_own_clicks:
            return self.game.next_coords(list(self._clicked))
        position = self.game.position
        return HOOKS[type(position)].next_coords(position, self._clicked, self._moves)

    def _offer(self, page: int) -> None:
        """Set out the allowed actions: the squares that may come next, and one page of choices."""
        coords, moves = self._next
        allowed, actions = bytearray(self.size), self.planes.squares
        for coord in coords:
            allowed[actions[coord]] = 1
        self._page, self._allowed = page, allowed
        self._choices: Sequence[object] = ()
        self._choice_texts: tuple[str, ...] = ()
        if moves:
            self._choices = choices = _page_of(moves, page)
            self._choice_texts = tuple(map(str, choices))
            for action in range(self._squares, self._squares + len(choices)):
                allowed[action] = 1

    def _new_game(self, seed: int) -> Game[Any]:
        return create_seeded(self._cls, seed, self._options)

    def _samples(self) -> list[Position[Any]]:
        """Positions of random games, always the same ones, and fewer on a larger board."""
        random, game = RandomSource(0), self._new_game(0)
        samples = [game.position]
        for _ in range(min(_MOST_SAMPLED_SQUARES // len(game.board), _MOST_SAMPLED_PLIES)):
            if moves := game.legal_moves():
                samples.append(game.play(random.choice(moves)).after)
            if game.status().is_over or timeline_of(game).ply_count > _LONGEST_SAMPLE_GAME:
                game = self._new_game(len(samples))
            samples.append(game.position)
        return list(dict.fromkeys(samples))


def _page_of(moves: Sequence[object], page: int) -> Sequence[object]:
    """The choices on one page. Unless it is the last page, its last choice turns to the next."""
    per_page = CHOICES - 1
    rest = moves[page * per_page :]
    return (*rest[:per_page], _NextPage()) if len(rest) > CHOICES else rest


def _whole(name: str, value: Any) -> int:
    """A whole number of Python's or of NumPy's."""
    try:
        return operator.index(value)
    except TypeError:
        raise OptionError(f"{name} must be a whole number, not {checks.brief(value)}") from None
