"""A state as a diagram of text."""

from plyboard.core.text import board_text
from plyboard.match3.engine.state import State, moves_left, to_board
from plyboard.match3.notation.text import symbols_of


def diagram(state: State) -> str:
    """The board in the symbols of its kinds, over the score and the moves left."""
    settings = state.settings
    symbols = dict(zip(settings.kinds, symbols_of(settings.kinds), strict=True))
    board = board_text(to_board(state), lambda item: symbols[item.name])
    figures = f"score: {state.score}"
    if settings.target is not None:
        figures += f" of {settings.target}"
    if settings.move_limit is not None:
        figures += f", moves left: {moves_left(state)}"
    return f"{board}\n{figures}"
