"""The player of `auto_play`, which goes by rules of thumb and does not search."""

from __future__ import annotations

from random import Random

from plyboard.checkers.engine.generation import legal_moves, must_capture
from plyboard.checkers.engine.making import make, pass_turn
from plyboard.checkers.engine.move import CheckersMove
from plyboard.checkers.engine.state import State
from plyboard.checkers.engine.tactics import defend_squares


def quick_choice(state: State, random: Random) -> CheckersMove | None:
    """Capture, or else defend, or else crown, or else advance where it looks safe."""
    moves = list(legal_moves(state))
    if not moves:
        return None
    if must_capture(state):
        return max(random.sample(moves, len(moves)), key=lambda move: len(move.route))
    if urgent := _defending(state, moves) or _crowning(state, moves):
        return random.choice(urgent)
    return _advance(state, _safest(state, moves), random)


def _defending(state: State, steps: list[CheckersMove]) -> list[CheckersMove]:
    """The steps that block an attack on another piece."""
    defences = defend_squares(state).items()
    blocks = {(piece, square) for piece, pairs in defences for square, _ in pairs}
    return [step for step in steps if (step.origin, step.target) in blocks]


def _crowning(state: State, steps: list[CheckersMove]) -> list[CheckersMove]:
    """The steps that make a king."""
    far_row = state.side.crowning_squares
    return [step for step in steps if step.end in far_row and not step.start_bit & state.kings]


def _safest(state: State, steps: list[CheckersMove]) -> list[CheckersMove]:
    """If possible, the steps that keep out of the opponent's way and leave nothing to defend."""
    contested = {reply.route[1] for reply in legal_moves(pass_turn(state))}
    steps = [step for step in steps if step.end not in contested] or steps
    return [step for step in steps if not defend_squares(pass_turn(make(state, step)))] or steps


def _advance(state: State, steps: list[CheckersMove], random: Random) -> CheckersMove:
    """The step that goes furthest forward, of a piece that is picked at random."""
    piece = random.choice(list(dict.fromkeys(step.start for step in steps)))
    its_steps = [step for step in random.sample(steps, len(steps)) if step.start == piece]
    far_row = state.layout.crowning_row(state.turn)
    return min(its_steps, key=lambda step: abs(far_row - state.layout.row_of(step.end)))
