"""The variant and the start of a PDN record: from its tags, or else from its moves."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import NamedTuple

from plyboard.checkers.engine.squares import layout_of
from plyboard.checkers.formats import pdn_moves
from plyboard.checkers.game import CheckersGame
from plyboard.checkers.notation.moves import SQUARE
from plyboard.checkers.position import CheckersPosition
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
_NUMBER = re.compile(r"(?<![\w$])[0-9]{1,2}\b")  # After a `$` it would be an annotation.
_FEN_TAG = re.compile(r'\[FEN\s*"([^"]*)')
# What a `Variant` tag may have beside the name, as in `Brazilian Draughts`.
_BESIDE_THE_NAME = re.compile(r"[\W_]|draughts|(?<=.)checkers")
_SQUARES_OF_8X8 = 32
_ENOUGH_SQUARES = 40  # So many squares, with none above 32, are not those of a 10x10 board.


class _Trial(NamedTuple):
    """How far a record replays under one variant."""

    variant: Variant
    played: int
    """How many nodes were played before a fault; -1 if the start is at fault."""
    outcome: FrozenBoard[Item] | ParseError
    """The last board, or the fault."""


def tag(record: Record, name: str) -> str:
    """A tag's value, whatever the case of its name; empty if it is missing or `?`."""
    value = next((text for key, text in record.tags.items() if key.lower() == name), "").strip()
    return "" if value == "?" else value


def game_type(record: Record) -> str:
    """The variant's number, which is the first field of a tag such as `20,W,10,10,N1,0`."""
    number, _, _ = tag(record, "gametype").partition(",")
    return number.strip()


def named_variant(record: Record) -> str | None:
    """The variant that the caller or the tags name."""
    if variant := record.options.get("variant"):
        return str(variant)
    if whole_tag := tag(record, "gametype"):
        if variant := _GAME_TYPES.get(game_type(record)):
            return variant
        known = listed(f"{number} ({name})" for number, name in _GAME_TYPES.items())
        raise ParseError(f"the GameType {brief(whole_tag)} is not supported, only {known}")
    named = tag(record, "variant")
    word = _BESIDE_THE_NAME.sub("", named.lower())
    if word not in (*_NAMES, "", "fromposition"):
        raise ParseError(f"the variant {brief(named)} is not supported")
    return _NAMES.get(word)


def new_game(record: Record, variant: str) -> CheckersGame:
    """The game at a record's start."""
    fen, size_tag = tag(record, "fen"), tag(record, "boardsize")
    if size_tag and not re.fullmatch("[0-9]{1,2}", size_tag):
        raise ParseError(f"the BoardSize {brief(size_tag)} is not a number of squares")
    first_move = pdn_moves.first_move(record.root)
    if not fen and tag(record, "setup") == "1" and not first_move.startswith("/"):
        raise ParseError("the SetUp tag asks for a FEN tag, and there is none")
    size = int(size_tag) if size_tag else None
    start = CheckersPosition.from_text(fen, variant=variant, size=size) if fen else None
    if start and fen.startswith("?"):
        start = _with_turn_for(start, first_move)
    return CheckersGame(variant=variant, size=size, start=start, draw_rules=False)


def _with_turn_for(position: CheckersPosition, move: str) -> CheckersPosition:
    """The position with the turn given to the owner of the piece that a move starts with."""
    origin = SQUARE.match(move)
    piece = position.piece_at(origin.group()) if origin else None
    return position.with_turn(str(piece.owner)) if piece else position


def likely_variant(head: str) -> str | None:
    """What the squares at the start of a file point to. It serves the games that have no moves."""
    fens = " ".join(map(_fen_squares, _FEN_TAG.findall(head)))
    text = fens + " " + _NO_SQUARES.sub(" ", head.lower())
    lettered, numbers = _LETTERED.findall(text), _NUMBER.findall(text)
    if len(lettered) > len(numbers):
        are_all_dark = set(lettered).issubset(layout_of("russian").spellings)
        return "russian" if are_all_dark else "turkish"
    if any(int(number) > _SQUARES_OF_8X8 for number in numbers):
        return "international"
    return "american" if len(numbers) >= _ENOUGH_SQUARES else None


def _fen_squares(fen: str) -> str:
    """A FEN without its counters, and without the letters of kings and of the two lists."""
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
    # Variants that write both the sign and the squares as this record does are tried first.
    same_squares = [variant for variant in _BY_GAME_TYPE if variant.numbered == numbered]
    same_sign = [each for each in same_squares if each.capture_sign == ":" and ":" in texts]
    others = [variant for variant in _BY_GAME_TYPE if variant not in same_squares]
    trials: list[_Trial] = []
    for group in (same_sign, same_squares, others):
        tried = [_replay(record, nodes, variant) for variant in group]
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


def _replay(record: Record, nodes: list[Node], variant: Variant) -> _Trial:
    played, line = -1, record.line
    try:
        game = new_game(record, variant.name)
        for node in nodes:
            played, line = played + 1, node.line
            pdn_moves.play(game, node)
    except PlyboardError as error:
        return _Trial(variant, played, ParseError(str(error), line))
    return _Trial(variant, played, game.board)
