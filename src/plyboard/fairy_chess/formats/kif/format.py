"""The KIF format: one game a file, with variations."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from plyboard.fairy_chess.engine.move import FairyChessMove
from plyboard.fairy_chess.engine.state import State
from plyboard.fairy_chess.formats.kif import reading, words, writing
from plyboard.fairy_chess.formats.kif.notes import KifNotes
from plyboard.fairy_chess.formats.shogi import setup, text
from plyboard.fairy_chess.formats.shogi.format import Fill, ShogiFormat
from plyboard.fairy_chess.formats.shogi.times import seconds_text
from plyboard.fairy_chess.notation.shogi import japanese, sfen
from plyboard.game.time_control import seconds
from plyboard.records import Node, Record
from plyboard.records.annotation import Annotation
from plyboard.records.decoding import Source
from plyboard.records.format import MAX_RECORD_SIZE, add_variation
from plyboard.records.notes import Spelling
from plyboard.records.timing import Timing, date_tags, time_control_tags


class Kif(ShogiFormat):
    """A node's `move` is in Japanese, such as `７六歩(77)` or `投了`."""

    name = "kif"
    notation = "japanese"
    holds_many = False
    holds_variations = True
    spelling: ClassVar[Spelling] = KifNotes()
    end_words = words.END_WORDS

    def read_header(self, lines: text.Lines) -> tuple[dict[str, str], Fill]:
        return reading.read_header(lines)

    def dump(self, record: Record) -> str:
        return "\n".join(writing.write(record, self)) + "\n"

    def start_of(self, record: Record) -> str:
        drawn = setup.sfen_in(record.root)
        return drawn or setup.handicap_sfen(reading.handicap_named(record.tags))

    def write_start(self, record: Record, state: State) -> None:
        if name := setup.handicap_of(state):
            record.tags[words.HANDICAP_TAG] = name
        else:
            record.root.properties[setup.SFEN] = [sfen.write(state)]

    def write_move(self, state: State, move: FairyChessMove) -> str:
        return japanese.write_move(state, move)

    def annotate(self, node: Node, annotation: Annotation) -> None:
        super().annotate(node, annotation)
        add_variation(node, annotation.better_line)

    def timing_tags(self, timing: Timing) -> dict[str, str]:
        return date_tags("開始日時", timing, "/") | _control_tags(timing)

    def records(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        raw = source.whole(MAX_RECORD_SIZE)
        if raw.strip():
            yield self.record_of(source, raw, 1, text.declared_encoding(raw), options)


def _control_tags(timing: Timing) -> dict[str, str]:
    """KIF has tags for a main time and one period of byo-yomi. Any other control is as in PGN."""
    sente, gote = timing.controls.values()
    if sente is None and gote is None:
        return {}
    stage = sente.stages[0] if sente and sente == gote else None
    if stage is None or stage.moves or stage.increment or stage.delay or stage.periods > 1:
        return time_control_tags(timing)
    minutes, rest = divmod(seconds(stage.time), 60)
    tags = {"持ち時間": f"{minutes:.0f}分" + (f"{seconds_text(rest)}秒" if rest else "")}
    return tags | ({"秒読み": f"{seconds_text(seconds(stage.period))}秒"} if stage.periods else {})


KIF = Kif()
