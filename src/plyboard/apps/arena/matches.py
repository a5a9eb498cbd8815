"""`match`: playing the games that its log lacks, and keeping the score."""

from __future__ import annotations

import os
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import closing
from pathlib import Path
from typing import Any

from plyboard.apps.arena import dispatch, openings
from plyboard.apps.arena.log import log_game, resume_log
from plyboard.apps.arena.standings import MatchResult, Scoreboard
from plyboard.apps.arena.terms import MAX_GAMES, MatchJob, Terms, checked_terms
from plyboard.apps.shared.loading import GameSource, class_and_options
from plyboard.apps.shared.players import Player, name_of
from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.game.options import option_names
from plyboard.rules.randomness import Seed
from plyboard.study.book import Book


def match(
    game: GameSource,
    a: Player,
    b: Player,
    /,
    *,
    games: int = 10,
    seed: Seed = 0,
    seconds: float | None = None,
    max_plies: int = 1000,
    opening_plies: int = 0,
    book: Book | str | os.PathLike[str] | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    log: str | os.PathLike[str] | None = None,
    progress: Callable[[MatchResult], object] | None = None,
    **options: Any,
) -> MatchResult:
    """Play many games between two players, and return the result from the side of `a`.

    A player is a level, an engine such as `"uci:stockfish"`, or a function. The function gets a
    copy of the game and returns a move. An illegal move or a failed engine forfeits that game.

    The games are played in rounds. In a round, `a` plays once in each seat, and `b` takes the other
    seats. The games of a round have the same dice and the same opening.

    - `seed` makes a match between levels repeatable wherever it runs, unless you pass `seconds`.
    - `seconds` is the time for each move.
    - `max_plies` is the length at which a game counts as a draw.
    - `opening_plies` is the number of random moves that open each round.
    - `book` supplies the opening moves until it runs out. Without `opening_plies`, the opening
      follows the book to its end.
    - `workers` is the number of processes, by default one for each core. `executor` replaces them.
    - `log` is a file to which each finished game is appended. If it exists, the match resumes from
      it.
    - `progress` is called after each game, with the result so far.
    - `options` are the game's options.

    A script needs no `__main__` guard. A game or a player that the workers cannot import runs in
    the calling process.

    >>> match("chess", "easy", "random", games=2).wins
    2
    """
    if progress:
        checks.function("progress", progress)

    def report(scoreboard: Scoreboard) -> None:
        if progress:
            progress(scoreboard.result())

    cls, _ = class_and_options(game, {})
    if book is not None and not isinstance(book, Book) and "book" in option_names(cls):
        options["book"], book = book, None  # A user's game had this name first.
    terms = checked_terms(game, a, b, seed, seconds, max_plies, opening_plies, options)
    return play_match(terms, book, games, workers, executor, log, report)


def play_match(
    terms: Terms,
    book: Book | str | os.PathLike[str] | None,
    games: int,
    workers: int | None,
    executor: Executor | None,
    log: str | os.PathLike[str] | None,
    report: Callable[[Scoreboard], object],
) -> MatchResult:
    """Play a match as `match` does, and call `report` after each game."""
    numbers = range(checks.whole_number("games", games, 1, MAX_GAMES))
    dispatch.check_workers(workers, executor)
    if not isinstance(log, str | os.PathLike | None):
        raise OptionError(f"log must be a path, not {checks.brief(log)}")
    if book is not None:
        book = book if isinstance(book, Book) else Book(book)
        openings.check_fits(terms, book)
    logged = {} if log is None else resume_log(Path(log), openings.summary(terms, book))
    scoreboard = Scoreboard(name_of(terms.a), name_of(terms.b))
    left = []
    for number in numbers:
        if number in logged:
            scoreboard.add(logged[number])
        else:
            left.append(number)
    job, pairings = MatchJob(terms), openings.pairings(terms, book, left)
    if executor is None:
        finished = dispatch.play_on_workers(job, pairings, len(left), workers)
    else:
        finished = dispatch.play_on_executor(job, pairings, executor)
    with closing(finished):
        for game in finished:
            scoreboard.add(game)
            if log is not None:
                log_game(Path(log), game)
            report(scoreboard)
    return scoreboard.result()
