"""A refusal names the squares that it is about."""

import pickle
import random

import chess
import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard.game.catalog import BUILT_IN
from tests.fairy_chess.helpers import CHESS


def named_squares(game, move):
    error = game.why_illegal(move)
    names = {role: " ".join(map(game.to_square, each)) for role, each in error.squares.items()}
    return error.reason, names


@pytest.fixture
def _without_hints(monkeypatch):
    """Finding the nearest legal moves is nine tenths of the time of a refusal."""
    monkeypatch.setattr("plyboard.game.refusals.with_hints", lambda error, *_: error)


def after(name, moves, **options):
    game = plyboard.new(name, **options)
    for move in moves.split(", ") if moves else ():
        game.play(move)
    return game


@pytest.mark.parametrize(
    ("game", "move", "reason", "squares"),
    [
        (after("chess", ""), "Qh5", "blocked", {"piece": "d1", "target": "h5", "blocker": "e2"}),
        (after("chess", ""), "O-O", "blocked", {"piece": "e1", "blocker": "f1 g1"}),
        (
            after("chess", "", start="4k3/8/8/8/8/8/8/N1N1K3 w - - 0 1"),
            "Nb3",
            "ambiguous",
            {"piece": "a1 c1", "target": "b3"},
        ),
        (
            after("checkers", "32-28, 19-23"),
            "31-27",
            "must-capture",
            {"piece": "31", "target": "27", "required": "28"},
        ),
        (
            after("checkers", ""),
            "37-32",
            "blocked",
            {"piece": "37", "target": "32", "blocker": "32"},
        ),
        (after("go", "D4"), "D4", "occupied", {"target": "D4", "blocker": "D4"}),
        (after("go", "A2, pass, B1"), "A1", "suicide", {"target": "A1"}),
        (
            after("backgammon", "53", chance="manual"),
            "24/19 24/21",
            "closed-point",
            {"piece": "24", "target": "19", "blocker": "19"},
        ),
        (
            after("backgammon", "roll, 21", start="white=6:14 black=6:15 bar=1,0", chance="manual"),
            "6/4 6/5",
            "bar-first",
            {"piece": "6", "target": "5", "required": "bar"},
        ),
        (  # The horse is hobbled by the elephant beside it.
            after("fairy_chess", "", variant="xiangqi"),
            "b1d2",
            "blocked",
            {"piece": "b1", "target": "d2", "blocker": "c1"},
        ),
        (
            after("fairy_chess", "", variant="shogi", start="4k4/9/9/9/9/9/2P6/9/4K4[P] w - - 0 1"),
            "P@c5",
            "two-pawns",
            {"target": "c5", "blocker": "c3"},
        ),
        (
            after("four_player_chess", ""),
            "d1d4",
            "blocked",
            {"piece": "d1", "target": "d4", "blocker": "d2"},
        ),
        (
            after("chess_football", "", start="9/4k4/9/9/4R4/9/4B4/9/9/9/4K4/9 w E8"),
            "E8-E4",
            "blocked",
            {"piece": "E8", "target": "E4", "blocker": "E6"},
        ),
        (after("match3", "", seed=1), "0|0-2|2", "not-adjacent", {"piece": "0|0", "target": "2|2"}),
    ],
)
def test_the_squares_of_a_refusal(game, move, reason, squares):
    assert named_squares(game, move) == (reason, squares)


@pytest.mark.parametrize("options", [{}, {"variant": CHESS}], ids=["chess", "fairy"])
def test_a_castling_king_is_told_who_attacks_its_way(options):
    name = "fairy_chess" if options else "chess"
    game = plyboard.new(name, start="3k1rr1/8/8/8/8/8/8/4K2R w K - 0 1", **options)
    reason, squares = named_squares(game, "O-O")
    assert (reason, squares["attacker"], squares["king"]) == ("castling-attacked", "f8 g8", "e1")


@pytest.mark.usefixtures("_without_hints")
@pytest.mark.parametrize("options", [{}, {"variant": CHESS}], ids=["chess", "fairy"])
def test_attackers_and_blockers_are_those_of_python_chess(options):
    game, board = plyboard.new("fairy_chess" if options else "chess", **options), chess.Board()
    rng, seen = random.Random(3), set()

    def squares_of(error, role):
        return {chess.parse_square(game.to_square(coord)) for coord in error.squares[role]}

    for _ in range(120):
        for move in set(board.pseudo_legal_moves) - set(board.legal_moves):
            error = game.why_illegal(move.uci())
            board.push(move)
            king = board.king(not board.turn)
            assert squares_of(error, "king") == {king}
            assert squares_of(error, "attacker") == set(board.attackers(board.turn, king))
            board.pop()
            seen.add(error.reason)
        for start in board.pieces(chess.QUEEN, board.turn):
            for end in chess.SQUARES:
                if between := chess.SquareSet.between(start, end) & board.occupied:
                    error = game.why_illegal(chess.Move(start, end).uci())
                    nearest = min(between, key=lambda each: chess.square_distance(start, each))
                    assert squares_of(error, "blocker") == {nearest}
                    seen.add(error.reason)
        if game.status().is_over:
            break
        board.push_uci(str(game.play(rng.choice(game.legal_moves())).move))
    assert seen == {"king-in-check", "blocked"}


@pytest.mark.usefixtures("_without_hints")
@pytest.mark.parametrize("name", [entry.name for entry in BUILT_IN])
def test_every_refusal_of_clicks_has_squares_of_the_board(name):
    game, rng, checked = plyboard.new(name), random.Random(1), 0
    coords = list(game.board)
    for _ in range(40):
        # Most random clicks start on an empty square, so some start where a legal move does.
        starts = [each for move in game.legal_moves() for each in game.position.coords(move)[:1]]
        for pool in [coords, starts or coords] * 5:
            clicks = [rng.choice(pool), rng.choice(coords)]
            error = game.why_illegal(clicks[1:] if name == "go" else clicks)
            if error and error.reason not in ("unreadable", "wrong-phase", "unused-dice"):
                assert {coord for each in error.squares.values() for coord in each} <= set(coords)
                assert error.squares, error
                checked += 1
        game.play(rng.choice(game.legal_moves()))
    assert checked > 20


def test_a_users_game_gets_the_clicked_square_and_may_give_its_own():
    game = TicTacToeGame()
    game.play("1|1")
    assert game.why_illegal(["1|1"]).squares == {"target": ("1|1",)}
    error = plyboard.IllegalMoveError("no", "walled", piece="0|0", blocker=["0|1", "0|2"], king=[])
    assert pickle.loads(pickle.dumps(error)).squares == {
        "piece": ("0|0",),
        "blocker": ("0|1", "0|2"),
    }
