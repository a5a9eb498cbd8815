"""Every ko rule on tiny boards, against the rules written out in the slowest way."""

import pickle
import random
from functools import cache

import pytest

from plyboard.go import GoGame, opponent
from plyboard.go.game import superko


@cache
def neighbours(point, size):
    row, col = point
    around = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
    return [each for each in around if min(each) >= 0 and max(each) < size]


def without_liberties(board, colour, size):
    stones = {point for point in board if board[point] == colour}
    alive = {p for p in stones if any(n not in board for n in neighbours(p, size))}
    while more := {p for p in stones - alive if alive.intersection(neighbours(p, size))}:
        alive |= more
    return stones - alive


def outcome(history, point, size, ko, suicide):
    """The next board, or the reason to refuse the stone."""
    board, turn = history[-1]
    if point in board:
        return "occupied"
    board = board | {point: turn}
    for stone in without_liberties(board, opponent(turn), size):
        del board[stone]
    lost = without_liberties(board, turn, size)
    if len(lost) == 1 or (lost and not suicide):
        return "suicide"
    board = {stone: colour for stone, colour in board.items() if stone not in lost}
    earlier = history[-2:-1] if ko == "simple" else history
    banned = (each for each, mover in earlier if ko != "situational" or mover != turn)
    return "ko" if board in banned else board


@pytest.mark.parametrize("look_back", [3, superko.LOOK_BACK])
@pytest.mark.parametrize("suicide", [False, True])
@pytest.mark.parametrize("ko", ["simple", "positional", "situational"])
@pytest.mark.parametrize("size", [2, 3, 4])
def test_against_brute_force(size, ko, suicide, look_back, monkeypatch):
    monkeypatch.setattr(superko, "LOOK_BACK", look_back)
    rng, kos = random.Random(f"{size} {ko} {look_back}"), 0
    points = {f"{row}|{col}": (row, col) for row in range(size) for col in range(size)}
    for _ in range(12 // size):
        game, history = GoGame(size=size, ko=ko, suicide=suicide), [({}, "black")]
        for _ in range(30 * size):
            expected = {at: outcome(history, points[at], size, ko, suicide) for at in points}
            legal = [at for at in points if isinstance(expected[at], dict)]
            # A game takes short cuts after a listing, so stones are judged with and without one.
            assert list(filter(game.is_legal, points)) == legal
            if rng.random() < 0.7:
                assert [move.target for move in game.legal_moves()] == [*legal, None]
                assert list(filter(game.is_legal, points)) == legal
            kos += "ko" in expected.values()
            board, turn = history[-1]
            if len(history) > 1 and rng.random() < 0.08:
                while game.undo().before.status().state != "playing":
                    pass
                history.pop()
            elif ko != "simple" and board and rng.random() < 0.04:
                row, col = point = rng.choice(list(board))
                colour = rng.choice([None, opponent(board[point])])
                edited = {at: stone for at, stone in (board | {point: colour}).items() if stone}
                if not any(without_liberties(edited, each, size) for each in game.players):
                    game.set_up({f"{row}|{col}": colour})
                    history.append((edited, turn))
            elif legal and rng.random() < 0.9:
                game.play(at := rng.choice(legal))
                history.append((expected[at], opponent(turn)))
            else:
                game.play("pass")
                history.append((board, opponent(turn)))
                if game.status().state == "scoring":
                    game.play("resume")
    assert kos or ko == "simple"


def test_a_suicide_may_not_bring_back_a_board():
    game = GoGame(start="1w1/1w1/w2 b", rules="tromp-taylor")
    game.play("A3")
    game.play("pass")
    assert game.why_illegal("A2").reason == "ko"
    assert "A2" not in map(str, game.legal_moves())


def test_a_board_that_was_set_up_counts():
    game = GoGame(size=3, ko="positional")
    game.set_up({"A1": "black"})
    game.set_up({"A1": None})
    assert game.why_illegal("A1").reason == "ko"
    assert len(game.legal_moves()) == 9


def test_a_pickled_game_still_knows_its_earlier_boards():
    game = GoGame(size=3, ko="positional")
    game.set_up({"A1": "black"})
    game.set_up({"A1": None})
    assert pickle.loads(pickle.dumps(game)).why_illegal("A1").reason == "ko"
