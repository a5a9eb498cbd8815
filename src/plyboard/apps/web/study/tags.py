"""A record's tags for a reader: who played, and the rest under names that a page can translate."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

# Each has the words `tag-NAME` in `words-study.js`, and they are shown in this order.
_TAGS = {
    "title": ("GN", "ChapterName", "id", "表題", "作品名"),
    "event": ("Event", "BroadcastName", "Tournament", "EV", "棋戦"),
    "country": ("EventCountry",),
    "round": ("Round", "RO"),
    "board": ("Board",),
    "site": ("Site", "PC", "場所"),
    "date": ("Date", "DT", "UTCDate", "EventDate", "START_TIME", "開始日時", "対局日"),
    "time": ("Time", "UTCTime", "StartTime", "EventTime"),
    "ended": ("EndDate", "EndTime", "END_TIME", "終了日時"),
    "result": ("Result", "RE"),
    "termination": ("Termination",),
    "variant": ("Variant",),
    "opening": ("Opening", "ON", "戦型"),
    "variation": ("Variation",),
    "eco": ("ECO", "ECCO"),
    "rules": ("RU",),
    "size": ("SZ",),
    "komi": ("KM",),
    "handicap": ("HA", "手合割"),
    "length": ("Length", "points"),
    "crawford": ("Crawford",),
    "jacoby": ("Jacoby",),
    "beaver": ("Beaver",),
    "cube-limit": ("CubeLimit", "cube_limit"),
    "time-control": ("TimeControl", "TM", "TIME_LIMIT", "持ち時間"),
    "overtime": ("OT", "秒読み"),
    "time-used": ("消費時間",),
    "best-move": ("bm",),
    "avoid-move": ("am",),
    "study": ("StudyName",),
    "author": ("作者",),
    "annotator": ("Annotator", "AN"),
    "entered-by": ("US",),
    "source": ("Source", "SO", "出典"),
    "link": ("Link", "GameURL", "BroadcastURL"),
    "copyright": ("CP",),
    "comment": ("Comment", "GC", "c0", "備考"),
}
# These tell a program how to read the file, or repeat what the moves say.
_TECHNICAL = re.compile(
    r"fen|startfen4|setup|plycount|currentposition|variantdefinition|gametype|game|format|hmvc|fmvn"
    r"|ecourl|timezone|source.*date|clocktype|unrated|seed|last play \d+|p[12].*|.*id|.*gameno"
)
_ABBREVIATION = re.compile(r"[A-Z]+|[a-z]{1,2}\d?")  # As are the names in SGF and EPD.
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|_")
_UNKNOWN = re.compile(r"[-?*.\s]*")
_UNKNOWN_PART_OF_A_DATE = re.compile(r"(\.\?\?)+$")

# The tags of each seat's name, rating and team, beside those that are named after its colour.
_SEAT_TAGS = {
    "name": {
        "white": ("PW", "Red", "Player 1", "N+", "先手", "下手"),
        "black": ("PB", "Player 2", "N-", "後手", "上手"),
    },
    "elo": {"white": ("WR", "RedElo", "Player 1 Elo"), "black": ("BR", "Player 2 Elo")},
    "team": {"white": ("WT", "RedTeam"), "black": ("BT",)},
}
_MORE_OF_A_SEAT = re.compile(
    r"(white|black|red|blue|yellow|green)(ratingdiff|rd|clock|time|country)"
)


def describe_tags(tags: Mapping[str, str], players: Sequence[str]) -> dict[str, object]:
    """The `player_names` and the `tags` of `StudyState` in `study-types.js`."""
    left = {
        name.lower(): (name, value.strip())
        for name, value in tags.items()
        if not _UNKNOWN.fullmatch(value)
    }
    names, rows = {}, []
    for player in players:
        name, team = _player(left, player, has_red="red" in players)
        if name:
            names[player] = name
            rows.append({"player": player, "value": f"{name}, {team}" if team else name})
    for key, spellings in _TAGS.items():
        if value := _take(left, spellings):
            rows.append({"key": key, "value": _UNKNOWN_PART_OF_A_DATE.sub("", value)})
    rows += [
        {"name": _WORD_START.sub(" ", name), "value": value}
        for name, value in left.values()
        if _is_for_people(name)
    ]
    return {"player_names": names, "tags": rows}


def _player(left: dict[str, tuple[str, str]], seat: str, *, has_red: bool) -> tuple[str, str]:
    """Who has a seat, such as `GM Ada (2510)`, and their team."""

    def take(what: str) -> str:
        others = () if has_red else _SEAT_TAGS.get(what, {}).get(seat, ())
        return _take(left, (seat + what.removeprefix("name"), *others))

    title, name, rating, team = map(take, ("title", "name", "elo", "team"))
    rating = rating.partition("/")[0]  # A .mat file adds the player's experience.
    if name and rating:
        rating = f"({rating})"
    return " ".join(filter(None, (title, name, rating))), team


def _take(left: dict[str, tuple[str, str]], spellings: Sequence[str]) -> str:
    """The value of the first of some tags. None of them is left afterwards."""
    found = [left.pop(name.lower())[1] for name in spellings if name.lower() in left]
    return found[0] if found else ""


def _is_for_people(name: str) -> bool:
    lower = name.lower()
    return not (
        _ABBREVIATION.fullmatch(name)
        or _TECHNICAL.fullmatch(lower)
        or _MORE_OF_A_SEAT.fullmatch(lower)
    )
