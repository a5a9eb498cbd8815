"""The animation, as a browser would play it."""

import re
from xml.etree import ElementTree

import pytest

from plyboard.match3 import Match3Game
from tests.match3.helpers import apply_step, gems_of, swapped


def value_at(animation, time):
    """The numbers of the last keyframe that is not after a fraction of the whole."""
    times = [float(each) for each in animation.get("keyTimes").split(";")]
    values = animation.get("values").split(";")
    assert (times[0], times[-1], len(times)) == (0, 1, len(values))
    assert times == sorted(set(times))
    return [float(n) for n in values[sum(t <= time + 1e-6 for t in times) - 1].split()]


def seen(svg, time=None):
    """The gems in sight by coord, at a moment when none is in motion, or with no animation."""
    root, found = ElementTree.fromstring(svg), {}
    squares = root.findall(".//*[@data-coord]")
    coords = {
        (float(s.get("x")) + 50, float(s.get("y")) + 50): s.get("data-coord") for s in squares
    }

    def visit(node, x, y):
        kind, _, numbers = node.get("transform", "").rstrip(")").partition("(")
        animation = node.find("{*}animateTransform")
        if animation is not None and time is not None:
            kind, values = animation.get("type"), value_at(animation, time)
        else:
            values = [float(n) for n in re.findall(r"-?[\d.]+", numbers)]
        if kind == "translate":
            x, y = x + values[0], y + values[1]
        if (kind, values) == ("scale", [0]):
            return
        if node.get("href"):
            assert coords[x, y] not in found
            found[coords[x, y]] = node.get("href").split("-")[1]
        for child in node:
            visit(child, x, y)

    visit(root, 0, 0)
    return found


def duration(svg):
    return int(ElementTree.fromstring(svg).find(".//*[@data-duration]").get("data-duration"))


@pytest.mark.parametrize("seed", range(6))
def test_the_animation_passes_through_every_step(seed):
    game = Match3Game(seed=seed, kinds=["red", "green", "blue", "pink"], rows=6, cols=7)
    gems, ply = gems_of(game), game.play(game.legal_moves()[-1])
    svg = game.svg(animate=True)
    assert seen(svg, 0) == gems
    gems = swapped(gems, ply.move.origin, ply.move.target)
    for number, step in enumerate(ply.details.steps):
        assert seen(svg, (200 + 500 * number) / duration(svg)) == gems
        apply_step(gems, step)
    assert seen(svg, 1) == seen(svg) == seen(game.svg()) == gems_of(game)
    assert set(re.findall(r' dur="(\d+)ms"', svg)) == {str(duration(svg))}
    assert "<script" not in svg


def test_a_shuffle_is_animated_too():
    game = Match3Game(seed=1)
    assert "<animate" not in game.svg(animate=True)
    before = gems_of(game)
    game.shuffle()
    svg = game.svg(animate=True)
    assert (seen(svg, 0), seen(svg, 1)) == (before, gems_of(game))
    assert "<animate" not in game.svg()


def test_a_cascade_that_ends_in_a_shuffle_ends_on_the_present_board():
    game = Match3Game(rows=3, cols=3, seed=1)
    while not game.play(game.legal_moves()[0]).details.shuffled:
        pass
    assert seen(game.svg(animate=True), 1) == gems_of(game)
