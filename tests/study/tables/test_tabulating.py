"""`tabulate`, against python-chess and against the nodes of records."""

import io
import random
import subprocess
import sys
from dataclasses import dataclass

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard import OptionError, ParseError, Record, position_key, tabulate
from tests.records.databases import database, long_database, random_game
from tests.toys import PigGame

pytestmark = pytest.mark.filterwarnings("error")

WITH_BAD_GAME = '[White "A"]\n1. e4 1-0\n\n[White "B"]\n1. Ke2 *\n\n[White "C"]\n1. d4 d5 *\n'


def table(text, **arguments):
    return tabulate(io.StringIO(text), **arguments)


def rows(columns):
    return list(zip(*columns.values(), strict=True))


def test_plies_are_as_python_chess_has_them():
    expected = []
    for seed in range(12):
        game = random_game(seed)
        board = game.board()
        for node in game.mainline():
            player, text = "white" if board.turn else "black", board.san_and_push(node.move)
            score = node.eval().white() if seed % 3 == 0 else None
            values = (score.score(), score.mate()) if score is not None else (None, None)
            place = seed + 1, board.ply(), player, node.move.uci(), text
            expected.append((*place, node.clock(), *values, board.fen(), 1500 + seed))
    names = "game ply player move text clock evaluation wins_in position WhiteElo"
    assert rows(table(database(12), per="ply", columns=names.split())) == expected


def test_the_usual_columns():
    games = table('[White "A"]\n1. e4 1-0\n\n[Black "B"]\n1. d4 {Hm} d5 *')
    assert games == {
        "file": [None, None],
        "game": [1, 2],
        "plies": [1, 2],
        "winner": ["white", None],
        "reason": ["resignation", None],
        "error": [None, None],
        "White": ["A", None],
        "Result": ["1-0", None],
        "Black": [None, "B"],
    }
    names = "file game ply player move text clock evaluation wins_in remark position key"
    assert list(table("", per="ply")) == names.split()


def random_play(name, plies=30):
    entry = plyboard.games()[name]
    game, luck = (
        plyboard.new(name, **{"seed": 1} if "seed" in entry.options else {}),
        random.Random(1),
    )
    for _ in range(plies):
        if moves := game.legal_moves():
            game.play(luck.choice(moves))
    return game


@pytest.mark.parametrize("name", plyboard.games())
def test_every_format_gives_the_rows_of_its_nodes(name):
    game = random_play(name)
    for each in set(plyboard.records.lookup.formats_of(game)) - {"epd"}:
        text = Record.from_game(game, each).to_text()
        found, record = table(text, per="ply", format=each), next(plyboard.read(io.StringIO(text)))
        assert found["ply"] == list(range(1, record.main_line()[-1].ply + 1))
        for ply, player, move, position, key in rows(
            {column: found[column] for column in ("ply", "player", "move", "position", "key")}
        ):
            there = record.game(ply=ply)
            assert (player, move) == (there.last_ply.player, str(there.last_ply.move))
            assert (position, key) == (there.position.to_text(), position_key(there))
        assert found["key"][-1] == position_key(record.main_line()[-1])


def test_a_backgammon_play_shows_its_dice():
    game = plyboard.new("backgammon", chance="manual")
    for move in ("31", "8/5 6/5"):
        game.play(move)
    assert tabulate(game, per="ply", columns=["move", "text"]) == {
        "move": ["8/5 6/5"],
        "text": ["31: 8/5 6/5"],
    }


def test_a_users_game_needs_no_text_of_its_positions():
    game = TicTacToeGame()
    game.play("1|1")
    found = tabulate([PigGame(), game], per="ply", columns=["game", "move", "position"])
    assert rows(found) == [(2, "1|1", str(game.position))]


def test_a_bad_game_is_never_dropped_unseen():
    games = table(WITH_BAD_GAME, columns=["White", "plies", "error"])
    assert (games["White"], games["plies"]) == (["A", "B", "C"], [1, None, 2])
    assert games["error"][1].startswith("line 5: game 2: Ke2 is illegal")
    with pytest.warns(UserWarning, match="line 5: game 2: Ke2 .* has no rows") as caught:
        assert table(WITH_BAD_GAME, per="ply", columns=["White"]) == {"White": ["A", "C", "C"]}
    assert caught[0].filename == __file__
    with pytest.warns(UserWarning, match="game 2: Ke2"):
        table(WITH_BAD_GAME, columns=["winner"])
    with pytest.warns(UserWarning, match="game 1: .* may lack some tags"):
        table("[White A]\n\n1. e4 *", columns=["game"], where=lambda tags: tags["White"] == "B")


def test_only_what_is_asked_for_is_worked_out():
    assert table(WITH_BAD_GAME, columns=["White"]) == {"White": ["A", "B", "C"]}
    picked = table(WITH_BAD_GAME, per="ply", columns=["game"], where=lambda t: t["White"] != "B")
    with pytest.raises(KeyError, match="game 1: where gets the tags as text"):
        table(WITH_BAD_GAME, where=lambda tags: tags["Black"])
    assert picked == {"game": [1, 3, 3]}
    assert table(WITH_BAD_GAME, columns=["game", "error"], max_games=1)["game"] == [1]


def test_numeric_tags():
    values = ["2400", "+5", "1500?", "?", "-", "", "strong"]
    text = "".join(f'[WhiteElo "{each}"]\n[Round "1"]\n\n*\n\n' for each in values)
    with pytest.warns(UserWarning, match="game 7: the tag WhiteElo is 'strong'") as caught:
        found = table(text, columns=["WhiteElo", "Round"])
    assert found == {"WhiteElo": [2400, 5, 1500, None, None, None, None], "Round": ["1"] * 7}
    assert len(caught) == 1
    assert table("(;SZ[9]KM[6,5])", columns=["SZ", "KM"]) == {"SZ": [9], "KM": [6.5]}


def test_doubts_are_passed_on_and_then_counted():
    with pytest.warns(UserWarning, match="numbered 3|cut short|not shown: 12") as caught:
        table("1. e4 e5 3. d4 *\n" * 15 + "1. e4")
    assert len(caught) == 3 + 1 + 1


def test_columns_that_no_game_fills_or_that_come_late_are_warnings():
    with pytest.warns(UserWarning, match="'clocks' is empty.* meant as 'clock'"):
        table("1. e4 *", per="ply", columns=["clocks"])
    with pytest.warns(UserWarning, match=r"\['reason'\] have no column"):
        table('[reason "x"] 1. e4 *')
    with pytest.warns(UserWarning, match=r"\['Late'\] have no column"):
        assert len(table(long_database(1000) + '[Late "x"]\n1. e4 *')["game"]) == 1001


def test_several_files(tmp_path):
    paths = [tmp_path / "a.pgn", tmp_path / "b.sgf"]
    paths[0].write_text("1. e4 * 1. d4 *")
    paths[1].write_text("(;B[aa])")
    a, b = map(str, paths)
    assert rows(tabulate(paths, columns=["file", "game"])) == [(a, 1), (a, 2), (b, 1)]
    assert tabulate(plyboard.read(a), columns=["game", "plies"]) == {
        "game": [1, 2],
        "plies": [1, 1],
    }
    with pytest.raises(FileNotFoundError):
        tabulate([a, "missing.pgn"], where=lambda tags: 1 / 0)
    paths[1].write_bytes(b"\x1f\x8b damaged")
    with pytest.raises(ParseError, match=r"b\.sgf: the gzip data is damaged"):
        tabulate(paths)


@pytest.mark.parametrize(
    "arguments",
    [
        *({"per": "move"}, {"columns": "game"}, {"columns": []}, {"columns": ["game", "game"]}),
        *({"columns": ["clock"]}, {"per": "ply", "columns": ["error"]}, {"columns": [1]}),
        *({"where": "blitz"}, {"max_games": 0}, {"format": "doc"}, {"colums": ["game"]}),
    ],
    ids=str,
)
def test_bad_arguments(arguments):
    with pytest.raises(OptionError):
        table("1. e4 *", **arguments)


@pytest.mark.parametrize("sources", [5, None, [5], b"1. e4 *", '[White "A"] 1. e4 *'])
def test_bad_sources(sources):
    with pytest.raises(OptionError):
        tabulate(sources)


def test_keys_merge_transpositions_and_nothing_else():
    keys = table("1. Nf3 Nf6 2. d4 * 1. d4 Nf6 2. Nf3 *", per="ply", columns=["key"])["key"]
    assert (keys[2] == keys[5], len(set(keys))) == (True, 5)
    starts = [plyboard.new("go", size=9), plyboard.new("go"), plyboard.new("checkers")]
    starts += [plyboard.new("checkers", variant=each) for each in ("russian", "brazilian")]
    assert len(set(map(position_key, starts))) == len(starts)
    assert all(0 <= key < 2**63 for key in keys)
    with pytest.raises(OptionError):
        position_key("8/8")


@dataclass(frozen=True)
class Heap(TicTacToeGame().position.__class__):
    names: frozenset = frozenset("abcdefgh")
    items: tuple = (plyboard.Item("wall"), 1.0, None)


def some_keys():
    games = [random_play(name, 5) for name in plyboard.games()]
    return [*map(position_key, games), position_key(Heap()), position_key(PigGame(seed=1))]


def test_keys_are_the_same_in_every_process(request, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "12345")
    code = "from tests.study.tables.test_tabulating import some_keys; print(some_keys())"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=request.config.rootpath)
    assert printed.decode().strip() == str(some_keys())
    assert position_key(Heap()) == position_key(Heap(items=(plyboard.Item("wall"), 1, None)))
    assert position_key(Heap()) != position_key(Heap(names=frozenset("abc")))
