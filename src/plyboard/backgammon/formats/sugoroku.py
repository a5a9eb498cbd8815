"""Sugoroku's text records. Each line from the first `game` on is a node."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from itertools import pairwise
from typing import Any

from plyboard.backgammon.flow import CONCEDE, concessions
from plyboard.backgammon.formats import transcript
from plyboard.backgammon.formats.transcript import AnyGame, Lines, Transcript, new_node, result_of
from plyboard.backgammon.game import BackgammonGame
from plyboard.backgammon.match import GameResult
from plyboard.backgammon.move import Play, write_dice
from plyboard.backgammon.setup import first_position
from plyboard.backgammon.sides import PLAYERS
from plyboard.backgammon.variants import SWITCHES, VARIANTS, Rules
from plyboard.core.checks import brief, one_of
from plyboard.errors import OptionError, ParseError
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.records import Node, Record
from plyboard.rules import CHANCE, Action, RandomSource

_FIRST_LINE = "sugoroku 1"
_WORD = re.compile(r"[^\s#]+")
_NUMBER = re.compile(r"[0-9]+")
_LINES = {
    "game": r"game ([0-9]{1,9})",
    "open": r"open ([0-9]) ([0-9])",
    "turn": r"(white|black) ([0-9]+) ?:(.*)",
    "cube": r"(white|black) (double|take|drop|beaver)s",
    "concede": r"(white|black) concedes (single|gammon|backgammon)",
    "draw": r"draw",
    "result": r"result (\S+ \S+ \S+ \S+)",
}


class Sugoroku(Transcript):
    """The settings are the tags. With a `seed` the game rolls, and the record must agree."""

    name = "sugoroku"

    def is_header(self, line: str) -> bool:
        return line.split()[0] == "sugoroku"

    def record(self, lines: Lines) -> Record:
        texts = [(number, line.partition("#")[0].split()) for number, line in lines]
        written = [(number, words) for number, words in texts if words]
        if not written:
            raise ParseError("the record is empty")
        if " ".join(written[0][1]).lower() != _FIRST_LINE:
            raise ParseError(f"the first line must be {_FIRST_LINE!r}", written[0][0])
        tags, last = {}, written[0][0]
        for number, words in written[1:]:
            if words[0].lower() == "game":
                break
            if len(words) != 2:
                raise ParseError(f"{brief(' '.join(words))} is not a setting and its value", number)
            tags[words[0]], last = words[1], number
        return Record(self, tags, partial(_fill, lines, last))

    def new_game(self, record: Record) -> BackgammonGame:
        try:
            return BackgammonGame(**_options(record.tags))
        except OptionError as error:
            first = record.root.children[:1]
            raise ParseError(str(error), first[0].line if first else None) from None

    def play(self, game: Game[Any], node: Node) -> None:
        if node.move is None or node.parent is None:
            return
        kind, *parts = _parts(node.move)
        if kind == "game":
            _begin(game, node.parent, int(parts[0]))
        elif kind == "result":
            _check_result(game, node, parts[0])
        else:
            transcript.require_in_play(game, node)
            _carry_out(game, node, kind, parts)

    def append(self, parent: Node, game: AnyGame, entry: str) -> Node:
        return new_node(parent, entry, opens=_parts(entry)[0] == "game")

    def from_game(self, game: Game[Any]) -> Record:
        options, rules = game.options, game.position.rules
        if not isinstance(variant := options["variant"], str):
            raise OptionError("a Sugoroku record holds only built-in variants; save it as JSON")
        if timeline_of(game).start != first_position(VARIANTS[variant], asdict(rules)):
            raise OptionError("a Sugoroku record cannot hold a set-up start; save it as JSON")
        tags = {"variant": variant, "points": str(rules.points)}
        tags |= {name: "on" if getattr(rules, name) else "off" for name in SWITCHES}
        if rules.cube_limit != Rules.cube_limit:
            tags["cube_limit"] = str(rules.cube_limit)
        if (seed := _seed_text(game)) is not None:
            tags["seed"] = seed
        node = (record := Record(self, tags)).root
        for entry, comment in _entries(game):
            node = new_node(node, entry, opens=entry.startswith("game"))
            node.comment = comment
        return record

    def dump(self, record: Record) -> str:
        for name, value in record.tags.items():
            if name.lower() == "game" or not all(map(_WORD.fullmatch, (name, value))):
                raise OptionError(f"a setting is two words without #, not {brief((name, value))}")
        lines = [_FIRST_LINE, *map(" ".join, record.tags.items())]
        lines += transcript.remarks(record.root.comment, "#")
        for node in self.entries(record):
            lines += [" ".join(str(node.move).split()), *transcript.remarks(node.comment, "#")]
        return "\n".join(lines) + "\n"


def _fill(lines: Lines, last_setting: int, record: Record, node: Node) -> None:
    comments = []
    for number, line in lines:
        entry, mark, comment = line.partition("#")
        if number > last_setting and (words := entry.split()):
            node = new_node(node, entry.strip(), number, opens=words[0].lower() == "game")
        if mark:
            comments.append((node, comment))
    transcript.set_comments(comments)


def _options(given: dict[str, str]) -> dict[str, Any]:
    tags = {name.lower(): value for name, value in given.items()}
    if "variant" not in tags:
        raise OptionError("the record names no variant")
    options: dict[str, Any] = {"variant": one_of("variant", tags["variant"].lower(), VARIANTS)}
    for name in ("points", "cube_limit", "seed"):
        if name in tags:
            options[name] = int(tags[name]) if _NUMBER.fullmatch(tags[name]) else tags[name]
    for name in SWITCHES:
        if name in tags:
            options[name] = one_of(name, tags[name].lower(), ("on", "off")) == "on"
    return options | {"chance": "auto" if "seed" in tags else "manual"}


def _parts(entry: str) -> list[str]:
    """The kind of a line, and what it says."""
    line = " ".join(entry.lower().split())
    for kind, pattern in _LINES.items():
        if found := re.fullmatch(pattern, line):
            return [kind, *found.groups()]
    raise ParseError(f"unknown line {brief(entry)}")


def _begin(game: AnyGame, previous: Node, number: int) -> None:
    if not transcript.has_ended(game, previous):
        raise ParseError("the previous game is not finished")
    if game.status().is_over:
        raise ParseError(f"the match is already over: {game.status()}")
    if number != (due := transcript.game_of(previous) + 1):
        raise ParseError(f"this is game {due} of the match, not game {number}")


def _result_text(result: GameResult) -> str:
    return f"{result.winner or 'none'} {result.how} {result.kind} {result.points}"


def _check_result(game: AnyGame, node: Node, written: str) -> None:
    result = game.position.last_result
    if result is None or not transcript.has_ended(game, node):
        raise ParseError("the game is not over, so it has no result")
    if written != _result_text(result):
        raise ParseError(f"the result is {_result_text(result)!r}, not {brief(written)}")


def _carry_out(game: AnyGame, node: Node, kind: str, parts: list[str]) -> None:
    if kind == "open":
        _open(game, node, "".join(parts))
    elif kind == "concede":
        game.act(Action(CONCEDE, parts[0], (parts[1],)))
    elif kind == "draw":
        game.agree_draw()
    elif _throws_before(node, game)[1]:
        raise ParseError("the opening throw is due")
    elif kind == "cube":
        game.play(parts[1], player=parts[0])
    else:
        _turn(game, *parts)


def _throws_before(node: Node, game: AnyGame) -> tuple[int, bool]:
    """How many opening throws stand right before a node, and whether another is due."""
    throws: list[list[str]] = []
    while node.parent and (parts := _parts(str(node.parent.move)))[0] == "open":
        throws.append(parts)
        node = node.parent
        if timeline_of(
            game
        ).rolls_by_hand:  # Only a seeded game needs the count, and a seed gives few ties.
            break
    return len(throws), throws[0][1] == throws[0][2] if throws else parts[0] == "game"


def _open(game: AnyGame, node: Node, dice: str) -> None:
    thrown, is_due = _throws_before(node, game)
    if not is_due:
        raise ParseError("the opening has already been thrown")
    _check_faces(dice, 2)
    if timeline_of(game).rolls_by_hand:
        game.play(dice)
        return
    first = timeline_of(
        game
    ).ply_count  # A seeded game has made all of this game's throws by itself.
    while first and timeline_of(game).plies[first - 1].player == CHANCE:
        first -= 1
    _check_seed(dice, timeline_of(game).plies[first + thrown].move)


def _turn(game: AnyGame, player: str, dice: str, play: str) -> None:
    position = game.position
    _check_faces(dice, position.variant.dice)
    if position.phase != "playing":
        game.play("roll", player=player)
        if timeline_of(game).rolls_by_hand:
            game.play(dice)
        else:
            _check_seed(dice, _as_thrown(timeline_of(game).random_states[-1], len(dice)))
    elif sorted(dice) != sorted(opening := write_dice(position.dice)):
        raise ParseError(f"the first turn plays the opening throw, {opening}, not {dice}")
    game.play(play, player=player)


def _check_faces(dice: str, count: int) -> None:
    if not set(dice) <= set("123456"):
        raise ParseError(f"dice show 1 to 6, not {brief(dice)}")
    if len(dice) != count:
        raise ParseError(f"a roll has {count} dice, not {len(dice)}")


def _check_seed(written: str, drawn: str) -> None:
    if written != drawn:
        raise ParseError(f"the seed gives the dice {drawn}, not {written}")


def _as_thrown(state: int | None, count: int) -> str:
    """The dice of a seeded source in their order, which a roll does not keep."""
    source = RandomSource(state)
    return write_dice([source.randint(1, 6) for _ in range(count)])


def _seed_text(game: AnyGame) -> str | None:
    """A word that gives the game's dice, if the record shows every roll that the seed made."""
    seed = game.options["seed"]
    unplayed = (
        a.before.phase == "rolling" and b.action for a, b in pairwise(timeline_of(game).plies[:-1])
    )
    if seed is None or timeline_of(game).rolls_by_hand or any(unplayed):
        return None
    is_word = isinstance(seed, str) and _WORD.fullmatch(seed) and seed.isprintable()
    return seed if is_word and not _NUMBER.fullmatch(seed) else str(RandomSource(seed).state)


def _entries(game: AnyGame) -> Iterator[tuple[str, str]]:
    """The lines of a game, each with its comment."""
    states, dice, begun = iter(timeline_of(game).random_states), "", 0
    for ply in game.history:
        if begun == ply.before._match.games:
            yield f"game {(begun := begun + 1)}", ""
        if ply.player == CHANCE:
            state = next(states, None)
            dice = ply.move if state is None else _as_thrown(state, len(ply.move))
        if line := _line(ply, dice):
            yield line, ""
        if result := result_of(ply):
            yield f"result {_result_text(result)}", transcript.forfeit_note(ply)


def _line(ply: Ply[Any], dice: str) -> str | None:
    if ply.action is None:
        if ply.before.phase == "opening":
            return f"open {dice[0]} {dice[1]}"
        if isinstance(ply.move, Play):
            return f"{ply.player} {dice}: {ply.move}"
        return None if ply.player == CHANCE or ply.move == "roll" else f"{ply.player} {ply.move}s"
    if (result := ply.after.last_result).winner is None:
        return "draw"
    if result.kind not in concessions(ply.before, PLAYERS.index(str(ply.player))):
        raise OptionError(
            f"game {result.number} concedes more than a Sugoroku record may; write it as .mat"
        )
    return f"{ply.player} concedes {result.kind}"


SUGOROKU = Sugoroku()
