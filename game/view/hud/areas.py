"""The area that the objective speaks of."""

import math

from game.content.theme import theme
from game.play.script.readings import centre_of
from game.view import strokes
from game.view.hud.frame import Frame
from game.view.ink import faded

DASH = 7  # px


def draw_area(frame: Frame) -> None:
    flight = frame.flight
    area = next((area for area in flight.scenario.areas if area.id == flight.script.state.area), None)
    if area is None or (centre := frame.where(area.around) or centre_of(area, flight.sim)) is None:
        return
    for radius in filter(None, (area.inner, area.radius)):
        strokes.circle(frame.ink.surface, frame.view, centre.x, centre.y, radius, faded(theme().goal, 0.8), DASH)
    for bearing in (1.9, 0.4, 3.6, 5.2) if area.name else ():
        cos, sin = math.cos(bearing), math.sin(bearing)
        spot = frame.spot((centre.x + area.radius * cos, centre.y + area.radius * sin))
        if frame.label(area.name or "", spot, (cos, -sin), theme().goal, sides=1):
            break
