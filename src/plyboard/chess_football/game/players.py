"""The three computer players with a style, as users meet them."""

from dataclasses import dataclass, field

from plyboard.chess_football.bot import styles
from plyboard.chess_football.engine.move import ChessFootballMove
from plyboard.chess_football.position import ChessFootballPosition
from plyboard.core import checks
from plyboard.game import Game
from plyboard.rules.library import state_of


@dataclass(frozen=True)
class Bot:
    """A deterministic computer player with its own style.

    Call it with a game to get its next move, or use `plan` to get a whole turn. `difficulty` is
    `beginner`, `intermediate`, `advanced` or `expert`. `badge_name` and `badge_icon` describe a
    badge to award to a user who beats it.
    """

    id: str
    name: str
    description: str = field(repr=False)
    avatar: str = field(repr=False)
    difficulty: str = field(repr=False)
    badge_name: str = field(repr=False)
    badge_icon: str = field(repr=False)
    _style: styles.Style = field(repr=False)

    def plan(self, position: ChessFootballPosition) -> tuple[ChessFootballMove, ...]:
        """Return legal moves that finish the current turn, or none once the match is over."""
        state = state_of(checks.instance("position", position, ChessFootballPosition))
        return styles.plan_turn(state, self._style)

    def __call__(self, game: Game[ChessFootballPosition]) -> ChessFootballMove | None:
        """The next move of its plan, or `None` when the game is over."""
        is_over = checks.instance("game", game, Game).status().is_over
        return None if is_over else self.plan(game.position)[0]

    @property
    def __name__(self) -> str:
        """What the arena calls it."""
        return self.name


BOTS = (
    Bot(
        id="direct",
        name="Route One",
        description=(
            "Runs the ball straight at the goal, and sends the knights and the queen after it."
        ),
        avatar="🚀",
        difficulty="advanced",
        badge_name="Road Block",
        badge_icon="shield",
        _style=styles.direct,
    ),
    Bot(
        id="cautious",
        name="Safety First",
        description=(
            "Carries only where it cannot be tackled, passes once at most, and brings up support."
        ),
        avatar="🐢",
        difficulty="advanced",
        badge_name="Lock Picker",
        badge_icon="key",
        _style=styles.cautious,
    ),
    Bot(
        id="passing",
        name="Pass and Move",
        description="Keeps the ball travelling: to a knight, to anyone further up, or into space.",
        avatar="🔁",
        difficulty="advanced",
        badge_name="Ball Winner",
        badge_icon="trophy",
        _style=styles.passing,
    ),
)
"""The three players with a style."""

_UPSTREAM_IDS = {
    "direct": "claude-tactico",
    "cautious": "chatgpt-tactico",
    "passing": "gemini-tikitaka",
}


def find_bot(name: str) -> Bot | None:
    """Return the bot with this id or name, or `None`.

    It also accepts chess-football-engine's id for a bot of the same style.

    >>> find_bot("direct")
    Bot(id='direct', name='Route One')
    """
    return next((bot for bot in BOTS if name in (bot.id, bot.name, _UPSTREAM_IDS[bot.id])), None)
