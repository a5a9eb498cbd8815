"""The whole folder that `plyboard publish` writes: for one board, or for every game."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from plyboard.apps.publish import pages
from plyboard.apps.publish.board_file import write_board
from plyboard.apps.publish.output import draft_of
from plyboard.apps.publish.runtime import write_runtime
from plyboard.apps.shared.loading import class_and_options
from plyboard.apps.shared.titles import variant_of
from plyboard.apps.web import gallery
from plyboard.game import Game
from plyboard.game.catalog import BUILT_IN
from plyboard.game.options import create
from plyboard.records import Record

_RUNTIME = "plyboard"


def usual_computers(game: Game[Any]) -> dict[str, str]:
    """The visitor has the first seat, and computers have the others."""
    return dict.fromkeys(game.players[1:], "medium")


def publish_board(
    target: Path, pyodide: str, shown: Game[Any] | Record, **settings: Any
) -> list[str]:
    """Publish one board with the `settings` of `write_board`. Returns the user's copied files."""
    with draft_of(target) as draft:
        write_runtime(draft / _RUNTIME, pyodide)
        board = write_board(draft / "board.json", shown, **settings)
        title = _title(shown, board)
        pages.write_board_page(draft / "index.html", title, "board.json", _pictures(board))
    return list(board["sources"])


def publish_all_games(target: Path, pyodide: str, seconds: float) -> None:
    """Publish a board for each of the library's games, and a page to choose from."""
    built_in = {entry.name for entry in BUILT_IN}  # The code of an installed game is not copied.
    cards = {card["name"]: card["pictures"] for card in gallery.cards() if card["game"] in built_in}
    with draft_of(target) as draft:
        write_runtime(draft / _RUNTIME, pyodide)
        pages.write_list_page(draft / "index.html", cards)
        for name in cards:
            cls, options = class_and_options(name, {})
            game, file = create(cls, options), f"{name}.json"
            players = usual_computers(game)
            board = write_board(
                draft / file, game, options=options, players=players, seconds=seconds
            )
            page, title = draft / f"{name}.html", pages.title_of_terms([name])
            pages.write_board_page(page, title, file, _pictures(board), has_list=True)


def _title(shown: Game[Any] | Record, board: Mapping[str, Any]) -> pages.Title:
    if names := board["first"].get("player_names"):
        return pages.title_of_players(names.values())
    game = shown.root.game() if isinstance(shown, Record) else shown
    card, variant = gallery.card_name(game), variant_of(game)
    return pages.title_of_terms([card] if variant in (None, "standard") else [card, str(variant)])


def _pictures(board: Mapping[str, Any]) -> pages.Pictures:
    plain = (each for each in board["looks"] if each["look"].keys() == {"theme", "flipped"})
    return {
        each["look"]["theme"]: (board["first"] | each["reply"])["svg"]
        for each in plain
        if not each["look"]["flipped"]
    }
