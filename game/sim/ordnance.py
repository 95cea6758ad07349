"""Torpedoes and probes, which are bodies, and the mining beam."""

import math

import numpy as np

from game.content.weapons import weapons
from game.sim import kinds
from game.sim.bodies import NO_ROW, blank_rows, motion_of
from game.sim.compiled import Record, Records
from game.sim.rounds import WORLD
from game.sim.shapes import to_space
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.strikes import Shot, blast, first_in_line, harm
from game.sim.units import DT

RADIUS = 2.0  # m, of a torpedo or a probe
EJECT_SPEED = 30.0  # m/s at which a torpedo leaves its tube
SAFE_BLASTS = 1.5  # blast radii clear of its launcher's hull before a torpedo arms


def thrown(ship: Ship, mount: Record, bearing: float, target: int = NO_ROW) -> Records:
    """The row of a torpedo or a probe that is put out along a bearing, just clear of the hull."""
    weapon, new, (x, y, vx, vy) = weapons()[mount["weapon"]], blank_rows(1), ship.motion
    cos, sin, out = math.cos(bearing), math.sin(bearing), ship.hull.radius + 2 * RADIUS
    kind, speed = (kinds.TORPEDO, EJECT_SPEED) if weapon.kind == "torpedo" else (kinds.PROBE, weapon.speed)
    new["x"], new["y"], new["vx"], new["vy"] = x + out * cos, y + out * sin, vx + speed * cos, vy + speed * sin
    new["kind"], new["angle"], new["radius"] = kind, bearing, RADIUS
    new["mass"], new["moment"], new["health"], new["drive"] = weapon.mass, weapon.mass, weapon.health, weapon.thrust
    new["weapon"], new["life"] = mount["weapon"], mount["life"]
    new["source"], new["team"], new["target"] = ship.body["source"], ship.body["team"], target
    new["cruise"], new["warhead"] = weapon.speed, mount["damage"]
    return new


def launch(sim: Simulation, ship: Ship, mount: Record, bearing: float, target: int = NO_ROW) -> None:
    weapon = weapons()[mount["weapon"]]
    body_id = sim.new_id(weapon.kind)
    [sim.ordnance[body_id]] = sim.add([body_id], thrown(ship, mount, bearing, target))
    mount["ammo"] -= 1
    mount["wait"] = mount["period"]
    sim.report("fired", ship=ship.id, weapon=weapon.kind)


def tend_ordnance(sim: Simulation) -> None:
    """Ages torpedoes and probes, arms those that are clear, and sets off those that reach their target."""
    rows = sim.bodies.rows
    live = np.array(list(sim.ordnance.values()))
    rows["life"][live] -= 1
    for row in live[(rows["armed"][live] == 0) & (rows["kind"][live] == kinds.TORPEDO)].tolist():
        _arm(sim, rows[row])
    hunting = live[(rows["armed"][live] != 0) & (rows["target"][live] != NO_ROW)]
    dx, dy, vx, vy = (rows[key][rows["target"][hunting]] - rows[key][hunting] for key in ("x", "y", "vx", "vy"))
    # The fuse waits for the nearest point of the pass, unless the hull itself comes first.
    when = -(dx * vx + dy * vy) / np.maximum(vx * vx + vy * vy, 1e-9)
    passing = (when < DT) & (
        np.hypot(dx, dy)
        < rows["radius"][rows["target"][hunting]] + _fuses()[rows["weapon"][hunting]] + np.hypot(vx, vy) * DT
    )
    for row in hunting[passing].tolist():
        detonate(sim, sim.bodies.ids[row])
    for row in live[(rows["life"][live] <= 0) & (rows["kind"][live] != kinds.FREE)].tolist():
        sim.destroy(sim.bodies.ids[row])


def _fuses() -> np.typing.NDArray[np.float64]:
    return np.array([weapon.fuse for weapon in weapons()])


def _arm(sim: Simulation, torpedo: Record) -> None:
    launcher = sim.ships.get(sim.shooters[torpedo["source"]])
    clear = SAFE_BLASTS * weapons()[torpedo["weapon"]].blast
    if launcher is None or math.dist(motion_of(torpedo)[:2], launcher.motion[:2]) > launcher.hull.radius + clear:
        torpedo["armed"] = 1


def detonate(sim: Simulation, body_id: str) -> None:
    """An armed torpedo goes off. Anything else just breaks."""
    body = sim.bodies.copy_of(sim.bodies.row_of[body_id])[0]
    if not body["armed"]:
        sim.destroy(body_id)
        return
    sim.remove_bodies([body_id])
    x, y, *_ = motion_of(body)
    drift = motion_of(sim.bodies.rows[body["target"]])[2:] if body["target"] != NO_ROW else (0.0, 0.0)
    blast(sim, Shot(sim.shooters[body["source"]], weapons()[body["weapon"]], float(body["warhead"])), x, y, *drift)


def shine_beam(sim: Simulation, ship: Ship, mount: Record, toward: tuple[float, float]) -> None:
    """Lights a mining beam for this tick. It bites as often as its mount allows."""
    weapon, (x, y) = weapons()[mount["weapon"]], to_space(ship.body, mount["x"], mount["y"])
    scale = weapon.range / max(math.dist(toward, (x, y)), 1e-9)
    dx, dy = (toward[0] - x) * scale, (toward[1] - y) * scale
    met = first_in_line(sim, x, y, dx, dy, skip=ship.row)
    along = met.along if met else 1.0
    sim.beams[ship.id] = int(mount["section"]), dx * along, dy * along
    if met and met.row != WORLD and not mount["wait"]:
        mount["wait"] = mount["period"]
        harm(sim, Shot(ship.id, weapon, weapon.damage), met, x + dx * along, y + dy * along, miner=ship.id)
