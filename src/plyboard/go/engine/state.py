"""`State`: all that the rules know of one moment, and the plain questions about it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from plyboard.core import FrozenBoard, Item, checks
from plyboard.go.engine.layout import Layout
from plyboard.go.engine.move import GoMove
from plyboard.go.variants import BLACK, PLAYERS, Rules

Key = tuple[str, int, int]

ALL_BITS = -1
"""A set that holds every point of any board."""

_ITEMS = {player: Item("stone", player) for player in PLAYERS}


class Captures(NamedTuple):
    """How many stones each player has taken in play."""

    by_black: int
    by_white: int


_NO_CAPTURES = Captures(0, 0)


class ScoringPhase(NamedTuple):
    """The marks that the players have made since two passes, and how far they agree."""

    resumer: str
    """Who moves if play goes on."""
    dead: int = 0
    seki: int = 0
    """The points that count for nobody, whoever surrounds them."""
    acceptances: int = 0
    """How many players have accepted these marks."""


@dataclass(slots=True, unsafe_hash=True, repr=False)
class State:
    """The stones as sets of points, seen from the side to move, with the rules and the phase.

    `making.make` fills these fields one by one, so a new field needs a line there too.
    """

    layout: Layout
    rules: Rules
    turn: str
    us: int
    """The stones of the side to move."""
    them: int
    ko: GoMove | None = None
    """The stone that would retake a ko at once."""
    passes: int = 0
    """How many passes in a row there have just been."""
    captures: Captures = _NO_CAPTURES
    scoring: ScoringPhase | None = None
    our_losses: int = field(default=0, compare=False)
    """The points on which the side to move has ever lost a stone. They only speed up superko."""
    their_losses: int = field(default=0, compare=False)

    # `generation.playable_points` writes `in_atari` and then clears `unchecked`. To be safe among
    # threads, all code reads these two memos in the other order.
    unchecked: int = field(default=ALL_BITS, init=False, compare=False)
    """The points on which a stone's group may have other liberties than `in_atari` knows of."""
    in_atari: int = field(default=0, init=False, compare=False)
    """The stones whose group has at most one liberty, on this board or an earlier one."""


def new_state(layout: Layout, rules: Rules, turn: str, black: int, white: int) -> State:
    """A state in play with these stones, and with no captures yet."""
    us, them = (black, white) if turn == BLACK else (white, black)
    return State(layout, rules, turn, us, them)


def stones_of(state: State, player: str) -> int:
    """The points of a player's stones."""
    return state.us if player == state.turn else state.them


def occupied_points(state: State) -> int:
    """The points that hold a stone."""
    return state.us | state.them


def empty_points(state: State) -> int:
    """The points that hold no stone."""
    return state.layout.everywhere ^ state.us ^ state.them


def dead_stones(state: State) -> int:
    """The stones that are marked dead."""
    return state.scoring.dead if state.scoring else 0


def acceptances(state: State) -> int:
    """How many players have accepted the score."""
    return state.scoring.acceptances if state.scoring else 0


def is_over(state: State) -> bool:
    """Whether both players have accepted the score."""
    return acceptances(state) == len(PLAYERS)


def item_on(state: State, bit: int) -> Item | None:
    """The stone on a point, if there is one."""
    for player in PLAYERS:
        if bit & stones_of(state, player):
            return _ITEMS[player]
    return None


def to_board(state: State) -> FrozenBoard[Item]:
    """The stones on a board."""
    placed = ((item, stones_of(state, player)) for player, item in _ITEMS.items())
    return state.layout.board_maker.of_bitboards(placed)


def stones_like(state: State, name: str | None, owner: str | None) -> int:
    """The points of a player's stones, or of all. The only name is `stone`."""
    if name is not None:
        checks.one_of("piece", name, ["stone"])
    if owner is None:
        return occupied_points(state)
    return stones_of(state, checks.one_of("owner", owner, PLAYERS))


def repetition_key(state: State) -> Key:
    """What repetition compares: the stones, and whose turn it is."""
    return state.turn, state.us, state.them
