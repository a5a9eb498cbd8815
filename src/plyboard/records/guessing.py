"""The likeliest encoding of bytes that are not UTF-8.

Each candidate decodes the bytes, and earns a point for each byte that became a common letter of
its script in a fitting place. Windows-1252 wins ties, and Latin-1 takes what nothing else can.
"""

import re
from collections.abc import Callable

_SAMPLE = 20_000
_WORD = re.compile(r"[^\W\d_]+")
_COMMON_CYRILLIC = frozenset("оеаинтсрвлкмдпуяыьгзбчй")


def _western(text: str) -> float:
    """Accented letters stand thinly among plain ones."""
    score = sum(map(text.count, "‘’“”„–—…½±°«»×·\xa0€")) * 0.8
    for word in _WORD.findall(text):
        accented = sum(not char.isascii() for char in word)
        if accented * 2 <= len(word) + 1 and _is_cased_as_a_word(word.removeprefix("Mc")):
            score += accented if len(word) > 1 else 0.6 * accented
    return score


def _cyrillic(text: str) -> float:
    """Whole words are Cyrillic, and mostly of the common letters."""
    return sum(
        (1 if char in _COMMON_CYRILLIC else 0.6) * (1 if len(word) > 2 else 0.5)
        for word in _WORD.findall(text)
        if re.fullmatch("[А-яЁё]+", word) and _is_cased_as_a_word(word)
        for char in word.lower()
    ) - 0.01 * sum(map(str.isupper, text.translate(dict.fromkeys(range(128)))))


def _is_cased_as_a_word(word: str) -> bool:
    return word.islower() or word.istitle() or word.isupper()


def _two_byte(encoding: str, *common: tuple[bytes, bytes, float]) -> Callable[[str], float]:
    """The national standards put their common characters in blocks, each with its worth here."""

    def score(text: str) -> float:
        # A lone character against a Latin letter is more likely half of an accented word.
        runs = re.findall(r"[^\0-\x7f]{2,}|(?<![a-zA-Z])[^\0-\x7f](?![a-zA-Z])", text)
        codes = [char.encode(encoding, "replace") for char in "".join(runs)]
        return sum(
            2 * worth
            for code in codes
            for low, high, worth in common
            if len(code) == 2 and low <= code <= high and code[1] >= low[1]
        )

    return score


_CANDIDATES: dict[str, Callable[[str], float]] = {
    "cp1252": _western,
    "cp1251": _cyrillic,
    "cp866": _cyrillic,
    "koi8-r": _cyrillic,
    "cp949": _two_byte("cp949", (b"\xb0\xa1", b"\xc8\xfe", 0.92), (b"\xa1\xa1", b"\xa3\xfe", 0.8)),
    "gb18030": _two_byte("gbk", (b"\xb0\xa1", b"\xd7\xfe", 0.9), (b"\xa1\xa1", b"\xa3\xfe", 0.8)),
    "cp932": _two_byte("cp932", (b"\x81\x40", b"\x83\x96", 0.95), (b"\x88\x40", b"\x98\x72", 0.9)),
}


def guess_encoding(data: bytes) -> str:
    """The name of an encoding that decodes the bytes, and most likely as their writer meant."""
    best, best_score = "latin-1", -1.0
    for encoding, plausibility in _CANDIDATES.items():
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        sample = " ".join([word for word in text.split(" ") if not word.isascii()])[:_SAMPLE]
        if (score := plausibility(sample)) > best_score:
            best, best_score = encoding, score
    return best
