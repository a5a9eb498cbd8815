"""Reading the JSON that Vortex Chess saves: the last position, and how to take each move back.

`notation/vortex_data.py` writes it.
"""

from collections.abc import Mapping
from typing import Any

from plyboard.core import checks
from plyboard.core.run_length import EMPTY
from plyboard.errors import ParseError
from plyboard.fairy_chess.engine.castling import WINGS
from plyboard.fairy_chess.engine.placement import write_ranks
from plyboard.fairy_chess.notation.fen import castling_field
from plyboard.four_player_chess.game import FourPlayerChessGame
from plyboard.four_player_chess.notation import vortex
from plyboard.four_player_chess.notation.vortex import CODES_A_SEAT, FLAGS, LETTERS, TYPES
from plyboard.four_player_chess.variants import SIDE, VORTEX
from plyboard.game import Game, new, saves
from plyboard.rules.action import RESIGN

_CHESS_SIDE = 8
_SIDES = {VORTEX: SIDE, "4player": SIDE, "standard@v1": _CHESS_SIDE, "standard": _CHESS_SIDE}
_NO_PIECE = 0
_LARGEST_COUNTER = 10**8
_CROSSED_RANK = 2  # This is the rank that a double step crosses, counted from 0.
# By the flag of a castling move, how many squares from the king its rook started.
_ROOK_DISTANCES = {FLAGS["castle-king"].number: 3, FLAGS["castle-queen"].number: 4}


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
    # Vortex clears a resigned player's pieces from the board of chess too, and we do not.
    if entries and not (save.is_chess and _resigns(entries[-1])):
        with saves.reading("the Vortex save"):
            final = save.new_game(save.board, data)
        if (final.board, final.turn) != (game.board, game.turn):
            raise ParseError(
                "the Vortex save: its moves do not lead to its board, as after one of 4chess's "
                "faulty en passant captures; take out its history to load the board alone"
            )
    return game


class _Save:
    """A save's board, with the readers of its other parts. All numbers are Vortex's."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._data = data
        self._side = _SIDES[checks.one_of("variant", data["variant"], _SIDES)]
        self.is_chess = self._side == _CHESS_SIDE
        self._colours = "wb" if self.is_chess else "rbyg"
        size = self._side**2
        self.board = [self._code(code) for code in _listed("board", data["board"], size)]
        self._valid = _listed("validSquares", data.get("validSquares") or [1] * size, size)
        if len(self.board) != size or len(self._valid) != size:
            raise ParseError(f"board and validSquares need {size} squares each")

    def take_back(self, board: list[int], entry: Mapping[str, Any]) -> None:
        """Undo one entry of the history on a board."""
        undo = checks.mapping("undo", entry.get("undo"))
        for each in _listed("eliminatedAtOnce", undo.get("eliminatedAtOnce") or [], len(board)):
            gone = checks.mapping("each of eliminatedAtOnce", each)
            board[self._square(gone.get("idx"))] = self._code(gone.get("piece"))
        if _resigns(entry):
            return
        packed = checks.whole_number("moveInt", entry.get("moveInt"), 1, vortex.LARGEST_PACKED)
        move = vortex.unpack(packed)
        start, end = self._square(move.start), self._square(move.end)
        captured = self._code(undo.get("captured") or _NO_PIECE)
        board[start] = _pawn_code(board[end] // CODES_A_SEAT) if move.promotion else board[end]
        board[end] = captured
        if move.flag == FLAGS["en-passant"].number:
            seat, pawn = self._pawn_that_crossed(end)
            board[end], board[pawn] = _NO_PIECE, _pawn_code(seat)
        elif move.flag in _ROOK_DISTANCES:
            stride = (end - start) // 2
            corner = self._square(start + stride * _ROOK_DISTANCES[move.flag])
            beside = start + stride
            board[corner], board[beside] = board[beside], _NO_PIECE

    def first_state(self, entries: list[dict[str, Any]]) -> Mapping[str, Any]:
        """The turn, rights and counters at the start. A resignation records only the turn."""
        if not entries:
            return self._data
        undos = [entry["undo"] for entry in entries if entry["undo"].get("castling")]
        state = {**undos[0], "enPassant": undos[0].get("epSquare")} if undos else self._data
        turn = entries[0]["undo"].get("turn", entries[0].get("player"))
        return {**state, "turn": turn, "activePlayers": None}

    def new_game(self, board: list[int], state: Mapping[str, Any]) -> Game[Any]:
        """A game that starts from a board and the rest of a state."""
        count = len(self._colours)
        active = _listed("activePlayers", state.get("activePlayers") or range(count), count)
        placement = self._placement(board, set(map(self._seat, active)))
        by_seat = _listed("castling", state.get("castling") or [], count)
        held = [
            bool(checks.mapping("castling", row).get(wing)) for row in by_seat for wing in WINGS
        ]
        crossed = state.get("enPassant")
        clock, number = state.get("halfmoveClock") or 0, state.get("fullmoveNumber") or 1
        fields = (
            placement,
            self._colours[self._seat(state.get("turn") or 0)],
            castling_field(held, is_compact=self.is_chess),
            "-" if crossed is None else vortex.square_name(self._square(crossed), self._side),
            checks.whole_number("halfmoveClock", clock, 0, _LARGEST_COUNTER),
            checks.whole_number("fullmoveNumber", number, 1, _LARGEST_COUNTER),
        )
        fen = " ".join(map(str, fields))
        if self.is_chess:
            return new("chess", start=fen, draw_rules=False)
        return FourPlayerChessGame(start=fen)

    def play(self, game: Game[Any], entry: Mapping[str, Any]) -> None:
        """Make one entry of the history."""
        if _resigns(entry):
            game.resign(game.players[self._seat(entry.get("player"))])
        else:
            game.play(vortex.packed_text(entry["moveInt"], self._side))

    def _code(self, value: object) -> int:
        code = checks.whole_number(
            "a piece's code", value, 0, CODES_A_SEAT * len(self._colours) - 1
        )
        if code != _NO_PIECE and code % CODES_A_SEAT not in LETTERS:
            raise ParseError(f"{code} is not the code of a piece")
        return code

    def _square(self, value: object) -> int:
        return checks.whole_number("a square", value, 0, self._side**2 - 1)

    def _seat(self, value: object) -> int:
        return checks.whole_number("a player", value, 0, len(self._colours) - 1)

    def _placement(self, board: list[int], active: set[int]) -> str:
        """The first field of a FEN, which has only the pieces of the active seats."""
        symbols = [
            self._symbol(code, active) if is_valid else "X"
            for code, is_valid in zip(board, self._valid, strict=True)
        ]
        from_first_rank = write_ranks(symbols, self._side, "" if self.is_chess else ",")
        return "/".join(reversed(from_first_rank))

    def _symbol(self, code: int, active: set[int]) -> str:
        seat, piece_type = divmod(code, CODES_A_SEAT)
        if code == _NO_PIECE or seat not in active:
            return EMPTY
        colour, letter = self._colours[seat], LETTERS[piece_type]
        if self.is_chess:
            return letter if colour == "w" else letter.lower()
        return colour + letter

    def _pawn_that_crossed(self, crossed: int) -> tuple[int, int]:
        """The seat and the square of the pawn that has crossed a square of a third rank."""
        side, colours = self._side, self._colours
        rank, file = divmod(crossed, side)
        near, far = _CROSSED_RANK, side - 1 - _CROSSED_RANK
        if rank == near:
            return 0, crossed + side
        if rank == far:
            return colours.index("b" if self.is_chess else "y"), crossed - side
        if file == near and not self.is_chess:
            return colours.index("b"), crossed + 1
        if file == far and not self.is_chess:
            return colours.index("g"), crossed - 1
        raise ParseError(f"no pawn is taken en passant on {vortex.square_name(crossed, side)}")


def _pawn_code(seat: int) -> int:
    return CODES_A_SEAT * seat + TYPES["P"]


def _listed(name: str, value: object, most: int) -> list[Any]:
    members = checks.collection(name, value)
    if len(members) > most:
        raise ParseError(f"{name} has more than {most:,} members")
    return members


def _resigns(entry: Mapping[str, Any]) -> bool:
    return entry.get("san") == RESIGN
