"""Jellyfish `.mat` files, as GNU Backgammon, eXtreme Gammon and the online sites write them.

Each `Game` heading is a node with the property `score`, and each cell a node with `player`. The
left column is White. The number of the line `7 point match` is the tag `Length`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from plyboard.backgammon import notation
from plyboard.backgammon.flow import CONCEDE, UNCHECKED, concessions
from plyboard.backgammon.formats import transcript
from plyboard.backgammon.formats.mat_text import CELLS, fill, is_header, lay_out, read_header
from plyboard.backgammon.formats.transcript import AnyGame, Lines, Transcript, new_node
from plyboard.backgammon.game import BackgammonGame
from plyboard.backgammon.match import KINDS, count_of
from plyboard.backgammon.move import Play, write_dice
from plyboard.backgammon.setup import first_position
from plyboard.backgammon.sides import PLAYERS
from plyboard.backgammon.variants import SWITCHES, VARIANTS
from plyboard.core.checks import brief, listed, one_of
from plyboard.errors import OptionError, ParseError, PlyboardError
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.records import Node, Record
from plyboard.rules import Action

_VARIATIONS = {
    "backgammon": "Backgammon",
    "nackgammon": "NackGammon",
    "hypergammon": "HyperGammon (3)",
}
_VARIANTS = {
    **{name.lower(): variant for variant, name in _VARIATIONS.items()},
    **dict.fromkeys(("", "standard"), "backgammon"),
    "hypergammon": "hypergammon",
}


class Mat(Transcript):
    """The cube and gammons count unless a tag says otherwise, and the dice are the record's."""

    name = "mat"

    def is_header(self, line: str) -> bool:
        return is_header(line)

    def record(self, lines: Lines) -> Record:
        return Record(self, read_header(lines), partial(fill, lines))

    def new_game(self, record: Record) -> BackgammonGame:
        tags = {name.lower(): value.strip().lower() for name, value in record.tags.items()}
        nodes = record.main_line()
        options = _options(tags, nodes)
        if not options["points"] and options["cube"] and "jacoby" not in tags:
            # GNU Backgammon writes no tag for the rule, so only the points can tell.
            plain, jacoby = self._reach(options, nodes), options | {"jacoby": True}
            if plain < len(nodes) and self._reach(jacoby, nodes) > plain:
                options = jacoby
        return BackgammonGame(**options)

    def play(self, game: Game[Any], node: Node) -> None:
        if node.move is None or node.parent is None:
            return
        if "score" in node.properties:
            _begin(game, node, node.parent)
            return
        if not (cell := CELLS.fullmatch(node.move)):
            raise ParseError(f"cannot read {brief(node.move)}")
        player = one_of("player", node.properties.get("player", [None])[0], PLAYERS)
        if cell["ends"]:
            seat = PLAYERS.index(player) ^ (cell["ends"].lower() != "wins")
            _end(game, node, seat, int(cell["points"]))
            return
        transcript.require_in_play(game, node)
        if cell["dice"]:
            _turn(game, player, cell["dice"], cell["play"].strip())
        else:
            _cube(game, player, cell["cube"].lower(), cell["value"])

    def append(self, parent: Node, game: AnyGame, entry: str) -> Node:
        position = game.position
        if re.fullmatch(r"(?i)game \d+", entry):
            return _heading(parent, position._match.score, entry)
        player = position.turn
        if position.phase == "opening":  # As in the opening throw, the first die is White's.
            last = position.last_result
            is_result = last and last.winner and not entry[:1].isdigit()
            player = str(last.winner) if last and is_result else PLAYERS[entry[:1] < entry[1:2]]
        elif position.phase == "over":
            player = position.status().winner or player
        return _cell(parent, player, entry)

    def from_game(self, game: Game[Any]) -> Record:
        rules, start = game.position.rules, timeline_of(game).start
        if not isinstance(variant := game.options["variant"], str) or variant not in _VARIATIONS:
            held = listed(_VARIATIONS)
            raise OptionError(f"a .mat file holds only {held}; use the format sugoroku or json")
        match = start._match
        usual = first_position(VARIANTS[variant], {})
        if (start._sides, start.phase, match.cube) != (usual._sides, "opening", 1):
            raise OptionError("a .mat file cannot hold a set-up start; save it as JSON")
        tags = {"Player 1": "White", "Player 2": "Black", "Variation": _VARIATIONS[variant]}
        shown = ["crawford"] if rules.points else ["jacoby", "beaver"]
        shown += [name for name in ("cube", "gammons") if not getattr(rules, name)]
        tags |= {name.title(): "On" if getattr(rules, name) else "Off" for name in shown}
        tags |= {"CubeLimit": str(rules.cube_limit), "Length": str(rules.points)}
        if any(match.score) and rules.crawford and rules.points - 1 in match.score:
            tags["PostCrawford"] = "Off" if match.is_crawford else "On"
        node = (record := Record(self, tags)).root
        for ply, player, entry in _cells(game):
            if transcript.game_of(node) == ply.before._match.games:
                node = _heading(node, ply.before._match.score)
            if isinstance(ply.move, Play) and _is_uncounted_gammon(ply) and ":" in entry:
                tags[_last_play_tag(node)] = entry
            else:
                node = _cell(node, player, entry)
            record.root.comment = transcript.forfeit_note(ply)
        if node is record.root:
            _heading(node, match.score)
        return record

    def dump(self, record: Record) -> str:
        return lay_out(record, self.entries(record))

    def _reach(self, options: dict[str, Any], nodes: list[Node]) -> int:
        """How many nodes can be played under some options."""
        count = 0
        with suppress(PlyboardError):
            game = BackgammonGame(**options)
            for node in nodes:
                self.play(game, node)
                count += 1
        return count


def _heading(parent: Node, score: tuple[int, int], entry: str | None = None) -> Node:
    node = new_node(parent, entry or f"Game {transcript.game_of(parent) + 1}", opens=True)
    node.properties["score"] = list(map(str, score))
    return node


def _cell(parent: Node, player: str, entry: str) -> Node:
    node = new_node(parent, entry)
    node.properties["player"] = [player]
    return node


def _is_uncounted_gammon(ply: Ply[Any]) -> bool:
    """Whether a play wins a gammon under rules that have none.

    Other programs would count it. So the play goes in a tag, and they see a game given up.
    """
    result = transcript.result_of(ply)
    return result is not None and result.kind != "single" and not ply.after.rules.gammons


def _last_play_tag(node: Node) -> str:
    return f"Last Play {transcript.game_of(node)}"


def _options(tags: dict[str, str], nodes: list[Node]) -> dict[str, Any]:
    """The game's options, from the tags and from the score before the first game."""

    def number(name: str, default: str) -> int:
        if not re.fullmatch("[0-9]{1,9}", value := tags.get(name, default)):
            raise ParseError(f"the tag {name} must be a number, not {brief(value)}")
        return int(value)

    def is_on(name: str, default: bool) -> bool:
        return one_of(name, tags[name], ("on", "off")) == "on" if name in tags else default

    if (variant := _VARIANTS.get(tags.get("variation", ""))) is None:
        raise ParseError(f"the variation {brief(tags['variation'])} is not supported")
    points = number("length", "")
    rules = {name: is_on(name, name != "jacoby") for name in SWITCHES}
    for name in ("jacoby", "beaver"):  # Programs write their settings for money also in a match.
        rules[name] &= rules["cube"] and not points
    start = first_position(VARIANTS[variant], {}).to_text()
    if nodes and "score" in nodes[0].properties:
        score = nodes[0].properties["score"]
        start += " score=" + ",".join(score)
        doubles = any(transcript.game_of(n) == 1 and "=>" in str(n.move) for n in nodes)
        is_due = rules["crawford"] and points > 1 and score.count(str(points - 1)) == 1
        if is_due and not is_on("postcrawford", doubles):
            start += " crawford=on"
    limit = number("cubelimit", "1024") or 1024
    options = {"variant": variant, "start": start, "points": points, "cube_limit": limit}
    return {**options, **rules, "chance": "manual"}


def _begin(game: AnyGame, node: Node, previous: Node) -> None:
    if not transcript.has_ended(game, previous):
        raise ParseError("the previous game has no result")
    written, score = node.properties["score"], list(map(str, game.position._match.score))
    if written != score:
        raise ParseError(f"the score is {'-'.join(score)}, not {'-'.join(written)}")


def _turn(game: AnyGame, player: str, dice: str, text: str) -> None:
    if game.position.phase == "opening":
        if dice[0] == dice[1]:
            raise ParseError(f"a game cannot open with the double {dice}")
        game.play("".join(sorted(dice, reverse=player == "white")))
    else:
        if game.position.phase == "beaver-offered":  # To roll on is to take it.
            game.play("take", player=player)
        game.play("roll", player=player)
        game.play(dice)
    if text.startswith("?") or (not text and game.position.must_dice()):
        return  # The player rolled, and then resigned.
    if (hops := notation.read_hops(text)) is None:
        raise notation.unreadable(text)
    # Programs that join hops split them where they hit, so a long hop hits nothing in passing.
    game.play(notation.find_play(game.position, hops, quiet=True))


def _cube(game: AnyGame, player: str, word: str, written: str | None) -> None:
    if word.startswith("raccoon"):
        raise ParseError("raccoons are not played")
    game.play(
        {"passes": "drop", "accepts": "take", "rejects": "drop"}.get(word, word), player=player
    )
    position = game.position
    if written and position.phase.endswith("offered") and int(written) != 2 * position.cube:
        raise ParseError(f"the cube goes to {2 * position.cube}, not {written}")


def _end(game: AnyGame, node: Node, winner: int, written: int) -> None:
    """Check a result, which is the loser's concession if the game is still in play."""
    last = CELLS.fullmatch(node.record.tags.get(_last_play_tag(node), ""))
    if last and last["dice"] and not transcript.has_ended(game, node):
        _turn(game, PLAYERS[winner], last["dice"], last["play"])
    position = game.position
    if not transcript.has_ended(game, node):
        worths = {kind: position._match.multiplier(kind) * position.cube for kind in KINDS}
        kind = next((kind for kind in KINDS if worths[kind] >= written), KINDS[-1])
        args = (kind,) if kind in concessions(position, 1 - winner) else (kind, UNCHECKED)
        position = game.act(Action(CONCEDE, PLAYERS[1 - winner], args)).after
    if (result := position.last_result) is None:
        raise ParseError("no game has begun")
    # Some sites write no more points than the match still needed.
    surplus = max(position._match.score[winner] - position.rules.points, 0)
    allowed = result.points, result.points - surplus * bool(position.rules.points)
    if result.winner != PLAYERS[winner] or written not in allowed:
        raise ParseError(f"the file gives {PLAYERS[winner]} {written}, but {result}")


def _cells(game: AnyGame) -> Iterator[tuple[Ply[Any], str, str]]:
    """The entries of a game, each with its ply and its player. A hop is written for each die."""
    plies = game.history
    for ply, following in zip(plies, [*plies[1:], None], strict=False):
        before, move, player = ply.before, ply.move, str(ply.player)
        if isinstance(move, Play):
            hops = (f" {step.start}/{step.end}{'*' * step.hit}" for step in move)
            yield ply, player, f"{write_dice(before.dice)}:{''.join(hops)}"
        elif move in ("double", "beaver"):
            yield ply, player, f"{move.title()}s => {2 * ply.after.cube}"
        elif move in ("take", "drop"):
            rolls_on = following is not None and following.move == "roll"
            if not (before.phase == "beaver-offered" and rolls_on):
                yield ply, player, f"{move.title()}s"
        elif ply.after.dice and (following.action if following else ply.after.turns):
            yield ply, ply.after.turn, f"{write_dice(ply.after.dice)}: ????"
        if result := transcript.result_of(ply):
            if result.winner is None:
                raise OptionError("a .mat file cannot hold a draw; use the format sugoroku or json")
            yield ply, result.winner, f"Wins {count_of(result.points, 'point')}"


MAT = Mat()
