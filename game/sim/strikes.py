"""What a round, a blast or a beam does to what it meets."""

import math
from typing import NamedTuple

import numpy as np

from game.content.weapons import Weapon, weapons
from game.sim import kinds
from game.sim.bodies import motion_of
from game.sim.compiled import Record
from game.sim.rocks import Crater
from game.sim.rounds import WORLD, Pass
from game.sim.shapes import circle_crossing, first_crossing, to_body
from game.sim.ships import Ship
from game.sim.simulation import Simulation

BLAST_PUSH = 600.0  # N·s for each point of damage, on a body at the blast's centre
MAX_BLAST_KICK = 40.0  # m/s, so that a blast cannot make a bullet of a pebble
STAND_OFF = 0.5  # m short of what it strikes that a shell bursts, so that the surface does not shield itself
MAX_WAITING_CRATERS = 6  # on one rock


class Shot(NamedTuple):
    shooter: str
    weapon: Weapon
    damage: float


class Crossing(NamedTuple):
    along: float  # of the line, 0 to 1
    row: int
    part: int


def crossing(sim: Simulation, row: int, kind: int, x: float, y: float, dx: float, dy: float) -> Crossing:
    """Where a line first meets a body as it now stands; `along` is infinite if it does not."""
    body = sim.bodies.rows[row]
    if kind >= kinds.SMALL:
        middle = motion_of(body)
        return Crossing(circle_crossing(x - middle.x, y - middle.y, dx, dy, float(body["radius"])), row, 0)
    edges, size = sim.edges_of(row)
    along, section = first_crossing(body, edges, size, x, y, dx, dy)
    return Crossing(along, row, section)


def _bodies_near(sim: Simulation, x: float, y: float, reach: float) -> dict[int, int]:
    """Their kinds, by row."""
    rows = sim.bodies.rows
    places = np.flatnonzero(np.abs(rows["x"] - x) - rows["radius"] < reach)
    near = rows.take(places)
    within = (np.hypot(near["x"] - x, near["y"] - y) < near["radius"] + reach) & (near["grace"] == 0)
    return {row: kind for row, kind in zip(places[within].tolist(), near["kind"][within].tolist(), strict=True) if kind}


def first_in_line(
    sim: Simulation, x: float, y: float, dx: float, dy: float, skip: int, among: dict[int, int] | None = None
) -> Crossing | None:
    """The first world or solid body on a line."""
    near = _bodies_near(sim, x + dx / 2, y + dy / 2, math.hypot(dx, dy) / 2) if among is None else among
    found = [crossing(sim, row, kind, x, y, dx, dy) for row, kind in near.items() if row != skip and kind < kinds.SMALL]
    first = min([*found, _world_crossing(sim, x, y, dx, dy)])
    return first if first.along <= 1 else None


def _world_crossing(sim: Simulation, x: float, y: float, dx: float, dy: float) -> Crossing:
    worlds = (well for well in sim.wells.reaching(x, y, math.hypot(dx, dy)) if not well.anchor)
    return Crossing(
        min((circle_crossing(x - w.x, y - w.y, dx, dy, w.radius) for w in worlds), default=math.inf), WORLD, 0
    )


def land_rounds(sim: Simulation) -> None:
    """Each round spends itself on the first thing in its way this tick."""
    lives, damages, arsenal = sim.rounds.rows["life"], sim.rounds.rows["health"], weapons()
    for hit in sim.rounds.hits(sim.bodies.rows, sim.wells.table, sim.edges_of):
        if lives[hit.round]:
            shot = Shot(sim.shooters[hit.source], arsenal[hit.weapon], float(damages[hit.round]))
            damages[hit.round] = left = _land(sim, hit, shot)
            if left <= 0:
                lives[hit.round] = 0


def _land(sim: Simulation, hit: Pass, shot: Shot) -> float:
    """Returns the damage that the round flies on with."""
    _, along, row, part, x, y, dx, dy, vx, vy, *_ = hit
    weapon, met = shot.weapon, Crossing(along, row, part)
    along -= STAND_OFF / max(math.hypot(dx, dy), 1e-9) if weapon.blast else 0.0
    at = x + dx * along, y + dy * along
    if weapon.blast:
        blast(sim, shot, *at, vx, vy)
    elif row == WORLD:
        sim.report("splashed", at=at)
    elif weapon.kind == "railgun" and (ship := sim.ships.get(sim.bodies.ids[row])):
        return _pierce(sim, shot, ship, at, dx, dy)
    else:
        harm(sim, shot, met, *at)
    return 0.0


def _pierce(sim: Simulation, shot: Shot, ship: Ship, at: tuple[float, float], dx: float, dy: float) -> float:
    """Drives a slug on through the sections in its line, and returns the damage that it has left."""
    stretch = 2 * ship.hull.radius / math.hypot(dx, dy)
    edges, left = ship.hull.edges, shot.damage
    start = at[0] - dx * stretch / 100, at[1] - dy * stretch / 100
    while left > 0 and (section := first_crossing(ship.body, edges, 1.0, *start, dx * stretch, dy * stretch)[1]) >= 0:
        soaked = ship.health[section] * ship.hull.sections[section].kind.health
        ship.wound({section: left})
        left, edges = left - soaked, edges[edges[:, 4] != section]
    _report_hit(sim, shot, ship.row, *at)
    return left


def harm(sim: Simulation, shot: Shot, met: Crossing, x: float, y: float, miner: str | None = None) -> None:
    """A direct hit on one part of a body."""
    body_id = sim.bodies.ids[met.row]
    if ship := sim.ships.get(body_id):
        ship.wound({met.part: shot.damage})
    elif (body := sim.bodies.rows[met.row])["kind"] == kinds.ASTEROID:
        (cx, cy), (px, py) = sim.carvings[met.row].centre if met.row in sim.carvings else (0, 0), to_body(body, x, y)
        if len(waiting := sim.craters.setdefault(body_id, [])) < MAX_WAITING_CRATERS:
            waiting.append(Crater(cx + px, cy + py, shot.weapon.crater, miner))
    else:
        body["health"] -= shot.damage
    _report_hit(sim, shot, met.row, x, y)


def _report_hit(sim: Simulation, shot: Shot, row: int, x: float, y: float) -> None:
    target = sim.bodies.ids[row]
    sim.wounded[target] = shot.shooter
    sim.report("hit", ship=shot.shooter, weapon=shot.weapon.kind, target=target, at=(float(x), float(y)))


def _push(body: Record, x: float, y: float) -> None:
    share = min(1 / body["mass"], MAX_BLAST_KICK / max(math.hypot(x, y), 1e-9))
    body["vx"] += x * share
    body["vy"] += y * share


def blast(sim: Simulation, shot: Shot, x: float, y: float, vx: float, vy: float) -> None:
    """Harms and pushes everything in range that nothing shields."""
    rows, reach = sim.bodies.rows, shot.weapon.blast
    sim.report("blast", at=(float(x), float(y)), velocity=(float(vx), float(vy)), radius=reach)
    near = _bodies_near(sim, x, y, reach)
    for row, kind in near.items():
        body = rows[row]
        dx, dy = float(body["x"]) - x, float(body["y"]) - y
        met = crossing(sim, row, kind, x, y, dx, dy)
        along, far = min(met.along, 1.0), max(math.hypot(dx, dy), 1e-9)
        strength = 1 - along * far / reach
        if strength <= 0 or first_in_line(sim, x, y, dx * along, dy * along, row, near):
            continue
        push = BLAST_PUSH * shot.damage * strength / far
        _push(body, dx * push, dy * push)
        at = x + dx * along, y + dy * along
        if ship := sim.ships.get(sim.bodies.ids[row]):
            spot, hull = to_body(body, x, y), ship.hull
            ship.wound(
                {i: shot.damage * max(0.0, 1 - math.dist(spot, hull.offsets[i]) / reach) ** 2 for i in hull.present}
            )
            _report_hit(sim, shot, row, *at)
        else:
            weakened = shot.weapon.model_copy(update={"crater": shot.weapon.crater * strength})
            harm(sim, Shot(shot.shooter, weakened, shot.damage * strength**2), met, *at)
