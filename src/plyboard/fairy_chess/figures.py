"""The pieces of any variant: chessmen and blends of two, shogi's wedges, and lettered discs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plyboard.drawing import Grid, Markup, chessman, disc, element, label
from plyboard.drawing.pieces import CHESSMEN

if TYPE_CHECKING:
    from plyboard.fairy_chess.tables import Man

_KANJI = "'Noto Serif CJK JP', 'Hiragino Mincho ProN', 'Yu Mincho', serif"
_WEDGE = "M0-45L30-34L39 43H-39L-30-34z"
_MOST_KANJI = 3


def figure(grid: Grid, man: Man, look: str, *, letters: bool = False) -> list[Markup]:
    """The parts of a piece around (0, 0), led by its name as a tooltip."""
    owner = "dead" if man.is_dead else man.item.owner
    texts = man.piece.symbol.split("/")
    symbol = texts[min(man.seat, len(texts) - 1)]
    if look == "chess":
        parts = _chessman(grid, man, symbol, str(owner), letters)
    else:
        # A few of Taikyoku's characters are not in Unicode, and its data describes their parts.
        plain = letters or not symbol or any("\u2ff0" <= char <= "\u2fff" for char in symbol)
        draw = _wedge if look == "shogi" else _xiangqi_disc
        parts = [draw(grid, man, man.letter if plain else symbol)]
    return [element("title", f"{owner} {man.piece.name}"), *parts]


def _chessman(grid: Grid, man: Man, symbol: str, color: str, letters: bool) -> list[Markup]:
    names = (symbol or man.piece.name).split("+")
    if len(names) == 1 and names[0] in CHESSMEN and not (letters and symbol):
        return [chessman(grid, names[0], color)]
    if len(names) == 2 and set(names) <= set(CHESSMEN) and not letters:
        places = ("translate(17 5) scale(.82)", "translate(-14 11) scale(.76)")
        return [
            element("g", chessman(grid, name, color), transform=place)
            for name, place in zip(names, places, strict=True)
        ]
    text = man.letter if letters or not symbol else symbol[:4]
    ink = grid.colors["black" if color in ("white", "yellow") else "white"]
    return [disc(grid, color), label(text, 0, 0, min(44, 76 / len(text)), ink, font_weight=700)]


def _wedge(grid: Grid, man: Man, text: str) -> Markup:
    """A shogi piece, which points away from its owner. A promoted one is written in red."""
    colors = grid.colors
    shape = element("path", d=_WEDGE, stroke_width=2.5, stroke_linejoin="round")
    fill = colors["wedge_rival" if man.seat else "wedge"]
    ink = colors["promoted" if man.letter[0] == "+" else "ink"]
    if text.isascii():
        words = [label(text, 0, 6, min(48, 80 / len(text)), ink, font_weight=700)]
    else:
        chars = text[:_MOST_KANJI]
        size, font = min(54, 72 / len(chars)), {"font_family": _KANJI, "font_weight": 700}
        words = [
            label(char, 0, 4 + size * (at - (len(chars) - 1) / 2), size, ink, **font)
            for at, char in enumerate(chars)
        ]
    turns = (man.side + grid.turns) % 4
    wedge = grid.shape("wedge", shape, fill=fill, stroke=colors["ink"])
    return element("g", wedge, *words, transform=f"rotate({90 * turns})" if turns else None)


def _xiangqi_disc(grid: Grid, man: Man, text: str) -> Markup:
    """The first player's are written in red, and the second's in black."""
    owner = str(man.item.owner)
    ink = grid.colors[{"white": "promoted", "black": "ink"}.get(owner, owner)]
    font = None if text.isascii() else _KANJI
    return element(
        "g",
        element(
            "circle", r=44, fill=grid.colors["wedge"], stroke=grid.colors["ink"], stroke_width=2
        ),
        element("circle", r=37, fill="none", stroke=ink, stroke_width=2.5),
        label(text[:3], 0, 0, min(48, 66 / len(text[:3])), ink, font_family=font, font_weight=700),
    )
