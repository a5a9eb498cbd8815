"""One record's bytes as text. Where nothing names their encoding, chardet guesses it."""

from __future__ import annotations

import codecs
import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from plyboard.core.checks import brief
from plyboard.errors import OptionError

# The encodings that game files are met in. Each one more makes a wrong guess at a name likelier.
CANDIDATES = (
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp866", "koi8-r"),
    *("big5hkscs", "cp932", "cp949", "euc_jis_2004", "gb18030"),
)
_COMMONEST = "cp1252"
# A byte above ASCII may begin a character of two bytes, whose second one can look like a bracket.
_WORD = re.compile(rb"(?:[\x80-\xff][@-\xff]?|[A-Za-z])+")
_NOT_ASCII = re.compile(r"(?<!\w)[A-Za-z]{0,20}[^\0-\x7f]\w{0,20}")
_WORDS_SEARCHED = 200
_WORDS_SHOWN = 6


class Decoded(NamedTuple):
    """A record's text, and how it was come by."""

    text: str
    encoding: str
    is_guess: bool = False

    def guess_warning(self) -> str:
        """The warning of a guess, with the first words that show each letter outside ASCII."""
        seen: set[str] = set()
        words: list[str] = []
        for found in islice(_NOT_ASCII.finditer(self.text), _WORDS_SEARCHED):
            letters = {letter for letter in found[0] if not letter.isascii()}
            if not letters <= seen and len(words) < _WORDS_SHOWN:
                seen |= letters
                words.append(brief(found[0]))
        examples = f", which gives {', '.join(words)}" if words else ""
        advice = "if that is wrong, name it with encoding= or --encoding"
        return f"the encoding was guessed to be {self.encoding}{examples}; {advice}"


def guess_encoding(data: bytes, candidates: Sequence[str] = CANDIDATES) -> str:
    """Python's name for the likeliest encoding of bytes that are not UTF-8.

    chardet is shown each word that is not ASCII once, as the moves would drown those words out.

    >>> guess_encoding('[White "Dvořák"] 1. e4 e5 *'.encode("cp1250"))
    'cp1250'
    """
    if len(candidates) == 1:
        return candidates[0]
    import chardet

    words = dict.fromkeys(word for word in _WORD.findall(data) if not word.isascii())
    fallback = _COMMONEST if _COMMONEST in candidates else candidates[0]
    guess = chardet.detect(
        b" ".join(words),
        prefer_superset=True,
        compat_names=False,
        include_encodings=candidates,
        no_match_encoding=fallback,
        empty_input_encoding=fallback,
    )
    encoding = text_codec(guess["encoding"] or fallback)
    # Many words, such as Hübner, are the same in several code pages.
    reads_alike = data.decode(encoding, "replace") == data.decode(_COMMONEST, "replace")
    return _COMMONEST if reads_alike else encoding


def text_codec(encoding: object) -> str:
    """Python's name for a text encoding."""
    try:
        "a".encode(encoding)  # type: ignore[arg-type]  # Refuses codecs that are not for text.
        return codecs.lookup(str(encoding)).name
    except (LookupError, TypeError, ValueError):
        raise OptionError(f"unknown encoding {brief(encoding)}") from None
