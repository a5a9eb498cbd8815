"""Squares, areas and lines."""

from plyboard.chess_football import (
    FILES,
    RANKS,
    area,
    area_owner,
    path,
    to_square,
)


def test_geometry():
    assert (FILES[3] + RANKS[7], to_square("7|3")) == ("D5", "D5")
    assert set(map(to_square, area("black"))) == {f + r for f in "CDEFG" for r in ("11", "12")}
    assert [area_owner(at) for at in ("C1", "B1", "G12")] == ["white", None, "black"]
    assert [to_square(at) for at in path("A1", "A3")] == ["A2", "A3"]
    assert path("A1", "B3") == path("A1", "A1") == []
