"""`Rulebook`: a variant's definition in the engine's terms of squares, seats and men."""

from dataclasses import replace
from typing import NamedTuple

from plyboard.core import Item
from plyboard.core.tables import Table
from plyboard.errors import OptionError
from plyboard.fairy_chess.engine.layout import HOLE, NORTH, SIDES, SOUTH, Layout
from plyboard.fairy_chess.engine.men import NOBODY, WAS_PAWN, Man
from plyboard.fairy_chess.engine.placement import Placement
from plyboard.fairy_chess.variants.betza import Leg
from plyboard.fairy_chess.variants.definition import COLOURS, Definition, is_compact, start_field
from plyboard.fairy_chess.variants.families import SHOGI, family_of
from plyboard.fairy_chess.variants.pieces import is_promoted

_SIDE_OF_COLOUR = dict(zip(COLOURS, SIDES, strict=True))


class ExtraRules(NamedTuple):
    """The rules that a definition cannot state, since only four-player chess has them."""

    teams: bool = False
    """Whether opposite players are partners."""
    dead_pieces_stay: bool = False
    """Whether the pieces of a player who is out stay on the board."""
    en_passant_lasts: bool = False
    """Whether each rival gets a chance at en passant, and not just the next player."""
    default_promotion: str | None = None
    """The letter to promote to where a move's text names none."""


class Rulebook:
    """Everything about a variant that no move changes.

    A player's seat is their place in the order of turns, and each list here is by seat.
    """

    def __init__(self, variant: Definition, extra: ExtraRules) -> None:
        self.variant = variant
        self.layout = Layout(variant.files, variant.ranks, tuple(variant.holes))
        if family_of(variant) == SHOGI:
            self.layout.add_shogi_names()
        self.rules = frozenset(variant.rules)
        self.en_passant_lasts = extra.en_passant_lasts
        self.default_promotion = extra.default_promotion
        self.has_check = variant.goal == "checkmate"
        self.has_explosions = "explosions" in self.rules
        self.goal_squares = frozenset(map(self.layout.square, variant.goal_squares))
        if blocked := self.goal_squares & self.layout.holes:
            raise OptionError(f"the goal square {self.layout.names[min(blocked)]} is a hole")
        self.is_compact = is_compact(variant)
        self.has_promoted_forms = any(map(is_promoted, variant.pieces))

        self.players = tuple(variant.players)
        self.seats = range(len(self.players))
        self.is_multiplayer = len(self.players) > 2
        if "white" in self.players:
            self.sides = [SOUTH, NORTH]  # Whoever moves first sits south.
        else:
            self.sides = [_SIDE_OF_COLOUR[player] for player in self.players]
        self._promotion_zones = Table(self._promotion_zone)  # By side.
        self.rivals = [self._rivals_of(seat, extra.teams) for seat in self.seats]

        # All the men by their codes, and then the living and the dead by seat and letter.
        self.men: dict[str, Man] = {}
        self.armies = [self._add_army(seat) for seat in self.seats]
        with_dead = (*self.seats, NOBODY) if extra.dead_pieces_stay else ()
        self.dead_armies = {seat: self._add_dead_army(seat) for seat in with_dead}

        # The codes of a player's men, of those that they may capture, of their royal ones, and of
        # everyone's that are not royal.
        self.own = [frozenset(man.code for man in army.values()) for army in self.armies]
        dead = frozenset(code for code, man in self.men.items() if man.is_dead)
        self.capturable = [
            dead.union(*(self.own[rival] for rival in rivals)) for rivals in self.rivals
        ]
        self.royals = [
            "".join(man.code for man in army.values() if man.piece.royal) for army in self.armies
        ]
        self.commoners = frozenset(code for code, man in self.men.items() if not man.piece.royal)

        self.placement = Placement(self.layout, self.men.values(), is_compact=self.is_compact)
        start_board, _ = self.board_and_hands(start_field(variant))
        self.start = self.placement.read(start_board)

        self.is_kingless = [self._plays_without_royals(seat) for seat in self.seats]
        # Whether a player's last royal piece, or the last piece of a kingless one, can be taken.
        self.may_lose_all = not self.has_check or self.has_explosions or any(self.is_kingless)
        has_own_goal = self.may_lose_all or bool(self.goal_squares or variant.checks)
        self.may_end_suddenly = has_own_goal or "bare-king" in self.rules
        # Lichess marks every deciding move with `#`. Where royal pieces are just captured, none is.
        self.marks_every_win = has_own_goal and variant.goal != "capture"
        self.bans_safe_moves = not self.rules.isdisjoint(("compulsory-capture", "no-checks"))

    def board_and_hands(self, field: str) -> tuple[str, str]:
        """A FEN's first field in two. Hands are in brackets, or on lichess in one more rank."""
        board, bracket, held = field.partition("[")
        if self.variant.drops and not bracket and board.count("/") == self.layout.ranks:
            board, _, held = board.rpartition("/")
            return board, f"[{held}]"
        return board, bracket + held

    def may_lack_royals(self, seat: int) -> bool:
        """Whether a player is in the game with no royal piece, as in Horde or a mating problem."""
        is_problem = "optional-king" in self.rules and not self.may_lose_all
        return self.is_kingless[seat] or is_problem

    def allows_en_passant(self, side: int, start: int) -> bool:
        """Whether a pawn that steps twice from a square may be taken as it passes."""
        return not self.variant.double_step_ranks or self.layout.ranks_behind(side, start) > 0

    def may_use(self, man: Man, leg: Leg, square: int) -> bool:
        """Whether a leg is open to a man on a square."""
        if leg.initial and self.start[square] != man.code:
            return False
        if leg.far:
            layout = self.layout
            return layout.ranks_ahead(man.side, square) < layout.ranks_behind(man.side, square)
        return True

    def promotions(self, man: Man) -> list[Man]:
        """What a man may become."""
        if man.letter != "P" and not self.has_promoted_forms:
            return []
        letters = ["+" + man.letter]
        if man.letter == "P":
            letters = [*(self.variant.promotion or ()), *letters]
        army = self.armies[man.seat]
        return [army.get(each + WAS_PAWN, army[each]) for each in letters if each in army]

    def in_promotion_zone(self, man: Man, square: int) -> bool:
        """Whether a square is among the far ranks on which a man promotes."""
        return square in self._promotion_zones[man.side]

    def _promotion_zone(self, side: int) -> frozenset[int]:
        layout, depth = self.layout, self.variant.promotion_ranks
        return frozenset(at for at in range(layout.size) if layout.ranks_ahead(side, at) < depth)

    def _rivals_of(self, seat: int, teams: bool) -> tuple[int, ...]:
        if teams:
            return tuple(other for other in self.seats if other % 2 != seat % 2)
        return tuple(other for other in self.seats if other != seat)

    def _plays_without_royals(self, seat: int) -> bool:
        royals = self.royals[seat]
        may_have_none = not royals or "optional-king" in self.rules
        return may_have_none and not any(code in self.start for code in royals)

    def _add_army(self, seat: int) -> dict[str, Man]:
        player, side = self.players[seat], self.sides[seat]
        army = {}
        for letter, piece in self.variant.pieces.items():
            legs = self.variant.legs(letter)
            if self.has_explosions and piece.royal and self.has_check:  # It would blow itself up.
                legs = tuple(leg._replace(captures=False) for leg in legs if leg.moves)
            man = Man(
                code=self._new_code(),
                letter=letter,
                symbol=self._symbol(player, letter),
                piece=piece,
                # Promoted kinds may share a name, so their items tell them apart.
                item=Item(piece.name, player, data=letter if is_promoted(letter) else None),
                seat=seat,
                side=side,
                legs=legs,
                zone=self._zone(side, piece.zone) if piece.zone else None,
                is_pawn=letter == "P" and any(leg.moves and not leg.captures for leg in legs),
            )
            army[letter] = self.men[man.code] = man
        if "promoted-pieces-revert" in self.rules and "P" in army:
            for letter in self.variant.promotion or ():
                man = self._former_pawn(army[letter])
                army[letter + WAS_PAWN] = self.men[man.code] = man
        return army

    def _former_pawn(self, man: Man) -> Man:
        item = Item(man.item.name, man.item.owner, data="promoted")
        symbol = man.symbol + WAS_PAWN
        return replace(man, code=self._new_code(), symbol=symbol, item=item, was_pawn=True)

    def _add_dead_army(self, seat: int) -> dict[str, Man]:
        player = None if seat == NOBODY else self.players[seat]
        prefix = "d" if player is None else "d" + player[0]
        army = {}
        for letter, piece in self.variant.pieces.items():
            item = Item(piece.name, player, data="dead")
            man = Man(self._new_code(), letter, prefix + letter, piece, item, seat, is_dead=True)
            army[letter] = self.men[man.code] = man
        return army

    def _new_code(self) -> str:
        return chr(ord(HOLE) + 1 + len(self.men))

    def _symbol(self, player: str, letter: str) -> str:
        if not self.is_compact:
            return player[0] + letter
        return letter if player == "white" else letter.lower()

    def _zone(self, side: int, corners: str) -> frozenset[int]:
        """The squares of a rectangle such as `d1-f3`, as the player on a side sees the board."""
        layout = self.layout
        ends = [layout.seen_from(SOUTH, layout.square(corner)) for corner in corners.split("-")]
        left, right = sorted(file for file, _ in ends)
        near, far = sorted(rank for _, rank in ends)

        def is_inside(square: int) -> bool:
            file, rank = layout.seen_from(side, square)
            return left <= file <= right and near <= rank <= far

        return frozenset(filter(is_inside, range(layout.size)))
