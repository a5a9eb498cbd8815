import copy
import itertools
import json
import pickle
import random
import subprocess
import sys

import pytest

import plyboard
from plyboard import CHANCE, Action, IllegalMoveError, OptionError, ParseError, Status
from plyboard.game import saves
from tests.toys import NimGame, PigGame, TicTacToe, TicTacToeGame


def rolls(game):
    return [ply.move for ply in game.history if ply.player == CHANCE]


def test_tic_tac_toe_has_its_known_number_of_positions():
    assert [plyboard.perft(TicTacToe(), n) for n in (0, 1, 5, 6)] == [1, 9, 15120, 54720]
    assert plyboard.perft_divide(TicTacToe(), 2) == dict.fromkeys(TicTacToe().legal_moves(), 8)


def test_play_undo_redo():
    game = TicTacToeGame()
    assert game.undo() is game.redo() is game.last_ply is None
    first, second = game.play("1|1"), game.play(["0|0"])
    assert (first.player, second.move, second.before) == ("x", "0|0", first.after)
    assert (game.undo(), game.can_redo, game.redo()) == (second, True, second)
    game.undo()
    game.play({"to": "2|2"})
    assert not game.can_redo
    game.reset()
    assert (game.history, game.position) == ((), TicTacToe())


def test_refusals_say_why_and_offer_moves():
    game = TicTacToeGame()
    game.play("1|1")
    with pytest.raises(IllegalMoveError, match=r"'1\|1' is not a legal move for o; nearest"):
        game.play("1|1")
    with pytest.raises(IllegalMoveError, match="turn of o, not x") as refusal:
        game.play("0|0", player="x")
    assert pickle.loads(pickle.dumps(refusal.value)).reason == "out-of-turn"
    assert not game.is_legal(Action("resign", "o"))
    assert len(game.history) == 1


def test_the_positions_own_move_is_recorded():
    assert type(NimGame().play(True).move) is int


def test_resigning_and_agreeing():
    game = TicTacToeGame()
    game.resign(reason="timeout")
    assert game.status() == Status("won", ("o",), "timeout")
    assert (game.legal_moves(), game.actions("x")) == ((), ())
    assert game.why_illegal("0|0").reason == "game-over"
    game.undo()
    assert game.actions("o") == (Action("resign", "o"),)
    game.agree_draw()
    assert TicTacToeGame.from_json(game.to_json()).status() == Status("draw", (), "agreement")
    game.undo()
    with pytest.raises(IllegalMoveError, match="does not take"):
        game.act(Action("shuffle"))
    with pytest.raises(OptionError, match="choose from x, o"):
        game.resign("z")


def test_three_players_go_on_after_one_resigns():
    game = NimGame()
    game.resign("green")
    game.play(1)
    assert (game.turn, game.status().is_over) == ("blue", False)
    game.resign()
    assert game.status().winner == "red"
    while game.undo():
        pass
    game.play(1)
    assert game.turn == "green"


def test_seeded_dice_are_mulberry32_and_undo_rewinds_them():
    game = PigGame(seed=1)
    assert (game.can_undo, game.last_ply) == (False, None)
    for _ in range(4):
        game.play("roll")
        assert game.undo().move == "roll"
        game.play("roll")
    assert rolls(game) == [4, 1, 4, 6, 6, 2]


def test_a_game_reloaded_at_every_move_rolls_the_same():
    kept, reloaded = PigGame(seed="x"), PigGame(seed="x")
    for _ in range(20):
        kept.play("roll")
        reloaded.play("roll")
        reloaded = PigGame.from_json(reloaded.to_json())
    assert rolls(kept) == rolls(reloaded)


def test_without_a_seed_undo_rolls_afresh_and_redo_does_not():
    game, state, seen = PigGame(), random.getstate(), set()
    for _ in range(60):
        game.play("roll")
        before = rolls(game)
        game.undo()
        game.redo()
        assert rolls(game) == before
        seen.add(tuple(before))
        game.undo()
    assert len(seen) > 1
    assert random.getstate() == state


def test_a_client_cannot_pick_its_dice():
    assert not PigGame(seed=1).is_legal(6)


def test_manual_rolls_are_played_and_undone_alone():
    game = PigGame(chance="manual")
    assert (game.turn, list(game.legal_moves())) == (CHANCE, [1, 2, 3, 4, 5, 6])
    for move in ("5", "roll", 3):
        game.play(move)
    assert (game.undo().move, game.turn, game.position.pot) == (3, CHANCE, 5)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"moves": ["5"]}, "move 1 of the save, '5': the seed gives another roll"),
        ({"moves": ["4", "roll"]}, "ends where a roll is due"),
        ({"moves": ["4", "fold"]}, "move 2 of the save, 'fold'"),
        ({"moves": [{"action": "resign", "player": "ann"}]}, "a roll is due"),
        ({"moves": ["4", 7]}, "move 2"),
        ({"moves": ["4", {"action": "resign", "player": "ann", "args": [[]]}]}, "move 2"),
        ({"moves": "4"}, "must be a list"),
        ({"moves": ["4"] * 200_001}, "limit"),
        ({"plyboard": 2}, "format 2"),
        ({"plyboard": True}, "not the number"),
        ({"game": "nim"}, "of 'nim', not pig"),
        ({"options": {"gaol": 1}}, "unknown option 'gaol'; choose from goal, seed, chance"),
        ({"options": []}, "mapping"),
        ({"extra": 1}, "'extra'"),
    ],
)
def test_edited_saves_are_refused(change, complaint):
    with pytest.raises(ParseError, match=complaint):
        PigGame.from_dict(PigGame(seed=1).to_dict() | change)


def test_loading_stops_when_its_time_is_up(monkeypatch):
    game = plyboard.new("chess")
    moves = [str(game.play(move).move) for move in ("e4", "e5", "Nf3")]
    monkeypatch.setattr(saves, "perf_counter", itertools.count().__next__)
    for save in (game.to_json(), {"start": game.options["start"], "moves": moves, "drawRules": {}}):
        with pytest.raises(ParseError, match=r"move 3 .* time"):
            plyboard.load(save, seconds=2)
        assert plyboard.load(save, seconds=3).history == game.history
    with pytest.raises(ParseError, match="time"):
        plyboard.load(game.to_json(), seconds=0)
    assert type(game).from_json(game.to_json()).history == game.history


def test_truncated_and_strange_saves_are_refused():
    save = plyboard.new("chess").to_json()
    strange = ["[" * 100_000, "9" * 5000, "null", b"\xff\xfe\x00", 7, save[:-1] + ', "moves": []}']
    for text in [save[:cut] for cut in range(len(save))] + strange:
        with pytest.raises(ParseError):
            plyboard.load(text)
    with pytest.raises(ParseError, match="unknown game 'os'"):
        plyboard.load(save.replace('"chess"', '"os"'))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_saves_load_as_editors_leave_them(encoding):
    game = PigGame(seed="é")
    text = "\r\n" + json.dumps(game.to_dict(), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert PigGame.from_json(text.encode(encoding)).to_dict() == game.to_dict()


def test_a_view_is_plain_and_has_no_seed():
    game = PigGame(seed=918273645)
    game.play("hold")
    view = game.view()
    assert "918273645" not in json.dumps(view)
    assert view["legal_moves"][0] == {"move": "roll", "text": "roll", "coords": []}
    assert view["last_ply"]["move"] == "hold"


def test_very_long_games_copy_and_pickle():
    game = plyboard.new("chess", draw_rules=False)
    for move in ["Nf3", "Nf6", "Ng1", "Ng8"] * 1500:
        game.play(move)
    for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert (len(twin.history), twin.repetitions()) == (6000, 1501)
        twin.undo()
        assert twin.repetitions() == 1500


def test_the_registry(registry):
    plyboard.register(TicTacToeGame)
    game = plyboard.new("tic-tac-toe")
    game.play("0|0")
    assert plyboard.load(game.to_json()).history == game.history
    assert plyboard.games()["chess"].variants == ("standard", "chess960")
    with pytest.raises(OptionError, match="choose from chess"):
        plyboard.new("chss")
    for name in ("chess", "tic_tac_toe"):
        with pytest.raises(OptionError, match="taken"):
            plyboard.register(type("Impostor", (TicTacToeGame,), {"name": name}))


def python(code, **more):
    command = [sys.executable, "-c", f"import sys, plyboard; {code}"]
    return subprocess.run(command, check=True, capture_output=True, text=True, **more).stdout


def test_installed_packages_add_games(tmp_path, request):
    (info := tmp_path / "toys-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: toys\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[plyboard.games]\nnim = tests.toys:NimGame\n")
    code = f"sys.path.append({str(request.config.rootpath)!r}); print(plyboard.new('nim').turn)"
    assert python(code, cwd=tmp_path) == "red\n"


def test_importing_loads_no_game_until_one_is_touched():
    loaded = set(python("print(*sys.modules)").split())
    assert not loaded & {f"plyboard.{name}" for name in (*plyboard.games(), "apps", "records")}
    assert python("print(plyboard.chess.to_square('0|0'))") == "a8\n"
