"""One ship's turn: its manoeuvre, then gravity, then the move."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.content.boards import EDGE, MAX_TRAIL, NOTCH
from game.plotting.zones import HAIR, World, ruling_world, the

LEFT = "left the table"


class Ship(NamedTuple):
    name: str
    at: complex
    vector: complex
    thrust: float
    design: str = "cutter"
    burn: complex = 0j  # the manoeuvre plotted for the coming turn
    trail: tuple[complex, ...] = ()  # where its last turns began
    fate: str = ""  # how it was lost, if it was


class Move(NamedTuple):
    """The places that a ship's counter passes through in a turn."""

    start: complex
    coasted: complex  # where the vector ends
    steered: complex  # after the manoeuvre
    end: complex  # after gravity
    world: World | None  # whose zone applies
    stop: complex  # short of the end, if the ship is lost on the way
    fate: str


def plot(ship: Ship, worlds: Sequence[World]) -> Move:
    start = ship.at
    if ship.fate:
        return Move(start, start, start, start, None, start, ship.fate)
    end = steered = start + ship.vector + ship.burn
    if (ruler := ruling_world(worlds, start)) and (inward := ruler.at - start):
        end += inward / abs(inward) * ruler.thrust(start)
    stop, fate = end, ""
    if max(abs(end.real), abs(end.imag)) > EDGE:
        stop, fate = on_table(end), LEFT
    first = math.inf
    for world in worlds:
        if (share := _touches(start, end, world)) is not None and share < first:
            first, stop, fate = share, on_table(start + share * (end - start)), f"crashed into {the(world.name)}"
    return Move(start, start + ship.vector, steered, end, ruler, stop, fate)


def moved(ship: Ship, move: Move) -> Ship:
    if ship.fate:
        return ship
    trail = (*ship.trail[1 - MAX_TRAIL :], move.start)
    return Ship(ship.name, move.stop, move.stop - move.start, ship.thrust, ship.design, 0j, trail, move.fate)


def on_table(place: complex) -> complex:
    return complex(min(max(place.real, -EDGE), EDGE), min(max(place.imag, -EDGE), EDGE))


def _touches(start: complex, end: complex, world: World) -> float | None:
    """How far along a line it first touches a world, from 0 to 1."""
    height, length = world.height(start), abs(end - start)
    if height <= HAIR:
        return 0.0
    if height > length + HAIR:
        return None
    centre = (world.at - start) / (end - start) * length  # with the line along the real axis
    if centre.real < 0 or abs(centre.imag) > world.radius + HAIR:
        return None
    along = centre.real - math.sqrt(max(world.radius**2 - centre.imag**2, 0.0))
    return min(along / length, 1.0) if along <= length + HAIR else None


@lru_cache(maxsize=32)
def manoeuvres(thrust: float, notch: float = NOTCH) -> tuple[complex, ...]:
    """All that a ship can plot, the gentlest first."""
    steps = [notch * count for count in range(-int(thrust / notch), int(thrust / notch) + 1)]
    return tuple(sorted((complex(x, y) for x in steps for y in steps if math.hypot(x, y) <= thrust), key=abs))


def nearest_manoeuvre(wanted: complex, thrust: float) -> complex:
    if abs(wanted) > thrust:
        wanted *= thrust / abs(wanted)
    return min(manoeuvres(thrust), key=lambda burn: abs(burn - wanted))
