"""Test that a game, built-in or your own, behaves as the rest of the library expects."""

from __future__ import annotations

import copy
import json
import pickle
import random
from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any
from xml.etree import ElementTree

from plyboard.core import FrozenBoard
from plyboard.errors import IllegalMoveError
from plyboard.game import Game
from plyboard.game.library import saved_if_set
from plyboard.game.options import create, option_names
from plyboard.game.registry import find_game
from plyboard.rules import CHANCE, Action, Position, Status
from plyboard.rules.hooks import plain_move

__all__ = ["check_game"]

_MOVES_SAMPLED = 40
_ACTIONS_SAMPLED = 3
_QUICK_GAMES = 12
_NEEDS_A_MOVE = "there must be a move exactly until the game is over"
_NOT_MOVES: tuple[object, ...] = (
    "no such move",
    "",
    None,
    3.25,
    b"e4",
    ("-7|-7", "-8|-8"),
    {"from": 1},
    [[]],
)


def check_game(
    game: str | type[Game[Any]], /, *, games: int = 3, plies: int = 80, **options: Any
) -> None:
    """Play random games, and check at each step that the game follows the `Game` contract.

    `game` is a name or a class, and `options` are its options. It plays `games` games of up to
    `plies` plies each.

    A failed check raises `AssertionError`. The error says what is wrong, and includes a save that
    reproduces it.

    >>> check_game("chess", games=1, plies=10)
    """
    if isinstance(game, str):
        entry, options = find_game(game, options)
        cls = entry.cls
    else:
        cls = game
    for number in range(games):
        rng = random.Random(number)
        seed = {"seed": number} if "seed" in option_names(cls) else {}
        played = create(cls, seed | options)
        _check_basics(played)
        try:
            _check_random_game(played, rng, plies)
            _check_endings(played, rng, plies)
        except Exception as error:
            error.add_note(f"The game so far: {played.to_json()}")
            raise


def _require(holds: object, rule: str) -> None:
    if not holds:
        raise AssertionError(rule)


def _check_basics(game: Game[Any]) -> None:
    """Check first what the other checks rely on, where a breach would give an obscure error."""
    position = game.position
    missing = set(option_names(type(game))) - set(game.options) - set(saved_if_set(game))
    _require(not missing, f"options must be passed on to Game.__init__, to be saved: {missing}")
    _require(all(isinstance(each, str) for each in game.players), "players must be text")
    _require(isinstance(position.legal_moves(), Sequence), "legal_moves() must return a list")
    _require(isinstance(position.evaluate(game.players[0]), Real), "evaluate() must give a number")
    try:
        hash(position)
    except TypeError as error:
        raise AssertionError(f"a position must be frozen, with tuples for lists: {error}") from None


def _check_endings(game: Game[Any], rng: random.Random, plies: int) -> None:
    """Check only that a game without moves is over, in many games, since some endings are rare."""
    for _ in range(_QUICK_GAMES):
        game.reset()
        for _ in range(plies):
            if not (moves := game.legal_moves()):
                _require(game.status().is_over, _NEEDS_A_MOVE)
                break
            game.play(rng.choice(moves))


def _check_random_game(game: Game[Any], rng: random.Random, plies: int) -> None:
    _check_refusals(game)
    for _ in range(plies):
        _check_position(game, rng)
        if game.status().is_over:
            break
        _check_ply(game, lambda: game.play(rng.choice(game.legal_moves())))
    _check_refusals(game)
    _check_copies(game)
    if game.status().is_over:
        game.undo()
    for player in game.players:
        actions = list(game.actions(player))
        for action in rng.sample(actions, min(len(actions), _ACTIONS_SAMPLED)):
            _check_action(game.copy(), action, rng)


def _check_position(game: Game[Any], rng: random.Random) -> None:
    status, moves = game.status(), list(game.legal_moves())
    _require(isinstance(status, Status), "status() must return a Status")
    _require(bool(moves) != status.is_over, _NEEDS_A_MOVE)
    _require(set(status.winners) <= set(game.players), "winners must be players")
    _require(len(status.scores) in (0, len(game.players)), "each player needs one score")
    _require(status.is_over or game.turn in (*game.players, CHANCE), "turn must name a player")
    _require(isinstance(game.board, FrozenBoard), "to_board() must return a FrozenBoard")
    _require(len(set(moves)) == len(moves), "no move may be listed twice")
    _require(len(set(map(str, moves))) == len(moves), "each move needs a str of its own")
    _check_equality(game.position)
    board = game.board
    for move in rng.sample(moves, min(len(moves), _MOVES_SAMPLED)):
        _check_move(game.position, board, move)
    (coord,) = rng.sample(list(board), 1)
    _check_square(game, coord)
    if moves:
        _check_clicks(game, rng.choice(moves))


def _check_equality(position: Position[Any]) -> None:
    twin = pickle.loads(pickle.dumps(position))
    _require(twin == position, "a position must equal its copy")
    _require(hash(twin) == hash(position), "equal positions must hash alike")
    _require(hash(twin.key) == hash(position.key), "equal positions must have one key")
    listed = list(position.legal_moves())
    _require(list(twin.legal_moves()) == listed, "moves must come in a fixed order")


def _check_move(position: Position[Any], board: FrozenBoard[Any], move: object) -> None:
    spellings = {
        "str(move), which saves use,": plain_move(position, str(move)),
        "format_move": position.format_move(move),
    }
    for writer, text in spellings.items():
        parsed = position.parse_move(text)
        rule = f"{writer} writes {move!r} as {text!r}, so that must parse back to it"
        _require(parsed == move, f"{rule}, not to {parsed!r}")
    _require(position.why_illegal(move) is None, f"why_illegal must not refuse {move}")
    _require(pickle.loads(pickle.dumps(move)) == move, f"{move} must survive pickling")
    if coords := position.coords(move):
        _require(all(map(board.has_coord, coords)), f"the coords of {move} must be squares")


def _check_square(game: Game[Any], coord: str) -> None:
    position = game.position
    name = position.to_square(coord)
    _require(position.from_square(name) == coord, f"from_square({name!r}) must be {coord}")
    _require(position.piece_at(name) == game.board[coord], f"piece_at({name!r}) must be as drawn")


def _check_clicks(game: Game[Any], move: object) -> None:
    if coords := game.position.coords(move):
        _require(coords[0] in game.next_coords(()).coords, f"next_coords must offer {coords[0]}")
        _require(move in game.next_coords(coords).moves, f"clicking {coords} must make {move}")


def _state(game: Game[Any]) -> tuple[object, ...]:
    """All that must be equal for two games to count as the same."""
    return game.position, game.status(), list(game.legal_moves()), game.to_dict()


def _check_ply(game: Game[Any], make: Callable[[], Any]) -> None:
    before, kept = _state(game), pickle.dumps(game.position)
    ply = make()
    after = _state(game)
    _require(ply.before == pickle.loads(kept), "after() must not change the position")
    _require(isinstance(ply.text, str), "format_move() must return text")
    _require(game.undo() == ply and _state(game) == before, "undo must restore the game")
    _require(game.redo() == ply and _state(game) == after, "redo must restore the game")


def _check_action(game: Game[Any], action: Action, rng: random.Random) -> None:
    _check_ply(game, lambda: game.act(action))
    _check_position(game, rng)
    loaded = type(game).from_json(game.to_json())
    _require(_state(loaded) == _state(game), f"a save must keep the action {action}")


def _check_refusals(game: Game[Any]) -> None:
    before = _state(game)
    for move in _NOT_MOVES:
        try:
            game.play(move)
        except IllegalMoveError as error:
            _require(str(game.why_illegal(move)) == str(error), "why_illegal must match play")
        except Exception as error:
            kind = type(error).__name__
            message = f"{move!r} must be refused with IllegalMoveError, not {kind}: {error}"
            raise AssertionError(message) from error
        else:
            raise AssertionError(f"{move!r} must be refused")
        _require(_state(game) == before, "a refused move must change nothing")


def _check_copies(game: Game[Any]) -> None:
    state, view = _state(game), game.view()
    _require(json.loads(json.dumps(view, allow_nan=False)) == view, "view() must be plain JSON")
    _require(ElementTree.fromstring(game.svg()).tag.endswith("svg"), "svg() must be an SVG")
    _require(str(game), "a game must print")
    twins = {
        "a save": type(game).from_json(game.to_json()),
        "a pickle": pickle.loads(pickle.dumps(game)),
        "a copy": game.copy(),
        "a deep copy": copy.deepcopy(game),
    }
    for kind, twin in twins.items():
        _require(_state(twin) == state and twin.view() == view, f"{kind} must equal the game")
        _require(twin.history == game.history, f"{kind} must keep the history")
        while twin.undo():
            pass
        _require(_state(game) == state, f"{kind} must share nothing with the game")
        while twin.redo():
            pass
        _require(_state(twin) == state, f"{kind} must undo and redo to the same end")
