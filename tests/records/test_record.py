"""Editing and copying a record's tree."""

import copy
import pickle

import pytest

import plyboard
from tests.records.helpers import outline, read


def test_editing():
    (record,) = read("1. e4 e5 (1... c5) 2. Nf3 *")
    e5, c5 = record.main_line()[0].children
    c5.promote()
    e5.remove()
    c5.add("c2c3")
    with pytest.raises(plyboard.IllegalMoveError):
        c5.add("Ke3")
    assert record.to_text().endswith("\n\n1. e4 c5 2. c3 *\n")


def test_deep_trees_never_recurse():
    (record,) = read("1. e4 " + "(1. d4 " * 3000 + ")" * 3000 + "*")
    (long,) = read("Nf3 Nf6 Ng1 Ng8 " * 1500, format="pgn")
    for each in (record, long):
        expected = outline(each)
        for twin in (
            copy.deepcopy(each),
            pickle.loads(pickle.dumps(each)),
            read(each.to_text())[0],
        ):
            assert outline(twin) == expected


def test_an_edited_move_of_a_save_changes_the_positions_after_it():
    game = plyboard.new("chess")
    game.play("e4")
    game.play("e5")
    record = plyboard.Record.from_game(game, "json")
    record.main_line()[0].move = "d4"
    assert record.game().fen().startswith("rnbqkbnr/pppp1ppp/8/4p3/3P4/8/PPP1PPPP/RNBQKBNR w")


def test_warnings_name_their_place_in_order_and_survive_copying():
    _, record = read('[Event "a"] *\n[Event "b"]\n\n1. e4 *')
    record.warn("later", 4)
    record.warn("sooner")
    record.warn("later", 4)
    expected = ("line 2: game 2: sooner", "line 4: game 2: later")
    assert record.copy().warnings == pickle.loads(pickle.dumps(record)).warnings == expected


def test_a_bad_game_has_its_warnings_too():
    (record,) = read('[White "Hübner"] 1. e5 *'.encode("cp1252"))
    assert len(record.warnings) == 1
    with pytest.raises(plyboard.ParseError, match="e5 is illegal"):
        record.game()


def test_warnings_are_limited():
    (record,) = read("1. e4 *")
    for line in range(1, 500):
        record.warn("doubt", line)
    assert record.warnings[99:] == (
        "line 100: game 1: doubt",
        "line 101: game 1: there are more warnings than these 100",
    )


@pytest.mark.parametrize("name", ["chess", "go", "backgammon", "match3"])
@pytest.mark.parametrize(
    ("field", "value"),
    [("nags", 2), ("comment", 5), ("comment_before", b"x"), ("properties", []), ("move", 7)],
)
def test_a_field_of_the_wrong_type_is_refused_by_name(name, field, value):
    game = plyboard.new(name)
    game.play(game.legal_moves()[0])
    record = plyboard.Record.from_game(game)
    setattr(record.main_line()[-1], field, value)
    with pytest.raises(plyboard.OptionError, match=f"{field.removesuffix('_before')} must be"):
        record.to_text()


def test_a_copied_node_stands_at_the_same_place_in_a_copy_of_its_record():
    (record,) = read("1. e4 (1. d4 {queen's pawn} d5) e5 *")
    node = record.root.children[1]
    copied = copy.deepcopy(node)
    assert (copied.comment, copied.record.root.children[1]) == ("queen's pawn", copied)
    copied.remove()
    assert node in record.root.children
    with pytest.raises(plyboard.OptionError, match="removed"):
        copy.deepcopy(copied)
