"""Games and records as picture files: the last position, or an animation of the main line."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from typing import Any

from plyboard.core import checks
from plyboard.core.extras import require
from plyboard.errors import OptionError, ParseError
from plyboard.game import Game
from plyboard.records.lookup import FORMATS, format_of_path, suffix_of
from plyboard.records.record import Record

PICTURE_FORMATS = ("gif", "png", "svg")

MAX_FRAMES = 2_000
"""The most frames in a GIF: one for the start, and one for each ply."""

_USUAL_FRAME_SECONDS = 0.8
_FRAME_SECONDS_RANGE = (0.02, 600)  # Browsers slow a shorter frame down to a tenth of a second.
_NAMES_ELSEWHERE = {"delay", "duration", "fps"}  # What other libraries call a frame's time.
_OTHER_PICTURES = (".apng", ".avif", ".bmp", ".jpeg", ".jpg", ".mp4", ".pdf", ".tiff", ".webp")
_START_OF_A_PICTURE = re.compile(r"GIF8[79]a|.PNG\n|\s*(<\?xml[^>]*>\s*)?<svg\b")


def picture_format(file: object, name: str | None) -> str | None:
    """The kind of picture that a format's name asks for, or else a file's suffix, if any.

    A user's record format keeps its name and its suffix, even if a kind of picture has them too.
    """
    if name is not None:
        return name if name in PICTURE_FORMATS and name not in FORMATS else None
    kind = suffix_of(file).removeprefix(".")
    return kind if kind in PICTURE_FORMATS and format_of_path(file) is None else None


def warn_of_other_picture(file: object) -> None:
    """Warn the caller of `write` that a suffix names a kind of picture that is not drawn."""
    if (suffix := suffix_of(file)) in _OTHER_PICTURES:
        kinds = checks.listed(PICTURE_FORMATS)
        message = f"the {suffix} file gets the text of a record; pictures are {kinds}"
        warnings.warn(message, stacklevel=3)


def refuse_picture(head: str) -> None:
    """Refuse to read a file that starts as a picture does."""
    if _START_OF_A_PICTURE.match(head):
        raise ParseError("the file is a picture, from which no game can be read")


def picture_chunks(
    subjects: Iterable[Record | Game[Any]], kind: str, options: Mapping[str, Any]
) -> Iterator[bytes]:
    """The bytes of a picture of one game. The options are those of `svg`, and `frame_seconds`."""
    subject = _only_one(subjects, kind)
    if kind == "gif":
        return _animation(subject, **options)
    if "frame_seconds" in options:
        raise OptionError(f"frame_seconds is for a gif, and a {kind} does not move")
    last = [subject.root, *subject.main_line()][-1] if isinstance(subject, Record) else subject
    return iter([last.png(**options) if kind == "png" else last.svg(**options).encode()])


def _only_one(subjects: Iterable[Record | Game[Any]], kind: str) -> Record | Game[Any]:
    found = list(islice(subjects, 2))
    if len(found) != 1:
        trouble = "there are more; write each to its own" if found else "there is none"
        raise OptionError(f"a {kind} file shows one game, and {trouble}")
    if not isinstance(found[0], Record | Game):
        raise OptionError(f"write takes records or games, not {checks.brief(found[0])}")
    return found[0]


def _animation(
    subject: Record | Game[Any], /, frame_seconds: float = _USUAL_FRAME_SECONDS, **look: Any
) -> Iterator[bytes]:
    if guessed := look.keys() & _NAMES_ELSEWHERE:
        raise OptionError(f"for {min(guessed)}, give frame_seconds, the time of one frame")
    checks.number("frame_seconds", frame_seconds, *_FRAME_SECONDS_RANGE)
    require("PIL", "pictures")
    from plyboard.drawing.gif import gif_chunks

    # An iterator of squares would be used up by the first frame.
    look = {name: list(each) if isinstance(each, Iterator) else each for name, each in look.items()}
    if isinstance(subject, Record):
        return gif_chunks(partial(_pictures_of_record, subject, look), frame_seconds)
    return gif_chunks(partial(_pictures_of_game, subject, look), frame_seconds)


def _pictures_of_record(record: Record, look: Mapping[str, Any]) -> Iterator[str]:
    nodes = [record.root, *record.main_line()]
    _check_length(len(nodes))
    for node in nodes:
        yield node.svg(**look)


def _pictures_of_game(game: Game[Any], look: Mapping[str, Any]) -> Iterator[str]:
    """An automatic roll has no picture of its own, but shows in that of the ply before it."""
    game, ply_count = game.copy(), 0
    while game.undo():
        ply_count += 1
    _check_length(ply_count + 1)
    yield game.svg(**look)
    for _ in range(ply_count):
        game.redo()
        yield game.svg(**look)


def _check_length(frame_count: int) -> None:
    if frame_count > MAX_FRAMES:
        raise OptionError(
            f"the game needs {frame_count:,} frames, and the limit for a gif is {MAX_FRAMES:,}"
        )
