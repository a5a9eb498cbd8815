"""What each of the mover's pieces attacks and defends. All answers are by coord."""

from __future__ import annotations

from plyboard.checkers.engine.chains import chains
from plyboard.checkers.engine.generation import plain_moves
from plyboard.checkers.engine.making import pass_turn
from plyboard.checkers.engine.state import State
from plyboard.core.bits import highest_first

PairsByPiece = dict[str, list[tuple[str, str]]]


def attack_squares(state: State) -> PairsByPiece:
    """The first landings and victims of each piece that can capture."""
    attacks: PairsByPiece = {}
    for square in highest_first(state.us):
        # The second jump is needed only to know where a flying king may land.
        captures = chains(state, 1 << square, most_jumps=2)
        victim_by_landing = {move.path[0]: move.captured[0] for move in captures}
        if victim_by_landing:
            attacks[state.layout.coords[square]] = list(victim_by_landing.items())
    return attacks


def next_squares(state: State) -> dict[str, list[str]]:
    """The first landings of each piece, or its steps if it cannot capture."""
    attacks, found = attack_squares(state), {}
    for square in highest_first(state.us):
        piece = state.layout.coords[square]
        if piece in attacks:
            found[piece] = [landing for landing, _ in attacks[piece]]
        elif steps := plain_moves(state, square):
            found[piece] = [step.target for step in steps]
    return found


def defend_squares(state: State) -> PairsByPiece:
    """The next squares on which each piece would shield another one, and the piece saved."""
    attacks = attack_squares(pass_turn(state)).values()
    threats = dict.fromkeys(pair for pairs in attacks for pair in pairs)
    defences: PairsByPiece = {}
    for piece, reachable in next_squares(state).items():
        for landing, victim in threats:
            if landing in reachable and victim != piece:
                defences.setdefault(piece, []).append((landing, victim))
    return defences
