"""The `GameType` tag in full, as PDN 3.0 defines it, read and written."""

import itertools
import random

import pytest

from plyboard import ParseError
from tests.checkers.helpers import only, played


def tagged(game_type, rest, **options):
    return only(f'[GameType "{game_type}"]\n{rest} *', **options)


@pytest.mark.parametrize(
    ("game_type", "moves", "variant", "size", "usual_moves"),
    [
        ("27", "1. 45-39 28-34", "canadian", 12, "1. 45-39 28-34"),
        ("27,W,12,12,N2,0", "1. 45-39 28-34", "canadian", 12, "1. 45-39 28-34"),
        ("27,W,12,12,A0,0", "1. k5-l6", "canadian", 12, "1. 48-42"),
        ("20,W,12,12,N2,0", "1. 45-39 28-34", "international", 12, "1. 45-39 28-34"),
        ("20,W,10,10,A0,0", "1. d4-e5", "international", 10, "1. 32-28"),
        ("20, w, 10, 10, n2", "1. 32-28", "international", 10, "1. 32-28"),
        ("26,W,8,8,N2,0", "1. 22-18 9-14 2. 18x9", "brazilian", 8, "1. c3-d4 b6-c5 2. d4xb6"),
        ("25,W,8,8,N2,0", "1. 22-18 9-14 2. 18:9", "russian", 8, "1. c3-d4 b6-c5 2. d4:b6"),
        ("25,W,10,10,A0,0", "1. d4-e5", "russian", 10, "1. d4-e5"),
        ("21,B,8,8,N1,0", "1. 11-15", "american", 8, "1. 11-15"),
        # The corner is seen from the starter's seat.
        ("21,B,8,8,A0,0", "1. c3-d4", "american", 8, "1. 11-15"),
        ("21,B,8,8,N2,0", "1. 22-18", "american", 8, "1. 11-15"),
        ("20,W,10,10,N1,0", "1. 19-23", "international", 10, "1. 32-28"),
        ("20,W,10,10,N0,0", "1. 17-23", "international", 10, "1. 32-28"),
        ("20,W,10,10,N3,0", "1. 34-28", "international", 10, "1. 32-28"),
        ("30,W,8,8,A3,0", "1. h6-h5", "turkish", 8, "1. a3-a4"),
        # The other colour starts, on the squares that the usual starter has.
        ("20,B,10,10,N2,0", "1. 32-28 19-23", "international", 10, "1... 19-23 2. 32-28"),
        ("21,W,8,8,N1,0", "1. 11-15", "american", 8, "1... 22-18"),
        # With a light corner the board is a mirror image, which Turkish has no need of.
        ("25,W,8,8,A0,1", "1. h3-g4", "russian", 8, "1. a3-b4"),
        ("25,W,8,8,N2,1", "1. 24-20", "russian", 8, "1. a3-b4"),
        ("30,W,8,8,A0,1", "1. a3-a4", "turkish", 8, "1. a3-a4"),
    ],
)
def test_the_game_and_its_notation_follow_the_tag(game_type, moves, variant, size, usual_moves):
    record = tagged(game_type, moves)
    game = record.game()
    assert (game.position.variant, game.position.size) == (variant, size)
    assert game.movetext() == usual_moves
    assert record.warnings == ()
    assert record.to_text().endswith(f'[GameType "{game_type}"]\n\n{moves} *\n')


def test_positions_variations_and_added_moves_are_in_the_tag_s_notation():
    moves = '1. 19-23 (1. 19-24) /FEN "B:WK1,18:B49,50"/ 1... 50-45'
    record = tagged("20,W,10,10,N1,0", f'[FEN "W:W17-19:BK50"]\n{moves}')
    assert record.root.position.to_text() == "W:W32,33,34:BK1"
    assert record.game().fen() == "W:W33,K50:B2,6"
    record.main_line()[-1].add("33-28")
    again = only(record.to_text())
    assert again.game().fen() == "B:W28,K50:B2,6"
    assert '(1. 19-24) /FEN "B:WK1,18:B49,50"/' in record.to_text()
    assert record.to_text().endswith(" 18-23 *\n")
    assert record.warnings == again.warnings == ()


@pytest.mark.parametrize(("number", "variant"), [(21, "american"), (27, "canadian")])
def test_a_game_comes_back_from_every_notation(number, variant):
    game, rng = played(variant=variant), random.Random(3)
    for _ in range(30):
        game.play(rng.choice(game.legal_moves()))
    start, size = f"{number},{game.history[0].player[0].upper()}", game.position.size
    texts = set()
    for kind, corner, inverted in itertools.product("AN", "0123", "01"):
        text = game.pdn(GameType=f"{start},{size},{size},{kind}{corner},{inverted}")
        record = only(text)
        assert (record.game().position, record.warnings) == (game.position, ())
        texts.add(text.partition("\n\n")[2])
    assert len(texts) == 8  # A mirrored board, counted from the other side, has the same names.


@pytest.mark.parametrize(
    ("options", "game_type"),
    [
        ({"variant": "canadian"}, "27"),
        ({"size": 12}, "20,W,12,12,N2,0"),
        ({"variant": "canadian", "size": 10}, "27,W,10,10,N2,0"),
        ({"variant": "american", "size": 10}, "21,B,10,10,N1,0"),
        ({"variant": "turkish", "size": 6}, "30,W,6,6,A0,0"),
    ],
)
def test_the_tag_that_a_game_is_written_with(options, game_type):
    assert played(**options).pdn().endswith(f'[GameType "{game_type}"]\n\n*\n')


@pytest.mark.parametrize(
    ("game_type", "moves", "cause"),
    [
        ("22,W,8,8,N2,1", "1. 21-17", "Italian draughts"),
        ("40", "1. 32-28", "Frisian draughts"),
        ("0", "1. e4", "chess"),
        ("99", "", "'99' is not supported, only 20 .* 27 .canadian."),
        ("20,W,14,14,N2,0", "1. 32-28", "board of the GameType '20,W,14,14,N2,0'"),
        ("25,W,10,8,A0,0", "1. c3-d4", "board of the GameType '25,W,10,8,A0,0'"),
        ("25,W,8,8,S0,0", "1. cd4", "short notation"),
        ("30,W,8,8,N2,0", "1. 41-33", "Turkish squares have no numbers"),
        ("25,W,8,8,A0,1", "1. h3-g4\nb6-c5", "line 3: .*'b6' is not a square in the notation"),
        ("20,W,10,10,N1,0", "1. 32-28 19-23\n2. 31-27", "line 3: .*compulsory"),
    ],
)
def test_what_cannot_be_played_is_refused_by_name(game_type, moves, cause):
    with pytest.raises(ParseError, match=cause):
        tagged(game_type, moves).game()


@pytest.mark.parametrize(
    ("game_type", "rest", "variant", "size", "moves"),
    [
        ("20", '[BoardSize "12"]\n1. 45-39', "international", 12, "1. 45-39"),
        ("25", '[BoardSize "6"]\n1. b2-c3', "russian", 6, "1. b2-c3"),
        ("26,W,8,8,N2,0", "1. c3-d4", "brazilian", 8, "1. c3-d4"),
        ("20,W,10,10,A0,0", '[FEN "W:W32:B1"]\n1. 32-28', "international", 10, "1. 32-28"),
        ("20,W,10,10,N1,0", "1. 32-28", "international", 10, "1. 32-28"),
        ("20,W,12,12,N2,0", "1. 32-28", "international", 10, "1. 32-28"),
        ("21,B,8,8,A0,0", "1. 11-15", "american", 8, "1. 11-15"),
        ("21,W,8,8,A0,0", "1. 11-15", "american", 8, "1. 11-15"),
        ("25,W,8,8,S0,0", "1. c3-d4", "russian", 8, "1. c3-d4"),
        ("30,W,8,8,N2,0", "1. a3-a4", "turkish", 8, "1. a3-a4"),
    ],
)
def test_files_of_the_first_release_read_as_they_did(game_type, rest, variant, size, moves):
    # It wrote its own notation under whatever tag a record had, and a size in a tag of its own.
    game = tagged(game_type, rest).game()
    assert (game.position.variant, game.position.size, game.movetext()) == (variant, size, moves)
