"""Asking a UCI engine for a move."""

from plyboard.apps.shared.engine_client.process import Process
from plyboard.chess import ChessGame, ChessPosition
from plyboard.errors import EngineError
from plyboard.game import Ply
from plyboard.game.game import timeline_of

_MOST_OPTIONS = 1000


class UciClient:
    """Every question carries the whole game, so that the engine sees repetitions."""

    def __init__(self, process: Process, patience: float) -> None:
        self.process = process
        self.patience = patience
        # The game that the last question was about, and its history at that time.
        self.game: ChessGame | None = None
        self.history: tuple[Ply[ChessPosition], ...] = ()
        self.knows_chess960 = any("UCI_Chess960" in line for line in self._ask("uci", "uciok"))

    def choose(self, game: ChessGame, seconds: float) -> str:
        """The engine's move."""
        if not self._is_same_game(game):
            self._new_game(game.position.variant == "chess960")
        self.game = game
        self.history = history = game.history
        # UCI has no actions, so the game is told from the position after the last one.
        last_action = max((count for count, ply in enumerate(history, 1) if ply.action), default=0)
        plies = history[last_action:]
        start = (plies[0].before if plies else game.position).to_text()
        command = "position startpos" if start == ChessGame().fen() else f"position fen {start}"
        if plies:
            command += " moves " + " ".join(str(ply.move) for ply in plies)
        self.process.send(command)
        milliseconds = max(round(seconds * 1000), 1)
        *_, answer = self._ask(f"go movetime {milliseconds}", "bestmove", seconds)
        words = answer.split()
        return words[1] if len(words) > 1 else ""

    def _is_same_game(self, game: ChessGame) -> bool:
        """Whether this is the game of the last question, played on or with moves taken back.

        The moves decide where they can, since a caller may hand over a new copy every time.
        """
        if self.game is None or timeline_of(game).start != timeline_of(self.game).start:
            return False
        history, earlier = game.history, self.history
        if not history:
            return game is self.game and not earlier
        # Copies of a game share their plies, and another game with the same moves does not.
        return history[: len(earlier)] == earlier or history[0] is earlier[0]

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
            first_word = line.split(maxsplit=1)[0] if line else ""
            if first_word == reply:
                kept.append(line)
                break
            if first_word == "option" and len(kept) < _MOST_OPTIONS:
                kept.append(line)
        return kept
