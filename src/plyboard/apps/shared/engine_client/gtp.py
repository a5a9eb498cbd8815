"""Asking a GTP engine for a move."""

import itertools
import math

from plyboard.apps.shared.engine_client.process import Process
from plyboard.core.checks import brief
from plyboard.errors import EngineError, PlyboardError
from plyboard.go import GoGame
from plyboard.rules import Action

_MOST_LINES = 1000


class GtpClient:
    """It remembers what the engine was told, and sends only what is new."""

    def __init__(self, process: Process, patience: float) -> None:
        self.process = process
        self.patience = patience
        self.told: list[str] = []
        self.commands = self._ask("list_commands").split()

    def choose(self, game: GoGame, seconds: float) -> str | Action:
        """The engine's move or resignation; while scoring, its next mark or its verdict."""
        commands = _board_commands(game)
        if "time_settings" in self.commands:
            # There is no main time, and each period of overtime is for one move.
            commands.append(f"time_settings 0 {max(math.ceil(seconds), 1)} 1")
        self._tell(commands + _play_commands(game))
        if game.status().state == "scoring":
            return self._settle_dead_stones(game, seconds)
        answer = self._ask(f"genmove {game.turn}", seconds).lower()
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

        Once the opponent has acted in the scoring, its marks stand unless they change the winner.
        """
        if "final_status_list" not in self.commands:
            return "accept"
        answer = self._ask("final_status_list dead", seconds)
        try:
            groups = [game.group_at(vertex) for vertex in answer.split()]
        except PlyboardError as error:
            raise EngineError(f"{self.process.name} answered {brief(answer)}: {error}") from None
        dead = {stone for group in groups if group for stone in group.stones}
        since_passing = itertools.takewhile(
            lambda ply: str(ply.move) != "pass", reversed(game.history)
        )
        if any(ply.player != game.turn for ply in since_passing):
            return "accept" if game.score(dead).winner == game.score().winner else "resume"
        disputed = sorted(dead ^ set(game.dead_stones))
        return Action("toggle-dead", game.turn, (disputed[0],)) if disputed else "accept"

    def _ask(self, command: str, seconds: float = 0) -> str:
        """The answer to a command. It starts with `=` on success, and ends at an empty line."""
        self.process.send(command)
        lines = self.process.lines(seconds + self.patience)
        first = next(line for line in lines if line)
        if not first.startswith("="):
            raise EngineError(f"{self.process.name} answered {brief(first)} to {command}")
        rest = itertools.islice(itertools.takewhile(bool, lines), _MOST_LINES)
        return "\n".join([first.removeprefix("="), *rest]).strip()


def _board_commands(game: GoGame) -> list[str]:
    return [f"boardsize {game.size}", "clear_board", f"komi {game.options['komi']}"]


def _play_commands(game: GoGame) -> list[str]:
    """The stones after the game's last set-up and the moves since, as GTP cannot remove stones."""
    history = game.history
    set_ups = (
        count
        for count, ply in enumerate(history, 1)
        if ply.action and ply.before.to_board() != ply.after.to_board()
    )
    plies = history[max(set_ups, default=0) :]
    start = plies[0].before if plies else game.position
    stones = [(stone.owner, game.to_square(coord)) for coord, stone in start.to_board().items()]
    moves = [(ply.player, str(ply.move)) for ply in plies if not ply.action]
    return [
        f"play {colour} {vertex.lower()}"
        for colour, vertex in [*stones, *moves]
        if vertex not in ("accept", "resume")
    ]
