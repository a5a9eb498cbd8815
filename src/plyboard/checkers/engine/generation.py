"""Move generation."""

from __future__ import annotations

from plyboard.checkers.engine.chains import ChainSearch, chains_through, every_chain
from plyboard.checkers.engine.move import CheckersMove, Moves, Route, new_move
from plyboard.checkers.engine.state import State
from plyboard.errors import PlyboardError

MAX_CAPTURES = 1000
"""The most distinct legal captures that one position may have."""


def legal_moves(state: State) -> Moves:
    """The distinct legal moves, which the state remembers."""
    moves = state.moves
    if moves is None:
        moves = state.moves = generate(state)
    return moves


def must_capture(state: State) -> bool:
    """Whether the legal moves are captures. Either all of them are, or none."""
    moves = legal_moves(state)
    return bool(moves and moves[0].taken)


def generate(state: State) -> Moves:
    """The distinct legal moves. All else waits on this, so its loops over bits are written out.

    `Side` explains the lanes, in which all men are tried at once. Bits that are known to be set
    are cleared by subtraction, which Python does faster than `^`.
    """
    side, men, them = state.side, state.us, state.them
    occupied = men | them
    empty = side.all_squares - occupied
    moves: list[CheckersMove] = []
    jumping_kings = 0
    if state.kings and (kings := men & state.kings):
        men ^= kings
        while kings:
            square = kings.bit_length() - 1
            kings ^= 1 << square
            for _, ray, reaches in side.king_rays[square]:
                steps, victim, _ = reaches[occupied & ray]
                moves += steps
                if victim and victim & them:
                    jumping_kings |= 1 << square
    men_in_lanes = men * side.here
    jump_bits = men_in_lanes & (them * side.next) & (empty * side.beyond)
    if jump_bits or jumping_kings:
        return _captures(state, jump_bits, jumping_kings, empty)
    step_bits, man_steps = men_in_lanes & (empty * side.next_step), side.steps
    while step_bits:
        bit, move = man_steps[step_bits.bit_length()]
        step_bits -= bit
        moves.append(move)
    return tuple(moves)


def _captures(state: State, jump_bits: int, jumping_kings: int, empty: int) -> Moves:
    """The legal captures. Nearly all are one or two jumps of a man, and those are ready made.

    A search takes over if a king captures, a man has a third jump, or one is crowned on its way.
    """
    side, them = state.side, state.them
    crowning = side.crowns_in_passing
    singles: Moves = ()
    doubles: Moves = ()
    jumpers, needs_search = jumping_kings, jumping_kings != 0
    while jump_bits:
        bit, single, second_jumps = side.jumps[jump_bits.bit_length()]
        jump_bits -= bit
        jumpers |= single.start_bit
        goes_on = False
        for victim, landing, double, third_jumps in second_jumps:
            if victim & them and landing & empty:
                doubles += (double,)
                goes_on = True
                if crowning and landing & crowning:
                    needs_search = True
                for third_victim, third_landing in third_jumps:
                    if third_victim & them and third_landing & empty:
                        needs_search = True
        if not goes_on:
            singles += (single,)
        if crowning and single.both_bits & crowning:
            needs_search = True
    if needs_search:
        return _searched_captures(state, jumpers)
    return doubles if doubles and side.layout.variant.takes_most else singles + doubles


def _searched_captures(state: State, jumpers: int) -> Moves:
    """The legal captures, given the pieces that have a first jump."""
    layout = state.side.layout
    found = ChainSearch(state, jumpers).found
    if len(found) == 1:
        return (new_move(layout, *found[0]),)
    shortest = max([len(route) for route, _ in found]) if layout.variant.takes_most else 0
    distinct: dict[tuple[int, int, int], CheckersMove] = {}
    for route, taken in found:
        if len(route) >= shortest and (key := (route[0], route[-1], taken)) not in distinct:
            distinct[key] = new_move(layout, route, taken)
    if len(distinct) > MAX_CAPTURES:
        raise PlyboardError(f"the position is over the limit of {MAX_CAPTURES:,} legal captures")
    return tuple(distinct.values())


def legal_routes(state: State) -> list[CheckersMove]:
    """The legal moves, with a capture listed once for each of its routes."""
    if not must_capture(state):
        return list(legal_moves(state))
    legal = set(legal_moves(state))
    return [move for move in every_chain(state, state.us) if move in legal]


def moves_over(state: State, squares: Route) -> list[CheckersMove]:
    """The distinct legal moves over some squares: a whole route, its two ends, or a part of it."""
    legal = legal_moves(state)
    for move in legal:
        if move.route == squares:
            return [move]
    ends = squares[0], squares[-1]
    by_ends = [move for move in legal if move.taken and (move.start, move.end) == ends]
    if len(squares) == 2 or not by_ends:
        return by_ends
    allowed = set(by_ends)
    routes = [move for move in chains_through(state, squares) if move in allowed]
    return [move for move in routes if move.route == squares] or list(dict.fromkeys(routes))


def plain_moves(state: State, square: int) -> list[CheckersMove]:
    """The steps of the mover's piece on a square, whether or not a capture is due."""
    side, occupied = state.side, state.occupied
    moves: list[CheckersMove] = []
    if state.kings >> square & 1:
        for _, ray, reaches in side.king_rays[square]:
            steps, _, _ = reaches[occupied & ray]
            moves += steps
    else:
        for direction in side.step_directions:
            end = square + direction
            if end in side.layout.places and not occupied >> end & 1:
                moves.append(new_move(side.layout, (square, end), 0))
    return moves
