"""Asking a UCI engine for a move."""

from plyboard.apps.shared.engine_client.process import Process
from plyboard.chess import ChessGame
from plyboard.errors import EngineError


class UciClient:
    """Every question carries the whole game, so that the engine sees repetitions."""

    def __init__(self, process: Process, patience: float) -> None:
        self.process = process
        self.patience = patience
        self.start: str | None = None
        self.knows_chess960 = any("UCI_Chess960" in line for line in self._ask("uci", "uciok"))

    def choose(self, game: ChessGame, seconds: float) -> str:
        """The engine's move."""
        history = game.history
        # UCI has no actions, so the game is told from the position after the last one.
        since = max((n for n, ply in enumerate(history, 1) if ply.action), default=0)
        start = (history[since].before if history[since:] else game.position).to_text()
        if start != self.start:
            self._new_game(game.position.variant == "chess960")
            self.start = start
        where = "startpos" if start == ChessGame().fen() else f"fen {start}"
        moves = "".join(f" {ply.move}" for ply in history[since:])
        self.process.send(f"position {where}{' moves' * bool(moves)}{moves}")
        answer = self._ask(f"go movetime {max(round(seconds * 1000), 1)}", "bestmove", seconds)[-1]
        return " ".join(answer.split()[1:2])

    def _new_game(self, chess960: bool) -> None:
        if self.knows_chess960:
            self.process.send(f"setoption name UCI_Chess960 value {str(chess960).lower()}")
        elif chess960:
            raise EngineError(f"{self.process.name} does not play Chess960")
        self.process.send("ucinewgame")
        self._ask("isready", "readyok")

    def _ask(self, command: str, reply: str, seconds: float = 0) -> list[str]:
        """The engine's options, if it lists any, and last the line that starts with `reply`."""
        self.process.send(command)
        kept: list[str] = []
        for line in self.process.lines(seconds + self.patience):
            word = line.split(maxsplit=1)[:1]
            if word == [reply] or (word == ["option"] and len(kept) < 1000):
                kept.append(line)
            if word == [reply]:
                break
        return kept
