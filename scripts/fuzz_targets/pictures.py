"""The options of pictures, as `plyboard show --look` and a page give them: in JSON."""

from xml.etree import ElementTree

from fuzz_targets.target import Target, as_json, played
from plyboard.core import checks
from plyboard.core.json_text import parse_json
from plyboard.game.catalog import BUILT_IN

NAMES = [entry.name for entry in BUILT_IN]
OWN_OPTIONS = [
    {"game": "chess", "view": "black", "highlights": [["e4", None]]},
    {"game": "go", "crop": ["A1", "E5"], "numbers": {"C3": 1}, "ownership": {"1|1": -0.5}},
    {"game": "go", "crop": "top-left", "numbers": True, "territory": True},
    {"game": "backgammon", "checkers": "contrast", "home": "left", "style": False},
]


def picture(data: bytes) -> None:
    """Whatever is accepted must give a well-formed SVG."""
    look = checks.mapping("the options", parse_json(data))
    name = checks.one_of("game", look.pop("game", None), NAMES)
    ElementTree.fromstring(played(name)[0].svg(**look))


def common_options(name: str) -> dict[str, object]:
    first, second, *_ = played(name)[0].board
    return {
        "game": name,
        "theme": "dark",
        "flipped": True,
        "labels": False,
        "size": 300,
        "description": "a <board>",
        "colors": {"highlight": "rgb(1, 2, 3)"},
        "last_move": [first],
        "highlights": {second: "red"},
        "arrows": [[first, second, "#123"]],
        "marks": [first, [second, "blue"]],
        "candidates": [[first, second]],
        "targets": [second],
        "animate": True,
    }


def looks() -> list[str]:
    return as_json([*map(common_options, NAMES), *OWN_OPTIONS])


TARGETS = {"picture-options": Target(picture, looks)}
