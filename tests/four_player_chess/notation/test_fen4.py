"""chess.com's FEN4."""

import pytest

from plyboard import ParseError
from plyboard.four_player_chess import FourPlayerChessPosition
from tests.four_player_chess.helpers import alive, play

BOARD = play("ffa").fen().rpartition("-")[2]


HEAD = "R-0,0,0,0-1,1,1,1-1,1,1,1-0,0,0,0-0-"


def test_an_old_fen4_with_counted_corners_and_line_breaks():
    old = BOARD.replace("x,x,x,8,x,x,x", "14").replace("x,x,x", "3").replace("/", "/\r\n")
    assert play("ffa", start=f"{HEAD}\n{old}").position == play("ffa").position


def test_fen4_keeps_its_extras_walls_and_dead_pieces():
    extras = "{'resigned':(null,null,true,null),'gameOver':'a, b-c','lives':(1,1,1,1)}"
    board = BOARD.replace("10", "X,dP,8", 1).replace("y", "dy").replace("dyK", "yK")
    game = play("ffa", start=f"{HEAD}{extras}-{board}")
    assert game.fen() == f"{HEAD}{extras}-{board}"
    assert (alive(game), game.board.has_coord("3|2")) == ("rbg", False)


def test_a_wall_is_not_attacked():
    walled = BOARD.replace("x,x,x,8,x,x,x/x,x,x,rP", "x,x,x,2,X,5,x,x,x/x,x,x,rP")
    for board, squares in ((BOARD, ["d3", "f3", "g2"]), (walled, ["d3", "g2"])):
        position = play("ffa", start=HEAD + board).position
        assert list(map(position.to_square, position.attacks("e1"))) == squares


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOARD, "turn-dead-kingside"),
        (HEAD.replace("R", "W") + BOARD, "R, B, Y or G"),
        (HEAD.replace("1,1,1,1", "1,1,1", 1) + BOARD, "kingside needs four"),
        (HEAD + BOARD.replace("10", "x,9", 1), "outside the corners"),
        (HEAD + BOARD.replace("yQ", "yK"), "yellow needs one king"),
        (HEAD + "{'enPassant':('e5:e6','','','')}-" + BOARD, "no double step of red"),
        (HEAD + "{'a':((}-" + BOARD, "the extras must read"),
    ],
    ids=range(7),
)
def test_a_bad_fen4_is_refused_with_its_cause(text, cause):
    with pytest.raises(ParseError, match=cause):
        FourPlayerChessPosition.from_text(text, variant="ffa")
