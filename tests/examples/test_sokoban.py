import random
from collections import deque

import pytest

from examples.sokoban import (
    LEVELS,
    SokobanGame,
    TooHardError,
    dead_squares,
    read_level,
    solve,
    split_levels,
)
from plyboard import IllegalMoveError, OptionError, ParseError

CORRIDOR = "######\n#@$ .#\n######"


def fewest_steps(text):
    """Breadth first, step by step, on the text alone: it shares no code with the example."""
    chars = {(r, c): ch for r, row in enumerate(text.splitlines()) for c, ch in enumerate(row)}
    (player,), boxes, goals = (
        frozenset(at for at in chars if chars[at] in kind) for kind in ("@+", "$*", ".*+")
    )
    queue, seen = deque([(player, boxes, 0)]), {(player, boxes)}
    while queue:
        (r, c), boxes, steps = queue.popleft()
        if boxes == goals:
            return steps
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            to, behind = (r + dr, c + dc), (r + 2 * dr, c + 2 * dc)
            if chars[to] == "#" or (to in boxes and (chars[behind] == "#" or behind in boxes)):
                continue
            state = to, boxes - {to} | {behind} if to in boxes else boxes
            if state not in seen:
                seen.add(state)
                queue.append((*state, steps + 1))
    return None


def random_level(rng):
    inside = list("@$$..##".ljust(20))
    rng.shuffle(inside)
    rows = ["#" + "".join(inside[at : at + 5]) + "#" for at in range(0, 20, 5)]
    return "\n".join(["#" * 7, *rows, "#" * 7])


def test_solutions_are_shortest_and_written_in_lurd():
    rng, solved = random.Random(1), 0
    levels = [*split_levels(LEVELS), *(random_level(rng) for _ in range(300))]
    for text in levels:
        game = SokobanGame(start=text)
        solution = solve(game.position)
        assert (solution and len(solution)) == fewest_steps(text), text
        if solution:
            assert "".join(game.play(letter).text for letter in solution) == solution
            assert game.status().reason == "solved"
            solved += 1
    assert 10 < solved < len(levels)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_levels_can_be_solved(level):
    assert solve(SokobanGame(level=level).position)


def test_the_computer_plays_a_shortest_solution():
    game = SokobanGame()
    for _ in range(fewest_steps(split_levels(LEVELS)[0])):
        game.play(game.best_move())
    assert game.status().winner == "player"


def test_the_computer_searches_once_for_a_whole_solution(monkeypatch):
    game = SokobanGame(level=2)
    game.play(game.best_move())
    monkeypatch.setattr("examples.sokoban.solver.solve", lambda *_, **__: pytest.fail("a search"))
    while not game.status().is_over:
        game.play(game.copy().best_move())
    assert len(game.history) == fewest_steps(split_levels(LEVELS)[1])


def test_the_computer_still_moves_where_there_is_no_solution():
    game = SokobanGame(start="######\n#$ @.#\n######")
    assert solve(game.position) is None
    assert game.best_move() in "lr"


@pytest.mark.parametrize("limit", [{"work": 100}, {"deadline": 0}])
def test_the_solver_gives_up_at_its_limit(limit):
    with pytest.raises(TooHardError):
        solve(SokobanGame(level=3).position, **limit)


def test_dead_squares():
    position = read_level("#####\n#@  #\n# $ #\n#  .#\n#####")
    assert dead_squares(position) == ["1|1", "1|2", "1|3", "2|1", "3|1"]


@pytest.mark.parametrize("row", ["#@$$..#", "#@$#. #", "#@#$. #"])
def test_one_box_at_a_time_and_never_through_a_wall(row):
    game = SokobanGame(start=f"#######\n{row}\n# #####\n###")
    assert game.legal_moves() == ["d"]


def test_a_box_is_never_pulled_but_a_push_can_be_undone():
    game = SokobanGame(start=CORRIDOR)
    game.play("r")
    game.play("l")
    assert str(game.position) == "######\n#@ $.#\n######"
    with pytest.raises(IllegalMoveError):
        game.play("R")  # A capital promises a push.
    game.undo()
    game.undo()
    assert str(game.position) == CORRIDOR


def test_a_player_who_cannot_move_has_lost():
    assert SokobanGame(start="#####\n#@$##\n###.#\n#####").status().reason == "stuck"


RAGGED = "  ####\n###  #\n#+$* #\n#    ##\n#######"
FILES = {
    "titles": f"Level 1\n{CORRIDOR}\nTitle: The #1 hall\nAuthor: Me\n'Next'\n{RAGGED}",
    "comments": f"; first\n{CORRIDOR} ; easy\n\n; #@$.#\n{RAGGED}\n",
    "hash comments": f"# My set #\n##########\n\n{CORRIDOR}\n# level 2\n{RAGGED}",
    "windows": f"\ufeff{CORRIDOR}\n\n{RAGGED}\n".replace("\n", "\r\n"),
    "trailing spaces": f"{CORRIDOR}\n\n{RAGGED}\n".replace("\n", "  \n"),
    "hyphens": f"{CORRIDOR}\n\n{RAGGED}".replace(" ", "-"),
    "underscores": f"{CORRIDOR}\n\n{RAGGED}".replace(" ", "_"),
}


@pytest.mark.parametrize("text", FILES.values(), ids=FILES)
def test_level_files(text):
    games = [SokobanGame(start=text, level=level) for level in (1, 2)]
    assert [str(game.position) for game in games] == [CORRIDOR, RAGGED]
    assert SokobanGame.from_json(games[1].to_json()).position == games[1].position
    with pytest.raises(OptionError, match="from 1 to 2"):
        SokobanGame(start=text, level=3)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("just words", "no level"),
        (CORRIDOR.replace("@", " "), "one player, and this has 0"),
        (CORRIDOR.replace(" ", "@"), "one player, and this has 2"),
        (CORRIDOR.replace(" ", "$"), "2 and 1"),
        (CORRIDOR.replace(" ", "x"), "'x' in row 2, column 4"),
        ("### ##\n#@$ .#\n######", "do not close"),
        ("###\n#@$ .#\n######", "do not close"),
        ("#@$." + "#" * 100, "1 to 100"),
    ],
)
def test_a_bad_level_says_why(text, why):
    with pytest.raises(ParseError, match=why):
        SokobanGame(start=text)
