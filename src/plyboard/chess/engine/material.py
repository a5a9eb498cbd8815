"""Which pieces of a kind there are, and how many."""

from plyboard.chess.engine.bitboards import BIT
from plyboard.chess.engine.move import LETTERS
from plyboard.chess.engine.state import PLAYERS, Material, State, pieces_of
from plyboard.core import checks
from plyboard.core.tables import Table


def pieces_like(state: State, name: str | None, owner: str | None) -> int:
    """The squares of the pieces with a name and an owner, either of which may be `None` for any."""
    squares = state.us | state.them
    if owner is not None:
        squares = pieces_of(state, checks.one_of("owner", owner, PLAYERS))
    if name is not None:
        squares &= _by_kind(state)[_NAMES.index(checks.one_of("piece", name, _NAMES))]
    return squares


def fill_material(state: State) -> None:
    """Count the pieces into a state's `material`."""
    white, kinds = pieces_of(state, "white"), _by_kind(state)
    totals = tuple(map(int.bit_count, kinds))
    of_white = tuple([(squares & white).bit_count() for squares in kinds])
    state.material.update(_MATERIALS[totals, of_white])


def _by_kind(state: State) -> tuple[int, ...]:
    """The squares of both sides' pieces, for each of `_NAMES`."""
    queens = state.diagonal & state.straight
    bishops, rooks = state.diagonal ^ queens, state.straight ^ queens
    kings = BIT[state.king] | BIT[state.enemy_king]
    return state.pawns, state.knights, bishops, rooks, queens, kings


def _material(counts: tuple[tuple[int, ...], tuple[int, ...]]) -> Material:
    """The material with so many pieces of each kind in all, and so many of them White's."""
    totals, of_white = counts
    rows = [*zip(_NAMES, totals, of_white, strict=True), (None, sum(totals), sum(of_white))]
    return {
        name: {None: total, "white": white, "black": total - white} for name, total, white in rows
    }


_NAMES = tuple(LETTERS)
_MATERIALS = Table(_material, limit=512)
