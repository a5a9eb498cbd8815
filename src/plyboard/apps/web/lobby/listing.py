"""What the list of a file's games says of each, and the search of it. Only tags are read."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from plyboard.core import checks
from plyboard.records.results import UNKNOWN, on_one_point, respelled

# The players' tags in every format, in the order in which a format names its players.
_PLAYER_TAGS = (
    *("White", "Red", "Black", "Blue", "Yellow", "Green", "PB", "PW", "Player 1", "Player 2"),
    *("P1", "P2", "先手", "下手", "後手", "上手", "N+", "N-"),
)
# Of each of these, the first that a game has counts.
_EVENT_TAGS = ("Event", "EV", "GN", "棋戦", "表題", "EVENT", "id", "Site")
_DATE_TAGS = ("Date", "UTCDate", "EventDate", "DT", "RD", "開始日時", "対局日", "START_TIME")
_RESULT_TAGS = ("Result", "RE")

_DATE = re.compile(r"(\d{4})(?:\D(\d\d?)(?!\d)(?:\D(\d\d?)(?!\d))?)?")
_GO_WIN = re.compile(r"[BW]\+", re.IGNORECASE)
_WINNERS = {"1-0": 0, "0-1": 1, "B+": 0, "W+": 1}  # By their places in `Row.players`.
_GO_DRAWS = ("0", "jigo")
_ACCENTS = re.compile("[\u0300-\u036f]")


class Row(NamedTuple):
    """One game of a file. What its tags do not say is empty."""

    players: tuple[str, ...]
    event: str
    date: str
    result: str


def row_of(tags: Mapping[str, str]) -> Row:
    """The row of a game with these tags, in any format."""
    players = tuple(tags[name] for name in _PLAYER_TAGS if name in tags and _is_known(tags[name]))
    date = _iso_date(_first(tags, _DATE_TAGS))
    return Row(players, _first(tags, _EVENT_TAGS), date, _first(tags, _RESULT_TAGS))


@lru_cache(maxsize=1024)
def outcome_of(result: str) -> str:
    """A result without its margin, so that all wins by one side are alike.

    >>> [outcome_of(result) for result in ("2-0", "W+3.5", "½-½", "Jigo", "")]
    ['1-0', 'W+', '1/2-1/2', '1/2-1/2', '*']
    """
    if win := _GO_WIN.match(result):
        return win[0].upper()
    if result.lower() in _GO_DRAWS:
        return respelled("draw")
    spelled = on_one_point(respelled(result))
    return result if spelled == result.lower() else spelled


class Index:
    """The rows of a file, in the spellings that a search compares."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._texts = {
            "player": ["\n".join(map(_folded, row.players)) for row in rows],
            "event": [_folded(row.event) for row in rows],
            "date": [row.date for row in rows],
        }
        self.outcomes = [outcome_of(row.result) for row in rows]

    def search(self, query: object) -> list[int]:
        """The numbers of the games that have every word of the query's fields, and its result."""
        given = checks.mapping("search", query, (*self._texts, "result"))
        wanted = {name: checks.instance(name, text, str) for name, text in given.items()}
        wanted["date"] = _iso_date(_folded(wanted.get("date", "")))
        places: Sequence[int] = range(len(self.outcomes))
        for name, texts in self._texts.items():
            for word in _words(wanted.get(name, "")):
                places = [place for place in places if word in texts[place]]
        if (outcome := wanted.get("result")) in ("won", "lost"):
            words = _words(wanted.get("player", ""))
            places = [place for place in places if self._has_fared(place, words, outcome == "won")]
        elif outcome:
            places = [place for place in places if self.outcomes[place] == outcome]
        return [place + 1 for place in places]

    def _has_fared(self, place: int, words: set[str], has_won: bool) -> bool:
        """Whether the player whose name has these words has won a game for two, or has lost it."""
        names, winner = self._texts["player"][place].split("\n"), _WINNERS.get(self.outcomes[place])
        if winner is None or len(names) != 2:
            return False
        name = names[winner if has_won else 1 - winner]
        return all(word in name for word in words)


def _words(text: str) -> set[str]:
    return set(_folded(text).replace(",", " ").split())


def _first(tags: Mapping[str, str], names: Sequence[str]) -> str:
    for name in names:
        if name in tags and _is_known(tags[name]):
            return tags[name]
    return ""


def _is_known(value: str) -> bool:
    return bool(value.strip("?. ")) and value != UNKNOWN


@lru_cache(maxsize=4096)
def _iso_date(text: str) -> str:
    """A date with as many parts as are known. One that does not begin with its year is left alone.

    >>> [_iso_date(text) for text in ("1858.??.??", "2014/1/6 03:21", "6.1.2014")]
    ['1858', '2014-01-06', '6.1.2014']
    """
    date = _DATE.match(text.strip())
    return "-".join(part.zfill(2) for part in date.groups() if part) if date else text


def _folded(text: str) -> str:
    """Text without case, accents or full-width letters."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()
