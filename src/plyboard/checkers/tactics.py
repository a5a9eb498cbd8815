"""What each piece attacks and defends, and a player that looks no further than that."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from plyboard.checkers.move import CheckersMove
from plyboard.checkers.moves import Chains, plain_moves
from plyboard.checkers.squares import squares_of

if TYPE_CHECKING:
    from plyboard.checkers.position import CheckersPosition

Pairs = dict[str, list[tuple[str, str]]]


def attack_squares(position: CheckersPosition) -> Pairs:
    """The first landings and victims of each of the mover's pieces that can capture."""
    found: Pairs = {}
    for at in squares_of(position._us):
        # The second jump is needed only to know where a flying king may land.
        starts = {each[0][1]: each for each in Chains(position, 1 << at, most=2).found}
        for route, taken in starts.values():
            move = CheckersMove(position._side.layout, route, taken)
            found.setdefault(move.origin, []).append((move.path[0], move.captured[0]))
    return found


def next_squares(position: CheckersPosition) -> dict[str, list[str]]:
    """The first landings of each of the mover's pieces, or its steps if it cannot capture."""
    attacks, found = attack_squares(position), {}
    for at in squares_of(position._us):
        piece = position._side.layout.coords[at]
        landings = [landing for landing, _ in attacks.get(piece, ())]
        if squares := landings or [step.target for step in plain_moves(position, at)]:
            found[piece] = squares
    return found


def defend_squares(position: CheckersPosition) -> Pairs:
    """The next squares on which each of the mover's pieces would shield another one."""
    attacks = attack_squares(_passed(position)).values()
    threats = dict.fromkeys(pair for pairs in attacks for pair in pairs)
    found = {
        piece: [
            (square, victim) for square, victim in threats if square in near and victim != piece
        ]
        for piece, near in next_squares(position).items()
    }
    return {piece: pairs for piece, pairs in found.items() if pairs}


def quick_choice(position: CheckersPosition, random: Random) -> CheckersMove | None:
    """Capture, or else defend, or else crown, or else advance where it looks safe."""
    legal = list(position.legal_moves())
    if not legal or legal[0]._taken:
        return max(random.sample(legal, len(legal)), key=lambda m: len(m._route), default=None)
    side, defences = position._side, defend_squares(position)
    urgent = [move for move in legal if move.target in dict(defences.get(move.origin, ()))] or [
        move
        for move in legal
        if side.far >> move._route[-1] & 1 and not move._from & position._kings
    ]
    if urgent:
        return random.choice(urgent)
    contested = {move._route[1] for move in _passed(position).legal_moves()}
    legal = [move for move in legal if move._route[1] not in contested] or legal
    legal = [move for move in legal if not defend_squares(_passed(position._make(move)))] or legal
    piece = random.choice(list(dict.fromkeys(move._from for move in legal)))
    own = [move for move in random.sample(legal, len(legal)) if move._from == piece]
    furthest = max if position.turn == "white" else min
    return furthest(own, key=lambda move: side.layout.places[move._route[1]][0])


def _passed(position: CheckersPosition) -> CheckersPosition:
    return position.with_turn(position._side.other.player)
