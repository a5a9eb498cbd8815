"""Sugoroku's text records. Each line from the first `game` on is a node."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise, takewhile
from typing import Any

from plyboard.backgammon.engine.dice import HIGHEST_FACE, write_dice
from plyboard.backgammon.engine.ending import concessions
from plyboard.backgammon.engine.match import GameResult
from plyboard.backgammon.engine.move import Play
from plyboard.backgammon.engine.sides import PLAYERS
from plyboard.backgammon.formats import transcript
from plyboard.backgammon.formats.transcript import AnyGame, Lines, Transcript, new_node, result_of
from plyboard.backgammon.game import BackgammonGame
from plyboard.backgammon.notation.actions import CONCEDE
from plyboard.backgammon.position import BackgammonPosition
from plyboard.backgammon.variants import SWITCHES, VARIANTS, Rules
from plyboard.core.checks import brief, one_of
from plyboard.errors import OptionError, ParseError
from plyboard.game import Game, Ply
from plyboard.game.game import timeline_of
from plyboard.records import Node, Record
from plyboard.rules import CHANCE, Action, RandomSource
from plyboard.rules.library import state_of

_FIRST_LINE = "sugoroku 1"
_WORD = re.compile(r"[^\s#]+")
_NUMBER = re.compile(r"[0-9]+")
_PLAYER = "(?P<player>white|black)"
_ENTRIES = {
    "game": r"game (?P<number>[0-9]{1,9})",
    "open": r"open (?P<white_die>[0-9]) (?P<black_die>[0-9])",
    "turn": rf"{_PLAYER} (?P<dice>[0-9]+) ?:(?P<play>.*)",
    "cube": rf"{_PLAYER} (?P<word>double|take|drop|beaver)s",
    "concede": rf"{_PLAYER} concedes (?P<kind>single|gammon|backgammon)",
    "draw": r"draw",
    "result": r"result (?P<result>\S+ \S+ \S+ \S+)",
}
"""The pattern of each kind of entry."""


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
        (last_setting, first_words), *rest = written
        if " ".join(first_words).lower() != _FIRST_LINE:
            raise ParseError(f"the first line must be {_FIRST_LINE!r}", last_setting)
        tags = {}
        for number, words in rest:
            if words[0].lower() == "game":
                break
            if len(words) != 2:
                raise ParseError(f"{brief(' '.join(words))} is not a setting and its value", number)
            name, value = words
            tags[name], last_setting = value, number
        return Record(self, tags, partial(_fill, lines, last_setting))

    def new_game(self, record: Record) -> BackgammonGame:
        try:
            return BackgammonGame(**_options(record.tags))
        except OptionError as error:
            entries = record.root.children
            raise ParseError(str(error), entries[0].line if entries else None) from None

    def play(self, game: Game[Any], node: Node) -> None:
        if node.move is None or node.parent is None:
            return
        kind, fields = _read_entry(node.move)
        if kind == "game":
            _begin(game, node.parent, int(fields["number"]))
        elif kind == "result":
            _check_result(game, node, fields["result"])
        else:
            transcript.require_in_play(game, node)
            _carry_out(game, node.parent, kind, fields)

    def append(self, parent: Node, game: AnyGame, entry: str) -> Node:
        kind, _ = _read_entry(entry)
        return new_node(parent, entry, opens=kind == "game")

    def from_game(self, game: Game[Any]) -> Record:
        variant, rules = game.options["variant"], game.position.rules
        if not isinstance(variant, str):
            raise OptionError("a Sugoroku record holds only built-in variants; save it as JSON")
        if timeline_of(game).start != transcript.usual_start(VARIANTS[variant], rules):
            raise OptionError("a Sugoroku record cannot hold a set-up start; save it as JSON")
        tags = {"variant": variant, "points": str(rules.points)}
        tags |= {name: "on" if getattr(rules, name) else "off" for name in SWITCHES}
        if rules.cube_limit != Rules.cube_limit:
            tags["cube_limit"] = str(rules.cube_limit)
        if (seed := _seed_text(game)) is not None:
            tags["seed"] = seed
        record = Record(self, tags)
        node = record.root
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
    """Hang the entries, which follow the line `last_setting`, under a root."""
    comments = []
    for number, line in lines:
        entry, mark, comment = line.partition("#")
        if number > last_setting and (words := entry.split()):
            node = new_node(node, entry.strip(), number, opens=words[0].lower() == "game")
        if mark:
            comments.append((node, comment))
    transcript.set_comments(comments)


def _options(given: dict[str, str]) -> dict[str, Any]:
    """The game's options, from a record's settings."""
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


def _read_entry(entry: str) -> tuple[str, dict[str, str]]:
    """The kind of an entry, and its fields by name."""
    line = " ".join(entry.lower().split())
    for kind, pattern in _ENTRIES.items():
        if found := re.fullmatch(pattern, line):
            return kind, found.groupdict()
    raise ParseError(f"unknown line {brief(entry)}")


def _begin(game: AnyGame, previous: Node, number: int) -> None:
    """Check the heading of a game."""
    if not transcript.has_ended(game, previous):
        raise ParseError("the previous game is not finished")
    if game.status().is_over:
        raise ParseError(f"the match is already over: {game.status()}")
    due = transcript.game_of(previous) + 1
    if number != due:
        raise ParseError(f"this is game {due} of the match, not game {number}")


def _result_text(result: GameResult) -> str:
    return f"{result.winner or 'none'} {result.how} {result.kind} {result.points}"


def _check_result(game: AnyGame, node: Node, written: str) -> None:
    result = game.position.last_result
    if result is None or not transcript.has_ended(game, node):
        raise ParseError("the game is not over, so it has no result")
    if written != _result_text(result):
        raise ParseError(f"the result is {_result_text(result)!r}, not {brief(written)}")


def _carry_out(game: AnyGame, previous: Node, kind: str, fields: dict[str, str]) -> None:
    """Play an entry of a game that is in progress."""
    if kind == "open":
        _open(game, previous, fields["white_die"] + fields["black_die"])
    elif kind == "concede":
        game.act(Action(CONCEDE, fields["player"], (fields["kind"],)))
    elif kind == "draw":
        game.agree_draw()
    elif _is_throw_due(previous):
        raise ParseError("the opening throw is due")
    elif kind == "cube":
        game.play(fields["word"], player=fields["player"])
    else:
        _turn(game, fields["player"], fields["dice"], fields["play"])


def _is_throw_due(previous: Node) -> bool:
    """Whether an opening throw must follow a node: after a game's heading, and after a tie."""
    kind, fields = _read_entry(str(previous.move))
    return kind == "game" or (kind == "open" and fields["white_die"] == fields["black_die"])


def _count_throws(node: Node) -> int:
    """How many opening throws stand in a row, up to and including a node."""
    count = 0
    while node.parent:
        kind, _ = _read_entry(str(node.move))
        if kind != "open":
            break
        count, node = count + 1, node.parent
    return count


def _open(game: AnyGame, previous: Node, dice: str) -> None:
    if not _is_throw_due(previous):
        raise ParseError("the opening has already been thrown")
    _check_faces(dice, len(PLAYERS))
    timeline = timeline_of(game)
    if timeline.rolls_by_hand:
        game.play(dice)
        return
    # A seeded game has made all of this game's throws by itself, and they are its latest plies.
    latest = takewhile(timeline.is_automatic, reversed(timeline.plies))
    throws = [str(ply.move) for ply in latest][::-1]
    _check_seed(dice, throws[_count_throws(previous)])


def _turn(game: AnyGame, player: str, dice: str, play: str) -> None:
    position, timeline = game.position, timeline_of(game)
    _check_faces(dice, position.variant.dice)
    if position.phase == "playing":
        opening = write_dice(position.dice)
        if sorted(dice) != sorted(opening):
            raise ParseError(f"the first turn plays the opening throw, {opening}, not {dice}")
    else:
        game.play("roll", player=player)
        if timeline.rolls_by_hand:
            game.play(dice)
        else:
            _check_seed(dice, _as_thrown(timeline.random_states[-1], len(dice)))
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
    return write_dice([source.randint(1, HIGHEST_FACE) for _ in range(count)])


def _seed_text(game: AnyGame) -> str | None:
    """A word that gives the game's dice, if the record shows every roll that the seed made."""
    seed, timeline = game.options["seed"], timeline_of(game)
    if seed is None or timeline.rolls_by_hand:
        return None
    # No line shows a roll that is given up unplayed, which matters if the match goes on after it.
    for ply, following in pairwise(timeline.plies[:-1]):
        if ply.before.phase == "rolling" and following.action:
            return None
    is_word = isinstance(seed, str) and _WORD.fullmatch(seed) and seed.isprintable()
    return seed if is_word and not _NUMBER.fullmatch(seed) else str(RandomSource(seed).state)


def _entries(game: AnyGame) -> Iterator[tuple[str, str]]:
    """The entries of a game, each with its comment."""
    random_states = iter(timeline_of(game).random_states)
    dice, games_begun = "", 0
    for ply in game.history:
        if games_begun == transcript.match_of(ply.before).games:
            games_begun += 1
            yield f"game {games_begun}", ""
        if ply.player == CHANCE:
            random_state = next(random_states, None)
            roll = str(ply.move)
            dice = roll if random_state is None else _as_thrown(random_state, len(roll))
        result = result_of(ply)
        if ply.action is None:
            if entry := _move_entry(ply, dice):
                yield entry, ""
        elif result:
            yield _action_entry(ply, result), ""
        if result:
            yield f"result {_result_text(result)}", transcript.forfeit_note(ply)


def _move_entry(ply: Ply[BackgammonPosition], dice: str) -> str | None:
    """The entry of a move, where `dice` are the latest. A roll is written with its play."""
    if ply.before.phase == "opening":
        return f"open {' '.join(dice)}"
    if isinstance(ply.move, Play):
        return f"{ply.player} {dice}: {ply.move}"
    return None if ply.player == CHANCE or ply.move == "roll" else f"{ply.player} {ply.move}s"


def _action_entry(ply: Ply[BackgammonPosition], result: GameResult) -> str:
    """The entry of a concession, a resignation or an agreed draw."""
    if result.winner is None:
        return "draw"
    if result.kind not in concessions(state_of(ply.before), PLAYERS.index(str(ply.player))):
        raise OptionError(
            f"game {result.number} concedes more than a Sugoroku record may; write it as .mat"
        )
    return f"{ply.player} concedes {result.kind}"


SUGOROKU = Sugoroku()
