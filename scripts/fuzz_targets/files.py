"""Files of records, the tables and books that are made of them, and their packing."""

import bz2
import contextlib
import gzip
import io
import lzma
import tempfile
import warnings
import zipfile
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any
from unittest import mock

import plyboard
from fuzz_targets.target import Target, played
from plyboard.game.catalog import BUILT_IN
from plyboard.records.compression import module_for

ANNOTATED = {
    "pgn": [
        '[A "b\\""]\n{c} 1. e4!? $1 (1. d4 {d} d5 (1... --)) e5 ; e\n2. Nf3 1-0',
        '[Result "*"]\n\n1. e4 {[%clk 0:03:00] [%eval #-2] [%cal Ge2e4] [%csl Rd4]} *\n',
    ],
    "kif": [
        "手合割：香落ち\n*a\n1 ３四歩(33) ( 0:02/00:00:02)+\n&b\n2 投了\n変化：1手\n1 ８四歩(83)\n",
        "後手の持駒：残り全部\n| ・ ・ ・ ・v玉 ・ ・ ・ ・|一\n"
        + "| ・ ・ ・ ・ ・ ・ ・ ・ ・|\n" * 8
        + "先手の持駒：金　歩十五\n1 ５二金打\n2 同　玉(51)\n",
    ],
    "csa": ["V2.2\nN+a\nP-11OU\nP+00KI\nP-00AL\n+\n+0012KI,T3\n'** 9\n%TORYO\n/\nPI\n-\n"],
    "epd": ['4k3/8/8/8/8/8/8/R3K3 w Q - bm Ra8+; id "a\\"b"; hmvc 3;'],
    "pdn": ['[GameType "20"]\n[FEN "W:W31-33,K46:B1,2"]\n1. 31-27 {c} (1. 32-28 1- 6) 01-07 2-0'],
    "sgf": [
        "(;SZ[9]CA[UTF-8]KM[650]HA[2]AB[aa:bb]C[\\]](;W[cc]WL[9]V[1]AR[aa:bb]LB[aa:x]TR[aa:cc];B[];AE[aa]PL[B])(;W[tt]TB[dd]))"
    ],
}
PLAIN_PGN = """[White "A"]
[WhiteElo "1500"]
[Date "2024.01.02"]
[TimeControl "180+2"]
[Result "0-1"]

1. f3 { [%eval -0.5] [%clk 0:03:00] } 1... e5 { [%clk 0:02:59.5] } 2. g4?? Qh4# 0-1

[Result "*"]

1. e4 d5 2. exd5 c5 3. dxc6 Nf6 4. cxb7 e6 5. bxa8=Q Be7 6. Nf3 O-O *
"""
NAME_TABLES = ["eco\tname\tpgn\nC20\tOpen Game\t1. e4 e5\n", 'Title\nname;pgn\n"A; b";1. d4\n']


def records(name: str | None, data: bytes) -> None:
    for record in plyboard.read(io.BytesIO(data), format=name):
        with contextlib.suppress(plyboard.PlyboardError):
            record.game()
            record.to_text()
            for node in record.root.walk():
                _ = node.position, node.clock, node.evaluation, node.remark, node.ply
                if node.arrows or node.marks:
                    node.svg()
            _ = record.status(), record.warnings


def files(game: str, name: str) -> list[str]:
    written = []
    for each in played(game):
        with contextlib.suppress(plyboard.PlyboardError):  # A format need not hold every variant.
            written.append(plyboard.Record.from_game(each, name).to_text())
    return written + ANNOTATED.get(name, [])


def comment_commands(data: bytes) -> None:
    records("pgn", b"1. e4 {" + data + b"} e5 *")


def sgf_markup(data: bytes) -> None:
    records("sgf", b"(;SZ[9];B[cc]" + data + b";W[dd])")


def tables(data: bytes) -> None:
    """Tables have a fast PGN reader of their own, which must agree with the general one."""
    with warnings.catch_warnings(action="ignore"):
        games = plyboard.tabulate(io.BytesIO(data), format="pgn")
        plies = plyboard.tabulate(io.BytesIO(data), format="pgn", per="ply")
    read = plyboard.read(io.BytesIO(data), format="pgn")
    for record, error in zip(read, games["error"], strict=True):
        if error is None:
            rows = zip(plies["game"], plies["position"], strict=True)
            positions = [position for number, position in rows if number == record.number]
            with contextlib.suppress(plyboard.PlyboardError):
                history = record.game().history
                assert positions == [ply.after.to_text() for ply in history if not ply.action]


def book(suffix: str, data: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        path = Path(folder, f"book{suffix}")
        path.write_bytes(data)
        opened, game = plyboard.Book(path), plyboard.new("chess")
        for _ in range(4):
            if entries := opened.moves(game):
                assert game.is_legal(entries[0].move)
                game.play(entries[0].move)
        opened.name(game)


def polyglot_books() -> list[bytes]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "book.bin")
        plyboard.Book(io.StringIO(PLAIN_PGN)).write(path)
        return [path.read_bytes()]


def packed_files() -> list[bytes]:
    data, archive = PLAIN_PGN.encode(), io.BytesIO()
    with zipfile.ZipFile(archive, "w") as members:
        members.writestr(zipfile.ZipInfo("a.pgn"), data, zipfile.ZIP_DEFLATED)
        members.writestr(zipfile.ZipInfo("b/c.sgf"), "(;SZ[9];B[cc])")
    packed = [archive.getvalue(), gzip.compress(data, mtime=0), bz2.compress(data)]
    packed.append(lzma.compress(data, preset=0))
    with contextlib.suppress(ModuleNotFoundError):  # Before Python 3.14, it needs an extra.
        packed.append(module_for("zstd").compress(data))
    return packed


class OwnGame(plyboard.chess.ChessGame):
    name = "own_game"


class OwnFormat(plyboard.TextFormat[Any]):
    """A user's format that checks nothing: a line for each tag, and then one of moves."""

    name = "own"

    def parse(self, text: str) -> tuple[OwnGame, dict[str, str]]:
        tags, game = dict(line.split(": ") for line in text.split("\n")), OwnGame()
        for move in tags.pop("Moves").split():
            game.play(move)
        return game, tags

    def dump(self, game: OwnGame, tags: Mapping[str, str]) -> str:
        moves = " ".join(ply.text for ply in game.history)
        return "".join(f"{name}: {value}\n" for name, value in {**tags, "Moves": moves}.items())

    def starts_game(self, line: str, previous: str) -> bool:
        return previous.startswith("Moves:")


def own_format(data: bytes) -> None:
    with mock.patch("plyboard.game.registry._entries", plyboard.games()):  # To unregister it.
        plyboard.register(OwnGame, formats=[OwnFormat()])
        records("own", data)


TARGETS = {
    "any-record": Target(
        partial(records, None), lambda: [t for each in ANNOTATED.values() for t in each]
    ),
    "comment-commands": Target(
        comment_commands,
        lambda: [
            "[%clk 1:02:03.4] [%emt 0:00:07] [%eval -1.25,20] text",
            "[%eval #3] [%cal Ge2e4,Rd7d5] [%csl Yd4,Bh8] [%clock w0:01:00]",
        ],
    ),
    "sgf-markup": Target(
        sgf_markup,
        lambda: [
            "BL[12.5]OB[3]V[-2.5]BM[2]TE[1]DO[]IT[]C[a\\]b]",
            "AR[aa:bb]LN[aa:cc]LB[aa:x][bb:12]TR[aa:cc]SQ[dd]CR[ee]MA[ff]SL[gg]",
        ],
    ),
    "tables": Target(tables, lambda: [PLAIN_PGN]),
    "polyglot": Target(partial(book, ".bin"), polyglot_books),
    "opening-names": Target(partial(book, ".tsv"), lambda: NAME_TABLES),
    "packed": Target(partial(records, None), packed_files),
    "own-format": Target(own_format, lambda: ["White: Ada\nMoves: e4 e5\n\nMoves: d4\n"]),
}
for _entry in BUILT_IN:
    for _format in _entry.formats:
        _key = f"{_entry.name}-{_format}" if _format in TARGETS else _format  # Two games have PGN.
        TARGETS[_key] = Target(partial(records, _format), partial(files, _entry.name, _format))
