"""A live game's clocks in SGF: `TM` and `OT` in the root, and `BL`, `WL`, `OB` and `OW`."""

from plyboard.game.time_control import TimeControl, seconds
from plyboard.go.formats.sgf_numbers import write_number
from plyboard.go.game.history import stone_or_pass
from plyboard.go.notation.moves import sgf_colour
from plyboard.records import Record
from plyboard.records.timing import Timing, date_tags
from plyboard.rules.status import ABORTED


def add_timing(record: Record, timing: Timing) -> None:
    """Add to the record that was just made from the game."""
    record.tags |= date_tags("DT", timing, "-") | _tags(timing)
    if timing.status == ABORTED:
        record.tags["RE"] = "Void"
    nodes = (node for node in record.main_line() if node.move)
    moves = ((ply, clock) for ply, clock in timing.plies if stone_or_pass(ply))
    for node, (ply, clock) in zip(nodes, moves, strict=True):
        if clock:
            node.clock = clock.seconds
        if clock and clock.periods:
            node.properties[f"O{sgf_colour(str(ply.player))}"] = [str(clock.periods)]


def _tags(timing: Timing) -> dict[str, str]:
    """SGF has one main time for both players, and leaves all else to the free text of `OT`."""
    black, white = controls = timing.controls.values()
    if black != white:
        texts = (each.text if each else "no clock" for each in controls)
        return {"OT": "black {}, white {}".format(*texts)}
    if black is None:
        return {}
    tags = {"TM": _time(black.stages[0].time), "OT": _overtime(black)}
    return {name: text for name, text in tags.items() if text}


def _overtime(control: TimeControl) -> str:
    """Byo-yomi and increments are in the words of KGS and OGS."""
    stage = control.stages[0]
    if stage.periods:
        return f"{stage.periods}x{_time(stage.period)} byo-yomi"
    if stage.moves or stage.delay:
        return control.text
    return f"{_time(stage.increment)} fischer" if stage.increment else ""


def _time(milliseconds: int) -> str:
    return write_number(seconds(milliseconds))
