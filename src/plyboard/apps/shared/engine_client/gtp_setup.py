"""The commands that bring a GTP engine to a game's position, whatever it held before."""

import math
from collections.abc import Collection, Sequence

from plyboard.game import Ply
from plyboard.go import GoGame, GoPosition
from plyboard.go.variants import BLACK, RULE_SETS, WHITE, read_rules

_FEWEST_HANDICAP_STONES = 2
_KOMI_DIGITS = 6  # Rounding hides the error that a sum such as 0.1 + 4 - 4 has as a float.
# The extension `kgs-rules` knows four rule sets. Each of our others goes by the nearest of them.
_NEAREST_KGS_RULES = {"area": "chinese", "territory": "japanese", "tromp-taylor": "new-zealand"}


def game_commands(game: GoGame, seconds: float | None, known: Collection[str]) -> list[str]:
    """A game from `boardsize` to its last move. Only `known` commands join the required ones."""
    plies = _since_last_set_up(game.history)
    start = plies[0].before if plies else game.position
    stones = {game.to_square(coord): stone.owner for coord, stone in start.to_board().items()}
    handicap = [game.to_square(coord) for coord in game.options["handicap"]]
    is_from_the_start = len(plies) == len(game.history)
    can_set_handicap = "set_free_handicap" in known and len(handicap) >= _FEWEST_HANDICAP_STONES
    if not (is_from_the_start and can_set_handicap):
        handicap = []
    rules = game.options["rules"]
    if "kgs-rules" in known:
        rules = _NEAREST_KGS_RULES.get(rules, rules)
    else:  # An engine that is set to count by area, such as GNU Go, does so by Chinese rules.
        rules = "chinese" if RULE_SETS[rules].counts_area else "japanese"

    commands = [f"boardsize {game.size}", "clear_board"]
    if "kgs-rules" in known:
        commands.append(f"kgs-rules {rules.replace('-', '_')}")
    commands.append(f"komi {_komi(game, start, rules, len(handicap))}")
    if "time_settings" in known and seconds is not None:
        # There is no main time, and each period of overtime is for one move.
        commands.append(f"time_settings 0 {max(math.ceil(seconds), 1)} 1")
    if handicap:
        # A fixed handicap goes this way too, since engines differ on its points: for GNU Go they
        # are on the fourth line of 12x12, and in the protocol on the third.
        commands.append(f"set_free_handicap {' '.join(handicap).lower()}")
    placed = [(colour, vertex) for vertex, colour in stones.items() if vertex not in handicap]
    moves = [(ply.player, str(ply.move)) for ply in plies if not ply.action]
    return commands + [
        f"play {colour} {vertex.lower()}"
        for colour, vertex in [*placed, *moves]
        if vertex not in ("accept", "resume")
    ]


def _since_last_set_up(history: Sequence[Ply[GoPosition]]) -> Sequence[Ply[GoPosition]]:
    """The plies after the last action that changed the stones, as GTP cannot remove any."""
    set_ups = (
        count
        for count, ply in enumerate(history, 1)
        if ply.action and ply.before.to_board() != ply.after.to_board()
    )
    return history[max(set_ups, default=0) :]


def _komi(game: GoGame, start: GoPosition, engine_rules: str, handicap: int) -> float:
    """The komi with which the engine's count comes to the game's.

    It makes up for what the engine gives White for the handicap, where the game gives more or
    less, and for prisoners that were taken before the position that the engine starts from.
    """
    options = game.options
    engine_compensation = read_rules(engine_rules, handicap=handicap).compensation
    komi: float = options["komi"] + options["compensation"] - engine_compensation
    if not RULE_SETS[engine_rules].counts_area:
        komi += start.captures[WHITE] - start.captures[BLACK]
    return round(komi, _KOMI_DIGITS)
