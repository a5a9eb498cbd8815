"""The rows of some games. This is the work that an export spreads over processes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, repeat
from operator import itemgetter, methodcaller

from plyboard.errors import ParseError
from plyboard.records import Record
from plyboard.records.entries import played
from plyboard.records.played import Played, position_text
from plyboard.rules.hooks import key_of
from plyboard.study.collection import Found, in_file
from plyboard.study.notices import Notice
from plyboard.study.tables.columns import (
    MEMBER,
    OF_GAME,
    OF_NOTES,
    PLACE,
    Columns,
    Layout,
    Rows,
    is_tag,
)
from plyboard.study.tables.tags import tag_columns


def rows_of(layout: Layout, games: Sequence[Found]) -> Rows:
    """The rows of some games."""
    notices: list[Notice] = []
    if layout.needs_moves:
        columns, move_counts = _played_columns(layout, games, notices)
    else:
        columns, move_counts = {}, []
        notices += _noticed_in_reading(games)
    row_counts = [count or 0 for count in move_counts]
    of_tags = tag_columns(list(filter(is_tag, layout.columns)), games)
    columns |= of_tags.columns
    for name in layout.columns:
        if name in PLACE:
            columns[name] = list(map(itemgetter(PLACE.index(name)), games))
        elif name == MEMBER:
            columns[name] = [entry.member for _, _, entry in games]
        if layout.per == "ply" and name not in _OF_PLIES:
            columns[name] = list(chain.from_iterable(map(repeat, columns[name], row_counts)))
    in_order = {name: columns[name] for name in layout.columns}
    return Rows(in_order, notices + of_tags.notices, of_tags.tag_names, move_counts.count(None))


def _winner(line: Played) -> str | None:
    return " and ".join(line.status().winners) or None


def _note(place: int, line: Played) -> Iterable[object]:
    return map(itemgetter(place), line.notes())


_OF_GAMES: dict[str, Callable[[Played], object]] = {
    "plies": len,
    "winner": _winner,
    "reason": lambda line: line.status().reason,
    "error": lambda line: None,
    "position": lambda line: position_text(line.end()),
    "key": lambda line: key_of(line.end()),
}
_OF_PLIES: dict[str, Callable[[Played], Iterable[object]]] = {
    "ply": lambda line: range(1, len(line) + 1),
    "player": methodcaller("players"),
    "move": methodcaller("moves"),
    "text": methodcaller("texts"),
    "position": methodcaller("positions"),
    "key": methodcaller("keys"),
    **{name: partial(_note, place) for place, name in enumerate(OF_NOTES)},
}


def _played_columns(
    layout: Layout, games: Sequence[Found], notices: list[Notice]
) -> tuple[Columns, list[int | None]]:
    """The columns that need the moves, and how many moves each game has. A bad one has `None`."""
    per_ply = layout.per == "ply"
    of_plies: Columns = {name: [] for name in layout.columns if per_ply and name in _OF_PLIES}
    of_games: Columns = {
        name: [] for name in layout.columns if name in (OF_GAME if per_ply else _OF_GAMES)
    }
    move_counts: list[int | None] = []
    for file, _, entry in games:
        try:
            line = played(entry)
        except ParseError as error:
            move_counts.append(None)
            for name, column in of_games.items():
                column.append(str(error) if name == "error" else None)
            if "error" not in of_games:
                outcome = "has no rows" if per_ply else "has only its tags in the table"
                notices.append(Notice(in_file(file, f"{error}; the game {outcome}"), is_loss=True))
            continue
        move_counts.append(len(line))
        for name, column in of_games.items():
            column.append(_OF_GAMES[name](line))
        for name, column in of_plies.items():
            column += _OF_PLIES[name](line)
        notices += [Notice(in_file(file, warning)) for warning in line.warnings()]
    return of_games | of_plies, move_counts


def _noticed_in_reading(games: Sequence[Found]) -> Iterable[Notice]:
    """What is known to be wrong with some games, though their moves are not looked at."""
    for file, _, entry in games:
        if isinstance(entry, Record):
            yield from (Notice(in_file(file, doubt)) for doubt in entry.doubts_so_far())
            if fault := entry.known_fault:
                yield Notice(in_file(file, f"{fault}; it may lack some tags"), is_loss=True)
