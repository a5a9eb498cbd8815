from examples.invaders import Invaders
from examples.invaders.rules import MYSTERY_MS, MYSTERY_POINTS, SHIP_MS
from plyboard import Item


def with_only(**squares):
    """A game whose board has only the named items. The cannon stands on 19|16."""
    game = Invaders(1)
    game.board.clear()
    for name, coords in squares.items():
        for coord in coords.split():
            game.board[coord] = Item(name, data=3 if name == "shield" else 10)
    return game


def fire(game, ms):
    game.press("fire")
    game.release("fire")
    game.tick(ms)


def test_five_rows_march_sideways():
    game = Invaders(1)
    assert game.find("invader") == [f"{r}|{c}" for r in range(2, 7) for c in range(6, 27, 2)]
    game.tick(620)
    assert game.find("invader") == [f"{r}|{c}" for r in range(2, 7) for c in range(7, 28, 2)]


def test_they_step_down_and_turn_at_an_edge():
    game, seen = with_only(invader="2|31 3|31"), []
    for _ in range(3):
        game.tick(80)
        seen.append(game.find("invader"))
    assert seen == [["2|32", "3|32"], ["3|32", "4|32"], ["3|31", "4|31"]]


def test_they_speed_up_as_they_thin_out():
    full, last = Invaders(1), with_only(invader="2|6")
    full.tick(800)
    last.tick(800)
    assert (full.find("invader")[0], last.find("invader")[0]) == ("2|7", "2|16")


def test_only_the_lowest_of_a_column_drops_bombs():
    assert with_only(invader="2|4 5|4 2|6", shield="16|6").bombers() == ["2|6", "5|4"]
    game = Invaders(1)
    game.tick(900)
    assert [bomb.split("|")[0] for bomb in game.bombs] == ["7"]


def test_a_shot_kills_one_invader_and_scores():
    game = Invaders(1)
    fire(game, 600)
    assert (len(game.find("invader")), game.score, game.shot) == (54, 10, None)


def test_shields_wear_away_from_both_sides():
    game = with_only(invader="2|0", shield="16|16 17|16")
    game.bombs = ["15|16"]
    fire(game, 100)
    assert [game.board[at].data for at in ("16|16", "17|16")] == [2, 2]
    fire(game, 100)
    fire(game, 100)
    assert game.find("shield") == ["16|16"]


def test_a_shot_and_a_bomb_cancel_out():
    for row in range(8, 14):
        game = with_only(invader="2|0")
        game.bombs = [f"{row}|16"]
        fire(game, 500)
        assert (game.shot, game.bombs) == (None, [])


def test_the_cannon_stays_on_the_board():
    game = Invaders(1)
    game.press("left")
    game.tick(2000)
    assert game.cannon == "19|0"


def test_three_hits_end_the_game():
    game = Invaders(1)
    for lives in (2, 1, 0):
        assert not game.status.is_over
        game.bombs = ["18|16"]
        game.tick(100)
        assert game.lives == lives
    assert game.status.reason == "destroyed"


def test_a_landing_ends_the_game():
    game = with_only(invader="18|32")
    game.tick(100)
    assert (game.status.state, game.status.reason) == ("lost", "invaded")


def test_the_next_wave_starts_lower():
    game = with_only(invader="18|16")
    fire(game, 20)
    assert (game.wave, game.score, game.lives) == (2, 10, 3)
    assert (len(game.find("invader")), game.find("invader")[0]) == (55, "3|6")


def test_a_mystery_ship_crosses_and_can_be_shot():
    game = Invaders(1)
    game.cannon = "19|0"
    game.tick(MYSTERY_MS)
    assert game.find("ship") == ["0|0"]
    points = game.board["0|0"].data
    assert points in MYSTERY_POINTS
    game.tick(32 * SHIP_MS)
    assert game.find("ship") == ["0|32"]
    game.tick(SHIP_MS)
    assert game.find("ship") == []
    game.board["0|0"], game.shot = Item("ship", data=points), "1|0"
    game.tick(40)
    assert (game.score, game.find("ship")) == (points, [])
