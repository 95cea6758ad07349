"""Shares a ship's turrets between the torpedoes that are coming and its lock."""

import math

import numpy as np
from numpy.typing import NDArray

from game.content.weapons import Weapon
from game.sim.compiled import Record, Records, inner, kernel
from game.sim.gravity import length
from game.sim.neighbours import Indices
from game.sim.thrusters import angle_between

DEFENCE_RANGE = 1500.0  # m within which point defence takes a torpedo on
MAX_TRACKED = 6  # the most urgent torpedoes that one ship's turrets choose among
UNAIMED, FIXED_GUN, TURRET, POINT_DEFENCE = range(4)  # what a weapon can be given to do
SECONDS, ROW, DISTANCE, BEARING, TAKEN = range(5)  # the columns of a list of torpedoes; the last counts guns on it

Torpedoes = NDArray[np.float64]


def role_of(weapon: Weapon) -> int:
    if weapon.kind == "turret":
        return POINT_DEFENCE if weapon.point_defence else TURRET
    return FIXED_GUN if weapon.kind == "railgun" else UNAIMED


@kernel
def list_incoming(rows: Records, ordnance: Indices, me: int, guarding: float, within: float, found: Torpedoes) -> int:
    """Those `within` range that hunt a ship, or that hunt its allies and are within `guarding`. Returns how many."""
    count, ship = 0, rows[me]
    for row in ordnance:
        it = rows[row]
        dx, dy = it.x - ship.x, it.y - ship.y
        far = max(length(dx, dy), 1.0)
        guarded = far < guarding and it.target >= 0 and rows[it.target].team == ship.team != it.team
        if far < within and (it.target == me or guarded):
            lag = max(0.0, it.cruise - ((ship.vx - it.vx) * dx + (ship.vy - it.vy) * dy) / far)
            seconds, place = (far + lag * lag / (2 * it.drive)) / it.cruise, count
            while place and found[place - 1, SECONDS] > seconds:  # the soonest come first
                for column in range(TAKEN):
                    found[place, column] = found[place - 1, column]
                place -= 1
            found[place, SECONDS], found[place, ROW] = seconds, row
            found[place, DISTANCE], found[place, BEARING] = far, math.atan2(dy, dx)
            count += 1
    return count


@inner
def _take_threat(mount: Record, heading: float, threats: Torpedoes, count: int) -> int:
    """The row of the torpedo in a turret's arc that has the fewest guns on it, or -1."""
    best = -1
    for each in range(count):
        in_arc = abs(angle_between(heading + mount.facing, threats[each, BEARING])) < mount.arc
        if in_arc and (best < 0 or threats[each, TAKEN] < threats[best, TAKEN]):
            best = each
    if best < 0:
        return -1
    threats[best, TAKEN] += 1
    return int(threats[best, ROW])


@kernel
def share_guns(
    mounts: Records,
    roles: Indices,
    me: int,
    heading: float,
    lock: tuple[int, float, float, bool],
    by_hand: float,
    threats: Torpedoes,
    count: int,
) -> None:
    """`lock` is a row, the point to hit on it, and whether to fire at will. `by_hand` is a bearing, or NaN."""
    locked, aim_x, aim_y, free = lock
    for each in range(count):
        threats[each, TAKEN] = 0.0
        for index in range(len(mounts)):
            threats[each, TAKEN] += mounts[index].target == threats[each, ROW] and mounts[index].ship != me
    for index in range(len(mounts)):
        mount = mounts[index]
        if mount.ship != me or roles[mount.weapon] == UNAIMED:
            continue
        threat = _take_threat(mount, heading, threats, count) if roles[mount.weapon] == POINT_DEFENCE else -1
        target, mount.aim_x, mount.aim_y = (threat, 0.0, 0.0) if threat >= 0 else (locked, aim_x, aim_y)
        if mount.target != target or not mount.solved:
            mount.flight = 0.0  # fire control starts afresh
        mount.target = target
        if roles[mount.weapon] != FIXED_GUN:
            mount.free, mount.manual = threat >= 0 or free, by_hand
