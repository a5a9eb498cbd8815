"""`Book`: the moves that were played in each position of an opening, and the openings' names."""

from __future__ import annotations

import os
import sys
import warnings
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from pathlib import Path
from typing import Any, cast

from plyboard.core import checks
from plyboard.errors import OptionError, ParseError
from plyboard.game import Game
from plyboard.game.catalog import POLYGLOT
from plyboard.game.entry import resolve
from plyboard.records.entries import played
from plyboard.records.replacing import replacing
from plyboard.rules import Position, RandomSource, Status
from plyboard.rules.hooks import key_of
from plyboard.rules.levels import Level
from plyboard.rules.randomness import Seed
from plyboard.rules.status import PLAYING
from plyboard.study.book_sources import BookSources, OpeningName, name_in
from plyboard.study.collection import Collection, Sources, Where, in_file
from plyboard.study.notices import Notice, NoticeFilter
from plyboard.study.places import Place, moment_of

_OUTCOMES = _WIN, _DRAW, _LOSS, _UNFINISHED = range(4)


@dataclass(frozen=True)
class BookMove:
    """A move in an opening book.

    `wins`, `draws` and `losses` are those of the player who makes the move.
    """

    move: Any
    text: str
    weight: int
    """The number of games with this move, finished or not, or its weight in a Polyglot book."""
    wins: int
    draws: int
    losses: int


class Book:
    """An opening book: the moves that were played in each position, and how they scored.

    - `sources` are files, records or games, of any game. A `.bin` file is read as a Polyglot book.
    - `plies` is the number of moves to take from the start of each game.
    - `names` are files that add only the names of openings, and no moves.
    - The other arguments are the same as for `tabulate`.

    Names come from a `.tsv` table, or from records that have an `Opening` tag but no players and no
    result.

    >>> import io, plyboard
    >>> book = Book(io.StringIO("1. e4 e5 1-0 1. d4 d5 0-1 1. e4 c5 1/2-1/2"))
    >>> [(each.text, each.weight, each.wins) for each in book.moves(plyboard.new("chess"))]
    [('e4', 2, 1), ('d4', 1, 0)]
    """

    def __init__(
        self,
        sources: Sources = (),
        /,
        *,
        plies: int = 20,
        names: Sources | None = None,
        where: Where | None = None,
        max_games: int | None = None,
        format: str | None = None,  # noqa: A002
        encoding: str | None = None,
        **options: Any,
    ) -> None:
        checks.whole_number("plies", plies, 1, sys.maxsize)
        # By a position's key, a move in its plain spelling, and how the game went for the mover.
        # One flat table takes far less memory than one for each position would.
        self._counts: Counter[tuple[int, str, int]] = Counter()
        self._names: dict[int, OpeningName] = {}
        of_moves = BookSources(sources, where, max_games, format, encoding, options)
        notices = NoticeFilter()
        if names is not None:
            for message in notices.to_tell(self._read(BookSources(names, encoding=encoding), 0)):
                warnings.warn(message, stacklevel=2)
            if not self._names:
                raise OptionError("names has no opening's name; give a table, or one like eco.pgn")
        for message in notices.to_tell(self._read(of_moves, plies)):
            warnings.warn(message, stacklevel=2)
        for message in notices.last_words():
            warnings.warn(message, stacklevel=2)
        self._weighted = of_moves.weighted

    def moves(self, game: Place, /) -> list[BookMove]:
        """Return the book's legal moves for a game, a node or a position, most common first."""
        position, rules, history = moment_of(game)
        return self._moves_at(position, rules.legal_moves(), history[-1].move if history else None)

    def choose(self, game: Place, /, *, seed: Seed | None = None) -> Any:
        """Pick a book move at random, in proportion to the weights.

        Returns `None` if the book has no move for the position.
        """
        random, entries = RandomSource(seed), self.moves(game)
        if not entries:
            return None
        ticket = random.randrange(sum(entry.weight for entry in entries))
        totals = accumulate(entry.weight for entry in entries)
        return entries[bisect_right(list(totals), ticket)].move

    def name(self, game: Place, /) -> str | None:
        """Return the opening name of the last named position in the game so far, or `None`."""
        found = self._last_name(game)
        return found.name if found else None

    def eco(self, game: Place, /) -> str | None:
        """Return the ECO code, such as `C50`, of the opening that `name` finds, or `None`."""
        found = self._last_name(game)
        return found.eco if found else None

    def player(self, then: str | Callable[[Game[Any]], Any] = "strong") -> BookPlayer:
        """Return a player that follows the book, for `match` or a board.

        In a position that is not in the book, it plays as `then`: a level, an engine or a function.
        """
        return BookPlayer(self, then if isinstance(then, str) else checks.function("then", then))

    def write(self, path: str | os.PathLike[str], /) -> int:
        """Write a Polyglot book to a `.bin` file, and return the number of moves written.

        The file has every move that is reached from the usual start position of chess. Raises
        `OptionError` if there is no such move.
        """
        suffix = Path(path).suffix if isinstance(path, str | os.PathLike) else ""
        if suffix.lower() not in POLYGLOT.suffixes:
            raise OptionError(f"a book is written to a .bin file, not to {checks.brief(path)}")

        def weights(position: Position[Any], last_move: object) -> dict[Any, int]:
            entries = self._moves_at(position, position.legal_moves(), last_move)
            return {entry.move: entry.weight for entry in entries}

        entries: list[bytes] = resolve(POLYGLOT.handler).entries_of(weights)
        if not entries:
            raise OptionError("the book has no move for the position that Polyglot starts from")
        with replacing(Path(path)) as file:
            file.writelines(entries)
        return len(entries)

    def __repr__(self) -> str:
        files = f", {len(self._weighted)} Polyglot" if self._weighted else ""
        return f"<Book: {self._counts.total():,} moves played, {len(self._names):,} names{files}>"

    def _read(self, collection: Collection, plies: int) -> Iterator[Notice]:
        """Add the games' first moves and their names, and say what was wrong with any."""
        for file, _, entry in collection:
            try:
                line = played(entry)
            except ParseError as error:
                yield Notice(in_file(file, f"{error}; the game is left out"), is_loss=True)
                continue
            if name := name_in(entry.tags):
                self._names.setdefault(key_of(line.end()), name)
            for choices, ending in line.openings(plies):
                status = PLAYING if name else ending  # Nobody won a named line that ends in mate.
                for key, player, move in choices:
                    self._counts[key, move, _outcome(status, player)] += 1
            yield from (Notice(in_file(file, warning)) for warning in line.warnings())

    def _moves_at(
        self, position: Position[Any], legal: Sequence[Any], last_move: object
    ) -> list[BookMove]:
        key, weights = key_of(position), Counter[str]()
        for file in self._weighted:
            weights.update(file.weights(position, last_move))
        entries = []
        for move in legal:
            spelled = str(move)
            counts = [self._counts.get((key, spelled, outcome), 0) for outcome in _OUTCOMES]
            if weight := sum(counts) + weights.get(spelled, 0):
                results = counts[_WIN], counts[_DRAW], counts[_LOSS]
                entries.append(BookMove(move, position.format_move(move), weight, *results))
        return sorted(entries, key=lambda entry: (-entry.weight, entry.text))

    def _last_name(self, game: Place) -> OpeningName | None:
        position, _, history = moment_of(game)
        on_the_way = chain([position], (ply.before for ply in reversed(history)))
        return next(filter(None, map(self._names.get, map(key_of, on_the_way))), None)


@dataclass(frozen=True)
class BookPlayer:
    """What `Book.player` gives. Whoever seats it seats `then` too, and asks the book first."""

    book: Book
    then: str | Callable[[Game[Any]], Any]

    def __call__(self, game: Game[Any]) -> Any:
        if (move := self.book.choose(game)) is not None:
            return move
        return self.then(game) if callable(self.then) else game.best_move(cast(Level, self.then))


def _outcome(status: Status, player: str) -> int:
    if not status.is_over:
        return _UNFINISHED
    if status.state == "draw":
        return _DRAW
    return _WIN if player in status.winners else _LOSS
