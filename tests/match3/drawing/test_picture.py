"""The still picture."""

from xml.etree import ElementTree

from plyboard.match3 import Match3Game


def test_the_figures():
    game = Match3Game(start="rrg/gbr/byo 1230 3", move_limit=20, target=2500)
    texts = " ".join(ElementTree.fromstring(game.svg(theme="dark")).itertext())
    assert "SCORE 1,230 TARGET 2,500 MOVES LEFT 17" in texts


def test_every_kind_has_a_look_of_its_own_beside_colour():
    game = Match3Game(kinds=[f"<{n}&" for n in range(26)], rows=16, cols=16, seed=1)
    root = ElementTree.fromstring(game.svg())
    outlines = {f"#{shape.get('id')}": shape[0][0].get("d") for shape in root.find("{*}defs")}
    looks = {
        gem.findtext("{*}title"): (
            outlines[gem.find(".//{*}use").get("href")],
            gem.findtext(".//{*}text"),
        )
        for gem in root.findall(".//*[@data-item]")
    }
    assert set(looks) == set(game.options["kinds"])
    assert len(set(looks.values())) == 26
