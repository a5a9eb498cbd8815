"""chess.com's FEN4: `turn-dead-kingside-queenside-points-halfmove-[{extras}-]board`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from plyboard.core import checks
from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.fairy_chess import fen, placement
from plyboard.fairy_chess.castling import STALE, find_rook, tidy
from plyboard.fairy_chess.state import Passed
from plyboard.four_player_chess.ledger import Ledger, Scoring
from plyboard.four_player_chess.variants import FFA, PLAYERS, start_text

if TYPE_CHECKING:
    from plyboard.core.base_board import BaseBoard
    from plyboard.fairy_chess.tables import Tables
    from plyboard.four_player_chess.position import FourPlayerChessPosition as Position

SHORT_NAMES = {"4PC": "modern", "4PCo": "classic", "4PCb": "by", "4PCn": "byg", "4PCrg": "rg"}
"""What chess.com writes in place of the FEN4 of each set-up."""

_TURNS = [player[0].upper() for player in PLAYERS]
_FLAGS = {"resigned": "resigned", "flagged": "flagged", "kingPaid": "paid"}
_KEY = re.compile(r"""\s*['"](\w+)['"]\s*:(.+)""", re.DOTALL)
_PARTS = re.compile(r"""'[^']*'|"[^"]*"|.""", re.DOTALL)


def parse(cls: type[Position], tables: Tables, text: str, scoring: Scoring) -> Position:
    """The position of a FEN4. A castling flag is dropped where the king or rook is not at home."""
    source = fen.checked_text(text)
    if source in SHORT_NAMES:
        source = start_text(FFA, SHORT_NAMES[source])
    try:
        head, brace, rest = source.partition("{")
        inside, _, tail = rest.rpartition("}")
        fields = "".join((head + tail.lstrip().removeprefix("-")).split()).split("-")
        if len(fields) != 7 or (brace and "}" not in rest):
            raise ParseError("it must read turn-dead-kingside-queenside-points-halfmove-board")
        if fields[0].upper() not in _TURNS:
            raise ParseError(f"the player to move is R, B, Y or G, not {brief(fields[0])}")
        extras = _extras(inside)
        board = _board(tables, fields[6])
        dead, kingside, queenside = map(_flags, ("dead", "kingside", "queenside"), fields[1:4])
        points = tuple(fen.number("points", each) for each in _four("points", fields[4]))
        passed = _passed(tables, board, extras.pop("enPassant", ",,,"))
        seats = {field: _flags(key, extras.pop(key, "0,0,0,0")) for key, field in _FLAGS.items()}
        ledger = Ledger(scoring, points, extras=tuple(extras.items()), **seats)
        clock = fen.number("the halfmove clock", fields[5])
        position = cls(
            tables, board, _TURNS.index(fields[0].upper()), "", (), passed, clock, 1, ledger
        )
        for seat in tables.seats:
            if seat in dead or ledger.has_quit(seat):
                walks = seat not in dead and tables.variant.name == FFA
                position = position._without(seat, spare_king=walks)
        rights = [
            None if seat not in granted else _rook(position, seat, granted is kingside)
            for seat in tables.seats
            for granted in (kingside, queenside)
        ]
        return fen.playable(position._with(rights=tidy(rights)))._with(number=1)
    except ParseError as error:
        raise ParseError(f"bad FEN4 {brief(text)}: {error}") from None


def write(position: Position) -> str:
    """The FEN4 of a position."""
    tables, ledger, names = position._tables, position._ledger, position._tables.layout.names
    rights = position._rights or (None,) * 8
    extras = {
        key: f"({_joined('true' if seat in seats else 'null' for seat in tables.seats)})"
        for key, field in _FLAGS.items()
        if (seats := getattr(ledger, field))
    }
    if position._passed:
        men = {tables.men[position._board[pawn]].seat: (at, pawn) for at, pawn in position._passed}
        pairs = (":".join(names[square] for square in men.get(seat, ())) for seat in tables.seats)
        extras["enPassant"] = f"({_joined(map(repr, pairs))})"
    listed = _joined(f"'{key}':{value}" for key, value in (*extras.items(), *ledger.extras))
    return "-".join([
        _TURNS[position._seat],
        _joined(int(not position._has_royal(seat)) for seat in tables.seats),
        _joined(int(rook is not None) for rook in rights[::2]),
        _joined(int(rook is not None) for rook in rights[1::2]),
        _joined(ledger.points),
        str(position.halfmove_clock),
        *([f"{{{listed}}}"] if listed else []),
        placement.write(tables, position._board, hole="x"),
    ])  # fmt: skip


def text_of_board(tables: Tables, board: BaseBoard[Any], turn: str) -> str:
    """The FEN4 of a board of items."""
    pieces = placement.write(tables, fen.board_of(tables, board), hole="x")
    letter = checks.one_of("turn", turn, PLAYERS)[0].upper()
    return f"{letter}-0,0,0,0-1,1,1,1-1,1,1,1-0,0,0,0-0-{pieces}"


def _board(tables: Tables, text: str) -> str:
    board = placement.read(tables, text, walls=True)
    if placement.read(tables, re.sub(r"\bx\b", "1", text), walls=True) != board:
        raise ParseError("an x lies outside the corners; only the usual board is supported")
    return board


def _rook(position: Position, seat: int, is_kingside: bool) -> int | None:
    if not position._has_royal(seat):
        return STALE
    return find_rook(position._tables, position._board, seat, is_kingside)


def _joined(values: Iterable[object]) -> str:
    return ",".join(map(str, values))


def _four(name: str, text: str) -> list[str]:
    values = [each.strip(" '\"") for each in text.strip("()[]").split(",")]
    if len(values) != len(PLAYERS):
        raise ParseError(f"{name} needs four values, and has {brief(text)}")
    return values


def _flags(name: str, text: str) -> frozenset[int]:
    """The seats whose flag is set."""
    values = _four(name, text)
    if not set(values) <= {"0", "1", "true", "false", "null", ""}:
        raise ParseError(f"{name} must be four flags, not {brief(text)}")
    return frozenset(seat for seat, value in enumerate(values) if value in ("1", "true"))


def _extras(text: str) -> dict[str, str]:
    """Each extra's text by its name. They are cut at the commas outside brackets and quotes."""
    entries: list[list[str]] = [[]]
    depth = 0
    for part in _PARTS.findall(text):
        depth += (part in "([{") - (part in ")]}")
        if part == "," and not depth:
            entries.append([])
        elif not part.isspace():
            entries[-1].append(part)
    matches = [_KEY.fullmatch("".join(entry)) for entry in entries if entry]
    if depth or not all(matches):
        raise ParseError(f"the extras must read {{'name':value,...}}, not {brief(text)}")
    return {match[1]: match[2] for match in matches if match}


def _passed(tables: Tables, board: str, text: str) -> Passed:
    """The entries whose pawn still stands where its double step ended."""
    found = []
    for seat, entry in enumerate(_four("enPassant", text)):
        if not entry:
            continue
        if not re.fullmatch(r"[a-n](1[0-4]|[1-9]):[a-n](1[0-4]|[1-9])", entry):
            raise ParseError(f"an enPassant entry is target:pawn, as in d3:d4, not {brief(entry)}")
        target, pawn = map(tables.layout.square, entry.split(":"))
        (file, rank), ahead = (tables.layout.seen_from(seat, at) for at in (target, pawn))
        if rank != 2 or ahead != (file, 3) or target in tables.layout.holes:
            raise ParseError(f"{entry} is no double step of {PLAYERS[seat]}")
        if board[pawn] == tables.armies[seat]["P"].code:
            found.append((target, pawn))
    return tuple(sorted(found))
