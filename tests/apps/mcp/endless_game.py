"""A game whose search only a cancellation can stop. It reports to the test at `port`."""

import math
import socket
from contextlib import suppress

import plyboard


class EndlessGame(plyboard.Game):
    name = "endless"

    def __init__(self, *, port):
        super().__init__(plyboard.new("chess").position, port=port)

    def think(self, moves, effort):
        effort.deadline = math.inf
        self.play("a3")  # A search may try its moves on the game itself.
        with socket.create_connection(("127.0.0.1", self.options["port"])) as test:
            test.sendall(b"started\n")
            with suppress(plyboard.Exhausted):
                while True:
                    effort.spend()
            test.sendall(b"stopped\n")
            test.recv(1)  # It is slow to return: it waits until the test hangs up.
        self.undo()
        return moves[0]
