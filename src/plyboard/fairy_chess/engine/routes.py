"""Where one piece may go from one square: its routes on an empty board, and walking them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from plyboard.core.tables import Table
from plyboard.fairy_chess.engine.layout import EAST, EMPTY, WEST, Line, turned
from plyboard.fairy_chess.engine.men import Man
from plyboard.fairy_chess.engine.move import FairyChessMove, new_move
from plyboard.fairy_chess.engine.rulebook import Rulebook
from plyboard.fairy_chess.engine.walks import WALKS, Walk, split_target
from plyboard.fairy_chess.variants.betza import Leg

Moves = tuple[FairyChessMove, ...]

_MOST_SQUARES_FOR_STOPS = 256  # On a larger board few of a piece's moves are ever made or listed.


@dataclass(slots=True, eq=False, repr=False)
class Stop:
    """A square on one of a piece's lines, with the moves to it made ready.

    Each names the stop to look at next, so that one loop walks all of a piece's lines. Starting a
    loop for each line would cost more than the walk, since most end at their first square.
    """

    square: int
    quiet: Moves
    """The moves to it if it is empty."""
    captures: Moves
    if_empty: Stop | None
    """The next on its line, or after the last of those the first of the next line."""
    if_occupied: Stop | None
    """The first of the next line."""


@dataclass(slots=True)
class Routes:
    """The lines of one man on one square, sorted by how they are walked."""

    steps: Line
    """The single leaps that move or capture."""
    rays: tuple[Line, ...]
    """The rides that move or capture."""
    move_only: tuple[Line, ...]
    capture_only: tuple[Line, ...]
    walks: tuple[Walk, ...]
    """All the other legs."""
    may_overlap: bool
    """Whether two of its legs might lead to one target."""
    moves: Table[int, Moves]
    """By target, the one move, or one for each promotion."""
    en_passant: Line
    """Where it captures en passant."""
    reach: int
    """About how many squares it commands on an empty board."""
    first_stop: Stop | None = None
    """The start of all the lines as a chain of stops, where the legs are plain enough."""


def targets(routes: Routes, board: str, capturable: frozenset[str]) -> list[int]:
    """The keys of `routes.moves` that are open.

    Taikyoku shogi spends most of its time here, so each common kind of line has its own loop.
    """
    found = []
    for square in routes.steps:
        code = board[square]
        if code == EMPTY or code in capturable:
            found.append(square)
    for line in routes.rays:
        for square in line:
            code = board[square]
            if code != EMPTY:
                if code in capturable:
                    found.append(square)
                break
            found.append(square)
    for line in routes.move_only:
        for square in line:
            if board[square] != EMPTY:
                break
            found.append(square)
    for line in routes.capture_only:
        for square in line:
            code = board[square]
            if code != EMPTY:
                if code in capturable:
                    found.append(square)
                break
    if not routes.may_overlap:
        return found
    for walk in routes.walks:
        found += walk(board, capturable)
    return list(dict.fromkeys(found))


def targets_when_alone(routes: Routes, size: int) -> list[int]:
    """The targets on an empty board of so many squares."""
    return targets(routes, EMPTY * size, frozenset())


def build(rulebook: Rulebook, man: Man, origin: int) -> Routes:
    """The routes of a man on a square."""
    steps: list[int] = []
    rays: list[Line] = []
    move_only: list[Line] = []
    capture_only: list[Line] = []
    walks: list[Walk] = []
    en_passant: Line = ()
    sweeps: list[Line] = []
    reached: list[int] = []
    for leg in man.legs:
        line = _line(rulebook, man, leg, origin)
        if not line:
            continue
        reached += line
        if leg.en_passant:
            en_passant += line
        if leg.way == "sweep":
            sweeps.append(line)
        if leg.way != "ride":
            walks.append(WALKS[leg.way](rulebook, man, leg, origin, line))
        elif leg.moves and leg.captures and len(line) == 1:
            steps += line
        elif leg.moves and leg.captures:
            rays.append(line)
        elif leg.moves:
            move_only.append(line)
        elif leg.captures:
            capture_only.append(line)
    return Routes(
        steps=tuple(steps),
        rays=tuple(rays),
        move_only=tuple(move_only),
        capture_only=tuple(capture_only),
        walks=tuple(walks),
        may_overlap=bool(walks) or len(set(reached)) < len(reached),
        moves=Table(partial(_moves, rulebook, man, origin, en_passant, sweeps)),
        en_passant=en_passant,
        reach=len(reached),
    )


def build_with_stops(rulebook: Rulebook, man: Man, origin: int) -> Routes:
    """The routes of a man on a square, for a table that keeps them."""
    routes = build(rulebook, man, origin)
    if not routes.may_overlap and rulebook.layout.size <= _MOST_SQUARES_FOR_STOPS:
        routes.first_stop = _chain_of_stops(routes)
    return routes


def build_attacks(rulebook: Rulebook, key: tuple[str, int]) -> Routes:
    """The routes along which a man, by its code and square, attacks. They are not for moving.

    They have only the legs that capture, each of which may also end on an empty square.
    """
    code, origin = key
    man = rulebook.men[code]
    legs = tuple(leg if leg.moves else leg._replace(moves=True) for leg in man.legs if leg.captures)
    return build(rulebook, man if legs == man.legs else replace(man, legs=legs), origin)


def _chain_of_stops(routes: Routes) -> Stop | None:
    """The first stop of the lines in the order of `targets`. They are linked from the last back."""
    lines = [
        *[((square,), True, True) for square in routes.steps],
        *[(line, True, True) for line in routes.rays],
        *[(line, True, False) for line in routes.move_only],
        *[(line, False, True) for line in routes.capture_only],
    ]
    stop = None
    for line, may_move, may_capture in reversed(lines):
        next_line = stop
        for square in reversed(line):
            moves = routes.moves[square]
            quiet, captures = moves if may_move else (), moves if may_capture else ()
            stop = Stop(square, quiet, captures, stop, next_line)
    return stop


def is_stuck(rulebook: Rulebook, man: Man, square: int) -> bool:
    """Whether a man could never move from a square."""
    return not any(_line(rulebook, man, leg, square) for leg in man.legs)


def _line(rulebook: Rulebook, man: Man, leg: Leg, origin: int) -> Line:
    """The squares along a leg on an empty board. A lion's leg has no direction, and stays put."""
    if leg.way in ("lion", "igui"):
        return (origin,)
    if (leg.initial or leg.far) and not rulebook.may_use(man, leg, origin):
        return ()
    reach = leg.reach
    if man.is_pawn and _has_double_step(rulebook, man, leg, origin):
        reach = 2
    step = turned(man.side, leg.right, leg.forward)
    line = rulebook.layout.line(origin, step, reach, leg.first)
    return line if man.zone is None else tuple(takewhile(man.may_stand_on, line))


def _has_double_step(rulebook: Rulebook, pawn: Man, leg: Leg, square: int) -> bool:
    """Whether a leg is a pawn's plain step forward, from a rank that allows two steps."""
    is_push = (leg.right, leg.forward, leg.reach) == (0, 1, 1) and not leg.captures
    if not (is_push and rulebook.variant.double_step):
        return False
    if ranks := rulebook.variant.double_step_ranks:
        return rulebook.layout.ranks_behind(pawn.side, square) < ranks
    files, start = rulebook.layout.files, rulebook.start
    row, col = divmod(square, files)
    if pawn.side in (WEST, EAST):  # Their ranks are the board's columns.
        return pawn.code in start[col::files]
    return pawn.code in start[row * files : (row + 1) * files]


def _moves(
    rulebook: Rulebook, man: Man, origin: int, en_passant: Line, sweeps: list[Line], target: int
) -> Moves:
    """The moves to one of `targets`."""
    layout = rulebook.layout
    via, end = split_target(layout, target)
    swept: Line = ()
    for line in sweeps:
        if end in line:
            swept = line[: line.index(end)]
            break
    moves = []
    for lands in _landings(rulebook, man, origin, end):
        promotes = lands is not man
        moves.append(new_move(layout, origin, end, lands, promotes, via, swept, end in en_passant))
    return tuple(moves)


def _landings(rulebook: Rulebook, man: Man, origin: int, end: int) -> list[Man]:
    """What a man may be once it has moved: itself, what it promotes to, or either."""
    rules = rulebook.rules
    may_promote = rulebook.in_promotion_zone(man, end) or (
        "promotion-on-leaving" in rules and rulebook.in_promotion_zone(man, origin)
    )
    promotions = rulebook.promotions(man) if may_promote else []
    if not promotions:
        return [man]
    promoted = [each for each in promotions if each.may_stand_on(end)]
    must_promote = "optional-promotion" not in rules and (
        "forced-promotion" in rules or is_stuck(rulebook, man, end)
    )
    return promoted if must_promote else [man, *promoted]
