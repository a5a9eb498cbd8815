"""What `plyboard publish` writes and refuses. These tests need no real Pyodide."""

import json
import shlex
import zipfile
from pathlib import Path

import pytest

import plyboard
from plyboard.apps.cli import main

EXAMPLES = Path(__file__).parents[3] / "examples"
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
GAMES = (
    '[White "A"]\n\n1. e4 *\n\n[White "<b>Ada</b>"]\n[Black "Zoë"]\n\n1. d4 {Très} (1. c4) d5 *\n'
)


@pytest.fixture
def publish(tmp_path, monkeypatch, capsys, registry):
    """Runs the command in an empty folder, with a stand-in for Pyodide."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    for name in (*PYODIDE, "python_stdlib.zip", "numpy.whl"):
        write(f"pyodide/{name}", name)
    Path("games.pgn").write_text(GAMES, "utf-16")

    def run(line, *, is_whole=False):
        with monkeypatch.context() as patch:
            if not is_whole:  # Packing the library takes most of the time.
                patch.setattr("plyboard.apps.publish.runtime._write_library", Path.touch)
            status = main(["publish", "--pyodide", "pyodide", *shlex.split(line)])
        return status, "".join(capsys.readouterr())

    return run


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, "utf-8")


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


def board():
    return json.loads(Path("out/board.json").read_bytes())


def test_the_folder_has_the_game_the_library_and_what_starts_pyodide(publish):
    assert publish("go -o size=9 out --players easy human --seconds 2", is_whole=True)[0] == 0
    first = board()["first"]
    assert first["view"]["board"]["rows"] == 9
    assert first["computers"] == {"black": "easy"}
    assert board()["setup"]["seconds"] == 2
    copied = {path.name for path in Path("out/plyboard/pyodide").iterdir()}
    assert copied == {*PYODIDE, "python_stdlib.zip"}
    package = Path(plyboard.__file__).parent
    packed = set(zipfile.ZipFile("out/plyboard/plyboard.zip").namelist())
    files = (path for path in package.rglob("*") if path.is_file())
    left_out = {p.suffix for p in files if p.relative_to(package.parent).as_posix() not in packed}
    assert left_out <= {".js", ".css", ".html", ".svg", ".pyc", ".typed"}


def test_without_a_game_there_is_a_page_for_each(publish):
    assert publish("out")[0] == 0
    index = Path("out/index.html").read_text("utf-8")
    for name in ("chess", "checkers", "go", "backgammon", "shogi", "xiangqi", "match3"):
        assert f'href="{name}.html"' in index
        assert f'src="{name}.json"' in Path(f"out/{name}.html").read_text("utf-8")


def test_one_record_of_a_file_is_published_decoded_and_its_names_stay_text(publish):
    assert "only game 1" in publish("games.pgn out")[1]
    assert "warning" not in publish("games.pgn out --game 2")[1]
    moves = board()["first"]["moves"]
    assert {move["label"]["text"] for move in moves} == {"d4", "c4", "d5"}
    assert moves[0]["comment"] == "Très"
    page = Path("out/index.html").read_text("utf-8")
    assert "<title>&lt;b&gt;Ada&lt;/b&gt; – Zoë</title>" in page
    assert "<b>" not in page


def test_a_save_is_played_on(publish):
    (game := plyboard.new("chess")).play("e4")
    write("save.json", game.to_json())
    publish("save.json out --players medium human")
    first = board()["first"]
    assert (first["is_live"], first["can_move"], first["view"]["turn"]) == (True, True, "black")


def test_only_what_a_users_game_imports_or_names_is_copied(publish):
    rules = (EXAMPLES / "reversi.py").read_text("utf-8")
    write("mine/flips.py", rules + "\nimport flips_helper\nif __name__ == '__main__': import notes")
    helper = """
from pathlib import Path
LEVEL = Path(__file__).parent / "levels" / "one.txt"
OUTSIDE = "../games.pgn", ".env", "x" * 300
def later():
    import numpy
    from flips_parts import edge
"""
    write("mine/flips_helper.py", helper)
    for name in ("levels/one.txt", "levels/two.txt", "notes.py", ".env", "flips_parts/edge.py"):
        write(f"mine/{name}", "")
    _, said = publish("mine/flips.py out")
    assert "warning: flips_helper.py imports numpy" in said
    copied = ["flips.py", "flips_helper.py", "flips_parts/edge.py", "levels/one.txt"]
    assert list(board()["sources"]) == copied
    assert ", ".join(copied) in said


def test_a_package_is_copied(publish):
    publish(f"{shlex.quote(str(EXAMPLES / 'sokoban'))} out -o level=2")
    modules = ("__init__", "drawing", "game", "levels", "position", "solver")
    assert list(board()["sources"]) == [f"sokoban/{name}.py" for name in modules]


def test_publishing_again_replaces_our_files_and_keeps_the_users(publish):
    publish("chess out")
    write("out/notes.txt", "mine")
    write("out/plyboard/extra.js", "mine")
    assert publish("shogi out --pyodide https://example.org/full/pyodide.js")[0] == 0
    assert board()["first"]["view"]["board"]["rows"] == 9
    assert not Path("out/plyboard/pyodide").exists()
    settings = json.loads(Path("out/plyboard/runtime.json").read_bytes())
    assert settings == {"pyodide": "https://example.org/full/"}
    assert Path("out/notes.txt").read_text() == Path("out/plyboard/extra.js").read_text() == "mine"


@pytest.mark.parametrize("name", ["index.html", "plyboard", "board.json/inner"])
def test_a_users_file_in_the_way_is_left_alone(publish, name):
    write(f"out/{name}", "mine")
    before = contents(".")
    status, said = publish("chess out")
    assert (status, contents(".")) == (2, before)
    assert "is in the way" in said


def test_a_page_that_was_edited_is_left_alone(publish):
    publish("chess out")
    write("out/index.html", "mine")
    before = contents(".")
    assert (publish("go out")[0], contents(".")) == (2, before)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("chess a/out --pyodide nowhere", "nowhere is neither a folder"),
        ("chess out --pyodide .", "has no pyodide.mjs"),
        ("chess out --pyodide old", "is Pyodide 0.22.1"),
        ("chess out --pyodide https://example.org/pyodide/v0.22.1/full/", "is Pyodide 0.22"),
        ("chess out --pyodide https://", "not the URL of a folder"),
        ("chesss out", "chesss"),
        ("missing.pgn out", "missing.pgn"),
        ("chess out -o size=9", "size"),
        ("chess out --players human", "one for each of white, black"),
        ("chess out --players human uci:stockfish", "uci:stockfish"),
        ("chess out --seconds 11", "seconds"),
        ("chess out --game 2", "--game has no use"),
        ("games.pgn out --game 3", "--game"),
        ("games.pgn out --players human easy", "--players has no use"),
        ("chess games.pgn", "is a file"),
        ("out -o size=9", "-o has no use"),
        ("chess", "name the folder"),
        ("", "name the folder"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(publish, line, words):
    write("old/package.json", '{"name": "pyodide", "version": "0.22.1"}')
    before = contents(".")
    status, said = publish(line)
    assert status in (1, 2)
    assert words in said
    assert contents(".") == before
