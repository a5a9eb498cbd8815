"""A board as text."""

from plyboard.core.text import board_text
from plyboard.fairy_chess.engine.state import State, to_board


def diagram(state: State) -> str:
    """The board in FEN's symbols, with the files and ranks named, and any hands below it."""
    tables, layout = state.tables, state.tables.layout
    symbols = {man.item: man.symbol for man in tables.men.values()}
    text = board_text(
        to_board(state), symbols.__getitem__, files=layout.file_names, ranks=layout.rank_names
    )
    if tables.variant.drops:
        held = " ".join(tables.men[code].symbol for code in state.hands)
        text += f"\nin hand: {held or '-'}"
    return text
