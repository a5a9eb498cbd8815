"""`Variant`: the public face of a definition, which is known to be playable."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from plyboard.core import checks
from plyboard.core.checks import brief
from plyboard.core.tables import Table
from plyboard.errors import OptionError
from plyboard.fairy_chess.engine.state import State
from plyboard.fairy_chess.engine.tables import share_tables, tables_of
from plyboard.fairy_chess.notation import fen
from plyboard.fairy_chess.position.recent import RecentVariants
from plyboard.fairy_chess.variants.betza import Leg
from plyboard.fairy_chess.variants.built_in import TAIKYOKU, VARIANTS, fields_of
from plyboard.fairy_chess.variants.definition import Definition
from plyboard.fairy_chess.variants.fields import from_mapping, within
from plyboard.fairy_chess.variants.pieces import Piece

# A variant that does without these fields is saved in a form that every release reads.
_SAVED_IF_SET = ("double_step_ranks", "goal_squares", "checks")

# The room is in bytes. Ten or so variants of the size of chess fit in it.
_RECENT: RecentVariants[Variant] = RecentVariants(room=200_000_000)


@dataclass(frozen=True, kw_only=True, repr=False)
class Variant(Definition):
    """The rules of a chess variant. A definition that cannot be played raises `OptionError`.

    `pieces` maps letters to `Piece`s. They are added to the six chess pieces, and replace any that
    has the same letter.

    >>> from plyboard.fairy_chess import Piece
    >>> camels = Variant(name="camels", files=5, ranks=5, start="2k1c/5/5/5/C1K2 w",
    ...                  pieces={"C": Piece("camel", "C")})
    >>> list(camels.pieces)
    ['K', 'C']
    """

    def __post_init__(self) -> None:
        super().__post_init__()
        with within(f"the variant {brief(self.name)}"):
            _compile(self)

    @classmethod
    def named(cls, name: str) -> Variant:
        """Return the built-in variant of this name. An unknown name raises `OptionError`."""
        return _BUILT_IN[checks.one_of("variant", name, VARIANTS)]

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Variant:
        """Build a variant from the output of `to_dict`. Fields with defaults may be left out."""
        equal = _RECENT.find(data)
        if equal is None:
            return from_mapping(Variant, data)
        # These very fields have passed every check. The result is a copy, since `equal` may be a
        # built-in variant, which is told from a user's by its identity.
        variant = object.__new__(Variant)
        vars(variant).update(_fields_of(equal))
        _share(equal, variant)
        return variant

    def to_dict(self) -> dict[str, Any]:
        """The fields as JSON data, which is what a save holds."""
        data = _fields_of(self)
        data = {name: each for name, each in data.items() if each or name not in _SAVED_IF_SET}
        data["pieces"] = {letter: _fields_of(piece) for letter, piece in self.pieces.items()}
        return {name: list(each) if type(each) is tuple else each for name, each in data.items()}

    def replace(self, **changes: Any) -> Variant:
        """Return a copy with some fields changed. `pieces` is merged with the existing pieces."""
        pieces = {**self.pieces, **checks.mapping("pieces", changes.get("pieces", {}))}
        return self.from_dict(self.to_dict() | changes | {"pieces": pieces})

    def __reduce__(self) -> tuple[Any, ...]:
        if is_built_in(self):  # It goes by name, so that its tables are not built again.
            return Variant.named, (self.name,)
        return Variant.from_dict, (self.to_dict(),)

    def __repr__(self) -> str:
        return f"<Variant {self.name!r}, {self.files}x{self.ranks}>"


@dataclass(frozen=True, kw_only=True, repr=False)
class _Taikyoku(Variant):
    def __post_init__(self) -> None:
        """It is past the limits on a user's definition, and the tests vouch for it."""

    def to_dict(self) -> dict[str, Any]:
        raise OptionError("Taikyoku shogi has no Betza notation, so it goes by its name alone")

    def legs(self, letter: str) -> tuple[Leg, ...]:
        from plyboard.fairy_chess.variants import taikyoku

        return taikyoku.legs(letter)


def start_of(variant: Variant) -> State:
    """The state that a variant starts in. Its FEN is read once, and kept as its tables are."""
    memo = vars(variant)
    if "_start" not in memo:
        memo["_start"] = fen.parse(State, tables_of(variant), variant.start)
    start: State = memo["_start"]
    return replace(start)  # Each game has its own memo of the legal moves.


def start_fen_of(variant: Variant) -> str:
    """The start's FEN in full, as a save holds it. It is kept as the state is."""
    memo = vars(variant)
    if "_start_fen" not in memo:
        memo["_start_fen"] = fen.write(start_of(variant))
    text: str = memo["_start_fen"]
    return text


def is_built_in(variant: Variant) -> bool:
    """Whether a variant is one of ours, so that its name says all."""
    return _BUILT_IN.get(variant.name) is variant


def read_variant(given: object) -> Variant:
    """The `variant` option: a name, a `Variant`, or one as JSON data."""
    if isinstance(given, Variant):
        return given
    if isinstance(given, Mapping):
        return Variant.from_dict(given)
    if isinstance(given, str):
        return Variant.named(given)
    raise OptionError(f"variant must be a name or a Variant, not {brief(given)}")


def _compile(variant: Variant) -> None:
    """Give a new variant its tables and its start, which are an equal one's if that is recent."""
    has_own_classes = type(variant) is not Variant or any(
        type(piece) is not Piece for piece in variant.pieces.values()
    )
    if has_own_classes:  # A subclass may differ in more than its fields show.
        start_of(variant)
        return
    data = variant.to_dict()
    if equal := _RECENT.find(data):
        _share(equal, variant)
    else:
        _RECENT.keep(data, variant, start_of(variant).tables.size_when_full())


def _share(compiled: Variant, new: Variant) -> None:
    share_tables(compiled, new)
    start = replace(start_of(compiled), tables=tables_of(new))
    vars(new).update(_start=start, _start_fen=start_fen_of(compiled))


def _fields_of(given: Variant | Piece) -> dict[str, Any]:
    """This is `dataclasses.asdict` without its deep copies, which take most of its time."""
    return {each.name: getattr(given, each.name) for each in fields(given)}


def _build(name: str) -> Variant:
    if name == TAIKYOKU:
        from plyboard.fairy_chess.variants import taikyoku

        return _Taikyoku(**taikyoku.fields())
    return Variant(**fields_of(name))


_BUILT_IN = Table(_build)  # Each is made when it is first asked for.
