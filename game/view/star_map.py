"""The map: cells, worlds and reaches, where the ship has been, and where it is going."""

import math
from collections.abc import Iterator

import numpy as np
import pygame

from game.content.cells import CELL, MAX_CELL, Cell, cell_at, middle_of
from game.content.theme import theme
from game.play.flight import TRAIL_POINTS, Flight
from game.sim.wells import Well
from game.view import strokes, words
from game.view.hud.frame import Frame
from game.view.ink import Style, faded
from game.view.symbols import draw_cell_borders, draw_rock_dots, draw_ship_marks, draw_world_dot
from game.view.viewport import Viewport
from game.world.layout import Layout

NEAREST, FIRST, FARTHEST = 5_000.0, 42_000.0, 220_000.0  # m from the middle to the top of the screen
NEW_CELLS = 40  # worked out in a frame, so that a wide map fills in instead of stalling
NAMED_FROM = 110  # px along a cell, from which worlds are named
TRAIL_FADES = (TRAIL_POINTS, 0.12), (600, 0.25), (180, 0.5)  # so many of the last points, so brightly
GLOBE_FROM = 9  # px in radius, from which a world is drawn as it looks


class StarMap:
    def __init__(self, flight: Flight) -> None:
        self._flight = flight
        self._known: dict[Cell, Layout] = {}
        self.middle: tuple[float, float] | None = None  # once panned; until then it follows the ship
        self.half = FIRST if flight.streamer else FIRST / 2.5
        self.wells: list[Well] = []  # in view

    def viewport(self, ship: tuple[float, float], size: tuple[int, int]) -> Viewport:
        return Viewport(*(self.middle or ship), size[1] / 2 / self.half, *size)

    def pan(self, view: Viewport, across: float, down: float) -> None:
        x, y = self.middle or (view.x, view.y)
        limit = MAX_CELL * CELL
        self.middle = min(max(x + across / view.scale, -limit), limit), min(max(y - down / view.scale, -limit), limit)

    def zoom(self, factor: float, about: tuple[float, float] | None) -> None:
        """Keeps the place `about` still on the screen."""
        was, self.half = self.half, min(max(self.half / factor, NEAREST), FARTHEST)
        if about and self.middle:
            x, y = (fixed + (mid - fixed) * self.half / was for fixed, mid in zip(about, self.middle, strict=True))
            self.middle = x, y

    def draw(self, frame: Frame) -> None:
        surface, view, streamer = frame.ink.surface, frame.view, self._flight.streamer
        surface.fill(theme().panel)
        cells = list(_cells_in(view))
        for cell in cells if streamer else ():
            if streamer and cell in streamer.visited:
                surface.fill(faded(theme().own, 0.075), _square(view, cell).clip(surface.get_rect()))
        draw_cell_borders(surface, view)
        draw_rock_dots(surface, view, self._flight)
        self._find_wells(cells, view)
        for well in self.wells:
            self._draw_well(frame, well)
        if len(trail := self._flight.trail) > 1 and (ship := frame.where(self._flight.player_id)):
            x, y = np.array([*trail, ship[:2]]).T
            for points, strength in TRAIL_FADES:
                strokes.curve(surface, view, x[-points:], y[-points:], faded(theme().text, strength))

    def draw_over(self, frame: Frame) -> None:
        """The ships, and then as many names as there is room for."""
        ink, size = frame.ink, CELL * frame.view.scale
        draw_ship_marks(ink.surface, frame.view, self._flight, frame.blend, ink.px(11))
        _draw_scale(frame)
        if size < ink.px(NAMED_FROM):
            return
        for cell, layout in self._known.items():
            if layout.place and not layout.wells and (layout.has_belt or layout.place.wrecks[1]):
                frame.label(layout.kind, frame.spot(middle_of(cell)), (0, 1), faded(theme().dust, 0.8), 0, sides=1)
        for well in self.wells:
            if not well.anchor and well.id not in frame.named and (size > 2 * NAMED_FROM or well.title != "moon"):
                gap = well.radius * frame.view.scale / ink.scale + 6
                frame.label(well.name, frame.spot((well.x, well.y)), (0, 1), theme().dim, gap, sides=2)
        for cell in _cells_in(frame.view) if size > 2 * NAMED_FROM else ():
            corner = _square(frame.view, cell).move(ink.px(6), ink.px(4)).topleft
            name = ink.render(f"{cell[0]}, {cell[1]}", Style.NOTE, faded(theme().faint, 0.8))
            if ink.bounds.contains(rect := name.get_rect(topleft=corner)) and rect.collidelist(frame.taken) < 0:
                ink.place(name, corner)

    def _find_wells(self, cells: list[Cell], view: Viewport) -> None:
        found = dict.fromkeys(self._flight.sim.wells.reaching(view.x, view.y, view.radius))
        if streamer := self._flight.streamer:
            new = sorted((c for c in cells if c not in self._known), key=lambda c: math.dist(middle_of(c), view[:2]))
            self._known = {cell: self._known[cell] for cell in cells if cell in self._known}
            self._known |= {cell: streamer.chart.layout(cell) for cell in new[:NEW_CELLS]}
            found |= dict.fromkeys(well for layout in self._known.values() for well in layout.wells)
        self.wells = list(filter(self._flight.has_charted, found))

    def _draw_well(self, frame: Frame, well: Well) -> None:
        surface, view, streamer = frame.ink.surface, frame.view, self._flight.streamer
        # An anchor cannot be seen, so the map has it only once the ship has been in its cell.
        if well.anchor and streamer and cell_at(well.x, well.y) not in streamer.visited:
            return
        if not view.shows(well.x, well.y, reach := well.reach):
            return
        if reach * view.scale < 100:
            pygame.draw.circle(surface, theme().edge, frame.spot((well.x, well.y)), reach * view.scale, 1)
        else:
            strokes.circle(surface, view, well.x, well.y, reach, theme().edge)
        if well.radius * view.scale >= GLOBE_FROM:
            frame.scene.draw_world(surface, view, well)
        else:
            draw_world_dot(surface, view, well)


def _draw_scale(frame: Frame) -> None:
    ink, size = frame.ink, CELL * frame.view.scale
    text = ink.text(
        f"one cell is {words.roughly(CELL)}", (ink.px(350), ink.bounds.bottom - ink.px(150)), Style.NOTE, theme().dim
    )
    ink.surface.fill(theme().dim, (text.left, text.bottom + 2, min(size, ink.bounds.width / 2), 2))


def _square(view: Viewport, cell: Cell) -> pygame.Rect:
    (x, y), size = view.to_screen(*middle_of(cell)), CELL * view.scale
    return pygame.Rect(x - size / 2, y - size / 2, size + 1, size + 1)


def _cells_in(view: Viewport) -> Iterator[Cell]:
    (west, north), (east, south) = cell_at(*view.to_space(0, 0)), cell_at(*view.to_space(view.width, view.height))
    return ((x, y) for x in range(west, east + 1) for y in range(south, north + 1))
