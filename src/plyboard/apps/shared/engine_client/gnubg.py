"""Asking GNU Backgammon for a move or an analysis, through its command line."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import replace

from plyboard.apps.shared.engine_client.client import RefusalError, Settings
from plyboard.apps.shared.engine_client.gnubg_hints import (
    Hint,
    read_cube,
    read_evaluation,
    read_plays,
)
from plyboard.apps.shared.engine_client.process import Process
from plyboard.backgammon import BackgammonGame
from plyboard.backgammon.bot.match_equity import stakes_of
from plyboard.backgammon.bot.outcomes import Chances, chance_after, is_trained_for
from plyboard.backgammon.engine.flow import make
from plyboard.backgammon.engine.move import Move, Play
from plyboard.backgammon.engine.sides import RESERVE
from plyboard.backgammon.engine.state import State, in_phase
from plyboard.backgammon.notation import gnu_ids
from plyboard.backgammon.notation.parsing import find_play, read_hops
from plyboard.backgammon.variants import VARIANTS
from plyboard.core.checks import brief
from plyboard.errors import EngineError, IllegalMoveError, OptionError
from plyboard.rules.library import state_of
from plyboard.search.findings import Findings, Line

_SET_UP = (
    "set display off",
    "set player 0 human",
    "set player 1 human",
    "set automatic game off",
    "set automatic roll off",
    "set confirm new off",
    "set output digits 5",
    "set output winpc off",
    "set evaluation sameasanalysis off",
)
# An answer has no end of its own, so each command is followed by one whose answer is known.
_LAST_COMMAND, _LAST_ANSWER = "show prompt", "The prompt is set to"
_REFUSALS = ("Unknown keyword", "You must specify")
_MOST_LINES = 20_000
_ALL_PLAYS = 10_000
_LONGEST_MATCH = 64


class GnubgClient:
    """Every question carries the whole position, as a Position ID and a Match ID."""

    def __init__(self, process: Process, settings: Settings) -> None:
        self.process = process
        self.settings = settings
        for command in _SET_UP:
            self.ask(command)
        if settings.depth is not None:
            for decision in ("chequerplay", "cubedecision"):
                self.ask(f"set evaluation {decision} evaluation plies {settings.depth}")
        for name, value in settings.options.items():
            text = ("on" if value else "off") if isinstance(value, bool) else value
            try:
                self.ask(f"set {name} {'' if text is None else text}")
            except RefusalError as error:
                raise OptionError(f"the option {brief(name)} is refused: {error}") from None

    def ask(self, command: str) -> str:
        """All that the program prints for a command."""
        self.process.send(command, then=_LAST_COMMAND)
        lines = self.process.lines(self.settings.most_seconds)
        printed = itertools.takewhile(lambda line: _LAST_ANSWER not in line, lines)
        answer = "\n".join(itertools.islice(printed, _MOST_LINES)).strip("\n")
        if answer.startswith(_REFUSALS):
            raise RefusalError(f"{self.process.name} answered {brief(answer)} to {brief(command)}")
        return answer

    def choose(self, game: BackgammonGame) -> str:
        """The engine's play or cube action."""
        state, moves = _checked_state(game), game.legal_moves()
        if len(moves) == 1:
            return str(moves[0])
        return str(next(iter(self._hints(game, state, as_chance=False))))

    def rank(self, game: BackgammonGame, moves: Sequence[Move], count: int) -> Findings:
        """The moves in the engine's order. It looks less far at the plays that it thinks worse.

        So the equity of such a play can be too hopeful, and is capped by the one before it.
        """
        state = _checked_state(game)
        hints = self._hints(game, state, as_chance=False)
        in_match = self._hints(game, state, as_chance=True) if state.match.rules.points else None
        ranked = [move for move in hints if move in moves][:count]
        lines: list[Line] = []
        equities = itertools.accumulate((hints[move].value for move in ranked), min)
        for move, equity in zip(ranked, equities, strict=True):
            _, chances, answer = hints[move]
            chance = in_match[move].value if in_match else chance_after(move, answer, chances.win)
            lines.append(Line((move, answer) if answer else (move,), chance, equity))
        details = hints[ranked[0]].chances if ranked else None
        return Findings(lines, "equity", self.settings.depth, details)

    def _hints(self, game: BackgammonGame, state: State, *, as_chance: bool) -> dict[Move, Hint]:
        """Every legal move, best first, with its equity or else its chance to win the match."""
        self.ask(f"set output mwc {'on' if as_chance else 'off'}")
        self.ask(f"set cube use {'on' if state.match.rules.cube else 'off'}")
        self.ask(f"set beavers {int(state.match.rules.beaver)}")
        try:
            if state.phase == "playing":
                return self._plays(game, state, as_chance)
            hints = self._cube_actions(state, as_chance)
        except (ValueError, IllegalMoveError) as error:
            raise EngineError(f"{self.process.name} answered {error}") from None
        ranked = sorted(game.legal_moves(), key=lambda move: -hints[move].value)
        return {move: hints[move] for move in ranked}

    def _plays(self, game: BackgammonGame, state: State, as_chance: bool) -> dict[Move, Hint]:
        if game.legal_moves() == (blocked := Play(),):
            theirs = self._before_roll(make(state, blocked), as_chance)
            return {blocked: _opposite(theirs, as_chance)._replace(answer=None)}
        self._tell(state)
        plays = read_plays(self.ask(f"hint {_ALL_PLAYS}"))
        # The program marks every hit, so a hop over several dice has none on its way.
        return {
            find_play(state, read_hops(text), fewest_hits=True): hint
            for text, hint in plays.items()
        }

    def _before_roll(self, state: State, as_chance: bool) -> Hint:
        """What the side on roll has, with its best cube action."""
        hints = self._cube_actions(state, as_chance)
        return max(hints.values(), key=lambda hint: hint.value)

    def _cube_actions(self, state: State, as_chance: bool) -> dict[Move, Hint]:
        """The program takes no position in the middle of a double, so it gets the one before."""
        if state.phase == "beaver-offered":  # This is money play, where values grow with the cube.
            rolling = self._rolling(state)
            taken, dropped = Hint(2 * rolling.value, rolling.chances), Hint(-1, rolling.chances)
            return {"take": taken, "drop": dropped}
        if state.match.double_ban(state.seat):
            return {"roll": self._rolling(state)}
        if 0 < state.match.to_go(state.seat) <= state.match.cube:
            hints = self._needless_double(state, as_chance)
        else:
            self._tell(in_phase(state, "before-roll"))
            hints = read_cube(self.ask("hint"))
        answers = {name: hints[name] for name in ("take", "drop")}
        if not state.match.beaver_ban():
            value, reply = max((2 * hints["take"].value, "take"), (-2, "drop"))
            answers["beaver"] = Hint(value, hints["take"].chances, reply)
        if state.phase == "double-offered":
            return {name: _opposite(hint, as_chance) for name, hint in answers.items()}
        answer = min(answers, key=lambda name: answers[name].value)
        return {"roll": hints["roll"], "double": answers[answer]._replace(answer=answer)}

    def _rolling(self, state: State) -> Hint:
        """What the side on roll has if it does not double."""
        self._tell(in_phase(state, "before-roll"))
        return read_evaluation(self.ask("eval"), has_cube=state.match.rules.cube)

    def _needless_double(self, state: State, as_chance: bool) -> dict[str, Hint]:
        """As `read_cube`, for a side that needs no more than the cube. That gets no `hint`."""
        taken = self._rolling(replace(state, match=state.match.doubled(owner=1 - state.seat)))
        if not as_chance:  # Its equity is by the doubled cube.
            stakes = stakes_of(state.match, state.seat)
            taken = taken._replace(value=stakes.equity(stakes.doubled.value_of(taken.value)))
        return {"roll": self._rolling(state), "take": taken, "drop": Hint(1, taken.chances)}

    def _tell(self, state: State) -> None:
        match_id = gnu_ids.match_id(state)
        if not state.match.rules.gammons:  # Only single games are asked about without gammons.
            match_id = replace(match_id, length=1, score=(0, 0))
        self.ask(f"set gnubgid {gnu_ids.position_id(state)}:{match_id}")


def _opposite(hint: Hint, as_chance: bool) -> Hint:
    """A hint as the other side sees it."""
    seen = hint.chances
    chances = Chances(
        1 - seen.win, seen.gammon_loss, seen.backgammon_loss, seen.gammon, seen.backgammon
    )
    return Hint(1 - hint.value if as_chance else -hint.value, chances, hint.answer)


def _checked_state(game: BackgammonGame) -> State:
    """The state of a game that GNU Backgammon can judge."""
    state = state_of(game.position)
    variant, rules = state.variant, state.match.rules
    is_usual = is_trained_for(variant) and variant.checkers == VARIANTS["backgammon"].checkers
    if not is_usual or any(side[RESERVE] for side in state.sides):
        raise OptionError(f"GNU Backgammon cannot play the variant {brief(variant.name)}")
    if rules.points > _LONGEST_MATCH:
        raise OptionError(f"GNU Backgammon plays matches of up to {_LONGEST_MATCH} points")
    if not rules.gammons and rules.points != 1 and (rules.points or rules.cube):
        raise OptionError(
            "GNU Backgammon counts gammons in all but single games; pass gammons=True"
        )
    return state
