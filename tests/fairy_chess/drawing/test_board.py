"""The picture of a position."""

from xml.etree import ElementTree

from plyboard.fairy_chess import Piece, Variant
from tests.fairy_chess.helpers import PLAIN, SHOGI, play
from tests.moves import texts


def test_the_picture_keeps_its_size_and_offers_the_hand_of_the_mover():
    pictures = [ElementTree.fromstring(play("shogi", start).svg()) for start in (None, SHOGI)]
    assert pictures[0].get("viewBox") == pictures[1].get("viewBox")
    prefixes = [each.get("data-prefix") for each in pictures[1].iter() if each.get("data-prefix")]
    assert prefixes == ["L@", "P@"]
    assert "歩" not in play("shogi").svg(pieces="letters")
    assert texts(play("shogi", SHOGI).next_coords(["e5"]).moves) == ["L@e5", "P@e5"]


def test_names_and_symbols_stay_text_in_the_picture():
    piece = Piece("<script>", "N", symbol="&<b")
    picture = play(Variant(**PLAIN | {"name": '"><x'}, pieces={"N": piece})).svg()
    assert {"&<b", "white <script>"} <= set(ElementTree.fromstring(picture).itertext())
