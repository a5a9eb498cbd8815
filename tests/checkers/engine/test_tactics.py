"""What pieces can do, attack and defend."""

from tests.checkers.helpers import at, position
from tests.moves import texts


def test_a_piece_s_own_moves_ignore_what_is_compulsory():
    start = position("W:W32,45:B28,19,40")
    assert texts(start.plain_moves(32)) == ["32-27"]
    assert texts(start.capture_sequences(45)) == ["45x34"]
    assert texts(start.capture_sequences(28)) == ["28x37"]
    assert start.plain_moves(1) == start.capture_sequences(1) == []
    assert texts(start.with_turn("black").legal_moves()) == ["28x37"]
    assert len(position("W:WK2:B7,8,17,18").capture_sequences(2)) == 2


def test_next_attack_and_defend_squares():
    start = position("W:W28,38,45,50:B23")
    assert start.attack_squares("black") == {at(23): [(at(32), at(28))]}
    assert start.defend_squares("white") == {at(38): [(at(32), at(28))]}
    onward = {piece: set(squares) for piece, squares in start.next_squares("white").items()}
    assert onward == {
        at(28): {at(19)},
        at(38): {at(32), at(33)},
        at(45): {at(40)},
        at(50): {at(44)},
    }
    assert at(50) not in position("W:W44,45,50:B1").next_squares("white")


def test_a_king_attacks_only_where_it_may_land():
    a1, c3, e5 = (at(name, "russian") for name in ("a1", "c3", "e5"))
    assert position("W:WKa1:Bc3,f4", "russian").attack_squares("white") == {a1: [(e5, c3)]}
