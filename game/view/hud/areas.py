"""The areas of the objective: the one that is drawn, and the one that the camera frames."""

import math

from pygame import Rect

from game.content.beats import Area
from game.content.theme import theme
from game.pilot.prediction import closest_approach
from game.play.flight import Flight
from game.play.script.readings import apsides
from game.play.script.shadows import shadow_of
from game.sim.bodies import Motion
from game.view import strokes
from game.view.camera import Focus
from game.view.hud.frame import Frame
from game.view.ink import faded
from game.view.scene import drawn_at

DASH = 7  # px
SMALL = 170  # px across: labels keep off a smaller circle, which they would hide
RAYS = 12  # of hatching, to each side of a shadow's middle


def scripted_focus(flight: Flight, blend: float) -> Focus | None:
    lead = flight.script.objectives.get(flight.script.state.leading or "")
    if lead is None or (area := flight.scenario.area_named(lead.view)) is None:
        return None
    centre = drawn_at(flight.sim, area.around or area.at or "", blend)
    return centre and Focus(centre.x, centre.y, area.radius)


def draw_area(frame: Frame) -> None:
    flight = frame.flight
    area = flight.scenario.area_named(flight.script.state.area)
    if area is None or (centre := frame.where(area.around or area.at)) is None:
        return
    if area.hidden_from:
        _draw_shadow(frame, area)
        return
    on_course = area.aim and _is_on_course(frame, area, centre)
    colour, name = (theme().good, "on course") if on_course else (theme().goal, area.name)
    if (across := 2 * area.radius * frame.view.scale) < frame.ink.px(SMALL):
        frame.taken.append(Rect(0, 0, 0.8 * across, 0.8 * across).move_to(center=frame.spot(centre)))
    for radius in filter(None, (area.inner, area.radius)):
        for edge in (radius, radius + 1 / frame.view.scale):
            strokes.circle(frame.ink.surface, frame.view, centre.x, centre.y, edge, colour, 0 if on_course else DASH)
    for bearing in (1.9, 0.4, 3.6, 5.2) if name else ():
        cos, sin = math.cos(bearing), math.sin(bearing)
        spot = frame.spot((centre.x + area.radius * cos, centre.y + area.radius * sin))
        if frame.label(name or "", spot, (cos, -sin), colour, sides=1):
            break


def _is_on_course(frame: Frame, area: Area, centre: Motion) -> bool:
    sight = frame.foresight
    path = None if sight.route else sight.planned or sight.path
    if path is None or path.strikes:
        return False
    if area.aim == "pass":
        return area.inner <= closest_approach(path, centre)[1] < area.radius
    if (well := path.well_at(-1)) is None or well.id != area.around:
        return False
    lowest, highest = apsides(path.at(-1), well)
    return area.inner <= lowest and highest < area.radius


def _draw_shadow(frame: Frame, area: Area) -> None:
    """Hatched along the watcher's lines of sight, so that it also shows where he is."""
    if (shadow := shadow_of(area, frame.flight.sim)) is None:
        return
    for ray in range(-RAYS, RAYS + 1):
        off, colour = shadow.spread * ray / RAYS, faded(theme().goal, 0.8 if abs(ray) == RAYS else 0.3)
        ends = (frame.spot(shadow.leaves(off, radius)) for radius in (max(area.inner, shadow.radius), area.radius))
        strokes.line(frame.ink.surface, colour, *ends)
    if area.name:
        out = math.cos(shadow.bearing), -math.sin(shadow.bearing)
        frame.label(area.name, frame.spot(shadow.leaves(0.0, area.radius)), out, theme().goal, sides=1)
