"""Moves and eliminations, with counts from other engines and values from the rules."""

import json
from pathlib import Path

import pytest

import plyboard
from plyboard import IllegalMoveError
from plyboard.four_player_chess import FourPlayerChessPosition
from tests.four_player_chess.helpers import (
    CORNERED,
    LADDER,
    VORTEX,
    alive,
    play,
    points,
)
from tests.moves import refusal, texts

# The counts are those of 4chess for 4player@v1, and of Tetrarch for ffa and teams.
PERFT = list(map(json.loads, Path(__file__).with_name("perft.jsonl").read_text().splitlines()))


@pytest.mark.parametrize("row", PERFT, ids=lambda row: row["variant"])
def test_perft(row):
    position = FourPlayerChessPosition.from_text(row["fen"], variant=row["variant"])
    counts = [count for count in row["counts"] if count < 10_000]
    assert [plyboard.perft(position, depth + 1) for depth in range(len(counts))] == counts
    assert position.to_text() == row["fen"]


def test_short_castling_uses_the_nearer_rook():
    rooks = "rRd1 rRk1 bRa4 bRa11 yRd14 yRk14 gRn4 gRn11 rPd2 rPk2 bPb4 bPb11"
    game = play("teams", rooks, "O-O O-O O-O O-O-O")
    assert [str(ply.move) for ply in game.history] == ["h1j1", "a7a5", "g14e14", "n8n6"]
    assert [game.piece_at(square).name for square in ("i1", "a6", "f14", "n7")] == ["rook"] * 4


def test_a_mated_army_vanishes_and_undo_brings_it_back():
    game = play(VORTEX, LADDER)
    before = game.position
    ply = game.play("Ra5")
    assert (ply.text, ply.details.eliminated, game.turn) == ("Ra5#", ("blue",), "yellow")
    assert game.piece_at("b10") is None
    game.undo()
    assert game.position == before


def test_mate_waits_for_the_turn_of_its_victim():
    game = play(VORTEX, "gRb4 gRe5", "Ra5", turn="green")
    assert (alive(game), game.position.is_checkmate("blue")) == ("rbyg", True)
    game.play("Kh2")
    assert alive(game) == "ryg"


def test_eliminations_chain():
    """Yellow is shielded by a blue knight, until Blue is mated."""
    game = play(VORTEX, f"{LADDER} yKd14 bNf14 rRk14 rRk13", "Ra5")
    assert (alive(game), game.turn) == ("rg", "green")


@pytest.mark.parametrize(("variant", "left", "score"), [(VORTEX, "ryg", 0), ("ffa", "ryg", 20)])
def test_stalemate_eliminates(variant, left, score):
    game = play(variant, CORNERED, "Qc5")
    assert (alive(game), points(game)) == (left, (0, score, 0, 0))


@pytest.mark.parametrize(("variant", "score"), [(VORTEX, 0), ("ffa", 20)])
def test_a_king_that_a_third_player_exposes_can_be_captured(variant, score):
    game = play(variant, "rNg8 bRg5 yPd13", "Ni9 Rxg14")
    assert (alive(game), points(game)[1], game.turn) == ("rbg", score, "green")


def test_anyone_may_resign_and_the_last_player_wins():
    game = play(VORTEX)
    for player in ("yellow", "red"):
        game.resign(player)
    assert (game.turn, len(game.board.items()), game.actions("red")) == ("blue", 32, ())
    with pytest.raises(IllegalMoveError, match="out of the game"):
        game.resign("red")
    game.resign("green")
    assert game.status().winner == "blue"
    while game.undo():
        pass
    assert game.position == play(VORTEX).position


def test_en_passant_removes_the_crossing_pawn():
    game = play(VORTEX, "bPb5 yPd6", "Kh2 d5 dxc5")
    assert (game.piece_at("d5"), game.last_ply.details.flags) == (None, "e")


@pytest.mark.parametrize(("variant", "is_open"), [(VORTEX, False), ("ffa", True), ("teams", True)])
def test_only_on_chess_com_does_en_passant_wait_for_each_rival(variant, is_open):
    game = play(variant, "rPe2 gPf4", "e4 Ka8 Kg13")
    assert game.is_legal("f4e3") == is_open
    for move in ("Kn9", "Kh2", "Ka7", "Kg14"):
        game.play(move)
    assert not game.is_legal("f4e3")


def test_en_passant_onto_a_third_players_piece_takes_both():
    game = play("ffa", "rPe2 gPf4 bNc4", "e4 Ne3 Kg13 f4xe3")
    assert (game.captures["green"], points(game)[3]) == (("knight", "pawn"), 4)


def test_two_pawns_of_one_file_give_their_full_origin():
    game = play(VORTEX, "bPb4 bPb6 rNc5", turn="blue")
    assert refusal(game, "bxc5").reason == "ambiguous"
    assert game.play("b4c5").text == "b4xc5"


@pytest.mark.parametrize(
    ("variant", "pawn", "move", "choices"),
    [(VORTEX, "e13", "e14", "bnqr"), ("teams", "e10", "e11", "bnqr"), ("ffa", "e7", "e8", "d")],
)
def test_promotion(variant, pawn, move, choices):
    game = play(variant, f"rP{pawn}")
    assert texts(game.legal_moves(pawn)) == [pawn + move + letter for letter in choices]
    for given in (move, f"{move}=Q", (pawn, move), {"from": pawn, "to": move, "promotion": "q"}):
        assert "queen" in game.copy().play(given).move.promotion


def test_partners_neither_capture_nor_check_each_other():
    game = play("teams", "yRh5 rRe5")
    assert (game.is_check(), refusal(game, "Rxh5").reason) == (False, "blocked")


@pytest.mark.parametrize(
    ("pieces", "moves", "winners", "reason"),
    [
        (LADDER, "Ra5", ("red", "yellow"), "checkmate"),
        (CORNERED, "Qc5", (), "stalemate"),
        ("rNg8 bRg5", "Ni9 Rxg14", ("blue", "green"), "king-captured"),
    ],
)
def test_endings_of_teams(pieces, moves, winners, reason):
    status = play("teams", pieces, moves).status()
    assert (status.is_over, status.winners, status.reason) == (True, winners, reason)
