"""The towns that a script has built."""

import math

from game.view.art.domes import draw_domes
from game.view.hud.frame import Frame

DOME, LEAST_DOME = 36.0, 9  # m and px of the main dome's radius
DOMES_A_TIER = 5  # the main dome grows with every so many
SUNK = 0.1  # domes below the surface, for the ends of a wide town to touch the curve of the ground
UNDER = 1000.0  # m beneath its beacon within which a town finds ground


def draw_towns(frame: Frame) -> None:
    sim, unit = frame.flight.sim, max(DOME * frame.view.scale, frame.ink.px(LEAST_DOME))
    for beacon, domes in () if frame.on_map else frame.flight.script.state.towns.items():
        place = sim.locate(beacon)
        if domes and place and (world := sim.wells.world_under(place.x, place.y, UNDER)):
            bearing, r = math.atan2(place.y - world.y, place.x - world.x), world.radius - SUNK * DOME
            x, y = world.x + r * math.cos(bearing), world.y + r * math.sin(bearing)
            if frame.view.shows(x, y, domes * DOME):
                tier, at = 1 + domes // DOMES_A_TIER, frame.spot((x, y))
                draw_domes(frame.ink.surface, tier, domes - 1, True, at, math.degrees(bearing), unit)
