"""What the chess tests share."""

from plyboard.chess import ChessGame

BUSY = "r3k2r/1P6/8/3pP3/8/2p5/1P1B4/R3K2R w KQkq d6 0 1"


def played(moves, **options):
    game = ChessGame(**options)
    for move in moves.split():
        game.play(move)
    return game
