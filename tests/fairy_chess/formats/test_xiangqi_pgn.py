"""Xiangqi's PGN as its programs write it: three notations, three encodings, and few tags."""

import io

import pytest

import plyboard
from plyboard import ParseError
from tests.fairy_chess.helpers import play, wander
from tests.records.helpers import read

MOVES = ["h3e3", "h10g8", "h1g3", "i10h10"]
MOVETEXTS = {
    "Chinese": "1. 炮二平五 马８进７ 2. 马二进三 车９平８",
    "WXF": "1. C2=5 H8+7 2. H2+3 R9=8",
    "ICCS": "1. H2-E2 H9-G7 2. H0-G2 I9-H9",
}
GAME = '[Game "Chinese Chess"]\n'
# In Big5 the second byte of 功 is a backslash, that of 開 a closing brace, and that of 現 an
# opening one. In GBK 将 and 进 hold the byte that is ½ in Windows-1252.
COMMENT = "開局 (現在) 1-0;\n\n紅方進攻將軍成功 開"
TRADITIONAL = f"""{GAME}[Red "許成功"]
[Result "0-1"]

1. 炮二平五 {{{COMMENT}}}
馬８進７
2. 馬二進三 將５進１ 0-1
"""


def moves(record):
    return [str(ply.move) for ply in record.game().history]


@pytest.mark.parametrize(
    "movetext",
    [
        *MOVETEXTS.values(),
        "1.炮二平五马8进7 2.马二进三车9平8",
        "１．炮二平五　马８进７　２．马二进三　车９平８",
        "1. 炮二平五\n马８进７\n\n2. 马二进三\n   车９平８\n",
        "炮二平五 马８进７ 马二进三 车９平８",
        "1. C2.5 N8+7 2. N2+3 R9.8",
        "1. Ｃ２＝５ Ｈ８＋７ 2. Ｈ２＋３ Ｒ９＝８",
        "1. h2e2 h9g7 2. h0g2 i9h9",
    ],
)
@pytest.mark.parametrize("tags", ["", '[Red "Ada"]\n\n', GAME])
@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_a_game_is_known_by_its_tags_or_its_moves(tags, movetext, encoding):
    (record,) = read(f"{tags}{movetext} *".encode(encoding))
    assert moves(record) == MOVES


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "big5"])
def test_no_byte_of_a_character_is_taken_for_a_sign(encoding):
    chess = '[White "Hübner"]\n\n1. e4 {café} e5 1–0\n\n'.encode("cp1252")
    first, record, last = read(chess + TRADITIONAL.encode(encoding) + b"\n" + chess)
    assert (record.tags["Red"], record.status().winner) == ("許成功", "black")
    assert record.main_line()[0].comment == " ".join(COMMENT.split())
    assert moves(record) == ["h3e3", "h10g8", "h1g3", "e10e9"]
    assert len(record.warnings) == (encoding != "utf-8")
    assert first.main_line()[0].comment == last.main_line()[0].comment == "café"


def test_a_big5_comment_is_whole_among_moves_in_iccs():
    text = f'{GAME}[Format "ICCS"]\n\n1. H2-E2 {{{COMMENT}}} H9-G7 *'
    (record,) = read(text.encode("big5"))
    assert (moves(record), record.main_line()[0].comment) == (MOVES[:2], " ".join(COMMENT.split()))


def test_black_may_start_without_dots_and_text_may_follow():
    tags = '[FEN "4k4/9/9/9/9/9/9/9/9/3K1R3 b"]\n[Result "红胜"]\n'
    (record,) = read(f"{tags}1. 将５进１\n2. 车四进一 *\n=====\n欢迎访问\n")
    assert (moves(record), record.status().winner) == (["e10e9", "f1f2"], "white")
    assert "skipped" in record.warnings[-1]


@pytest.mark.parametrize(
    ("tags", "options", "text", "move", "warning"),
    [
        ('[Format "ICCS"]', {}, "b2b4", "b3b5", None),
        ("", {"notation": "iccs"}, "b2b4", "b3b5", None),
        ("", {}, "b2b4", "b3b5", "read as ICCS"),
        ("", {}, "b3b5", "b3b5", None),
        ("", {}, "a1a2", "a1a2", None),
        ('[FEN "4k4/9/9/9/9/9/9/R8/R8/3K5 w"]', {}, "a2b2", "a2b2", "replay as ICCS too"),
    ],
)
def test_bare_squares_are_iccs_only_for_a_reason(tags, options, text, move, warning):
    (record,) = read(f"{GAME}{tags}\n1. {text} *", **options)
    assert moves(record) == [move]
    assert [warning in each for each in record.warnings] == ([True] if warning else [])


def test_a_bad_move_is_refused_in_the_files_own_squares():
    (record,) = read(f'{GAME}[Format "ICCS"]\n1. H2-E2\nH9-H8 *')
    with pytest.raises(ParseError, match=r"line 4: game 1: H9-H8 is illegal: .* h9"):
        record.game()


@pytest.mark.parametrize(
    "text",
    ["1. b2b4 b7b5 *", '[Red "x"] [White "y"] 1. e4 e5 *', '[Game "3"] 1. e4 {炮二平五} e5 *'],
)
def test_chess_stays_chess(text):
    assert read(text)[0].game().name == "chess"


@pytest.mark.parametrize(("name", "movetext"), MOVETEXTS.items())
def test_what_is_written(name, movetext):
    game = play("xiangqi", notation=None if name == "Chinese" else name.lower())
    for word in movetext.replace("1. ", "").replace("2. ", "").split():
        game.play(word)
    game.resign("white")
    assert game.pgn(Red="Ada") == (
        f'{GAME}[Event "?"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[Red "Ada"]\n'
        f'[Black "?"]\n[Result "0-1"]\n[Variant "Xiangqi"]\n[Format "{name}"]\n\n{movetext} 0-1\n'
    )


@pytest.mark.parametrize(("name", "movetext"), MOVETEXTS.items())
def test_a_record_keeps_its_notation_until_the_tag_is_set(name, movetext):
    (record,) = read(f"{movetext} *")
    assert record.to_text().endswith(f'[Format "{name}"]\n\n{movetext} *\n')
    first, second = record.main_line()[:2]
    assert first.add(second.move) is second
    for other, expected in MOVETEXTS.items():
        record.tags["Format"] = other
        assert record.to_text().endswith(f"\n{expected} *\n")
        added = first.add("卒３进１")
        assert added.position.piece_at("c6").name == "soldier"
        added.remove()


@pytest.mark.parametrize("name", MOVETEXTS)
def test_doubled_pieces_are_read_back(name):
    start = "3k5/9/2P3P2/2P3P2/2P6/1c7/1c2p4/R3p4/R8/5K3 w"
    game = play("xiangqi", start)
    for _ in wander(game, 3, 40):
        pass
    (record,) = read(game.pgn(Format=name))
    assert (moves(record), record.warnings) == ([str(ply.move) for ply in game.history], ())


def test_an_unfinished_game_gives_no_name_to_an_opening():
    text = f'{GAME}[Red "Ada"]\n[Opening "中炮"]\n\n1. 炮二平五 *'
    assert plyboard.Book(io.StringIO(text)).name(play("xiangqi", moves="h3e3")) is None


def test_the_option_notation_converts_a_file():
    text = f'{GAME}[Format "Chinese"]\n\n{MOVETEXTS["Chinese"]} *'
    (record,) = plyboard.read(io.StringIO(text), notation="wxf")
    assert MOVETEXTS["WXF"] in record.to_text()
    record.tags["Format"] = "ICCS"
    assert MOVETEXTS["ICCS"] in record.to_text()
