"""From SGF's game information, as servers write it, to the options of a game, and back."""

from __future__ import annotations

import re
from itertools import takewhile
from typing import Any, NamedTuple

from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.go.engine.points import MAX_SIZE, MIN_SIZE, USUAL_SIZE
from plyboard.go.formats.sgf_numbers import Number, folded, read_number, write_number
from plyboard.go.formats.sgf_result import write_result
from plyboard.go.game.game import GoGame
from plyboard.go.variants import MAX_KOMI, RULE_SETS, read_rules
from plyboard.records import Record

OWN_RULES = "PLYBOARD"
"""A private property for what `RU` cannot express, such as `ko=positional suicide=true`."""

_OWN_RULE = re.compile(
    r"(?P<word>ko|suicide)=(?P<choice>\S{1,30})"
    r"|(?P<amount>komi|compensation)=(?P<number>-?[0-9]+(\.[0-9]+)?(e-[0-9]+)?)"
)
_RULE_NAMES = {
    "area": "Area",
    "territory": "Territory",
    "chinese": "Chinese",
    "japanese": "Japanese",
    "aga": "AGA",
    "new-zealand": "NZ",
    "tromp-taylor": "Tromp-Taylor",
}
# The names that leave no doubt, which a word for "rules" may follow.
_EXACT_RULES = {
    "area": "area",
    "territory": "territory",
    "chinese": "chinese|china|cn|中国|中國",
    "japanese": "japanese|japan|jpn?|korean?|kr|日本|한국",
    "aga": "aga|bga|french",
    "new-zealand": "new[-_ ]?zealand|nz",
    "tromp-taylor": "tromp[-_ ]?taylor|tt",
}
# What other text is taken for, such as "Old Chinese". Ing's rules are nearest to New Zealand's.
_LIKELY_RULES = {
    "japanese": "japan|korea|日本|한국",
    "chinese": "chin|中国",
    "aga": "^(aga|bga|french)",
    "new-zealand": "zealand|^(nz|goe|ing)",
    "tromp-taylor": "tromp",
    "territory": "territory",
}
# Cyberoro and the Nihon Ki-in put komi and the handicap into the root under these names.
_SERVER_NAMES = {"KM": "KO", "HA": "HD"}


class Entry(NamedTuple):
    """One piece of information, under the name that the file gives it. Its text may be empty."""

    name: str
    text: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.name} is {brief(self.text)}"


class GameInfo:
    """Reads a record's information, and warns of what it guesses or cannot read."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._with_properties = [node for node in record.main_line() if node.properties]

    def options(self) -> dict[str, Any]:
        """The size, rules, komi and the like."""
        if not is_go((game := self.entry("GM")).text):
            raise ParseError(f"{game}, which is another game than Go")
        own_rules = self._own_rules()
        rules = read_rules(
            self._record.options.get("rules") or self._rule_set_name(),
            komi=own_rules["komi"] if "komi" in own_rules else self._komi(),
            handicap=self.handicap(),
        )
        return {
            "size": size_of(self._record),
            "rules": rules.name,
            "komi": rules.komi,
            "compensation": rules.compensation,
            **own_rules,
        }

    def entry(self, name: str) -> Entry:
        """A tag, or else the same property further down the main line. The first value counts."""
        line, values = None, self._record.tags.get(name, "").split("\n")
        if not any(values):
            holders = (node for node in self._with_properties if node.properties.get(name))
            if holder := next(holders, None):
                line, values = holder.line, holder.properties[name]
        texts = list(dict.fromkeys(filter(None, map(str.strip, values))))
        if len(texts) > 1:
            self._record.warn(f"{name} has the values {brief(texts)}; the first counts", line)
        return Entry(name, texts[0] if texts else "", line)

    def handicap(self) -> int:
        """The number of handicap stones, or 0."""
        entry = self._entry_or_servers("HA")
        if not entry.text:
            return 0
        number = read_handicap(entry.text)
        if number is None:
            self._warn(entry, "which is no number of stones; it counts as no handicap")
            return 0
        if not number.is_alone or (entry.name != "HA" and number.value):
            self._warn(entry, f"which is taken for a handicap of {number.value:g}")
        return int(number.value)

    def _komi(self) -> float | None:
        entry = self._entry_or_servers("KM")
        if not entry.text:
            return None
        komi = read_komi(entry.text, is_fox="foxwq" in self._record.tags.get("AP", ""))
        if komi is None:
            self._warn(entry, "which cannot be read as komi; the usual komi of the rules is used")
            return None
        if komi.is_guess or entry.name != "KM":
            self._warn(entry, f"which is taken for a komi of {write_number(komi.points)}")
        return komi.points

    def _rule_set_name(self) -> str:
        entry = self.entry("RU")
        text = folded(entry.text)
        if not text:
            return "area"
        for name, pattern in _EXACT_RULES.items():
            if re.fullmatch(f"({pattern}) ?(rules?|规则|規則|ルール|룰)?", text):
                return name
        likely = (name for name, pattern in _LIKELY_RULES.items() if re.search(pattern, text))
        name = next(likely, "area")
        self._warn(entry, f"which is none of our rule sets; the game is played by {name} rules")
        return name

    def _own_rules(self) -> dict[str, str | float | bool]:
        """The options in the value of `OWN_RULES`."""
        entry = self.entry(OWN_RULES)
        options: dict[str, str | float | bool] = {}
        for word in entry.text.split():
            if not (found := _OWN_RULE.fullmatch(word)):
                self._record.warn(f"{brief(word)} in {OWN_RULES} is ignored", entry.line)
            elif found["amount"]:
                options[found["amount"]] = float(found["number"])
            else:
                choice = found["choice"]
                options[found["word"]] = {"true": True, "false": False}.get(choice, choice)
        return options

    def _entry_or_servers(self, name: str) -> Entry:
        entry, other_name = self.entry(name), _SERVER_NAMES[name]
        if entry.text:
            return entry
        return Entry(other_name, self._record.tags.get(other_name, "").strip())

    def _warn(self, entry: Entry, consequence: str) -> None:
        self._record.warn(f"{entry}, {consequence}", entry.line)


def tags_of(game: GoGame) -> dict[str, str]:
    """The root's information for a game."""
    options = game.options
    name, handicap = options["rules"], len(options["handicap"])
    tags = {"FF": "4", "GM": "1", "CA": "UTF-8", "SZ": str(game.size), "RU": _RULE_NAMES[name]}
    tags["KM"] = write_number(options["komi"])
    if handicap > 1:
        tags["HA"] = str(handicap)
    # Whatever would not be read back from those tags goes into our own.
    komi = read_komi(tags["KM"])
    read_back = read_rules(name, komi=komi.points if komi else None, handicap=handicap)
    implied = {"ko": RULE_SETS[name].ko, **read_back.as_options()}
    if differing := [option for option in implied if options[option] != implied[option]]:
        tags[OWN_RULES] = " ".join(f"{option}={options[option]}".lower() for option in differing)
    if game.status().is_over:
        tags["RE"] = write_result(game)
    return tags


def is_go(text: str) -> bool:
    """Whether a value of `GM` stands for Go, as an empty one does."""
    return not text.strip() or _whole_number(text) == 1


def size_of(record: Record) -> int:
    """The size in the root, or else in a node before the first move."""
    if text := record.tags.get("SZ"):
        return read_size(text)
    opening = takewhile(lambda node: not node.move, record.main_line())
    below_root = (value for node in opening for value in node.properties.get("SZ", ()))
    return read_size(next(below_root, ""))


def read_size(text: str) -> int:
    """The size that `SZ` gives, as one number, or as `columns:rows` or `19x19`."""
    sizes = set()
    for value in text.strip().split("\n"):
        parts = re.split("[:x*\N{MULTIPLICATION SIGN}]", folded(value) or str(USUAL_SIZE))
        sides = {_whole_number(part) for part in parts}
        if None in sides:
            raise ParseError(f"SZ is {brief(text)}, which is no size")
        if len(sides) > 1:
            raise ParseError(f"SZ is {brief(text)}: a rectangular board is not supported")
        sizes |= sides
    if len(sizes) > 1:
        raise ParseError(f"SZ is {brief(text)}, which is more than one size")
    size = sizes.pop() or 0
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise ParseError(f"SZ is {size}: boards from {MIN_SIZE} to {MAX_SIZE} are supported")
    return size


def read_handicap(text: str) -> Number | None:
    """The number in `HA`, if a board could hold that many stones."""
    number = read_number(text)
    is_count = number and number.value.is_integer() and 0 <= number.value <= MAX_SIZE**2
    return number if is_count else None


class Komi(NamedTuple):
    """Komi in points, and whether that is other than what the file plainly says."""

    points: float
    is_guess: bool


def read_komi(text: str, *, is_fox: bool = False) -> Komi | None:
    """The komi of `KM`, or `None` if it holds no number within the limit."""
    if not (number := read_number(text)):
        return None
    points = written = 2 * number.value if number.counts_stones else number.value
    # The Fox server writes hundredths, and a number such as 650 means those wherever it is from.
    may_be_hundredths = points % 25 == 0 and not re.search("[.,]", text)
    is_too_odd_for_points = points > 200 and points % 100 != 0
    if may_be_hundredths and (is_fox or is_too_odd_for_points):
        points /= 100
    # Chinese sources count stones, such as 3.75, which are worth two points each.
    if points % 0.5 == 0.25 and 2 < points < 5:
        points *= 2
    is_guess = points != written or not number.is_alone
    return Komi(points, is_guess) if abs(points) <= MAX_KOMI else None


def _whole_number(text: str) -> int | None:
    number = read_number(text)
    return int(number.value) if number and number.is_alone and number.value.is_integer() else None
