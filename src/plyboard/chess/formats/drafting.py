"""Setting up a chess position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from plyboard.chess.engine.squares import FILES, RANKS, from_square
from plyboard.chess.engine.state import OPPONENT, PLAYERS
from plyboard.chess.notation import fen
from plyboard.chess.position import ChessPosition
from plyboard.core import FrozenBoard, Item, run_length, to_coord
from plyboard.drawing import Grid, Look, checkered, chessman, describe_board
from plyboard.errors import ParseError
from plyboard.game.drafts import Draft, Drafter, Field, Value, key_of

_NAMES = ("king", "queen", "rook", "bishop", "knight", "pawn")
_PIECES = {fen.letter(Item(name, owner)): Item(name, owner) for owner in PLAYERS for name in _NAMES}
_RIGHTS = {
    "K": ("kingside", "white"),
    "Q": ("queenside", "white"),
    "k": ("kingside", "black"),
    "q": ("queenside", "black"),
}
_HOME_RANKS = {"white": "1", "black": "8"}
_FIELDS_AFTER_THE_BOARD = ("w", "-", "-", "0", "1")
_SIDE = 8


class ChessDrafter(Drafter[ChessPosition]):
    """In Chess960, a right to castle is that of the outer rook on its wing."""

    notation = "FEN"
    kept_options = ("variant",)

    def pieces(self) -> Sequence[Item]:
        return tuple(_PIECES.values())

    def draft(self) -> Draft:
        return self.sketch(self.text())

    def sketch(self, text: str) -> Draft:
        placement, *given = text.split() or [""]
        turn, rights, passed, clock, number, *_ = *given, *_FIELDS_AFTER_THE_BOARD[len(given) :]
        if turn.lower() not in ("w", "b") or not set(rights) <= set("-KQkqABCDEFGHabcdefgh"):
            raise ParseError("the board is followed by w or b, and then by the rights to castle")
        pieces = dict(_read_pieces(placement))
        values: dict[str, Value] = {_key_of_right(char, pieces): True for char in rights.strip("-")}
        values["en-passant"] = passed.strip("-")
        for name, count in (("halfmove-clock", clock), ("move-number", number)):
            with suppress(ValueError):
                values[name] = int(count)
        return Draft(pieces, "white" if turn.lower() == "w" else "black", values)

    def fields(self, draft: Draft) -> Sequence[Field]:
        passed = tuple(_en_passant_squares(draft))
        return (
            *(
                Field(wing, False, player, is_open=self._could_castle(draft, wing, player))
                for wing, player in _RIGHTS.values()
            ),
            Field("en-passant", "", choices=("", *passed), is_open=bool(passed)),
            Field("halfmove-clock", 0),
            Field("move-number", 1, least=1),
        )

    def write(self, draft: Draft) -> str:
        rows = _board_of(draft).to_rows(lambda item, _: fen.letter(item) if item else ".")
        ranks = ([run_length.EMPTY if cell == "." else cell for cell in row] for row in rows)
        fields = (
            "/".join(map(run_length.write_rank, ranks)),
            draft.turn[0],
            "".join(char for char, right in _RIGHTS.items() if draft.count(*right)) or "-",
            draft.choice("en-passant") or "-",
            draft.count("halfmove-clock"),
            draft.count("move-number"),
        )
        return " ".join(map(str, fields))

    def draw(self, draft: Draft, look: Look) -> str:
        board = _board_of(draft)
        grid = Grid(board, look, to_coord=from_square)
        grid.squares(checkered)
        grid.label(FILES, RANKS)
        for coord, item in board.items():
            grid.place(coord, chessman(grid, item.name, str(item.owner)))
        return grid.svg(describe_board(board))

    def _could_castle(self, draft: Draft, wing: str, player: str) -> bool:
        """Whether the king and a rook stand where they may not have moved yet."""
        kings, rooks = (_files_at_home(draft, Item(name, player)) for name in ("king", "rook"))
        if self.position.variant == "standard":
            return kings == ["e"] and ("h" if wing == "kingside" else "a") in rooks
        return len(kings) == 1 and any((rook > kings[0]) == (wing == "kingside") for rook in rooks)


def _board_of(draft: Draft) -> FrozenBoard[Item]:
    return FrozenBoard(_SIDE, _SIDE, items=draft.pieces)


def _read_pieces(placement: str) -> Iterator[tuple[str, Item]]:
    ranks = [run_length.read_rank(rank) for rank in placement.split("/")]
    is_square = [len(rank) for rank in ranks] == [_SIDE] * _SIDE
    if not (is_square and set().union(*ranks) <= {*_PIECES, run_length.EMPTY}):
        raise ParseError("a board has eight ranks of eight squares")
    for row, rank in enumerate(ranks):
        for col, symbol in enumerate(rank):
            if symbol in _PIECES:
                yield to_coord(row, col), _PIECES[symbol]


def _files_at_home(draft: Draft, piece: Item) -> list[str]:
    rank = _HOME_RANKS[str(piece.owner)]
    return [file for file in FILES if draft.pieces.get(from_square(file + rank)) == piece]


def _key_of_right(char: str, pieces: dict[str, Item]) -> str:
    """The field of a right that a FEN gives by its wing, or by its rook's file."""
    if char in _RIGHTS:
        return key_of(*_RIGHTS[char])
    player = "white" if char.isupper() else "black"
    kings = _files_at_home(Draft(pieces, player), Item("king", player))
    return key_of("kingside" if [char.lower()] > kings else "queenside", player)


def _en_passant_squares(draft: Draft) -> Iterator[str]:
    """The squares that a pawn may just have crossed, with a pawn of the mover's beside it."""
    start, crossed, end = "765" if draft.turn == "white" else "234"
    on_rank = [draft.pieces.get(from_square(file + end)) for file in FILES]
    for col, file in enumerate(FILES):
        is_clear = all(from_square(file + rank) not in draft.pieces for rank in (start, crossed))
        has_taker = Item("pawn", draft.turn) in on_rank[max(col - 1, 0) : col + 2]
        if on_rank[col] == Item("pawn", OPPONENT[draft.turn]) and is_clear and has_taker:
            yield file + crossed
