"""The built-in variants and presets."""

from plyboard.backgammon import PRESETS, VARIANTS, BackgammonGame, Rules


def test_presets():
    assert len(PRESETS) == 22
    for name, variant, points in [
        ("tabula", "tabula", 1),
        (" long gammon (5 POINT) ", "long-gammon", 5),
        ("Pro Backgammon Race", "backgammon-race", 5),
        ("Pro Backgammon-9", "backgammon", 9),
        ("Backgammon Level 3", "backgammon", 1),
        ("Pro Nackgammon", "nackgammon", 5),
    ]:
        position = BackgammonGame(preset=name).position
        assert position.variant.name == variant
        assert position.rules == Rules(points, cube=points > 1, gammons=points > 1)
    assert not BackgammonGame(preset="backgammon-5", crawford=False).position.rules.crawford


def test_starting_pips():
    pips = [BackgammonGame(variant=name).position.pip_count("black") for name in VARIANTS]
    assert pips == [167, 375, 167, 194, 360, 69, 375]
