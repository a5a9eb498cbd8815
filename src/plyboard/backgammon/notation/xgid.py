"""eXtreme Gammon's XGID, in which White is the bottom player.

Its board has a character for Black's bar, for each of White's points 1 to 24, and for White's bar.
`A` is one white checker, `B` two and so on, and small letters count Black's.
"""

import re
from string import ascii_lowercase, ascii_uppercase

from plyboard.backgammon.engine.dice import write_dice
from plyboard.backgammon.engine.sides import BAR, BLACK, WHITE, Sides, with_rest_off
from plyboard.backgammon.engine.state import Phase, State
from plyboard.backgammon.notation.gnu_ids import exponent_of, require_ids
from plyboard.backgammon.notation.setup import Setup
from plyboard.backgammon.variants import Variant
from plyboard.core import checks
from plyboard.errors import ParseError

PREFIX = "XGID="

_XGID = re.compile(
    rf"(?:{PREFIX})?(?P<board>[-a-oA-O]{{26}}):(?P<cube>\d\d?):(?P<owner>-1|[01]):(?P<turn>-?1)"
    r":(?P<dice>00|[1-6]{2}|[DBR]):(?P<white>\d{1,9}):(?P<black>\d{1,9}):(?P<flags>[0-3])"
    r":(?P<length>\d{1,5})(?::(?P<limit>\d\d?))?",
    re.ASCII,
)
_EXAMPLE = "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10"
_WHITE_COUNTS, _BLACK_COUNTS = "-" + ascii_uppercase, "-" + ascii_lowercase
_SIGNS = {WHITE: "1", BLACK: "-1", None: "0"}
_SEATS = {"1": WHITE, "-1": BLACK}
_USUAL_LIMIT = 10  # The exponent of the cube's limit, where an XGID has none.

# Without a roll, the field of the dice has one of these.
_NO_DICE, _DOUBLE, _BEAVER, _RACCOON = "00", "D", "B", "R"
_PHASES: dict[str, Phase] = {
    _NO_DICE: "before-roll",
    _DOUBLE: "double-offered",
    _BEAVER: "beaver-offered",
}
_PHASE_MARKS = {phase: mark for mark, phase in _PHASES.items()}

# The flags are a sum of these two in money play. In a match they are 1 for the Crawford game.
_JACOBY_FLAG, _BEAVER_FLAG = 1, 2
_CRAWFORD_FLAG = 1


def write(state: State) -> str:
    """The XGID, with its prefix."""
    require_ids(state.variant, state.sides)
    match = state.match
    # During a beaver, an XGID has the cube's value before the double.
    cube = match.cube // 2 if state.phase == "beaver-offered" else match.cube
    fields = (
        _write_board(state.sides),
        exponent_of(cube),
        _SIGNS[match.owner],
        _SIGNS[state.seat],
        write_dice(state.dice) or _PHASE_MARKS.get(state.phase, _NO_DICE),
        *match.score,
        _flags(state),
        match.rules.points,
        exponent_of(match.rules.cube_limit),
    )
    return PREFIX + ":".join(map(str, fields))


def read(text: str, variant: Variant) -> Setup:
    """What an XGID says."""
    require_ids(variant)
    found = _XGID.fullmatch(text)
    if found is None:
        raise ParseError(f"{checks.brief(text)} is not an XGID, such as {_EXAMPLE}")
    sides, dice = _read_board(found["board"], variant), found["dice"]
    if dice == _RACCOON:
        raise ParseError("the XGID has a raccoon, and raccoons are not played")
    seat, length, flags = _SEATS[found["turn"]], int(found["length"]), int(found["flags"])
    cube, owner = 2 ** int(found["cube"]), _SEATS.get(found["owner"])
    if dice == _BEAVER:  # The double is taken already, which the XGID's cube does not show.
        cube, owner = 2 * cube, 1 - seat
    is_money = length == 0
    return Setup(
        sides=sides,
        seat=seat,
        phase=_PHASES.get(dice, "playing"),
        dice=() if dice in _PHASES else tuple(map(int, dice)),
        cube=cube,
        owner=owner,
        score=(int(found["white"]), int(found["black"])),
        is_crawford=not is_money and flags == _CRAWFORD_FLAG,
        rules={
            "points": length,
            "cube": True,
            "gammons": True,
            "jacoby": is_money and bool(flags & _JACOBY_FLAG),
            "beaver": is_money and (bool(flags & _BEAVER_FLAG) or dice == _BEAVER),
            "cube_limit": 2 ** int(found["limit"] or _USUAL_LIMIT),
        },
    )


def _flags(state: State) -> int:
    rules = state.match.rules
    if rules.points:
        return _CRAWFORD_FLAG if state.match.is_crawford else 0
    return (_JACOBY_FLAG if rules.jacoby else 0) | (_BEAVER_FLAG if rules.beaver else 0)


def _write_board(sides: Sides) -> str:
    white, black = sides
    letters = ["-"] * (BAR + 1)
    for slot in range(1, BAR + 1):
        if white[slot]:
            letters[slot] = _WHITE_COUNTS[white[slot]]
        if black[slot]:
            letters[BAR - slot] = _BLACK_COUNTS[black[slot]]
    return "".join(letters)


def _read_board(letters: str, variant: Variant) -> Sides:
    blacks_bar, whites_bar = letters[0], letters[-1]
    if blacks_bar.isupper() or whites_bar.islower():
        raise ParseError("the XGID has checkers on the opponent's bar")
    white, black = {}, {}
    for place, letter in enumerate(letters):
        if letter.isupper():
            white[place] = _WHITE_COUNTS.index(letter)
        elif letter.islower():
            black[BAR - place] = _BLACK_COUNTS.index(letter)
    return with_rest_off(white, variant), with_rest_off(black, variant)
