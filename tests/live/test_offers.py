import pytest

import plyboard
from plyboard.four_player_chess import FourPlayerChessPosition
from tests.live.helpers import GAMES, agree, play, play_any, refusal, started, types, wander
from tests.toys import NimGame, PigGame


def offers(live):
    return live.view()["offers"]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(("kind", "state"), [("draw", "draw"), ("abort", "aborted")])
def test_every_game_can_be_drawn_or_aborted(name, kind, state):
    live = plyboard.LiveGame(GAMES[name](), clock="60")
    play_any(live)
    events = agree(live, live.players[0], kind)
    assert (len(events), events[-1]["type"]) == (len(live.players), kind)
    view = live.view()
    assert (view["status"]["state"], view["legal_moves"], live.deadline) == (state, [], None)
    assert not any(view["actions"].values())
    assert refusal(live, "resign", live.players[0]) == "game-over"


def test_only_those_who_are_asked_can_answer():
    live = started("chess")
    assert refusal(live, "answer", "white", True) == "no-offer"
    live.offer("white", "draw", now=0)
    assert refusal(live, "answer", "white", True) == "no-offer"
    assert refusal(live, "offer", "white", "draw") == "offer-open"
    assert refusal(live, "offer", "black", "abort") == "offer-open"
    assert types(live.offer("black", "draw", now=0)) == ["draw"]


def test_bad_arguments():
    live = started("chess")
    live.offer("white", "draw", now=0)
    for attempt in (
        lambda: live.offer("white", "rematch"),
        lambda: live.answer("black", "no"),
        lambda: live.answer("black", True, revision="2"),
        lambda: live.view("red"),
    ):
        with pytest.raises(plyboard.OptionError):
            attempt()
    assert live.revision == 2


def test_a_draw_offer_outlasts_ones_own_move_and_lapses_by_the_opponents():
    live = started("chess")
    live.offer("white", "draw", now=0)
    play(live, "e4")
    assert offers(live) == [{"kind": "draw", "player": "white", "awaiting": ["black"]}]
    play(live, "e5")
    assert refusal(live, "answer", "black", True) == "no-offer"


def test_a_takeback_offer_lapses_by_any_move():
    live = started("chess")
    play(live, "e4", "e5")
    live.offer("white", "takeback", now=0)
    play(live, "Nf3")
    assert offers(live) == []


def test_an_offer_lapses_with_the_game_of_a_match():
    live = started("backgammon", points=5, start="white=1:1 black=8:5,6:10 off=14,0")
    play(live, "roll")
    live.offer("white", "draw", now=0)
    play_any(live)
    assert (offers(live), live.status().is_over) == ([], False)


def test_among_four_all_who_are_left_must_accept():
    live = started("four_player_chess")
    live.offer("red", "draw", now=0)
    live.resign("green", now=0)
    assert offers(live) == []
    live.offer("yellow", "draw", now=0)
    live.answer("red", True, now=0)
    play(live, "e2e4")
    assert offers(live)[0]["awaiting"] == ["blue"]
    assert types(live.answer("blue", True, now=0)) == ["draw"]


def test_one_who_declines_ends_an_offer():
    live = plyboard.LiveGame(NimGame())
    live.offer("red", "abort", now=0)
    live.answer("green", True, now=0)
    assert types(live.answer("blue", False, now=0)) == ["decline"]
    assert (offers(live), live.status().is_over) == ([], False)


def test_one_who_is_mated_is_not_asked():
    board = plyboard.new("four_player_chess").board
    kings = {coord: item for coord, item in board.items() if item.name == "king"}
    rook = plyboard.Item("rook", "red")
    items = kings | {"3|1": rook, "10|4": rook}
    start = FourPlayerChessPosition.from_board(
        plyboard.FrozenBoard(14, 14, holes=board.holes, items=items)
    )
    live = started("four_player_chess", start=start)
    play(live, "e4a4")
    assert refusal(live, "offer", "blue", "draw") == "eliminated"
    live.offer("red", "draw", now=0)
    assert offers(live)[0]["awaiting"] == ["yellow", "green"]
    assert refusal(live, "answer", "blue", False) == "eliminated"


def test_offers_cannot_be_used_to_pester():
    live = started("chess")
    for _ in range(3):
        live.offer("black", "draw", now=0)
        live.answer("white", False, now=0)
    assert refusal(live, "offer", "black", "draw") == "too-many-offers"
    play(live, "e4")
    assert "draw" in live.view("black")["may_offer"]


def test_a_takeback_undoes_the_offerers_last_move_and_restores_the_clocks():
    live = started("chess", "2/300+3:60")
    assert refusal(live, "offer", "white", "takeback") == "nothing-to-take-back"
    for move, now in (("e4", 10), ("e5", 30), ("Qh5", 60), ("Nc6", 100)):
        play(live, move, now=now)
    agree(live, "white", "takeback", now=120)
    view = live.view(now=120)
    assert [move["text"] for move in view["moves"]] == ["e4", "e5"]
    assert [clock["remaining"] for clock in view["clocks"].values()] == [293, 283]
    play(live, "Nf3", now=121)
    assert live.remaining("white", now=121) == 293 - 1 + 3 + 60
    agree(live, "black", "takeback", now=130)
    agree(live, "white", "takeback", now=140)
    assert (live.view()["plies"], live.deadline) == (0, 440)


def test_a_takeback_within_a_turn_keeps_the_time_of_its_earlier_plies():
    live = started("chess_football", "100+10")
    play(live, "A2-A5", now=5)
    play(live, "end", now=20)
    agree(live, "white", "takeback", now=50)
    assert (live.turn, live.remaining("white", now=50)) == ("white", 95)


def test_a_takeback_brings_nobody_back():
    live = started("four_player_chess")
    play(live, "e2e4")
    live.resign("green", now=0)
    assert refusal(live, "offer", "red", "takeback") == "nothing-to-take-back"


def rolls(live):
    return [move["move"] for move in live.view()["moves"] if move["player"] == plyboard.CHANCE]


@pytest.mark.parametrize("seed", [None, 5])
def test_the_same_dice_come_again_after_a_takeback(seed):
    live = started("backgammon", seed=seed)
    wander(live, 13)
    first = rolls(live)
    for round_number in range(4):
        for _ in range(4):
            agree(live, live.game().last_ply.player, "takeback")
        assert len(rolls(live)) == len(first) - 2
        live = plyboard.LiveGame.from_json(live.to_json())
        wander(live, 4, seed=round_number)
        assert rolls(live) == first


def test_the_same_dice_come_again_in_a_users_game():
    live = plyboard.LiveGame(PigGame())
    roller = live.turn
    play(live, "roll")
    first = rolls(live)
    for _ in range(10):
        agree(live, roller, "takeback")
        play(live, "roll")
        assert rolls(live) == first
