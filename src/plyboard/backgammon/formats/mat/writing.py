"""From a game to the nodes of a `.mat` record, and from those to rows with two columns."""

from __future__ import annotations

from collections.abc import Iterator

from plyboard.backgammon.engine.dice import write_dice
from plyboard.backgammon.engine.match import write_points
from plyboard.backgammon.engine.move import Play
from plyboard.backgammon.engine.sides import PLAYERS, starting_sides
from plyboard.backgammon.formats.closing import forfeit_note
from plyboard.backgammon.formats.mat.grammar import NAME_TAGS, last_play_tag
from plyboard.backgammon.formats.mat.splitting import MatSplitter
from plyboard.backgammon.formats.nodes import (
    AnyGame,
    game_of,
    match_of,
    new_node,
    remarks,
    result_of,
)
from plyboard.backgammon.formats.pasted import single_spaced
from plyboard.backgammon.position import BackgammonPosition
from plyboard.core.checks import brief, listed
from plyboard.core.text import printable
from plyboard.errors import OptionError
from plyboard.game import Ply
from plyboard.game.game import timeline_of
from plyboard.records import Node, Record
from plyboard.rules.library import state_of

_VARIATIONS = {
    "backgammon": "Backgammon",
    "nackgammon": "NackGammon",
    "hypergammon": "HyperGammon (3)",
}
_LONGEST_NAME = 28
_RIGHT_COLUMN = 38
"""The right cells are written from this column on."""


def tags_of(game: AnyGame) -> dict[str, str]:
    """The tags of a game. One that the format cannot hold is refused."""
    variant, start = game.options["variant"], state_of(timeline_of(game).start)
    if not isinstance(variant, str) or variant not in _VARIATIONS:
        held = listed(_VARIATIONS)
        raise OptionError(f"a .mat file holds only {held}; use the format sugoroku or json")
    has_usual_checkers = start.sides == starting_sides(start.variant)
    if not has_usual_checkers or start.phase != "opening" or start.match.cube != 1:
        raise OptionError("a .mat file cannot hold a set-up start; save it as JSON")
    match, rules = start.match, start.match.rules
    tags = {"Player 1": "White", "Player 2": "Black", "Variation": _VARIATIONS[variant]}
    shown = ["crawford"] if rules.points else ["jacoby", "beaver"]
    shown += [name for name in ("cube", "gammons") if not getattr(rules, name)]
    tags |= {name.title(): "On" if getattr(rules, name) else "Off" for name in shown}
    tags |= {"CubeLimit": str(rules.cube_limit), "Length": str(rules.points)}
    if any(match.score) and rules.crawford and rules.points - 1 in match.score:
        tags["PostCrawford"] = "Off" if match.is_crawford else "On"
    return tags


def add_entries(record: Record, game: AnyGame) -> None:
    """Hang a game's headings and cells under the root of an empty record."""
    node = record.root
    for ply, player, entry in _cells(game):
        match = match_of(ply.before)
        if game_of(node) == match.games:  # The last heading's game has ended.
            node = heading(node, match.score)
        is_play_cell = isinstance(ply.move, Play) and ":" in entry
        if is_play_cell and _is_uncounted_gammon(ply):
            record.tags[last_play_tag(node)] = entry
        else:
            node = cell(node, player, entry)
    if node is record.root:
        node = heading(node, match_of(game.position).score)
    if game.last_ply:
        node.comment = forfeit_note(game.last_ply)


def heading(parent: Node, score: tuple[int, int], entry: str | None = None) -> Node:
    """A child that begins the next game, at a score."""
    node = new_node(parent, entry or f"Game {game_of(parent) + 1}", opens=True)
    node.properties["score"] = list(map(str, score))
    return node


def cell(parent: Node, player: str, entry: str) -> Node:
    """A child in a player's column."""
    node = new_node(parent, entry)
    node.properties["player"] = [player]
    return node


def _is_uncounted_gammon(ply: Ply[BackgammonPosition]) -> bool:
    """Whether a play wins a gammon under rules that have none.

    Other programs would count it. So the play goes in a tag, and they see a game given up.
    """
    result = result_of(ply)
    return result is not None and result.kind != "single" and not ply.after.rules.gammons


def _cells(game: AnyGame) -> Iterator[tuple[Ply[BackgammonPosition], str, str]]:
    """The entries of a game, each after its ply and its player."""
    plies = game.history
    for ply, following in zip(plies, [*plies[1:], None], strict=False):
        move, player = ply.move, str(ply.player)
        if isinstance(move, Play):
            yield ply, player, _write_turn(ply.before, move)
        elif move in ("double", "beaver"):
            yield ply, player, f"{move.title()}s => {2 * ply.after.cube}"
        elif move in ("take", "drop"):
            rolls_on = following is not None and following.move == "roll"
            if not (ply.before.phase == "beaver-offered" and rolls_on):  # That implies the take.
                yield ply, player, f"{move.title()}s"
        elif _is_unplayed_roll(ply, following):
            yield ply, ply.after.turn, f"{write_dice(ply.after.dice)}: ????"
        if result := result_of(ply):
            if result.winner is None:
                raise OptionError("a .mat file cannot hold a draw; use the format sugoroku or json")
            yield ply, result.winner, f"Wins {write_points(result.points)}"


def _write_turn(position: BackgammonPosition, play: Play) -> str:
    """The roll and a hop for each die, with 25 for the bar and 0 for off."""
    hops = (f"{step.start}/{step.end}{'*' if step.hit else ''}" for step in play)
    return " ".join([f"{write_dice(position.dice)}:", *hops])


def _is_unplayed_roll(
    ply: Ply[BackgammonPosition], following: Ply[BackgammonPosition] | None
) -> bool:
    """Whether a ply is a roll that no play follows, other than an opening throw at the end."""
    if not ply.after.dice:
        return False
    return ply.after.turns > 0 if following is None else following.action is not None


def lay_out(record: Record) -> list[str]:
    """The lines of a record."""
    tags = {name: printable(value) for name, value in record.tags.items()}
    length = tags.pop("Length")
    names = [
        _name(tags.get(tag, ""), player) for tag, player in zip(NAME_TAGS, PLAYERS, strict=True)
    ]
    lines = [_tag_line(name, value) for name, value in tags.items()]
    lines += [*_remarks(record.root), "", f" {length} point match"]
    row_number, is_right_free = 0, False
    for node in record.main_line():
        entry = single_spaced(str(node.move))
        if "score" in node.properties:
            left, right = map(" {} : {}".format, names, node.properties["score"])
            lines += ["", f" {entry}", left.ljust(_RIGHT_COLUMN - 1) + right]
            row_number, is_right_free = 0, False
        else:
            is_left = node.properties["player"] == ["white"]
            if is_left or not is_right_free:
                if "point" in entry.lower():  # A row that begins with a result has no number.
                    lines.append("     ")
                else:
                    row_number += 1
                    lines.append(f"{row_number:3}) ")
            if not is_left:
                lines[-1] = lines[-1].ljust(_RIGHT_COLUMN - 1) + " "
            lines[-1] += entry if entry[0].isdigit() else f" {entry}"
            is_right_free = is_left and not node.comment
        lines += _remarks(node)
    return lines


def _name(given: str, player: str) -> str:
    """A name as a heading can hold it. The tag keeps it whole."""
    return single_spaced(given.replace(":", " ")).lstrip(";# ")[:_LONGEST_NAME] or player.title()


def _tag_line(name: str, value: str) -> str:
    if not name.strip() or '"' in name or not name.isprintable():
        raise OptionError(f"{brief(name)} cannot be the name of a tag")
    line = f'; [{name} "{value}"]'
    if MatSplitter().glued_start(line):
        raise OptionError(f"the tag {brief(name)} would be read as two tags: {brief(value)}")
    return line


def _remarks(node: Node) -> list[str]:
    """A comment as lines that begin with `;`, or with `#` where `;` would make one like a tag."""
    lines = remarks(node.comment, ";")
    return [f"#{line[1:]}" if line[1:].lstrip().startswith("[") else line for line in lines]
