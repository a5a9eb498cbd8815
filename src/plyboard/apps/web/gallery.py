"""The cards of the gallery: one a game, and one for each variant that is a game to its players."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import Any, NamedTuple

from plyboard.apps.shared.loading import create_seeded
from plyboard.apps.shared.titles import variant_of
from plyboard.apps.web.crashes import report
from plyboard.game import Game, GameEntry, registry

_SQUARES_PER_PLY = 6  # A larger board gets more random plies before its picture is taken.


class _Family(NamedTuple):
    """Some variants of a game that share a card, which has the name of the first."""

    game: str
    variants: tuple[str, ...]
    opening: str
    """The moves that lead to its picture."""


_FAMILIES = {
    "shogi": _Family(
        "fairy_chess",
        ("shogi", "minishogi", "taikyoku"),
        "c3c4 g7g6 h3h4 b7b6 h4h5 b6b5 d1c2 f9g8 h5h6 h7h6 h2h6 b5b4 b3b4 b8b4 h6g6",
    ),
    "xiangqi": _Family(
        "fairy_chess",
        ("xiangqi",),
        "h3e3 h10g8 h1g3 i10h10 i1h1 b10c8 c4c5 g7g6 h1h7",
    ),
}


def cards() -> list[dict[str, Any]]:
    """Every card. Those of a game's variants come just before its own."""
    found = []
    for entry in registry.games().values():
        found += [_family_card(name) for name, each in _families() if each.game == entry.name]
        try:
            found.append(_game_card(entry))
        except Exception as error:  # noqa: BLE001 (one user's game must not empty the gallery)
            found.append({"name": entry.name, "game": entry.name, "fault": report(error)})
    return found


def card_name(game: Game[Any]) -> str:
    """The name of the card that a game in play belongs to."""
    for name, family in _families():
        if family.game == game.name and variant_of(game) in family.variants:
            return name
    return game.name


def _families() -> list[tuple[str, _Family]]:
    """Those whose names no game of a user's has taken."""
    return [(name, each) for name, each in _FAMILIES.items() if name not in registry.games()]


@lru_cache(maxsize=64)
def _game_card(entry: GameEntry) -> dict[str, Any]:
    game = create_seeded(entry.cls, 1, {})
    for ply in range(len(game.board) // _SQUARES_PER_PLY):
        if not game.status().is_over:
            game.play(game.best_move("random", seed=ply))
    return _card(game.name, game, game.variants)


@cache
def _family_card(name: str) -> dict[str, Any]:
    family = _FAMILIES[name]
    game = registry.new(family.game, variant=name)
    for move in family.opening.split():
        game.play(move)
    return _card(name, game, family.variants)


def _card(name: str, game: Game[Any], variants: tuple[str, ...]) -> dict[str, Any]:
    return {
        "name": name,
        "game": game.name,
        "variants": variants,
        "presets": {title: dict(options) for title, options in game.presets.items()},
        "pictures": {theme: game.svg(theme=theme, labels=False) for theme in ("light", "dark")},
    }
