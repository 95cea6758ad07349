"""A handbook page's diagram: its scenario in flight, with each body's trail and pull."""

import math

import numpy as np
import pygame
from pygame import Surface

from game.content.handbook import Page
from game.content.theme import theme
from game.play.flight import Flight
from game.sim.units import DT
from game.view import strokes, words
from game.view.canvas import Canvas
from game.view.ink import Ink, Style, faded
from game.view.scene import Scene
from game.view.viewport import Viewport

TRAIL_TICKS = 12
ARROW = 9.0  # px for each m/s²


class Diagram:
    def __init__(self, page: Page) -> None:
        self.page, self._owed = page, 0.0
        self._start()

    def _start(self) -> None:
        self.flight = Flight(self.page.scene)
        self._trails: dict[str, list[tuple[float, float, int]]] = {body: [] for body in self.page.gauges}

    def run(self, dt: float) -> None:
        ticks, self._owed = divmod(self._owed + dt * self.page.pace / DT, 1)
        for _ in range(int(ticks)):
            if self.flight.sim.seconds >= self.page.seconds:
                self._start()
            self.flight.step()
            for body, trail in self._trails.items() if self.flight.sim.tick % TRAIL_TICKS == 1 else ():
                row = self.flight.sim.body_of(body)
                trail.append((row["x"], row["y"], row["owner"]))

    def draw(self, ink: Ink, area: pygame.Rect, scene: Scene) -> None:
        image, colours = Surface(area.size, depth=32), theme()
        view = Viewport(*self.page.middle, area.height / 2 / self.page.half_height, *area.size)
        canvas = Canvas(ink.on(image), view)
        image.fill(faded(colours.edge, 0.14))
        for well in self.flight.sim.wells:
            scene.draw_world(image, view, well)
            strokes.circle(image, view, well.x, well.y, well.reach, colours.faint, dash=26)
            for radius in well.band if self.page.band else ():
                strokes.circle(image, view, well.x, well.y, radius, faded(colours.own, 0.6), dash=9)
            canvas.label(well.name, view.to_screen(well.x, well.y - well.radius), (0, 1), colours.dim, 4)
        for line, (body, name) in enumerate(self.page.gauges.items()):
            self._draw_trail(canvas, np.array(self._trails[body]).reshape(-1, 3))
            self._draw_body(canvas, body, name)
            self._write_gauge(canvas, body, name, line)
        ink.place(image, area.topleft)

    def _draw_trail(self, canvas: Canvas, trail: np.typing.NDArray[np.float64]) -> None:
        surface, view = canvas.ink.surface, canvas.view
        strokes.curve(surface, view, trail[:, 0], trail[:, 1], theme().own)
        for x, y, _ in trail[1:][trail[1:, 2] != trail[:-1, 2]].tolist():
            strokes.outline(surface, theme().text, view.to_screen(x, y), strokes.diamond(canvas.ink.px(7)))

    def _draw_body(self, canvas: Canvas, body: str, name: str) -> None:
        ink, row = canvas.ink, self.flight.sim.body_of(body)
        (x, y), pull = canvas.view.to_screen(float(row["x"]), float(row["y"])), math.hypot(row["gx"], row["gy"])
        way = (row["gx"] / pull, -row["gy"] / pull) if pull else (0.0, 1.0)
        if pull:
            tip = x + way[0] * ink.px(8 + ARROW * pull), y + way[1] * ink.px(8 + ARROW * pull)
            pygame.draw.line(ink.surface, theme().goal, (x, y), tip, 2)
            strokes.outline(ink.surface, theme().goal, tip, strokes.arrowhead(ink.px(7), *way), filled=True)
        pygame.draw.aacircle(ink.surface, theme().text, (x, y), ink.px(5))
        canvas.label(name, (x, y), (-way[0], -way[1]), theme().text)

    def _write_gauge(self, canvas: Canvas, body: str, name: str, line: int) -> None:
        sim, ink = self.flight.sim, canvas.ink
        row, owner = sim.body_of(body), sim.owner_of(sim.bodies.row_of[body])
        pulls = ((well, well.pull(math.hypot(well.x - row["x"], well.y - row["y"]))) for well in sim.wells)
        figures = [
            f"{well.name} {'pulls' if well == owner else 'would pull'} {words.pull(pull)}"
            for well, pull in pulls
            if pull
        ]
        text = f"{name}: {math.hypot(row['vx'], row['vy']):.0f} m/s. {'; '.join(figures) or 'No pull'}"
        corner = ink.px(10), ink.bounds.bottom - ink.px(8 + 22 * (len(self.page.gauges) - 1 - line))
        ink.text(text, corner, Style.NOTE, theme().text, "bottomleft")
