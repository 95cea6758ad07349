"""The grid that space is cut into."""

import math
import re
from collections.abc import Iterator

CELL = 20_000.0  # m along a side
HALF_CELL = CELL / 2
MAX_CELL = 400_000  # either way from the origin: within the coordinates that a scenario may use
_ID = re.compile(r"c(-?\d{1,7})_(-?\d{1,7}):")

Cell = tuple[int, int]


def cell_at(x: float, y: float) -> Cell:
    return math.floor(x / CELL + 0.5), math.floor(y / CELL + 0.5)


def middle_of(cell: Cell) -> tuple[float, float]:
    return cell[0] * CELL, cell[1] * CELL


def cells_round(cell: Cell, span: int) -> Iterator[Cell]:
    for y in range(cell[1] - span, cell[1] + span + 1):
        for x in range(cell[0] - span, cell[0] + span + 1):
            yield x, y


def beyond(cell: Cell, x: float, y: float) -> float:
    """How far outside a cell a place is, along the worse axis. Inside, it is minus the way to the nearest face."""
    return max(abs(x - cell[0] * CELL), abs(y - cell[1] * CELL)) - HALF_CELL


def prefix_of(cell: Cell) -> str:
    """How the id of everything that belongs to a sector begins."""
    return f"c{cell[0]}_{cell[1]}:"


def home_of(thing: str) -> Cell | None:
    found = _ID.match(thing)
    return (int(found[1]), int(found[2])) if found else None
