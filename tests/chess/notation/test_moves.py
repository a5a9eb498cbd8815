"""Moves as people type them, and why one is refused."""

import pytest

from plyboard import IllegalMoveError
from plyboard.chess import ChessGame
from tests.chess.helpers import BUSY, played


@pytest.mark.parametrize(
    ("given", "san"),
    [
        *((text, "O-O") for text in ("0-0", "o-o", "e1g1", "e1h1", "O-O+", ("e1", "7|6"))),
        *((text, "b8=Q+") for text in ("b8Q", "b8=q", "b7b8q", "b7-b8=Q#", "b8(Q)", ("b7", "b8"))),
        ({"from": "b7", "to": "a8", "promotion": "n"}, "bxa8=N"),
        ({"from": "1|1", "to": "0|0", "promotion": "rook"}, "bxa8=R+"),
        ({"from": "e5", "to": "e6", "promotion": "q"}, "e6"),
        *((text, "exd6") for text in ("exd6 e.p.", "ed6", "e5xd6ep")),
        *((text, "Bxc3") for text in ("Bxc3!?", "♗xc3", "Bd2xc3", "Bdc3+", " Bxc3\n")),
        ("bxc3", "bxc3"),
    ],
)
def test_moves_as_people_type_them(given, san):
    assert ChessGame(start=BUSY).play(given).text == san


@pytest.mark.parametrize(
    ("fen", "given", "reason"),
    [
        (BUSY, "e4e5", "no-piece"),
        (BUSY, "Nf3", "no-piece"),
        (BUSY, "bb3", "no-piece"),
        (BUSY, ("d5", "d4"), "not-your-piece"),
        (BUSY, "Bd4", "wrong-movement"),
        (BUSY, "Kg1", "wrong-movement"),
        (BUSY, "Bb4", "blocked"),
        (BUSY, "Bxe3", "no-capture"),
        (BUSY, "exf6", "no-capture"),
        (BUSY, "b8", "promotion-needed"),
        (BUSY, "b7b8", "promotion-needed"),
        (BUSY, "b8=K", "bad-promotion"),
        (BUSY, "e6=Q", "bad-promotion"),
        (BUSY, {"from": "b7", "to": "b8", "promotion": "k"}, "bad-promotion"),
        (BUSY, "e9", "unreadable"),
        (BUSY, ("e1", "e9"), "unreadable"),
        (BUSY, 12, "unreadable"),
        ("4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", "king-in-check"),
        ("8/8/8/K2pP2r/8/8/8/7k w - - 0 1", "Kb5b6", "no-piece"),
        ("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "O-O", "no-castling-right"),
        ("4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", "castling-attacked"),
        ("4k3/8/8/8/8/8/8/RN2K3 w Q - 0 1", "O-O-O", "blocked"),
        ("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", "Kg8", "game-over"),
    ],
)
def test_refusals(fen, given, reason):
    game = ChessGame(start=fen)
    with pytest.raises(IllegalMoveError) as refusal:
        game.play(given)
    assert refusal.value.reason == reason
    assert (game.history, game.fen()) == ((), fen)


def test_ambiguous_text_lists_the_candidates():
    with pytest.raises(IllegalMoveError, match="Nbd2, Nfd2"):
        played("d4 d5 Nf3 Nf6 Nd2")


@pytest.mark.parametrize("last", ["Nge7", "Ng8e7"])
def test_needless_disambiguation_is_read_and_not_written(last):
    game = played(f"e4 e5 Nf3 Nc6 Bb5 d6 O-O {last}")
    assert game.fen() == "r1bqkb1r/ppp1nppp/2np4/1B2p3/4P3/5N2/PPPP1PPP/RNBQ1RK1 w kq - 2 5"
    assert game.last_ply.text == "Ne7"


def test_a_pawn_step_is_never_taken_for_a_capture():
    assert "d5 is illegal" in str(played("e4 d5").why_illegal("d5"))


def test_an_unknown_letter_is_never_skipped():
    assert "Sf3" in str(played("d4 d5").why_illegal("Sf3"))
    assert played("d4 d5 ♘f3 nf6").movetext() == "1. d4 d5 2. Nf3 Nf6"


def test_san_names_the_whole_origin_where_neither_file_nor_rank_is_enough():
    game = ChessGame(start="1k6/8/8/8/4Q2Q/8/8/K6Q w - - 0 1")
    texts = [game.position.format_move(move) for move in game.legal_moves() if move.uci[2:] == "e1"]
    assert sorted(texts) == ["Q1e1", "Qee1", "Qh4e1"]
