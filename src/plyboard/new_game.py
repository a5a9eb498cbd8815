"""`new`, typed for each of the library's games. It lies above them, since it names them all.

Each overload repeats a game's variants and the keywords of its `__init__`, and a test keeps them
in step.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, overload

from plyboard.game import Game, registry
from plyboard.game.options import DrawRules
from plyboard.rules.randomness import Seed

if TYPE_CHECKING:
    import plyboard.backgammon as backgammon
    import plyboard.checkers as checkers
    import plyboard.chess as chess
    import plyboard.chess_football as chess_football
    import plyboard.fairy_chess as fairy_chess
    import plyboard.four_player_chess as four_player_chess
    import plyboard.go as go
    import plyboard.match3 as match3


@overload
def new(
    name: Literal["chess", "standard", "chess960"],
    /,
    *,
    variant: str | None = ...,
    start: chess.ChessPosition | str | int | None = ...,
    seed: Seed | None = ...,
    draw_rules: DrawRules = ...,
) -> chess.ChessGame: ...
@overload
def new(
    name: Literal[
        "checkers", "international", "turkish", "american", "russian", "brazilian", "canadian"
    ],
    /,
    *,
    variant: str | None = ...,
    size: int | None = ...,
    start: checkers.CheckersPosition | str | None = ...,
    draw_rules: DrawRules = ...,
) -> checkers.CheckersGame: ...
@overload
def new(
    name: Literal["go"],
    /,
    *,
    size: int | None = ...,
    rules: str | None = ...,
    komi: float | None = ...,
    ko: str | None = ...,
    suicide: bool | None = ...,
    handicap: int | Iterable[str] | None = ...,
    compensation: float | None = ...,
    setup: Mapping[str, str] | None = ...,
    turn: str | None = ...,
    start: go.GoPosition | str | None = ...,
) -> go.GoGame: ...
@overload
def new(
    name: Literal[
        "backgammon",
        "backgammon-race",
        "backgammon_race",
        "anti-backgammon",
        "anti_backgammon",
        "nackgammon",
        "long-gammon",
        "long_gammon",
        "hypergammon",
        "tabula",
    ],
    /,
    *,
    variant: backgammon.Variant | Mapping[str, Any] | str | None = ...,
    preset: str | None = ...,
    start: backgammon.BackgammonPosition | str | None = ...,
    turn: str | None = ...,
    points: int | None = ...,
    cube: bool | None = ...,
    crawford: bool | None = ...,
    jacoby: bool | None = ...,
    beaver: bool | None = ...,
    gammons: bool | None = ...,
    cube_limit: int | None = ...,
    seed: Seed | None = ...,
    chance: str = ...,
) -> backgammon.BackgammonGame: ...
@overload
def new(
    name: Literal[
        "fairy_chess",
        "fairy-chess",
        "capablanca",
        "grand",
        "losalamos",
        "gardner",
        "shatranj",
        "makruk",
        "xiangqi",
        "shogi",
        "minishogi",
        "taikyoku",
        "crazyhouse",
        "atomic",
        "antichess",
        "three-check",
        "three_check",
        "king-of-the-hill",
        "king_of_the_hill",
        "horde",
        "racing-kings",
        "racing_kings",
    ],
    /,
    *,
    variant: str | fairy_chess.Variant | Mapping[str, Any] | None = ...,
    start: fairy_chess.FairyChessPosition | str | None = ...,
    draw_rules: DrawRules = ...,
    notation: str | None = ...,
) -> fairy_chess.FairyChessGame: ...
@overload
def new(
    name: Literal["four_player_chess", "four-player-chess", "4player@v1", "ffa", "teams"],
    /,
    *,
    variant: str | None = ...,
    setup: str | None = ...,
    start: four_player_chess.FourPlayerChessPosition | str | None = ...,
    scoring: str | Mapping[str, int | None] | None = ...,
    draw_rules: DrawRules = ...,
) -> four_player_chess.FourPlayerChessGame: ...
@overload
def new(
    name: Literal["chess_football", "chess-football"],
    /,
    *,
    action_points: int | None = ...,
    goals: int | None = ...,
    offside: bool | None = ...,
    setup: str | None = ...,
    kickoff: str = ...,
    start: chess_football.ChessFootballPosition | str | Mapping[str, Any] | None = ...,
) -> chess_football.ChessFootballGame: ...
@overload
def new(
    name: Literal["match3"],
    /,
    *,
    rows: int | None = ...,
    cols: int | None = ...,
    kinds: Sequence[str] | None = ...,
    points_per_gem: int | None = ...,
    move_limit: int | None = ...,
    target: int | None = ...,
    seed: Seed | None = ...,
    start: match3.Match3Position | str | Sequence[Sequence[str]] | None = ...,
) -> match3.Match3Game: ...
# Any other name. A checker tries this overload whenever those above fail, so if it had `**options`
# it would accept every mistake. Checkers still let a caller unpack a mapping into it.
@overload
def new(name: str, /) -> Game[Any]: ...
def new(name: str, /, **options: Any) -> Game[Any]:
    """Start a game. `name` is the name of a game or of a variant, such as `go` or `shogi`.

    `options` are the game's options. An unknown name or option raises `OptionError`.

    >>> new("chess").play("e4")
    Ply(player='white', text='e4')
    >>> new("shogi").options["variant"]
    'shogi'
    """
    return registry.new(name, **options)
