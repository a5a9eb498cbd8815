"""How to play."""

import re

import pytest

import plyboard
from examples.hnefatafl import HnefataflGame
from examples.reversi import Reversi, ReversiGame
from examples.sokoban.game import SokobanGame
from examples.tactics import TacticsGame
from plyboard.apps.web.wording import guide
from plyboard.chess import ChessGame
from plyboard.fairy_chess import Variant
from plyboard.go.variants import RULE_SETS


def text(game, language="en"):
    return " ".join(guide(game, language)["text"].split())


@pytest.mark.parametrize("name", list(plyboard.games()))
def test_each_variant_has_a_guide_of_its_own_in_both_languages(name):
    variants = [{"variant": variant} for variant in plyboard.games()[name].variants] or [{}]
    games = [plyboard.new(name, **options) for options in variants]
    english, japanese = ([text(game, code) for game in games] for code in ("de", "ja-JP"))
    assert len(set(english)) == len(set(japanese)) == len(games)
    for en, ja in zip(english, japanese, strict=True):
        assert re.match("# The goal .+ # The moves .+ # On this board ", en)
        assert not re.search("[`{}_|]|None", en + ja)
        assert not re.search("[a-z]{3}", ja.replace("Enter", ""))
        assert (en.count("# "), en.count(" - ")) == (ja.count("# "), ja.count(" - "))


def test_a_guide_follows_the_options():
    assert "Offside" not in text(plyboard.new("chess_football"))
    football = text(plyboard.new("chess_football", offside=True, goals=7))
    assert "Offside" in football
    assert "reaches 7 wins" in football
    assert "double the stakes" not in text(plyboard.new("backgammon"))
    assert "Crawford" in text(plyboard.new("backgammon", preset="backgammon-5"))
    assert "2000 by move 20" in text(plyboard.new("match3", move_limit=20, target=2000))
    for name, rules in RULE_SETS.items():
        go = text(plyboard.new("go", rules=name))
        assert (go.count("(ko)"), go.count("Two passes")) == (1, 1)
        assert ("each of your living stones" in go) == rules.counts_area
        assert ("mark it dead" in go) == rules.marks_dead


def test_a_variant_of_ones_own_is_not_given_another_s_rules():
    small = Variant(name="small", files=4, ranks=4, start="k3/4/4/3K w - - 0 1")
    own = text(plyboard.new("fairy_chess", variant=small))
    assert "rules of its own" in own
    assert "castl" not in own


def test_a_users_game_is_explained_by_its_own_docstring():
    class Bare(plyboard.Game):
        name = "shogi"

        def __init__(self):
            super().__init__(Reversi())

    class Explained(Bare):
        """Take {all} the <b>discs</b>.

        >>> Explained().turn
        'black'

        - Black begins.
        """

    class Inheriting(Explained):
        pass

    class Plain(ChessGame):
        name = "plain"

    assert text(Bare()).startswith("# On this board")
    assert text(Inheriting()).startswith("Take {all} the <b>discs</b>. - Black begins. # On this")
    assert text(Plain()) == text(ChessGame())


@pytest.mark.parametrize("cls", [ReversiGame, HnefataflGame, TacticsGame, SokobanGame])
def test_the_examples_speak_to_players(cls):
    assert "`" not in text(cls())
    assert "click" in cls.__doc__.lower()
