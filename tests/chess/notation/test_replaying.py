"""The loop that plays ordinary moves, against python-chess and against `parse_move`."""

import random

import chess
import pytest

from plyboard import IllegalMoveError
from plyboard.chess import ChessPosition
from plyboard.chess.engine.making import make
from plyboard.chess.notation import fen
from plyboard.chess.notation.parsing import parse_move
from plyboard.chess.notation.replaying import replay
from plyboard.rules.library import state_of

STARTS = [
    chess.STARTING_FEN,
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 b - - 7 30",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
]
TEXTS = [
    f"{piece}{origin}{mark}{square}"
    for piece, origins in (("", ["", *"abcdefgh"]), *((each, ["", "a", "1"]) for each in "NBRQK"))
    for origin in origins
    for mark in ("", "x")
    for square in chess.SQUARE_NAMES
]


def random_line(start, seed, plies):
    board, luck, texts = chess.Board(start), random.Random(seed), []
    while len(texts) < plies and (moves := list(board.legal_moves)):
        texts.append(board.san_and_push(luck.choice(moves)))
    return board, texts


def state(text):
    return state_of(ChessPosition.from_text(text))


@pytest.mark.parametrize("start", STARTS)
def test_whole_lines_end_as_python_chess_has_them(start):
    for seed in range(40):
        board, texts = random_line(start, seed, 1 + 3 * seed)
        moves, last = replay(state(start), texts)
        assert [move.uci for move in moves] == [move.uci() for move in board.move_stack]
        assert fen.write(last) == board.fen()


def one_by_one(before, text):
    move = parse_move(before, text)
    return [move], make(before, move)


def outcome(play, *arguments):
    try:
        return play(*arguments)
    except IllegalMoveError as error:
        return error.reason


@pytest.mark.parametrize("start", STARTS)
def test_any_text_is_played_or_refused_as_by_parse_move(start, monkeypatch):
    # Wording thousands of refusals would take most of the time.
    monkeypatch.setattr("plyboard.chess.notation.refusals.of_text", lambda *_: IllegalMoveError(""))
    for seed in range(8):
        before = state(random_line(start, seed, 5 * seed)[0].fen())
        for text in TEXTS:
            assert outcome(replay, before, [text]) == outcome(one_by_one, before, text), text
