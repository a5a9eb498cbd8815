"""The options of a Go picture."""

from collections.abc import Mapping

from plyboard.drawing import Look


class GoLook(Look, total=False):
    """The keywords of a Go picture."""

    numbers: bool | Mapping[str, int]
    """Numbers to write on stones, by point. For a game, `True` gives the move numbers."""
    territory: bool
    """Whether territory is marked; by default it is from the scoring phase on."""
    ownership: Mapping[str, float]
    """By point, from 1 for Black's to -1 for White's, as an analysis gives it. It is shaded."""
    crop: str | tuple[str, str] | bool | int | None
    """The part to show: a corner or a side such as `top-right`, or two opposite points.

    `True` fits the stones and annotations with a margin of two lines, and a number sets the margin.
    """


OWN_OPTIONS = [name for name in GoLook.__annotations__ if name not in Look.__annotations__]
