"""PDN: checkers' dialect of the shared grammar, and its tags."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from plyboard.checkers.formats import pdn_moves
from plyboard.checkers.formats.pdn_variant import (
    infer_variant,
    likely_variant,
    named_variant,
    new_game,
    tag,
)
from plyboard.checkers.game import CheckersGame
from plyboard.checkers.position import opening
from plyboard.checkers.squares import Layout
from plyboard.checkers.variants import VARIANTS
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
        layout, start = game.position._side.layout, game.options["start"]
        record = Record(self, ROSTER | {"Result": _result(game.status(), layout)})
        record.tags["GameType"] = str(layout.variant.game_type)
        if layout.size != layout.variant.size:
            record.tags["BoardSize"] = str(layout.size)
        if start != opening(layout).to_text():
            record.tags |= {"SetUp": "1", "FEN": start}
        node = record.root
        for ply in game.history:
            if ply.after is not ply.before:
                node = Node(record, node, _text(ply), None)
        return record

    def written(self, node: Node) -> tuple[str, str]:
        game = node.record.game_at(node)
        ply, starter = timeline_of(game).plies[-1], game.players[0]
        if ply.action:
            return "", _text(ply)
        number = (timeline_of(game).ply_count + 1 + (timeline_of(game).start.turn != starter)) // 2
        return f"{number}{'.' if ply.player == starter else '...'}", ply.text

    def ordered_tags(self, record: Record) -> Mapping[str, str]:
        tags = ROSTER | record.tags
        variant = record.options.get("variant")
        if not record.root.children:  # Away from its file, nothing else would tell its variant.
            with suppress(ParseError):
                variant = self.new_game(record).position.variant
        if variant:
            number = str(VARIANTS[variant].game_type)
            if tag(record, "gametype").partition(",")[0].strip() != number:
                tags["GameType"] = number
        return tags

    def _fill(self, movetext: str, line: int, record: Record, root: Node) -> None:
        # A score such as 4-6 that ends a game would be taken for a move.
        if (result := tag(record, "result")) and movetext.split()[-1:] == [result]:
            movetext = movetext.rstrip().removesuffix(result)
        super()._fill(movetext, line, record, root)
        pdn_moves.join_jumps(root)
        with suppress(ParseError):  # An unknown variant is refused when the game is played.
            if named_variant(record) == "american" and not tag(record, "fen"):
                pdn_moves.turn_upright(root)


def _text(ply: Ply[Any]) -> str:
    return f'/FEN "{ply.after.to_text()}"/' if ply.action else ply.text


def _result(status: Status, layout: Layout) -> str:
    """The first figure is that of the colour that starts."""
    if not status.is_over:
        return "*"
    in_twos = layout.variant.name == "international"
    win, loss, draw = ("2-0", "0-2", "1-1") if in_twos else ("1-0", "0-1", "1/2-1/2")
    return (
        draw if not status.winner else win if status.winner == layout.variant.players[0] else loss
    )


PDN = Pdn()
