"""The plain marks that the map and the radar share."""

import math

import pygame

from game.content.cells import CELL, HALF_CELL, cell_at
from game.content.looks import looks
from game.content.theme import theme
from game.play.flight import Flight
from game.sim import kinds
from game.sim.bodies import pose_of
from game.sim.ships import Ship
from game.sim.wells import Well
from game.view import strokes
from game.view.ink import Colour, faded, mix
from game.view.viewport import Viewport

MIN_WORLD = 3  # px in radius


def ship_colour(flight: Flight, ship: Ship) -> Colour:
    if ship is flight.player:
        return theme().own
    if ship.is_hulk or not ship.piloted:
        return theme().dim
    if flight.is_hostile(ship):
        return theme().danger
    return theme().good if flight.player and ship.team == flight.player.team else theme().dim


def world_colour(well: Well) -> Colour:
    look = looks().worlds[well.look]
    return mix(look.ground[len(look.ground) * 2 // 3], look.air, 0.5)


def draw_world_dot(surface: pygame.Surface, view: Viewport, well: Well) -> None:
    if not well.anchor and (radius := well.radius * view.scale) < 4 * view.height:
        pygame.draw.aacircle(surface, world_colour(well), view.to_screen(well.x, well.y), max(radius, MIN_WORLD))


def draw_cell_borders(surface: pygame.Surface, view: Viewport) -> None:
    (west, north), (east, south) = cell_at(*view.to_space(0, 0)), cell_at(*view.to_space(*surface.size))
    colour = faded(theme().edge, 0.6)
    for column in range(west, east):
        surface.fill(colour, (view.to_screen(column * CELL + HALF_CELL, 0.0)[0], 0, 1, view.height))
    for row in range(south, north):
        surface.fill(colour, (0, view.to_screen(0.0, row * CELL + HALF_CELL)[1], view.width, 1))


def draw_rock_dots(surface: pygame.Surface, view: Viewport, flight: Flight) -> None:
    rows = flight.sim.bodies.rows
    x, y = view.to_screen(rows["x"], rows["y"])
    seen = (rows["kind"] == kinds.ASTEROID) & (x >= 0) & (x < view.width) & (y >= 0) & (y < view.height)
    pygame.surfarray.pixels2d(surface)[x[seen].astype(int), y[seen].astype(int)] = surface.map_rgb(theme().dust)


def draw_ship_marks(surface: pygame.Surface, view: Viewport, flight: Flight, blend: float, size: int) -> None:
    for ship in sorted((s for s in flight.sim.ships.values() if s.faction), key=lambda ship: ship is flight.player):
        x, y, angle = pose_of(ship.body, blend)
        if view.shows(x, y) and flight.shows(ship.id):
            colour, own = ship_colour(flight, ship), ship is flight.player
            arrow = strokes.arrowhead(size if own else 0.6 * size, math.cos(angle), -math.sin(angle))
            shape = strokes.diamond(0.4 * size) if ship.is_station else arrow
            strokes.outline(surface, colour, view.to_screen(x, y), shape, filled=ship.piloted)
