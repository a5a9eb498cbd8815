"""A match's log in JSON Lines: first the terms, and then a line for each finished game."""

from __future__ import annotations

import dataclasses
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from plyboard.apps.arena.standings import MatchGame
from plyboard.apps.arena.terms import Terms
from plyboard.core.json_text import parse_json
from plyboard.errors import OptionError, ParseError


def resume_log(path: Path, terms: Terms) -> list[MatchGame]:
    """The games of a log, which is left ready for more. A missing or empty log is begun."""
    header = {"match": terms.summary()}
    data = path.read_bytes() if path.exists() else b""
    lines = [(number, line) for number, line in enumerate(data.split(b"\n"), 1) if line.strip()]
    if not lines:
        _append(path, header)
        return []
    (number, line), *game_lines = lines
    try:
        logged_header = parse_json(line)
    except ParseError as error:
        raise _not_a_log(path, number, error) from None
    if logged_header != header:
        raise OptionError(f"{path} is the log of another match; name a new file")
    games: list[MatchGame] = []
    for number, line in game_lines:
        try:
            games.append(MatchGame(**parse_json(line)))
        except (ParseError, TypeError) as error:
            if not data.endswith(line):
                raise _not_a_log(path, number, error) from None
            # The match was stopped while it wrote this last line, so that game is played again.
            os.truncate(path, len(data) - len(line))
            return games
    if not data.endswith(b"\n"):
        with path.open("ab") as file:
            file.write(b"\n")
    return games


def log_game(path: Path, game: MatchGame) -> None:
    """Add a finished game to a log."""
    _append(path, dataclasses.asdict(game))


def _append(path: Path, entry: Mapping[str, Any]) -> None:
    with path.open("a", encoding="utf-8") as file:
        file.write(json.dumps(entry) + "\n")


def _not_a_log(path: Path, line_number: int, error: Exception) -> ParseError:
    return ParseError(f"{path} is not a match log: {error}", line_number)
