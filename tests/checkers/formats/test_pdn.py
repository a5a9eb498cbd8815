"""PDN files, in and out."""

import io
import pickle
import random
from unittest.mock import ANY

import pytest

import plyboard
from plyboard import OptionError, ParseError
from tests.checkers.helpers import VARIANTS, only, played, read


@pytest.mark.parametrize(
    "text",
    [
        "1. 32-28 17-22 2. 28x17 11x22 3. 37-32 6-11 *",
        "01. 32-28  17-22 02. 28x17  11x22 03. 37-32  06-11 2-0",
        "1.32-28 17-22 2.28x17 11x22\r\n3.37-32  6- 11 . 1-1",
        "1 32-28 17-22 2 28-17 11:22 3 37-32 6-11 0-0",
        "% a note\n1. 32-28! {good} 1... 17-22(?) $7 (1... 18-23 (1... 19-23))"
        " 2. 28x17* 11x22 3. 37-32 6-11",
        '[Result "4-6"]\n1. 32-28 17-22 2. 28x17 11x22 3. 37-32 6-11 4-6\n',
        '[GameType "20,W,10,10,N1,0"]\n[Setup "1"]\n[FEN "?:W31-50:B1-20."]\n'
        "32-28 17-22 28x17 11x22 37-32 6-11",
    ],
)
def test_one_game_as_people_save_it(text):
    assert only(text).game().fen() == played("32-28 17-22 28x17 11x22 37-32 6-11").fen()


def test_a_move_is_not_taken_for_a_result():
    assert only('[FEN "W:WK1:B45"]\n1. 1-18 45-50 2. 18-1 1-1').game().fen() == "B:WK1:BK50"
    kept = only('[Result "1-6"]\n[FEN "W:WK1:B45"]\n1. 1-6 *')
    assert kept.game().fen() == "B:WK6:B45"


@pytest.mark.parametrize(
    ("text", "variant"),
    [
        ("1. 32-28 *", "international"),
        ("1. 11-15 24-20 *", "american"),
        ("1. 45-39 28-34 2. 39x28 *", "canadian"),
        ('[Variant "Canadian Checkers"]\n*', "canadian"),
        ("1. c3-d4 b6-c5 2. d4:b6 *", "russian"),
        ("1. a3b4 *", "russian"),
        ("1. a3-a4 *", "turkish"),
        ("1. 22-18 9-14 *", "russian"),
        ('[FEN "W:W29,22:B9"]\n1. c3-d4 *', "russian"),
        ('[FEN "W:Wb6:Bc7,f6"]\n1. b6xd8 f6-e5 *', "brazilian"),
        ('[FEN "W:W33:B1"]\n*', "international"),
        ('[FEN "W:Wa2:Bb7"]\n*', "turkish"),
        ('[GameType "26"]\n1. c3-d4 *', "brazilian"),
        ('[Variant "Brazilian Draughts"]\n1. c3-d4 *', "brazilian"),
        ('[Event "No moves"]\n*', "international"),
    ],
)
def test_the_variant_is_worked_out(text, variant):
    assert only(text).game().options["variant"] == variant


def test_a_game_with_no_moves_takes_its_variant_from_the_file():
    unknown = read('[Event "A"]\n1. c3-d4 b6-c5 1-0\n[Event "B"]\n1. - - 2. - - 1/2-1/2')[1]
    assert only(unknown.to_text()).game().options["variant"] == "russian"
    lettered = read('[FEN "W:Wc3:Bb6"]\n*\n1. 33-28 18-23 *')[0]
    assert lettered.game().options["variant"] == "russian"
    assert read('[Event "A"]\n*\n1. 45-39 28-34 2. 51-45 *')[0].game().position.size == 12
    problem = '[FEN "W:W21,22,27,30:B3,9,12,14"]\n*\n'
    assert read(problem * 6)[0].game().options["variant"] == "american"
    assert read(f"{problem}1. 33-28 *")[0].game().options["variant"] == "international"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[FEN "W:W21:B3"]\n*', "could be international or american; pass variant="),
        (
            "1. 32-28 19-23\n2. 31-27 *",
            "line 2: game 1: .* variant= is needed; as international, .* compulsory",
        ),
        ('[GameType "23"]\n1. 11-15 *', "GameType '23' is not supported"),
        ('[Variant "Frisian"]\n1. 32-28 *', "'Frisian' is not supported"),
        ('[GameType "20"]\n[FEN "W:W99:B1"]\n*', "'99' is not a dark square"),
        ('[GameType "20"]\n[BoardSize "big"]\n*', "BoardSize"),
        ("1. 32-28 hello *", "'hello' is not a move"),
    ],
)
def test_a_bad_game_says_why_and_hides_no_other(text, cause):
    assert len(read(f'{text}\n\n[GameType "21"]\n1. 11-15 *')[1].game().history) == 1
    with pytest.raises(ParseError, match=cause):
        only(text).game()


def test_the_caller_s_variant_wins_and_is_written():
    record = only("1. c3-d4 *", variant="brazilian")
    assert only(record.to_text()).game().options["variant"] == "brazilian"
    with pytest.raises(OptionError, match="frisian"):
        read("*", variant="frisian")


@pytest.mark.parametrize(
    ("rest", "route"),
    [("6-11 2. 47-41 14-20", "36x13x24x47"), ("6-11 2. 47-42 19-23", "36x9x20x47")],
)
def test_later_moves_settle_an_ambiguous_capture(rest, route):
    record = only(f'[FEN "W:WK36:B6,14,19,22,42"]\n1. 36x47 {rest} *')
    assert str(record.game().history[0].move) == route
    assert f"1. {route} " in record.to_text()


def test_an_ambiguous_capture_that_nothing_settles_is_refused():
    with pytest.raises(ParseError, match="ambiguous"):
        only('[GameType "20"]\n[FEN "W:WK36:B6,14,19,22,42"]\n1. 36x47 6-11 *').game()


def test_american_turned_round_with_each_jump_as_a_move():
    text = '[Variant "American/English"]\n1. c3-d4 b6-a5 2. d4-c5 d6xb4 3. a3xc5 *'
    assert only(text).game().movetext() == "1. 11-15 24-20 2. 15-19 23x16 3. 12x19"
    record = only('[FEN "W:W32:B28,19,1"]\n1. 32x23 {one} 23x14 {two} 2. 1-6 *')
    assert [(node.move, node.comment) for node in record.main_line()] == [
        ("32x23x14", "one two"),
        ("1-6", ""),
    ]


def test_the_side_to_move_follows_from_the_first_move():
    assert only('[FEN "?:W33:B1"]\n1. ... 1-6 *').game().movetext() == "1... 1-6"


def test_a_position_among_the_moves():
    record = only('1. 32-28 /FEN "W:W33:B1"/ 33-29 1-6 *')
    assert record.game().fen() == only(record.to_text()).game().fen() == "W:W29:B6"
    assert only(record.game().pdn()).game().fen() == "W:W29:B6"


@pytest.mark.parametrize(
    ("variant", "loser", "result"),
    [
        ("international", "black", "2-0"),
        ("international", "white", "0-2"),
        ("canadian", "black", "2-0"),
        ("american", "white", "1-0"),
        ("russian", "white", "0-1"),
    ],
)
def test_the_first_figure_of_a_result_is_the_starter_s(variant, loser, result):
    game = played(variant=variant)
    game.resign(loser)
    assert f'[Result "{result}"]' in game.pdn()


@pytest.mark.parametrize("size", [None, 6, 12])
@pytest.mark.parametrize("variant", VARIANTS)
def test_whole_games_come_back(variant, size):
    game, rng = played(variant=variant, size=size), random.Random(5)
    while not game.status().is_over and len(game.history) < 200:
        game.play(rng.choice(game.legal_moves()))
    text = game.pdn(White='A "quoted" name')
    (record,) = plyboard.read(io.BytesIO(text.encode()))
    assert [ply.after for ply in record.game().history] == [ply.after for ply in game.history]
    assert record.game().options == game.options | {"draw_rules": ANY}
    assert record.warnings == ()
    assert pickle.loads(pickle.dumps(record)).to_text() == text


def test_tags_comments_and_variations_are_kept(tmp_path):
    text = '[White "Иванов Пётр"]\n{Начало} 1. c3-d4 $1 (1. e3-f4 f6-g5 {или так}) 1... b6-c5 *'
    (path := tmp_path / "old.pdn").write_bytes(text.encode("cp1251"))
    plyboard.write(plyboard.read(path), path)
    written = path.read_text("utf-8")
    assert '[White "Иванов Пётр"]' in written
    assert written.splitlines()[-1] == text.splitlines()[-1]
