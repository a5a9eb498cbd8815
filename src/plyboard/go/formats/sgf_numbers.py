"""Numbers as people write them into SGF, and as the format wants them written."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from plyboard.records.typography import DASHES

_LONGEST = 200  # A number is looked for only this far into a value.
_DASHES = dict.fromkeys(DASHES, "-")
_NUMERALS = {numeral: str(digit) for digit, numeral in enumerate("零一二三四五六七八九")}
# Unicode's own folding would join these to the digit before, and make 61/2 of 6½.
_FRACTIONS = {"¼": " 1/4", "½": " 1/2", "¾": " 3/4", "\N{FRACTION SLASH}": "/"}
_SPELLINGS = str.maketrans(_DASHES | _NUMERALS | _FRACTIONS)
_NUMBER = re.compile(
    r"""(?P<sign>[-+])?\ *
    (?: (?:(?P<whole>\d{1,9})[-\ 又]+)? (?P<numerator>[13])/(?P<denominator>[24])
      | (?P<decimal>\d{1,9}(?:[.,]\d*)? | [.,]\d+)
    )(?!\d)
    \ *(?P<unit>points?\b|pts?\b|moku\b|[目点點子路집점])?
    (?P<and_a_half>[半반])?""",
    re.VERBOSE,
)


class Number(NamedTuple):
    """A number that was found in a value."""

    value: float
    counts_stones: bool
    """Whether the Chinese unit 子 follows it. As komi or a margin, each is worth two points."""
    is_alone: bool
    """Whether the value holds nothing else, so that no guess is made."""


def folded(text: str) -> str:
    """The start of a value in lower case, with plain digits, letters, signs and spaces."""
    plain = unicodedata.normalize("NFKC", text[:_LONGEST].translate(_SPELLINGS))
    return " ".join(plain.lower().split())


def read_number(text: str) -> Number | None:
    """The first number in a value.

    >>> [read_number(text).value for text in ("6,5", "6½", "6 1/2", "6目半")]
    [6.5, 6.5, 6.5, 6.5]
    """
    text = folded(text)
    if not (found := _NUMBER.search(text)):
        return None
    if found["decimal"]:
        size = float(found["decimal"].replace(",", "."))
    else:
        size = int(found["whole"] or 0) + int(found["numerator"]) / int(found["denominator"])
    if found["and_a_half"]:
        size += 0.5
    value = -size if found["sign"] == "-" and size else size
    return Number(value, found["unit"] == "子", found[0] == text)


def write_number(value: float) -> str:
    """A number with all of its digits and no exponent, which SGF does not have.

    >>> write_number(7.0), write_number(-6.5), write_number(1e-7)
    ('7', '-6.5', '0.0000001')
    """
    return f"{Decimal(str(value)):f}".removesuffix(".0")
