"""The options of a backgammon picture."""

from plyboard.drawing import Look


class BackgammonLook(Look, total=False):
    """The keywords of `svg`, beside those of `Look`. `theme` may also be `auto`."""

    board: str
    """`green`, `blue`, `red`, `black` or `wood`."""
    checkers: str
    """`classic`, `red-and-white`, `gold-and-blue` or `contrast`."""
    home: str
    """The side on which the home boards lie: `right` or `left`."""
    orientation: str
    """`landscape` or `portrait`."""
    style: bool
    """Whether a style sheet is embedded, for CSS variables and the `auto` theme."""


OWN_OPTIONS = BackgammonLook.__annotations__.keys() - Look.__annotations__.keys()
