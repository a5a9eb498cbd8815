"""The tags that say which game a PDN record is and where it starts, read and written."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from plyboard.checkers.engine.making import with_turn
from plyboard.checkers.engine.squares import layout_of
from plyboard.checkers.engine.state import State, opening
from plyboard.checkers.formats import game_type as game_types
from plyboard.checkers.formats import pdn_moves
from plyboard.checkers.formats.game_type import GameType, usual
from plyboard.checkers.game import CheckersGame
from plyboard.checkers.notation import fen as fens
from plyboard.checkers.position import CheckersPosition
from plyboard.checkers.variants import VARIANTS
from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.records import Node, Record
from plyboard.records.typography import plain

MISLEADING_TAG = "misleading_game_type"
"""The key, in a record's options, of a `GameType` whose details the moves show to be wrong."""

_NAMES = {
    **{name: name for name in VARIANTS},
    **dict.fromkeys(("english", "americanenglish", "checkers"), "american"),
    "standard": "international",
}
_NO_NAMES = ("", "fromposition")
_LOOSE_NAMES = (*_NO_NAMES, "standard", "checkers")  # None of these contradicts a GameType.
# What a `Variant` tag may have beside the name, as in `Brazilian Draughts`.
_BESIDE_THE_NAME = re.compile(r"[\W_]|draughts|(?<=.)checkers")


def tag(record: Record, name: str) -> str:
    """A tag's value, whatever the case of its name; empty if it is missing or `?`."""
    found = [
        plain(text).strip() for key, text in record.tags.items() if key.lower() == name.lower()
    ]
    if len(set(found)) > 1:
        record.warn(f"there are several {name} tags, and the first was used")
    return found[0] if found and found[0] != "?" else ""


def declared_type(record: Record) -> GameType | None:
    """The game that the caller or the tags name. One that we cannot play raises `ParseError`."""
    chosen, text = record.options.get("variant"), tag(record, "GameType")
    if text and chosen and not _is_playable_as(text, chosen):
        record.warn(f"the GameType {brief(text)} was ignored in favour of variant={chosen!r}")
        text = ""
    variant = game_types.variant_of(text) if text else chosen
    variant = _with_variant_tag(record, variant)
    if variant is None:
        return None
    if "," not in text or text == record.options.get(MISLEADING_TAG):
        return usual_type(record, variant)
    game_type = game_types.parse(text)
    if game_type is None:
        record.warn(f"the GameType {brief(text)} cannot be read, so only its number was used")
        return usual_type(record, variant)
    if (size := _board_size(record)) and size != game_type.layout.size:
        record.warn(
            f"the size in the GameType {brief(text)} was ignored in favour of BoardSize {size}"
        )
        return replace(game_type, layout=layout_of(variant, size))
    return game_type


def refuse_unsupported(record: Record) -> None:
    """Raise `ParseError` if the tags name a game, a board or a notation that we do not have."""
    if game_type := declared_type(record):
        game_type.naming()


def usual_type(record: Record, variant: str) -> GameType:
    """A variant with its usual starter and notation, on the board of the `BoardSize` tag if any."""
    return usual(variant, _board_size(record))


def _is_playable_as(text: str, variant: str) -> bool:
    """Whether a `GameType` is of a variant, and on a board that we have."""
    try:
        game_types.parse(text)
    except ParseError:
        return False
    return game_types.variant_of(text) == variant


def _with_variant_tag(record: Record, variant: str | None) -> str | None:
    """The variant that is known so far, or else that of the `Variant` tag."""
    text = tag(record, "Variant")
    name = _bare_name(text)
    if variant is None:
        if name not in (*_NAMES, *_NO_NAMES):
            raise ParseError(f"the variant {brief(text)} is not supported")
        return _NAMES.get(name)
    if name not in _LOOSE_NAMES and _NAMES.get(name) != variant:
        record.warn(f"the Variant {brief(text)} was ignored, and the game read as {variant}")
    return variant


def _bare_name(variant_tag: str) -> str:
    return _BESIDE_THE_NAME.sub("", variant_tag.lower())


def _board_size(record: Record) -> int | None:
    """The size in a `BoardSize` tag, which our first release wrote for an unusual board."""
    text = tag(record, "BoardSize")
    if text and not re.fullmatch("[0-9]{1,2}", text):
        raise ParseError(f"the BoardSize {brief(text)} is not a number of squares")
    return int(text) if text else None


def new_game(record: Record, root: Node, game_type: GameType) -> CheckersGame:
    """The game at a record's start."""
    layout, naming = game_type.layout, game_type.naming()
    start: State | None = None
    if fen := tag(record, "FEN"):
        start = fens.parse(fen, layout, naming)
        if fens.lacks_turn(fen):
            start = pdn_moves.with_turn_for(with_turn(start, game_type.starter), root)
    elif game_type.starter != layout.variant.players[0]:
        start = with_turn(opening(layout), game_type.starter)
    position = CheckersPosition(start) if start else None
    return CheckersGame(
        variant=game_type.variant, size=layout.size, start=position, draw_rules=False
    )


def warn_of_start(record: Record, turn: str) -> None:
    """Warn of whatever the tags left open about the first position."""
    for doubt in fens.doubts(tag(record, "FEN"), turn):
        record.warn(doubt)
    if doubt := _set_up_doubt(record):
        record.warn(doubt)


def _set_up_doubt(record: Record) -> str:
    """What is wrong with the `SetUp` tag, if anything is."""
    set_up, has_fen = tag(record, "SetUp"), bool(tag(record, "FEN"))
    if set_up == "0" and has_fen:
        return "the SetUp tag says that there is no FEN tag, but the FEN was used"
    return ""


def to_write(record: Record, game_type: GameType, start: State) -> dict[str, str]:
    """A record's tags, with those mended that would read back as another game, or in doubt."""
    fen, variant_tag = tag(record, "FEN"), tag(record, "Variant")
    values = {name: tag(record, name) for name in ("FEN", "Variant", "SetUp", "BoardSize")}
    values["GameType"] = _game_type_text(tag(record, "GameType"), game_type)
    if fens.doubts(fen, start.turn):
        values["FEN"] = fens.write(start, game_type.naming())
    if _set_up_doubt(record):
        values["SetUp"] = "1"
    name = _bare_name(variant_tag)
    if name in _NAMES and name not in _LOOSE_NAMES and _NAMES[name] != game_type.variant:
        values["Variant"] = game_type.variant.title()
    return _with_values(record.tags, values)


def _game_type_text(text: str, game_type: GameType) -> str:
    """A `GameType` as the record has it, if that says just this type; or else in our spelling."""
    with suppress(ParseError):
        if game_types.parse(text) == game_type:
            return text
    return str(game_type)


def _with_values(tags: Mapping[str, str], values: Mapping[str, str]) -> dict[str, str]:
    """Tags with some set anew, each once and in its standard spelling. An empty value sets none."""
    spellings = {name.lower(): name for name in values}
    changed: dict[str, str] = {}
    for name, text in tags.items():
        changed.setdefault(spellings.get(name.lower(), name), text)
    return changed | {name: text for name, text in values.items() if text}
