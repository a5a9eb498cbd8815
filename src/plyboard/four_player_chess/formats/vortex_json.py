"""The JSON that Vortex Chess saves. It holds the last position, and how to take each move back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any

from plyboard.core import checks
from plyboard.errors import OptionError, ParseError
from plyboard.fairy_chess import moves, placement
from plyboard.fairy_chess.fen import castling_field
from plyboard.fairy_chess.layout import HOLE
from plyboard.four_player_chess import vortex
from plyboard.four_player_chess.game import FourPlayerChessGame
from plyboard.four_player_chess.position import FourPlayerChessPosition
from plyboard.four_player_chess.variants import SIDE, VORTEX
from plyboard.four_player_chess.vortex import FLAGS, TYPES, index, piece_code
from plyboard.game import Game, Ply, new, saves
from plyboard.game.game import timeline_of
from plyboard.rules.action import RESIGN

_SIDES = {VORTEX: SIDE, "4player": SIDE, "standard@v1": 8, "standard": 8}
_WINGS = ("kingside", "queenside")


def load(data: Mapping[str, Any]) -> Game[Any]:
    """The game of a save: four-player chess, or chess for `standard@v1`.

    The history is taken back to find the start, and then played under our rules.
    """
    with saves.reading("the Vortex save"):
        save = _Save(data)
        history = _listed("history", data.get("history") or [], saves.MAX_SAVED_PLIES)
        entries = [checks.mapping("each of history", entry) for entry in history]
        board = save.board.copy()
        for number, entry in reversed(list(enumerate(entries, 1))):
            with saves.reading(f"move {number}"):
                save.take_back(board, entry)
        game = save.new_game(board, save.first_state(entries))
    saves.replay(entries, lambda entry: save.play(game, entry))
    # Vortex clears a resigned player's pieces from the board of chess too.
    if entries and not (save.side != SIDE and _resigns(entries[-1])):
        with saves.reading("the Vortex save"):
            final = save.new_game(save.board, data)
        if (final.board, final.turn) != (game.board, game.turn):
            raise ParseError(
                "the Vortex save: its moves do not lead to its board, as after one of 4chess's "
                "faulty en passant captures; take out its history to load the board alone"
            )
    return game


def dump(game: FourPlayerChessGame, meta: Mapping[str, Any] | None) -> dict[str, Any]:
    """The save of a game."""
    position, plies = game.position, [ply for ply in game.history if ply.after is not ply.before]
    if position.variant != VORTEX:
        raise OptionError(f"Vortex plays {VORTEX}, not {position.variant}")
    hashes = [
        str(each.zobrist_hash())
        for each in (timeline_of(game).start, *(ply.after for ply in plies))
    ]
    state = _state(position)
    squares = [position._board[index(number)] for number in range(SIDE * SIDE)]
    return {
        "variant": VORTEX,
        "board": [piece_code(position._tables.men.get(code)) for code in squares],
        "validSquares": [int(code != HOLE) for code in squares],
        "activePlayers": [seat for seat, alive in enumerate(state.pop("playerStatus")) if alive],
        "enPassant": state.pop("epSquare"),
        **state,
        "positionCounts": [{"hash": key, "count": n} for key, n in Counter(hashes).items()],
        "history": list(map(_entry, plies, hashes[1:])),
        **({} if meta is None else {"meta": checks.mapping("meta", meta)}),
    }


class _Save:
    """A save's board, with the readers of its other parts."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.data = data
        self.side = _SIDES[checks.one_of("variant", data["variant"], _SIDES)]
        self.colours = "rbyg" if self.side == SIDE else "wb"
        size = self.side**2
        self.board = [self.code(code) for code in _listed("board", data["board"], size)]
        self.valid = _listed("validSquares", data.get("validSquares") or [1] * size, size)
        if len(self.board) != size or len(self.valid) != size:
            raise ParseError(f"board and validSquares need {size} squares each")

    def code(self, value: object) -> int:
        code = checks.whole_number("a piece's code", value, 0, 8 * len(self.colours) - 1)
        if code and code % 8 in (0, 7):
            raise ParseError(f"{code} is not the code of a piece")
        return code

    def square(self, value: object) -> int:
        return checks.whole_number("a square", value, 0, self.side**2 - 1)

    def seat(self, value: object) -> int:
        return checks.whole_number("a player", value, 0, len(self.colours) - 1)

    def take_back(self, board: list[int], entry: Mapping[str, Any]) -> None:
        """Undo one entry of the history on a board."""
        undo = checks.mapping("undo", entry.get("undo"))
        for each in _listed("eliminatedAtOnce", undo.get("eliminatedAtOnce") or [], len(board)):
            gone = checks.mapping("each of eliminatedAtOnce", each)
            board[self.square(gone.get("idx"))] = self.code(gone.get("piece"))
        if _resigns(entry):
            return
        packed = checks.whole_number("moveInt", entry.get("moveInt"), 1, 2**32 - 1)
        start, end, flag = (
            self.square(packed & 255),
            self.square(packed >> 8 & 255),
            packed >> 16 & 15,
        )
        piece, captured = board[end], self.code(undo.get("captured") or 0)
        board[start] = piece & ~7 | 1 if packed >> 20 else piece
        board[end] = 0 if flag == FLAGS["en-passant"][0] else captured
        if flag == FLAGS["en-passant"][0]:
            seat, pawn = self._passed_pawn(end)
            board[pawn] = 8 * seat + 1
        elif flag in (FLAGS["castle-king"][0], FLAGS["castle-queen"][0]):
            stride = (end - start) // 2
            corner = self.square(start + stride * (3 if flag == FLAGS["castle-king"][0] else 4))
            board[corner], board[start + stride] = board[start + stride], 0

    def first_state(self, entries: list[dict[str, Any]]) -> Mapping[str, Any]:
        """The turn, rights and counters at the start. A resignation records only the turn."""
        if not entries:
            return self.data
        undos = [entry["undo"] for entry in entries if entry["undo"].get("castling")]
        state = {**undos[0], "enPassant": undos[0].get("epSquare")} if undos else self.data
        turn = entries[0]["undo"].get("turn", entries[0].get("player"))
        return {**state, "turn": turn, "activePlayers": None}

    def new_game(self, board: list[int], state: Mapping[str, Any]) -> Game[Any]:
        """A game that starts from a board and the rest of a state."""
        count, side = len(self.colours), self.side
        active = state.get("activePlayers") or range(count)
        seats = set(map(self.seat, _listed("activePlayers", active, count)))
        symbols = [
            "X" if not valid else self._symbol(code) if code and code // 8 in seats else ""
            for code, valid in zip(board, self.valid, strict=True)
        ]
        ranks = placement.join(symbols, side, "," * (side == SIDE)).split("/")
        rows = _listed("castling", state.get("castling") or [], count)
        rights = [checks.mapping("castling", row).get(wing) for row in rows for wing in _WINGS]
        passed = state.get("enPassant")
        fields = (
            "/".join(reversed(ranks)),
            self.colours[self.seat(state.get("turn") or 0)],
            castling_field(rights, compact=side != SIDE),
            "-" if passed is None else vortex.square_name(self.square(passed), side),
            checks.whole_number("halfmoveClock", state.get("halfmoveClock") or 0, 0, 10**8),
            checks.whole_number("fullmoveNumber", state.get("fullmoveNumber") or 1, 1, 10**8),
        )
        fen = " ".join(map(str, fields))
        if side == SIDE:
            return FourPlayerChessGame(start=fen)
        return new("chess", start=fen, draw_rules=False)

    def play(self, game: Game[Any], entry: Mapping[str, Any]) -> None:
        """Make one entry of the history."""
        if _resigns(entry):
            game.resign(game.players[self.seat(entry.get("player"))])
        else:
            game.play(vortex.packed_text(entry["moveInt"], self.side))

    def _symbol(self, code: int) -> str:
        seat, letter = code // 8, TYPES[code % 8]
        if self.side == SIDE:
            return self.colours[seat] + letter
        return letter.lower() if seat else letter

    def _passed_pawn(self, target: int) -> tuple[int, int]:
        """The seat and the square of the pawn that has crossed a square of a third rank."""
        side, (rank, file) = self.side, divmod(target, self.side)
        if rank in (2, side - 3):
            return (0, target + side) if rank == 2 else (len(self.colours) // 2, target - side)
        if side == SIDE and file in (2, side - 3):
            return (1, target + 1) if file == 2 else (3, target - 1)
        raise ParseError(f"no pawn is taken en passant on {vortex.square_name(target, side)}")


def _listed(name: str, value: object, most: int) -> list[Any]:
    if len(members := checks.collection(name, value)) > most:
        raise ParseError(f"{name} has more than {most:,} members")
    return members


def _resigns(entry: Mapping[str, Any]) -> bool:
    return entry.get("san") == RESIGN


def _state(position: FourPlayerChessPosition) -> dict[str, Any]:
    rights = [rook is not None for rook in position._rights or (None,) * 8]
    return {
        "turn": position._seat,
        "castling": [dict(zip(_WINGS, rights[at : at + 2], strict=True)) for at in (0, 2, 4, 6)],
        "epSquare": next((index(target) for target, _ in position._passed), None),
        "playerStatus": list(map(position.is_alive, position.players)),
        "halfmoveClock": position.halfmove_clock,
        "fullmoveNumber": position.fullmove_number,
    }


def _entry(ply: Ply[FourPlayerChessPosition], key: str) -> dict[str, Any]:
    before, move, men = ply.before, ply.move, ply.before._tables.men
    moved = moves.played(before, move) if move else before._board
    vanished = [
        {"idx": index(square), "piece": piece_code(men[code])}
        for square, code in enumerate(moved)
        if code != ply.after._board[square]
    ]
    captured = [men[code] for code in moves.victims(before, move)] if move else []
    undo = _state(before) | {
        "captured": piece_code(captured[0]) if captured else 0,
        "eliminatedAtOnce": vanished or None,
    }
    entry = {"san": RESIGN, "player": before._seat_of(ply.player), "hash": key, "undo": undo}
    if not move:
        return entry
    details, names = ply.details, before._tables.layout.names
    made = {
        "from": names[move._start],
        "to": names[move._end],
        "piece": men[before._board[move._start]].letter.lower(),
        "captured": captured and captured[0].letter.lower(),
        "promotion": move.promotion and men[move._lands].letter.lower(),
        "flags": details.flags,
        "san": details.san,
        "color": before.turn[0],
        "eliminatedPlayers": list(map(before._seat_of, details.eliminated)),
    }
    made = {name: value for name, value in made.items() if value}
    return entry | {"moveInt": vortex.pack(before, move), "san": details.san, "move": made}
