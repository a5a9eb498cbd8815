"""From SGF's game information, as servers write it, to the options of a game, and back."""

from __future__ import annotations

import re
from typing import Any

from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.game.game import timeline_of
from plyboard.go.game import GoGame
from plyboard.go.layout import MAX_SIZE, MIN_SIZE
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


def options_of(record: Record) -> dict[str, Any]:
    """The size, rules, komi and the like. Information that cannot be read counts as not given."""
    nodes = record.main_line()

    def given(name: str) -> str:
        lower = (node.properties[name][0] for node in nodes if node.properties.get(name))
        return str(record.tags.get(name) or next(lower, "")).partition("\n")[0].strip()

    if (game := given("GM")) not in ("", "1"):
        raise ParseError(f"GM is {brief(game)}, which is another game than Go")
    spelled = given("RU").lower()
    found = (name for name, pattern in _RULE_PATTERNS.items() if re.search(pattern, spelled))
    rules = record.options.get("rules") or next(found, "area")
    handicap = int(count) if re.fullmatch("[0-9]{1,2}", count := given("HA")) else 0
    komi = _komi(given("KM"), "foxwq" in record.tags.get("AP", ""))
    terms = read_rules(rules, komi, None, None, handicap)
    options = {"rules": rules, "komi": terms.komi, "compensation": terms.compensation}
    return {"size": _size(record.tags.get("SZ", "")), **options, **_own_rules(given(OWN_RULES))}


def tags_of(game: GoGame) -> dict[str, str]:
    """The root's information for a game."""
    options, status = game.options, game.status()
    rules, handicap = options["rules"], len(options["handicap"])
    tags = {"FF": "4", "GM": "1", "CA": "UTF-8", "SZ": str(game.size), "RU": _RULE_NAMES[rules]}
    tags["KM"] = f"{options['komi']:g}"
    if handicap > 1:
        tags["HA"] = str(handicap)
    read_back = read_rules(rules, _komi(tags["KM"], False), None, None, handicap)._asdict()
    usual = {"ko": RULE_SETS[rules].ko, **read_back}
    if changed := [
        f"{k}={str(options[k]).lower()}" for k in usual if options.get(k, usual[k]) != usual[k]
    ]:
        tags[OWN_RULES] = " ".join(changed)
    if status.reason == "score" and not timeline_of(game).verdict:
        tags["RE"] = str(game.score())
    elif status.winner:
        tags["RE"] = f"{status.winner[0].upper()}+{_ENDINGS.get(str(status.reason), 'F')}"
    elif status.is_over:
        tags["RE"] = "0"
    return tags


def _size(text: str) -> int:
    sides = {side.strip() for side in re.split("[:\n]", text.strip() or "19")}
    if not all(re.fullmatch("[0-9]{1,9}", side) for side in sides):
        raise ParseError(f"SZ is {brief(text)}, which is no size")
    if len(sides) > 1:
        raise ParseError(f"SZ is {brief(text)}: a rectangular board is not supported")
    if not MIN_SIZE <= (size := int(sides.pop())) <= MAX_SIZE:
        raise ParseError(f"SZ is {size}: boards from {MIN_SIZE} to {MAX_SIZE} are supported")
    return size


def _komi(text: str, is_fox: bool) -> float | None:
    """Fox writes hundredths. Chinese sources count stones, which are worth two points each."""
    if not (found := re.match(r"[-+]?[0-9]{1,9}([.,][0-9]{1,20})?(?![0-9])", text)):
        return None
    komi = float(found[0].replace(",", "."))
    if not found[1] and komi % 25 == 0 and (is_fox or (komi > 200 and komi % 100)):
        komi /= 100
    if komi % 0.5 == 0.25 and 2 < komi < 5:
        komi *= 2
    return komi if abs(komi) <= MAX_KOMI else None


def _own_rules(text: str) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for name, value in re.findall(r"\b(ko|suicide|komi|compensation)=(\S{1,30})", text):
        if name in ("ko", "suicide"):
            options[name] = {"true": True, "false": False}.get(value, value)
        elif re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", value):
            options[name] = float(value)
    return options
