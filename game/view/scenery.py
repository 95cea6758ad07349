"""What a script has put on the ground: towns and craters."""

import math

from pygame import Surface

from game.content.fields import Point
from game.play.flight import Flight
from game.sim.wells import Well
from game.view.art.craters import draw_crater
from game.view.art.domes import draw_domes
from game.view.viewport import Viewport

DOME, LEAST_DOME = 36.0, 0.012  # the main dome's radius: m, and of the screen's height
DOMES_A_TIER = 5  # the main dome grows with every so many
SUNK = 0.1  # domes below the surface, for the ends of a wide town to touch the curve of the ground
UNDER = 1000.0  # m beneath its place within which scenery finds ground
CRATER = 0.2  # of its world's radius: enough to show with the whole well in view


def draw_scenery(surface: Surface, view: Viewport, flight: Flight) -> None:
    sim, state, unit = flight.sim, flight.script.state, max(DOME * view.scale, LEAST_DOME * view.height)
    for scar in state.craters.values():
        if world := sim.wells.world_under(*scar.at, UNDER):
            (x, y), bearing = _beneath(world, scar.at, 0.0)
            if view.shows(x, y, world.radius):
                draw_crater(surface, view.to_screen(x, y), bearing, CRATER, world.radius * view.scale, scar.colour)
    for beacon, domes in state.towns.items():
        if domes and (at := sim.locate(beacon)) and (world := sim.wells.world_under(at.x, at.y, UNDER)):
            (x, y), bearing = _beneath(world, at[:2], SUNK * DOME)
            if view.shows(x, y, domes * DOME):
                draw_domes(surface, 1 + domes // DOMES_A_TIER, domes - 1, True, view.to_screen(x, y), bearing, unit)


def _beneath(world: Well, place: Point, depth: float) -> tuple[Point, float]:
    """The point so deep in the ground, and its bearing in degrees."""
    bearing, r = math.atan2(place[1] - world.y, place[0] - world.x), world.radius - depth
    return (world.x + r * math.cos(bearing), world.y + r * math.sin(bearing)), math.degrees(bearing)
