"""How a move brings a puzzle's goals nearer."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from game.content.puzzles import Gate, Meet, Orbit, Park, Task
from game.plotting.moves import Move, Ship
from game.plotting.zones import HAIR, World

Piece = TypeVar("Piece", World, Ship)


class Progress(NamedTuple):
    met: int = 0  # goals
    laps: float = 0.0  # toward the next one, if it is an orbit; anticlockwise is positive


def named(pieces: Sequence[Piece], name: str) -> Piece:
    return next(piece for piece in pieces if piece.name.lower() == name.lower())


def advanced(
    progress: Progress, tasks: Sequence[Task], move: Move, ships: Sequence[Ship], worlds: Sequence[World]
) -> Progress:
    """`ships` are as the turn leaves them. One move may pass several gates, in their order, and meet one goal more."""
    if move.fate:
        return progress
    met, along = progress.met, 0.0
    while met < len(tasks) and isinstance(task := tasks[met], Gate):
        if (share := _crossing(task, move)) is None or share < along:
            return Progress(met)
        met, along = met + 1, share + HAIR
    if met == len(tasks):
        return Progress(met)
    if isinstance(task := tasks[met], Orbit):
        laps = _laps(task, progress.laps, move, named(worlds, task.world))
        return Progress(met + 1) if abs(laps) >= task.laps - HAIR else Progress(met, laps)
    assert not isinstance(task, Gate)
    gap, slip = misses(task, ships)
    lost = isinstance(task, Meet) and named(ships[1:], task.ship).fate
    return Progress(met + (gap <= task.within + HAIR and slip <= task.speed + HAIR and not lost))


def berth(task: Park | Meet, ships: Sequence[Ship]) -> tuple[complex, complex]:
    """The place and the vector to match."""
    if isinstance(task, Park):
        return complex(*task.at), 0j
    other = named(ships[1:], task.ship)
    return other.at, other.vector


def misses(task: Park | Meet, ships: Sequence[Ship]) -> tuple[float, float]:
    """How far the first ship is from its berth, and how far its vector is from matching."""
    at, vector = berth(task, ships)
    return abs(ships[0].at - at), abs(ships[0].vector - vector)


def _crossing(gate: Gate, move: Move) -> float | None:
    """How far along the move it meets the gate, from 0 to 1."""
    post, other = (complex(*post) for post in gate.posts)
    start, end = ((place - post) / (other - post) for place in (move.start, move.end))  # the gate runs from 0 to 1
    if abs(start.imag) <= HAIR or (start.imag * end.imag > 0 and abs(end.imag) > HAIR):
        return None
    share = start.imag / (start.imag - end.imag)
    return share if -HAIR <= (start + share * (end - start)).real <= 1 + HAIR else None


def _laps(orbit: Orbit, so_far: float, move: Move, world: World) -> float:
    inside = all(orbit.low - HAIR <= world.height(place) <= orbit.high + HAIR for place in (move.start, move.end))
    if not inside or (orbit.coast and move.steered != move.coasted):
        return 0.0
    return so_far + cmath.phase((move.end - world.at) / (move.start - world.at)) / math.tau
