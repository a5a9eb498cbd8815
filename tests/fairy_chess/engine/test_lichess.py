"""Lichess's variants against python-chess, and each of their rules by itself."""

import random
from itertools import combinations_with_replacement

import chess
import chess.variant
import pytest

import plyboard
from plyboard.fairy_chess import FairyChessPosition, Piece, Variant
from plyboard.fairy_chess.engine.generation import pseudo_legal
from plyboard.fairy_chess.engine.legality import is_safe
from plyboard.fairy_chess.engine.material import cannot_win
from plyboard.rules.library import state_of
from tests.fairy_chess.helpers import LICHESS, PLAIN, play, wander
from tests.moves import texts

WINNERS = {chess.WHITE: "white", chess.BLACK: "black", None: None}


def peer(variant, fen):
    return chess.variant.find_variant(LICHESS[variant])(fen)


@pytest.mark.parametrize("variant", LICHESS)
def test_random_games_agree_with_python_chess(variant):
    game = play(variant, draw_rules=False)
    board = peer(variant, game.fen())
    for position in wander(game, seed=3, plies=120):
        if ply := game.last_ply:
            move = chess.Move.from_uci(str(ply.move))
            assert ply.text.removeprefix("P") == board.san_and_push(move)
        assert texts(position.legal_moves()) == texts(board.legal_moves), board.fen()
        assert peer(variant, position.to_text()).epd() == board.epd()
        if position.status().is_over:
            assert position.status().winner == WINNERS[board.outcome().winner]


@pytest.mark.parametrize(
    ("variant", "start", "moves", "ending"),
    [
        ("atomic", None, "Nf3 a6 Ne5 a5 Nxf7#", "white won (royals-captured)"),
        ("atomic", "4k3/3p4/8/8/8/8/8/r2QK3 b", "Rxd1#", "black won (royals-captured)"),
        ("atomic", "4k3/3p4/8/8/7b/8/8/3QK3 w", "Qxd7#", "white won (royals-captured)"),
        ("atomic", "4k3/8/8/8/8/8/p7/R3K2R w", "Rxa2", "draw (insufficient-material)"),
        ("antichess", "8/8/8/8/8/8/p7/R7 w", "Rxa2#", "black won (no-pieces)"),
        ("antichess", "8/8/8/p7/8/P7/7P/8 w", "a4#", "black won (stalemate)"),
        ("antichess", "8/8/8/8/8/7b/p7/1B6 b", "axb1=K#", "white won (no-pieces)"),
        ("antichess", "7b/8/8/8/8/8/p7/1B6 w", "Bxa2", "draw (insufficient-material)"),
        ("three-check", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +2+0", "Ra8#", "white won (checks)"),
        ("three-check", "4k3/8/8/8/4N3/8/8/4RK2 w - - 2+3 0 1", "Nf6+", "playing"),
        ("king-of-the-hill", "7k/8/8/8/8/4K3/8/8 w", "Ke4#", "white won (goal-reached)"),
        ("king-of-the-hill", "7k/8/8/8/8/8/4K3/8 w", "Ke3", "playing"),
        ("horde", "8/8/8/8/8/1k6/P7/8 b", "Kxa2#", "black won (all-captured)"),
        ("horde", "8/8/8/p7/P1k5/8/8/8 b", "Kc5", "draw (stalemate)"),
        ("racing-kings", "8/7K/8/k7/8/8/8/8 w", "Kh8#", "white won (goal-reached)"),
        ("racing-kings", "8/k6K/8/8/8/8/8/8 w", "Kh8 Ka8", "draw (goal-reached)"),
        ("racing-kings", "8/k6K/8/8/8/8/8/8 w", "Kh8 Ka6#", "white won (goal-reached)"),
        ("racing-kings", "8/k6K/8/8/8/8/8/8 b", "Ka8#", "black won (goal-reached)"),
        ("crazyhouse", "6rk/6pp/8/8/8/8/8/K7/N w", "N@f7#", "white won (checkmate)"),
    ],
)
def test_endings(variant, start, moves, ending):
    game = play(variant, start, moves)
    assert str(game.status()) == ending
    assert [ply.text for ply in game.history] == moves.split()
    assert FairyChessPosition.from_text(game.fen(), variant=variant) == game.position


@pytest.mark.parametrize(
    ("variant", "start", "move", "reason"),
    [
        ("atomic", "4k3/8/8/8/8/8/3p4/3QK3 w", "Kxd2", "king-explodes"),
        ("atomic", "4k3/8/8/8/8/8/3p4/3QK3 w", "Qxd2", "king-explodes"),
        ("antichess", "8/8/8/3p4/4P3/8/8/8 w", "e5", "must-capture"),
        ("antichess", "8/8/8/3pP3/8/8/8/8 w - d6", "e6", "must-capture"),
        ("antichess", "7k/8/8/8/8/8/8/4K2R b KQkq", "O-O", "no-castling-right"),
        ("racing-kings", None, "Nc3", "gives-check"),
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3[P] w", "P@a1", "dead-drop"),
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3[P] w", "@a8", "dead-drop"),
        ("horde", "4k3/8/8/8/8/P7/8/8 w", "a5", "wrong-movement"),
    ],
)
def test_refusals(variant, start, move, reason):
    assert play(variant, start).why_illegal(move).reason == reason


def test_a_promoted_piece_is_marked_and_goes_to_the_hand_as_a_pawn():
    game = play("crazyhouse", "1r2k3/P7/8/8/8/8/8/Q3K3[] w", "a8=Q")
    assert game.fen().startswith("Q~r2k3/")
    game.play("Rxa8")
    assert game.position.hands == {"white": (), "black": ("pawn",)}


def test_a_promoted_piece_and_a_born_one_are_told_apart_in_san():
    game = play("crazyhouse", "Q~7/7k/8/8/8/8/8/Q3K3[] w")
    assert game.why_illegal("Qa4").reason == "ambiguous"
    assert game.play("a8a4").text == "Q8a4"


def test_an_explosion_spares_pawns_and_takes_a_right_to_castle():
    game = play("atomic", "r3k1nr/6pp/8/8/8/8/8/4K1R1 w kq")
    assert game.play("Rxg7").details.captured_pieces == ("pawn", "knight", "rook")
    assert game.fen() == "r3k3/7p/8/8/8/8/8/4K3 b q - 0 1"


def test_a_double_step_from_the_first_rank_allows_no_en_passant():
    assert not play("horde", "4k3/8/8/8/8/1p6/8/P7 w", "a3").position.en_passant_squares
    assert play("horde", "4k3/8/8/8/1p6/8/P7/8 w", "a4").position.en_passant_squares


@pytest.mark.parametrize(
    ("variant", "lichess", "ours"),
    [
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3/Pn w - - 0 1", "4k3/8/8/8/8/8/8/4K3[Pn] w - - 0 1"),
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3/ w - - 0 1", "4k3/8/8/8/8/8/8/4K3[] w - - 0 1"),
        ("three-check", "4k3/8/8/8/8/8/8/4K3 w - - 4 9 +1+0", "4k3/8/8/8/8/8/8/4K3 w - - 2+3 4 9"),
    ],
)
def test_both_forms_of_fen_are_read(variant, lichess, ours):
    assert play(variant, lichess).fen() == play(variant, ours).fen() == ours


@pytest.mark.parametrize(
    ("variant", "fen", "cause"),
    [
        ("three-check", "4k3/8/8/8/8/8/8/4K3 w - - 4+3 0 1", "no count of checks"),
        ("three-check", "4k3/8/8/8/8/8/8/4K3 w - - 0 1 +3+3", "no count of checks"),
        ("atomic", "4k3/8/8/8/8/8/8/4K3 w - - 0 1 +1+0", "counts checks"),
        ("atomic", "4k3/8/8/8/8/8/8/Q~3K3 w", "no piece of this variant"),
        ("crazyhouse", "4k3/8/8/8/8/8/8/4K3[Q~] w", "not a hand"),
        ("horde", "4k3/8/8/8/8/8/8/4K3 w", "white plays without a king"),
        ("horde", "8/p7/8/8/8/8/P7/8 w", "black needs one king"),
        ("antichess", "8/8/8/8/8/8/8/8 w", "the board is empty"),
        ("racing-kings", "8/8/8/8/8/8/k6R/7K b", "in check"),
        ("shogi", "9/9/9/9/4P4/9/9/9/9[] w", "no player has a royal piece"),
    ],
)
def test_a_bad_fen_is_refused_with_its_cause(variant, fen, cause):
    with pytest.raises(plyboard.ParseError, match=cause):
        play(variant, fen)


def test_checks_count_in_repetition():
    game = play("three-check", "4k3/8/8/8/8/8/8/R3K3 w", "Ra8+ Ke7 Ra1 Ke8")
    assert game.repetitions() == 1


def boards_with_little_material(variant):
    """Random small armies on each side, with the kings that the variant has."""
    rng = random.Random(variant)
    armies = [army for size in range(4) for army in combinations_with_replacement("PNBBRQ", size)]
    kings = {"horde": "k", "antichess": ""}.get(variant, "Kk")
    for _ in range(500):
        board = peer(variant, None)
        white, black = (rng.choice(rng.choice([armies[:28], armies])) for _ in range(2))
        symbols = [*kings, *white, *map(str.lower, black)]
        for square, symbol in zip(rng.sample(range(8, 56), len(symbols)), symbols, strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(symbol))
        board.turn = rng.random() < 0.5
        if board.is_valid() and not board.is_variant_end():
            yield board


@pytest.mark.parametrize("variant", ["atomic", "antichess", "three-check", "horde"])
def test_who_cannot_win_agrees_with_python_chess(variant):
    verdicts = set()
    for board in boards_with_little_material(variant):
        state = state_of(FairyChessPosition.from_text(board.fen(), variant=variant))
        for colour in chess.COLORS:
            verdicts.add(verdict := cannot_win(state, WINNERS[colour]))
            assert verdict == board.has_insufficient_material(colour), board.fen()
    assert verdicts == {True, False}


@pytest.mark.parametrize("turn", "wb")
@pytest.mark.parametrize("top_rank", ["n7", "1n6"])
def test_only_one_of_two_knights_can_be_given_away(top_rank, turn):
    fen = f"{top_rank}/8/8/8/8/8/8/N7 {turn} - - 0 1"
    state, board = state_of(play("antichess", fen).position), peer("antichess", fen)
    verdicts = [cannot_win(state, WINNERS[colour]) for colour in chess.COLORS]
    assert verdicts == list(map(board.has_insufficient_material, chess.COLORS))
    assert sorted(verdicts) == [False, True]


@pytest.mark.parametrize(
    ("variant", "start", "ending"),
    [
        ("horde", "4k3/8/8/8/8/8/8/R7 b", "draw (timeout)"),
        ("horde", "4k3/8/8/8/8/8/8/R7 w", "black won (timeout)"),
        ("king-of-the-hill", "4k3/7p/8/8/8/8/8/K7 b", "white won (timeout)"),
        ("antichess", None, "black won (timeout)"),
    ],
)
def test_a_fallen_flag_draws_if_the_opponent_cannot_win(variant, start, ending):
    game = play(variant, start)
    assert [action.name for action in game.actions(game.turn)] == ["resign"]
    game.resign(reason="timeout")
    assert str(game.status()) == ending


NO_KING = {"pieces": {"K": Piece("king", "K")}}
MIXTURES = [
    {"rules": ["explosions", "compulsory-capture"], "checks": 2},
    {"rules": ["explosions", "promoted-pieces-revert"], "drops": True, "goal": "capture"},
    {"rules": ["no-checks", "reply-to-goal"], "goal_squares": ["c3"], "double_step_ranks": 2},
    {"rules": ["optional-king", "explosions"], "start": "rnbqk/ppppp/5/PPPPP/RNBQ1 w"},
    {"goal": "capture", **NO_KING},
    {"goal": "lose-pieces", "drops": True, **NO_KING},
]


@pytest.mark.parametrize("fields", MIXTURES, ids=str)
def test_the_rules_combine_in_a_variant_of_ones_own(fields):
    variant = Variant(**PLAIN | fields)
    game = play(variant)
    for position in wander(game, seed=1, plies=40):
        state = state_of(position)
        safe = [move for move in pseudo_legal(state) if is_safe(state, move)]
        if position.legal_moves() and not state.tables.bans_safe_moves:
            assert list(position.legal_moves()) == safe
        assert set(position.legal_moves()) <= set(safe)
        assert FairyChessPosition.from_text(position.to_text(), variant=variant) == position
    assert plyboard.load(game.to_json()).position == game.position


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"goal": "lose-pieces"}, "takes no royal piece"),
        ({"goal_squares": ["z9"]}, "not a square"),
        ({"goal_squares": ["c3"], "holes": ["c3"]}, "is a hole"),
        ({"goal_squares": ["c3"], "goal": "capture", **NO_KING}, "no royal piece"),
        ({"checks": 2, "goal": "capture"}, "checks need"),
        ({"checks": -1}, "checks"),
        ({"rules": ["reply-to-goal"]}, "needs goal_squares"),
        ({"rules": ["promoted-pieces-revert"]}, "needs drops"),
        ({"start": "rnbqk/ppppp/5/PPPPP/RNBQ1 w"}, "white needs one king"),
    ],
)
def test_a_definition_that_cannot_be_played_says_why(fields, cause):
    with pytest.raises(plyboard.OptionError, match=cause):
        Variant(**PLAIN | fields)


@pytest.mark.parametrize(
    ("text", "plain"),
    [("e1h1", "e1g1"), ("e1a1", "e1c1"), ("o-o", "e1g1"), ("♘f3", "d2f3"), ("nf3", "d2f3")],
)
def test_the_spellings_that_chess_takes_are_read(text, plain):
    game = play("atomic", "4k3/8/8/8/8/8/3N4/R3K2R w KQ")
    assert str(game.play(text).move) == plain
