"""Position text: the checkers as Sugoroku writes them, then fields for the rest of the state."""

import re
from collections.abc import Iterator

from plyboard.backgammon.engine.dice import write_dice
from plyboard.backgammon.engine.match import Ending
from plyboard.backgammon.engine.sides import (
    BLACK,
    NAMED_SLOTS,
    PLAYERS,
    WHITE,
    Side,
    with_rest_off,
    write_checkers,
)
from plyboard.backgammon.engine.state import PHASES, Phase, State
from plyboard.backgammon.notation.setup import Setup
from plyboard.backgammon.variants import SWITCHES, TOP_POINT, Rules, Variant
from plyboard.core.checks import brief, listed, one_of
from plyboard.errors import ParseError

_STACK = r"\d\d?:\d\d?"
_PLAYER = f"(?:{'|'.join(PLAYERS)})"
_SWITCH = f"(?:{'|'.join(SWITCHES)})"
# Each field has a pattern, and an example for the error.
_FIELDS = {
    **dict.fromkeys(PLAYERS, (rf"({_STACK}(,{_STACK})*)?", "24:2,13:5")),
    **dict.fromkeys(NAMED_SLOTS, (r"\d\d?,\d\d?", "1,0")),
    "turn": (_PLAYER, "black"),
    "phase": ("|".join(PHASES), "opening"),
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
_SPACED_COMMA = re.compile(r",\s+(?=\w+\b(?!=))")
"""A comma with space after it, where a value goes on and no new field begins."""


def write(state: State) -> str:
    """The checkers, and each other field that does not have its default."""
    return " ".join([write_checkers(state.sides), *_unusual_fields(state)])


def read(text: str, variant: Variant, seat: int = WHITE) -> Setup:
    """What position text says. `seat` is on roll unless the text names a side."""
    fields = _fields(text)
    cube, _, owner = fields.get("cube", "1").partition(",")
    whites_score, blacks_score = map(int, fields.get("score", "0,0").split(","))
    return Setup(
        sides=(_side(fields, WHITE, variant), _side(fields, BLACK, variant)),
        seat=PLAYERS.index(fields.get("turn", PLAYERS[seat])),
        phase=_phase(fields),
        dice=tuple(map(int, fields.get("dice", ""))),
        cube=int(cube),
        owner=_seat(owner),
        score=(whites_score, blacks_score),
        is_crawford=fields.get("crawford") == "on",
        turns=int(fields.get("turns", 0)),
        ending=_ending(fields["ending"]) if "ending" in fields else None,
        rules=_rules(fields),
    )


def _unusual_fields(state: State) -> Iterator[str]:
    match, rules, usual = state.match, state.match.rules, Rules()
    if state.seat == BLACK:
        yield "turn=black"
    if state.phase not in ("before-roll", "playing", "over"):  # The other fields imply these.
        yield f"phase={state.phase}"
    if state.dice:
        yield f"dice={write_dice(state.dice)}"
    if match.owner_name:
        yield f"cube={match.cube},{match.owner_name}"
    elif match.cube != 1:
        yield f"cube={match.cube}"
    if any(match.score):
        yield f"score={match.score[WHITE]},{match.score[BLACK]}"
    if match.is_crawford:
        yield "crawford=on"
    if state.turns:
        yield f"turns={state.turns}"
    if rules.points != usual.points:
        yield f"points={rules.points}"
    if _switches(rules) != _switches(usual):
        yield f"rules={_switches(rules)}"
    if rules.cube_limit != usual.cube_limit:
        yield f"cube_limit={rules.cube_limit}"
    if match.ending:
        yield f"ending={match.status.winner or 'none'},{match.ending.reason}"


def _switches(rules: Rules) -> str:
    return ",".join(name for name in SWITCHES if getattr(rules, name))


def _fields(text: str) -> dict[str, str]:
    """The value of each field that a text gives, which is sure to fit the field's pattern."""
    fields: dict[str, str] = {}
    for word in _SPACED_COMMA.sub(",", text.lower()).split():
        name, equals, value = word.partition("=")
        if name not in _FIELDS or not equals:
            raise ParseError(f"{brief(word)} is not a field of a position: {listed(_FIELDS)}")
        if name in fields:
            raise ParseError(f"the position gives {name} twice")
        pattern, example = _FIELDS[name]
        if not re.fullmatch(pattern, value, re.ASCII):
            raise ParseError(f"cannot read {brief(word)}; write it like {name}={example}")
        fields[name] = value
    for player in PLAYERS:
        if player not in fields:
            raise ParseError(f"the position has no field {player}=")
    return fields


def _side(fields: dict[str, str], seat: int, variant: Variant) -> Side:
    player = PLAYERS[seat]
    counts: dict[int, int] = {}
    for stack in filter(None, fields[player].split(",")):
        point, count = map(int, stack.split(":"))
        if not 1 <= point <= TOP_POINT:
            raise ParseError(f"{player} has a stack on {point}; points run from 1 to {TOP_POINT}")
        if point in counts:
            raise ParseError(f"{player} has two stacks on point {point}")
        counts[point] = count
    for name, slot in NAMED_SLOTS.items():
        if name in fields:
            counts[slot] = int(fields[name].split(",")[seat])
    return with_rest_off(counts, variant)


def _phase(fields: dict[str, str]) -> Phase:
    if "phase" in fields:
        return one_of("phase", fields["phase"], PHASES)
    if "dice" in fields:
        return "playing"
    return "over" if "ending" in fields else "before-roll"


def _seat(name: str) -> int | None:
    return PLAYERS.index(name) if name in PLAYERS else None


def _ending(value: str) -> Ending:
    winner, reason = value.split(",")
    return Ending(_seat(winner), reason)


def _rules(fields: dict[str, str]) -> dict[str, int | bool]:
    numbers: tuple[str, ...] = ("points", "cube_limit")
    rules = {name: int(fields[name]) for name in numbers if name in fields}
    if "rules" in fields:
        switched_on = fields["rules"].split(",")
        rules |= {name: name in switched_on for name in SWITCHES}
    return rules
