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
    """Turn files, records or games into a table: a dict from column names to lists of equal length.

    - `per` is `"game"` for one row for each game, or `"ply"` for one row for each ply.
    - `columns` names built-in columns or any tags. Only those columns are computed.
    - `where` is a filter. It is called with each game's tags, and returns whether to keep the game.
    - `max_games` stops the reading after this many games have passed the filter.
    - The other arguments are the same as for `read`.

    A bad game is reported in the `error` column. If the table lacks that column, a warning is
    issued.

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
    """Return the value that the `key` column of `tabulate` has for a position, a game or a node."""
    return key_of(moment_of(place).position)
