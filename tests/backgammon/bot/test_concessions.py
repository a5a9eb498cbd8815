"""Which concessions a seated computer declines."""

import pytest

import plyboard
from plyboard.backgammon import BackgammonGame
from tests.backgammon.helpers import MONEY, START

# Black is off in two rolls, long before White can bring its checkers home.
SURE_GAMMON = "white=13:15 black=1:4 off=0,11"
GAMMON_SAVED = "white=6:14 black=1:4 off=1,11"


def refusal(start, kind, players, **options):
    host = plyboard.BoardHost(BackgammonGame(start=start, seed=1, **options), players=players)
    action = {"action": "concede", "player": "white", "args": [kind]}
    return host.handle({"type": "act", "action": action, "version": 0}).get("error")


@pytest.mark.parametrize("level", ["random", "strong"])
def test_a_single_game_is_declined_when_a_gammon_is_coming(level):
    assert refusal(SURE_GAMMON, "single", {"black": level}, **MONEY)["reason"] == "declined"


@pytest.mark.parametrize(
    ("start", "kind", "players", "options"),
    [
        (SURE_GAMMON, "gammon", {"black": "easy"}, MONEY),
        (SURE_GAMMON, "single", {}, MONEY),
        (SURE_GAMMON, "single", {"black": "easy"}, {"points": 1, "gammons": True}),
        (GAMMON_SAVED, "single", {"black": "easy"}, MONEY),
        (START, "single", {"black": "easy"}, MONEY),
    ],
)
def test_other_concessions_stand(start, kind, players, options):
    assert refusal(start, kind, players, **options) is None
