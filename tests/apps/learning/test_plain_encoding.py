"""Observations and masks, held to a plain encoding that reads each plane's meaning off its name."""

import random
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard import FrozenBoard, Item
from plyboard.core.json_text import to_plain
from plyboard.rules.hooks import HOOKS
from tests.toys import PigGame

pytest.importorskip("pettingzoo")
np = pytest.importorskip("numpy")


class Weather(Enum):
    SUN = "sun"
    RAIN = "rain"


class Supplies(NamedTuple):
    water: float
    tools: frozenset[int]


@dataclass(frozen=True)
class Garden(plyboard.Position):
    """A board with a hole, and with each sort of item, data and state that an observation shows."""

    planted: tuple[str, ...] = ()
    players = ("ann", "bob", "cat")

    @property
    def turn(self):
        return self.players[len(self.planted) % 3]

    def legal_moves(self):
        return [coord for coord, *_ in self.to_board().squares() if coord not in self.planted]

    def coords(self, move):
        return (move,)

    def after(self, move):
        return replace(self, planted=(*self.planted, move))

    def status(self):
        return plyboard.Status("playing" if self.legal_moves() else "draw")

    def to_board(self):
        age = len(self.planted)
        items = [
            Item("tree", "ann", data={"age": age, "fruit": [0.1, "ripe"], 7: True}),
            Item("bush", "bob", data=age),
            Item("bush", "nobody", data=Weather.RAIN),
            Item("tree", "cat", data=["0|0"]),
            "weed",
            3,
        ]
        return FrozenBoard(2, 4, holes=["0|1"], items=dict(zip(self.planted, items, strict=False)))

    def state(self):
        age = len(self.planted)
        return {
            "weather": Weather.RAIN if age % 2 else Weather.SUN,
            "supplies": Supplies(-age / 3, frozenset(range(age % 3))),
            "latest": self.planted[-1] if age else None,
            "wet": self.planted[-2:],
            "mixed": [age, *self.planted[:1], {"deep": (True, "yes")}],
        }


class GardenGame(plyboard.Game):
    name = "garden"

    def __init__(self):
        super().__init__(Garden())


def flattened(path, value, coords):
    """The `(path, number or text)` pairs of JSON data. Squares in a list take the list's path."""
    if isinstance(value, dict):
        parts = [(f"{path}.{key}", each) for key, each in value.items()]
    elif isinstance(value, list):
        parts = [(path if each in coords else f"{path}.{n}", each) for n, each in enumerate(value)]
    else:
        return [] if value is None else [(path, value)]
    return [pair for part in parts for pair in flattened(*part, coords)]


def named_values(pairs):
    """A number goes under its path, and a word is a 1 under `path=word`."""
    return dict((f"{path}={x}", 1) if isinstance(x, str) else (path, x) for path, x in pairs)


def plain_observation(names, position, player, clicked):
    board, players = position.to_board(), position.players
    coords = [square.coord for square in board.squares()]
    seat = players.index(player)
    state = flattened("state", to_plain(HOOKS[type(position)].features(position)), coords)
    array = np.zeros((board.rows, board.cols, len(names)), np.float32)
    for row, col in np.ndindex(board.rows, board.cols):
        coord = f"{row}|{col}"
        values = {"seat": seat, **named_values(state)}
        if coord in coords:
            values |= {path: 1 for path, leaf in state if leaf == coord}
        orders = [order for order, each in enumerate(clicked, 1) if each == coord]
        values["clicked"] = max(orders, default=0)
        if (item := board.get_item(coord)) is not None:
            kind = f"kind={item.name if isinstance(item, Item) else item}"
            values[kind if kind in names else "kind=other"] = 1
        if isinstance(item, Item):
            values |= named_values(flattened("data", to_plain(item.data), coords))
            if item.owner in players:
                values[f"owner={(players.index(item.owner) - seat) % len(players)}"] = 1
        array[row, col] = [values.get(name, 0) for name in names]
    return array


def plain_mask(game, clicked):
    board, (coords, moves) = game.board, game.next_coords(clicked)
    squares = [f"{row}|{col}" in coords for row, col in np.ndindex(board.rows, board.cols)]
    return np.array([*squares, *(choice < len(moves) for choice in range(16))], np.int8)


def random_steps(env, count):
    """Take random allowed actions. Before each, give the squares clicked in the present move."""
    choose, clicked = random.Random(1).choice, []
    env.reset(seed=1)
    for agent in env.agent_iter(count):
        if env.terminations[agent]:
            return
        yield clicked
        game, board = env.game, env.game.board
        action, plies = choose(env.observe(agent)["action_mask"].nonzero()[0]), len(game.history)
        env.step(action)
        coord = "{}|{}".format(*divmod(action, board.cols))
        clicked = [*clicked, coord] if len(game.history) == plies else []


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("chess", {"start": "r3k2r/1P4p1/8/3pP3/8/8/1p4P1/R3K2R w KQkq d6 0 1"}),
        ("chess", {"variant": "chess960", "kinds": ["king", "pawn"]}),
        ("go", {"size": 5, "rules": "tromp-taylor"}),
        ("go", {"size": 4, "kinds": ["pebble"]}),
        ("backgammon", {"points": 5, "cube": True}),
        ("checkers", {}),
        (TicTacToeGame, {}),
        (PigGame, {}),
        (GardenGame, {}),
        (GardenGame, {"kinds": ["tree", "3"]}),
    ],
)
def test_observations_are_what_the_names_of_their_planes_say(game, options):
    env = plyboard.env(game, **options)
    handed_out = []
    for clicked in random_steps(env, 50):
        for player in env.game.players:
            planes = plain_observation(env.planes, env.game.position, player, clicked)
            mask = plain_mask(env.game, clicked) * np.int8(player == env.game.turn)
            handed_out.append((env.observe(player), planes, mask))
    assert len(handed_out) >= 10
    # They are compared only now, so that an array which changed after its step fails too.
    for seen, planes, mask in handed_out:
        np.testing.assert_array_equal(seen["observation"], planes, strict=True)
        np.testing.assert_array_equal(seen["action_mask"], mask, strict=True)


def test_writing_to_an_observation_changes_no_other():
    env = plyboard.env("go", size=5)
    for array in env.observe("black").values():
        array[...] = 7
    seen = env.observe("black")
    assert not seen["observation"].any()
    assert seen["action_mask"].tolist() == [1] * 26 + [0] * 15


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("chess", {"start": "r3k2r/1P4p1/8/3pP3/8/8/1p4P1/R3K2R w KQkq d6 0 1"}),
        ("chess", {"variant": "chess960"}),
        ("go", {"size": 3, "rules": "tromp-taylor"}),
    ],
)
def test_clicks_follow_the_coords_of_the_legal_moves(name, options):
    game, choose = plyboard.new(name, **options), random.Random(1).choice
    while len(game.history) < 30 and (moves := game.legal_moves()):
        routes = {move: game.position.coords(move) for move in moves}
        starts = {route[:length] for route in routes.values() for length in range(3)}
        for clicked in starts | {(*start, extra) for start in starts for extra in ("1|1", "9|9")}:
            done = len(clicked)
            onward = [way[done] for way in routes.values() if way[:done] == clicked and way[done:]]
            made = [move for move in moves if routes[move] == clicked]
            assert game.next_coords(clicked) == (tuple(dict.fromkeys(onward)), tuple(made))
        game.play(choose(moves))


def test_a_game_may_narrow_its_own_clicks():
    class CentreFirst(TicTacToeGame):
        def next_coords(self, clicked=()):
            offered = super().next_coords(clicked)
            return offered._replace(coords=("1|1",)) if "1|1" in offered.coords else offered

    env = plyboard.env(CentreFirst)
    assert env.last()[0]["action_mask"].nonzero()[0].tolist() == [4]


@pytest.mark.parametrize("action", [-16, -1, 26, 41, 10**30])
def test_an_action_outside_the_mask_is_refused(action):
    env = plyboard.env("go", size=5)  # Counted from the end, -16 would be the pass.
    with pytest.raises(plyboard.IllegalMoveError, match=r"masked out; take one of \[0, 1, 2, "):
        env.step(action)
