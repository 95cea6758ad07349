"""A chapter's space, beside its briefing or its debrief."""

import math

from pygame import Rect

from game.content.theme import theme
from game.play.flight import Flight
from game.sim.ships import Ship
from game.sim.wells import Well
from game.view import strokes
from game.view.ink import Ink, Style, faded
from game.view.scene import Scene
from game.view.viewport import Viewport

BORDER = 90  # px, which leaves room for a name at the edge
LEAST_SPAN = 3000.0  # m
MOST_FRAMED = 12  # worlds, and ships


class Overview:
    def __init__(self, flight: Flight, worlds: list[Well], ships: list[Ship]) -> None:
        self._flight, self._worlds = flight, worlds
        self._discs = [(*ship.motion[:2], 0.0) for ship in ships] + [(each.x, each.y, each.reach) for each in worlds]

    @classmethod
    def of_all(cls, flight: Flight) -> "Overview":
        """All that the player would know: no anchor, and no ship that is out of sight."""
        ships = [ship for ship in flight.sim.ships.values() if flight.shows(ship.id)]
        return cls(flight, _worlds_of(flight)[:MOST_FRAMED], ships[:MOST_FRAMED])

    @classmethod
    def of_player(cls, flight: Flight) -> "Overview":
        """The ship, and the nearest world."""
        if (ship := flight.player) is None:
            return cls.of_all(flight)
        worlds = sorted(_worlds_of(flight), key=lambda world: math.dist((world.x, world.y), ship.motion[:2]))
        return cls(flight, worlds[:1], [ship])

    def beside(self, ink: Ink, left: int) -> Viewport:
        """The view that has it all to the right of `left`."""
        surface, discs = ink.surface, self._discs or [(0.0, 0.0, 0.0)]
        west, east = min(x - r for x, _, r in discs), max(x + r for x, _, r in discs)
        south, north = min(y - r for _, y, r in discs), max(y + r for _, y, r in discs)
        room = Rect(left, 0, surface.width - left, surface.height).inflate(-ink.px(BORDER), -ink.px(BORDER))
        scale = min(max(room.width, 1) / max(east - west, LEAST_SPAN), room.height / max(north - south, LEAST_SPAN))
        return Viewport((west + east) / 2 - left / 2 / scale, (south + north) / 2, scale, *surface.size)

    def draw(self, ink: Ink, scene: Scene, view: Viewport, dt: float) -> None:
        colours, surface, flight = theme(), ink.surface, self._flight
        scene.draw(surface, view, flight, 1.0, dt)
        for world in self._worlds:
            strokes.circle(surface, view, world.x, world.y, world.reach, faded(colours.faint, 0.7), 10)
            across, down = view.to_screen(world.x, world.y - world.radius)
            ink.text(world.name, (across, down + ink.px(6)), Style.NOTE, colours.dim, "midtop", ink.px(200))
        if flight.player:
            across, down = view.to_screen(*flight.player.motion[:2])
            ink.text("You", (across, down - ink.px(20)), Style.NOTE, colours.own, "midbottom")


def _worlds_of(flight: Flight) -> list[Well]:
    return [well for well in flight.sim.wells if not well.anchor]
