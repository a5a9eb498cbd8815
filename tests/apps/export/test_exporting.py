"""`export` writes the rows of `tabulate`, wherever they are worked out."""

import gzip
import io
import json
import os
import signal
import subprocess
import sys
import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard import EngineError, OptionError, ParseError
from tests.apps.arena.test_dispatch import CLUSTER
from tests.records.databases import database, long_database

COLUMNS = {"per": "ply", "columns": ["game", "ply", "move", "clock", "key", "Round"]}


@pytest.fixture
def games(tmp_path, monkeypatch):
    """A file of many pieces."""
    monkeypatch.setattr("plyboard.study.tables.tabulation._PLAIN_GAMES_A_PIECE", 20)
    (path := tmp_path / "games.pgn").write_text(long_database(300), "utf-8")
    return path


def json_columns(path, opener=open):
    with opener(path) as file:
        rows = list(map(json.loads, file))
    return {name: [row[name] for row in rows] for name in rows[0]}


@pytest.mark.parametrize("per", ["game", "ply"])
def test_pandas_polars_and_duckdb_take_the_table_and_the_files(tmp_path, per):
    import duckdb
    import pandas
    import polars
    import pyarrow

    (source := tmp_path / "games.pgn").write_text(database(9), "utf-8")
    table = plyboard.tabulate(source, per=per)
    parquet, lines = tmp_path / "table.parquet", tmp_path / "table.jsonl"
    for path in (parquet, lines):
        assert plyboard.export(source, path, per=per) == len(table["game"])
        rows = duckdb.execute("select * from query_table(?)", [str(path)]).fetchall()
        assert [row[:5] for row in rows] == list(zip(*list(table.values())[:5], strict=True))
    assert pyarrow.table(table).to_pydict() == table
    for frame in (polars.DataFrame(table), polars.read_parquet(parquet)):
        assert frame.to_dict(as_series=False) == table
    filled = [name for name in table if any(table[name])]
    pandas.testing.assert_frame_equal(
        pandas.read_parquet(parquet, columns=filled), pandas.DataFrame(table)[filled]
    )
    assert json_columns(lines) == table
    if per == "ply":
        row = pandas.DataFrame(table).iloc[3]
        assert next(plyboard.read(source)).game(ply=row["ply"]).fen() == row["position"]


def test_parquet_has_its_types_with_no_rows_and_across_row_groups(games, tmp_path, monkeypatch):
    import pyarrow.parquet

    monkeypatch.setattr("plyboard.apps.export.writers._ROW_GROUP_BYTES", 20_000)
    path = tmp_path / "table.parquet"
    for where, groups in ((lambda tags: False, range(1)), (None, range(2, 10))):
        plyboard.export(games, path, where=where, workers=2, **COLUMNS)
        table = pyarrow.parquet.read_table(path)
        assert table.to_pydict() == plyboard.tabulate(games, where=where, **COLUMNS)
        assert " ".join(map(str, table.schema.types)) == "int64 int64 string double int64 string"
        assert pyarrow.parquet.read_metadata(path).num_row_groups in groups


def test_rows_and_warnings_are_the_same_wherever_they_are_made(games, tmp_path):
    game = TicTacToeGame()
    game.play("1|1")
    (mixed := tmp_path / "mixed.sgf").write_text("(;B[aa])(;B[zz])" * 30)
    arguments = {"where": lambda tags: tags.get("Round") != "7", **COLUMNS}
    sources, path = [games, mixed, game, games], tmp_path / "table.jsonl.gz"
    with pytest.warns(UserWarning, match="has no rows") as expected_warnings:
        expected = plyboard.tabulate(sources, **arguments)
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(2) as processes:
        places = [{"workers": 1}, {"workers": 3}, {"executor": processes}, {"executor": threads}]
        for place in places:
            with pytest.warns(UserWarning, match="has no rows") as caught:
                plyboard.export(sources, path, **arguments, **place)
            assert json_columns(path, gzip.open) == expected
            assert [str(w.message) for w in caught] == [str(w.message) for w in expected_warnings]


def test_a_script_needs_no_main_guard(games, tmp_path, start_method):
    games.write_text(long_database(900), "utf-8")
    (script := tmp_path / "script.py").write_text(
        f"import multiprocessing, plyboard\nmultiprocessing.set_start_method({start_method!r})\n"
        "print(plyboard.export('games.pgn', 'a.jsonl', where=lambda tags: True, workers=2))\n"
    )
    assert subprocess.check_output([sys.executable, script], cwd=tmp_path).split() == [b"900"]


def test_progress_reaches_the_end(games, tmp_path):
    steps = []
    plyboard.export(games, tmp_path / "a.jsonl", progress=lambda *step: steps.append(step))
    assert (steps[0][0], steps[-1], sorted(steps)) == (20, (300, 1), steps)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_failure_leaves_the_old_file(games, tmp_path, workers):
    def interrupt(games_done, share):
        if games_done > 100:
            raise KeyboardInterrupt

    (path := tmp_path / "table.jsonl").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        plyboard.export(games, path, workers=workers, progress=interrupt)
    cut_short = io.BytesIO(gzip.compress(games.read_bytes())[:-99])
    with pytest.raises(ParseError, match="damaged"):
        plyboard.export(cut_short, path, per="ply", workers=workers)
    assert (path.read_text(), set(tmp_path.iterdir())) == ("old", {games, path})


def test_bad_arguments_write_nothing(games, tmp_path, monkeypatch):
    for target, arguments in [
        *((name, {}) for name in (games, tmp_path / "a.csv", tmp_path / "a.parquet.gz", 5)),
        *((tmp_path / "a.jsonl", {name: 0}) for name in ("workers", "executor", "progress", "per")),
    ]:
        with pytest.raises(OptionError):
            plyboard.export(games, target, **arguments)
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(ModuleNotFoundError, match="the data extra"):
        plyboard.export(games, tmp_path / "a.parquet")
    assert list(tmp_path.iterdir()) == [games]


def test_a_broken_executor_is_our_error(games, tmp_path):
    executor = ProcessPoolExecutor(1, initializer=os._exit, initargs=(3,))
    with executor, pytest.raises(EngineError, match="died"):
        plyboard.export(games, tmp_path / "a.jsonl", executor=executor)
    assert list(tmp_path.iterdir()) == [games]


@pytest.mark.parametrize("workers", [1, 2])
def test_memory_does_not_grow_with_the_file(games, tmp_path, workers):
    def peak(count):
        games.write_text(long_database(count), "utf-8")
        tracemalloc.start()
        plyboard.export(games, tmp_path / "a.jsonl", columns=["Round", "plies"], workers=workers)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(400)  # This fills the tables.
    assert peak(2400) < 1.5 * peak(400)


def test_a_cluster_that_loses_a_worker_gives_the_same_rows(games, tmp_path, command, distributed):
    path, expected = tmp_path / "table.jsonl", plyboard.tabulate(games, **COLUMNS)
    settings = {"n_workers": 2, "threads_per_worker": 1, **CLUSTER}
    with distributed.LocalCluster(**settings) as cluster, distributed.Client(cluster) as client:
        line = f"--per ply --columns {','.join(expected)} --scheduler {cluster.scheduler_address}"
        subprocess.check_output([*command, "export", games, path, *line.split()])
        assert json_columns(path) == expected
        path.unlink()
        nanny = cluster.workers[0]
        process = nanny.process.process  # The nanny may start another in its place.

        def stop_a_worker(games_done, share):
            if games_done == 40:
                assert process.is_alive()
                cluster.sync(nanny.kill)

        executor = client.get_executor(pure=False)
        plyboard.export(
            games, path, executor=executor, workers=2, progress=stop_a_worker, **COLUMNS
        )
        assert not process.is_alive()
    assert json_columns(path) == expected


def test_a_worker_that_is_lost_as_its_result_is_fetched_spoils_nothing(
    games, tmp_path, monkeypatch, distributed
):
    fetch, lost = distributed.Future._result, []  # noqa: SLF001 (the race is in there)

    async def fetch_and_lose_the_first(future, **keywords):
        result = await fetch(future, **keywords)
        if not lost:
            lost.append(future.key)
            future._state.lose()  # noqa: SLF001
        return result

    path, expected = tmp_path / "table.jsonl", plyboard.tabulate(games, **COLUMNS)
    settings = {"n_workers": 1, "threads_per_worker": 1, **CLUSTER}
    with distributed.LocalCluster(**settings) as cluster, distributed.Client(cluster) as client:
        monkeypatch.setattr(distributed.Future, "_result", fetch_and_lose_the_first)
        plyboard.export(games, path, executor=client.get_executor(pure=False), **COLUMNS)
    assert lost
    assert json_columns(path) == expected


@pytest.mark.skipif(os.name != "posix", reason="it needs a terminal and signals")
def test_the_command_shows_a_bar_and_tidies_up_when_it_is_killed(tmp_path, command):
    import pty

    ours, theirs = pty.openpty()
    line = "export - table.jsonl --per ply --workers 2 --max-games 100000"
    streams = {"stdin": subprocess.PIPE, "stderr": theirs}
    with subprocess.Popen([*command, *line.split()], cwd=tmp_path, **streams) as process:
        os.close(theirs)
        process.stdin.write(long_database(2400).encode())
        process.stdin.flush()
        assert os.read(ours, 100).startswith(b"[--------------------]   0% 400 games")
        process.send_signal(signal.SIGTERM)
        process.stdin.close()  # Python may handle a signal only once a begun read has ended.
        assert process.wait() == 128 + signal.SIGTERM
    os.close(ours)
    assert not list(tmp_path.iterdir())
