"""A match as one line of nodes, without variations, and the game that they are played in.

A node's `move` is an entry as the format spells it, and its property `game` tells which game of
the match it belongs to, counting from 1.
"""

from __future__ import annotations

from itertools import groupby
from operator import itemgetter

from plyboard.backgammon.engine.match import GameResult, Match
from plyboard.backgammon.engine.state import opening_state
from plyboard.backgammon.position import BackgammonPosition
from plyboard.backgammon.variants import Rules, Variant
from plyboard.core.text import printable
from plyboard.errors import ParseError
from plyboard.game import Game, Ply
from plyboard.records import Node, Record
from plyboard.rules.library import state_of

AnyGame = Game[BackgammonPosition]
Lines = list[tuple[int, str]]
"""The lines of a record that are not blank, each after its number."""


def new_node(parent: Node, entry: str, line: int | None = None, *, opens: bool = False) -> Node:
    """A child in its parent's game, or in the next if it `opens` one."""
    node = parent.append(entry, line)
    node.properties["game"] = [str(game_of(parent) + 1 if opens else game_of(parent))]
    return node


def game_of(node: Node) -> int:
    """The number of a node's game; 0 before the first."""
    return int(node.properties["game"][0]) if "game" in node.properties else 0


def next_node(node: Node) -> Node | None:
    """The node after this one in the main line."""
    return node.children[0] if node.children else None


def last_node(record: Record) -> Node:
    """The end of the main line, which is the root if there are no entries."""
    return [record.root, *record.main_line()][-1]


def set_comments(found: list[tuple[Node, str]]) -> None:
    """Join the lines that were found after each node into its comment."""
    for node, lines in groupby(found, key=itemgetter(0)):
        node.comment = "\n".join(text.strip() for _, text in lines).strip()


def remarks(comment: str, mark: str) -> list[str]:
    """A comment as lines that begin with a mark."""
    return [f"{mark} {printable(line)}".rstrip() for line in comment.strip().splitlines()]


def match_of(position: BackgammonPosition) -> Match:
    """The cube, the score and the results that stand beside a position's checkers."""
    return state_of(position).match


def usual_start(variant: Variant, rules: Rules) -> BackgammonPosition:
    """A match that is not set up, before its first opening throw."""
    return BackgammonPosition(opening_state(Match(variant, rules)))


def has_ended(game: AnyGame, node: Node) -> bool:
    """Whether the game that a node belongs to has its result."""
    return match_of(game.position).games >= game_of(node)


def require_in_play(game: AnyGame, node: Node) -> None:
    """Refuse an entry that stands outside a game."""
    if not game_of(node):
        raise ParseError("no game has begun")
    if has_ended(game, node):
        raise ParseError(f"this game is already over: {game.position.last_result}")


def result_of(ply: Ply[BackgammonPosition]) -> GameResult | None:
    """The result, if a ply ended a game."""
    return match_of(ply.after).result_since(match_of(ply.before))
