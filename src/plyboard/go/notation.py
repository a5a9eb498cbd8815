"""Moves and positions as text.

A position is `ROWS TURN KO BLACK'S-CAPTURES WHITE'S-CAPTURES PHASE`, of which the last five may be
left off from the right. The rows run from the top, with `/` between them.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from plyboard.core import checks
from plyboard.core.checks import brief
from plyboard.errors import CoordError, IllegalMoveError, ParseError
from plyboard.go.layout import MAX_SIZE, MIN_SIZE, Layout, indices, is_point, layout
from plyboard.go.move import PASS, WORDS, GoMove
from plyboard.go.scoring import Review
from plyboard.go.variants import BLACK, WHITE, Rules

if TYPE_CHECKING:
    from plyboard.go.position import GoPosition

MAX_POSITION_TEXT = 2000
"""The most characters that the text of a position may have."""
COLOURS = {"b": BLACK, "w": WHITE, BLACK: BLACK, WHITE: WHITE}

_SGF_MOVE = re.compile(r"([BW])\[([a-zA-Z]{2}|)\]")
_DEFAULTS = ("b", "-", "0", "0", "play")
_PHASE = re.compile(r"(play|passed)|(scoring|accepted|over)(?::([bw]))?")
_REVIEWS = ("scoring", "accepted", "over")


def read_move(position: GoPosition, text: str) -> GoMove:
    """The move, legal or not, of a vertex, a coord, a word, or SGF's `B[pd]`."""
    text = text.strip()
    try:
        if is_point(text):
            return position._layout.point(text)
        if _SGF_MOVE.fullmatch(text):
            player, move = read_sgf_move(position._layout, text)
            if player != position.turn:
                raise IllegalMoveError(f"it is the turn of {position.turn}", "out-of-turn")
            return move
    except CoordError as error:
        raise IllegalMoveError(str(error), "off-board") from None
    if word := WORDS.get(text.lower()):
        return word
    message = f"cannot read {brief(text)} as a move; write one like 'D4', '3|3' or 'pass'"
    raise IllegalMoveError(message, "unreadable")


def read_sgf_move(board: Layout, text: object) -> tuple[str, GoMove]:
    """The player and the move of a text such as `B[pd]`."""
    if not (isinstance(text, str) and (found := _SGF_MOVE.fullmatch(text))):
        raise CoordError(f"{brief(text)} is not a move; SGF writes one like B[pd]")
    is_pass = not found[2] or (found[2] == "tt" and board.size <= 19)
    return COLOURS[found[1].lower()], PASS if is_pass else read_sgf_point(board, found[2])


def read_sgf_point(board: Layout, letters: str) -> GoMove:
    """The move onto a point that SGF names by two letters, the column first."""
    places = [ord(letter) - ord("a") for letter in letters[:3]]
    if len(places) != 2 or not all(0 <= place < board.size for place in places):
        raise CoordError(f"{brief(letters)} is not a point of the {board.size}x{board.size} board")
    return board.points[places[1] * board.width + places[0]]


def sgf_point(board: Layout, move: GoMove) -> str:
    """SGF's two letters for a stone, or nothing for a pass."""
    if not move._bit:
        return ""
    row, col = divmod(move._bit.bit_length() - 1, board.width)
    return chr(ord("a") + col) + chr(ord("a") + row)


def write_rows(board: Layout, sets: dict[str, int]) -> str:
    """The rows, with each set's letter on its points and a number for each run of empty ones."""
    cells = list("/".join(["." * board.size] * board.size))  # The slashes fill the spare column.
    for letter, points in sets.items():
        for at in indices(points):
            cells[at] = letter
    return re.sub(r"\.+", lambda run: str(len(run[0])), "".join(cells))


def read_rows(text: str, letters: str) -> tuple[Layout, dict[str, int]]:
    """The board of some rows, and the points of each letter. A dot is one empty point."""
    if len(text) > MAX_POSITION_TEXT:
        raise ParseError(f"the position is over the limit of {MAX_POSITION_TEXT:,} characters")
    rows = re.sub("[1-9][0-9]?", lambda run: "." * int(run[0]), text).split("/")
    if not MIN_SIZE <= len(rows) <= MAX_SIZE:
        raise ParseError(f"a board has {MIN_SIZE} to {MAX_SIZE} rows, not {len(rows)}")
    for number, row in enumerate(rows, 1):
        if strange := row.strip(letters + "."):
            raise ParseError(f"row {number} has {strange[0]!r}; a stone is b or w")
        if len(row) != len(rows):
            raise ParseError(f"row {number} has {len(row)} points, not {len(rows)}")
    cells = "/".join(rows)
    sets = {x: sum(1 << found.start() for found in re.finditer(x, cells)) for x in letters}
    return layout(len(rows)), sets


def write(position: GoPosition) -> str:
    """The text of a position."""
    black, white, review = position._stones(BLACK), position._stones(WHITE), position._review
    sets, phase = {"b": black, "w": white}, "passed" if position._passes else "play"
    if review:
        sets |= {"B": black & review.dead, "W": white & review.dead, "s": review.seki}
        phase = f"{_REVIEWS[review.accepted]}:{review.resumer[0]}"
    fields = position.turn[0], position._ko or "-", *position._taken, phase
    return " ".join([write_rows(position._layout, sets), *map(str, fields)])


def parse(cls: type[GoPosition], text: str, rules: Rules) -> GoPosition:
    """The position of a text."""
    text = checks.instance("a position's text", text, str).lstrip("\ufeff")
    rows, *given = text.split(None, 6) or [""]
    board, sets = read_rows(rows, "bwBWs")
    if len(given) > len(_DEFAULTS):
        raise ParseError(f"the position has {brief(given[-1])} after its six fields")
    colour, ko, *taken, phase = *given, *_DEFAULTS[len(given) :]
    if (turn := COLOURS.get(colour.lower())) is None:
        raise ParseError(f"the turn must be b or w, not {brief(colour)}")
    if not all(re.fullmatch("[0-9]{1,9}", each) for each in taken):
        raise ParseError(f"the captures must be two counts, not {brief(' '.join(taken))}")
    if not (found := _PHASE.fullmatch(phase)):
        raise ParseError(f"unknown phase {brief(phase)}; choose from play, passed, scoring")
    dead, review = sets["B"] | sets["W"], None
    if found[2]:
        review = Review(COLOURS[found[3] or turn], dead, sets["s"], _REVIEWS.index(found[2]))
    elif dead or sets["s"]:
        raise ParseError("the marks B, W and s belong to the scoring phase; a stone is b or w")
    position = cls._of(board, rules, turn, sets["b"] | sets["B"], sets["w"] | sets["W"])._with(
        taken=(int(taken[0]), int(taken[1])), passes=2 if review else int(phase == "passed"),
        review=review,
    )  # fmt: skip
    return position if ko == "-" else position._with(ko=_ko(position, ko))


def _ko(position: GoPosition, name: str) -> GoMove:
    move = position._layout.moves.get(name.upper())
    if move and move._bit and not position._passes and not position.why_illegal(move):
        retaken = position.after(move)
        if retaken._ko:
            return move
    raise ParseError(f"there is no ko at {brief(name)}")
