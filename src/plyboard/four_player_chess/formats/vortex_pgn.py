"""The PGN of Vortex Chess, for `4player@v1`, in its three styles."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from plyboard.core import checks
from plyboard.errors import OptionError, ParseError
from plyboard.four_player_chess import variants
from plyboard.four_player_chess.game import FourPlayerChessGame
from plyboard.four_player_chess.position import FourPlayerChessPosition
from plyboard.four_player_chess.variants import PLAYERS, start_text
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.records import Node, Record
from plyboard.records.decoding import Source
from plyboard.records.format import MAX_RECORD_SIZE
from plyboard.records.results import DRAW, MARKERS, UNKNOWN
from plyboard.records.tagged import TaggedFormat, tag_value
from plyboard.records.tagged_reader import Grammar
from plyboard.records.timing import Timing
from plyboard.records.typography import plain
from plyboard.rules.action import RESIGN, TIMEOUT

_STYLES = ("4player", "verbose", "standard")
_ROSTER = {
    "Event": "?",
    "Site": "?",
    "Date": "????.??.??",
    "Round": "?",
    **{player.capitalize(): "?" for player in PLAYERS},
    "Result": "*",
    "Variant": variants.VORTEX,
}
_LABELS = {player[0].upper(): player for player in PLAYERS}
_DETAIL = r"\{[a-n][0-9]+\W[a-n][0-9]+,\w+\}"
_ENTRY = re.compile(
    r"(?:(?P<label>[RBYG]):)?(?P<text>[^{]*)(?:\{(?P<squares>[^,]*),.*)?", re.DOTALL
)
_STARTS_AFRESH = re.compile(r"[RBYG]:|\[")
_WINNERS = r"[01](?:-[01]){1,3}"
_CUT = 96  # 4chess cuts its lines at this width, even inside a word.
_NEVER_CUT = re.compile(r"[\[;]|^ ?\S+$")  # A tag, or the long line of a comment.


class VortexPgn(TaggedFormat):
    """An entry is SAN with its player's letter before it, as `R:e4`; or `R:resign`."""

    name = "vortex"
    grammar = Grammar(
        move=rf"(?:[^\s(){{}};$!?\[\].\d*]|0-0)[^\s(){{}};$!?]*+(?:{_DETAIL})?",
        result=f"{_WINNERS}|{MARKERS}",
    )
    known_tags = (*_ROSTER, "SetUp", "FEN")
    result_pattern = f"{_WINNERS}|{DRAW}"
    repeats_result = True
    moves_a_number = len(PLAYERS)

    def read(self, source: Source, options: Mapping[str, Any]) -> Iterator[Record]:
        for section in self.grammar.sections(_rejoined(source.lines(MAX_RECORD_SIZE))):
            yield self._record(section, source, options)

    def new_game(self, record: Record) -> FourPlayerChessGame:
        named = tag_value(record, "Variant") or variants.VORTEX
        if named not in (variants.VORTEX, "4player"):
            raise ParseError(f"the variant {checks.brief(named)} is not {variants.VORTEX}")
        return FourPlayerChessGame(start=tag_value(record, "FEN") or None)

    def play(self, game: Game[Any], node: Node) -> None:
        entry = None if node.move is None else _ENTRY.fullmatch(plain(node.move))
        if entry is None:
            return
        player, text, squares = _LABELS.get(entry["label"]), entry["text"], entry["squares"]
        if text == RESIGN:
            game.resign(player, reason=TIMEOUT if node.clock == 0 else "resignation")
        else:
            # Two of Blue's or Green's pawns can share one SAN, so the squares count where given.
            promotion = "".join(re.findall("=[A-Z]", text))
            game.play(squares + promotion if squares else text, player=player)

    def add(self, parent: Node, game: Game[Any], move: object) -> Node:
        text = _entry(game.play(move), _style(parent.record))
        game.undo()
        return parent.append(text)

    def holds(self, game: Game[Any]) -> bool:
        return bool(game.position.variant == variants.VORTEX)

    def result_of(self, game: Game[Any]) -> str:
        """A 1 or a 0 for each player, unless the game is drawn or goes on."""
        status = game.status()
        if status.winners:
            return "-".join("1" if player in status.winners else "0" for player in PLAYERS)
        return DRAW if status.is_over else UNKNOWN

    def from_game(self, game: Game[Any], style: str = _STYLES[0]) -> Record:
        checks.one_of("style", style, _STYLES)
        options = game.options
        if not self.holds(game):
            raise OptionError(f"a game of {options['variant']} is written as pgn4, not vortex")
        record = Record(self, _ROSTER | {"Result": self.result_of(game)})
        if options["start"] != start_text(variants.VORTEX, variants.VORTEX):
            record.tags |= {"SetUp": "1", "FEN": options["start"]}
        node = record.root
        for ply in filter(_has_entry, game.history):
            node = node.append(_entry(ply, style))
        return record

    def add_timing(self, record: Record, timing: Timing) -> None:
        """The format has no mark for a fallen flag, so that is a resignation with no time left."""
        super().add_timing(record, timing)
        plies = (ply for ply, _ in timing.plies if _has_entry(ply))
        for node, ply in zip(record.main_line(), plies, strict=True):
            if ply.action and ply.action.args == (TIMEOUT,):
                node.clock = 0

    def written(self, node: Node) -> tuple[str, str]:
        """Entries are numbered in fours, however many players are left."""
        record = node.record
        earlier_entries = timeline_of(record.game_at(node)).ply_count - 1
        rounds, place = divmod(earlier_entries, len(PLAYERS))
        number = f"{rounds + 1}." if place == 0 else ""
        return number, _entry(record.ply_at(node), _style(record))

    def ordered_tags(self, record: Record) -> dict[str, str]:
        return _ROSTER | dict(sorted(self.standard_tags(record, record.tags).items()))


def _has_entry(ply: Ply[FourPlayerChessPosition]) -> bool:
    """An agreed draw leaves the position as it is, and shows only in the result."""
    return ply.after is not ply.before


def _entry(ply: Ply[FourPlayerChessPosition], style: str) -> str:
    label = f"{str(ply.player)[0].upper()}:"
    if ply.move is None:  # A resignation is labelled in every style, as it may come out of turn.
        return label + RESIGN
    if style == "verbose":
        squares = "-".join(map(ply.before.to_square, ply.before.coords(ply.move)))
        return f"{label}{ply.text}{{{squares},{ply.before.describe(ply.move).flags}}}"
    return ply.text if style == "standard" else label + ply.text


def _style(record: Record) -> str:
    """The style of a record's first move."""
    texts = (node.move for node in record.root.walk() if node.move and RESIGN not in node.move)
    first = next(texts, "R:")
    if "{" in first:
        return "verbose"
    return "4player" if ":" in first else "standard"


def _rejoined(lines: Iterable[str]) -> Iterator[str]:
    """The lines, with those joined that 4chess has cut."""
    parts: list[str] = []
    for line in lines:
        if parts and (_STARTS_AFRESH.match(line) or len(parts) * _CUT > MAX_RECORD_SIZE):
            yield from _as_one_line(parts)
            parts = []
        parts.append(line)
        was_cut = len(line) == _CUT and not _NEVER_CUT.search(line)
        if not was_cut:
            yield from _as_one_line(parts)
            parts = []
    yield "".join(parts)


def _as_one_line(parts: list[str]) -> list[str]:
    """Blank lines stand in for the joined ones, so that later lines keep their numbers."""
    return ["".join(parts)] + [""] * (len(parts) - 1)


VORTEX = VortexPgn()
