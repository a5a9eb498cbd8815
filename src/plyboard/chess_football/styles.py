"""Three computer players that follow rules of thumb, each with a style that a person can learn."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from plyboard.chess_football.engine import END, Play, State, advance, move_targets, touch
from plyboard.chess_football.move import MOVES, ChessFootballMove
from plyboard.chess_football.pitch import INDEX, PITCH, RIVAL, WIDTH, squares_of, steps_apart
from plyboard.chess_football.position import ChessFootballPosition
from plyboard.chess_football.tactics import carries, clean_passes, handed_over, shot, takes
from plyboard.core import checks
from plyboard.game import Game

_HOMES = {"white": INDEX["E2"], "black": INDEX["E11"]}


@dataclass(frozen=True)
class Bot:
    """A deterministic player. Call it with a game for its next move, or ask it to `plan` a turn.

    `difficulty` is on the scale `beginner`, `intermediate`, `advanced`, `expert`. The badge is
    for a person who beats it.
    """

    id: str
    name: str
    description: str = field(repr=False)
    avatar: str = field(repr=False)
    difficulty: str = field(repr=False)
    badge_name: str = field(repr=False)
    badge_icon: str = field(repr=False)
    _ideas: Callable[[State], Iterator[Play]] = field(repr=False)

    def plan(self, position: ChessFootballPosition) -> tuple[ChessFootballMove, ...]:
        """Legal moves that finish the present turn; none once the match is over."""
        state = checks.instance("position", position, ChessFootballPosition)._state
        moves = []
        while state.side == position.turn and not state.is_over:
            play = next(chain(_essentials(state), self._ideas(state), _clearances(state)), END)
            moves.append(MOVES[play])
            state = advance(state, play)
        return tuple(moves)

    def __call__(self, game: Game[ChessFootballPosition]) -> ChessFootballMove | None:
        """The next move of its plan, or `None` when the game is over."""
        is_over = checks.instance("game", game, Game).status().is_over
        return None if is_over else self.plan(game.position)[0]

    @property
    def __name__(self) -> str:
        """What the arena calls it."""
        return self.name


# Each function below yields plays, best first, and the first play of all is the one made.


def _essentials(state: State) -> Iterator[Play]:
    """What all three do before their style has a say."""
    if goal := shot(state):
        yield goal
    if state.has_ball:
        if state.must_release == state.side and state.kind(state.ball) == "k":
            yield from _safe_passes(state, state.us)
            yield from _safe_passes(state, ~state.us)
            yield from _furthest(state, _passes(state, clean_passes(state)))
    elif state.held:
        yield from sorted(takes(state), key=lambda play: -_progress(state, play[1]))
        if shot(handed_over(state)):
            blocks_first = sorted(_moves(state), key=lambda play: state.kind(play[1]) == "k")
            yield from (p for p in blocks_first if not shot(handed_over(touch(state, p)[0])))


def _clearances(state: State) -> Iterator[Play]:
    """The last resort. A holder can be out of all reach, and sitting there would stop the match."""
    if state.has_ball and not (_has_passed(state) or state.moved >> state.ball & 1):
        yield from _safe_passes(state, PITCH, forward=True)
        yield from _furthest(state, _passes(state, clean_passes(state)))


def _direct(state: State) -> Iterator[Play]:
    if state.has_ball:
        yield from _runs(state)
        yield from _safe_passes(state, _knights(state), forward=True)
        yield from _safe_passes(state, state.us, forward=True)
    else:
        yield from _furthest(state, takes(state))
    for kinds in ("n", "q", "rb"):
        others = (p for p in _moves(state) if state.kind(p[1]) in kinds and p[1] != state.ball)
        yield from _closing_in(others, _HOMES[RIVAL[state.side]])


def _cautious(state: State) -> Iterator[Play]:
    if state.has_ball:
        yield from (play for play in _runs(state) if _is_safe(state, play))
        is_pressed = not _is_safe(state, END)
        if not _has_passed(state):
            yield from _safe_passes(state, _knights(state), forward=not is_pressed)
            yield from _safe_passes(state, state.us, forward=not is_pressed)
        if is_pressed:
            yield from (play for play in _carries(state) if _is_safe(state, play))
    else:
        yield from _furthest(state, takes(state))
    if state.moved.bit_count() < 2:
        yield from _closing_in(_moves(state), state.ball)


def _passing(state: State) -> Iterator[Play]:
    if state.has_ball:
        yield from _safe_passes(state, _knights(state), forward=True)
        yield from _runs(state)
        yield from _safe_passes(state, state.us, forward=True)
        yield from _safe_passes(state, ~state.us, forward=True)
    else:
        yield from _furthest(state, takes(state))
        yield from _closing_in(_moves(state), state.ball)


def _progress(state: State, at: int) -> int:
    """Minus the ranks between a square and the one on which the rival king starts."""
    return -abs(at // WIDTH - _HOMES[RIVAL[state.side]] // WIDTH)


def _furthest(state: State, plays: Iterable[Play]) -> list[Play]:
    goal = state.king(RIVAL[state.side])
    return sorted(plays, key=lambda p: (-_progress(state, p[2]), steps_apart(p[2], goal)))


def _has_passed(state: State) -> bool:
    return state.rules.action_points - state.points > state.moved.bit_count()


def _carries(state: State) -> list[Play]:
    return _furthest(state, (("move", state.ball, at) for at in squares_of(carries(state))))


def _runs(state: State) -> list[Play]:
    """The holder's moves forward, or to a square from which it can still shoot in this turn."""
    runs = _carries(state)
    scoring = [play for play in runs if state.points > 1 and shot(touch(state, play)[0])]
    return scoring or [p for p in runs if _progress(state, p[2]) > _progress(state, p[1])]


def _safe_passes(state: State, targets: int, *, forward: bool = False) -> Iterator[Play]:
    for play in _furthest(state, _passes(state, targets & clean_passes(state))):
        gains = _progress(state, play[2]) > _progress(state, play[1])
        if (gains or not forward) and _is_safe(state, play):
            yield play


def _is_safe(state: State, play: Play) -> bool:
    """Whether no rival's next move gets the ball after a play."""
    reply = handed_over(touch(state, play)[0])
    return not (reply.has_ball or any(takes(reply)))


def _closing_in(plays: Iterable[Play], aim: int) -> list[Play]:
    nearer = (play for play in plays if steps_apart(play[2], aim) < steps_apart(play[1], aim))
    return sorted(nearer, key=lambda play: steps_apart(play[2], aim))


def _moves(state: State) -> Iterator[Play]:
    for origin in squares_of(state.us & ~state.moved):
        yield from (("move", origin, at) for at in squares_of(move_targets(state, origin)))


def _passes(state: State, targets: int) -> Iterator[Play]:
    return (("pass", state.ball, at) for at in squares_of(targets))


def _knights(state: State) -> int:
    return sum(1 << at for at in squares_of(state.us) if state.kind(at) == "n")


BOTS = (
    Bot(
        "direct",
        "Route One",
        "Runs the ball straight at the goal, and sends the knights and the queen after it.",
        "🚀",
        "advanced",
        "Road Block",
        "shield",
        _direct,
    ),
    Bot(
        "cautious",
        "Safety First",
        "Carries only where it cannot be tackled, passes once at most, and brings up support.",
        "🐢",
        "advanced",
        "Lock Picker",
        "key",
        _cautious,
    ),
    Bot(
        "passing",
        "Pass and Move",
        "Keeps the ball travelling: to a knight, to anyone further up, or into space.",
        "🔁",
        "advanced",
        "Ball Winner",
        "trophy",
        _passing,
    ),
)
"""The three players with a style."""

_UPSTREAM_IDS = ("claude-tactico", "chatgpt-tactico", "gemini-tikitaka")


def find_bot(name: str) -> Bot | None:
    """The bot of an id or a name, or of chess-football-engine's id for its style; else `None`.

    >>> find_bot("direct")
    Bot(id='direct', name='Route One')
    """
    pairs = zip(BOTS, _UPSTREAM_IDS, strict=True)
    return next((bot for bot, theirs in pairs if name in (bot.id, bot.name, theirs)), None)
