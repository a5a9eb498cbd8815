"""From SGF's game information, as servers write it, to the options of a game, and back."""

from __future__ import annotations

import re
from typing import Any

from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.game.game import timeline_of
from plyboard.go.engine.points import MAX_SIZE, MIN_SIZE, USUAL_SIZE
from plyboard.go.game.game import GoGame
from plyboard.go.notation.moves import sgf_colour
from plyboard.go.variants import MAX_KOMI, RULE_SETS, read_rules
from plyboard.records import Record

OWN_RULES = "PLYBOARD"
"""A private property for what `RU` cannot express, such as `ko=positional suicide=true`."""

_RULE_NAMES = {
    "area": "Area",
    "territory": "Territory",
    "chinese": "Chinese",
    "japanese": "Japanese",
    "aga": "AGA",
    "new-zealand": "NZ",
    "tromp-taylor": "Tromp-Taylor",
}
_RULE_PATTERNS = {
    "japanese": "japan|korea|^(jp|jpn|kr)$|日本|한국",
    "chinese": "chin|^cn$|中国",
    "aga": "^(aga|bga|french)",
    "new-zealand": "zealand|^(nz|goe|ing)",
    "tromp-taylor": "tromp|^tt$",
    "territory": "territory",
}
_ENDINGS = {"resignation": "R", "timeout": "T"}
_FORFEIT = "F"


def options_of(record: Record) -> dict[str, Any]:
    """The size, rules, komi and the like. Information that cannot be read counts as not given."""
    nodes = record.main_line()

    def given(name: str) -> str:
        """The first line of a tag, or else of the same property further down the main line."""
        below_root = (node.properties[name][0] for node in nodes if node.properties.get(name))
        first_line, _, _ = str(record.tags.get(name) or next(below_root, "")).partition("\n")
        return first_line.strip()

    if (game := given("GM")) not in ("", "1"):
        raise ParseError(f"GM is {brief(game)}, which is another game than Go")
    rules = read_rules(
        record.options.get("rules") or _rule_set_name(given("RU")),
        komi=_komi(given("KM"), is_fox="foxwq" in record.tags.get("AP", "")),
        handicap=_handicap(given("HA")),
    )
    return {
        "size": _size(record.tags.get("SZ", "")),
        "rules": rules.name,
        "komi": rules.komi,
        "compensation": rules.compensation,
        **_read_own_rules(given(OWN_RULES)),
    }


def tags_of(game: GoGame) -> dict[str, str]:
    """The root's information for a game."""
    options = game.options
    name, handicap = options["rules"], len(options["handicap"])
    tags = {"FF": "4", "GM": "1", "CA": "UTF-8", "SZ": str(game.size), "RU": _RULE_NAMES[name]}
    tags["KM"] = f"{options['komi']:g}"
    if handicap > 1:
        tags["HA"] = str(handicap)
    # Whatever would not be read back from those tags goes into our own.
    read_back = read_rules(name, komi=_komi(tags["KM"], is_fox=False), handicap=handicap)
    implied = {"ko": RULE_SETS[name].ko, **read_back.as_options()}
    if differing := [option for option in implied if options[option] != implied[option]]:
        tags[OWN_RULES] = " ".join(f"{option}={options[option]}".lower() for option in differing)
    if game.status().is_over:
        tags["RE"] = _result(game)
    return tags


def _result(game: GoGame) -> str:
    """The value of `RE` for a finished game."""
    status = game.status()
    if status.reason == "score" and not timeline_of(game).verdict:
        return str(game.score())
    if status.winner:
        return f"{sgf_colour(status.winner)}+{_ENDINGS.get(str(status.reason), _FORFEIT)}"
    return "0"


def _rule_set_name(text: str) -> str:
    for name, pattern in _RULE_PATTERNS.items():
        if re.search(pattern, text.lower()):
            return name
    return "area"


def _handicap(text: str) -> int:
    return int(text) if re.fullmatch("[0-9]{1,2}", text) else 0


def _size(text: str) -> int:
    """The size that `SZ` gives, as one number or as `columns:rows`."""
    sides = {side.strip() for side in re.split("[:\n]", text.strip() or str(USUAL_SIZE))}
    if not all(re.fullmatch("[0-9]{1,9}", side) for side in sides):
        raise ParseError(f"SZ is {brief(text)}, which is no size")
    if len(sides) > 1:
        raise ParseError(f"SZ is {brief(text)}: a rectangular board is not supported")
    size = int(sides.pop())
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise ParseError(f"SZ is {size}: boards from {MIN_SIZE} to {MAX_SIZE} are supported")
    return size


def _komi(text: str, *, is_fox: bool) -> float | None:
    """The komi of `KM` in points, or `None` if it holds no number within the limit."""
    found = re.match(r"[-+]?[0-9]{1,9}(?P<fraction>[.,][0-9]{1,20})?(?![0-9])", text)
    if not found:
        return None
    komi = float(found[0].replace(",", "."))
    # The Fox server writes hundredths, and a number such as 650 means those wherever it is from.
    may_be_hundredths = not found["fraction"] and komi % 25 == 0
    is_too_odd_for_points = komi > 200 and komi % 100 != 0
    if may_be_hundredths and (is_fox or is_too_odd_for_points):
        komi /= 100
    # Chinese sources count stones, such as 3.75, which are worth two points each.
    if komi % 0.5 == 0.25 and 2 < komi < 5:
        komi *= 2
    return komi if abs(komi) <= MAX_KOMI else None


def _read_own_rules(text: str) -> dict[str, str | float | bool]:
    """The options in the value of `OWN_RULES`."""
    options: dict[str, str | float | bool] = {}
    for name, value in re.findall(r"\b(ko|suicide|komi|compensation)=(\S{1,30})", text):
        if name in ("ko", "suicide"):
            options[name] = {"true": True, "false": False}.get(value, value)
        elif re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", value):
            options[name] = float(value)
    return options
