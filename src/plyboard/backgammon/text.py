"""Position text: the checkers as Sugoroku writes them, then fields for the rest of the state."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from plyboard.backgammon.move import write_dice
from plyboard.backgammon.sides import BAR, OFF, PLAYERS, RESERVE, Sides, make_side
from plyboard.backgammon.variants import SWITCHES, Rules, Variant
from plyboard.core.checks import brief, listed
from plyboard.errors import ParseError

if TYPE_CHECKING:
    from plyboard.backgammon.position import BackgammonPosition

_SLOTS = {"bar": BAR, "reserve": RESERVE, "off": OFF}
_STACK, _PLAYER, _SWITCH = r"\d\d?:\d\d?", "(?:white|black)", f"(?:{'|'.join(SWITCHES)})"
# Each field's pattern, and an example for the error.
_FIELDS = {
    **dict.fromkeys(PLAYERS, (rf"({_STACK}(,{_STACK})*)?", "24:2,13:5")),
    **dict.fromkeys(_SLOTS, (r"\d\d?,\d\d?", "1,0")),
    "turn": (_PLAYER, "black"),
    "phase": ("opening|before-roll|rolling|playing|(double|beaver)-offered|over", "opening"),
    "dice": ("[1-6]{1,3}", "52"),
    "cube": (rf"\d{{1,5}}(,{_PLAYER})?", "2,white"),
    "score": (r"\d{1,12},\d{1,12}", "3,0"),
    "crawford": ("on|off", "on"),
    "turns": (r"\d{1,9}", "12"),
    "points": (r"\d{1,5}", "7"),
    "rules": (f"({_SWITCH}(,{_SWITCH})*)?", "cube,crawford,gammons"),
    "cube_limit": (r"\d{1,5}", "64"),
    "ending": (rf"({_PLAYER}|none),[a-z0-9-]{{1,200}}", "white,bear-off"),
}


@dataclass
class Setup:
    """What a text or an ID says of a position, not yet checked. Seat 0 is White's."""

    sides: Sides
    seat: int = 0
    phase: str = "before-roll"
    dice: tuple[int, ...] = ()
    cube: int = 1
    owner: int | None = None
    score: tuple[int, int] = (0, 0)
    is_crawford: bool = False
    turns: int = 0
    ending: tuple[int | None, str] | None = None
    rules: dict[str, Any] = field(default_factory=dict)


def write_checkers(sides: Sides) -> str:
    """The five fields that tell where the checkers are."""
    stacks = (",".join(f"{p}:{side[p]}" for p in range(24, 0, -1) if side[p]) for side in sides)
    counts = (f"{name}={sides[0][slot]},{sides[1][slot]}" for name, slot in _SLOTS.items())
    return " ".join([*map("{}={}".format, PLAYERS, stacks), *counts])


def write(position: BackgammonPosition) -> str:
    """The checkers, and each other field that does not have its default."""
    match, rules, usual = position._match, position.rules, Rules()
    switches, usual_switches = ([s for s in SWITCHES if getattr(r, s)] for r in (rules, usual))
    cube = ",".join(filter(None, (str(match.cube), position.cube_owner)))
    status = match.status()
    fields = (
        ("turn", "black", position._seat),
        ("phase", position.phase, position.phase not in ("before-roll", "playing", "over")),
        ("dice", write_dice(position.dice), position.dice),
        ("cube", cube, cube != "1"),
        ("score", "{},{}".format(*match.score), any(match.score)),
        ("crawford", "on", match.is_crawford),
        ("turns", position.turns, position.turns),
        ("points", rules.points, rules.points != usual.points),
        ("rules", ",".join(switches), switches != usual_switches),
        ("cube_limit", rules.cube_limit, rules.cube_limit != usual.cube_limit),
        ("ending", f"{status.winner or 'none'},{status.reason}", match.ending),
    )
    shown = (f"{name}={value}" for name, value, differs in fields if differs)
    return " ".join([write_checkers(position._sides), *shown])


def read(text: str, variant: Variant) -> Setup:
    """What position text says."""
    fields = _fields(text)
    setup = Setup((_side(fields, 0, variant), _side(fields, 1, variant)))
    setup.seat = PLAYERS.index(fields.get("turn", "white"))
    setup.dice = tuple(map(int, fields.get("dice", "")))
    value, _, owner = fields.get("cube", "1").partition(",")
    setup.cube, setup.owner = int(value), _seat(owner)
    white, black = fields.get("score", "0,0").split(",")
    setup.score = int(white), int(black)
    setup.is_crawford = fields.get("crawford") == "on"
    setup.turns = int(fields.get("turns", 0))
    if "ending" in fields:
        winner, reason = fields["ending"].split(",")
        setup.ending = _seat(winner), reason
    implied = "playing" if setup.dice else "over" if setup.ending else "before-roll"
    setup.phase = fields.get("phase", implied)
    setup.rules = {name: int(fields[name]) for name in ("points", "cube_limit") if name in fields}
    if "rules" in fields:
        setup.rules |= {name: name in fields["rules"].split(",") for name in SWITCHES}
    return setup


def _seat(name: str) -> int | None:
    return PLAYERS.index(name) if name in PLAYERS else None


def _fields(text: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for word in re.sub(r",\s+(?=\w+\b(?!=))", ",", text.lower()).split():
        name, equals, value = word.partition("=")
        if name not in _FIELDS or not equals:
            raise ParseError(f"{brief(word)} is not a field of a position: {listed(_FIELDS)}")
        if name in fields:
            raise ParseError(f"the position gives {name} twice")
        pattern, example = _FIELDS[name]
        if not re.fullmatch(pattern, value, re.ASCII):
            raise ParseError(f"cannot read {brief(word)}; write it like {name}={example}")
        fields[name] = value
    if missing := [player for player in PLAYERS if player not in fields]:
        raise ParseError(f"the position has no field {missing[0]}=")
    return fields


def _side(fields: dict[str, str], seat: int, variant: Variant) -> bytes:
    counts: dict[int, int] = {}
    for stack in filter(None, fields[PLAYERS[seat]].split(",")):
        point, count = map(int, stack.split(":"))
        if not 1 <= point <= 24:
            raise ParseError(f"{PLAYERS[seat]} has a stack on {point}; points run from 1 to 24")
        if point in counts:
            raise ParseError(f"{PLAYERS[seat]} has two stacks on point {point}")
        counts[point] = count
    for name, slot in _SLOTS.items():
        if name in fields:
            counts[slot] = int(fields[name].split(",")[seat])
    return with_rest_off(counts, variant)


def with_rest_off(counts: dict[int, int], variant: Variant) -> bytes:
    """A side in which the checkers that are not counted are off, unless those are counted too."""
    return make_side({OFF: max(variant.checkers - sum(counts.values()), 0), **counts})
