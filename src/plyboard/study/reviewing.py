"""`review`: going through a game, and analysing each move that a player made."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, Protocol, runtime_checkable

from plyboard.core import checks
from plyboard.core.progress import QUIET_SECONDS, Progress
from plyboard.errors import OptionError
from plyboard.game import Game, Ply
from plyboard.game.analysis import Analysis, Candidate, has_values
from plyboard.game.game import timeline_of
from plyboard.records import Record
from plyboard.rules import CHANCE
from plyboard.rules.levels import LEVELS, Level
from plyboard.rules.randomness import Seed
from plyboard.search import Effort
from plyboard.search.findings import Unit
from plyboard.study.judging import Measure, ReviewedPly, measure_for
from plyboard.study.report import Review


@runtime_checkable
class Analyst(Protocol):
    """What a review asks of an `Engine`."""

    def analyse(
        self, game: Game[Any], *, lines: int | None, moves: Iterable[object] | None
    ) -> Analysis[Any]: ...


class Comparison(NamedTuple):
    """A played move and the best one, as one search values them."""

    ply: Ply[Any]
    played: Candidate[Any]
    best: Candidate[Any]
    is_forced: bool
    unit: Unit | None

    def judged(self, measure: Measure) -> ReviewedPly:
        """What the move loses by a measure, and what that is called."""
        loss = measure.loss(self.best, self.played)
        judgement = measure.judgement(loss)
        return ReviewedPly(self.ply, self.played, self.best, loss, judgement, self.is_forced)


def review(
    game: Game[Any] | Record,
    /,
    level: Level = "strong",
    *,
    engine: Analyst | None = None,
    seconds: float | None = None,
    depth: int | None = None,
    seed: Seed | None = 0,
    progress: Callable[[int, int], object] | bool = True,
) -> Review:
    """Compare each move of a game, or of a record's main line, with the best move.

    The moves are judged by `engine` if you pass one. Otherwise the built-in player judges them, and
    `level`, `seconds`, `depth` and `seed` are the same as for `Game.analyse`. Each move takes one
    search, and a second one if it is not the best move.

    Progress appears in a terminal or a notebook, unless `progress` is `False`. You can also pass a
    function, which is called with the number of moves done and the total.
    """
    if not isinstance(game, Game | Record):
        wanted = "a game or one record, such as one from plyboard.read"
        raise OptionError(f"review takes {wanted}, not {checks.brief(game)}")
    if not isinstance(progress, bool):
        checks.function("progress", progress)
    analyse = _analyser(engine, level, seconds, depth, seed)
    source = game.copy()
    played = source.game() if isinstance(source, Record) else source.copy()
    total = sum(map(_is_a_players_move, played.history))
    comparisons: list[Comparison] = []
    with Progress(after_seconds=QUIET_SECONDS) as line:
        for ply in before_each_move(played):
            comparisons.append(compare(played, ply, analyse))
            if callable(progress):
                progress(len(comparisons), total)
            elif progress:
                line.show(f"reviewed {len(comparisons)} of {total} moves")
    unit = next((each.unit for each in comparisons if each.unit), None)
    return _judged(comparisons, unit, played.players, source)


def _analyser(
    engine: object, level: Any, seconds: float | None, depth: int | None, seed: Seed | None
) -> Callable[..., Analysis[Any]]:
    """The function from a game, `lines` and `moves` to an analysis."""
    if isinstance(level, Analyst):
        raise OptionError("name the engine as a keyword: review(game, engine=engine)")
    checks.one_of("level", level, [each for each in LEVELS if each != "random"])
    if engine is None:
        Effort(level, seconds, depth, seed)  # This checks them, even for a game without moves.
        return lambda game, **asked: game.analyse(
            level, seconds=seconds, depth=depth, seed=seed, **asked
        )
    if isinstance(engine, Game) or not isinstance(engine, Analyst):
        raise OptionError(
            "engine must be a plyboard.Engine, such as plyboard.Engine('uci:stockfish'),"
            f" not {checks.brief(engine)}"
        )
    if (level, seconds, depth) != ("strong", None, None):
        raise OptionError("level, seconds and depth are for our own player; give Engine its own")
    return engine.analyse


def _is_a_players_move(ply: Ply[Any]) -> bool:
    return ply.action is None and ply.player != CHANCE


def before_each_move(game: Game[Any]) -> Iterator[Ply[Any]]:
    """Each move that a player made. While the caller has one, the game stands just before it."""
    history, timeline = game.history, timeline_of(game)
    while game.undo():
        pass
    while timeline.ply_count < len(history):
        if _is_a_players_move(ply := history[timeline.ply_count]):
            yield ply
        game.redo()


def compare(game: Game[Any], ply: Ply[Any], analyse: Callable[..., Analysis[Any]]) -> Comparison:
    """The played move beside the best. One search values both, so that it sees each as deeply."""
    analysis = analyse(game, lines=1, moves=None)
    (best,) = (played,) = analysis.candidates
    if best.move != ply.move:
        played = Candidate(ply.move, ply.text, None, None, None, (ply.text,))
        if has_values(best):
            both = analyse(game, lines=2, moves=[best.move, ply.move]).candidates
            if len(both) == 1:  # The judge gives only one line at a time.
                both = (best, *analyse(game, lines=1, moves=[ply.move]).candidates)
            best, played = both[0], next(each for each in both if each.move == ply.move)
    return Comparison(ply, played, best, len(game.legal_moves()) == 1, analysis.unit)


def _judged(
    comparisons: list[Comparison],
    unit: Unit | None,
    players: tuple[str, ...],
    source: Game[Any] | Record,
) -> Review:
    measure = measure_for(unit, len(players))
    plies = [each.judged(measure) for each in comparisons]
    accuracy = {
        player: measure.accuracy(each for each in plies if each.ply.player == player)
        for player in players
    }
    return Review(tuple(plies), accuracy, unit, source)
