import io
import random
import subprocess

import pytest

import plyboard
from plyboard.apps.engines.gtp_server import GtpServer
from tests.apps.helpers import HANDICAP_ENDING, HANDICAP_STONES, last_answer_of
from tests.seeded import PLYBOARD

OURS = [*PLYBOARD, "engine", "go", "--level", "easy"]


def answers(*lines):
    """Our server's reply to each line, without the mark of success."""
    output = io.StringIO()
    GtpServer("easy", output).run(lines)
    return [reply.removeprefix("= ") for reply in output.getvalue().split("\n\n")[:-1]]


def board_after(*lines):
    """The stones and the captures, without the line that says who is to play."""
    return answers(*lines, "showboard")[-1].splitlines()[:-1]


def test_our_engine_answers_a_script_as_gnu_go_does(program):
    rng = random.Random(1)
    script = ["protocol_version", "known_command genmove", "boardsize 9", "fixed_handicap 5"]
    for _ in range(400):  # In any order of colours, onto stones too, and taken back now and then.
        script.append(f"play {rng.choice('bw')} {rng.choice('ABCDEFGHJ')}{rng.randint(1, 9)}")
        script += ["undo"] * (rng.random() < 0.05)
    text = "".join(f"{number} {line}\n" for number, line in enumerate([*script, "quit"]))

    def replies(command):
        output = subprocess.run(command, input=text, text=True, capture_output=True, check=True)
        return [sorted(reply.split()) for reply in output.stdout.split("\n\n")]

    assert replies(OURS) == replies([program("gnugo"), "--mode", "gtp"])


def test_the_protocols_framing_and_errors():
    exchanges = [
        ("7 na\x01me # remark\r", "=7 plyboard"),
        ("8\tfly", "?8 unknown command"),
        ("boardsize 26", "? unacceptable size"),
        ("boardsize x", "? syntax error"),
        ("play b", "? syntax error"),
        ("play green a1", "? syntax error"),
        ("play b i1", "? syntax error"),
        ("play b z25", "? illegal move"),
        ("undo", "? cannot undo"),
        ("komi 6.5", "= "),
        ("final_score", "= W+6.5"),
        ("fixed_handicap 10", "? invalid number of stones"),
        ("set_free_handicap a1 a1", "? bad vertex list"),
        ("set_free_handicap a1", "? bad vertex list"),
        ("set_free_handicap a1 pass", "? bad vertex list"),
        ("set_free_handicap a1 z25", "? bad vertex list"),
        ("place_free_handicap 1", "? invalid number of stones"),
        ("place_free_handicap 361", "? invalid number of stones"),
        ("kgs-rules ing", "? unknown rules"),
        ("loadsgf", "? syntax error"),
        ("loadsgf game.sgf last", "? syntax error"),
        ("reg_genmove green", "? syntax error"),
        ("play b pass", "= "),
        ("play w pass", "= "),
        ("play b a1", "= "),
        ("fixed_handicap 2", "? board not empty"),
        ("known_command run", "= false"),
        ("quit", "= "),
    ]
    output = io.StringIO()
    GtpServer("easy", output).run(["", "# nothing", *(line for line, _ in exchanges), "name"])
    assert output.getvalue() == "".join(f"{reply}\n\n" for _, reply in exchanges)


def test_the_time_left_bounds_the_next_move(monkeypatch):
    given = []

    def best_move(game, level, seconds):
        given.append(seconds)
        return "pass"

    monkeypatch.setattr(plyboard.go.GoGame, "best_move", best_move)
    lines = ["time_settings 0 10 1", "time_left b 2 2", "genmove w", "genmove b", "genmove b"]
    GtpServer("easy", io.StringIO()).run(lines)
    assert given == [9, 0.9, 9]


@pytest.mark.parametrize("rules", ["chinese", "japanese"])
@pytest.mark.parametrize("handicap", ["fixed_handicap 4", f"set_free_handicap {HANDICAP_STONES}"])
def test_a_handicap_game_is_scored_as_gnu_go_scores_it(program, rules, handicap):
    vertices = HANDICAP_ENDING.split()
    moves = [f"play {'wb'[count % 2]} {vertex}" for count, vertex in enumerate(vertices)]
    script = ["boardsize 9", "clear_board", handicap, *moves, "komi 0.5", "final_score"]
    expected = last_answer_of([program("gnugo"), "--mode=gtp", f"--{rules}-rules"], *script)
    choice = [] if rules == "chinese" else [f"kgs-rules {rules}"]
    assert answers(*choice, *script)[-1] == expected


@pytest.mark.parametrize(
    ("rules", "score"), [("chinese", "B+20"), ("aga", "B+21"), ("new_zealand", "B+25")]
)
def test_white_gets_for_a_handicap_what_the_rules_say_and_only_in_that_game(rules, score):
    handicap = "set_free_handicap c3 b2 b4 d2 d4"
    replies = answers("boardsize 5", "komi 0", handicap, f"kgs-rules {rules}", "final_score")
    assert replies[-1] == score
    assert answers("boardsize 5", "komi 0", handicap, "clear_board", "final_score")[-1] == "0"


@pytest.mark.parametrize(("size", "count"), [(2, 3), (5, 2), (7, 5), (9, 9), (9, 80), (19, 17)])
def test_a_free_handicap_of_any_size_is_placed(size, count):
    _, placed = answers(f"boardsize {size}", f"place_free_handicap {count}")
    assert len(set(placed.split())) == count
    by_the_engine = board_after(f"boardsize {size}", f"place_free_handicap {count}")
    assert by_the_engine == board_after(f"boardsize {size}", f"set_free_handicap {placed}")


@pytest.fixture
def sgf(tmp_path, monkeypatch):
    """Writes `game.sgf` in the working folder."""
    monkeypatch.chdir(tmp_path)
    return (tmp_path / "game.sgf").write_text


@pytest.mark.parametrize("move_number", ["", 1, 2, 3, 4, 5, 6, 7, 99])
def test_loadsgf_stops_at_the_move_that_gnu_go_stops_at(program, sgf, move_number):
    sgf("(;SZ[9]HA[2]AB[cc][gg];W[aa];B[];W[ee];B[ab](;W[ef];B[ba])(;W[ii]))")
    load, gnugo = f"loadsgf game.sgf {move_number}", [program("gnugo"), "--mode=gtp"]
    stones = [
        f"play {colour} {vertex}"
        for colour in ("black", "white")
        for vertex in last_answer_of(gnugo, load, f"list_stones {colour}").split()
    ]
    assert board_after(load)[:-1] == board_after("boardsize 9", *stones)[:-1]


def test_loadsgf_brings_the_history_the_komi_and_the_rules_of_one_game(sgf):
    sgf("(;SZ[5]RU[Japanese]KM[2.5];B[cc];W[];B[])")
    assert answers("loadsgf game.sgf", "final_score") == ["", "B+21.5"]
    assert answers("loadsgf game.sgf", "komi 0", "final_score")[-1] == "B+24"
    assert answers("loadsgf game.sgf", "clear_board", "play b c3", "final_score")[-1] == "B+22.5"
    assert answers("loadsgf game.sgf", *["undo"] * 4)[-2:] == ["", "? cannot undo"]
    sgf("(;SZ[5]KM[0]HA[2]AB[bb][dd])")
    assert answers("loadsgf game.sgf", "final_score")[-1] == "B+23"


def test_play_goes_on_after_any_record(sgf):
    sgf("(;SZ[5]RU[Tromp-Taylor];B[aa];B[bb];AE[aa]AW[ee];W[bb];B[];W[])")
    expected = board_after("boardsize 5", "play w e1", "play w b4", "play b c3")
    assert board_after("loadsgf game.sgf", "komi 1", "play b c3")[:-1] == expected[:-1]


@pytest.mark.parametrize("text", [None, "", "no game", "(;SZ[9];B[zz])", "(;GM[6])"])
def test_a_file_that_cannot_be_loaded_changes_nothing(sgf, capsys, text):
    if text is not None:
        sgf(text)
    *_, before, refusal, after = answers("play b d4", "showboard", "loadsgf game.sgf", "showboard")
    assert (refusal, after) == ("? cannot load file", before)
    assert capsys.readouterr().err.startswith("game.sgf: ")


def test_the_warnings_of_a_loaded_file_go_to_standard_error(sgf, capsys):
    sgf("(;SZ[9]PB[Jiří Dvořák];B[aa])", encoding="cp1250")
    assert answers("loadsgf game.sgf") == [""]
    assert "encoding" in capsys.readouterr().err


def test_reg_genmove_repeats_itself_and_plays_nothing():
    start = ["boardsize 7", "play b d4"]
    *_, first, second, third = answers(*start, *["reg_genmove w"] * 3)
    assert first == second == third
    assert answers(*start, f"play w {first}")[-1] == ""
    assert board_after(*start, "reg_genmove w") == board_after(*start)
