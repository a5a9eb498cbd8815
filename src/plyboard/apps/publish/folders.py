"""The whole folder that `plyboard publish` writes: for one board, or for every game."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from plyboard.apps.publish import pages
from plyboard.apps.publish.board_file import write_board
from plyboard.apps.publish.output import draft_of
from plyboard.apps.publish.runtime import write_runtime
from plyboard.apps.shared.loading import start_game
from plyboard.apps.shared.titles import variant_of
from plyboard.apps.web import gallery
from plyboard.game import Game
from plyboard.game.catalog import BUILT_IN
from plyboard.records import Record

_RUNTIME = "plyboard"


def usual_computers(game: Game[Any]) -> dict[str, str]:
    """The visitor has the first seat, and computers have the others."""
    return dict.fromkeys(game.players[1:], "medium")


def publish_board(
    target: Path,
    pyodide: str,
    shown: Game[Any] | Record,
    players: Mapping[str, str],
    seconds: float,
    code: str | None,
) -> list[str]:
    """Publish one game or record, and return the names of the user's files that were copied."""
    with draft_of(target) as draft:
        write_runtime(draft / _RUNTIME, pyodide)
        board = write_board(
            draft / "board.json", shown, players=players, seconds=seconds, code=code
        )
        pages.write_board_page(
            draft / "index.html", _title(shown, board), "board.json", _pictures(board)
        )
    return list(board["sources"])


def publish_all_games(target: Path, pyodide: str, seconds: float) -> None:
    """Publish a board for each of the library's games, and a page to choose from."""
    built_in = {entry.name for entry in BUILT_IN}  # The code of an installed game is not copied.
    cards = {card["name"]: card["pictures"] for card in gallery.cards() if card["game"] in built_in}
    with draft_of(target) as draft:
        write_runtime(draft / _RUNTIME, pyodide)
        pages.write_list_page(draft / "index.html", cards)
        for name in cards:
            game, file = start_game(name, {}), f"{name}.json"
            board = write_board(draft / file, game, players=usual_computers(game), seconds=seconds)
            page, title = draft / f"{name}.html", pages.title_of_terms([name])
            pages.write_board_page(page, title, file, _pictures(board), has_list=True)


def _title(shown: Game[Any] | Record, board: Mapping[str, Any]) -> pages.Title:
    if names := board["first"].get("player_names"):
        return pages.title_of_players(names.values())
    game = shown.root.game() if isinstance(shown, Record) else shown
    card, variant = gallery.card_name(game), variant_of(game)
    return pages.title_of_terms([card] if variant in (None, "standard") else [card, str(variant)])


def _pictures(board: Mapping[str, Any]) -> pages.Pictures:
    return {"light": board["first"]["svg"], "dark": (board["first"] | board["dark"])["svg"]}
