"""A position as one line of text, and the check that a position makes sense."""

import re
from collections.abc import Mapping

from plyboard.chess_football.engine import EMPTY, KINGS, PIECES, Rules, State, arrange
from plyboard.chess_football.pitch import (
    AREAS,
    NAMES,
    PLAYERS,
    WIDTH,
    index_of,
    mask_of,
    squares_of,
)
from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.game.saves import reading

MAX_TEXT = 1000
"""The most characters of a position's text."""
MAX_TEAM = 16
"""The most pieces of one side."""
MAX_TURN_NUMBER = 10**9
"""The highest number of a start's turn."""

_SIDES = {"w": "white", "b": "black"}
_FLAGS = {**_SIDES, "-": None}


def write(state: State) -> str:
    """The pieces, turn, ball, points, moved pieces, two flags, score and turn number."""
    ranks = "/".join(state.cells[y * WIDTH :][:9] for y in reversed(range(12)))
    under_a_piece = not state.held and state.cells[state.ball] != EMPTY
    fields = (
        re.sub(r"\.+", lambda gap: str(len(gap[0])), ranks),
        state.side[0],
        NAMES[state.ball] + "*" * under_a_piece,
        state.points,
        ",".join(NAMES[at] for at in squares_of(state.moved)) or "-",
        (state.must_release or "-")[0],
        (state.blocked or "-")[0],
        "{}:{}".format(*state.score),
        state.number,
    )
    return " ".join(map(str, fields))


def parse(text: str, rules: Rules) -> State:
    """The state that `write` gave. The fields after the ball may be left out."""
    checks.instance("a position's text", text, str)
    with reading("the position"):
        if len(text) > MAX_TEXT:
            raise OptionError(f"it is over the limit of {MAX_TEXT:,} characters")
        given = text.lstrip("\ufeff").split()
        if not 3 <= len(given) <= 9:
            raise OptionError(
                f"it has {len(given)} fields, and needs 3 to 9: pieces, turn, ball..."
            )
        defaults = [str(rules.action_points), "-", "-", "-", "0:0", "1"][len(given) - 3 :]
        board, turn, ball, points, moved, release, blocked, score, number = given + defaults
        side = _SIDES[checks.one_of("turn", turn, _SIDES)]
        state = arrange(_pieces(board), side, index_of(ball.removesuffix("*")), rules)
        white, _, black = score.partition(":")
        return checked(
            state._replace(
                held=state.held and not ball.endswith("*"),
                points=_count("action points", points),
                moved=mask_of(map(index_of, moved.split(",") if moved != "-" else ())),
                must_release=_FLAGS[checks.one_of("release flag", release, _FLAGS)],
                blocked=_FLAGS[checks.one_of("block flag", blocked, _FLAGS)],
                score=(_count("score", white), _count("score", black)),
                number=_count("turn number", number),
            )
        )


def letter_of(name: object, side: object) -> str:
    """The letter of a piece that is named in words."""
    letters = {word: letter for letter, word in PIECES.items()}
    letter = letters[checks.one_of("piece", name, letters)]
    return letter.upper() if checks.one_of("side", side, PLAYERS) == "white" else letter


def checked(state: State) -> State:
    """The state, if the rules can be played from it."""
    for side in PLAYERS:
        if (kings := state.cells.count(KINGS[side])) != 1:
            raise OptionError(f"{side} has {kings} kings, and needs one")
        if not AREAS[side] >> state.king(side) & 1:
            raise OptionError(f"{side}'s king on {NAMES[state.king(side)]} is outside its area")
    if max(state.us.bit_count(), state.them.bit_count()) > MAX_TEAM:
        raise OptionError(f"a side has over {MAX_TEAM} pieces")
    if not state.held and state.kind(state.ball) not in (EMPTY, "k"):
        raise OptionError(f"the ball is loose under the piece on {NAMES[state.ball]}")
    for at in squares_of(state.moved & ~state.us):
        raise OptionError(f"{NAMES[at]} is marked as moved, and is no piece of the side to play")
    checks.whole_number("the start's action points", state.points, 1, state.rules.action_points)
    checks.whole_number("the turn number", state.number, 1, MAX_TURN_NUMBER)
    goals = state.rules.goals
    if max(state.score) > goals or min(state.score) == goals:
        raise OptionError("a match to {} cannot stand {}:{}".format(goals, *state.score))
    return state


def _pieces(board: str) -> Mapping[int, str]:
    ranks = re.sub("[1-9]", lambda gap: EMPTY * int(gap[0]), board).split("/")
    if len(ranks) != 12:
        raise OptionError(f"it has {len(ranks)} ranks, and needs 12")
    pieces: dict[int, str] = {}
    for y, rank in enumerate(reversed(ranks)):
        if not re.fullmatch("[KQRBNkqrbn.]{9}", rank):
            raise OptionError(f"rank {y + 1}, {checks.brief(rank)}, is not 9 squares of KQRBN")
        pieces |= {y * WIDTH + x: letter for x, letter in enumerate(rank) if letter != EMPTY}
    return pieces


def _count(name: str, text: str) -> int:
    if not re.fullmatch("[0-9]{1,10}", text):
        raise OptionError(f"the {name} cannot be {checks.brief(text)}")
    return int(text)
