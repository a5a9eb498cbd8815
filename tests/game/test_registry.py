"""Games by name, and how little `import plyboard` loads."""

import subprocess
import sys

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard import OptionError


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
    points = "[plyboard.games]\nnim = tests.toys:NimGame\nhorde = tests.toys:NimGame\n"
    (info / "entry_points.txt").write_text(points)
    turns = "plyboard.new('horde').turn, plyboard.new('nim').turn"  # The first is also a variant.
    code = f"sys.path.append({str(request.config.rootpath)!r}); print({turns})"
    assert python(code, cwd=tmp_path) == "red red\n"


def test_a_variants_name_loads_only_its_own_game():
    loaded = set(python("plyboard.new('russian'); print(*sys.modules)").split())
    assert loaded & {f"plyboard.{name}" for name in plyboard.games()} == {"plyboard.checkers"}


def test_importing_loads_no_game_until_one_is_touched():
    loaded = set(python("print(*sys.modules)").split())
    assert not loaded & {f"plyboard.{name}" for name in (*plyboard.games(), "apps", "records")}
    assert python("print(plyboard.chess.to_square('0|0'))") == "a8\n"
