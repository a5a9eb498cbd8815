"""`GoPosition`: captures, suicide, simple ko, passes and the scoring phase."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Final, Unpack, final

from plyboard.core import FrozenBoard, Item, checks
from plyboard.core.base_board import BaseBoard
from plyboard.core.text import board_text
from plyboard.errors import IllegalMoveError, OptionError
from plyboard.go import actions, notation, scoring
from plyboard.go.layout import LETTERS, Layout, layout
from plyboard.go.move import ACCEPT, PASS, RESUME, GoDetails, GoMove
from plyboard.go.moves import playable, smothered
from plyboard.go.scoring import GoScore, Review
from plyboard.go.variants import BLACK, PLAYERS, WHITE, Rules, opponent, read_rules
from plyboard.rules import Action, Status
from plyboard.rules.hooks import PositionHooks
from plyboard.rules.refusals import not_a_move
from plyboard.rules.status import PLAYING

if TYPE_CHECKING:
    from plyboard.go.drawing import GoLook

_STONES = {player: Item("stone", player) for player in PLAYERS}
_FIELDS = ("layout", "rules", "turn", "us", "them", "ko", "passes", "taken", "review")


@dataclass(frozen=True)
class GoGroup:
    """Stones of one colour that are joined along lines, and their liberties, as coords."""

    owner: str
    stones: tuple[str, ...]
    liberties: tuple[str, ...]


@final
class GoPosition(PositionHooks[GoMove]):
    """A Go position. Make one with `from_text` or `from_board`.

    >>> position = GoPosition.from_text("wb1/3/3 b")
    >>> position.describe(position.parse_move("A2")).captured
    ('0|0',)
    """

    __slots__ = (
        "_atari", "_ko", "_layout", "_lifted", "_passes", "_review", "_rules", "_taken", "_them",
        "_us", "turn",
    )  # fmt: skip
    players = PLAYERS

    def __init__(
        self,
        layout: Layout,
        rules: Rules,
        turn: str,
        us: int,
        them: int,
        ko: GoMove | None,
        passes: int,
        taken: tuple[int, int],
        review: Review | None,
        lifted: int,
        atari: tuple[int, int, int] = (0, 0, 0),
        /,
    ) -> None:
        self._layout: Final = layout
        self._rules: Final = rules
        self.turn: Final = turn
        self._us: Final = us
        self._them: Final = them
        self._ko: Final = ko
        self._passes: Final = passes
        self._taken: Final = taken  # By Black and by White.
        self._review: Final = review
        # The last two only save time, and are not compared.
        self._lifted: Final = lifted  # The points that have ever lost a stone.
        self._atari = atari  # See `moves.in_atari`.

    @classmethod
    def from_text(
        cls,
        text: str,
        *,
        rules: str = "area",
        komi: float | None = None,
        suicide: bool | None = None,
        compensation: float = 0,
    ) -> GoPosition:
        """The position of a text such as `3/1b1/3 w`. The options are those of `GoGame`."""
        return notation.parse(cls, text, read_rules(rules, komi, suicide, compensation))

    @classmethod
    def from_board(
        cls,
        board: BaseBoard[Any],
        *,
        turn: str = BLACK,
        rules: str = "area",
        komi: float | None = None,
        suicide: bool | None = None,
        compensation: float = 0,
    ) -> GoPosition:
        """The position of a square board of `stone` items, owned by `black` and `white`."""
        checks.instance("board", board, BaseBoard)
        if board.rows != board.cols or board.holes:
            raise OptionError(f"a Go board is square and has no holes, unlike {board!r}")
        for coord, item in board.items():
            if not (isinstance(item, Item) and item.name == "stone" and item.owner in PLAYERS):
                raise OptionError(f"{coord} holds {checks.brief(item)}, not a black or white stone")
        shape = layout(board.rows)
        black, white = actions.arranged(shape, {at: item.owner for at, item in board.items()})
        terms = read_rules(rules, komi, suicide, compensation)
        return cls._of(shape, terms, checks.one_of("turn", turn, PLAYERS), black, white)

    def to_text(self) -> str:
        """The stones, turn, ko point, captures and phase. The rules are not in it."""
        return notation.write(self)

    def to_board(self) -> FrozenBoard[Item]:
        """The stones, named `stone` and owned by `black` or `white`."""
        coords = self._layout.coords
        items = {at: _STONES[player] for player in PLAYERS for at in coords(self._stones(player))}
        return FrozenBoard(self.size, self.size, items=items)

    def legal_moves(self) -> Sequence[GoMove]:
        """The stones row by row and then `pass`; while scoring, `accept` and `resume`."""
        if self._review:
            return () if self._review.accepted == 2 else (ACCEPT, RESUME)
        return self._layout.listed_for(self.turn, playable(self))

    def after(self, move: GoMove) -> GoPosition:
        return self._step(move)[1]

    def status(self) -> Status:
        if self._review is None:
            return PLAYING
        score = self.score()
        totals = score.black, score.white
        if self._review.accepted < 2:
            return Status("scoring", scores=totals)
        if score.winner:
            return Status("won", (score.winner,), "score", totals)
        return Status("draw", (), "score", totals)

    def parse_move(self, text: str) -> GoMove:
        """The legal move of a vertex, a coord, `pass`, `accept`, `resume`, or SGF's `B[pd]`."""
        return self._step(checks.instance("a move's text", text, str))[0]

    def coords(self, move: GoMove) -> tuple[str, ...]:
        if type(move) is not GoMove:
            raise not_a_move(move, GoMove)
        return (move.target,) if move.target else ()

    def from_square(self, square: str) -> str:
        return str(self._layout.point(square).target)

    def to_square(self, coord: str) -> str:
        return str(self._layout.point(coord))

    def describe(self, move: GoMove | str) -> GoDetails:
        """What a legal move, or its text, would capture."""
        own, after = self._step(move)
        left, coords = after._us | after._them, self._layout.coords
        captured, lost = coords(self._them & ~left), coords((self._us | own._bit) & ~left)
        return GoDetails(self.turn, "stone" if own._bit else str(own), own.target, captured, lost)

    def why_illegal(self, move: GoMove) -> IllegalMoveError | None:
        try:
            self._step(move)
        except IllegalMoveError as error:
            return error
        return None

    def actions(self, player: str) -> Sequence[Action]:
        """Resigning, and while scoring the toggles."""
        return (*super().actions(player), *actions.toggles(self, player))

    def after_action(self, action: Action) -> GoPosition | None:
        return actions.carry_out(self, action)

    @property
    def key(self) -> Hashable:
        return self.turn, self._us, self._them

    def state(self) -> Mapping[str, Any]:
        return {
            "size": self.size,
            "rules": self._rules.name,
            "komi": self._rules.komi,
            "captures": self.captures,
            "ko": self.ko_point,
            "passes": self._passes,
            "accepted": self._review.accepted if self._review else 0,
            "score": self.score() if self._review else None,
        }

    def svg(self, **look: Unpack[GoLook]) -> str:
        """A picture. Beside the options of `Look` it takes `numbers` and `territory`."""
        from plyboard.go.drawing import draw

        return draw(self, look)

    @property
    def size(self) -> int:
        """The number of lines each way."""
        return self._layout.size

    @property
    def captures(self) -> Mapping[str, int]:
        """How many stones each player has taken in play."""
        return dict(zip(PLAYERS, self._taken, strict=True))

    @property
    def ko_point(self) -> str | None:
        """The coord on which the mover may not retake a ko."""
        return self._ko.target if self._ko else None

    @property
    def dead_stones(self) -> tuple[str, ...]:
        """The coords of the stones that are marked dead."""
        return self._layout.coords(self._dead())

    def group_at(self, point: str) -> GoGroup | None:
        """The group on a point, given as a coord or a vertex, or `None` if that is empty."""
        stones = self._groups_on(self._layout.point(point)._bit)
        return self._group(stones) if stones else None

    def groups(self) -> list[GoGroup]:
        """Black's groups and then White's."""
        regions = self._layout.regions
        return [self._group(stones) for who in PLAYERS for stones in regions(self._stones(who))]

    def score(self, dead: Iterable[str] | None = None) -> GoScore:
        """The score as the board stands, less the marked stones or else the groups of `dead`."""
        if dead is None:
            return scoring.count(self, self._dead())
        return scoring.count(self, self._groups_on(self._layout.gather("dead", dead)))

    def with_turn(self, player: str) -> GoPosition:
        """The same stones in play with a player to move, and no ko."""
        turn = checks.one_of("player", player, PLAYERS)
        return self._rearranged(turn, self._stones(BLACK), self._stones(WHITE))

    def __eq__(self, other: object) -> bool:
        return type(other) is GoPosition and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash((self.turn, self._us, self._them))

    def __reduce__(self) -> tuple[Any, ...]:
        return GoPosition, (*self._fields(), self._lifted)

    def __str__(self) -> str:
        board = self.to_board()
        letters = {at: "X" if item.owner == BLACK else "O" for at, item in board.items()}
        letters |= {at: letters[at].lower() for at in self.dead_stones}
        return board_text(
            FrozenBoard(self.size, self.size, items=letters),
            str,
            files=LETTERS[: self.size],
            ranks=[str(rank) for rank in range(self.size, 0, -1)],
        )

    def __repr__(self) -> str:
        name, *terms = self._rules
        usual = read_rules(name, None, None, 0)
        options = zip(Rules._fields[1:], terms, usual[1:], strict=True)
        changed = "".join(f", {key}={value}" for key, value, default in options if value != default)
        return f"GoPosition.from_text({self.to_text()!r}, rules={name!r}{changed})"

    def _features(self) -> Mapping[str, Any]:
        return {
            "captures": self.captures,
            "ko": [self.ko_point] if self._ko else [],
            "passes": self._passes,
            "scoring": self._review is not None,
            "accepted": self._review.accepted if self._review else 0,
        }

    def _step(self, given: object) -> tuple[GoMove, GoPosition]:
        # Every replay and playout runs through here, so the usual stone makes no further call.
        board = self._layout
        try:
            move = board.moves[given]
        except (KeyError, TypeError):
            move = self._read(given)
        bit, near, them = move._bit, move._near, self._them
        if not bit or self._review:
            return move, self._without_stone(move)
        us = self._us | bit
        if us == self._us or bit & them:
            raise IllegalMoveError(f"{move} is occupied", "occupied")
        if near & them:
            stones = us | them
            if near & stones == near:
                return move, self._fight(move)
            for side in move._sides:
                if (
                    side._bit & them
                    and side._near & stones == side._near
                    and smothered(side._bit, them, board.everywhere ^ stones, board.width)
                ):
                    return move, self._fight(move)
        elif near & us == near:
            return move, self._fight(move)
        return move, GoPosition(
            board, self._rules, WHITE if self.turn == BLACK else BLACK, them, us,
            None, 0, self._taken, None, self._lifted, self._atari,
        )  # fmt: skip

    def _fight(self, move: GoMove, *, forced: bool = False) -> GoPosition:
        """The position after a stone that may capture, or lack liberties. `forced` breaks rules."""
        board, bit, near = self._layout, move._bit, move._near
        us, them = self._us | bit, self._them ^ self._them & bit
        empty, captured = board.everywhere ^ us ^ them, 0
        for side in move._sides:
            if side._bit & them and not side._near & empty:
                captured |= smothered(side._bit, them, empty, board.width)
        lost = 0 if captured else smothered(bit, us, empty, board.width)
        if not forced:
            if lost and (lost == bit or not self._rules.suicide):
                raise IllegalMoveError(f"{move} is suicide: it would have no liberty", "suicide")
            if move is self._ko:
                raise IllegalMoveError(f"{move} retakes the ko; play elsewhere first", "ko")
        won, given_up = captured.bit_count(), lost.bit_count()
        ko = board.points[captured.bit_length() - 1] if won == 1 and near & them == near else None
        by_black, by_white = self._taken
        if self.turn == BLACK:
            turn, taken = WHITE, (by_black + won, by_white + given_up)
        else:
            turn, taken = BLACK, (by_black + given_up, by_white + won)
        lifted = self._lifted | captured | lost | self._them & bit
        return GoPosition(
            board, self._rules, turn, them ^ captured, us ^ lost,
            ko, 0, taken, None, lifted, self._atari,
        )  # fmt: skip

    def _without_stone(self, move: GoMove) -> GoPosition:
        """The position after a pass, or after a move of the scoring phase."""
        review, other = self._review, opponent(self.turn)
        if review is None:
            if move is not PASS:
                raise IllegalMoveError(f"{move} needs two passes first", "not-scoring")
            if self._passes:
                review = Review(other, accepted=0 if self._rules.base.marks_dead else 2)
        elif review.accepted == 2:
            raise IllegalMoveError("the game is over", "game-over")
        elif move is RESUME:
            return self.with_turn(review.resumer)
        elif move is ACCEPT:
            review = review._replace(accepted=review.accepted + 1)
        else:
            raise IllegalMoveError("the game is being scored; accept or resume", "scoring")
        passes = 2 if review else 1
        return self._with(
            turn=other, us=self._them, them=self._us, ko=None, passes=passes, review=review
        )

    def _read(self, given: object) -> GoMove:
        if self._review and self._review.accepted == 2:
            raise IllegalMoveError("the game is over", "game-over")
        if isinstance(given, str):
            return notation.read_move(self, given)
        if type(given) is GoMove:
            raise IllegalMoveError(f"{given} is a move on a board of another size", "off-board")
        return self._resolve(given)

    def _move_at(self, squares: Sequence[str], promotion: object) -> GoMove:
        if len(squares) != 1 or not isinstance(squares[0], str):
            raise IllegalMoveError(
                f"a move is one point, not {checks.brief(squares)}", "unreadable"
            )
        return notation.read_move(self, squares[0])

    @classmethod
    def _of(cls, board: Layout, rules: Rules, turn: str, black: int, white: int) -> GoPosition:
        us, them = (black, white) if turn == BLACK else (white, black)
        return cls(board, rules, turn, us, them, None, 0, (0, 0), None, 0)

    def _rearranged(self, turn: str, black: int, white: int) -> GoPosition:
        """A position in play with these stones, which keeps the captures."""
        lifted = self._lifted | self._stones(BLACK) & ~black | self._stones(WHITE) & ~white
        us, them = (black, white) if turn == BLACK else (white, black)
        return GoPosition(
            self._layout, self._rules, turn, us, them, None, 0, self._taken, None, lifted
        )

    def _with(self, **changes: Any) -> GoPosition:
        values: list[Any] = [*map(changes.get, _FIELDS, self._fields()), self._lifted, self._atari]
        return GoPosition(*values)

    def _fields(self) -> tuple[Any, ...]:
        return (
            self._layout, self._rules, self.turn, self._us, self._them,
            self._ko, self._passes, self._taken, self._review,
        )  # fmt: skip

    def _stones(self, player: str) -> int:
        return self._us if player == self.turn else self._them

    def _dead(self) -> int:
        return self._review.dead if self._review else 0

    def _groups_on(self, points: int) -> int:
        """The stones of every group that has one of these points."""
        flood = self._layout.flood
        return flood(points & self._us, self._us) | flood(points & self._them, self._them)

    def _group(self, stones: int) -> GoGroup:
        board = self._layout
        liberties = board.around(stones) & ~(self._us | self._them)
        owner = BLACK if stones & self._stones(BLACK) else WHITE
        return GoGroup(owner, board.coords(stones), board.coords(liberties))
