"""The table's figures and rules, in words."""

from game.content.boards import ZONE_LIMITS
from game.content.puzzles import Gate, Meet, Park, Score, Task
from game.plotting.moves import Move, Ship
from game.plotting.zones import the, zone_at
from game.view.table.sight import Part

_LAPS = {0.25: "a quarter of the way", 0.5: "half way", 0.75: "three quarters of the way", 1: "once", 2: "twice"}


def verbatim(text: str) -> str:
    """For text with a name in it, whose braces must not be drawn as a key."""
    return text.replace("{", "{ ")


def figure(value: float) -> str:
    return f"{round(value, 1) + 0.0:,g}".replace("-", "−")


def inches(length: float) -> str:
    return f'{figure(length)}"'


def vector(value: complex) -> str:
    return f"({figure(value.real)}, {figure(value.imag)})"


def turns(count: int) -> str:
    return f"{count} turn{'s' * (count != 1)}"


def score(result: Score) -> str:
    return f"{turns(result.turns)}, {figure(result.thrust)} thrust"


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
        height = world.height(move.start)
        return (
            f"The ship starts {inches(height)} above {the(world.name)}, in the zone out to "
            f"{inches(ZONE_LIMITS[zone_at(height)])}. That zone's thrust is {world.thrust(move.start)}."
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
