"""From phase to phase: what may be done in each, and what follows."""

from plyboard.backgammon.engine.dice import OPENINGS, ROLL_TEXTS, ROLLS, Dice, high_first
from plyboard.backgammon.engine.ending import finish, kind_of_loss, winner_by_bearing_off
from plyboard.backgammon.engine.move import ANSWERS, Move, Play
from plyboard.backgammon.engine.plays import legal_plays, sides_after
from plyboard.backgammon.engine.sides import BLACK, OFF, PLAYERS, WHITE
from plyboard.backgammon.engine.state import State, in_phase, white_first


def legal_moves(state: State) -> tuple[Move, ...]:
    """The plays, the rolls or the words that the phase allows."""
    match, phase = state.match, state.phase
    if phase == "playing":
        return legal_plays(state)
    if phase == "before-roll":
        return ("roll", "double") if match.may_double[state.seat] else ("roll",)
    if phase == "rolling":
        return ROLL_TEXTS[match.variant.dice]
    if phase == "opening":
        return tuple(OPENINGS)
    if phase == "double-offered" and not match.beaver_ban():
        return ANSWERS
    return () if phase == "over" else ("take", "drop")


def due_roll(state: State, move: object) -> Dice | None:
    """The dice of a move, written in any order, if it is a roll and one is due."""
    if state.phase != "rolling" or not isinstance(move, str):
        return None
    rolls = ROLLS[state.match.variant.dice]
    return rolls.get(move) or rolls.get("".join(sorted(move, reverse=True)))


def make(state: State, move: Move) -> State:
    """The state after one of `legal_moves`."""
    if isinstance(move, Play):
        return _play(state, move)
    if state.phase == "opening":
        return _open(state, *OPENINGS[move])
    if state.phase == "rolling":
        return in_phase(state, "playing", ROLLS[state.match.variant.dice][move])
    if move == "roll":
        return in_phase(state, "rolling")
    if move == "double":
        return in_phase(state, "double-offered")
    if move == "drop":
        return finish(state, 1 - PLAYERS.index(state.turn), "drop")
    # A beaver takes the double and offers another, and the cube stays with whoever was doubled.
    doubled = state.match.doubled(owner=1 - state.seat)
    return in_phase(state, "beaver-offered" if move == "beaver" else "before-roll", match=doubled)


def _open(state: State, white_die: int, black_die: int) -> State:
    if white_die == black_die:
        return in_phase(state, "opening")
    seat = WHITE if white_die > black_die else BLACK
    if state.variant.opening == "roll-off":
        dice = high_first((white_die, black_die))
        return State(state.match, state.sides, seat, "playing", dice, turns=0)
    return State(state.match, state.sides, seat, "before-roll", (), turns=0)


def _play(state: State, play: Play) -> State:
    variant, seat = state.match.variant, state.seat
    mine, theirs = sides = sides_after(state, play)
    has_borne_off = mine[OFF] == variant.checkers
    # The last checker ends the game in mid-turn, so that turn is not counted.
    turns = state.turns if has_borne_off else state.turns + 1
    after = State(state.match, white_first(seat, sides), 1 - seat, "before-roll", (), turns)
    if has_borne_off:
        winner = winner_by_bearing_off(variant, seat)
        return finish(after, winner, "bear-off", kind_of_loss(variant, theirs))
    if variant.draw_after and turns >= len(PLAYERS) * variant.draw_after:
        return finish(after, None, "draw", end_reason="turn-limit")
    return after
