"""The refusal of a state that was read from text, and could not arise in play."""

from plyboard.errors import ParseError
from plyboard.fairy_chess.engine.attacks import is_check
from plyboard.fairy_chess.engine.state import State, men_on_board, royal_squares

MAX_MOVES = 50_000
"""The most moves that one player's pieces in a FEN may have in total.

Each piece is counted as if it were alone on the board. Taikyoku shogi needs up to about 40,000.
"""


def check_playable(state: State) -> None:
    """Raise `ParseError` unless the pieces could stand so. Nobody need be eliminated yet."""
    _check_pieces(state)
    _check_royals(state)
    if not state.tables.is_multiplayer:
        waiting = 1 - state.seat
        if is_check(state, waiting):
            raise ParseError(f"{state.tables.players[waiting]} is in check, and is not to move")
    if "no-checks" in state.tables.rules and is_check(state, state.seat):
        raise ParseError(f"{state.turn} is in check, which no move of this variant may give")


def _check_pieces(state: State) -> None:
    tables = state.tables
    most_moves = [0 for _ in tables.seats]
    for square, man in men_on_board(state).items():
        if man.is_dead:
            continue
        place = f"the {man.piece.name} on {tables.layout.names[square]}"
        if not man.may_stand_on(square):
            raise ParseError(f"{place} is outside its zone")
        reach, promotions = tables.routes[man.code][square].reach, tables.promotions(man)
        may_promote = promotions and tables.in_promotion_zone(man, square)
        if may_promote and not reach and "optional-promotion" not in tables.rules:
            raise ParseError(f"{place} would have promoted")
        most_moves[man.seat] += reach * (1 + len(promotions))
        if most_moves[man.seat] > MAX_MOVES:
            raise ParseError(f"{man.item.owner}'s pieces could have over {MAX_MOVES:,} moves")


def _check_royals(state: State) -> None:
    tables = state.tables
    counts = [len(royal_squares(state, seat)) for seat in tables.seats]
    if tables.has_check:
        for seat, count in enumerate(counts):
            king = tables.men[tables.royals[seat]].piece.name
            if count and tables.is_kingless[seat]:
                raise ParseError(f"{tables.players[seat]} plays without a {king}, and has {count}")
            may_be_gone = tables.is_multiplayer or tables.has_explosions
            if count > 1 or not (count or may_be_gone or tables.may_lack_royals(seat)):
                raise ParseError(f"{tables.players[seat]} needs one {king}, and has {count}")
    if any(counts):
        return
    if not (state.hands or men_on_board(state)):
        raise ParseError("the board is empty")
    if not tables.is_kingless[1 - state.seat]:
        raise ParseError("no player has a royal piece")
