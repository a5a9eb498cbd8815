"""A move as PGN4 writes it: with both squares, the piece that it takes, and marks."""

from plyboard.fairy_chess.engine.elimination import eliminate_kingless
from plyboard.fairy_chess.engine.legality import is_checkmate
from plyboard.fairy_chess.engine.making import make, victims
from plyboard.fairy_chess.engine.men import Man
from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.state import has_royal, man_on
from plyboard.fairy_chess.notation.san import castles_kingside
from plyboard.four_player_chess.engine.ffa import newly_checked
from plyboard.four_player_chess.engine.referees import referee_of
from plyboard.four_player_chess.engine.state import State
from plyboard.four_player_chess.variants import FFA, PROMOTED_QUEEN, TEAMS


def long_form(state: State, move: FairyChessMove) -> str:
    """A legal move, with a `+` for each new check, a `#` for each mate, and `#S` for a king."""
    moved = eliminate_kingless(make(state, move))
    checks = len(newly_checked(state, move, moved))
    if state.variant == FFA:
        mates = sum(is_checkmate(moved, seat) for seat in state.tables.seats)
    else:
        mates = 1 if referee_of(moved).status(moved).reason == "checkmate" else 0
    text = _without_marks(state, move) + "+" * checks + "#" * mates
    takes_king = any(man.piece.royal and not man.is_dead for man in victims(state, move))
    return text + "#S" if takes_king else text


def stalemates(before: State, move: FairyChessMove | None, after: State) -> int:
    """How many players a move, or else a resignation, has left in stalemate on their turn."""
    if before.variant == TEAMS:
        return 1 if move and referee_of(after).status(after).reason == "stalemate" else 0
    moved = eliminate_kingless(make(before, move)) if move else before
    seats = before.tables.seats
    gone = [seat for seat in seats if has_royal(moved, seat) and not has_royal(after, seat)]
    return sum(not is_checkmate(moved, seat) for seat in gone)


def _without_marks(state: State, move: FairyChessMove) -> str:
    if move.rook:
        return "O-O" if castles_kingside(state, move) else "O-O-O"
    names, taken = state.tables.layout.names, victims(state, move)
    letter = _letter(man_on(state, move.start))
    joint = "x" + _letter(taken[0]) if taken else "-"
    promotion = f"={state.tables.men[move.lands].letter}" if move.promotion else ""
    return f"{letter}{names[move.start]}{joint}{names[move.end]}{promotion}"


def _letter(man: Man) -> str:
    """A pawn has none, and a promoted queen is a D only in the move that makes it."""
    return {"P": "", PROMOTED_QUEEN: "Q"}.get(man.letter, man.letter)
