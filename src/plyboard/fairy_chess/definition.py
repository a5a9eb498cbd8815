"""`Variant` and `Piece`: a game of the chess family as data, checked when it is made."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import MISSING, asdict, dataclass, field, fields
from functools import cached_property
from types import MappingProxyType
from typing import Any, TypeVar

from plyboard.core import checks
from plyboard.core.checks import brief, listed
from plyboard.errors import OptionError, PlyboardError
from plyboard.fairy_chess import betza
from plyboard.fairy_chess.betza import MAX_SIDE, Leg
from plyboard.fairy_chess.placement import MAX_FEN
from plyboard.fairy_chess.tables import SIDES, Tables
from plyboard.game.options import MAX_DRAW_COUNT

T = TypeVar("T", "Piece", "Variant")

MAX_KINDS = 64
"""The most kinds of piece that a variant may define."""
MAX_ALL_LEGS = 1000
"""The most directions of movement that all kinds together may have."""
MAX_PROMOTIONS = 12
"""The most kinds that a pawn may choose from."""
MAX_NAME = 40
"""The most characters in the name of a variant or a piece, and in a piece's symbol."""

_TWO_PLAYER_RULES = (
    "bare-king",
    "counting",
    "flying-general",
    "perpetual-check-loses",
    "repetition-loses-first-player",
)
_RULES = (
    "forced-promotion",
    "optional-promotion",
    "promotion-on-leaving",
    "promotion-to-lost-pieces",
    "one-pawn-a-file",
    "no-pawn-drop-mate",
    *_TWO_PLAYER_RULES,
)
_CHECK_RULES = ("no-pawn-drop-mate", "flying-general", "perpetual-check-loses")
_ORDER = (*"KQRBGSNL", "", "P")
_LETTER = re.compile(r"\+?[A-Z]{1,3}")


@dataclass(frozen=True)
class Piece:
    """A kind of piece: its name, and its `moves` in Betza notation.

    `far_moves` are added in the far half of the board. `zone` confines it to a rectangle, such as
    `"d1-f3"`, as its owner sees the board. `symbol` is what its picture shows.
    """

    name: str
    moves: str
    royal: bool = field(default=False, kw_only=True)
    far_moves: str = field(default="", kw_only=True)
    zone: str = field(default="", kw_only=True)
    symbol: str = field(default="", kw_only=True)

    def __post_init__(self) -> None:
        _short_text("a piece's name", self.name, 1)
        with _within(f"the {self.name}"):
            betza.parse(checks.instance("moves", self.moves, str))
            betza.parse(checks.instance("far_moves", self.far_moves, str))
            checks.flag("royal", self.royal)
            _short_text("symbol", self.symbol, 0)
            if checks.instance("zone", self.zone, str) and self.zone.count("-") != 1:
                raise OptionError(f"a zone is two corners, as in 'd1-f3', not {brief(self.zone)}")


@dataclass(frozen=True, kw_only=True, repr=False)
class Variant:
    """The rules of one game. A definition that cannot be played raises `OptionError`.

    `pieces` adds to the six of chess, or replaces them, by their letters.

    >>> camels = Variant(name="camels", files=5, ranks=5, start="2k1c/5/5/5/C1K2 w",
    ...                  pieces={"C": Piece("camel", "C")})
    >>> list(camels.pieces)
    ['K', 'C']
    """

    name: str
    files: int
    ranks: int
    start: str
    pieces: Mapping[str, Piece] = field(default_factory=dict, hash=False)
    holes: Sequence[str] = ()
    players: Sequence[str] = ("white", "black")
    promotion: Sequence[str] | None = None
    promotion_ranks: int = 1
    double_step: bool = True
    castling: int = 2
    drops: bool = False
    goal: str = "checkmate"
    stalemate: str = "draw"
    repetition: int = 3
    half_moves: int = 100
    rules: Sequence[str] = ()
    look: str = "chess"

    def __post_init__(self) -> None:
        from plyboard.fairy_chess.position import FairyChessPosition

        _short_text("a variant's name", self.name, 1)
        with _within(f"the variant {brief(self.name)}"):
            self._check_fields()
            self._fill_in()
            self._check_rules()
            self._check_pieces()
            FairyChessPosition.from_text(self.start, variant=self)

    @classmethod
    def named(cls, name: str) -> Variant:
        """One of the variants that come with plyboard."""
        from plyboard.fairy_chess.variants import built_in

        return built_in(name)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Variant:
        """The variant of `to_dict`, or of JSON that leaves out the fields with defaults."""
        return _create(Variant, data)

    def to_dict(self) -> dict[str, Any]:
        """Every field as JSON data, which is what a save holds."""
        data = {each.name: getattr(self, each.name) for each in fields(self)}
        data["pieces"] = {letter: asdict(piece) for letter, piece in self.pieces.items()}
        return {name: list(each) if type(each) is tuple else each for name, each in data.items()}

    def replace(self, **changes: Any) -> Variant:
        """A copy with some fields changed. `pieces` adds to its own, or replaces them by letter."""
        pieces = {**self.pieces, **checks.mapping("pieces", changes.get("pieces", {}))}
        return self.from_dict(self.to_dict() | changes | {"pieces": pieces})

    def __reduce__(self) -> tuple[Any, ...]:
        from plyboard.fairy_chess.variants import built_in, is_built_in

        if is_built_in(self):  # By name, so that its tables are not built again.
            return built_in, (self.name,)
        return Variant.from_dict, (self.to_dict(),)

    def __repr__(self) -> str:
        return f"<Variant {self.name!r}, {self.files}x{self.ranks}>"

    @cached_property
    def _tables(self) -> Tables:
        return Tables(self)

    @property
    def _is_compact(self) -> bool:
        """Whether the FEN is as in chess, with one letter a piece and its case for the colour."""
        single = all(len(letter.lstrip("+")) == 1 for letter in self.pieces)
        return single and self.players == ("white", "black")

    def _legs(self, letter: str) -> tuple[Leg, ...]:
        piece = self.pieces[letter]
        far = (leg._replace(far=True) for leg in betza.parse(piece.far_moves))
        return (*betza.parse(piece.moves), *far)

    def _check_fields(self) -> None:
        checks.whole_number("files", self.files, 1, MAX_SIDE)
        checks.whole_number("ranks", self.ranks, 1, MAX_SIDE)
        if len(checks.instance("start", self.start, str)) > MAX_FEN:
            raise OptionError(f"start is over the limit of {MAX_FEN:,} characters")
        checks.whole_number("promotion_ranks", self.promotion_ranks, 1, MAX_SIDE)
        checks.flag("double_step", self.double_step)
        checks.whole_number("castling", self.castling, 2, MAX_SIDE)
        checks.flag("drops", self.drops)
        checks.one_of("goal", self.goal, ("checkmate", "capture"))
        checks.one_of("stalemate", self.stalemate, ("draw", "loss", "win"))
        if checks.whole_number("repetition", self.repetition, 0, MAX_DRAW_COUNT) == 1:
            raise OptionError("repetition must be at least 2, or 0 for no such rule")
        checks.whole_number("half_moves", self.half_moves, 0, MAX_DRAW_COUNT)
        checks.one_of("look", self.look, ("chess", "shogi", "xiangqi"))

    def _fill_in(self) -> None:
        """Make the collections immutable, and spell out what was left to a default."""
        given = checks.mapping("pieces", self.pieces)
        if len(given) > MAX_KINDS:
            raise OptionError(f"it has more than {MAX_KINDS} kinds of piece")
        for letter, piece in given.items():
            if not (isinstance(letter, str) and _LETTER.fullmatch(letter)):
                raise OptionError(
                    f"a piece's key is one to three capitals, with + before them for its promoted "
                    f"form, not {brief(letter)}"
                )
            with _within(f"the piece {letter}"):
                given[letter] = piece if isinstance(piece, Piece) else _create(Piece, piece)
        for name in ("holes", "players", "rules"):
            object.__setattr__(self, name, _texts(name, getattr(self, name)))
        object.__setattr__(self, "pieces", given)
        board = "".join(self.start.split()[:1])
        used = set(board.upper() if self._is_compact else re.findall("[A-Z]+", board))
        chosen = tuple(self.promotion) if isinstance(self.promotion, str) else self.promotion
        promotion = _texts("promotion", () if chosen is None else chosen)
        usual = {key: piece for key, piece in CHESS.items() if key in {*used, *promotion}}
        pieces = dict(sorted((usual | given).items(), key=lambda each: _order(each[0])))
        if chosen is None and "P" in pieces and "+P" not in pieces:
            promotion = tuple(k for k in pieces if k in used - {"P"} and not pieces[k].royal)
        object.__setattr__(self, "pieces", MappingProxyType(pieces))
        object.__setattr__(self, "promotion", promotion)

    def _check_pieces(self) -> None:
        pieces = self.pieces
        names = [piece.name for letter, piece in pieces.items() if letter[0] != "+"]
        for letter, piece in pieces.items():
            if letter.lstrip("+") not in pieces:
                raise OptionError(f"there is no {letter[1:]} that could promote to {letter}")
            if names.count(piece.name) > 1:
                raise OptionError(f"two pieces are named {brief(piece.name)}")
            if letter[0] == "+" and pieces[letter[1:]].royal and not piece.royal:
                raise OptionError(f"{letter[1:]} is royal, so {letter} must be too")
        choices = [k for k, piece in pieces.items() if k.isalpha() and k != "P" and not piece.royal]
        for letter in self.promotion or ():
            checks.one_of("promotion", letter, choices)
        if len(self.promotion or ()) > MAX_PROMOTIONS:
            raise OptionError(f"promotion may list at most {MAX_PROMOTIONS} kinds")
        if sum(len(self._legs(letter)) for letter in pieces) > MAX_ALL_LEGS:
            raise OptionError(f"its pieces have more than {MAX_ALL_LEGS:,} directions in all")
        royals = [letter for letter, piece in pieces.items() if piece.royal]
        if not royals:
            raise OptionError("it has no royal piece; put a K in the start, or set royal=True")
        if len(royals) > 1 and self.goal == "checkmate":
            raise OptionError(f"{listed(royals)} are all royal, which needs goal='capture'")

    def _check_rules(self) -> None:
        colours = [colour for colour in SIDES if colour in self.players]
        if sorted(self.players) != ["black", "white"] and (
            len(colours) < 2 or tuple(colours) != self.players
        ):
            raise OptionError(
                f"the players are white and black, or two to four of {listed(SIDES)} in that "
                f"order, not {brief(self.players)}"
            )
        for rule in self.rules:
            checks.one_of("rule", rule, _RULES)
            if rule in _TWO_PLAYER_RULES and len(self.players) > 2:
                raise OptionError(f"the rule {rule} needs two players")
            if rule in _CHECK_RULES and self.goal != "checkmate":
                raise OptionError(f"the rule {rule} needs goal='checkmate'")
        if {"forced-promotion", "optional-promotion"} <= set(self.rules):
            raise OptionError("promotion cannot be both forced and optional")
        if self.drops and not self._is_compact:
            raise OptionError("drops need the players white and black, and one letter a piece")


def _create(cls: type[T], data: object) -> T:
    name = cls.__name__
    given = checks.mapping(name, data, [each.name for each in fields(cls)])
    needed = [f.name for f in fields(cls) if f.default is MISSING and f.default_factory is MISSING]
    if missing := [key for key in needed if key not in given]:
        raise OptionError(f"a {name} needs {listed(missing)}")
    return cls(**given)


def _order(letter: str) -> tuple[bool, int, str]:
    """Kinds stand in one order however they were given, so that equal variants compile alike."""
    base = letter.lstrip("+")
    return base != letter, _ORDER.index(base if base in _ORDER else ""), base


def _short_text(name: str, value: object, least: int) -> None:
    text = checks.instance(name, value, str)
    if not (least <= len(text) <= MAX_NAME and text.isprintable()):
        raise OptionError(f"{name} is {least} to {MAX_NAME} printable characters: {brief(text)}")


def _texts(name: str, values: object) -> tuple[str, ...]:
    """The members of a list of texts, each once."""
    members = checks.collection(name, values)
    return tuple(dict.fromkeys(checks.instance(f"each of {name}", each, str) for each in members))


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except PlyboardError as error:
        raise OptionError(f"{place}: {error}") from None


CHESS = {
    "K": Piece("king", "K", royal=True),
    "Q": Piece("queen", "Q"),
    "R": Piece("rook", "R"),
    "B": Piece("bishop", "B"),
    "N": Piece("knight", "N"),
    "P": Piece("pawn", "fmWfceF"),
}
