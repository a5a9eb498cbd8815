"""What the tests of four-player chess share, such as setting a position up from its pieces."""

import io
import random
from functools import cache

import plyboard
from plyboard import Board, Item
from plyboard.four_player_chess import FourPlayerChessGame, FourPlayerChessPosition

OWNERS = {"r": "red", "b": "blue", "y": "yellow", "g": "green"}
NAMES = {"P": "pawn", "N": "knight", "B": "bishop", "R": "rook", "Q": "queen", "K": "king"}
NAMES |= {"D": "promoted queen"}
KINGS = "rKh1 bKa7 yKg14 gKn8"
VORTEX = "4player@v1"
VARIANTS = FourPlayerChessGame.variants
LADDER = "bKa7 bPb10 rRb4 rRe5"  # Ra5 mates Blue.
CORNERED = "bKa4 rQd5"  # Qc5 stalemates Blue.
OPENING = "e4 c7 e11 l7 Nf3"


def coord(square):
    return f"{14 - int(square[1:])}|{ord(square[0]) - ord('a')}"


def play(variant, pieces=None, moves="", turn="red", **options):
    """`pieces` reads like `rQh7 bPb4`; a player with no king among them gets the usual one."""
    if pieces is not None:
        kings = [king for king in KINGS.split() if king[:2] not in pieces]
        cells = [each for each in (*kings, *pieces.split()) if each[2:] != "-"]
        items = {coord(each[2:]): Item(NAMES[each[1]], OWNERS[each[0]]) for each in cells}
        board = Board(14, 14, items=items)
        options["start"] = FourPlayerChessPosition.from_board(board, turn=turn, variant=variant)
    game = FourPlayerChessGame(variant=variant, **options)
    for move in moves.split():
        game.play(move)
    return game


def alive(game):
    return "".join(player[0] for player in game.players if game.position.is_alive(player))


def points(game):
    return tuple(game.position.points.values())


def eventful(variant, seed, plies=150):
    """A random game with many captures and checks, in which players also resign."""
    game, rng = play(variant, draw_rules=False), random.Random(seed)
    while len(game.history) < plies and (moves := game.legal_moves()):
        captures = [move for move in moves if game.piece_at(move.target)]
        if variant != "teams" and rng.random() < 0.012:
            player = rng.choice([each for each in game.players if game.actions(each)])
            game.resign(player, reason=rng.choice(["resignation", "timeout"]))
        else:
            game.play(rng.choice(captures if captures and rng.random() < 0.6 else moves))
    return game


games = cache(eventful)


def read(text, **options):
    (record,) = plyboard.read(io.StringIO(text), **options)
    return record
