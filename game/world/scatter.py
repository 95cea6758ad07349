"""Where a sector would like its bodies to be, before the rules of starting have their say."""

import math
import random
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from game.content.cells import HALF_CELL, Cell, beyond, middle_of, prefix_of
from game.content.designs import designs
from game.content.generator import Place, recipes
from game.content.scenario import SectorSpec
from game.sim.hull import hull_of
from game.sim.wells import Well
from game.world.layout import Layout
from game.world.rings import ring_rocks, rock_size

FACE_ROOM = 250.0  # m: a hull and its escorts then lie wholly in their cell
ESCORT_GAP = 45.0, 120.0  # m between a hull's bounding circle and an escort's centre
Spot = tuple[float, float]


class Body(NamedTuple):
    id: str
    x: float
    y: float
    radius: float
    design: str | None = None  # of a hull
    name: str | None = None
    heading: float = 0.0


Group = tuple[Body, ...]  # a rock alone, or a hull and then its escorts, which move together


def groups_of(layout: Layout, spec: SectorSpec | None, cell: Cell, dice: random.Random) -> Iterator[Group]:
    wells = {well.id: well for well in layout.wells}
    if layout.place:
        yield from _wrecks(layout, layout.place, cell, dice)
    elif spec:
        yield from _authored(spec)
    for number, ring in enumerate(layout.rings, 1):
        for rock in ring_rocks(ring, wells[ring.well], f"{prefix_of(cell)}ring{number}:", dice):
            yield (Body(rock.id, *rock.at, rock.radius),)
    if layout.place:
        for number, spot in enumerate(_rock_spots(layout, layout.place, cell, dice), 1):
            yield (Body(f"{prefix_of(cell)}r{number}", *spot, rock_size(dice, recipes().rock_radius)),)


def anywhere(cell: Cell, dice: random.Random) -> Spot:
    (x, y), room = middle_of(cell), HALF_CELL - FACE_ROOM
    return x + dice.uniform(-room, room), y + dice.uniform(-room, room)


def offset(x: float, y: float, far: float, bearing: float) -> Spot:
    return x + far * math.cos(bearing), y + far * math.sin(bearing)


def _hull(body_id: str, at: Spot, design: str, name: str | None, heading: float) -> Body:
    return Body(body_id, *at, hull_of(designs()[design]).radius, design, name or designs()[design].name, heading)


def _authored(spec: SectorSpec) -> Iterator[Group]:
    (x, y), prefix = middle_of(spec.cell), prefix_of(spec.cell)
    groups: dict[str, list[Body]] = {}
    for ship in sorted(spec.ships, key=lambda ship: ship.escorts is not None):
        hull = _hull(prefix + ship.id, (x + ship.at[0], y + ship.at[1]), ship.design, ship.name, ship.heading)
        groups.setdefault(ship.escorts or ship.id, []).append(hull)
    for rock in spec.asteroids:
        body = Body(prefix + rock.id, x + rock.at[0], y + rock.at[1], rock.radius)
        groups.setdefault(rock.escorts or rock.id, []).append(body)
    return (tuple(group) for group in groups.values())


def _in_reach(well: Well, cell: Cell, dice: random.Random) -> Spot:
    while True:
        spot = offset(well.x, well.y, dice.uniform(well.radius + FACE_ROOM, well.reach), dice.uniform(0, math.tau))
        if beyond(cell, *spot) < -FACE_ROOM:
            return spot


def _wrecks(layout: Layout, place: Place, cell: Cell, dice: random.Random) -> Iterator[Group]:
    for number, name in enumerate(dice.sample(recipes().names.wrecks, dice.randint(*place.wrecks)), 1):
        at = _in_reach(dice.choice(layout.wells), cell, dice) if layout.wells else anywhere(cell, dice)
        hull = _hull(
            f"{prefix_of(cell)}s{number}", at, dice.choice(recipes().wreck_designs), name, dice.uniform(0, 360)
        )
        escorts, first, total = [], dice.uniform(0, math.tau), dice.randint(1, 3)
        for each in range(total):
            spot = offset(*at, hull.radius + dice.uniform(*ESCORT_GAP), first + math.tau * each / total)
            escort_id = f"{hull.id}e{each + 1}"
            if dice.random() < 0.4:
                escorts.append(
                    _hull(escort_id, spot, dice.choice(recipes().escort_designs), None, dice.uniform(0, 360))
                )
            else:
                escorts.append(Body(escort_id, *spot, dice.uniform(5, 16)))
        yield hull, *escorts


def _rock_spots(layout: Layout, place: Place, cell: Cell, dice: random.Random) -> Iterator[Spot]:
    for _ in range(dice.randint(*place.halo)):
        yield _in_reach(layout.wells[0], cell, dice)
    belt = (spot for spot in _belt(cell, dice) if beyond(cell, *spot) < -FACE_ROOM)
    for _ in range(dice.randint(*place.belt)):
        yield next(belt)
    for _ in range(dice.randint(*place.loose)):
        yield anywhere(cell, dice)


def _belt(cell: Cell, dice: random.Random) -> Iterator[Spot]:
    """A bowed lane across the cell, thinning toward both ends so that it is not cut off at a face."""
    bearing, bow, width = dice.uniform(0, math.pi), dice.uniform(-0.35, 0.35), dice.uniform(*recipes().belt_width)
    for _ in count():
        along = dice.triangular(-1.15, 1.15)
        across = bow * (along * along - 0.4) * HALF_CELL + dice.gauss(0, width / 2)
        yield offset(*offset(*middle_of(cell), along * HALF_CELL, bearing), across, bearing + math.pi / 2)
