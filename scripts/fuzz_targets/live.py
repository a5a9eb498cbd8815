"""Time controls, and the logs and events of live games."""

from functools import cache

import plyboard
from fuzz_targets.target import Target, as_json, played, text
from plyboard.game.catalog import BUILT_IN


@cache
def live_logs() -> list[str]:
    logs = []
    for entry in BUILT_IN:
        live = plyboard.LiveGame(played(entry.name)[0], clock="60+2")
        for now in range(3):
            live.play(live.turn, live.game().legal_moves()[0], now=now)
        live.offer(live.turn, "abort", now=4)
        live.tick(now=100)
        logs.append(live.to_json())
    return logs


def live_chess() -> plyboard.LiveGame:
    """A game with clocks, in which Black is to move and has been offered a draw."""
    live = plyboard.LiveGame(plyboard.new("chess"), clock="60+2")
    live.play("white", "e4", now=0)
    live.offer("white", "draw", now=1)
    return live


def next_event(data: bytes) -> None:
    live = live_chess()
    live.follow([data])
    live.view("black", now=2)
    live.record().to_text()


def next_events() -> list[str]:
    return as_json(
        events[0]
        for events in (
            live_chess().play("black", "e5", now=2),
            live_chess().answer("black", accept=True, now=2),
            live_chess().answer("black", accept=False, now=2),
            live_chess().resign("white", now=2),
            live_chess().tick(now=100),
        )
    )


TARGETS = {
    "live-event": Target(next_event, next_events),
    "live-log": Target(lambda data: plyboard.LiveGame.from_json(data).view(), live_logs),
    "clock": Target(
        lambda data: plyboard.LiveGame(played("chess")[0], clock=text(data)).start(now=0),
        lambda: ["300+3", "40/5400+30:20/600:1800+12d", "0.5+5x30", "1/86400"],
    ),
}
