"""The `Wins` and `Losses` cells, which end a game, and how their points square with the play."""

from __future__ import annotations

from plyboard.backgammon.engine.ending import concessions
from plyboard.backgammon.engine.match import KINDS, write_points
from plyboard.backgammon.engine.sides import PLAYERS
from plyboard.backgammon.formats.closing import Forfeit, give_up, noted_forfeit
from plyboard.backgammon.formats.mat.grammar import Result, read_result
from plyboard.backgammon.formats.nodes import AnyGame, has_ended, match_of, next_node
from plyboard.backgammon.notation.actions import CONCEDE, UNCHECKED
from plyboard.errors import ParseError
from plyboard.records import Node
from plyboard.rules import Action
from plyboard.rules.library import state_of


def winning_cell_beside(node: Node) -> Node | None:
    """The `Wins` next to a `Losses`. It is the one that counts, since its column is reliable."""
    for neighbour in (next_node(node), node.parent):
        if (result := read_result(neighbour)) and result.is_win:
            return neighbour
    return None


def compare_loss(loss: Node, win: Node) -> str | None:
    """A warning if a `Losses` contradicts the `Wins` beside it."""
    lost, won = read_result(loss), read_result(win)
    is_one_player = loss.properties["player"] == win.properties["player"]
    if lost and won and (is_one_player or lost.points != won.points):
        return f"{loss.move!r} does not fit the {win.move!r} beside it; the latter counts"
    return None


def end_game(game: AnyGame, node: Node, winner: int, written: Result) -> str | None:
    """Check a result, which is the loser's concession if the game is still in play.

    Return a warning if the points or the end of the match are not what the play gives.
    """
    last = _last_cell(node)
    noted = last and (noted_forfeit(last) or _forfeit_in_header(game, node, 1 - winner))
    is_match_won = last is not None and _claims_match(game, node, winner, written)
    forfeit = noted or (Forfeit(1 - winner, "forfeit") if is_match_won else None)
    if not has_ended(game, node):
        _concede(game, 1 - winner, written.points, forfeit, is_noted=noted is not None)

    result = game.position.last_result
    if result is None:
        raise ParseError("no game has begun")
    claim = f"the file gives {PLAYERS[winner]} {write_points(written.points)}"
    if result.winner != PLAYERS[winner]:
        raise ParseError(f"{claim}, but {result}")
    if forfeit and not game.status().is_over:
        give_up(game, forfeit)
    if not noted and game.status().reason == "forfeit":
        return f"{claim} and the match, but {result}; the match counts as forfeited"
    if written.points not in _ways_to_write(game, winner, result.points):
        return f"{claim}, but {result}; the points of the play count"
    return None


def _last_cell(node: Node) -> Node | None:
    """The record's last node, if that is this result or the other player's cell beside it."""
    following = next_node(node)
    if following is None:
        return node
    return following if read_result(following) and not following.children else None


def _forfeit_in_header(game: AnyGame, node: Node, loser: int) -> Forfeit | None:
    """The note above the games, where earlier releases wrote it, if this concession fits it."""
    noted = noted_forfeit(node.record.root)
    return noted if noted and noted.loser == loser and not has_ended(game, node) else None


def _claims_match(game: AnyGame, node: Node, winner: int, written: Result) -> bool:
    """Whether a result wins the match by the file's own account."""
    match = match_of(game.position)
    score = match.score[winner]
    if has_ended(game, node) and match.last_result:
        score -= match.last_result.points
    length = match.rules.points
    return length > 0 and (written.names_match or score + written.points >= length)


def _concede(
    game: AnyGame, loser: int, points: int, forfeit: Forfeit | None, *, is_noted: bool
) -> None:
    """Lose the least that is worth so many points, or else the most, and the match if need be."""
    state = state_of(game.position)
    match, allowed = state.match, concessions(state, loser)
    worth = {kind: match.multiplier(kind) * match.cube for kind in KINDS}
    kind = next((kind for kind in KINDS if worth[kind] >= points), KINDS[-1])
    if forfeit and (is_noted or worth[kind] < match.to_go(1 - loser)):
        # A resignation is for the largest kind, unless a smaller one has other points.
        is_smaller = worth[kind] < worth[allowed[-1]]
        give_up(game, Forfeit(loser, forfeit.reason), kind if is_smaller else allowed[-1])
    else:
        game.act(Action(CONCEDE, PLAYERS[loser], (kind,) if kind in allowed else (kind, UNCHECKED)))


def _ways_to_write(game: AnyGame, winner: int, points: int) -> tuple[int, ...]:
    """A game's points in full, and cut down as sites do: to those needed, or to the length."""
    match = match_of(game.position)
    length = match.rules.points
    if not length:
        return (points,)
    surplus = max(match.score[winner] - length, 0)
    return points, points - surplus, min(points, length)
