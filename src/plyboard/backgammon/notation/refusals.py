"""The words in which a move is refused."""

from collections.abc import Sequence

from plyboard.backgammon.engine.dice import Dice, dice_to_play, without, write_dice
from plyboard.backgammon.engine.match import CubeBan, Match
from plyboard.backgammon.engine.move import ANSWERS, WORDS, Hop, Steps, point_name
from plyboard.backgammon.engine.plays import must_dice, routes, sides_after
from plyboard.backgammon.engine.sides import BAR, CLOSED, HOME, OFF, facing, rearmost, waiting
from plyboard.backgammon.engine.squares import coords_of
from plyboard.backgammon.engine.state import CHANCE_PHASES, State, on_roll, roller_first
from plyboard.backgammon.engine.steps import steps_of, unspent
from plyboard.core.checks import brief
from plyboard.errors import IllegalMoveError
from plyboard.rules.refusals import reworded


def unreadable(text: object) -> IllegalMoveError:
    """The refusal of a text that spells no move at all."""
    message = f"cannot read {brief(text)}; write a play such as '24/18 13/11', or 'roll'"
    return IllegalMoveError(message, "unreadable")


def out_of_phase(state: State, what: str) -> IllegalMoveError:
    """The refusal of something whose time has not come, or has passed."""
    if state.phase == "over":
        return IllegalMoveError("the game is over", "game-over")
    due = {
        "opening": "the opening throw is due",
        "rolling": f"the dice of {on_roll(state)} are due",
        "before-roll": f"{state.turn} has yet to roll",
        "playing": f"{state.turn} has {write_dice(state.dice)} to play",
        "double-offered": f"{state.turn} has to answer the double",
        "beaver-offered": f"{state.turn} has to take or drop the beaver",
    }
    return IllegalMoveError(f"it is not the time for {what}: {due[state.phase]}", "wrong-phase")


def of_cube(match: Match, ban: CubeBan) -> IllegalMoveError:
    """The refusal of a double or a beaver."""
    messages = {
        "no-cube": "this match is played without the cube",
        "crawford": "nobody may double in the Crawford game",
        "cube-owned": f"{match.owner_name} owns the cube",
        "cube-limit": f"the cube may not pass {match.rules.cube_limit}",
        "dead-cube": "the cube is dead: this game decides the match",
        "no-beaver": "this match is played without beavers",
    }
    return IllegalMoveError(messages[ban], ban)


def of_word_or_dice(state: State, move: object) -> IllegalMoveError:
    """Why something that is no play is not among the legal moves."""
    match, phase = state.match, state.phase
    if isinstance(move, str) and move.isascii() and move.isdigit():
        return _of_dice(state, move)
    if not isinstance(move, str) or move not in WORDS:
        message = f"{brief(move)} is not a backgammon move; parse_move reads text"
        return IllegalMoveError(message, "unreadable")
    if move == "double" and phase == "before-roll" and (ban := match.double_ban(state.seat)):
        return of_cube(match, ban)
    if move == "beaver" and phase == "double-offered" and (ban := match.beaver_ban()):
        return of_cube(match, ban)
    if move in ANSWERS and phase in ("before-roll", "playing"):
        return IllegalMoveError("there is no double to answer", "no-double")
    return out_of_phase(state, repr(move))


def incomplete(state: State, dice_played: int) -> IllegalMoveError:
    """The refusal of a play that is possible as far as it goes."""
    must, roll = must_dice(state), write_dice(state.dice)
    if dice_played >= len(must):
        larger = "die" if len(must) == 1 else "dice"
        message = f"not all of {roll} can be played, so the larger {larger} must be"
        return IllegalMoveError(f"{message}: {write_dice(must)}", "larger-die")
    if len(must) == 1:
        return IllegalMoveError(f"the {must[0]} of {roll} can be played, so it must", "unused-dice")
    amount = "both dice" if len(must) == 2 and must == state.dice else f"{len(must)} dice"
    return IllegalMoveError(f"{amount} of {roll} can be played, so they must", "unused-dice")


def of_hops(state: State, hops: Sequence[Hop]) -> IllegalMoveError:
    """For hops that no dice make: the fault of the first, from the rear, that cannot be added."""
    variant, sides = state.variant, roller_first(state)
    dice, ordered = dice_to_play(variant, state.dice), sorted(hops, reverse=True)
    made: Steps = ()
    for count, hop in enumerate(ordered[:-1], 1):
        ways = list(routes(variant, sides, dice, ordered[:count]))
        if not ways:
            return _of_hop(state, made, hop)
        made = min(ways, key=len)
    return _of_hop(state, made, ordered[-1])


def of_step(state: State, made: Steps, start: int, end: int) -> IllegalMoveError:
    """Why a half-played turn cannot go on with one die from one point to another."""
    sides, dice = sides_after(state, made), _unspent_roll(state, made)
    possible = (step for die in dice for step in steps_of(state.variant, *sides, die))
    if any((step.start, step.end) == (start, end) for step in possible):
        return incomplete(state, len(made) + 1)
    if dice and start - end > max(dice):
        coords = coords_of(state.variant, state.seat)
        message = f"no die moves {start - end} points"
        return IllegalMoveError(message, "no-die", piece=coords[start], target=coords[end])
    return _of_hop(state, made, (start, end))


def of_half_turn(state: State, made: Steps, hop: Hop) -> IllegalMoveError:
    """Why a half-played turn cannot go on with a hop, by one die or several."""
    ways = routes(state.variant, sides_after(state, made), _unspent_roll(state, made), [hop])
    way = next(ways, None)
    if way is None:
        return _of_hop(state, made, hop)
    error = incomplete(state, len(made) + len(way))
    origin, target = (coords_of(state.variant, state.seat)[point] for point in hop)
    return reworded(error, str(error), piece=origin, target=target)


def ambiguous_hits(state: State, hop: Hop, ways: Sequence[Steps]) -> IllegalMoveError:
    """The refusal of a hop whose ways hit different blots, so that only the player can choose."""
    (start, end), coords = hop, coords_of(state.variant, state.seat)
    return IllegalMoveError(
        f"{point_name(start)}/{point_name(end)} hits either way; move one die at a time",
        "choose-route",
        piece=coords[start],
        target=coords[end],
        required=sorted({coords[way[0].end] for way in ways}),
    )


def _of_dice(state: State, digits: str) -> IllegalMoveError:
    if state.phase not in CHANCE_PHASES:
        return out_of_phase(state, "dice")
    count = 2 if state.phase == "opening" else state.variant.dice
    return IllegalMoveError(
        f"{brief(digits)} is not a roll of {count} dice from 1 to 6", "bad-dice"
    )


def _of_hop(state: State, made: Steps, hop: Hop) -> IllegalMoveError:
    """Why the dice that are left after some steps cannot make a hop."""
    start, end = hop
    mine, theirs = sides_after(state, made)
    foes, dice = facing(state.variant, theirs), _unspent_roll(state, made)
    stops = _stops(start, end, dice)
    outside_home = sum(mine[HOME + 1 :])
    others_outside_home = outside_home - 1 if start > HOME else outside_home
    required: list[int] = []  # The points whose checkers must move first.
    closed: list[int] = []
    if end >= start:
        reason, cause = "backwards", "checkers move to lower points"
    elif mine[BAR] and start != BAR:
        reason, cause = "bar-first", "the checker on the bar must enter first"
        required = [BAR]
    elif not (waiting(mine) if start == BAR else mine[start]):
        place = "the bar" if start == BAR else f"point {start}"
        reason, cause = "no-checker", f"you have no checker on {place}"
    elif not dice:
        reason, cause = "no-die", "all the dice are used"
    elif not stops:
        reason, cause = "no-die", f"it does not fit the dice to play, {write_dice(dice)}"
    elif end == OFF and others_outside_home:
        reason, cause = "not-home", "all your checkers must be home before one is borne off"
        required = [point for point in range(HOME + 1, BAR + 1) if mine[point]]
    elif foes[end] >= CLOSED:
        closed = [end]
        reason, cause = "closed-point", _closed_points(closed)
    elif closed := [point for point in stops if foes[point] >= CLOSED]:
        reason, cause = "closed-point", _closed_points(closed)
    elif end == OFF:
        reason = "not-highest"
        cause = f"a larger die bears off only from your highest point, {rearmost(mine)}"
        required = [rearmost(mine)]
    else:
        reason = "held"
        cause = f"no checker may land on {state.variant.hold_below} or lower until all have entered"
    coords = coords_of(state.variant, state.seat)
    return IllegalMoveError(
        f"{point_name(start)}/{point_name(end)}: {cause}",
        reason,
        piece=coords[start],
        target=coords[end],
        blocker=[coords[point] for point in closed],
        required=[coords[point] for point in required],
    )


def _unspent_roll(state: State, made: Steps) -> Dice:
    """What some steps leave of the roll, whether or not it can be played."""
    return unspent(dice_to_play(state.variant, state.dice), made)


def _stops(start: int, end: int, dice: Dice) -> list[int]:
    """The points on which a checker could land on its way, if the board were empty."""
    stops: set[int] = set()
    for die in set(dice):
        stop = max(start - die, OFF)
        if stop == end:
            stops.add(end)
        elif stop > end and (later := _stops(stop, end, without(dice, die))):
            stops.update((stop, *later))
    return sorted(stops, reverse=True)


def _closed_points(points: list[int]) -> str:
    named = " and ".join(map(str, points))
    return f"points {named} are closed" if len(points) > 1 else f"point {named} is closed"
