import io
import random
import subprocess

import plyboard
from plyboard.apps.engines.gtp_server import GtpServer
from tests.seeded import PLYBOARD

OURS = [*PLYBOARD, "engine", "go", "--level", "easy"]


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
