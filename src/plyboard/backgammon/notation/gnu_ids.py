"""GNU Backgammon's Position ID and Match ID, which are strings of bits in Base64.

White is the player at the bottom of that program's board, whom a Match ID calls player 1.
"""

from __future__ import annotations

import base64
import re
from dataclasses import dataclass

from plyboard.backgammon.engine.dice import HIGHEST_FACE
from plyboard.backgammon.engine.match import KINDS
from plyboard.backgammon.engine.sides import BAR, BLACK, RESERVE, WHITE, Sides, with_rest_off
from plyboard.backgammon.engine.state import OFFER_PHASES, Phase, State, roller_first, white_first
from plyboard.backgammon.notation.setup import Setup
from plyboard.backgammon.variants import MAX_CUBE, MAX_POINTS, Rules, Variant, is_power_of_two
from plyboard.core import checks
from plyboard.errors import OptionError, ParseError

_MOST_CHECKERS = 15
_POSITION_BYTES, _POSITION_DIGITS = 10, 14
_MATCH_BYTES, _MATCH_DIGITS = 9, 12
_SLOTS_OF_A_SIDE = BAR  # A Position ID has the points 1 to 24, and then the bar.

_WIDTHS = {
    "cube_exponent": 4,
    "owner": 2,
    "on_roll": 1,
    "crawford": 1,
    "state": 3,
    "to_act": 1,
    "doubled": 1,
    "resigned": 2,
    "first_die": 3,
    "second_die": 3,
    "length": 15,
    "first_score": 15,
    "second_score": 15,
    "no_jacoby": 1,
}
"""The bits that each field of a Match ID takes, from the lowest bit up."""
_STATES = ("none", "playing", "over", "resigned", "dropped")
_CENTRED = 3  # The `owner` of a cube that nobody owns.
_NO_DICE = (0, 0)


@dataclass(frozen=True)
class MatchId:
    """The fields of a GNU Backgammon Match ID. `str(match_id)` returns the ID.

    - Players are 0 and 1. `owner` owns the cube, and is `None` while it is in the centre.
    - `state` is `none`, `playing`, `over`, `resigned` or `dropped`.
    - `resigned` is the multiplier of the resignation on offer, or 0.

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
    dice: tuple[int, int] = _NO_DICE
    length: int = 0
    score: tuple[int, int] = (0, 0)
    jacoby: bool = False

    def __post_init__(self) -> None:
        if not is_power_of_two(checks.whole_number("cube", self.cube, 1, MAX_CUBE)):
            raise OptionError(f"cube must be a power of two, not {self.cube}")
        checks.one_of("owner", self.owner, (0, 1, None))
        checks.one_of("state", self.state, _STATES)
        for name in ("crawford", "doubled", "jacoby"):
            checks.flag(name, getattr(self, name))
        for name in ("on_roll", "to_act"):
            checks.whole_number(name, getattr(self, name), 0, 1)
        checks.whole_number("resigned", self.resigned, 0, len(KINDS))
        checks.whole_number("length", self.length, 0, MAX_POINTS)
        object.__setattr__(self, "dice", _pair("dice", self.dice, HIGHEST_FACE))
        object.__setattr__(self, "score", _pair("score", self.score, MAX_POINTS))

    @classmethod
    def from_text(cls, text: str) -> MatchId:
        """Parse the 12 characters of a Match ID. An invalid ID raises `ParseError`."""
        bits = _decode(checks.instance("text", text, str).strip(), _MATCH_DIGITS, "Match ID")
        values = {}
        for name, width in _WIDTHS.items():
            bits, values[name] = divmod(bits, 2**width)
        dice = values["first_die"], values["second_die"]
        if (
            bits  # Some are set beyond the last field.
            or values["owner"] not in (0, 1, _CENTRED)
            or values["state"] >= len(_STATES)
            or not (dice == _NO_DICE or all(1 <= die <= HIGHEST_FACE for die in dice))
        ):
            raise ParseError(f"{checks.brief(text)} is not a Match ID: a field is out of range")
        return cls(
            cube=2 ** values["cube_exponent"],
            owner=None if values["owner"] == _CENTRED else values["owner"],
            on_roll=values["on_roll"],
            crawford=bool(values["crawford"]),
            state=_STATES[values["state"]],
            to_act=values["to_act"],
            doubled=bool(values["doubled"]),
            resigned=values["resigned"],
            dice=dice,
            length=values["length"],
            score=(values["first_score"], values["second_score"]),
            jacoby=not values["no_jacoby"],
        )

    def __str__(self) -> str:
        first_score, second_score = self.score
        values = {
            "cube_exponent": exponent_of(self.cube),
            "owner": _CENTRED if self.owner is None else self.owner,
            "on_roll": self.on_roll,
            "crawford": self.crawford,
            "state": _STATES.index(self.state),
            "to_act": self.to_act,
            "doubled": self.doubled,
            "resigned": self.resigned,
            "first_die": max(self.dice),
            "second_die": min(self.dice),
            "length": self.length,
            "first_score": first_score,
            "second_score": second_score,
            "no_jacoby": not self.jacoby,
        }
        bits = 0
        for name, width in reversed(_WIDTHS.items()):
            bits = bits << width | values[name]
        return _encode(bits, _MATCH_BYTES)


def require_ids(variant: Variant, sides: Sides | None = None) -> None:
    """Refuse what neither these IDs nor an XGID can hold."""
    if variant.direction != "opposed" or variant.dice != 2 or variant.checkers > _MOST_CHECKERS:
        raise OptionError(f"the variant {checks.brief(variant.name)} has no IDs; use position text")
    if sides and any(side[RESERVE] for side in sides):
        raise OptionError("an ID cannot hold checkers in reserve; use position text")


def exponent_of(cube: int) -> int:
    """How often a cube of this value has been doubled, which is what the IDs hold."""
    return cube.bit_length() - 1


def position_id(state: State) -> str:
    """A 1 for each checker and a 0 after each point, for the side that waits and then the other."""
    require_ids(state.variant, state.sides)
    mine, theirs = roller_first(state)
    lowest_first = "".join(["1" * count + "0" for count in theirs[1:RESERVE] + mine[1:RESERVE]])
    return _encode(int(lowest_first[::-1], base=2), _POSITION_BYTES)


def match_id(state: State) -> MatchId:
    """The state beside the checkers."""
    require_ids(state.variant)
    match, phase, on_roll = state.match, state.phase, _renumbered(state.seat)
    high, low = state.dice or _NO_DICE
    return MatchId(
        cube=match.cube,
        owner=None if match.owner is None else _renumbered(match.owner),
        on_roll=on_roll,
        crawford=match.is_crawford,
        state={"opening": "none", "over": "over"}.get(phase, "playing"),
        to_act=1 - on_roll if phase == "double-offered" else on_roll,
        doubled=phase in OFFER_PHASES,
        dice=(high, low),
        length=match.rules.points,
        score=(match.score[BLACK], match.score[WHITE]),
        jacoby=match.rules.jacoby,
    )


def read(text: str, variant: Variant, seat: int = WHITE) -> Setup:
    """What a Position ID says, with `seat` on roll unless a Match ID follows after a colon."""
    require_ids(variant)
    position_text, colon, match_text = (part.strip() for part in text.partition(":"))
    sides = _read_position_id(position_text, variant)
    if not colon:
        return Setup(white_first(seat, sides), seat)
    fields = MatchId.from_text(match_text)
    if fields.state not in ("none", "playing") or fields.resigned:
        raise ParseError("the Match ID is of a game that is over or being resigned")
    seat, phase = _renumbered(fields.on_roll), _phase(fields)
    blacks_score, whites_score = fields.score
    highest_cube = 2 * fields.cube if fields.doubled else fields.cube
    return Setup(
        sides=white_first(seat, sides),
        seat=seat,
        phase=phase,
        dice=() if fields.dice == _NO_DICE else fields.dice,
        cube=fields.cube,
        owner=None if fields.owner is None else _renumbered(fields.owner),
        score=(whites_score, blacks_score),
        is_crawford=fields.crawford,
        rules={
            "points": fields.length,
            "cube": True,
            "gammons": True,
            "jacoby": fields.jacoby and not fields.length,  # Older IDs set it in matches too.
            "beaver": phase == "beaver-offered",
            "cube_limit": max(Rules.cube_limit, highest_cube),
        },
    )


def _read_position_id(text: str, variant: Variant) -> Sides:
    """The side on roll, then the other."""
    bits = _decode(text, _POSITION_DIGITS, "Position ID")
    lowest_first = f"{bits:b}".zfill(8 * _POSITION_BYTES)[::-1]
    counts = [len(ones) for ones in lowest_first.split("0")]
    both = 2 * _SLOTS_OF_A_SIDE
    # Each slot needs its closing 0, and the bits after the last one are padding.
    if len(counts) <= both or any(counts[both:]):
        raise ParseError(f"{checks.brief(text)} is not a Position ID: it has too many checkers")
    theirs = dict(enumerate(counts[:_SLOTS_OF_A_SIDE], 1))
    mine = dict(enumerate(counts[_SLOTS_OF_A_SIDE:both], 1))
    return with_rest_off(mine, variant), with_rest_off(theirs, variant)


def _phase(fields: MatchId) -> Phase:
    if fields.doubled:
        return "beaver-offered" if fields.to_act == fields.on_roll else "double-offered"
    if fields.state == "none":
        return "opening"
    return "before-roll" if fields.dice == _NO_DICE else "playing"


def _renumbered(number: int) -> int:
    """A seat as a Match ID's player, or the other way."""
    return 1 - number


def _pair(name: str, given: object, highest: int) -> tuple[int, ...]:
    pair = [checks.whole_number(name, each, 0, highest) for each in checks.collection(name, given)]
    if len(pair) != 2:
        raise OptionError(f"{name} must be two numbers")
    return tuple(pair)


def _encode(bits: int, size: int) -> str:
    return base64.b64encode(bits.to_bytes(size, "little")).decode().rstrip("=")


def _decode(text: str, digits: int, name: str) -> int:
    if not re.fullmatch(f"[A-Za-z0-9+/]{{{digits}}}", text):
        raise ParseError(f"{checks.brief(text)} is not a {name}, which is {digits} Base64 digits")
    padding = "=" * (-digits % 4)  # Base64 comes in groups of four digits.
    return int.from_bytes(base64.b64decode(text + padding), "little")
