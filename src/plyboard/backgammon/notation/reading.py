"""From any of a position's texts to its state."""

from collections.abc import Mapping

from plyboard.backgammon.engine.sides import PLAYERS, WHITE
from plyboard.backgammon.engine.state import State, on_roll
from plyboard.backgammon.notation import gnu_ids, text, xgid
from plyboard.backgammon.notation.setup import Setup, checked_state
from plyboard.backgammon.variants import Variant
from plyboard.core import checks
from plyboard.errors import OptionError, ParseError

MAX_POSITION_TEXT = 1000
"""The most characters that the text of a position may have."""

_BYTE_ORDER_MARK = "\ufeff"


def read_state(
    given: str, variant: Variant, rules: Mapping[str, object], turn: str | None
) -> State:
    """The state of position text or of an ID, with `rules` in place of those that it gives.

    `turn` is on roll if the text does not say who is, and must agree with one that does.
    """
    if len(checks.instance("a position's text", given, str)) > MAX_POSITION_TEXT:
        raise ParseError(f"the position is over the limit of {MAX_POSITION_TEXT:,} characters")
    seat = WHITE if turn is None else PLAYERS.index(checks.one_of("turn", turn, PLAYERS))
    setup = _setup(given.lstrip(_BYTE_ORDER_MARK).strip(), variant, seat)
    state = checked_state(setup, variant, rules)
    if turn not in (None, on_roll(state)):
        raise OptionError(
            f"turn is {turn}, but the position has {on_roll(state) or 'nobody'} on roll"
        )
    return state


def _setup(given: str, variant: Variant, seat: int) -> Setup:
    if "=" in given and not given.startswith(xgid.PREFIX):
        return text.read(given, variant, seat)
    # An XGID may lack its prefix. GNU Backgammon's two IDs have just one colon between them.
    if given.startswith(xgid.PREFIX) or given.count(":") > 1:
        return xgid.read(given, variant)
    return gnu_ids.read(given, variant, seat)
