"""The columns that come from games' tags, some of them as numbers."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from typing import Any

from plyboard.core.checks import brief
from plyboard.core.tables import Table
from plyboard.errors import ParseError
from plyboard.records.entries import as_record, tags_in_order
from plyboard.study.collection import Found, in_file
from plyboard.study.notices import Notice
from plyboard.study.tables.columns import Rows, type_of

_UNKNOWN = ("", "?", "-")
# A rating with a question mark after it is provisional.
_NUMBER_PATTERNS = {
    int: re.compile(r"\s*+([-+]?\d{1,18})(?:\.0*)?\??\s*+", re.ASCII),
    float: re.compile(r"\s*+([-+]?\d{1,18}(?:[.,]\d*)?)\s*+", re.ASCII),
}


def tag_columns(wanted: Sequence[str], games: Sequence[Found]) -> Rows:
    """A row for each of one or more games, with `None` for a tag that it lacks."""
    pickers = Table(partial(_picker, wanted))
    rows = []
    for _, _, entry in games:
        names, values = tags_in_order(entry)
        rows.append(pickers[names]([*values, None]))
    columns, notices = {}, []
    for name, texts in zip(wanted, zip(*rows, strict=True), strict=False):
        if (kind := type_of(name)) is str:
            columns[name] = list(texts)
            continue
        columns[name] = numbers = list(map(_NUMBERS[kind].__getitem__, texts))
        if numbers.count(None) > texts.count(None):
            notices += [
                _not_a_number(name, text, game)
                for text, number, game in zip(texts, numbers, games, strict=True)
                if number is None and text is not None and text.strip() not in _UNKNOWN
            ]
    return Rows(columns, notices, set().union(*pickers))


def _picker(wanted: Sequence[str], names: Sequence[str]) -> Callable[[list[Any]], tuple[Any, ...]]:
    """What takes the wanted values from those of tags with these names, which end in a `None`.

    It takes that `None` twice more, since `itemgetter` gives a tuple only for two or more places.
    """
    places = {name: place for place, name in enumerate(names)}
    return itemgetter(*(places.get(name, -1) for name in wanted), -1, -1)


def _not_a_number(name: str, text: str, game: Found) -> Notice:
    file, _, entry = game
    error = ParseError(f"the tag {name} is {brief(text)}, and counts as no number")
    return Notice(in_file(file, as_record(entry).located(error, entry.line)))


def _number(kind: type, text: str | None) -> object:
    found = _NUMBER_PATTERNS[kind].fullmatch(text or "")
    return kind(found[1].replace(",", ".")) if found else None


_NUMBERS = {kind: Table(partial(_number, kind), limit=1 << 14) for kind in _NUMBER_PATTERNS}
