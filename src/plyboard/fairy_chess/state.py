"""What a position holds, and how a move or an elimination changes it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Final, Self

from plyboard.fairy_chess import moves
from plyboard.fairy_chess.castling import STALE, Rights, tidy
from plyboard.fairy_chess.layout import EMPTY, turned
from plyboard.fairy_chess.move import HAND, FairyChessMove

if TYPE_CHECKING:
    from plyboard.fairy_chess.tables import Tables

Passed = tuple[tuple[int, int], ...]
"""For each pawn that may be taken en passant, the square that it crossed and its own."""

_FIELDS = ("tables", "board", "seat", "hands", "rights", "passed", "clock", "number", "tally")


class State:
    """The data of a position. A player is in the game while a royal piece of theirs is."""

    __slots__ = (
        "_board",
        "_hands",
        "_moves",
        "_passed",
        "_rights",
        "_seat",
        "_tables",
        "_tally",
        "fullmove_number",
        "halfmove_clock",
    )

    def __init__(
        self,
        tables: Tables,
        board: str,
        seat: int,
        hands: str,
        rights: Rights,
        passed: Passed,
        clock: int,
        number: int,
        tally: Any,
        /,
    ) -> None:
        self._tables: Final = tables
        self._board: Final = board
        self._seat: Final = seat
        self._hands: Final = hands  # The codes of the pieces in all hands, sorted.
        self._rights: Final = rights
        self._passed: Final = passed
        self.halfmove_clock: Final = clock
        self.fullmove_number: Final = number
        self._tally: Final = tally  # What only some games keep: Makruk's limit, or points.
        self._moves: tuple[FairyChessMove, ...] | None = None

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, type(self))
            and self._fields()[1:] == other._fields()[1:]
            and (self._tables is other._tables or self._tables.variant == other._tables.variant)
        )

    def __hash__(self) -> int:
        return hash((self._board, self._seat, self._hands))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._fields()

    def _fields(self) -> tuple[Any, ...]:
        return (
            self._tables, self._board, self._seat, self._hands, self._rights, self._passed,
            self.halfmove_clock, self.fullmove_number, self._tally,
        )  # fmt: skip

    def _with(self, **changes: Any) -> Self:
        """A copy with some of `_FIELDS` changed."""
        fields: Iterable[Any] = map(changes.get, _FIELDS, self._fields())
        return type(self)(*fields)

    def _moved(self, move: FairyChessMove) -> Self:
        """The state after a legal move, before anyone is eliminated."""
        tables, before, seat = self._tables, self._board, self._seat
        board, start, end = moves.played(self, move), move._start, move._end
        man = tables.men[move._lands if start == HAND else before[start]]
        captured = board.count(EMPTY) > before.count(EMPTY)
        hands, rights = self._hands, self._rights
        if start == HAND:
            hands = hands.replace(man.code, "", 1)
        elif captured and tables.variant.drops:
            taken = [tables.men[code] for code in moves.victims(self, move)]
            won = [each.letter.lstrip("+") for each in taken if not each.piece.royal]
            hands = "".join(sorted([*hands, *(tables.armies[seat][key].code for key in won)]))
        if rights and (start in rights or end in rights or man.piece.royal):
            rights = tidy([
                None if rook in (start, end) or (man.piece.royal and at // 2 == seat) else rook
                for at, rook in enumerate(rights)
            ])  # fmt: skip
        passed = self._still_passed(board) if tables.lingers else ()
        if man.is_pawn and not (captured or move.promotion):
            passed = tuple(sorted((*passed, *self._double_step(board, start, end))))
        after = self._next_seat(board) if tables.many else 1 - seat
        clock = 0 if captured or man.is_pawn else self.halfmove_clock + 1
        number = self.fullmove_number + (after <= seat)
        return type(self)(tables, board, after, hands, rights, passed, clock, number, self._tally)

    def _double_step(self, board: str, start: int, end: int) -> Passed:
        """The chance of en passant that a pawn's move gives. Of two players, only a real one."""
        tables = self._tables
        down, across = turned(tables.sides[self._seat], 0, 1)
        target = start + down * tables.layout.files + across
        if start == HAND or 2 * target != start + end or board[target] != EMPTY:
            return ()
        if tables.many or can_take_passing(tables, board, 1 - self._seat, target):
            return ((target, end),)
        return ()

    def _still_passed(self, board: str) -> Passed:
        """The other players' pawns that stay open to en passant once the mover's turn is over."""
        before, own = self._board, self._tables.own[self._seat]
        return tuple(e for e in self._passed if board[e[1]] == before[e[1]] not in own)

    def _has_royal(self, seat: int, board: str | None = None) -> bool:
        return any(map((board or self._board).__contains__, self._tables.royals[seat]))

    def _next_seat(self, board: str) -> int:
        count = len(self._tables.seats)
        later = (seat % count for seat in range(self._seat + 1, self._seat + count))
        return next((seat for seat in later if self._has_royal(seat, board)), self._seat)

    def _turn_passed(self) -> Self:
        seat = self._next_seat(self._board)
        passed = self._still_passed(self._board)
        number = self.fullmove_number + (seat <= self._seat)
        return self._with(seat=seat, passed=passed, number=number)

    def _without(self, seat: int, *, spare_king: bool = False) -> Self:
        """The state once a player's pieces have vanished, or died where the variant keeps them."""
        tables = self._tables
        fates = {
            ord(man.code): tables.corpses[seat][letter].code if tables.corpses else EMPTY
            for letter, man in tables.armies[seat].items()
            if not (spare_king and man.piece.royal)
        }
        board = self._board.translate(fates)
        passed = tuple(each for each in self._passed if board[each[1]] == self._board[each[1]])
        if spare_king:
            return self._with(board=board, passed=passed)
        rights = tuple(
            STALE if at // 2 == seat and rook is not None else rook
            for at, rook in enumerate(self._rights)
        )
        after = self._with(board=board, passed=passed, rights=rights)
        return after._turn_passed() if seat == self._seat else after

    def _without_kingless(self) -> Self:
        """The state once those whose last royal piece has just been taken are out."""
        after, tables = self, self._tables
        for seat in tables.seats:
            if not self._has_royal(seat) and (
                seat == after._seat
                or any(map(self._board.__contains__, tables.own[seat]))
                or not {None, STALE}.issuperset(self._rights[2 * seat : 2 * seat + 2])
            ):
                after = after._without(seat)
        return after


def can_take_passing(tables: Tables, board: str, seat: int, target: int) -> bool:
    """Whether one of a player's pieces has an en passant move to a square, pinned or not."""
    for code, step in tables.passers[seat]:
        for origin in tables.layout.line(target, step):
            if board[origin] == code and target in tables.routes[code][origin].passing:
                return True
    return False
