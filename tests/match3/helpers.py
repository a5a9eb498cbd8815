"""Boards to test on, and the rules once more, as plainly as they can be, on a dict of coords."""

from hypothesis import strategies as st

from plyboard import parse_coord, step_coord

SMALL = ["rrg", "gbr", "byo"]
SIDES = st.integers(3, 7)
KINDS = st.sampled_from([3, 4, 6, 26]).map(lambda count: [f"gem {n}" for n in range(count)])
OPTIONS = st.fixed_dictionaries(
    {"rows": SIDES, "cols": SIDES, "kinds": KINDS, "seed": st.integers(0, 2**32)}
)


def gems_of(game):
    return {coord: item.name for coord, item in game.board.items()}


def in_runs(gems):
    found = set()
    for coord, kind in gems.items():
        row, col = parse_coord(coord)
        for line in (
            [f"{row}|{col + n}" for n in range(3)],
            [f"{row + n}|{col}" for n in range(3)],
        ):
            if gems.get(line[1]) == gems.get(line[2]) == kind:
                found.update(line)
    return found


def swapped(gems, a, b):
    return gems | {a: gems[b], b: gems[a]}


def swaps(gems):
    pairs = [
        (a, b) for a in gems for way in ("right", "bottom") if (b := step_coord(a, way)) in gems
    ]
    return [
        (a, b) for a, b in pairs if gems[a] != gems[b] and in_runs(swapped(gems, a, b)) & {a, b}
    ]


def apply_step(gems, step):
    """Change `gems` as a client would, with no gem landing on another."""
    for coord in step.cleared:
        del gems[coord]
    for origin, target in step.fallen:
        (top, col), (bottom, same_col) = parse_coord(origin), parse_coord(target)
        assert (top < bottom, col, target in gems) == (True, same_col, False)
        gems[target] = gems.pop(origin)
    assert not gems.keys() & dict(step.spawned).keys()
    assert not any(step_coord(coord, "top") in gems for coord, _ in step.spawned)
    gems.update(step.spawned)


def play(game, count):
    return [game.play(game.best_move("random", seed=1)).details for _ in range(count)]
