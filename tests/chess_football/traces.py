"""Games played by chess-football-engine 0.3.1, with its state after each action."""

import json
import re
from pathlib import Path

from plyboard.chess_football import ChessFootballGame

TRACES = [
    json.loads(line) for line in Path(__file__).with_name("traces.jsonl").read_text().splitlines()
]
TIME = 1_700_000_000_000


def new_game(trace):
    options = {key: trace[key] for key in ("offside", "setup", "kickoff")}
    return ChessFootballGame(action_points=trace["max_ap"], goals=trace["goal_target"], **options)


def square(pos):
    return f"{'ABCDEFGHI'[pos['x']]}{pos['y'] + 1}"


def pos(name):
    return {"x": "ABCDEFGHI".index(name[0]), "y": int(name[1:]) - 1}


def summary(state):
    """A JSON state in the spelling of the traces."""
    pieces = state["pieces"]
    ids, holder = [piece["id"] for piece in pieces], state["ball"]["holderId"]
    fields = (
        "".join(square(piece["pos"]) for piece in pieces),
        square(state["ball"]["pos"]),
        "-" if holder is None else ids.index(holder),
        state["turn"][0],
        state["actionPoints"],
        state["turnNumber"],
        ",".join(str(n) for n, piece in enumerate(pieces) if piece["hasMovedThisTurn"]) or "-",
        state.get("kingMustRelease", "-")[0],
        state.get("keeperBlockedId", "-")[0],
        "{white}:{black}".format(**state["score"]),
    )
    return " ".join(map(str, fields))


def action_of(text, state):
    if text == "end":
        return {"type": "end_turn"}
    origin, sign, target = re.split("([->])", text)
    (piece,) = (piece for piece in state["pieces"] if square(piece["pos"]) == origin)
    return {"type": "move" if sign == "-" else "pass", "pieceId": piece["id"], "to": pos(target)}
