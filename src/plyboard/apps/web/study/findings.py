"""An analysis and a part of a review, as `study-types.js` has them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import asdict, is_dataclass
from typing import Any

from plyboard.apps.web.study.judges import Analyse
from plyboard.apps.web.study.numbering import only_rolls
from plyboard.apps.web.study.overlay import MAX_CANDIDATES, MAX_LINE_LENGTH, position_id
from plyboard.apps.web.wording.labels import ply_label
from plyboard.game import Game, Ply
from plyboard.game.analysis import Candidate
from plyboard.game.game import timeline_of
from plyboard.rules.hooks import plain_move
from plyboard.study.judging import measure_for
from plyboard.study.reviewing import before_each_move, compare


def analysis_data(game: Game[Any], analyse: Analyse) -> dict[str, Any]:
    """The best moves of a position with their lines, and what draws them."""
    analysis = analyse(game, lines=MAX_CANDIDATES, moves=None)
    details = _details(analysis.details)
    look: dict[str, Any] = {
        "candidates": [list(game.position.coords(each.move)) for each in analysis.candidates]
    }
    if "ownership" in details:
        look["ownership"] = dict(details["ownership"])
    return {
        "position": position_id(game),
        "player": analysis.player,
        "unit": analysis.unit,
        "depth": analysis.depth,
        "details": {name: each for name, each in details.items() if isinstance(each, int | float)},
        "lines": [_line(game, each) for each in analysis.candidates],
        "look": look if analysis.candidates else {},
    }


def review_data(
    game: Game[Any], analyse: Analyse, done: int, must_stop: Callable[[], bool]
) -> dict[str, Any]:
    """The verdicts on one or more moves after the first `done` plies, and how far they reach."""
    timeline = timeline_of(game)
    verdicts: list[dict[str, Any]] = []
    for ply in before_each_move(game):
        is_no_choice = timeline.ply_count < done or (
            only_rolls(ply) and len(game.legal_moves()) == 1
        )
        if is_no_choice:
            continue
        if verdicts and must_stop():
            break
        verdicts.append(_verdict(game, ply, analyse))
    return {"verdicts": verdicts, "done": timeline.ply_count}


def _verdict(game: Game[Any], ply: Ply[Any], analyse: Analyse) -> dict[str, Any]:
    comparison = compare(game, ply, analyse)
    measure = measure_for(comparison.unit, len(game.players))
    reviewed = comparison.judged(measure)
    verdict: dict[str, Any] = {
        "plies": timeline_of(game).ply_count + 1,
        "player": ply.player,
        "value": reviewed.played.chance if len(game.players) > 1 else reviewed.played.score,
        "mark": measure.accuracy([reviewed]),
        "judgement": reviewed.judgement,
    }
    if reviewed.judgement:
        verdict["better"] = {"position": position_id(game), "line": _line(game, reviewed.best)}
    return verdict


def _line(game: Game[Any], candidate: Candidate[Any]) -> dict[str, Any]:
    further = game.copy()
    plies = [further.play(candidate.move)]
    plies += map(further.play, candidate.line[1:MAX_LINE_LENGTH])
    return {
        "moves": [plain_move(ply.before, str(ply.move)) for ply in plies],
        "labels": [ply_label(ply, ply.text) for ply in plies],
        "chance": candidate.chance,
        "score": candidate.score,
        "wins_in": candidate.wins_in,
    }


def _details(details: Any) -> Mapping[str, Any]:
    return asdict(details) if is_dataclass(details) and not isinstance(details, type) else {}
