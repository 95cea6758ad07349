"""Draws what holds ships: tethers, landing legs and docking tubes. They go under the hulls."""

import math

import numpy as np
import pygame

from game.content.designs import SECTION_SIZE
from game.content.theme import theme
from game.sim.bodies import pose_of
from game.sim.moorings import standing_height
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.view import strokes
from game.view.art.ships import ShipArt
from game.view.ink import Colour, faded, mix
from game.view.viewport import Viewport

TAUT = 0.2  # m of slack below which a rope is drawn as pulling
ROPE_POINTS = 25
HIDDEN, LOOP = 0.03, 0.026  # of the screen's height: half of a rope that the hulls hide, and the loop's radius
APART = 0.42  # of their two lengths as they are drawn: the least between a tug and its load
FITTINGS_FROM = 1.0  # px/m: farther out a ship is drawn larger than life, and hides them
LEG_SPREAD = 0.7  # of the hull's radius, from the axis to each foot

Place = tuple[float, float]


def load_shifts(view: Viewport, sim: Simulation, art: ShipArt, blend: float) -> dict[str, Place]:
    """By towed ship, the metres that it is drawn farther along its rope: ships drawn large would hide each other."""
    shifts = {}
    for tug, (load, _) in sim.tethers.items():
        if load in sim.ships and not sim.is_moored(load):
            (x, y, _), (to_x, to_y, _) = (pose_of(sim.body_of(each), blend) for each in (tug, load))
            wanted = APART * sum(art.length_px(view, sim.ships[each].design) for each in (tug, load)) / view.scale
            more = max(wanted / max(math.hypot(to_x - x, to_y - y), 1.0) - 1, 0.0)
            shifts[load] = more * (to_x - x), more * (to_y - y)
    return shifts


def draw_ties(surface: pygame.Surface, view: Viewport, sim: Simulation, blend: float, shifts: dict[str, Place]) -> None:
    for tug, (load, rope) in sim.tethers.items():
        (x, y, _), (dx, dy) = pose_of(sim.body_of(load), blend), shifts.get(load, (0.0, 0.0))
        _draw_rope(surface, view, pose_of(sim.body_of(tug), blend)[:2], (x + dx, y + dy), rope)
    if view.scale < FITTINGS_FROM:
        return
    steel = mix(theme().dim, theme().edge, 0.4)
    for guest, (host, _) in sim.docked.items():
        start, end = (pose_of(sim.body_of(each), blend)[:2] for each in (guest, host))
        _draw_beam(surface, view, start, end, 0.7 * SECTION_SIZE, steel)
    for ship, (_, bearing) in sim.landed.items():
        _draw_legs(surface, view, sim.ships[ship], math.radians(bearing), blend, steel)


def _draw_rope(surface: pygame.Surface, view: Viewport, start: Place, end: Place, rope: float) -> None:
    """A slack rope lies in a wave that is as long as the rope is."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    apart, along = max(math.hypot(dx, dy), 1.0), np.linspace(0.0, 1.0, ROPE_POINTS)
    slack = max(rope - apart, 0.0)
    aside = np.sin(math.tau * along) * math.sqrt(slack / apart) / math.pi
    x, y = start[0] + dx * along - dy * aside, start[1] + dy * along + dx * aside
    strokes.curve(surface, view, x, y, theme().goal if slack < TAUT else faded(theme().goal, 0.75), True, False)
    if apart * view.scale / 2 < HIDDEN * view.height:
        _draw_loop(surface, view, start, end)


def _draw_loop(surface: pygame.Surface, view: Viewport, start: Place, end: Place) -> None:
    """From far off the hulls, drawn larger than life, hide the rope; so a loop goes round the two."""
    turn = math.atan2(end[1] - start[1], end[0] - start[0]) + np.linspace(-math.pi / 2, math.pi / 2, ROPE_POINTS)
    cap = LOOP * view.height / view.scale * np.column_stack((np.cos(turn), np.sin(turn)))
    loop = np.concatenate([end + cap, start - cap, end + cap[:1]])
    strokes.curve(surface, view, loop[:, 0], loop[:, 1], faded(theme().goal, 0.8), False, False)


def _draw_legs(surface: pygame.Surface, view: Viewport, ship: Ship, up: float, blend: float, colour: Colour) -> None:
    x, y, angle = pose_of(ship.body, blend)
    cos, sin, drop = math.cos(up), math.sin(up), standing_height(ship.hull, math.remainder(angle - up, math.tau))
    for aside in (LEG_SPREAD * ship.hull.radius, -LEG_SPREAD * ship.hull.radius):
        foot = x - drop * cos - aside * sin, y - drop * sin + aside * cos
        _draw_beam(surface, view, (x + 0.4 * drop * cos, y + 0.4 * drop * sin), foot, 0.9, colour)
        pad = (foot[0] - 1.8 * sin, foot[1] + 1.8 * cos), (foot[0] + 1.8 * sin, foot[1] - 1.8 * cos)
        _draw_beam(surface, view, *pad, 0.8, colour)


def _draw_beam(surface: pygame.Surface, view: Viewport, start: Place, end: Place, width: float, colour: Colour) -> None:
    if not view.shows(*start, math.dist(start, end)):
        return
    (x0, y0), (x1, y1) = view.to_screen(*start), view.to_screen(*end)
    dx, dy = x1 - x0, y1 - y0
    half = width * view.scale / 2 / max(math.hypot(dx, dy), 1e-9)
    corners = [(dy * half, -dx * half), (dx + dy * half, dy - dx * half), (dx - dy * half, dy + dx * half)]
    strokes.outline(surface, colour, (x0, y0), [*corners, (-dy * half, dx * half)], filled=True)
