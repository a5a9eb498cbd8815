"""A king's safety, found by looking outwards from its square along every rival's legs."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from plyboard.fairy_chess.engine.layout import EMPTY, Cells, Step, turned
from plyboard.fairy_chess.engine.men import Man
from plyboard.fairy_chess.engine.rulebook import Rulebook
from plyboard.fairy_chess.variants.betza import MAX_SIDE, Leg, Way

_FLYING_GENERAL = Leg(0, 1, MAX_SIDE)


@dataclass(slots=True, eq=False, repr=False)
class Threat:
    """A square, and the codes of the men that would give check from it."""

    square: int
    codes: frozenset[str]
    behind: Threat | None
    """The next on its line, away from the king. Links are quicker to follow than short tuples."""

    def line(self) -> Iterator[Threat]:
        """This one and all behind it."""
        threat: Threat | None = self
        while threat is not None:
            yield threat
            threat = threat.behind


@dataclass(slots=True)
class Guard:
    """Where checks to one player's king on one square could come from.

    Each of `lines` and `hops` is given by its threat nearest to the king.
    """

    leaps: list[Threat]
    lines: list[Threat]
    lame_leaps: list[tuple[Threat, int]]
    """Each with the square that blocks it."""
    hops: list[Threat]


def checkers(cells: Cells, guard: Guard) -> list[int]:
    """The squares of the pieces that give check."""
    found = []
    for leap in guard.leaps:
        if cells[leap.square] in leap.codes:
            found.append(leap.square)
    threat: Threat | None
    for threat in guard.lines:
        while threat is not None:
            code = cells[threat.square]
            if code != EMPTY:
                if code in threat.codes:
                    found.append(threat.square)
                break
            threat = threat.behind
    if guard.lame_leaps or guard.hops:
        found += _lame_and_hopping_checkers(cells, guard)
    return found


def is_attacked(cells: Cells, guard: Guard) -> bool:
    """Whether there are any `checkers`. Each step of a king asks this, so it builds no list."""
    threat: Threat | None
    for threat in guard.lines:
        while threat is not None:
            code = cells[threat.square]
            if code != EMPTY:
                if code in threat.codes:
                    return True
                break
            threat = threat.behind
    for leap in guard.leaps:
        if cells[leap.square] in leap.codes:
            return True
    if guard.lame_leaps or guard.hops:
        return bool(_lame_and_hopping_checkers(cells, guard))
    return False


def critical_squares(cells: Cells, guard: Guard) -> tuple[bool, set[int]]:
    """Whether the king is in check, and the squares that its safety hangs on.

    A move of another piece that neither starts nor ends on one of those leaves the king as it
    was, in check or not, so only the few other moves have to be tried out.
    """
    in_check, critical = False, set()
    for leap in guard.leaps:
        if cells[leap.square] in leap.codes:
            in_check = True
            critical.add(leap.square)
    for nearest in guard.lines:
        shield = None  # The first piece on the line, which is pinned if the second is a threat.
        threat: Threat | None = nearest
        while threat is not None:
            code = cells[threat.square]
            if code != EMPTY:
                if shield is not None:
                    if code in threat.codes:
                        critical.add(shield.square)
                    break
                if code in threat.codes:
                    in_check = True
                    critical.update(_squares_up_to(nearest, threat))
                    break
                shield = threat
            threat = threat.behind
    if guard.lame_leaps or guard.hops:
        in_check = in_check or bool(_lame_and_hopping_checkers(cells, guard))
        critical.update(_lame_and_hopping_critical_squares(cells, guard))
    return in_check, critical


def _squares_up_to(nearest: Threat, last: Threat) -> Iterator[int]:
    for threat in nearest.line():
        yield threat.square
        if threat is last:
            return


def _lame_and_hopping_checkers(cells: Cells, guard: Guard) -> list[int]:
    found = []
    for leap, blocker in guard.lame_leaps:
        if cells[leap.square] in leap.codes and cells[blocker] == EMPTY:
            found.append(leap.square)
    threat: Threat | None
    for threat in guard.hops:
        has_screen = False
        while threat is not None:
            code = cells[threat.square]
            if code != EMPTY:
                if has_screen:
                    if code in threat.codes:
                        found.append(threat.square)
                    break
                has_screen = True
            threat = threat.behind
    return found


def _lame_and_hopping_critical_squares(cells: Cells, guard: Guard) -> Iterator[int]:
    for leap, blocker in guard.lame_leaps:
        if cells[leap.square] in leap.codes:
            yield from (leap.square, blocker)
    for nearest in guard.hops:
        if any(cells[threat.square] in threat.codes for threat in nearest.line()):
            yield from (threat.square for threat in nearest.line())


def build(rulebook: Rulebook, seat: int, king: int) -> Guard:
    """The guard of a player's king on a square."""
    layout = rulebook.layout
    # For each way of moving and step away from the king, who could check from which square.
    threats: dict[tuple[Way, Step], dict[int, set[str]]] = defaultdict(dict)
    for man, leg in _capturing_legs(rulebook, seat, king):
        outwards = turned(man.side, -leg.right, -leg.forward)
        for square in layout.line(king, outwards, leg.reach):
            codes = threats[leg.way, outwards].setdefault(square, set())
            if rulebook.may_use(man, leg, square):
                codes.add(man.code)

    guard = Guard(leaps=[], lines=[], lame_leaps=[], hops=[])
    for (way, (down, across)), by_square in threats.items():
        nearest = None
        for square, codes in reversed(by_square.items()):
            nearest = Threat(square, frozenset(codes), behind=nearest)
        assert nearest is not None
        if way == "lame":
            blocker = layout.blocking_square(nearest.square, (-down, -across))
            guard.lame_leaps.append((nearest, blocker))
        elif way == "hop":
            guard.hops.append(nearest)
        elif nearest.behind is None:
            guard.leaps.append(nearest)
        else:
            guard.lines.append(nearest)
    return guard


def _capturing_legs(rulebook: Rulebook, seat: int, king: int) -> Iterator[tuple[Man, Leg]]:
    """Each leg by which a rival's man might capture on the square of a player's king."""
    for rival in rulebook.rivals[seat]:
        for man in rulebook.armies[rival].values():
            if man.may_stand_on(king):
                yield from [(man, leg) for leg in man.legs if leg.captures]
            if man.piece.royal and "flying-general" in rulebook.rules:
                yield man, _FLYING_GENERAL
