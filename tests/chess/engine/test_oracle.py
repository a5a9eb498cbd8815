"""Chess against published perft counts, and against python-chess on random games."""

import json
import random
from pathlib import Path

import chess
import pytest

import plyboard
from plyboard.chess import ChessGame, ChessPosition, from_square

CASES = list(map(json.loads, Path(__file__).with_name("perft.jsonl").read_text().splitlines()))
REASONS = {
    "CHECKMATE": "checkmate",
    "STALEMATE": "stalemate",
    "INSUFFICIENT_MATERIAL": "insufficient-material",
    "SEVENTYFIVE_MOVES": "fifty-move",
    "FIVEFOLD_REPETITION": "repetition",
}


def coords(squares):
    return sorted(from_square(chess.square_name(square)) for square in squares)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["fen"])
def test_perft(case):
    position = ChessPosition.from_text(case["fen"], variant=case["variant"])
    assert [plyboard.perft(position, n + 1) for n in range(len(case["counts"]))] == case["counts"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["fen"])
def test_a_single_move_is_judged_as_the_full_list_has_it(case):
    position = ChessPosition.from_text(case["fen"], variant=case["variant"])
    board = chess.Board(case["fen"], chess960=case["variant"] == "chess960")
    legal = {move.uci() for move in board.legal_moves}
    accepted = set()
    for start in chess.SquareSet(board.occupied_co[board.turn]):
        for end in chess.SQUARE_NAMES:
            for promotion in ("", *"qrbn") if end[1] in "18" else ("",):
                try:
                    accepted.add(
                        str(position.parse_move(chess.SQUARE_NAMES[start] + end + promotion))
                    )
                except plyboard.IllegalMoveError:
                    continue
    assert accepted == legal


@pytest.mark.parametrize("seed", range(16))
def test_random_games(seed):
    rng, is_960 = random.Random(seed), bool(seed % 2)
    number = rng.randrange(960) if is_960 else 518
    variant = "chess960" if is_960 else "standard"
    game = ChessGame(variant=variant, start=number, draw_rules="fide")
    board = chess.Board.from_chess960_pos(number) if is_960 else chess.Board()
    while not board.is_game_over():
        position, square = game.position, rng.randrange(64)
        assert game.fen() == board.fen()
        assert ChessPosition.from_text(board.shredder_fen(), variant=variant) == position
        moves = {move.uci(): move for move in board.legal_moves}
        assert sorted(map(str, game.legal_moves())) == sorted(moves)
        assert position.attackers(chess.SQUARE_NAMES[square], "white") == coords(
            board.attackers(True, square)
        )
        if not board.is_check():
            own = chess.SquareSet(board.occupied_co[board.turn])
            assert position.pinned() == coords(at for at in own if board.is_pinned(board.turn, at))
        assert game.can_claim_draw() == (board.is_repetition(3) or board.halfmove_clock >= 100)
        special = [m for m in moves.values() if board.is_castling(m) or board.is_en_passant(m)]
        move = rng.choice(special or list(moves.values()))
        san = board.san(move)
        ply = game.play(rng.choice([san, board.lan(move), move.uci()]))
        assert (str(ply.move), ply.text) == (move.uci(), san)
        assert bool(ply.details.captured) == board.is_capture(move)
        board.push(move)
    assert game.status().reason == REASONS[board.outcome().termination.name]


def test_all_chess960_starts():
    for number in range(960):
        expected = chess.Board.from_chess960_pos(number).fen()
        assert ChessGame(variant="chess960", start=number).fen() == expected


def test_pseudo_legal_moves():
    for case in CASES[:8]:
        expected = sorted(move.uci() for move in chess.Board(case["fen"]).pseudo_legal_moves)
        assert (
            sorted(map(str, ChessPosition.from_text(case["fen"]).pseudo_legal_moves())) == expected
        )
