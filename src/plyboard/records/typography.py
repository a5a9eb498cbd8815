"""The plain signs that word processors and web pages replace with typographic ones."""

import re

DOUBLE_QUOTES = "“”„‟″«»"
DASHES = "‐‑‒–—―−"
SPACES = "\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000"
ZERO_WIDTH_SPACES = "\u200b\u2060\ufeff"

# A file is cut into games before it is decoded, so each sign is also listed as the stray byte
# that Windows' code pages have for it.
_TYPOGRAPHIC = {
    '"': DOUBLE_QUOTES + "\udc84\udc93\udc94",
    "-": DASHES + "\udc96\udc97",
    " ": SPACES + ZERO_WIDTH_SPACES + "\udca0",
    "½": "\udcbd",
}
_PLAIN = {ord(sign): plain for plain, signs in _TYPOGRAPHIC.items() for sign in signs}
# In DOS's Cyrillic the byte of a no-break space is the letter а, which may name a file of squares.
_DOS_FILE = r"(?<=[-:x])\udca0|\udca0(?=[1-8][-:x]?[a-h\udc80-\udcff])"
_KEPT_OR_SIGN = re.compile(rf"(\{{[^}}]*+|;.*|{_DOS_FILE})|[^\0-\x7f]")


def plain(text: str) -> str:
    """A text of the same length with plain quotes, dashes and spaces.

    >>> plain("[Result “1–0”]")
    '[Result "1-0"]'
    """
    return text if text.isascii() else text.translate(_PLAIN)


def plain_outside_comments(movetext: str) -> str:
    """A movetext with plain signs among its moves, and its comments as they are."""
    if movetext.isascii():
        return movetext
    return _KEPT_OR_SIGN.sub(lambda found: found[1] or plain(found[0]), movetext)
