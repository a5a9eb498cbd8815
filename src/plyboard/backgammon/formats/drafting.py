"""Setting up a backgammon position."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cached_property
from typing import Any, cast

from plyboard.backgammon.drawing.look import BackgammonLook
from plyboard.backgammon.drawing.picture import draw
from plyboard.backgammon.engine.dice import high_first
from plyboard.backgammon.engine.match import Match
from plyboard.backgammon.engine.sides import (
    BAR,
    OFF,
    PLAYERS,
    RESERVE,
    Side,
    Sides,
    starting_sides,
    with_rest_off,
)
from plyboard.backgammon.engine.squares import board_of, coords_of
from plyboard.backgammon.engine.state import CHANCE_PHASES, State, in_phase
from plyboard.backgammon.notation import text as position_text
from plyboard.backgammon.position import BackgammonPosition
from plyboard.backgammon.variants import Rules
from plyboard.core import Item
from plyboard.drawing import Look
from plyboard.errors import IllegalMoveError, PlyboardError
from plyboard.game.drafts import Draft, Drafter, Field, Value, key_of
from plyboard.rules.library import state_of

_FACES = ("", "1", "2", "3", "4", "5", "6")
_SEATS = range(len(PLAYERS))
_LONGEST_MATCH = 99
_XGID = re.compile(r"XGID=\S+")
# GNU Backgammon prints each ID after a label, with a part of its board between the two.
_POSITION_ID = re.compile(r"(?i:Position ID) *: *([A-Za-z0-9+/]{14})")
_MATCH_ID = re.compile(r"(?i:Match ID) *: *([A-Za-z0-9+/]{12})")


class BackgammonDrafter(Drafter[BackgammonPosition]):
    """A checker that is not on a point or the bar is borne off, so a draft lists only the rest."""

    kept_options = ("variant",)
    stacks = True

    def pieces(self) -> Sequence[Item]:
        return [Item("checker", player) for player in PLAYERS]

    def usual_options(self) -> dict[str, Any]:
        return self.options() | asdict(self.position.rules)

    def text(self) -> str:
        state = state_of(self.position)
        is_rolling = state.phase in CHANCE_PHASES
        return position_text.write(in_phase(state, "before-roll") if is_rolling else state)

    def other_texts(self) -> Mapping[str, str]:
        position = BackgammonPosition.from_text(self.text(), variant=self.position.variant)
        texts = {}
        with suppress(PlyboardError):  # Some variants have no IDs.
            texts["GNU ID"] = f"{position.position_id()}:{position.match_id()}"
        with suppress(PlyboardError):
            texts["XGID"] = position.xgid()
        return texts

    def find_text(self, pasted: str) -> str | None:
        if xgid := _XGID.search(pasted):
            return xgid[0]
        ids = _POSITION_ID.search(pasted), _MATCH_ID.search(pasted)
        return ":".join(found[1] for found in ids if found) if ids[0] else None

    def draft(self) -> Draft:
        state = state_of(self.position)
        match = state.match
        values: dict[str, Value] = {
            "cube": str(match.cube) if match.rules.cube else "",
            "cube-owner": match.owner_name or "",
            "match-length": match.rules.points,
            "crawford": match.is_crawford,
        }
        values |= {f"die {place}": str(die) for place, die in enumerate(state.dice, 1)}
        for player, side, score in zip(PLAYERS, state.sides, match.score, strict=True):
            values |= {key_of("score", player): score, key_of("reserve", player): side[RESERVE]}
        return self._with_sides(Draft({}, PLAYERS[state.seat], values), state.sides)

    @cached_property
    def squares(self) -> Sequence[str]:
        """The points come first."""
        coords = [coords_of(self.position.variant, seat) for seat in _SEATS]
        return (*coords[0][1:BAR], *(own[slot] for own in coords for slot in (BAR, OFF)))

    def fields(self, draft: Draft) -> Sequence[Field]:
        return tuple(self._fields(draft))

    def standing(self, draft: Draft) -> Mapping[str, Item]:
        stacks = board_of(self.position.variant, self._sides(draft)).items()
        return {coord: Item(stack.name, stack.owner) for coord, stack in stacks}

    def placed(self, draft: Draft, coord: str, piece: Any) -> Draft:
        seat, variant = PLAYERS.index(piece.owner), self.position.variant
        own, theirs = coords_of(variant, seat), coords_of(variant, 1 - seat)
        # Both halves of the bar are the bar, and either tray is off.
        slot = own.index(coord) if coord in own else theirs.index(coord)
        if slot == OFF:
            return draft
        if draft.pieces.get(own[slot], piece) != piece:
            raise IllegalMoveError("the other side holds that point", "held-point", target=coord)
        if not self._sides(draft)[seat][OFF]:
            message = f"all of {piece.owner}'s checkers are on the board; move one instead"
            raise IllegalMoveError(message, "no-checker-left", target=coord)
        heights = {**draft.heights, own[slot]: draft.heights.get(own[slot], 0) + 1}
        return replace(draft, pieces={**draft.pieces, own[slot]: piece}, heights=heights)

    def removed(self, draft: Draft, coord: str) -> Draft:
        left = max(draft.heights.get(coord, 0) - 1, 0)
        lower = replace(draft, heights={**draft.heights, coord: left})
        bars = [coords_of(self.position.variant, seat)[BAR] for seat in _SEATS]
        if coord in bars:  # The last checkers to leave a bar are those of the reserve.
            player = PLAYERS[bars.index(coord)]
            reserve = min(draft.count("reserve", player), left)
            lower = lower.with_values({key_of("reserve", player): reserve})
        return lower if left else super().removed(lower, coord)

    def cleared(self, draft: Draft) -> Draft:
        return Draft({}, draft.turn, draft.values)

    def fault(self, draft: Draft) -> IllegalMoveError | None:
        if 0 < len(self._dice(draft)) < self.position.variant.dice:
            return IllegalMoveError("set all of the dice, or none", "some-dice")
        if len({checker.owner for checker in draft.pieces.values()}) < len(PLAYERS):
            return IllegalMoveError("each side needs a checker on the board", "no-checkers")
        return None

    def write(self, draft: Draft) -> str:
        return position_text.write(self._state_of(draft))

    def draw(self, draft: Draft, look: Look) -> str:
        return draw(self._state_of(draft), cast(BackgammonLook, look))

    def _fields(self, draft: Draft) -> Iterator[Field]:
        variant, rules = self.position.variant, self.position.rules
        for place in range(1, variant.dice + 1):
            yield Field(f"die {place}", "", choices=_FACES)
        faces = (str(2**power) for power in range(rules.cube_limit.bit_length()))
        yield Field("cube", "", choices=("", *faces))
        yield Field("cube-owner", "", choices=("", *PLAYERS))
        yield Field("match-length", rules.points, most=max(rules.points, _LONGEST_MATCH))
        if rules.crawford:
            yield Field("crawford", False)
        yield from (Field("score", 0, player) for player in PLAYERS)
        if any(side[RESERVE] for side in starting_sides(variant) + state_of(self.position).sides):
            for seat, player in enumerate(PLAYERS):
                on_bar = draft.heights.get(coords_of(variant, seat)[BAR], 0)
                yield Field("reserve", 0, player, most=on_bar, is_open=on_bar > 0)

    def _with_sides(self, draft: Draft, sides: Sides) -> Draft:
        variant = self.position.variant
        trays = [coords_of(variant, seat)[OFF] for seat in _SEATS]
        stacks = {at: each for at, each in board_of(variant, sides).items() if at not in trays}
        pieces = {coord: Item(stack.name, stack.owner) for coord, stack in stacks.items()}
        return replace(draft, pieces=pieces, heights={at: stacks[at].data for at in stacks})

    def _sides(self, draft: Draft) -> Sides:
        white, black = (self._side(draft, seat) for seat in _SEATS)
        return white, black

    def _side(self, draft: Draft, seat: int) -> Side:
        player, variant = PLAYERS[seat], self.position.variant
        counts = {
            slot: draft.heights.get(coord, 1)
            for slot, coord in enumerate(coords_of(variant, seat))
            if slot != OFF and draft.pieces.get(coord) == Item("checker", player)
        }
        on_bar = counts.get(BAR, 0)
        reserve = min(draft.count("reserve", player), on_bar)
        return with_rest_off(counts | {BAR: on_bar - reserve, RESERVE: reserve}, variant)

    def _dice(self, draft: Draft) -> list[int]:
        faces = (draft.choice(f"die {place + 1}") for place in range(self.position.variant.dice))
        return [int(face) for face in faces if face]

    def _state_of(self, draft: Draft) -> State:
        variant = self.position.variant
        cube, owner = draft.choice("cube"), draft.choice("cube-owner")
        white, black = (draft.count("score", player) for player in PLAYERS)
        match = Match(
            variant,
            _rules_for(self.position.rules, draft.count("match-length"), has_cube=bool(cube)),
            (white, black),
            is_crawford=bool(draft.count("crawford")),
            cube=int(cube or 1),
            owner=PLAYERS.index(owner) if cube and owner else None,
        )
        seat, dice = PLAYERS.index(draft.turn), self._dice(draft)
        if len(dice) < variant.dice:
            return State(match, self._sides(draft), seat, "before-roll", (), 0)
        return State(match, self._sides(draft), seat, "playing", high_first(dice), 0)


def _rules_for(rules: Rules, points: int, *, has_cube: bool) -> Rules:
    """The rules for a match of another length. Some of them are for money play alone."""
    if points or not has_cube:
        return replace(rules, points=points, cube=has_cube, jacoby=False, beaver=False)
    return replace(rules, points=points, cube=has_cube)
