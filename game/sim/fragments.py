"""Pieces that come off ships and rocks: their birth, their collision grace, and their number."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from game.content.tuning import tuning
from game.sim import kinds
from game.sim.compiled import Record, Records
from game.sim.shapes import to_space
from game.sim.simulation import Simulation
from game.sim.units import ticks_in

GRACE_TICKS = ticks_in(0.5)
RECHECK_TICKS = 6  # that a grace is stretched by, while the piece still overlaps its parent
SCOOP_TICKS = 6


def recentre(body: Record, x: float, y: float) -> None:
    """Moves a body's origin to a point of its own frame, with the velocity that the point has."""
    new_x, new_y = to_space(body, x, y)
    dx, dy = new_x - body["x"], new_y - body["y"]
    body["x"], body["y"], body["line_x"] = new_x, new_y, math.inf
    body["last_x"] += dx
    body["last_y"] += dy
    body["vx"] -= body["spin"] * dy
    body["vy"] += body["spin"] * dx


def part(pieces: Sequence[Record], speed: float) -> None:
    """Sends pieces away from their common centre of mass, adding no momentum."""
    masses = np.array([piece["mass"] for piece in pieces])
    places = np.array([(piece["x"], piece["y"]) for piece in pieces])
    offsets = places - np.average(places, axis=0, weights=masses)
    kicks = offsets * speed / max(float(np.hypot(*offsets.T).max()), 1e-9)
    for piece, (vx, vy) in zip(pieces, kicks.tolist(), strict=True):
        piece["vx"] += vx
        piece["vy"] += vy


def add_fragment(sim: Simulation, parent: str, new: Records, kind: int) -> tuple[str, int]:
    """`new` is a one-row copy of the parent, already moved to the piece's place."""
    new["kind"], new["grace"], new["held"], new["source"], new["team"] = kind, GRACE_TICKS + 1, 0, 0, 0
    for key in ("ax", "ay", "gx", "gy", "spin_up", "drive", "rcs", "turning"):
        new[key] = 0.0
    new["owner"] = -1
    fragment = sim.new_id(kinds.NAMES[kind])
    [row] = sim.bodies.add([fragment], new)
    sim.fragments[fragment] = None
    sim.graced[fragment] = parent
    return fragment, row


def tend_fragments(sim: Simulation) -> None:
    if (excess := len(sim.fragments) - tuning().fragments.most) > 0:
        sim.remove_bodies(list(sim.fragments)[:excess])
    for fragment, parent in list(sim.graced.items()):
        body = sim.body_of(fragment)
        body["grace"] -= 1
        if body["grace"] > 0:
            continue
        if parent in sim.bodies.row_of and _overlap(sim, fragment, parent):
            body["grace"] = RECHECK_TICKS
            continue
        del sim.graced[fragment]
        body["line_x"] = math.inf  # so that its wells are looked up again
        if sim.wells.world_under(body["x"], body["y"], 0.0):
            sim.remove_bodies([fragment])
    if sim.tick % SCOOP_TICKS == 0:
        _scoop(sim)


def _overlap(sim: Simulation, a: str, b: str) -> bool:
    first, second = sim.body_of(a), sim.body_of(b)
    if math.hypot(first["x"] - second["x"], first["y"] - second["y"]) > first["radius"] + second["radius"]:
        return False
    return bool(shapely.intersects(_parts_in_space(sim, a)[:, None], _parts_in_space(sim, b)).any())


def _parts_in_space(sim: Simulation, body_id: str) -> Records:
    body = sim.body_of(body_id)
    cos, sin = math.cos(body["angle"]), math.sin(body["angle"])
    corners = np.array(sim.polygons_of(sim.bodies.row_of[body_id]))
    return shapely.polygons(corners @ np.array(((cos, sin), (-sin, cos))) + (body["x"], body["y"]))


def _scoop(sim: Simulation) -> None:
    rows, mining = sim.bodies.rows, tuning().mining
    ore = np.flatnonzero((rows["kind"] == kinds.ORE) & (rows["grace"] == 0))
    for ship in sim.piloted.values() if len(ore) else ():
        x, y, vx, vy = ship.motion
        near = np.hypot(rows["x"][ore] - x, rows["y"][ore] - y) < ship.hull.radius + mining.scoop_range
        slow = np.hypot(rows["vx"][ore] - vx, rows["vy"][ore] - vy) < mining.scoop_speed
        for row in ore[near & slow].tolist():
            nugget, body = rows[row], ship.body
            if nugget["kind"] and ship.cargo + nugget["mass"] <= ship.hull.capacity:
                share = nugget["mass"] / (nugget["mass"] + body["mass"])
                body["vx"] += share * (nugget["vx"] - body["vx"])
                body["vy"] += share * (nugget["vy"] - body["vy"])
                ship.cargo += float(nugget["mass"])
                sim.report("scooped", ship=ship.id, cargo=ship.cargo, at=(float(nugget["x"]), float(nugget["y"])))
                sim.remove_bodies([sim.bodies.ids[row]])
                ship.refit()
                sim.reshape(ship.row)
