"""The picture of the cross."""

from xml.etree import ElementTree

import pytest

from tests.four_player_chess.helpers import play


@pytest.mark.parametrize("player", ["red", "blue", "yellow", "green"])
def test_the_picture_turns_to_any_seat(player):
    game = play("ffa")
    picture = ElementTree.fromstring(game.svg(view=player))
    heights = {
        each.get("data-coord"): float(each.get("y"))
        for each in picture.iter()
        if each.get("data-coord")
    }
    assert heights[game.position.royals(player)[0]] == max(heights.values())
