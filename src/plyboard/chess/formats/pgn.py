"""PGN: chess's dialect of the shared grammar, its tags, and its null moves."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from plyboard.chess.formats import endings, plain_pgn
from plyboard.chess.formats.plain_games import plain_games
from plyboard.chess.game import ChessGame
from plyboard.chess.position import NULL_MOVE
from plyboard.chess.variants import USUAL_START, start_fen
from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.game import Game
from plyboard.records import Node, Record
from plyboard.records.decoding import Source
from plyboard.records.endings import TERMINATIONS
from plyboard.records.entries import Entry, PlainGame
from plyboard.records.played import Played
from plyboard.records.results import MARKERS, UNKNOWN
from plyboard.records.tagged import ROSTER, TaggedFormat, tag_value
from plyboard.records.tagged_reader import Grammar
from plyboard.records.text_window import TextWindow
from plyboard.rules import Action
from plyboard.rules.library import state_of

_NULL_MOVES = frozenset(("--", "Z0", "0000", "@@@@"))
_VARIANTS = {
    **dict.fromkeys(("", "standard", "chess", "normal", "classical", "fromposition"), "standard"),
    "standardv1": "standard",  # Vortex's name.
    **dict.fromkeys(("chess960", "960", "fischerandom", "fischerrandom", "frc"), "chess960"),
}
# The values of the Variant tag that other programs know, with the one to write for any other first.
_KNOWN_NAMES = {
    "standard": ("Standard", "From Position"),
    "chess960": ("Chess960", "chess960", "chess 960", "fischerandom"),
}
# A FEN that all programs read has six fields, and no letter of a file where K or Q would do.
_USUAL_FEN = re.compile(r"[\w/]+ [wb] (?:-|[KQkq]+) (?:-|[a-h][36]) \d+ \d+", re.ASCII)


class Pgn(TaggedFormat):
    """Any word that could be a move is kept as one, and left to the rules to accept or refuse."""

    name = "pgn"
    options = ("variant",)
    grammar = Grammar(
        move=r"(?:[^\s(){};$!?\[\]+=.\d±∓⩲⩱∞□-]|0-0|0000)(?<!N(?=[\s)]))"
        r"(?:[^\s(){};$!?+#±∓⩲⩱∞□]++|\([QRBN]\))*+"
        r"(?:[+#](?![-/=])|\+(?=\+))*(?: e\.p\.[+#]?)?|--",
        result=MARKERS,
        filler=r"[1-9]\d*+(?=[ \t]+[a-hKQRBNO])",
    )
    result_pattern = "|".join(endings.RESULTS.values())
    repeats_result = True

    def scan(self, source: Source, options: Mapping[str, Any]) -> Iterator[Entry]:
        """Plain games are cut out by the fast way, and all others as `read` does it."""
        window = TextWindow(source.chunks())
        make_game = partial(PlainGame, self, options, source.encoding or "utf-8")
        while not window.has_all or window.at < len(window.text):
            for games in plain_games(window, make_game):
                yield from games
            for section in self.grammar.sections_up_to_clean_cut(window):
                yield self._record(section, source, options)

    def record_of_plain(self, game: PlainGame) -> Record:
        """Its moves start after the tags and a blank line."""
        line_of_moves = game.line + len(game.tag_names) + 1
        return self.record_of(game.tags, game.movetext, line_of_moves, game.options)

    def play_plain(self, game: PlainGame) -> Played | None:
        """The game's main line, if the fast way can vouch for it."""
        return None if game.options.get("variant") else plain_pgn.play(game.tags, game.movetext)

    def new_game(self, record: Record) -> ChessGame:
        named = tag_value(record, "Variant")
        variant = record.options.get("variant") or _VARIANTS.get(re.sub(r"\W", "", named.lower()))
        if variant is None:
            raise ParseError(f"the variant {brief(named)} is not supported")
        start = tag_value(record, "FEN") or USUAL_START
        return ChessGame(variant=variant, start=start, draw_rules=False)

    def play(self, game: Game[Any], node: Node) -> None:
        if node.move in _NULL_MOVES:
            game.act(Action(NULL_MOVE, game.turn))
        elif node.move is not None:
            game.play(node.move)

    def result_of(self, game: Game[Any]) -> str:
        status = game.status()
        return endings.RESULTS[status.winner] if status.is_over else UNKNOWN

    def why_drawn(self, game: Game[Any]) -> str:
        positions = [*(ply.before for ply in game.history), game.position]
        return endings.why_drawn(list(map(state_of, positions)))

    def termination(self, reason: str) -> str:
        """The standard has few values, and a reader finds a normal ending from the moves."""
        return TERMINATIONS.get(reason, "normal")

    def from_game(self, game: Game[Any]) -> Record:
        options = game.options
        record = Record(self, ROSTER | {"Result": self.result_of(game)})
        if options["variant"] == "chess960":
            record.tags["Variant"] = "Chess960"
        if options["variant"] == "chess960" or options["start"] != start_fen(USUAL_START):
            record.tags |= {"SetUp": "1", "FEN": options["start"]}
        if termination := TERMINATIONS.get(game.status().reason or ""):
            record.tags["Termination"] = termination
        node = record.root
        for ply in game.history:
            if ply.after is not ply.before:
                node = Node(record, node, "--" if ply.action else ply.text, None)
        return record

    def written(self, node: Node) -> tuple[str, str]:
        ply = node.record.ply_at(node)
        dots = "." if ply.before.turn == "white" else "..."
        return f"{ply.before.fullmove_number}{dots}", "--" if ply.action else ply.text

    def ordered_tags(self, record: Record) -> dict[str, str]:
        """The tags that describe the start are put as other programs need them."""
        tags = ROSTER | self.standard_tags(record, record.tags)
        options = record.game_at(record.root).options
        names = _KNOWN_NAMES[options["variant"]]
        if tags.get("Variant", "Standard") not in names:
            tags["Variant"] = names[0]
        if "FEN" in tags:
            tags["SetUp"] = "1"
            if not _USUAL_FEN.fullmatch(tags["FEN"]):
                tags["FEN"] = options["start"]
        return tags


PGN = Pgn()
