"""Asking a GTP engine for a move."""

import itertools

from plyboard.apps.shared.engine_client.gtp_setup import game_commands
from plyboard.apps.shared.engine_client.process import Process
from plyboard.core.checks import brief
from plyboard.errors import EngineError, PlyboardError
from plyboard.go import GoGame
from plyboard.go.bot.marks import is_no_worse
from plyboard.go.game.history import disputes
from plyboard.rules import Action
from plyboard.rules.library import state_of

_MOST_LINES = 1000
_MOST_DISPUTES = 3
_CLEANUP = "kgs-genmove_cleanup"  # As `genmove`, but it captures all dead stones before it passes.


class GtpClient:
    """It remembers what the engine was told, and sends only what is new."""

    def __init__(self, process: Process, patience: float) -> None:
        self.process = process
        self.patience = patience
        self.told: list[str] = []
        self.commands = self._ask("list_commands").split()

    def choose(self, game: GoGame, seconds: float) -> str | Action:
        """The engine's move or resignation; while scoring, its next mark or its verdict."""
        self._tell(game_commands(game, seconds, self.commands))
        if game.status().state == "scoring":
            return self._settle_dead_stones(game, seconds)
        must_capture = _CLEANUP in self.commands and disputes(game.history, game.turn)
        command = _CLEANUP if must_capture else "genmove"
        answer = self._ask(f"{command} {game.turn}", seconds).lower()
        if answer == "resign":
            return Action("resign", game.turn)
        self.told.append(f"play {game.turn} {answer}")
        return answer

    def _tell(self, commands: list[str]) -> None:
        """Send the commands that follow those already sent, or all if they begin differently."""
        already_sent = len(self.told) if commands[: len(self.told)] == self.told else 0
        for command in commands[already_sent:]:
            self._ask(command)
        self.told = commands

    def _settle_dead_stones(self, game: GoGame, seconds: float) -> str | Action:
        """Mark the stones that the engine holds dead, one group at a time, and then accept.

        Once the opponent has marked stones, the engine either accepts those marks or resumes play.
        """
        if "final_status_list" not in self.commands:
            return "accept"
        answer = self._ask("final_status_list dead", seconds)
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

    def _ask(self, command: str, seconds: float = 0) -> str:
        """The answer to a command. It starts with `=` on success, and ends at an empty line."""
        self.process.send(command)
        lines = self.process.lines(seconds + self.patience)
        first = next(line for line in lines if line)
        if not first.startswith("="):
            raise EngineError(f"{self.process.name} answered {brief(first)} to {command}")
        rest = itertools.islice(itertools.takewhile(bool, lines), _MOST_LINES)
        return "\n".join([first.removeprefix("="), *rest]).strip()


def _accepts_marks(game: GoGame, dead: set[str]) -> bool:
    """Whether the marks leave the mover no worse off than these dead stones and their seki."""
    state = state_of(game.position)
    return is_no_worse(state, state.layout.point_set("dead", dead))
