"""The pieces of any variant: chessmen and blends of two, shogi's wedges, and lettered discs."""

import re
from functools import lru_cache

from plyboard.drawing import Grid, Markup, chessman, disc, element, label
from plyboard.drawing.markup import phrase
from plyboard.drawing.pieces import CHESSMEN
from plyboard.fairy_chess.engine.layout import SIDES
from plyboard.fairy_chess.engine.men import Man
from plyboard.fairy_chess.variants.pieces import is_promoted

_KANJI_FONTS = "'Noto Serif CJK JP', 'Hiragino Mincho ProN', 'Yu Mincho', serif"
# A few of Taikyoku's kanji are not in Unicode, and its data describes their parts with these.
_IDEOGRAPHIC_DESCRIPTION = re.compile("[\u2ff0-\u2fff]")
_WEDGE = "M0-45L30-34L39 43H-39L-30-34z"
_BLEND_TRANSFORMS = ("translate(17 5) scale(.82)", "translate(-14 11) scale(.76)")
_MOST_KANJI = 3
_MOST_ON_A_DISC = 4


def figure(grid: Grid, man: Man, look: str, *, letters: bool = False) -> list[Markup]:
    """The parts of a piece around (0, 0), led by its name as a tooltip."""
    owner = "dead" if man.is_dead else str(man.item.owner)
    by_seat = man.piece.symbol.split("/")
    symbol = by_seat[min(man.seat, len(by_seat) - 1)]
    if look == "chess":
        parts = _chessman(grid, man, symbol, owner, letters)
    else:
        shows_symbol = symbol and not letters and not _IDEOGRAPHIC_DESCRIPTION.search(symbol)
        draw = _wedge if look == "shogi" else _xiangqi_disc
        parts = [draw(grid, man, symbol if shows_symbol else man.letter)]
    return [_title(owner, man.piece.name, man.was_pawn), *parts]


@lru_cache(maxsize=2048)
def _title(owner: str, name: str, was_pawn: bool) -> Markup:
    said = phrase("dead-piece" if owner == "dead" else "piece", seat=owner, term=name)
    if was_pawn:
        return element("title", f"{owner} {name} (promoted)", data_word=f"{said} promoted")
    return element("title", f"{owner} {name}", data_word=said)


def quarter_turns(grid: Grid, side: int) -> int:
    """How far clockwise from the bottom of the picture a side of the board is drawn."""
    return (side + grid.turns) % len(SIDES)


def _chessman(grid: Grid, man: Man, symbol: str, color: str, letters: bool) -> list[Markup]:
    """A chessman, a blend such as `bishop+knight`, or else a disc with some text."""
    names = (symbol or man.piece.name).split("+")
    if len(names) == 1 and names[0] in CHESSMEN and not (letters and symbol):
        return [chessman(grid, names[0], color)]
    if len(names) == 2 and all(name in CHESSMEN for name in names) and not letters:
        return [
            element("g", chessman(grid, name, color), transform=transform)
            for name, transform in zip(names, _BLEND_TRANSFORMS, strict=True)
        ]
    text = man.letter if letters or not symbol else symbol[:_MOST_ON_A_DISC]
    ink = grid.colors["black" if color in ("white", "yellow") else "white"]
    size = _font_size(text, largest=44, room=76)
    return [disc(grid, color), label(text, 0, 0, size, ink, font_weight=700)]


def _wedge(grid: Grid, man: Man, text: str) -> Markup:
    """A shogi piece, which points away from its owner. A promoted one is written in red."""
    colors = grid.colors
    shape = element("path", d=_WEDGE, stroke_width=2.5, stroke_linejoin="round")
    fill = colors["wedge" if man.seat == 0 else "wedge_rival"]
    ink = colors["promoted" if is_promoted(man.letter) else "ink"]
    if text.isascii():
        words = [label(text, 0, 6, _font_size(text, largest=48, room=80), ink, font_weight=700)]
    else:
        words = list(_kanji_column(text[:_MOST_KANJI], ink))
    degrees = 90 * quarter_turns(grid, man.side)
    wedge = grid.shape("wedge", shape, fill=fill, stroke=colors["ink"])
    return element("g", wedge, *words, transform=f"rotate({degrees})" if degrees else None)


@lru_cache(maxsize=1024)
def _kanji_column(text: str, ink: str) -> tuple[Markup, ...]:
    size, middle = _font_size(text, largest=54, room=72), (len(text) - 1) / 2
    font = {"font_family": _KANJI_FONTS, "font_weight": 700}
    return tuple(
        label(kanji, 0, 4 + size * (place - middle), size, ink, **font)
        for place, kanji in enumerate(text)
    )


def _xiangqi_disc(grid: Grid, man: Man, text: str) -> Markup:
    """White's are written in red, as promoted wedges are, and Black's in black."""
    colors, owner = grid.colors, str(man.item.owner)
    ink = colors[{"white": "promoted", "black": "ink"}.get(owner, owner)]
    font = None if text.isascii() else _KANJI_FONTS
    shown = text[:_MOST_KANJI]
    size = _font_size(shown, largest=48, room=66)
    return element(
        "g",
        element("circle", r=44, fill=colors["wedge"], stroke=colors["ink"], stroke_width=2),
        element("circle", r=37, fill="none", stroke=ink, stroke_width=2.5),
        label(shown, 0, 0, size, ink, font_family=font, font_weight=700),
    )


def _font_size(text: str, *, largest: float, room: float) -> float:
    """The size at which the characters of a text share some room."""
    return min(largest, room / len(text))
