"""`tabulate`, which makes a table in memory, and the `key` that its positions have."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from typing import Any

from plyboard.rules.hooks import key_of
from plyboard.study.collection import Collection, Sources, Where
from plyboard.study.places import Place, moment_of
from plyboard.study.tables.columns import Per
from plyboard.study.tables.rows import rows_of
from plyboard.study.tables.tabulation import Tabulation


def tabulate(
    sources: Sources,
    /,
    *,
    per: Per = "game",
    columns: Iterable[str] | None = None,
    where: Where | None = None,
    max_games: int | None = None,
    format: str | None = None,  # noqa: A002
    encoding: str | None = None,
    **options: Any,
) -> dict[str, list[Any]]:
    """A table of files, records or games, as equally long lists by the names of its columns.

    It has a row `per` game or ply. A column is one of ours or any tag, and only those that are
    asked for are worked out. `where` gets each game's tags, and says whether to take that game.
    The other arguments are those of `read`. A bad game has an `error`, or else is a warning.

    >>> import io
    >>> tabulate(io.StringIO("1. e4 {[%clk 0:03:00]} e5 *"), per="ply", columns=["move", "clock"])
    {'move': ['e2e4', 'e7e5'], 'clock': [180.0, None]}
    """
    collection = Collection(sources, where, max_games, format, encoding, options)
    with Tabulation(collection, per, columns) as tabulation:
        table: dict[str, list[Any]] = {name: [] for name in tabulation.layout.columns}
        for piece in tabulation.pieces():
            rows = rows_of(tabulation.layout, piece)
            for name, column in rows.columns.items():
                table[name] += column
            for message in tabulation.to_tell(rows):
                warnings.warn(message, stacklevel=2)
    for message in tabulation.last_words():
        warnings.warn(message, stacklevel=2)
    return table


def position_key(place: Place, /) -> int:
    """The number that the column `key` has for a position, or for that of a game or a node."""
    return key_of(moment_of(place).position)
