"""The two variants, their starting positions, and the draw rules."""

from itertools import combinations

VARIANTS = ("standard", "chess960")
USUAL_START = 518

FIFTY_MOVES = 100
"""The plies without a capture or a pawn move that make a draw."""
DRAW_RULES = {"repetition": 3, "half_moves": FIFTY_MOVES, "insufficient_material": True}
DRAW_PRESETS = {"fide": {"repetition": 5, "half_moves": 150}}


def start_fen(number: int) -> str:
    """The FEN of a Chess960 start, 0 to 959, in Scharnagl's numbering."""
    number, light = divmod(number, 4)
    number, dark = divmod(number, 4)
    knights, queen = divmod(number, 6)
    rank = list("rkr")
    for place in list(combinations(range(5), 2))[knights]:
        rank.insert(place, "n")
    rank.insert(queen, "q")
    for file in sorted((2 * light + 1, 2 * dark)):
        rank.insert(file, "b")
    pieces = "".join(rank)
    return f"{pieces}/pppppppp/8/8/8/8/PPPPPPPP/{pieces.upper()} w KQkq - 0 1"
