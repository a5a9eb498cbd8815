"""PGN: chess's dialect of the shared grammar, its tags, and its null moves."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from plyboard.chess.game import ChessGame
from plyboard.chess.position import NULL_MOVE
from plyboard.chess.variants import USUAL_START, start_fen
from plyboard.core.checks import brief
from plyboard.errors import ParseError
from plyboard.game import Game
from plyboard.records import Node, Record
from plyboard.records.tagged import ROSTER, TaggedFormat
from plyboard.records.tagged_reader import Grammar
from plyboard.rules import Action

_NULL_MOVES = frozenset(("--", "Z0", "0000", "@@@@"))
_RESULTS = ("1-0", "0-1", "1/2-1/2")
_VARIANTS = {
    **dict.fromkeys(("", "standard", "chess", "normal", "classical", "fromposition"), "standard"),
    "standardv1": "standard",  # Vortex's name.
    **dict.fromkeys(("chess960", "960", "fischerandom", "fischerrandom", "frc"), "chess960"),
}


class Pgn(TaggedFormat):
    """Any word that could be a move is kept as one, and left to the rules to accept or refuse."""

    name = "pgn"
    options = ("variant",)
    grammar = Grammar(
        move=r"(?:[^\s(){};$!?\[\]+=.\d±∓⩲⩱∞□−-]|0-0|0000)(?<!N(?=[\s)]))"
        r"(?:[^\s(){};$!?+#±∓⩲⩱∞□]|\([QRBN]\))*+(?:[+#](?![-/=−])|\+(?=\+))*(?: e\.p\.[+#]?)?|--",
        result=r"1 ?[-–] ?0|0 ?[-–] ?1|1/2(?: ?[-–] ?1/2)?|½ ?[-–] ?½|[-+]:[-+]|\*",
        filler=r"[1-9]\d*+(?=[ \t]+[a-hKQRBNO])",
    )

    def new_game(self, record: Record) -> ChessGame:
        tags = {name.lower(): value for name, value in record.tags.items()}
        named = tags.get("variant", "")
        variant = record.options.get("variant") or _VARIANTS.get(re.sub(r"\W", "", named.lower()))
        if variant is None:
            raise ParseError(f"the variant {brief(named)} is not supported")
        fen = tags.get("fen", "").strip()
        if not fen and tags.get("setup") == "1":
            raise ParseError("the SetUp tag asks for a FEN tag, and there is none")
        return ChessGame(variant=variant, start=fen or USUAL_START, draw_rules=False)

    def play(self, game: Game[Any], node: Node) -> None:
        if node.move in _NULL_MOVES:
            game.act(Action(NULL_MOVE, game.turn))
        elif node.move is not None:
            game.play(node.move)

    def from_game(self, game: Game[Any]) -> Record:
        status, options = game.status(), game.options
        result = {"white": "1-0", "black": "0-1", None: "1/2-1/2"}[status.winner]
        record = Record(self, ROSTER | {"Result": result if status.is_over else "*"})
        if options["variant"] == "chess960":
            record.tags["Variant"] = "Chess960"
        if options["variant"] == "chess960" or options["start"] != start_fen(USUAL_START):
            record.tags |= {"SetUp": "1", "FEN": options["start"]}
        node = record.root
        for ply in game.history:
            if ply.after is not ply.before:
                node = Node(record, node, "--" if ply.action else ply.text, None)
        return record

    def written(self, node: Node) -> tuple[str, str]:
        ply = node.record.ply_at(node)
        dots = "." if ply.before.turn == "white" else "..."
        return f"{ply.before.fullmove_number}{dots}", "--" if ply.action else ply.text

    def ordered_tags(self, record: Record) -> Mapping[str, str]:
        tags = ROSTER | record.tags
        if "FEN" in tags:
            tags.setdefault("SetUp", "1")
        if record.options.get("variant") == "chess960":
            tags["Variant"] = "Chess960"
        return tags

    def end_marker(self, record: Record) -> str:
        return result if (result := record.tags.get("Result", "*")) in _RESULTS else "*"


PGN = Pgn()
