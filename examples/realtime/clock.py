"""Time and keys for a real-time game, with no graphics and no look at the real clock."""

from abc import ABC, abstractmethod
from collections import Counter

from plyboard import OptionError, RandomSource, Status

STEP_MS = 20
KEYS = ("top", "bottom", "left", "right", "fire")


class RealTimeGame(ABC):
    """A game that advances in fixed steps, so one seed and the same keys replay the same game."""

    def __init__(self, seed: int | str | None) -> None:
        self.random = RandomSource(seed)
        self.status = Status()
        self.now = 0  # Milliseconds of play, in whole steps.
        self._unspent = 0
        self._timers: Counter[str] = Counter()
        self._held: list[str] = []
        self._tapped: list[str] = []

    @abstractmethod
    def step(self) -> None:
        """Let `STEP_MS` milliseconds pass."""

    def tick(self, ms: int) -> None:
        """Let time pass. What is short of a whole step is kept for the next tick."""
        if ms < 0:
            raise OptionError(f"time cannot go back by {-ms} ms")
        self._unspent += ms
        while self._unspent >= STEP_MS and not self.status.is_over:
            self._unspent -= STEP_MS
            self.now += STEP_MS
            self.step()

    def every(self, ms: int, timer: str) -> bool:
        """Asked once a step, this is true each time that `ms` have gone by on the named timer."""
        self._timers[timer] += STEP_MS
        if self._timers[timer] < ms:
            return False
        del self._timers[timer]
        return True

    def press(self, key: str) -> None:
        """Hold one of `KEYS` down."""
        if key not in KEYS:
            raise OptionError(f"unknown key {key!r}; choose from {', '.join(KEYS)}")
        self._held.append(key)
        self._tapped.append(key)

    def release(self, key: str) -> None:
        """Let a key go. However short the press was, the game still gets it."""
        if key in self._held:
            self._held.remove(key)

    def read_key(self, *keys: str) -> str | None:
        """The latest of these keys that is down, or was pressed since they were last read."""
        pressed = [key for key in self._held + self._tapped if key in keys]
        self._tapped = [key for key in self._tapped if key not in keys]
        return pressed[-1] if pressed else None
