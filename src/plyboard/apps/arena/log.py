"""A match's log in JSON Lines: first the terms, and then a line for each finished game."""

from __future__ import annotations

import dataclasses
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from plyboard.apps.arena.standings import MatchGame
from plyboard.apps.arena.terms import MAX_GAMES
from plyboard.core import checks
from plyboard.core.json_text import parse_json
from plyboard.errors import OptionError, ParseError

_FIELDS = tuple(each.name for each in dataclasses.fields(MatchGame))
_SCORES = (1, 0.5, 0)


def resume_log(path: Path, summary: Mapping[str, Any]) -> dict[int, MatchGame]:
    """The games of a log by number. The log is left ready for more, or begun if it is empty."""
    header = {"match": summary}
    data = path.read_bytes() if path.exists() else b""
    if json.dumps(header).encode().startswith(data.strip()):  # At most the terms were written.
        path.write_text(json.dumps(header) + "\n", encoding="utf-8")
        return {}
    lines = data.split(b"\n")
    (number, line), *game_lines = (each for each in enumerate(lines, 1) if each[1].strip())
    try:
        logged_header = parse_json(line)
    except ParseError as error:
        raise _not_a_log(path, number, error.message) from None
    if logged_header != header:
        raise OptionError(f"{path} is the log of another match; name a new file")
    games: dict[int, MatchGame] = {}
    for number, line in game_lines:
        try:
            game = _read_game(parse_json(line))
        except OptionError as error:
            raise _not_a_log(path, number, str(error)) from None
        except ParseError as error:
            if number < len(lines):
                raise _not_a_log(path, number, error.message) from None
            # The match was stopped while it wrote this last line, so that game is played again.
            os.truncate(path, len(data) - len(line))
            return games
        games[game.number] = game
    if not data.endswith(b"\n"):
        with path.open("ab") as file:
            file.write(b"\n")
    return games


def log_game(path: Path, game: MatchGame) -> None:
    """Add a finished game to a log."""
    with path.open("a", encoding="utf-8") as file:
        file.write(json.dumps(dataclasses.asdict(game)) + "\n")


def _read_game(entry: object) -> MatchGame:
    """The game of a line's JSON. A field that is missing or wrong raises `OptionError`."""
    fields = checks.mapping("game", entry, _FIELDS)
    score, fault = checks.number("score", fields.get("score"), 0, 1), fields.get("fault")
    if score not in _SCORES:
        raise OptionError(f"score must be one of {checks.listed(_SCORES)}, not {score}")
    return MatchGame(
        checks.whole_number("number", fields.get("number"), 0, MAX_GAMES - 1),
        checks.instance("seat", fields.get("seat"), str),
        score,
        checks.instance("reason", fields.get("reason"), str),
        checks.mapping("save", fields.get("save")),
        None if fault is None else checks.instance("fault", fault, str),
        checks.number("par", fields.get("par", MatchGame.par), 0, 1),
    )


def _not_a_log(path: Path, line_number: int, cause: str) -> ParseError:
    return ParseError(f"{path} is not a match log: {cause}", line_number)
