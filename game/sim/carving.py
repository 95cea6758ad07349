"""Cuts craters out of rocks. What is cut off drifts away as chunks, and the beam's spoil yields ore."""

import math
from typing import Any, cast

import numpy as np
import shapely

from game.content.tuning import tuning
from game.sim import kinds
from game.sim.compiled import Record
from game.sim.fragments import add_fragment, part, recentre
from game.sim.rocks import Carving, Crater
from game.sim.simulation import Simulation

DETAIL = 0.3  # m: finer wrinkles are smoothed away, so that an outline's corners stay few
CRACK_WIDTH = 0.02  # m
CRACKING_BLOW = 0.3  # radii: a crater this big cracks a rock outright
NUGGET_RADIUS = 1.0  # m
_BITE = np.array([(math.cos(i * math.tau / 7), math.sin(i * math.tau / 7)) for i in range(7)])


def carve_rocks(sim: Simulation) -> None:
    """Carves the rock that has waited longest."""
    rock = next(iter(sim.craters))
    _carve(sim, rock, sim.craters.pop(rock))


def _carve(sim: Simulation, rock: str, craters: list[Crater]) -> None:
    row = sim.bodies.row_of[rock]
    was, whole = sim.carvings.get(row) or Carving.of_whole(sim.bodies.rows[row]), sim.bodies.copy_of(row)
    left: shapely.Geometry = was.shape
    for crater in craters:
        left = shapely.difference(left, shapely.Polygon(_BITE * crater.radius + (crater.x, crater.y)))
    cut = was.shape.area - shapely.area(left)
    last = craters[-1]
    heavy = max(crater.radius for crater in craters) > CRACKING_BLOW * whole["radius"][0]
    if heavy or shapely.area(left) < tuning().fragments.crack_share * was.uncracked:
        left = shapely.difference(left, _crack(was, last))
    smooth = (shapely.simplify(_filled(piece), DETAIL) for piece in getattr(left, "geoms", [left]) if piece.area)
    pieces = sorted((p for p in smooth if p.area >= tuning().fragments.smallest_chunk), key=lambda p: -p.area)
    if last.miner in sim.ships:
        _yield_ore(sim, rock, was, last, cut)
    if not pieces:
        sim.destroy(rock)
        return
    rows = [row] + [add_fragment(sim, rock, whole.copy(), kinds.ASTEROID)[1] for _ in pieces[1:]]
    for each, piece in zip(rows, pieces, strict=True):
        uncracked = was.uncracked if len(pieces) == 1 else piece.area
        sim.carvings[each] = _become(sim.bodies.rows[each], was, piece, uncracked)
    sim.reshape(row)
    if len(rows) > 1:
        part([sim.bodies.rows[each] for each in rows], tuning().fragments.parting_speed)


def _filled(piece: Any) -> shapely.Polygon:
    """A crater that is wholly inside leaves no hole, since nothing could reach it."""
    return shapely.Polygon(piece.exterior) if shapely.get_num_interior_rings(piece) else cast(shapely.Polygon, piece)


def _crack(rock: Carving, crater: Crater) -> shapely.Geometry:
    """A crooked line from a crater through the middle."""
    (cx, cy), reach = rock.centre, 3 * rock.whole_radius
    bearing = math.atan2(cy - crater.y, cx - crater.x)
    ends = [
        (cx + far * math.cos(bearing + bend), cy + far * math.sin(bearing + bend))
        for far, bend in ((-reach, 0), (0, 0), (reach, 0.5))
    ]
    return shapely.buffer(shapely.LineString(ends), CRACK_WIDTH / 2, quad_segs=1)


def _become(body: Record, was: Carving, piece: shapely.Polygon, uncracked: float) -> Carving:
    """Turns a copy of the whole rock's body into one piece of it."""
    [centre] = shapely.get_coordinates(piece.centroid).tolist()
    recentre(body, centre[0] - was.centre[0], centre[1] - was.centre[1])
    body["mass"] *= piece.area / was.shape.area
    body["radius"] = np.hypot(*(shapely.get_coordinates(piece) - centre).T).max()
    body["moment"] = 0.4 * body["mass"] * max(piece.area / math.pi, 0.5 * body["radius"] ** 2)
    return Carving(piece, (centre[0], centre[1]), was.whole_radius, uncracked)


def _yield_ore(sim: Simulation, rock: str, was: Carving, crater: Crater, area: float) -> None:
    mining, miner = tuning().mining, sim.ships[crater.miner or ""]
    miner.spoil += area
    if miner.spoil < mining.nugget_area or miner.cargo + mining.nugget > miner.hull.capacity:
        miner.spoil = min(miner.spoil, mining.nugget_area)
        return
    miner.spoil -= mining.nugget_area
    new = sim.bodies.copy_of(sim.bodies.row_of[rock])
    nugget, (x, y, vx, vy) = new[0], miner.motion
    recentre(nugget, crater.x - was.centre[0], crater.y - was.centre[1])
    dx, dy = x - nugget["x"], y - nugget["y"]
    rate = mining.nugget_speed / max(math.hypot(dx, dy), 1.0)
    if math.hypot(vx - nugget["vx"], vy - nugget["vy"]) < mining.nugget_speed:
        nugget["vx"], nugget["vy"] = vx, vy  # near enough that the beam can carry it straight home
    nugget["vx"] += dx * rate
    nugget["vy"] += dy * rate
    nugget["radius"], nugget["mass"], nugget["moment"] = NUGGET_RADIUS, mining.nugget, 0.4 * mining.nugget
    add_fragment(sim, rock, new, kinds.ORE)
