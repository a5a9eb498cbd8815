"""GNU Backgammon's Position ID and Match ID, and eXtreme Gammon's XGID.

White is the player at the bottom of those programs' boards, whom a Match ID calls player 1.
"""

from __future__ import annotations

import base64
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from plyboard.backgammon.move import write_dice
from plyboard.backgammon.sides import BAR, RESERVE, Sides
from plyboard.backgammon.text import Setup, with_rest_off
from plyboard.backgammon.variants import MAX_CUBE, Rules, Variant
from plyboard.core import checks
from plyboard.errors import OptionError, ParseError

if TYPE_CHECKING:
    from plyboard.backgammon.position import BackgammonPosition

_MOST_CHECKERS = 15
_STATES = ("none", "playing", "over", "resigned", "dropped")
_WIDTHS = (4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 1)
_CENTRE = 3
_XGID = re.compile(
    r"(?:XGID=)?([-a-oA-O]{26}):(\d\d?):(-1|[01]):(-?1):(00|[1-6]{2}|[DBR])"
    r":(\d{1,9}):(\d{1,9}):([0-3]):(\d{1,5})(?::(\d\d?))?",
    re.ASCII,
)
_OFFERS = {"D": "double-offered", "B": "beaver-offered"}


@dataclass(frozen=True)
class MatchId:
    """The fields of a Match ID, which `str` writes. Players are 0 and 1, and `owner` may be `None`.

    `state` is `none`, `playing`, `over`, `resigned` or `dropped`; `resigned` is the multiplier
    that is offered, or 0.

    >>> fields = MatchId.from_text("QYkqASAAIAAA")
    >>> fields.length, fields.score, fields.dice
    (9, (2, 4), (5, 2))
    """

    cube: int = 1
    owner: int | None = None
    on_roll: int = 1
    crawford: bool = False
    state: str = "playing"
    to_act: int = 1
    doubled: bool = False
    resigned: int = 0
    dice: tuple[int, int] = (0, 0)
    length: int = 0
    score: tuple[int, int] = (0, 0)
    jacoby: bool = False

    def __post_init__(self) -> None:
        if checks.whole_number("cube", self.cube, 1, MAX_CUBE).bit_count() != 1:
            raise OptionError(f"cube must be a power of two, not {self.cube}")
        checks.one_of("owner", self.owner, (0, 1, None))
        checks.one_of("state", self.state, _STATES)
        for name in ("crawford", "doubled", "jacoby"):
            checks.flag(name, getattr(self, name))
        for name, high in (("on_roll", 1), ("to_act", 1), ("resigned", 3), ("length", 2**15 - 1)):
            checks.whole_number(name, getattr(self, name), 0, high)
        for name, high in (("dice", 6), ("score", 2**15 - 1)):
            pair = checks.collection(name, getattr(self, name))
            if len([checks.whole_number(name, each, 0, high) for each in pair]) != 2:
                raise OptionError(f"{name} must be two numbers")

    @classmethod
    def from_text(cls, text: str) -> MatchId:
        """The fields of a Match ID's 12 characters."""
        bits, values = _decode(checks.instance("text", text, str).strip(), 12, "Match ID"), []
        for width in _WIDTHS:
            bits, value = divmod(bits, 1 << width)
            values.append(value)
        cube, owner, on_roll, crawford, state, to_act, doubled, resigned, *rest = values
        high, low, length, first, second, no_jacoby = rest
        if bits or owner == 2 or state > 4 or max(high, low) > 6 or bool(high) != bool(low):
            raise ParseError(f"{checks.brief(text)} is not a Match ID: a field is out of range")
        return cls(
            1 << cube, None if owner == _CENTRE else owner, on_roll, bool(crawford),
            _STATES[state], to_act, bool(doubled), resigned, (high, low), length,
            (first, second), not no_jacoby,
        )  # fmt: skip

    def __str__(self) -> str:
        values = (
            self.cube.bit_length() - 1, _CENTRE if self.owner is None else self.owner,
            self.on_roll, self.crawford, _STATES.index(self.state), self.to_act, self.doubled,
            self.resigned, max(self.dice), min(self.dice), self.length, *self.score,
            not self.jacoby,
        )  # fmt: skip
        bits = 0
        for value, width in zip(values[::-1], _WIDTHS[::-1], strict=True):
            bits = bits << width | value
        return _encode(bits, 9)


def _encode(bits: int, size: int) -> str:
    return base64.b64encode(bits.to_bytes(size, "little")).decode().rstrip("=")


def _decode(text: str, length: int, name: str) -> int:
    if not re.fullmatch(f"[A-Za-z0-9+/]{{{length}}}", text):
        raise ParseError(f"{checks.brief(text)} is not a {name}, which is {length} Base64 digits")
    return int.from_bytes(base64.b64decode(text + "=" * (-length % 4)), "little")


def _require_ids(variant: Variant, sides: Sides | None = None) -> None:
    if variant.direction != "opposed" or variant.dice != 2 or variant.checkers > _MOST_CHECKERS:
        raise OptionError(f"the variant {checks.brief(variant.name)} has no IDs; use position text")
    if sides and (sides[0][RESERVE] or sides[1][RESERVE]):
        raise OptionError("an ID cannot hold checkers in reserve; use position text")


def _other(number: int | None) -> int | None:
    """A seat as a Match ID's player, or the other way."""
    return None if number is None else 1 - number


def position_id(position: BackgammonPosition) -> str:
    """A 1 for each checker and a 0 after each point, for the side that waits and then the other."""
    _require_ids(position.variant, position._sides)
    mine, theirs = position._own_first()
    bits = "".join(["1" * count + "0" for count in theirs[1:RESERVE] + mine[1:RESERVE]])
    return _encode(int(bits[::-1], 2), 10)


def match_id(position: BackgammonPosition) -> MatchId:
    """The state beside the checkers."""
    _require_ids(position.variant)
    match, phase = position._match, position.phase
    on_roll, (high, low) = 1 - position._seat, position.dice or (0, 0)
    return MatchId(
        cube=match.cube,
        owner=_other(match.owner),
        on_roll=on_roll,
        crawford=match.is_crawford,
        state={"opening": "none", "over": "over"}.get(phase, "playing"),
        to_act=1 - on_roll if phase == "double-offered" else on_roll,
        doubled=phase.endswith("offered"),
        dice=(high, low),
        length=match.rules.points,
        score=(match.score[1], match.score[0]),
        jacoby=match.rules.jacoby,
    )


def read_gnu(text: str, variant: Variant) -> Setup:
    """What a Position ID says, with the Match ID that may follow after a colon."""
    _require_ids(variant)
    board, colon, rest = (part.strip() for part in text.partition(":"))
    runs = list(map(len, f"{_decode(board, 14, 'Position ID'):080b}"[::-1].split("0")))
    if len(runs) <= 2 * BAR or any(runs[2 * BAR :]):
        raise ParseError(f"{checks.brief(board)} is not a Position ID: it has too many checkers")
    theirs, mine = (with_rest_off(dict(enumerate(runs[at:][:BAR], 1)), variant) for at in (0, BAR))
    if not colon:
        return Setup((mine, theirs))
    fields = MatchId.from_text(rest)
    if fields.state not in ("none", "playing") or fields.resigned:
        raise ParseError("the Match ID is of a game that is over or being resigned")
    dice = fields.dice if fields.dice[0] else ()
    if fields.doubled:
        phase = "beaver-offered" if fields.to_act == fields.on_roll else "double-offered"
    else:
        phase = "opening" if fields.state == "none" else "playing" if dice else "before-roll"
    return Setup(
        sides=(mine, theirs) if fields.on_roll else (theirs, mine),
        seat=1 - fields.on_roll,
        phase=phase,
        dice=dice,
        cube=fields.cube,
        owner=_other(fields.owner),
        score=(fields.score[1], fields.score[0]),
        is_crawford=fields.crawford,
        rules={
            "points": fields.length,
            "cube": True,
            "gammons": True,
            "jacoby": fields.jacoby and not fields.length,  # Older IDs set it in matches too.
            "beaver": phase == "beaver-offered",
            "cube_limit": max(Rules.cube_limit, fields.cube << fields.doubled),
        },
    )


def xgid(position: BackgammonPosition) -> str:
    """The XGID, with its prefix."""
    _require_ids(position.variant, position._sides)
    match, rules, (white, black) = position._match, position.rules, position._sides
    letters = ["-"] * 26
    for point in range(1, BAR + 1):
        if white[point]:
            letters[point] = chr(ord("A") - 1 + white[point])
        if black[point]:
            letters[BAR - point] = chr(ord("a") - 1 + black[point])
    offer = next((key for key, phase in _OFFERS.items() if phase == position.phase), None)
    fields = (
        "".join(letters),
        match.cube.bit_length() - 1 - (offer == "B"),  # The value before the double.
        {0: 1, 1: -1, None: 0}[match.owner],
        -1 if position._seat else 1,
        offer or write_dice(position.dice) or "00",
        *match.score,
        int(match.is_crawford) if rules.points else rules.jacoby + 2 * rules.beaver,
        rules.points,
        rules.cube_limit.bit_length() - 1,
    )
    return "XGID=" + ":".join(map(str, fields))


def read_xgid(text: str, variant: Variant) -> Setup:
    """What an XGID says."""
    _require_ids(variant)
    if not (found := _XGID.fullmatch(text)):
        example = "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10"
        raise ParseError(f"{checks.brief(text)} is not an XGID, such as {example}")
    letters, cube, owner, turn, dice, bottom, top, flags, length, limit = found.groups("10")
    if letters[0].isupper() or letters[BAR].islower():
        raise ParseError("the XGID has checkers on the opponent's bar")
    if dice == "R":
        raise ParseError("the XGID has a raccoon, and raccoons are not played")
    white = {at: ord(c) - ord("A") + 1 for at, c in enumerate(letters) if c.isupper()}
    black = {BAR - at: ord(c) - ord("a") + 1 for at, c in enumerate(letters) if c.islower()}
    seat, is_money, beavered = int(turn == "-1"), not int(length), dice == "B"
    roll = tuple(int(face) for face in dice if face in "123456")
    return Setup(
        sides=(with_rest_off(white, variant), with_rest_off(black, variant)),
        seat=seat,
        phase=_OFFERS.get(dice, "playing" if roll else "before-roll"),
        dice=roll,
        cube=1 << int(cube) + beavered,
        owner=1 - seat if beavered else {"1": 0, "-1": 1, "0": None}[owner],
        score=(int(bottom), int(top)),
        is_crawford=not is_money and flags == "1",
        rules={
            "points": int(length),
            "cube": True,
            "gammons": True,
            "jacoby": is_money and flags in "13",
            "beaver": is_money and (flags in "23" or beavered),
            "cube_limit": 1 << int(limit),
        },
    )
