"""A puzzle's gates, berths and orbit bands."""

import cmath
import math

import numpy as np

from game.content.puzzles import Gate, Meet, Orbit, Park
from game.content.theme import theme
from game.plotting.goals import berth, named
from game.view import strokes
from game.view.ink import Colour, faded
from game.view.table import marks
from game.view.table.sight import Sight

_ROUND = [cmath.rect(1, math.tau * step / 36) for step in range(37)]


def draw_goals(sight: Sight) -> None:
    met, count = sight.table.progress.met, len(sight.table.tasks)
    for index, task in enumerate(sight.table.tasks):
        colour = theme().good if index < met else theme().goal if index == met else faded(theme().goal, 0.6)
        number = f" {index + 1}" * (count > 1) + " · done" * (index < met)
        if isinstance(task, Gate):
            _draw_gate(sight, task, colour, f"GATE{number}")
        elif isinstance(task, Orbit):
            _draw_orbit(sight, task, colour, f"ORBIT{number}", sight.table.progress.laps * (index == met))
        else:
            _draw_berth(sight, task, colour, f"{'STOP' if isinstance(task, Park) else 'MEET'}{number}")


def _draw_gate(sight: Sight, gate: Gate, colour: Colour, name: str) -> None:
    ink, (first, second) = sight.ink, (sight.spot(complex(*post)) for post in gate.posts)
    marks.bar(ink, faded(colour, 0.2), first, second, 7)
    marks.dashed(ink, colour, first, second)
    for post in (first, second):
        if ink.bounds.collidepoint(post):
            strokes.outline(ink.surface, colour, post, strokes.diamond(ink.px(7)), filled=True)
    sight.reserve(complex(*gate.posts[0]), complex(*gate.posts[1]), 8)
    sight.label(name, second, (second[0] - first[0], second[1] - first[1]), colour, 14)


def _draw_berth(sight: Sight, task: Park | Meet, colour: Colour, name: str) -> None:
    """Round another ship, it is drawn where that ship will be when the turn ends."""
    ahead = sight.forecast.ahead
    at = berth(task, (ahead[0] if ahead else sight.table).ships)[0]
    marks.ring(sight, colour, at, task.within)
    marks.ring(sight, faded(colour, 0.6), at, task.within + 5 / sight.view.scale, dash=8)
    sight.label(name, sight.spot(at), (0, -1), colour, task.within * sight.view.scale / sight.ink.scale + 10)


def _draw_orbit(sight: Sight, orbit: Orbit, colour: Colour, name: str, laps: float) -> None:
    world = named(sight.table.worlds, orbit.world)
    for height in filter(None, (orbit.low, orbit.high)):
        marks.ring(sight, colour, world.at, world.radius + height, dash=11)
        sight.add_track([sight.spot(world.at + (world.radius + height) * way) for way in _ROUND])
    radius = world.radius + orbit.high
    if laps:
        now = cmath.phase(sight.table.ships[0].at - world.at)
        arc = world.at + radius * np.exp(1j * np.linspace(now - laps * math.tau, now, 120))
        strokes.curve(sight.ink.surface, sight.view, arc.real, arc.imag, colour, bold=True)
    sight.label(name, sight.spot(world.at + cmath.rect(radius, math.pi / 4)), (1, -1), colour, 6)
