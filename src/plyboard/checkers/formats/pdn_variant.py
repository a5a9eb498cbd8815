"""The variant and the start of a PDN record: from its tags, or else from its moves."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import NamedTuple

from plyboard.checkers import notation
from plyboard.checkers.formats import pdn_moves
from plyboard.checkers.game import CheckersGame
from plyboard.checkers.position import CheckersPosition
from plyboard.checkers.squares import layout_of
from plyboard.checkers.variants import VARIANTS, Variant
from plyboard.core import FrozenBoard, Item
from plyboard.core.checks import brief, listed
from plyboard.errors import ParseError, PlyboardError
from plyboard.records import Node, Record

_GAME_TYPES = {str(variant.game_type): name for name, variant in VARIANTS.items()}
# Of variants that fit equally the first is taken, so Russian before Brazilian and Turkish.
_BY_GAME_TYPE = sorted(VARIANTS.values(), key=lambda variant: variant.game_type)
_NAMES = {
    **{name: name for name in VARIANTS},
    **dict.fromkeys(("english", "americanenglish", "checkers"), "american"),
    "standard": "international",
}
_LETTERED = re.compile("[a-h][0-9]")
# Comments, tags, move numbers and results.
_NO_SQUARES = re.compile(r"\{[^}]*+|\[[^\]]*+|\b[0-9]++\.|\b[012]-[012]\b|1/2")
_ENOUGH_SQUARES = 40  # So many squares, with none above 32, are not those of a 10x10 board.


class _Trial(NamedTuple):
    """How far a record replays under one variant."""

    variant: Variant
    played: int
    outcome: FrozenBoard[Item] | ParseError


def tag(record: Record, name: str) -> str:
    """A tag's value, whatever the case of its name; empty if it is missing or `?`."""
    value = next((text for key, text in record.tags.items() if key.lower() == name), "").strip()
    return "" if value == "?" else value


def named_variant(record: Record) -> str | None:
    """The variant that the caller or the tags name."""
    if variant := record.options.get("variant"):
        return str(variant)
    if game_type := tag(record, "gametype"):
        if variant := _GAME_TYPES.get(game_type.partition(",")[0].strip()):
            return variant
        known = listed(f"{number} ({name})" for number, name in _GAME_TYPES.items())
        raise ParseError(f"the GameType {brief(game_type)} is not supported, only {known}")
    word = re.sub(r"[\W_]|draughts|(?<=.)checkers", "", (named := tag(record, "variant")).lower())
    if word not in (*_NAMES, "", "fromposition"):
        raise ParseError(f"the variant {brief(named)} is not supported")
    return _NAMES.get(word)


def new_game(record: Record, variant: str) -> CheckersGame:
    """The game at a record's start."""
    fen, size = tag(record, "fen"), tag(record, "boardsize")
    if size and not re.fullmatch("[0-9]{1,2}", size):
        raise ParseError(f"the BoardSize {brief(size)} is not a number of squares")
    first = record.root.children[0].move or "" if record.root.children else ""
    if not fen and tag(record, "setup") == "1" and not first.startswith("/"):
        raise ParseError("the SetUp tag asks for a FEN tag, and there is none")
    side = int(size) if size else None
    start = CheckersPosition.from_text(fen, variant=variant, size=side) if fen else None
    if start and fen.startswith("?") and (origin := notation.SQUARE.match(first)):
        piece = start.piece_at(origin[0])
        start = start.with_turn(str(piece.owner)) if piece else start
    return CheckersGame(variant=variant, size=side, start=start, draw_rules=False)


def likely_variant(head: str) -> str | None:
    """What the squares at the start of a file point to. It serves the games that have no moves."""
    fens = " ".join(map(_fen_squares, re.findall(r'\[FEN\s*"([^"]*)', head)))
    text = fens + " " + _NO_SQUARES.sub(" ", head.lower())
    lettered, numbers = _LETTERED.findall(text), re.findall(r"(?<![\w$])[0-9]{1,2}\b", text)
    if len(lettered) > len(numbers):
        return "russian" if set(lettered) <= layout_of("russian").spellings.keys() else "turkish"
    if any(int(number) > 32 for number in numbers):
        return "international"
    return "american" if len(numbers) >= _ENOUGH_SQUARES else None


def _fen_squares(fen: str) -> str:
    return re.sub(r"k|:\s*(?:[wb]|[hf][0-9]+)", " ", fen.lower())


def infer_variant(record: Record) -> str:
    """The variant under which the main line can be played. Raises unless that is clear."""
    nodes = record.main_line()
    texts = " ".join(node.move or "" for node in nodes).lower() or _fen_squares(tag(record, "fen"))
    numbered = not _LETTERED.search(texts)
    likely = None if nodes else record.options.get("likely")
    if likely and (numbered or not VARIANTS[likely].numbered):
        with suppress(PlyboardError):
            return new_game(record, likely).position.variant
    if not texts:
        return CheckersGame.variants[0]
    usual = [variant for variant in _BY_GAME_TYPE if variant.numbered == numbered]
    others = [variant for variant in _BY_GAME_TYPE if variant not in usual]
    signed = [variant for variant in usual if variant.capture_sign == ":" and ":" in texts]
    trials: list[_Trial] = []
    for group in (signed, usual, others):  # Those that are written this way come first.
        tried = [_try(record, nodes, variant) for variant in group]
        fitting = [trial for trial in tried if not isinstance(trial.outcome, ParseError)]
        if fitting and all(trial.outcome == fitting[0].outcome for trial in fitting):
            return fitting[0].variant.name
        if fitting:
            names = " or ".join(trial.variant.name for trial in fitting)
            raise ParseError(f"the file names no variant, and this could be {names}; pass variant=")
        trials += tried
    best = max(trials, key=lambda trial: trial.played)
    assert isinstance(best.outcome, ParseError)
    raise ParseError(
        f"the file names no variant, and none fits this game, so variant= is needed; "
        f"as {best.variant.name}, {best.outcome.message}",
        best.outcome.line,
    )


def _try(record: Record, nodes: list[Node], variant: Variant) -> _Trial:
    played, line = -1, record.line
    try:
        game = new_game(record, variant.name)
        for node in nodes:
            played, line = played + 1, node.line
            pdn_moves.play(game, node)
    except PlyboardError as error:
        return _Trial(variant, played, ParseError(str(error), line))
    return _Trial(variant, played, game.board)
