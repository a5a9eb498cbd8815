"""PDN: checkers' dialect of the shared grammar, and its tags."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import takewhile
from typing import Any

from plyboard.checkers.formats import pdn_moves, pdn_notation, pdn_tags
from plyboard.checkers.formats.game_type import GameType, usual
from plyboard.checkers.formats.pdn_tags import declared_type, tag
from plyboard.checkers.formats.pdn_variant import guess_type, likely_variant
from plyboard.checkers.game import CheckersGame
from plyboard.checkers.variants import VARIANTS, Variant
from plyboard.core import checks
from plyboard.errors import ParseError, PlyboardError
from plyboard.game import Game
from plyboard.game.game import timeline_of
from plyboard.records import Node, Record
from plyboard.records.decoding import Source
from plyboard.records.move_numbers import Numbers
from plyboard.records.results import MARKERS
from plyboard.records.tagged import ROSTER, TaggedFormat
from plyboard.records.tagged_reader import Grammar
from plyboard.rules import Status
from plyboard.rules.library import state_of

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
        result=rf"2 ?- ?0|0 ?- ?[02]|1-1|{MARKERS}",
        # A dash for a move that is not known, and a move number that has no dot.
        filler=r"(?<![^\s.])-++(?!\S)|[0-9]++(?=[ \t]+[a-l]?[0-9]+[-x:])",
    )

    def __init__(self, written_as: GameType | None = None) -> None:
        self._written_as = written_as

    def read(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        if options.get("variant") is not None:
            checks.one_of("variant", options["variant"], VARIANTS)
        return super().read(source, {**options, "likely": likely_variant(source.head)})

    def new_game(self, record: Record) -> CheckersGame:
        root = record.root  # Reading the moves can change what the tags are taken to say.
        game = pdn_tags.new_game(record, root, declared_type(record) or guess_type(record))
        pdn_tags.warn_of_start(record, game.position.turn)
        return game

    def pin_guesses(self, record: Record) -> None:
        if declared_type(record) is None:
            record.tags["GameType"] = str(guess_type(record))

    def is_set_up(self, record: Record, root: Node) -> bool:
        return bool(tag(record, "FEN")) or pdn_moves.first_move(root).startswith("/")

    def numbers_to_check(self, root: Node, numbers: Numbers) -> Numbers:
        """A position among the moves may start the numbers anew, so those before it count alone."""
        moves = (node.move or "" for node in root.main_continuation())
        count = sum(1 for _ in takewhile(lambda move: not move.startswith("/"), moves))
        return [number for number in numbers if number[0] < count]

    def result_of(self, game: Game[Any]) -> str:
        return _result(game.status(), VARIANTS[game.position.variant])

    def is_move(self, node: Node) -> bool:
        return node.move is not None and not node.move.startswith("/")

    def play(self, game: Game[Any], node: Node) -> None:
        for guess in pdn_moves.play(game, node):
            node.record.warn(guess, node.line)

    def examine(self, record: Record, game: Game[Any]) -> None:
        super().examine(record, game)
        # Playing the variations warns of the guesses in them. A bad one raises when it is used.
        with suppress(ParseError):
            for node in record.root.walk():
                for variation in node.children[1:]:
                    record.game_at([variation, *variation.main_continuation()][-1])

    def from_game(self, game: Game[Any]) -> Record:
        position, start = game.position, game.options["start"]
        variant, size = VARIANTS[position.variant], position.size
        record = Record(self, ROSTER | {"Result": _result(game.status(), variant)})
        game_type = usual(variant.name, size)
        record.tags["GameType"] = str(game_type)
        if start != CheckersGame(variant=variant.name, size=size).fen():
            record.tags |= {"SetUp": "1", "FEN": start}
        node = record.root
        for ply in game.history:
            if ply.after is not ply.before:
                node = node.append(pdn_notation.written(ply, game_type))
        return record

    def dump(self, record: Record) -> str:
        try:
            start = record.root.position
        except ParseError:  # A game that we cannot play is written as it came, if it has no moves.
            return super().dump(record)
        # Each record gets a writer of its own, so that its tags are not read again for every move.
        writer = Pdn(declared_type(record) or usual(start.variant, start.size))
        return TaggedFormat.dump(writer, record)

    def written(self, node: Node) -> tuple[str, str]:
        ply = node.record.ply_at(node)
        game_type = self._written_as or usual(ply.after.variant, ply.after.size)
        text = pdn_notation.written(ply, game_type)
        if ply.action:
            return "", text
        timeline = timeline_of(node.record.game_at(node))
        starter = game_type.starter
        # Where the second colour moves first, the numbers run as if the starter had made a move.
        plies = timeline.ply_count if timeline.start.turn == starter else timeline.ply_count + 1
        number, dots = (plies + 1) // 2, "." if ply.player == starter else "..."
        return f"{number}{dots}", text

    def ordered_tags(self, record: Record) -> Mapping[str, str]:
        tags = record.tags
        if self._written_as is not None:
            tags = pdn_tags.to_write(record, self._written_as, state_of(record.root.position))
        return ROSTER | self.standard_tags(record, tags)

    def _fill(self, movetext: str, line: int, record: Record, root: Node) -> None:
        try:
            super()._fill(movetext, line, record, root)
        except ParseError:
            pdn_tags.refuse_unsupported(record)  # That explains more than the word that was found.
            raise
        pdn_moves.warn_of_unknown_moves(record, movetext, line)
        pdn_moves.join_jumps(root)
        try:
            declared = declared_type(record)
        except PlyboardError:  # The tree can be walked, and is refused when the game is played.
            return
        if declared:
            pdn_notation.settle(record, root, declared)


def _result(status: Status, variant: Variant) -> str:
    """The first figure is that of the colour that starts."""
    if not status.is_over:
        return "*"
    win, loss, draw = ("2-0", "0-2", "1-1") if variant.counts_in_twos else ("1-0", "0-1", "1/2-1/2")
    if not status.winner:
        return draw
    return win if status.winner == variant.players[0] else loss


PDN = Pdn()
