"""Writing the findings of a review into a record."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from plyboard.game import Ply
from plyboard.game.analysis import Candidate, chance_text, score_text
from plyboard.game.game import timeline_of
from plyboard.records import Node, Record
from plyboard.records.annotation import Annotation
from plyboard.records.notes import Evaluation
from plyboard.rules import CHANCE
from plyboard.search.findings import Unit
from plyboard.study.judging import ReviewedPly


def annotate(record: Record, plies: Sequence[ReviewedPly], unit: Unit | None) -> None:
    """Add to each node of the main line what the review says of its moves."""
    for node, reviewed in list(_nodes_of(record, plies)):
        ply = reviewed.ply
        only_rolls = ply.after.turn == CHANCE and not ply.before.coords(ply.move)
        if not reviewed.judgement and (only_rolls or ply.after.status().is_over):
            continue  # The next play or the result says all.
        annotation = Annotation(
            reviewed.played.text,
            _evaluation(reviewed, unit),
            _values_text(reviewed.played, unit),
            reviewed.judgement,
            _verdict(reviewed, unit),
            reviewed.best.line if reviewed.judgement else (),
        )
        record.handler.annotate(node, annotation)


def _nodes_of(record: Record, plies: Sequence[ReviewedPly]) -> Iterator[tuple[Node, ReviewedPly]]:
    """Each reviewed move with its node. A format may leave moves out, add some, or join them."""
    place, done = 0, timeline_of(record.game_at(record.root)).ply_count
    for node in record.main_line():
        replayed = timeline_of(record.game_at(node)).plies
        for ply in replayed[done:]:
            later = (n for n in range(place, len(plies)) if _is_same_move(plies[n].ply, ply))
            if (found := next(later, None)) is not None:
                place = found + 1
                yield node, plies[found]
        done = len(replayed)


def _is_same_move(one: Ply[Any], other: Ply[Any]) -> bool:
    is_alike = (one.player, str(one.move)) == (other.player, str(other.move))
    return is_alike and bool(one.before.to_board() == other.before.to_board())


def _evaluation(reviewed: ReviewedPly, unit: Unit | None) -> Evaluation | None:
    """How the first of two players stands after the move, unless that ends the game."""
    played, players = reviewed.played, reviewed.ply.before.players
    if len(players) != 2 or unit is None or reviewed.ply.after.status().is_over:
        return None
    sign = 1 if reviewed.ply.player == players[0] else -1
    if played.wins_in:
        # A winner has now made one of their moves, and a loser's opponent has as many to make.
        moves_left = played.wins_in - 1 if played.wins_in > 0 else played.wins_in
        return Evaluation(wins_in=sign * moves_left) if moves_left else None
    return None if played.score is None else Evaluation(sign * played.score)


def _values_text(candidate: Candidate[Any], unit: Unit | None) -> str:
    """A move's values for the player who makes it, such as `52.0%, +0.041 equity`."""
    score = score_text(candidate, unit)
    if score and not candidate.wins_in:
        score += f" {unit}"
    return ", ".join(filter(None, (chance_text(candidate.chance), score)))


def _verdict(reviewed: ReviewedPly, unit: Unit | None) -> str:
    if not reviewed.judgement:
        return ""
    best = reviewed.best
    values = f"{_values_text(best, unit)} for {reviewed.ply.player}"
    return f"{reviewed.judgement.capitalize()}. Best is {best.text}, with {values}."
