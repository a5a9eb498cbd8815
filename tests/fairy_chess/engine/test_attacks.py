"""`attacks` looks out from a piece, and `attackers` puts a rival on a square, so they are two."""

import random

import pytest

from plyboard.fairy_chess import FairyChessPosition
from tests.fairy_chess.engine.test_oracles import ODD
from tests.fairy_chess.helpers import play, wander
from tests.fairy_chess.variants.test_taikyoku import LETTERS, SPECIAL, fen, kind


def assert_converse(position):
    board = position.to_board()
    attacked = {coord: [] for coord in board}
    for row in range(board.rows):
        for target in (f"{row}|{col}" for col in range(board.cols)):
            for player in position.players:
                for origin in position.attackers(target, player):
                    attacked[origin].append(target)
    assert {coord: position.attacks(coord) for coord in board} == attacked


@pytest.mark.parametrize("variant", [ODD, "xiangqi", "atomic"], ids=str)
def test_empty_squares_are_attacked_as_attackers_says(variant):
    for position in list(wander(play(variant), seed=3, plies=60))[::20]:
        assert_converse(position)


def test_each_way_of_taikyoku_attacks_as_attackers_says():
    rng = random.Random(1)
    letters = [next(each for each in LETTERS if way in kind(each)) for way in SPECIAL]
    men = [("b", "K"), ("w", "K"), *((colour, letter) for colour in "bw" for letter in letters)]
    corner = [(file, rank) for file in range(5) for rank in range(5)]
    board = dict(zip(rng.sample(corner, len(men)), men, strict=True))
    assert_converse(FairyChessPosition.from_text(fen(board), variant="taikyoku"))


def test_a_range_capturer_defends_its_king_and_does_not_attack_the_rival_one():
    board = {(0, 0): ("b", "GG"), (0, 2): ("b", "K"), (2, 0): ("w", "K")}
    position = FairyChessPosition.from_text(fen(board), variant="taikyoku")
    attacked = set(map(position.to_square, position.attacks("a1")))
    assert attacked & {"a2", "a3", "a4", "b1", "c1", "d1"} == {"a2", "a3", "b1"}
