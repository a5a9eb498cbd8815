"""The marks of the scoring phase, which SGF holds as each side's territory."""

from __future__ import annotations

from dataclasses import replace

from plyboard.errors import ParseError
from plyboard.go.engine.groups import groups_on
from plyboard.go.engine.scoring import territories
from plyboard.go.engine.state import State, dead_stones, empty_points, occupied_points, stones_of
from plyboard.go.formats.sgf_points import read_points, write_points
from plyboard.go.formats.sgf_syntax import Properties
from plyboard.go.game.game import GoGame
from plyboard.go.variants import BLACK, WHITE
from plyboard.records import Node
from plyboard.rules.library import state_of

MAX_SEKI_EYES = 20
"""The most eyes that one SGF node may put in seki, if the game marks territory more than once."""

# Private properties, for marks that the territory does not show, such as a dead stone that leaves
# a neutral point behind.
_OWN_DEAD, _OWN_SEKI = "XDEAD", "XSEKI"
NAMES = ("TB", "TW", _OWN_DEAD, _OWN_SEKI)


def has_marks(node: Node) -> bool:
    """Whether a node says anything of territory."""
    return not node.properties.keys().isdisjoint(NAMES)


def mark(game: GoGame, node: Node) -> None:
    """Give a game that is being scored the marks of a node, in place of those that it has."""
    state = state_of(game.position)
    layout = state.layout
    dead, seki = _read_marks(state, node.properties)
    empty = empty_points(state)
    seki_before = state.scoring.seki if state.scoring else 0
    changing = layout.flood(seki ^ seki_before, empty | dead)
    eyes = [eye for eye in layout.regions(changing) if bool(eye & seki) != bool(eye & seki_before)]
    # Each eye costs a ply and no bytes, so a short file could otherwise ask for millions.
    if len(eyes) > MAX_SEKI_EYES and _is_one_of_several(node):
        raise ParseError(
            f"TB and TW leave {len(eyes)} eyes in seki, which is over the limit of "
            f"{MAX_SEKI_EYES} for a game that marks territory more than once"
        )
    if dead != dead_stones(state):
        game.mark_dead(layout.coords(dead))
    for eye in eyes:
        game.toggle_seki(layout.coords(eye & empty)[0])


def write_marks(state: State) -> Properties:
    """The properties that give the marks of a state back. In play there are none."""
    if not state.scoring:
        return {}
    dead, seki = state.scoring.dead, state.scoring.seki
    territory = territories(state, dead)
    properties = write_points(state.layout, {"TB": territory.black, "TW": territory.white})
    if _read_marks(state, properties) != (dead, seki):
        properties |= {_OWN_DEAD: [""]}  # Even with no stone in it, this overrules the territory.
        properties |= write_points(state.layout, {_OWN_DEAD: dead, _OWN_SEKI: seki})
    return properties


def _read_marks(state: State, properties: Properties) -> tuple[int, int]:
    """The dead stones and the points in seki.

    Stones in the other side's territory are dead, and eyes that are left out of it are in seki.
    """
    layout, marks_seki = state.layout, state.rules.rule_set.marks_seki
    if _OWN_DEAD in properties:
        dead = groups_on(state, read_points(layout, properties, _OWN_DEAD))
        seki = read_points(layout, properties, _OWN_SEKI) & empty_points(state)
        return dead, seki if marks_seki else 0
    for_black = read_points(layout, properties, "TB")
    for_white = read_points(layout, properties, "TW")
    surrounded = (for_black & stones_of(state, WHITE)) | (for_white & stones_of(state, BLACK))
    dead = groups_on(state, surrounded)
    if not (marks_seki and for_black and for_white):
        return dead, 0
    territory = territories(replace(state, scoring=None), dead)
    eyes = territory.black | territory.white
    counted = layout.flood((for_black | for_white | occupied_points(state)) & eyes, eyes)
    return dead, eyes ^ counted


def _is_one_of_several(node: Node) -> bool:
    """Whether another node of the same record has marks too."""
    return any(has_marks(each) and each is not node for each in node.record.root.walk())
