"""chess.com's PGN4, for `ffa` and `teams`."""

from __future__ import annotations

import re
from itertools import zip_longest
from typing import Any

from plyboard.core.checks import brief
from plyboard.errors import IllegalMoveError, ParseError
from plyboard.four_player_chess.game import FourPlayerChessGame
from plyboard.four_player_chess.notation.fen4 import SHORT_NAMES
from plyboard.four_player_chess.notation.long_form import long_form, stalemates
from plyboard.four_player_chess.position import ABANDON, FourPlayerChessPosition
from plyboard.four_player_chess.variants import FFA, PLAYERS, TEAMS, VORTEX, start_text
from plyboard.game import Game, Ply
from plyboard.records import Node, Record
from plyboard.records.tagged import TaggedFormat
from plyboard.records.tagged_reader import Grammar
from plyboard.rules import Action, Status
from plyboard.rules.action import RESIGN
from plyboard.rules.library import state_of

_NAMES = {FFA: "FFA", TEAMS: "Teams"}
_RULES = {FFA: "DeadKingWalking EnPassant PromoteTo=D", TEAMS: "EnPassant"}
_NO_RULES = ("Anonymous", "SemiAnonymous")  # They stand among the rules, and change none.
# The marks of a player who leaves, with the arguments of that action.
_LEAVING = {"R": (), "T": ("timeout",)}
# A move, then marks: of checks, mates and stalemates, and of a player who leaves the game.
_TOKEN = re.compile(r"(?P<move>.*?)(?<!=)(?P<marks>[+#SRT]{0,9})", re.DOTALL)
_COLOUR = "|".join(PLAYERS)
_BY = re.compile(rf"\[%by (?P<player>{_COLOUR})\]")
_TERMINATION = re.compile(rf"\b(?P<player>{_COLOUR}) (?:resigned|forfeit)", re.IGNORECASE)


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
        """A move, a mark of leaving, or both. Other bare marks only confirm what the rules did."""
        token = None if node.move is None else _TOKEN.fullmatch(node.move)
        if token is None:
            return
        move, marks, player = token["move"], token["marks"], game.turn
        leaving = next((_LEAVING[mark] for mark in marks if mark in _LEAVING), None)
        if move and leaving is not None and game.position.variant == FFA:
            game.act(Action(ABANDON, player, leaving))
            if game.turn == player and not game.status().is_over:
                game.play(move)
        elif move:
            game.play(move)
            if leaving is not None and not game.status().is_over:
                game.act(Action(RESIGN, player, leaving))
        elif game.status().is_over:
            return
        elif leaving is not None:
            game.act(Action(RESIGN, _resigner(game, node), leaving))
        elif all(map(game.position.is_alive, PLAYERS)):
            raise IllegalMoveError(f"{brief(marks)} says that a player is out, and none is")

    def add(self, parent: Node, game: Game[Any], move: object) -> Node:
        text = _move_text(game.play(move))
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
        node, pending_mark = record.root, ""
        for ply, following in zip_longest(game.history, game.history[1:]):
            if ply.action is None:
                node, pending_mark = node.append(_move_text(ply) + pending_mark), ""
            elif ply.action.name == ABANDON and _is_move_by(following, ply.player):
                pending_mark = _leaving_mark(ply.action)  # It goes on the walking king's move.
            elif ply.action.name in (RESIGN, ABANDON):
                mark = _leaving_mark(ply.action)
                node = node.append(mark + "#" if _pays_a_checker(ply) else mark)
                if ply.player != ply.before.turn:
                    node.comment = f"[%by {ply.player}]"
            for _ in range(stalemates(state_of(ply.before), ply.move, state_of(ply.after))):
                node = node.append("S")
        return record

    def written(self, node: Node) -> tuple[str, str]:
        """A round has a line of its own: its number, and two dots between its moves."""
        parent = node.parent or node
        previous_round = parent.parent.position.fullmove_number if parent.parent else 0
        this_round, next_round = parent.position.fullmove_number, node.position.fullmove_number
        number = ".." if this_round == previous_round else f"{this_round}."
        ends_line = next_round > this_round and node.children and not (node.comment or node.nags)
        return number, f"{node.move}\n" if ends_line else f"{node.move}"

    def end_marker(self, record: Record) -> str:
        return ""


def _resigner(game: Game[Any], node: Node) -> str:
    """The player of a bare R or T: the one to move, unless a comment or a tag names another."""
    named = _BY.search(node.comment)
    is_main_child = node.parent is not None and node.parent.children[0] is node
    if not named and game.position.variant == TEAMS and is_main_child and not node.children:
        named = _TERMINATION.search(node.record.tags.get("Termination", ""))
    return named["player"].lower() if named else game.turn


def _move_text(ply: Ply[FourPlayerChessPosition]) -> str:
    assert ply.move is not None  # The callers write actions themselves.
    return long_form(state_of(ply.before), ply.move)


def _is_move_by(ply: Ply[FourPlayerChessPosition] | None, player: str | None) -> bool:
    return ply is not None and ply.move is not None and ply.player == player


def _leaving_mark(action: Action) -> str:
    return "T" if action.args == _LEAVING["T"] else "R"


def _pays_a_checker(ply: Ply[FourPlayerChessPosition]) -> bool:
    """Whether a resignation gave its king's points away, and the game goes on."""
    is_paid = state_of(ply.after).ledger.paid != state_of(ply.before).ledger.paid
    return is_paid and not ply.after.status().is_over


def _outcome(status: Status) -> dict[str, str]:
    """The tags Result and Termination of a game that is over."""
    if not status.is_over:
        return {}
    if status.scores:
        scores = zip(PLAYERS, status.scores, strict=True)
        result = " - ".join(f"{player.capitalize()}: {points}" for player, points in scores)
    elif status.winners:
        result = "1-0" if "red" in status.winners else "0-1"
    else:
        result = "1/2-1/2"
    return {"Result": result, "Termination": str(status.reason).replace("-", " ").capitalize()}


PGN4 = Pgn4()
