"""Games that start from a few pieces, and ways to play and look at them."""

from plyboard import Board, Item
from plyboard.chess_football import ChessFootballGame, ChessFootballPosition, from_square, to_square

START = "9/r3k3r/3b1b3/9/2n3n2/4q4/4Q4/2N3N2/9/3B1B3/R3K3R/9 w E6 5 - - - 0:0 1"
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


def ball(game):
    return to_square(game.position.ball), game.position.holder


def turn(game, choose):
    """The details of each action of one turn."""
    made = [game.play(choose(game)).details]
    while not made[-1].turn_ended:
        made.append(game.play(choose(game)).details)
    return made
