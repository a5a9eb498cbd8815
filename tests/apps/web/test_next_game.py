"""The form's fields, and the game after a table's: anew, again, or from one of its places."""

from typing import Literal

import pytest

import plyboard
from examples.sokoban import SokobanGame
from examples.tic_tac_toe import TicTacToeGame
from plyboard.apps.web.lobby import Lobby
from plyboard.apps.web.lobby.controls import controls_of
from plyboard.apps.web.lobby.options import accepts
from plyboard.game.catalog import BUILT_IN

MATCH = "3 point match\n\n Game 1\n A : 0                          B : 0\n  1) 31: 8/5 6/5\n"
THREE_LEVELS = "\n\n".join(f"#####{'#' * n}\n#@${' ' * n}.#\n#####{'#' * n}" for n in range(3))


@pytest.fixture
def lobby():
    return Lobby()


def game_of(lobby, table):
    return lobby.table(table["table"]).game_at()


def fields_of(lobby, game, **options):
    return {
        each["name"]: each for each in lobby.setup({"game": game, "options": options})["fields"]
    }


def play_from_the_end(lobby, text, name):
    table = lobby.open(text.encode(), name)
    *_, last = lobby.table(table["table"]).handle({"type": "show"})["moves"]
    return game_of(lobby, lobby.new({**table, "at": last["at"]}))


def test_play_from_a_record_has_the_usual_draw_rules(lobby):
    chess = play_from_the_end(lobby, '[FEN "k7/8/8/8/8/8/7r/K7 b - - 0 1"] 1... Ra2+ *', "a.pgn")
    chess.play("Kxa2")
    assert (chess.status().state, len(chess.history)) == ("draw", 2)
    checkers = play_from_the_end(lobby, "1. 32-28 *", "a.pdn")
    assert checkers.options == plyboard.new("checkers").options
    shogi = play_from_the_end(lobby, "手合割：平手\n1 ７六歩(77)\n2 投了\n", "a.kif")
    assert shogi.options["draw_rules"] == plyboard.new("shogi").options["draw_rules"]
    assert not shogi.status().is_over


def test_play_from_a_record_that_went_on_past_a_draw(lobby):
    game = play_from_the_end(lobby, "Nf3 Nf6 Ng1 Ng8 " * 2 + "e4 *", "a.pgn")
    assert (game.turn, game.status().is_over) == ("black", False)
    assert game.options["draw_rules"]["repetition"] == 3


def test_play_from_a_match_file_rolls_its_own_dice(lobby):
    game = play_from_the_end(lobby, MATCH, "a.mat")
    game.play("roll")
    assert (game.turn, len(game.position.dice), game.options["points"]) == ("black", 2, 3)
    assert plyboard.load(game.to_json()).position == game.position
    at_the_start = game_of(lobby, lobby.new(lobby.open(MATCH.encode(), "a.mat")))
    assert at_the_start.turn in at_the_start.players


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("backgammon", {"preset": "nackgammon-3"}),
        ("backgammon", {"points": 0, "cube": True, "gammons": True, "jacoby": True}),
        ("go", {"size": 13, "rules": "japanese", "handicap": 3, "komi": 2}),
        ("checkers", {"variant": "russian", "size": 10, "draw_rules": False}),
        ("chess", {"start": "k7/8/8/8/8/8/8/KR6 w - - 0 1", "draw_rules": "fide"}),
        ("four_player_chess", {"variant": "ffa", "setup": "classic", "scoring": "help-pages"}),
        ("chess_football", {"goals": 1, "kickoff": "black", "setup": "swapped"}),
        ("xiangqi", {"notation": "wxf"}),
    ],
)
def test_the_next_game_has_all_options_of_a_game_and_of_its_save(lobby, name, options):
    wanted = plyboard.new(name, **options).options | {"preset": None}
    table = lobby.new({"game": name, "options": options})
    saved = lobby.open(game_of(lobby, table).to_json().encode(), "a.json")
    for each in (table, saved):
        about = lobby.about(each)
        form = lobby.setup({"game": about["game"], "options": about["options"]})
        anew = lobby.new({"game": about["game"], "options": form["given"]})
        for game in (game_of(lobby, anew), game_of(lobby, lobby.new({**each, "again": True}))):
            assert game.options | {"preset": None} == wanted


def test_a_new_game_after_a_record_has_its_rules_and_the_usual_start(lobby):
    go = lobby.about(lobby.open(b"(;SZ[13]KM[3.5]AB[aa]AW[bb];B[cc])", "a.sgf"))["options"]
    assert plyboard.new("go", **go).options == plyboard.new("go", size=13, komi=3.5).options
    match = lobby.about(lobby.open(MATCH.encode(), "a.mat"))["options"]
    assert (match["points"], match["cube"], "chance" in match) == (3, True, False)


def test_play_again_deals_afresh_unless_a_seed_was_given(lobby):
    def is_dealt_alike(table):
        again = lobby.new({**table, "again": True})
        return game_of(lobby, again).board == game_of(lobby, table).board

    assert not is_dealt_alike(lobby.new({"game": "match3"}))
    assert not is_dealt_alike(lobby.open(plyboard.new("match3").to_json().encode(), "a.json"))
    assert is_dealt_alike(lobby.new({"game": "match3", "options": {"seed": 7}}))


@pytest.mark.parametrize(
    ("name", "options", "wish", "given"),
    [
        ("go", {"size": 19, "komi": 3}, {"preset": "9x9"}, {"size": 9, "komi": 3}),
        ("go", {"size": 19, "handicap": 9}, {"change": {"size": 4}}, {"size": 4}),
        (
            "backgammon",
            {"preset": "backgammon-5"},
            {"change": {"variant": "nackgammon"}},
            {"variant": "nackgammon", "points": 5, "cube": True, "gammons": True},
        ),
        (
            "backgammon",
            {"points": 0, "cube": True, "beaver": True},
            {"change": {"points": 7}},
            {"points": 7, "cube": True},
        ),
        (
            "fairy_chess",
            {"variant": "shogi", "notation": "usi", "draw_rules": False},
            {"change": {"variant": "atomic"}},
            {"variant": "atomic", "draw_rules": False},
        ),
    ],
)
def test_a_change_in_the_form_keeps_the_options_that_still_fit(lobby, name, options, wish, given):
    assert lobby.setup({"game": name, "options": options, **wish})["given"] == given


@pytest.mark.parametrize("entry", BUILT_IN, ids=lambda entry: entry.name)
def test_every_option_has_a_control_that_fits_unless_it_is_for_programs(entry):
    controls = controls_of(entry.cls)
    others = {"variant", "preset", "start", "turn", "setup", "compensation"}
    assert controls.keys() <= set(entry.options) <= controls.keys() | others
    for name, control in controls.items():
        if control.limits and name not in ("seed", "target"):  # These go past a browser's numbers.
            low, high = control.limits
            taken = [accepts(entry.cls, {name: each}) for each in (low - 1, low, high, high + 1)]
            assert taken == [False, True, True, False], name


def test_a_menu_offers_only_what_the_game_takes(lobby):
    assert [key for key, _ in fields_of(lobby, "go", size=8)["handicap"]["items"]] == [
        "none",
        *"234",
    ]
    assert "scoring" in fields_of(lobby, "ffa").keys() - fields_of(lobby, "teams").keys()
    assert fields_of(lobby, "anti-backgammon")["cube"]["is_barred"]


def test_a_users_options_get_controls_from_their_defaults_and_annotations(lobby, registry):
    class Own(TicTacToeGame):
        """Three in a row wins."""

        name = "own"

        def __init__(
            self,
            *,
            misere=False,
            mood: Literal["calm", "wild"] = "wild",
            lives: int | None = None,
            odds=0.5,
            motto: str = "",
            weights: list[int] | None = None,
        ):
            super().__init__()

    plyboard.register(Own)
    assert {
        name: (each["kind"], each["value"]) for name, each in fields_of(lobby, "own").items()
    } == {
        "misere": ("switch", False),
        "mood": ("menu", "wild"),
        "lives": ("integer", None),
        "odds": ("number", 0.5),
        "motto": ("text", ""),
    }
    assert lobby.setup({"game": "own"})["guide"]["text"].startswith("Three in a row wins.")


def test_levels_follow_each_other_also_in_a_file_of_ones_own(lobby, registry):
    plyboard.register(SokobanGame)
    assert fields_of(lobby, "sokoban", start=THREE_LEVELS)["level"]["limits"] == (1, 3)
    for level, following in ((1, 2), (2, 3), (3, None)):
        table = lobby.new({"game": "sokoban", "options": {"start": THREE_LEVELS, "level": level}})
        assert lobby.about(table)["next_level"] == following


@pytest.mark.parametrize(
    ("request_", "formats"),
    [
        ({"game": "backgammon"}, ["json", "mat", "sugoroku"]),
        ({"game": "tabula"}, ["json", "sugoroku"]),
        ({"game": "backgammon", "options": {"start": "white=1:1 black=6:15 off=14,0"}}, ["json"]),
        ({"game": "chess", "clock": "300+3"}, ["json", "pgn", "epd"]),
    ],
)
def test_only_the_downloads_that_work_are_offered(lobby, request_, formats):
    assert lobby.about(lobby.new(request_))["formats"] == formats


@pytest.mark.parametrize("name", [entry.name for entry in BUILT_IN])
def test_any_game_can_be_studied_and_saved(lobby, name):
    table = lobby.new({"game": name, "study": True})
    host = lobby.table(table["table"])
    state = host.handle({"type": "show"})
    assert (state["is_live"], state["can_move"]) == (False, True)
    move = state["view"]["legal_moves"][0]["move"]
    assert "error" not in host.handle({"type": "play", "move": move, "version": state["version"]})
    about = lobby.about(table)
    assert {"json", about["fullest_format"]} <= set(about["formats"])
