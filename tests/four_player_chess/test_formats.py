"""FEN, FEN4, both kinds of PGN, and Vortex's numbers and JSON."""

import io
import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import plyboard
from plyboard import IllegalMoveError, OptionError, ParseError
from plyboard.four_player_chess import FourPlayerChessPosition
from tests.four_player_chess.helpers import alive, eventful, play, points

VORTEX = "4player@v1"
OPENING = "e4 c7 e11 l7 Nf3"
BOARD = play("ffa").fen().rpartition("-")[2]
HEAD = "R-0,0,0,0-1,1,1,1-1,1,1,1-0,0,0,0-0-"
games = cache(eventful)


def read(text, **options):
    (record,) = plyboard.read(io.StringIO(text), **options)
    return record


def test_the_fen_of_vortex():
    position = play(VORTEX, moves="e4").position
    assert position.to_text().startswith("X,X,X,yR,yN,yB,yQ,yK,yB,yN,yR,X,X,X/")
    assert position.to_text().endswith(",rR,X,X,X b KQKQKQKQ e3 0 1")
    with pytest.raises(ParseError, match="does not tell Blue, Yellow and Green apart"):
        FourPlayerChessPosition.from_text(position.legacy_fen())


def test_the_old_fen_is_read_for_the_start():
    start = play(VORTEX).position
    old = start.legacy_fen()
    assert old.startswith("XXXrnbqkbnrXXX/XXXppppppppXXX/XXX8XXX/rp10pr/")
    assert FourPlayerChessPosition.from_text(old.replace(" r ", " w ")) == start


def test_the_hash_and_the_packed_move_are_those_of_4chess():
    position = play(VORTEX).position
    assert position.zobrist_hash() == 15061555033370197568
    assert position.pack(position.parse_move("e4")) == 77330
    assert str(position.unpack(77330)) == "e2e4"
    with pytest.raises(IllegalMoveError, match="wrong flag"):
        position.unpack(77330 - (1 << 16))


@pytest.mark.parametrize(
    ("pieces", "move", "packed", "flags"),
    [
        ("rRk1", "O-O", 7 | 9 << 8 | 2 << 16, "k"),
        ("rRd1", "O-O-O", 7 | 5 << 8 | 3 << 16, "q"),
        ("rPe13", "e14=N", 172 | 186 << 8 | 8 << 16 | 2 << 20, "p"),
        ("rPe13 yNd14", "exd14", 172 | 185 << 8 | 12 << 16 | 5 << 20, "m"),
        ("rRe1 bPe4", "Rxe4", 4 | 46 << 8 | 4 << 16, "c"),
    ],
)
def test_flags_and_taking_each_back(pieces, move, packed, flags):
    game = play(VORTEX, pieces)
    ply = game.play(move)
    assert (ply.before.pack(ply.move), ply.details.flags) == (packed, flags)
    assert plyboard.load(game.to_vortex()).history == game.history


def test_elimination_leaves_the_castling_rights_in_the_fen():
    game = play(VORTEX)
    game.resign("blue")
    assert game.fen().split()[2] == "KQKQKQKQ"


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


def test_a_label_that_is_not_the_movers_is_refused():
    with pytest.raises(ParseError, match=r"line 2.*turn of blue"):
        read("1. R:e4\nY:e11 *").game()


@pytest.mark.parametrize("seed", [2, 3])
def test_the_json_of_vortex_comes_back_with_its_history(seed):
    game = games(VORTEX, seed)
    loaded = plyboard.load(json.dumps(game.to_vortex({"createdAt": "2026-01-01"})))
    assert alive(game) != "rbyg"
    assert [ply.after for ply in loaded.history] == [ply.after for ply in game.history]


def test_the_json_of_one_move():
    save = play(VORTEX, moves="e4").to_vortex()
    (entry,) = save["history"]
    assert (save["board"][7], save["board"][98], save["enPassant"], save["turn"]) == (6, 14, 32, 1)
    assert sum(save["validSquares"]) == 160
    assert entry["move"] == {
        "from": "e2",
        "to": "e4",
        "piece": "p",
        "flags": "b",
        "san": "e4",
        "color": "r",
    }
    assert save["positionCounts"][0] == {"hash": "15061555033370197568", "count": 1}


def test_only_the_variant_and_the_board_are_needed():
    loaded = plyboard.load({"variant": "4player", "board": play(VORTEX).to_vortex()["board"]})
    assert (loaded.board, loaded.fen().split()[1:]) == (
        play(VORTEX).board,
        ["r", "-", "-", "0", "1"],
    )


def test_a_save_of_two_players_loads_as_chess():
    home = [4, 2, 3, 5, 6, 3, 2, 4]
    board = [*home, *[1] * 8, *[0] * 32, *[9] * 8, *(code + 8 for code in home)]
    board[12], board[28] = 0, 1
    rights = [{"kingside": True, "queenside": True}] * 2
    undo = {"turn": 0, "castling": rights, "epSquare": None, "captured": 0, "fullmoveNumber": 1}
    entry = {"moveInt": 12 | 28 << 8 | 1 << 16, "san": "e4", "player": 0, "undo": undo}
    save = {
        "variant": "standard@v1",
        "board": board,
        "turn": 1,
        "castling": rights,
        "enPassant": 20,
    }
    game = plyboard.load(save | {"history": [entry]})
    assert (game.name, game.fen()) == (
        "chess",
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
    )
    assert game.undo().text == "e4"
    assert plyboard.load(save).position == game.redo().after


def test_a_history_that_does_not_lead_to_the_board_is_refused():
    with pytest.raises(ParseError, match="do not lead to its board"):
        plyboard.load(play(VORTEX, moves=OPENING).to_vortex() | {"turn": 3})


@given(st.data())
def test_a_damaged_json_save_raises_only_our_error(data):
    save = play(VORTEX, moves="e4").to_vortex()
    part = data.draw(st.sampled_from([save, save["history"][0], save["history"][0]["undo"]]))
    junk = st.sampled_from([None, -1, 2**31, 5 << 16, "x", 1.5, [], [7], [{}], {"a": 1}, True])
    part[data.draw(st.sampled_from(sorted(part)))] = data.draw(junk)
    try:
        assert plyboard.load(save).name == "four_player_chess"
    except ParseError:
        return


def test_an_old_fen4_with_counted_corners_and_line_breaks():
    old = BOARD.replace("x,x,x,8,x,x,x", "14").replace("x,x,x", "3").replace("/", "/\r\n")
    assert play("ffa", start=f"{HEAD}\n{old}").position == play("ffa").position


def test_fen4_keeps_its_extras_walls_and_dead_pieces():
    extras = "{'resigned':(null,null,true,null),'gameOver':'a, b-c','lives':(1,1,1,1)}"
    board = BOARD.replace("10", "X,dP,8", 1).replace("y", "dy").replace("dyK", "yK")
    game = play("ffa", start=f"{HEAD}{extras}-{board}")
    assert game.fen() == f"{HEAD}{extras}-{board}"
    assert (alive(game), game.board.has_coord("3|2")) == ("rbg", False)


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


@pytest.mark.parametrize(("variant", "seed"), [(VORTEX, 1), ("ffa", 1), ("ffa", 2), ("teams", 1)])
def test_a_game_comes_back_from_its_pgn_and_each_position_from_its_text(variant, seed):
    game = games(variant, seed)
    text = game.pgn()
    assert (read(text).game().position, read(text).to_text()) == (game.position, text)
    for ply in game.history[::5]:
        again = FourPlayerChessPosition.from_text(ply.after.to_text(), variant=variant)
        assert (again.key, again.to_text()) == (ply.after.key, ply.after.to_text())


TEAMS = """[Variant "Teams"]
[RuleVariants "EnPassant"]
[Result "0-1"]
[Termination "Yellow resigned. 0-1"]

1. f2-f3 { clock=63490 } .. b7-c7 .. g13-g12 ( .. e13-e11 .. m8-l8 ) .. m8-l8
2. Qg1xb6+ .. Ka7xQb6 .. Nj14-i12 .. Nn5-l6
3. R
"""


def test_pgn4_with_comments_variations_and_a_resignation_out_of_turn():
    record = read(TEAMS)
    assert record.game().status().winners == ("blue", "green")
    assert record.game().last_ply.player == "yellow"
    again = read(record.to_text())
    assert [(n.move, n.comment) for n in again.root.walk()] == [
        (n.move, n.comment) for n in record.root.walk()
    ]
    assert "\n2. Qg1xb6+ .. Ka7xQb6 .. Nj14-i12 .. Nn5-l6\n3. R" in record.to_text()


def test_without_rule_variants_the_setup_is_the_classic_one():
    text = '[Variant "Teams"]\n\n1. d2-d4 .. b8-c8 .. k13-k11 .. m8-l8\n2. d4-d5 .. Qa7-b8'
    assert read(text).game().piece_at("b8").name == "queen"
    with pytest.raises(ParseError, match=r"line 4.*no queen on a7"):
        read(text, setup="modern").game()


def ffa_record(pieces, movetext):
    start = play("ffa", pieces).fen().replace("/", "/\n")
    return f'[Variant "FFA"]\n[StartFen4 "{start}"]\n\n{movetext}\n'


@pytest.mark.parametrize(
    ("pieces", "movetext", "left", "score", "turn"),
    [
        ("rRe4", "1. Re4-e7+ .. R# .. Kg14-g13", "ryg", (20, 0, 0, 0), "green"),
        ("rRe4", "1. Re4-e7+ .. Ka7-a8R .. T", "rg", (0, 0, 0, 0), "green"),
        ("bKa4 rQd5", "1. Qd5-c5 .. S .. Kg14-g13", "ryg", (0, 20, 0, 0), "green"),
        ("rNg8 bRg5", "1. Ng8-i9+ .. Rg5xKg14#S .. Kn8-n9", "rbg", (0, 20, 0, 0), "red"),
        ("rPe7", "1. e7-e8=D+ .. R .. R\n", "rg", (0, 0, 0, 0), "green"),
        ("rDe4 bDe6", "1. Qe4xQe6 .. Ka7-a8", "rbyg", (1, 0, 0, 0), "yellow"),
    ],
)
def test_the_marks_of_free_for_all(pieces, movetext, left, score, turn):
    game = read(ffa_record(pieces, movetext)).game()
    assert (alive(game), points(game), game.turn) == (left, score, turn)
    assert game.pgn().split("\n\n")[1].split() == movetext.split()


def test_a_resignation_in_check_that_ends_the_game_is_no_mate():
    movetext = "1. Re4-e5 .. R .. R .. Kn8-n9 2. Re5-e9+ .. Ka7-a8 .. Kg14-g13 .. R"
    game = read(ffa_record("rRe4", movetext)).game()
    assert (points(game), game.pgn().split("\n\n")[1].split()) == ((60, 0, 0, 0), movetext.split())


def test_the_result_of_free_for_all_lists_the_points():
    game = read(ffa_record("rRe4", "1. R .. R .. R")).game()
    assert read(game.pgn()).tags["Result"] == "Red: 0 - Blue: 0 - Yellow: 0 - Green: 60"


def test_rules_that_we_do_not_play_are_refused_and_hide_no_other_game(tmp_path):
    path = tmp_path / "games.pgn4"
    path.write_text(TEAMS.replace("EnPassant", "DuckChess") + "\n" + TEAMS, encoding="utf-16")
    first, second = plyboard.read(path)
    with pytest.raises(ParseError, match="'DuckChess' is not supported"):
        first.game()
    assert len(second.game().history) == 9


def test_each_variant_is_written_in_its_own_format(tmp_path):
    plyboard.write(play(VORTEX, moves=OPENING), tmp_path / "game.txt")
    assert next(plyboard.read(tmp_path / "game.txt")).format == "vortex"
    (tmp_path / "game.pgn").write_text(play(VORTEX, moves=OPENING).pgn())
    assert next(plyboard.read(tmp_path / "game.pgn")).game().turn == "blue"
    with pytest.raises(OptionError, match="choose from vortex"):
        plyboard.write(play(VORTEX), tmp_path / "game.pgn4")
    with pytest.raises(OptionError, match="written as pgn4"):
        play("ffa").pgn(style="verbose")
