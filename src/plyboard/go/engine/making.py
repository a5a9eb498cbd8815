"""The state after a move: captures, suicide, simple ko, passes and the scoring phase."""

from __future__ import annotations

from plyboard.go.engine.editing import with_turn
from plyboard.go.engine.groups import group_without_liberty
from plyboard.go.engine.move import ACCEPT, PASS, RESUME, GoMove
from plyboard.go.engine.state import ALL_BITS, Captures, ScoringPhase, State, is_over
from plyboard.go.variants import BLACK, OPPONENT, PLAYERS, WHITE

_blank = object.__new__


def make(state: State, move: GoMove) -> State | None:
    """The state after a move of this board, or `None` if the rules forbid the move.

    Every replay runs through here, and most stones take nothing off the board. So a group is
    followed only from a stone that has no empty neighbour, and the next state is filled in without
    the call of `State.__init__`. Once the moves have been listed, the stones in atari are known,
    and they show what most stones do without any group being followed.
    """
    bit = move.bit
    if not bit or state.scoring:
        return _make_without_stone(state, move)
    layout, them, neighbours = state.layout, state.them, move.neighbours
    us = state.us | bit
    if us == state.us or bit & them:  # The point is occupied.
        return None
    enemies = neighbours & them
    unchecked = state.unchecked
    if not unchecked and enemies != neighbours and not neighbours & state.in_atari:
        # The stone takes nothing, and has a liberty of its own or through a friend.
        unchecked = bit | enemies
    elif not unchecked and enemies & state.in_atari:
        return None if move is state.ko else _place_stone(state, move)
    else:
        if unchecked != ALL_BITS:
            unchecked |= move.vicinity
        stones = us | them if enemies else us  # With no enemy adjacent, theirs do not matter.
        while enemies:
            enemy = layout.last_point[enemies.bit_length()]
            if enemy.neighbours & stones == enemy.neighbours:
                empty = layout.everywhere ^ stones
                if group_without_liberty(enemy, them, empty, layout.width):
                    return None if move is state.ko else _place_stone(state, move)
            if enemies == enemy.bit:  # Mostly there is just one, and this spares an operation.
                break
            enemies ^= enemy.bit
        if neighbours & stones == neighbours:
            empty = layout.everywhere ^ us ^ them
            if lost := group_without_liberty(move, us, empty, layout.width):
                # No rules allow the suicide of a single stone.
                return _place_stone(state, move) if state.rules.suicide and lost != bit else None
    after = _blank(State)
    after.layout = layout
    after.rules = state.rules
    after.turn = WHITE if state.turn == BLACK else BLACK
    after.us = them
    after.them = us
    after.ko = None
    after.passes = 0
    after.captures = state.captures
    after.scoring = None
    after.our_losses = state.their_losses
    after.their_losses = state.our_losses
    after.unchecked = unchecked
    after.in_atari = state.in_atari
    return after


def force(state: State, player: str, move: GoMove) -> State:
    """The state after a player's stone or pass, whatever the rules say of it.

    A forced pass neither begins nor ends the scoring phase.
    """
    if move is not PASS:
        return _place_stone(with_turn(state, player), move)
    if state.scoring:
        return state
    return _hand_over(with_turn(state, player), scoring=None)


def _place_stone(state: State, move: GoMove) -> State:
    """The state after a stone, legal or not, and after the removal of groups without a liberty."""
    layout, bit, neighbours = state.layout, move.bit, move.neighbours
    replaced = state.them & bit  # Only a forced stone lands on another.
    us, them = state.us | bit, state.them ^ replaced
    empty = layout.everywhere ^ us ^ them
    enemies = unchecked = neighbours & them
    captured = 0
    while unchecked:
        enemy = layout.last_point[unchecked.bit_length()]
        unchecked ^= enemy.bit
        if not enemy.neighbours & empty:
            captured |= group_without_liberty(enemy, them, empty, layout.width)
    lost = 0 if captured else group_without_liberty(move, us, empty, layout.width)

    after = State(layout, state.rules, OPPONENT[state.turn], them ^ captured, us ^ lost)
    after.captures = _with_captured(state, captured, lost)
    after.our_losses = state.their_losses | captured | replaced
    after.their_losses = state.our_losses | lost
    removed = captured | lost
    after.unchecked = state.unchecked | move.vicinity | removed
    after.in_atari = state.in_atari
    # The groups beside the removed stones gain liberties, which matters only to those in atari.
    if after.in_atari:
        after.unchecked |= layout.around(removed) & after.in_atari
    if captured.bit_count() == 1 and enemies == neighbours:
        after.ko = layout.last_point[captured.bit_length()]
    return after


def _with_captured(state: State, captured: int, lost: int) -> Captures:
    """The counts once the mover has taken some stones and lost some by suicide."""
    by_black, by_white = state.captures
    if state.turn == BLACK:
        return Captures(by_black + captured.bit_count(), by_white + lost.bit_count())
    return Captures(by_black + lost.bit_count(), by_white + captured.bit_count())


def _make_without_stone(state: State, move: GoMove) -> State | None:
    """`make` for a pass, and for any move in the scoring phase."""
    scoring = state.scoring
    if scoring is None:
        return _pass(state) if move is PASS else None
    if is_over(state):
        return None
    if move is RESUME:
        return with_turn(state, scoring.resumer)
    if move is ACCEPT:
        return _hand_over(state, scoring._replace(acceptances=scoring.acceptances + 1))
    return None


def _pass(state: State) -> State:
    """The second pass in a row starts the scoring phase, or ends a game that has none."""
    if not state.passes:
        return _hand_over(state, scoring=None)
    acceptances = 0 if state.rules.rule_set.marks_dead else len(PLAYERS)
    return _hand_over(state, ScoringPhase(OPPONENT[state.turn], acceptances=acceptances))


def _hand_over(state: State, scoring: ScoringPhase | None) -> State:
    """The same stones with the other side to move: after one pass, or in a scoring phase."""
    after = State(
        state.layout,
        state.rules,
        OPPONENT[state.turn],
        us=state.them,
        them=state.us,
        passes=2 if scoring else 1,
        captures=state.captures,
        scoring=scoring,
        our_losses=state.their_losses,
        their_losses=state.our_losses,
    )
    after.unchecked = state.unchecked
    after.in_atari = state.in_atari
    return after
