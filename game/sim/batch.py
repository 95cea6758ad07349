"""Moves body state between the rows and a pymunk space. All use of the experimental pymunk.batch is here."""

import numpy as np
import pymunk
from numpy.typing import NDArray
from pymunk import batch
from pymunk.batch import BodyFields

from game.sim.bodies import NO_ROW
from game.sim.compiled import Records, kernel
from game.sim.neighbours import Indices

_MOTION = BodyFields.ANGLE | BodyFields.POSITION | BodyFields.VELOCITY | BodyFields.ANGULAR_VELOCITY
_LOAD = BodyFields.FORCE | BodyFields.TORQUE
_MOTION_LAYOUT, _LOAD_LAYOUT = batch.get_body_layout(_MOTION), batch.get_body_layout(_LOAD)
_MOTION_COLUMNS = np.array(
    [
        _MOTION_LAYOUT[field][0]
        for field in (BodyFields.POSITION, BodyFields.VELOCITY, BodyFields.ANGLE, BodyFields.ANGULAR_VELOCITY)
    ]
)
_LOAD_COLUMNS = np.array([_LOAD_LAYOUT[BodyFields.FORCE][0], _LOAD_LAYOUT[BodyFields.TORQUE][0]])

Table = NDArray[np.float64]


@kernel
def _copy_motion(rows: Records, order: Indices, table: Table, columns: Indices, to_table: bool) -> None:
    at, velocity, angle, spin = columns[0], columns[1], columns[2], columns[3]
    for i in range(len(order)):
        if order[i] == NO_ROW:
            continue
        body = rows[order[i]]
        if to_table:
            table[i, at], table[i, at + 1], table[i, angle] = body.x, body.y, body.angle
            table[i, velocity], table[i, velocity + 1], table[i, spin] = body.vx, body.vy, body.spin
        else:
            body.x, body.y, body.angle = table[i, at], table[i, at + 1], table[i, angle]
            body.vx, body.vy, body.spin = table[i, velocity], table[i, velocity + 1], table[i, spin]


@kernel
def _copy_loads(rows: Records, order: Indices, table: Table, columns: Indices, gain: float) -> None:
    for i in range(len(order)):
        if order[i] != NO_ROW:
            body = rows[order[i]]
            table[i, columns[0]] = (body.gx + body.ax) * body.mass * gain
            table[i, columns[0] + 1] = (body.gy + body.ay) * body.mass * gain
            table[i, columns[1]] = body.spin_up * body.moment * gain


class Batch:
    """Good until a body joins or leaves the space, which reorders pymunk's own rows."""

    def __init__(self, space: pymunk.Space, row_of: dict[int, int]) -> None:
        self._space = space
        self._read, self._motion, self._load = batch.Buffer(), batch.Buffer(), batch.Buffer()
        batch.get_space_bodies(space, BodyFields.BODY_ID, self._read)
        ids = np.frombuffer(self._read.int_buf(), np.uintp).tolist()
        self._order = np.array([row_of.get(body_id, NO_ROW) for body_id in ids], np.int64)  # the static body has none
        self._motion_table = np.zeros((len(ids), _MOTION_LAYOUT.float_stride))
        self._load_table = np.zeros((len(ids), _LOAD_LAYOUT.float_stride))
        self._motion.set_float_buf(self._motion_table)
        self._load.set_float_buf(self._load_table)

    def write_motion(self, rows: Records) -> None:
        _copy_motion(rows, self._order, self._motion_table, _MOTION_COLUMNS, True)
        batch.set_space_bodies(self._space, _MOTION, self._motion)

    def write_loads(self, rows: Records, gain: float) -> None:
        _copy_loads(rows, self._order, self._load_table, _LOAD_COLUMNS, gain)
        batch.set_space_bodies(self._space, _LOAD, self._load)

    def read_motion(self, rows: Records) -> None:
        self._read.clear()
        batch.get_space_bodies(self._space, _MOTION, self._read)
        table = np.frombuffer(self._read.float_buf()).reshape(self._motion_table.shape)
        _copy_motion(rows, self._order, table, _MOTION_COLUMNS, False)
