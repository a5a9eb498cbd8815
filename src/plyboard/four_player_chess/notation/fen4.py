"""chess.com's FEN4: `turn-dead-kingside-queenside-points-halfmove-[{extras}-]board`."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from plyboard.core import checks
from plyboard.core.base_board import BaseBoard
from plyboard.core.checks import brief
from plyboard.core.run_length import read_rank
from plyboard.errors import ParseError
from plyboard.fairy_chess.engine.castling import as_rights, rooks_of
from plyboard.fairy_chess.engine.elimination import eliminate, remove_army
from plyboard.fairy_chess.engine.state import DoubleStep, has_royal, man_on
from plyboard.fairy_chess.notation import fen
from plyboard.fairy_chess.notation.playable import check_playable
from plyboard.four_player_chess.engine.referees import referee_of
from plyboard.four_player_chess.engine.state import Ledger, State
from plyboard.four_player_chess.engine.tables import Tables
from plyboard.four_player_chess.variants import FFA, PLAYERS, Scoring, first_turn_fen4, start_text

SHORT_NAMES = {"4PC": "modern", "4PCo": "classic", "4PCb": "by", "4PCn": "byg", "4PCrg": "rg"}
"""What chess.com writes in place of the FEN4 of each set-up."""

_FORM = "turn-dead-kingside-queenside-points-halfmove-board"
_TURNS = [player[0].upper() for player in PLAYERS]
_CORNER = "x"  # A capital X is a wall, which may stand anywhere.
_EXTRA = re.compile(r"""\s*['"](?P<name>\w+)['"]\s*:(?P<value>.+)""", re.DOTALL)
_QUOTED_OR_CHARACTER = re.compile(r"""'[^']*'|"[^"]*"|.""", re.DOTALL)
_SQUARE = "[a-n](?:1[0-4]|[1-9])"
_CROSSED_RANK = 2  # This is the rank that a double step crosses, counted from 0.


def parse(tables: Tables, text: str, scoring: Scoring) -> State:
    """The state of a FEN4. A castling flag is dropped where the king or rook is not at home."""
    source = fen.checked_text(text)
    if source in SHORT_NAMES:
        source = start_text(FFA, SHORT_NAMES[source])
    try:
        state = _read(tables, source, scoring)
        check_playable(state)
    except ParseError as error:
        raise ParseError(f"bad FEN4 {brief(text)}: {error}") from None
    # A FEN4 has no move number, so it starts at 1 even where eliminations have passed the turn on.
    return replace(referee_of(state).settled(state), fullmove_number=1)


def write(state: State) -> str:
    """The FEN4 of a state."""
    seats = state.tables.seats
    rooks = [rooks_of(state.castling, seat) for seat in seats]
    fields = [
        _TURNS[state.seat],
        _joined(int(not has_royal(state, seat)) for seat in seats),
        _joined(int(kingside is not None) for kingside, _ in rooks),
        _joined(int(queenside is not None) for _, queenside in rooks),
        _joined(state.ledger.points),
        str(state.halfmove_clock),
    ]
    if extras := _extras_of(state):
        fields.append("{" + _joined(f"'{name}':{value}" for name, value in extras.items()) + "}")
    return "-".join([*fields, state.tables.placement.write(state.board, hole=_CORNER)])


def of_board(tables: Tables, board: BaseBoard[Any], turn: str) -> str:
    """The FEN4 of a board of items."""
    pieces = tables.placement.write(fen.engine_board(tables, board), hole=_CORNER)
    seat = PLAYERS.index(checks.one_of("turn", turn, PLAYERS))
    return first_turn_fen4(_TURNS[seat], pieces)


def _read(tables: Tables, source: str, scoring: Scoring) -> State:
    """The state as the text gives it, before the referee has seen it."""
    fields, extras_text = _split(source)
    turn, dead, kingside, queenside, points, clock, placement = fields
    if turn.upper() not in _TURNS:
        raise ParseError(f"the player to move is R, B, Y or G, not {brief(turn)}")
    extras = _read_extras(extras_text)
    board = _read_board(tables, placement)
    dead_seats = _read_flags("dead", dead)
    with_kingside = _read_flags("kingside", kingside)
    with_queenside = _read_flags("queenside", queenside)
    en_passant = _read_en_passant(tables, board, extras.pop("enPassant", ",,,"))
    state = State(
        tables=tables,
        board=board,
        seat=_TURNS.index(turn.upper()),
        hands="",
        castling=(),
        en_passant=en_passant,
        ledger=_read_ledger(scoring, points, extras),
        halfmove_clock=fen.read_number("the halfmove clock", clock),
        fullmove_number=1,
    )
    for seat in tables.seats:
        has_quit = state.ledger.has_quit(seat)
        if seat in dead_seats or (has_quit and state.variant != FFA):
            state = eliminate(state, seat)
        elif has_quit:
            state = remove_army(state, seat, spare_king=True)
    rooks = [
        fen.granted_rooks(
            tables, state.board, seat, (seat in with_kingside, seat in with_queenside)
        )
        for seat in tables.seats
    ]
    return replace(state, castling=as_rights(rooks))


def _split(source: str) -> tuple[list[str], str]:
    """The seven plain fields without their white space, and the text between the braces."""
    head, brace, rest = source.partition("{")
    extras, _, tail = rest.rpartition("}")
    plain = head + tail.lstrip().removeprefix("-")
    fields = "".join(plain.split()).split("-")
    if len(fields) != len(_FORM.split("-")) or (brace and "}" not in rest):
        raise ParseError(f"it must read {_FORM}")
    return fields, extras


def _read_board(tables: Tables, text: str) -> str:
    board = tables.placement.read(text, walls=True)
    symbols = [symbol for rank in text.split("/") for symbol in read_rank(rank, ",")]
    corners = {square for square, symbol in enumerate(symbols) if symbol == _CORNER}
    if not corners <= tables.layout.holes:
        raise ParseError("an x lies outside the corners; only the usual board is supported")
    return board


def _read_ledger(scoring: Scoring, points: str, extras: dict[str, str]) -> Ledger:
    """The ledger, which keeps as they are the extras that it does not know."""
    unknown = dict(extras)
    totals = tuple(fen.read_number("points", each) for each in _read_four("points", points))
    resigned, flagged, paid = (
        _read_flags(name, unknown.pop(name, ",,,")) for name in ("resigned", "flagged", "kingPaid")
    )
    return Ledger(scoring, totals, resigned, flagged, paid, extras=tuple(unknown.items()))


def _read_four(name: str, text: str) -> list[str]:
    """A value for each seat, without brackets and quotes."""
    values = [each.strip(" '\"") for each in text.strip("()[]").split(",")]
    if len(values) != len(PLAYERS):
        raise ParseError(f"{name} needs four values, and has {brief(text)}")
    return values


def _read_flags(name: str, text: str) -> frozenset[int]:
    """The seats whose flag is set."""
    values = _read_four(name, text)
    if not set(values) <= {"0", "1", "true", "false", "null", ""}:
        raise ParseError(f"{name} must be four flags, not {brief(text)}")
    return frozenset(seat for seat, value in enumerate(values) if value in ("1", "true"))


def _read_extras(text: str) -> dict[str, str]:
    """Each extra's text by its name. They are cut at the commas outside brackets and quotes."""
    entries: list[list[str]] = [[]]
    depth = 0
    for part in _QUOTED_OR_CHARACTER.findall(text):
        if part in ("(", "[", "{"):
            depth += 1
        elif part in (")", "]", "}"):
            depth -= 1
        if part == "," and depth == 0:
            entries.append([])
        elif not part.isspace():
            entries[-1].append(part)
    matches = [_EXTRA.fullmatch("".join(entry)) for entry in entries if entry]
    if depth != 0 or not all(matches):
        raise ParseError(f"the extras must read {{'name':value,...}}, not {brief(text)}")
    return {match["name"]: match["value"] for match in matches if match}


def _read_en_passant(tables: Tables, board: str, text: str) -> tuple[DoubleStep, ...]:
    """The entries whose pawn still stands where its double step ended."""
    layout, found = tables.layout, []
    for seat, entry in enumerate(_read_four("enPassant", text)):
        if not entry:
            continue
        if not re.fullmatch(f"{_SQUARE}:{_SQUARE}", entry):
            raise ParseError(f"an enPassant entry is target:pawn, as in d3:d4, not {brief(entry)}")
        crossed, pawn = map(layout.square, entry.split(":"))
        file, rank = layout.seen_from(tables.sides[seat], crossed)
        is_just_ahead = layout.seen_from(tables.sides[seat], pawn) == (file, rank + 1)
        if rank != _CROSSED_RANK or not is_just_ahead or crossed in layout.holes:
            raise ParseError(f"{entry} is no double step of {PLAYERS[seat]}")
        if board[pawn] == tables.armies[seat]["P"].code:
            found.append(DoubleStep(crossed, pawn))
    return tuple(sorted(found))


def _extras_of(state: State) -> dict[str, str]:
    """The text of each extra that has something to say, by its name."""
    ledger, seats, names = state.ledger, state.tables.seats, state.tables.layout.names
    flags = {"resigned": ledger.resigned, "flagged": ledger.flagged, "kingPaid": ledger.paid}
    extras = {
        name: f"({_joined('true' if seat in holders else 'null' for seat in seats)})"
        for name, holders in flags.items()
        if holders
    }
    if state.en_passant:
        entries = ["" for _ in seats]
        for crossed, pawn in state.en_passant:
            entries[man_on(state, pawn).seat] = f"{names[crossed]}:{names[pawn]}"
        extras["enPassant"] = f"({_joined(map(repr, entries))})"
    return extras | dict(ledger.extras)


def _joined(values: Iterable[object]) -> str:
    return ",".join(map(str, values))
