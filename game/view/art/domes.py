"""A settlement on the ground."""

import math
from functools import lru_cache

from pygame import Surface

from game.content.stations import station_design
from game.content.theme import theme
from game.view.art.facets import Facet, Mesh, draw_mesh, mesh_of
from game.view.art.ships import AMBIENT, SUNSHINE
from game.view.ink import Colour, Spot

WINDOW = 255, 217, 138


def draw_domes(surface: Surface, tier: int, modules: int, mine: bool, at: Spot, degrees: float, unit: float) -> None:
    """Standing on the ground at a bearing. `unit` is the px of the main dome's radius."""
    draw_mesh(surface, _mesh(tier, modules, mine), at, math.radians(degrees - 90), unit, AMBIENT, SUNSHINE)


@lru_cache(maxsize=64)
def _mesh(tier: int, modules: int, mine: bool) -> Mesh:
    """A dome that grows with the tier, a mast, and a smaller dome on alternate sides for each module."""
    paint, size = station_design(tier, 0).paint, 0.75 + 0.25 * tier
    trim, mast = paint.trim if mine else theme().faint, size + 0.9
    places = [(size + 0.4 + 0.95 * (number // 2)) * (-1) ** number for number in range(modules)]
    left, right = min([-size, *places]) - 0.6, max([size, *places]) + 0.6
    facets = [_box(-0.05, 0.05, 0, mast, paint.hull), _box(-0.12, 0.12, mast, mast + 0.24, trim)]
    for x, radius in (*((x, 0.52) for x in places), (0.0, size)):
        rim = [(x + radius * math.cos(i * math.pi / 6), radius * math.sin(i * math.pi / 6)) for i in range(7)]
        for i in range(6):
            tilt = math.cos((i + 0.5) * math.pi / 6), math.sin((i + 0.5) * math.pi / 6)
            facets.append(Facet([(x, -0.1), rim[i], rim[i + 1]], paint.hull, tilt))
        facets.append(_box(x - 0.55 * radius, x + 0.55 * radius, 0.25 * radius, 0.42 * radius, WINDOW))
    return mesh_of([*facets, _box(left, right, -0.3, 0.06, trim)])


def _box(left: float, right: float, bottom: float, top: float, colour: Colour) -> Facet:
    return Facet([(left, bottom), (right, bottom), (right, top), (left, top)], colour)
