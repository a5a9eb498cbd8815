"""A variant's name starts its game."""

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard import OptionError
from plyboard.chess import ChessGame, ChessPosition
from plyboard.game.catalog import BUILT_IN
from plyboard.game.variant_names import VARIANTS


def test_the_table_has_each_games_variants():
    own = {entry.name: set(entry.variants) for entry in BUILT_IN if entry.variants}
    assert {game: set(names) for game, names in VARIANTS.items()} == own


@pytest.mark.parametrize(
    ("name", "game", "variant"),
    [
        ("standard", "chess", "standard"),
        ("russian", "checkers", "russian"),
        ("long_gammon", "backgammon", "long-gammon"),
        ("xiangqi", "fairy_chess", "xiangqi"),
        ("three-check", "fairy_chess", "three-check"),
        ("king_of_the-hill", "fairy_chess", "king-of-the-hill"),
        ("teams", "four_player_chess", "teams"),
    ],
)
def test_a_variant_starts_and_is_saved_under_its_games_name(name, game, variant):
    for options in ({}, {"variant": None}, {"variant": variant}):
        save = plyboard.new(name, **options).to_dict()
        assert (save["game"], save["options"]["variant"]) == (game, variant)
    assert name not in plyboard.games()


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: plyboard.new("shogi", variant="xiangqi"), "cannot have the variant 'xiangqi'"),
        (lambda: plyboard.new("shogi", variant=[]), "cannot have the variant"),
        (lambda: plyboard.new("shogii"), r"did you mean shogi\?"),
        (lambda: plyboard.new("Crazyhaus"), r"did you mean crazyhouse\?"),
        (lambda: plyboard.new("ludo"), "'ludo'; choose from chess"),
        (lambda: plyboard.new(["shogi"]), "unknown game"),
        (lambda: plyboard.new("go", variant="shogi"), "start fairy_chess with variant='shogi'"),
        (lambda: plyboard.new("fairy_chess", variant="chess960"), "start chess with"),
        (lambda: plyboard.new("checkers", variant="ludo"), "choose from international"),
        (lambda: ChessGame(variant="three_check"), "fairy_chess with variant='three-check'"),
        (lambda: ChessPosition.from_text("", variant="horde"), "start fairy_chess"),
    ],
)
def test_a_wrong_name_says_where_to_go(attempt, words):
    with pytest.raises(OptionError, match=words):
        attempt()


def test_another_games_variant_is_refused_with_the_choices():
    with pytest.raises(OptionError, match="start fairy_chess") as refusal:
        plyboard.new("chess", variant="atomic")
    assert refusal.value.choices == ("standard", "chess960")


def test_a_name_that_two_games_share_starts_neither(monkeypatch):
    monkeypatch.setitem(VARIANTS, "go", ("russian",))
    with pytest.raises(OptionError, match="a variant of checkers and of go"):
        plyboard.new("russian")


def test_a_users_game_keeps_a_variants_name(registry):
    own = plyboard.register(type("Own", (TicTacToeGame,), {"name": "three-check"}))
    assert type(plyboard.new("three_check")) is own
    assert plyboard.new("fairy_chess", variant="three-check").name == "fairy_chess"


@pytest.mark.parametrize("name", ["Three-check", "threeCheck", "3check"])
def test_a_name_may_be_spelled_as_files_and_lichess_spell_it(name):
    assert plyboard.new(name).options["variant"] == "three-check"
