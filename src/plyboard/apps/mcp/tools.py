"""The games as Model Context Protocol tools. Replies are short text, with the board."""

from __future__ import annotations

import asyncio
import inspect
import itertools
import warnings
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from plyboard.apps.shared import manual, players
from plyboard.apps.shared.recent import RecentlyUsed
from plyboard.core import checks
from plyboard.core.coords import is_coord
from plyboard.errors import OptionError
from plyboard.game import Game, GameEntry, registry
from plyboard.game.library import computer_action
from plyboard.rules.levels import LEVELS
from plyboard.search.effort import search_scope

T = TypeVar("T")

MAX_GAMES = 200
"""The most games that the MCP server keeps. One more evicts the least recently used game."""
MAX_SECONDS = 30
"""The most seconds that the MCP tools `best_move` and `analyse` may be given."""
MAX_LISTED = 200
"""The most moves, and the most actions, that MCP's `legal_moves` lists. It counts the rest."""


class Tools:
    """Each public method is a tool, and its docstring is what the model reads.

    The tools that may take long are coroutines, so that they can be cancelled. Each leaves the long
    part to a thread that touches none of the kept games, so no later call need wait for it.
    """

    def __init__(self) -> None:
        self._games = RecentlyUsed[Game[Any]](MAX_GAMES)
        self._numbers = itertools.count(1)

    def list_games(self) -> str:
        """List the games, with their variants and options. A variant's name serves as a game's."""
        return "\n".join(_summary(name, entry) for name, entry in registry.games().items())

    def game_rules(self, game: str) -> str:
        """Explain one game: its rules, its move syntax and its options."""
        entry, options = registry.find_game(game, {})
        if "variant" in options and (own_page := manual.page(options["variant"])):
            return own_page
        module = inspect.getmodule(entry.cls)
        docstrings = f"{inspect.getdoc(module) or ''}\n\n{entry.cls.__doc__ or ''}".strip()
        return manual.page(entry.name.replace("_", "-")) or docstrings

    def new_game(self, game: str, options: dict[str, Any] | None = None) -> str:
        """Start a game or a variant, with options such as {"size": 9}. Returns its game_id."""
        # An agent does not see standard error, and must learn that its start had two readings.
        with warnings.catch_warnings(record=True, action="always", category=UserWarning) as caught:
            started = registry.new(game, **(options or {}))
        return "\n".join([self._keep(started), *(f"warning: {each.message}" for each in caught)])

    def view(self, game_id: str) -> str:
        """Show the board, and whose turn it is or how the game ended."""
        return str(self._game(game_id))

    def legal_moves(self, game_id: str, origin: str | None = None) -> str:
        """List the legal moves, or only those from the square `origin`, and the other actions."""
        game = self._game(game_id)
        if game.status().is_over:
            return f"none, the game is over: {game.status()}"
        # What has no square comes first, since neither the board nor `origin` would reveal it.
        position = game.position
        moves = sorted(game.legal_moves(origin), key=lambda move: bool(position.coords(move)))
        text = _shortlist(moves, position.format_move)
        if len(moves) > MAX_LISTED and origin is None:
            text += "; pass origin to narrow them"
        by_words = players.actions_by_words(game)
        actions = sorted(by_words, key=lambda words: any(map(is_coord, by_words[words].args)))
        return f"{text}\nactions: {_shortlist(actions, str)}" if actions else text

    def play(self, game_id: str, move: str) -> str:
        """Play a move, or an action such as resign, for whoever has the turn. Returns the board."""
        game = self._game(game_id)
        ply = players.carry_out(game, players.read_choice(game, move))
        return f"{ply.player} played {ply.text}\n{game}"

    def undo(self, game_id: str) -> str:
        """Take back the last move."""
        game = self._game(game_id)
        ply = game.undo()
        return f"took back {ply.text}\n{game}" if ply else "there is nothing to undo"

    async def best_move(self, game_id: str, level: str = "strong", seconds: float = 1) -> str:
        """Suggest a move without playing it. The levels are random, easy, medium and strong."""
        game = self._game(game_id).copy()
        seconds = checks.number("seconds", seconds, 0, MAX_SECONDS)
        known_level = checks.one_of("level", level, LEVELS)
        with search_scope():
            choice = await asyncio.to_thread(
                lambda: computer_action(game) or game.best_move(known_level, seconds=seconds)
            )
        return "the game is over" if choice is None else players.choice_text(game, choice)

    async def analyse(
        self, game_id: str, lines: int = 3, moves: list[str] | None = None, seconds: float = 2
    ) -> str:
        """Rank the best moves, or all of `moves`, each with its chance, score and expected line."""
        game = self._game(game_id).copy()
        seconds = checks.number("seconds", seconds, 0, MAX_SECONDS)
        lines = checks.whole_number("lines", lines, 1, MAX_LISTED)
        count = max(lines, len(moves or ()))
        with search_scope():
            analysis = await asyncio.to_thread(
                lambda: game.analyse(lines=count, seconds=seconds, moves=moves)
            )
        return str(analysis)

    def save(self, game_id: str) -> str:
        """Return the whole game as JSON, for `load`."""
        return self._game(game_id).to_json()

    async def load(self, save: dict[str, Any] | str) -> str:
        """Go on with a game from what `save` returned. Returns a new game_id."""
        return self._keep(await asyncio.to_thread(registry.load, save))

    def _keep(self, game: Game[Any]) -> str:
        game_id = f"g{next(self._numbers)}"
        self._games.add(game_id, game)
        return f"game_id: {game_id}\n{game}"

    def _game(self, game_id: str) -> Game[Any]:
        game = self._games.get(game_id)
        if game is None:
            raise OptionError(f"there is no game {checks.brief(game_id)}; call new_game or load")
        return game


def _shortlist(items: Sequence[T], spell: Callable[[T], str]) -> str:
    """The first of some items, and how many more there are."""
    text = checks.listed(map(spell, items[:MAX_LISTED]))
    left_out = len(items) - MAX_LISTED
    return f"{text}, and {left_out} more" if left_out > 0 else text


def _summary(name: str, entry: GameEntry) -> str:
    text = f"{name}: options {checks.listed(entry.options)}"
    return f"{text}; variants {checks.listed(entry.variants)}" if entry.variants else text
