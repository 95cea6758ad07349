"""The radar inset: the cell round the ship, at a glance."""

import pygame
from pygame import Rect, Surface

from game.content.cells import cell_at
from game.content.theme import theme
from game.view import strokes
from game.view.hud.frame import Frame
from game.view.hud.sheet import Sheet
from game.view.ink import faded
from game.view.symbols import draw_cell_borders, draw_rock_dots, draw_ship_marks, draw_world_dot
from game.view.viewport import Viewport

RANGE = 12_000.0  # m from the ship to each side
MAX_WORLDS = 40


def radar_panel(frame: Frame, x: float, y: float) -> Sheet:
    sheet, (column, row) = Sheet(frame.ink, 250), cell_at(x, y)
    sheet.caption(f"Cell {column}, {row}" if frame.flight.streamer else "Radar", theme().own)
    sheet.add(sheet.inner * 4 // 5, lambda area: _draw(frame, area, x, y))
    return sheet


def _draw(frame: Frame, area: Rect, x: float, y: float) -> None:
    image, flight = Surface(area.size, depth=32), frame.flight
    view = Viewport(x, y, area.width / 2 / RANGE, *area.size)
    image.fill(faded(theme().edge, 0.16))
    draw_cell_borders(image, view)
    draw_rock_dots(image, view, flight)
    for well in flight.sim.wells.reaching(x, y, view.radius)[:MAX_WORLDS]:
        draw_world_dot(image, view, well)
    if (place := frame.where(frame.cockpit.target)) and view.shows(place.x, place.y):
        strokes.outline(image, theme().target, view.to_screen(place.x, place.y), strokes.diamond(frame.ink.px(8)))
    draw_ship_marks(image, view, flight, frame.blend, frame.ink.px(7))
    pygame.draw.rect(image, theme().edge, image.get_rect(), 1)
    frame.ink.place(image, area.topleft)
