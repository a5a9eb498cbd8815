"""Moves and actions as players read and type them."""

from xml.etree import ElementTree

import pytest

import plyboard
from examples.reversi import ReversiGame
from examples.sokoban.game import SokobanGame
from examples.tactics import TacticsGame
from plyboard import Action
from plyboard.apps.web.wording import labels

PROMOTING = "8/P6k/8/8/8/8/8/K7 w - - 0 1"
FOUR = ["bishop", "knight", "queen", "rook"]


def played(name, moves="", **options):
    game = plyboard.new(name, **options)
    for move in moves.split():
        game.play(move)
    return game


def choices(game, origin, target):
    """The labels of the moves between two squares."""
    ends = game.position.from_square(origin), game.position.from_square(target)
    routes = {move: game.position.coords(move) for move in game.legal_moves()}
    moves = [move for move, route in routes.items() if route[:1] + route[-1:] == ends]
    return labels.choice_labels(game, moves)


def terms(found):
    return sorted(part["term"] for label in found for part in label["parts"])


def last_label(game):
    return labels.ply_label(game.last_ply, game.last_ply.text)


def teams_about_to_promote():
    start = plyboard.new("four_player_chess", variant="teams").options["start"].split("/")
    start[4] = start[4].replace(",10,", ",2,rP,7,")  # A red pawn on e10.
    return plyboard.new("four_player_chess", variant="teams", start="/".join(start))


@pytest.mark.parametrize(
    ("game", "squares", "names"),
    [
        (played("chess", start=PROMOTING), "a7 a8", FOUR),
        (played("crazyhouse", start=PROMOTING), "a7 a8", FOUR),
        (played("antichess", start=PROMOTING), "a7 a8", sorted([*FOUR, "king"])),
        (teams_about_to_promote(), "e10 e11", FOUR),
        (played("shogi", "c3c4 g7g6"), "b2 h8", ["no-promotion", "promote"]),
        (
            played("grand", start="9k/10/10/P9/10/10/10/10/10/KRRNNBBQ2 w - - 0 1"),
            "a7 a8",
            ["cardinal", "marshal", "no-promotion"],
        ),
    ],
)
def test_a_promotion_is_chosen_by_name_and_picture(game, squares, names):
    found = choices(game, *squares.split())
    assert terms(found) == names
    pictures = {label["picture"] for label in found}
    assert len(pictures) == len(names)
    for picture in pictures:
        assert "href" not in picture
        assert len(picture) < 3000
        assert ElementTree.fromstring(picture).find(".//{*}path") is not None


def test_a_promotion_that_explodes_is_still_named():
    game = played("atomic", start="1r6/P6k/8/8/8/8/8/K7 w - - 0 1")
    assert terms(choices(game, "a7", "b8")) == FOUR


def test_a_move_and_a_pass_are_words():
    game = played("chess_football")
    found = choices(game, "E6", "E4")
    assert {label["move"]: label["parts"][0]["term"] for label in found} == {
        "E6-E4": "move",
        "E6>E4": "pass",
    }
    game.play("E6>E4")
    assert last_label(game)["slots"] == {"from": "E6", "to": "E4"}


def test_captures_with_the_same_ends_are_told_by_what_they_take():
    found = choices(played("checkers", start="W:WK36:B14,19,22,42"), "36", "47")
    taken = [set(label["parts"][0]["slots"]["squares"].split(", ")) for label in found]
    assert sorted(taken, key=sorted) == [{"22", "14", "42"}, {"22", "19", "42"}]


def test_a_lion_stays_in_place():
    ranks = ["wK,35", *["36"] * 18, "4,bL,31", *["36"] * 15, "bK,35"]
    lion = next(
        k for k, v in played("taikyoku").position.variant.pieces.items() if v.name == "lion"
    )
    game = played("taikyoku", start="/".join(ranks).replace("bL", f"b{lion}") + " b - - 0 1")
    [label] = labels.choice_labels(game, [game.position.parse_move("e17e17")])
    assert (label["key"], label["slots"]) == ("label-stay", {"square": "e17"})
    game.play(label["move"])
    assert labels.describe_words(game, "en")["unseen"] == [
        {"player": "black", "label": last_label(game)}
    ]


def test_a_move_without_named_squares_is_told_by_its_pieces():
    game = played("match3", "2|2-2|3", start=["ygrb", "borg", "rrbr", "goyp"], seed=1)
    label = last_label(game)
    assert (label["key"], label["terms"]) == ("label-swap", {"piece": "blue", "other": "red"})
    assert label["text"] == "(2, 2)-(2, 3)"
    (game := TacticsGame()).play("2|1-2|2")
    assert (last_label(game)["key"], last_label(game)["terms"]["piece"]) == ("label-go", "knight")


def test_actions_are_words():
    game = played("go", "C3 pass pass", size=5)
    game.toggle_dead("C3")
    assert last_label(game)["terms"] | last_label(game)["slots"] == {
        "action": "toggle-dead",
        "detail": "C3",
    }
    game.resign("white", reason="timeout")
    assert last_label(game)["term"] == "timeout"
    match = played("backgammon", preset="backgammon-5")
    assert [
        each["label"]["term"] for each in labels.action_labels(match, match.actions("white"))
    ] == [
        "resign",
        "concede-single",
        "concede-gammon",
        "concede-backgammon",
    ]


@pytest.mark.parametrize(
    ("name", "names"),
    [
        ("shogi", {"white": "sente", "black": "gote"}),
        ("taikyoku", {"black": "sente", "white": "gote"}),  # Black moves first there.
        ("xiangqi", {"white": "red"}),
        ("chess", {}),
    ],
)
def test_seats_have_their_games_names(name, names):
    assert labels.seat_names(plyboard.new(name)) == names


@pytest.mark.parametrize(
    ("game", "typed", "text"),
    [
        (ReversiGame(), "D3", "d3"),
        (ReversiGame(), " Ｄ３", "d3"),
        (played("go"), "Ｃ３", "C3"),
        (played("chess"), "Ｎｆ３", "Nf3"),
        (played("checkers"), "３２ー２８", "32-28"),
        (played("xiangqi", "炮二平五", notation="chinese"), "马８进７", "马８进７"),
        (TacticsGame(), "End", "end"),
        (TacticsGame(), "(2, 1)-(2, 2)", "2|1-2|2"),
    ],
)
def test_a_move_is_read_as_people_type_it(game, typed, text):
    reply = plyboard.BoardHost(game).handle({"type": "play", "move": typed, "version": 0})
    assert (reply.get("error"), game.last_ply.text) == (None, text)


@pytest.mark.parametrize(
    ("game", "typed", "reason"),
    [
        (played("chess", start="k7/8/8/8/8/2p5/1P6/K7 w - - 0 1"), "Bxc3", "no-piece"),
        (played("chess", start="k7/8/8/8/8/2p5/1P6/K7 w - - 0 1"), "Ｂｘｃ３", "no-piece"),
        (SokobanGame(start="#####\n#.$ @#\n######"), "L", "illegal"),  # A capital is a push.
        (played("go", "C3"), "Ｃ３", "occupied"),
        (played("go"), None, "unreadable"),
    ],
)
def test_no_other_move_is_guessed(game, typed, reason):
    reply = plyboard.BoardHost(game).handle({"type": "play", "move": typed, "version": 0})
    assert (reply["error"]["reason"], reply["error"]["is_typed"]) == (reason, True)


def unseen(game):
    found = labels.describe_words(game, "en")["unseen"]
    return [(each["player"], each["label"]["text"]) for each in found]


def test_what_does_not_show_on_the_board_is_told_until_the_next_player_acts():
    game = played("backgammon", "double", start="white=6:2 black=6:2", points=5, cube=True)
    assert unseen(game) == [("white", "double")]
    game.play("take")
    assert unseen(game) == [("black", "take")]
    game.play("roll")
    assert unseen(game) == []
    assert unseen(played("go", "C3 pass")) == [("white", "pass")]
    assert unseen(played("chess_football", "A2-A5 end")) == [("white", "end")]

    game = played("four_player_chess", "e4")
    game.act(Action("resign", "blue"))
    game.play(game.legal_moves()[0])
    assert (game.turn, unseen(game)) == ("green", [("blue", "resign")])


def test_an_opening_roll_reads_like_any_other():
    (roll,) = played("backgammon", "14", chance="manual").history
    assert labels.ply_label(roll, roll.text)["text"] == "41"


@pytest.mark.parametrize(
    ("before", "key"), [("", "label-interception"), ("end E7-A7 end", "label-goal")]
)
def test_a_goal_and_an_interception_are_listed_and_announced(before, key):
    game = played("chess_football", f"{before} E6>E11")
    (announced,) = labels.describe_words(game, "en")["unseen"]
    assert announced["label"]["key"] == key
