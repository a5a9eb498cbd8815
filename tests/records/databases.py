"""Seeded PGN files in the layouts of game databases, written by python-chess or by hand."""

import random
from functools import cache

import chess
import chess.pgn


@cache
def random_game(seed, most_plies=80):
    """A python-chess game with a clock on every move, and in some games evaluations."""
    luck, board = random.Random(seed), chess.Board()
    game = node = chess.pgn.Game()
    for ply in range(luck.randint(1, most_plies)):
        if not (moves := list(board.legal_moves)):
            break
        special = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
        board.push(move := luck.choice(special or moves))
        node = node.add_variation(move)
        if seed % 3 == 0:
            score = luck.choice([f"{luck.randint(-900, 900) / 100}", f"#{luck.choice([-2, 3])}"])
            node.comments = [f"[%eval {score}]"]
        node.set_clock(300 - ply - luck.choice([0, 0.5]))
    result = (
        board.result() if not any(board.legal_moves) else luck.choice(["1-0", "0-1", "1/2-1/2"])
    )
    game.headers.update(Event=f"Rated game {seed}", Result=result, WhiteElo=str(1500 + seed))
    game.headers["Termination"] = luck.choice(["Normal", "Time forfeit"])
    if seed % 4 == 0:
        game.headers["Opening"] = "Grünfeld Defense"
    return game


@cache
def game_text(seed, columns=None, comments=True, most_plies=80):
    exporter = chess.pgn.StringExporter(columns=columns, comments=comments)
    return random_game(seed, most_plies).accept(exporter) + "\n\n"


def database(count, **layout):
    """So many games, each with its moves on one line unless `columns` says otherwise."""
    return "".join(game_text(seed, **layout) for seed in range(count))


def long_database(count):
    """Many short games, of which each has a number of its own in `Round`."""
    texts = (game_text(number % 40, most_plies=12) for number in range(count))
    return "".join(text.replace('[Round "?"]', f'[Round "{n}"]') for n, text in enumerate(texts))
