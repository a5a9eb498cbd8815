"""The JSON states and actions of chess-football-engine, read and checked."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from plyboard.chess_football.engine.lines import KING
from plyboard.chess_football.engine.move import END, MOVES, PASSES, ChessFootballMove
from plyboard.chess_football.engine.pitch import COLS, NAMES, PLAYERS, ROWS, WIDTH, set_of
from plyboard.chess_football.engine.state import PIECES, State, arrange
from plyboard.chess_football.notation.snapshot import (
    MAX_HISTORY,
    Json,
    Snapshot,
    side_of_id,
    write_square,
)
from plyboard.chess_football.notation.validity import MAX_TURN_NUMBER, checked, letter_of
from plyboard.chess_football.variants import MAX_GOALS, USUAL_RULES, Rules, read_rules
from plyboard.core import checks
from plyboard.errors import IllegalMoveError, OptionError, PlyboardError
from plyboard.game.saves import reading

MAX_ID = 200
"""The most characters of a piece's id."""
MAX_TIME = 2**53
"""The largest timestamp of a history entry in a JSON state, in milliseconds."""

_EVENTS = ("move", "pass", "tackle", "goal", "interception", "offside")
_ID_OF_SWAPPED_SETUP = "white_bishop_6_4"  # A bishop starts on G5 in that setup alone.


def read_snapshot(given: object, options: Mapping[str, object]) -> Snapshot:
    """A state, checked. It holds few of its rules, so those not among `options` are inferred."""
    with reading("the chess-football state"):
        data = checks.mapping("it", given)
        squares, state = _read_pitch(data)
        state.score = _read_score(data.get("score"))
        kings = [piece_id for piece_id, at in squares.items() if state.kind_on(at) == KING]
        if blocked := _optional(data, "keeperBlockedId", kings):
            state.keeper_blocked = state.side_on(squares[blocked])
        state.must_release = _optional(data, "kingMustRelease", PLAYERS)
        history = _read_history(data.get("moveHistory"))
        last_move = None if data.get("lastMove") is None else _read_last_move(data["lastMove"])
        snapshot = Snapshot(state, squares, history, last_move)
        rules = read_rules(options, _likely_rules(snapshot, data.get("maxActionPoints")))
        # `checked` refuses counters that are missing, of another type or out of range.
        counters: Json = {
            "points_left": data.get("actionPoints"),
            "turn_number": data.get("turnNumber"),
        }
        state = checked(replace(state, rules=rules, **counters))
        if snapshot.has_uncounted_goal and state.is_over:
            raise OptionError(f"it has a goal after the end of a match to {rules.goals}")
        return replace(snapshot, state=state)


def read_action(snapshot: Snapshot, given: object) -> ChessFootballMove:
    """The move, legal or not, of `{"type", "pieceId", "to"}`. A pass needs no `pieceId`."""
    try:
        action = checks.mapping("an action", given)
        kind = checks.one_of("action type", action.get("type"), ("move", "pass", "end_turn"))
        if kind == "end_turn":
            return END
        piece_id = action.get("pieceId")
        if kind == "pass" and piece_id is None:
            origin = snapshot.state.ball
        else:
            origin = snapshot.squares[checks.one_of("pieceId", piece_id, snapshot.squares)]
        moves = PASSES if kind == "pass" else MOVES
        return moves[origin][_read_square("to", action.get("to"))]
    except PlyboardError as error:
        raise IllegalMoveError(str(error), "unreadable") from None


def _read_pitch(data: Json) -> tuple[dict[str, int], State]:
    """The squares by id, and a state that has the pieces, the ball and the turn."""
    squares: dict[str, int] = {}
    letters: dict[int, str] = {}
    moved = []
    for number, given in enumerate(checks.instance("pieces", data.get("pieces"), list)):
        with reading(f"pieces[{number}]"):
            piece = checks.mapping("a piece", given)
            piece_id, at = _read_id("id", piece.get("id")), _read_square("pos", piece.get("pos"))
            if piece_id in squares or at in letters:
                repeated = f"{checks.brief(piece_id)} on {NAMES[at]}"
                raise OptionError(f"{repeated} repeats an id or a square")
            squares[piece_id] = at
            letters[at] = letter_of(piece.get("type"), piece.get("side"))
            if checks.flag("hasMovedThisTurn", piece.get("hasMovedThisTurn", False)):
                moved.append(at)
    ball = checks.mapping("ball", data.get("ball"))
    at, holder = _read_square("ball.pos", ball.get("pos")), _optional(ball, "holderId", squares)
    if holder is not None and squares[holder] != at:
        raise OptionError(f"the ball is on {NAMES[at]}, and its holder on {NAMES[squares[holder]]}")
    state = arrange(letters, checks.one_of("turn", data.get("turn"), PLAYERS), at, USUAL_RULES)
    state.is_held = holder is not None
    state.moved = set_of(moved)
    return squares, state


def _likely_rules(snapshot: Snapshot, action_points: Any) -> Rules:
    """The usual rules, but for those that the state itself contradicts."""
    events = [entry["type"] for entry in snapshot.history]
    most_goals = max(snapshot.state.score)
    # This is how `Snapshot.with_goal_counted` leaves a match that is finished.
    is_finished = events[-1:] == ["goal"] and snapshot.last_move is None and snapshot.is_ball_in_net
    if is_finished and most_goals:
        goals = most_goals
    elif most_goals < USUAL_RULES.goals:
        goals = USUAL_RULES.goals
    else:
        goals = MAX_GOALS
    return Rules(
        action_points=USUAL_RULES.action_points if action_points is None else action_points,
        goals=goals,
        offside="offside" in events,
        setup="swapped" if _ID_OF_SWAPPED_SETUP in snapshot.squares else "classic",
    )


def _read_score(given: object) -> tuple[int, int]:
    score = checks.mapping("score", given)
    white = checks.whole_number("score.white", score.get("white"), 0, MAX_GOALS)
    black = checks.whole_number("score.black", score.get("black"), 0, MAX_GOALS)
    return white, black


def _read_history(given: object) -> tuple[Json, ...]:
    entries = checks.instance("moveHistory", given, list)
    if len(entries) > MAX_HISTORY:
        raise OptionError(f"moveHistory is over the limit of {MAX_HISTORY} entries")
    return tuple(_read_entry(number, entry) for number, entry in enumerate(entries))


def _read_entry(number: int, given: object) -> Json:
    with reading(f"moveHistory[{number}]"):
        data = checks.mapping("an entry", given)
        turn_number = data.get("turnNumber")
        return _read_event(data) | {
            "pieceType": checks.one_of("pieceType", data.get("pieceType"), PIECES.values()),
            "pieceSide": checks.one_of("pieceSide", data.get("pieceSide"), PLAYERS),
            "turnNumber": checks.whole_number("turnNumber", turn_number, 1, MAX_TURN_NUMBER),
        }


def _read_last_move(given: object) -> Json:
    with reading("lastMove"):
        data = checks.mapping("it", given)
        return _read_event(data) | {"playerId": _read_id("playerId", data.get("playerId"))}


def _read_event(data: Json) -> Json:
    """The keys that `lastMove` and an entry of the history share."""
    ends = ("to",) if data.get("from") is None else ("from", "to")
    return {
        "type": checks.one_of("type", data.get("type"), _EVENTS),
        **{end: write_square(_read_square(end, data.get(end))) for end in ends},
        "at": checks.number("at", data.get("at"), 0, MAX_TIME),
    }


def _read_square(name: str, given: object) -> int:
    """The square of `{"x", "y"}`."""
    fields = checks.mapping(name, given)
    x = checks.whole_number(f"{name}.x", fields.get("x"), 0, COLS - 1)
    y = checks.whole_number(f"{name}.y", fields.get("y"), 0, ROWS - 1)
    return y * WIDTH + x


def _read_id(name: str, given: object) -> str:
    piece_id = checks.instance(name, given, str)
    if len(piece_id) > MAX_ID or side_of_id(piece_id) not in PLAYERS:
        raise OptionError(
            f"{name} must begin white_ or black_ and have at most {MAX_ID} characters, "
            f"unlike {checks.brief(piece_id)}"
        )
    return piece_id


def _optional(data: Json, key: str, choices: Collection[str]) -> str | None:
    return None if data.get(key) is None else checks.one_of(key, data[key], choices)
