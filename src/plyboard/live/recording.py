"""A live game as a record."""

from plyboard.game.time_control import seconds
from plyboard.live.clocks import Reading
from plyboard.live.referee import Referee
from plyboard.records import Record
from plyboard.records.lookup import handler_named
from plyboard.records.timing import ClockNote, Timing


def record_of(referee: Referee, format_name: str | None) -> Record:
    """The game's record, with as much of its timing as the format can hold."""
    record, clocks = Record.from_game(referee.game, format_name), referee.clocks.by_player
    timing = Timing(
        controls={
            who: clocks[who].control if who in clocks else None for who in referee.game.players
        },
        plies=[(each.ply, _note(each.clock) if each.clock else None) for each in referee.move_list],
        status=referee.status(),
    )
    handler_named(record.format).add_timing(record, timing)
    return record


def _note(reading: Reading) -> ClockNote:
    periods = reading.periods + 1 if reading.is_overtime else None
    return ClockNote(seconds(reading.remaining), periods)
