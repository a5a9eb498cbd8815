"""The result of a game in PGN, PDN and PGN4, in the spellings that files have."""

import re

from plyboard.records.typography import plain

DRAW = "1/2-1/2"
UNKNOWN = "*"

_HALF = r"(?:1/2|½|0[.,]5)"
MARKERS = rf"1 ?[-:] ?[0O]|0 ?[-:] ?1|{_HALF} ?[-:] ?{_HALF}|1/2|½|\+:-|-:\+|\*"
"""The pattern of a win, a loss, a draw or an unknown result after the last move."""

_SPELLINGS = {
    **dict.fromkeys(("", "?"), UNKNOWN),
    **dict.fromkeys(("1/2", "=", "=-=", "draw"), DRAW),
    **dict.fromkeys(("1-o", "+--", "+/-", "+-"), "1-0"),
    **dict.fromkeys(("o-1", "--+", "-/+", "-+"), "0-1"),
}
SCORE = re.compile(r"([0-9]{1,3})-([0-9]{1,3})")


def respelled(text: str) -> str:
    """A result in the standard spelling. What is no result stays none.

    >>> [respelled(text) for text in ("½–½", "1 : 0", "-:+", "2-0")]
    ['1/2-1/2', '1-0', '0-1', '2-0']
    """
    text = re.sub(_HALF, "1/2", "".join(plain(text).lower().split())).replace(":", "-")
    return _SPELLINGS.get(text, text)


def agree(first: str, second: str) -> bool:
    """Whether two results name the same winner, as `1-0` and checkers' `2-0` do."""
    return on_one_point(first) == on_one_point(second)


def on_one_point(result: str) -> str:
    """A result as chess would give it, so `1-0` for `2-0`."""
    score = SCORE.fullmatch(result)
    if score is None:
        return result
    first, second = map(int, score.groups())
    if first == second:
        return DRAW if first else result  # 0-0 is a loss for both.
    return "1-0" if first > second else "0-1"
