"""`Definition`: a game of the chess family as data, checked when it is made."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType

from plyboard.core import checks
from plyboard.core.checks import brief, listed
from plyboard.errors import OptionError
from plyboard.fairy_chess.variants import betza
from plyboard.fairy_chess.variants.betza import MAX_SIDE, Leg
from plyboard.fairy_chess.variants.fields import (
    check_short_text,
    distinct_texts,
    from_mapping,
    within,
)
from plyboard.fairy_chess.variants.pieces import CHESS, Piece, is_promoted, unpromoted
from plyboard.fairy_chess.variants.rules import CLASHES, RULES
from plyboard.game.options import MAX_DRAW_COUNT

MAX_KINDS = 64
"""The most kinds of piece that a variant may define."""
MAX_ALL_LEGS = 1000
"""The most directions of movement that all of a variant's kinds of piece may have in total."""
MAX_PROMOTIONS = 12
"""The most kinds of piece that a pawn may promote to."""
MAX_CHECKS = 99
"""The most checks that a variant may require for a win."""
MAX_FEN = 20_000
"""The most characters that a FEN may have."""

COLOURS = ("red", "blue", "yellow", "green")
"""The players that a variant may have in place of white and black, clockwise from the south."""

_ANY_OTHER = ""
_ORDER = (*"KQRBGSNL", _ANY_OTHER, "P")
_LETTER = re.compile(r"\+?[A-Z]{1,3}")


@dataclass(frozen=True, kw_only=True, repr=False)
class Definition:
    """The fields of a variant, with every check that can be made without playing it.

    Whether `start` is a playable FEN takes the engine to tell, so the public `Variant` adds that.
    """

    _unpromised = ("legs",)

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
    double_step_ranks: int = 0
    goal_squares: Sequence[str] = ()
    checks: int = 0

    def __post_init__(self) -> None:
        check_short_text("a variant's name", self.name, least=1)
        with within(f"the variant {brief(self.name)}"):
            self._check_fields()
            self._fill_in()
            self._check_players()
            self._check_rules()
            self._check_pieces()
            self._check_goal()

    def legs(self, letter: str) -> tuple[Leg, ...]:
        """The directions in which a kind of piece moves."""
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
        checks.one_of("goal", self.goal, ("checkmate", "capture", "lose-pieces"))
        checks.one_of("stalemate", self.stalemate, ("draw", "loss", "win"))
        if checks.whole_number("repetition", self.repetition, 0, MAX_DRAW_COUNT) == 1:
            raise OptionError("repetition must be at least 2, or 0 for no such rule")
        checks.whole_number("half_moves", self.half_moves, 0, MAX_DRAW_COUNT)
        checks.one_of("look", self.look, ("chess", "shogi", "xiangqi"))
        checks.whole_number("double_step_ranks", self.double_step_ranks, 0, MAX_SIDE)
        checks.whole_number("checks", self.checks, 0, MAX_CHECKS)

    def _fill_in(self) -> None:
        """Make the collections immutable, and spell out what was left to a default."""
        given = _read_pieces(self.pieces)
        self._set("pieces", given)
        for name in ("holes", "players", "rules", "goal_squares"):
            self._set(name, distinct_texts(name, getattr(self, name)))
        promotion = _read_promotion(self.promotion)

        # A chess piece needs no definition: it is enough that the start or `promotion` names it.
        board = start_field(self)
        at_start = set(board.upper() if is_compact(self) else re.findall("[A-Z]+", board))
        named = {*at_start, *promotion}
        kinds = {letter: piece for letter, piece in CHESS.items() if letter in named} | given
        pieces = {letter: kinds[letter] for letter in sorted(kinds, key=_place_in_order)}
        self._set("pieces", MappingProxyType(pieces))

        if self.promotion is None and "P" in pieces and "+P" not in pieces:
            promotion = tuple(
                letter
                for letter, piece in pieces.items()
                if letter in at_start and letter != "P" and not piece.royal
            )
        self._set("promotion", promotion)

    def _set(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)

    def _check_players(self) -> None:
        in_order = tuple(colour for colour in COLOURS if colour in self.players)
        are_colours = len(in_order) >= 2 and in_order == self.players
        if not (are_colours or sorted(self.players) == ["black", "white"]):
            raise OptionError(
                f"the players are white and black, or two to four of {listed(COLOURS)} in that "
                f"order, not {brief(self.players)}"
            )
        if self.drops and not is_compact(self):
            raise OptionError("drops need the players white and black, and one letter a piece")

    def _check_rules(self) -> None:
        for rule in self.rules:
            needs = RULES[checks.one_of("rule", rule, RULES)]
            if needs.two_players and len(self.players) > 2:
                raise OptionError(f"the rule {rule} needs two players")
            if needs.checkmate and self.goal != "checkmate":
                raise OptionError(f"the rule {rule} needs goal='checkmate'")
            if needs.drops and not self.drops:
                raise OptionError(f"the rule {rule} needs drops=True")
        for one, other in CLASHES:
            if one in self.rules and other in self.rules:
                raise OptionError(f"the rules cannot be both {one} and {other}")
        if "promoted-pieces-revert" in self.rules and any(map(is_promoted, self.pieces)):
            raise OptionError("the rule promoted-pieces-revert does not go with pieces such as +P")
        if "reply-to-goal" in self.rules and not self.goal_squares:
            raise OptionError("the rule reply-to-goal needs goal_squares")

    def _check_goal(self) -> None:
        royals = [letter for letter, piece in self.pieces.items() if piece.royal]
        is_for_two = len(self.players) == 2
        if not is_for_two and (self.goal == "lose-pieces" or self.goal_squares or self.checks):
            raise OptionError("goal='lose-pieces', goal_squares and checks need two players")
        if self.checks and (self.goal != "checkmate" or "no-checks" in self.rules):
            raise OptionError("checks need goal='checkmate', and not the rule no-checks")
        if self.goal == "lose-pieces" and royals:
            raise OptionError(
                f"goal='lose-pieces' takes no royal piece; define {listed(royals)} without one, "
                "as Piece('king', 'K')"
            )
        if not royals and (self.goal == "checkmate" or self.goal_squares or not is_for_two):
            raise OptionError("it has no royal piece; put a K in the start, or set royal=True")
        if len(royals) > 1 and self.goal == "checkmate":
            raise OptionError(f"{listed(royals)} are all royal, which needs goal='capture'")

    def _check_pieces(self) -> None:
        pieces = self.pieces
        names = [piece.name for letter, piece in pieces.items() if not is_promoted(letter)]
        for letter, piece in pieces.items():
            base = unpromoted(letter)
            if base not in pieces:
                raise OptionError(f"there is no {base} that could promote to {letter}")
            if names.count(piece.name) > 1:
                raise OptionError(f"two pieces are named {brief(piece.name)}")
            if pieces[base].royal and not piece.royal:
                raise OptionError(f"{base} is royal, so {letter} must be too")
        self._check_promotion()
        if sum(len(self.legs(letter)) for letter in pieces) > MAX_ALL_LEGS:
            raise OptionError(f"its pieces have more than {MAX_ALL_LEGS:,} directions in all")

    def _check_promotion(self) -> None:
        choices = [
            letter
            for letter, piece in self.pieces.items()
            if not (is_promoted(letter) or letter == "P" or piece.royal)
        ]
        for letter in self.promotion or ():
            checks.one_of("promotion", letter, choices)
        if len(self.promotion or ()) > MAX_PROMOTIONS:
            raise OptionError(f"promotion may list at most {MAX_PROMOTIONS} kinds")


def is_compact(variant: Definition) -> bool:
    """Whether the FEN is as in chess, with one letter a piece and its case for the colour."""
    has_single_letters = all(len(unpromoted(letter)) == 1 for letter in variant.pieces)
    return has_single_letters and variant.players == ("white", "black")


def start_field(variant: Definition) -> str:
    """The first field of the start's FEN, which has the board and any pieces in hand."""
    return next(iter(variant.start.split()), "")


def _read_pieces(given: object) -> dict[str, Piece]:
    """The `pieces` field, in which each is a `Piece` or a mapping of its fields."""
    kinds = checks.mapping("pieces", given)
    if len(kinds) > MAX_KINDS:
        raise OptionError(f"it has more than {MAX_KINDS} kinds of piece")
    pieces = {}
    for letter, piece in kinds.items():
        if not (isinstance(letter, str) and _LETTER.fullmatch(letter)):
            raise OptionError(
                f"a piece's key is one to three capitals, with + before them for its promoted "
                f"form, not {brief(letter)}"
            )
        with within(f"the piece {letter}"):
            pieces[letter] = piece if isinstance(piece, Piece) else from_mapping(Piece, piece)
    return pieces


def _read_promotion(given: object) -> tuple[str, ...]:
    """The `promotion` field, which may be a text of single letters such as `QRBN`."""
    if given is None:
        return ()
    return distinct_texts("promotion", tuple(given) if isinstance(given, str) else given)


def _place_in_order(letter: str) -> tuple[bool, int, str]:
    """Kinds stand in one order however they were given, so that equal variants compile alike."""
    base = unpromoted(letter)
    return is_promoted(letter), _ORDER.index(base if base in _ORDER else _ANY_OTHER), base
