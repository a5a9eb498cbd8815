"""What an observation shows."""

import re

import pytest

import plyboard

pytest.importorskip("pettingzoo")

from plyboard.apps.learning.episode import Episode

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w {} - 0 1"


WIDE_CASTLES = "r4k3r/10/10/3pP5/10/10/10/R4K3R w {} 0 1"


SHOGI = "4k4/9/9/9/9/9/9/9/4K4[{}] w - - 0 1"


KO = "/".join(["1bw16", "b1bw15", "1bw16", *["19"] * 16]) + " w {}"


@pytest.mark.parametrize(
    ("name", "options", "template", "fillings"),
    [
        ("chess", {}, CASTLES, ["-", "K", "Q", "Kk", "Kq", "Qk", "KQkq"]),
        ("chess", {"variant": "chess960"}, "4k3/8/8/3pP3/8/8/8/4K3 w - {} 0 1", ["-", "d6"]),
        ("fairy_chess", {}, WIDE_CASTLES, ["- -", "K -", "Kq -", "- d6"]),
        ("fairy_chess", {"variant": "shogi"}, SHOGI, ["", "R", "RR", "r", "RBGSL", "P" * 12]),
        ("go", {}, KO, ["-", "B18"]),
    ],
)
def test_what_the_board_does_not_show_is_observed(name, options, template, fillings):
    planes = Episode(plyboard.games()[name].cls, options, max_plies=1, kinds=None).planes
    games = [plyboard.new(name, start=template.format(each), **options) for each in fillings]
    observations = {planes.encode(game.position, game.players[0]).tobytes() for game in games}
    assert len(observations) == len(fillings)


@pytest.mark.parametrize("name", ["chess", "go", "backgammon", "chess_football", "match3"])
def test_no_plane_of_a_built_in_game_depends_on_a_sampled_word(name):
    assert not [plane for plane in plyboard.env(name).planes if re.match(r"state\..*=", plane)]
