"""A ship in the refit bay: its hull on the grid, its balance, and how it would handle."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect

from game.content.designs import SECTION_SIZE, Design, SectionKind, joined_pieces
from game.content.law import MIN_DRIVE
from game.content.stations import StationDesign
from game.content.theme import theme
from game.sim.hull import hull_of
from game.sim.thrusters import turn_time
from game.view import strokes
from game.view.art import hulls
from game.view.art.facets import draw_mesh
from game.view.art.ships import AMBIENT, SUNSHINE
from game.view.hud.sheet import Sheet
from game.view.ink import Ink, Spot, Style, faded

BALANCED = 0.05  # m between the line of thrust and the centre of mass that is not worth a word
GAUGE_TOP = 3 * MIN_DRIVE  # m/s² at the end of the gauge


class Performance(NamedTuple):
    empty: float = 0.0  # m/s²
    laden: float = 0.0
    flip: float = math.inf  # s
    skew: float = 0.0  # m that the line of thrust passes to port of the centre of mass
    strafe: float = 0.0  # m/s²
    mass: float = 0.0  # kg
    hold: float = 0.0
    health: float = 0.0


def performance_of(design: Design) -> Performance:
    if not design.sections:
        return Performance()
    hull, whole = hull_of(design), [1.0] * len(design.sections)
    empty, laden = hull.handling(whole), hull.handling(whole, hull.capacity)
    drives = [
        (s.kind.thrust, y) for s, (_, y) in zip(hull.sections, hull.offsets, strict=True) if s.kind.role == "drive"
    ]
    skew = sum(thrust * y for thrust, y in drives) / (sum(thrust for thrust, _ in drives) or 1.0)
    flip = turn_time(empty.turning, math.pi) if empty.turning > 0 else math.inf
    health = sum(section.kind.health for section in hull.sections)
    return Performance(empty.drive, laden.drive, flip, skew, empty.rcs, hull.mass, hull.capacity, health)


def add_performance(sheet: Sheet, now: Performance, was: Performance) -> None:
    """Each figure that differs from the fitted ship's is shown after it."""
    colours = theme()

    def compare(label: str, field: str, form: str, unit: str, better: int, per: float = 1.0) -> None:
        new, old = getattr(now, field), getattr(was, field)
        text, before = (format(value / per, form) if value < math.inf else "∞" for value in (new, old))
        if text == before:
            sheet.figure(label, f"{text} {unit}")
        else:
            sheet.figure(label, f"{before} → {text} {unit}", colours.good if (new - old) * better > 0 else colours.goal)

    compare("Acceleration", "empty", ".0f", "m/s²", 1)
    compare("Fully laden", "laden", ".0f", "m/s²", 1)
    sheet.add(sheet.ink.px(34), lambda row: _draw_gauge(sheet.ink, row, now.laden))
    compare("Flip time", "flip", ".1f", "s", -1)
    if abs(now.skew) < BALANCED:
        sheet.figure("Balance", "even", colours.good)
    else:
        sheet.figure("Balance", f"{abs(now.skew):.1f} m to {'port' if now.skew > 0 else 'starboard'}", colours.goal)
    compare("Strafe", "strafe", ".1f", "m/s²", 1)
    compare("Mass", "mass", ".1f", "t", -1, 1000)
    compare("Hold", "hold", ".1f", "t", 1, 1000)
    compare("Toughness", "health", ",.0f", "", 1)


def _draw_gauge(ink: Ink, row: Rect, laden: float) -> None:
    bar, colours = Rect(row.x, row.y + ink.px(3), row.width, ink.px(7)), theme()
    ink.bar(bar, laden / GAUGE_TOP, colours.good if laden >= MIN_DRIVE else colours.danger)
    x = bar.x + bar.width * MIN_DRIVE / GAUGE_TOP
    ink.surface.fill(colours.text, (x, row.y, 2, ink.px(28)))
    ink.text(f"{MIN_DRIVE:g} escapes any well", (x + ink.px(7), bar.bottom + 2), Style.NOTE, colours.dim)


def draw_hull(ink: Ink, design: Design, origin: Spot, cell: float) -> None:
    """`origin` is the middle of the grid's bottom left cell."""
    if design.sections:
        draw_mesh(ink.surface, hulls.hull_of(design).mesh, origin, 0.0, cell, AMBIENT, SUNSHINE)


def draw_section(ink: Ink, ship: Design, letter: str, at: Spot) -> None:
    """One section by itself, in a ship's paint."""
    draw_hull(ink, _sample(ship, letter), at, ink.px(32))


@lru_cache(maxsize=64)
def _sample(ship: Design, letter: str) -> Design:
    return StationDesign.model_construct(name=ship.name, paint=ship.paint, grid=(letter,))


def facts_of(kind: SectionKind) -> str:
    facts = (
        f"{kind.mass / 1000:g} t, toughness {kind.health:g}",
        kind.thrust and f"{kind.thrust / 1000:,.0f} kN",
        kind.capacity and f"holds {kind.capacity / 1000:g} t",
    )
    return f"{kind.name}: {', '.join(fact for fact in facts if isinstance(fact, str))}."


def draw_portrait(ink: Ink, design: Design, area: Rect) -> None:
    columns, rows = max(map(len, design.grid)), len(design.grid)
    cell = min(area.width / (columns + 1), area.height / rows, ink.px(44))
    draw_hull(ink, design, (area.centerx - cell * (columns - 1) / 2, area.centery + cell * (rows - 1) / 2), cell)


def draw_blueprint(ink: Ink, design: Design, bay: Rect, skew: float) -> None:
    surface, colours, cell = ink.surface, theme(), bay.height // len(design.grid)
    for x in range(bay.left, bay.right + 1, cell):
        surface.fill(faded(colours.edge, 0.6), (x, bay.top, 1, bay.height))
    for y in range(bay.top, bay.bottom + 1, cell):
        surface.fill(faded(colours.edge, 0.6), (bay.left, y, bay.width, 1))
    if not design.sections:
        return
    left, bottom = bay.left + cell / 2, bay.bottom - cell / 2
    draw_hull(ink, design, (left, bottom), cell)
    pieces = sorted(joined_pieces(design.sections, range(len(design.sections))), key=len)
    for column, row, _ in (design.sections[number] for piece in pieces[:-1] for number in piece):
        strokes.cross(surface, colours.danger, (left + column * cell, bottom - row * cell), cell / 3)
    across, up = hull_of(design).centre
    _draw_balance(ink, bay, (left + across * cell / SECTION_SIZE, bottom - up * cell / SECTION_SIZE), skew, cell)


def _draw_balance(ink: Ink, bay: Rect, centre: Spot, skew: float, cell: int) -> None:
    surface, colours = ink.surface, theme()
    colour, y = colours.good if abs(skew) < BALANCED else colours.goal, centre[1] - skew * cell / SECTION_SIZE
    for x in range(bay.left, bay.right - ink.px(16), ink.px(16)):
        surface.fill(colour, (x, y - 1, ink.px(8), 2))
    strokes.outline(surface, colour, (bay.right - ink.px(10), y), strokes.arrowhead(ink.px(10), 1, 0), True)
    ink.text("thrust", (bay.right - ink.px(22), y - ink.px(5)), Style.NOTE, colour, "bottomright")
    pygame.draw.aacircle(surface, colours.text, centre, ink.px(10))
    pygame.draw.aacircle(surface, colours.panel, centre, ink.px(8), draw_top_left=True, draw_bottom_right=True)
