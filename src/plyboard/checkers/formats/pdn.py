"""PDN: checkers' dialect of the shared grammar, and its tags."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from plyboard.checkers.formats import pdn_moves
from plyboard.checkers.formats.pdn_variant import (
    game_type,
    infer_variant,
    likely_variant,
    named_variant,
    new_game,
    tag,
)
from plyboard.checkers.game import CheckersGame
from plyboard.checkers.variants import VARIANTS, Variant
from plyboard.core import checks
from plyboard.errors import ParseError
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.records import Node, Record
from plyboard.records.decoding import Source
from plyboard.records.tagged import ROSTER, TaggedFormat
from plyboard.records.tagged_reader import Grammar
from plyboard.rules import Status

_SIGN = r"[ ]{0,2}[-–—−xX×:хХ][ ]{0,2}"
_LETTERED = r"[a-lA-LасеАСЕ][0-9]{1,2}"


class Pdn(TaggedFormat):
    """Files as tournaments, servers and programs write them. What it writes is PDN 3.0."""

    name = "pdn"
    options = ("variant",)
    grammar = Grammar(
        # A move in numbers, a move in letters, or a set-up.
        move=rf"[0-9]{{1,2}}+(?:{_SIGN}[0-9]{{1,2}}+)++(?![0-9])\*?"
        rf"|{_LETTERED}(?:(?:{_SIGN})?{_LETTERED})++\*?"
        r'|/FEN\s*"[^"\n]*"\s*/',
        result=r"[12] ?[-–] ?0|0 ?[-–] ?[012]|1[-–]1|1/2(?: ?[-–] ?1/2)?|½ ?[-–] ?½|\*",
        # A dash for a move that is not known, and a move number that has no dot.
        filler=r"(?<![^\s.])-++(?!\S)|[0-9]++(?=[ \t]+[a-l]?[0-9]+[-x:])",
    )

    def read(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        if options.get("variant") is not None:
            checks.one_of("variant", options["variant"], VARIANTS)
        return super().read(source, {**options, "likely": likely_variant(source.head)})

    def new_game(self, record: Record) -> CheckersGame:
        return new_game(record, named_variant(record) or infer_variant(record))

    def play(self, game: Game[Any], node: Node) -> None:
        pdn_moves.play(game, node)

    def from_game(self, game: Game[Any]) -> Record:
        position, start = game.position, game.options["start"]
        variant, size = VARIANTS[position.variant], position.size
        record = Record(self, ROSTER | {"Result": _result(game.status(), variant)})
        record.tags["GameType"] = str(variant.game_type)
        if size != variant.size:
            record.tags["BoardSize"] = str(size)
        if start != CheckersGame(variant=variant.name, size=size).fen():
            record.tags |= {"SetUp": "1", "FEN": start}
        node = record.root
        for ply in game.history:
            if ply.after is not ply.before:
                node = node.append(_text(ply))
        return record

    def written(self, node: Node) -> tuple[str, str]:
        ply = node.record.ply_at(node)
        if ply.action:
            return "", _text(ply)
        timeline = timeline_of(node.record.game_at(node))
        starter = timeline.start.players[0]
        # Where the second colour moves first, the numbers run as if the starter had made a move.
        plies = timeline.ply_count if timeline.start.turn == starter else timeline.ply_count + 1
        number, dots = (plies + 1) // 2, "." if ply.player == starter else "..."
        return f"{number}{dots}", ply.text

    def ordered_tags(self, record: Record) -> Mapping[str, str]:
        tags = ROSTER | record.tags
        variant = record.options.get("variant")
        if not record.root.children:  # Away from its file, nothing else would tell its variant.
            with suppress(ParseError):
                variant = self.new_game(record).position.variant
        if variant:
            number = str(VARIANTS[variant].game_type)
            if game_type(record) != number:
                tags["GameType"] = number
        return tags

    def _fill(self, movetext: str, line: int, record: Record, root: Node) -> None:
        # A score such as 4-6 that ends a game would be taken for a move.
        result, words = tag(record, "result"), movetext.split()
        if words and words[-1] == result:
            movetext = movetext.rstrip().removesuffix(result)
        super()._fill(movetext, line, record, root)
        pdn_moves.join_jumps(root)
        with suppress(ParseError):  # An unknown variant is refused when the game is played.
            if named_variant(record) == "american" and not tag(record, "fen"):
                pdn_moves.turn_upright(root)


def _text(ply: Ply[Any]) -> str:
    """A move, or the set-up that stands among the moves."""
    return f'/FEN "{ply.after.to_text()}"/' if ply.action else ply.text


def _result(status: Status, variant: Variant) -> str:
    """The first figure is that of the colour that starts."""
    if not status.is_over:
        return "*"
    counts_in_twos = variant.counts_in_twos
    win, loss, draw = ("2-0", "0-2", "1-1") if counts_in_twos else ("1-0", "0-1", "1/2-1/2")
    if not status.winner:
        return draw
    return win if status.winner == variant.players[0] else loss


PDN = Pdn()
