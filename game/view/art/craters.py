"""A fresh crater on a world's edge, seen from the side."""

import math
import random
from functools import cache, lru_cache
from itertools import pairwise

from pygame import Surface

from game.view.art.facets import Corner, Facet, Mesh, draw_mesh, mesh_of
from game.view.ink import Colour, Spot

SOOT, EMBER, CINDER = (34, 30, 36), (255, 150, 70), (150, 62, 38)
FLOOR = 9  # corners, which with the five along the ground make the most that a facet can have
LAYERS, OPACITY = 7, 0.26  # each smaller than the last, so that it darkens toward the middle
DEPTH = 0.55  # of its half-width
EMBERS = 16


def draw_crater(surface: Surface, at: Spot, degrees: float, size: float, unit: float, stain: Colour | None) -> None:
    """`size` is its half-width in world radii, and `unit` the px of the world's radius."""
    angle = math.radians(degrees - 90)
    for layer in range(LAYERS):
        width = size * (1.5 - 0.9 * layer / LAYERS)
        draw_mesh(surface, _bowl(width, DEPTH * width, stain or SOOT), at, angle, unit, 1.0, 0.0, OPACITY)
    if stain is None:
        draw_mesh(surface, _embers(size), at, angle, unit, 1.0, 0.0)


def _ground(x: float, depth: float = 0.0) -> Corner:
    """From the point at the top of a world of radius 1."""
    return (1 - depth) * math.sin(x), (1 - depth) * math.cos(x) - 1


@lru_cache(maxsize=8 * LAYERS)
def _bowl(width: float, depth: float, colour: Colour) -> Mesh:
    """One convex facet, so that it has no seams."""
    turns = [math.pi * (i + 0.5) / FLOOR for i in range(FLOOR)]
    floor = [(-width * math.cos(turn), _ground(width)[1] - depth * math.sin(turn)) for turn in turns]
    return mesh_of([Facet([*floor, *(_ground(width * share) for share in (1, 0.5, 0, -0.5, -1))], colour)])


@cache
def _embers(size: float) -> Mesh:
    dice, facets = random.Random(1), []
    for left, right in pairwise(size * (1.4 * i / EMBERS - 0.7) for i in range(EMBERS + 1)):
        (x, y), r = _ground(dice.uniform(left, right), size * dice.uniform(0.1, 0.4)), size * dice.uniform(0.02, 0.06)
        turns = (dice.random() + i * math.tau / 3 for i in range(3))
        facets.append(Facet([(x + r * math.cos(t), y + r * math.sin(t)) for t in turns], dice.choice((EMBER, CINDER))))
    return mesh_of(facets)
