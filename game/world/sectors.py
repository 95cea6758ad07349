"""Fills a sector with bodies, each in a place and at a velocity that the rules allow."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field

from game.content.cells import Cell, beyond
from game.content.faults import ContentError, Fault, quote
from game.content.scenario import RockSpec, ShipSpec
from game.sim.wells import Well
from game.world.chart import CLAIMED, Chart
from game.world.layout import HOME_CLEARING
from game.world.scatter import Body, Group, anywhere, groups_of, offset
from game.world.starts import Start, checked_band, start_of, velocity_of, wells_at

BAND_RETRIES = 24
FREE_RETRIES = 400  # finds room, all but certainly, where a twentieth of the cell is free
ELBOW_ROOM = 3.0  # m between bounding circles at the start
SQUARE = 256.0  # m: the side of the squares in which bodies are looked up
WORK = 40  # places tried between pauses: a third of a millisecond


class SectorFaultError(ContentError):
    name = "NoRoomForBody"

    def __init__(self, seed: int, cell: Cell, body: str) -> None:
        self.seed, self.cell, self.body = seed, cell, body
        self.reason = (
            f"{self.name}: seed {seed}, cell {cell}, body {quote(body)} has no place free of overlapping wells"
        )
        super().__init__(Fault("sector fault", None, (), self.reason))


@dataclass
class Sector:
    cell: Cell
    ships: list[ShipSpec] = field(default_factory=list)
    asteroids: list[RockSpec] = field(default_factory=list)
    tally: Counter[str] = field(default_factory=Counter)  # starts by kind, and what was moved where


def generate(chart: Chart, cell: Cell) -> Sector:
    return next(filter(None, generating(chart, cell)))


def generating(chart: Chart, cell: Cell) -> Iterator[Sector | None]:
    """Yields None after each slice of the work, and last the sector."""
    yield from _Filling(chart, cell).run()


class _Filling:
    def __init__(self, chart: Chart, cell: Cell) -> None:
        self._cell, self._seed, self._layout = cell, chart.seed, chart.layout(cell)
        self._spec = None if self._layout is CLAIMED else chart.authored.get(cell)
        self._wells = [(well, well.reach) for well in chart.wells_reaching(cell)]
        self._clockwise = {well.id: chart.is_clockwise(well) for well, _ in self._wells}
        self._lanes = [(well, *lane) for well, _ in self._wells for lane in chart.lanes_round(well)]
        self._squares: defaultdict[tuple[int, int], list[Body]] = defaultdict(list)
        self._sector = Sector(cell)
        self._tries = 0
        if cell == (0, 0) and self._layout.place:
            self._occupy(Body("the start", 0.0, 0.0, HOME_CLEARING))

    def run(self) -> Iterator[Sector | None]:
        dice = random.Random(f"{self._seed} {self._cell} bodies")
        for group in groups_of(self._layout, self._spec, self._cell, dice):
            overlapped = any(len(wells_at(body, self._wells)) > 1 for body in group)
            if overlapped or not all(map(self._has_room, group)):
                self._sector.tally["found in overlapping wells" if overlapped else "found with no room"] += len(group)
                group = yield from self._move(group)
            for body in group:
                self._add(body)
            yield from self._pause()
        yield self._sector

    def _pause(self) -> Iterator[None]:
        self._tries += 1
        if self._tries % WORK == 0:
            yield None

    def _move(self, group: Group) -> Generator[None, None, Group]:
        lead, dice = group[0], random.Random(f"{self._seed} {group[0].id} retries")
        bands = [(well, *checked_band(well, self._cell, lead.radius)) for well, _ in self._wells]
        bands = [(well, low, high) for well, low, high in bands if low < high]
        for retry in range(0 if bands else BAND_RETRIES, BAND_RETRIES + FREE_RETRIES):
            if retry < BAND_RETRIES:
                well, low, high = dice.choice(bands)
                x, y = offset(well.x, well.y, dice.uniform(low, high), dice.uniform(0, math.tau))
            else:
                well, (x, y) = None, anywhere(self._cell, dice)
            moved = tuple(body._replace(x=x + body.x - lead.x, y=y + body.y - lead.y) for body in group)
            if all(self._is_safe(body, well) and self._has_room(body) for body in moved):
                self._sector.tally["moved to a band" if well else "moved to free space"] += len(group)
                return moved
            yield from self._pause()
        raise SectorFaultError(self._seed, self._cell, lead.id)

    def _is_safe(self, body: Body, home: Well | None) -> bool:
        """In the checked band of `home` on a circle that no other well reaches, or with none, in no well."""
        if home is None:
            return not wells_at(body, self._wells)
        r = math.hypot(body.x - home.x, body.y - home.y)
        return start_of(body, home, self._cell) is Start.ORBIT and all(
            well is home or abs(math.hypot(well.x - home.x, well.y - home.y) - r) > reach + body.radius
            for well, reach in self._wells
        )

    def _has_room(self, body: Body) -> bool:
        room = body.radius + ELBOW_ROOM
        if beyond(self._cell, body.x, body.y) > -room:
            return False
        if any(math.hypot(body.x - w.x, body.y - w.y) < w.solid_radius + room for w, _ in self._wells):
            return False
        if any(low - room < math.hypot(body.x - w.x, body.y - w.y) < high + room for w, low, high in self._lanes):
            return False
        near = (other for square in _squares_under(body) for other in self._squares.get(square, ()))
        return all(math.hypot(body.x - other.x, body.y - other.y) > room + other.radius for other in near)

    def _occupy(self, body: Body) -> None:
        for square in _squares_under(body):
            self._squares[square].append(body)

    def _add(self, body: Body) -> None:
        well = next(iter(wells_at(body, self._wells)), None)
        start, at = start_of(body, well, self._cell), (body.x, body.y)
        velocity = velocity_of(body, start, well, self._clockwise[well.id]) if well else (0.0, 0.0)
        self._occupy(body)
        self._sector.tally[start] += 1
        if body.design:
            ship = ShipSpec(
                id=body.id, name=body.name, design=body.design, at=at, velocity=velocity, heading=body.heading
            )
            self._sector.ships.append(ship)
        else:
            self._sector.asteroids.append(RockSpec(id=body.id, at=at, velocity=velocity, radius=body.radius))


def _squares_under(body: Body) -> list[tuple[int, int]]:
    x, y, room = body.x, body.y, body.radius + ELBOW_ROOM
    columns = range(int((x - room) // SQUARE), int((x + room) // SQUARE) + 1)
    return [
        (column, row) for column in columns for row in range(int((y - room) // SQUARE), int((y + room) // SQUARE) + 1)
    ]
