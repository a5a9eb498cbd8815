"""What the host makes of clicks and drags, and the motion that it describes."""

import random

import pytest

import plyboard
from examples.reversi import ReversiGame
from examples.tactics import TacticsGame

BISHOPS_IN_HAND = "c3c4", "g7g6", "Bxh8+", "Sxh8"
GOAL_IN_ONE = "9/4k4/9/9/9/9/4Q4/9/9/9/4K4/9 w E6"
TWO_CAPTURES = "W:W32,35:B28,18,30"  # 32 takes two men, and 35 only one.


class Page:
    """Keeps what an element keeps between messages. Squares go by the game's names."""

    def __init__(self, game, *moves, **settings):
        self.game = game
        for move in moves:
            game.play(move)
        self.host, self.state = plyboard.BoardHost(game, **settings), {}
        self.send("show")

    def send(self, kind, **keys):
        kept = {key: self.state[key] for key in ("version", "clicked", "prefix") if self.state}
        self.state = self.host.handle({"type": kind, **kept, **keys})
        return self.state

    def click(self, *squares, **keys):
        for coord in self.coords(*squares):
            self.send("click", coord=coord, **keys)
        return self.state

    def drag(self, origin, target):
        origin, target = self.coords(origin, target)
        return self.send("click", coord=target, **{"from": origin})

    def coords(self, *squares):
        return [self.game.position.from_square(square) for square in squares]

    def reason(self):
        return self.state["error"]["reason"]

    def slides(self):
        scenes = self.send("show")["motion"]["scenes"]
        return [scene["slides"] for scene in scenes]


def rolled(dice, checkers="4HPwATDgc/ABMA"):
    game = plyboard.new("backgammon", start=checkers, chance="manual")
    return Page(game, "roll", dice)


def checkers(*moves, **options):
    return Page(plyboard.new("checkers", **options), *moves)


def test_only_a_piece_that_was_picked_from_the_hand_is_dropped():
    page = Page(plyboard.new("shogi"), *BISHOPS_IN_HAND)
    assert page.click("a5")["error"]["reason"] == "no-piece"
    assert page.drag("h1", "g3")["error"]["reason"] == "blocked"
    assert page.drag("h1", "a5")["error"]["reason"] == "wrong-movement"
    assert page.send("click", hand="B@")["prefix"] == "B@"
    assert page.send("click", hand="B@")["prefix"] == ""
    assert page.send("click", hand="")["error"]["reason"] == "not-in-hand"
    assert len(page.game.history) == len(BISHOPS_IN_HAND)
    page.send("click", hand="B@")
    assert page.click("a3")["prefix"] == ""
    page.send("click", hand="B@")
    assert page.click("a5")["view"]["last_ply"]["move"] == "B@a5"


def test_a_drop_is_refused_as_its_text_is():
    start = "4k/5/5/P4/K4[P] w 0 1"
    page = Page(plyboard.new("fairy_chess", variant="minishogi", start=start))
    for square, reason in (("a3", "two-pawns"), ("b5", "dead-drop"), ("e5", "blocked")):
        (coord,) = page.coords(square)
        error = page.send("click", hand="P@", coord=coord)["error"]
        assert (error["reason"], error["squares"]["target"]) == (reason, [coord])


def test_a_click_puts_a_lion_down_and_a_button_passes():
    game = plyboard.new("fairy_chess", variant="taikyoku")
    lion = next(at for at, item in game.board.items() if item == plyboard.Item("lion", game.turn))
    alone = {at: item for at, item in game.board.items() if item.name == "king" or at == lion}
    board = plyboard.Board(36, 36, items=alone)
    start = type(game.position).from_board(board, variant="taikyoku")
    page = Page(plyboard.new("fairy_chess", variant="taikyoku", start=start))
    picked = page.click(lion)
    assert [choice["move"] for choice in picked["choices"]] == [2 * start.to_square(lion)]
    assert lion not in picked["targets"]
    assert (page.click(lion)["clicked"], page.game.history) == ([], ())


def test_a_drag_plays_as_many_dice_as_it_needs():
    assert rolled("65").drag("24", "13")["view"]["last_ply"]["move"] == "24/18/13"
    page = rolled("44")
    assert page.drag("24", "16")["clicked"] == page.coords("24", "20", "20", "16")
    assert page.drag("16", "12")["clicked"] == page.coords("24", "20", "20", "16")
    assert page.state["error"]["squares"]["blocker"] == page.coords("12")
    assert (page.reason(), page.state["picked"]) == ("closed-point", None)


def test_a_drag_hits_only_what_it_must():
    page = rolled("65", "white=24:1,6:14 black=7:1,3:14")
    assert page.drag("24", "13")["view"]["last_ply"]["move"] == "24/19/13"
    page = rolled("65", "white=24:1,6:14 black=7:1,6:1,3:13")
    error = page.drag("24", "13")["error"]
    assert error["reason"] == "choose-route"
    assert sorted(error["squares"]["required"]) == page.coords("18", "19")


def test_a_refused_drag_leaves_no_gem_picked():
    page = Page(plyboard.new("match3", seed=1))
    free = page.game.next_coords().coords
    pairs = ((at, to) for at in page.game.board for to in page.game.board.neighbors(at))
    stuck, other = next((at, to) for at, to in pairs if at not in free and to in free)
    for state in (page.drag(stuck, other), page.click(stuck, other)):
        assert (state["error"]["reason"], state["clicked"]) == ("no-match", [])


@pytest.mark.parametrize(
    ("page", "squares", "reason", "role", "marked"),
    [
        (lambda: checkers("32-28", "19-23"), ("31", "27"), "must-capture", "required", ["28"]),
        (
            lambda: checkers(start=TWO_CAPTURES),
            ("35", "24"),
            "longer-capture",
            "required",
            ["32"],
        ),
        (
            lambda: Page(plyboard.new("chess", start="4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1")),
            ("e2", "c3"),
            "king-in-check",
            "attacker",
            ["e8"],
        ),
        (
            lambda: rolled("65", "white=6:14 black=1:2,6:13 bar=1,0"),
            ("6", "1"),
            "bar-first",
            "required",
            ["bar"],
        ),
        (
            lambda: Page(plyboard.new("chess_football", start=GOAL_IN_ONE), "E2-D2"),
            ("D2", "D1"),
            "already-moved",
            "piece",
            ["D2"],
        ),
        (lambda: Page(TacticsGame(), "1|1-0|1"), ("0|1", "0|2"), "already-moved", "piece", ["0|1"]),
    ],
)
def test_a_piece_that_cannot_move_says_why_at_each_click(page, squares, reason, role, marked):
    page = page()
    for square in squares:
        error = page.click(square)["error"]
        assert (error["reason"], error["squares"][role]) == (reason, page.coords(*marked))
    assert page.state["clicked"] == []


def test_first_clicks_are_refused_by_what_stands_there():
    page = Page(plyboard.new("chess"))
    reasons = [page.click(square)["error"]["reason"] for square in ("e4", "e7", "a1")]
    assert reasons == ["no-piece", "not-your-piece", "no-move"]
    assert sorted(page.state["error"]["squares"]["blocker"]) == page.coords("a2", "b1")
    reversi = Page(ReversiGame())
    assert reversi.click("3|3")["error"]["reason"] == "occupied"
    assert reversi.click("0|0")["error"]["squares"] == {"target": ["0|0"]}


def test_a_board_that_is_not_ones_to_move_says_so():
    page = Page(plyboard.new("chess"), "e4", players={"black": "easy"})
    assert page.click("e7")["error"]["reason"] == "out-of-turn"
    assert page.click("e2", at=0)["error"]["reason"] == "stale"
    page.game.resign()
    page.send("show")
    assert page.click("e4")["error"]["reason"] == "game-over"
    spectator = plyboard.LiveHost(plyboard.LiveGame(plyboard.new("chess")))
    assert spectator.handle({"type": "click", "coord": "6|4"})["error"]["reason"] == "no-seat"


def test_a_chain_outlasts_a_refusal_and_may_be_dragged_whole():
    page = checkers(start=TWO_CAPTURES)
    assert page.click("32", "23", "19")["clicked"] == page.coords("32", "23")
    assert page.reason() == "must-capture"
    assert page.send("play", move="35x24")["clicked"] == page.coords("32", "23")
    assert page.click("23")["clicked"] == []
    page.drag("32", "12")
    assert page.slides() == [[page.coords("32", "23")], [page.coords("23", "12")]]


def test_a_preview_is_made_by_a_second_tap():
    page = Page(plyboard.new("go"))
    assert page.click("D4", "D5", preview=True)["clicked"] == page.coords("D5")
    assert (page.state["is_whole"], page.game.history) == (True, ())
    assert page.click("D5", preview=True)["view"]["last_ply"]["move"] == "D5"


GAMES = {
    **{name: lambda name=name: plyboard.new(name) for name in ("chess", "checkers", "xiangqi")},
    **{name: lambda name=name: plyboard.new(name) for name in ("chess_football", "shogi")},
    "four_player_chess": lambda: plyboard.new("four_player_chess"),
    "backgammon": lambda: plyboard.new("backgammon", seed=1),
    "match3": lambda: plyboard.new("match3", seed=1),
    "tactics": TacticsGame,
}


@pytest.mark.parametrize("name", GAMES)
def test_a_drag_is_played_or_refused_with_the_reason_of_its_move(name):
    page, luck = Page(GAMES[name]()), random.Random(1)
    for _ in range(8):
        origin = luck.choice(page.state["draggable"])
        target = luck.choice([coord for coord in page.game.board if coord != origin])
        expected = page.game.why_illegal((origin, target))
        state = page.drag(origin, target)
        if "error" not in state:
            assert state["version"] == 1 or state["clicked"][-1] == target
            break
        assert (state["clicked"], state["error"]["squares"] != {}) == ([], True)
        assert page.reason() not in ("illegal", "unreadable")
        assert expected.reason in (page.reason(), "illegal", "unreadable")


def test_castling_moves_both_pieces_also_when_dragged_onto_the_rook():
    for variant in ("chess", "crazyhouse"):
        page = Page(plyboard.new(variant), "e4", "e5", "Nf3", "Nf6", "Bc4", "Bc5")
        page.drag("e1", "h1")
        assert page.slides() == [[page.coords("e1", "g1"), page.coords("h1", "f1")]]


def test_each_checker_has_its_scene_and_a_blot_goes_to_the_bar():
    page = rolled("65", "white=24:1,8:1,6:13 black=7:1,3:14")
    start, blot, eight, three = page.coords("24", "18", "8", "3")
    scenes = page.send("play", move="24/18* 8/3", look={"animate": True})["motion"]["scenes"]
    assert [scene["sound"] for scene in scenes] == ["hit", "clack"]
    assert scenes[0]["slides"] == [[start, blot], [blot, "0|12"]]
    assert scenes[1]["slides"] == [[eight, three]]
    assert f'data-item="{eight}"' in scenes[0]["svg"]


def test_a_pass_moves_no_piece_and_a_goal_has_its_picture():
    page = Page(plyboard.new("chess_football", start=GOAL_IN_ONE), "E6>E2")
    assert page.slides() == [[]]
    page = Page(plyboard.new("chess_football", start=GOAL_IN_ONE), "E6>E11")
    (scene,) = page.state["motion"]["scenes"]
    assert scene["hold"] >= 1000
    assert scene["svg"].count("data-item") == 3  # The sides have not lined up yet.


def test_a_unit_walks_round_what_is_in_its_way():
    ((route,),) = Page(TacticsGame(), "3|0-3|3", "end", "end", "3|3-2|4").slides()
    assert route == ["3|3", "2|3", "2|4"]  # The other way leads through a forest.


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"coord": "9|9"},
        {"from": 3, "coord": "4|4"},
        {"hand": ["P@"]},
        {"coord": "4|4", "clicked": ["6|4"] * 1000},
        {"coord": "4|4", "clicked": ["nowhere"]},
    ],
)
def test_a_malformed_gesture_is_refused(keys):
    page = Page(plyboard.new("chess"))
    assert page.send("click", **keys)["error"]["reason"] == "bad-request"
    assert page.game.history == ()
