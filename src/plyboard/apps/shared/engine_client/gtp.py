"""Asking a GTP engine for a move or an analysis."""

import itertools
from collections.abc import Sequence

from plyboard.apps.shared.engine_client.client import RefusalError, Settings
from plyboard.apps.shared.engine_client.gtp_analysis import rank_moves
from plyboard.apps.shared.engine_client.gtp_setup import game_commands
from plyboard.apps.shared.engine_client.process import Process
from plyboard.core.checks import brief
from plyboard.errors import EngineError, OptionError, PlyboardError
from plyboard.go import GoGame, GoMove
from plyboard.go.bot.marks import is_no_worse
from plyboard.go.game.history import disputes
from plyboard.rules import Action
from plyboard.rules.library import state_of
from plyboard.search.findings import Findings, without_values

_MOST_LINES = 1000
_MOST_DISPUTES = 3
_CLEANUP = "kgs-genmove_cleanup"  # As `genmove`, but it captures all dead stones before it passes.


class GtpClient:
    """It remembers what the engine was told, and sends only what is new."""

    def __init__(self, process: Process, settings: Settings) -> None:
        self.process = process
        self.settings = settings
        self.told: list[str] = []
        self.commands = self._ask("list_commands").split()
        level = {} if settings.depth is None else {"level": settings.depth}
        for name, value in {**level, **settings.options}.items():
            if name not in self.commands:
                message = f"{process.name} has no command {brief(name)}, to set an option or depth"
                raise OptionError(message, tuple(self.commands))
            text = str(value).lower() if isinstance(value, bool) else value
            try:
                self._ask(name if text is None else f"{name} {text}")
            except RefusalError as error:
                raise OptionError(f"the option {brief(name)} is refused: {error}") from None

    def choose(self, game: GoGame) -> str | Action:
        """The engine's move or resignation; while scoring, its next mark or its verdict."""
        self._tell(game)
        if game.status().state == "scoring":
            return self._settle_dead_stones(game)
        must_capture = _CLEANUP in self.commands and disputes(game.history, game.turn)
        command = _CLEANUP if must_capture else "genmove"
        answer = self._ask(f"{command} {game.turn}").lower()
        if answer == "resign":
            return Action("resign", game.turn)
        self.told.append(f"play {game.turn} {answer}")
        return answer

    def rank(self, game: GoGame, moves: Sequence[GoMove], count: int) -> Findings:
        """The engine's candidates. While scoring, it only says whether it accepts the marks."""
        self._tell(game)
        if game.status().state == "scoring":
            verdict = "accept" if self._settle_dead_stones(game) == "accept" else "resume"
            return without_values(sorted(moves, key=lambda move: str(move) != verdict))
        try:
            return rank_moves(self._ask, self.commands, game, moves, count)
        except ValueError as error:
            raise EngineError(f"{self.process.name} answered {error}") from None

    def ask(self, command: str) -> str:
        """The answer to any command. That may change the board, so the next game is sent whole."""
        self.told = []
        return self._ask(command)

    def _tell(self, game: GoGame) -> None:
        """Send the commands that follow those already sent, or all if they begin differently."""
        commands = game_commands(game, self.settings.seconds, self.commands)
        already_sent = len(self.told) if commands[: len(self.told)] == self.told else 0
        for command in commands[already_sent:]:
            self._ask(command)
        self.told = commands

    def _settle_dead_stones(self, game: GoGame) -> str | Action:
        """Mark the stones that the engine holds dead, one group at a time, and then accept.

        Once the opponent has marked stones, the engine either accepts those marks or resumes play.
        """
        if "final_status_list" not in self.commands:
            return "accept"
        answer = self._ask("final_status_list dead")
        try:
            groups = [game.group_at(vertex) for vertex in answer.split()]
        except PlyboardError as error:
            raise EngineError(f"{self.process.name} answered {brief(answer)}: {error}") from None
        if len(disputes(game.history, game.turn)) >= _MOST_DISPUTES:
            # The engine has had its chances to capture the opponent's stones, so those left live.
            groups = [group for group in groups if group and group.owner == game.turn]
        dead = {stone for group in groups if group for stone in group.stones}
        since_passing = itertools.takewhile(
            lambda ply: str(ply.move) != "pass", reversed(game.history)
        )
        if any(ply.action and ply.player != game.turn for ply in since_passing):
            return "accept" if _accepts_marks(game, dead) else "resume"
        disputed = sorted(dead ^ set(game.dead_stones))
        if disputed:
            return Action("toggle-dead", game.turn, (disputed[0],))
        if eyes := game.suggest_seki(dead):
            return Action("toggle-seki", game.turn, (eyes[0],))
        return "accept" if _accepts_marks(game, dead) else "resume"

    def _ask(self, command: str) -> str:
        """The answer to a command. It starts with `=` on success, and ends at an empty line."""
        self.process.send(command)
        lines = self.process.lines(self.settings.most_seconds)
        first = next(line for line in lines if line).strip()
        if not first.startswith(("=", "?")):
            raise EngineError(f"{self.process.name} answered {brief(first)} to {command}")
        rest = list(itertools.islice(itertools.takewhile(bool, lines), _MOST_LINES))
        if first.startswith("?"):
            raise RefusalError(f"{self.process.name} answered {brief(first)} to {command}")
        return "\n".join([first.removeprefix("=").strip(), *rest]).strip("\n")


def _accepts_marks(game: GoGame, dead: set[str]) -> bool:
    """Whether the marks leave the mover no worse off than these dead stones and their seki."""
    state = state_of(game.position)
    return is_no_worse(state, state.layout.point_set("dead", dead))
