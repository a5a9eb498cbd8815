"""Every parser as a function of bytes, with valid samples to mutate.

A target may raise our errors and nothing else. `fuzz.py` drives them with atheris, and the tests
with hypothesis.
"""

import contextlib
import io
import json
import random
from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple

import plyboard
from plyboard.apps.engines.gtp_server import GtpServer
from plyboard.apps.engines.uci_server import UciServer
from plyboard.apps.web import editor
from plyboard.apps.web.lobby import Lobby
from plyboard.core.json_text import parse_json
from plyboard.game.catalog import BUILT_IN


class Target(NamedTuple):
    run: Callable[[bytes], object]
    samples: Callable[[], list[str]]


def text(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


@cache
def played(name: str) -> list[plyboard.Game[Any]]:
    """A short random game of each variant that is quick to set up."""
    entry, games = plyboard.games()[name], []
    for options in [{"variant": variant} for variant in entry.variants] or [{}]:
        game, rng = (
            plyboard.new(name, **options, **{"seed": 1} if "seed" in entry.options else {}),
            random.Random(1),
        )
        if len(game.board) < 1000:
            for _ in range(24):
                if moves := game.legal_moves():
                    game.play(rng.choice(moves))
            games.append(game)
    return games


def use(game: plyboard.Game[Any]) -> None:
    """What was accepted must be a game that works, so here not even our errors may escape."""
    try:
        str(game)
        if moves := game.legal_moves():
            assert game.play(moves[0]).text
        assert plyboard.load(game.to_json()).position == game.position
    except plyboard.PlyboardError as error:
        raise AssertionError(f"an accepted game does not work: {error}") from error


def start(name: str, data: bytes) -> None:
    variant, _, position = text(data).partition("\n")
    use(plyboard.new(name, start=position, **{"variant": variant} if variant else {}))


def starts(name: str) -> list[str]:
    return [
        f"{game.options.get('variant', '')}\n{game.position.to_text()}" for game in played(name)
    ]


def move(name: str, data: bytes) -> None:
    if data:
        played(name)[data[0] % len(played(name))].copy().play(text(data[1:]))


def moves(name: str) -> list[str]:
    return [
        chr(number) + spelling
        for number, game in enumerate(played(name))
        for each in game.legal_moves()[:8]
        for spelling in (str(each), game.position.format_move(each))
    ]


NOTATIONS = {"shogi": ("usi", "japanese"), "xiangqi": ("wxf", "chinese", "iccs")}


def in_notation(variant: str, notation: str, data: bytes) -> None:
    """The data is a position, and a move on the next line."""
    position, _, spelling = text(data).partition("\n")
    game = plyboard.new("fairy_chess", variant=variant, start=position, notation=notation)
    game.play(spelling)
    use(game)


def texts_in(variant: str, notation: str) -> list[str]:
    game, rng = plyboard.new("fairy_chess", variant=variant, notation=notation), random.Random(1)
    texts = []
    for _ in range(40):
        if moves := game.legal_moves():
            texts.append(f"{game.fen()}\n{game.play(rng.choice(moves)).text}")
    return texts[::5]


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


def answered(host: plyboard.BoardHost, message: Any) -> dict[str, Any]:
    """A host's reply. It reports any exception as a refusal, which here is raised again."""
    reply = host.handle(message)
    assert reply.get("error", {}).get("reason") != "crash", reply["error"]
    return reply


def opened_file(data: bytes) -> None:
    lobby = Lobby()
    table = lobby.open(data, "upload")
    lobby.about(table)
    host = lobby.table(table["table"])
    first = answered(host, {"type": "show"})
    for entry in first["moves"][-2:]:
        answered(host, {"type": "show", "version": first["version"], "at": entry["at"]})


def pasted(data: bytes) -> None:
    editor.routes(Lobby())["/api/editor/identify"]({"text": text(data)})


def board_message(data: bytes) -> None:
    message = parse_json(data)
    (record,) = plyboard.read(io.StringIO("1. e4 e5 (1... c5) *"))
    for shown in (played("chess")[0].copy(), record):
        answered(plyboard.BoardHost(shown, seconds=0), message)


def board_messages() -> list[str]:
    common = {"version": 0, "at": None, "clicked": [], "prefix": "", "language": "ja"}
    messages = [
        {"type": "click", "from": "6|4", "coord": "4|4", "look": {"flipped": True}},
        {"type": "click", "clicked": ["6|4"], "coord": "3|4", "preview": True},
        {"type": "act", "action": {"action": "resign", "player": "white", "args": []}},
        {"type": "edit", "edit": "keep", "at": 1, "line": ["d7d5"]},
        {"type": "show", "study": {"line": ["e2e4"], "candidates": [["6|4", "4|4"]]}},
    ]
    return [json.dumps(common | message) for message in messages]


def engine(server: type[UciServer | GtpServer], data: bytes) -> None:
    server("random", io.StringIO()).run(
        line for line in text(data).splitlines() if "final" not in line
    )


def betza(data: bytes) -> None:
    use(plyboard.new("fairy_chess", variant=own_variant(text(data))))


def own_variant(moves: str) -> dict[str, Any]:
    pieces = {"C": {"name": "camel", "moves": moves}}
    return {
        "name": "own",
        "files": 5,
        "ranks": 5,
        "start": "2k1c/ppp2/5/2PPP/C1K2 w",
        "pieces": pieces,
    }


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
FOREIGN_SAVES = [
    {"start": "k7/8/8/8/8/8/8/KR6 w - - 0 1", "moves": ["b1b2"], "drawRules": {"halfMoves": 100}},
    {
        "variant": "international",
        "start": {"position": {"4|5": "w", "5|4": "b", "9|0": "B"}, "turn": "white"},
        "moves": [{"from": "4|5", "path": ["6|3"], "captured": ["5|4"]}],
        "drawRules": {"kingMoves": 50},
    },
    {
        "size": 9,
        "rules": "area",
        "komi": 7.5,
        "ko": "simple",
        "setup": {"2|6": "b"},
        "turn": "white",
        "moves": [{"type": "play", "coord": "4|4"}, {"type": "pass"}, {"type": "pass"}],
        "dead": ["4|4"],
    },
]


@cache
def saves() -> list[str]:
    own = [game.to_json() for entry in BUILT_IN for game in played(entry.name)]
    defined = plyboard.new("fairy_chess", variant=own_variant("C")).to_json()
    return [*own, defined, *map(json.dumps, FOREIGN_SAVES)]


@cache
def live_logs() -> list[str]:
    logs = []
    for entry in BUILT_IN:
        live = plyboard.LiveGame(played(entry.name)[0], clock="60+2")
        for now in range(3):
            live.play(live.turn, live.game().legal_moves()[0], now=now)
        live.offer(live.turn, "abort", now=4)
        live.tick(now=100)
        logs.append(live.to_json())
    return logs


TARGETS = {
    "live-log": Target(lambda data: plyboard.LiveGame.from_json(data).view(), live_logs),
    "clock": Target(
        lambda data: plyboard.LiveGame(played("chess")[0], clock=text(data)).start(now=0),
        lambda: ["300+3", "40/5400+30:20/600:1800+12d", "0.5+5x30", "1/86400"],
    ),
    "save": Target(lambda data: use(plyboard.load(data)), saves),
    "board": Target(plyboard.Board.from_json, lambda: [played("chess")[0].board.to_json()]),
    "any-record": Target(
        partial(records, None), lambda: [t for each in ANNOTATED.values() for t in each]
    ),
    "opened-file": Target(opened_file, lambda: [each[0] for each in ANNOTATED.values()]),
    "paste": Target(
        pasted,
        lambda: [
            "FEN: `4k3/8/8/8/8/8/8/R3K3 w Q - 0 1`",
            "position sfen 4k4/9/9/9/9/9/9/9/4K4 b G 1",
            "Position ID: 4HPwATDgc/ABMA\nMatch ID: QYkqASAAIAAA",
            "W:W32,K35:B28",
            "1. e4 e5 *",
        ],
    ),
    "board-message": Target(board_message, board_messages),
    "betza": Target(betza, lambda: ["N", "fmWfceF", "mRcpR", "ffNnAR4", "ifmnDvsW2"]),
    "backgammon-ids": Target(
        lambda data: use(plyboard.new("backgammon", start=text(data))),
        lambda: [
            "4HPwATDgc/ABMA:QYkqASAAIAAA",
            "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:7:10",
        ],
    ),
    "uci": Target(
        partial(engine, UciServer),
        lambda: [
            "uci\nsetoption name UCI_Chess960 value true\nposition startpos moves e2e4 0000\n"
            "go wtime 10 binc 1 movestogo 2 searchmoves d2d4\n"
            "position fen k7/8/8/8/8/8/8/K7 w - -\n"
            "go infinite\nstop"
        ],
    ),
    "gtp": Target(
        partial(engine, GtpServer),
        lambda: [
            "1 boardsize 9\nkomi 6.5\nplace_free_handicap 3\ntime_settings 1 2 3\nplay w a1\n"
            "genmove b\nundo\nclear_board\nset_free_handicap a1 b2\nshowboard"
        ],
    ),
}
for _entry in BUILT_IN:
    _name = _entry.name
    TARGETS[f"{_name}-start"] = Target(partial(start, _name), partial(starts, _name))
    TARGETS[f"{_name}-move"] = Target(partial(move, _name), partial(moves, _name))
    for _format in _entry.formats:
        _key = f"{_name}-{_format}" if _format in TARGETS else _format  # Two games have PGN.
        TARGETS[_key] = Target(partial(records, _format), partial(files, _name, _format))
for _variant, _notations in NOTATIONS.items():
    for _notation in _notations:
        TARGETS[_notation] = Target(
            partial(in_notation, _variant, _notation), partial(texts_in, _variant, _notation)
        )
