"""Tables from PGN beside python-chess, and how an export grows with its file and its workers."""

import io
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

import plyboard
from workloads import REPORTS, Run, workload

GAMES = 400
PLY_COLUMNS = ["game", "ply", "move", "clock"]
GAMES_A_MONTH = 90_000_000


def generated_game(seed: int) -> str:
    """A random game, with the tags, the layout and the usual length of those that lichess has."""
    luck, game, words, clocks = random.Random(seed), plyboard.new("chess"), [], [300, 300]
    has_evaluations = luck.random() < 0.08
    for ply in range(luck.randint(20, 112)):
        if game.status().is_over:
            break
        moves = game.legal_moves()
        castlings = [move for move in moves if game.position.format_move(move).startswith("O")]
        text = game.play(luck.choice(castlings or moves)).text
        clocks[ply % 2] = left = max(clocks[ply % 2] - luck.randint(0, 9), 0)
        evaluation = f"[%eval {luck.gauss(0, 3):.2f}] " if has_evaluations else ""
        comment = f"{{ {evaluation}[%clk 0:{left // 60:02}:{left % 60:02}] }}"
        words.append(f"{ply // 2 + 1}{'...' if ply % 2 else '.'} {text} {comment}")
    result = (
        plyboard.Record.from_game(game).tags["Result"].replace("*", luck.choice(["1-0", "0-1"]))
    )
    tags = {
        "Event": "Rated Blitz game",
        "Site": f"https://example.org/{luck.getrandbits(32):08x}",
        "Date": "2025.05.01",
        "Round": "-",
        "White": f"player{seed}",
        "Black": f"rival{seed}",
        "Result": result,
        "UTCDate": "2025.05.01",
        "UTCTime": f"00:00:{seed % 60:02}",
        **{f"{side}Elo": luck.randint(800, 2600) for side in ("White", "Black")},
        **{f"{side}RatingDiff": f"{luck.randint(-9, 9):+}" for side in ("White", "Black")},
        "ECO": "A00",
        "Opening": "Irregular Opening: Random Variation",
        "TimeControl": "300+0",
        "Termination": "Normal",
    }
    header = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    return f"{header}\n{' '.join(words)} {result}\n\n"


@cache
def database() -> bytes:
    """The file named by PLYBOARD_BENCH_PGN, or else generated games."""
    if path := os.environ.get("PLYBOARD_BENCH_PGN"):
        return Path(path).read_bytes().rstrip() + b"\n\n"
    return "".join(map(generated_game, range(GAMES))).encode()


def ours(**arguments: object) -> Run:
    def run(_: int) -> int:
        table = plyboard.tabulate(io.BytesIO(database()), format="pgn", **arguments)
        return len(next(iter(table.values())))

    return run


def as_text() -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(database()), "utf-8", "replace")


def ten_times(run: Run) -> Run:
    """Reading tags is so quick that one pass is too short to time."""
    return lambda number: sum(run(number) for _ in range(10))


def peer_tags(_: int) -> int:
    import chess.pgn

    return len(list(iter(partial(chess.pgn.read_headers, as_text()), None)))


@workload("table-tags", "chess.pgn.read_headers", 5)
def table_tags() -> tuple[Run, Run]:
    first = next(plyboard.read(io.BytesIO(database()), format="pgn"))
    return ten_times(ours(columns=list(first.tags))), ten_times(peer_tags)


@workload("pgn-tags", "chess.pgn.read_headers")
def read_tags() -> tuple[Run, Run]:
    def read(_: int) -> int:
        return len([each.tags for each in plyboard.read(io.BytesIO(database()), format="pgn")])

    return ten_times(read), ten_times(peer_tags)


def plies(with_positions: bool) -> tuple[Run, Run]:
    import chess.pgn

    def theirs(_: int) -> int:
        rows = []
        for game in iter(partial(chess.pgn.read_game, as_text()), None):
            board = game.board() if with_positions else None
            for node in game.mainline():
                if board is None:
                    rows.append((node.move.uci(), node.clock()))
                else:
                    board.push(node.move)
                    rows.append((node.move.uci(), node.clock(), board.fen()))
        return len(rows)

    database()  # This makes the games before any timing.
    columns = [*PLY_COLUMNS, "position"] if with_positions else PLY_COLUMNS
    return ours(per="ply", columns=columns), theirs


workload("table-clocks", "chess.pgn", 6)(partial(plies, with_positions=False))
workload("table-positions", "chess.pgn", 7)(partial(plies, with_positions=True))


def exported(source: Path, columns: list[str], workers: int) -> tuple[float, float]:
    """The seconds that the command takes, and the megabytes of its largest process."""
    per = "ply" if "ply" in columns else "game"
    flags = ["--per", per, "--columns", ",".join(columns), "--workers", str(workers)]
    command = [sys.executable, "-m", "plyboard", "export", source, f"{source}.parquet", *flags]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("the export failed")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def export_growth() -> Iterator[str]:
    """Whole runs of the command, to Parquet, less the time that it takes for one game."""
    games = 30 * database().count(b"[Event ")
    with tempfile.TemporaryDirectory() as folder:
        single, small, large = (Path(folder, f"{name}.pgn") for name in ("one", "small", "large"))
        single.write_text(generated_game(0))
        for path, copies in ((small, 30), (large, 300)):
            with path.open("wb") as file:
                file.writelines([database()] * copies)
        start_up = min(exported(single, PLY_COLUMNS, 1)[0] for _ in range(3))
        yield f"1 game: {start_up:.1f} s"
        for path, count in ((small, games), (large, 10 * games)):
            seconds, memory = exported(path, PLY_COLUMNS, 1)
            yield f"{count:,} games: {seconds - start_up:.1f} s more, and {memory:.0f} MB"
        by_two, _ = exported(large, PLY_COLUMNS, 2)
        yield f"two workers: {seconds / by_two:.2f}x in all, with a target of 1.6x"
        tags = list(next(plyboard.read(small)).tags)
        for what, taken in {
            "tags": exported(large, tags, 1)[0],
            "moves and clocks": seconds,
            "with positions": exported(large, [*PLY_COLUMNS, "position"], 1)[0],
        }.items():
            hours = (taken - start_up) / (10 * games) * GAMES_A_MONTH / 3600
            yield f"{GAMES_A_MONTH:,} games, {what}: {hours:.1f} core-hours"


REPORTS["table-export"] = export_growth
