"""The rules of a match, from its tags and from the score before its first game."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from plyboard.backgammon.formats.nodes import game_of, usual_start
from plyboard.backgammon.formats.pasted import folded
from plyboard.backgammon.variants import MAX_CUBE, SWITCHES, VARIANTS, Rules
from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.records import Record

T = TypeVar("T")

_USUAL_CUBE_LIMIT = 1024
# The keys of these tables are as `_key` gives them.
_VARIANTS = {
    **dict.fromkeys(("", "standard", "backgammon"), "backgammon"),
    "nackgammon": "nackgammon",
    **dict.fromkeys(("hypergammon", "hypergammon3"), "hypergammon"),
}
_UNSUPPORTED = ("hypergammon1", "hypergammon2", "plakoto", "fevga", "aceydeucey", "longgammon")
_FLAGS = {
    **dict.fromkeys(("on", "yes", "true", "1"), True),
    **dict.fromkeys(("off", "no", "false", "0"), False),
}
_CUBE_LIMITS = {
    "0": _USUAL_CUBE_LIMIT,
    **{str(2**doubles): 2**doubles for doubles in range(MAX_CUBE.bit_length())},
}


def options_of(record: Record) -> dict[str, Any]:
    """The options of a record's game."""
    variation = tag_of(record, "Variation") or ""
    if _key(variation) in _UNSUPPORTED:
        raise ParseError(f"the variation {brief(variation)} is not supported")
    variant = _choice(record, "Variation", _VARIANTS, "backgammon")
    length = record.tags.get("Length", "").strip()
    if not re.fullmatch("[0-9]{1,9}", length):
        raise ParseError(f"the tag Length must be a number, not {brief(length)}")
    points = int(length)
    rules = {name: _is_on(record, name.title(), default=name != "jacoby") for name in SWITCHES}
    if points or not rules["cube"]:  # Programs write their settings for money also in a match.
        rules["jacoby"] = rules["beaver"] = False
    rules["jacoby"] = rules["jacoby"] and rules["gammons"]
    return {
        "variant": variant,
        "start": _start(record, variant, points, has_crawford=rules["crawford"]),
        "points": points,
        "cube_limit": _choice(record, "CubeLimit", _CUBE_LIMITS, str(_USUAL_CUBE_LIMIT)),
        **rules,
        "chance": "manual",
    }


def tag_of(record: Record, name: str) -> str | None:
    """The value of a tag, however the record spells its name."""
    key = _key(name)
    return next((value for each, value in reversed(record.tags.items()) if _key(each) == key), None)


def _start(record: Record, variant: str, points: int, *, has_crawford: bool) -> str:
    """The position text of the opening, at the score of the first heading."""
    start = usual_start(VARIANTS[variant], Rules()).to_text()
    nodes = record.main_line()
    if not nodes or "score" not in nodes[0].properties:
        return start
    score = nodes[0].properties["score"]
    start += " score=" + ",".join(score)
    is_one_side_at_match_point = points > 1 and score.count(str(points - 1)) == 1
    if has_crawford and is_one_side_at_match_point:
        # Without a tag, a double in the first game shows that the Crawford game is past.
        has_double = any("=>" in str(node.move) for node in nodes if game_of(node) == 1)
        if not _is_on(record, "PostCrawford", default=has_double):
            start += " crawford=on"
    return start


def _key(text: str) -> str:
    """Only the letters and digits of a name or a value, in lower case."""
    return "".join(filter(str.isalnum, folded(text)))


def _is_on(record: Record, name: str, *, default: bool) -> bool:
    return _choice(record, name, _FLAGS, "on" if default else "off")


def _choice(record: Record, name: str, choices: Mapping[str, T], default: str) -> T:
    """What a tag's value means. One that cannot be read means the default, with a warning."""
    value = tag_of(record, name)
    if value is None:
        return choices[default]
    if _key(value) not in choices:
        record.warn(f"cannot read {brief(value)} in the tag {name}; it was taken to be {default}")
    return choices.get(_key(value), choices[default])
