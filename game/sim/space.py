"""The pymunk space, which holds the worlds and the bodies near a touch, and resolves every contact."""

import math
import zlib
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

import pymunk

from game.content.tuning import tuning
from game.sim.batch import Batch
from game.sim.bodies import Bodies
from game.sim.neighbours import Indices
from game.sim.shapes import Polygon
from game.sim.units import DT
from game.sim.wells import Wells

STRIDE = 1.0  # m: the most that touching things move apart in one step; no body is thinner than this
_AS_GIVEN = pymunk.Transform.identity()  # with a transform, pymunk puts the corners in order itself
S = TypeVar("S", bound=pymunk.Shape)


def _surfaced(shape: S) -> S:
    # pymunk multiplies the two shapes' values.
    shape.elasticity, shape.friction = tuning().impact.bounce ** 0.5, tuning().impact.friction ** 0.5
    return shape


class Contact(NamedTuple):
    a: str
    b: str  # the world, if one of the two is
    speed: float  # m/s of closing, along the normal
    x: float
    y: float


class Space:
    def __init__(self, bodies: Bodies, polygons_of: Callable[[int], Sequence[Polygon]]) -> None:
        self._bodies = bodies
        self._polygons_of = polygons_of
        self._space = pymunk.Space()
        self._worlds: dict[str, pymunk.Shape] = {}
        self._members: dict[int, tuple[pymunk.Body, list[pymunk.Poly]]] = {}
        self._rows: dict[int, int] = {}  # by pymunk's id of the body, which is slow to ask for
        # Used again, since pymunk's objects are freed only by the collector, hundreds at a time.
        self._spare_bodies: list[pymunk.Body] = []
        self._spare_shapes: list[pymunk.Poly] = []
        self._listed: bytes | None = b""
        self._ids: dict[pymunk.Shape, str] = {}
        self._contacts: dict[frozenset[str], Contact] = {}
        self._batch = Batch(self._space, {})
        self._space.on_collision(begin=self._queue_contact)

    def set_worlds(self, wells: Wells) -> None:
        worlds = {well.id: well for well in wells if not well.anchor}
        for gone in [world_id for world_id in self._worlds if world_id not in worlds]:
            self._remove(shape := self._worlds.pop(gone))
            shape.body = None  # or the static body would keep it for ever
        # pymunk's tree of shapes degenerates into a list when they arrive sorted by place.
        for new in sorted(worlds.keys() - self._worlds.keys(), key=lambda i: (zlib.crc32(i.encode()), i)):
            world = worlds[new]
            self._worlds[new] = _surfaced(pymunk.Circle(self._space.static_body, world.radius, (world.x, world.y)))
            self._add(self._worlds[new], new)

    def holds(self, row: int) -> bool:
        return row in self._members

    def release(self, row: int) -> None:
        if member := self._members.pop(row, None):
            for shape in member[1]:
                self._remove(shape)
            self._space.remove(member[0])
            del self._rows[member[0].id]
            self._spare_bodies.append(member[0])
            self._spare_shapes += member[1]
            self._listed = None

    def hold(self, rows: Indices) -> None:
        """Makes these rows the space's bodies, each as it is at the start of the tick."""
        if (listed := rows.tobytes()) != self._listed:
            wanted = set(rows.tolist())
            for row in sorted(self._members.keys() - wanted):
                self.release(row)
            for row in sorted(wanted - self._members.keys()):
                self._admit(row)
            self._batch = Batch(self._space, self._rows)
            self._listed = listed
        if self._members:
            self._batch.write_motion(self._bodies.rows)

    def step(self, travel: float) -> list[Contact]:
        """Flies the held bodies through the tick, in steps short enough that nothing tunnels."""
        if not self._members:
            return []
        steps = max(1, math.ceil(travel / STRIDE))
        for _ in range(steps - 1):
            self._space.step(DT / steps)
        # The whole tick's pull and thrust go into the last step, as they do for a body outside the space.
        self._batch.write_loads(self._bodies.rows, float(steps))
        self._space.step(DT / steps)
        self._batch.read_motion(self._bodies.rows)
        contacts = list(self._contacts.values())
        self._contacts.clear()
        return contacts

    def _admit(self, row: int) -> None:
        state = self._bodies.rows[row]
        body = self._spare_bodies.pop() if self._spare_bodies else pymunk.Body()
        body.mass, body.moment, body.position = state["mass"], state["moment"], (state["x"], state["y"])
        pymunk.Body.update_position(body, 0.0)  # drops any push out of an overlap that it last had
        shapes = [self._shape(body, polygon) for polygon in self._polygons_of(row)]
        self._space.add(body)
        for shape in shapes:
            self._add(shape, self._bodies.ids[row])
        self._members[row], self._rows[body.id] = (body, shapes), row

    def _shape(self, body: pymunk.Body, polygon: Polygon) -> pymunk.Poly:
        if not self._spare_shapes:
            return _surfaced(pymunk.Poly(body, polygon))
        shape = self._spare_shapes.pop()
        shape.body = body
        shape.unsafe_set_vertices(polygon, _AS_GIVEN)
        return shape

    def _add(self, shape: pymunk.Shape, owner: str) -> None:
        self._space.add(shape)
        self._ids[shape] = owner

    def _remove(self, shape: pymunk.Shape) -> None:
        self._space.remove(shape)
        del self._ids[shape]

    def _queue_contact(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        touch = arbiter.contact_point_set
        point = touch.points[0].point_a
        first, second = arbiter.bodies
        closing = first.velocity_at_world_point(point) - second.velocity_at_world_point(point)
        a, b = (self._ids[shape] for shape in arbiter.shapes)
        if a in self._worlds or (b not in self._worlds and self._bodies.row_of[b] < self._bodies.row_of[a]):
            a, b = b, a
        contact = Contact(a, b, max(0.0, closing.dot(touch.normal)), *point)
        known = self._contacts.get(frozenset((a, b)))
        if known is None or contact.speed > known.speed:
            self._contacts[frozenset((a, b))] = contact
