"""Whether a play is legal, and if not, why."""

from plyboard.chess_football.engine import END, PIECES, Play, State, move_targets, pass_targets
from plyboard.chess_football.move import MOVES
from plyboard.chess_football.pitch import AREAS, LINES, NAMES, PATTERNS
from plyboard.errors import IllegalMoveError


def refusal(state: State, play: Play) -> IllegalMoveError | None:
    """The reason to refuse a play, or `None`."""
    if state.is_over:
        return IllegalMoveError("the game is over", "game-over")
    if play == END or not (cause := _cause(state, *play)):
        return None
    reason, words = cause
    return IllegalMoveError(f"{MOVES[play]} is illegal: {words}", reason)


def _cause(state: State, verb: str, origin: int, target: int) -> tuple[str, str] | None:
    if not (state.us | state.them) >> origin & 1:
        return "no-piece", f"there is no piece on {NAMES[origin]}"
    piece = f"the {PIECES[state.kind(origin)]} on {NAMES[origin]}"
    if state.them >> origin & 1:
        return "not-your-piece", f"{piece} is {state.owner(origin)}'s, and {state.side} is to play"
    if verb == "pass" and not (state.held and state.ball == origin):
        return "no-ball", f"{piece} does not hold the ball"
    if verb == "move" and state.moved >> origin & 1:
        return "already-moved", f"{piece} has moved in this turn already"
    if not PATTERNS[state.kind(origin), origin] >> target & 1:
        return "wrong-movement", f"{piece} has no line to {NAMES[target]}"
    if (pass_targets if verb == "pass" else move_targets)(state, origin) >> target & 1:
        return None
    if verb == "pass":
        return "keeper-blocked", "the king may not be passed to until a rival has touched the ball"
    return _obstacle(state, origin, target)


def _obstacle(state: State, origin: int, target: int) -> tuple[str, str]:
    """What stops a piece that moves along one of its own lines."""
    for at in LINES[origin, target][:-1]:
        if (state.us | state.them) >> at & 1:
            return "blocked", f"the {PIECES[state.kind(at)]} on {NAMES[at]} is in the way"
    is_king, in_area = state.kind(origin) == "k", AREAS[state.side] >> target & 1
    if is_king and not in_area:
        return "king-outside-area", "the king must stay in its area"
    if in_area and not is_king:
        return "own-area", "only the king may stop in its own area"
    if not (state.held and state.ball == target and state.them >> target & 1):
        return "occupied", f"{NAMES[target]} is taken, and only a rival with the ball is tackled"
    if state.kind(target) == "k":
        return "tackles-king", "a king cannot be tackled"
    return "no-room", f"there is no free square beside {NAMES[target]} for the tackled piece"
