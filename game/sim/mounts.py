"""Every weapon on every ship, as rows: guns traverse, reload and fire here. Fire control sets their orders."""

import math

import numpy as np

from game.content.weapons import weapon_number, weapons
from game.sim import kinds
from game.sim.bodies import NO_ROW
from game.sim.compiled import Record, Records, inner, kernel
from game.sim.neighbours import Indices
from game.sim.ships import Ship
from game.sim.thrusters import angle_between
from game.sim.units import DT, ticks_in

BY_HAND = 2  # as a mount's `charging`: it fires when it is charged, with or without a solution
ON_TARGET = math.radians(0.05)  # a gun fires once it is this near to where it is wanted
CENTRED = 3.0  # m off the ship's axis within which a mount faces straight ahead

MOUNT = np.dtype(
    [
        *((name, "f8") for name in ("x", "y", "facing", "arc", "traverse")),  # m and rad, in the ship's frame
        *((name, "f8") for name in ("speed", "spread", "damage", "fuse", "recoil")),
        ("angle", "f8"),  # from its facing
        ("want", "f8"),  # the bearing in space to point along, or NaN
        ("manual", "f8"),  # the bearing that the player holds, or NaN
        *(("aim_x", "f8"), ("aim_y", "f8")),  # the point to hit, in the target's frame
        *(("lead", "f8"), ("flight", "f8")),  # the last solution: its bearing, and seconds to the target
        *((name, "i8") for name in ("ship", "section", "weapon", "life", "period", "magazine", "reload", "wind_up")),
        ("lobs", "i8"),
        *((name, "i8") for name in ("ammo", "wait", "charge", "charging", "shots")),
        *((name, "i8") for name in ("target", "free", "solved", "trigger")),  # a row; may it fire; can it hit; fire
    ]
)


def mounts_of(ship: Ship) -> Records:
    armed = [(i, weapon_number(key)) for i, section in enumerate(ship.hull.sections) if (key := section.kind.weapon)]
    mounts = np.zeros(len(armed), MOUNT)
    for mount, (section, number) in zip(mounts, armed, strict=True):
        weapon, (x, y) = weapons()[number], ship.hull.offsets[section]
        mount["ship"], mount["section"], mount["weapon"], mount["x"], mount["y"] = ship.row, section, number, x, y
        if weapon.kind == "turret" and abs(y) > CENTRED:
            mount["facing"] = math.copysign(math.radians(60 if x > 0 else 90), y)
        mount["arc"], mount["traverse"], mount["spread"] = np.radians((weapon.arc, weapon.traverse, weapon.spread))
        if ship.is_station:  # it cannot turn to bring a gun to bear
            mount["facing"], mount["arc"] = math.atan2(y, x), math.pi
        mount["speed"], mount["damage"], mount["fuse"] = weapon.speed * weapon.is_gun, weapon.damage, weapon.fuse
        mount["recoil"] = weapon.mass * weapon.speed * (weapon.kind == "railgun")
        mount["life"], mount["period"] = ticks_in(weapon.life), ticks_in(weapon.period)
        mount["reload"], mount["wind_up"] = ticks_in(weapon.reload), ticks_in(weapon.charge)
        mount["magazine"] = mount["ammo"] = weapon.magazine
        mount["lobs"] = weapon.lobs
    mounts["want"], mounts["manual"], mounts["target"] = math.nan, math.nan, NO_ROW
    return mounts


def ready_mount(mounts: Records, row: int, kind: str) -> Record | None:
    """A ship's mount of this kind that could be used now."""
    for index in np.flatnonzero((mounts["ship"] == row) & (mounts["wait"] == 0)).tolist():
        mount = mounts[index]
        if weapons()[mount["weapon"]].kind == kind and (mount["ammo"] or not mount["magazine"]):
            return mount
    return None


@inner
def muzzle(mount: Record, ship: Record) -> tuple[float, float]:
    cos, sin = math.cos(ship.angle), math.sin(ship.angle)
    return ship.x + mount.x * cos - mount.y * sin, ship.y + mount.x * sin + mount.y * cos


@kernel
def load_round(shot: Record, mount: Record, ship: Record, bearing: float) -> None:
    """A round as it leaves a gun. It inherits the ship's velocity, and its well."""
    shot.x, shot.y = muzzle(mount, ship)
    shot.last_x, shot.last_y = shot.x, shot.y
    shot.vx, shot.vy = ship.vx + mount.speed * math.cos(bearing), ship.vy + mount.speed * math.sin(bearing)
    shot.ax, shot.ay, shot.end_well = 0.0, 0.0, -1  # its wells are not looked up yet
    shot.gx, shot.gy, shot.owner, shot.team, shot.source = ship.gx, ship.gy, ship.owner, ship.team, ship.source
    shot.line_vx, shot.line_vy = ship.vx, ship.vy  # what its tracer is drawn against
    shot.kind, shot.weapon, shot.life = kinds.ROUND, mount.weapon, mount.life
    shot.health, shot.radius = mount.damage, mount.fuse


@kernel
def work_mounts(mounts: Records, rows: Records, shots: Records, fired: Indices, seed: int) -> int:
    """Fills `shots` with new rounds and `fired` with their mounts, and returns how many."""
    count = 0
    for index in range(len(mounts)):
        mount = mounts[index]
        ship = rows[mount.ship]
        mount.wait = max(mount.wait - 1, 0)
        if mount.ammo == 0 and mount.wait == 0 and mount.reload:
            mount.ammo = mount.magazine
        mount.charge = min(mount.charge + 1, mount.wind_up) if mount.charging and mount.wait == 0 else 0
        if not mount.speed:
            continue
        wanted = 0.0 if math.isnan(mount.want) else angle_between(ship.angle + mount.facing, mount.want)
        swing = mount.traverse * DT
        mount.angle += min(max(min(max(wanted, -mount.arc), mount.arc) - mount.angle, -swing), swing)
        aimed = mount.trigger and abs(wanted - mount.angle) < ON_TARGET
        if (aimed or mount.charging == BY_HAND) and not mount.wait and mount.charge == mount.wind_up:
            mount.shots += 1
            # Multiples of the golden ratio scatter evenly, and need no generator to be saved.
            dice = (mount.shots + 7 * mount.section + 131 * ship.source + seed) * 0.6180339887498949
            bearing = ship.angle + mount.facing + mount.angle + mount.spread * (2 * (dice - math.floor(dice)) - 1)
            load_round(shots[count], mount, ship, bearing)
            ship.vx -= mount.recoil / ship.mass * math.cos(bearing)
            ship.vy -= mount.recoil / ship.mass * math.sin(bearing)
            mount.ammo, mount.charging = mount.ammo - 1, 0
            mount.wait = mount.period if mount.ammo else mount.reload
            fired[count] = index
            count += 1
    return count
