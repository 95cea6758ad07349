"""The plotting table's kind of zones, round the dominant world of a flight."""

import math

from game.content.theme import theme
from game.sim.wells import Well
from game.view import words
from game.view.bands import Band, draw_bands, label_places
from game.view.hud.frame import Frame

FIRST_SHARE = 0.22  # of the radius that the first zone is about as high as, as Earth's is on the table
LABELLED = 200  # px of reach, below which the labels would only be a heap
ROUND_HEIGHT = 25.0  # m: limits are this times a power of two


def zones_of(well: Well) -> list[Band]:
    """Their limits double outward from the surface, and the last ends at the reach."""
    height = ROUND_HEIGHT * 2 ** round(math.log2(max(FIRST_SHARE * well.radius / ROUND_HEIGHT, 1)))
    bands, inner, hardest = [], well.radius, well.pull(well.radius)
    while inner < well.reach:
        outer = min(well.radius + height, well.reach)
        bands.append(Band(well.x, well.y, inner, outer, well.pull((inner + outer) / 2) / hardest))
        inner, height = outer, 2 * height
    return bands


def draw_zones(frame: Frame) -> None:
    """Each label gives the pull at the place where it stands. Outside every reach, the nearest well has the zones."""
    sim, ship, (x, y) = frame.flight.sim, frame.flight.player, frame.eye[:2]
    seen = (well for well in sim.wells.reaching(x, y, 2 * frame.view.radius) if not well.anchor)
    well = (ship and sim.owner_of(ship.row)) or min(seen, key=lambda w: math.hypot(w.x - x, w.y - y), default=None)
    if well is None:
        return
    bands = zones_of(well)
    draw_bands(frame.ink.surface, frame.view, bands)
    for band in bands if well.reach * frame.view.scale > frame.ink.px(LABELLED) else ():
        pull = well.pull((band.inner + band.outer) / 2)
        text = words.pull(pull) + (f" to alt {words.distance(band.outer - well.radius)}" if band != bands[-1] else "")
        colour = theme().own if band.inner < math.hypot(x - well.x, y - well.y) <= band.outer else theme().dim
        for place in label_places(frame, band):
            rivals = (other for other in sim.wells.reaching(*place) if other != well)
            ruled = all(other.pull(math.dist(place, (other.x, other.y))) < pull for other in rivals)
            if ruled and frame.label(text, frame.spot(place), (0, 0), colour, sides=1):
                break
