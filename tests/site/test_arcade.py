"""The Python side of the real-time games in the page."""

import re
from pathlib import Path

import pytest
from manual_site import arcade
from manual_site.arcade import session
from manual_site.arcade.outlines import outline, path_of
from manual_site.arcade.pictures import manual_picture
from manual_site.errors import BuildError

from examples.bomberman import Bomberman
from examples.realtime.shapes import Box, Sprite

DOCS = Path(__file__).parents[2] / "docs"


def test_a_seed_and_the_keys_give_the_game_that_they_give_on_the_desktop():
    game = Bomberman(7)
    game.press("right")
    game.tick(300)
    shown = session.start("bomberman", "7")["frame"]["outlines"]
    session.advance("bomberman", [("right", True)], 0)
    for frame in filter(None, (session.advance("bomberman", [], 15) for _ in range(20))):
        shown[frame["kept"] :] = frame["outlines"]
        assert len(frame["outlines"]) <= 6  # Only the player has moved.
    assert shown == list(map(outline, session.BOMBERMAN.draw(game)))


def test_a_frame_needs_a_whole_step_and_a_hiccup_is_not_played_unseen():
    session.start("bomberman", "7")
    assert session.advance("bomberman", [("fire", True), ("fire", False)], 19) is None
    assert session.advance("bomberman", [], 60_000)["ending"] is None
    *_, last = filter(None, (session.advance("bomberman", [], 100) for _ in range(24)))
    assert last["ending"] == "You lost: a blast hit you."


def test_a_bad_seed_is_told_and_replaced():
    started = session.start("invaders", "<b>")
    assert "not '<b>'" in started["warning"]
    assert started["frame"]["counters"] == "Score 0 · Wave 1 · Lives 3"
    assert not session.start("invaders", None)["warning"]


@pytest.mark.parametrize("name", session.ARCADES)
def test_every_ending_of_the_rules_has_a_sentence(name):
    rules = (DOCS.parent / "examples" / name / "rules.py").read_text("utf-8")
    reasons = re.findall(r'Status\("(?:won|lost)", (?:reason=|\(.*?\), )"(\w+)"', rules)
    assert sorted(reasons) == sorted(session.ARCADES[name].endings)


def test_outlines_are_centred_and_sprites_are_mirrored():
    assert path_of(Box("red", 9, 9, 4, 2)) == "M-2 -1h4v2h-4z"
    assert path_of(Sprite("red", 9, 9, "#.")) == "M-4.5 -1.5h3v3h-3zM1.5 -1.5h3v3h-3z"


@pytest.mark.parametrize("name", session.ARCADES)
def test_the_picture_in_the_manual_is_fresh(name):
    committed = (DOCS / "images" / f"{name}.svg").read_text("utf-8")
    assert committed.strip() == manual_picture(name), "run scripts/draw_games.py"


def test_the_build_fails_if_a_page_has_no_place_for_its_game():
    assert arcade.rewrite("go.md", "# Go", "../") == "# Go"
    with pytest.raises(BuildError, match="no picture"):
        arcade.rewrite("examples/invaders.md", "# Invaders", "../../")
