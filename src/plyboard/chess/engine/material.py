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
        squares &= by_name(state)[checks.one_of("piece", name, LETTERS)]
    return squares


def fill_material(state: State) -> None:
    """Count the pieces into a state's `material`."""
    white, kinds = pieces_of(state, "white"), by_name(state).values()
    totals = tuple(map(int.bit_count, kinds))
    of_white = tuple([(squares & white).bit_count() for squares in kinds])
    state.material.update(_MATERIALS[totals, of_white])


def by_name(state: State) -> dict[str, int]:
    """The squares of both sides' pieces of each kind, in the order of `LETTERS`."""
    queens = state.diagonal & state.straight
    return {
        "pawn": state.pawns,
        "knight": state.knights,
        "bishop": state.diagonal ^ queens,
        "rook": state.straight ^ queens,
        "queen": queens,
        "king": BIT[state.king] | BIT[state.enemy_king],
    }


def _material(counts: tuple[tuple[int, ...], tuple[int, ...]]) -> Material:
    """The material with so many pieces of each kind in all, and so many of them White's."""
    totals, of_white = counts
    rows = [*zip(LETTERS, totals, of_white, strict=True), (None, sum(totals), sum(of_white))]
    return {
        name: {None: total, "white": white, "black": total - white} for name, total, white in rows
    }


_MATERIALS = Table(_material, limit=512)
