"""The inspection panel: a world's figures, and its pull against distance."""

import math

import pygame
from pygame import Rect, Surface

from game.content.theme import theme
from game.sim.wells import Well
from game.view import strokes, words
from game.view.hud.frame import Frame
from game.view.hud.sheet import Sheet
from game.view.ink import Style, faded, painted

PLOT_SPAN = 1.08  # reaches along the plot, so that the fade is seen to end
PLOT_HEADROOM = 1.12  # surface pulls up the plot


def add_inspection(frame: Frame, sheet: Sheet, well: Well) -> None:
    sheet.gap(10)
    low, high = well.band
    sheet.figure("Mass", f"{well.mass:,.0f}")
    if not well.anchor:
        sheet.figure("Radius", words.distance(well.radius))
    sheet.figure("Reach", words.distance(well.reach))
    sheet.figure("Peak pull" if well.anchor else "Surface pull", words.pull(well.pull(well.radius)))
    sheet.figure(
        "Orbit band", f"{words.distance(low).removesuffix(' m')}–{words.distance(high)}" if low < high else "none"
    )
    sheet.gap(8)
    sheet.add(
        frame.ink.px(150 if frame.ink.bounds.height > frame.ink.px(900) else 110), lambda row: _plot(frame, row, well)
    )


def _plot(frame: Frame, row: Rect, well: Well) -> None:
    ink, colours = frame.ink, theme()
    area = Rect(row.x, row.y, row.width, row.height - ink.px(22))
    ink.place(_curve(well, area.size), area.topleft)
    ink.text("pull by distance", (area.right - 4, area.y + 2), Style.NOTE, colours.dim, "topright")
    marks = [(well.radius, "surface", "topright"), (well.reach, "reach", "midtop")][well.anchor :]
    if well.band[0] < well.band[1]:
        marks.append((sum(well.band) / 2, "band", "midtop"))
    for r, word, anchor in marks:
        label = ink.render(word, Style.NOTE, colours.own if word == "band" else colours.dim)
        under = (_on_plot(well, area.size, r)[0] + area.x + (ink.px(8) if anchor == "topright" else 0), area.bottom + 3)
        ink.surface.blit(label, label.get_rect(**{anchor: under}).clamp(row.inflate(0, 20)))
    if ship := frame.where(frame.flight.player_id):
        r = math.hypot(ship.x - well.x, ship.y - well.y)
        x, y = _on_plot(well, area.size, min(r, PLOT_SPAN * well.reach * 0.98))
        spot = area.x + x, area.y + y
        strokes.line(ink.surface, faded(colours.goal, 0.6), spot, (spot[0], area.bottom - 1))
        pygame.draw.aacircle(ink.surface, colours.goal, spot, ink.px(5))
        label = ink.render(f"you {words.pull(well.pull(r))}", Style.NOTE, colours.goal)
        room = Rect(area.x, area.y + ink.px(20), area.width - 4, area.height - ink.px(20))
        ink.surface.blit(label, label.get_rect(bottomleft=(spot[0] + ink.px(6), spot[1] - ink.px(8))).clamp(room))


def _on_plot(well: Well, size: tuple[int, int], r: float) -> tuple[float, float]:
    top = PLOT_HEADROOM * max(well.pull(0.0), 1e-9)
    return r / (PLOT_SPAN * well.reach) * size[0], (1 - well.pull(r) / top) * (size[1] - 2)


@painted(2)
def _curve(well: Well, size: tuple[int, int]) -> Surface:
    image, colours = Surface(size), theme()
    image.fill(faded(colours.edge, 0.22))
    for (start, end), colour in (
        ((0, well.solid_radius), faded(colours.dim, 0.25)),
        (well.band, faded(colours.own, 0.17)),
    ):
        left, right = _on_plot(well, size, start)[0], _on_plot(well, size, end)[0]
        image.fill(colour, (left, 0, max(0.0, right - left), size[1]))
    edge = _on_plot(well, size, well.reach)[0]
    pygame.draw.line(image, colours.faint, (edge, size[1] - 8), (edge, size[1]))
    points = [_on_plot(well, size, PLOT_SPAN * well.reach * x / size[0]) for x in range(size[0] + 1)]
    pygame.draw.aalines(image, colours.text, False, points)
    return image
