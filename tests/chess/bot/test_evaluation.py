"""The evaluation of chess positions."""

import chess

from plyboard.chess import ChessPosition


def test_the_evaluation_has_no_favourite_colour():
    fen = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
    mirrored = ChessPosition.from_text(chess.Board(fen).mirror().fen())
    assert ChessPosition.from_text(fen).evaluate("white") == mirrored.evaluate("black")
