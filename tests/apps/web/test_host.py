"""`BoardHost`, by its messages."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import plyboard
from examples.sokoban import SokobanGame
from examples.tic_tac_toe import TicTacToeGame
from plyboard import BoardHost
from tests.toys import PigGame


def send(host, kind, **fields):
    return host.handle({"type": kind, **host.version_notice(), **fields})


def let_computers_move(host):
    reply = send(host, "show")
    while reply["computer_is_due"]:
        reply = send(host, "think")
    return reply


def resignation(player):
    return {"action": "resign", "player": player, "args": []}


def test_a_human_can_resign_while_the_computer_thinks():
    is_thinking, may_answer = threading.Event(), threading.Event()

    def slow(game):
        is_thinking.set()
        may_answer.wait()
        return "e4"

    host = BoardHost(game := plyboard.new("chess"), players={"white": slow})
    with ThreadPoolExecutor() as threads:
        threads.submit(send, host, "think")
        is_thinking.wait()
        send(host, "act", action=resignation("black"))
        may_answer.set()
    assert [ply.text for ply in game.history] == ["resign"]


def test_computers_wait_while_a_page_looks_back():
    host = BoardHost(game := plyboard.new("chess"), players={"black": "random"})
    game.play("e4")
    assert not send(host, "think", at=0)["computer_is_due"]
    assert len(game.history) == 1


def test_undoing_a_roll_does_not_change_the_dice():
    host = BoardHost(game := plyboard.new("backgammon", points=5))
    send(host, "play", move=game.legal_moves()[0])
    send(host, "play", move="roll")
    dice = game.position.dice
    for steps in (["undo"], ["undo", "redo", "undo"]) * 4:
        for step in steps:
            send(host, step)
        assert game.is_legal("roll")
        send(host, "play", move="roll")
        assert game.position.dice == dice


def test_rolls_come_again_in_order_but_not_in_the_next_game():
    host = BoardHost(game := PigGame(seed=None, goal=1000))

    def rolls_of_twelve_moves():
        for _ in range(12):
            send(host, "play", move="roll")
        return [ply.move for ply in game.history[1:] if ply.player == plyboard.CHANCE]

    def undo_all():
        while game.can_undo:
            send(host, "undo")

    first = rolls_of_twelve_moves()
    undo_all()
    assert rolls_of_twelve_moves() == first
    undo_all()
    send(host, "reset")
    assert rolls_of_twelve_moves() != first


@pytest.mark.parametrize("clock", [None, "600"])
def test_nobody_steers_the_king_of_a_player_who_has_resigned(clock):
    (game := plyboard.new("four_player_chess", variant="ffa")).play(
        "h2h4"
    )  # The king has room to walk.
    host = BoardHost.timed(game, clock, players={}, seconds=0) if clock else BoardHost(game)
    send(host, "act", action=resignation("red"))
    turns = []
    for _ in range(6):
        view = let_computers_move(host)["view"]
        turns.append(view["turn"])
        send(host, "play", move=view["legal_moves"][0]["move"])
    assert turns == ["blue", "yellow", "green"] * 2
    assert host.game_at().history[5].text.startswith("K")


@pytest.mark.crashes
def test_an_exception_in_a_game_is_a_refusal_and_is_logged(caplog):
    class Broken(TicTacToeGame):
        def play(self, move, *, player=None):
            return 1 / 0 if move == "1|1" else super().play(move)

    host = BoardHost(game := Broken())
    reply = send(host, "play", move="1|1")
    assert reply["error"]["message"] == "ZeroDivisionError: division by zero"
    assert (reply["can_move"], game.history) == (True, ())
    assert "1 / 0" in caplog.text
    assert "error" not in send(host, "play", move="0|0")


@pytest.mark.crashes
def test_a_game_that_cannot_be_drawn_says_why():
    class Undrawable(TicTacToeGame):
        def svg(self, **look):
            raise KeyError("colour")

    assert send(BoardHost(Undrawable()), "show")["error"]["message"] == "KeyError: 'colour'"


class TestWithClocks:
    @pytest.fixture
    def now(self, monkeypatch):
        monkeypatch.setattr("time.time", lambda: now[0])
        return (now := [0])

    @pytest.fixture
    def host(self, now):
        game = plyboard.new("chess")
        return BoardHost.timed(game, "60+2", players={"black": "random"}, seconds=0)

    def test_the_first_move_starts_them_and_a_flag_ends_the_game(self, host, now):
        now[0] = 500
        send(host, "play", move="e4")
        now[0] = 510
        clocks = let_computers_move(host)["clocks"]
        assert (clocks["black"]["remaining"], clocks["white"]["is_running"]) == (52, True)
        seen = host.version_notice()
        now[0] = 600
        assert host.handle({"type": "poll", **seen})["has_changed"]
        status = send(host, "show")["status"]
        assert (status["winner"], status["reason"]) == ("black", "timeout")
        assert "[%clk 0:00:52]" in host.export("pgn", None)
        assert plyboard.load(host.export("json", None)).status().reason == "timeout"

    @pytest.mark.parametrize("kind", ["undo", "reset", "hint", "analyse", "review"])
    def test_there_is_no_help_and_no_way_back(self, host, kind):
        send(host, "play", move="e4")
        assert send(host, kind)["error"]["reason"] in ("unavailable", "no-advice")
        assert len(host.game_at().history) == 1

    def test_nobody_moves_or_resigns_for_the_computer(self, host):
        send(host, "play", move="e4")
        assert send(host, "play", move="e5")["error"]["reason"] == "out-of-turn"
        assert send(host, "act", action=resignation("black"))["error"]["reason"] == "unknown-action"
        assert send(host, "act", action=resignation("white"))["status"]["winner"] == "black"


def test_a_puzzle_without_a_solution_says_so_and_makes_no_move():
    in_a_corner = "#####\n#$ .#\n# @ #\n#####"
    host = BoardHost(game := SokobanGame(start=in_a_corner))
    assert send(host, "solve", is_on=True)["is_solving"]
    reply = send(host, "think")
    assert (reply["error"]["reason"], reply["can_move"], game.history) == ("no-solution", True, ())


def test_ending_the_turn_keeps_its_button_while_a_piece_is_picked():
    host = BoardHost(game := plyboard.new("chess_football"))
    reply = send(host, "click", coord=game.from_square("E6"))
    assert [choice["move"] for choice in reply["choices_aside"]] == ["end"]


@pytest.mark.parametrize(
    ("kind", "fields", "reason", "squares"),
    [
        ("play", {"move": "u"}, "wall", {"blocker": ["0|1"]}),
        ("play", {"move": "r"}, "box-stuck", {"piece": ["1|2"], "blocker": ["1|3"]}),
        ("click", {"coord": "2|3"}, "one-step", {"target": ["2|3"]}),
    ],
)
def test_sokoban_says_what_is_in_the_way(kind, fields, reason, squares):
    host = BoardHost(SokobanGame(start="#####\n#@$##\n#  .#\n#####"))
    error = send(host, kind, **fields)["error"]
    assert (error["reason"], error["squares"]) == (reason, squares)


def test_squares_are_called_as_the_picture_labels_them():
    reply = send(BoardHost(plyboard.new("shogi", notation="usi")), "click", coord="4|0")
    assert (reply["squares"]["6|2"], reply["error"]["message"]) == ("7g", "there is no piece on 9e")
