"""Every mobile body, as a row of one record array."""

import heapq
import math
import struct
from collections.abc import Sequence
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from game.sim.compiled import Record, Records
from game.sim.wells import NO_WELL

NO_ROW = -1
_FLOATS = (
    *("x", "y", "vx", "vy", "angle", "spin"),
    *("last_x", "last_y", "last_angle"),  # a tick ago, to draw in between
    *("gx", "gy"),  # m/s², the pull
    *("ax", "ay", "spin_up"),  # m/s² and rad/s², from the thrusters
    *("radius", "mass", "moment"),  # the radius bounds the whole outline
    *("line_x", "line_y", "line_vx", "line_vy"),  # the straight line that its neighbours were found along
    *("drive", "rcs", "turning"),  # m/s², m/s² and rad/s²: the most that the thrusters can give
    *("health", "warhead", "cruise"),  # of ordnance; a round's health is the damage that it carries
)
_INTS = (
    *("kind", "outline"),
    *("owner", "first_well", "end_well"),  # rows of the wells' table
    "sector",  # the number of the streamed sector that it belongs to, or 0
    "grace",  # ticks left in which it drifts, untouchable and unpulled
    *("team", "source"),  # whose side it is on, and the number of the ship that it is or that fired it
    *("weapon", "life", "target", "armed"),  # of ordnance: life is in ticks, and the target is a row
    "host",  # the row of the ship that it is docking or docked with, which need not dodge it
    "held",  # ticks left in the pymunk space
)
BODY = np.dtype([(name, "f8") for name in _FLOATS] + [(name, "i4") for name in _INTS], align=True)
_MOTION, _POSE = struct.Struct("4d"), struct.Struct("9d")  # a row's first fields, read several times as fast as by name


class Motion(NamedTuple):
    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0

    @property
    def speed(self) -> float:
        return math.hypot(self.vx, self.vy)

    def relative_to(self, other: "Motion") -> "Motion":
        return Motion(self.x - other.x, self.y - other.y, self.vx - other.vx, self.vy - other.vy)


def blank_rows(count: int) -> Records:
    rows = np.zeros(count, BODY)
    rows["owner"], rows["target"], rows["host"] = NO_WELL, NO_ROW, NO_ROW
    return rows


def copy_rows(rows: Records) -> Records:
    return np.frombuffer(bytearray(rows.tobytes()), rows.dtype)  # numpy's own copy goes field by field


def pose_of(body: Record, blend: float) -> tuple[float, float, float]:
    """Its place and angle, part of the way from the last tick to this one."""
    x, y, _, _, angle, _, last_x, last_y, last_angle = _POSE.unpack_from(body)
    rest = 1.0 - blend
    return x + (last_x - x) * rest, y + (last_y - y) * rest, angle + (last_angle - angle) * rest


def motion_of(body: Record) -> Motion:
    return tuple.__new__(Motion, _MOTION.unpack_from(body))


class Bodies:
    """A body keeps its row for life. `rows` is replaced as it grows, so do not hold on to it."""

    def __init__(self) -> None:
        self._store = blank_rows(64)
        self._free: list[int] = []
        self.rows: Records = self._store[:0]
        self.ids: list[str] = []
        self.row_of: dict[str, int] = {}

    def add(self, ids: Sequence[str], new: Records) -> list[int]:
        places = [heapq.heappop(self._free) if self._free else self._append() for _ in ids]
        if len(self.ids) > len(self._store):
            self._store = np.concatenate([self._store, blank_rows(len(self.ids))], dtype=BODY)
        self.rows = self._store[: len(self.ids)]
        new["last_x"], new["last_y"], new["last_angle"] = new["x"], new["y"], new["angle"]
        new["line_x"] = math.inf  # on no line yet, so its neighbours are looked for at once
        self.rows[places] = new
        for body_id, row in zip(ids, places, strict=True):
            self.ids[row] = body_id
            self.row_of[body_id] = row
        return places

    def remove(self, ids: Sequence[str]) -> list[int]:
        places = [self.row_of.pop(body_id) for body_id in ids]
        self.rows[places] = blank_rows(1)
        for row in places:
            heapq.heappush(self._free, row)
        return places

    def copy_of(self, row: int) -> Records:
        return copy_rows(self.rows[row : row + 1])

    def _append(self) -> int:
        self.ids.append("")
        return len(self.ids) - 1


def between(rows: Records, key: str, blend: float) -> NDArray[np.float64]:
    """`x`, `y` or `angle`, part of the way from the last tick to this one."""
    last, now = rows["last_" + key], rows[key]
    return cast("NDArray[np.float64]", last + (now - last) * blend)
