"""CSA files."""

import io

import pytest

import plyboard
from plyboard import Action, OptionError, ParseError, Record
from plyboard.records.notes import Evaluation
from tests.fairy_chess.helpers import play

OPENING = "PI\n+\n+7776FU\n-3334FU\n"
TIDY = """\
'CSA encoding=UTF-8
V3.0
N+表, 本
N-gote
$EVENT:棋戦
PI
+
'*始め
+7776FU
T12
'** 130 -3334FU
-3334FU
T0.25
'*good, so far
+8822UM
-3122GI
+0055KA
%TORYO
T3
"""
ROWS = """\
P1 *  *  *  * -OU *  *  *  *
P2 *  *  *  *  *  *  *  *  *
P3 *  *  *  * +TO *  *  *  *
""" + "".join(f"P{rank}{' * ' * 9}\n" for rank in range(4, 10))


def read(text, **options):
    return list(plyboard.read(io.StringIO(text), format="csa", **options))


def test_tags_moves_times_and_notes():
    (record,) = read(TIDY, notation="usi")
    assert record.tags == {"N+": "表, 本", "N-": "gote", "EVENT": "棋戦"}
    moves = [ply.text for ply in record.game().history if ply.move]
    assert moves == ["7g7f", "3c3d", "8h2b+", "3a2b", "B*5e"]
    first, second, *_ = record.main_line()
    assert (first.evaluation, first.remark) == (Evaluation(130), "")
    assert (second.properties["time"], second.remark) == (["0.25"], "good, so far")
    assert (record.to_text(), record.warnings) == (TIDY, ())


def test_commas_and_an_end_word_that_a_server_repeats():
    (record,) = read("PI,+\n+7776FU,T3,'a, b\n%TORYO,'* bye\nT10\n%TORYO\n")
    nodes = [(node.move, node.properties["time"], node.comment) for node in record.main_line()]
    assert nodes == [("+7776FU", ["3"], "a, b"), ("%TORYO", ["10"], "bye")]


@pytest.mark.parametrize(
    ("start", "sfen"),
    [
        ("PI82HI22KA\n-", "lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w -"),
        (ROWS + "P+00KI00KI\n+", "4k4/9/4+P4/9/9/9/9/9/9 b 2G"),
        ("P-51OU\nP+53TO00KI\nP-00AL\n+", "4k4/9/4+P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p"),
    ],
)
def test_starts(start, sfen):
    (record,) = read(start, notation="usi")
    (again,) = read(record.to_text(), notation="usi")
    assert record.game().fen().rpartition(" ")[0] == sfen
    assert again.game().position == record.game().position


@pytest.mark.parametrize(
    ("last", "status"),
    [
        ("%TORYO", "black won (resignation)"),
        ("%TIME_UP", "black won (timeout)"),
        ("%ILLEGAL_MOVE", "black won (rules-infraction)"),
        ("%+ILLEGAL_ACTION", "black won (rules-infraction)"),
        ("%-ILLEGAL_ACTION", "white won (rules-infraction)"),
        ("+7674FU\n%ILLEGAL_MOVE", "black won (rules-infraction)"),
        ("-8384FU\n%ILLEGAL_MOVE", "white won (rules-infraction)"),
        ("%SENNICHITE", "draw (repetition)"),
        ("%JISHOGI", "draw (impasse)"),
        ("%MAX_MOVES", "draw (move-count)"),
        ("%CHUDAN", "playing"),
    ],
)
def test_endings(last, status):
    (record,) = read(OPENING + last)
    assert str(record.status()) == status
    assert record.to_text().endswith(f"{last}\n")


def test_declarations():
    for hand, word, reason in (
        ("2B", "%KACHI", "declaration"),
        ("B", "%ILLEGAL_MOVE", "false-declaration"),
    ):
        game = play("shogi", f"K8/RRGGGGSSS/S8/9/9/9/9/9/8k b {hand} 1")
        game.act(Action("declare", "white"))
        (record,) = read(Record.from_game(game, "csa").to_text())
        assert (record.main_line()[0].move, record.status().reason) == (word, reason)
        assert (record.status(), record.warnings) == (game.status(), ())


@pytest.mark.parametrize("joint", ["/\n", ""])
def test_a_bad_game_spoils_no_other(joint):
    first, bad, last = read(joint.join([OPENING, OPENING + "+2725FU\n", TIDY]) + joint)
    assert (len(first.game().history), last.to_text()) == (2, TIDY)
    line = 10 if joint else 9
    with pytest.raises(ParseError, match=f"line {line}: game 2: .* pawn on 27 cannot move to 25"):
        bad.game()


def test_the_first_declaration_serves_every_game():
    data = f"'CSA encoding=SHIFT_JIS\n{OPENING}/\nN+表\n{OPENING}".encode("cp932")
    _, second = plyboard.read(io.BytesIO(data))
    assert (second.tags, second.encoding, second.warnings) == ({"N+": "表"}, "cp932", ())


def test_several_games_are_written_with_a_separator():
    file = io.StringIO()
    assert plyboard.write(read(TIDY) * 2, file) == 2
    assert file.getvalue() == f"{TIDY}/\n{TIDY}"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("hello", "line 1: game 1: this is not CSA"),
        (OPENING + "+2726XX", "line 5: .* is not a move such as"),
        (OPENING + "-8384FU", "line 5: .* it is sente's turn"),
        (OPENING + "+2726KI", "line 5: .* no gold general on 27"),
        (OPENING + "+2726TO", "line 5: .* does not promote"),
        ("V2\nPI82KA", "line 2: .* no KA on 82 to remove"),
        (ROWS.replace("+TO", ""), "line 3: .* P3 needs 9 squares"),
        (ROWS.replace("P2", "P1"), "line 2: .* P1 comes twice"),
        (ROWS[: ROWS.index("P9")], "line 1: .* lacks the row P9"),
        ("P-51OU\nP+51TO", "line 2: .* two pieces stand on 51"),
    ],
)
def test_refusals(text, error):
    (record,) = read(text)
    with pytest.raises(ParseError, match=error):
        record.game()


def test_what_is_passed_over_or_missing_is_warned_of():
    (record,) = read("+7776FU\n%NEW_WORD\n")
    assert record.warnings == (
        "line 1: game 1: the game has no start, so the usual one is taken",
        "line 2: game 1: '%NEW_WORD' is not CSA, and is skipped",
    )


def test_editing():
    (record,) = read(OPENING)
    first, second = record.main_line()
    first.evaluation, second.evaluation = -42, Evaluation(wins_in=3)
    second.add("2g2f").add("-8384FU")
    assert record.to_text().endswith("+7776FU\n'** -42\n-3334FU\n'*[%eval #3]\n+2726FU\n-8384FU\n")
    first.properties["time"] = ["1\n%TORYO"]
    with pytest.raises(OptionError, match="time is seconds"):
        record.to_text()
    first.add("8c8d")
    with pytest.raises(OptionError, match="holds no variations"):
        record.to_text()


def test_a_live_game_has_its_times():
    live = plyboard.LiveGame(play("shogi"), clock={"white": "300+5", "black": "600+1x10"})
    live.start(now=0)
    live.play("white", "7g7f", now=1.5)
    live.play("black", "3c3d", now=4)
    live.play("white", "2g2f", now=14)
    (record,) = read(live.record("csa").to_text())
    assert record.tags == {"TIME+": "300+0+5", "TIME-": "600+10+0"}
    times = [(node.properties["time"], node.clock) for node in record.main_line()]
    assert times == [(["1.5"], 303.5), (["2.5"], 597.5), (["10"], 298.5)]
