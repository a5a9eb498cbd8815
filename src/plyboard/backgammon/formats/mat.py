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

from plyboard.backgammon.engine.dice import write_dice
from plyboard.backgammon.engine.ending import concessions
from plyboard.backgammon.engine.match import KINDS, write_points
from plyboard.backgammon.engine.move import Play
from plyboard.backgammon.engine.sides import PLAYERS, starting_sides
from plyboard.backgammon.engine.state import OFFER_PHASES, State
from plyboard.backgammon.formats import transcript
from plyboard.backgammon.formats.mat_text import CELLS, fill, is_header, lay_out, read_header
from plyboard.backgammon.formats.transcript import AnyGame, Lines, Transcript, match_of, new_node
from plyboard.backgammon.game import BackgammonGame
from plyboard.backgammon.notation.actions import CONCEDE, UNCHECKED
from plyboard.backgammon.notation.parsing import find_play, read_hops
from plyboard.backgammon.position import BackgammonPosition
from plyboard.backgammon.variants import SWITCHES, VARIANTS, Rules
from plyboard.core.checks import brief, listed, one_of
from plyboard.errors import OptionError, ParseError, PlyboardError
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.records import Node, Record
from plyboard.rules import Action
from plyboard.rules.library import state_of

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
_CUBE_SYNONYMS = {"passes": "drop", "accepts": "take", "rejects": "drop"}
_USUAL_CUBE_LIMIT = 1024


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
            with_jacoby = options | {"jacoby": True}
            playable = self._count_playable(options, nodes)
            if playable < len(nodes) and self._count_playable(with_jacoby, nodes) > playable:
                options = with_jacoby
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
            seat = PLAYERS.index(player)
            winner = seat if cell["ends"].lower() == "wins" else 1 - seat
            _end(game, node, winner, int(cell["points"]))
            return
        transcript.require_in_play(game, node)
        if cell["dice"]:
            _turn(game, player, cell["dice"], cell["play"].strip())
        else:
            _cube(game, player, cell["cube"].lower(), cell["value"])

    def append(self, parent: Node, game: AnyGame, entry: str) -> Node:
        if re.fullmatch(r"(?i)game \d+", entry):
            return _heading(parent, match_of(game.position).score, entry)
        return _cell(parent, _player_of(game.position, entry), entry)

    def from_game(self, game: Game[Any]) -> Record:
        variant, start = game.options["variant"], state_of(timeline_of(game).start)
        if not isinstance(variant, str) or variant not in _VARIATIONS:
            held = listed(_VARIATIONS)
            raise OptionError(f"a .mat file holds only {held}; use the format sugoroku or json")
        has_usual_checkers = start.sides == starting_sides(start.variant)
        if not has_usual_checkers or start.phase != "opening" or start.match.cube != 1:
            raise OptionError("a .mat file cannot hold a set-up start; save it as JSON")
        record = Record(self, _tags(variant, start))
        node = record.root
        for ply, player, entry in _cells(game):
            match = match_of(ply.before)
            if transcript.game_of(node) == match.games:  # The last heading's game has ended.
                node = _heading(node, match.score)
            is_play_cell = isinstance(ply.move, Play) and ":" in entry
            if is_play_cell and _is_uncounted_gammon(ply):
                record.tags[_last_play_tag(node)] = entry
            else:
                node = _cell(node, player, entry)
            record.root.comment = transcript.forfeit_note(ply)
        if node is record.root:
            _heading(node, start.match.score)
        return record

    def dump(self, record: Record) -> str:
        return lay_out(record, self.entries(record))

    def _count_playable(self, options: dict[str, Any], nodes: list[Node]) -> int:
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


def _player_of(position: BackgammonPosition, entry: str) -> str:
    """In whose column an entry belongs that a user adds after a position."""
    if position.phase == "over":
        return position.status().winner or position.turn
    if position.phase != "opening":
        return position.turn
    last, first_die, second_die = position.last_result, entry[:1], entry[1:2]
    if last and last.winner and not first_die.isdigit():  # It is the result of the last game.
        return last.winner
    return "black" if first_die < second_die else "white"  # The first opening die is White's.


def _tags(variant: str, start: State) -> dict[str, str]:
    """The tags of a match that starts so."""
    match, rules = start.match, start.match.rules
    tags = {"Player 1": "White", "Player 2": "Black", "Variation": _VARIATIONS[variant]}
    shown = ["crawford"] if rules.points else ["jacoby", "beaver"]
    shown += [name for name in ("cube", "gammons") if not getattr(rules, name)]
    tags |= {name.title(): "On" if getattr(rules, name) else "Off" for name in shown}
    tags |= {"CubeLimit": str(rules.cube_limit), "Length": str(rules.points)}
    if any(match.score) and rules.crawford and rules.points - 1 in match.score:
        tags["PostCrawford"] = "Off" if match.is_crawford else "On"
    return tags


def _is_uncounted_gammon(ply: Ply[BackgammonPosition]) -> bool:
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
        value = tags.get(name, default)
        if not re.fullmatch("[0-9]{1,9}", value):
            raise ParseError(f"the tag {name} must be a number, not {brief(value)}")
        return int(value)

    def is_on(name: str, default: bool) -> bool:
        return one_of(name, tags[name], ("on", "off")) == "on" if name in tags else default

    variant = _VARIANTS.get(tags.get("variation", ""))
    if variant is None:
        raise ParseError(f"the variation {brief(tags['variation'])} is not supported")
    points = number("length", "")
    rules = {name: is_on(name, default=name != "jacoby") for name in SWITCHES}
    if points or not rules["cube"]:  # Programs write their settings for money also in a match.
        rules["jacoby"] = rules["beaver"] = False
    start = transcript.usual_start(VARIANTS[variant], Rules()).to_text()
    if nodes and "score" in nodes[0].properties:
        score = nodes[0].properties["score"]
        start += " score=" + ",".join(score)
        is_one_side_at_match_point = points > 1 and score.count(str(points - 1)) == 1
        if rules["crawford"] and is_one_side_at_match_point:
            # Without a tag, a double in the first game shows that the Crawford game is past.
            first_game = (node for node in nodes if transcript.game_of(node) == 1)
            has_double = any("=>" in str(node.move) for node in first_game)
            if not is_on("postcrawford", default=has_double):
                start += " crawford=on"
    limit = number("cubelimit", "0") or _USUAL_CUBE_LIMIT
    options = {"variant": variant, "start": start, "points": points, "cube_limit": limit}
    return {**options, **rules, "chance": "manual"}


def _begin(game: AnyGame, node: Node, previous: Node) -> None:
    """Check the heading of a game."""
    if not transcript.has_ended(game, previous):
        raise ParseError("the previous game has no result")
    written, score = node.properties["score"], list(map(str, match_of(game.position).score))
    if written != score:
        raise ParseError(f"the score is {'-'.join(score)}, not {'-'.join(written)}")


def _turn(game: AnyGame, player: str, dice: str, text: str) -> None:
    """Carry out a cell with a roll and its play."""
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
    # Programs that join hops split them where they hit, so a long hop hits nothing in passing.
    game.play(find_play(state_of(game.position), read_hops(text), fewest_hits=True))


def _cube(game: AnyGame, player: str, word: str, written: str | None) -> None:
    """Carry out a cube action, and check the value that is `written` with an offer."""
    if word.startswith("raccoon"):
        raise ParseError("raccoons are not played")
    game.play(_CUBE_SYNONYMS.get(word, word), player=player)
    position = game.position
    if written and position.phase in OFFER_PHASES and int(written) != 2 * position.cube:
        raise ParseError(f"the cube goes to {2 * position.cube}, not {written}")


def _end(game: AnyGame, node: Node, winner: int, written: int) -> None:
    """Check a result, which is the loser's concession if the game is still in play."""
    last = CELLS.fullmatch(node.record.tags.get(_last_play_tag(node), ""))
    if last and last["dice"] and not transcript.has_ended(game, node):
        _turn(game, PLAYERS[winner], last["dice"], last["play"])
    position = game.position
    if not transcript.has_ended(game, node):
        position = game.act(_concession(state_of(position), 1 - winner, written)).after
    match, result = match_of(position), position.last_result
    if result is None:
        raise ParseError("no game has begun")
    # Some sites write no more points than the match still needed.
    surplus = max(match.score[winner] - match.rules.points, 0) if match.rules.points else 0
    if result.winner != PLAYERS[winner] or written not in (result.points, result.points - surplus):
        raise ParseError(f"the file gives {PLAYERS[winner]} {written}, but {result}")


def _concession(state: State, loser: int, points: int) -> Action:
    """The smallest concession that is worth so many points, or else the largest."""
    match = state.match
    enough = (kind for kind in KINDS if match.multiplier(kind) * match.cube >= points)
    kind = next(enough, KINDS[-1])
    args = (kind,) if kind in concessions(state, loser) else (kind, UNCHECKED)
    return Action(CONCEDE, PLAYERS[loser], args)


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
        if result := transcript.result_of(ply):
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


MAT = Mat()
