"""The JSON state of chess-football-engine: a `State`, with the ids and history that it lacks."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from plyboard.chess_football import engine, notation
from plyboard.chess_football.engine import END, MAX_GOALS, PIECES, Play, Rules, State
from plyboard.chess_football.pitch import NAMES, PLAYERS, RIVAL, WIDTH, mask_of, squares_of
from plyboard.core import checks
from plyboard.errors import OptionError
from plyboard.game.saves import reading

MAX_HISTORY = 60
"""How many entries of its history a JSON state keeps."""
MAX_ID = 200
"""The most characters of a piece's id."""
MAX_TIME = 2**53
"""The latest time of an entry, in milliseconds."""

Json = dict[str, Any]
_EVENTS = ("move", "pass", "tackle", "goal", "interception", "offside")


@dataclass(frozen=True)
class Snapshot:
    """A state, the square of each piece by its id, and the entries since the kick-off."""

    state: State
    squares: Mapping[str, int]
    history: tuple[Json, ...] = ()
    last: Json | None = None

    @classmethod
    def of(cls, state: State) -> Snapshot:
        """With no history, and each piece named after its square."""
        order = [*engine.line_up(state.rules.setup), *NAMES]
        taken = sorted(squares_of(state.us | state.them), key=order.index)
        ids = (
            f"{state.owner(at)}_{PIECES[state.kind(at)]}_{at % WIDTH}_{at // WIDTH}" for at in taken
        )
        return cls(state, dict(zip(ids, taken, strict=True)))

    def id_at(self, square: int) -> str:
        """The id of the piece on a square."""
        return next(name for name, at in self.squares.items() if at == square)

    @property
    def has_uncounted_goal(self) -> bool:
        """Whether the ball has just gone in, which the other engine leaves to its caller."""
        return bool(self.last and self.last["type"] == "goal") and _is_in_net(self.state)

    def counted(self) -> Snapshot:
        """With a goal counted and the kick-off made, if one is due."""
        if not self.has_uncounted_goal:
            return self
        state = engine.count_goal(self.state)
        return replace(self, state=state, last=None) if state.is_over else Snapshot.of(state)

    def after(self, play: Play, time: int) -> Snapshot:
        """After a legal play, with a goal left uncounted."""
        verb, origin, target = play
        state, event = engine.touch(self.state, play)
        squares = dict(self.squares)
        if verb == "move":
            squares[self.id_at(origin)] = target
        if event == "tackle":
            (squares[self.id_at(target)],) = squares_of(state.them & ~self.state.them)
        now = replace(self, state=state, squares=squares)
        if play != END:
            actor, end = (target, target) if verb == "move" else (origin, state.ball)
            now = now._noting(event, actor, origin, end, time)
        if not state.points:
            ended, sequel = engine.end_turn(state)
            if sequel == "offside":
                now = now._noting(sequel, state.ball, state.ball, ended.ball, time)
            now = replace(now, state=ended)
        return now

    def to_dict(self) -> Json:
        """The state as the other engine has it."""
        state = self.state
        pieces = [
            {
                "id": name,
                "type": PIECES[state.kind(at)],
                "side": state.owner(at),
                "pos": write_square(at),
                "hasMovedThisTurn": bool(state.moved >> at & 1),
            }
            for name, at in self.squares.items()
        ]
        holder = self.id_at(state.ball) if state.held else None
        data = {
            "pieces": pieces,
            "ball": {"pos": write_square(state.ball), "holderId": holder},
            "score": dict(zip(PLAYERS, state.score, strict=True)),
            "actionPoints": state.points,
            "maxActionPoints": state.rules.action_points,
            "turn": state.side,
            "turnNumber": state.number,
            "lastMove": self.last,
            "moveHistory": list(self.history),
            "kingMustRelease": state.must_release,
            "keeperBlockedId": state.blocked and self.id_at(state.king(state.blocked)),
        }
        return copy.deepcopy({key: value for key, value in data.items() if value is not None})

    def _noting(self, event: str, actor: int, origin: int, target: int, time: int) -> Snapshot:
        state = self.state
        common = {
            "type": event,
            "from": write_square(origin),
            "to": write_square(target),
            "at": time,
        }
        who = {"pieceType": PIECES[state.kind(actor)], "pieceSide": state.side}
        history = (*self.history, common | who | {"turnNumber": state.number})[-MAX_HISTORY:]
        return replace(self, history=history, last=common | {"playerId": self.id_at(actor)})


def write_square(at: int) -> Json:
    """A square as `{"x", "y"}`."""
    return {"x": at % WIDTH, "y": at // WIDTH}


def read_square(name: str, data: object) -> int:
    """The square of `{"x", "y"}`."""
    fields = checks.mapping(name, data)
    x = checks.whole_number(f"{name}.x", fields.get("x"), 0, 8)
    return checks.whole_number(f"{name}.y", fields.get("y"), 0, 11) * WIDTH + x


def read(given: object, options: Mapping[str, Any]) -> Snapshot:
    """A state, checked. It holds few of its rules, so those not among `options` are inferred."""
    with reading("the chess-football state"):
        data = checks.mapping("it", given)
        squares, state = _read_pitch(data)
        goals = checks.mapping("score", data.get("score"))
        white, black = (
            checks.whole_number(f"score.{side}", goals.get(side), 0, MAX_GOALS) for side in PLAYERS
        )
        kings = {name: state.owner(at) for name, at in squares.items() if state.kind(at) == "k"}
        blocked = _optional(data, "keeperBlockedId", kings)
        state = state._replace(
            points=data.get("actionPoints"),  # type: ignore[arg-type]  # Checked below.
            number=data.get("turnNumber"),  # type: ignore[arg-type]
            score=(white, black),
            must_release=_optional(data, "kingMustRelease", dict.fromkeys(PLAYERS)),
            blocked=blocked and kings[blocked],
        )
        entries = checks.instance("moveHistory", data.get("moveHistory"), list)
        if len(entries) > MAX_HISTORY:
            raise OptionError(f"moveHistory is over the limit of {MAX_HISTORY} entries")
        history = tuple(_history_entry(f"moveHistory[{n}]", e) for n, e in enumerate(entries))
        last = None if data.get("lastMove") is None else _last_move(data["lastMove"])
        snapshot = Snapshot(state, squares, history, last)
        rules = replace(_likely_rules(snapshot, data.get("maxActionPoints")), **options)
        state = notation.checked(state._replace(rules=rules))
        if snapshot.has_uncounted_goal and state.is_over:
            raise OptionError(f"it has a goal after the end of a match to {rules.goals}")
        return replace(snapshot, state=state)


def _read_pitch(data: Json) -> tuple[dict[str, int], State]:
    """The squares by id, and a state that has the pieces, the ball and the turn."""
    listed = checks.instance("pieces", data.get("pieces"), list)
    squares: dict[str, int] = {}
    letters: dict[int, str] = {}
    moved = []
    for number, each in enumerate(listed):
        with reading(f"pieces[{number}]"):
            piece = checks.mapping("a piece", each)
            name, at = _id("id", piece.get("id")), read_square("pos", piece.get("pos"))
            if name in squares or at in letters:
                raise OptionError(f"{checks.brief(name)} on {NAMES[at]} repeats an id or a square")
            squares[name], letters[at] = (
                at,
                notation.letter_of(piece.get("type"), piece.get("side")),
            )
            if checks.flag("hasMovedThisTurn", piece.get("hasMovedThisTurn", False)):
                moved.append(at)
    ball = checks.mapping("ball", data.get("ball"))
    at, holder = read_square("ball.pos", ball.get("pos")), _optional(ball, "holderId", squares)
    if holder is not None and squares[holder] != at:
        raise OptionError(f"the ball is on {NAMES[at]}, and its holder on {NAMES[squares[holder]]}")
    state = engine.arrange(letters, checks.one_of("turn", data.get("turn"), PLAYERS), at, Rules())
    return squares, state._replace(held=holder is not None, moved=mask_of(moved))


def _likely_rules(snapshot: Snapshot, action_points: Any) -> Rules:
    """The default rules, but for those that the state itself contradicts."""
    events, lead = [entry["type"] for entry in snapshot.history], max(snapshot.state.score)
    if lead and events[-1:] == ["goal"] and snapshot.last is None and _is_in_net(snapshot.state):
        goals = lead  # A finished match, as `counted` leaves it.
    else:
        goals = Rules().goals if lead < Rules().goals else MAX_GOALS
    setup = "swapped" if "white_bishop_6_4" in snapshot.squares else "classic"
    points = Rules().action_points if action_points is None else action_points
    return Rules(points, goals, "offside" in events, setup)


def _is_in_net(state: State) -> bool:
    return not state.held and state.cells[state.ball] == engine.KINGS[state.side]


def _optional(data: Json, key: str, choices: Mapping[str, object]) -> str | None:
    return None if data.get(key) is None else checks.one_of(key, data[key], choices)


def _id(name: str, value: object) -> str:
    text = checks.instance(name, value, str)
    if len(text) > MAX_ID or text.partition("_")[0] not in RIVAL:
        raise OptionError(
            f"{name} must begin white_ or black_ and have at most {MAX_ID} characters, "
            f"unlike {checks.brief(text)}"
        )
    return text


def _event(data: Json) -> Json:
    """The keys that `lastMove` and an entry of the history share."""
    ends = ("to",) if data.get("from") is None else ("from", "to")
    return {
        "type": checks.one_of("type", data.get("type"), _EVENTS),
        **{end: write_square(read_square(end, data.get(end))) for end in ends},
        "at": checks.number("at", data.get("at"), 0, MAX_TIME),
    }


def _history_entry(place: str, given: object) -> Json:
    with reading(place):
        data = checks.mapping("an entry", given)
        number = data.get("turnNumber")
        return _event(data) | {
            "pieceType": checks.one_of("pieceType", data.get("pieceType"), PIECES.values()),
            "pieceSide": checks.one_of("pieceSide", data.get("pieceSide"), PLAYERS),
            "turnNumber": checks.whole_number("turnNumber", number, 1, notation.MAX_TURN_NUMBER),
        }


def _last_move(given: object) -> Json:
    with reading("lastMove"):
        data = checks.mapping("it", given)
        return _event(data) | {"playerId": _id("playerId", data.get("playerId"))}
