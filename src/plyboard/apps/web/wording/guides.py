"""How to play: from `how_to_play/` for the library's games, and from its docstring for a user's.

A file has parts, each in English and Japanese. A part is `for` some games or variants, and stands
in a `section`. It may hold only `when` the game's options are on, off, or among some values, and
its text may name an option in braces.
"""

from __future__ import annotations

import inspect
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from itertools import takewhile
from typing import Any

from plyboard.apps.shared.titles import variant_of
from plyboard.game import Game

_HEADINGS = {
    "goal": {"en": "The goal", "ja": "目的"},
    "special": {"en": "What is special", "ja": "このルールの特徴"},
    "moves": {"en": "The moves", "ja": "進め方"},
    "ending": {"en": "How it ends", "ja": "終わり方"},
    "board": {"en": "On this board", "ja": "この盤での操作"},
}
_EVERY_GAME, _OWN_VARIANT = "every game", "own variant"
_DOCTEST = re.compile(r"^ *>>>.*(?:\n *\S.*)*\n?", re.MULTILINE)


def guide(game: Game[Any], language: object) -> dict[str, Any]:
    """The `Guide` of `wording-types.js`: in Japanese if that is asked for, and else in English."""
    code = "ja" if is_japanese(language) else "en"
    own_text, library_name = _sources(type(game))
    subjects = {_EVERY_GAME}
    if library_name and not own_text:
        subjects.add(library_name)
        if "variant" in game.options:
            subjects.add(variant_of(game) or _OWN_VARIANT)
    options = game.options
    parts = [each for each in _parts() if subjects & set(each["for"]) and _holds(each, options)]
    blocks = [own_text] if own_text else []
    for section, headings in _HEADINGS.items():
        texts = [each[code].format_map(options) for each in parts if each["section"] == section]
        if texts:
            blocks += [f"# {headings[code]}", *map(str.strip, texts)]
    names = dict.fromkeys(filter(None, (variant_of(game), game.name)))
    return {"names": list(names), "text": "\n\n".join(blocks)}


def is_japanese(language: object) -> bool:
    """Whether a page's language is Japanese, as `ja` and `ja-JP` are."""
    return isinstance(language, str) and language[:3].lower() in ("ja", "ja-", "ja_")


def _sources(cls: type) -> tuple[str, str | None]:
    """The docstring that a user wrote for a class, and the library's game that it derives from."""
    own = list(takewhile(lambda each: not each.__module__.startswith("plyboard."), cls.__mro__))
    docstrings = (each.__doc__ for each in own if issubclass(each, Game))
    text = inspect.cleandoc(next(filter(None, docstrings), ""))
    prose = _DOCTEST.sub("", text).replace("`", "").strip()
    return prose, getattr(cls.__mro__[len(own)], "name", None)


@cache
def _parts() -> list[dict[str, Any]]:
    folder = files("plyboard.apps.web.wording") / "how_to_play"
    in_order = sorted(folder.iterdir(), key=lambda path: path.name)
    parts = [part for path in in_order for part in tomllib.loads(path.read_text("utf-8"))["part"]]
    return sorted(parts, key=lambda part: _EVERY_GAME in part["for"])


def _holds(part: Mapping[str, Any], options: Mapping[str, Any]) -> bool:
    return all(
        options.get(name) in wanted
        if isinstance(wanted, list)
        else bool(options.get(name)) == wanted
        for name, wanted in part.get("when", {}).items()
    )
