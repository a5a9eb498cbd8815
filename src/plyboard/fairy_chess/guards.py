"""A king's safety, found by looking outwards from its square along every rival's legs."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING, NamedTuple

from plyboard.fairy_chess.betza import MAX_SIDE, Leg
from plyboard.fairy_chess.layout import EMPTY, turned

if TYPE_CHECKING:
    from plyboard.fairy_chess.tables import Tables

Post = tuple[int, frozenset[str]]
"""A square, and the men that would give check from it."""

_FLYING_GENERAL = Leg(0, 1, MAX_SIDE)


class Guard(NamedTuple):
    """Where checks to one player's king on one square could come from."""

    leaps: tuple[Post, ...]
    lines: tuple[tuple[Post, ...], ...]  # Each leads away from the king.
    lame: tuple[tuple[int, frozenset[str], int], ...]  # A post, and the square that blocks it.
    hops: tuple[tuple[Post, ...], ...]


def checkers(board: str, guard: Guard) -> list[int]:
    """The squares of the pieces that give check."""
    leaps, lines, lame, hops = guard
    found = [square for square, codes in leaps if board[square] in codes]
    for line in lines:
        for square, codes in line:
            if (code := board[square]) != EMPTY:
                if code in codes:
                    found.append(square)
                break
    for square, codes, gate in lame:
        if board[square] in codes and board[gate] == EMPTY:
            found.append(square)
    for line in hops:
        behind_screen = [post for post in line if board[post[0]] != EMPTY][1:2]
        found += [square for square, codes in behind_screen if board[square] in codes]
    return found


def survey(board: str, guard: Guard) -> tuple[bool, set[int]]:
    """Whether the king is in check, and the squares that its safety hangs on.

    A move of another piece that neither starts nor ends on one of those leaves the king as it
    was, in check or not, so only the few other moves have to be tried out.
    """
    leaps, lines, lame, hops = guard
    hot = {square for square, codes in leaps if board[square] in codes}
    in_check = bool(hot)
    for line in lines:
        shield = None
        for square, codes in line:
            if (code := board[square]) == EMPTY:
                continue
            if code in codes and shield is None:
                in_check = True
                hot.update([square for square, _ in line])
            elif shield is None:
                shield = square
                continue
            elif code in codes:
                hot.add(shield)
            break
    if lame or hops:
        in_check = bool(checkers(board, guard))
        hot.update(*[(square, gate) for square, codes, gate in lame if board[square] in codes])
        for line in hops:
            if any(board[square] in codes for square, codes in line):
                hot.update([square for square, _ in line])
    return in_check, hot


def build(tables: Tables, seat: int, king: int) -> Guard:
    """The guard of a player's king on a square."""
    layout = tables.layout
    posts: dict[tuple[str, int, int], dict[int, set[str]]] = defaultdict(dict)
    for man in (man for rival in tables.rivals[seat] for man in tables.armies[rival].values()):
        legs = man.legs if man.zone is None or king in man.zone else ()
        if man.piece.royal and "flying-general" in tables.rules:
            legs = (*legs, _FLYING_GENERAL)
        for leg in (leg for leg in legs if leg.captures):
            step = turned(man.side, -leg.right, -leg.forward)
            for square in layout.line(king, step, leg.reach):
                codes = posts[leg.way, *step].setdefault(square, set())
                if tables.may_use(man, leg, square):
                    codes.add(man.code)
    leaps, lines, lame, hops = [], [], [], []
    for (way, down, across), squares in posts.items():
        line = tuple((square, frozenset(codes)) for square, codes in squares.items())
        if way == "lame":
            lame.append((*line[0], layout.gate(line[0][0], (-down, -across))))
        elif way == "hop":
            hops.append(line)
        elif len(line) == 1:
            leaps.append(line[0])
        else:
            lines.append(line)
    return Guard(tuple(leaps), tuple(lines), tuple(lame), tuple(hops))
