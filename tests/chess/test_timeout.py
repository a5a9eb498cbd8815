"""A flag that falls against a player who cannot mate."""

import io
import random

import pytest

import plyboard
from plyboard import OptionError
from plyboard.chess import ChessGame

QUEEN_UP = "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1"


@pytest.mark.parametrize("draw_rules", [None, "fide", False])
@pytest.mark.parametrize(
    ("start", "loser", "reason", "winner"),
    [
        (QUEEN_UP, "white", "timeout", None),
        (QUEEN_UP, "black", "timeout", "white"),
        (QUEEN_UP, "white", "resignation", "black"),
        ("4kn2/8/8/8/8/8/8/Q3K3 b - - 0 1", "white", "timeout", None),
        ("4kn2/8/8/8/8/8/8/R3K3 b - - 0 1", "white", "timeout", "black"),
        ("4kb2/8/8/8/8/8/8/R3K3 w - - 0 1", "white", "timeout", None),
        ("4kb2/8/8/8/8/8/P7/4K3 w - - 0 1", "white", "timeout", "black"),
    ],
)
def test_the_opponent_wins_on_time_only_if_a_mate_is_possible(
    start, loser, reason, winner, draw_rules
):
    game = ChessGame(start=start, draw_rules=draw_rules)
    game.resign(loser, reason=reason)
    status = game.status()
    assert (status.is_over, status.winner, status.reason) == (True, winner, reason)
    assert plyboard.load(game.to_json()).status() == status


def test_material_is_judged_as_python_chess_judges_it():
    chess, rng = pytest.importorskip("chess"), random.Random(1)
    seen = set()
    for _ in range(3000):
        board = chess.Board(None)
        symbols = ["K", "k", *rng.choices("BBBbbbNNnnQqRrPp", k=rng.randrange(5))]
        for square, symbol in zip(rng.sample(range(8, 56), len(symbols)), symbols, strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(symbol))
        board.turn = rng.random() < 0.5
        if board.is_valid():
            position = ChessGame(start=board.fen()).position
            ours = tuple(map(position.has_insufficient_material, ("white", "black")))
            assert ours == tuple(map(board.has_insufficient_material, chess.COLORS)), board.fen()
            assert position.has_insufficient_material() == all(ours)
            seen.add(ours)
    assert len(seen) == 4


def test_an_unknown_player_is_refused():
    with pytest.raises(OptionError, match="unknown player 'red'"):
        ChessGame().position.has_insufficient_material("red")


@pytest.mark.parametrize(
    ("loser", "reason", "result", "termination"),
    [
        ("white", "timeout", "1/2-1/2", "time forfeit"),
        ("black", "timeout", "1-0", "time forfeit"),
        ("black", "rules-infraction", "1-0", "rules infraction"),
        ("white", "resignation", "0-1", None),
    ],
)
def test_pgn_says_how_the_game_ended(loser, reason, result, termination):
    game = ChessGame(start=QUEEN_UP)
    game.resign(loser, reason=reason)
    (record,) = plyboard.read(io.StringIO(game.pgn()))
    assert (record.tags["Result"], record.tags.get("Termination")) == (result, termination)
    assert record.warnings == ()
