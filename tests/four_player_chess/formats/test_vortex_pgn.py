"""The PGN of Vortex Chess."""

import pytest

from plyboard import ParseError
from tests.four_player_chess.helpers import OPENING, VORTEX, games, play, read


@pytest.mark.parametrize(
    ("style", "movetext"),
    [
        ("4player", "1. R:e4 B:c7 Y:e11 G:l7 2. R:Nf3 *"),
        ("standard", "1. e4 c7 e11 l7 2. Nf3 *"),
        (
            "verbose",
            "1. R:e4{e2-e4,b} B:c7{b7-c7,n} Y:e11{e13-e11,b} G:l7{m7-l7,n} 2. R:Nf3{e1-f3,n} *",
        ),
    ],
)
def test_the_styles_of_vortex_pgn(style, movetext):
    game = play(VORTEX, moves=OPENING)
    text = game.pgn(style, Red="Ada", Zeta="1", Alpha="2")
    assert " ".join(text.split("\n\n")[1].split()) == movetext
    assert list(read(text).tags)[3:] == [
        *("Round", "Red", "Blue", "Yellow", "Green", "Result", "Variant", "Alpha", "Zeta")
    ]
    assert (read(text).game().position, read(text).to_text()) == (game.position, text)


@pytest.mark.parametrize("style", ["4player", "verbose", "standard"])
def test_lines_that_4chess_cut_inside_a_word_are_joined(style):
    game = games(VORTEX, 1)
    tags, movetext = game.pgn(style).split("\n\n")
    line = " ".join(movetext.split())
    cut = "\r\n".join(line[at : at + 96] for at in range(0, len(line), 96))
    assert read(f"{tags}\n\n{cut}").game().position == game.position


@pytest.mark.parametrize("line", ["; } " + "x" * 92, "{" + "x" * 94 + "}"])
def test_a_comment_that_is_as_long_as_a_cut_line_is_left_alone(line):
    assert len(read(f"1. R:e4\n{line}\nc7 *").game().history) == 2


def test_a_label_that_is_not_the_movers_is_refused():
    with pytest.raises(ParseError, match=r"line 2.*turn of blue"):
        read("1. R:e4\nY:e11 *").game()
