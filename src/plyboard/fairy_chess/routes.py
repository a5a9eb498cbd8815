"""Where one piece may go from one square: its routes on an empty board, and walking them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from plyboard.core.tables import Table
from plyboard.fairy_chess.betza import Leg
from plyboard.fairy_chess.layout import EMPTY, turned
from plyboard.fairy_chess.move import FairyChessMove
from plyboard.fairy_chess.walks import WALKS, Line

if TYPE_CHECKING:
    from plyboard.fairy_chess.tables import Man, Tables


class Routes(NamedTuple):
    """The lines of one man on one square, sorted by how they are walked."""

    steps: Line  # Single leaps that move or capture.
    rays: tuple[Line, ...]  # Rides that move or capture.
    pushes: tuple[Line, ...]  # Those that only move.
    strikes: tuple[Line, ...]  # Those that only capture.
    # All the other legs. It is None, and empty otherwise, where no square can be reached twice.
    walks: tuple[Callable[[str, frozenset[str]], Iterator[int]], ...] | None
    moves: Table[int, tuple[FairyChessMove, ...]]  # By target: one, or one for each promotion.
    passing: Line  # Where it captures en passant.
    reach: int  # About how many squares it commands on an empty board.


def targets(routes: Routes, board: str, prey: frozenset[str]) -> list[int]:
    """The keys of `routes.moves` that are open. Move generation spends most of its time here."""
    steps, rays, pushes, strikes, walks, _, _, _ = routes
    found = []
    for square in steps:
        if (code := board[square]) == EMPTY or code in prey:
            found.append(square)
    for line in rays:
        for square in line:
            if (code := board[square]) != EMPTY:
                if code in prey:
                    found.append(square)
                break
            found.append(square)
    for line in pushes:
        for square in line:
            if board[square] != EMPTY:
                break
            found.append(square)
    for line in strikes:
        for square in line:
            if (code := board[square]) != EMPTY:
                if code in prey:
                    found.append(square)
                break
    if walks is None:
        return found
    for walk in walks:
        found += walk(board, prey)
    return list(dict.fromkeys(found))


def build(tables: Tables, man: Man, origin: int) -> Routes:
    """The routes of a man on a square."""
    steps: list[int] = []
    rays: list[Line] = []
    pushes: list[Line] = []
    strikes: list[Line] = []
    walks = []
    passing: Line = ()
    reached: list[int] = []
    swept: list[Line] = []
    for leg in man.legs:
        if leg.way in ("lion", "igui"):
            line: Line = (origin,)
        elif not (line := _line(tables, man, leg, origin)):
            continue
        reached += line
        passing += line * leg.en_passant
        if leg.way != "ride":
            walks.append(WALKS[leg.way](tables, man, leg, origin, line))
            swept += [line] * (leg.way == "sweep")
        elif leg.moves and leg.captures:
            steps.extend(line) if len(line) == 1 else rays.append(line)
        elif leg.moves or leg.captures:
            (pushes if leg.moves else strikes).append(line)
    return Routes(
        tuple(steps),
        tuple(rays),
        tuple(pushes),
        tuple(strikes),
        tuple(walks) if walks or len(set(reached)) < len(reached) else None,
        Table(partial(_moves, tables, man, origin, passing, swept)),
        passing,
        len(reached),
    )


def _line(tables: Tables, man: Man, leg: Leg, origin: int) -> Line:
    if (leg.initial or leg.far) and not tables.may_use(man, leg, origin):
        return ()
    reach = leg.reach
    if man.is_pawn and leg[:3] == (0, 1, 1) and not leg.captures and tables.variant.double_step:
        reach += _is_pawn_rank(tables, man, origin)
    line = tables.layout.line(origin, turned(man.side, leg.right, leg.forward), reach, leg.first)
    return line if man.zone is None else tuple(takewhile(man.zone.__contains__, line))


def _is_pawn_rank(tables: Tables, man: Man, square: int) -> bool:
    """Whether a square is on a rank on which such pawns start."""
    files, start = tables.layout.files, tables.start
    row, col = divmod(square, files)
    return man.code in (start[col::files] if man.side % 2 else start[row * files :][:files])


def _moves(
    tables: Tables, man: Man, origin: int, passing: Line, swept: list[Line], key: int
) -> tuple[FairyChessMove, ...]:
    """The moves to a target. A key past the board's size adds where a lion captures first."""
    via, end = divmod(key, tables.layout.size)
    return tuple(
        FairyChessMove(
            tables.layout,
            origin,
            end,
            lands,
            promotes=lands is not man,
            via=via - 1 if via else None,
            clears=next((line[: line.index(end)] for line in swept if end in line), ()),
            passing=end in passing,
        )
        for lands in _landings(tables, man, origin, end)
    )


def _landings(tables: Tables, man: Man, origin: int, end: int) -> list[Man]:
    """What a man may be once it has moved: itself, what it promotes to, or either."""
    rules = tables.rules
    may_promote = tables.in_promotion_zone(man, end) or (
        "promotion-on-leaving" in rules and tables.in_promotion_zone(man, origin)
    )
    if not (may_promote and (promotions := tables.promotions(man))):
        return [man]
    promoted = [each for each in promotions if each.zone is None or end in each.zone]
    if "optional-promotion" in rules:
        return [man, *promoted]
    return (
        promoted if "forced-promotion" in rules or tables.is_stuck(man, end) else [man, *promoted]
    )
