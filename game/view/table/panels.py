"""The table's panels: a puzzle's brief, the parts of the turn, and the dial that enlarges a manoeuvre."""

import cmath
import math
from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.content.boards import ZONE_LIMITS
from game.content.puzzles import Meet, Orbit, Park, Puzzle, Score
from game.content.theme import theme
from game.plotting.arranging import Handle
from game.plotting.goals import misses
from game.plotting.moves import Move, Ship, manoeuvres
from game.plotting.puzzles import MAX_STARS
from game.plotting.table import Table
from game.plotting.zones import World
from game.view import strokes
from game.view.hud.sheet import Sheet
from game.view.ink import Colour, Ink, Spot, Style, faded, painted
from game.view.table import marks, wording
from game.view.table.sight import Forecast, Part

WIDTH, DIAL_WIDTH = 400, 216  # px
DIAL_FILL = 0.44  # of the dial's side that is the ship's whole thrust


def brief_panel(ink: Ink, puzzle: Puzzle, table: Table, best: Score | None) -> Sheet:
    sheet, colours, (met, laps) = Sheet(ink, WIDTH), theme(), table.progress
    sheet.caption(puzzle.name, colours.goal)
    if table.solved:
        sheet.paragraph("Solved", Style.LEAD, colours.good)
    else:
        task, count = table.tasks[met], len(table.tasks)
        text = wording.verbatim(wording.task(task)) + f" ({met + 1} of {count})" * (count > 1)
        sheet.paragraph(text, Style.LEAD, colours.text)
        if isinstance(task, Orbit):
            sheet.meter("Round", abs(laps) / task.laps, colours.goal)
        elif isinstance(task, Park | Meet) and not table.over:
            gap, slip = misses(task, table.played().ships)
            sheet.figure("After this turn, off by", wording.inches(gap), colours.good if gap <= task.within else None)
            label = "and moving" if isinstance(task, Park) else "and vectors differ by"
            sheet.figure(label, wording.inches(slip), colours.good if slip <= task.speed else None)
    sheet.gap(4)
    note = puzzle.notes[table.turns] if table.turns < len(puzzle.notes) else puzzle.about
    sheet.paragraph(note, Style.BODY, colours.dim)
    sheet.gap(6)
    sheet.figure("Turns", f"{table.turns} · par {puzzle.par.turns}")
    if table.ships[0].thrust:
        sheet.figure("Thrust", f"{wording.figure(table.spent)} · par {wording.figure(puzzle.par.thrust)}")
    if best:
        sheet.figure("Your best", wording.score(best), colours.dim)
    return sheet


def sandbox_panel(ink: Ink, forecast: Forecast, arranging: bool, picked: Handle | None) -> Sheet:
    sheet, table = Sheet(ink, WIDTH), forecast.table
    sheet.caption("Sandbox · arranging" if arranging else "Sandbox", theme().goal)
    if not (table.worlds or table.ships):
        text = "The table is bare. {add} adds a world or a ship."
    elif not arranging:
        text = "Plot a manoeuvre for each ship, then play the turn. {piece} moves the pieces."
    else:
        text = "Drag a world, a ship or its vector's diamond. {arrows} move it too, and {confirm} sets its figures."
    sheet.paragraph(text, Style.BODY, theme().text)
    world = forecast.plotted[1].world if forecast.plotted else None
    if picked:
        world = table.worlds[picked.number] if picked.kind == "world" else None
        name = world.name if world else table.ships[picked.number].name + "'s vector" * (picked.kind == "vector")
        figure = table.ships[picked.number].vector if picked.kind == "vector" else picked.place(table)
        sheet.gap(8)
        sheet.figure(name[-20:], wording.vector(figure), theme().target)
    if world:
        sheet.gap(10)
        sheet.caption(f"Zones of {world.name}", theme().dust)
        add_zones(sheet, [world], named=False)
    return sheet


def add_zones(sheet: Sheet, worlds: Sequence[World], named: bool = True) -> None:
    """A row of limits, and under it each world's row of thrusts."""
    ink = sheet.ink

    def draw(name: str, cells: Sequence[str], colour: Colour, row: Rect) -> None:
        left = row.left + named * ink.px(200)
        ink.text(name * named, row.midleft, Style.BODY, theme().text, "midleft")
        for column, cell in enumerate(cells):
            x = left + (column + 0.5) * (row.right - left) / len(cells)
            ink.text(cell, (x, row.centery), Style.NOTE, theme().faint if cell == "0" else colour, "center")

    sheet.add(ink.px(24), partial(draw, "", [wording.inches(limit) for limit in ZONE_LIMITS], theme().dim))
    for world in worlds:
        name = f"{world.name}, {wording.inches(2 * world.radius)} across"
        sheet.add(ink.px(26), partial(draw, name, [str(thrust) for thrust in world.zones], theme().text))


def turn_panel(ink: Ink, table: Table, ship: Ship, move: Move, part: Part) -> Sheet:
    sheet, colours, world = Sheet(ink, WIDTH), theme(), move.world
    sheet.caption(f"Turn {table.turns + 1} · {ship.name}", colours.own)
    sheet.figure("Starts at", wording.vector(ship.at))
    sheet.figure("Vector", _measured(ship.vector))
    sheet.gap(6)
    rows = {
        Part.MANOEUVRE: ("Manoeuvre", _measured(ship.burn) if ship.thrust else "no drive", colours.plan),
        Part.ZONE: (
            "Zone",
            f"{world.name[:12]}, {wording.inches(world.height(ship.at))} up" if world else "none",
            colours.dust,
        ),
        Part.GRAVITY: ("Gravity", _measured(move.end - move.steered), colours.dust),
        Part.MOVE: ("Move", _measured(move.end - move.start), colours.danger if move.fate else colours.own),
    }
    for each, (label, value, colour) in rows.items():
        waiting = Part.PLOTTING < part < each
        shown = (f"{each.value}  {label}", "" if waiting else value, colours.faint if waiting else colour)
        sheet.add(ink.px(30), partial(_draw_part, ink, *shown, each == part))
    return sheet


def _measured(vector: complex) -> str:
    return f"{wording.vector(vector)} {wording.inches(abs(vector)):>5}"


def _draw_part(ink: Ink, label: str, value: str, colour: Colour, lit: bool, row: Rect) -> None:
    if lit:
        ink.panel(row.inflate(ink.px(16), 0), colour)
    name = ink.text(label, row.midleft, Style.BODY, colour, "midleft")
    ink.text(value, row.midright, Style.FIGURE, theme().text, "midright", row.right - name.right - ink.px(8))


class Dial:
    """The ring of a ship's thrust, large enough to pick every notch in it."""

    def __init__(self, ink: Ink, ship: Ship, corner: Spot) -> None:
        self._ink, self._ship, self._face = ink, ship, Rect()
        self.sheet = Sheet(ink, DIAL_WIDTH)
        self.sheet.caption("Manoeuvre", theme().plan)
        self.sheet.add(self.sheet.inner, self._draw)
        self.sheet.figure("Thrust", f"{wording.figure(abs(ship.burn))} of {wording.figure(ship.thrust)}")
        self.sheet.place(corner, "topright")

    def covers(self, spot: Spot) -> bool:
        return self._face.collidepoint(spot)

    def burn_at(self, spot: Spot) -> complex:
        offset = complex(spot[0] - self._face.centerx, self._face.centery - spot[1])
        return offset / (DIAL_FILL * self._face.width) * self._ship.thrust

    def spot_of(self, burn: complex) -> Spot:
        offset = burn / self._ship.thrust * DIAL_FILL * self._face.width
        return self._face.centerx + offset.real, self._face.centery - offset.imag

    def _draw(self, face: Rect) -> None:
        self._face, ink, counter = face, self._ink, self._ship.burn
        ink.place(_notches(face.width, self._ship.thrust), face.topleft)
        marks.arrow(ink, theme().plan, face.center, self.spot_of(counter))
        marks.dot(ink, theme().plan, self.spot_of(counter), 9, 2)


@painted(4)
def _notches(side: int, thrust: float) -> Surface:
    ink, middle, radius = Ink(Surface((side, side), depth=32)), side // 2, DIAL_FILL * side
    ink.surface.fill(theme().panel)
    ink.scale = 1.0
    marks.dot(ink, faded(theme().plan, 0.1), (middle, middle), radius)
    marks.dot(ink, faded(theme().plan, 0.6), (middle, middle), radius, 1)
    for burn in manoeuvres(thrust):
        whole, offset = not (burn.real % 1 or burn.imag % 1), burn / thrust * radius
        size = min(side / 80, radius / thrust / 6) * (1.1 if whole else 0.85)
        if whole or thrust <= 6:
            marks.dot(
                ink, faded(theme().dim, 0.95 if whole else 0.6), (middle + offset.real, middle - offset.imag), size
            )
    return ink.surface


def draw_stars(ink: Ink, earned: int, right: Spot, size: float) -> Rect:
    """Those that are earned are filled."""
    points = [cmath.rect(ink.px(size) * (0.45 if i % 2 else 1), math.tau * (i / 10 - 0.25)) for i in range(10)]
    corners, pitch = [(point.real, point.imag) for point in points], ink.px(2.3 * size)
    area = Rect(0, 0, MAX_STARS * pitch, pitch).move_to(midright=right)
    for index in range(MAX_STARS):
        at = area.left + (index + 0.5) * pitch, area.centery
        strokes.outline(ink.surface, theme().goal if index < earned else theme().faint, at, corners, index < earned)
    return area
