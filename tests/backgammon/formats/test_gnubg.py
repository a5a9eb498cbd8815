"""GNU Backgammon reads back the .mat files that we write."""

import re

from plyboard import Record
from plyboard.backgammon import BackgammonPosition
from tests.backgammon.formats.samples import outline, read
from tests.backgammon.helpers import MONEY, ask_gnubg, random_match

NAMES = ("Zoë Dvořák", "林海峰")


def imported(program, folder, games):
    """What the program says of each game's file, after it has shown the last position."""
    commands = []
    for number, game in enumerate(games):
        record = Record.from_game(game, "mat")
        record.tags["Player 1"], record.tags["Player 2"] = NAMES
        (path := folder / f"{number}.mat").write_text(record.to_text(), "utf-8")
        again = read(record.to_text())
        assert (outline(again.game()), again.warnings) == (outline(game), ())
        jacoby = "on" if game.options["jacoby"] else "off"  # It reads no tag of the rules.
        commands += [f"set jacoby {jacoby}", f'import mat "{path}"', "show board", "show score"]
    said = ask_gnubg(program("gnubg"), folder, commands)
    assert not re.search("(?i)illegal|unrecognised|warning", said)
    return re.findall(r"(?s)(.*?)The score \([^\n]*\) is: (.*?) (\d+), (.*?) (\d+)", said)


def test_names_and_scores(program, tmp_path):
    resigned = random_match(6, 40, preset="backgammon-9")
    resigned.resign("white", reason="timeout")
    games = [
        *(random_match(n, preset="backgammon-7") for n in range(2)),
        random_match(3, preset="nackgammon-3"),
        random_match(1),
        random_match(2, points=3),
        random_match(4, 120, beaver=True, **MONEY),
        random_match(5, 600, jacoby=True, **MONEY),
        resigned,
    ]
    assert games[3].results[0].kind != "single"
    assert "beaver" in games[5].to_dict()["moves"]
    assert any(ply.before.is_crawford for game in games for ply in game.history)
    assert {each.how for game in games for each in game.results} == {"bear-off", "drop", "concede"}
    for game, (_, left, white, right, black) in zip(
        games, imported(program, tmp_path, games), strict=True
    ):
        assert ((left, right), (int(white), int(black))) == (NAMES, game.status().scores)


def test_positions_of_unfinished_matches(program, tmp_path):
    crawford = random_match(7, 2, preset="backgammon-3")
    crawford.concede("white", "gammon")
    crawford.play(crawford.legal_moves()[0])
    games = [
        crawford,
        *(random_match(n, 70, preset="backgammon-9") for n in range(4)),
        *(random_match(n, 40, preset="nackgammon-9") for n in range(2)),
        *(random_match(n, 90, **MONEY) for n in range(2)),
    ]
    for game in games:
        while game.position.phase != "before-roll" or game.last_ply.move == "take":
            game.undo()
    assert crawford.position.is_crawford
    assert any(game.position.cube > 1 for game in games)
    for game, (shown, *_) in zip(games, imported(program, tmp_path, games), strict=True):
        position_id, match_id = re.findall(r"(?:Position|Match) ID *: (\S+)", shown)[-2:]
        theirs, ours = BackgammonPosition.from_text(f"{position_id}:{match_id}"), game.position
        for name, other in zip(game.players, reversed(game.players), strict=True):
            # The left column is the program's player 0, whom a Match ID reads as Black.
            assert theirs.checkers(other) == ours.checkers(name)
            assert (theirs.cube_owner == other) == (ours.cube_owner == name)
        assert (theirs.cube, theirs.is_crawford) == (ours.cube, ours.is_crawford)
