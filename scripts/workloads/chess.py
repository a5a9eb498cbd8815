"""Chess and PGN beside python-chess."""

import atexit
import io
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import plyboard
from plyboard.chess import ChessGame, ChessPosition
from plyboard.chess.notation.fen import RANK_TEXTS
from workloads import Run, peer_perft, workload

PEER = "python-chess"
START = ChessGame().fen()
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"


@cache
def self_play() -> list[ChessGame]:
    """Eight games of the easy player, of up to 100 plies."""
    games = [ChessGame() for _ in range(8)]
    for seed, game in enumerate(games):
        while len(game.history) < 100 and not game.status().is_over:
            game.play(game.best_move("easy", seed=1000 * seed + len(game.history)))
    return games


def random_game(seed: int) -> ChessGame:
    game, choose = ChessGame(), random.Random(seed).choice
    while not game.status().is_over:
        game.play(choose(game.legal_moves()))
    return game


def random_plies(seed: int) -> int:
    return len(random_game(seed).history)


def twenty(play: Run) -> Run:
    """A round of twenty games, with seeds that no other round has."""
    return lambda number: sum(play(20 * number + n) for n in range(20))


def perft(fen: str, depth: int) -> tuple[Run, Run]:
    import chess

    return (
        lambda _: plyboard.perft(ChessPosition.from_text(fen), depth),
        lambda _: peer_perft(chess.Board(fen), depth),
    )


workload("chess-perft-start", PEER, 3.5)(partial(perft, START, 4))
workload("chess-perft-kiwipete", PEER, 4)(partial(perft, KIWIPETE, 3))


@workload("chess-playouts", PEER, 3)
def playouts() -> tuple[Run, Run]:
    import chess

    def theirs(seed: int) -> int:
        board, choose = chess.Board(), random.Random(seed).choice
        while not board.is_game_over():
            board.push(choose(list(board.legal_moves)))
        return len(board.move_stack)

    return twenty(random_plies), twenty(theirs)


def replays(
    new: Callable[[], Any],
    step: Callable[[Any, Any], object],
    games: list[list[Any]],
    times: int = 15,
) -> Run:
    def run(_: int) -> int:
        for moves in games * times:
            game = new()
            for move in moves:
                step(game, move)
        return times * sum(map(len, games))

    return run


@workload("chess-san-replay", PEER, 2.5)
def san_replay() -> tuple[Run, Run]:
    import chess

    games = [[ply.text for ply in game.history] for game in self_play()]
    return replays(ChessGame, ChessGame.play, games), replays(
        chess.Board, chess.Board.push_san, games
    )


@workload("chess-san-writing", PEER, 1.5)
def san_writing() -> tuple[Run, Run]:
    import chess

    games = [[ply.move for ply in game.history] for game in self_play()]
    peers = [[chess.Move.from_uci(str(move)) for move in moves] for moves in games]
    return (
        replays(ChessGame, lambda game, move: game.play(move).text, games),
        replays(chess.Board, chess.Board.san_and_push, peers),
    )


@workload("chess-view", "python-chess, with the same data")
def view() -> tuple[Run, Run]:
    """What a backend sends after a move: the pieces, the FEN, and the legal moves with SAN."""
    import chess

    games = [[str(ply.move) for ply in game.history] for game in self_play()[:2]]

    def ours(game: ChessGame, move: str) -> object:
        game.play(move)
        return game.view()

    def theirs(board: chess.Board, move: str) -> object:
        board.push_uci(move)
        names = chess.SQUARE_NAMES
        items = {
            names[square]: {"name": chess.piece_name(piece.piece_type), "owner": piece.color}
            for square, piece in board.piece_map().items()
        }
        moves = [
            {
                "move": each.uci(),
                "text": board.san(each),
                "coords": [names[each.from_square], names[each.to_square]],
            }
            for each in board.legal_moves
        ]
        return items, moves, board.fen(), board.outcome(), board.is_check()

    return replays(ChessGame, ours, games, times=2), replays(chess.Board, theirs, games, times=2)


@workload("chess-fen", PEER, 3)
def fen() -> tuple[Run, Run]:
    import chess

    texts = [ply.after.to_text() for seed in range(100) for ply in random_game(seed).history]

    RANK_TEXTS.clear()  # Writing the texts has shown it their ranks.

    def each(round_trip: Callable[[str], str]) -> Run:
        def run(number: int) -> int:
            return len([round_trip(text) for text in texts[number * 3000 % 24_000 :][:3000]])

        return run

    return (
        each(lambda text: ChessPosition.from_text(text).to_text()),
        each(lambda text: chess.Board(text).fen()),
    )


@workload("chess-import", PEER, 1, clock=lambda: sum(os.times()[2:4]))
def start_up() -> tuple[Run, Run]:
    import chess  # noqa: F401 (so that a missing peer is reported as one)

    # Both run from compiled bytecode, as installed packages do.
    atexit.register(shutil.rmtree, bytecode := tempfile.mkdtemp())
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}

    def ten(code: str) -> Run:
        command = [sys.executable, "-c", code]
        subprocess.run(command, check=True, env=env)
        return lambda _: len([subprocess.run(command, check=True, env=env) for _ in range(10)])

    return ten("import plyboard; plyboard.new('chess')"), ten("import chess")


def pgn_text() -> str:
    """The file named by PLYBOARD_BENCH_PGN, or else the self-play games many times over."""
    if path := os.environ.get("PLYBOARD_BENCH_PGN"):
        with open(path, encoding="utf-8", errors="replace") as file:  # noqa: PTH123
            return file.read()
    return "\n".join([game.pgn() for game in self_play()] * 20)


def read_fully(text: str) -> Run:
    return lambda _: len(
        [r.game().position for r in plyboard.read(io.StringIO(text), format="pgn")]
    )


@workload("pgn-replay", "chess.pgn", 2)
def pgn_replay() -> tuple[Run, Run]:
    import chess.pgn

    def theirs(_: int) -> int:
        games = iter(partial(chess.pgn.read_game, io.StringIO(text)), None)
        return len([game.end().board() for game in games])

    return read_fully(text := pgn_text()), theirs
