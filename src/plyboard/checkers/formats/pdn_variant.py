"""The variant of a PDN record that names none, as its moves and its file suggest it."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import NamedTuple

from plyboard.checkers.engine.squares import layout_of
from plyboard.checkers.formats import pdn_moves
from plyboard.checkers.formats.game_type import GameType
from plyboard.checkers.formats.pdn_tags import new_game, tag, usual_type
from plyboard.checkers.game import CheckersGame
from plyboard.checkers.variants import VARIANTS
from plyboard.core import FrozenBoard, Item
from plyboard.errors import ParseError, PlyboardError
from plyboard.records import Node, Record

# Every International problem also fits the Canadian board, so that is tried only when all fail.
_LAST_RESORT = VARIANTS["canadian"]
# Of variants that fit equally the first is taken, so Russian before Brazilian and Turkish.
_BY_GAME_TYPE = sorted(set(VARIANTS.values()) - {_LAST_RESORT}, key=lambda each: each.game_type)
_LETTERED = re.compile("[a-h][0-9]")
# Comments, tags, move numbers and results.
_NO_SQUARES = re.compile(r"\{[^}]*+|\[[^\]]*+|\b[0-9]++\.|\b[012]-[012]\b|1/2")
_NUMBER = re.compile(r"(?<![\w$])[0-9]{1,2}\b")  # After a `$` it would be an annotation.
_FEN_TAG = re.compile(r'\[FEN\s*"([^"]*)')
_MOVE_FROM_ABOVE_50 = re.compile(r"\b(?:5[1-9]|6[0-9]|7[0-2])[-x][0-9]")
_SQUARES_OF_8X8 = 32
_ENOUGH_SQUARES = 40  # So many squares, with none above 32, are not those of a 10x10 board.


class Trial(NamedTuple):
    """How far a record's main line replays as one type of game."""

    variant: str
    played: int
    """How many nodes were played before a fault; -1 if the start is at fault."""
    outcome: FrozenBoard[Item] | ParseError
    """The last board, or the fault."""

    @property
    def fits(self) -> bool:
        """Whether all of it was played."""
        return not isinstance(self.outcome, ParseError)


def trial(record: Record, root: Node, game_type: GameType) -> Trial:
    """Replay the main line, and keep quiet about what is guessed on the way."""
    played, line = -1, record.line
    try:
        game = new_game(record, root, game_type)
        played = 0
        for node in root.main_continuation():
            line = node.line
            pdn_moves.play(game, node)
            played += 1
    except PlyboardError as error:
        return Trial(game_type.variant, played, ParseError(str(error), line))
    return Trial(game_type.variant, played, game.board)


def likely_variant(head: str) -> str | None:
    """What the squares at the start of a file point to. It serves the games that have no moves."""
    fens = " ".join(map(_fen_squares, _FEN_TAG.findall(head)))
    text = fens + " " + _NO_SQUARES.sub(" ", head.lower())
    lettered, numbers = _LETTERED.findall(text), _NUMBER.findall(text)
    if len(lettered) > len(numbers):
        are_all_dark = set(lettered).issubset(layout_of("russian").spellings)
        return "russian" if are_all_dark else "turkish"
    if _MOVE_FROM_ABOVE_50.search(text):
        return "canadian"
    if any(int(number) > _SQUARES_OF_8X8 for number in numbers):
        return "international"
    return "american" if len(numbers) >= _ENOUGH_SQUARES else None


def _fen_squares(fen: str) -> str:
    """A FEN without its counters, and without the letters of kings and of the two lists."""
    return re.sub(r"k|:\s*(?:[wb]|[hf][0-9]+)", " ", fen.lower())


def guess_type(record: Record) -> GameType:
    """The game as which the main line can be played, with a warning. Raises unless one is clear."""
    variant, *others = _fitting_variants(record)
    rivals = f", though it is also legal as {' or '.join(others)}" if others else ""
    record.warn(f"no tag names the variant, so the game was read as {variant}{rivals}")
    return usual_type(record, variant)


def _fitting_variants(record: Record) -> list[str]:
    """The variants that give one and the same game, with the likeliest first."""
    root, nodes = record.root, record.main_line()
    texts = " ".join(node.move or "" for node in nodes).lower() or _fen_squares(tag(record, "FEN"))
    numbered = not _LETTERED.search(texts)
    likely = None if nodes else record.options.get("likely")
    if likely and (numbered or not VARIANTS[likely].numbered):
        with suppress(PlyboardError):
            return [new_game(record, root, usual_type(record, likely)).position.variant]
    if not texts:
        return [CheckersGame.variants[0]]
    # Variants that write both the sign and the squares as this record does are tried first.
    same_squares = [variant for variant in _BY_GAME_TYPE if variant.numbered == numbered]
    same_sign = [each for each in same_squares if each.capture_sign == ":" and ":" in texts]
    others = [variant for variant in _BY_GAME_TYPE if variant not in same_squares]
    trials: list[Trial] = []
    for group in (same_sign, same_squares, others, [_LAST_RESORT]):
        tried = [trial(record, root, usual_type(record, variant.name)) for variant in group]
        fitting = [each for each in tried if each.fits]
        names = [each.variant for each in fitting]
        if any(each.outcome != fitting[0].outcome for each in fitting):
            rivals = " or ".join(names)
            message = f"the file names no variant, and this could be {rivals}; pass variant="
            raise ParseError(message)
        if fitting:
            return names
        trials += tried
    best = max(trials, key=lambda each: each.played)
    assert isinstance(best.outcome, ParseError)
    raise ParseError(
        f"the file names no variant, and none fits this game, so variant= is needed; "
        f"as {best.variant}, {best.outcome.message}",
        best.outcome.line,
    )
