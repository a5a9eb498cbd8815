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
        story = _story(game)
        if "time_settings" in self.commands:
            story.insert(3, f"time_settings 0 {max(math.ceil(seconds), 1)} 1")
        for line in story[len(self.told) :] if story[: len(self.told)] == self.told else story:
            self._ask(line)
        self.told = story
        if game.status().state == "scoring":
            return self._review(game, seconds)
        answer = self._ask(f"genmove {game.turn}", seconds).lower()
        if answer == "resign":
            return Action("resign", game.turn)
        self.told.append(f"play {game.turn} {answer}")
        return answer

    def _review(self, game: GoGame, seconds: float) -> str | Action:
        """Mark the engine's dead stones. Another's marks stand unless they change the winner."""
        if "final_status_list" not in self.commands:
            return "accept"
        answer = self._ask("final_status_list dead", seconds)
        try:
            groups = [game.group_at(vertex) for vertex in answer.split()]
        except PlyboardError as error:
            raise EngineError(f"{self.process.name} answered {brief(answer)}: {error}") from None
        dead = {stone for group in groups if group for stone in group.stones}
        phase = itertools.takewhile(lambda ply: str(ply.move) != "pass", reversed(game.history))
        if any(ply.player != game.turn for ply in phase):
            return "accept" if game.score(dead).winner == game.score().winner else "resume"
        disputed = sorted(dead ^ set(game.dead_stones))
        return Action("toggle-dead", game.turn, (disputed[0],)) if disputed else "accept"

    def _ask(self, command: str, seconds: float = 0) -> str:
        self.process.send(command)
        lines = itertools.dropwhile(
            lambda line: not line, self.process.lines(seconds + self.patience)
        )
        if not (first := next(lines)).startswith("="):
            raise EngineError(f"{self.process.name} answered {brief(first)} to {command}")
        return "\n".join(
            [first[1:], *itertools.islice(iter(lines.__next__, ""), _MOST_LINES)]
        ).strip()


def _story(game: GoGame) -> list[str]:
    """The commands that lead to a game, from its last set-up on, as GTP cannot remove stones."""
    history = game.history
    set_ups = (
        n
        for n, ply in enumerate(history, 1)
        if ply.action and ply.before.to_board() != ply.after.to_board()
    )
    plies = history[max(set_ups, default=0) :]
    stones = (plies[0].before if plies else game.position).to_board().items()
    moves = [(stone.owner, game.to_square(coord)) for coord, stone in stones]
    moves += [(ply.player, str(ply.move)) for ply in plies if not ply.action]
    moves = [move for move in moves if move[1] not in ("accept", "resume")]
    board = [f"boardsize {game.size}", "clear_board", f"komi {game.options['komi']}"]
    return board + [f"play {colour} {vertex.lower()}" for colour, vertex in moves]
