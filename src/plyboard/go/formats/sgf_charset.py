"""The encoding of one SGF game, whose `CA` property is often missing and sometimes wrong."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from plyboard.errors import OptionError
from plyboard.records.charset import guess_encoding, text_codec

# Old files spell the name out, with small letters after the capitals.
_CA = re.compile(rb"(?<![A-Za-z])C[a-z]{0,9}A[a-z]{0,9}\s{0,9}\[\s{0,9}([-\w]{1,30})\s{0,9}\]")
_ALIASES = {"windows-31j": "cp932", "windows-936": "gbk", "windows-949": "cp949"}
# Files that name a national standard hold the extra characters of its Windows code page.
_SUPERSETS = {
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "big5": "cp950",
    "iso8859-1": "cp1252",
}
_MULTIBYTE = re.compile(r"cp9\d\d|(euc|gb|big5|shift_jis).*")
_ONE_BYTE = re.compile(r"cp(8|12)\d\d|(iso8859|koi8|mac|tis).*")
# Two-byte characters can be valid UTF-8 by chance, but hardly as one of these.
_SURELY_UTF8 = re.compile("[\u0800-\ufffc\U00010000-\U0010ffff]|[a-z][\x80-\u07ff]")


class Charset(NamedTuple):
    """A game's encoding, and whether neither its bytes nor its `CA` told it."""

    encoding: str
    is_guess: bool = False


def charset_of(data: bytes) -> Charset:
    """UTF-8 if the bytes plainly are that, or else what `CA` names if it fits, or else a guess.

    The bytes may be only the start of a game, and so end in the middle of a character.
    """
    if data.isascii():
        return Charset("utf-8")
    named = _named(data)
    as_utf8 = codecs.getincrementaldecoder("utf-8")("replace").decode(data)
    signs_of_utf8 = len(_SURELY_UTF8.findall(as_utf8))
    names_multibyte = named and _MULTIBYTE.fullmatch(named)
    if _fits("utf-8", data) and (signs_of_utf8 or not names_multibyte):
        return Charset("utf-8")
    if named:
        for encoding in (_SUPERSETS.get(named, named), named):
            if _fits(encoding, data):
                return Charset(encoding)
    # Servers cut a long comment short in the middle of a character, and the rest is still UTF-8.
    if signs_of_utf8 >= 2 * as_utf8.count("\N{REPLACEMENT CHARACTER}"):
        return Charset("utf-8", is_guess=True)
    return Charset(guess_encoding(data), is_guess=True)


def _fits(encoding: str, data: bytes) -> bool:
    try:
        codecs.getincrementaldecoder(encoding)().decode(data)
    except UnicodeDecodeError:
        return False
    return True


def _named(data: bytes) -> str | None:
    """The legacy encoding that `CA` names. Python's other codecs are not for a file to choose."""
    if found := _CA.search(data):
        label = found[1].decode().lower().removeprefix("x-")
        with suppress(OptionError):
            name = text_codec(_ALIASES.get(label, label))
            return name if _MULTIBYTE.fullmatch(name) or _ONE_BYTE.fullmatch(name) else None
    return None
