"""The FEN of `4player@v1`: ours, which names each piece's colour, and that of 4chess."""

from dataclasses import replace

from plyboard.core import run_length
from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.fairy_chess.engine.layout import EMPTY, HOLE
from plyboard.fairy_chess.engine.placement import write_ranks
from plyboard.fairy_chess.notation import fen
from plyboard.four_player_chess.engine.state import State
from plyboard.four_player_chess.engine.tables import Tables
from plyboard.four_player_chess.variants import SIDE, VORTEX, start_board


def parse(tables: Tables, text: str) -> State:
    """The state of a FEN in either form. Of 4chess's own, only the start's colours are known."""
    source = fen.checked_text(text)
    board, _, rest = source.partition(" ")
    is_legacy = "X" in board and "," not in board
    if is_legacy:
        if board != _legacy_board(tables, tables.start):
            raise ParseError(
                f"bad FEN {brief(source)}: 4chess's form does not tell Blue, Yellow and Green "
                f"apart, so only its start can be read; load the game's JSON or PGN instead"
            )
        source = f"{start_board(VORTEX, hole='X')} {rest}"
    return fen.parse(State, tables, source, walls=True)


def write_legacy(state: State) -> str:
    """The FEN in which Red's letters are capitals, and all the others' are small."""
    with_one_double_step = replace(state, en_passant=state.en_passant[:1])
    _, _, rest = fen.write(with_one_double_step).partition(" ")
    return f"{_legacy_board(state.tables, state.board)} {rest}"


def _legacy_board(tables: Tables, board: str) -> str:
    symbols = {EMPTY: run_length.EMPTY, HOLE: "X"}
    for code, man in tables.men.items():
        symbols[code] = man.letter if man.item.owner == "red" else man.letter.lower()
    return "/".join(write_ranks([symbols[code] for code in board], SIDE, ""))
