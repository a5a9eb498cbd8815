"""The command `export`, and `--book`."""

import json
from pathlib import Path


def test_export_names_each_bad_game(run):
    Path("a.pgn").write_text("1. e4 {[%clk 0:01:00]} *\n1. Ke2 *\n")
    status, printed, complaints = run("export a.pgn a.pgn out.jsonl --per ply --columns move,clock")
    assert (status, printed) == (0, "out.jsonl: 2 rows from 4 games, 2 of them bad\n")
    assert complaints.count("warning: a.pgn: line 2: game 2: Ke2 is illegal") == 2
    assert Path("out.jsonl").read_text() == '{"move":"e2e4","clock":60.0}\n' * 2


def test_export_refuses_in_one_line(run):
    before = Path("games.pgn").read_text()
    for line, expected in [
        ("games.pgn games.pgn", 2),
        ("games.pgn out.jsonl --columns clock", 2),
        ("missing.pgn out.jsonl", 1),
    ]:
        status, _, complaint = run(f"export {line}")
        assert (status, complaint.count("\n")) == (expected, 1)
    assert (Path("games.pgn").read_text(), Path("out.jsonl").exists()) == (before, False)


def test_a_book_opens_a_match_and_a_game(run):
    Path("book.pgn").write_text("1. h4 a5 * 1. Ke2 *")
    _, printed, complaints = run(
        "match chess random random --games 1 --max-plies 3 --book book.pgn --json"
    )
    assert json.loads(printed)["games"][0]["save"]["moves"][:2] == ["h2h4", "a7a5"]
    assert complaints.startswith("warning: book.pgn: line 1: game 2")
    run("play chess --players easy easy --max-plies 3 --book book.pgn --save out.pgn")
    assert "1. h4 a5 2." in Path("out.pgn").read_text()
