"""The encoding of one SGF game, whose `CA` property is often missing and sometimes wrong."""

import codecs
import re
from contextlib import suppress

from plyboard.errors import OptionError
from plyboard.records.decoding import text_codec
from plyboard.records.guessing import guess_encoding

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
_SURELY_UTF8 = re.compile("[\u0800-\ud7ff\ue000-\U0010ffff]|[a-z][\x80-\u07ff]")
_UNDECODED_BYTE = re.compile("[\udc80-\udcff]")  # This is how `surrogateescape` keeps one.
_NOT_ASCII = bytes(range(128, 256))


def encoding_of(data: bytes) -> str:
    """UTF-8 if the bytes plainly are that, or else what `CA` names if it fits, or else a guess.

    The bytes may be only the start of a game, and so end in the middle of a character.
    """
    if data.isascii():
        return "utf-8"
    text, named = data.decode("utf-8", "surrogateescape"), _named(data)
    bad_bytes = len(_UNDECODED_BYTE.findall(text))
    signs_of_utf8 = len(_SURELY_UTF8.findall(text))
    names_multibyte = named and _MULTIBYTE.fullmatch(named)
    if not bad_bytes and (signs_of_utf8 or not names_multibyte):
        return "utf-8"
    if named:
        for encoding in (_SUPERSETS.get(named, named), named):
            with suppress(UnicodeDecodeError):
                codecs.getincrementaldecoder(encoding)().decode(data)
                return encoding
    if signs_of_utf8 >= 2 * bad_bytes:  # A comment was cut short in the middle of a character.
        return "utf-8"
    return guess_encoding(data.rstrip(_NOT_ASCII), east_asian=True)


def _named(data: bytes) -> str | None:
    """The legacy encoding that `CA` names. Python's other codecs are not for a file to choose."""
    if found := _CA.search(data):
        label = found[1].decode().lower().removeprefix("x-")
        with suppress(OptionError):
            name = text_codec(_ALIASES.get(label, label))
            return name if _MULTIBYTE.fullmatch(name) or _ONE_BYTE.fullmatch(name) else None
    return None
