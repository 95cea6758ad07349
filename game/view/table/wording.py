"""The table's figures and rules, in words."""

import cmath
import math
from collections.abc import Sequence

from game.content.boards import ZONE_LIMITS
from game.content.plurals import counted
from game.content.puzzles import Gate, Meet, Park, Score, Task
from game.plotting.hints import burn_turns
from game.plotting.moves import Move, Ship
from game.plotting.table import Table
from game.plotting.zones import World, the, zone_at
from game.view.table.sight import Part

_WAYS = "right", "up and right", "up", "up and left", "left", "down and left", "down", "down and right"
_LAPS = {0.25: "a quarter of the way", 0.5: "half way", 0.75: "three quarters of the way", 1: "once", 2: "twice"}


def figure(value: float) -> str:
    return f"{round(value, 1) + 0.0:,g}".replace("-", "−")


def inches(length: float) -> str:
    return f'{figure(length)}"'


def vector(value: complex) -> str:
    return f"({figure(value.real)}, {figure(value.imag)})"


def score(result: Score) -> str:
    return f"{counted(result.turns, 'turn')}, {figure(result.thrust)} thrust"


def advice(course: Sequence[Table]) -> str:
    """When a par course burns, and roughly which way at first."""
    if not (when := burn_turns(course)):
        return "A par course only coasts."
    *early, last = when
    way = _WAYS[round(cmath.phase(course[when[0] - 1].ships[0].burn) / math.tau * len(_WAYS)) % len(_WAYS)]
    listed = f"turns {', '.join(map(str, early))} and {last}, at first" if early else f"turn {last},"
    return f"A par course burns on {listed} {way}. {{hint}} again plots it, but then only one star is won."


def plotted_hint(table: Table, undone: int) -> str:
    plan = f"burns {vector(burn)}" if (burn := table.ships[0].burn) else "coasts"
    back = f"Went back {counted(undone, 'turn')}; {{undo}} restores your course. " * (undone > 0)
    return f"{back}On turn {table.turns + 1} a par course {plan}."


def overlap(table: Table) -> str:
    """A warning of a piece that is inside a world, if one is."""
    for index, world in enumerate(table.worlds):
        for ship in table.ships:
            if not ship.fate and world.height(ship.at) <= 0:
                return f"{ship.name} is inside {the(world.name)}, and will crash."
        for other in table.worlds[:index]:
            if world.height(other.at) < other.radius:
                return f"{world.name} overlaps {the(other.name)}."
    return ""


def height(world: World, place: complex) -> str:
    return f"{inches(above)} up" if (above := world.height(place)) > 0 else "inside"


def task(goal: Task) -> str:
    if isinstance(goal, Gate):
        return "Fly through the gate"
    if isinstance(goal, Park):
        return f"End a turn in the ring, moving {inches(goal.speed)} or less"
    if isinstance(goal, Meet):
        return f"End a turn within {inches(goal.within)} of {goal.ship}, with vectors within {inches(goal.speed)}"
    band = f"{figure(goal.low)} to {inches(goal.high)} up" if goal.low else f"within {inches(goal.high)}"
    laps = _LAPS.get(goal.laps, f"{goal.laps:g} times")
    return f"{'Coast' if goal.coast else 'Go'} {laps} round {the(goal.world)}, {band}"


def explained(part: Part, ship: Ship, move: Move) -> str:
    world = move.world
    if part == Part.MANOEUVRE:
        burn = f"The drive moves it {inches(abs(ship.burn))}." if ship.burn else "With no burn, it stays there."
        return f"The counter marks the end of the vector, {vector(ship.vector)}. {burn}"
    if part == Part.ZONE:
        if world is None:
            return "The ship starts outside every zone, so nothing pulls it this turn."
        if (above := world.height(move.start)) <= 0:
            return f"The ship starts inside {the(world.name)}, which is a crash."
        return (
            f"The ship starts {inches(above)} above {the(world.name)}, in the zone out to "
            f"{inches(ZONE_LIMITS[zone_at(above)])}. That zone's pull is {world.thrust(move.start)}."
        )
    if part == Part.GRAVITY:
        if world is None:
            return "With no zone, the counter stays where it is."
        pull = inches(world.thrust(move.start))
        return (
            f"Take the direction from the ship to the centre of {the(world.name)}. The counter moves {pull} that way."
        )
    made = f"That move, {vector(move.end - move.start)}, is its next vector."
    return f"The ship moves to the counter. {'It is lost on the way.' if move.fate else made}"
