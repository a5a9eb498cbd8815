"""chess.com's PGN4, for `ffa` and `teams`."""

from __future__ import annotations

import re
from typing import Any

from plyboard.core.checks import brief
from plyboard.errors import IllegalMoveError, ParseError
from plyboard.fairy_chess import moves
from plyboard.fairy_chess.tables import Man
from plyboard.four_player_chess import ffa
from plyboard.four_player_chess.fen4 import SHORT_NAMES
from plyboard.four_player_chess.game import FourPlayerChessGame
from plyboard.four_player_chess.position import ABANDON, FourPlayerChessPosition
from plyboard.four_player_chess.variants import FFA, PLAYERS, TEAMS, VORTEX, start_text
from plyboard.game import Game, Ply
from plyboard.records import Node, Record
from plyboard.records.tagged import TaggedFormat
from plyboard.records.tagged_reader import Grammar
from plyboard.rules import Action, Status
from plyboard.rules.action import RESIGN

_NAMES = {FFA: "FFA", TEAMS: "Teams"}
_RULES = {FFA: "DeadKingWalking EnPassant PromoteTo=D", TEAMS: "EnPassant"}
_NO_RULES = ("Anonymous", "SemiAnonymous")  # They stand among the rules, and change none.
_REASONS = {"R": (), "T": ("timeout",)}
# A move, then marks: of checks, mates and stalemates, and of a player who leaves the game.
_TOKEN = re.compile(r"(?P<move>.*?)(?<!=)(?P<marks>[+#SRT]{0,9})", re.DOTALL)
_COLOUR = "|".join(PLAYERS)
_BY = re.compile(rf"\[%by ({_COLOUR})\]")
_TERMINATION = re.compile(rf"\b({_COLOUR}) (?:resigned|forfeit)", re.IGNORECASE)


class Pgn4(TaggedFormat):
    """A dead player has no slot, so only the replay tells whose a move is."""

    name = "pgn4"
    options = ("variant", "setup", "scoring")
    grammar = Grammar(
        move=r"(?:[^\s(){};$!?\[\].\d*]|0-0)[^\s(){};$!?.]*+", result=r"1-0|0-1|1/2-1/2|\*"
    )

    def new_game(self, record: Record) -> FourPlayerChessGame:
        tags, options = {name.lower(): text for name, text in record.tags.items()}, record.options
        variant = options.get("variant") or tags.get("variant", "").lower()
        if variant not in (FFA, TEAMS):
            raise ParseError(f"the variant is FFA or Teams, not {brief(variant)}; pass variant=")
        known = (*_RULES[variant].split(), *_NO_RULES)
        if unknown := [rule for rule in tags.get("rulevariants", "").split() if rule not in known]:
            raise ParseError(f"the rule {brief(unknown[0])} is not supported")
        start = tags.get("startfen4", "").strip() or None
        guess = "modern" if "rulevariants" in tags else "classic"
        return FourPlayerChessGame(
            variant=variant,
            setup=None if start else options.get("setup", guess),
            start=start,
            scoring=options.get("scoring") if variant == FFA else None,
            draw_rules=False,
        )

    def play(self, game: Game[Any], node: Node) -> None:
        if node.move is None or not (token := _TOKEN.fullmatch(node.move)):
            return
        move, marks, player = token["move"], token["marks"], game.turn
        reason = next((_REASONS[mark] for mark in marks if mark in _REASONS), None)
        if move and reason is not None and game.position.variant == FFA:
            game.act(Action(ABANDON, player, reason))
            if game.turn == player and not game.status().is_over:
                game.play(move)
        elif move:
            game.play(move)
            if reason is not None and not game.status().is_over:
                game.act(Action(RESIGN, player, reason))
        elif game.status().is_over:
            return
        elif reason is not None:
            game.act(Action(RESIGN, _resigner(game, node), reason))
        elif all(map(game.position.is_alive, PLAYERS)):
            raise IllegalMoveError(f"{brief(marks)} says that a player is out, and none is")

    def add(self, parent: Node, game: Game[Any], move: object) -> Node:
        text = _long(game.play(move))
        game.undo()
        return parent.append(text)

    def holds(self, game: Game[Any]) -> bool:
        return bool(game.position.variant != VORTEX)

    def from_game(self, game: Game[Any]) -> Record:
        variant, start = game.options["variant"], game.options["start"]
        short = {start_text(variant, setup): name for name, setup in SHORT_NAMES.items()}
        tags = {"Variant": _NAMES[variant], "RuleVariants": _RULES[variant]}
        tags |= {"StartFen4": short.get(start, start), **_outcome(game.status())}
        record = Record(self, tags, options={"scoring": game.options["scoring"]})
        node, leaving = record.root, ""
        for ply in game.history:
            mark = "T" if ply.action and ply.action.args == _REASONS["T"] else "R"
            if ply.action is None:
                node, leaving = Node(record, node, _long(ply) + leaving, None), ""
            elif ply.action.name == ABANDON and _walks_next(game, ply):
                leaving = mark
            elif ply.action.name in (RESIGN, ABANDON):
                is_paid = ply.after._ledger.paid != ply.before._ledger.paid
                is_marked = is_paid and not ply.after.status().is_over
                node = Node(record, node, mark + "#" * is_marked, None)
                node.comment = "" if ply.player == ply.before.turn else f"[%by {ply.player}]"
            for _ in _stalemated(ply):
                node = Node(record, node, "S", None)
        return record

    def written(self, node: Node) -> tuple[str, str]:
        """A round has a line of its own: its number, and two dots between its moves."""
        parent = node.parent or node
        earlier = parent.parent.position.fullmove_number if parent.parent else 0
        number, later = parent.position.fullmove_number, node.position.fullmove_number
        ends_line = later > number and node.children and not (node.comment or node.nags)
        return ".." if number == earlier else f"{number}.", f"{node.move}" + "\n" * bool(ends_line)

    def end_marker(self, record: Record) -> str:
        return ""


def _resigner(game: Game[Any], node: Node) -> str:
    """The player of a bare R or T: the one to move, unless a comment or a tag names another."""
    named = _BY.search(node.comment)
    if not named and game.position.variant == TEAMS and not node.children:
        is_main = node.parent is not None and node.parent.children[0] is node
        named = _TERMINATION.search(node.record.tags.get("Termination", "") * is_main)
    return named[1].lower() if named else game.turn


def _walks_next(game: Game[Any], ply: Ply[Any]) -> bool:
    """Whether the king of a player who has just left makes the next ply."""
    following = next((each for each in game.history if each.before is ply.after), None)
    return following is not None and following.move is not None and following.player == ply.player


def _long(ply: Ply[FourPlayerChessPosition]) -> str:
    """A move with both squares, the piece that it takes, and a mark for each check and mate."""
    before, move = ply.before, ply.move
    men, names = before._tables.men, before._tables.layout.names
    taken = [men[code] for code in moves.victims(before, move)]
    if move._rook:
        text = ply.text.rstrip("+#")
    else:
        joint = "x" + _letter(taken[0]) if taken else "-"
        promotion = f"={men[move._lands].letter}" if move.promotion else ""
        letter = _letter(men[before._board[move._start]])
        text = f"{letter}{names[move._start]}{joint}{names[move._end]}{promotion}"
    moved = before._moved(move)._without_kingless()
    if before.variant == FFA:
        mates = sum(map(moved.is_checkmate, PLAYERS))
    else:
        mates = ply.after.status().reason == "checkmate"
    takes_king = any(man.piece.royal and not man.is_dead for man in taken)
    return (
        text + "+" * len(ffa.newly_checked(before, move, moved)) + "#" * mates + "#S" * takes_king
    )


def _letter(man: Man) -> str:
    """A pawn has none, and a promoted queen is a D only in the move that makes it."""
    return {"P": "", "D": "Q"}.get(man.letter, man.letter)


def _stalemated(ply: Ply[FourPlayerChessPosition]) -> list[str]:
    """The players whom a ply has left in stalemate on their turn."""
    before, after = ply.before, ply.after
    if before.variant == TEAMS:
        return [after.turn] if ply.move and after.status().reason == "stalemate" else []
    moved = before._moved(ply.move)._without_kingless() if ply.move else before
    gone = [player for player in PLAYERS if moved.royals(player) and not after.royals(player)]
    return [player for player in gone if not moved.is_checkmate(player)]


def _outcome(status: Status) -> dict[str, str]:
    """The tags Result and Termination of a game that is over."""
    if not status.is_over:
        return {}
    if status.scores:
        scores = zip(PLAYERS, status.scores, strict=True)
        result = " - ".join(f"{player.capitalize()}: {points}" for player, points in scores)
    else:
        result = "1/2-1/2" if not status.winners else "1-0" if "red" in status.winners else "0-1"
    return {"Result": result, "Termination": str(status.reason).replace("-", " ").capitalize()}


PGN4 = Pgn4()
