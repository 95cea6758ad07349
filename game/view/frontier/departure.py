"""The starship leaving, for the end of a Frontier game."""

import math
from functools import cache

from pygame import Surface

from game.content.designs import Design
from game.content.looks import looks
from game.sim.hull import hull_of
from game.view.scene import Scene
from game.view.viewport import Viewport

HEADING = math.radians(22)
SPEED = 1500.0  # m/s, enough to draw the stars out
SHOWN = 280.0  # m across the screen
OFF_MIDDLE = 0.2  # of the width, clear of the menu


@cache
def starship() -> Design:
    return Design.model_construct(name="Starship", grid=looks().ships.starship)


def draw_departure(surface: Surface, scene: Scene, seconds: float) -> None:
    ship, flown = starship(), SPEED * seconds
    x, y = flown * math.cos(HEADING), flown * math.sin(HEADING)
    view = Viewport(x - OFF_MIDDLE * SHOWN, y, surface.width / SHOWN, *surface.size)
    scene.sky.draw(surface, view)
    sound, flicker = (1.0,) * len(ship.sections), 0.0 if scene.calm else seconds
    scene.ships.draw(surface, view, ship, hull_of(ship).centre, x, y, HEADING, 1.0, (0.0, 0.0), 0.0, sound, flicker)
