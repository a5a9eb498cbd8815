"""The notations of shogi and xiangqi beside our own: which a variant has, and how each is used.

A position is shown in one of them, and reads them all. The exception is ICCS, whose squares look
like ours and are one rank lower: it is read only where it is the position's notation.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from plyboard.core import checks
from plyboard.errors import IllegalMoveError, OptionError
from plyboard.fairy_chess.engine.declaration import DECLARE
from plyboard.fairy_chess.engine.layout import Layout
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.state import State
from plyboard.fairy_chess.engine.tables import Tables
from plyboard.fairy_chess.notation import fen, parsing, refusals
from plyboard.fairy_chess.notation.san import san
from plyboard.fairy_chess.variants.definition import Definition
from plyboard.fairy_chess.variants.families import SHOGI, XIANGQI, family_of

ICCS = "iccs"
_PLAIN_MOVE = re.compile(r"([a-i](?:10|[1-9]))([a-i](?:10|[1-9]))")


class Labels(NamedTuple):
    """What is written along a board. Each is in White's order, from the top left."""

    files: Sequence[Sequence[str]]
    """By seat, where each player counts the files in their own way; or else one list for all."""
    ranks: Sequence[str]


class Convention(NamedTuple):
    """One way to write moves and positions."""

    example: str
    read_move: Callable[[State, str], FairyChessMove | None]
    write_move: Callable[[State, FairyChessMove], str]
    write_position: Callable[[State], str]
    labels: Callable[[Layout], Labels]
    square_name: Callable[[Layout, int], str] | None = None
    """It is `None` where messages keep our names for the squares."""


def _own_labels(layout: Layout) -> Labels:
    return Labels([layout.file_names], layout.rank_names)


_OWN = Convention(parsing.EXAMPLES, parsing.read_move, san, fen.write, _own_labels)


def checked_notation(variant: Definition, notation: object) -> str | None:
    """The `notation` option, which must be one that the variant has."""
    if notation is None:
        return None
    if not (names := tuple(_conventions(family_of(variant)))):
        raise OptionError(f"notation is for shogi and xiangqi, not for {variant.name}")
    return checks.one_of("notation", notation, names)


def convention_of(tables: Tables) -> Convention:
    """That in which the states of some tables are shown."""
    if tables.notation is None:
        return _OWN
    return _conventions(family_of(tables.variant))[tables.notation]


def read_position(tables: Tables, text: str) -> State:
    """The state of a FEN in any of the variant's forms, or of an SFEN."""
    family = family_of(tables.variant)
    if family == SHOGI:
        from plyboard.fairy_chess.notation.shogi import sfen

        if state := sfen.read(tables, fen.checked_text(text)):
            return state
    elif family == XIANGQI:
        from plyboard.fairy_chess.notation.xiangqi.fen import to_own_letters

        text = to_own_letters(fen.checked_text(text))
    return fen.parse(State, tables, text)


def read_move(state: State, text: str) -> FairyChessMove:
    """The one legal move that a text spells in any notation that the position reads."""
    word, tables = text.strip(), state.tables
    if tables.notation == ICCS and (move := _read_in(convention_of(tables), state, word)):
        return move
    # Ours is the commonest, but it would take USI's `7g7f` for a pawn's move from rank 7 to g7.
    may_be_usi = word[:1].isdigit()
    if not may_be_usi and (move := _read_in(_OWN, state, word)):
        return move
    for convention in _always_read(tables):
        if move := _read_in(convention, state, word):
            return move
    if may_be_usi and (move := _read_in(_OWN, state, word)):
        return move
    raise _unreadable(state, text)


def writer_like(state: State, text: str) -> Callable[[FairyChessMove], str]:
    """What writes the legal moves in the notation of a refused text, or else in the position's."""
    for convention in _always_read(state.tables):
        try:
            convention.read_move(state, text.strip())
        except IllegalMoveError:  # Only the notation whose shape it has finds fault with it.
            return partial(convention.write_move, state)
    return partial(convention_of(state.tables).write_move, state)


def plain_move(tables: Tables, text: str) -> str:
    """A move's `str` in a form that `read_move` cannot take for another move."""
    if tables.notation != ICCS or not (found := _PLAIN_MOVE.fullmatch(text)):
        return text
    return _respelled(convention_of(tables), tables.layout, "-".join(found.groups())).upper()


def square_label(tables: Tables, name: str) -> str:
    """A square that we call by a name, as the game's notation has it."""
    return _respelled(convention_of(tables), tables.layout, name) if tables.notation else name


def _always_read(tables: Tables) -> list[Convention]:
    """Those of the variant's family that no text of ours could be taken for."""
    return [each for name, each in _conventions(family_of(tables.variant)).items() if name != ICCS]


def _read_in(convention: Convention, state: State, word: str) -> FairyChessMove | None:
    """A refusal names the squares as the word does."""
    try:
        return convention.read_move(state, word)
    except IllegalMoveError as error:
        cause = str(error)
        if error.reason != "unreadable":
            cause = _respelled(convention, state.tables.layout, cause)
        refusal = refusals.of_word(word, error, cause)
        raise refusals.with_remark(refusal, _as_read_otherwise(state, word)) from None


def _respelled(convention: Convention, layout: Layout, text: str) -> str:
    """A text with a convention's names in place of ours for the squares."""
    square_name = convention.square_name
    return refusals.with_square_names(text, layout, square_name) if square_name else text


def _unreadable(state: State, text: str) -> IllegalMoveError:
    """The refusal of a text that has the shape of no notation, with examples of those that fit."""
    word, tables = text.strip(), state.tables
    examples = convention_of(tables).example
    if tables.notation is None and (others := _always_read(tables)):
        examples = ", or ".join(["a1a2", *(each.example for each in others)])
    error = refusals.unreadable(text, examples)
    if word == DECLARE and "declaration" in tables.rules:
        return refusals.with_remark(error, f"to declare, use act(Action({DECLARE!r}, player))")
    return refusals.with_remark(error, _as_read_otherwise(state, word))


def _as_read_otherwise(state: State, word: str) -> str:
    """What to say of a refused word that is legal with the other numbers for xiangqi's ranks."""
    iccs = _conventions(family_of(state.tables.variant)).get(ICCS)
    with suppress(IllegalMoveError):
        if iccs and state.tables.notation == ICCS:
            if move := _OWN.read_move(state, word):
                return (
                    "it is legal in plyboard's own squares, whose ranks run from 1, and in ICCS "
                    f"that move is {iccs.write_move(state, move)}"
                )
        elif iccs and (move := iccs.read_move(state, word)):
            return (
                f"it is legal in ICCS, whose ranks run from 0: write {move}, or set notation='iccs'"
            )
    return ""


@cache
def _conventions(family: str | None) -> Mapping[str, Convention]:
    """Those of a family by their names. Their code is imported only for its variants."""
    if family == SHOGI:
        return _of_shogi()
    return _of_xiangqi() if family == XIANGQI else {}


def _of_shogi() -> dict[str, Convention]:
    from plyboard.fairy_chess.notation.shogi import japanese, sfen, usi

    return {
        name: Convention(
            example,
            module.read_move,
            module.write_move,
            sfen.write,
            _shared_labels(module.labels),
            module.square_name,
        )
        for name, module, example in (
            ("usi", usi, "7g7f"),
            ("japanese", japanese, "７六歩"),
        )
    }


def _of_xiangqi() -> dict[str, Convention]:
    from plyboard.fairy_chess.notation.xiangqi import chinese, iccs, wxf
    from plyboard.fairy_chess.notation.xiangqi.fen import to_wxf_letters

    def wxf_fen(state: State) -> str:
        return to_wxf_letters(fen.write(state))

    return {
        "wxf": Convention(
            "C2=5", wxf.read_move, wxf.write_move, wxf_fen, _by_seat(wxf.file_labels)
        ),
        "chinese": Convention(
            "炮二平五",
            chinese.read_move,
            chinese.write_move,
            fen.write,
            _by_seat(chinese.file_labels),
        ),
        ICCS: Convention(
            "h2e2",
            iccs.read_move,
            iccs.write_move,
            fen.write,
            _shared_labels(iccs.labels),
            iccs.square_name,
        ),
    }


def _shared_labels(
    names: Callable[[Layout], tuple[Sequence[str], Sequence[str]]],
) -> Callable[[Layout], Labels]:
    def labels(layout: Layout) -> Labels:
        files, ranks = names(layout)
        return Labels([files], ranks)

    return labels


def _by_seat(file_labels: Callable[[int], Sequence[str]]) -> Callable[[Layout], Labels]:
    """Xiangqi's players count the files from their own right, and have no names for the ranks."""
    return lambda layout: Labels([file_labels(0), file_labels(1)], [""] * layout.ranks)
