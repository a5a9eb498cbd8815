"""File formats for the toy games, written as a user would. Importing this registers nothing."""

from examples.tic_tac_toe import TicTacToeGame
from plyboard import ParseError, TextFormat
from tests.toys import PigGame


class Scoresheet(TextFormat[TicTacToeGame]):
    """Lines such as `X: Ada`, then a line of moves. A blank line follows each game."""

    name = "scoresheet"
    suffixes = (".ttt", ".SHEET")

    def parse(self, text):
        *tag_lines, moves = text.split("\n")
        for number, line in enumerate(tag_lines, 1):
            if ": " not in line:
                raise ParseError("a tag needs a colon", number)
        game = TicTacToeGame()
        for move in moves.split("Moves:")[1].split():
            game.play(move)
        return game, dict(line.split(": ", 1) for line in tag_lines)

    def dump(self, game, tags):
        fields = {**tags, "Moves": " ".join(ply.text for ply in game.history)}
        return "".join(f"{name}: {value}\n" for name, value in fields.items()) + "\n"

    def starts_game(self, line, previous):
        return not previous


class Transcript(TextFormat[TicTacToeGame]):
    """One game a file, as its moves alone."""

    name = "transcript"

    def parse(self, text):
        game = TicTacToeGame()
        for move in text.split():
            game.play(move)
        return game, {}

    def dump(self, game, tags):
        return " ".join(ply.text for ply in game.history)


class TranscriptLines(Transcript):
    """One game a line."""

    name = "lines"

    def starts_game(self, line, previous):
        return True


class PigLog(Transcript):
    """Every move and roll."""

    name = "pig-log"
    suffixes = (".pig",)

    def parse(self, text):
        game = PigGame(chance="manual")
        for move in text.split():
            game.play(move)
        return game, {}
