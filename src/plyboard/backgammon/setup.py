"""From any of a position's texts to the position, refusing what cannot be."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from plyboard.backgammon import ids, text
from plyboard.backgammon.match import Match
from plyboard.backgammon.position import BackgammonPosition
from plyboard.backgammon.sides import OFF, PLAYERS, facing, starting_sides
from plyboard.backgammon.text import Setup
from plyboard.backgammon.variants import Variant, checked_rules
from plyboard.core import checks
from plyboard.errors import ParseError

MAX_POSITION_TEXT = 1000
"""The most characters that the text of a position may have."""


def first_position(variant: Variant, rules: Mapping[str, Any]) -> BackgammonPosition:
    """A match before its first opening throw."""
    match = Match(variant, checked_rules(variant, rules))
    return BackgammonPosition(match, starting_sides(variant), 0, "opening", (), 0)


def read_position(given: str, variant: Variant, rules: Mapping[str, Any]) -> BackgammonPosition:
    """The position of position text or of an ID, with `rules` in place of those that it gives."""
    if len(checks.instance("a position's text", given, str)) > MAX_POSITION_TEXT:
        raise ParseError(f"the position is over the limit of {MAX_POSITION_TEXT:,} characters")
    given = given.lstrip("\ufeff").strip()
    if given.startswith("XGID=") or ("=" not in given and given.count(":") > 1):
        setup = ids.read_xgid(given, variant)
    else:
        setup = text.read(given, variant) if "=" in given else ids.read_gnu(given, variant)
    match = Match(
        variant,
        checked_rules(variant, {**setup.rules, **rules}),
        setup.score,
        setup.is_crawford,
        setup.cube,
        setup.owner,
        setup.ending,
    )
    if fault := next(_faults(setup, match), None):
        raise ParseError(f"impossible position: {fault}")
    done = [seat for seat, side in enumerate(setup.sides) if side[OFF] == variant.checkers]
    if done and not match.ending:
        winner = done[0] if variant.goal == "first-off" else 1 - done[0]
        match, setup.phase, setup.dice = replace(match, ending=(winner, "bear-off")), "over", ()
    dice = tuple(sorted(setup.dice, reverse=True))
    return BackgammonPosition(match, setup.sides, setup.seat, setup.phase, dice, setup.turns)


def _faults(setup: Setup, match: Match) -> Iterator[str]:
    variant, rules, phase, (white, black) = match.variant, match.rules, setup.phase, setup.sides
    for player, side in zip(PLAYERS, setup.sides, strict=True):
        if sum(side) != variant.checkers:
            yield f"{player} has {sum(side)} checkers, and the variant has {variant.checkers}"
    for point, count in enumerate(facing(variant, black)):
        if count and white[point]:
            yield f"both sides have checkers on White's point {point}"
    if white[OFF] == black[OFF] == variant.checkers:
        yield "both sides have borne off all their checkers"
    if len(setup.dice) != (due := variant.dice * (phase == "playing")):
        yield f"the phase {phase} takes {due} dice, not {len(setup.dice)}"
    if (phase == "over") != bool(match.ending):
        yield "the phase over and an ending go together"
    if 0 < rules.points <= max(match.score) and not match.ending:
        yield f"a score of {max(match.score)} has already won a match to {rules.points}"
    if match.cube.bit_count() != 1 or match.cube > rules.cube_limit:
        yield f"the cube shows {match.cube}, not a power of two up to {rules.cube_limit}"
    if not rules.cube and (match.cube > 1 or match.owner is not None):
        yield "the cube is turned or owned, but the rules have no cube"
    is_due = rules.crawford and (rules.points - 1 in match.score or match.ending)
    if match.is_crawford and not (is_due and match.cube == 1):
        yield "a Crawford game needs its rule, a side one point from the match, and the cube at 1"
    if phase == "double-offered" and (ban := match.why_no_double(setup.seat)):
        yield f"a double is offered, but {ban}"
    if phase == "beaver-offered" and not (
        rules.beaver and match.owner == 1 - setup.seat and 1 < match.cube < rules.cube_limit
    ):
        yield "a beaver needs its rule, and a doubled cube that the other side owns and may turn"
