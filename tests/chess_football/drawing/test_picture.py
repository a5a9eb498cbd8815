"""What the picture and the text show."""

from xml.etree import ElementTree

from plyboard.chess_football import ChessFootballGame, from_square
from tests.chess_football.helpers import pitch, play


def tooltip(game, square):
    piece = ElementTree.fromstring(game.svg()).find(f".//*[@data-item='{from_square(square)}']")
    return piece.findtext("{*}title")


def test_marks_on_pieces():
    game = pitch("RA5", "E2")
    play(game, "end end A5-A6")
    assert tooltip(game, "A6") == "white rook, has moved"
    assert tooltip(game, "E2") == "white king, holds the ball, must release it"
    play(game, "E2>E3")
    assert tooltip(game, "E2") == "white king, may not be passed to"
    assert "loose ball" in game.svg()
    assert "moved: A6" in str(game)


def test_the_scoreboard_keeps_its_size():
    game = pitch("RE5", "E5")
    before = ElementTree.fromstring(game.svg())
    play(game, "E5>E11")
    after = ElementTree.fromstring(game.svg(theme="dark", flipped=True))
    assert {"1 : 0", "Goal for White!", "Black to play"} <= set(after.itertext())
    assert before.get("viewBox") == after.get("viewBox")


def test_action_points_are_pips():
    game = ChessFootballGame()
    play(game, "A2-A3 I2-I3")
    pips = ElementTree.fromstring(game.svg(colors={"point": "gold"})).findall(
        ".//*[@stroke='gold']"
    )
    assert [pip.get("fill") for pip in pips] == ["gold"] * 3 + ["none"] * 2


def test_targets_that_only_a_pass_reaches_are_dashed():
    game = pitch("RA5 NA7 NB5", "A5")
    assert game.svg(clicked=["A5"], targets=["A6", "A7", "A8"]).count("stroke-dasharray") == 2
