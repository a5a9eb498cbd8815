"""From phase to phase: what may be done in each, what follows, and why the rest is refused."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from plyboard.backgammon import notation
from plyboard.backgammon.match import KINDS, GameResult, kind_of_loss, worst_loss
from plyboard.backgammon.move import Move, Play, write_dice
from plyboard.backgammon.moves import OPENINGS, ROLLS, apply
from plyboard.backgammon.sides import OFF, PLAYERS, Sides, starting_sides
from plyboard.backgammon.text import write_checkers
from plyboard.core import checks
from plyboard.errors import IllegalMoveError
from plyboard.rules import Action
from plyboard.rules.action import AGREE_DRAW, RESIGN
from plyboard.rules.defaults import MAX_MOVE_TEXT

if TYPE_CHECKING:
    from plyboard.backgammon.position import BackgammonPosition

CONCEDE = "concede"
UNCHECKED = "unchecked"
"""After the kind in a concession, it lifts the maximum, which real match files exceed."""

_WORDS = {
    spelling: word
    for word in ("roll", "double", "take", "drop", "beaver")
    for spelling in (word, f"{word}s")
}
_DICE = re.compile(r"[0-9](?:[-, ]{0,2}[0-9]){0,5}")


def choices(position: BackgammonPosition) -> Sequence[str]:
    """The legal moves of any phase but `playing`."""
    match, phase = position._match, position.phase
    if phase == "before-roll":
        may_double = match.rules.cube and not match.why_no_double(position._seat)
        return ("roll", "double") if may_double else ("roll",)
    if phase == "rolling":
        return tuple(ROLLS[match.variant.dice])
    if phase == "opening":
        return tuple(OPENINGS)
    if phase == "double-offered" and not match.why_no_beaver():
        return "take", "drop", "beaver"
    return () if phase == "over" else ("take", "drop")


def make(position: BackgammonPosition, move: Move) -> BackgammonPosition:
    """The position after a move that is known to be legal."""
    match, seat = position._match, position._seat
    if isinstance(move, Play):
        return _play(position, move)
    if position.phase == "opening":
        return _open(position, *OPENINGS[move])
    if position.phase == "rolling":
        return position._with("playing", ROLLS[match.variant.dice][move])
    if move == "roll":
        return position._with("rolling")
    if move == "double":
        return position._with("double-offered")
    if move == "drop":
        return _finish(position, 1 - PLAYERS.index(position.turn), "drop")
    # A beaver takes the double and offers another, and the cube stays with whoever was doubled.
    phase = "beaver-offered" if move == "beaver" else "before-roll"
    return position._with(phase, match=match.doubled(1 - seat))


def _open(position: BackgammonPosition, white: int, black: int) -> BackgammonPosition:
    if white == black:
        return position._with("opening")
    dice = (max(white, black), min(white, black)) if position.variant.opening == "roll-off" else ()
    phase = "playing" if dice else "before-roll"
    return type(position)(position._match, position._sides, int(black > white), phase, dice, 0)


def _play(position: BackgammonPosition, play: Play) -> BackgammonPosition:
    match, seat, variant = position._match, position._seat, position._match.variant
    mine, theirs = apply(variant, *position._own_first(), play)
    turns = position.turns + (mine[OFF] < variant.checkers)  # The last checker ends it mid-turn.
    sides: Sides = (theirs, mine) if seat else (mine, theirs)
    after = type(position)(match, sides, 1 - seat, "before-roll", (), turns)
    if mine[OFF] == variant.checkers:
        winner = seat if variant.goal == "first-off" else 1 - seat
        return _finish(after, winner, "bear-off", kind_of_loss(variant, theirs))
    if 0 < 2 * variant.draw_after <= turns:
        return _finish(after, None, "draw", last_for="turn-limit")
    return after


def _finish(
    position: BackgammonPosition,
    winner: int | None,
    how: str,
    kind: str = "single",
    last_for: str | None = None,
) -> BackgammonPosition:
    """The end of the match if this game decides it, or else the opening of the next game."""
    match = position._match
    multiplier = match.multiplier(kind)
    result = GameResult(
        number=match.games + 1,
        winner=None if winner is None else PLAYERS[winner],
        how=how,
        kind=kind,
        multiplier=multiplier,
        cube=match.cube,
        points=0 if winner is None else multiplier * match.cube,
        turns=position.turns,
        checkers=write_checkers(position._sides),
    )
    match = match.scored(result, last_for)
    if match.ending:
        return position._with("over", match=match)
    return type(position)(match, starting_sides(match.variant), 0, "opening", (), 0)


def concessions(position: BackgammonPosition, seat: int) -> Sequence[str]:
    """The kinds that a side may concede, the largest last."""
    worst = worst_loss(position.variant, position._sides[seat], position._sides[1 - seat])
    return KINDS[: KINDS.index(worst) + 1]


def actions(position: BackgammonPosition, seat: int) -> Sequence[Action]:
    """Resigning, and conceding: by kind where the kinds differ in worth."""
    player = PLAYERS[seat]
    if position.phase == "over":
        return ()
    if position._match.multiplier("gammon") == 1:
        return Action(RESIGN, player), Action(CONCEDE, player)
    kinds = concessions(position, seat)
    return Action(RESIGN, player), *(Action(CONCEDE, player, (kind,)) for kind in kinds)


def act(position: BackgammonPosition, action: Action) -> BackgammonPosition | None:
    """The position after a concession, a resignation or an agreed draw."""
    name, args = checks.instance("action", action, Action).name, action.args
    if position.phase == "over":
        raise out_of_phase(position, name)
    if name == AGREE_DRAW and not args:
        return _finish(position, None, "draw", last_for="agreement")
    if action.player is None:
        return None
    seat = position._seat_of(action.player)
    kinds = concessions(position, seat)
    if name == RESIGN and len(args) <= 1:
        reason = str(args[0]) if args else "resignation"
        return _finish(position, 1 - seat, CONCEDE, kinds[-1], reason)
    if name != CONCEDE or args[1:] not in ((), (UNCHECKED,)):
        return None
    kind = checks.one_of("kind", args[0], KINDS) if args else kinds[-1]
    if kind not in kinds and not args[1:]:
        message = f"{action.player} can lose no more than a {kinds[-1]} here"
        raise IllegalMoveError(message, "concedes-too-much")
    return _finish(position, 1 - seat, CONCEDE, kind)


def parse(position: BackgammonPosition, text: str) -> Move:
    """The legal move that a text spells."""
    if len(text) > MAX_MOVE_TEXT:
        raise IllegalMoveError(f"{checks.brief(text)} is too long for a move", "unreadable")
    word = text.strip().lower()
    if word == "pass" and position.phase.endswith("offered"):
        return "drop"
    if _DICE.fullmatch(word):
        faces = re.findall("[0-9]", word)
        move = "".join(faces if position.phase == "opening" else sorted(faces, reverse=True))
    elif word in _WORDS:
        move = _WORDS[word]
    elif (hops := notation.read_hops(word)) is None:
        raise notation.unreadable(text)
    elif position.phase == "playing":
        return notation.find_play(position, hops)
    else:
        raise out_of_phase(position, "a play")
    if move not in position.legal_moves():
        raise refusal(position, move)
    return move


def refusal(position: BackgammonPosition, move: object) -> IllegalMoveError:
    """Why a move is not among the legal ones."""
    match, phase = position._match, position.phase
    if isinstance(move, Play):
        try:
            fitting = parse(position, str(move))
        except IllegalMoveError as error:
            return error
        return IllegalMoveError(f"{move} is a play of another position; here it is {fitting}")
    if isinstance(move, str) and move.isascii() and move.isdigit():
        if phase not in ("opening", "rolling"):
            return out_of_phase(position, "dice")
        count = 2 if phase == "opening" else match.variant.dice
        message = f"{checks.brief(move)} is not a roll of {count} dice from 1 to 6"
        return IllegalMoveError(message, "bad-dice")
    if not isinstance(move, str) or move not in _WORDS.values():
        message = f"{checks.brief(move)} is not a backgammon move; parse_move reads text"
        return IllegalMoveError(message, "unreadable")
    if (move, phase) == ("double", "before-roll") and (ban := match.why_no_double(position._seat)):
        return ban
    if (move, phase) == ("beaver", "double-offered") and (ban := match.why_no_beaver()):
        return ban
    if move in ("take", "drop", "beaver") and phase in ("before-roll", "playing"):
        return IllegalMoveError("there is no double to answer", "no-double")
    return out_of_phase(position, repr(move))


def out_of_phase(position: BackgammonPosition, what: str) -> IllegalMoveError:
    """The refusal of something whose time has not come, or has passed."""
    if position.phase == "over":
        return IllegalMoveError("the game is over", "game-over")
    due = {
        "opening": "the opening throw is due",
        "rolling": f"the dice of {position.on_roll} are due",
        "before-roll": f"{position.turn} has yet to roll",
        "playing": f"{position.turn} has {write_dice(position.dice)} to play",
        "double-offered": f"{position.turn} has to answer the double",
        "beaver-offered": f"{position.turn} has to take or drop the beaver",
    }
    return IllegalMoveError(f"it is not the time for {what}: {due[position.phase]}", "wrong-phase")
