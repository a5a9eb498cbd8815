"""The marks that the computer suggests for the scoring phase, which are also its own count."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from math import inf
from random import Random

from plyboard.go.bot.attacks import beyond_attack
from plyboard.go.bot.ownership import estimate_ownership, likely_dead
from plyboard.go.bot.seki import in_seki
from plyboard.go.engine.editing import with_turn
from plyboard.go.engine.marking import Marks
from plyboard.go.engine.scoring import marked_score
from plyboard.go.engine.state import ScoringPhase, State, empty_points, new_state, stones_of
from plyboard.go.variants import BLACK, PLAYERS, WHITE

_PLAYOUTS = 200
_REMEMBERED_BOARDS = 16


def suggest_dead(state: State) -> int:
    """The dead stones. The answer depends on the stones and the rules alone."""
    black, white = stones_of(state, BLACK), stones_of(state, WHITE)
    return _dead_stones(new_state(state.layout, state.rules, BLACK, black, white))


def suggest_seki(state: State, dead: int) -> int:
    """The empty points of the eyes in seki, where the rules deny those to their owners."""
    return in_seki(state, dead) & empty_points(state) if state.rules.rule_set.marks_seki else 0


def suggest_marks(state: State) -> Marks:
    """The dead stones, with the seki that they leave."""
    dead = suggest_dead(state)
    return Marks(dead, suggest_seki(state, dead))


def is_fair(state: State) -> bool:
    """Whether the marks leave the mover no worse off than the suggested ones would."""
    return is_no_worse(state, suggest_dead(state))


def is_no_worse(state: State, dead: int) -> bool:
    """Whether the marks leave the mover no worse off than these dead stones and their seki."""
    own = replace(state, scoring=ScoringPhase(state.turn, dead, suggest_seki(state, dead)))
    gain_for_black = marked_score(state).margin - marked_score(own).margin
    return gain_for_black >= 0 if state.turn == BLACK else gain_for_black <= 0


@lru_cache(_REMEMBERED_BOARDS)  # Each step of a scoring phase asks about the same board.
def _dead_stones(state: State) -> int:
    ownership = estimate_ownership(state, _PLAYOUTS, Random(0).random, deadline=inf)
    dead = likely_dead(state, ownership)
    # A playout may throw away a small group in seki, which its owner would leave alone.
    for attacker in PLAYERS:
        attacking = with_turn(state, attacker)
        dead ^= beyond_attack(attacking, dead & attacking.them)
    if state.rules.rule_set.marks_seki:
        # Stones are taken off from territory only, and an eye in seki is none.
        dead &= ~in_seki(state, dead)
    return dead
