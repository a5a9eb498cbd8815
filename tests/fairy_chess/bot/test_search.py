"""The computer player."""

import pytest

from tests.fairy_chess.helpers import play


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
@pytest.mark.parametrize(
    ("variant", "start", "best"),
    [
        ("capablanca", "k9/pp8/10/10/10/10/10/4K4C w", ["j1j8"]),
        ("minishogi", "4k/5/4P/5/K4[G] w", ["G@e4"]),
        ("xiangqi", "4k4/R8/9/9/9/9/9/9/8R/3K5 w", ["i2i10"]),
        ("grand", "k9/pp8/10/10/4c5/10/10/10/PP8/K3R5 w", ["e1e6"]),
        ("shogi", "4k4/9/9/9/9/r7R/9/9/4K4 w", ["i4a4"]),
    ],
)
def test_the_computer_mates_in_one_and_takes_what_is_free(variant, start, best, level):
    game = play(variant, start)
    assert str(game.best_move(level, seed=1, depth=2 if level == "strong" else None)) in best
