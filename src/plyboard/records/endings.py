"""The ending that a result and a `Termination` tag state, in PGN, PDN and PGN4."""

import re
from collections.abc import Callable, Sequence

from plyboard.records import results
from plyboard.records.typography import plain
from plyboard.rules import Status
from plyboard.rules.action import TIMEOUT

# Our reasons, each with the words that the standard and the servers have for it.
_REASONS = {
    TIMEOUT: r"\btime",
    "abandoned": "abandon|disconnect",
    "resignation": "resign",
    "agreement": "agree",
    "repetition": "repetition",
    "insufficient-material": "insufficient",
    "fifty-move": "fifty|50",
    "adjudication": "adjudicat",
    "rules-infraction": "infraction|illegal",
    "forfeit": "forfeit",
    "checkmate": "checkmate",
    "stalemate": "stalemate",
    "death": "death",
    "emergency": "emergency",
}
TERMINATIONS = {
    TIMEOUT: "time forfeit",
    "abandoned": "abandoned",
    "aborted": "abandoned",
    "adjudication": "adjudication",
    "rules-infraction": "rules infraction",
}
"""The values of the Termination tag that PGN's standard has, by our reasons for them."""
_SAYS_NOTHING = ("", "?", "normal")


def stated_ending(
    result: str,
    termination: str,
    players: Sequence[str],
    guess_reason: Callable[[bool], str | None],
) -> Status:
    """How a game ended that has a standard result other than `*`, and that the board does not end.

    Where nothing tells why, `guess_reason` is asked, with whether the game was won.
    """
    winners = _winners(results.on_one_point(result), players)
    if not winners and not results.agree(result, results.DRAW):
        return Status("lost", (), "forfeit")  # Both players lose, as in `0-0`.
    # chess.com starts with the winner's name, which may hold any of the words.
    words = plain(termination).lower().rpartition(" won ")[2].strip()
    reason = next((name for name, said in _REASONS.items() if re.search(said, words)), None)
    if words in _SAYS_NOTHING:
        reason = guess_reason(bool(winners))
    return Status("won" if winners else "draw", winners, reason)


def _winners(result: str, players: Sequence[str]) -> tuple[str, ...]:
    """A result has a figure for each player, or for each of two teams that move by turns."""
    figures = result.split("-")
    return tuple(name for seat, name in enumerate(players) if figures[seat % len(figures)] == "1")
