"""The rules, as functions from one `State` to the next. They trust the plays they are given."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from plyboard.chess_football.pitch import (
    AREAS,
    COORDS,
    INDEX,
    LINES,
    PATTERNS,
    RIVAL,
    WIDTH,
    mask_of,
    reach,
    squares_of,
)
from plyboard.core import checks

MAX_ACTION_POINTS = 5
"""The most action points of a turn."""
MAX_GOALS = 10
"""The most goals that a match may be played to."""
EMPTY = "."
PIECES = {"k": "king", "q": "queen", "r": "rook", "b": "bishop", "n": "knight"}
KINGS = {"white": "K", "black": "k"}

LINE_UP = "RRBBKQNNrrbbkqnn"
SETUPS = {
    "classic": "A2 I2 D3 F3 E2 E6 C5 G5 A11 I11 D10 F10 E11 E7 C8 G8",
    "swapped": "A2 I2 D3 G5 E2 E6 C5 F3 A11 I11 D10 G8 E11 E7 C8 F10",
}
_SHOVES = (1, -1, WIDTH, -WIDTH)
_DROPS = (WIDTH, -WIDTH, 1, -1, WIDTH + 1, -WIDTH - 1, 1 - WIDTH, WIDTH - 1)

Play = tuple[str, int, int]
"""`"move"`, `"pass"` or `"end"`, with an origin and a target."""
END: Play = ("end", 0, 0)


@dataclass(frozen=True, slots=True)
class Rules:
    """What is agreed before a match."""

    action_points: int = 5
    goals: int = 3
    offside: bool = False
    setup: str = "classic"

    def __post_init__(self) -> None:
        checks.whole_number("action_points", self.action_points, 1, MAX_ACTION_POINTS)
        checks.whole_number("goals", self.goals, 1, MAX_GOALS)
        checks.flag("offside", self.offside)
        checks.one_of("setup", self.setup, SETUPS)


class State(NamedTuple):
    """Everything about one moment of a match. `us` are the squares of the side to play."""

    cells: str  # A letter for each square, in capitals for White.
    us: int
    them: int
    moved: int
    ball: int
    held: bool
    points: int
    blocked: str | None  # The side whose king may not be passed to.
    must_release: str | None
    side: str
    number: int
    score: tuple[int, int]
    rules: Rules

    @property
    def has_ball(self) -> bool:
        """Whether the side to play holds the ball."""
        return self.held and bool(self.us >> self.ball & 1)

    @property
    def is_over(self) -> bool:
        """Whether a side has the goals that win."""
        return self.rules.goals in self.score

    def kind(self, at: int) -> str:
        """The small letter of the piece on a square."""
        return self.cells[at].lower()

    def owner(self, at: int) -> str:
        """The side of the piece on a square."""
        return "white" if self.cells[at].isupper() else "black"

    def king(self, side: str) -> int:
        """The square of a side's king."""
        return self.cells.index(KINGS[side])


def arrange(pieces: Mapping[int, str], side: str, ball: int, rules: Rules) -> State:
    """The first turn of a match with these pieces. Whoever stands on the ball holds it."""
    cells = "".join(pieces.get(at, EMPTY) for at in range(12 * WIDTH))
    us = mask_of(at for at, letter in pieces.items() if letter.isupper() == (side == "white"))
    them, held = mask_of(pieces) ^ us, ball in pieces
    return State(
        cells, us, them, 0, ball, held, rules.action_points, None, None, side, 1, (0, 0), rules
    )


def line_up(setup: str) -> dict[int, str]:
    """The pieces at a kick-off, by square."""
    return {INDEX[name]: piece for name, piece in zip(SETUPS[setup].split(), LINE_UP, strict=True)}


def kick_off(side: str, rules: Rules) -> State:
    """The line-up, with the ball at the feet of a side's queen."""
    return arrange(line_up(rules.setup), side, INDEX["E6" if side == "white" else "E7"], rules)


def move_targets(state: State, at: int) -> int:
    """Where the piece on a square can go, whoever has the turn and whether or not it has moved."""
    letter, taken, ball = state.cells[at], state.us | state.them, state.ball
    kind, area = letter.lower(), AREAS["white" if letter < "a" else "black"]
    seen = reach(kind, at, taken) & (area if kind == "k" else ~area)
    if state.held and seen >> ball & 1:
        victim = state.cells[ball]
        if (victim < "a") != (letter < "a") and victim not in "Kk" and shove(state, at) is not None:
            return seen & ~taken | 1 << ball
    return seen & ~taken


def pass_targets(state: State, at: int) -> int:
    """Where the piece on a square could aim, if it had the ball and the turn."""
    targets, side = PATTERNS[state.kind(at), at], state.owner(at)
    return targets & ~(1 << state.king(side)) if state.blocked == side else targets


def shove(state: State, tackler: int) -> int | None:
    """Where a tackle from a square sends the holder, if there is room."""
    return _first_free((state.us | state.them) ^ 1 << tackler, state.ball, _SHOVES)


def plays(state: State) -> Iterator[Play]:
    """Every move, then every pass, then the end of the turn."""
    for origin in squares_of(state.us & ~state.moved):
        for target in squares_of(move_targets(state, origin)):
            yield "move", origin, target
    if state.has_ball:
        for target in squares_of(pass_targets(state, state.ball)):
            yield "pass", state.ball, target
    yield END


def touch(state: State, play: Play) -> tuple[State, str]:
    """The state straight after a play, and what it was. With no points left, the turn must end."""
    verb, origin, target = play
    if verb == "move":
        return _move(state, origin, target)
    if verb == "pass":
        return _pass(state, origin, target)
    return state._replace(points=0), "end"


def end_turn(state: State) -> tuple[State, str | None]:
    """The other side's turn, and `"release"` or `"offside"` if one of those came first."""
    cells, us, them, _, ball, held, _, blocked, must_release, side, number, score, rules = state
    rival, sequel = RIVAL[side], None
    if held and cells[ball] == KINGS[side]:
        if must_release == side:
            drop = _first_free(us | them, ball, _DROPS)
            ball, held = ball if drop is None else drop, False
            must_release, blocked, sequel = None, side, "release"
        else:
            must_release = side
    else:
        must_release = _unless(side, must_release)
        if rules.offside and held and (us & AREAS[rival]) >> ball & 1:
            ball, blocked, sequel = state.king(rival), _unless(side, blocked), "offside"
    after = State(
        cells, them, us, 0, ball, held, rules.action_points, blocked,
        must_release, rival, number + 1, score, rules,
    )  # fmt: skip
    return after, sequel


def count_goal(state: State) -> State:
    """From a ball in the net, and the beaten side to play, to its kick-off or the match's end."""
    white, black = state.score
    score = (white + 1, black) if state.side == "black" else (white, black + 1)
    if state.rules.goals not in score:
        state = kick_off(state.side, state.rules)
    return state._replace(score=score)


def advance(state: State, play: Play) -> State:
    """The state after a play and all that follows from it."""
    state, event = touch(state, play)
    if not state.points:
        state, _ = end_turn(state)
    return count_goal(state) if event == "goal" else state


def _move(state: State, origin: int, target: int) -> tuple[State, str]:
    (
        cells,
        us,
        them,
        moved,
        ball,
        held,
        points,
        blocked,
        must_release,
        side,
        number,
        score,
        rules,
    ) = state
    event, letter, victim = "move", cells[origin], cells[target]
    cells = _put(_put(cells, origin, EMPTY), target, letter)
    if victim != EMPTY and (aside := shove(state, origin)) is not None:
        cells, them, event = _put(cells, aside, victim), them ^ 1 << target | 1 << aside, "tackle"
        blocked = _unless(RIVAL[side], blocked)
    elif held:
        ball = target if ball == origin else ball
    elif ball in LINES[origin, target]:
        ball, held, blocked = target, True, _unless(RIVAL[side], blocked)
    points -= 1
    if points == 1 and must_release == side and held and cells[ball] == KINGS[side]:
        points = 0
    after = State(
        cells, us ^ 1 << origin | 1 << target, them, moved | 1 << target, ball, held, points,
        blocked, must_release, side, number, score, rules,
    )  # fmt: skip
    return after, event


def _pass(state: State, origin: int, target: int) -> tuple[State, str]:
    for at in LINES[origin, target]:
        if state.them >> at & 1:
            caught, blocked = state.kind(at) != "k", _unless(state.side, state.blocked)
            after = state._replace(ball=at, held=caught, points=0, blocked=blocked)
            return after, "interception" if caught else "goal"
    after = state._replace(ball=target, held=state.cells[target] != EMPTY, points=state.points - 1)
    if state.kind(origin) == "k":
        must_release = _unless(state.side, state.must_release)
        after = after._replace(blocked=state.side, must_release=must_release)
    return after, "pass"


def _put(cells: str, at: int, letter: str) -> str:
    return f"{cells[:at]}{letter}{cells[at + 1 :]}"


def _unless(side: str, flag: str | None) -> str | None:
    """A flag, cleared if it names that side."""
    return None if flag == side else flag


def _first_free(taken: int, at: int, steps: tuple[int, ...]) -> int | None:
    for step in steps:
        if at + step in COORDS and not taken >> at + step & 1:
            return at + step
    return None
