"""chess.com's free-for-all: points, mate at once, and kings that walk on without a player."""

from dataclasses import replace
from math import ceil

from plyboard.fairy_chess.engine.attacks import checks_on, is_check
from plyboard.fairy_chess.engine.elimination import eliminate, pass_turn, remove_army
from plyboard.fairy_chess.engine.making import victims
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.state import man_on
from plyboard.four_player_chess.engine.kings import has_move, moved, seats_in_check
from plyboard.four_player_chess.engine.state import State, is_walking, living
from plyboard.four_player_chess.variants import PLAYERS, PROMOTED_QUEEN
from plyboard.rules import Status

_KING = 20
_POINTS = {"P": 1, PROMOTED_QUEEN: 1, "N": 3, "B": 5, "R": 5, "Q": 9, "K": _KING}


def after_move(before: State, move: FairyChessMove) -> State:
    """The state after a legal move, with its points given and its victims dead."""
    after = moved(before, move)
    in_check, taken = seats_in_check(after), victims(before, move)
    is_walker = before.seat not in living(before)
    if not (in_check or taken or is_walker) and has_move(after, after.seat):
        return after  # Most moves win no points and put nobody out.

    ledger, mover = before.ledger, before.seat
    taken = [man for man in taken if not man.is_dead]
    mated = [seat for seat in in_check if not has_move(after, seat)]

    points = sum(_POINTS[man.letter] for man in taken if man.seat not in ledger.paid)
    points += sum(_KING for seat in mated if seat not in ledger.paid)
    if len(in_check) > 1:
        points += _check_bonus(before, move, after)

    # The fifty moves count only those of the living, and taking a dead piece is no progress.
    clock = before.halfmove_clock
    if not is_walker:
        ledger = ledger.award(points, mover)
        clock = 0 if man_on(before, move.start).is_pawn else clock + 1
    if taken:
        clock = 0

    after.halfmove_clock, after.ledger = clock, ledger  # Nobody else has this state yet.
    for seat in mated:
        after = eliminate(after, seat)
    return _pay_last_player(eliminate_stuck(after))


def after_resignation(state: State, seat: int, *, timeout: bool, walks_at_once: bool) -> State:
    """The state once a player has left their king to walk.

    Unless the king `walks_at_once`, that uses up a turn that they have, and if they are in check
    it gives the king's points to the checker who moved last.
    """
    ledger = state.ledger
    checkers = {man_on(state, square).seat for square in checks_on(state, seat)}
    if checkers and not walks_at_once:
        last_mover = state.seat - 1
        latest = min(checkers, key=lambda checker: (last_mover - checker) % len(PLAYERS))
        ledger = ledger.award(_KING, latest)._replace(paid=ledger.paid | {seat})
    if timeout:
        ledger = ledger._replace(flagged=ledger.flagged | {seat})
    else:
        ledger = ledger._replace(resigned=ledger.resigned | {seat})
    after = remove_army(replace(state, ledger=ledger), seat, spare_king=True)
    if seat == after.seat and not walks_at_once:
        after = pass_turn(after)
    return _pay_last_player(eliminate_stuck(after))


def eliminate_stuck(state: State) -> State:
    """The state once those who have the turn and no move are dead, and stalemates are paid."""
    while len(living(state)) > 1 and not has_move(state, state.seat):
        # Only a set-up position has a mate that no move gave, and nobody earns it.
        if not is_check(state, state.seat):
            state = _pay_stalemate(state)
        state = eliminate(state, state.seat)
    return state


def newly_checked(before: State, move: FairyChessMove, after: State) -> list[int]:
    """The seats of the kings that a move puts in check from a square that gave none before."""
    seats = []
    for seat in after.tables.seats:
        checkers = set(checks_on(after, seat))
        if checkers and (move.end in checkers or checkers.difference(checks_on(before, seat))):
            seats.append(seat)
    return seats


def ending_by_draw_rule(state: State, reason: str, last_player: str | None) -> Status:
    """The ending by a draw rule, which pays each of the living and shares out the walking kings.

    Of two who are left with too little material, the one who moved last gets all of those.
    """
    alive, ledger = living(state), state.ledger
    share = ledger.scoring.draw
    if share is None:
        share = _KING * (len(alive) - 1) // len(alive)
    receivers = alive
    if len(alive) == 2 and reason == "insufficient-material":
        receivers = tuple(seat for seat in alive if PLAYERS[seat] == last_player) or alive
    ledger = ledger.award(share, *alive)
    ledger = ledger.award(ceil(_points_for_walking_kings(state) / len(receivers)), *receivers)
    return ending_by_points(ledger.points, reason)


def ending_by_points(points: tuple[int, ...], reason: str) -> Status:
    """The status in which the most points win. If all four tie, it is a draw."""
    best = tuple(player for player, own in zip(PLAYERS, points, strict=True) if own == max(points))
    if best == PLAYERS:
        return Status("draw", (), reason, points)
    return Status("won", best, reason, points)


def _check_bonus(before: State, move: FairyChessMove, after: State) -> int:
    """The points for checking two or three living players' kings at once."""
    checks = len(set(newly_checked(before, move, after)).intersection(living(after)))
    by_queen = before.tables.men[move.lands].letter in ("Q", PROMOTED_QUEEN)
    scoring = before.ledger.scoring
    if checks == 2:
        return scoring.double_check if by_queen else scoring.double_check_without_queen
    if checks == 3:
        return scoring.triple_check if by_queen else scoring.triple_check_without_queen
    return 0


def _pay_stalemate(state: State) -> State:
    """A stalemated player wins their own king's points, and the living share a walking king's."""
    ledger, alive = state.ledger, living(state)
    if state.seat in ledger.paid:
        return state
    if state.seat in alive:
        return replace(state, ledger=ledger.award(_KING, state.seat))
    share = ledger.scoring.walking_stalemate
    if share is None:
        share = ceil(_KING / len(alive))
    return replace(state, ledger=ledger.award(share, *alive))


def _pay_last_player(state: State) -> State:
    """The state once the last player, if only one is left, has won the walking kings."""
    alive = living(state)
    if len(alive) > 1:
        return state
    return replace(state, ledger=state.ledger.award(_points_for_walking_kings(state), *alive))


def _points_for_walking_kings(state: State) -> int:
    unpaid = [seat for seat in state.tables.seats if seat not in state.ledger.paid]
    return sum(_KING for seat in unpaid if is_walking(state, seat))
