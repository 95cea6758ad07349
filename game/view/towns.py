"""The towns that a script has built."""

import math

from pygame import Surface

from game.play.flight import Flight
from game.view.art.domes import draw_domes
from game.view.viewport import Viewport

DOME, LEAST_DOME = 36.0, 0.012  # the main dome's radius: m, and of the screen's height
DOMES_A_TIER = 5  # the main dome grows with every so many
SUNK = 0.1  # domes below the surface, for the ends of a wide town to touch the curve of the ground
UNDER = 1000.0  # m beneath its beacon within which a town finds ground


def draw_towns(surface: Surface, view: Viewport, flight: Flight) -> None:
    sim, unit = flight.sim, max(DOME * view.scale, LEAST_DOME * view.height)
    for beacon, domes in flight.script.state.towns.items():
        place = sim.locate(beacon)
        if domes and place and (world := sim.wells.world_under(place.x, place.y, UNDER)):
            bearing, r = math.atan2(place.y - world.y, place.x - world.x), world.radius - SUNK * DOME
            x, y = world.x + r * math.cos(bearing), world.y + r * math.sin(bearing)
            if view.shows(x, y, domes * DOME):
                tier, at = 1 + domes // DOMES_A_TIER, view.to_screen(x, y)
                draw_domes(surface, tier, domes - 1, True, at, math.degrees(bearing), unit)
