"""chess.com's free-for-all: points, mate at once, and kings that walk on without a player."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from plyboard.fairy_chess import FairyChessMove, moves
from plyboard.rules import Status

if TYPE_CHECKING:
    from plyboard.four_player_chess.ledger import Ledger
    from plyboard.four_player_chess.position import FourPlayerChessPosition as Position

KING = 20
_POINTS = {"P": 1, "D": 1, "N": 3, "B": 5, "R": 5, "Q": 9, "K": KING}


def living(position: Position) -> list[int]:
    """The seats of the players who are neither dead nor walking."""
    has_quit = position._ledger.has_quit
    return [s for s in position._tables.seats if position._has_royal(s) and not has_quit(s)]


def walking(position: Position) -> list[int]:
    """The seats of the kings that walk on without their player."""
    ledger = position._ledger
    return sorted(filter(position._has_royal, ledger.resigned | ledger.flagged))


def newly_checked(before: Position, move: FairyChessMove, after: Position) -> list[int]:
    """The seats of the kings that a move puts in check from a square that gave none before."""
    return [
        seat
        for seat in after._tables.seats
        if (squares := moves.checks_on(after, seat))
        and (move._end in squares or not set(squares) <= set(moves.checks_on(before, seat)))
    ]


def judged(before: Position, move: FairyChessMove, moved: Position) -> Position:
    """The position after a move, with its points given and its victims dead."""
    men, mover, ledger = before._tables.men, before._seat, before._ledger
    taken = [men[code] for code in moves.victims(before, move) if not men[code].is_dead]
    points = sum(_POINTS[man.letter] for man in taken if man.seat not in ledger.paid)
    after = moved._without_kingless()
    checks = len(set(newly_checked(before, move, after)).intersection(living(after)))
    points += _check_bonus(ledger, checks, men[move._lands].letter in "QD")
    for seat in [s for s in after._tables.seats if after.is_checkmate(after.players[s])]:
        points += KING * (seat not in ledger.paid)
        after = after._without(seat)
    # The fifty moves count only those of the living, and only the living are worth taking.
    if ledger.has_quit(mover):
        clock, points = 0 if taken else before.halfmove_clock, 0
    else:
        clock = 0 if taken or men[before._board[move._start]].is_pawn else before.halfmove_clock + 1
    return closed(settled(after._with(clock=clock, tally=ledger.award(points, mover))))


def settled(position: Position) -> Position:
    """The position once those who have the turn and no move are dead."""
    while len(alive := living(position)) > 1 and not position._can_move():
        seat, ledger = position._seat, position._ledger
        if position.is_check() or seat in ledger.paid:
            pass  # Only a set-up position has a mate that no move gave, and nobody earns it.
        elif seat in alive:
            ledger = ledger.award(KING, seat)
        else:
            flat = ledger.scoring.walking_stalemate
            ledger = ledger.award(ceil(KING / len(alive)) if flat is None else flat, *alive)
        position = position._with(tally=ledger)._without(seat)
    return position


def closed(position: Position) -> Position:
    """The position once the last player, if only one is left, has won the walking kings."""
    if len(alive := living(position)) > 1:
        return position
    return position._with(tally=position._ledger.award(_bounty(position), *alive))


def resigned(position: Position, seat: int, *, timeout: bool, walks_at_once: bool) -> Position:
    """The position once a player has left their king to walk. That uses up a turn that they have,
    and in check it gives the king's points to the checker, unless the king `walks_at_once`.
    """
    ledger, men = position._ledger, position._tables.men
    checkers = {men[position._board[square]].seat for square in moves.checks_on(position, seat)}
    if checkers and not walks_at_once:
        latest = min(checkers, key=lambda other: (position._seat - 1 - other) % 4)
        ledger = ledger.award(KING, latest)._replace(paid=ledger.paid | {seat})
    if timeout:
        ledger = ledger._replace(flagged=ledger.flagged | {seat})
    else:
        ledger = ledger._replace(resigned=ledger.resigned | {seat})
    after = position._with(tally=ledger)._without(seat, spare_king=True)
    if seat == after._seat and not walks_at_once:
        after = after._turn_passed()
    return closed(settled(after))


def drawn(position: Position, reason: str, last_player: str | None) -> Status:
    """The ending by a draw rule, which pays each of the living and shares out the walking kings.

    Of two who are left with too little material, the one who moved last gets all of those.
    """
    alive, ledger = living(position), position._ledger
    flat = ledger.scoring.draw
    share = KING * (len(alive) - 1) // len(alive) if flat is None else flat
    heirs = [seat for seat in alive if position.players[seat] == last_player]
    if not (heirs and len(alive) == 2 and reason == "insufficient-material"):
        heirs = alive
    ledger = ledger.award(share, *alive).award(ceil(_bounty(position) / len(heirs)), *heirs)
    return by_points(position, ledger, reason)


def by_points(position: Position, ledger: Ledger, reason: str) -> Status:
    """The status in which the most points win. If all four tie, it is a draw."""
    points = ledger.points
    best = tuple(
        player for player, own in zip(position.players, points, strict=True) if own == max(points)
    )
    if len(best) == len(points):
        return Status("draw", (), reason, points)
    return Status("won", best, reason, points)


def _bounty(position: Position) -> int:
    return KING * len(set(walking(position)) - position._ledger.paid)


def _check_bonus(ledger: Ledger, checks: int, by_queen: bool) -> int:
    scoring = ledger.scoring
    if checks == 2:
        return scoring.double_check if by_queen else scoring.double_check_without_queen
    if checks == 3:
        return scoring.triple_check if by_queen else scoring.triple_check_without_queen
    return 0
