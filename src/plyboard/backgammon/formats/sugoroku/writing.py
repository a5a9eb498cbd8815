"""From a game to the settings and entries of a Sugoroku record, and from those to its lines."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from plyboard.backgammon.engine.dice import HIGHEST_FACE, write_dice
from plyboard.backgammon.engine.ending import concessions
from plyboard.backgammon.engine.match import GameResult
from plyboard.backgammon.engine.move import Play
from plyboard.backgammon.engine.sides import PLAYERS
from plyboard.backgammon.formats.closing import forfeit_note, mark_unfinished
from plyboard.backgammon.formats.nodes import (
    AnyGame,
    match_of,
    new_node,
    remarks,
    result_of,
    usual_start,
)
from plyboard.backgammon.formats.sugoroku.reading import FIRST_LINE, NUMBER
from plyboard.backgammon.position import BackgammonPosition
from plyboard.backgammon.variants import SWITCHES, VARIANTS, Rules
from plyboard.core.checks import brief
from plyboard.errors import OptionError
from plyboard.game import Ply
from plyboard.game.game import timeline_of
from plyboard.records import Record
from plyboard.rules import CHANCE, RandomSource
from plyboard.rules.library import state_of

_WORD = re.compile(r"[^\s#]+")


def settings_of(game: AnyGame) -> dict[str, str]:
    """The settings of a game. One that the format cannot hold is refused."""
    variant, rules = game.options["variant"], game.position.rules
    if not isinstance(variant, str):
        raise OptionError("a Sugoroku record holds only built-in variants; save it as JSON")
    if timeline_of(game).start != usual_start(VARIANTS[variant], rules):
        raise OptionError("a Sugoroku record cannot hold a set-up start; save it as JSON")
    tags = {"variant": variant, "points": str(rules.points)}
    tags |= {name: "on" if getattr(rules, name) else "off" for name in SWITCHES}
    if rules.cube_limit != Rules.cube_limit:
        tags["cube_limit"] = str(rules.cube_limit)
    if (seed := _seed_text(game)) is not None:
        tags["seed"] = seed
    return tags


def add_entries(record: Record, game: AnyGame) -> None:
    """Hang a game's entries under the root of an empty record."""
    node = record.root
    for entry in _entries(game):
        node = new_node(node, entry, opens=entry.startswith("game"))
    if game.last_ply:
        node.comment = forfeit_note(game.last_ply)
    if not game.status().is_over:
        mark_unfinished(record)  # Without this, a last game that is drawn would end the match.


def lay_out(record: Record) -> list[str]:
    """The lines of a record."""
    for name, value in record.tags.items():
        if name.lower() in ("game", "sugoroku") or not all(map(_WORD.fullmatch, (name, value))):
            raise OptionError(f"a setting is two words without #, not {brief((name, value))}")
    lines = [FIRST_LINE, *map(" ".join, record.tags.items())]
    lines += remarks(record.root.comment, "#")
    for node in record.main_line():
        lines += [" ".join(str(node.move).split()), *remarks(node.comment, "#")]
    return lines


def result_text(result: GameResult) -> str:
    """A result as its entry has it, after the word `result`."""
    return f"{result.winner or 'none'} {result.how} {result.kind} {result.points}"


def as_thrown(state: int | None, count: int) -> str:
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
    return seed if is_word and not NUMBER.fullmatch(seed) else str(RandomSource(seed).state)


def _entries(game: AnyGame) -> Iterator[str]:
    """The entries of a game."""
    random_states = iter(timeline_of(game).random_states)
    dice, games_begun = "", 0
    for ply in game.history:
        result = result_of(ply)
        is_between_games = ply.action is not None and result is None
        if games_begun == match_of(ply.before).games and not is_between_games:
            games_begun += 1
            yield f"game {games_begun}"
        if ply.player == CHANCE:
            random_state = next(random_states, None)
            roll = str(ply.move)
            dice = roll if random_state is None else as_thrown(random_state, len(roll))
        if ply.action is None:
            if entry := _move_entry(ply, dice):
                yield entry
        elif result:
            yield _action_entry(ply, result)
        if result:
            yield f"result {result_text(result)}"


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
