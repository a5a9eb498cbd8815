"""States and moves as the JSON data of Vortex Chess. `formats/vortex_json.py` reads it back."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from plyboard.fairy_chess.engine.castling import WINGS, rooks_of
from plyboard.fairy_chess.engine.layout import HOLE
from plyboard.fairy_chess.engine.making import board_after, victims
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.state import has_royal, man_on
from plyboard.four_player_chess.engine.state import State, living
from plyboard.four_player_chess.notation.details import details
from plyboard.four_player_chess.notation.vortex import index, pack, piece_code, zobrist_hash
from plyboard.four_player_chess.variants import PLAYERS, SIDE, VORTEX
from plyboard.rules.action import RESIGN


class Turn(NamedTuple):
    """A player's move, or with no move their resignation, and the state that it led to."""

    seat: int
    move: FairyChessMove | None
    after: State


def game_data(start: State, turns: Sequence[Turn]) -> dict[str, Any]:
    """The save of a game: its last state, and for each turn how to take it back."""
    state, history = start, []
    for turn in turns:
        history.append(_history_entry(state, turn))
        state = turn.after
    hashes = Counter([str(zobrist_hash(start)), *(entry["hash"] for entry in history)])
    codes = [state.board[index(number)] for number in range(SIDE * SIDE)]
    return {
        "variant": VORTEX,
        "board": [piece_code(state.tables.men.get(code)) for code in codes],
        "validSquares": [int(code != HOLE) for code in codes],
        "activePlayers": list(living(state)),
        "enPassant": _en_passant(state),
        "turn": state.seat,
        "castling": _castling(state),
        "halfmoveClock": state.halfmove_clock,
        "fullmoveNumber": state.fullmove_number,
        "positionCounts": [{"hash": key, "count": count} for key, count in hashes.items()],
        "history": history,
    }


def _history_entry(before: State, turn: Turn) -> dict[str, Any]:
    entry = {
        "san": RESIGN,
        "player": turn.seat,
        "hash": str(zobrist_hash(turn.after)),
        "undo": _undo(before, turn),
    }
    if turn.move is None:
        return entry
    move = _move(before, turn.move)
    return entry | {"san": move["san"], "moveInt": pack(before, turn.move), "move": move}


def _undo(before: State, turn: Turn) -> dict[str, Any]:
    """What Vortex needs to take a turn back, with the pieces of those whom it put out."""
    men = before.tables.men
    board = board_after(before, turn.move) if turn.move else before.board
    vanished = [
        {"idx": index(square), "piece": piece_code(men[code])}
        for square, code in enumerate(board)
        if code != turn.after.board[square]
    ]
    captured = victims(before, turn.move) if turn.move else []
    return {
        "turn": before.seat,
        "castling": _castling(before),
        "epSquare": _en_passant(before),
        "playerStatus": [has_royal(before, seat) for seat in before.tables.seats],
        "halfmoveClock": before.halfmove_clock,
        "fullmoveNumber": before.fullmove_number,
        "captured": piece_code(captured[0] if captured else None),
        "eliminatedAtOnce": vanished or None,
    }


def _move(state: State, move: FairyChessMove) -> dict[str, Any]:
    """A move in words. What does not apply to it is left out."""
    names, made, captured = state.tables.layout.names, details(state, move), victims(state, move)
    fields = {
        "from": names[move.start],
        "to": names[move.end],
        "piece": man_on(state, move.start).letter.lower(),
        "captured": captured[0].letter.lower() if captured else None,
        "promotion": state.tables.men[move.lands].letter.lower() if move.promotion else None,
        "flags": made.flags,
        "san": made.san,
        "color": state.turn[0],
        "eliminatedPlayers": [PLAYERS.index(player) for player in made.eliminated],
    }
    return {name: value for name, value in fields.items() if value}


def _castling(state: State) -> list[dict[str, bool]]:
    by_seat = (rooks_of(state.castling, seat) for seat in state.tables.seats)
    return [
        {wing: rook is not None for wing, rook in zip(WINGS, rooks, strict=True)}
        for rooks in by_seat
    ]


def _en_passant(state: State) -> int | None:
    return index(state.en_passant[0].crossed) if state.en_passant else None
