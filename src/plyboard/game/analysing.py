"""From the arguments of `analyse` to a search, and from its findings to an `Analysis`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Protocol, Self

from plyboard.core import checks
from plyboard.errors import IllegalMoveError, OptionError
from plyboard.game.analysis import Analysis, Candidate
from plyboard.game.ply import MovePly, Ply
from plyboard.rules import CHANCE, Position, Status
from plyboard.search import Effort
from plyboard.search.chances import result_for
from plyboard.search.findings import Findings, Line, at_random, without_values

MAX_LINES = 1_000_000
"""The largest `lines` argument of `analyse`."""

_MOST_DRAWN = 5  # More arrows than this would hide the board.

Search = Callable[[Sequence[Any], Effort], Findings]


class Analysed(Protocol):
    """What an analysis uses of a `Game`, whose subclasses may override any of it."""

    @property
    def position(self) -> Position[Any]: ...
    @property
    def players(self) -> tuple[str, ...]: ...
    @property
    def turn(self) -> str: ...
    def status(self) -> Status: ...
    def legal_moves(self) -> Sequence[Any]: ...
    def play(self, move: object) -> MovePly[Any]: ...
    def undo(self) -> Ply[Any] | None: ...
    def copy(self) -> Self: ...
    def svg(self) -> str: ...


def analyse(
    game: Analysed,
    lines: int | None,
    moves: Iterable[object] | None,
    search: Callable[[Sequence[Any], int], Findings],
) -> Analysis[Any]:
    """The analysis by a search, which is given the moves to rank and how many lines are wanted."""
    if lines is not None:
        checks.whole_number("lines", lines, 1, MAX_LINES)
    twin = game.copy()
    offered = _offered_moves(twin, moves)
    count = min(lines or MAX_LINES, len(offered))
    findings = search(offered, count) if offered else Findings(())
    found = findings.lines or without_values(offered).lines  # An engine may name none of them.
    candidates = _with_endings(twin, [_candidate(twin, line) for line in found[:count]])
    routes = [twin.position.coords(each.move) for each in candidates[:_MOST_DRAWN]]
    look: dict[str, Any] = {**findings.look, "candidates": routes}
    draw = partial(twin.svg, **look)
    return Analysis(game.turn, candidates, findings.unit, findings.depth, findings.details, draw)


def with_effort(search: Search, effort: Effort, moves: Sequence[Any], count: int) -> Findings:
    """Run one of our searches for so many lines. The `random` level has none."""
    effort.lines = count
    return at_random(moves, effort.random) if effort.level == "random" else search(moves, effort)


def by_own_think(
    think: Callable[[Sequence[Any], Effort], Any],
    position: Position[Any],
    moves: Sequence[Any],
    effort: Effort,
) -> Findings:
    """The choice of a game's own `think`, with values if it has left that choice to our search."""
    choice = think(moves, effort) if len(moves) > 1 else moves[0]  # It is promised two or more.
    if effort.latest:
        searched, findings = effort.latest
        if searched == position and findings.best_move == choice:
            return findings
    return without_values([choice])


def _offered_moves(game: Analysed, given: Iterable[object] | None) -> Sequence[Any]:
    """The legal moves, or those of them that are given. There are none at the end or at a roll."""
    listed = None if given is None else checks.collection("moves", given)
    legal = () if game.turn == CHANCE else game.legal_moves()
    if listed is None or not legal:
        return legal
    if not listed:
        raise OptionError("moves must name at least one move; leave it out to analyse all")
    chosen = set()
    for move in listed:
        chosen.add(game.play(move).move)
        game.undo()
    return [move for move in legal if move in chosen]


def _candidate(game: Analysed, line: Line) -> Candidate[Any]:
    """A line in words. It stops before a roll, and where the game's history or turns forbid it."""
    plies = [game.play(line.moves[0])]
    for move in line.moves[1:]:
        if plies[-1].after.turn == CHANCE:
            break
        try:
            plies.append(game.play(move))
        except IllegalMoveError:
            break
    for _ in plies:
        game.undo()
    texts = tuple(ply.text for ply in plies)
    chance = line.chance if len(game.players) > 1 else None
    return Candidate(plies[0].move, texts[0], chance, line.score, line.wins_in, texts)


def _with_endings(game: Analysed, ranked: list[Candidate[Any]]) -> tuple[Candidate[Any], ...]:
    """The candidates, corrected for each ending that comes at once and that the search missed."""
    corrected = [_with_ending(game, candidate) for candidate in ranked]
    if [each.chance for each in corrected] != [each.chance for each in ranked]:
        corrected.sort(key=lambda each: each.chance or 0, reverse=True)
    return tuple(corrected)


def _with_ending(game: Analysed, candidate: Candidate[Any]) -> Candidate[Any]:
    if candidate.chance is None:
        return candidate
    ply = game.play(candidate.move)
    status, has_rolled = game.status(), game.position is not ply.after
    game.undo()
    if has_rolled or not status.is_over:
        return candidate
    result = result_for(ply.player, status, len(game.players))
    wins_in = None if status.state == "draw" else (1 if result else -1)
    if result == candidate.chance:
        return replace(candidate, wins_in=wins_in)
    return replace(candidate, chance=result, score=None if wins_in else 0, wins_in=wins_in)
