"""The table's panels: a puzzle's brief, the sandbox's, and the parts of the turn."""

import cmath
import math
from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.content.boards import ZONE_LIMITS
from game.content.puzzles import Meet, Orbit, Park, Puzzle, Score
from game.content.theme import theme
from game.plotting.arranging import Handle
from game.plotting.goals import misses
from game.plotting.moves import Move, Ship
from game.plotting.puzzles import MAX_STARS
from game.plotting.table import Table
from game.plotting.zones import World
from game.view import strokes
from game.view.hud.sheet import Sheet
from game.view.ink import Colour, Ink, Spot, Style, literal
from game.view.table import wording
from game.view.table.sight import Forecast, Part

WIDTH = 400  # px


def brief_panel(ink: Ink, puzzle: Puzzle, table: Table, best: Score | None) -> Sheet:
    sheet, colours, (met, laps) = Sheet(ink, WIDTH), theme(), table.progress
    sheet.caption(puzzle.name, colours.goal)
    if table.solved:
        sheet.paragraph("Solved", Style.LEAD, colours.good)
    else:
        task, count = table.tasks[met], len(table.tasks)
        text = literal(wording.task(task)) + f" ({met + 1} of {count})" * (count > 1)
        sheet.paragraph(text, Style.LEAD, colours.text)
        if isinstance(task, Orbit):
            sheet.meter("Lap", abs(laps) / task.laps, colours.goal)
        elif isinstance(task, Park | Meet) and not table.over:
            _add_berth(sheet, task, table)
    sheet.gap(4)
    note = puzzle.notes[table.turns] if table.turns < len(puzzle.notes) else puzzle.about
    sheet.paragraph(note, Style.BODY, colours.dim)
    sheet.gap(6)
    sheet.figure("Turns", f"{table.turns} · par {puzzle.par.turns}")
    if table.ships[0].thrust:
        sheet.figure("Thrust used", f"{wording.figure(table.spent)} · par {wording.figure(puzzle.par.thrust)}")
    if best:
        sheet.figure("Your best", wording.score(best), colours.dim)
    return sheet


def _add_berth(sheet: Sheet, task: Park | Meet, table: Table) -> None:
    (gap, slip), good = misses(task, table.played().ships), theme().good
    inside = gap <= task.within
    sheet.figure(
        "This turn ends",
        "in the ring" if inside else f"{wording.inches(gap - task.within)} outside",
        good if inside else None,
    )
    label = "Speed then" if isinstance(task, Park) else "Vectors then differ by"
    sheet.figure(label, wording.inches(slip), good if slip <= task.speed else None)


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
        Part.ZONE: ("Zone", f"{world.name[:12]}, {wording.height(world, ship.at)}" if world else "none", colours.dust),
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


def draw_stars(ink: Ink, earned: int, right: Spot, size: float) -> Rect:
    """Those that are earned are filled."""
    points = [cmath.rect(ink.px(size) * (0.45 if i % 2 else 1), math.tau * (i / 10 - 0.25)) for i in range(10)]
    corners, pitch = [(point.real, point.imag) for point in points], ink.px(2.3 * size)
    area = Rect(0, 0, MAX_STARS * pitch, pitch).move_to(midright=right)
    for index in range(MAX_STARS):
        at = area.left + (index + 0.5) * pitch, area.centery
        strokes.outline(ink.surface, theme().goal if index < earned else theme().faint, at, corners, index < earned)
    return area
