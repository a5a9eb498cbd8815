import pytest

from examples.hnefatafl import HnefataflGame
from plyboard import OptionError, ParseError, to_coord


def coord(name):
    return to_coord(11 - int(name[1:]), "abcdefghijk".index(name[0]))


def setup(attackers, defenders="", king="h9", turn="attackers"):
    letters = {
        coord(name): letter
        for letter, names in (("A", attackers), ("D", defenders), ("K", king))
        for name in names.split()
    }
    rows = ["".join(letters.get(f"{row}|{col}", ".") for col in range(11)) for row in range(11)]
    return HnefataflGame(start="\n".join(rows), turn=turn)


def test_the_start():
    game = HnefataflGame()
    assert game.turn == "attackers"
    assert [len(game.position.squares_of(side)) for side in game.players] == [24, 13]
    # The five along an edge have 6, 3, 0, 3 and 6 moves, and the one in front of them has 11.
    assert len(game.legal_moves()) == 4 * (6 + 3 + 0 + 3 + 6 + 11)


def test_only_the_king_stops_on_the_throne_or_a_corner():
    game = setup("f3 c1", king="f11")
    assert game.is_legal("f3-f7")
    assert not game.is_legal("f3-f6")
    assert not game.is_legal("c1-a1")
    game.play("f3-g3")
    assert game.is_legal("f11-f6")
    assert game.play("f11-a11").after.status().reason == "king-escaped"
    assert game.status().winner == "defenders"


A, D = "attackers", "defenders"
CAPTURES = {
    "sandwich": (("c3 e5", "d3", "h9", A), "e5-e3", "d3"),
    "three at once": (("c3 g3 e1 e8", "d3 f3 e2", "h9", A), "e8-e3", "d3 f3 e2"),
    "moving in between": (("c3 e3", "d5", "h9", D), "d5-d3", ""),
    "two in a row": (("b3 e5", "c3 d3", "h9", A), "e5-e3", ""),
    "the edge is no enemy": (("d5", "d1", "h9", A), "d5-d2", ""),
    "the king as hammer": (("d3 j2", "c3", "e5", D), "e5-e3", "d3"),
    "the king as anvil": (("d3 j2", "e5", "c3", D), "e5-e3", "d3"),
    "a corner against a defender": (("c5", "b1", "h9", A), "c5-c1", "b1"),
    "a corner against an attacker": (("b1 j2", "c5", "h9", D), "c5-c1", "b1"),
    "the empty throne against a defender": (("d2", "e6", "h9", A), "d2-d6", "e6"),
    "the king's throne and a defender": (("d2", "e6", "f6", A), "d2-d6", ""),
    "the empty throne against an attacker": (("e6 j2", "d2", "h9", D), "d2-d6", "e6"),
    "the king's throne against an attacker": (("e6 j2", "d2", "f6", D), "d2-d6", "e6"),
    "the king in a sandwich": (("c3 e5", "", "d3", A), "e5-e3", ""),
    "the king on four sides": (("c3 d2 d4 e5", "j9", "d3", A), "e5-e3", "d3"),
    "the king by the throne": (("e5 g5 f2", "j9", "f5", A), "f2-f4", "f5"),
    "the king on the throne, three sides": (("e6 g6 f2", "j9", "f6", A), "f2-f5", ""),
    "the king on an edge": (("c1 d2 e5", "j9", "d1", A), "e5-e1", ""),
    "the king by a corner": (("b2 c5", "j9", "b1", A), "c5-c1", ""),
    "the king steps into three": (("e5 g5 f4", "j9", "f6", D), "f6-f5", ""),
    "shieldwall": (("c1 d2 e2 f2 g5", "d1 e1 f1", "h9", A), "g5-g1", "d1 e1 f1"),
    "shieldwall of attackers": (("a5 a6 j2", "a4 b5 b6 d7", "h9", D), "d7-a7", "a5 a6"),
    "shieldwall at a corner": (("b2 c2 d5", "b1 c1", "h9", A), "d5-d1", "b1 c1"),
    "shieldwall with the king": (("c1 d2 e2 f2 g5", "d1 f1 j9", "e1", A), "g5-g1", "d1 f1"),
    "shieldwall with a gap in front": (("c1 d2 f2 g5", "d1 e1 f1", "h9", A), "g5-g1", ""),
    "shieldwall with an open end": (("d2 e2 f5", "d1 e1", "h9", A), "f5-f1", ""),
    "shieldwall closed from the front": (("c1 d2 f1 e5", "d1 e1", "h9", A), "e5-e2", ""),
    "a row that leads off the edge": (("d4 c2 e2 c3 e3 b1", "d2 d3", "h9", A), "b1-d1", ""),
}


@pytest.mark.parametrize(("pieces", "move", "taken"), CAPTURES.values(), ids=CAPTURES)
def test_captures(pieces, move, taken):
    game = setup(*pieces)
    before = set(game.board.find_coords())
    origin = game.play(move).move.origin
    assert before - set(game.board.find_coords()) - {origin} == set(map(coord, taken.split()))


EYE = "d1 d2 e3 f2 h1 c2 c3 c4 d4"  # No attacker can get to d3.
RING = "f4 e5 g5 d6 h6 e7 g7 f10"
ENDINGS = {
    "the king is captured": (("c3 d2 d4 e5", "j9", "d3", A), "e5-e3", A, "king-captured"),
    "a ring": ((RING, "e6", "f6", A), "f10-f8", A, "encirclement"),
    "a ring with a gap": ((RING, "e6", "f6", A), "f10-f9", None, None),
    "a defender outside the ring": ((RING, "e6 b2", "f6", A), "f10-f8", None, None),
    "a ring that leans on the edge": (("d1 e2 f2 g5", "", "e1", A), "g5-g1", None, None),
    "a fort": (("j9", "d1 e2 f2 g5", "e1", D), "g5-g1", D, "exit-fort"),
    "an open fort": (("j9", "d1 e2 f2 g5", "e1", D), "g5-g2", None, None),
    "a closed fort with no room": (("j9", "d1 d2 e2 f2 h1", "e1", D), "h1-f1", None, None),
    "a fort with an attacker in it": (("j9 g1", "d1 e2 f2 g2 h5", "e1", D), "h5-h1", None, None),
    "a fort off the edge": (("j9", "d1 d2 e3 f2 h1", "e2", D), "h1-f1", None, None),
    "a fort whose top can be taken": (("j9", "d1 d2 e3 f2 h1", "e1", D), "h1-f1", None, None),
    "that top with a friend": (("j9", "d1 d2 e3 d3 f2 h1", "e1", D), "h1-f1", D, "exit-fort"),
    "that top by a sealed eye": (("j9", EYE, "e1", D), "h1-f1", D, "exit-fort"),
    "defenders cannot move": (("c1 d2 e5", "", "d1", A), "e5-e1", A, "no-move"),
    "attackers cannot move": (("d1", "c1 d2 e5", "h9", D), "e5-e1", D, "no-move"),
}


@pytest.mark.parametrize(("pieces", "move", "winner", "reason"), ENDINGS.values(), ids=ENDINGS)
def test_endings(pieces, move, winner, reason):
    game = setup(*pieces)
    game.play(move)
    assert (game.status().winner, game.status().reason) == (winner, reason)


SHUFFLE = ["d1-d2", "f4-e4", "d2-d1", "e4-f4"]


def test_a_third_repetition_loses_for_the_defenders():
    game = HnefataflGame()
    for move in SHUFFLE * 2:
        game.play(move)
    assert (game.status().winner, game.status().reason) == (A, "repetition")


def test_the_computer_does_not_repeat_as_the_defenders():
    game = setup("c1 d2 f1 e2 j5", "", "d1")
    for move in ("j5-j6", "d1-e1", "j6-j5"):
        game.play(move)
    assert str(game.best_move("easy")) == "e1-d1"  # With no other move, it must.
    game = setup("c1 d2 g1 e2 f2 j5", "", "d1")
    for move in ("j5-j6", "d1-e1", "j6-j5"):
        game.play(move)
    assert str(game.best_move("easy")) == "e1-f1"  # Though d1 is nearer to a corner.


def test_the_computer_escapes_and_blocks():
    assert str(setup("c3 e11", "", "h11", D).best_move("easy", seed=1)) == "h11-k11"
    assert str(setup("j3 e11", "", "h11", A).best_move("medium", seed=1)) == "j3-j11"


@pytest.mark.parametrize(
    "start", ["", "K", "K..........\n" * 11, "...........\n" * 11, "x" + "...........\n" * 11]
)
def test_a_bad_start_is_refused(start):
    with pytest.raises(ParseError):
        HnefataflGame(start=start)


def test_bad_options_are_refused():
    with pytest.raises(ParseError, match="throne"):
        setup("f6")
    with pytest.raises(OptionError):
        HnefataflGame(turn="white")
