"""Games that start from a few pieces."""

from plyboard import Board, Item
from plyboard.chess_football import ChessFootballGame, ChessFootballPosition, from_square

NAMES = {"k": "king", "q": "queen", "r": "rook", "b": "bishop", "n": "knight"}


def pitch(pieces, ball, turn="white", **options):
    """`pieces` is like "QE6 nC8". A king that is not named stands at home."""
    words = pieces.split()
    words += [king for king in ("KE2", "kE11") if king[0] not in [word[0] for word in words]]
    items = {
        from_square(word[1:]): Item(NAMES[word[0].lower()], "white" if word[0] < "a" else "black")
        for word in words
    }
    start = ChessFootballPosition.from_board(
        Board(12, 9, items=items), ball=ball, turn=turn, **options
    )
    return ChessFootballGame(start=start)


def play(game, moves):
    """The details of the last of some moves."""
    return [game.play(move) for move in moves.split()][-1].details
