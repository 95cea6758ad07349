"""A sector's wells and rings. They are cheap to work out, so they are known far beyond the live cells."""

import math
import random
from typing import NamedTuple

from game.content import law
from game.content.cells import HALF_CELL, Cell, beyond, middle_of, prefix_of
from game.content.generator import Place, Span, recipes
from game.content.scenario import RingSpec, SectorSpec
from game.sim.wells import Well

FACE_ROOM = 3200.0  # m from a world's centre to a face: two across a face then both keep a ring
MOON_FACE_ROOM = 1700.0
RING_SPAN = 0.785, 0.842  # of the reach: beyond the ORBIT band, and short of the fade
HOME_CLEARING = 900.0  # m round the origin that no reach or rock enters, since Free Flight starts there
MOON_TRIES = 8


class Layout(NamedTuple):
    kind: str
    wells: tuple[Well, ...] = ()
    rings: tuple[RingSpec, ...] = ()
    place: Place | None = None  # what to fill it with, if it is generated

    @property
    def has_belt(self) -> bool:
        return bool(self.place and self.place.belt[1])


def generated_layout(seed: int, cell: Cell) -> Layout:
    dice, places = random.Random(f"{seed} {cell} layout"), recipes().places
    [kind] = dice.choices(list(places), [place.weight for place in places.values()])
    kind = recipes().home if cell == (0, 0) else kind
    place = places[kind]
    if not place.looks and not place.anchor:
        return Layout(kind, place=place)
    main = _main_well(dice, cell, place)
    rings = (_ring(dice, main),) if place.ring else ()
    return Layout(kind, (main, *_moons(dice, cell, main, dice.randint(*place.moons))), rings, place)


def authored_layout(spec: SectorSpec) -> Layout:
    (x, y), prefix = middle_of(spec.cell), prefix_of(spec.cell)
    wells = (Well.of(well)._replace(id=prefix + well.id, x=x + well.at[0], y=y + well.at[1]) for well in spec.wells)
    return Layout(spec.name, tuple(wells), tuple(r.model_copy(update={"well": prefix + r.well}) for r in spec.rings))


def _size(dice: random.Random, mass_span: Span, pull_span: Span) -> tuple[float, float]:
    """The radius and the mass."""
    mass = round(dice.uniform(*mass_span), -2)
    return float(math.ceil(math.sqrt(mass * law.MU_PER_MASS / dice.uniform(*pull_span)))), mass


def _main_well(dice: random.Random, cell: Cell, place: Place) -> Well:
    names = recipes().names
    name = "".join(dice.choice(parts) for parts in (names.first, names.middle, names.last))
    if place.anchor:
        name, title, look, size = f"{name} Deep", "anchor", "rock", _size(dice, recipes().anchor_mass, (20, 20))
    else:
        # The home world is of a middling size, so that it fits beside the clearing.
        look = dice.choice([look for look in place.looks if cell != (0, 0) or recipes().worlds[look].mass[1] < 1e5])
        kind = recipes().worlds[look]
        title, size = dice.choice(kind.titles), _size(dice, kind.mass, kind.pull)
    reach = law.reach_of(size[1])
    # A ring, or moons, must stay in the cell; otherwise a reach is free to cross a face.
    room = HALF_CELL - max(FACE_ROOM, reach * RING_SPAN[1] + 50 if place.ring or place.moons[1] else 0)
    dx, dy = dice.uniform(-room, room), dice.uniform(-room, room)
    if cell == (0, 0):
        far = min(room, (reach + 2 * HOME_CLEARING) / math.sqrt(2))
        dx, dy = math.copysign(far, dx), math.copysign(far, dy)
    x, y = middle_of(cell)
    return Well(f"{prefix_of(cell)}w1", name, title, look, x + round(dx), y + round(dy), *size, place.anchor)


def _moons(dice: random.Random, cell: Cell, planet: Well, count: int) -> list[Well]:
    kind, moons = recipes().moons, list[Well]()
    for _ in range(MOON_TRIES * count):
        bearing, far = dice.uniform(0, math.tau), planet.reach * dice.uniform(*kind.distance)
        x, y = planet.x + round(far * math.cos(bearing)), planet.y + round(far * math.sin(bearing))
        crowded = any(math.hypot(x - moon.x, y - moon.y) < 2 * moon.reach for moon in moons)
        if len(moons) < count and not crowded and beyond(cell, x, y) < -MOON_FACE_ROOM:
            moon_id, name = f"{prefix_of(cell)}w{len(moons) + 2}", f"{planet.name} {'I' * (len(moons) + 1)}"
            moons.append(
                Well(moon_id, name, "moon", dice.choice(kind.looks), x, y, *_size(dice, kind.mass, kind.pull), False)
            )
    return moons


def _ring(dice: random.Random, well: Well) -> RingSpec:
    inner, outer = (share * well.reach for share in RING_SPAN)
    rocks = round(math.tau * inner / dice.uniform(*recipes().ring_spacing))
    return RingSpec(well=well.id, inner=inner, outer=outer, rocks=rocks, rock_radius=recipes().rock_radius)
