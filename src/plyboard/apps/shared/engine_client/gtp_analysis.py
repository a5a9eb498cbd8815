"""An analysis from a GTP engine. The protocol has none, so the values need GNU Go's commands."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Collection, Mapping, Sequence

from plyboard.core.checks import brief
from plyboard.go import GoGame, GoMove
from plyboard.go.bot.estimate import chance_of_lead, with_estimate
from plyboard.go.variants import BLACK, OPPONENT
from plyboard.search.findings import Findings, Line, capped, without_values

_NEEDED_FOR_VALUES = {"reg_genmove", "top_moves", "estimate_score", "initial_influence", "undo"}
_CHANCE_SCALE = 1.2  # From `scripts/fit_chances.py`.
_MOST_VALUED = 10  # Each costs the engine a look at the whole board.
_SCORE = re.compile(r"([BW])\+(\d{1,9}(?:\.\d+)?)\b")


def rank_moves(
    ask: Callable[[str], str],
    known: Collection[str],
    game: GoGame,
    moves: Sequence[GoMove],
    count: int,
) -> Findings:
    """The engine's choice, and then its next best moves. `ValueError` means a senseless answer."""
    offered = {str(move).lower(): move for move in moves}
    if "reg_genmove" in known:
        choice = ask(f"reg_genmove {game.turn}").lower()
    elif (choice := ask(f"genmove {game.turn}").lower()) != "resign":
        ask("undo")
    if choice != "resign" and not game.is_legal(choice):
        raise ValueError(f"{brief(choice)}, which is no legal move")
    if not _NEEDED_FOR_VALUES.issubset(known):
        return without_values([offered[choice]] if choice in offered else moves)
    liked = ask("top_moves").lower().split()[::2]  # Each vertex is followed by its value.
    order = dict.fromkeys([choice, *liked, "pass", *offered])
    ranked = [offered[vertex] for vertex in order if vertex in offered][:count]
    valued, ownership = ranked[:_MOST_VALUED], _ownership(ask, game)
    best, *others = (_line(ask, game, move, ownership) for move in valued)
    others.sort(key=lambda line: line.score or 0, reverse=True)
    rest = without_values(ranked[_MOST_VALUED:]).lines
    return with_estimate([*capped([best, *others]), *rest], ownership)


def _lead(ask: Callable[[str], str], player: str) -> float:
    answer = ask("estimate_score")
    if not (found := _SCORE.match(answer)):
        raise ValueError(f"{brief(answer)} to estimate_score")
    return float(found[2]) if (found[1] == "B") == (player == BLACK) else -float(found[2])


def _line(
    ask: Callable[[str], str], game: GoGame, move: GoMove, ownership: Mapping[str, float]
) -> Line:
    """A move with the engine's reply. An estimate favours who moved last, so both count."""
    ask(f"play {game.turn} {move}")
    after_move = _lead(ask, game.turn)
    reply = ask(f"reg_genmove {OPPONENT[game.turn]}").lower().replace("resign", "pass")
    ask(f"play {OPPONENT[game.turn]} {reply}")
    lead = (after_move + _lead(ask, game.turn)) / 2
    ask("undo")
    ask("undo")
    return Line((move, reply), chance_of_lead(lead, ownership, _CHANCE_SCALE), lead)


def _ownership(ask: Callable[[str], str], game: GoGame) -> dict[str, float]:
    """From GNU Go's worth of each point to White, in which a living stone has none."""
    board = game.board
    answer = ask(f"initial_influence {game.turn} territory_value")
    worths = list(map(float, answer.split()))
    if len(worths) != len(board) or not all(map(math.isfinite, worths)):
        raise ValueError(f"{brief(answer)} to initial_influence")
    ownership = {}
    for coord, for_white in zip(board, worths, strict=True):
        if (stone := board[coord]) and not for_white:
            ownership[coord] = 1.0 if stone.owner == BLACK else -1.0
        else:
            ownership[coord] = min(max(0 - for_white, -1.0), 1.0)
    return ownership
