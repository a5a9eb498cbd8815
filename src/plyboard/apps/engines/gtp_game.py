"""The GTP server's game, in which either colour may move at any time and options may change."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from plyboard.core.coords import manhattan, to_coord
from plyboard.go import GoGame, GoScore
from plyboard.go.bot.marks import suggest_dead
from plyboard.go.bot.seki import in_seki
from plyboard.go.engine.handicap import handicap_points, most_handicap
from plyboard.go.engine.state import occupied_points
from plyboard.go.game.history import stone_or_pass
from plyboard.go.position.actions import FORCE, SET_UP
from plyboard.rules import Action
from plyboard.rules.library import state_of


class Move(NamedTuple):
    """A colour, with its point or `pass`."""

    colour: str
    point: str


Step = Move | Action
"""A move, or the action that sets stones up in the middle of a record."""


def replay(options: dict[str, Any], steps: Iterable[Step]) -> GoGame:
    """The game after some steps, with simple ko. A record's move is made even if it is illegal."""
    options = options | {"ko": "simple"}
    game = GoGame(**options)
    for step in steps:
        if isinstance(step, Action):
            game.act(step)
        elif with_turn(game, step.colour).is_legal(step.point):
            game.play(step.point)
        else:
            game.act(Action(FORCE, step.colour, (step.point,)))
    return game


def with_turn(game: GoGame, colour: str) -> GoGame:
    """The same game, once a colour has been given the move, even after two passes."""
    if game.turn != colour or game.status().state == "scoring":
        game.set_turn(colour)
    return game


def final_score(game: GoGame) -> GoScore:
    """The score that a game would have after two passes and the suggested marks."""
    ended = with_turn(game.copy(), game.turn)
    while ended.status().state != "scoring":
        ended.play("pass")
    ended.act(Action("suggest-dead"))
    return ended.score()


def stones_by_status(game: GoGame) -> dict[str, tuple[str, ...]]:
    """The coords of the stones that are `alive`, in `seki` and `dead`."""
    state = state_of(game.position)
    stones, dead, coords = occupied_points(state), suggest_dead(state), state.layout.coords
    seki = in_seki(state, dead) & stones & ~dead
    return {"alive": coords(stones ^ seki ^ dead), "seki": coords(seki), "dead": coords(dead)}


def steps_of(game: GoGame) -> list[Step]:
    """The moves and set-ups of a game, without what happened while scoring."""
    steps: list[Step] = []
    for ply in game.history:
        if move := stone_or_pass(ply):
            steps.append(Move(str(ply.player), move.text))
        elif ply.action and ply.action.name == SET_UP:
            steps.append(ply.action)
    return steps


def move_indexes(steps: Sequence[Step]) -> list[int]:
    """Where the moves stand among some steps."""
    return [index for index, step in enumerate(steps) if isinstance(step, Move)]


def free_handicap(size: int, count: int) -> list[str]:
    """The coords of a free handicap: the fixed points, and then the emptiest places."""
    fixed_count = min(count, most_handicap(size))
    stones = list(handicap_points(size, fixed_count)) if fixed_count else []
    # A point's room is its distance from the nearest stone or from the rim, whichever is less.
    room = {
        to_coord(row, col): min(row, col, size - 1 - row, size - 1 - col) + 0.5
        for row in range(size)
        for col in range(size)
    }
    for number in range(count):
        if number == len(stones):
            stones.append(max(room, key=room.__getitem__))
        room = {coord: min(room[coord], manhattan(coord, stones[number])) for coord in room}
    return stones
