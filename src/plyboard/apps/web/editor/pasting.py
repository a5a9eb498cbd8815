"""Finding out what a pasted text is: a position of one game or of several, or whole records."""

from __future__ import annotations

import io
import re
import textwrap
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import unquote

from plyboard.apps.web.editor.drafters import drafter_of, known_drafter, reads_text
from plyboard.apps.web.editor.likeness import likeness
from plyboard.apps.web.editor.sheet import Sheet
from plyboard.core import checks
from plyboard.errors import ParseError, PlyboardError
from plyboard.game import Game, registry
from plyboard.records import read
from plyboard.records.lookup import FORMATS, format_of_text, formats_of

MAX_PASTED = 1_000_000
"""The most characters that can be pasted on the page. A longer text has to be opened as a file."""
MAX_PASTED_POSITION = 20_000
"""The most characters that pasted text may have to be tried as a position."""

_FENCE = re.compile(r"```\w*+[ \t\r]*+\n(.*)```", re.DOTALL)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_LABEL = re.compile(
    r"\A(?:(?:position )?fen4?\b|sfen(?= ?[:=])|(?:gnubg |gnu )?id(?= ?:))[ :=]*", re.I
)
_ADDRESS = re.compile(
    r"https?://\S+?(?:[?&]fen=|/(?:editor|analysis)/(?:standard/)?(?!\?))([^?&#]+)"
)
_QUOTES = "\"'`“”‘’「」"
_DASHES = str.maketrans(dict.fromkeys("‐‑–—−", "-"))
_SPACED_SIGN = re.compile(r" ?([/,:]) ?")
_RECORDS_TRIED = 5  # A file whose first few games are bad may still be worth opening.
_LEAST_LIKENESS = 0.55
_NEAR_TIE = 0.04  # It goes to the earlier game, which is the one in view or the better known.


class Reading(NamedTuple):
    """What one game makes of a text: a sheet unless it cannot read it, and any refusal."""

    usual: Sheet
    sheet: Sheet | None
    error: PlyboardError | None


class Records(NamedTuple):
    """A text that holds whole games."""

    format: str
    first: Game[Any]
    are_several: bool


def checked_text(given: object) -> str:
    """A text within the limit, without the fence or the indent of a block of code."""
    text = checks.instance("text", given, str)
    if len(text) > MAX_PASTED:
        raise ParseError(f"a pasted text may have {MAX_PASTED:,} characters; open it as a file")
    text = text.encode(errors="replace").decode().lstrip("\ufeff")
    fenced = _FENCE.fullmatch(text.strip())
    return textwrap.dedent(fenced[1] if fenced else text).strip("\r\n")


def read_position(usual: Sheet, text: str) -> Sheet:
    """A game's sheet of a text, by the first way of tidying it that the game takes."""
    if len(text) > MAX_PASTED_POSITION:
        raise ParseError(f"a position's text may have {MAX_PASTED_POSITION:,} characters")
    found = usual.drafter.find_text(text)
    sketches, errors = [], []
    for spelling in dict.fromkeys([found] if found else _spellings(text)):
        try:
            sheet = usual.with_text(spelling)
        except PlyboardError as error:
            errors.append(error)
            continue
        if sheet.edited is None:
            return sheet
        sketches.append(sheet)
    if sketches:
        return sketches[0]
    raise errors[0]


def readings(text: str, in_view: Game[Any] | None) -> list[Reading]:
    """What each game and variant makes of a text, with the game in view first."""
    return [_reading(usual, text) for usual in _usual_sheets(in_view)]


def likeliest(text: str, candidates: list[Reading]) -> Reading | None:
    """The game whose own texts this one looks most like, if it looks like any."""
    if not candidates:
        return None
    line = next(_spellings(text))

    def score_of(reading: Reading) -> float:
        drafter = reading.usual.drafter
        if drafter.find_text(text):
            return 1
        return max(likeness(line, own) for own in (drafter.text(), *drafter.other_texts().values()))

    scores = list(map(score_of, candidates))
    best = max(scores)
    close = (
        each for each, score in zip(candidates, scores, strict=True) if score > best - _NEAR_TIE
    )
    return next(close) if best >= _LEAST_LIKENESS else None


def read_records(text: str, in_view: Game[Any] | None) -> Records | None:
    """The games of a text that has the look of a format, or is in one of the game in view's."""
    try:
        name = format_of_text(text)
    except ParseError:
        for name in formats_of(in_view) if in_view else ():
            with suppress(PlyboardError):
                if (records := _records_in(name, text)).first.history:
                    return records
        return None
    return _records_in(name, text)


def file_name(records: Records) -> str:
    """A name whose suffix tells the format."""
    return "pasted" + next(iter(FORMATS[records.format].suffixes), "")


def _records_in(name: str, text: str) -> Records:
    games, errors = [], []
    with warnings.catch_warnings(action="ignore"):  # They are shown once the record is opened.
        for record in islice(read(io.StringIO(text), format=name), _RECORDS_TRIED):
            try:
                games.append(record.game())
            except PlyboardError as error:
                errors.append(error)
    if not games:
        raise errors[0] if errors else ParseError("the text holds no game")
    return Records(name, games[0], len(games) + len(errors) > 1)


def _reading(usual: Sheet, text: str) -> Reading:
    sheet = None
    try:
        sheet = read_position(usual, text)
        return Reading(usual, Sheet(sheet.checked()), None)
    except PlyboardError as error:
        return Reading(usual, sheet, error)


def _usual_sheets(in_view: Game[Any] | None) -> Iterator[Sheet]:
    seen = None
    if in_view and reads_text(in_view):
        seen = type(in_view), in_view.options.get("variant")
        yield Sheet(drafter_of(in_view))
    for entry in registry.games().values():
        with suppress(Exception):  # Some games read no text, and a package may be broken.
            for variant in entry.variants or [None]:
                if (entry.cls, variant) != seen:
                    yield Sheet(known_drafter(entry, {"variant": variant} if variant else {}))


def _spellings(text: str) -> Iterator[str]:
    """A text on one line, then as if it was wrapped within its fields, and then as it came."""
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).translate(_DASHES).strip()
    if address := _ADDRESS.match(plain):
        plain = re.sub("[_+]", " ", unquote(address[1]))
    lines = [" ".join(line.split()) for line in plain.splitlines()]
    for joint in (" ", ""):
        line = _LABEL.sub("", joint.join(filter(None, lines)).strip(_QUOTES)).strip(_QUOTES + " ")
        yield _SPACED_SIGN.sub(r"\1", line)
    yield text.strip()
