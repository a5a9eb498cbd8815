import json
import pickle
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sgfmill.boards import Board as PeerBoard
from sgfmill.common import move_from_vertex

import plyboard
from plyboard import Board, CoordError, IllegalMoveError, Item, OptionError, ParseError
from plyboard.go import GoGame, GoPosition, from_square, handicap_points, to_square
from plyboard.go.variants import RULE_SETS
from plyboard.testing import check_game
from tests.go.boards import KO, played, rows, vertices

GAMES = [json.loads(x) for x in Path(__file__).with_name("games.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("row", GAMES)
def test_games_of_independent_programs(row):
    def replay(ko):
        moves = " ".join(row["moves"])
        return played(moves, size=row["size"], komi=0, ko=ko, handicap=row["handicap"])

    game = replay("simple")
    assert (rows(game), game.turn, game.captures) == (row["board"], row["turn"], row["captures"])
    assert {"black": game.score().black, "white": game.score().white} == row["area"]
    refused = {point: reason for reason, points in row["illegal"].items() for point in points}
    assert {point: game.why_illegal(point).reason for point in refused} == refused
    assert len(game.legal_moves()) == "".join(row["board"]).count(".") - len(refused) + 1
    for ko, banned in row["superko"].items():
        lost = set(game.legal_moves()) - set(replay(ko).legal_moves())
        assert sorted(map(str, lost)) == banned


@pytest.mark.parametrize("size", [2, 6, 25])
def test_random_games_agree_with_sgfmill(size):
    game, peer, rng = GoGame(size=size, rules="new-zealand"), PeerBoard(size), random.Random(size)
    while len(game.history) < 900 and (stones := game.legal_moves()[:-1]):
        ply = game.play(rng.choice(stones))
        peer.play(*move_from_vertex(ply.text, size), ply.player[0])
    theirs = ["".join(peer.get(r, c) or "." for c in range(size)) for r in reversed(range(size))]
    assert rows(game) == theirs
    assert game.score().margin + 7 == peer.area_score()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_conformance(rules):
    check_game("go", games=2, plies=40, size=3, rules=rules)


def test_ko_is_lifted_by_a_threat_or_a_pass():
    game = played(KO, size=5)
    assert (game.ko_point, game.why_illegal("B3").reason) == ("2|1", "ko")
    assert game.position.with_turn("white").why_illegal("B3") is None
    game.play("pass")
    game.play("A5")
    assert game.ko_point is None
    assert game.position.describe("B3").captured == ("2|2",)


def test_g4_a_stone_back_on_a_captured_point_is_suicide_not_ko():
    game = played("D1 E1 F1 E5 E2", size=9)
    assert (game.why_illegal("E1").reason, game.ko_point) == ("suicide", None)


def test_suicide_takes_several_stones_and_counts_for_the_opponent():
    start = "b1w1/ww2/4/4 b"
    assert GoGame(start=start).why_illegal("B4").reason == "suicide"
    game = GoGame(start=start, rules="new-zealand")
    assert game.play("B4").details.lost == ("0|0", "0|1")
    assert game.captures == {"black": 0, "white": 2}
    assert GoGame(start="1w1/w2/3 b", suicide=True).why_illegal("A3").reason == "suicide"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        *[(move, "off-board") for move in ("F1", "A6", "A0", "5|0", "-1|0", ("9|9",))],
        *[(move, "occupied") for move in ("C3", "c4", "2|2", {"to": "C3"}, "W[cc]")],
        *[(move, "unreadable") for move in ("I3", "A١", "", None, 7, ("A1", "A2"), {"to": []})],
        ("B[aa]", "out-of-turn"),
        ("accept", "not-scoring"),
        (GoGame(size=9).legal_moves()[0], "off-board"),
    ],
)
def test_refusals(move, reason):
    assert played(KO, size=5).why_illegal(move).reason == reason


@pytest.mark.parametrize("move", ["Q16", " q16 ", "3|15", ("3|15",), {"to": "Q16"}, "B[pd]"])
def test_spellings(move):
    assert GoGame().play(move).move.target == "3|15"


def test_vertices():
    assert (to_square("0|24", size=25), from_square("j1", size=9)) == ("Z25", "8|8")
    for convert, name in ((to_square, "9|0"), (to_square, "I1"), (from_square, "K1")):
        with pytest.raises(CoordError):
            convert(name, size=9)


def test_groups():
    game = played("A1 B1 A2 C3", size=3)
    group = game.group_at("A2")
    assert (group.owner, group.stones, group.liberties) == ("black", ("1|0", "2|0"), ("0|0", "1|1"))
    assert [len(each.stones) for each in game.groups()] == [2, 1, 1]
    assert game.group_at("B2") is None


def test_a_list_of_moves_belongs_to_the_caller():
    GoGame(size=3).legal_moves().clear()
    assert len(GoGame(size=3).legal_moves()) == 10


@pytest.mark.parametrize(
    ("size", "count", "points"),
    [
        (19, 2, "D4 Q16"),
        (19, 5, "D16 D4 K10 Q16 Q4"),
        (19, 7, "D10 D16 D4 K10 Q10 Q16 Q4"),
        (19, 8, "D10 D16 D4 K16 K4 Q10 Q16 Q4"),
        (13, 3, "D10 D4 K10"),
        (9, 9, "C3 C5 C7 E3 E5 E7 G3 G5 G7"),
        (8, 4, "C3 C6 F3 F6"),
    ],
)
def test_fixed_handicap(size, count, points):
    assert vertices(handicap_points(size, count), size) == points.split()
    game = GoGame(size=size, handicap=count)
    assert (game.turn, game.options["komi"], game.board.count_items()) == ("white", 0.5, count)


def test_set_up_and_playing_out_of_turn_are_saved_and_undone():
    game = GoGame(size=3, setup={"A3": "white", "B3": "black"})
    assert game.turn == "white"
    game.set_turn("black")
    game.play("A2")
    game.set_up({"B3": None, "A2": "white", "C1": "black"})
    loaded = plyboard.load(game.to_json())
    assert (rows(loaded), loaded.captures["black"]) == (["...", "w..", "..b"], 1)
    loaded.undo()
    assert rows(loaded) == [".b.", "b..", "..."]


@pytest.mark.parametrize(
    "options",
    [
        *[{"size": size} for size in (1, 26, 9.0, "9", True)],
        *[{"komi": komi} for komi in (float("nan"), 10**400, "6.5")],
        *[{"handicap": each} for each in (10, -1, "D4", True, ["D4", "d4"], ["Z9"], [4])],
        *[{"setup": each} for each in ([], {"A1": "red"}, {"A1": "black", "18|0": "white"})],
        {"size": 6, "handicap": 2},
        {"size": 7, "handicap": 5},
        {"handicap": 2, "setup": {"D4": "white"}},
        {"rules": "ing"},
        {"ko": "super"},
        {"turn": "b"},
        {"suicide": 1},
        {"start": 9},
        {"start": "2/2", "size": 3},
        {"start": "2/2", "handicap": ["A1"]},
    ],
)
def test_bad_options(options):
    with pytest.raises(OptionError):
        GoGame(**options)


def test_a_position_survives_text_board_pickle_and_repr():
    position = played(KO, size=5, rules="japanese", komi=0).position
    assert position.to_text() == "4b/1bw2/b1bw1/1bw2/5 w B3 1 0 play"
    assert eval(repr(position)) == pickle.loads(pickle.dumps(position)) == position
    assert plyboard.load(GoGame(start=position).to_json()).position == position
    rebuilt = GoPosition.from_board(position.to_board().thaw(), turn="white")
    assert rebuilt.to_text() == "4b/1bw2/b1bw1/1bw2/5 w - 0 0 play"


@pytest.mark.parametrize(
    "text",
    ["", "3/3", "2/2 x", "x1/2", "B1/2", "2/2 b A1", "2/2 b - -1", "2/2 b - 0 0 end", "9" * 3000],
)
def test_bad_position_text(text):
    with pytest.raises(ParseError):
        GoPosition.from_text(text)


@pytest.mark.parametrize("board", [Board(2, 3), Board(2, 2, items={"0|0": Item("pawn")}), "2/2"])
def test_bad_boards(board):
    with pytest.raises(OptionError):
        GoPosition.from_board(board)


@given(
    st.sampled_from(["toggle-dead", "toggle-seki", "mark-dead", "set-up", "set-turn", "force"]),
    st.sampled_from([None, "black"]),
    st.lists(st.sampled_from(["A1", "0|0", "pass", "white", "b1/2", "3/3/3", 1, 0.5]), max_size=2),
    st.sampled_from(["A1", "A1 pass pass"]),
)
def test_any_action_is_refused_or_saved(name, player, args, moves):
    game = played(moves, size=2, rules="japanese")
    before = game.to_json()
    try:
        game.act(plyboard.Action(name, player, args))
    except (IllegalMoveError, OptionError, CoordError, ParseError):
        assert game.to_json() == before
    else:
        assert plyboard.load(game.to_json()).view() == game.view()
        assert GoGame(start=game.position).position == game.position
