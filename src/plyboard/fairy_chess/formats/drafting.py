"""Setting up a position of any variant."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import compress
from typing import Any, ClassVar, TypeVar

from plyboard.core import Item
from plyboard.drawing import Look
from plyboard.errors import ParseError
from plyboard.fairy_chess.drawing.board import draw
from plyboard.fairy_chess.engine.castling import WINGS, as_rights, find_rooks, held_rights, rooks_of
from plyboard.fairy_chess.engine.layout import EMPTY, HOLE, squares_with, turned
from plyboard.fairy_chess.engine.men import Man
from plyboard.fairy_chess.engine.state import DoubleStep, State
from plyboard.fairy_chess.engine.tables import Tables
from plyboard.fairy_chess.notation import fen
from plyboard.fairy_chess.notation.conventions import convention_of
from plyboard.fairy_chess.notation.shogi import sfen
from plyboard.fairy_chess.notation.xiangqi.fen import to_own_letters
from plyboard.fairy_chess.position.base import BasePosition
from plyboard.fairy_chess.position.fairy import FairyChessPosition
from plyboard.fairy_chess.position.variant import start_of
from plyboard.fairy_chess.variants.families import SHOGI, XIANGQI, family_of
from plyboard.game import Game
from plyboard.game.drafts import Draft, Drafter, Field, Value, key_of
from plyboard.rules.library import state_of

P_co = TypeVar("P_co", bound=BasePosition[Any], covariant=True)

WALL = Item("wall")
"""A square that a position closes, though its variant has no hole there."""

_MOST_IN_HAND = 99  # An SFEN has two digits for the count.
_HELD = re.compile("([1-9][0-9]?)?([A-Za-z])")


class BaseDrafter(Drafter[P_co]):
    """What fairy chess and four-player chess share: the men, castling and the clock."""

    notation = "FEN"
    has_walls: ClassVar[bool] = False

    @property
    def tables(self) -> Tables:
        """The variant."""
        tables: Tables = state_of(self.position).tables
        return tables

    @cached_property
    def squares(self) -> Sequence[str]:
        layout = self.tables.layout
        return [coord for square, coord in enumerate(layout.coords) if square not in layout.holes]

    def pieces(self) -> Sequence[Item]:
        return tuple(self._codes)

    def is_offered(self, piece: Any) -> bool:
        """The dead of all colours look alike, so those that are nobody's stand for them."""
        return bool(piece != WALL and not (piece.data == "dead" and piece.owner))

    def note(self, piece: Any) -> str | None:
        if piece.data == "dead":
            return "dead"
        return "promoted" if piece.data and piece.replace(data=None) in self._codes else None

    def draft(self) -> Draft:
        state = state_of(self.position)
        values: dict[str, Value] = {"halfmove-clock": state.halfmove_clock}
        for seat, player in enumerate(self.tables.players):
            for wing, rook in zip(WINGS, rooks_of(state.castling, seat), strict=True):
                values[key_of(wing, player)] = rook is not None
        return Draft(self.pieces_of(state.board), state.turn, values)

    def pieces_of(self, board: str) -> dict[str, Item]:
        """The pieces on one of the engine's boards."""
        items, layout = {code: item for item, code in self._codes.items()}, self.tables.layout
        return {
            layout.coords[square]: items[code]
            for square, code in enumerate(board)
            if code != EMPTY and square not in layout.holes
        }

    def castling_fields(self, draft: Draft, at_start: Sequence[bool]) -> Iterator[Field]:
        """A switch for each right that the variant starts with, given as by `held_rights`."""
        tables, board = self.tables, self._board_of(draft)
        rights = (
            Field(wing, False, player, is_open=rook is not None)
            for seat, player in enumerate(tables.players)
            for wing, rook in zip(WINGS, find_rooks(tables, board, seat), strict=True)
        )
        return compress(rights, at_start)

    def state_of(self, draft: Draft) -> Any:
        """A state like the game's own, with a draft's board, turn, rights and clock."""
        tables, board = self.tables, self._board_of(draft)
        rights = []
        for seat, player in enumerate(tables.players):
            kingside, queenside = (bool(draft.count(wing, player)) for wing in WINGS)
            rights.append(fen.granted_rooks(tables, board, seat, (kingside, queenside)))
        return type(state_of(self.position))(
            tables=tables,
            board=board,
            seat=tables.players.index(draft.turn),
            hands="",
            castling=as_rights(rights),
            en_passant=(),
            halfmove_clock=draft.count("halfmove-clock"),
            fullmove_number=draft.count("move-number") or 1,
        )

    @cached_property
    def _codes(self) -> Mapping[Item, str]:
        tables = self.tables
        walls = {WALL: HOLE} if self.has_walls else {}
        return {man.item: code for code, man in tables.men.items()} | walls

    def _board_of(self, draft: Draft) -> str:
        layout = self.tables.layout
        codes = [HOLE if square in layout.holes else EMPTY for square in range(layout.size)]
        for coord, piece in draft.pieces.items():
            codes[layout.squares[coord]] = self._codes[piece]
        return "".join(codes)


class FairyChessDrafter(BaseDrafter[FairyChessPosition]):
    """Shogi's positions are written as SFEN, whatever the notation of the moves."""

    kept_options = ("variant", "notation")

    def __init__(self, game: Game[FairyChessPosition]) -> None:
        super().__init__(game)
        self._family = family_of(self.tables.variant)
        self.notation = "SFEN" if self._family == SHOGI else "FEN"

    def text(self) -> str:
        return self._text_of(state_of(self.position))

    def draft(self) -> Draft:
        state, tables = state_of(self.position), self.tables
        values: dict[str, Value] = {"move-number": state.fullmove_number}
        values |= {_hand_field(man).key: state.hands.count(man.code) for man in self._winnable()}
        for player, left in zip(tables.players, state.checks_left, strict=False):
            values[key_of("checks-left", player)] = left
        for step in state.en_passant:
            values["en-passant"] = tables.layout.names[step.crossed]
        return super().draft().with_values(values)

    def sketch(self, text: str) -> Draft:
        tables = self.tables
        source = to_own_letters(text) if self._family == XIANGQI else text
        first, turn, third, *_ = *source.removeprefix("sfen ").split(), "", "", ""
        placement, held = tables.board_and_hands(first)
        pieces = self.pieces_of(tables.placement.read(placement))
        letters = [player[0] for player in tables.players]
        if self._family == SHOGI and not held:  # It is an SFEN, whose `b` is the first player.
            letters, held = ["b", "w"], third
        if turn and turn not in letters:
            raise ParseError("the board is followed by the player to move")
        values: dict[str, Value] = {}
        for man in self._winnable():
            counts = (count or 1 for count, symbol in _HELD.findall(held) if symbol == man.symbol)
            values[_hand_field(man).key] = sum(map(int, counts))
        for player, rights in zip(tables.players, ("KQ", "kq"), strict=False):
            for wing, right in zip(WINGS, rights, strict=True):
                values[key_of(wing, player)] = right in third
        return Draft(pieces, tables.players[letters.index(turn) if turn else 0], values)

    def fields(self, draft: Draft) -> Sequence[Field]:
        tables = self.tables
        fields = [_hand_field(man) for man in self._winnable()]
        fields += self.castling_fields(draft, held_rights(start_of(self.position.variant).castling))
        has_en_passant = any(leg.en_passant for man in tables.men.values() for leg in man.legs)
        if has_en_passant and not tables.is_multiplayer:
            passed = tuple(self._double_steps(draft))
            fields.append(Field("en-passant", "", choices=("", *passed), is_open=bool(passed)))
        if checks := tables.variant.checks:
            fields += [Field("checks-left", checks, who, most=checks) for who in tables.players]
        if tables.variant.half_moves:
            fields.append(Field("halfmove-clock", 0))
        if self._family != SHOGI:
            fields.append(Field("move-number", 1, least=1))
        return fields

    def write(self, draft: Draft) -> str:
        return self._text_of(self._full_state_of(draft))

    def draw(self, draft: Draft, look: Look) -> str:
        return draw(self._full_state_of(draft), look, letters=False)

    def _text_of(self, state: State) -> str:
        if self._family == SHOGI:
            return sfen.write(state)
        return convention_of(self.tables).write_position(state)

    def _winnable(self) -> list[Man]:
        """The men that a hand can hold."""
        men = self.tables.men.values() if self.tables.variant.drops else ()
        return [man for man in men if man.can_be_won]

    def _full_state_of(self, draft: Draft) -> State:
        tables, passed = self.tables, draft.choice("en-passant")
        held = (man.code * draft.count(_hand_field(man).key) for man in self._winnable())
        counted = tables.players if tables.variant.checks else ()
        state: State = self.state_of(draft)
        return replace(
            state,
            hands="".join(sorted("".join(held))),
            en_passant=(self._double_steps(draft)[passed],) if passed else (),
            checks_left=tuple(draft.count("checks-left", player) for player in counted),
        )

    def _double_steps(self, draft: Draft) -> dict[str, DoubleStep]:
        """The steps that could be taken en passant, by the names of the squares that they crossed.

        The reader of FENs is asked about the square behind each pawn of the side that has moved.
        """
        tables, steps = self.tables, {}
        state = self.state_of(draft)
        waiting = 1 - state.seat
        pawn, back = tables.armies[waiting].get("P"), turned(tables.sides[waiting], 0, -1)
        for square in squares_with(state.board, pawn.code) if pawn else ():
            for crossed in tables.layout.line(square, back):
                step = DoubleStep(crossed, square)
                with suppress(ParseError):
                    text = fen.write(replace(state, en_passant=(step,)))
                    if fen.parse(State, tables, text).en_passant:
                        steps[tables.layout.names[crossed]] = step
        return steps


def _hand_field(man: Man) -> Field:
    return Field(f"hand {man.letter}", 0, man.item.owner, piece=man.item, most=_MOST_IN_HAND)
