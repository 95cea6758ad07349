"""Faults that lie between the parts of a file: in where things are put, and how many."""

import math
from collections import Counter
from collections.abc import Iterator

import numpy as np

from game.content import law
from game.content.designs import SECTION_SIZE
from game.content.document import MAX_BODIES, TOO_MANY_BODIES
from game.content.faults import KeyPath, quote
from game.content.scenario import Contents

MAX_PILE = 24  # bodies on one spot: each touches every other, so the work grows as the square
RING_FILL = 0.5  # of a ring's length may be rock, counting each at its largest, or there is no way through

Found = Iterator[tuple[KeyPath, str]]


def placement_faults(contents: Contents) -> Found:
    bodies: list[tuple[KeyPath, tuple[float, float], float]] = [
        *((("ships", i, "at"), ship.at, 4 * SECTION_SIZE) for i, ship in enumerate(contents.ships)),
        *((("asteroids", i, "at"), rock.at, rock.radius) for i, rock in enumerate(contents.asteroids)),
    ]
    if len(bodies) + len(contents.wells) + sum(ring.rocks for ring in contents.rings) > MAX_BODIES:
        yield ("rings",), TOO_MANY_BODIES
    for index in [i for i, ship in enumerate(contents.ships) if ship.pilot == "player"][1:]:
        yield ("ships", index, "pilot"), "expected one player, but an earlier ship has `pilot: player` too"
    yield from _buried(contents, bodies)
    yield from _piled(bodies)
    yield from _misplaced_rings(contents)


def _buried(contents: Contents, bodies: list[tuple[KeyPath, tuple[float, float], float]]) -> Found:
    places = np.array([at for _, at, _ in bodies]).reshape(-1, 2)
    order = np.argsort(places[:, 0], kind="stable")
    xs = places[order, 0]
    inside: dict[int, str] = {}
    for world in (well for well in contents.wells if not well.anchor):
        first, end = np.searchsorted(xs, (world.at[0] - world.radius, world.at[0] + world.radius))
        near = order[first:end]
        found = near[np.hypot(*(places[near] - world.at).T) < world.radius]
        inside.update(dict.fromkeys(found.tolist(), f"{quote(world.id)} (radius {world.radius:,.0f} m)"))
    for index, world_name in inside.items():
        yield bodies[index][0], f"expected a place outside the world {world_name}"


def _piled(bodies: list[tuple[KeyPath, tuple[float, float], float]]) -> Found:
    piles: Counter[tuple[float, float, float]] = Counter()
    for path, (x, y), radius in bodies:
        size = 2.0 ** math.floor(math.log2(radius))
        spot = size, x // size, y // size
        piles[spot] += 1
        if piles[spot] == MAX_PILE + 1:
            yield path, f"expected room for this body, but {MAX_PILE} others start on the same spot"


def _misplaced_rings(contents: Contents) -> Found:
    wells = {well.id: well for well in contents.wells}
    for index, ring in enumerate(contents.rings):
        well, largest = wells[ring.well], ring.rock_radius[1]
        floor, ceiling = well.radius + law.SURFACE_SKIN, law.FADE_START * law.reach_of(well.mass)
        if ring.inner <= floor:
            yield ("rings", index, "inner"), f"expected more than {floor:,.0f} m, to clear the surface"
        if ring.outer >= ceiling:
            yield (("rings", index, "outer"), f"expected less than {ceiling:,.0f} m, where the pull starts to fade")
        if ring.rocks and ring.outer - ring.inner < 2 * largest:
            yield (("rings", index, "outer"), f"expected a ring at least {2 * largest:g} m wide, to hold its rocks")
        if ring.rocks > (room := int(RING_FILL * math.pi * ring.inner / largest)):
            yield ("rings", index, "rocks"), f"expected at most {room}, to leave a way through"
