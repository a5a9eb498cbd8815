"""Positions that are being set up, and so need not be legal yet.

A `Drafter` knows a game's pieces, and writes and draws a `Draft` of any arrangement of them. It
does not judge one: the game does, when it is given the draft's text as its `start`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from plyboard.errors import IllegalMoveError
from plyboard.game.game import Game
from plyboard.game.ply import P_co

if TYPE_CHECKING:
    from plyboard.drawing import Look

Value = bool | int | str

LARGEST_COUNT = 999_999_999
"""The most that a count of a draft can be. The texts of positions allow nine digits."""


class Field(NamedTuple):
    """Something that a position holds beside its board: a switch, a count or a choice.

    The type of `usual` tells which of the three it is.
    """

    name: str
    usual: Value
    player: str | None = None
    piece: object = None
    """The piece that it counts, as in a hand."""
    choices: tuple[str, ...] = ()
    least: int = 0
    most: int = LARGEST_COUNT
    is_open: bool = True
    """Whether the pieces allow anything but its usual value."""

    @property
    def key(self) -> str:
        """What a draft keeps its value under."""
        return key_of(self.name, self.player)

    def allows(self, value: object) -> bool:
        """Whether it can have a value."""
        if not self.is_open or type(value) is not type(self.usual):
            return False
        if isinstance(value, str):
            return value in self.choices
        return isinstance(value, int) and self.least <= value <= self.most


def key_of(name: str, player: str | None) -> str:
    """The key of a player's field, or of one that is nobody's."""
    return name if player is None else f"{player} {name}"


@dataclass(frozen=True)
class Draft:
    """Pieces by coord, the player to move, and the values of the fields by their keys."""

    pieces: Mapping[str, Any]
    turn: str
    values: Mapping[str, Value] = field(default_factory=dict)
    heights: Mapping[str, int] = field(default_factory=dict)
    """How many pieces are on each square, in a game that stacks them."""

    def count(self, name: str, player: str | None = None) -> int:
        """The value of a count or a switch, which is 0 if it has none."""
        value = self.values.get(key_of(name, player), 0)
        return value if isinstance(value, int) else 0

    def choice(self, name: str) -> str:
        """The value of a choice, which is empty if it has none."""
        return str(self.values.get(name, ""))

    def with_values(self, values: Mapping[str, Value]) -> Draft:
        """A copy in which some fields are changed."""
        return replace(self, values={**self.values, **values})


class Drafter(ABC, Generic[P_co]):
    """Sets up positions that have the rules and the board of one game."""

    notation: str = "position-text"
    """What players call the text of a position."""
    kept_options: ClassVar[tuple[str, ...]] = ()
    """The options that a position's text is read under."""
    stacks: ClassVar[bool] = False
    """Whether a square can hold several pieces of one kind."""

    def __init__(self, game: Game[P_co]) -> None:
        self.game = game
        self.position = game.position

    @abstractmethod
    def pieces(self) -> Sequence[Any]:
        """Every kind of piece that a draft can hold, in a fixed order."""

    @abstractmethod
    def write(self, draft: Draft) -> str:
        """The text of a draft, which the game takes as its `start` if the position is legal."""

    @abstractmethod
    def draw(self, draft: Draft, look: Look) -> str:
        """The game's own picture of a draft."""

    def text(self) -> str:
        """The text of the game's position, with all that a draft of it leaves out."""
        position: Any = self.position
        return str(position.to_text())

    def other_texts(self) -> Mapping[str, str]:
        """The game's position in its other notations, by their names."""
        return {}

    def draft(self) -> Draft:
        """The game's position as a draft."""
        return Draft(dict(self.position.to_board().items()), self.position.turn)

    def sketch(self, text: str) -> Draft | None:
        """What can be made out of a text that the game has refused. It may raise our errors."""
        return None

    def find_text(self, pasted: str) -> str | None:
        """The text of a position within what another program has written around it."""
        return None

    def options(self) -> dict[str, Any]:
        """The options that go with a `start`."""
        options = self.game.options
        return {name: options[name] for name in self.kept_options if options.get(name) is not None}

    def usual_options(self) -> dict[str, Any]:
        """The options of the same game from its usual start."""
        return self.options()

    @cached_property
    def squares(self) -> Sequence[str]:
        """The coords that a piece can stand on."""
        return tuple(self.position.to_board())

    def fields(self, draft: Draft) -> Sequence[Field]:
        """What a position with these pieces holds beside them."""
        return ()

    def is_offered(self, piece: object) -> bool:
        """Whether a piece is worth a place in a palette."""
        return True

    def note(self, piece: object) -> str | None:
        """A word that tells a piece from others of its name."""
        return None

    def picture(self, piece: object) -> str | None:
        """A picture of a piece that `draw` does not mark with `data-item`."""
        return None

    def standing(self, draft: Draft) -> Mapping[str, Any]:
        """What would be picked up from each square."""
        return draft.pieces

    def placed(self, draft: Draft, coord: str, piece: object) -> Draft:
        """The draft with a piece put on a square. A refusal is an `IllegalMoveError`."""
        if coord not in self.squares:
            raise IllegalMoveError("no piece can stand there", "unused-square", target=coord)
        return replace(draft, pieces={**draft.pieces, coord: piece})

    def removed(self, draft: Draft, coord: str) -> Draft:
        """The draft without what `standing` has on a square."""
        return replace(draft, pieces={at: each for at, each in draft.pieces.items() if at != coord})

    def moved(self, draft: Draft, origin: str, target: str) -> Draft:
        """The draft with what stands on one square put on another."""
        return self.placed(self.removed(draft, origin), target, self.standing(draft)[origin])

    def cleared(self, draft: Draft) -> Draft:
        """The draft with an empty board."""
        return Draft({}, draft.turn)

    def fault(self, draft: Draft) -> IllegalMoveError | None:
        """What is wrong with a draft that the game would silently change, or not word well."""
        return None
