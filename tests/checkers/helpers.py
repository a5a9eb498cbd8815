"""Short ways to set positions up, and the rules written out slowly as a second opinion."""

import io
import random

import plyboard
from plyboard.checkers import CheckersGame, CheckersPosition, from_square

VARIANTS = CheckersGame.variants


def position(fen, variant="international"):
    return CheckersPosition.from_text(fen, variant=variant)


def played(moves="", start=None, variant="international", **options):
    game = CheckersGame(variant=variant, start=start, **options)
    for move in moves.split():
        game.play(move)
    return game


def at(square, variant="international"):
    return from_square(square, variant=variant)


def read(text, **options):
    return list(plyboard.read(io.StringIO(text), format="pdn", **options))


def only(text, **options):
    (record,) = read(text, **options)
    return record


def scattered(variant, size, seed):
    """A few pieces of the mover, kings among them, in a crowd of the other's."""
    rng = random.Random(seed)
    squares = [
        (r, c) for r in range(size) for c in range(size) if variant == "turkish" or (r + c) % 2
    ]
    mover, other = rng.sample(["white", "black"], 2)
    owners = [mover] * rng.randint(1, 4) + [other] * rng.randint(2, size + 1)
    board = plyboard.Board(size, size)
    for (row, col), owner in zip(rng.sample(squares, len(owners)), owners, strict=True):
        is_king = rng.random() < 0.4 or row == (size - 1 if owner == "white" else 0)
        board[f"{row}|{col}"] = plyboard.Item("king" if is_king else "man", owner)
    return CheckersPosition.from_board(board, turn=mover, variant=variant)


class SlowRules:
    """Every route as `(squares, captured, ends as a king)`, found square by square."""

    def __init__(self, start):
        self.variant, self.size, self.turn = start.variant, start.size, start.turn
        self.pieces = {plyboard.parse_coord(c): item for c, item in start.to_board().items()}
        ahead = 1 if self.turn == "white" else -1
        self.far = self.size - 1 if ahead > 0 else 0
        if self.variant == "turkish":
            self.all_ways, self.forward = (
                [(1, 0), (-1, 0), (0, 1), (0, -1)],
                [(ahead, 0), (0, 1), (0, -1)],
            )
        else:
            self.all_ways, self.forward = (
                [(1, 1), (1, -1), (-1, 1), (-1, -1)],
                [(ahead, 1), (ahead, -1)],
            )

    def routes(self):
        own = [
            (s, item.name == "king") for s, item in self.pieces.items() if item.owner == self.turn
        ]
        found = [route for square, king in own for route in self.chains([square], [], king, None)]
        if found and self.variant not in ("american", "russian"):
            most = max(len(taken) for _, taken, _ in found)
            found = [route for route in found if len(route[1]) == most]
        return found or [
            ([square, end], [], king or end[0] == self.far)
            for square, king in own
            for way in (self.all_ways if king else self.forward)
            for end in self.free(square, way, king, set(self.pieces))
        ]

    def free(self, square, way, king, occupied):
        found = []
        while not found or (king and self.variant != "american"):
            square = square[0] + way[0], square[1] + way[1]
            if square in occupied or not all(0 <= each < self.size for each in square):
                break
            found.append(square)
        return found

    def chains(self, route, taken, king, last):
        occupied = set(self.pieces) - {route[0]} - set(taken if self.variant == "turkish" else ())
        only_forward = not king and self.variant in ("american", "turkish")
        found = []
        for way in self.forward if only_forward else self.all_ways:
            flies = king and self.variant != "american"
            near = [route[-1], *(self.free(route[-1], way, king, occupied) if flies else ())][-1]
            victim = near[0] + way[0], near[1] + way[1]
            if victim not in occupied or victim in taken or self.pieces[victim].owner == self.turn:
                continue
            if last == (-way[0], -way[1]):
                continue
            longer, stopping = [], []
            for end in self.free(victim, way, king, occupied):
                crowned = king or end[0] == self.far
                goes_as_king = crowned if self.variant == "russian" else king
                longer += self.chains([*route, end], [*taken, victim], goes_as_king, way)
                stopping.append(([*route, end], [*taken, victim], crowned))
            found += longer or stopping
        return found
