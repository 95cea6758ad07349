"""Faults that lie between the parts of a file: in where things are put, and how many."""

import math
import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from game.content import law
from game.content.cells import CELL, HALF_CELL, beyond, home_of
from game.content.designs import SECTION_SIZE
from game.content.document import BODY_LISTS, MAX_BODIES, TOO_MANY_BODIES
from game.content.faults import KeyPath, quote
from game.content.scenario import Scenario, SectorSpec
from game.content.script_faults import script_faults

MAX_PILE = 24  # bodies on one spot: each touches every other, so the work grows as the square
MAX_SECTOR_ID = 60  # characters: leaves room for the cell, which is put in front
RING_FILL = 0.5  # of a ring's length may be rock, counting each at its largest, or there is no way through

Contents = Scenario | SectorSpec
Found = Iterator[tuple[KeyPath, str]]


def scenario_faults(scenario: Scenario) -> Found:
    yield from _placement_faults(scenario)
    yield from _unborn_faults(scenario)
    yield from _station_faults(scenario)
    yield from script_faults(scenario)
    for index in [i for i, ship in enumerate(scenario.ships) if ship.pilot == "player"][1:]:
        yield ("ships", index, "pilot"), "expected one player, but an earlier ship has `pilot: player` too"
    if scenario.sectors and not scenario.streaming:
        yield ("sectors",), "expected `streaming: true` in a scenario that has sectors"
    cells = [sector.cell for sector in scenario.sectors]
    first = {cell: index for index, cell in reversed(list(enumerate(cells)))}
    for index, sector in enumerate(scenario.sectors):
        yield from ((("sectors", index, *path), message) for path, message in sector_faults(sector))
        if first[sector.cell] != index:
            yield ("sectors", index, "cell"), "expected a cell of its own, but an earlier sector has this one"
    for key in BODY_LISTS if scenario.streaming else ():
        for index, body in enumerate(getattr(scenario, key)):
            if home_of(body.id):
                yield (key, index, "id"), "expected an id that does not begin like those of generated bodies"


def _unborn_faults(scenario: Scenario) -> Found:
    """In what a script brings in later."""
    ring_rocks = sum(ring.rocks for rings in (scenario.rings, *(g.rings for g in scenario.groups)) for ring in rings)
    if scenario.groups and ring_rocks > MAX_BODIES:
        yield ("groups",), TOO_MANY_BODIES
    for index, group in enumerate(scenario.groups):
        alone = scenario.model_copy(update={key: getattr(group, key) for key in ("ships", "asteroids", "rings")})
        faults = _misplaced_rings(alone) if group.near else _placement_faults(alone)
        yield from ((("groups", index, *path), message) for path, message in faults)
        for number, ship in enumerate(group.ships):
            if ship.pilot == "player":
                yield ("groups", index, "ships", number, "pilot"), "expected ai or none; the player starts in `ships`"


def _station_faults(scenario: Scenario) -> Found:
    wells = {well.id: well for well in scenario.wells}
    taken = {
        body.id.lower()
        for part in (scenario, *scenario.groups)
        for key in BODY_LISTS
        for body in getattr(part, key, ())
    }
    for index, beat in enumerate(scenario.beats):
        for number, station in enumerate(action.station for action in beat.do):
            if station and station.id.lower() in taken:
                yield ("beats", index, "do", number, "station", "id"), "expected an id that only stations have"
            if station and (well := wells.get(station.well)):
                low, high = law.band_of(well.mass, well.radius)
                if not low <= station.radius <= high:
                    message = f"expected a radius in the ORBIT band of {quote(well.id)}, {low:,.0f} to {high:,.0f} m"
                    yield ("beats", index, "do", number, "station", "radius"), message


def sector_faults(sector: SectorSpec) -> Found:
    yield from _placement_faults(sector)
    escorts = {ship.id for ship in sector.ships if ship.escorts}
    hulls = {ship.id for ship in sector.ships} - escorts
    for key in ("wells", "ships", "asteroids"):
        for index, body in enumerate(getattr(sector, key)):
            if beyond((0, 0), *body.at) >= 0:
                yield (key, index, "at"), f"expected a place within {HALF_CELL:,.0f} m of the cell's middle each way"
            if len(body.id) > MAX_SECTOR_ID:
                yield (key, index, "id"), f"expected at most {MAX_SECTOR_ID} characters"
            if key == "wells" and law.reach_of(body.mass) > CELL:
                yield (key, index, "mass"), f"expected a reach of at most one cell, {CELL:,.0f} m"
            if key != "wells" and body.escorts and body.escorts not in hulls:
                yield (key, index, "escorts"), "expected a ship of this sector that is no escort itself"
    for index, ring in enumerate(sector.rings):
        if "clockwise" in ring.model_fields_set:
            yield ("rings", index, "clockwise"), "expected none in a sector, where the seed gives each well its sense"


def _placement_faults(contents: Contents) -> Found:
    bodies: list[tuple[KeyPath, tuple[float, float], float]] = [
        ((key, index, "at"), body.at, getattr(body, "radius", 4 * SECTION_SIZE))
        for key in ("ships", "asteroids")
        for index, body in enumerate(getattr(contents, key))
    ]
    if len(bodies) + len(contents.wells) + sum(ring.rocks for ring in contents.rings) > MAX_BODIES:
        yield ("rings",), TOO_MANY_BODIES
    for key in ("wells", "ships", "asteroids") if contents.rings else ():
        for index, body in enumerate(getattr(contents, key)):
            if re.fullmatch(r"ring\d+:\d+", body.id):
                yield (key, index, "id"), "expected an id unlike those that the rocks of a ring are given"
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
        if (well := wells.get(ring.well)) is None:
            yield ("rings", index, "well"), "expected a well from the list beside this ring"
            continue
        largest = ring.rock_radius[1]
        floor, ceiling = well.radius + law.SURFACE_SKIN, law.FADE_START * law.reach_of(well.mass)
        if ring.inner <= floor:
            yield ("rings", index, "inner"), f"expected more than {floor:,.0f} m, to clear the surface"
        if ring.outer >= ceiling:
            yield ("rings", index, "outer"), f"expected less than {ceiling:,.0f} m, where the pull starts to fade"
        if ring.rocks and ring.outer - ring.inner < 2 * largest:
            yield ("rings", index, "outer"), f"expected a ring at least {2 * largest:g} m wide, to hold its rocks"
        if ring.rocks > (room := int(RING_FILL * math.pi * ring.inner / largest)):
            yield ("rings", index, "rocks"), f"expected at most {room}, to leave a way through"
