import pytest

from examples.bomberman import Bomberman
from examples.bomberman.rules import ENEMY_PACE_MS, FIRE_MS, FUSE_MS, Fuse
from plyboard import Item


def arena(*rows):
    """These rows from 1|1 on, inside a wall, and an enemy shut in below to keep the game going."""
    width = len(rows[0])
    rows = ["#" * width, *rows, "#" * width, "E".ljust(width, "#"), "#" * width]
    return Bomberman(1, "\n".join(f"#{row}#" for row in rows))


def tap(game, *keys):
    for key in keys:
        game.press(key)
        game.release(key)
        game.tick(200)


def plant(game, square, reach=2, ends=0):
    game.board[square] = Item("bomb", data=Fuse(ends, reach))


def test_walls_crates_and_bombs_block_the_player():
    game = arena("@.+")
    tap(game, "top", "fire", "right", "right", "left")
    assert game.player.at == "1|2"


def test_a_blast_stops_before_a_wall_and_on_the_first_crate():
    game = arena("@#.....", "##.....", ".#...++", ".......")
    game.board["3|6"] = game.board["3|7"] = Item("crate")
    plant(game, "3|4", reach=3)
    game.tick(20)
    assert set(game.fire) == {"3|3", "3|4", "3|5", "3|6", "1|4", "2|4", "4|4"}
    assert (game.name_at("3|6"), game.name_at("3|7")) == (None, "crate")
    game.tick(FIRE_MS)
    assert game.fire == {}


def test_a_blast_stops_on_a_bomb_and_sets_it_off():
    game = arena("@#.......")
    plant(game, "1|3", reach=6)
    plant(game, "1|5", reach=1, ends=9999)
    game.tick(20)
    assert set(game.fire) == {"1|3", "1|4", "1|5", "1|6"}
    assert game.bombs() == {}


def test_one_crate_shields_from_a_whole_chain():
    game = arena("@#.....")
    game.board["1|5"] = Item("crate", data=Item("more-speed"))
    plant(game, "1|3", reach=4)
    plant(game, "1|4", reach=4)
    game.tick(20)
    assert "1|6" not in game.fire
    assert game.name_at("1|5") == "more-speed"


def test_fire_kills_when_the_fuse_ends():
    game = arena("@..")
    game.press("fire")
    game.tick(FUSE_MS)
    assert not game.status.is_over
    game.tick(20)
    assert (game.status.state, game.status.reason) == ("lost", "burnt")


@pytest.mark.parametrize(("power_up", "reaches"), [("more-bombs", [2, 2]), ("longer-blast", [3])])
def test_bomb_power_ups(power_up, reaches):
    game = arena("@....")
    game.board["1|2"] = Item(power_up)
    tap(game, "right", "fire", "right", "fire", "right", "fire")
    assert [fuse.reach for fuse in game.bombs().values()] == reaches


@pytest.mark.parametrize(("item", "square"), [(None, "1|6"), (Item("more-speed"), "1|8")])
def test_speed(item, square):
    game = arena("@.........")
    game.board["1|2"] = item
    game.press("right")
    game.tick(1000)
    assert game.player.at == square


def test_an_enemy_chases_within_six_steps_and_wanders_beyond():
    def first_steps(row):
        games = [Bomberman(seed, row) for seed in range(12)]
        for game in games:
            game.tick(ENEMY_PACE_MS)
        return {game.enemies[0].at for game in games}

    assert first_steps("@.....E.") == {"0|5"}
    assert first_steps("@......E.") == {"0|6", "0|8"}


@pytest.mark.parametrize("wait", range(0, 500, 20))
def test_the_player_cannot_slip_through_an_enemy(wait):
    game = arena("@..E..")
    game.tick(wait)
    game.press("right")
    game.tick(1000)
    assert game.status.reason == "caught"


def test_clearing_the_enemies_wins():
    game = Bomberman(1, "@#.E")
    plant(game, "0|2")
    game.tick(20)
    assert (game.status.winner, game.status.reason) == ("player", "cleared")
