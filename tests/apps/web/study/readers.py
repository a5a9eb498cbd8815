"""What the tests of the study share: a page that reads a host, and a judge with a fixed depth."""

import io
import json

import plyboard
from plyboard import BoardHost

SCHOLARS_MATE = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0"


def record_of(text, format_name="pgn"):
    return next(plyboard.read(io.StringIO(text), format=format_name))


class Judge:
    """It can be seated as an engine is. No clock bounds its search, so its answers repeat."""

    def __init__(self, depth=2):
        self.depth = depth

    def __call__(self, game):
        return game.legal_moves()[0]

    def analyse(self, game, *, lines, moves):
        return game.analyse(depth=self.depth, seed=0, lines=lines, moves=moves)


class Reader:
    """Keeps the version, the place and the list between messages, as a page does."""

    def __init__(self, shown, **settings):
        self.host = shown if isinstance(shown, BoardHost) else BoardHost(shown, **settings)
        self.reply, self.moves = {}, []
        self.send("show")

    def ask(self, kind, **fields):
        at = None if self.reply.get("is_present") else self.reply.get("at")
        message = {"type": kind, "version": self.reply.get("version"), "at": at, **fields}
        return json.loads(json.dumps(self.host.handle(message)))

    def send(self, kind, **fields):
        self.reply = self.ask(kind, **fields)
        self.moves = self.reply.get("moves", self.moves)
        return self.reply

    def place_of(self, text):
        return next(each["at"] for each in self.moves if each.get("label", {}).get("text") == text)

    def go_to(self, text):
        return self.send("show", at=self.place_of(text))

    def play(self, *moves):
        for move in moves:
            assert "error" not in self.send("play", move=move)
        return self.reply

    def edit(self, edit, **fields):
        return self.send("edit", edit=edit, **fields)

    def turns(self):
        """The number, the seat and the text of each move or roll."""
        numbered = (each for each in self.moves if "number" in each)
        return [(each["number"], each["seat"], each["label"]["text"]) for each in numbered]
