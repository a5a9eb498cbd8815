"""The general engine beside libraries that each know one game, or a few."""

from functools import partial

import plyboard
from plyboard.fairy_chess import FairyChessPosition, Variant
from workloads import Run, peer_perft, workload
from workloads.chess import KIWIPETE, START

SHOGI_MIDDLE = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL"
CRAZYHOUSE_MIDDLE = "r1bqk2r/pppp1ppp/2n5/2b1p3/4P1n1/2NP4/PPP2PPP/R1BQK2R[Nb] w KQkq - 0 7"


def ours(fen: str, variant: Variant, depth: int) -> Run:
    return lambda _: plyboard.perft(FairyChessPosition.from_text(fen, variant=variant), depth)


def chess_perft(fen: str, depth: int) -> tuple[Run, Run]:
    import chess

    variant = Variant(name="chess", files=8, ranks=8, start=START)
    return ours(fen, variant, depth), lambda _: peer_perft(chess.Board(fen), depth)


def lichess_perft(name: str, fen: str | None, depth: int) -> tuple[Run, Run]:
    import chess.variant

    variant, board = Variant.named(name), chess.variant.find_variant(name)
    start = fen or variant.start
    return ours(start, variant, depth), lambda _: peer_perft(board(start), depth)


def shogi_perft(fen: str | None, sfen: str | None, depth: int) -> tuple[Run, Run]:
    import shogi

    variant = Variant.named("shogi")
    return ours(fen or variant.start, variant, depth), lambda _: peer_perft(
        shogi.Board(sfen), depth
    )


workload("fairy-chess-perft-start", "python-chess", 1.5)(partial(chess_perft, START, 4))
workload("fairy-chess-perft-kiwipete", "python-chess", 1.5)(partial(chess_perft, KIWIPETE, 3))
workload("fairy-shogi-perft-start", "python-shogi", 2)(partial(shogi_perft, None, None, 3))
workload("fairy-shogi-perft-drops", "python-shogi", 2)(
    partial(shogi_perft, f"{SHOGI_MIDDLE}[RGgsnppppp] b", f"{SHOGI_MIDDLE} w RGgsn5p 1", 2)
)
workload("fairy-crazyhouse-perft-start", "python-chess", 1.5)(
    partial(lichess_perft, "crazyhouse", None, 4)
)
workload("fairy-crazyhouse-perft-drops", "python-chess", 1.5)(
    partial(lichess_perft, "crazyhouse", CRAZYHOUSE_MIDDLE, 3)
)
workload("fairy-atomic-perft-start", "python-chess", 1.5)(partial(lichess_perft, "atomic", None, 3))
workload("fairy-atomic-perft-kiwipete", "python-chess", 1.5)(
    partial(lichess_perft, "atomic", KIWIPETE, 3)
)
