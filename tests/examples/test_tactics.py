from dataclasses import replace

import plyboard
from examples.tactics import ARMIES, END, KINDS, TERRAIN, WAIT, Tactics, TacticsGame
from plyboard import FrozenBoard, Item


def field(blue, red):
    """Units by coord, each as its name or as its name and hit points."""
    items = {}
    for side, army in (("blue", blue), ("red", red)):
        for at, unit in army.items():
            name, hp = (unit, KINDS[unit].hp) if isinstance(unit, str) else unit
            items[at] = Item(name, side, data=replace(KINDS[name], hp=hp))
    return Tactics(units=FrozenBoard(ARMIES.rows, ARMIES.cols, items=items))


def play(position, *texts):
    for text in texts:
        position = position.after(position.parse_move(text))
    return position


def hit_points(position):
    return {at: unit.data.hp for at, unit in position.units.items()}


def stops(position, origin):
    moves = position.legal_moves()
    return {move.target for move in moves if move.kind == "walk" and move.origin == origin}


def test_the_field_is_fair():
    for board, name in ((TERRAIN, str), (ARMIES, lambda unit: unit.name)):
        turned = {f"{7 - row}|{11 - col}": name(it) for _, row, col, it in board.squares() if it}
        assert turned == {at: name(item) for at, item in board.items()}


def test_forests_cost_more():
    reach = stops(field({"3|3": "knight"}, {"0|11": "scout"}), "3|3")
    assert {"3|0", "3|4", "3|5"} <= reach
    assert "3|6" not in reach


def test_rocks_block():
    assert not {"1|5", "1|6"} & stops(field({"1|4": "knight"}, {"0|11": "scout"}), "1|4")


def test_allies_are_walked_through_and_enemies_are_not():
    past_ally = stops(field({"4|0": "knight", "4|1": "scout"}, {"0|11": "scout"}), "4|0")
    assert "4|2" in past_ally
    assert "4|1" not in past_ally
    assert "4|2" not in stops(field({"4|0": "knight"}, {"4|1": "scout"}), "4|0")


def test_a_survivor_strikes_back_only_in_its_range():
    near = play(field({"4|1": "archer"}, {"4|2": "knight"}), "4|1x4|2")
    assert hit_points(near) == {"4|1": 7 - 5, "4|2": 12 - 4}
    far = play(field({"4|0": "archer"}, {"4|3": "knight"}), "4|0x4|3")
    assert hit_points(far) == {"4|0": 7, "4|3": 12 - 4}


def test_a_forest_gives_cover():
    after = play(field({"3|3": "knight"}, {"3|4": "knight"}), "3|3x3|4")
    assert hit_points(after) == {"3|3": 12 - 5, "3|4": 12 - 4}


def test_a_walk_is_followed_by_that_units_attack_or_a_wait():
    walked = play(field({"4|0": "knight", "0|0": "scout"}, {"4|3": "scout"}), "4|0-4|2")
    assert list(map(str, walked.legal_moves())) == ["4|2x4|3", "wait"]
    waited = walked.after(WAIT)
    assert waited.turn == "blue"
    assert {move.origin for move in waited.legal_moves() if move != END} == {"0|0"}
    next_turn = play(waited, "0|0-0|1", "end")
    assert next_turn.turn == "blue"
    assert stops(next_turn, "4|2")


def test_the_last_side_standing_wins():
    won = play(field({"4|1": "knight"}, {"4|2": ("scout", 5)}), "4|1x4|2")
    assert (won.status().winner, hit_points(won), won.legal_moves()) == ("blue", {"4|1": 12}, [])
    assert play(field({"4|1": ("scout", 1)}, {"4|2": "knight"}), "4|1x4|2").status().winner == "red"


def test_the_computer_beats_random_play():
    assert plyboard.match(TacticsGame, "strong", "random", games=2, seed=1).wins == 2
