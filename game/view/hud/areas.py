"""The areas of the objective: the one that is drawn, and the one that the camera frames."""

import math

from game.content.theme import theme
from game.play.flight import Flight
from game.view import strokes
from game.view.camera import Focus
from game.view.hud.frame import Frame
from game.view.ink import faded
from game.view.scene import drawn_at

DASH = 7  # px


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
    for radius in filter(None, (area.inner, area.radius)):
        strokes.circle(frame.ink.surface, frame.view, centre.x, centre.y, radius, faded(theme().goal, 0.8), DASH)
    for bearing in (1.9, 0.4, 3.6, 5.2) if area.name else ():
        cos, sin = math.cos(bearing), math.sin(bearing)
        spot = frame.spot((centre.x + area.radius * cos, centre.y + area.radius * sin))
        if frame.label(area.name or "", spot, (cos, -sin), theme().goal, sides=1):
            break
